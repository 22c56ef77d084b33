"""A screen with a board, a panel and a card: the base of the game, Practice and the editor."""

from abc import abstractmethod

from textual.app import ComposeResult
from textual.geometry import Offset, Region

from ninefold.core.grid import row_of
from ninefold.play.worksheet import Worksheet
from ninefold.ui.keys import DIRECTIONS
from ninefold.ui.layout import Layout, choose_layout
from ninefold.ui.looks import Look
from ninefold.ui.palette import Tint
from ninefold.ui.screens.page import Page
from ninefold.ui.widgets.board import BoardView
from ninefold.ui.widgets.canvas import Canvas
from ninefold.ui.widgets.card import Card, CardText
from ninefold.ui.widgets.panel import Facts, Panel

DIALOG_WIDTH = 36  # columns, so that it fits in the smallest window
WIDEST_OVERLAY = 60  # columns; longer lines are harder to read
LEAST_OVERLAY = 7  # lines for a card that has to share the window with the board


class BoardPage(Page):
    """Lays out and draws what its subclass says there is to see."""

    def __init__(self, sheet: Worksheet) -> None:
        """Make the widgets."""
        super().__init__()
        self.sheet = sheet  # the controller, as far as the cursor and undo go
        self.board = BoardView()  # the grid
        self.panel = Panel()  # beside it, or a line under it
        self.overlay = Canvas()  # over it: a dialog, or the card where there is no panel
        self.overlay.add_class("overlay")
        self._card: Card | None = None  # the one on show
        self._scroll = 0  # lines of its text that are off the top
        self._room = 1  # lines of its text that show
        self._overlay_on_top: bool | None = None  # once the player has moved to look under it

    @abstractmethod
    def looks(self) -> list[Look]:
        """The 81 cells."""

    @abstractmethod
    def facts(self) -> Facts:
        """What the panel reports."""

    @abstractmethod
    def card(self) -> Card:
        """What there is to say."""

    def celebrates(self) -> bool:
        """Whether the board should look finished."""
        return False

    def content(self) -> ComposeResult:
        """The widgets, which `draw` puts in their places."""
        return self.board, self.panel, self.overlay

    def draw(self) -> None:
        """Draw the board, the panel and the card, at the size that the window allows."""
        palette = self.ninefold.palette
        layout = choose_layout(self.app.size, palette.ruled)
        looks, facts, card = self.looks(), self.facts(), self.card()
        facts = facts._replace(list_notes=layout.cell.height == 1)
        card = card._replace(buttons=self.mapped(card.buttons))
        if card != self._card:
            self._card, self._scroll, self._overlay_on_top = card, 0, None
        self.board.place(layout.board)
        self.panel.place(layout.panel)
        self.board.draw(looks, layout.cell, palette, self.celebrates())
        if layout.beside:
            self._draw_panel(facts, Card("") if card.modal else card, layout.panel)
        else:
            self.panel.draw_status(facts, layout.panel.width, palette)
        if card.modal:
            self._draw_dialog(card, layout)
        elif not layout.beside and (not card.minor or len(facts.message) >= layout.panel.width):
            self._draw_floating(card, looks, layout)
        else:
            self.overlay.place(Region())

    def _draw_panel(self, facts: Facts, card: Card, place: Region) -> None:
        """The side panel, with the card under the facts."""
        text = CardText(card, place.width, self.ninefold.palette, boxed=False)
        self._fit(text, self.panel.room_for(facts, text, place.height))
        self.panel.draw(facts, text, place.height, self._scroll)

    def _draw_dialog(self, card: Card, layout: Layout) -> None:
        """A question, in the middle of the board."""
        text = CardText(card, DIALOG_WIDTH, self.ninefold.palette, boxed=True)
        x, y = map(int, layout.board.center)
        left, top = max(0, x + 1 - DIALOG_WIDTH // 2), max(0, y - text.height // 2)
        self._draw_overlay(text, Region(left, top, DIALOG_WIDTH, text.height))

    def _draw_floating(self, card: Card, looks: list[Look], layout: Layout) -> None:
        """A card with no panel to go in: under the board, or over the half that matters less."""
        window = self.app.size
        width = max(DIALOG_WIDTH, min(window.width, WIDEST_OVERLAY))
        # The key bar has the buttons too, and lines are scarce.
        card = card._replace(title=f"{card.title} (↑↓ moves this)", buttons=())
        text = CardText(card, width, self.ninefold.palette, boxed=True)
        free = window.height - 1 - layout.panel.bottom
        height = min(text.height, max(free, LEAST_OVERLAY))
        top = 0 if height > free and self._lower_half_matters(looks) else window.height - 1 - height
        self._draw_overlay(text, Region((window.width - width) // 2, top, width, height))

    def _lower_half_matters(self, looks: list[Look]) -> bool:
        """Whether the player has moved down there, or else, whether most of what is lit is."""
        if self._overlay_on_top is not None:
            return self._overlay_on_top
        lit = (
            c
            for c, look in enumerate(looks)
            if look.chips or look.badge or look.tint is not Tint.PLAIN
        )
        return sum(row_of(cell) - 4 for cell in lit) > 0

    def _draw_overlay(self, text: CardText, place: Region) -> None:
        """Show a card over the board."""
        self._fit(text, place.height)
        self.overlay.place(place)
        self.overlay.show(text.lines(place.height, self._scroll), text.palette.style(raised=True))

    def _fit(self, text: CardText, height: int) -> None:
        """Keep the scroll within the text."""
        self._room = text.room(height)
        self._scroll = max(0, min(self._scroll, len(text.body) - self._room))

    def click_at(self, point: Offset) -> None:
        """Move to the cell that was clicked, whenever the arrows would move."""
        covered = self.overlay.display and self.overlay.region.contains_point(point)
        movable = any(command.action == "move" for command in self.commands())
        if movable and not covered and (cell := self.board.cell_at(point)) is not None:
            self.sheet.cursor = cell

    def turn_wheel(self, direction: int) -> None:
        """Scroll the card by a line."""
        self._scroll += direction

    def do_scroll(self, key: str) -> None:
        """Scroll the card by a page, less a line."""
        self._scroll += max(1, self._room - 1) * (-1 if key in ("pageup", "[") else 1)

    def do_move(self, key: str) -> None:
        """Move the cursor. A card over the board gets out of its way."""
        self.sheet.move(*DIRECTIONS[key])
        self._overlay_on_top = row_of(self.sheet.cursor) > 4

    def do_peek(self, key: str) -> None:
        """With no cursor to move, get a card over the board out of the way."""
        self._overlay_on_top = key == "down"

    def do_next_empty(self, key: str) -> None:
        """Go to the next or the previous empty cell."""
        self.sheet.move_to_empty(1 if key == "tab" else -1)

    def do_undo(self) -> None:
        """Undo."""
        self.sheet.undo()

    def do_redo(self) -> None:
        """Redo."""
        self.sheet.redo()
