"""Whether the player has got faster: their times against par, compared only beyond chance."""

import math
from collections.abc import Sequence
from statistics import fmean, median, variance
from typing import NamedTuple

from ninefold.logic.ladder import IN_CHAPTER
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.player.weaknesses import ratio_of
from ninefold.storage.past_games import PastGame
from ninefold.storage.results import Summary

STRETCH = 10  # the latest wins that show how fast a player is now
LONGEST_STRETCH = 20  # the most times that are taken together, to compare with those before
SHORTEST_STRETCH = 4  # with fewer, not even their scatter is known
STANDARD_ERRORS = 2.3  # between two means, which chance gives about once in twenty times
LEAST_RATIO = 0.01  # of par, that a time counts as; zero has no logarithm
LEAST_CHANGE = 1.05  # times; a smaller one is not worth telling


class Pace(NamedTuple):
    """How a stretch of wins went."""

    seconds: float  # the median, so that one slow game does not spoil it
    hints: float  # the mean


def pace_of(wins: Sequence[Summary]) -> Pace:
    """The pace of one or more wins."""
    return Pace(median(win.seconds for win in wins), fmean(win.hints for win in wins))


class Change(NamedTuple):
    """The latest times against par, beside as many before them."""

    before: float  # the typical time over par, in the earlier stretch
    now: float  # and in the latest
    times: int  # how many that rests on in all
    is_real: bool  # whether chance would seldom give such a difference

    @property
    def is_gain(self) -> bool:
        """Whether the player has got faster, beyond chance."""
        return self.is_real and self.now < self.before


def change_in(against_par: Sequence[float]) -> Change | None:
    """How some times against par have changed; or None, with too few.

    This is a *t-test*: the difference between two means is measured in its *standard error*, which
    is how much it would vary by chance. It uses logarithms, so that a few long times do not rule.
    """
    length = min(LONGEST_STRETCH, len(against_par) // 2)
    if length < SHORTEST_STRETCH:
        return None
    logarithms = [math.log(max(ratio, LEAST_RATIO)) for ratio in against_par]
    before, now = logarithms[-2 * length : -length], logarithms[-length:]
    error = math.sqrt((variance(before) + variance(now)) / length)
    is_real = abs(fmean(now) - fmean(before)) > max(STANDARD_ERRORS * error, math.log(LEAST_CHANGE))
    return Change(math.exp(fmean(before)), math.exp(fmean(now)), 2 * length, is_real)


def change_at(level: Level, games: Sequence[PastGame]) -> Change | None:
    """How the wins of one level have changed."""
    return change_in([g.against_par for g in games if g.level is level and g.against_par])


def change_with(chapter: Chapter, games: Sequence[PastGame]) -> Change | None:
    """How the cruxes of one chapter have changed, against the player's pace at singles."""
    cruxes = (crux for game in games for crux in game.cruxes)
    return change_in([ratio_of(crux) for crux in cruxes if crux.technique in IN_CHAPTER[chapter]])
