"""Drawing one cell, at any size."""

from functools import lru_cache

from textual.geometry import Offset, Size

from ninefold.ui.drawing.buffer import Buffer, Glyph, GlyphLine, Pen
from ninefold.ui.drawing.chips import CROSSED_OUT, chip_glyph, chip_places
from ninefold.ui.drawing.geometry import CellSize, mark_places, note_places, number_label
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.drawing.tall_digits import tall_digit
from ninefold.views.scene import (
    COLOUR_CHIPS,
    COLOUR_TINTS,
    RIGHT,
    SMALL_DIGITS,
    TENTATIVE,
    WRONG,
    Chip,
    Ink,
    Look,
    Tint,
)

HAS_NOTES = "∴"  # stands for the notes in the smallest cell
LOW_DIGITS = " ₁₂₃₄₅₆₇₈₉"  # by digit: box marks sit low, where notes sit high
COLOUR_LETTERS = " ABCD"  # by colour: a capital for a cell's, a small letter for a candidate's

# Without colour, characters stand in for the tints. They fill the cell, go around its digit, or sit
# in its corner.
_FILLS = {Tint.CONFLICT: "░", Tint.CLASH: "░", Tint.FLASH: "▒"}
_MATCH_BRACKETS = "(", ")"
_CORNERS = {Tint.SOUGHT: "○", Tint.COVER: "+", Tint.AREA: "•", Tint.PATTERN: "◆"}
_FAINT_SHADE = "·"  # marks an empty peer of the cursor, if the terminal has no faint shade


def colours(look: Look, palette: Palette, shade: int, cursor: bool) -> tuple[str, str]:
    """The colour of the cell's digit, and the colour that fills it, in one of two shades."""
    if cursor or look.selected:
        own = palette.cursor
        alarming = look.badge not in ("", TENTATIVE, RIGHT)
        return own.alarm if alarming else own.ink, own.fill if cursor else own.selected
    ink = palette.inks[look.ink if look.digit else Ink.NOTE]
    if look.faded and look.tint is Tint.PLAIN:
        ink = palette.faded or ink
    return palette.ink_on.get(look.tint, ink), palette.tints[look.tint][shade]


@lru_cache(maxsize=2048)
def draw_cell(
    look: Look, size: CellSize, palette: Palette, shade: int, cursor: bool, ruled: bool
) -> list[GlyphLine]:
    """Draw one cell, and return its rows.

    If it is `ruled`, the last row is underlined, which makes a line between it and the cell below.
    """
    if size.tall and (answers := [digit for digit, chip in look.chips if chip is Chip.PLACED]):
        look = Look(answers[0], Ink.GOOD, look.tint, badge=RIGHT)  # as tall as any digit
    ink, fill = colours(look, palette, shade, cursor)
    # A given is bold, and a digit of the player's is not.
    bold = bool(look.digit) and look.ink is Ink.GIVEN and not look.faded
    lit = cursor or look.selected
    pen = Pen(ink, fill, bold, dim=look.faded and not palette.faded)
    if lit:
        pen = Pen(fill, ink, bold, reverse=True)
    # An underline has the colour of its character, so the spaces of a ruled cell need the colour
    # of the lines. Other cells use one pen throughout, which sends the terminal fewer codes.
    is_rule = ruled and not lit
    cell = Buffer(Size(size.width, size.height), Pen(palette.line, fill) if is_rule else pen)
    _draw_tint_signs(cell, look, size, palette, pen)
    if look.digit:
        _draw_digit(cell, look, size, palette, pen)
    _draw_pencil_marks(cell, look, size, pen, _pen_in(Ink.MARK, pen, look, palette))
    _draw_colour_letter(cell, look, size, palette, pen)
    _draw_badge(cell, look, size, pen if look.digit else _pen_in(Ink.BAD, pen, look, palette))
    if is_rule:
        cell.rows[-1] = [Glyph(c, pen._replace(underline=True)) for c, pen in cell.rows[-1]]
    if look.number and not size.flat:
        place, label = number_label(look, size)
        cell.write(place, label, _pen_in(Ink.ACCENT, pen, look, palette)._replace(underline=True))
    elif look.number:
        label = f"#{look.number}" if look.number < 10 else str(look.number % 100)
        cell.write(Offset(0, 0), label.ljust(size.width), pen._replace(underline=True))
    for at, (digit, chip) in chip_places(look, size).items():
        sign = str(digit)
        if size.flat or (chip is Chip.MATCH and not size.tall):
            sign = SMALL_DIGITS[digit] if digit in look.notes else LOW_DIGITS[digit]
        cell[at] = chip_glyph(chip, sign, palette, on_cursor=lit)
    return cell.rows


def tint_glyph(tint: Tint, palette: Palette) -> Glyph:
    """A sample of a tint, for a legend."""
    sign = _CORNERS[tint] if palette.colourless else " "
    return Glyph(sign, Pen(palette.inks[Ink.TEXT], palette.tints[tint][1]))


