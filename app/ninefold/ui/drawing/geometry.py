"""Where everything is on a board, for each size of cell."""

from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from ninefold.core.grid import CELLS, Cell, column_of, row_of


class CellSize(NamedTuple):
    """How large cells are drawn. Places are counted in characters from the board's top left."""

    width: int  # in characters
    height: int  # in lines
    gap: int  # 1 if a column separates the cells of a box, else 0
    heading: int = 1  # 1 if the column numbers have a line; 0 if they sit in the top border
    packed: bool = True  # whether notes sit together, and not each in a place of its own

    @property
    def margin(self) -> int:
        """The columns for the row letters. Gaps leave no room for a space before them."""
        return 2 - self.gap

    @property
    def board(self) -> Size:
        """The size of the whole board: labels, four lines each way, cells and gaps."""
        width = self.margin + 4 + 9 * self.width + 6 * self.gap
        return Size(width, self.heading + 4 + 9 * self.height)

    @property
    def flat(self) -> bool:
        """Whether a cell is one line high, which leaves no room for notes or arrows."""
        return self.height == 1

    @property
    def tall(self) -> bool:
        """Whether digits are drawn as high as the cell."""
        return self.height >= 3

    @property
    def digit_width(self) -> int:
        """The columns that a digit takes."""
        return self.width - 4 if self.tall else 1

    @property
    def middle(self) -> Offset:
        """Where in a cell its digit is."""
        return Offset(self.width // 2, (self.height - 1) // 2)

    def corner(self, cell: Cell) -> Offset:
        """The top left of a cell."""
        row, column = row_of(cell), column_of(cell)
        borders_to_left, borders_above = 1 + column // 3, 1 + row // 3
        gaps = (column - column // 3) * self.gap
        x = self.margin + borders_to_left + gaps + column * self.width
        return Offset(x, self.heading + borders_above + row * self.height)

    def cell_at(self, point: Offset) -> Cell | None:
        """The cell at a point, if there is one. A gap belongs to the cell on its left."""
        for cell in CELLS:
            gap = self.gap if column_of(cell) % 3 < 2 else 0
            if Region(*self.corner(cell), self.width + gap, self.height).contains_point(point):
                return cell
        return None
