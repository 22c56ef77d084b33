"""Deadly patterns: rectangles that would give a puzzle a second solution.

Take four empty cells that lie in two rows, two columns and two boxes. If they all ended up as
one of two digits, the digits could be swapped and every unit would still be right. That is a
*deadly pattern*, and a puzzle with one solution has none.

The swap has to respect only the digits on the board, not the candidates that reasoning has
eliminated. So a corner may have lost one digit of the pair already. A filled cell is never a
corner, since it may be a given, which cannot be swapped.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from ninefold.core.grid import Candidate, Cell, box_of, cell_at, cell_tag, column_of, row_of
from ninefold.core.phrases import cell_tags, listed
from ninefold.logic.bitsets import DigitSet, bitset, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Role, as_eliminated
from ninefold.logic.wording import goal

# How the lesson of each rectangle begins.
DEADLY = (
    "Four empty cells in two rows, two columns and two boxes can never all end up as the same "
    "two digits: the digits could swap, and the puzzle would have two solutions. That is called "
    "a deadly pattern.\n\n"
)


class Rectangle(NamedTuple):
    """Four cells that must not all be left with the same pair of digits."""

    pair: DigitSet  # the two digits
    start: Cell  # a corner that has only those two
    in_row: Cell  # the other corner of its row
    in_column: Cell  # the other corner of its column
    opposite: Cell  # the corner across from it

    @property
    def corners(self) -> list[Cell]:
        """The four corners, in reading order."""
        return sorted([self.start, self.in_row, self.in_column, self.opposite])


@cache
def _other_corners(start: Cell) -> list[tuple[Cell, Cell, Cell]]:
    """List the rectangles that have a corner in this cell and lie in exactly two boxes.

    Each is given by its other corners: the one in this row, the one in this column, and the
    opposite.
    """
    found = []
    for row, column in product(range(9), repeat=2):
        others = (
            cell_at(row_of(start), column),
            cell_at(row, column_of(start)),
            cell_at(row, column),
        )
        if start not in others and len({box_of(cell) for cell in (start, *others)}) == 2:
            found.append(others)
    return found


def rectangles(board: CandidateGrid) -> Sequence[Rectangle]:
    """Find every deadly pattern that could still come about.

    It could if one digit fits both ends of one diagonal, and the other digit both ends of the
    other. A rectangle is found once from each corner that has nothing but the pair.
    """
    return _rectangles(tuple(board.options)) if board.unique else []


@lru_cache(maxsize=1)  # five techniques ask about the same board in turn
def _rectangles(options: tuple[DigitSet, ...]) -> Sequence[Rectangle]:
    """The same, from the candidates of each cell."""
    found = []
    for start, pair in enumerate(options):
        if pair.bit_count() != 2:
            continue
        for in_row, in_column, opposite in _other_corners(start):
            on_diagonal = pair & options[opposite]
            off_diagonal = pair & options[in_row] & options[in_column]
            if on_diagonal and off_diagonal and on_diagonal | off_diagonal == pair:
                found.append(Rectangle(pair, start, in_row, in_column, opposite))
    return found


def danger_frames(
    board: CandidateGrid, rectangle: Rectangle, eliminate: Sequence[Candidate]
) -> list[Frame]:
    """How a rectangle's step opens: the goal, and why the pattern must not come about."""
    corners, digits = rectangle.corners, members(rectangle.pair)
    pattern = dict.fromkeys(board.candidates(bitset(corners), rectangle.pair), Role.PATTERN)
    frames = [
        Frame(
            f"{goal(eliminate)} If {cell_tags(corners)} were all {listed(digits, 'or')}, the two "
            "digits could swap, and the puzzle would have two solutions. That is a deadly pattern.",
            corners,
            marks=pattern | as_eliminated(eliminate),
        )
    ]
    if missing := sorted(board.absent(bitset(corners), rectangle.pair)):
        lost = listed(f"{cell_tag(cell)} has already lost its {digit}" for cell, digit in missing)
        frames.append(
            Frame(
                f"{lost}, but the pattern is still deadly. The swap would break no rule, as no "
                f"{listed(digits, 'or')} is placed in the corners' rows, columns or boxes."
            )
        )
    return frames
