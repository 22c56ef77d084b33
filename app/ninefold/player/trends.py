"""What the stored results add up to: streaks of daily puzzles, and changes of pace."""

from collections.abc import Iterable, Sequence
from datetime import date
from statistics import median
from typing import NamedTuple

from ninefold.storage.results import Done, Results, Summary

STRETCH = 10  # the most wins that are taken together, to compare them with those before
SHORTEST_STRETCH = 3  # with fewer, a change says more about the puzzles than about the player


class Streak(NamedTuple):
    """Days in a row, on each of which a daily puzzle of that day was won, at any level."""

    current: int  # up to today; or while today's is still open, up to yesterday
    longest: int  # ever
    has_today: bool  # whether today counts already


def streak_of(levels: Iterable[Results], today: date) -> Streak:
    """The player's streak."""
    days = {
        day.toordinal()
        for results in levels
        for day, done in results.daily.items()
        if done is Done.ON_THE_DAY
    }
    run_up_to: dict[int, int] = {}  # by day: the length of the run that ends on it
    for day in sorted(days):
        run_up_to[day] = run_up_to.get(day - 1, 0) + 1
    now = today.toordinal()
    current = run_up_to.get(now) or run_up_to.get(now - 1, 0)
    return Streak(current, max(run_up_to.values(), default=0), now in days)


class Pace(NamedTuple):
    """How a stretch of wins went."""

    wins: int  # how many
    seconds: float  # the median, so that one slow game does not spoil it
    hints: float  # the mean


def pace_of(wins: Sequence[Summary]) -> Pace:
    """The pace of one or more wins."""
    hints = sum(win.hints for win in wins) / len(wins)
    return Pace(len(wins), median(win.seconds for win in wins), hints)


def change_of_pace(wins: Sequence[Summary]) -> tuple[Pace, Pace] | None:
    """The pace of the stretch before the latest, and of the latest; or None, with too few wins."""
    length = min(STRETCH, len(wins) // 2)
    if length < SHORTEST_STRETCH:
        return None
    return pace_of(wins[-2 * length : -length]), pace_of(wins[-length:])
