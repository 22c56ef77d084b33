"""Planning: the steps up to the next digit, and only those that it rests on.

The ladder always takes the easiest step, and many of those lead nowhere. So a plan looks ahead:

1. Climb the ladder on a copy of the board, up to the first placement.
2. Walk back from that placement. Keep a step only if it eliminates a *premise* of one that is kept.
3. Find the kept steps again on the board without the others, so that their words are true of it.
"""

from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import Candidate, Grid
from ninefold.core.slices import Job, Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb_with_pauses, easiest_step
from ninefold.logic.levels import Level
from ninefold.logic.step import Step

Plans: TypeAlias = dict[tuple[Grid, frozenset[Candidate]], list[Step]]  # by digits and eliminations


class _Need(NamedTuple):
    """A step that a plan must keep."""

    step: Step  # the step as the first climb found it
    eliminate: set[Candidate]  # those of its eliminations that later steps rely on


def planning(
    board: CandidateGrid, made: Plans | None = None, tried: list[Step] | None = None
) -> Work[list[Step]]:
    """Make a plan: some eliminations, and then a placement. The board is left as it is.

    `made` has the plans that were made before. This one is taken from there, or added to them. To
    keep answers like this is *memoisation*. `tried` gets each step as the search comes to it.
    """
    made, key = {} if made is None else made, (tuple(board.grid), frozenset(board.eliminated))
    if key not in made:
        made[key] = yield from _searching(board.copy(), [] if tried is None else tried)
    return made[key]


def _searching(board: CandidateGrid, steps: list[Step]) -> Work[list[Step]]:
    """Climb to the first placement, and then leave out the steps that it does not need."""
    for step in climb_with_pauses(board.copy()):
        if step:
            steps.append(step)
            if step.place:
                break
        yield
    # A step that is found again can rest on fewer steps than before. So repeat the pruning until
    # every step is needed.
    while len(needs := _needs(steps)) < len(steps):
        retold = []
        for found in _found_again(board.copy(), needs):
            retold.append(found)
            yield
        if not retold or not retold[-1].place:
            break  # the longer plan is sound as it is
        steps = retold
    return steps


def plan(board: CandidateGrid) -> list[Step]:
    """The steps up to the next digit. The list is empty if the board is full or unsolvable."""
    if single := easiest_step(board, ceiling=Level.MEDIUM):  # as on most boards
        return [single]
    return Job(planning(board)).finish()


def planned_path(board: CandidateGrid) -> Iterator[Step]:
    """Solve the board plan by plan, as hints do.

    Each step is yielded first, and applied to the board when the caller asks for the next.
    """
    while steps := plan(board):
        for step in steps:
            yield step
            board.apply(step.place, step.eliminate)


def rested_on(steps: list[Step]) -> list[Step]:
    """The last of some steps, after those of the others that it rests on."""
    return [need.step for need in _needs(steps)]


def _needs(steps: list[Step]) -> list[_Need]:
    """The steps that the last one rests on, in order, followed by the last one itself."""
    needs: list[_Need] = []
    premises: set[Candidate] = set()
    for step in reversed(steps):
        relied_on = premises.intersection(step.eliminate)
        if relied_on or not needs:
            needs.append(_Need(step, relied_on))
            premises |= step.premises
    return needs[::-1]


def _found_again(board: CandidateGrid, needs: list[_Need]) -> Iterator[Step]:
    """Find each needed step again on this board, and apply it.

    It stops at a placement, or at a step that can no longer be found. With more candidates on the
    board, a step may name more cells and eliminate more. That can do a later step's work too, or
    open a single sooner.
    """
    for need in needs:
        if single := easiest_step(board, ceiling=Level.MEDIUM):
            yield single
            return
        wanted = {candidate for candidate in need.eliminate if board.has(candidate)}
        if not wanted and not need.step.place:
            continue
        instances = LADDER[need.step.technique].steps(board)
        step = next((found for found in instances if wanted.issubset(found.eliminate)), None)
        if step is None:
            return
        yield step
        board.apply(step.place, step.eliminate)
