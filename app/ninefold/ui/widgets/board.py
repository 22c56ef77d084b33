"""The widget that shows a scene.

It uses Textual's *Line API*: the widget is asked for rows of characters, which it keeps until they
change. A widget for each cell would cost several times as much.
"""

from collections.abc import Callable

from textual import events, getters
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from ninefold.core.grid import Cell
from ninefold.ui.drawing.board import draw_board
from ninefold.ui.drawing.buffer import GlyphLine, to_strip
from ninefold.ui.drawing.geometry import CellSize
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.themed_app import ThemedApp
from ninefold.views.scene import Scene
from ninefold.views.tools import Gesture

LEFT_BUTTON, RIGHT_BUTTON = 1, 3  # as Textual numbers them


class BoardView(Widget):
    """All 81 cells, their boxes and their labels."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self, take_gesture: Callable[[Cell, Gesture], None]) -> None:
        """Start with nothing drawn."""
        super().__init__()
        self.cell_size = CellSize(5, 2, 0)  # as last drawn
        self._take_gesture = take_gesture  # who takes the mouse
        self._rows: list[GlyphLine] = []  # what is on show
        self._strips: list[Strip] = []  # the same rows, as Textual draws them
        self._pressed: Cell | None = None  # where the left button went down, or was dragged to
        self._may_click = False  # whether letting it go there makes a click

    def show(self, scene: Scene, size: CellSize, palette: Palette) -> None:
        """Draw a scene, and repaint it from the first row that has changed to the last."""
        rows = draw_board(scene, size, palette).rows
        if len(rows) != len(self._rows):  # a new height, so no old row is of any use
            self._rows = [[] for _ in rows]
            self._strips = [Strip([]) for _ in rows]
        changed = [y for y, row in enumerate(rows) if row != self._rows[y]]
        for y in changed:
            self._strips[y] = to_strip(tuple(rows[y]))
        self._rows, self.cell_size = rows, size
        if changed:
            top, bottom = changed[0], changed[-1] + 1
            self.refresh(Region.from_corners(0, top, size.board.width, bottom))

    def render_lines(self, crop: Region) -> list[Strip]:
        """Some of the rows. The board has no border or padding, so Textual has nothing to add."""
        strips = [strip.crop(crop.x, crop.right) for strip in self._strips[crop.y : crop.bottom]]
        return self.app.filtered(strips) + [Strip.blank(crop.width)] * (crop.height - len(strips))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """The left button may yet become a drag, so its click waits until it comes up."""
        cell = self.cell_size.cell_at(event.offset)
        adding = event.ctrl or event.shift or event.meta  # many terminals keep one for themselves
        self._pressed = cell if event.button == LEFT_BUTTON else None
        self._may_click = not adding
        if event.button == LEFT_BUTTON:
            self._tell(cell, Gesture.TOGGLE if adding else Gesture.PRESS)
        elif event.button == RIGHT_BUTTON:
            self._tell(cell, Gesture.RIGHT_CLICK)

    def on_mouse_move(self, event: events.MouseMove) -> None:
        """Moving into another cell with the left button down is a drag."""
        if event.button == LEFT_BUTTON and self._pressed is not None:
            cell = self.cell_size.cell_at(event.offset)
            if cell not in (None, self._pressed):
                self._pressed, self._may_click = cell, False
                self._tell(cell, Gesture.DRAG)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        """Letting go in the cell that was pressed is a click."""
        pressed, self._pressed = self._pressed, None
        if self._may_click and pressed == self.cell_size.cell_at(event.offset):
            self._tell(pressed, Gesture.CLICK)

    def _tell(self, cell: Cell | None, gesture: Gesture) -> None:
        """Pass a gesture on, unless it was on no cell."""
        if cell is not None:
            self._take_gesture(cell, gesture)
