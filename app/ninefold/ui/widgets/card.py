"""A card: a hint, a question or a verdict, with its buttons."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len, chop_cells
from rich.segment import Segment

from ninefold.ui.keys import Command
from ninefold.ui.palette import Chip, Ink, Palette, style
from ninefold.ui.widgets.canvas import Line, button, spread
from ninefold.ui.widgets.cells import chip_sample
from ninefold.ui.widgets.key_bar import key_button

_CELL_NAME = re.compile(r"\b([A-I][1-9])\b")  # picked out, so that the eye can find it again


class Card(NamedTuple):
    """What a card says."""

    title: str  # in its top line
    text: str = ""  # wrapped to fit; each line of it starts a new line
    buttons: Sequence[Command] = ()  # under the text
    ink: Ink = Ink.ACCENT  # of the title and the lead
    lead: str = ""  # a line in bold above the text
    legend: Sequence[tuple[str, Ink, str]] = ()  # under the text: a sample, its ink, its meaning
    chips: Sequence[tuple[Chip, int, str]] = ()  # under the text: a mark, its digit, its meaning
    modal: bool = False  # whether it goes over the board, even when there is a panel
    minor: bool = False  # whether it is left out when there is no panel


class CardText:
    """A card, wrapped to a width. The text scrolls, and the buttons stay."""

    def __init__(self, card: Card, width: int, palette: Palette, boxed: bool) -> None:
        """Wrap the card. A `boxed` one has a frame and the surface's colour."""
        self.card = card  # what it says
        self.palette = palette  # its colours
        self.boxed = boxed  # whether it lies over the board
        self.width = width - 4 * boxed  # of the text
        self.body = self._body()  # the lines that scroll
        self.buttons = self._buttons()  # the lines that do not

    @property
    def height(self) -> int:
        """The lines that it takes to show everything."""
        return len(self.body) + len(self.buttons) + 1 + self.boxed

    def room(self, height: int) -> int:
        """How many lines of the text show in this height."""
        # When it scrolls, one line says so: the bottom of the frame, or one of the text's.
        return len(self.body) if self.height <= height else max(1, height - len(self.buttons) - 2)

    def lines(self, height: int, scroll: int) -> list[Line]:
        """The card in at most this height, with `scroll` lines of its text gone off the top."""
        room = self.room(height)
        shown = self.body[scroll : scroll + room]
        accent = self.palette.style(Ink.ACCENT, raised=self.boxed)
        above = [button(" ▲ PgUp ", accent, "pageup")] if scroll else []
        below = [button(" ▼ PgDn ", accent, "pagedown")] if scroll + room < len(self.body) else []
        title = Segment(f" {self.card.title} ", self._style(self.card.ink, bold=True).style)
        if not self.boxed:
            foot = [self._rule([], above + below)] if above or below else []
            spacer: list[Line] = [[]] if self.height < height and shown and self.buttons else []
            return [self._rule([title], []), *shown, *foot, *spacer, *self.buttons]
        fill = self.palette.style(raised=True)
        return [
            [self._stroke("╭─"), *self._rule([title], []), self._stroke("─╮")],
            *(
                [self._stroke("│ "), *spread(line, [], self.width, fill), self._stroke(" │")]
                for line in shown + self.buttons
            ),
            [self._stroke("╰─"), *self._rule([], above + below), self._stroke("─╯")],
        ]

    def _style(self, ink: Ink, text: str = "", bold: bool = False) -> Segment:
        """Some text on the card's background."""
        return Segment(text, self.palette.style(ink, bold, raised=self.boxed))

    def _stroke(self, text: str) -> Segment:
        """A piece of the frame or of a rule."""
        palette = self.palette
        if self.boxed:
            return Segment(text, style(palette.inks[self.card.ink], palette.surface))
        return Segment(text, style(palette.line, palette.background))

    def _rule(self, left: Line, right: Line) -> Line:
        """A line across the card, with something set into either end."""
        length = self.width - 1 - Segment.get_line_length(left + right)
        return [self._stroke("─"), *left, self._stroke("─" * length), *right]

    def _body(self) -> list[Line]:
        """The lead, the text and the legends."""
        card = self.card
        lines = [[self._style(card.ink, line, bold=True)] for line in wrap(card.lead, self.width)]
        for line in wrap(card.text, self.width):
            parts = enumerate(_CELL_NAME.split(line))
            lines.append(
                [self._style(Ink.GIVEN if i % 2 else Ink.TEXT, p, i % 2 == 1) for i, p in parts]
            )
        for sample, ink, meaning in card.legend:
            bold = ink is Ink.GIVEN
            lines.append([self._style(ink, f"{sample:4}", bold), self._style(Ink.TEXT, meaning)])
        key: Line = []
        for chip, digit, meaning in card.chips:
            key += [chip_sample(chip, digit, self.palette), self._style(Ink.MUTED, f" {meaning} ")]
        return lines + [key] * bool(key) + [[]] * (card.modal and bool(self.card.buttons))

    def _buttons(self) -> list[Line]:
        """The buttons, as many to a line as fit."""
        lines: list[Line] = []
        for command in self.card.buttons:
            drawn = key_button(command, self.palette, raised=self.boxed)
            fits = lines and Segment.get_line_length(lines[-1] + drawn) + 2 <= self.width
            if fits and not self.card.minor:
                lines[-1] += [self._style(Ink.TEXT, "  "), *drawn]
            else:
                lines.append(drawn)
        return lines


@lru_cache(maxsize=64)
def wrap(text: str, width: int) -> list[str]:
    """The text in lines of a width on the screen, where some characters take two columns."""
    lines = []
    indent = "  " * (text.count("\n") > 3 and "\n\n" not in text)  # so that a chain's links show
    for paragraph in text.splitlines():
        line = ""
        for word in (part for whole in paragraph.split() for part in chop_cells(whole, width - 2)):
            if line and cell_len(f"{line} {word}") > width:
                lines.append(line)
                line = indent + word
            else:
                line = f"{line} {word}" if line else word
        lines.append(line)
    return lines
