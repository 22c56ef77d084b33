"""The words that the whole project uses.

cell       One of the 81 squares, numbered 0 to 80 in reading order and named A1 to I9.
digit      1 to 9. A blank cell holds 0.
grid       A digit or a blank for every cell.
unit       A row, a column or a box: nine cells that must hold each digit once.
line       A row or a column.
peers      The 20 other cells that share a unit with a cell. A cell *sees* its peers.
given      A digit that the puzzle starts with.
candidate  A digit that may still go in a cell.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from typing import Literal, TypeAlias

from ninefold.core.tags import tag

Cell: TypeAlias = int  # 0 to 80
Digit: TypeAlias = int  # 1 to 9, or BLANK
Grid: TypeAlias = tuple[Digit, ...]  # indexed by cell
Candidate: TypeAlias = tuple[Cell, Digit]  # "this digit in this cell"
UnitKind: TypeAlias = Literal["row", "column", "box"]  # as the words appear in sentences

BLANK = 0  # what an empty cell holds
CELLS = range(81)  # every cell
DIGITS = range(1, 10)  # every digit
EMPTY_GRID: Grid = (BLANK,) * 81  # a grid with nothing in it
FEWEST_GIVENS = 17  # no puzzle with fewer givens has just one solution
ROW_LETTERS = "ABCDEFGHI"  # row names, from the top


@dataclass(frozen=True, eq=False)  # a unit equals only itself, which makes it a quick key
class Unit:
    """A row, a column or a box. There are just the 27 in `UNITS`."""

    kind: UnitKind  # which of the three it is
    label: str  # "A" to "I" for a row, "1" to "9" for a column or a box
    cells: tuple[Cell, ...]  # its nine cells, in reading order
    pick: Callable[[Sequence[int]], tuple[int, ...]]  # takes its nine items out of a list of 81

    @property
    def label_tag(self) -> str:
        """Its label, for a sentence. A row's is a tag, since some players number their rows."""
        return tag("row", self.label) if self.kind == "row" else self.label

    def __str__(self) -> str:
        """The unit's name for a sentence, such as "row C" or "box 5"."""
        return f"{self.kind} {self.label_tag}"


def row_of(cell: Cell) -> int:
    """The cell's row, from 0 to 8."""
    return cell // 9


def column_of(cell: Cell) -> int:
    """The cell's column, from 0 to 8."""
    return cell % 9


def box_of(cell: Cell) -> int:
    """The cell's box, from 0 to 8."""
    return 3 * (cell // 27) + (cell % 9) // 3  # three boxes for each 27 cells above, then across


def cell_at(row: int, column: int) -> Cell:
    """The cell in a row and a column, each from 0 to 8."""
    return 9 * row + column


@cache
def cell_name(cell: Cell) -> str:
    """The cell's name, such as "B7"."""
    return f"{ROW_LETTERS[row_of(cell)]}{column_of(cell) + 1}"


@cache
def cell_tag(cell: Cell) -> str:
    """The cell's name, for a sentence. `tags` says why that differs."""
    return tag("cell", cell_name(cell))


def _units(kind: UnitKind, labels: str, index_of: Callable[[Cell], int]) -> tuple[Unit, ...]:
    """The nine units of one kind."""
    units = []
    for index, label in enumerate(labels):
        cells = tuple(cell for cell in CELLS if index_of(cell) == index)
        units.append(Unit(kind, label, cells, itemgetter(*cells)))
    return tuple(units)


ROWS = _units("row", ROW_LETTERS, row_of)  # from the top
COLUMNS = _units("column", "123456789", column_of)  # from the left
BOXES = _units("box", "123456789", box_of)  # in reading order
UNITS = ROWS + COLUMNS + BOXES  # all 27

# For each cell: its row, its column and its box.
UNITS_OF = tuple((ROWS[row_of(c)], COLUMNS[column_of(c)], BOXES[box_of(c)]) for c in CELLS)

# For each cell: the 20 cells that it sees.
PEERS = tuple(frozenset(p for unit in UNITS_OF[c] for p in unit.cells) - {c} for c in CELLS)

CELL_NAMED = {cell_name(cell): cell for cell in CELLS}  # "A1" to 0, and so on

# Every cell, box by box.
BLOCK_ORDER = tuple(cell for box in BOXES for cell in box.cells)

# Translation tables between the characters of a line and the digits of a grid.
_TO_DIGITS = bytes.maketrans(b".0123456789", bytes([BLANK, *range(10)]))
_TO_CHARACTERS = bytes.maketrans(bytes(range(10)), b".123456789")


def from_line(line: str) -> Grid:
    """The grid for 81 characters, with "." or "0" for a blank. They are not checked."""
    return tuple(line.encode().translate(_TO_DIGITS))


def to_line(grid: Iterable[Digit]) -> str:
    """The grid as 81 characters, with "." for a blank."""
    return bytes(grid).translate(_TO_CHARACTERS).decode()


def with_digit(grid: Grid, cell: Cell, digit: Digit) -> Grid:
    """A copy of the grid with one cell changed."""
    return (*grid[:cell], digit, *grid[cell + 1 :])


def legal_digits(grid: Sequence[Digit], cell: Cell) -> frozenset[Digit]:
    """The digits that none of the cell's peers holds."""
    return frozenset(DIGITS) - {grid[peer] for peer in PEERS[cell]}


def count_filled(grid: Grid) -> int:
    """How many cells hold a digit."""
    return 81 - grid.count(BLANK)
