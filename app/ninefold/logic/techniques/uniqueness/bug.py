"""BUG+1: a puzzle with one solution never comes down to a board of nothing but pairs."""

from collections.abc import Iterator

from ninefold.core.grid import UNITS, UNITS_OF, Cell, Digit, cell_tag
from ninefold.logic.bitsets import CELLS_IN, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step
from ninefold.logic.technique import Chapter, Search, Technique, Tool


def bug_plus_one(board: CandidateGrid) -> Iterator[Step]:
    """Find the one candidate that keeps the board from a *Bivalue Universal Grave*, or BUG.

    In a BUG every empty cell has two candidates, and every candidate has two places in each of its
    units. Any solution could then be turned into another by taking each cell's other digit. This
    puzzle has only one solution, so the extra candidate must be true.
    """
    triples = board.cells_with(3)
    if not board.unique or len(triples) != 1:
        return
    if len(board.cells_with(2)) + 1 != board.empty.bit_count():
        return
    cell = triples[0]
    for digit in members(board.options[cell]):
        without = list(board.places)  # by digit: its places without this candidate
        without[digit] &= ~(1 << cell)
        counts = ((places & CELLS_IN[unit]).bit_count() for unit in UNITS for places in without)
        if all(count in (0, 2) for count in counts):
            yield _bug_step(board, cell, digit)


def _bug_step(board: CandidateGrid, cell: Cell, digit: Digit) -> Step:
    """The step for the candidate that keeps the board from a BUG."""
    name, row = cell_tag(cell), UNITS_OF[cell][0]
    in_row = board.candidates(CELLS_IN[row], 1 << digit)
    frames = [
        Frame(
            f"To prove: {name} is {digit}. Every empty cell has two candidates, except {name}, "
            f"which has three. Of those, only {digit} has three places in {row}.",
            [place for place, _ in in_row],
            [row],
            marks=dict.fromkeys(in_row, Role.PATTERN) | {(cell, digit): Role.PLACED},
        ),
        Frame(
            f"Without {digit} in {name}, every candidate would have just two places in its row, "
            "column and box. Such a board, a BUG, has two solutions or none. This puzzle has one, "
            f"so {name} is {digit}."
        ),
    ]
    nudge = "Every empty cell has two candidates, except one."
    return Step(nudge, frames, board.absent(board.empty), place=[(cell, digit)])


# The technique of this module.
BUG_PLUS_ONE = Technique(
    id="bug-plus-one",
    name="BUG+1",
    level=Level.EXPERT,
    rating=5.6,
    chapter=Chapter.UNIQUENESS,
    find=bug_plus_one,
    lesson=(
        "If every empty cell had two candidates, and every candidate two places in its row, column "
        "and box, the puzzle would have two solutions or none. That is a Bivalue Universal Grave, "
        "or BUG.\n\nWhen a single cell has a third candidate, that candidate is the way out. Place "
        "the digit that has three places in the cell's row."
    ),
    how_to_look=(
        "Think of it late in a puzzle, when nearly every cell has two notes. If just one "
        "has three, count each of those along its row."
    ),
    search=Search.ODD_CELL,
    tool=Tool.PAIRS,
    places=True,
    is_guessable=True,
)
