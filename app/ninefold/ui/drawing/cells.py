"""Drawing one cell in characters, at any size."""

from functools import lru_cache

from textual.geometry import Offset, Size

from ninefold.ui.drawing.big_digits import big_digit
from ninefold.ui.drawing.buffer import Buffer, Glyph, GlyphLine, Pen
from ninefold.ui.drawing.chips import CROSSED_OUT, chip_glyph, chip_places
from ninefold.ui.drawing.geometry import CellSize, mark_places, note_places
from ninefold.ui.drawing.palette import Palette
from ninefold.views.scene import (
    COLOUR_CHIPS,
    COLOUR_TINTS,
    SMALL_DIGITS,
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
_CORNERS |= {Tint.OTHER: "◆", Tint.THIRD: "◆"}  # their chips tell the parts of a pattern apart
_FAINT_SHADE = "·"  # marks an empty peer of the cursor, if the terminal has no faint shade


@lru_cache(maxsize=2048)
def draw_cell(look: Look, size: CellSize, palette: Palette, cursor: bool) -> list[GlyphLine]:
    """The lines of one cell, and then one more for what it writes on the rule below."""
    if size.tall:
        look = look.with_answer_placed()
    ink, fill = palette.of_cell(look, cursor)
    # A given is bold, and a digit of the player's is not.
    bold = bool(look.digit) and look.ink is Ink.GIVEN and not look.faded
    lit = cursor or look.selected
    pen = Pen(ink, fill, bold, dim=look.faded and not palette.faded)
    if lit:
        pen = Pen(fill, ink, bold, reverse=True)

    def pen_in(accent: Ink) -> Pen:
        """A bold copy of the cell's pen, in another ink where that can be read."""
        colour = pen.ink if lit else palette.accent_in(accent, look, cursor)
        return pen._replace(ink=colour, bold=True)

    cell = Buffer(Size(size.width, size.height + 1), pen)
    _draw_tint_signs(cell, look, size, palette, pen)
    if look.digit:
        _draw_digit(cell, look, size, palette, pen)
    _draw_pencil_marks(cell, look, size, pen, pen_in(Ink.MARK))
    _draw_colour_letter(cell, look, size, palette, pen)
    if look.digit:
        cell.write(size.middle + _beside_digit(size), look.badge, pen)
    else:
        cell.write(_corner(look, size), look.badge, pen_in(Ink.BAD))
    if look.number and size.flat:  # a larger cell has its number on the rule above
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
    return Glyph(sign, Pen(palette.inks[Ink.TEXT], palette.tints[tint]))


def _corner(look: Look, size: CellSize) -> Offset:
    """The place for one sign: the cell's bottom right, or if notes fill that, the rule below."""
    corner = Offset(size.width - 1, size.height - 1)
    is_taken = (
        not size.flat and corner in (note_places(look, size) | mark_places(look, size)).values()
    )
    return corner + Offset(0, 1) if is_taken else corner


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
        cell.write(_corner(look, size), _CORNERS[tint], pen)
    elif tint is Tint.MATCH:
        cell.write(size.middle - _beside_digit(size), _MATCH_BRACKETS[0], pen)
        cell.write(size.middle + _beside_digit(size), _MATCH_BRACKETS[1], pen)
    if any(chip is Chip.GONE for _, chip in look.chips):  # not every terminal strikes through
        cell.write(_corner(look, size), CROSSED_OUT, pen)


def _draw_digit(cell: Buffer, look: Look, size: CellSize, palette: Palette, pen: Pen) -> None:
    """Draw the digit. If the player had a wrong one there, draw that too, with a cross."""
    right = size.width - 1
    if size.tall:
        # Blocks have no bold, so where colour cannot tell an entry from a given, its shape must.
        solid = not size.simple and (look.ink is Ink.GIVEN or not palette.few_colours)
        for y, strokes in enumerate(big_digit(str(look.digit), solid)):
            cell.write(Offset(size.middle.x - size.digit_width // 2, y), strokes, pen)
        if look.wrong:
            cell.write(Offset(right, 1), str(look.wrong), pen)
            cell.write(Offset(right, 2), WRONG, pen)
        return
    cell.write(Offset(0, 0) if size.flat and look.wrong else size.middle, str(look.digit), pen)
    if look.wrong:
        cell.write(Offset(right - 1, 0), SMALL_DIGITS[look.wrong] + WRONG, pen)


def _draw_pencil_marks(cell: Buffer, look: Look, size: CellSize, pen: Pen, mark_pen: Pen) -> None:
    """Draw the notes, and then the box marks. A mark that covers its own note is underlined."""
    notes = note_places(look, size)
    for digit, place in notes.items():
        sign = str(digit) if size.tall else SMALL_DIGITS[digit]
        cell.write(place, HAS_NOTES if size.flat else sign, pen)
    for digit, place in mark_places(look, size).items():
        sign = str(digit) if size.tall else LOW_DIGITS[digit]
        cell.write(place, sign, mark_pen._replace(underline=notes.get(digit) == place))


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
            cell.write(_corner(look, size), COLOUR_LETTERS[look.colour], own)
    elif of_candidates and palette.colourless:
        cell.write(_corner(look, size), COLOUR_LETTERS[of_candidates[0]].lower(), pen)
