"""Every finished game, with its givens and its splits: the list that Progress shows.

It holds no position and no move, so no game can be resumed from it. It is a file of its own because
it keeps growing, and the file of the progress is read at every start and after every drill.
"""

from datetime import date
from typing import NamedTuple

from platformdirs import user_data_path

from ninefold.core.grid import BLANK, Grid, to_line
from ninefold.logic.levels import Level
from ninefold.storage.past_games import remove_game
from ninefold.storage.store import Document, Store, count_in, flag_in, puzzle_in


class SplitTime(NamedTuple):
    """One stretch of a game: a run of singles, or a crux."""

    technique: str | None  # the id of the one that a crux needed; None for a run
    seconds: int  # that it took
    par: int  # the seconds that an ordinary player needs for it
    empty: int  # how many cells were empty at its start
    is_away: bool = False  # whether the player marked it as time away


class FinishedGame(NamedTuple):
    """One game that was won or given up."""

    day: date  # when it ended
    level: Level  # of its puzzle
    givens: Grid  # its puzzle. Only the first game on a puzzle is kept, so they also name the game.
    won: bool  # or else it was given up
    hints: int  # begun, and cells that the solver was asked for
    splits: tuple[SplitTime, ...]  # in order

    @property
    def seconds(self) -> int:
        """How long it took."""
        return sum(split.seconds for split in self.splits)

    @property
    def is_whole(self) -> bool:
        """Whether it began at the givens, and not part of the way through."""
        return self.splits[0].empty == self.givens.count(BLANK)

    @property
    def par(self) -> int:
        """How long its splits take an ordinary player."""
        return sum(split.par for split in self.splits)


def games_store() -> Store[list[FinishedGame]]:
    """The file of the games, oldest first. With no indents it is far quicker to write."""
    path = user_data_path("ninefold", appauthor=False) / "games.json"
    return Store(path, _read_games, indent=None)


def _read_games(document: Document) -> list[FinishedGame]:
    """The games in a document."""
    entries = document.get("games", [])
    if not isinstance(entries, list):
        raise TypeError("not a list")
    return [_read_game(entry) for entry in entries]


def _read_game(entry: Document) -> FinishedGame:
    """The game in one entry."""
    if not entry["splits"]:
        raise ValueError("not a game")
    return FinishedGame(
        day=date.fromisoformat(entry["date"]),
        level=Level.parse(entry["level"]),
        givens=puzzle_in(entry["puzzle"]),
        won=flag_in(entry["won"]),
        hints=count_in(entry["hints"]),
        splits=tuple(map(_read_split, entry["splits"])),
    )


def _read_split(entry: list[object]) -> SplitTime:
    """The split in one item of "splits", which lists its fields in order."""
    technique, seconds, par, empty, away = entry
    if not isinstance(technique, str | None):
        raise TypeError("not a technique")
    return SplitTime(technique, count_in(seconds), count_in(par), count_in(empty), flag_in(away))


def put_game(document: Document, game: FinishedGame) -> None:
    """Add a game, in place of any earlier entry for it."""
    remove_game(document, game.givens)
    entry = {
        "date": game.day.isoformat(),
        "level": game.level.word,
        "puzzle": to_line(game.givens),
        "won": game.won,
        "hints": game.hints,
        "splits": [list(split) for split in game.splits],
    }
    document["games"].append(entry)
