"""Singles that were overlooked: waits in a run that lie far outside the game's own scatter.

Times are compared by their logarithms, so that twice as long is the same step for any digit. The
*scatter* is the standard deviation of those. A real person's is about 0.9, so one digit in forty
takes six times as long as usual, and that is no fault.
"""

import math
from collections.abc import Iterator, Sequence
from statistics import fmean, pstdev
from typing import NamedTuple

from ninefold.core.grid import Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import singles_on
from ninefold.logic.par import MOVE_PRICE
from ninefold.logic.step import Step
from ninefold.play.game import FASTEST_DIGIT, Game
from ninefold.play.history import AskHint
from ninefold.play.position import Position
from ninefold.review.placements import Placement, has_wrong_digit

SHORTEST_WAIT = 30  # seconds; a shorter one is not worth going back to
DEVIATIONS = 2.75  # standard deviations above the mean, which one wait in 300 reaches by chance
FEWEST_DIGITS = 5  # that are needed to tell a game's scatter


class Overlooked(NamedTuple):
    """A long wait with no move of any kind in it, while a single was open."""

    began: float  # on the game's clock
    ended: float  # likewise
    position: Position  # the board as it was
    single: Step  # the one that was placed next, or else the easiest
    placement: Placement  # the one that the wait belongs to


def overlooked_in(
    game: Game, solution: Grid, in_runs: Sequence[Placement], timed: Sequence[Placement]
) -> list[Overlooked]:
    """The overlooked singles of some runs. `timed` has the digits that show the usual waits."""
    if len(timed) < FEWEST_DIGITS:
        return []
    logarithms = [math.log(max(each.seconds, FASTEST_DIGIT) / each.par) for each in timed]
    limit = math.exp(fmean(logarithms) + DEVIATIONS * pstdev(logarithms))  # in times par
    found = []
    for placement in in_runs:
        longest = max(SHORTEST_WAIT, limit * (placement.par or MOVE_PRICE))
        for began, ended, position in _waits(game, placement):
            if ended - began <= longest or has_wrong_digit(position.grid, solution):
                continue
            singles = list(singles_on(CandidateGrid(position.grid, position.eliminated)))
            if singles and all(solution[cell] != digit for cell, digit in position.eliminated):
                single = next((s for s in singles if placement.candidate in s.place), singles[0])
                found.append(Overlooked(began, ended, position, single, placement))
    return found


def _waits(game: Game, placement: Placement) -> Iterator[tuple[float, float, Position]]:
    """The start, the end and the board of each wait, but for those in a trial or over a hint."""
    ends = [game.log[index].seconds for index in placement.events] + [placement.ended]
    for index, ended in enumerate(ends, placement.events.start - 1):
        if index < 0:
            yield 0.0, ended, game.start
        elif not (game.log[index].in_trial or isinstance(game.log[index].action, AskHint)):
            yield game.log[index].seconds, ended, game.log[index].position
