"""What the stored results add up to: the pace of some wins, and how it changes."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from ninefold.storage.results import Summary

STRETCH = 10  # the most wins that are taken together, to compare them with those before
SHORTEST_STRETCH = 3  # with fewer, a change says more about the puzzles than about the player


class Pace(NamedTuple):
    """How a stretch of wins went."""

    wins: int  # how many
    seconds: float  # the median, so that one slow game does not spoil it
    hints: float  # the mean


def pace_of(wins: Sequence[Summary]) -> Pace:
    """The pace of one or more wins."""
    hints = sum(win.hints for win in wins) / len(wins)
    return Pace(len(wins), median(win.seconds for win in wins), hints)


class Change(NamedTuple):
    """The pace of the latest wins, beside that of as many before them."""

    before: Pace  # of the earlier stretch
    now: Pace  # of the latest

    @property
    def is_faster(self) -> bool:
        """Whether the wins take less time than they did."""
        return self.now.seconds < self.before.seconds

    @property
    def needs_fewer_hints(self) -> bool:
        """Whether they take fewer hints than they did."""
        return self.now.hints < self.before.hints


def change_of_pace(wins: Sequence[Summary]) -> Change | None:
    """How the pace has changed; or None, with too few wins."""
    length = min(STRETCH, len(wins) // 2)
    if length < SHORTEST_STRETCH:
        return None
    return Change(pace_of(wins[-2 * length : -length]), pace_of(wins[-length:]))
