"""Storing what came of a game, when it ends."""

from collections.abc import Iterable
from datetime import date

from ninefold.logic.levels import Level
from ninefold.play.log import Event
from ninefold.play.misses import missed_techniques
from ninefold.storage.progress import record_game
from ninefold.storage.results import Summary
from ninefold.storage.store import StorageError
from ninefold.storage.times import record_win


def store_game(
    level: Level | None, game: Summary, log: Iterable[Event], daily: date | None, ranked: bool
) -> tuple[int | None, str]:
    """Store a game in the progress, and a win in the times. With no level, only its misses count.

    Returns its place among the best times, if it is `ranked` and has one, and what went wrong,
    if anything. Trouble with one file does not keep the game out of the other.
    """
    rank, trouble = None, ""
    missed = missed_techniques(log)
    if level or missed:
        try:
            record_game(level, game, missed, daily)
        except StorageError as error:
            trouble = f"Your progress was not stored. {error}"
    if level and game.won:
        try:
            rank = record_win(level, game.seconds, date.today(), ranked)
        except StorageError as error:
            trouble = f"The win was not stored. {error}"
    return rank, trouble
