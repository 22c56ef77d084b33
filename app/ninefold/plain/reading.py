"""Reading the board out: a cell, a unit, a digit's places, or all of it."""

from ninefold.core.grid import BLANK, CELLS, DIGITS, ROWS, Cell, Digit, Grid, Unit, cell_name
from ninefold.core.phrases import cell_names, counted, listed, sentence
from ninefold.play.board_text import digits_board
from ninefold.play.narration import notes_in
from ninefold.play.position import Position


def read_cell(position: Position, givens: Grid, cell: Cell) -> str:
    """A cell's digit, or its pencil marks."""
    name, digit = cell_name(cell), position.grid[cell]
    if digit:
        return f"{name} is {digit}, {'a given' if givens[cell] else 'your entry'}."
    words = notes_in(position, cell) if position.is_noted(cell) else f"{name} is blank."
    if marks := sorted(position.marks_in(cell)):
        words += f" Its box marks are {listed(marks)}."
    return words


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
    placed = [cell for cell in CELLS if position.grid[cell] == digit]
    free = [cell for cell in CELLS if digit in position.candidates(cell)]
    words = f"{digit} is in {cell_names(placed)}." if placed else f"{digit} is not on the board."
    if free:
        return f"{words} It can go in {counted(len(free), 'cell')}: {cell_names(free)}."
    return f"{words} It can go nowhere else."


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
