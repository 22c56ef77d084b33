"""From a rough outline to the corners of every cell, by way of the grid's lines.

First the outline is *warped*: the camera's perspective is undone, so that it is square. A *line
map* then says how plainly each pixel of that square lies on a line.

The outline may have taken in a title or a keypad too. So a *comb*, with a tooth for each line, is
tried at every place and size. It fits best where its teeth lie on lines and its spaces do not.

The result is a *mesh*: an 18 by 18 array of points, since each row and each column of cells has two
edges. Neighbours share an edge, unless there is a gap between them.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from ninefold.pictures.arrays import Floats, Integers
from ninefold.pictures.outlines import box

# The gaps between boxes to try, in cells: some apps draw boxes apart.
BOX_GAPS = (0, 0.2, 0.35, 0.5)

REACH = 14  # how many pixels to either side a line is looked for; a cell is 36 wide
LEVEL = 4  # a side may be this many pixels off level, as with round corners, and count as level

SQUARE = 396  # the pixels across a warped shape, with its margin
MARGIN = 36  # the pixels around the shape: as many as one cell, if the shape is the grid
INSIDE = SQUARE - 2 * MARGIN  # pixels across the shape itself


class Fit(NamedTuple):
    """A place where a grid may be."""

    corners: Floats  # the grid's four corners in the picture
    score: float  # 1 for clear lines at every tooth, and none between
    gaps: tuple[float, float] = (0, 0)  # the gap between its boxes, in cells: across, and down


class _Teeth(NamedTuple):
    """Where a comb fits best, in one direction."""

    score: float  # 1 for clear lines at every tooth, and none between
    first: int  # the place of its first tooth, in pixels
    last: int  # the place of its last tooth
    gap: float  # the gap between its boxes, in cells


def line_maps(grey: Image.Image, corners: Floats) -> tuple[Floats, Floats]:
    """Warp an outline, and make two line maps: of the upright lines, and of the level ones.

    The second is transposed, so that its lines are upright too, and one function can search both.
    """
    square = warped(grey, corners)
    return _lines_down(square), _lines_down(square.transpose(Image.Transpose.TRANSPOSE))


def combed(maps: tuple[Floats, Floats], corners: Floats, cells: int = 9) -> Fit:
    """The part of an outline that looks most like a grid with `cells` cells to a side."""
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
        if cells > 9:
            weak_tooth = np.quantile(profile[teeth[:, best]], 0.25)
            if weak_tooth - profile[spaces[:, best]].mean() < score / 3:
                score = 0  # a smaller grid has a line at every second tooth, and none between
        fits.append(_Teeth(score, int(teeth[0, best]), int(teeth[-1, best]), gap))
    return max(fits, key=lambda fit: fit.score)


@cache
def _combs(cells: int, gap: float) -> tuple[Integers, Integers]:
    """Every comb that fits in the square: the places of its teeth, and of its spaces.

    Both arrays have a column for each comb, so that numpy can score all the combs at once.
    """
    ends = [(a, b) for a in range(0, SQUARE, 2) for b in range(a + SQUARE // 3, SQUARE, 2)]
    first, last = np.array(ends).T
    edges = cell_edges(gap, cells)
    teeth, spaces = (
        (first + shares[:, None] * (last - first)).round().astype(np.intp)
        for shares in (np.unique(edges), edges.mean(axis=1))
    )
    return teeth, spaces


def mesh_of(grey: Image.Image, fit: Fit) -> Floats:
    """The mesh of a fit. A slanted grid is on paper, which may curl, so its lines are followed."""
    points = np.stack(np.meshgrid(*(cell_edges(gap).ravel() for gap in fit.gaps)), axis=-1)
    sides = fit.corners - np.roll(fit.corners, 1, axis=0)
    is_slanted = abs(sides).min(axis=1).max() > LEVEL
    if is_slanted and not any(fit.gaps):
        down, across = line_maps(grey, fit.corners)
        points += np.stack([_smooth(_shifts(down), points), _smooth(_shifts(across).T, points)], -1)
    return projected(fit.corners, points)


def _shifts(lines: Floats) -> Floats:
    """At each of the 10 by 10 crossings, how far right of its expected place the line lies."""
    pitch, shifts = INSIDE // 9, np.zeros((10, 10))
    nearness = 1 - 0.3 * np.linspace(-1, 1, 2 * REACH + 1) ** 2  # a near line beats a far one
    for row, column in np.ndindex(10, 10):
        top, bottom = MARGIN + pitch * max(row - 1, 0), MARGIN + pitch * min(row + 1, 9)
        x = MARGIN + pitch * column
        profile = lines[top:bottom, x - REACH - 3 : x + REACH + 4].mean(axis=0)
        blurred = np.convolve(profile, (1, 3, 5, 6, 5, 3, 1), "valid")
        shifts[row, column] = (blurred * nearness).argmax() - REACH + 0.5
    return shifts


def _smooth(shifts: Floats, points: Floats) -> Floats:
    """The shifts at some points of the unit square, from a smooth surface through the crossings.

    Some crossings are misled by a digit. So the fit is *robust*: it is repeated, and each round
    gives less weight to the crossings that disagree with the last round's surface.
    """
    steps = np.linspace(0, 1, 10)
    terms = _cubic_terms(np.stack(np.meshgrid(steps, steps), axis=-1)).reshape(100, -1)
    found, weights = shifts.ravel(), np.ones(100)
    for _ in range(8):
        surface = np.linalg.lstsq(terms * weights[:, None], found * weights)[0]
        weights = 1 / np.sqrt(1 + (terms @ surface - found) ** 2)
    return np.asarray(_cubic_terms(points) @ surface / INSIDE)


def _cubic_terms(points: Floats) -> Floats:
    """For each point, the ten terms of a cubic in x and y: 1, y, y², y³, x, xy and so on."""
    x, y = points[..., 0] - 0.5, points[..., 1] - 0.5
    return np.stack([x**i * y**j for i in range(4) for j in range(4 - i)], axis=-1)


def warped(grey: Image.Image, corners: Floats) -> Image.Image:
    """The shape with these corners, made square."""
    # It is drawn at twice the size, so that no thin line falls between two samples.
    square = 2 * box(MARGIN, MARGIN, SQUARE - MARGIN, SQUARE - MARGIN)
    numbers = list(_homography(square, corners))
    size = (2 * SQUARE, 2 * SQUARE)
    return grey.transform(size, Image.Transform.PERSPECTIVE, numbers).reduce(2)


def projected(corners: Floats, points: Floats) -> Floats:
    """Map points of the unit square into the picture, where the square has these corners."""
    a, b, c, d, e, f, g, h = _homography(box(0, 0, 1, 1), corners)
    x, y = points[..., 0], points[..., 1]
    stretched = np.stack([a * x + b * y + c, d * x + e * y + f], axis=-1)
    return np.asarray(stretched / (g * x + h * y + 1)[..., None])  # the far side shrinks


def _homography(sources: Floats, targets: Floats) -> Floats:
    """The eight numbers of the homography that takes four points to four others.

    A *homography* is the map between two views of one flat surface. It takes (x, y) to
    u = (ax + by + c) / w and v = (dx + ey + f) / w, where w = gx + hy + 1. Multiplied by w, each
    point gives two linear equations in a to h, so four points are enough to fix it.
    """
    equations = []
    for (x, y), (u, v) in zip(sources, targets, strict=True):
        equations += [(x, y, 1, 0, 0, 0, -u * x, -u * y), (0, 0, 0, x, y, 1, -v * x, -v * y)]
    return np.asarray(np.linalg.lstsq(np.array(equations), targets.ravel())[0])
