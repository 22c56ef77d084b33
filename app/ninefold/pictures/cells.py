"""Reading the 81 cells of a mesh.

The network says where each digit sits and how tall it is, as well as which it is. So a first look
shows how to cut the cells out better for a second, and which digits are only pencil marks.
"""

from typing import NamedTuple

import numpy as np
from PIL import Image

from ninefold.pictures.arrays import Floats, Mask
from ninefold.pictures.network import (
    FAINTEST,
    MIDDLE,
    OTHER,
    PRINT,
    SIDE,
    Guesses,
    guess,
    ink_of,
    normalised,
    strength_of,
)

BEST_HEIGHT = 0.52  # the network reads best when a digit takes this share of its tile's height
MARK_HEIGHT = 0.7  # a digit below this share of the usual height is more likely a pencil mark
HIGHLIGHT = 45  # a cell whose colour is this far (of 255) from the usual one is highlighted
MANY_MARKS = 15  # a board with this many inked blanks is full of pencil marks
HELD_BACK = 0.4  # the look at the whole cell ignores this share of the digits' common offset
BARE_ONE = 50  # times likelier that a 1 is, if it has the size of the board's other digits
UNSEEN_MARKS = 0.02  # the chance that a digit, seen close up, is one pencil mark among others

# The corners of a tile, from its centre, in the order in which Pillow wants them.
_CORNERS = np.array([(-0.5, -0.5), (-0.5, 0.5), (0.5, 0.5), (0.5, -0.5)])


class Cells(NamedTuple):
    """What the cells of a grid show."""

    chances: Floats  # for each cell, of a blank, of each digit, and of anything else
    inks: Floats  # the colour of each cell's digit
    papers: Floats  # the colour of the paper behind each digit
    strokes: Floats  # how thick each digit's strokes are, in pixels of its tile

    @property
    def stand_out(self) -> Mask:
        """Which cells are far from the usual colour, as a selected one is."""
        distances = abs(self.papers - np.median(self.papers, axis=0)).max(axis=1)
        return np.asarray(distances > HIGHLIGHT)


def first_look(image: Image.Image, mesh: Floats) -> Guesses:
    """The network's guesses at the cells, cut out exactly where the mesh has them."""
    return look_at(cut_out(image, mesh, np.zeros((81, 2)), 1))[0]


def closer_look(image: Image.Image, mesh: Floats, first: Guesses) -> Cells:
    """The cells, from two more looks: at each whole cell, and close up at its digit's place."""
    offsets = _expected_offsets(first)
    # If all digits sit high, as in a terminal, go only part of the way, to keep the cell in view.
    part_way = offsets - HELD_BACK * np.median(offsets, axis=0)
    whole, _ = look_at(cut_out(image, mesh, part_way, 1))
    size = float(np.clip(_usual_height(whole) / BEST_HEIGHT, 0.5, 1.15))
    colours = cut_out(image, mesh, offsets, size)
    close, ink = look_at(colours)
    chances = _agreed(whole.chances, close.chances)
    chances = _judged_by_board(close._replace(chances=chances), ink)
    return measured(chances, colours, ink)


def measured(chances: Floats, colours: Floats, ink: Floats) -> Cells:
    """Cells with these chances, and with the colours and the strokes that their tiles show."""
    return Cells(chances, *_inks_and_papers(colours, ink), _stroke_widths(ink))


def drift(first: Guesses) -> Floats:
    """How far each cell is from where the mesh has it, if all digits sit alike in their cells."""
    offsets = _expected_offsets(first)
    return np.asarray(offsets - np.median(offsets, axis=0))


def digits_in(image: Image.Image, boxes: Floats) -> int:
    """Count the boxes that hold a full-size digit, and not only a crossword's small number."""
    tiles = [image.resize((SIDE, SIDE), box=tuple(b)) for b in np.minimum(boxes, image.size * 2)]
    guesses, _ = look_at(np.array(tiles, np.float32))
    return int((_clear_digits(guesses) & (guesses.heights < 0.85)).sum())  # with paper around it


def _inks_and_papers(colours: Floats, ink: Floats) -> tuple[Floats, Floats]:
    """For each tile, the colour of its ten most inked pixels, and that of most of its pixels."""
    pixels = colours[:, MIDDLE, MIDDLE].reshape(81, -1, 3)
    most_inked = np.argsort(ink[:, MIDDLE, MIDDLE].reshape(81, -1), axis=1)[:, -10:]
    inks = np.take_along_axis(pixels, most_inked[..., None], axis=1).mean(axis=1)
    return inks, np.median(pixels, axis=1)


def _stroke_widths(ink: Floats) -> Floats:
    """How thick each tile's strokes are. A stroke's width is its area over half its outline."""
    shapes = np.clip(normalised(ink, 0)[:, MIDDLE, MIDDLE], 0, 1)
    outlines = np.hypot(*np.gradient(shapes, axis=(1, 2))).sum(axis=(1, 2))
    return np.asarray(2 * shapes.sum(axis=(1, 2)) / (outlines + 1e-6))


