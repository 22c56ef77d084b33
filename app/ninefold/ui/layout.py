"""Where the board and the panel go, in a window of a given size."""

from typing import NamedTuple

from textual.geometry import Region, Size

SMALLEST = Size(40, 16)  # the least window that every screen fits in
WIDEST_PANEL = 36  # columns; longer lines are harder to read


class CellSize(NamedTuple):
    """How large cells are drawn."""

    width: int  # in characters
    height: int  # in lines
    gap: int  # 1 if a column separates the cells of a box, else 0
    heading: int = 1  # 1 if the column numbers have a line; 0 if they sit in the top border

    @property
    def board(self) -> Size:
        """The size of the whole board: labels, four lines each way, cells and gaps."""
        return Size(
            self.margin + 4 + 9 * self.width + 6 * self.gap, self.heading + 4 + 9 * self.height
        )

    @property
    def margin(self) -> int:
        """The columns for the row letters. Gaps leave no room for a space before them."""
        return 2 - self.gap


class Layout(NamedTuple):
    """The parts of a screen with a board. The key bar has the last line."""

    cell: CellSize  # how large the cells are
    board: Region  # where the board is
    panel: Region  # where the panel is: beside the board, or a status line under it
    beside: bool  # which of the two


def choose_layout(window: Size, ruled: bool) -> Layout:
    """The largest board that fits, with the panel beside it if possible."""
    gap = int(ruled)
    large, medium, small = CellSize(7, 3, gap), CellSize(5, 2, gap), CellSize(3, 1, gap)
    # Each with the columns that it wants left for the panel; 0 for a status line.
    options = [(large, 24), (CellSize(5, 2, 1), 32), (medium, 24)]
    # tmux leaves 80x23 of the usual window, which is too common to go without pencil marks.
    options += [(medium._replace(heading=0), 24), (medium, 0), (small, 24)]
    for cell, wanted in options:
        board = cell.board
        if (
            board.width + wanted <= window.width
            and board.height + 1 + (not wanted) <= window.height
        ):
            return _arrange(window, cell, beside=bool(wanted))
    return _arrange(window, small, beside=False)


def _arrange(window: Size, cell: CellSize, beside: bool) -> Layout:
    """Centre the board and its panel."""
    width, height = cell.board
    spare = window.width - width
    top = max(0, (window.height - 1 - height - (not beside)) // 2)
    if not beside:
        board = Region(max(0, spare // 2), top, width, height)
        return Layout(cell, board, Region(0, top + height, window.width, 1), beside)
    gutter = 1 if spare < 27 else 2 if spare < 36 else 3
    panel_width = min(spare - gutter - (spare > 27), WIDEST_PANEL)
    left = (spare - gutter - panel_width) // 2
    # Beside the smallest board, the panel takes all the height there is.
    panel_top, panel_height = (
        (top + cell.heading, height - cell.heading) if cell.height > 1 else (0, window.height - 1)
    )
    panel = Region(left + width + gutter, panel_top, panel_width, panel_height)
    return Layout(cell, Region(left, top, width, height), panel, beside)
