"""A buffer: rows of coloured characters, which can be drawn on in any order."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Size
from textual.strip import Strip

PIECE_WIDTH = 20  # in glyphs: about a box


class Pen(NamedTuple):
    """How a character is drawn. Colours are written as in a `Palette`."""

    ink: str  # the character's colour
    fill: str  # the colour behind it
    bold: bool = False  # in heavier type
    reverse: bool = False  # with the two colours swapped, which shows with no colour at all
    underline: bool = False  # with a line under it
    strike: bool = False  # with a line through it
    dim: bool = False  # fainter, by the terminal's own means

    @property
    def flags(self) -> dict[str, bool]:
        """The pen's settings other than its colours, by the names that Rich and Textual use."""
        return {name: getattr(self, name) for name in self._fields[2:]}


class Glyph(NamedTuple):
    """One place on the screen."""

    character: str  # one column wide
    pen: Pen  # its colours


GlyphLine: TypeAlias = list[Glyph]  # one line of a buffer


class Buffer:
    """A rectangle of glyphs."""

    def __init__(self, size: Size, pen: Pen) -> None:
        """Start with spaces."""
        self.rows: list[GlyphLine] = [[Glyph(" ", pen)] * size.width for _ in range(size.height)]

    def __getitem__(self, at: Offset) -> Glyph:
        """The glyph at a place."""
        return self.rows[at.y][at.x]

    def __setitem__(self, at: Offset, glyph: Glyph) -> None:
        """Replace the glyph at a place."""
        self.rows[at.y][at.x] = glyph

    def write(self, at: Offset, text: str, pen: Pen) -> None:
        """Write some text, starting at a place and going right."""
        self.paste(at, [[Glyph(character, pen) for character in text]])

    def paste(self, at: Offset, rows: Sequence[GlyphLine]) -> None:
        """Copy some rows in, with their top left at a place."""
        left, top = at
        for y, row in enumerate(rows, top):
            self.rows[y][left : left + len(row)] = row


@lru_cache(maxsize=256)
def to_strip(row: tuple[Glyph, ...]) -> Strip:
    """Turn a row into the form that Textual draws.

    The result is cached. The same row often comes back as the cursor moves, and a strip that is
    used again does not have to work out its escape codes again. A row that is new has mostly
    changed in one place, so it is put together from pieces, which are cached too.
    """
    segments = []
    for start in range(0, len(row), PIECE_WIDTH):
        segments += _segments(row[start : start + PIECE_WIDTH])
    return Strip(segments, len(row))


@lru_cache(maxsize=512)
def _segments(glyphs: tuple[Glyph, ...]) -> list[Segment]:
    """A segment for each run of one pen."""
    characters, pens = zip(*glyphs, strict=True)
    text, segments, start = "".join(characters), [], 0
    for pen, run in groupby(pens):
        end = start + len(list(run))
        segments.append(Segment(text[start:end], _style(pen)))
        start = end
    return segments


@cache
def _style(pen: Pen) -> Style:
    """The pen as a Rich style. Each is made once, since a style remembers its escape codes."""
    flags = [name for name, is_set in pen.flags.items() if is_set]
    return Style.parse(" ".join([*flags, pen.ink, "on", pen.fill]))
