"""The API's functions that need only the rules: validation, and solving by backtracking."""

from dataclasses import dataclass

from ninefold.api.reading import PuzzleLike, one_puzzle
from ninefold.core import solver
from ninefold.core.grid import Grid, cell_name, to_line
from ninefold.core.validation import find_conflicts


@dataclass(frozen=True)
class Validation:
    """Which rows, columns and boxes hold a digit twice."""

    puzzle: str  # 81 characters, with "." for a blank
    valid: bool  # whether none does
    rows: tuple[str, ...] = ()  # the invalid ones, "A" to "I"
    columns: tuple[int, ...] = ()  # the invalid ones, 1 to 9
    boxes: tuple[int, ...] = ()  # the invalid ones, 1 to 9
    cells: tuple[str, ...] = ()  # those whose digits clash, such as "C2"


@dataclass(frozen=True)
class Solution:
    """What the backtracking solver found."""

    puzzle: str  # 81 characters, with "." for a blank
    status: solver.Status  # "unique", "multiple" or "none"
    solution: str | None  # the solution, or one of several


def validate(puzzle: PuzzleLike) -> Validation:
    """Check the rows, columns and boxes.

    >>> result = validate("5...5" + "." * 76)
    >>> result.valid, result.rows, result.cells
    (False, ('A',), ('A1', 'A5'))
    """
    return validation_of(one_puzzle(puzzle).grid)


def validation_of(grid: Grid) -> Validation:
    """The result of `validate`, for a puzzle that is already a grid."""
    conflicts = find_conflicts(grid)
    if conflicts.valid:
        return Validation(to_line(grid), valid=True)
    return Validation(
        to_line(grid),
        valid=False,
        rows=tuple(conflicts.labels("row")),
        columns=tuple(map(int, conflicts.labels("column"))),
        boxes=tuple(map(int, conflicts.labels("box"))),
        cells=tuple(map(cell_name, sorted(conflicts.cells))),
    )


def solve(puzzle: PuzzleLike) -> Solution:
    """Solve by backtracking.

    >>> result = solve("12345678" + "." * 73)
    >>> result.status, result.solution[:9]
    ('multiple', '123456789')
    """
    grid = one_puzzle(puzzle).grid
    return solution_of(grid, solver.solve(grid))


def solution_of(grid: Grid, result: solver.SolverResult) -> Solution:
    """What the solver said about a grid, as results give it."""
    status, solution = result
    return Solution(to_line(grid), status, to_line(solution) if solution else None)
