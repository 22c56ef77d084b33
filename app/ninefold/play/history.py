"""Undo and redo."""

from ninefold.play.moves import Move
from ninefold.play.position import Position


class History:
    """A list of positions, and an index into it."""

    def __init__(self, start: Position) -> None:
        """Begin at a position."""
        self.positions = [start]  # every position so far, and any that can be redone
        self.index = 0  # of the current one

    @property
    def position(self) -> Position:
        """The current position."""
        return self.positions[self.index]

    @property
    def past(self) -> list[Position]:
        """The positions from the first to the current one."""
        return self.positions[: self.index + 1]

    def make(self, move: Move) -> bool:
        """Make a move, and forget what could be redone. Returns False if it changes nothing."""
        after = self.position.apply(move)
        if after == self.position:
            return False
        self.index += 1
        self.positions[self.index :] = [after]
        return True

    def travel(self, moves: int) -> bool:
        """Redo some moves, or for a negative number, undo them. Returns False if it cannot."""
        if not 0 <= self.index + moves < len(self.positions):
            return False
        self.index += moves
        return True
