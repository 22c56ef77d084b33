"""Where things are in a drawing of the board. Its top left corner is at 0, 0."""

from typing import NamedTuple

from ninefold.core.grid import Cell, Digit, column_of, row_of
from ninefold.diagram.shapes import Point


class Layout(NamedTuple):
    """The size of a cell, from which every other size follows."""

    width: float  # of a cell
    height: float  # likewise

    @property
    def side(self) -> float:
        """The shorter side of a cell."""
        return min(self.width, self.height)

    @property
    def chip_radius(self) -> float:
        """The radius of the disc behind a marked candidate."""
        return min(0.18 * self.height, 0.155 * self.width)

    def corner(self, cell: Cell) -> Point:
        """The top left of a cell."""
        return column_of(cell) * self.width, row_of(cell) * self.height

    def middle(self, cell: Cell) -> Point:
        """The middle of a cell."""
        x, y = self.corner(cell)
        return x + self.width / 2, y + self.height / 2

    def note(self, cell: Cell, digit: Digit) -> Point:
        """The middle of a pencil mark. The nine lie as on a phone's keypad."""
        (x, y), (row, column) = self.middle(cell), divmod(digit - 1, 3)
        return x + 0.275 * self.width * (column - 1), y + 0.29 * self.height * (row - 1)