def _pen_in(ink: Ink, pen: Pen, look: Look, palette: Palette) -> Pen:
    """A bold copy of the cell's pen, in another ink.

    The ink stays as it is on the cursor, and on a tint that needs an ink of its own.
    """
    keeps_ink = pen.reverse or look.tint in palette.ink_on
    return pen._replace(ink=pen.ink if keeps_ink else palette.inks[ink], bold=True)


def _corner(size: CellSize) -> Offset:
    """The bottom right of a cell, which has room for one sign."""
    return Offset(size.width - 1, size.height - 1)


def _beside_digit(size: CellSize) -> Offset:
    """The offset from the middle of a cell to the column just right of its digit."""
    return Offset(size.digit_width // 2 + 1, 0)


def _draw_tint_signs(cell: Buffer, look: Look, size: CellSize, palette: Palette, pen: Pen) -> None:
    """Draw characters in place of a tint that the terminal has no colour for."""
    tint, is_bare = look.tint, not (look.digit or look.notes or look.marks)
    if tint is Tint.PEER and palette.few_colours and is_bare:
        cell.write(size.middle, _FAINT_SHADE, pen)
    if not palette.colourless:
        return
    if tint in _FILLS:
        for y in range(size.height):
            cell.write(Offset(0, y), _FILLS[tint] * size.width, pen)
    elif tint in _CORNERS and (tint is Tint.SOUGHT or not look.chips):  # a hint's chips say enough
        cell.write(_corner(size), _CORNERS[tint], pen)
    elif tint is Tint.MATCH:
        cell.write(size.middle - _beside_digit(size), _MATCH_BRACKETS[0], pen)
        cell.write(size.middle + _beside_digit(size), _MATCH_BRACKETS[1], pen)
    if any(chip is Chip.GONE for _, chip in look.chips):  # not every terminal strikes through
        cell.write(_corner(size), CROSSED_OUT, pen)


def _draw_digit(cell: Buffer, look: Look, size: CellSize, palette: Palette, pen: Pen) -> None:
    """Draw the digit. If the player had a wrong one there, draw that too, with a cross."""
    if size.tall:
        left = size.middle.x - size.digit_width // 2
        # Blocks have no bold, so where colour cannot tell an entry from a given, its shape must.
        # In three lines, a solid digit has to touch an edge of its cell, so lines are better.
        solid = look.ink is Ink.GIVEN if palette.few_colours else size.height > 3
        for y, strokes in enumerate(tall_digit(look.digit, size.height, solid)):
            cell.write(Offset(left, y), strokes, pen)
    else:
        crowded = size.flat and look.wrong
        cell.write(Offset(0, 0) if crowded else size.middle, str(look.digit), pen)
    if look.wrong:
        wrong = str(look.wrong) if size.tall else SMALL_DIGITS[look.wrong]
        cell.write(_corner(size) - Offset(1, 0), wrong + WRONG, pen)


def _draw_pencil_marks(cell: Buffer, look: Look, size: CellSize, pen: Pen, mark_pen: Pen) -> None:
    """Draw the notes, and then the box marks. A mark that covers its own note is underlined."""
    notes = note_places(look, size)
    for digit, place in notes.items():
        sign = str(digit) if size.tall else SMALL_DIGITS[digit]
        cell.write(place, HAS_NOTES if size.flat else sign, pen)
    for digit, place in mark_places(look, size).items():
        underline = size.tall or notes.get(digit) == place
        sign = str(digit) if size.tall else LOW_DIGITS[digit]
        cell.write(place, sign, mark_pen._replace(underline=underline))


def _draw_colour_letter(
    cell: Buffer, look: Look, size: CellSize, palette: Palette, pen: Pen
) -> None:
    """Draw the letter of the colour that the player gave to the cell or to a candidate.

    It is needed only if the terminal has too few colours, or if another tint covers the colour.
    """
    chips = {chip for _, chip in look.chips}
    of_candidates = [colour for colour, chip in COLOUR_CHIPS.items() if chip in chips]
    if look.colour:
        covered = pen.reverse or look.tint is not COLOUR_TINTS[look.colour]
        if covered or palette.few_colours:
            own = Pen(*palette.chips[COLOUR_CHIPS[look.colour]], bold=True)
            cell.write(_corner(size), COLOUR_LETTERS[look.colour], own)
    elif of_candidates and palette.colourless:
        cell.write(_corner(size), COLOUR_LETTERS[of_candidates[0]].lower(), pen)


def _draw_badge(cell: Buffer, look: Look, size: CellSize, pen: Pen) -> None:
    """Draw the badge beside the digit, or in the corner if the cell has no digit."""
    cell.write(size.middle + _beside_digit(size) if look.digit else _corner(size), look.badge, pen)
