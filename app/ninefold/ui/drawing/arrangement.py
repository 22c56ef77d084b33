"""Where the board and the panel go, in a window of a given size."""

from functools import lru_cache
from typing import NamedTuple

from textual.geometry import Region, Size

from ninefold.ui.drawing.geometry import LARGE, MEDIUM, SMALL, CellSize

SMALLEST = Size(40, 16)  # the smallest window that every screen fits in
WIDEST_PANEL = 44  # the most columns for the panel, as longer lines are harder to read
PANEL_HEIGHT = 27  # the lines that it takes if it can, for the number pad and a card
DIALOG_WIDTH = 36  # the columns of a dialog, which must fit in the smallest window
WIDEST_FLOATING = 60  # the most columns for a floating card: one that has no panel to go in
LEAST_FLOATING = 8  # a floating card may always take this many lines, even over the board


class Arrangement(NamedTuple):
    """The parts of a screen with a board. The key bar has the last line."""

    window: Size  # the size of the whole window
    cell: CellSize  # how large the cells are
    board: Region  # where the board is
    panel: Region  # where the panel is: beside the board, or a status line under it
    beside: bool  # whether the panel is beside the board

    @property
    def floating_width(self) -> int:
        """The width of a card that has no panel to go in."""
        return min(self.window.width, WIDEST_FLOATING)

    @property
    def floating_room(self) -> int:
        """The most lines that a floating card should take."""
        return max(self.window.height - 1 - self.panel.bottom, LEAST_FLOATING)

    def floating(self, needed: int, on_top: bool, whole: bool = False) -> Region:
        """The place for a floating card of `needed` lines.

        It goes under the board if it fits. Otherwise it covers the bottom of the board, or the top
        if `on_top` is true. A long card is cut short and scrolls, unless it must show `whole`.
        """
        bottom, width = self.window.height - 1, self.floating_width
        free = bottom - self.panel.bottom
        height = min(needed, bottom if whole else self.floating_room)
        top = 0 if on_top and height > free else bottom - height
        return Region((self.window.width - width) // 2, top, width, height)

    def centred(self, width: int, height: int) -> Region:
        """The place for a dialog: over the middle of the board, and inside the window."""
        x, y = map(int, self.board.center)
        above_key_bar = Region(0, 0, self.window.width, self.window.height - 1)
        place = Region(
            x + 1 - width // 2, y - height // 2, width, min(height, above_key_bar.height)
        )
        return place.translate_inside(above_key_bar)


@lru_cache(maxsize=4)
def arrange(window: Size, packed: bool = False, simple: bool = False) -> Arrangement:
    """Choose the largest board that fits the window, with the panel beside it if possible.

    `packed` and `simple` are as in `CellSize`.
    """
    # The sizes to try, each with the columns that its panel needs; 0 means a status line.
    options = [
        (LARGE, 24),
        (MEDIUM, 24),
        (MEDIUM._replace(heading=0), 24),
        (MEDIUM, 0),
        (SMALL, 24),
    ]
    for cell, wanted in options:
        lines_below = 1 if wanted else 2  # the key bar, and perhaps the status line
        width, height = cell.board
        if width + wanted <= window.width and height + lines_below <= window.height:
            return _centre(window, cell._replace(packed=packed, simple=simple), beside=bool(wanted))
    return _centre(window, SMALL._replace(simple=simple), beside=False)


def _centre(window: Size, cell: CellSize, beside: bool) -> Arrangement:
    """Centre the board and its panel."""
    width, height = cell.board
    spare = window.width - width
    lines_below = 1 if beside else 2
    top = max(0, (window.height - lines_below - height) // 2)
    if not beside:
        board = Region(max(0, spare // 2), top, width, height)
        return Arrangement(window, cell, board, Region(0, top + height, window.width, 1), beside)
    gutter = 1 if spare < 27 else 2 if spare < 36 else 3 if spare < 60 else 6
    right_margin = 1 if spare > 27 else 0
    panel_width = min(spare - gutter - right_margin, WIDEST_PANEL)
    left = (spare - gutter - panel_width) // 2
    # The panel starts level with the board, unless it needs the room above.
    bottom = window.height - 1
    panel_top = 0 if cell.flat else min(top + cell.heading, max(2, bottom - PANEL_HEIGHT))
    panel = Region(left + width + gutter, panel_top, panel_width, bottom - panel_top)
    return Arrangement(window, cell, Region(left, top, width, height), panel, beside)
