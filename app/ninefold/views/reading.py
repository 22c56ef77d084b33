"""Reading the board out: a cell, a unit, a digit's places, or all of it."""

from ninefold.core.grid import BLANK, BOXES, CELLS, DIGITS, ROWS, Cell, Digit, Grid, Unit, cell_tag
from ninefold.core.phrases import cell_tags, counted, joined, listed, sentence
from ninefold.play.board_text import candidates_board, digits_board
from ninefold.play.cursor import sought, strong_links
from ninefold.play.narration import marks_in, notes_in
from ninefold.play.position import Position
from ninefold.views.view import Focus, View

HELP = (  # a line each, for every board
    "Rows have the letters A to I, and columns and boxes the numbers 1 to 9, in reading order.",
    "To hear a cell, type its name, such as B7. For more: row B, column 3, box 5, or board.",
    "For the notes of a row, column or box: notes row B. For the cells with two notes: pairs.",
    "For a digit's places: where 7. For its strong links: links 7.",
    "For what is unfinished: left. For your colours: colours. To hear an answer again: repeat.",
)


def read_cell(position: Position, givens: Grid, cell: Cell) -> str:
    """A cell's digit, or its pencil marks."""
    name, digit = cell_tag(cell), position.grid[cell]
    if digit:
        return f"{name} is {digit}, {'a given' if givens[cell] else 'your entry'}."
    words = notes_in(position, cell) if position.is_noted(cell) else f"{name} is blank."
    return f"{words} {marks_in(position, cell)}" if position.marks_in(cell) else words


def read_unit(position: Position, unit: Unit) -> str:
    """A row, a column or a box: its cells, the digits that it needs, and any clash in it."""
    held = {position.grid[cell] for cell in unit.cells}
    needed = [digit for digit in DIGITS if digit not in held]
    clashes = [sentence(str(clash)) for clash in position.conflicts.clashes if clash.unit == unit]
    verdict = f"It needs {listed(needed)}." if needed else "It is complete."
    return " ".join([_cells_of(position, unit), verdict, *clashes])


def read_notes(position: Position, unit: Unit) -> str:
    """The notes of each empty cell in a row, a column or a box."""
    empty = [cell for cell in unit.cells if not position.grid[cell]]
    return " ".join(notes_in(position, cell) for cell in empty) or sentence(f"{unit} is full")


def read_digit(position: Position, digit: Digit) -> str:
    """Where a digit is, and where it can still go."""
    free = [cell for cell in CELLS if digit in position.candidates(cell)]
    words = _where_placed(position, digit)
    if free:
        return f"{words} It can go in {counted(len(free), 'cell')}: {cell_tags(free)}."
    return f"{words} It can go nowhere else."


def _where_placed(position: Position, digit: Digit) -> str:
    """The cells that hold a digit."""
    placed = [cell for cell in CELLS if position.grid[cell] == digit]
    return f"{digit} is in {cell_tags(placed)}." if placed else f"{digit} is not on the board."


def read_links(position: Position, digit: Digit) -> str:
    """The pairs of cells that are a digit's only two places in a row, a column or a box."""
    links = [cell_tags(pair) for pair in strong_links(position, digit)]
    if not links:
        return f"{digit} has no strong link."
    return f"{digit} has {counted(len(links), 'strong link')}: {'; '.join(links)}."


def read_pairs(position: Position) -> str:
    """The cells with two notes, or with no notes, two candidates."""
    cells = sought(position, BLANK, True)
    digits = [sorted(position.notes_in(cell) or position.candidates(cell)) for cell in cells]
    parts = [f"{cell_tag(cell)}, {listed(its)}" for cell, its in zip(cells, digits, strict=True)]
    if not parts:
        return "No cell has just two candidates."
    return f"Two candidates are left in {counted(len(parts), 'cell')}: {'; '.join(parts)}."


def read_left(position: Position) -> str:
    """The digits that are still to be placed, and the boxes that still have gaps."""
    digits = [
        f"{digit} in {counted(n, 'cell')}" for digit, n in position.digits_left().items() if n
    ]
    boxes = [box.label for box in BOXES if not all(position.grid[cell] for cell in box.cells)]
    if not boxes:
        return "The board is full."
    unfinished = f"{'box' if len(boxes) == 1 else 'boxes'} {listed(boxes)}"
    return f"Still to place: {listed(digits)}. Unfinished: {unfinished}."


def read_focus(view: View, before: Focus, spoken: bool) -> str:
    """The part of the board that a view is about, as far as that differs from `before`.

    For the eye it is quickest to draw the whole board. A voice reads only that part.
    """
    focus, position, lines = view.focus, view.position, []
    is_part = focus.units or focus.digit or focus.pairs
    if (focus.whole and focus.whole != before.whole) or (
        is_part and focus != before and not spoken
    ):
        lines.append(_whole_board(position, spoken))
    if focus.cells and focus.cells != before.cells:
        lines.append(f"Those are {cell_tags(focus.cells)}.")
    if spoken and focus != before:
        for unit in focus.units:
            notes = f"{sentence(str(unit))} {read_notes(position, unit)}"
            lines.append(notes if position.notes else read_unit(position, unit))
        lines.append(read_pairs(position) if focus.pairs else "")
        # On a board with no notes, where the digit can go is what the player is to find.
        read = read_digit if position.notes else _where_placed
        lines.append(read(position, focus.digit) if focus.digit else "")
    return joined(*lines, between="\n")


def _whole_board(position: Position, spoken: bool) -> str:
    """A board to find a move on. A drawn one shows its notes, if they are all there."""
    if not position.notes:
        return joined(read_board(position, spoken), *_box_marks(position), between="\n")
    if not spoken and all(position.notes_in(cell) == position.candidates(cell) for cell in CELLS):
        return "\n".join(candidates_board(position))
    return f"{read_board(position, spoken)}\nIt has notes. To hear some, type B7, or notes row B."


def _box_marks(position: Position) -> list[str]:
    """A sentence for each digit that has box marks."""
    marked = {d: [cell for cell in CELLS if d in position.marks_in(cell)] for d in DIGITS}
    return [f"{d} is marked in {cell_tags(cells)}." for d, cells in marked.items() if cells]


def read_board(position: Position, spoken: bool) -> str:
    """The digits: as nine sentences, or drawn in a frame."""
    if spoken:
        return "\n".join(_cells_of(position, row) for row in ROWS)
    return "\n".join(digits_board(position))


def _cells_of(position: Position, unit: Unit) -> str:
    """A unit's name, and its nine cells in reading order."""
    digits = (position.grid[cell] for cell in unit.cells)
    cells = ", ".join("blank" if digit == BLANK else str(digit) for digit in digits)
    return sentence(f"{unit}: {cells}")
