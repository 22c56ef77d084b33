"""Finding a grid's lines in a rough outline, whatever title or keypad the outline took in too.

A *comb* has a tooth for each line. It is tried at every place and size, and fits best where its
teeth lie on lines and the spaces between them do not.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from ninefold.pictures.arrays import Floats, Integers
from ninefold.pictures.outlines import box
from ninefold.pictures.warping import INSIDE, MARGIN, SQUARE, projected, warped

BOX_GAPS = (0, 0.2, 0.35, 0.5)  # between boxes, in cells: some apps draw each box apart


class Fit(NamedTuple):
    """A place where a grid may be."""

    corners: Floats  # of the grid, in the picture
    score: float  # 1 for clear lines at every tooth, and none between
    gaps: tuple[float, float] = (0, 0)  # between its boxes: across, and down


class _Teeth(NamedTuple):
    """Where a comb fits best, in one direction."""

    score: float  # as in `Fit`
    first: int  # the place of its first tooth, in pixels
    last: int  # and of its last
    gap: float  # between its boxes


def line_maps(grey: Image.Image, corners: Floats) -> tuple[Floats, Floats]:
    """In the warped outline, how much each pixel is on a line down; and, turned, on one across."""
    square = warped(grey, corners)
    return _lines_down(square), _lines_down(square.transpose(Image.Transpose.TRANSPOSE))


def combed(maps: tuple[Floats, Floats], corners: Floats, cells: int = 9) -> Fit:
    """The part of an outline that looks most like a grid with so many cells to a side."""
    down, across = maps
    x = _comb(down[MARGIN:-MARGIN], cells)
    y = _comb(across[x.first : x.last], cells)
    x = _comb(down[y.first : y.last], cells)  # again, now that we know which part to look at
    share = (box(x.first, y.first, x.last, y.last) + 0.5 - MARGIN) / INSIDE
    return Fit(projected(corners, share), min(x.score, y.score), (x.gap, y.gap))


def has_upright_line(pixels: Integers) -> bool:
    """Whether a grey page, 1,000 pixels long, has an edge that is taller than a line of prose."""
    edges = abs(pixels[:, 2:] - pixels[:, :-2]) > 4
    for reach in (1, 2, 4, 8, 16):  # each round doubles the length that an edge must have
        edges[:, 1:] |= edges[:, :-1]  # it may lean a little
        edges = edges[reach:] & edges[:-reach]
    return bool(edges.any())


def cell_edges(gap: float, cells: int = 9) -> Floats:
    """Where each cell of a row starts and ends, as shares of the row."""
    starts = np.arange(cells) + gap * (np.arange(cells) // 3)
    return np.asarray(np.stack([starts, starts + 1], axis=1) / (starts[-1] + 1))


def _lines_down(square: Image.Image) -> Floats:
    """From 0 to 1, how plainly each pixel is on an upright line or edge, longer than a digit."""
    pixels = np.asarray(square.filter(ImageFilter.BoxBlur((0, 3))), np.float32)
    # A line differs from what is 3 pixels to each side, and does so 11 above and below as well.
    contrast = abs(2 * pixels - np.roll(pixels, 3, axis=1) - np.roll(pixels, -3, axis=1))
    above, below = np.roll(contrast, 11, axis=0), np.roll(contrast, -11, axis=0)
    lasting = np.minimum(contrast, np.minimum(above, below))
    return np.asarray(lasting / (lasting + 10))  # levels off, so a faint line counts too


def _comb(lines: Floats, cells: int) -> _Teeth:
    """The comb that best fits some upright lines."""
    profile = np.convolve(lines.mean(axis=0), (0.15, 0.2, 0.3, 0.2, 0.15), "same")
    fits = []
    for gap in BOX_GAPS if cells == 9 else (0,):
        teeth, spaces = _combs(cells, gap)
        # With few teeth, the outer two are left out, or a bare frame would pass for a grid.
        counted = teeth[1:-1] if cells < 9 else teeth
        scores = profile[counted].mean(axis=0) - profile[spaces].mean(axis=0)
        best = scores.argmax()
        score = float(scores[best]) * (0.9 if gap else 1)  # a thick line is not yet a gap
        weak_tooth = np.quantile(profile[teeth[:, best]], 0.25) - profile[spaces[:, best]].mean()
        if cells > 9 and weak_tooth < score / 3:
            score = 0  # a smaller grid has a line at every second tooth, and none at the others
        fits.append(_Teeth(score, int(teeth[0, best]), int(teeth[-1, best]), gap))
    return max(fits, key=lambda fit: fit.score)


@cache
def _combs(cells: int, gap: float) -> tuple[Integers, Integers]:
    """Every comb that fits in the square, a column each: its teeth, and the spaces between."""
    ends = [(a, b) for a in range(0, SQUARE, 2) for b in range(a + SQUARE // 3, SQUARE, 2)]
    first, last = np.array(ends).T
    edges = cell_edges(gap, cells)
    teeth, spaces = (
        (first + shares[:, None] * (last - first)).round().astype(np.intp)
        for shares in (np.unique(edges), edges.mean(axis=1))
    )
    return teeth, spaces
