"""A widget that shows ready-made lines, and repaints only those that change.

It uses Textual's *Line API*: `render_line` is asked for one row at a time. A widget for each
cell, or a label that is laid out again on each change, would cost several times as much.
"""

from functools import cache
from itertools import zip_longest
from typing import TypeAlias

from rich.segment import Segment
from rich.style import Style
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

Line: TypeAlias = list[Segment]  # one row of styled text


class Canvas(Widget):
    """Lines of styled text."""

    ALLOW_SELECT = False  # a drag is not a text selection

    def __init__(self) -> None:
        """Start empty."""
        super().__init__()
        self.auto_links = False  # or every mouse move over a button would repaint
        self._lines: list[Line] = []  # what is on show
        self._fill = Style()  # for whatever the lines do not cover
        self._place: Region | None = None  # where `place` last put it

    def place(self, region: Region) -> None:
        """Move to a part of the screen; an empty one hides it. Only a change costs a layout."""
        if region != self._place:
            self._place = region
            self.display = bool(region)
            self.styles.offset = region.offset
            self.styles.width, self.styles.height = region.size

    def show(self, lines: list[Line], fill: Style) -> None:
        """Replace the lines."""
        old, self._lines = self._lines, lines
        if fill != self._fill:
            self._fill = fill
            self.refresh()
        elif rows := [y for y, (a, b) in enumerate(zip_longest(old, lines)) if a != b]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in rows))

    def render_line(self, y: int) -> Strip:
        """One row, at exactly the widget's width."""
        line = self._lines[y] if y < len(self._lines) else []
        return Strip(line).adjust_cell_length(self.size.width, self._fill)


@cache
def _pressing(key: str) -> Style:
    """A style that carries a key. The screen looks for one under each click."""
    return Style.from_meta({"key": key})


def button(text: str, style: Style, key: str) -> Segment:
    """Text that acts as a key when it is clicked."""
    return Segment(text, style + _pressing(key))


def spread(left: Line, right: Line, width: int, fill: Style) -> Line:
    """A line with one part at each end."""
    room = width - Segment.get_line_length(right)
    return [*Segment.adjust_line_length(left, max(room, 0), fill), *right]
