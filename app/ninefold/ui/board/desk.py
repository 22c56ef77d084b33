"""The widget that lays out a view: its board, its panel and its card."""

import asyncio
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import getters
from textual.containers import Container
from textual.content import Content
from textual.geometry import Region
from textual.widget import Widget

from ninefold.core.grid import Cell, row_of
from ninefold.ui.drawing.arrangement import Arrangement
from ninefold.ui.drawing.celebrations import Celebration
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.board import BoardView
from ninefold.ui.widgets.card import CardLayout, CardView
from ninefold.ui.widgets.panel import LEAST_PANEL, Panel
from ninefold.views.scene import Chip, Scene, Tint
from ninefold.views.tools import Gesture
from ninefold.views.view import View

LEAST_CARD = 10  # lines that are kept for the card
CELEBRATION_FRAME = 1 / 30  # seconds


class Extras(NamedTuple):
    """What a screen adds to a view."""

    typing: str  # the chord that is begun, if one is
    panel_chart: Sequence[Content]  # lines for the panel
    card_chart: Sequence[Content]  # and for the card


class Desk(Widget):
    """Draws a view, at the size that the window allows."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self, take_gesture: Callable[[Cell, Gesture], None]) -> None:
        """Make the widgets. What the mouse does on the board goes to `take_gesture`."""
        self.board = BoardView(take_gesture)  # the grid
        self.panel = Panel()  # beside it, or a line under it
        self.card_view = CardView()  # under the panel, or with none, over the board
        # Without a container of its own, Textual would render the board with every other change,
        # and a sixel image would be sent again each time.
        self._board_holder = Container(self.board, id="board-holder")
        super().__init__(self._board_holder, self.panel, self.card_view)
        self.is_card_on_top: bool | None = None  # once the player has moved to look under the card
        self._scene = Scene()  # the one on show, without any celebration
        self._places: dict[Widget, Region] = {}  # where each was last put
        self._card_title = ""  # of the card that was last drawn
        self._celebration: tuple[Celebration, float] | None = None  # and when it began

    def show(self, view: View, extras: Extras) -> None:
        """Draw the board, the panel and the card."""
        arrangement, self._scene = self.app.arrangement, view.scene
        self._put(self._board_holder, arrangement.board)
        self._draw_board()
        card = CardLayout.of(view.card, self.app, self.board.is_image)
        card = card._replace(chart=extras.card_chart)
        if view.scene.cursor is not None:
            # Magnifiers and screen readers follow the terminal's own cursor.
            corner = arrangement.board.offset + arrangement.cell.corner(view.scene.cursor)
            self.app.cursor_position = corner + arrangement.cell.middle
        if arrangement.beside:
            self._draw_beside(view, extras, card, arrangement.panel)
            return
        self._put(self.panel, arrangement.panel)
        self.panel.show_status(view, extras.typing, extras.panel_chart, arrangement.panel.width)
        if card.minor and len(self.app.written(view.facts.message)) < arrangement.panel.width:
            self._put(self.card_view, Region())
        else:
            self._draw_floating(card, view.scene, arrangement)

    def _draw_board(self) -> None:
        """The scene, with the present moment of any celebration."""
        self.board.show(self._celebrating(self._scene))

    def _draw_beside(self, view: View, extras: Extras, card: CardLayout, place: Region) -> None:
        """The side panel, with as much air as the card under it leaves room for."""
        if card.reading or view.cursor is None:
            height = self.panel.show_heading(view, extras.typing, extras.panel_chart, place.width)
            needed = self.card_view.show(card, place.width, False, room=place.height - height)
            height = min(height, max(0, place.height - needed))
        else:
            needed = self.card_view.show(card._replace(footnote=""), place.width, boxed=False)
            if needed + LEAST_PANEL > place.height:  # it takes any free lines above, too
                place = Region(place.x, 0, place.width, place.bottom)
            # A card may always take some lines, so that the panel seldom changes under a key.
            room = place.height - max(needed, LEAST_CARD)
            height = self.panel.show(view, view.cursor, extras.typing, place.width, room)
            if card.footnote:  # a long card has no room for it
                self.panel.show_message(card.footnote, place.width)
        above, below = place.split_horizontal(height)
        self._put(self.panel, above)
        self._put(self.card_view, below if card.title else Region())
        self.card_view.offer_scrolling(needed > below.height)

    def _draw_floating(self, card: CardLayout, scene: Scene, arrangement: Arrangement) -> None:
        """A card with no panel to go in: under the board, or over the half that matters less."""
        if card.title != self._card_title:
            self._card_title, self.is_card_on_top = card.title, None
        # Lines are scarce, so only a card of nothing else keeps its buttons.
        buttons = () if card.text or card.lead else card.buttons
        card = card._replace(title=f"{card.title} (↑↓ to see under)", buttons=buttons)
        room = arrangement.floating_room
        needed = self.card_view.show(card, arrangement.floating_width, boxed=True, room=room)
        on_top = _lower_half_is_lit(scene) if self.is_card_on_top is None else self.is_card_on_top
        place = arrangement.floating(needed, on_top, whole=card.reading)
        self._put(self.card_view, place)
        self.card_view.offer_scrolling(needed > place.height)

    def _put(self, widget: Widget, place: Region) -> None:
        """Move a widget to a part of the screen; an empty one hides it."""
        if self._places.get(widget) != place:  # only a change should cost a new layout
            self._places[widget] = place
            widget.display = bool(place)
            widget.styles.offset = place.offset
            widget.styles.width, widget.styles.height = place.size

    def celebrate(self, celebration: Celebration) -> None:
        """Play a celebration over the board, while keys work as ever. A setting turns it off."""
        if self.app.settings.celebrations:
            if self._celebration is None:
                self.run_worker(self._animate_board())
            self._celebration = celebration, time.monotonic()

    async def _animate_board(self) -> None:
        """Draw again and again, until the celebration is over."""
        while self._celebration:
            await asyncio.sleep(CELEBRATION_FRAME)
            await self.app.input_done.wait()
            self._draw_board()

    def _celebrating(self, scene: Scene) -> Scene:
        """The scene with the present moment of any celebration."""
        if self._celebration:
            celebration, began = self._celebration
            if (seconds := time.monotonic() - began) < celebration.seconds:
                return celebration.scene_at(scene, seconds)
            self._celebration = None
        return scene


def _lower_half_is_lit(scene: Scene) -> bool:
    """Whether what matters most is mostly in the lower half.

    That is what a hint rules out, unless its newest links are still on their way there. With no
    hint, it is the cells with a sign, such as a clash, or else all that stand out.
    """
    newest = scene.links[len(scene.links) - scene.fresh :]
    linked = [cell for link in newest for cell in link.start.cells + link.end.cells]
    looks = list(enumerate(scene.cells))
    gone = [cell for cell, look in looks if any(chip is Chip.GONE for _, chip in look.chips)]
    others = [cell for cell, look in looks if look.chips or look.badge or look.tint > Tint.PEER]
    badged_rows = {row_of(cell) for cell, look in looks if look.badge}
    if badged_rows and not (linked or gone):
        return min(badged_rows) + max(badged_rows) > 8
    is_on_the_way = linked and set(linked).isdisjoint(gone)
    return sum(row_of(cell) - 4 for cell in (linked if is_on_the_way else gone or others)) > 0
