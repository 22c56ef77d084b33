"""Reading the pencil marks in a board's empty cells.

Each cell is cut out large, and only its thin strokes are kept. Each shape of a mark's size then
goes, enlarged, through the network that reads the big digits. Most apps give each digit a place of
its own, as on a keypad. If the shapes show that, every place is read again, for just its own digit.

A cell with ink that is no clear digit is *unclear*: it may have more marks than were read.

The small numbers of a Killer Sudoku look like marks, but are the sums of its cages. They are known
by where they stand, and by having digits that could not go in their cells.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple, TypeAlias

import numpy as np
from PIL import Image

from ninefold.core.grid import CELLS, DIGITS, Candidate, Cell, Digit, Grid, legal_digits
from ninefold.pictures.arrays import Floats, Integers, Mask
from ninefold.pictures.cells import BEST_HEIGHT, cut_out
from ninefold.pictures.network import HANDWRITING, OTHER, PRINT, SIDE, guess
from ninefold.pictures.outlines import components

MARGIN = 1.04  # times the cell, that is cut out: some marks touch its edge
OTHER_PAPER = 90  # of 255: a cell that is this much darker or lighter has ink of the other kind
FAINTEST = 0.3  # of the big digits' contrast: weaker strokes are noise, or show through the paper
INKED = 0.3  # of a strong stroke, from which a pixel is ink
SURE = 0.8  # the chance that a shape needs, to be taken for a digit on its looks alone
LIKELY = 0.2  # and the chance that it needs, if it is in that digit's place
FEWEST_PLACED = 12  # marks, that are needed to show that a board has a keypad
FEWEST_SUMS = 8  # cells with a small number in the corner, that are needed to show a Killer

# These are pixels of a cell that has been cut out.
LARGE = 3 * SIDE  # along each side of the cell
STROKE = 11  # anything thicker, such as a coloured disc, is background
LONG = 45  # a straight run this long is a line, and no digit
SHORTEST, TALLEST = 10, 42  # a mark
RIM = 6  # a shape whose middle is this near the edge is a piece of a line, or a neighbour's

# For each layout, the digit at each of the nine places, in reading order.
_KEYPADS = ((1, 2, 3, 4, 5, 6, 7, 8, 9), (7, 8, 9, 4, 5, 6, 1, 2, 3))
_PIXELS = np.arange(LARGE) + 0.5  # the middle of each, across or down


class PencilMarks(NamedTuple):
    """The small digits of a board."""

    read: tuple[Candidate, ...] = ()  # those that are clear
    unclear: tuple[Cell, ...] = ()  # the cells that have other ink too
    are_sums: bool = False  # whether they are a Killer's sums, in which case none is given


class _Shape(NamedTuple):
    """Some ink that may be one mark."""

    cell: Cell  # where
    middle: Floats  # its x and y in the cell
    height: float  # how tall it is
    ink: Floats  # the cell's, with all but this shape rubbed out


_Read: TypeAlias = list[tuple[_Shape, Digit]]  # shapes, each with its digit, or OTHER


def read_marks(
    image: Image.Image, mesh: Floats, drift: Floats, position: Grid, network: str
) -> PencilMarks:
    """The marks of a board whose big digits are known, and show each cell's `drift`."""
    colours = _with_light_ink(cut_out(image, mesh, drift, MARGIN, LARGE), position)
    middles = colours[:, 2 * RIM : -2 * RIM, 2 * RIM : -2 * RIM]
    contrast = np.ptp(middles, axis=(1, 2)).max(axis=1)
    faintest = FAINTEST * np.median(contrast[np.flatnonzero(position)])
    cells = [cell for cell in CELLS if not position[cell] and contrast[cell] > faintest]
    strokes = zip(cells, _thin_strokes(colours[cells]), strict=True)
    inks = {cell: ink for cell, ink in strokes if ink.max() > faintest}
    shapes = [shape for cell, ink in inks.items() for shape in _shapes(cell, ink / ink.max())]
    if network == HANDWRITING:
        return _written_marks(shapes, position)
    found = _by_looks(shapes)
    sure = [(shape, digit) for shape, digit in found if digit != OTHER]
    if not sure:
        return PencilMarks()
    if _are_sums(sure, position):
        return PencilMarks(are_sums=True)
    height = float(np.median([shape.height for shape, _ in sure]))
    if places := _keypad(sure):
        found = _by_places(inks, sure, places, height)
    found = [(shape, digit) for shape, digit in found if shape.height > 0.6 * height]
    read = {(shape.cell, digit) for shape, digit in found if digit != OTHER}
    unclear = {shape.cell for shape, digit in found if digit == OTHER}
    # With much that is unclear, the rest may be noise too. A piece of a line looks like a 1.
    if 2 * len(unclear) > len({cell for cell, _ in read}) or {digit for _, digit in read} == {1}:
        return PencilMarks((), tuple(sorted({shape.cell for shape, _ in found})))
    return PencilMarks(tuple(sorted(read)), tuple(sorted(unclear)))


