"""Charts that are made of block characters: bar charts, sparklines and filled curves."""

from collections.abc import Callable, Sequence

from textual.content import Content

from ninefold.ui.drawing.palette import Palette
from ninefold.views.scene import Ink

BLOCKS = " ▁▂▃▄▅▆▇█"  # by how many eighths of the character are filled
AXIS_WIDTH = 9  # columns for a label such as "1:04:07", a space and the axis
WIDEST_BAR = 4  # the most columns that one bar takes


def most_bars(width: int) -> int:
    """How many bars fit in a chart of this width, with a gap after each."""
    return (width - AXIS_WIDTH) // 2


def bar_chart(
    palette: Palette,
    bars: Sequence[tuple[int, Ink]],
    size: tuple[int, int],
    label: Callable[[int], str],
    floor: int = 0,
) -> list[Content]:
    """The lines of a chart of one or more bars, from the floor up to the greatest value.

    `size` is its width and height, and `label` writes a value for the axis.
    """
    width, height = size
    top = max(value for value, _ in bars) or 1
    thickness = max(1, min(WIDEST_BAR, (width - AXIS_WIDTH) // len(bars) - 1))
    lines = []
    for row in reversed(range(height)):
        mark = label(top) if row == height - 1 else label(floor) if row == 0 else ""
        axis = f"{mark:>{AXIS_WIDTH - 2}} {'┤' if mark else '│'}"
        pieces = [palette.text(axis, Ink.MUTED)]
        for value, ink in bars:
            eighths = max(1, round(8 * height * (value - floor) / (top - floor))) - 8 * row
            pieces.append(palette.text(BLOCKS[max(0, min(8, eighths))] * thickness + " ", ink))
        lines.append(Content("").join(pieces))
    return lines


def sparkline(values: Sequence[int]) -> str:
    """A chart on one line, with a character for each value, from the least to the greatest."""
    least = min(values, default=0)
    spread = max(values, default=0) - least or 1
    return "".join(BLOCKS[1 + round(6 * (value - least) / spread)] for value in values)


def area_chart(values: Sequence[int], top: int, width: int, height: int) -> list[str]:
    """The lines of a filled curve with no axis. More values than columns are thinned out evenly."""
    if len(values) > width:
        values = [values[len(values) * (column + 1) // width - 1] for column in range(width)]
    eighths = [round(8 * height * value / top) for value in values]
    return [
        "".join(BLOCKS[max(0, min(8, level - 8 * row))] for level in eighths).ljust(width)
        for row in reversed(range(height))
    ]
