"""Planning: the steps up to the next digit, and only those that it rests on.

The ladder always takes the easiest step, and many of those lead nowhere. So a plan looks ahead:

1. Climb the ladder on a copy of the board, up to the first placement.
2. Walk back from that placement. Keep a step only if it eliminates a *premise* of one that is kept.
3. Find the kept steps again on the board without the others, so that their words are true of it.
"""

import math
import time
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import Candidate, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb_with_pauses, easiest_step
from ninefold.logic.levels import Level
from ninefold.logic.step import Step

Plans: TypeAlias = dict[tuple[Grid, frozenset[Candidate]], list[Step]]  # by digits and strikes


class _Need(NamedTuple):
    """A step that a plan must keep."""

    step: Step  # the step as the first climb found it
    eliminate: set[Candidate]  # those of its eliminations that later steps rely on


class Planning:
    """The work of making a plan. It can be done a little at a time."""

    def __init__(self, board: CandidateGrid, made: Plans | None = None) -> None:
        """Get ready to plan from a board, which is left as it is.

        `made` has the plans that were made before. This one is taken from there, or added to them.
        """
        self._board = board.copy()  # the position that the plan starts from
        self._made = {} if made is None else made  # the plans that need no search
        self._searches = self._recall_or_search()  # the work that is left
        self.steps: list[Step] = []  # the plan so far: some eliminations, and then a placement

    def work(self, seconds: float = math.inf) -> bool:
        """Go on for about this long, and return whether the plan is then finished."""
        deadline = time.monotonic() + seconds
        return not any(time.monotonic() > deadline for _ in self._searches)

    def _recall_or_search(self) -> Iterator[None]:
        """Search only if the board has no plan yet. To keep answers like this is *memoisation*."""
        key = tuple(self._board.grid), frozenset(self._board.struck)
        if key not in self._made:
            yield from self._search()
            self._made[key] = self.steps
        self.steps = self._made[key]

    def _search(self) -> Iterator[None]:
        """Make the plan, and yield after each technique's search, so that the work can pause."""
        for step in climb_with_pauses(self._board.copy()):
            if step:
                self.steps.append(step)
                if step.place:
                    break
            yield
        # A step that is found again can rest on fewer steps than before. So repeat the pruning
        # until every step is needed.
        while len(needs := _needs(self.steps)) < len(self.steps):
            board, retold = self._board.copy(), []
            for found in _found_again(board, needs):
                retold.append(found)
                yield
            if not retold or not retold[-1].place:
                return  # the longer plan is sound as it is
            self.steps = retold


def plan(board: CandidateGrid) -> list[Step]:
    """The steps up to the next digit. The list is empty if the board is full or unsolvable."""
    planning = Planning(board)
    planning.work()
    return planning.steps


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
