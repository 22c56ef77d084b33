"""A puzzle as a Python program holds it: nine lists of nine, 81 values, or a NumPy array."""

import reprlib
from collections.abc import Sequence
from numbers import Real
from typing import Any, Protocol, TypeAlias

from ninefold.core.grid import BLANK, ROW_LETTERS, Cell, Digit, Grid, cell_name
from ninefold.formats.cells import BLANKS
from ninefold.formats.puzzle import PuzzleError

Value: TypeAlias = int | float | str | None  # what stands for one cell
Rows: TypeAlias = Sequence[Sequence[Value]] | Sequence[Value]  # nine rows, or all 81 cells

# The digit that each value means. As a key, 5.0 is the same as 5.
_DIGIT_OF: dict[object, Digit] = {
    **{digit: digit for digit in range(10)},
    **{str(digit): digit for digit in range(10)},
    **dict.fromkeys([None, "", " ", *BLANKS], BLANK),
}


class Array(Protocol):
    """Anything that can turn itself into lists, as a NumPy array can."""

    def tolist(self) -> Any:
        """Its values, as lists within lists."""


def read_lists(puzzle: Rows | Array) -> Grid:
    """The grid. Raises `PuzzleError` for a wrong size or value, and `TypeError` for no lists."""
    rows = _as_list(puzzle)
    if rows is None:
        found = type(puzzle).__name__
        raise TypeError(f"found a value of type {found}, expected a string, lists or an array")
    shape = getattr(puzzle, "shape", None)
    if shape not in (None, (9, 9), (81,), (9,)):
        raise PuzzleError(f"found an array of shape {shape}, expected (9, 9) or (81,)")
    if len(rows) == 81:
        return tuple(_digit(cell, value) for cell, value in enumerate(rows))
    if len(rows) != 9:
        raise PuzzleError(f"found a list of {len(rows)}, expected 9 rows or 81 cells")
    values: list[object] = []
    for letter, row in zip(ROW_LETTERS, rows, strict=True):
        cells = list(row) if isinstance(row, str) else _as_list(row)
        if cells is None or len(cells) != 9:
            found = "no list" if cells is None else f"{len(cells)} cells"
            raise PuzzleError(f"found {found} in row {letter}, expected 9 cells")
        values += cells
    return tuple(_digit(cell, value) for cell, value in enumerate(values))


def _as_list(values: object) -> list[object] | None:
    """The items of a list, a tuple or an array. None for anything else."""
    items = values.tolist() if hasattr(values, "tolist") else values
    return list(items) if isinstance(items, list | tuple) else None


def _digit(cell: Cell, value: object) -> Digit:
    """The digit that a cell's value means."""
    if isinstance(value, Real) and value != value:  # only NaN, a missing value, differs from itself
        return BLANK
    # Python counts True as 1, but an array of those is a mask, and no puzzle.
    if isinstance(value, Real | str | None) and not isinstance(value, bool) and value in _DIGIT_OF:
        return _DIGIT_OF[value]
    raise PuzzleError(f"found {reprlib.repr(value)} in {cell_name(cell)}, expected 0 to 9")
