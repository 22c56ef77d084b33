"""A palette: a colour for every role on the screen. `themes` has the palettes themselves."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple

from textual.color import Color
from textual.content import Content
from textual.style import Style

from ninefold.views.scene import Chip, Ink, Tint


class CursorColours(NamedTuple):
    """The cursor's colours, which no tint shares."""

    fill: str  # the background of the cursor's cell
    ink: str  # the colour of what is written in it
    alarm: str  # the colour of a digit in it that clashes or is wrong
    selected: str  # the fill of the other selected cells


@dataclass(frozen=True, eq=False)
class Palette:
    """A colour for every role on the screen.

    Colours are written as the library Rich reads them: "#rrggbb", the name of one of the terminal's
    sixteen colours, or "default".
    """

    background: str  # behind the whole screen
    surface: str  # behind the key bar and dialogs
    line: str  # the colour of borders
    cursor: CursorColours  # the colours of the cell that the cursor is on
    inks: Mapping[Ink, str]  # the colour of each kind of text
    tints: Mapping[Tint, tuple[str, str]]  # two shades each, for neighbouring cells
    chips: Mapping[Chip, tuple[str, str]]  # the text and the background
    link: str  # the colour of a hint's lines; the newest use the accent ink instead
    faded: str = ""  # the ink for what a hint is not about; if empty, the terminal dims it
    ink_on: Mapping[Tint, str] = field(default_factory=dict)  # where a tint needs its own ink
    ruled: bool = False  # whether cells need lines between them, for lack of shades
    row_labels: str = "ABCDEFGHI"  # down the side of a board
    few_colours: bool = False  # whether signs must back up the tints, for lack of shades
    colourless: bool = False  # whether glyphs must stand in for the tints too

    def text(self, words: str, ink: Ink = Ink.TEXT, bold: bool = False) -> Content:
        """Some words in an ink. They are never read as markup."""
        return Content.styled(words, text_style(self.inks[ink], bold=bold))

    def css_variables(self) -> dict[str, str]:
        """The colours that the stylesheet uses."""
        colours = {ink.name.lower(): colour for ink, colour in self.inks.items()}
        colours |= {"background": self.background, "surface": self.surface, "line": self.line}
        # The board shows a cursor of "default" colours by reversing them. A list cannot do that
        # with its highlight, so it gets two real colours instead.
        own = self.cursor.fill == "default"
        colours["cursor"], colours["on-cursor"] = (
            ("blue", "bright_white") if own else self.cursor[:2]
        )
        return {f"nf-{name}": css_colour(colour) for name, colour in colours.items()}


def css_colour(colour: str) -> str:
    """A palette's colour as Textual writes it."""
    return colour if colour.startswith("#") else f"ansi_{colour}"


@cache
def text_style(ink: str, fill: str = "", **flags: bool) -> Style:
    """A Textual style in a palette's colours. With no `fill`, the widget's background shows."""
    background = Color.parse(css_colour(fill)) if fill else None
    return Style(background, Color.parse(css_colour(ink)), **flags)  # type: ignore[arg-type]
