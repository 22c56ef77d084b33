"""Reveal: the last resort, in which the backtracking solver gives a digit."""

from collections.abc import Iterator

from ninefold.core.grid import cell_name
from ninefold.core.solver import solutions
from ninefold.logic.bitsets import members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step


def reveals(board: CandidateGrid) -> Iterator[Step]:
    """The digit of the cell with the fewest candidates, if the board has a solution."""
    for solution in solutions(tuple(board.grid), 1, board.struck) if board.empty else ():
        cell = min(members(board.empty), key=lambda cell: board.options[cell].bit_count())
        name, digit = cell_name(cell), solution[cell]
        finding = f"{name} is {digit}"
        if not board.unique:
            finding += " in one of this puzzle's several solutions. Another digit may do as well"
        yield Step(
            f"Look at {name}: no cell has fewer candidates.",
            f"None of the techniques gets any further here. By trial and error, the solver finds "
            f"that {finding}.",
            Pattern([cell]),
            place=[(cell, digit)],
        )
