"""How hard a puzzle is: its level and rating, from the techniques that it needs, and its par."""

from typing import NamedTuple

from ninefold.core.constraints import CONSTRAINTS, GUARD_OF, GUARDS, State, last_choice, pack
from ninefold.core.grid import Candidate, Grid
from ninefold.core.slices import Job, Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb_with_pauses
from ninefold.logic.levels import Level
from ninefold.logic.par import (
    KINDS,
    Effort,
    Stall,
    after_steps,
    effort_of,
    open_singles,
    step_price,
)
from ninefold.logic.planning import rested_on

_LAST_DIGIT, _IN_BOX, _IN_LINE, _NAKED = list(LADDER.values())[:4]  # the kinds of single
# For each unit, the guards of its nine digits.
_UNITS = [sum(GUARD_OF[c] for c in CONSTRAINTS[at : at + 9]) for at in range(81, 324, 9)]


class Grade(NamedTuple):
    """The difficulty of a puzzle with one solution."""

    level: Level  # that of its hardest technique
    rating: float  # the highest number of any step
    techniques: tuple[str, ...]  # the names of those that it needs, in the ladder's order
    effort: Effort  # what it asks of a player

    @property
    def hardest(self) -> str | None:
        """The last of its techniques. None for a grid that is already full."""
        return self.techniques[-1] if self.techniques else None

    @property
    def par(self) -> int:
        """The whole seconds that an ordinary player needs."""
        return round(self.effort.par)


def grade(grid: Grid) -> Grade:
    """The grade of a puzzle that has one solution."""
    return Job(grading(grid)).finish()


def grading(grid: Grid) -> Work[Grade]:
    """Solve a puzzle that has one solution, always by the easiest step, and grade it.

    Singles are placed on the solver's packed state, since nobody needs their words. The ladder is
    climbed only where they run out.
    """
    state, digits = pack(grid), list(grid)
    struck: list[Candidate] = []
    # The highest so far, by technique id. Every puzzle ends with a last digit.
    ratings = {_LAST_DIGIT.id: _LAST_DIGIT.rating} if state & GUARDS else {}
    stalls: list[Stall] = []
    while state & GUARDS:
        if singles := open_singles(state):
            choice = last_choice(state, _easiest_single(state, singles, ratings))
            state &= choice.placed
            cell, digit = choice.candidate
            digits[cell] = digit
            continue
        stall = yield from _overcoming(CandidateGrid(tuple(digits), struck))
        stalls.append(stall)
        state = after_steps(state, stall.steps)
        for step in stall.steps:
            ratings[step.technique] = max(step.rating, ratings.get(step.technique, 0))
            struck += step.eliminate
            for cell, digit in step.place:
                digits[cell] = digit
    used = [technique for technique in LADDER.values() if technique.id in ratings]
    level = used[-1].level if used else Level.EASY
    names = tuple(technique.name for technique in used)
    return Grade(level, max(ratings.values(), default=0.0), names, effort_of(grid, stalls))


def _easiest_single(state: State, singles: int, ratings: dict[str, float]) -> int:
    """The constraint of a single of the easiest kind that is open. The kind goes in `ratings`."""
    boxes, lines, _ = KINDS
    technique, guards = _NAKED, singles
    if singles & boxes:
        technique, guards = _IN_BOX, singles & boxes
    elif singles & lines:
        technique, guards = _IN_LINE, singles & lines
    # Looking for a last digit is slow, and changes nothing if the single's kind is known already.
    if technique.id not in ratings:
        for unit in _UNITS:
            if (state & unit).bit_count() == 1:
                technique, guards = _LAST_DIGIT, state & unit
    ratings[technique.id] = technique.rating
    return guards.bit_length()


def _overcoming(board: CandidateGrid) -> Work[Stall]:
    """Climb the ladder on a board with no single, up to the next digit."""
    steps = []
    for step in climb_with_pauses(board):
        if step:
            steps.append(step)
            if step.place:
                break
        yield
    beyond_singles = [step for step in steps if step_price(step)]
    return Stall(beyond_singles, [step for step in rested_on(steps) if step_price(step)])
