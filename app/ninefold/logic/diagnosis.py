"""What is the matter with a board that has no solution, or several.

suspect    A given that, changed to another digit, leaves exactly one solution. When a puzzle has
           been copied with one slip, the slip is among the suspects.
"""

from functools import lru_cache

from ninefold.core.constraints import describe
from ninefold.core.grid import (
    BLANK,
    CELLS,
    Cell,
    Digit,
    Grid,
    Unit,
    cell_tag,
    legal_digits,
    with_digit,
)
from ninefold.core.phrases import a_digit, listed
from ninefold.core.slices import Job, Work
from ninefold.core.solver import solutions
from ninefold.core.validation import find_conflicts
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, climb_with_pauses
from ninefold.logic.levels import Level
from ninefold.logic.step import Step
from ninefold.logic.techniques.chains.contradictions import Proof, contradiction

MOST_SUSPECTS_TOLD = 4  # with more suspects than this, a message names them without their digits
MOST_DIFFERENCES_TOLD = 8  # the same limit, for the cells in which two solutions differ


class Diagnosis:
    """The work of finding why a board has no solution. It can be done a little at a time."""

    def __init__(self, grid: Grid) -> None:
        """Get ready for a board that has no solution."""
        self.grid = grid  # the board
        self.suspects: dict[Cell, list[Digit]] = {}  # by suspect: the digits that would correct it
        self.steps: list[Step] = []  # the steps to take before singles lead to a contradiction
        self.proof: Proof | None = None  # that contradiction; None for a clash, or if none is found
        self.job = Job(self._searching())  # the work of finding all of that

    def _searching(self) -> Work[None]:
        """Look for suspects, and then take steps until singles lead to a contradiction."""
        for cell in CELLS:
            if digits := mending_digits(self.grid, cell):
                self.suspects[cell] = digits
            yield
        if not find_conflicts(self.grid).valid:
            return
        # Techniques that assume one solution would prove nonsense here.
        board = CandidateGrid(self.grid, unique=False)
        self.proof = contradiction(board)
        for step in () if self.proof else climb_with_pauses(board):
            if step and step.technique != REVEAL:
                self.steps.append(step)
                after = board.copy()
                after.apply(step.place, step.eliminate)
                self.proof = contradiction(after)
            if self.proof or (step and step.technique == REVEAL):
                return
            yield

    @property
    def broken(self) -> Cell | tuple[Unit, Digit] | None:
        """The cell that is left with no digit, or the unit with no place for one."""
        return describe(self.proof.broken) if self.proof else None

    def where_it_breaks(self) -> str:
        """A sentence or two on how the logic fails, for a board with no clash."""
        broken = self.broken
        if broken is None:
            return "No technique shows where it breaks, but every way of filling it fails."
        if isinstance(broken, Cell):
            result = f"no digit is left for {cell_tag(broken)}"
        else:
            result = f"{broken[0]} has no place left for {a_digit(broken[1])}"
        used = {step.technique for step in self.steps}
        harder = [t.tag for t in LADDER.values() if t.id in used and t.level > Level.MEDIUM]
        if harder:
            return f"After steps up to {harder[-1]}, {result}."
        if self.proof and self.proof.forced:
            return f"After some singles, {result}."
        return f"As it stands, {result}."

    def what_to_check(self) -> str:
        """A sentence or two that tell the player which givens may be mistyped."""
        if not self.suspects:
            return (
                "No change of one given leaves just one solution. "
                "Is one in the wrong cell, or are several wrong?"
            )
        if len(self.suspects) > MOST_SUSPECTS_TOLD:
            names = listed(map(cell_tag, self.suspects), "or")
            return f"Check the givens in {names}: another digit in any one leaves one solution."
        changes = (
            f"{cell_tag(cell)} is {listed(digits, 'or')} (not {self.grid[cell]})"
            for cell, digits in self.suspects.items()
        )
        return f"Is a given mistyped? It has one solution if {listed(changes, 'or if')}."


def diagnose(grid: Grid) -> Diagnosis:
    """The finished diagnosis of a board that has no solution."""
    diagnosis = Diagnosis(grid)
    diagnosis.job.finish()
    return diagnosis


def suspects(grid: Grid) -> list[Cell]:
    """The suspects of a board that has no solution, in reading order."""
    return [cell for cell in CELLS if mending_digits(grid, cell)]


def mending_digits(grid: Grid, cell: Cell) -> list[Digit]:
    """The digits that, in place of this given, leave exactly one solution."""
    without = with_digit(grid, cell, BLANK)
    if grid[cell] == BLANK or not solutions(without, limit=1):
        return []  # one search clears most givens: the board fails even without them
    others = sorted(legal_digits(without, cell) - {grid[cell]})
    return [d for d in others if len(solutions(with_digit(grid, cell, d), limit=2)) == 1]


@lru_cache(maxsize=1)
def differences(grid: Grid) -> dict[Cell, tuple[Digit, Digit]]:
    """For a board with several solutions: the cells in which two of them differ, and how.

    To keep those cells few, it fills in as much of one solution as still leaves a second.
    """
    for cell, digit in enumerate(solutions(grid, limit=1)[0]):
        fuller = with_digit(grid, cell, digit)
        if fuller != grid and len(solutions(fuller, limit=2)) == 2:
            grid = fuller
    first, second = solutions(grid, limit=2)
    return {cell: (first[cell], second[cell]) for cell in CELLS if first[cell] != second[cell]}


def how_they_differ(grid: Grid) -> str:
    """A sentence or two on two solutions of a board that has several."""
    cells = differences(grid)
    if len(cells) > MOST_DIFFERENCES_TOLD:
        return f"Two of them differ in {len(cells)} cells: {listed(map(cell_tag, cells))}."
    pairs = (f"{cell_tag(cell)} ({first} or {second})" for cell, (first, second) in cells.items())
    return f"Two of them differ only in {listed(pairs)}."
