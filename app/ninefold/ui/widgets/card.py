"""A card: a hint, a question or a verdict, with its buttons."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from textual import getters
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content

from ninefold.ui.render.cells import chip_glyph
from ninefold.ui.render.palette import Chip, Ink, css_colour, text_style
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import ButtonText, button_lines

_CELL_NAME = re.compile(r"\b[A-I][1-9]\b")  # picked out, so that the eye can find it again


class Card(NamedTuple):
    """What a card says."""

    title: str  # in its top line
    text: str = ""  # wrapped to fit
    buttons: Sequence[Binding] = ()  # under the text
    ink: Ink = Ink.ACCENT  # of the title and the lead
    lead: str = ""  # in bold, above the text
    legend: Sequence[tuple[str, Ink, str]] = ()  # under the text: a sample, its ink, its meaning
    chips: Sequence[tuple[Chip, int, str]] = ()  # under the text: a mark, its digit, its meaning
    minor: bool = False  # whether it is left out when there is no panel


class CardView(VerticalScroll, can_focus=False):
    """A card under a rule, or in a box if it lies over the board. A long one scrolls."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self) -> None:
        """Start empty."""
        self._body = ButtonText()  # all but the title
        super().__init__(self._body)
        self._shown: object = None  # all that the last drawing depended on
        self._height = 0  # the lines that it needed

    def show(self, card: Card, width: int, boxed: bool) -> int:
        """Show a card from its top, and return the height that it needs, with its border."""
        wanted = (card, width, boxed, self.app.settings)
        if wanted != self._shown:
            self._shown = wanted
            inner_width = width - 4 if boxed else width
            content = self._content(card, inner_width)
            self._height = content.get_height({}, inner_width) + (2 if boxed else 1)
            self._body.update(content)
            self._draw_border(card, boxed)
            self.scroll_home(animate=False, immediate=True)
        return self._height

    def offer_scrolling(self, needed: bool) -> None:
        """Name the keys that scroll, if the card has more than its place can show."""
        if needed != self.has_class("-scrolls"):  # setting a subtitle always repaints
            self.set_class(needed, "-scrolls")
            self.border_subtitle = "PgUp PgDn" if needed else ""

    def _draw_border(self, card: Card, boxed: bool) -> None:
        """The title, and the box in the card's own colour."""
        palette = self.app.palette
        self.set_class(boxed, "-boxed")
        title = card.title if boxed else f" {card.title} "  # Textual pads it only between corners
        self.border_title = palette.text(title, card.ink, bold=True)
        self.styles.border = ("round", css_colour(palette.inks[card.ink])) if boxed else None

    def _content(self, card: Card, width: int) -> Content:
        """The lead, the text, the legends and the buttons."""
        palette, lines = self.app.palette, []
        if card.lead:
            lines.append(palette.text(card.lead, card.ink, bold=True))
        if card.text:
            names = text_style(palette.inks[Ink.GIVEN], bold=True)
            lines.append(palette.text(card.text).highlight_regex(_CELL_NAME, style=names))
        for sample, ink, meaning in card.legend:
            lines.append(palette.text(f"{sample:4}", ink, bold=ink is Ink.GIVEN) + meaning)
        if card.chips:
            lines.append(Content(" ").join(self._chip(*chip) for chip in card.chips))
        if lines and card.buttons:
            lines.append(Content())
        # A minor card's buttons are a list, with one to a line.
        lines += button_lines(self.app, card.buttons, 0 if card.minor else width)
        return Content("\n").join(lines)

    def _chip(self, chip: Chip, digit: int, meaning: str) -> Content:
        """A mark as the board draws it, and what it means."""
        sign, pen = chip_glyph(chip, digit, self.app.palette)
        style = text_style(pen.ink, pen.fill, pen.bold, pen.reverse, pen.strike)
        return Content.styled(sign, style) + self.app.palette.text(f" {meaning}", Ink.MUTED)
