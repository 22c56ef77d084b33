"""What the model of the player keeps of the latest games: "games" in the file of the progress."""

from datetime import date
from typing import NamedTuple

from ninefold.core.grid import Grid, to_line
from ninefold.logic.levels import Level
from ninefold.storage.store import Document, count_in, date_in, flag_in, number_in, puzzle_in

KEPT_GAMES = 200  # enough for twenty cruxes of a common chapter; older ones say little of today
_LARGEST = 1e12  # that any number here may be


class CruxTime(NamedTuple):
    """How long one crux took. A *crux* is a board on which no single is open."""

    technique: str  # the id of the one that it needed
    seconds: float  # that it took
    expected: float  # the seconds that it would have taken at the pace of that game's singles
    helped: bool  # whether the player had a hint, a check or the solver there
    empty: int = 0  # how many cells were empty, which tells it from the puzzle's other cruxes
    due: date | None = None  # for a slow one: when it comes back in a workout
    found_again: date | None = None  # when it was found in good time there


class PastGame(NamedTuple):
    """One game."""

    day: date  # when it ended
    level: Level  # of its puzzle
    against_par: float | None  # a win's time over its par, as it counted for the strength
    cruxes: tuple[CruxTime, ...]  # in order
    givens: Grid | None = None  # its puzzle; None if that was not kept


def read_game(entry: Document) -> PastGame:
    """The game in an entry."""
    ratio, puzzle = entry["against_par"], entry.get("puzzle")
    return PastGame(
        date.fromisoformat(entry["date"]),
        Level.parse(entry["level"]),
        None if ratio is None else number_in(ratio, 0, _LARGEST),
        tuple(map(_read_crux, entry["cruxes"])),
        None if puzzle is None else puzzle_in(puzzle),
    )


def _read_crux(entry: Document) -> CruxTime:
    """The crux in one item of "cruxes"."""
    if not isinstance(entry["technique"], str):
        raise TypeError("not a crux")
    return CruxTime(
        technique=entry["technique"],
        seconds=number_in(entry["seconds"], 0, _LARGEST),
        expected=number_in(entry["expected"], 0, _LARGEST),
        helped=flag_in(entry["helped"]),
        empty=count_in(entry.get("empty", 0)),
        due=date_in(entry.get("due")),
        found_again=date_in(entry.get("found_again")),
    )


def game_entry(game: PastGame) -> Document:
    """The entry for a game, with no more decimals than matter."""
    return {
        "date": game.day.isoformat(),
        "level": game.level.word,
        "puzzle": game.givens and to_line(game.givens),
        "against_par": game.against_par and round(min(game.against_par, _LARGEST), 3),
        "cruxes": [_crux_entry(crux) for crux in game.cruxes],
    }


def _crux_entry(crux: CruxTime) -> Document:
    """The entry for a crux."""
    entry = crux._replace(
        seconds=round(crux.seconds, 1), expected=round(crux.expected, 1)
    )._asdict()
    entry["due"] = crux.due and crux.due.isoformat()
    entry["found_again"] = crux.found_again and crux.found_again.isoformat()
    return entry


def put_crux(document: Document, givens: Grid, index: int, crux: CruxTime) -> None:
    """Write one crux of the game on a puzzle, unless that game has been removed meanwhile."""
    for entry in document.get("games", []):
        if entry.get("puzzle") == to_line(givens) and index < len(entry["cruxes"]):
            entry["cruxes"][index] |= _crux_entry(crux)


def remove_game(document: Document, givens: Grid) -> None:
    """Take the game on a puzzle out of a document's "games". Both files have such a list."""
    line = to_line(givens)
    document["games"] = [game for game in document.get("games", []) if game.get("puzzle") != line]
