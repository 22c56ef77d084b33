"""Drawing a scene in characters: the rules, the cells, the labels, and then any links.

A rule runs through the middle of its character, so a tint should reach half a line into the rules
above and below its cell. A half block does that: ▄ has one colour below, and another above.
"""

from functools import lru_cache

from textual.geometry import Offset

from ninefold.core.grid import Cell, column_of, row_of
from ninefold.ui.drawing.buffer import Buffer, Glyph, GlyphLine, Pen
from ninefold.ui.drawing.cells import draw_cell
from ninefold.ui.drawing.geometry import CellSize
from ninefold.ui.drawing.links import chain_numbers, draw_links
from ninefold.ui.drawing.palette import Palette
from ninefold.views.scene import Ink, Look, Scene, Tint

Fills = tuple[str, ...]  # the colours behind a row's nine cells

# The lines around the boxes: the top one, a middle one and the bottom one. Each has a left end, a
# stroke across, a crossing and a right end.
_TOP, _MIDDLE, _BOTTOM, _UPRIGHT = "┏━┳┓", "┣━╋┫", "┗━┻┛", "┃"
_THIN = "┃─┼┃"  # the same, for a rule between two rows of a box
# These tints may cover much of the board. They stop short of a box's line, so that the boxes show.
_OF_MANY_CELLS = (Tint.PEER, Tint.SOUGHT, Tint.COVER, Tint.AREA, Tint.CONFLICT)


def draw_board(scene: Scene, size: CellSize, palette: Palette) -> Buffer:
    """Draw the whole board into a new buffer."""
    buffer = Buffer(size.board, Pen(palette.line, palette.background))
    cursor = None if scene.cursor_is_quiet else scene.cursor
    frame = palette.inks[Ink.GOOD] if scene.won else palette.line
    above: Fills = (palette.background,) * 9
    on_rules = []  # what the cells write on the rules below them
    for row, first in enumerate(range(0, 81, 9)):
        its_cursor = column_of(cursor) if cursor is not None and row_of(cursor) == row else None
        lines, fills, extras = _row(
            scene.cells[first : first + 9], its_cursor, frame, size, palette
        )
        top = size.corner(first).y
        if row % 3 == 0 or not size.flat:
            strokes = _THIN if row % 3 else _MIDDLE if row else _TOP
            buffer.paste(Offset(1, top - 1), [_rule(above, fills, strokes, frame, size, palette)])
        buffer.paste(Offset(1, top), lines)
        on_rules += [(Offset(x, top + size.height), glyph) for x, glyph in extras]
        above = fills
    bottom = _rule(above, (palette.background,) * 9, _BOTTOM, frame, size, palette)
    buffer.paste(Offset(1, size.board.height - 1), [bottom])
    for at, glyph in on_rules:
        buffer[at] = glyph
    _draw_labels(buffer, scene.cursor, size, palette)
    for at, number in chain_numbers(scene.cells, size).items():
        buffer[at] = Glyph(number, Pen(palette.inks[Ink.ACCENT], palette.background))
    if scene.links:
        draw_links(buffer, scene, size, palette)
    return buffer


def _draw_labels(buffer: Buffer, cursor: Cell | None, size: CellSize, palette: Palette) -> None:
    """Draw the rows' labels and the columns' numbers. Those of the cursor stand out."""
    quiet = Pen(palette.inks[Ink.MUTED], palette.background)
    bright = Pen(palette.inks[Ink.ACCENT], palette.background, bold=True)
    diagonal = range(0, 81, 10)  # it has a cell of every row and every column
    for cell, pen in [
        *((c, quiet) for c in diagonal),
        *([] if cursor is None else [(cursor, bright)]),
    ]:
        x, y = size.corner(cell) + size.middle
        buffer.rows[y][0] = Glyph(palette.row_labels[row_of(cell)], pen)
        buffer.rows[0][x] = Glyph(str(column_of(cell) + 1), pen)


@lru_cache(maxsize=256)
def _row(
    looks: tuple[Look, ...], cursor: int | None, frame: str, size: CellSize, palette: Palette
) -> tuple[list[GlyphLine], Fills, list[tuple[int, Glyph]]]:
    """The lines of one row, the colours behind its cells, and what they write on the rule below.

    `cursor` says which of the nine has the cursor, if any. The result is cached, because most of
    the board is the same from one drawing to the next.
    """
    fills = tuple(_fill(look, column == cursor, palette) for column, look in enumerate(looks))
    lines: list[GlyphLine] = [[] for _ in range(size.height)]
    extras = []
    for column, look in enumerate(looks):
        *cell, below = draw_cell(look, size, palette, column == cursor)
        pen = Pen(palette.rule if column % 3 else frame, _between(fills, column, palette))
        for line, glyphs in zip(lines, cell, strict=True):
            line += [Glyph("│" if column % 3 else _UPRIGHT, pen), *glyphs]
        left = size.corner(column).x
        extras += [(x, glyph) for x, glyph in enumerate(below, left) if glyph.character != " "]
    for line in lines:
        line.append(Glyph(_UPRIGHT, Pen(frame, palette.background)))
    return lines, fills, extras


def _fill(look: Look, is_cursor: bool, palette: Palette) -> str:
    """The colour that a cell spreads to its rules. With few colours, there is none."""
    return palette.background if palette.few_colours else palette.of_cell(look, is_cursor)[1]


def _between(fills: Fills, column: int, palette: Palette) -> str:
    """The colour behind the rule on the left of a column: that of the fainter of its two sides."""
    if column == 0:
        return palette.background
    left, right = fills[column - 1], fills[column]
    if left == right:
        return left
    return next((fill for fill in _faint(palette) if fill in (left, right)), palette.background)


def _faint(palette: Palette) -> Fills:
    """The colour of no tint, and then those of the tints that cover many cells."""
    return palette.background, *(palette.tints[tint] for tint in _OF_MANY_CELLS)


@lru_cache(maxsize=256)
def _rule(
    above: Fills, below: Fills, strokes: str, frame: str, size: CellSize, palette: Palette
) -> GlyphLine:
    """The line between two rows that are filled with these colours."""
    left, across, crossing, right = tuple(strokes)
    ink = palette.rule if strokes == _THIN else frame
    faint = _faint(palette)

    def glyph(character: str, ink: str, upper: str, lower: str) -> Glyph:
        """A piece of the line; or between two colours, their edge."""
        if upper == lower:
            return Glyph(character, Pen(ink, upper))
        if size.flat or (ink == frame and upper in faint and lower in faint):
            return Glyph(character, Pen(ink, palette.background))
        return Glyph("▄", Pen(lower, upper))

    line = [Glyph(left, Pen(frame, palette.background))]
    for column in range(9):
        sides = _between(above, column, palette), _between(below, column, palette)
        if column % 3:
            line.append(glyph(crossing if strokes == _THIN else across, ink, *sides))
        elif column:
            line.append(glyph(_UPRIGHT if strokes == _THIN else crossing, frame, *sides))
        line += [glyph(across, ink, above[column], below[column])] * size.width
    return [*line, Glyph(right, Pen(frame, palette.background))]
