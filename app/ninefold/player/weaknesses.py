"""What slows a player down, as far as many games can tell it from chance.

The time of one crux varies so much that it takes some ten to show anything. So cruxes are pooled by
the course's chapters. Each is compared with the player's pace at singles in the same game, as the
logarithm of the ratio. The mean of `n` such numbers varies by `SCATTER / sqrt(n)`, which is its
*standard error*. A chapter is a weakness if its mean is too many standard errors above zero.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ninefold.logic.ladder import IN_CHAPTER
from ninefold.logic.technique import Chapter
from ninefold.storage.past_games import CruxTime, PastGame

SCATTER = 0.9  # the standard deviation of that logarithm, in real people's games
STANDARD_ERRORS = 2.2  # which one chapter in 70 reaches by chance; a player meets five to nine
FEWEST_CRUXES = 4  # of a chapter, before anything is said of it
LATEST_CRUXES = 20  # of a chapter that count, so that a weakness ends when the player improves
MOST_RATIO = 8  # times slower or faster that one crux can count as, since people get interrupted
STALL = 2  # times the expected time, beyond which a crux is a stall; help counts as that at least
STALLS_IN_A_ROW = 3  # at one technique, which chance gives once in a hundred times


class Weakness(NamedTuple):
    """A chapter at which the player is slow."""

    chapter: Chapter  # which
    technique: str  # the id of the one in it that has cost most
    ratio: float  # how many times as long its cruxes take as expected
    cruxes: int  # how many show that
    cost: float  # the seconds a game that it takes beyond the expected


def weaknesses(games: Sequence[PastGame]) -> list[Weakness]:
    """The weak chapters, the costliest first."""
    found = (_weakness_in(chapter, games) for chapter in Chapter)
    return sorted(filter(None, found), key=lambda weakness: -weakness.cost)


def _weakness_in(chapter: Chapter, games: Sequence[PastGame]) -> Weakness | None:
    """The chapter as a weakness, if it is one."""
    met = [
        (number, crux)
        for number, game in enumerate(games)
        for crux in game.cruxes
        if crux.technique in IN_CHAPTER[chapter]
    ][-LATEST_CRUXES:]
    if len(met) < FEWEST_CRUXES:
        return None
    mean = fmean(math.log(ratio_of(crux)) for _, crux in met)
    if mean < STANDARD_ERRORS * SCATTER / math.sqrt(len(met)):
        return None
    lost: dict[str, float] = defaultdict(float)
    for _, crux in met:
        lost[crux.technique] += (ratio_of(crux) - 1) * crux.expected
    ratio, since = math.exp(mean), len(games) - met[0][0]
    cost = (ratio - 1) * sum(crux.expected for _, crux in met) / since
    return Weakness(chapter, max(lost, key=lambda id: lost[id]), ratio, len(met), cost)


def ratio_of(crux: CruxTime) -> float:
    """How many times as long as expected a crux counts as."""
    least = STALL if crux.helped else 1 / MOST_RATIO
    return min(max(crux.seconds / max(crux.expected, 1), least), MOST_RATIO)


def keeps_stalling(games: Sequence[PastGame], technique: str) -> bool:
    """Whether each of the latest few cruxes of a technique was a stall."""
    cruxes = [crux for game in games for crux in game.cruxes if crux.technique == technique]
    stalls = [crux for crux in cruxes[-STALLS_IN_A_ROW:] if ratio_of(crux) >= STALL]
    return len(stalls) == STALLS_IN_A_ROW
