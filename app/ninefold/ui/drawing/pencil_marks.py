"""Where a cell's pencil marks go: packed together, or each in a place of its own."""

from functools import lru_cache

from textual.geometry import Offset

from ninefold.core.grid import Digit
from ninefold.ui.drawing.geometry import CellSize
from ninefold.ui.drawing.scene import Look

Places = dict[Digit, Offset]  # counted from the cell's top left


def note_places(look: Look, size: CellSize) -> Places:
    """Where each of the cell's notes is."""
    return _places(look.notes, look.marks, size)[0]


def mark_places(look: Look, size: CellSize) -> Places:
    """Where each of its box marks is. In a crowded cell, one shares its place with a note."""
    return _places(look.notes, look.marks, size)[1]


@lru_cache(maxsize=1024)
def _places(
    notes: frozenset[Digit], marks: frozenset[Digit], size: CellSize
) -> tuple[Places, Places]:
    """The places of some notes, and of some box marks."""
    if size.height == 1:  # one sign stands for all the notes, with room for a mark on each side
        columns = (0, 2) if notes else (0, 1, 2)
        in_line = {digit: Offset(x, 0) for digit, x in zip(sorted(marks), columns, strict=False)}
        return dict.fromkeys(notes, size.middle), in_line
    if size.tall and not size.packed:  # the keypad has a free column beside each digit
        return _fixed(notes, size), {d: at - (1, 0) for d, at in _fixed(marks, size).items()}
    if size.tall and len(marks) < size.width:  # the marks have the top line
        return _packed(notes, size, most=size.width - 2), _in_line(marks, Offset(1, 0))
    if size.packed and 0 < len(marks) < size.width and len(notes) <= size.width:  # a line each
        return _packed(notes, size, most=size.width), _in_line(marks, Offset(0, 1))
    digits = notes | marks
    shared = _packed(digits, size, most=size.width - 2) if size.packed else _fixed(digits, size)
    return {digit: shared[digit] for digit in notes}, {digit: shared[digit] for digit in marks}


def _in_line(digits: frozenset[Digit], start: Offset) -> Places:
    """Side by side, from a place to the right."""
    return {digit: start + Offset(index, 0) for index, digit in enumerate(sorted(digits))}


def _packed(digits: frozenset[Digit], size: CellSize, most: int) -> Places:
    """Side by side in the middle of the cell: on one line up to `most` of them, or else on two."""
    ordered = sorted(digits)
    on_first = len(ordered) if len(ordered) <= most else (len(ordered) + 1) // 2
    left = (size.width - on_first) // 2
    return {
        digit: Offset(left + index % on_first, size.middle.y + index // on_first)
        for index, digit in enumerate(ordered)
    }


def _fixed(digits: frozenset[Digit], size: CellSize) -> Places:
    """As on a keypad in a tall cell, and otherwise 12345 over 6789."""
    if size.tall:
        return {d: Offset(size.middle.x - 2 + (d - 1) % 3 * 2, (d - 1) // 3) for d in digits}
    return {d: Offset((d - 1) % 5, (d - 1) // 5) for d in digits}
