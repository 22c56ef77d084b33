"""The places in a spreadsheet where a grid can lie.

A *placing* is a choice of nine rows and nine columns. There can be several for the same digits,
since an empty row may be the grid's own, a spacer within it, or just the space around it.
"""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import TypeAlias

from ninefold.formats.cells import BLANKS, CELL_CHARACTERS, Table

Spot: TypeAlias = tuple[int, int]  # a row and a column of the sheet, counting from 0
Nine: TypeAlias = tuple[int, ...]  # nine rows, or nine columns, in order

# Which lines are a grid's nine, counting from its first: side by side, or with spacers.
REGULAR = [range(9), (0, 1, 2, 4, 5, 6, 8, 9, 10)]


def spots_in(sheet: Table) -> set[Spot]:
    """Where the sheet has a digit, or a blank that is written out."""
    rows = enumerate(sheet)
    return {(r, c) for r, row in rows for c, text in enumerate(row) if text in CELL_CHARACTERS}


def lacks_a_line(spots: Collection[Spot], sheet: Table) -> bool:
    """Whether the spots write out their blanks, and yet have under nine rows or columns.

    Where blanks are written out, an empty line is not one of the grid's, and cannot make up for it.
    """
    is_short = any(len(set(lines)) < 9 for lines in zip(*spots, strict=True))
    return is_short and any(sheet[row][column] in BLANKS for row, column in spots)


def regular_placings(lines: set[int]) -> set[Nine]:
    """Every way to choose nine rows (or columns), in a regular pattern, that covers `lines`."""
    starts = range(max(min(lines) - 2, 0), min(lines) + 1)
    laid = (tuple(start + line for line in pattern) for start in starts for pattern in REGULAR)
    return {nine for nine in laid if lines.issubset(nine)}


def loose_placings(lines: set[int], taken: set[int]) -> set[Nine]:
    """The ways to make `lines` up to nine with empty ones, so that other empty ones are strays.

    `taken` are the lines that have other text. Of the ways that give the same board, one is kept.
    None has two empty lines in a band, since a puzzle with those has several solutions.
    """
    if not 6 <= len(lines) <= 9:
        return set()
    nearby = range(max(min(lines) - 1, 0), max(lines) + 2)
    empty = [line for line in nearby if line not in lines and line not in taken]
    by_board: dict[tuple[int, ...], Nine] = {}  # by the places of the empty lines among the nine
    for added in combinations(empty, 9 - len(lines)):
        nine = tuple(sorted([*lines, *added]))
        places = tuple(map(nine.index, added))
        if len({place // 3 for place in places}) == len(places):
            by_board.setdefault(places, nine)
    return set(by_board.values())


def cells_at(sheet: Table, rows: Sequence[int], columns: Sequence[int]) -> Table:
    """The texts in these rows and columns. Beyond the sheet's last ones, they are empty."""
    height, width = len(sheet), len(sheet[0])
    return [[sheet[r][c] if r < height and c < width else "" for c in columns] for r in rows]
