"""Drawing one cell, at any of the three sizes."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from textual.renderables.digits import DIGITS, DIGITS3X3, DIGITS3X3_BOLD

from ninefold.core.grid import Digit
from ninefold.ui.layout import CellSize
from ninefold.ui.looks import SMALL_DIGITS, Look
from ninefold.ui.palette import Chip, Ink, Palette, Tint, style
from ninefold.ui.widgets.canvas import Line

HAS_NOTES = "∴"  # stands for the pencil marks in the smallest cell

# What says it where there is no colour: filling a cell, around its digit, or in its corner.
_FILLS = {Tint.CONFLICT: "░", Tint.CLASH: "░"}
_MATCH_BRACKETS = "(", ")"
_CORNERS = {Tint.AREA: "·", Tint.PATTERN: "◆"}
_CROSSED_OUT = "✗"  # in the place of an eliminated candidate


def colours(look: Look, palette: Palette, shade: int) -> tuple[str, str]:
    """The colour of the cell's digit, and the colour that fills the cell."""
    if look.cursor:
        return palette.cursor.alarm if look.badge else palette.cursor.ink, palette.cursor.fill
    ink = palette.ink_on.get(look.tint) or palette.inks[look.ink if look.digit else Ink.NOTE]
    return ink, palette.tints[look.tint][shade]


@lru_cache(maxsize=2048)
def draw_cell(look: Look, size: CellSize, palette: Palette, shade: int, rule: bool) -> list[Line]:
    """The cell's lines. With `rule`, the last is underlined, to part it from the cell below."""
    rows = _characters(look, size, palette)
    chips = _chip_places(look, size)
    ink, fill = colours(look, palette, shade)
    lines = []
    for y, row in enumerate(rows):
        underline = rule and y == size.height - 1
        line = []
        for x, character in enumerate(row):
            if (x, y) in chips:
                pen = _chip_style(chips[x, y][1], look, palette)
            elif look.cursor:  # reversed, so that it shows in a terminal with no colour at all
                pen = style(fill, ink, bold=_is_bold(look), reverse=True)
            elif character == " ":
                pen = style(palette.line, fill, underline=underline)
            else:
                pen = style(ink, fill, bold=_is_bold(look), underline=underline)
            line.append(Segment(character, pen))
        lines.append(list(Segment.simplify(line)))
    return lines


def _is_bold(look: Look) -> bool:
    """Weight tells a given from an entry."""
    return bool(look.digit) and look.ink is Ink.GIVEN


def _chip_places(look: Look, size: CellSize) -> dict[tuple[int, int], tuple[Digit, Chip]]:
    """The chips by column and line. The smallest cell lines up the three that matter most."""
    if size.height > 1:
        return {_note_place(digit, size): (digit, chip) for digit, chip in look.chips}
    chips = sorted(sorted(look.chips, key=lambda pair: pair[1].value)[-3:], key=lambda p: p[0])
    first = 1 if len(chips) == 1 else 0  # a lone one goes in the middle
    return {(x, 0): chip for x, chip in enumerate(chips, first)}


def _note_place(digit: Digit, size: CellSize) -> tuple[int, int]:
    """The column and the line of a pencil mark: as on a keypad, or 12345 over 6789."""
    if size.height == 3:
        return 1 + (digit - 1) % 3 * 2, (digit - 1) // 3
    return ((digit - 1) % 5, (digit - 1) // 5) if size.height == 2 else (1, 0)


def _characters(look: Look, size: CellSize, palette: Palette) -> list[list[str]]:
    """The cell's characters, by line."""
    blank = _FILLS.get(look.tint, " ") if palette.colourless else " "
    rows = [[blank] * size.width for _ in range(size.height)]
    middle, centre = (size.height - 1) // 2, size.width // 2
    reach = 2 if size.height == 3 else 1  # from the centre to just beside the digit
    if palette.colourless and look.tint is Tint.MATCH:
        rows[middle][centre - reach], rows[middle][centre + reach] = _MATCH_BRACKETS
    if palette.colourless and look.tint in _CORNERS:
        rows[-1][-1] = _CORNERS[look.tint]
    if look.digit and size.height == 3:
        font = DIGITS3X3_BOLD if _is_bold(look) else DIGITS3X3
        top = 3 * DIGITS.index(str(look.digit))
        for row, strokes in zip(rows, font[top : top + 3], strict=True):
            row[centre - 1 : centre + 2] = strokes.ljust(3)
    elif look.digit:
        rows[middle][centre] = str(look.digit)
    for digit in look.notes:
        x, y = _note_place(digit, size)
        rows[y][x] = (HAS_NOTES, SMALL_DIGITS[digit], str(digit))[size.height - 1]
    for (x, y), (digit, chip) in _chip_places(look, size).items():
        small = size.height == 1 or (size.height == 2 and chip is Chip.MATCH)
        rows[y][x] = _chip_sign(chip, digit, small, palette)
    y, start = (middle, centre + reach) if look.digit else (-1, size.width - 1)
    for x, sign in zip(range(start, size.width), look.badge, strict=False):
        rows[y][x] = sign
    return rows


def chip_sample(chip: Chip, digit: Digit, palette: Palette) -> Segment:
    """A chip by itself, for a legend."""
    return Segment(_chip_sign(chip, digit, False, palette), _chip_style(chip, Look(), palette))


def _chip_sign(chip: Chip, digit: Digit, small: bool, palette: Palette) -> str:
    """The character of a chip. With no colour, it has to say the chip's role too."""
    if palette.colourless and chip is Chip.GONE:
        return _CROSSED_OUT
    small = small or (palette.colourless and chip is Chip.OPPOSED)
    return SMALL_DIGITS[digit] if small else str(digit)


def _chip_style(chip: Chip, look: Look, palette: Palette) -> Style:
    """The style of a pencil mark that stands out."""
    if palette.colourless:
        reverse = (chip is not Chip.GONE) != look.cursor  # against the cursor's own reverse
        return style(*palette.chips[chip], bold=chip is not Chip.OPPOSED, reverse=reverse)
    return style(*palette.chips[chip], bold=True, strike=chip is Chip.GONE)