def _written_marks(shapes: list[_Shape], position: Grid) -> PencilMarks:
    """Handwritten notes. They often touch, so a cell's are read only if every one is clear."""
    digits: dict[Cell, list[Digit]] = {}
    for shape, chances in zip(shapes, _chances(shapes, HANDWRITING), strict=True):
        digit = int(chances.argmax())
        is_clear = digit in legal_digits(position, shape.cell) and chances[digit] > SURE
        digits.setdefault(shape.cell, []).append(digit if is_clear else OTHER)
    unclear = [cell for cell, own in digits.items() if OTHER in own or len(set(own)) < len(own)]
    read = [(cell, digit) for cell, own in digits.items() if cell not in unclear for digit in own]
    return PencilMarks(tuple(sorted(read)), tuple(unclear))


def _are_sums(sure: _Read, position: Grid) -> bool:
    """Whether the small digits are a Killer's: at the top left of many cells, and often illegal."""
    at_top_left = [(shape.middle < (0.55 * LARGE, 0.38 * LARGE)).all() for shape, _ in sure]
    illegal = [digit not in legal_digits(position, shape.cell) for shape, digit in sure]
    cells = {shape.cell for shape, _ in sure}
    is_varied = len({digit for _, digit in sure}) > 3  # a keypad has its 1s and 2s there
    is_placed = len(cells) >= FEWEST_SUMS and np.mean(at_top_left) >= 0.9
    return bool(is_varied and is_placed and np.mean(illegal) > 0.15)


