"""How hard a puzzle is: its level and rating, from the techniques that it needs, and its par."""

from typing import NamedTuple

from ninefold.core.constraints import (
    CONSTRAINTS,
    GUARD_OF,
    GUARDS,
    LAST_CELL,
    LAST_LINE,
    State,
    last_choice,
    pack,
)
from ninefold.core.grid import Candidate, Grid
from ninefold.core.slices import Job, Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb_with_pauses
from ninefold.logic.levels import Level
from ninefold.logic.par import (
    Effort,
    Stall,
    after_steps,
    effort_of,
    open_singles,
    step_price,
)
from ninefold.logic.planning import rested_on

_LAST_DIGIT, _IN_BOX, _IN_LINE, _NAKED = list(LADDER.values())[:4]  # the kinds of single
# The guards of the hidden singles of each kind. `core.constraints` explains them.
_LINES = sum(
    GUARD_OF[constraint] for constraint in CONSTRAINTS if LAST_CELL < constraint <= LAST_LINE
)
_BOXES = sum(GUARD_OF[constraint] for constraint in CONSTRAINTS if constraint > LAST_LINE)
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
    eliminated: list[Candidate] = []
    # The highest so far, by technique id. Every puzzle ends with a last digit.
    ratings = {_LAST_DIGIT.id: _LAST_DIGIT.rating} if state & GUARDS else {}
    stalls: list[Stall] = []
    while state & GUARDS:
        if singles := open_singles(state):
            easiest = _easiest_singles(state, singles, ratings)
            while easiest:
                choice = last_choice(state, easiest.bit_length())
                state &= choice.placed
                easiest &= choice.placed
                cell, digit = choice.candidate
                digits[cell] = digit
            continue
        stall = yield from _overcoming(CandidateGrid(tuple(digits), eliminated))
        stalls.append(stall)
        state = after_steps(state, stall.steps)
        for step in stall.steps:
            ratings[step.technique] = max(step.rating, ratings.get(step.technique, 0))
            eliminated += step.eliminate
            for cell, digit in step.place:
                digits[cell] = digit
    used = [technique for technique in LADDER.values() if technique.id in ratings]
    level = used[-1].level if used else Level.EASY
    names = tuple(technique.name for technique in used)
    return Grade(
        level, max(ratings.values(), default=0.0), names, effort_of(grid, tuple(digits), stalls)
    )


def _easiest_singles(state: State, singles: int, ratings: dict[str, float]) -> int:
    """The guards of the singles to place next. Their kind, the easiest, goes in `ratings`."""
    technique, guards = _NAKED, singles
    if singles & _BOXES:
        technique, guards = _IN_BOX, singles & _BOXES
    elif singles & _LINES:
        technique, guards = _IN_LINE, singles & _LINES
    # Looking for a last digit is slow, and changes nothing if the single's kind is known already.
    if technique.id not in ratings:
        for unit in _UNITS:
            if (state & unit).bit_count() == 1:
                technique, guards = _LAST_DIGIT, state & unit
    ratings[technique.id] = technique.rating
    # A single of any other kind is placed alone, since it may open an easier one.
    return guards if technique is _IN_BOX else GUARD_OF[guards.bit_length()]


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
