"""Finishing things: the singles that end a game, and what a digit has just completed."""

from functools import lru_cache

from ninefold.core.grid import CELLS, DIGITS, UNITS_OF, Candidate, Cell
from ninefold.logic.bitsets import only
from ninefold.logic.candidates import CandidateGrid
from ninefold.play.position import Position


@lru_cache(maxsize=1)
def last_singles(position: Position) -> list[Candidate]:
    """The naked singles that fill the board, in order; none if they do not suffice.

    It reads the board alone. After a wrong digit the singles run dry, so they never give a wrong
    solution.
    """
    board, found = CandidateGrid(position.grid, position.struck), []
    while cells := board.cells_with(1):
        found.append((cells[0], only(board.options[cells[0]])))
        board.apply(place=found[-1:], eliminate=())
    return found if position.conflicts.valid and not board.empty else []


def completed_by(position: Position, cell: Cell) -> set[Cell]:
    """The cells of each whole and valid row, column, box or digit that includes this one."""
    grid = position.grid
    groups = [unit.cells for unit in UNITS_OF[cell] if {grid[c] for c in unit.cells} == set(DIGITS)]
    copies = tuple(c for c in CELLS if grid[c] == grid[cell])
    if len(copies) == len(DIGITS) and position.conflicts.cells.isdisjoint(copies):
        groups.append(copies)
    return {member for group in groups for member in group}