def _with_light_ink(colours: Floats, position: Grid) -> Floats:
    """The cells, each inverted if its ink is dark. The board's big digits show whether it is."""
    grey = colours[:, SIDE // 2 : -SIDE // 2, SIDE // 2 : -SIDE // 2].mean(axis=3)
    papers, filled = np.median(grey, axis=(1, 2)), np.flatnonzero(position)
    is_dark = np.median(grey[filled].mean(axis=(1, 2)) - papers[filled]) < 0
    is_reversed = (abs(papers - np.median(papers)) > OTHER_PAPER) & ((papers < 128) == is_dark)
    return np.where((is_reversed != is_dark)[:, None, None, None], 255 - colours, colours)


def _thin_strokes(colours: Floats) -> Floats:
    """How strongly each pixel of some cells is on a thin, light stroke that is no long line.

    This is a *top-hat*. Shrink all that is light, and grow it back: what was thin does not come
    back, so the difference is just the thin things.
    """
    channels = np.ascontiguousarray(colours.transpose(3, 0, 1, 2), np.uint8)
    strokes = (channels - _opened(channels, STROKE, STROKE)).max(axis=0)
    padded = np.pad(strokes, ((0, 0), (1, 1), (1, 1)))  # or a line would run on past the edge
    lines = np.maximum(_opened(padded, LONG, 1), _opened(padded, 1, LONG))[:, 1:-1, 1:-1]
    return np.asarray(strokes - lines, np.float32)


def _opened(pixels: Integers, height: int, width: int) -> Integers:
    """The pictures with all that is light shrunk by a rectangle, and then grown by it again."""
    places = np.arange(pixels.shape[-1])
    for combine in (np.minimum, np.maximum):
        for axis, length in ((-2, height), (-1, width)):
            reach = 0
            while reach < length // 2:  # the reach doubles, so a long rectangle is cheap
                step = min(reach + 1, length // 2 - reach)
                before = pixels.take(places - step, axis, mode="clip")
                after = pixels.take(places + step, axis, mode="clip")
                pixels, reach = combine(pixels, combine(before, after)), reach + step
    return pixels


def _shapes(cell: Cell, ink: Floats) -> Iterator[_Shape]:
    """The shapes of a mark's size in a cell. One that is too wide is several digits that touch."""
    for mask in components(ink > INKED, SHORTEST):
        ys, xs = np.nonzero(mask)
        height, width = int(np.ptp(ys)) + 1, int(np.ptp(xs)) + 1
        if not all(RIM < along.mean() < LARGE - RIM for along in (xs, ys)):
            continue
        count = round(width / (0.72 * height)) if width > 1.1 * height else 1
        for left, right in pairwise(np.linspace(xs.min(), xs.max() + 1, count + 1)):
            middle = np.array([(left + right) / 2, ys.min() + height / 2])
            is_within = abs(_PIXELS - middle[0]) < (right - left) / 2 + 1
            yield _Shape(cell, middle, height, ink * _grown(mask) * is_within)


def _grown(mask: Mask) -> Mask:
    """A mask with two pixels more all round, to take in the soft edges of its strokes."""
    for axis in (0, 0, 1, 1):
        mask = mask | np.roll(mask, 1, axis) | np.roll(mask, -1, axis)
    return mask


def _chances(shapes: list[_Shape], network: str = PRINT) -> Floats:
    """What the network makes of some shapes, each enlarged to the size that it reads best."""
    tiles = []
    for shape in shapes:
        half = shape.height / BEST_HEIGHT / 2
        around = (*(shape.middle - half), *(shape.middle + half))
        picture = Image.fromarray(shape.ink.astype(np.float32)).transform(
            (SIDE, SIDE), Image.Transform.EXTENT, around, Image.Resampling.BILINEAR
        )
        tile = np.asarray(picture)
        strength = np.sort(tile, axis=None)[-8] + 1e-6
        tiles.append(np.clip(tile / strength, 0, 1) ** 0.7)  # the power makes thin strokes bolder
    return guess(np.array(tiles), network).chances if tiles else np.zeros((0, OTHER + 1))


def _by_looks(shapes: list[_Shape]) -> _Read:
    """The digit that each shape looks like."""
    read = []
    for shape, chances in zip(shapes, _chances(shapes), strict=True):
        digit = int(chances.argmax())
        is_clear = digit in DIGITS and chances[digit] > SURE and shape.height < TALLEST
        read.append((shape, digit if is_clear else OTHER))
    return read


def _keypad(sure: _Read) -> dict[Digit, Floats]:
    """Where each digit has its place, if most marks sit as on a keypad. Otherwise nothing."""
    middles = np.array([shape.middle for shape, _ in sure])
    thirds = np.digitize(middles, [0.38 * LARGE, 0.62 * LARGE])  # across and down: 0, 1 or 2
    for layout in _KEYPADS:
        own = {digit: np.array([index % 3, index // 3]) for index, digit in enumerate(layout)}
        fits = (thirds == [own[digit] for _, digit in sure]).all(axis=1)
        if fits.mean() >= 0.8 and fits.sum() >= FEWEST_PLACED:
            lines = LARGE * np.array([[0.21] * 2, [0.5] * 2, [0.79] * 2])  # by third: its x and y
            for third, axis in np.ndindex(3, 2):
                if (there := fits & (thirds[:, axis] == third)).any():
                    lines[third, axis] = np.median(middles[there, axis])
            return {digit: lines[place, (0, 1)] for digit, place in own.items()}
    return {}


def _by_places(
    inks: dict[Cell, Floats], sure: _Read, places: dict[Digit, Floats], height: float
) -> _Read:
    """Read each place that has ink. A cell's clear marks show how far its places are shifted."""
    shapes, digits = [], []
    # A faint mark may stand beside a bold one, so ink is measured against the fainter cells'.
    usual = np.quantile([ink.max() for ink in inks.values()], 0.2)
    for cell, ink in inks.items():
        shifts = [shape.middle - places[digit] for shape, digit in sure if shape.cell == cell]
        shift = np.median([s for s in shifts if abs(s).max() < height / 2] or [np.zeros(2)], axis=0)
        for digit, place in places.items():
            x, y = middle = place + shift
            across = abs(_PIXELS - x) < 0.45 * height + 1
            down = abs(_PIXELS - y) < 0.55 * height + 1
            own = ink * across * down[:, None]
            if (own > INKED * min(usual, ink.max())).any(axis=1).sum() > 0.6 * height:
                shapes.append(_Shape(cell, middle, height, own))
                digits.append(digit)
    read = zip(shapes, digits, _chances(shapes), strict=True)
    return [(shape, digit if own[digit] > LIKELY else OTHER) for shape, digit, own in read]
