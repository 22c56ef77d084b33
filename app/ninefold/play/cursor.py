"""The cursor, with the selection and whatever the player holds. It is outside undo and the log."""

from dataclasses import dataclass
from enum import Enum

from ninefold.core.grid import BLANK, Cell, Digit, Grid, column_of, row_of


class Mode(Enum):
    """What a digit key writes. The value is the name that the panel shows."""

    DIGITS = "Digits"  # the cell's digit
    NOTES = "Notes"  # a digit that the cell may take
    MARKS = "Box marks"  # one of the few places that a digit has in its box
    COLOURS = "Colours"  # the colour with that number


@dataclass
class Cursor:
    """Where the player is, and what they hold."""

    cell: Cell = 0  # where the next digit goes
    mode: Mode = Mode.DIGITS  # what a digit key writes
    highlight: Digit = BLANK  # the digit that the player asked to see everywhere
    pairs: bool = False  # whether they asked to see the cells with two candidates
    colour: int = 1  # the one last used, which a click paints with
    selection: frozenset[Cell] = frozenset()  # the cells that are selected besides its own
    picking: bool = False  # whether moving keeps the selection, so that more cells can be picked

    @property
    def cells(self) -> list[Cell]:
        """All the selected cells. The one under the cursor always is."""
        return sorted(self.selection | {self.cell})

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
        self.go_to(9 * row + column, extend)

    def move_to_empty(self, grid: Grid, direction: int) -> None:
        """Move to the next empty cell (1) or the previous one (-1), if there is one."""
        ahead = ((self.cell + direction * distance) % 81 for distance in range(1, 81))
        self.go_to(next((cell for cell in ahead if grid[cell] == BLANK), self.cell))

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
            self.selection, self.cell = others, max(others) if cell == self.cell else self.cell

    def switch(self, mode: Mode) -> None:
        """Go into a mode, or if already in it, back to digits."""
        self.mode = Mode.DIGITS if self.mode is mode else mode

    def step_highlight(self, grid: Grid, direction: int) -> None:
        """Highlight the next digit (1) or the previous one (-1) that is still to be placed."""
        start = self.highlight or (9 if direction > 0 else 1)
        ahead = ((start - 1 + direction * distance) % 9 + 1 for distance in range(1, 10))
        self.highlight = next((digit for digit in ahead if grid.count(digit) < 9), self.highlight)

    def cancel(self) -> bool:
        """Drop the selection, or else what is highlighted. Returns whether there was either."""
        if self.selection:
            self.selection, self.picking = frozenset(), False
            return True
        had_any = self.pairs or self.highlight != BLANK
        self.highlight, self.pairs = BLANK, False
        return had_any
