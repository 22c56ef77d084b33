"""The widget that shows a scene.

It uses Textual's *Line API*: the widget is asked for rows of characters, and only where they
have changed. A widget for each cell would cost several times as much.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from operator import ne

from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from ninefold.core.grid import Cell
from ninefold.ui.render.board import draw_board
from ninefold.ui.render.buffer import Row, to_strip
from ninefold.ui.render.geometry import CellSize
from ninefold.ui.render.palette import Palette
from ninefold.ui.render.scene import Scene

LEFT_BUTTON, RIGHT_BUTTON = 1, 3  # as Textual numbers them


class Gesture(Enum):
    """What the mouse can do on a cell."""

    PRESS = auto()  # the left button goes down
    CLICK = auto()  # it comes up again, in the same cell
    DRAG = auto()  # it is held, and the mouse comes into the cell
    TOGGLE = auto()  # it goes down with Ctrl, Shift or Alt held
    RIGHT_CLICK = auto()  # the right button goes down


class BoardView(Widget):
    """All 81 cells, their boxes and their labels."""

    @dataclass(eq=False, repr=False)
    class Pointed(Message):
        """The mouse did something on a cell."""

        cell: Cell  # which one
        gesture: Gesture  # what

    def __init__(self) -> None:
        """Start with nothing drawn."""
        super().__init__()
        self.cell_size = CellSize(5, 2, 0)  # as last drawn
        self._rows: list[Row] = []  # what is on show
        self._pressed: Cell | None = None  # where the left button went down, or was dragged to
        self._may_click = False  # whether letting it go there makes a click

    def show(self, scene: Scene, size: CellSize, palette: Palette) -> None:
        """Draw a scene, and repaint what differs from the last."""
        old, self._rows = self._rows, draw_board(scene, size, palette).rows
        if size != self.cell_size or not old:
            self.cell_size = size
            self.refresh()
        elif changes := list(_changes(old, self._rows)):
            self.refresh(*changes)

    def render_lines(self, crop: Region) -> list[Strip]:
        """Just the characters that are asked for. The board has no border or padding to add."""
        rows = self._rows[crop.y : crop.bottom]
        strips = [to_strip(row[crop.x : crop.right]) for row in rows]
        return strips + [Strip.blank(crop.width)] * (crop.height - len(rows))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """A press moves or selects at once. Only a right button's is also a click at once."""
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
        """Tell the screen of a gesture, unless it was on no cell."""
        if cell is not None:
            self.post_message(self.Pointed(cell, gesture))


def _changes(old: list[Row], new: list[Row]) -> Iterator[Region]:
    """For each row that differs, the stretch from its first changed character to its last."""
    for y, (was, now) in enumerate(zip(old, new, strict=True)):
        if was != now:
            differs = list(map(ne, was, now))
            left, right = differs.index(True), len(now) - differs[::-1].index(True)
            yield Region(left, y, right - left, 1)
