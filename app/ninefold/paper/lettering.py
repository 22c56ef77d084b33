"""Words in our font: which letters it has, and how much of a text fits in a width."""

import unicodedata

from reportlab.lib.utils import simpleSplit

from ninefold.core.phrases import listed
from ninefold.diagram.pdf import FONTS

LONGEST_TITLE = 300  # characters; far more than fit
MOST_NAMED = 3  # of the letters that the font lacks


def composed(title: str) -> str:
    """A title in which an "e" with a separate accent is one "é", as the font has it."""
    return unicodedata.normalize("NFC", title)[:LONGEST_TITLE]


def why_unprintable(title: str) -> str:
    """Which characters of a title the font lacks, for a message. Nothing, if it has them all."""
    known = FONTS[False].face.charToGlyph
    lacking = [c for c in dict.fromkeys(composed(title)) if ord(c) not in known or c < " "]
    if not lacking:
        return ""
    names = listed(map(repr, lacking[:MOST_NAMED]))
    return f"the font lacks {names}; it has Latin, Greek and Cyrillic letters"


def width_of(text: str, size: float, bold: bool = False) -> float:
    """How wide a text is, in the units of its size."""
    return FONTS[bold].stringWidth(text, size)


def fitted(title: str, size: float, room: float, bold: bool = False) -> str:
    """As much of a title as fits in a line."""
    title = composed(title)
    while len(title) > 1 and width_of(title, size, bold) > room:
        title = title[:-2] + "…"
    return title


def wrapped(text: str, size: float, room: float, bold: bool = False) -> list[str]:
    """A text in lines that fit. A word that is longer than a line is cut."""
    lines = simpleSplit(text, FONTS[bold].fontName, size, room)
    return [fitted(line, size, room, bold) for line in lines]
