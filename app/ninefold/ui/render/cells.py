"""Drawing one cell, at any of the three sizes."""

from functools import lru_cache

from textual.geometry import Offset, Size
from textual.renderables.digits import DIGITS, DIGITS3X3, DIGITS3X3_BOLD

from ninefold.core.grid import Digit
from ninefold.ui.render.buffer import Buffer, Glyph, Pen, Row
from ninefold.ui.render.geometry import CellSize
from ninefold.ui.render.palette import Chip, Ink, Palette, Tint
from ninefold.ui.render.scene import SMALL_DIGITS, Look

HAS_NOTES = "∴"  # stands for the pencil marks in the smallest cell

# What says it where there is no colour: filling a cell, around its digit, or in its corner.
_FILLS = {Tint.CONFLICT: "░", Tint.CLASH: "░"}
_MATCH_BRACKETS = "(", ")"
_CORNERS = {Tint.COVER: "+", Tint.AREA: "·", Tint.PATTERN: "◆"}
_CROSSED_OUT = "✗"  # in the place of an eliminated candidate

# Least first, for a cell with no room for all its chips.
_IMPORTANCE = (Chip.MATCH, Chip.PATTERN, Chip.FALSE, Chip.OTHER, Chip.TRUE, Chip.GONE)


def colours(look: Look, palette: Palette, shade: int, cursor: bool) -> tuple[str, str]:
    """The colour of the cell's digit, and the colour that fills it, in one of two shades."""
    if cursor:
        return palette.cursor.alarm if look.badge else palette.cursor.ink, palette.cursor.fill
    ink = palette.inks[look.ink if look.digit else Ink.NOTE]
    if look.faded and look.tint is Tint.PLAIN:
        ink = palette.faded or ink
    return palette.ink_on.get(look.tint, ink), palette.tints[look.tint][shade]


@lru_cache(maxsize=2048)
def draw_cell(
    look: Look, size: CellSize, palette: Palette, shade: int, cursor: bool, ruled: bool
) -> list[Row]:
    """The cell's rows. If it is `ruled`, the last is underlined, to part it from the cell below."""
    ink, fill = colours(look, palette, shade, cursor)
    # Weight tells a given from an entry.
    bold = bool(look.digit) and look.ink is Ink.GIVEN and not look.faded
    pen = Pen(ink, fill, bold, dim=look.faded and not palette.faded)
    if cursor:
        pen = Pen(fill, ink, bold, reverse=True)
    # A space is inked as a line, in case it is underlined.
    cell = Buffer(Size(size.width, size.height), pen if cursor else Pen(palette.line, fill))
    if palette.colourless:
        _draw_tint_signs(cell, look, size, pen)
    if look.digit:
        _draw_digit(cell, look.digit, size, pen)
    for digit, place in note_places(look, size).items():
        sign = {1: HAS_NOTES, 2: SMALL_DIGITS[digit], 3: str(digit)}[size.height]
        cell.write(place, sign, pen)
    _draw_badge(cell, look, size, pen)
    if ruled and not cursor:
        cell.rows[-1] = [Glyph(c, pen._replace(underline=True)) for c, pen in cell.rows[-1]]
    if look.number:
        label = f"#{look.number}" if look.number < 10 else str(look.number % 100)
        cell.write(Offset(0, 0), label.ljust(size.width), pen._replace(underline=True))
    for at, (digit, chip) in chip_places(look, size).items():
        small = size.height == 1 or (size.height == 2 and chip is Chip.MATCH)
        cell[at] = chip_glyph(chip, digit, palette, small, on_cursor=cursor)
    return cell.rows


def note_places(look: Look, size: CellSize) -> dict[Digit, Offset]:
    """Where in the cell each of its pencil marks is."""
    return {digit: size.note_place(digit) for digit in look.notes}


def _beside_digit(size: CellSize) -> Offset:
    """From the middle of a cell to just right of its digit, which is wider in a tall cell."""
    return Offset(2 if size.tall else 1, 0)


def _draw_tint_signs(cell: Buffer, look: Look, size: CellSize, pen: Pen) -> None:
    """Say with characters what the tint would say with colour, unless chips say it already."""
    tint = look.tint
    if tint in _FILLS:
        for y in range(size.height):
            cell.write(Offset(0, y), _FILLS[tint] * size.width, pen)
    elif tint in _CORNERS and not look.chips:
        cell.write(Offset(size.width - 1, size.height - 1), _CORNERS[tint], pen)
    elif tint is Tint.MATCH:
        cell.write(size.middle - _beside_digit(size), _MATCH_BRACKETS[0], pen)
        cell.write(size.middle + _beside_digit(size), _MATCH_BRACKETS[1], pen)


def _draw_digit(cell: Buffer, digit: Digit, size: CellSize, pen: Pen) -> None:
    """The digit: one character, or in a tall cell, three by three of them."""
    if not size.tall:
        cell.write(size.middle, str(digit), pen)
        return
    font = DIGITS3X3_BOLD if pen.bold else DIGITS3X3
    top = 3 * DIGITS.index(str(digit))
    for y, strokes in enumerate(font[top : top + 3]):
        cell.write(Offset(size.middle.x - 1, y), strokes.ljust(3), pen)


def _draw_badge(cell: Buffer, look: Look, size: CellSize, pen: Pen) -> None:
    """As much of the badge as fits: beside the digit, or with none, in the bottom right corner."""
    corner = Offset(size.width - 1, size.height - 1)
    at = size.middle + _beside_digit(size) if look.digit else corner
    cell.write(at, look.badge[: size.width - at.x], pen)


def chip_places(look: Look, size: CellSize) -> dict[Offset, tuple[Digit, Chip]]:
    """The chips by their place in the cell. The smallest cell lines up the three that matter."""
    if size.height > 1:
        places = note_places(look, size)
        return {places[digit]: (digit, chip) for digit, chip in look.chips}
    by_importance = sorted(look.chips, key=lambda pair: _IMPORTANCE.index(pair[1]))
    if look.number:  # it leaves room for one
        return {Offset(2, 0): chip for chip in by_importance[-1:]}
    chips = sorted(by_importance[-3:], key=lambda pair: pair[0])
    first = 1 if len(chips) == 1 else 0  # a lone one goes in the middle
    return {Offset(x, 0): chip for x, chip in enumerate(chips, first)}


def tint_glyph(tint: Tint, palette: Palette) -> Glyph:
    """A sample of a tint, for a legend."""
    sign = _CORNERS[tint] if palette.colourless else " "
    return Glyph(sign, Pen(palette.inks[Ink.TEXT], palette.tints[tint][1]))


def chip_glyph(
    chip: Chip, digit: Digit, palette: Palette, small: bool = False, on_cursor: bool = False
) -> Glyph:
    """A pencil mark that stands out. With no colour, its shape and weight say its role."""
    ink, fill = palette.chips[chip]
    if not palette.colourless:
        sign = SMALL_DIGITS[digit] if small else str(digit)
        return Glyph(sign, Pen(ink, fill, bold=True, strike=chip is Chip.GONE))
    if chip is Chip.GONE:
        return Glyph(_CROSSED_OUT, Pen(ink, fill, bold=True, reverse=on_cursor))
    sign = SMALL_DIGITS[digit] if small or chip is Chip.FALSE else str(digit)
    reverse = chip is not Chip.OTHER
    underline = chip in (Chip.TRUE, Chip.OTHER)
    return Glyph(sign, Pen(ink, fill, chip is not Chip.FALSE, reverse != on_cursor, underline))
