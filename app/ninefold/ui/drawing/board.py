"""Drawing a scene into one buffer: the frame, the labels, the cells, and then any links."""

from functools import cache, lru_cache

from textual.geometry import Offset, Size

from ninefold.core.grid import CELLS, Cell, column_of, row_of
from ninefold.ui.drawing.buffer import Buffer, Glyph, GlyphLine, Pen
from ninefold.ui.drawing.cells import colours, draw_cell
from ninefold.ui.drawing.geometry import CellSize
from ninefold.ui.drawing.links import draw_links
from ninefold.ui.drawing.palette import Palette
from ninefold.views.scene import Ink, Look, Scene

# The characters of the frame: its top, middle and bottom lines, and then its upright stroke. Each
# line has a left end, a stroke across, a crossing and a right end. Where the cells have lines
# between them too, the frame is heavy, so that the boxes stand out.
_LIGHT_FRAME = ("╭─┬╮", "├─┼┤", "╰─┴╯", "│")
_HEAVY_FRAME = ("┏━┳┓", "┣━╋┫", "┗━┻┛", "┃")


def draw_board(scene: Scene, size: CellSize, palette: Palette) -> Buffer:
    """Draw the whole board into a new buffer."""
    buffer = Buffer(size.board, Pen(palette.line, palette.background))
    buffer.paste(Offset(0, 0), _frame(size, palette, scene.won))
    if scene.cursor is not None:
        _draw_labels(
            buffer,
            scene.cursor,
            size,
            Pen(palette.inks[Ink.ACCENT], palette.background, bold=True),
            palette,
        )
    cursor = None if scene.cursor_is_quiet else scene.cursor
    for first in range(0, 81, 3):
        looks = scene.cells[first : first + 3]
        with_cursor = cursor - first if cursor is not None and 0 <= cursor - first < 3 else None
        ruled = palette.ruled and row_of(first) % 3 != 2
        buffer.paste(
            _corners(size)[first], _trio(looks, with_cursor, first % 2, ruled, size, palette)
        )
    if scene.links:
        draw_links(buffer, scene, size, palette)
    return buffer


@cache
def _corners(size: CellSize) -> list[Offset]:
    """The top left of every cell."""
    return [size.corner(cell) for cell in CELLS]


@cache
def _frame(size: CellSize, palette: Palette, won: bool) -> list[GlyphLine]:
    """The labels, and the lines around the boxes, which turn bright for a win."""
    pen = Pen(palette.inks[Ink.GOOD] if won else palette.line, palette.background)
    top, middle, bottom, down = _HEAVY_FRAME if palette.ruled else _LIGHT_FRAME
    band = [f"{down} {down}{down}"] * (3 * size.height)
    box_width = 3 * size.width + 2 * size.gap
    buffer = Buffer(size.board, pen)
    for y, strokes in enumerate([top, *band, middle, *band, middle, *band, bottom], size.heading):
        left, across, crossing, right = tuple(strokes)
        line = left + crossing.join([across * box_width] * 3) + right
        buffer.write(Offset(size.margin, y), line, pen)
    for cell in range(0, 81, 10):  # the diagonal has a cell of every row and every column
        _draw_labels(buffer, cell, size, Pen(palette.inks[Ink.MUTED], palette.background), palette)
    return buffer.rows


def _draw_labels(buffer: Buffer, cell: Cell, size: CellSize, pen: Pen, palette: Palette) -> None:
    """Draw the label of a cell's row, and the number of its column."""
    x, y = _corners(size)[cell] + size.middle
    buffer[Offset(size.margin - 1, y)] = Glyph(palette.row_labels[row_of(cell)], pen)
    buffer[Offset(x, 0)] = Glyph(str(column_of(cell) + 1), pen)


@lru_cache(maxsize=512)
def _trio(
    looks: tuple[Look, ...],
    cursor: int | None,
    first_shade: int,
    ruled: bool,
    size: CellSize,
    palette: Palette,
) -> list[GlyphLine]:
    """Draw the three cells that a row has in one box.

    `cursor` says which of the three has the cursor, if any. The result is cached, because most of
    the board is the same from one drawing to the next.
    """
    buffer = Buffer(
        Size(3 * size.width + 2 * size.gap, size.height), Pen(palette.line, palette.background)
    )
    fills = []
    for index, look in enumerate(looks):
        shade = (first_shade + index) % 2  # the two shades make a chequerboard
        corner = Offset(index * (size.width + size.gap), 0)
        buffer.paste(corner, draw_cell(look, size, palette, shade, index == cursor, ruled))
        fills.append(colours(look, palette, shade, index == cursor)[1])
        if index and size.gap:
            buffer.paste(corner - (1, 0), _gap(fills[-2], fills[-1], size, palette, ruled))
    return buffer.rows


def _gap(left: str, right: str, size: CellSize, palette: Palette, ruled: bool) -> list[GlyphLine]:
    """Draw the column between two cells that are filled with the colours `left` and `right`.

    It is a line in a ruled palette, and otherwise half of each colour.
    """
    if not palette.ruled:
        return [[Glyph("▌", Pen(left, right))]] * size.height
    pen = Pen(palette.line, palette.background)
    last = Glyph("│", pen._replace(underline=ruled))
    return [[Glyph("│", pen)]] * (size.height - 1) + [[last]]
