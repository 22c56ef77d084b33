"""A palette: a colour for every role on the screen. `themes` has the palettes themselves."""

from dataclasses import dataclass
from functools import cache

from textual.color import Color
from textual.content import Content
from textual.style import Style

from ninefold.diagram.colours import Colours
from ninefold.views.scene import Ink


@dataclass(frozen=True, eq=False, kw_only=True)
class Palette(Colours):
    """The colours of a board, and the few more that a screen needs.

    Colours are written as the library Rich reads them: "#rrggbb", the name of one of the terminal's
    sixteen colours, or "default".
    """

    surface: str  # behind the key bar and dialogs
    few_colours: bool = False  # whether signs must back up the tints, for lack of shades
    colourless: bool = False  # whether glyphs must stand in for the tints too

    def text(self, words: str, ink: Ink = Ink.TEXT, bold: bool = False) -> Content:
        """Some words in an ink. They are never read as markup."""
        return Content.styled(words, text_style(self.inks[ink], bold=bold))

    def css_variables(self) -> dict[str, str]:
        """The colours that the stylesheet uses."""
        colours = {ink.name.lower(): colour for ink, colour in self.inks.items()}
        colours |= {"background": self.background, "surface": self.surface, "line": self.line}
        colours["rule"] = self.rule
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
