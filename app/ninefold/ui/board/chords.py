"""Commands that take several keys, such as `g b 7`. Each is called a *chord*."""

from typing import NamedTuple, TypeAlias

from ninefold.core.grid import ROW_LETTERS, Digit, cell_at
from ninefold.play.cursor import Cursor


class GoTo(NamedTuple):
    """Waiting for a row's letter, and then for a column's number."""

    row: str = ""  # its letter or its number, once that is typed

    def __str__(self) -> str:
        """What the panel shows meanwhile."""
        return f"Go to {self.row:_<2}"

    def take(self, key: str, digit: Digit, cursor: Cursor) -> "GoTo | None":
        """Take the next key, with its digit if it has one, and return what is still awaited."""
        if not self.row and digit:  # as in r1c1
            return GoTo(str(digit))
        if not self.row and len(key) == 1 and key.isalpha():
            # Any letter will do for now. Otherwise the 7 of a mistyped "g j 7" would be placed.
            return GoTo(key.upper())
        for names in (ROW_LETTERS, "123456789"):
            if self.row in tuple(names) and digit:
                cursor.go_to(cell_at(names.index(self.row), digit - 1))
        return None


class Highlight:
    """Waiting for the digit to highlight."""

    def __str__(self) -> str:
        """What the panel shows meanwhile."""
        return "Highlight _"

    def take(self, key: str, digit: Digit, cursor: Cursor) -> None:
        """Take the digit. Any other key calls it off."""
        if digit:
            cursor.highlight = digit


Chord: TypeAlias = GoTo | Highlight  # a command that is begun
