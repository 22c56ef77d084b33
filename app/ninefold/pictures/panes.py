"""Noticing a grid that no mesh fits, because it is too curled or has another shape.

However a grid is bent, its lines still enclose *panes*: patches of paper of about one size, side by
side. If there are many, and digits in them, there is a grid, though we cannot read it.
"""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from ninefold.pictures.arrays import Floats, Integers
from ninefold.pictures.cells import digits_in
from ninefold.pictures.outlines import SMALLEST, box, patches

FEWEST_PANES = 27  # the fewest panes in a grid: three rows, which is more than a keypad has
FEWEST_DIGITS = 12  # the fewest digits in a grid, which is also more than a keypad has
LONGEST = 2.5  # a group that is over this many times as long as it is wide is a bar of buttons
SEVERAL_GRIDS = 162  # unless it has this many panes, as grids in a row do
MOST_PANES = 1000  # how many panes are looked at, largest first


def lattices(
    image: Image.Image, grey: Image.Image, taken: list[Floats]
) -> Iterator[tuple[Floats, float]]:
    """Find the *lattices*, or many panes side by side, that lie outside the places in `taken`.

    Gives the corners of the box around each, and the share of its panes that have a digit.
    Places are measured in `grey`, which is a scaled copy of `image`.
    """
    for boxes in patches(grey):
        panes = _panes(boxes)
        for place in taken:
            centres = (panes[:, :2] + panes[:, 2:]) / 2
            inside = (place.min(axis=0) < centres) & (centres < place.max(axis=0))
            panes = panes[~inside.all(axis=1)]
        for group in _side_by_side(panes):
            corners = box(*group[:, :2].min(axis=0), *group[:, 2:].max(axis=0))
            sides = np.ptp(corners, axis=0)
            if sides.max() > LONGEST * sides.min() and len(group) < SEVERAL_GRIDS:
                continue
            sample = group[:81]
            digits = digits_in(image, sample * image.width / grey.width)
            if digits >= FEWEST_DIGITS:
                taken = [*taken, corners]
                yield corners, digits / len(sample)


def _panes(boxes: Integers) -> Integers:
    """Those boxes that could be a cell of a grid. Each is its left, top, right and bottom."""
    sides = boxes[:, 2:] - boxes[:, :2]
    shorter, longer = sides.min(axis=1), sides.max(axis=1)
    fitting = np.flatnonzero((shorter > SMALLEST / 12) & (longer < 2 * shorter))
    return boxes[fitting[np.argsort(-shorter[fitting])[:MOST_PANES]]]


def _side_by_side(panes: Integers) -> Iterator[Integers]:
    """Each large group of panes in which every one has a neighbour of about its size."""
    centres, sizes = (panes[:, :2] + panes[:, 2:]) / 2, (panes[:, 2:] - panes[:, :2]).mean(axis=1)
    smaller, larger = np.minimum.outer(sizes, sizes), np.maximum.outer(sizes, sizes)
    distances = np.linalg.norm(centres[:, None] - centres[None], axis=2)
    neighbours = (distances < 1.6 * larger) & (larger < 1.5 * smaller)
    left = np.ones(len(panes), bool)
    while left.any():
        group = neighbours[left.argmax()]
        while ((grown := neighbours[group].any(axis=0)) != group).any():
            group = grown
        left &= ~group
        if group.sum() >= FEWEST_PANES:
            yield panes[group]
