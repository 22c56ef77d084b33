"""Finding where a grid may be: the outlines of large shapes.

A grid's lines all touch, so among the pixels that stand out they make one *connected component*.
No one threshold suits both a blurred photo and a faint line on a screen, so several are tried.
"""

from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageFilter

from ninefold.pictures.arrays import Floats, Integers, Mask

SMALLEST = 100  # the fewest pixels across a grid
SOLID = 0.3  # a cell's paper fills at least this share of its box, even with a digit and a slant
MOST_SHAPES = 64  # how many shapes are taken from one mask, largest first


def outlines(image: Image.Image) -> Iterator[Floats]:
    """Two outlines for each large shape: its own corners, and those of the box around it.

    Corners go clockwise from the top left. The last outline is that of the whole picture.
    """
    for mask in _masks(image):
        rows, starts, ends = _runs(mask)
        labels = _labels(rows, starts, ends, mask.shape[1])
        sizes = np.bincount(labels, ends - starts)
        for label in np.argsort(-sizes)[:MOST_SHAPES]:
            own = labels == label
            if sizes[label] < 4 * SMALLEST:
                break
            points = np.stack([np.append(starts[own], ends[own]), np.tile(rows[own], 2)], axis=1)
            (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
            if min(right - left, bottom - top) >= SMALLEST:
                yield _corners(points)
                yield box(left, top, right, bottom)
    yield box(0, 0, *image.size)


def patches(grey: Image.Image) -> Iterator[Integers]:
    """The boxes around the patches of paper that lines enclose, for each way of seeing lines.

    Each box is a row of the array: its left, top, right and bottom.
    """
    for paper in _between_lines(grey):
        # A pixel is shaved off, or patches would touch through a thin line that runs at a slant.
        rows, starts, ends = _runs(paper[1:, 1:] & paper[:-1, 1:] & paper[1:, :-1])
        roots, patch = np.unique(_labels(rows, starts, ends, grey.width), return_inverse=True)
        runs = np.stack([starts, rows, ends, rows + 1], axis=1)
        boxes = runs[roots]
        np.minimum.at(boxes[:, :2], patch, runs[:, :2])
        np.maximum.at(boxes[:, 2:], patch, runs[:, 2:])
        areas = (boxes[:, 2:] - boxes[:, :2]).prod(axis=1)
        yield boxes[np.bincount(patch, ends - starts) > SOLID * areas]


def components(mask: Mask, least_height: int) -> Iterator[Mask]:
    """A mask for each connected shape of a small mask that is at least this tall."""
    rows, starts, ends = _runs(mask)
    labels, painted = _labels(rows, starts, ends, mask.shape[1]), np.full(mask.shape, -1)
    painted[mask] = np.repeat(labels, ends - starts)
    tall = np.unique(labels[rows - rows[labels] + 1 >= least_height])  # a label is the top run
    return (painted == label for label in tall)


def box(left: float, top: float, right: float, bottom: float) -> Floats:
    """The corners of an upright rectangle."""
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], float)


def _corners(points: Integers) -> Floats:
    """The points that lie farthest in each diagonal direction."""
    down_right, up_right = points[:, 0] + points[:, 1], points[:, 0] - points[:, 1]
    farthest = [down_right.argmin(), up_right.argmax(), down_right.argmax(), up_right.argmin()]
    return points[farthest].astype(float)


def _masks(image: Image.Image) -> Iterator[Mask]:
    """Several *masks*, each marking the pixels that stand out in one way: dark, light or edge."""
    grey = image.convert("L")
    around = np.asarray(grey.filter(ImageFilter.BoxBlur(12)), np.int16)
    darker = around - np.asarray(grey.filter(ImageFilter.BoxBlur(0.5)), np.int16)
    for threshold in (2, 5, 12, 30):
        yield darker > threshold
    for threshold in (3, 15):
        yield darker < -threshold
    pixels = np.asarray(grey, np.int16)
    edges = np.zeros(pixels.shape, np.uint8)
    edges[1:, 1:] = 255 * (
        abs(pixels[1:, 1:] - pixels[:-1, 1:]) + abs(pixels[1:, 1:] - pixels[1:, :-1]) > 4
    )
    yield edges > 0
    # Thickened, the edges of separate cells or boxes run together.
    for radius in (2, 5):
        yield np.asarray(Image.fromarray(edges).filter(ImageFilter.BoxBlur(radius))) > 0


def _between_lines(grey: Image.Image) -> Iterator[Mask]:
    """Three masks of the paper: the pixels on no dark line, on no light line, and on no edge."""
    smooth = np.asarray(grey.filter(ImageFilter.BoxBlur(1)), np.int16)
    for pixels in (smooth, -smooth):
        # A line is darker than what is 4 pixels to both sides of it, across or down.
        beside = [np.minimum(np.roll(pixels, 4, n), np.roll(pixels, -4, n)) for n in (0, 1)]
        yield np.maximum(*beside) - pixels <= 2
    sharp = np.asarray(grey, np.int16)
    yield (abs(sharp - np.roll(sharp, 1, 0)) + abs(sharp - np.roll(sharp, 1, 1))) <= 4


def _runs(mask: Mask) -> tuple[Integers, Integers, Integers]:
    """The mask's *runs*, or unbroken stretches in a row: the row, start and end of each."""
    padded = np.pad(mask, ((0, 0), (1, 1)))
    rows, columns = np.divmod(np.flatnonzero(padded[:, 1:] != padded[:, :-1]), mask.shape[1] + 1)
    return rows[::2], columns[::2], columns[1::2]


def _labels(rows: Integers, starts: Integers, ends: Integers, width: int) -> Integers:
    """Label each run with the first run of its connected component.

    This is *union-find*, for all runs at once. Each run points at an earlier one that it is joined
    to, and so on up to a *root*. Where two touching runs have different roots, the later root is
    pointed at the earlier. In a V, the arms are runs 0 and 1, and the foot is 2. The first round
    points 2 at one of the arms, and the second points 1 at 0, so that all three get the label 0.
    """
    # With the rows laid end to end, a binary search finds the runs that touch one from below.
    offsets, below = rows * (width + 2), (rows + 1) * (width + 2)
    first = np.searchsorted(offsets + ends, below + starts, "left")
    counts = np.searchsorted(offsets + starts, below + ends, "right") - first
    # List every touching pair: each run once for each below it, which are first, first + 1, ...
    upper = np.repeat(np.arange(len(rows)), counts)
    pairs_before = np.cumsum(counts) - counts
    lower = first[upper] + np.arange(len(upper)) - pairs_before[upper]
    labels = np.arange(len(rows))
    while (apart := labels[upper] != labels[lower]).any():
        upper, lower = upper[apart], lower[apart]
        pair = labels[upper], labels[lower]
        labels[np.maximum(*pair)] = np.minimum(*pair)
        while (labels != labels[labels]).any():
            labels = labels[labels]  # halves the length of every chain of pointers
    return labels
