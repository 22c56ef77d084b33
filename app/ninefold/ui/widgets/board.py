"""The widget that shows a scene.

It uses Textual's *Line API*: `render_line` is asked for one row at a time, and only for rows that
have changed. A widget for each cell would cost several times as much.
"""

from dataclasses import dataclass
from itertools import zip_longest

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


class BoardView(Widget):
    """All 81 cells, their boxes and their labels."""

    @dataclass
    class Pressed(Message):
        """The left button went down on a cell."""

        cell: Cell  # which one

    def __init__(self) -> None:
        """Start with nothing drawn."""
        super().__init__()
        self.cell_size = CellSize(5, 2, 0)  # as last drawn
        self._rows: list[Row] = []  # what is on show

    def show(self, scene: Scene, size: CellSize, palette: Palette) -> None:
        """Draw a scene, and repaint the rows that differ from the last."""
        old, self._rows = self._rows, draw_board(scene, size, palette).rows
        self.cell_size = size
        changed = [y for y, (was, now) in enumerate(zip_longest(old, self._rows)) if was != now]
        if changed:
            self.refresh(*(Region(0, y, size.board.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        """One row. The screen makes the widget exactly as large as the board."""
        return to_strip(self._rows[y]) if y < len(self._rows) else Strip.blank(self.size.width)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        """Tell the screen which cell was pressed."""
        cell = self.cell_size.cell_at(event.offset)
        if event.button == 1 and cell is not None:
            self.post_message(self.Pressed(cell))
