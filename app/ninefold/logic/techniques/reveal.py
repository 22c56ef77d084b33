"""Reveal: the last resort, in which the backtracking solver gives a digit."""

from collections.abc import Iterator

from ninefold.core.grid import cell_tag
from ninefold.core.solver import solutions
from ninefold.logic.bitsets import members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step
from ninefold.logic.technique import Technique


def reveals(board: CandidateGrid) -> Iterator[Step]:
    """The digit of the cell with the fewest candidates, if the board has a solution."""
    found = solutions(tuple(board.grid), 1, board.eliminated)
    if not board.empty or not found:
        return
    cell = min(members(board.empty), key=lambda cell: board.options[cell].bit_count())
    name, digit = cell_tag(cell), found[0][cell]
    finding = f"{name} is {digit}"
    if not board.unique:
        finding += " in one of this puzzle's several solutions. Another digit may do as well"
    text = (
        "No technique leads to a digit from here. By trial and error, the solver finds "
        f"that {finding}."
    )
    yield Step(
        f"Look at {name}: no cell has fewer candidates.",
        [Frame(text, [cell], marks={(cell, digit): Role.PLACED})],
        premises=frozenset(),  # the solver needs no earlier elimination
        place=[(cell, digit)],
    )


# The technique of this module.
REVEAL = Technique(
    id="reveal",
    name="Reveal",
    level=Level.MASTER,
    rating=10.0,
    chapter=None,
    find=reveals,
    lesson=(
        "The very hardest puzzles reach a point where none of the techniques finds anything. A "
        "puzzle with several solutions does too.\n\nThe solver then finds a solution by trial and "
        "error, and gives you the digit of the cell with the fewest candidates."
    ),
    places=True,
    has_pattern=False,
)
