"""A card: a hint, a question or a verdict, with its buttons."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from textual import getters
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content

from ninefold.core.tags import render
from ninefold.play import narration
from ninefold.ui.drawing.legend import legend_of
from ninefold.ui.drawing.palette import css_colour
from ninefold.ui.keys import binding_for
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import ButtonText, button_lines, packed, pressing
from ninefold.views.scene import Ink
from ninefold.views.view import Card
from ninefold.words import Saying, Tone

_INKS = {  # for each tone
    Tone.NEUTRAL: Ink.ACCENT,
    Tone.QUIET: Ink.TEXT,
    Tone.GOOD: Ink.GOOD,
    Tone.BAD: Ink.BAD,
}
MOST_EARLIER = 4  # frames that are tried above the present one, when they do not all fit


class CardLayout(NamedTuple):
    """All that goes on a card. Its sentences still have their tags."""

    title: str  # in its top line
    text: str = ""  # wrapped to fit
    buttons: Sequence[Binding] = ()  # under the text
    ink: Ink = Ink.ACCENT  # of the title and the lead
    lead: str = ""  # in bold, above the text
    legend: Sequence[Content] = ()  # under the text, as many to a line as fit
    minor: bool = False  # whether it is left out when there is no panel
    goal: str = ""  # under the lead: what the text is working toward
    earlier: Sequence[str] = ()  # muted, above the text: what led up to it
    footnote: str = ""  # under the buttons
    reading: bool = False  # whether it takes the panel's room, and is shortened so as not to scroll
    chart: Sequence[Content] = ()  # lines under the text, which no shortening leaves out
    notation: str = ""  # under the text: a chain in short
    needs_buttons: bool = True  # or else the last shortening leaves them out

    @classmethod
    def saying(cls, says: Saying, buttons: Sequence[Binding] = ()) -> "CardLayout":
        """The layout of some words."""
        return cls(says.title, says.text, buttons, _INKS[says.tone], says.lead)

    @classmethod
    def of(cls, card: Card, app: ThemedApp, is_image: bool) -> "CardLayout":
        """The layout of a view's card. A hint's frame gets a legend, and the frames before it.

        `is_image` says which of the two boards the legend is for.
        """
        palette, hint = app.palette, card.hint
        legend = [
            palette.text(f"{sample:5}", ink, bold=ink is Ink.GIVEN) + f"{meaning:18}"
            for sample, ink, meaning in card.legend
        ]
        layout = cls.saying(card.says, [binding_for(action) for action in card.buttons])._replace(
            legend=legend,
            footnote=card.footnote,
            reading=card.is_long,
            minor=card.is_minor,
            needs_buttons=card.needs_buttons,
        )
        if not (hint and hint.shown):
            return layout
        legend = legend_of(hint, palette, app.arrangement.cell.flat, is_image, app.written)
        layout = layout._replace(legend=legend, reading=True)
        if not card.is_frame:
            return layout
        earlier = [frame.text for frame in hint.frames[: hint.shown - 1]]
        notation = hint.notation(app.settings.r1c1)
        return layout._replace(goal=narration.hint_goal(hint), earlier=earlier, notation=notation)

    def shortenings(self) -> Iterator["CardLayout"]:
        """The card, and then ever shorter ones. The text itself is never cut."""
        yield self._replace(goal="")  # the first of the earlier texts says it
        recent = self.earlier[1:][-MOST_EARLIER:]
        for dropped in range(len(recent) + 1):
            yield self._replace(earlier=recent[dropped:])
        yield self._replace(earlier=(), goal="")
        yield self._replace(earlier=(), goal="", legend=())
        yield self._replace(earlier=(), goal="", legend=(), notation="")
        if not self.needs_buttons:
            yield self._replace(buttons=())


class CardView(VerticalScroll, can_focus=False):
    """A card under a rule, or in a box if it lies over the board. A long one scrolls."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self) -> None:
        """Start empty."""
        self._body = ButtonText()  # all but the title
        super().__init__(self._body)
        self._shown: object = None  # all that the last drawing depended on
        self._height = 0  # the lines that it needed

    def show(self, card: CardLayout, width: int, boxed: bool, room: int = 0) -> int:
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

    def _draw_border(self, card: CardLayout, boxed: bool) -> None:
        """The title, and the box in the card's own colour."""
        palette = self.app.palette
        self.set_class(boxed, "-boxed")
        title = self.app.written(card.title)
        title = title if boxed else f" {title} "  # Textual pads it only between corners
        self.border_title = palette.text(title, card.ink, bold=True)
        self.styles.border = ("round", css_colour(palette.inks[card.ink])) if boxed else None

    def _with_bold_cells(self, text: str, ink: Ink) -> Content:
        """Some sentences, with each cell's name picked out for the eye to find again."""
        palette, style = self.app.palette, self.app.sentence_style
        # A null on each side of a name parts the text into pieces, of which every other is a name.
        pieces = render(text, style._replace(on_cell=lambda name: f"\0{name}\0")).split("\0")
        return Content("").join(
            palette.text(piece, Ink.GIVEN, bold=True) if index % 2 else palette.text(piece, ink)
            for index, piece in enumerate(pieces)
        )

    def _content(self, card: CardLayout, width: int, airy: bool) -> Content:
        """The lead, the text, the legends and the buttons. If `airy`, blank lines part them."""
        palette, written, lines = self.app.palette, self.app.written, []
        air = [Content()] if airy else []
        if card.lead:
            lines.append(palette.text(written(card.lead), card.ink, bold=True))
        if card.goal:
            lines.append(palette.text(written(card.goal), card.ink))
        lines += air if lines else []
        for text in card.earlier:
            lines += [palette.text(written(text), Ink.MUTED), *air]
        if card.text:
            lines.append(self._with_bold_cells(card.text, Ink.GIVEN if card.earlier else Ink.TEXT))
        lines += [*air, palette.text(card.notation, Ink.ENTRY)] if card.notation else []
        lines += card.chart
        if card.legend:
            lines += [*air, *packed(card.legend, width)]
        if lines and card.buttons:
            lines.append(Content())
        # A minor card's buttons are a list, with one to a line.
        lines += button_lines(self.app, card.buttons, 0 if card.minor else width)
        if card.footnote:
            lines.append(palette.text(written(card.footnote), card.ink, bold=True))
        return Content("\n").join(lines)
