"""Small pieces of English for messages about the board."""

from collections.abc import Iterable
from datetime import date

from ninefold.core.grid import Cell, Unit, cell_name, cell_tag
from ninefold.core.tags import either


def listed(items: Iterable[object], word: str = "and") -> str:
    """The items as a sentence lists them: "1", "1 and 2", "1, 2 and 3"."""
    *rest, last = map(str, items)
    return f"{', '.join(rest)} {word} {last}" if rest else last


def cell_names(cells: Iterable[Cell], word: str = "and") -> str:
    """The cells by name, in reading order: "A1, A2 and B5"."""
    return listed(map(cell_name, sorted(cells)), word)


def cell_tags(cells: Iterable[Cell], word: str = "and") -> str:
    """The same with each cell as a tag, for a sentence that a game or a lesson may show."""
    return listed(map(cell_tag, sorted(cells)), word)


def unit_names(units: Iterable[Unit], word: str = "and") -> str:
    """Several lines of one kind by name: "rows B and G"."""
    ordered = sorted(units, key=lambda unit: unit.label)
    return f"{ordered[0].kind}s {listed((unit.label_tag for unit in ordered), word)}"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 cell", "2 cells"."""
    if count == 1:
        return f"1 {noun}"
    return f"{count} {plural}" if plural else f"{count} {noun}s"


def out_of(number: int, total: int) -> str:
    """A place in a series: "2/3", or in words, "2 of 3"."""
    return either(f"{number}/{total}", f"{number} of {total}")


def day_words(day: date) -> str:
    """A day of this year or the last: "4 January"."""
    return f"{day.day} {day:%B}"


def a_digit(digit: int) -> str:
    """The digit with its article: "a 4", "an 8"."""
    return f"an {digit}" if digit == 8 else f"a {digit}"


def stopped(words: str) -> str:
    """The words with a full stop, unless they end already. A voice pauses only at punctuation."""
    return f"{words}." if words and words[-1] not in ".?!:…" else words


def joined(*sentences: str, between: str = " ") -> str:
    """Some sentences as one text. Those that are empty are left out."""
    return between.join(filter(None, sentences))


def sentence(words: str) -> str:
    """The words with a capital and a full stop. Unlike `capitalize`, it leaves "B7" alone."""
    return f"{words[0].upper()}{words[1:]}."
