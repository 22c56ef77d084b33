"""Where everything is on a board, for each size of cell: the cells, and their pencil marks.

A pencil mark is a *note* (the cell may hold this digit) or a *box mark* (this is one of the few
places in the box for this digit). They are packed together, or each has a place of its own.
"""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Offset, Region, Size

from ninefold.core.grid import CELLS, Cell, Digit, column_of, row_of
from ninefold.views.scene import Look

Places = dict[Digit, Offset]  # where each pencil mark is, counted from the cell's top left


class CellSize(NamedTuple):
    """How large cells are drawn. Places are counted in characters from the board's top left."""

    width: int  # in characters
    height: int  # in lines
    gap: int  # 1 if a column separates the cells of a box, else 0
    heading: int = 1  # 1 if the column numbers have a line; 0 if they sit in the top border
    packed: bool = True  # whether notes sit together, and not each in a place of its own
    low: bool = False  # whether notes sit under a digit's place, for a font with no small digits

    @property
    def margin(self) -> int:
        """How many columns the row letters take. A board with gaps has no space before them."""
        return 2 - self.gap

    @property
    def board(self) -> Size:
        """The size of the whole board: the labels, four border lines each way, cells and gaps."""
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


def note_places(look: Look, size: CellSize) -> Places:
    """Where each of the cell's notes is."""
    places = _places(look.notes, look.marks, size)[0]
    return _making_way(places, look.linked, size) if look.linked and size.packed else places


def _making_way(places: Places, linked: frozenset[Digit], size: CellSize) -> Places:
    """Notes moved aside from over or under the linked ones, or an arrow would have to hook round.

    That needs the linked notes to be on one line, and room on the other.
    """
    ends = [place for digit, place in places.items() if digit in linked]
    if len({end.y for end in ends}) != 1:
        return places
    others = {digit: place for digit, place in places.items() if place.y != ends[0].y}
    free = [x for x in range(size.width) if all(x != end.x for end in ends)]
    if len(free) < len(others) or all(place.x in free for place in others.values()):
        return places
    start = (len(free) - len(others)) // 2
    moved = zip(sorted(others), free[start:], strict=False)
    return places | {digit: Offset(x, others[digit].y) for digit, x in moved}


def mark_places(look: Look, size: CellSize) -> Places:
    """Where each of the cell's box marks is. In a crowded cell, one may cover a note."""
    return _places(look.notes, look.marks, size)[1]


def number_label(look: Look, size: CellSize) -> tuple[Offset, str]:
    """The place and the text of a cell's number in a chain, in the room that its notes leave."""
    taken = set(note_places(look, size).values())
    for label in (f"#{look.number}", str(look.number)):
        for y in (size.height - 1, 0):
            for x in (0, size.width - len(label)):
                if taken.isdisjoint(Offset(x + n, y) for n in range(len(label))):
                    return Offset(x, y), label
    return Offset(0, 0), ""


@lru_cache(maxsize=1024)
def _places(
    notes: frozenset[Digit], marks: frozenset[Digit], size: CellSize
) -> tuple[Places, Places]:
    """The places of some notes, and of some box marks."""
    if size.low and size.height == 2:
        of_notes, of_marks = _places(notes, marks, size._replace(low=False))
        if any(place.y for place in of_notes.values()):  # two lines of them keep their order
            return of_notes, of_marks
        return _upside_down(of_notes), _upside_down(of_marks)
    if size.flat:  # one sign stands for all the notes, with room for a mark on each side
        columns = (0, 2) if notes else (0, 1, 2)
        in_line = {digit: Offset(x, 0) for digit, x in zip(sorted(marks), columns, strict=False)}
        return dict.fromkeys(notes, size.middle), in_line
    if size.tall and not size.packed:  # the keypad has a free column beside each digit
        return _fixed(notes, size), {d: at - (1, 0) for d, at in _fixed(marks, size).items()}
    if size.tall and len(marks) < size.width:  # the marks have the top line
        return _packed(notes, size, most=size.width - 2), _in_line(marks, Offset(1, 0))
    if size.packed and 0 < len(marks) < size.width and len(notes) <= size.width:  # one line each
        return _packed(notes, size, most=size.width), _in_line(marks, Offset(0, 1))
    digits = notes | marks
    shared = _packed(digits, size, most=size.width - 2) if size.packed else _fixed(digits, size)
    return {digit: shared[digit] for digit in notes}, {digit: shared[digit] for digit in marks}


def _upside_down(places: Places) -> Places:
    """The places with the two lines of a cell swapped."""
    return {digit: Offset(x, 1 - y) for digit, (x, y) in places.items()}


def _in_line(digits: frozenset[Digit], start: Offset) -> Places:
    """Places for some digits side by side, starting at `start` and going right."""
    return {digit: start + Offset(index, 0) for index, digit in enumerate(sorted(digits))}


def _packed(digits: frozenset[Digit], size: CellSize, most: int) -> Places:
    """Places for some digits side by side, in the middle of the cell.

    Up to `most` digits go on one line, and more are split over two.
    """
    ordered = sorted(digits)
    on_first = len(ordered) if len(ordered) <= most else (len(ordered) + 1) // 2
    left = (size.width - on_first) // 2
    return {
        digit: Offset(left + index % on_first, size.middle.y + index // on_first)
        for index, digit in enumerate(ordered)
    }


def _fixed(digits: frozenset[Digit], size: CellSize) -> Places:
    """A place of its own for each digit: as on a keypad in a tall cell, or else 12345 over 6789."""
    if size.tall:
        return {d: Offset(size.middle.x - 2 + (d - 1) % 3 * 2, (d - 1) // 3) for d in digits}
    return {d: Offset((d - 1) % 5, (d - 1) // 5) for d in digits}