def _agreed(whole: Floats, close: Floats) -> Floats:
    """Combine the chances from both looks, by multiplying them.

    The two looks see much the same, so they are not independent: each counts for less than one.
    """
    close = close.copy()
    close[:, 0] += UNSEEN_MARKS
    chances = ((whole + 1e-5) * (close + 1e-5)) ** 0.7
    return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _judged_by_board(guesses: Guesses, ink: Floats) -> Floats:
    """Make a digit less likely where it is small or faint beside the board's other digits.

    The network cannot judge that, since it sees one cell at a time.
    """
    clear, strengths, strokes = _clear_digits(guesses), strength_of(ink), _stroke_widths(ink)
    if not clear.any():
        return guesses.chances
    shortfall = MARK_HEIGHT - guesses.heights / _usual_height(guesses)
    tall_enough = 1 / (1 + np.exp(np.clip(50 * shortfall, -30, 30)))  # a step with a soft edge
    darkness = strengths / np.median(strengths[clear])
    dark_enough = np.clip(darkness / FAINTEST, 0, 1) ** 4
    chances = guesses.chances.copy()
    chances[:, 1:] *= dark_enough[:, None]  # with next to no ink, all but a blank are unlikely
    # A digit that is too small is a pencil mark, so its chance goes to the blank.
    chances[:, 0] += chances[:, 1:OTHER].sum(axis=1) * (1 - tall_enough)
    chances[:, 1:OTHER] *= tall_enough[:, None]
    # A bare stroke may be a text cursor. If it is as thick and as tall as the digits, it is a 1.
    is_as_thick = abs(strokes / np.median(strokes[clear]) - 1) < 0.3
    chances[is_as_thick & (abs(guesses.heights / _usual_height(guesses) - 1) < 0.15), 1] *= BARE_ONE
    inked_blanks = (chances.argmax(axis=1) == 0) & (darkness > FAINTEST / 2)
    if inked_blanks.sum() >= MANY_MARKS:  # then what is in doubt is more often a pencil mark too
        chances[:, 0] *= 4
    return np.asarray(chances / chances.sum(axis=1, keepdims=True) + 1e-9)  # so that it has a log


def _clear_digits(guesses: Guesses) -> Mask:
    """Which cells plainly have a digit."""
    return np.asarray(guesses.chances[:, 1:OTHER].max(axis=1) > 0.7)


def _usual_height(guesses: Guesses) -> float:
    """How tall the board's digits are. The tallest 25 are taken, since the rest may be marks."""
    heights = np.sort(guesses.heights[_clear_digits(guesses)])[-25:]
    return float(np.median(heights)) if len(heights) else BEST_HEIGHT


def _expected_offsets(first: Guesses) -> Floats:
    """Where in each cell a digit would sit, going by where the clear digits sit in theirs."""
    full_size = first.heights > MARK_HEIGHT * _usual_height(first)
    digits = (_clear_digits(first) & full_size).reshape(9, 9)
    if digits.sum() < 3:
        return np.zeros((81, 2))
    x, y = first.offsets.T.reshape(2, 9, 9)
    return np.stack([_by_column(x, digits), _by_column(y.T, digits.T).T], axis=-1).reshape(81, 2)


def _by_column(offsets: Floats, known: Mask) -> Floats:
    """The offsets of all 9 by 9 cells, from those that are known.

    A mesh that is a little askew shifts them evenly over the board, so the plane that fits them
    best is found first. Each column then adds the median of what the plane leaves over.
    """
    terms = np.stack([np.ones((9, 9)), *np.indices((9, 9))], axis=-1)  # 1, the row and the column
    plane = terms @ np.linalg.lstsq(terms[known], offsets[known])[0]
    left_over = offsets - plane
    # The 0 gives the plane a say in each median, which serves a column with no digit.
    return np.asarray(plane + [np.median([*left_over[known[:, c], c], 0]) for c in range(9)])


def cut_out(
    image: Image.Image, mesh: Floats, offsets: Floats, size: float, across: int = SIDE
) -> Floats:
    """The cells as tiles in colour, each moved by its offset. A `size` below 1 zooms in."""
    top_left, top_right = mesh[::2, ::2].reshape(81, 2), mesh[::2, 1::2].reshape(81, 2)
    bottom_left, bottom_right = mesh[1::2, ::2].reshape(81, 2), mesh[1::2, 1::2].reshape(81, 2)
    centres = (top_left + top_right + bottom_left + bottom_right) / 4
    right = (top_right - top_left + bottom_right - bottom_left) / 2
    down = (bottom_left - top_left + bottom_right - top_right) / 2
    places = offsets[:, None] + size * _CORNERS
    quads = centres[:, None] + places @ np.stack([right, down], axis=1)
    # Sample every 1.3 pixels at least, and then shrink, or thin strokes would be missed.
    pixels_across = size * np.hypot(*right.mean(axis=0))
    factor = int(np.clip(np.ceil(pixels_across / 1.3 / across), 1, 6))
    side = factor * across
    pieces = [((0, n * side, side, (n + 1) * side), list(quads[n].ravel())) for n in range(81)]
    edge = image.getpixel((0, 0))
    strip = image.transform(
        (side, 81 * side), Image.Transform.MESH, pieces, Image.Resampling.BILINEAR, fillcolor=edge
    )
    return np.asarray(strip.reduce(factor), np.float32).reshape(81, across, across, 3)


def look_at(colours: Floats, network: str = PRINT) -> tuple[Guesses, Floats]:
    """A network's guesses at tiles in colour, and the ink that it was shown.

    Blue on red may be all one grey. So each tile is made grey along its *principal component*: the
    direction, among all colours, in which its own pixels differ the most.
    """
    middles = colours[:, MIDDLE, MIDDLE].reshape(len(colours), -1, 3)
    spread = middles - middles.mean(axis=1, keepdims=True)
    directions = np.linalg.eigh(spread.transpose(0, 2, 1) @ spread).eigenvectors[:, :, -1]
    ink = ink_of(np.einsum("tyxc,tc->tyx", colours, directions))  # each pixel, along that line
    # A fifth of the cells at least have a digit, so the tenth strongest surely does.
    board_strength = float(np.sort(strength_of(ink))[-10])
    return guess(normalised(ink, board_strength), network), ink
