"""Small pieces of English for messages about the board."""

import re
from collections.abc import Iterable

from ninefold.core.grid import ROW_LETTERS, Cell, Unit, cell_name

_CELL = re.compile(r"\b([A-I])([1-9])\b")  # such as "B7"
_ROWS = re.compile(
    r"(?:\b[Rr]ows?(?: are)?|(?<=\d):) [A-I]\b"  # "row B", or the ": B" of "places for a 4: B"
    r"(?:(?:,| and| or| to) [A-I]\b)*"  # and the rest of a list: ", D and G"
    r"|^[A-I](?= \|)",  # or a row's label on a drawn board
    re.MULTILINE,
)


def listed(items: Iterable[object], word: str = "and") -> str:
    """The items as a sentence lists them: "1", "1 and 2", "1, 2 and 3"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {word} {last}" if rest else last


def cell_names(cells: Iterable[Cell], word: str = "and") -> str:
    """The cells by name, in reading order: "A1, A2 and B5"."""
    return listed(map(cell_name, sorted(cells)), word)


def unit_names(units: Iterable[Unit], word: str = "and") -> str:
    """Several lines of one kind by name: "rows B and G"."""
    ordered = sorted(units)
    return f"{ordered[0].kind}s {listed((unit.label for unit in ordered), word)}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 cell", "2 cells"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count} {plural}" if plural else f"{count} {noun}s"


def a_digit(digit: int) -> str:
    """The digit with its article: "a 4", "an 8"."""
    return f"an {digit}" if digit == 8 else f"a {digit}"


def sentence(words: str) -> str:
    """The words with a capital and a full stop. Unlike `capitalize`, it leaves "B7" alone."""
    return f"{words[0].upper()}{words[1:]}."


def in_r1c1(text: str) -> str:
    """The text with its cells named as "r2c7", and its rows by their numbers."""

    def numbered(match: re.Match[str]) -> str:
        """The match, with a number for each row's letter."""
        return re.sub(r"\b[A-I]\b", lambda row: str(ROW_LETTERS.index(row[0]) + 1), match[0])

    text = _CELL.sub(lambda cell: f"r{ROW_LETTERS.index(cell[1]) + 1}c{cell[2]}", text)
    return _ROWS.sub(numbered, text)
