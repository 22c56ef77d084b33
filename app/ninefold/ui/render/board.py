"""Drawing a scene into one buffer: the frame, the labels, the cells, and then any links."""

from functools import cache

from textual.geometry import Offset

from ninefold.core.grid import CELLS, ROW_LETTERS, Cell, column_of, row_of
from ninefold.logic.step import LinkKind
from ninefold.ui.render.buffer import Buffer, Glyph, Pen, Row
from ninefold.ui.render.cells import colours, draw_cell
from ninefold.ui.render.geometry import CellSize
from ninefold.ui.render.palette import Chip, Ink, Palette
from ninefold.ui.render.scene import Scene

# The frame's lines: left end, across, crossing and right end, for the top, middle and bottom; and
# the stroke down. Beside ruled cells, the boxes need heavier lines.
_LIGHT_FRAME = ("╭─┬╮", "├─┼┤", "╰─┴╯", "│")
_HEAVY_FRAME = ("┏━┳┓", "┣━╋┫", "┗━┻┛", "┃")


def draw_board(scene: Scene, size: CellSize, palette: Palette) -> Buffer:
    """The whole board."""
    if size.height == 1:
        scene = _numbered(scene)
    buffer = Buffer(size.board, Pen(palette.line, palette.background))
    buffer.paste(Offset(0, 0), _frame(size, palette, scene.won))
    _draw_labels(buffer, scene.cursor, size, palette)
    if scene.cursor_is_quiet:
        scene = scene._replace(cursor=None)
    for cell, corner in enumerate(_corners(size)):
        ruled = palette.ruled and row_of(cell) % 3 != 2
        shade, has_cursor = cell % 2, cell == scene.cursor  # the two shades make a chequerboard
        buffer.paste(corner, draw_cell(scene.cells[cell], size, palette, shade, has_cursor, ruled))
        if size.gap and column_of(cell) % 3:
            buffer.paste(corner - (1, 0), _gap(scene, cell, size, palette, ruled))
    if scene.links:
        from ninefold.ui.render.links import draw_links  # only now, for a quick first frame

        draw_links(buffer, scene, size, palette)
    return buffer


def _numbered(scene: Scene) -> Scene:
    """The scene with numbers for its arrows: each cell gets one as the links first reach it."""
    arrows = (
        link
        for link in scene.links
        if link.kind is not LinkKind.RAY
        and (link.end.digit, Chip.GONE) not in scene.cells[link.end.cells[0]].chips
    )
    numbers: dict[Cell, int] = {}
    for node in (node for link in arrows for node in (link.start, link.end)):
        following = max(numbers.values(), default=0) + 1
        numbers = dict.fromkeys(node.cells, following) | numbers  # a group shares one
    looks = (look._replace(number=numbers.get(c, 0)) for c, look in enumerate(scene.cells))
    return scene._replace(cells=tuple(looks)) if numbers else scene


@cache
def _corners(size: CellSize) -> list[Offset]:
    """The top left of every cell."""
    return [size.corner(cell) for cell in CELLS]


@cache
def _frame(size: CellSize, palette: Palette, won: bool) -> list[Row]:
    """The lines around the boxes. They turn bright for a win."""
    pen = Pen(palette.inks[Ink.GOOD] if won else palette.line, palette.background)
    top, middle, bottom, down = _HEAVY_FRAME if palette.ruled else _LIGHT_FRAME
    band = [f"{down} {down}{down}"] * (3 * size.height)
    box_width = 3 * size.width + 2 * size.gap
    buffer = Buffer(size.board, pen)
    for y, strokes in enumerate([top, *band, middle, *band, middle, *band, bottom], size.heading):
        left, across, crossing, right = tuple(strokes)
        line = left + crossing.join([across * box_width] * 3) + right
        buffer.write(Offset(size.margin, y), line, pen)
    return buffer.rows


def _draw_labels(buffer: Buffer, cursor: Cell | None, size: CellSize, palette: Palette) -> None:
    """The rows' letters and the columns' numbers. Those of the cursor stand out."""
    plain = Pen(palette.inks[Ink.MUTED], palette.background)
    current = Pen(palette.inks[Ink.ACCENT], palette.background, bold=True)
    for index in range(9):
        x, y = _corners(size)[10 * index] + size.middle  # a cell of the diagonal has both
        in_row = cursor is not None and row_of(cursor) == index
        in_column = cursor is not None and column_of(cursor) == index
        buffer[Offset(size.margin - 1, y)] = Glyph(ROW_LETTERS[index], current if in_row else plain)
        buffer[Offset(x, 0)] = Glyph(str(index + 1), current if in_column else plain)


def _gap(scene: Scene, cell: Cell, size: CellSize, palette: Palette, ruled: bool) -> list[Row]:
    """What parts a cell from the one to its left: a rule, or half of each one's colour."""
    if palette.ruled:
        pen = Pen(palette.line, palette.background)
        last = Glyph("│", pen._replace(underline=ruled))
        return [[Glyph("│", pen)]] * (size.height - 1) + [[last]]
    left, right = (
        colours(scene.cells[c], palette, c % 2, c == scene.cursor)[1] for c in (cell - 1, cell)
    )
    return [[Glyph("▌", Pen(left, right))]] * size.height
