"""Where everything is on a board of characters: the cells, and their pencil marks.

A pencil mark is a *note* (the cell may hold this digit) or a *box mark* (this is one of the few
places in the box for this digit). A *rule* is a line between two cells, and takes one character.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from ninefold.core.grid import CELLS, Cell, Digit, column_of, row_of
from ninefold.views.scene import Look

Places = dict[Digit, Offset]  # where each pencil mark is, counted from the cell's top left

MARGIN = 2  # columns before the first cell: the row's label, and the frame


class CellSize(NamedTuple):
    """How large cells are drawn. Places are counted in characters from the board's top left."""

    width: int  # in characters, between two rules
    height: int  # in lines
    heading: int = 1  # 1 if the column numbers have a line; 0 if they sit in the top border
    packed: bool = False  # whether a tall cell's notes sit together, and not as on a keypad
    simple: bool = False  # whether the font has only the simplest characters, and no small digits

    @property
    def flat(self) -> bool:
        """Whether it is the smallest, with no room for notes, arrows, or rules between rows."""
        return self.width < 5

    @property
    def tall(self) -> bool:
        """Whether digits are drawn as high as the cell."""
        return self.height > 1

    @property
    def board(self) -> Size:
        """The size of the whole board, with its labels."""
        x, y = self.corner(80)
        return Size(x + self.width + 1, y + self.height + 1)

    @property
    def digit_width(self) -> int:
        """The columns that a digit takes."""
        return 5 if self.tall else 1

    @property
    def middle(self) -> Offset:
        """Where in a cell its digit is."""
        return Offset(self.width // 2, self.height // 2)

    def corner(self, cell: Cell) -> Offset:
        """The top left of a cell."""
        row = row_of(cell)
        rules_above = 1 + (row // 3 if self.flat else row)
        x = MARGIN + column_of(cell) * (self.width + 1)
        return Offset(x, self.heading + rules_above + row * self.height)

    def region(self, cell: Cell) -> Region:
        """All that belongs to a cell: itself, the rule on its right, and any rule below it."""
        return Region(*self.corner(cell), self.width + 1, self.height + (not self.flat))

    def cell_at(self, point: Offset) -> Cell | None:
        """The cell that a point belongs to, if there is one."""
        return next((cell for cell in CELLS if self.region(cell).contains_point(point)), None)


SMALL, MEDIUM, LARGE = CellSize(3, 1), CellSize(5, 1), CellSize(7, 3)  # the three sizes


def note_places(look: Look, size: CellSize) -> Places:
    """Where each of the cell's notes is. In the smallest cell, one sign stands for them all."""
    if size.flat:
        return dict.fromkeys(look.notes, size.middle)
    places = _places(look.notes | look.marks, size)
    return {digit: places[digit] for digit in look.notes}


def mark_places(look: Look, size: CellSize) -> Places:
    """Where each of the cell's box marks is. One that is also a note shares its place."""
    if size.flat:
        columns = (0, 2) if look.notes else (0, 1, 2)
        return {digit: Offset(x, 0) for digit, x in zip(sorted(look.marks), columns, strict=False)}
    places = _places(look.notes | look.marks, size)
    return {digit: places[digit] for digit in look.marks}


@lru_cache(maxsize=1024)
def _places(digits: frozenset[Digit], size: CellSize) -> Places:
    """The places of some pencil marks: as on a keypad, or side by side.

    More than five are split over two lines. In a cell of one line, the second is the rule below.
    """
    x, y = size.middle
    if size.tall and not size.packed:
        return {d: Offset(x - 2 + (d - 1) % 3 * 2, (d - 1) // 3) for d in digits}
    count = len(digits)
    if count == 1 and size.simple:  # in the middle, it would pass for the cell's digit
        return {min(digits): Offset(0, y)}
    on_first = count if count <= 5 else (count + 1) // 2
    left = (size.width - on_first) // 2
    return {
        digit: Offset(left + index % on_first, y + index // on_first)
        for index, digit in enumerate(sorted(digits))
    }
