"""The cursor, with the selection and whatever the player holds. It is outside undo and the log."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache

from ninefold.core.grid import (
    BLANK,
    CELLS,
    DIGITS,
    UNITS,
    Cell,
    Digit,
    Grid,
    cell_at,
    column_of,
    row_of,
)
from ninefold.play.position import Position


class Mode(Enum):
    """What a digit key writes. The value is the name that the panel shows."""

    DIGITS = "Digits"  # the cell's digit
    NOTES = "Notes"  # a digit that the cell may take
    MARKS = "Box marks"  # one of the few places that a digit has in its box
    COLOURS = "Colours"  # the colour with that number


@lru_cache(maxsize=2)
def sought(position: Position, digit: Digit, pairs: bool) -> list[Cell]:
    """The empty cells that a scan lights.

    With a digit, they are those where it can go. With `pairs`, they must have two notes, or with
    no notes, two candidates.
    """
    cells = [cell for cell in CELLS if not position.grid[cell]]
    if digit:
        cells = [cell for cell in cells if digit in position.candidates(cell)]
    if pairs:
        cells = [c for c in cells if len(position.notes_in(c) or position.candidates(c)) == 2]
    return cells


def strong_links(position: Position, digit: Digit) -> list[tuple[Cell, Cell]]:
    """The pairs of cells that are a digit's only two places in a row, a column or a box."""
    places = set(sought(position, digit, False))
    in_units = (sorted(places.intersection(unit.cells)) for unit in UNITS)
    return sorted({(cells[0], cells[1]) for cells in in_units if len(cells) == 2})


@dataclass
class Cursor:
    """Where the player is, and what they hold."""

    cell: Cell = 0  # where the next digit goes
    mode: Mode = Mode.DIGITS  # what a digit key writes
    highlight: Digit = BLANK  # the digit that the player asked to see everywhere
    pairs: bool = False  # whether they asked to see the cells with two candidates
    links: bool = False  # whether they asked to see the highlighted digit's strong links
    colour: int = 1  # the one last used, which a click paints with
    selection: frozenset[Cell] = frozenset()  # the cells that are selected besides its own
    picking: bool = False  # whether moving keeps the selection, so that more cells can be picked

    @property
    def cells(self) -> list[Cell]:
        """All the selected cells. The one under the cursor always is."""
        return sorted(self.selection | {self.cell})

    @property
    def writes(self) -> Mode:
        """What a digit key writes just now. In several cells at once, a digit is a note."""
        return Mode.NOTES if self.mode is Mode.DIGITS and len(self.cells) > 1 else self.mode

    @property
    def keypad_holds(self) -> bool:
        """Whether a click on the keypad takes its digit in hand, and does not write it."""
        return self.mode is Mode.COLOURS or (bool(self.highlight) and len(self.cells) == 1)

    def go_to(self, cell: Cell, extend: bool = False) -> None:
        """Move to a cell. That ends the selection, unless it is being picked or extended."""
        if extend:
            self.selection |= {self.cell}
        elif not self.picking:
            self.selection = frozenset()
        self.cell = cell

    def move(self, down: int, right: int, extend: bool = False) -> None:
        """Move by some rows and columns, wrapping at the edges."""
        row = (row_of(self.cell) + down) % 9
        column = (column_of(self.cell) + right) % 9
        self.go_to(cell_at(row, column), extend)

    def move_to_empty(self, position: Position, direction: int) -> None:
        """Move to the next empty cell (1) or the previous one (-1); while scanning, a lit one."""
        wanted = sought(position, self.highlight, self.pairs) or sought(position, BLANK, False)
        ahead = ((self.cell + direction * distance) % 81 for distance in range(1, 81))
        self.go_to(next((cell for cell in ahead if cell in wanted), self.cell))

    def pick(self) -> None:
        """Have this cell stay selected when the cursor moves on, or stop that."""
        self.selection ^= {self.cell}
        self.picking = bool(self.selection)

    def toggle(self, cell: Cell) -> None:
        """Add a cell to the selection, or take it out unless it is the only one."""
        others = frozenset(self.cells) - {cell}
        if cell not in self.cells:
            self.go_to(cell, extend=True)
        elif others:
            self.selection = others
            if cell == self.cell:
                self.cell = max(others)

    def press(self, cell: Cell) -> None:
        """Take a press of the mouse on a cell: go there, or while picking, pick or drop it."""
        if self.picking:
            self.toggle(cell)
        else:
            self.go_to(cell)

    def switch(self, mode: Mode) -> None:
        """Go into a mode, or if already in it, back to digits."""
        self.mode = Mode.DIGITS if self.mode is mode else mode

    def step_highlight(self, grid: Grid, direction: int) -> None:
        """Highlight the next digit (1) or the previous one (-1) that is still to be placed."""
        in_order = list(DIGITS)[::direction]
        after = in_order.index(self.highlight) + 1 if self.highlight else 0
        ahead = in_order[after:] + in_order[:after]
        self.highlight = next((digit for digit in ahead if grid.count(digit) < 9), self.highlight)

    def cancel(self) -> bool:
        """Drop the selection; or else the scan; or else a tool's mode. Returns whether it did."""
        if self.selection:
            self.selection, self.picking = frozenset(), False
        elif self.highlight or self.pairs:
            self.highlight, self.pairs, self.links = BLANK, False, False
        elif self.mode in (Mode.MARKS, Mode.COLOURS):
            self.mode = Mode.DIGITS
        else:
            return False
        return True
