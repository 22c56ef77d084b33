"""A card: a hint, a question or a verdict, with its buttons."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import getters
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content

from ninefold.core.phrases import in_r1c1
from ninefold.ui.drawing.palette import Ink, css_colour, text_style
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import ButtonText, button_lines, packed, pressing
from ninefold.words import Saying, Tone

_CELL_NAME = re.compile(r"\b([A-I][1-9]|r[1-9]c[1-9])\b")  # picked out, for the eye to find again
_INKS = {Tone.NEUTRAL: Ink.ACCENT, Tone.GOOD: Ink.GOOD, Tone.BAD: Ink.BAD}  # for each tone
MOST_EARLIER = 4  # frames that are tried above the present one, when they do not all fit


class Card(NamedTuple):
    """What a card says."""

    title: str  # in its top line
    text: str = ""  # wrapped to fit
    buttons: Sequence[Binding] = ()  # under the text
    ink: Ink = Ink.ACCENT  # of the title and the lead
    lead: str = ""  # in bold, above the text
    legend: Sequence[Content] = ()  # under the text, as many to a line as fit
    minor: bool = False  # whether it is left out when there is no panel
    goal: str = ""  # under the lead: what the text is working toward
    earlier: Sequence[str] = ()  # muted, above the text: what led up to it
    footnote: str | None = None  # under the buttons, which then never move to make room for it
    reading: bool = False  # whether it takes the panel's room, and is shortened so as not to scroll
    chart: Sequence[Content] = ()  # lines under the text, which no shortening leaves out
    notation: str = ""  # under the text: a chain in short

    @classmethod
    def of(cls, saying: Saying, buttons: Sequence[Binding] = ()) -> "Card":
        """The card for a controller's words."""
        return cls(saying.title, saying.text, buttons, _INKS[saying.tone], saying.lead)

    def renamed(self) -> "Card":
        """The card with its cells named r1c1."""
        text, lead, goal, *earlier = map(in_r1c1, (self.text, self.lead, self.goal, *self.earlier))
        return self._replace(text=text, lead=lead, goal=goal, earlier=earlier)

    def shortenings(self) -> Iterator["Card"]:
        """The card, and then ever shorter ones. The text itself is never cut."""
        yield self._replace(goal="")  # the first of the earlier texts says it
        recent = self.earlier[1:][-MOST_EARLIER:]
        for dropped in range(len(recent) + 1):
            yield self._replace(earlier=recent[dropped:])
        yield self._replace(earlier=(), goal="")
        yield self._replace(earlier=(), goal="", legend=())
        yield self._replace(earlier=(), goal="", legend=(), notation="")


class CardView(VerticalScroll, can_focus=False):
    """A card under a rule, or in a box if it lies over the board. A long one scrolls."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self) -> None:
        """Start empty."""
        self._body = ButtonText()  # all but the title
        super().__init__(self._body)
        self._shown: object = None  # all that the last drawing depended on
        self._height = 0  # the lines that it needed

    def show(self, card: Card, width: int, boxed: bool, room: int = 0) -> int:
        """Show a card from its top, and return the height that it needs, with its border.

        A card for reading is shortened until it fits in `room` lines, if it can be.
        """
        app = self.app
        wanted = (card, width, boxed, room if card.reading else 0, app.settings, app.palette)
        if wanted != self._shown:
            self._shown = wanted
            inner_width = width - 4 if boxed else width
            for version in card.shortenings() if card.reading else [card]:
                content = self._content(version, inner_width, airy=card.reading and not boxed)
                self._height = content.get_height({}, inner_width) + (2 if boxed else 1)
                if self._height <= room:
                    break
            self._body.update(content)
            self._draw_border(card, boxed)
            self.scroll_home(animate=False, immediate=True)
        return self._height

    def offer_scrolling(self, needed: bool) -> None:
        """Name the keys that scroll, if the card has more than its place can show."""
        if needed != self.has_class("-scrolls"):  # setting a subtitle always repaints
            self.set_class(needed, "-scrolls")
            up, down = pressing(Content("PgUp"), "pageup"), pressing(Content("PgDn"), "pagedown")
            self.border_subtitle = up + " " + down if needed else ""

    def read_on(self, direction: int) -> bool:
        """Scroll down (1) or up (-1) by a page, less a line. Returns whether there was more."""
        before = self.scroll_y
        if self.display and self.has_class("-scrolls"):
            lines = max(1, self.size.height - 1)
            self.scroll_relative(y=direction * lines, animate=False, immediate=True)
        return self.scroll_y != before

    def _draw_border(self, card: Card, boxed: bool) -> None:
        """The title, and the box in the card's own colour."""
        palette = self.app.palette
        self.set_class(boxed, "-boxed")
        title = card.title if boxed else f" {card.title} "  # Textual pads it only between corners
        self.border_title = palette.text(title, card.ink, bold=True)
        self.styles.border = ("round", css_colour(palette.inks[card.ink])) if boxed else None

    def _content(self, card: Card, width: int, airy: bool) -> Content:
        """The lead, the text, the legends and the buttons. If `airy`, blank lines part them."""
        palette, lines = self.app.palette, []
        if self.app.settings.r1c1:
            card = card.renamed()
        air = [Content()] if airy else []
        if card.lead:
            lines.append(palette.text(card.lead, card.ink, bold=True))
        if card.goal:
            lines.append(palette.text(card.goal, card.ink))
        lines += air if lines else []
        for text in card.earlier:
            lines += [palette.text(text, Ink.MUTED), *air]
        if card.text:
            names = text_style(palette.inks[Ink.GIVEN], bold=True)
            words = palette.text(card.text, Ink.GIVEN if card.earlier else Ink.TEXT)
            lines.append(words.highlight_regex(_CELL_NAME, style=names))
        lines += [*air, palette.text(card.notation, Ink.ENTRY)] if card.notation else []
        lines += card.chart
        if card.legend:
            lines += [*air, *packed(card.legend, width)]
        if lines and card.buttons:
            lines.append(Content())
        # A minor card's buttons are a list, with one to a line.
        lines += button_lines(self.app, card.buttons, 0 if card.minor else width)
        if card.footnote:
            lines.append(palette.text(card.footnote, card.ink, bold=True))
        return Content("\n").join(lines)
