"""What the game and the editor share: a cursor, and positions that can be undone."""

from ninefold.core.grid import BLANK, Cell, column_of, row_of
from ninefold.play.position import Position


class Worksheet:
    """A board being written on. Undo is a list and an index; the cursor lives outside it."""

    def __init__(self, start: Position) -> None:
        """Begin at a position, with the cursor in the top left corner."""
        self.history = [start]  # every position so far, and any that can be redone
        self.index = 0  # of the current position
        self.cursor: Cell = 0  # where the next digit goes

    @property
    def position(self) -> Position:
        """The current position."""
        return self.history[self.index]

    def move(self, down: int, right: int) -> None:
        """Move the cursor, wrapping at the edges."""
        row, column = row_of(self.cursor) + down, column_of(self.cursor) + right
        self.cursor = row % 9 * 9 + column % 9

    def move_to_empty(self, direction: int) -> None:
        """Move to the next empty cell (1) or the previous one (-1), if there is one."""
        ahead = ((self.cursor + direction * distance) % 81 for distance in range(1, 81))
        self.cursor = next((c for c in ahead if self.position.grid[c] == BLANK), self.cursor)

    def undo(self) -> None:
        """Go back one move, if there is one."""
        self._go_to(max(self.index - 1, 0))

    def redo(self) -> None:
        """Make again the move last undone, if there is one."""
        self._go_to(min(self.index + 1, len(self.history) - 1))

    def _commit(self, position: Position) -> None:
        """Make a move, unless it changes nothing. What could be redone is forgotten."""
        if position != self.position:
            self.history[self.index + 1 :] = [position]
            self._go_to(self.index + 1)

    def _go_to(self, index: int) -> None:
        """Make a position the current one. Every change passes through here."""
        self.index = index
