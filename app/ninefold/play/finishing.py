"""Finishing things: the singles that end a game, and what a digit has just completed."""

from functools import lru_cache

from ninefold.core.grid import BLANK, CELLS, DIGITS, UNITS_OF, Candidate, Cell
from ninefold.logic.bitsets import only
from ninefold.logic.candidates import CandidateGrid
from ninefold.play.position import Position


@lru_cache(maxsize=1)
def last_singles(position: Position) -> list[Candidate]:
    """The naked singles, each one opening the next, until there are no more."""
    board, found = CandidateGrid(position.grid, position.struck), []
    while cells := board.cells_with(1):
        found.append((cells[0], only(board.options[cells[0]])))
        board.apply(place=found[-1:], eliminate=())
    return found


def can_finish(position: Position) -> bool:
    """Whether naked singles alone fill the board.

    This never asks for the solution. After a wrong digit, the singles run out by themselves.
    """
    return position.conflicts.valid and 0 < len(last_singles(position)) == position.grid.count(
        BLANK
    )


def completed_by(position: Position, cell: Cell) -> set[Cell]:
    """The cells of each whole and valid row, column, box or digit that includes this one."""
    grid = position.grid
    groups = [unit.cells for unit in UNITS_OF[cell] if {grid[c] for c in unit.cells} == set(DIGITS)]
    copies = tuple(c for c in CELLS if grid[c] == grid[cell])
    if len(copies) == len(DIGITS) and position.conflicts.cells.isdisjoint(copies):
        groups.append(copies)
    return {member for group in groups for member in group}
