"""What is kept of the latest reviewed games: an entry of "games" in the file of the progress."""

from datetime import date
from typing import NamedTuple

from ninefold.logic.levels import Level
from ninefold.storage.store import Document, number_in

KEPT_GAMES = 200  # enough for twenty cruxes of a common chapter; older ones say little of today
_LARGEST = 1e12  # that any number here may be


class CruxTime(NamedTuple):
    """How long one crux took. A *crux* is a board on which no single is open."""

    technique: str  # the id of the one that it needed
    seconds: float  # that it took
    expected: float  # the seconds that it would have taken at the pace of that game's singles
    helped: bool  # whether the player had a hint, a check or the solver there


class PastGame(NamedTuple):
    """One game."""

    day: date  # when it ended
    level: Level  # of its puzzle
    against_par: float | None  # a win's time over its par, as it counted for the strength
    cruxes: tuple[CruxTime, ...]  # in order


def read_game(entry: Document) -> PastGame:
    """The game in an entry."""
    ratio = entry["against_par"]
    return PastGame(
        date.fromisoformat(entry["date"]),
        Level.parse(entry["level"]),
        None if ratio is None else number_in(ratio, 0, _LARGEST),
        tuple(map(_read_crux, entry["cruxes"])),
    )


def _read_crux(entry: Document) -> CruxTime:
    """The crux in one item of "cruxes"."""
    if not isinstance(entry["technique"], str) or not isinstance(entry["helped"], bool):
        raise TypeError("not a crux")
    seconds, expected = (number_in(entry[key], 0, _LARGEST) for key in ("seconds", "expected"))
    return CruxTime(entry["technique"], seconds, expected, entry["helped"])


def game_entry(game: PastGame) -> Document:
    """The entry for a game, with no more decimals than matter."""
    cruxes = [
        crux._replace(seconds=round(crux.seconds, 1), expected=round(crux.expected, 1))._asdict()
        for crux in game.cruxes
    ]
    ratio = game.against_par and round(min(game.against_par, _LARGEST), 3)
    day, level = game.day.isoformat(), game.level.word
    return {"date": day, "level": level, "against_par": ratio, "cruxes": cruxes}
