"""Chips: pencil marks that stand out, on a background of their own."""

from textual.geometry import Offset

from ninefold.core.grid import Digit
from ninefold.ui.drawing.buffer import Glyph, Pen
from ninefold.ui.drawing.geometry import CellSize, mark_places, note_places
from ninefold.ui.drawing.palette import Palette
from ninefold.views.scene import SMALL_DIGITS, Chip, Look

CROSSED_OUT = "✗"  # with no colour, it goes in the corner of a cell that loses a candidate

# With no colour, a chip's style shows its role. Most chips are bold, full size and reversed, and
# these are the exceptions.
_SMALL = {Chip.FALSE, Chip.THIRD, Chip.COLOUR_3, Chip.COLOUR_4}
_UNDERLINED = {Chip.PLACED, Chip.TRUE, Chip.OTHER, Chip.THIRD}
_UNDERLINED |= {Chip.COLOUR_2, Chip.COLOUR_3, Chip.COLOUR_4}
_NOT_REVERSED = {Chip.OTHER, Chip.GONE, Chip.COLOUR_2, Chip.COLOUR_4}

# A cell with no room for all its chips keeps those with the highest numbers. Other chips count 0.
_IMPORTANCE = {
    Chip.MATCH: -1,
    Chip.FALSE: 1,
    Chip.OTHER: 2,
    Chip.TRUE: 3,
    Chip.PLACED: 3,
    Chip.GONE: 4,
}


def chip_places(look: Look, size: CellSize) -> dict[Offset, tuple[Digit, Chip]]:
    """The cell's chips, by their place in it.

    The smallest cell has room for only three, so it shows the most important, side by side.
    """
    if not size.flat:
        places = mark_places(look, size) | note_places(look, size)
        return {places[digit]: (digit, chip) for digit, chip in look.chips}
    by_importance = sorted(look.chips, key=lambda pair: _IMPORTANCE.get(pair[1], 0))
    if look.number:  # the cell's number leaves room for only one chip
        return {Offset(2, 0): chip for chip in by_importance[-1:]}
    chips = sorted(by_importance[-3:], key=lambda pair: pair[0])
    first = 1 if len(chips) == 1 else 0  # a lone one goes in the middle
    return {Offset(x, 0): chip for x, chip in enumerate(chips, first)}


def chip_glyph(chip: Chip, sign: str, palette: Palette, on_cursor: bool = False) -> Glyph:
    """A pencil mark that stands out. With no colour, its shape and weight say its role."""
    ink, fill = palette.chips[chip]
    if not palette.colourless:
        return Glyph(sign, Pen(ink, fill, bold=True, strike=chip is Chip.GONE))
    if chip in _SMALL and sign.isascii():
        sign = SMALL_DIGITS[int(sign)]
    bold = chip not in (Chip.FALSE, Chip.TRUE, Chip.PLACED)
    reverse = (chip not in _NOT_REVERSED) != on_cursor  # the cursor is reversed itself
    return Glyph(sign, Pen(ink, fill, bold, reverse, chip in _UNDERLINED, strike=chip is Chip.GONE))
