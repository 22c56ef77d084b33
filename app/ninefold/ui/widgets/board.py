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
from ninefold.ui.drawing.buffer import Buffer, GlyphLine, Pen, to_strip
from ninefold.ui.drawing.geometry import MEDIUM, CellSize
from ninefold.ui.themed_app import ThemedApp
from ninefold.views.scene import Scene
from ninefold.views.tools import Gesture

LOOK_SECONDS = 1.0  # between two looks at an image that no key has changed
LEFT_BUTTON, RIGHT_BUTTON = 1, 3  # as Textual numbers them


class BoardView(Widget):
    """All 81 cells, their boxes and their labels."""

    app = getters.app(ThemedApp)  # with its own type

    def __init__(self, take_gesture: Callable[[Cell, Gesture], None]) -> None:
        """Start with nothing drawn."""
        super().__init__()
        self.cell_size = MEDIUM  # as last drawn
        self.is_image = False  # whether an image shows the scene, and the characters are blank
        self._scene = Scene()  # the one on show
        self._take_gesture = take_gesture  # who takes the mouse
        self._rows: list[GlyphLine] = []  # what is on show
        self._strips: list[Strip] = []  # the same rows, as Textual draws them
        self._pressed: Cell | None = None  # where the left button went down, or was dragged to
        self._may_click = False  # whether letting it go there makes a click

    def show(self, scene: Scene) -> None:
        """Show a scene: as an image if that can be done, or else in characters."""
        size, palette = self.app.arrangement.cell, self.app.palette
        self._scene, self.is_image = scene, self._can_be_image()
        if self.is_image:
            self._write(Buffer(size.board, Pen(palette.line, palette.background)).rows, size)
            self.call_after_refresh(self.app.post_display_hook)  # even if no text has changed
        else:
            self._write(draw_board(scene, size, palette).rows, size)

    def _can_be_image(self) -> bool:
        """Whether the terminal and the settings allow an image, and nothing lies over the board."""
        app, place = self.app, self.app.arrangement.board
        if not (app.image_colours and app.images.can_show(place.width) and self.screen.is_active):
            return False
        if app.too_small or app.arrangement.cell.flat:
            return False
        floating = self.screen.query("Toast, CardView")
        return not any(widget.display and widget.region.overlaps(place) for widget in floating)

    def send_image(self) -> None:
        """Bring the terminal's image up to date, unless it is still busy with the last one."""
        app = self.app
        if self.is_image != self._can_be_image():
            self.show(self._scene)
        if not (self.is_image and app.image_colours):
            app.images.hide()
        elif not app.images.is_busy:
            from ninefold.ui.drawing.tiles import tiles_of  # it loads Pillow

            size, origin = self.cell_size, app.arrangement.board.offset
            app.images.show(
                tiles_of(self._scene, size, app.images.character, app.image_colours, origin)
            )

    def on_mount(self) -> None:
        """Keep looking whether an image was lost on the way, or a notice has gone."""
        self.set_interval(LOOK_SECONDS, self.app.post_display_hook)

    def _write(self, rows: list[GlyphLine], size: CellSize) -> None:
        """Repaint the characters, from the first row that has changed to the last."""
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
        self.app.images.painted_over()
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
