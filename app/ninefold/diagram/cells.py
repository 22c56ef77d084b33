"""The shapes of one cell: its background, and what is written on that."""

import math
from collections.abc import Iterator
from functools import lru_cache

from ninefold.core.grid import Cell, Digit
from ninefold.diagram.colours import Colours
from ninefold.diagram.layout import Layout
from ninefold.diagram.shapes import Box, Point, Polygon, Shape, Shapes, Stroke, Text, disc
from ninefold.views.scene import (
    COLOUR_CHIPS,
    COLOUR_TINTS,
    RIGHT,
    RUN_OUT,
    WRONG,
    Chip,
    Ink,
    Look,
    Tint,
)

DIGIT_SIZE = 0.68  # of a digit's font, as a share of a cell's side
NOTE_SIZE = 1.75  # of a note's font, as a multiple of a chip's radius

# The badges that the font lacks, each as some lines through points from -1 to 1.
_RING = [(math.cos(turn * math.pi / 8), math.sin(turn * math.pi / 8)) for turn in range(17)]
_SIGNS: dict[str, list[list[Point]]] = {
    RIGHT: [[(-1, 0.1), (-0.3, 0.8), (1, -0.8)]],
    WRONG: [[(-0.8, -0.8), (0.8, 0.8)], [(-0.8, 0.8), (0.8, -0.8)]],
    RUN_OUT: [_RING, [(-1.1, 1.1), (1.1, -1.1)]],
}


@lru_cache(maxsize=1024)
def background(cell: Cell, look: Look, is_cursor: bool, layout: Layout, colours: Colours) -> Shapes:
    """The cell's tint. The cursor lies on that, with round corners."""
    left, top = layout.corner(cell)
    right, bottom = left + layout.width, top + layout.height
    tint = colours.paper if look.tint is Tint.PLAIN else colours.tints[look.tint]
    whole = Box(left, top, right, bottom, tint)
    if not (is_cursor or look.selected):
        return (whole,)
    inset, (_, fill) = layout.side / 20, colours.of_cell(look, is_cursor)
    return whole, Box(left + inset, top + inset, right - inset, bottom - inset, fill, 2.5 * inset)


@lru_cache(maxsize=1024)
def writing(cell: Cell, look: Look, is_cursor: bool, layout: Layout, colours: Colours) -> Shapes:
    """The cell's digit or its pencil marks, and any signs in its corners."""
    look = look.with_answer_placed()
    (x, y), side, (ink, _) = layout.middle(cell), layout.side, colours.of_cell(look, is_cursor)
    shapes: list[Shape] = []
    if look.digit:
        is_bold = look.ink is Ink.GIVEN and not look.faded
        shapes.append(Text((x, y), str(look.digit), DIGIT_SIZE * side, ink, is_bold))
    for digit in sorted(look.notes | look.marks):
        shapes += _pencil_mark(digit, layout.note(cell, digit), look, is_cursor, layout, colours)

    # Signs sit in the corners, outside the keypad.
    right = x + 0.42 * layout.width
    top, bottom = y - 0.37 * layout.height, y + 0.37 * layout.height
    if look.wrong:
        shapes.append(
            Text((right - side / 14, y + side / 5), str(look.wrong), 0.3 * side, ink, True)
        )
    if badge := WRONG if look.wrong else look.badge:
        colour = ink if look.digit else colours.accent_in(Ink.BAD, look, is_cursor)
        inward = side / 14 if look.digit else 0
        shapes += sign(badge, (right - inward, top + 1.5 * inward), side / 12, colour)
    if look.colour and (is_cursor or look.selected or look.tint is not COLOUR_TINTS[look.colour]):
        _, colour = colours.chips[COLOUR_CHIPS[look.colour]]
        shapes.append(disc((right - side / 30, bottom - side / 30), side / 12, colour))
    return tuple(shapes)


def _pencil_mark(
    digit: Digit, middle: Point, look: Look, is_cursor: bool, layout: Layout, colours: Colours
) -> Iterator[Shape]:
    """A note, a box mark, or a chip. A box mark that is also a note is underlined."""
    (x, y), radius = middle, layout.chip_radius
    size, chip = NOTE_SIZE * radius, dict(look.chips).get(digit)
    if chip:
        yield from chip_shapes(chip, digit, middle, radius, colours)
    elif digit in look.marks:
        ink = colours.accent_in(Ink.MARK, look, is_cursor)
        yield Text(middle, str(digit), size, ink, bold=True)
        if digit in look.notes:
            under = y + 0.8 * radius
            yield Stroke(((x - radius / 2, under), (x + radius / 2, under)), radius / 7, ink)
    else:
        yield Text(middle, str(digit), size, colours.of_cell(look, is_cursor)[0])


def chip_shapes(
    chip: Chip, digit: Digit, middle: Point, radius: float, colours: Colours
) -> Iterator[Shape]:
    """A candidate that stands out. On paper each kind has its own shape, as grey has few shades."""
    (x, y), (ink, fill) = middle, colours.chips[chip]
    shape = chip if colours.is_for_paper else None
    if chip is Chip.GONE:  # the stroke is behind the disc, so that the digit can still be read
        reach = 1.02 * radius
        for up in (reach, -reach) if shape else (reach,):  # on paper, two make a cross
            line = ((x - reach, y + up), (x + reach, y - up))
            yield Stroke(line, radius / 3, ink if shape else fill)
    if shape is Chip.OTHER:
        half = 0.9 * radius
        yield Box(x - half, y - half, x + half, y + half, fill)
    elif shape is Chip.THIRD:
        tip = 1.25 * radius
        yield Polygon(((x, y - tip), (x + tip, y), (x, y + tip), (x - tip, y)), fill)
    elif shape in (Chip.FALSE, Chip.GONE):  # a ring
        yield from (disc(middle, radius, ink), disc(middle, 0.87 * radius, fill))
    else:
        yield disc(middle, radius, fill)
    yield Text(middle, str(digit), 0.92 * NOTE_SIZE * radius, ink, bold=True)


def sign(badge: str, middle: Point, radius: float, colour: str) -> list[Shape]:
    """A badge, such as a tick or a question mark."""
    if badge not in _SIGNS:
        return [Text(middle, badge, 3.6 * radius, colour, bold=True)]
    x, y = middle
    return [
        Stroke(tuple((x + radius * dx, y + radius * dy) for dx, dy in line), radius / 2.4, colour)
        for line in _SIGNS[badge]
    ]
