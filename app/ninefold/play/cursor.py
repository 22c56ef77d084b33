"""The cursor. It lives outside undo and the log."""

from dataclasses import dataclass

from ninefold.core.grid import BLANK, Cell, Digit, Grid, column_of, row_of


@dataclass
class Cursor:
    """Where the player is, and what they hold."""

    cell: Cell = 0  # where the next digit goes
    notes_mode: bool = False  # whether digits are written as notes
    highlight: Digit = BLANK  # the digit that the player asked to see everywhere

    def move(self, down: int, right: int) -> None:
        """Move by some rows and columns, wrapping at the edges."""
        row = (row_of(self.cell) + down) % 9
        column = (column_of(self.cell) + right) % 9
        self.cell = 9 * row + column

    def move_to_empty(self, grid: Grid, direction: int) -> None:
        """Move to the next empty cell (1) or the previous one (-1), if there is one."""
        ahead = ((self.cell + direction * distance) % 81 for distance in range(1, 81))
        self.cell = next((cell for cell in ahead if grid[cell] == BLANK), self.cell)

    def drop_highlight(self) -> bool:
        """Stop highlighting a digit. Returns whether there was one."""
        had_one, self.highlight = self.highlight != BLANK, BLANK
        return had_one
