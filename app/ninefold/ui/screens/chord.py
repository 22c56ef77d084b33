"""The commands of several keys: "g b 7" goes to B7, and "f 4" highlights the 4s."""

from dataclasses import dataclass
from typing import TypeAlias

from ninefold.core.grid import ROW_LETTERS
from ninefold.play.cursor import Cursor

_DIGIT_KEYS = tuple("123456789")  # by name, because "²" passes `isdigit`


@dataclass(frozen=True)
class GoTo:
    """Waiting for a row's letter, and then for a column's number."""

    row: str = ""  # the letter, once it is typed

    def __str__(self) -> str:
        """What the panel shows meanwhile."""
        return f"Go to {self.row:_<2}"

    def take(self, key: str, cursor: Cursor) -> "GoTo | None":
        """Take the next key, and return what is still awaited. A wrong key calls it off."""
        if not self.row and len(key) == 1 and key.isalpha():
            # Any letter will do for now. Otherwise the 7 of a mistyped "g j 7" would be placed.
            return GoTo(key.upper())
        if self.row in tuple(ROW_LETTERS) and key in _DIGIT_KEYS:
            cursor.go_to(9 * ROW_LETTERS.index(self.row) + int(key) - 1)
        return None


@dataclass(frozen=True)
class Highlight:
    """Waiting for the digit to highlight."""

    def __str__(self) -> str:
        """What the panel shows meanwhile."""
        return "Highlight _"

    def take(self, key: str, cursor: Cursor) -> None:
        """Take the digit. Any other key calls it off."""
        if key in _DIGIT_KEYS:
            cursor.highlight = int(key)


Chord: TypeAlias = GoTo | Highlight  # a command that is begun
