"""Grids as text. The reader reads every one of these forms back."""

import json
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ninefold.core.grid import BLOCK_ORDER, Digit, Grid, to_line


def _in_groups(digits: Sequence[Digit], size: int) -> list[Sequence[Digit]]:
    """The digits cut into groups of one size."""
    return [digits[start : start + size] for start in range(0, len(digits), size)]


def _joined(digits: Sequence[Digit], blank: str, separator: str = " ") -> str:
    """One row of digits."""
    return separator.join(str(digit or blank) for digit in digits)


def to_spaced(grid: Grid) -> str:
    """Nine rows with spaces between the cells, and "x" for a blank."""
    return "\n".join(_joined(row, "x") for row in _in_groups(grid, 9))


def to_framed(grid: Grid) -> str:
    """Nine rows with lines between the boxes, and "0" for a blank."""
    rows = [
        " ".join(f"{_joined(three, '0')} |" for three in _in_groups(row, 3))
        for row in _in_groups(grid, 9)
    ]
    return f"\n{'-' * 23}\n".join("\n".join(rows[top : top + 3]) for top in (0, 3, 6))


def to_blocks(grid: Grid) -> str:
    """Box by box, as 27 lines of three."""
    digits = [grid[cell] for cell in BLOCK_ORDER]
    return "\n".join(_joined(three, "0") for three in _in_groups(digits, 3))


def to_csv(grid: Grid) -> str:
    """Nine rows for a spreadsheet, with an empty field for a blank."""
    return "\n".join(_joined(row, "", ",") for row in _in_groups(grid, 9))


def to_json(grid: Grid) -> str:
    """An array of nine rows on one line, with 0 for a blank."""
    return json.dumps(_in_groups(grid, 9), separators=(",", ":"))


class Format(NamedTuple):
    """One way to write grids."""

    write: Callable[[Grid], str]  # gives one grid, with no newline at its end
    tall: bool  # whether a grid takes several lines, so that a blank one goes between two


# The formats by their names on the command line.
FORMATS = {
    "line": Format(to_line, tall=False),
    "spaced": Format(to_spaced, tall=True),
    "grid": Format(to_framed, tall=True),
    "blocks": Format(to_blocks, tall=True),
    "csv": Format(to_csv, tall=True),
    "json": Format(to_json, tall=False),
}
