"""Finishing things: the singles that end a game, and what a digit has just completed."""

from functools import lru_cache

from ninefold.core.grid import BLANK, CELLS, DIGITS, UNITS_OF, Candidate, Cell
from ninefold.logic.bitsets import only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.play.commands import Outcome, What
from ninefold.play.position import Position

FINISH_OFFERED_AT = 15  # empty cells, in an Easy or Medium puzzle; in the others, at any number


@lru_cache(maxsize=1)
def last_singles(position: Position) -> list[Candidate]:
    """The naked singles, each one opening the next, until there are no more."""
    board, found = CandidateGrid(position.grid, position.struck), []
    while cells := board.cells_with(1):
        found.append((cells[0], only(board.options[cells[0]])))
        board.apply(place=found[-1:], eliminate=())
    return found


def why_no_finish(position: Position) -> Outcome | None:
    """The refusal of Finish; or None, if naked singles alone fill the board.

    This never asks for the solution. After a wrong digit, the singles run out by themselves.
    """
    if not position.conflicts.valid:
        return Outcome(What.FINISH_CLASHES)
    singles = dict(last_singles(position))
    left = [cell for cell in CELLS if not position.grid[cell] and cell not in singles]
    return Outcome(What.FINISH_RUNS_OUT, left) if left else None


def is_chore(position: Position, level: Level | None) -> bool:
    """Whether to offer Finish. Early in an easy puzzle, the singles are the whole game."""
    is_hard = level is not None and level > Level.MEDIUM
    is_late = position.grid.count(BLANK) <= FINISH_OFFERED_AT
    return (is_hard or is_late) and why_no_finish(position) is None


def completed_by(position: Position, cell: Cell) -> set[Cell]:
    """The cells of each whole and valid row, column, box or digit that includes this one."""
    grid = position.grid
    groups = [unit.cells for unit in UNITS_OF[cell] if {grid[c] for c in unit.cells} == set(DIGITS)]
    copies = tuple(c for c in CELLS if grid[c] == grid[cell])
    if len(copies) == len(DIGITS) and position.conflicts.cells.isdisjoint(copies):
        groups.append(copies)
    return {member for group in groups for member in group}
