"""The *convolutional networks* that say what a tile shows. `tools.training` makes their weights.

There are two, which differ only in what they have learnt. One knows print and screens. The other
knows handwriting as well, and says which of the two a digit is.

A convolution slides small filters over a picture, and notes how well each fits at each place. The
first layer's filters find edges. Each later layer combines what the last has found, over a wider
area, into curves, corners and loops. Two *dense* layers then weigh all of that up.

A *tile* is a cell as a small square picture, in the one form that the network knows: the paper is 0
and the ink is about 1. So dark themes, highlights and shadows make no difference.
"""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ninefold.pictures.arrays import Floats

OTHER = 10  # the class of a tile that is no blank (0) and no upright digit (1 to 9)
PRINT, HANDWRITING = "print", "handwriting"  # the networks, by the names of their files

_POOLED = (True, True, False, True)  # for each convolution, whether the picture is then halved

SIDE = 32  # the pixels along each side of a tile
FAINTEST = 0.4  # ink that is weaker than this share of the board's is not made stronger

MIDDLE = slice(5, SIDE - 5)  # the part of a tile, across or down, that is clear of grid lines


class Guesses(NamedTuple):
    """What the network makes of some tiles. Lengths are in tiles."""

    chances: Floats  # for each tile, the probability of each of the 11 classes
    offsets: Floats  # if it has a digit: how far right and down from the centre that is
    heights: Floats  # how tall that digit is
    written: Floats  # the logarithm of the odds that it is handwritten; 0 if the network cannot say


def guess(tiles: Floats, network: str = PRINT) -> Guesses:
    """Run a network on normalised tiles."""
    *convolutions, hidden, last = _layers(network)
    features = tiles[..., None]  # by tile, row, column and filter
    for (weights, bias), pooled in zip(convolutions, _POOLED, strict=True):
        features = _convolved(features, weights)
        features = np.maximum((_halved(features) if pooled else features) + bias, 0)
    features = np.maximum(features.reshape(len(tiles), -1) @ hidden[0] + hidden[1], 0)
    outputs = features @ last[0] + last[1]
    scores, offsets, heights, written = np.split(outputs, [OTHER + 1, OTHER + 3, OTHER + 4], axis=1)
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))  # the *softmax*: scores to chances
    chances = odds / odds.sum(axis=1, keepdims=True)
    return Guesses(chances, offsets, heights[:, 0], written.sum(axis=1))


def _convolved(features: Floats, weights: Floats) -> Floats:
    """Apply 3x3 filters. With each window laid out as a row, that is one product of matrices."""
    padded = np.pad(features, ((0, 0), (1, 1), (1, 1), (0, 0)))
    windows = sliding_window_view(padded, (3, 3), axis=(1, 2)).transpose(0, 1, 2, 4, 5, 3)
    return (windows.reshape(-1, len(weights)) @ weights).reshape(*features.shape[:3], -1)


def _halved(features: Floats) -> Floats:
    """Keep the strongest of each 2x2 square, which is called *max pooling*."""
    rows = np.maximum(features[:, ::2], features[:, 1::2])
    return np.maximum(rows[:, :, ::2], rows[:, :, 1::2])


@cache
def _layers(network: str) -> list[tuple[Floats, Floats]]:
    """The weights and the bias of each layer. The file has them at half precision."""
    with files(__package__).joinpath(f"{network}.npz").open("rb") as file, np.load(file) as saved:
        arrays = [saved[name].astype(np.float32) for name in saved.files]
    return list(zip(arrays[::2], arrays[1::2], strict=True))


def ink_of(tiles: Floats) -> Floats:
    """Shift grey tiles so that their paper is 0, and invert those whose ink is then negative.

    Most of a tile is paper, so that is its median. Cubing the differences keeps their signs and
    lets the few strong ones, which are ink, outweigh the rest.
    """
    ink = tiles - np.median(tiles[:, MIDDLE, MIDDLE], axis=(1, 2), keepdims=True)
    middle = ink[:, MIDDLE, MIDDLE]
    skew = (middle * middle * middle).sum(axis=(1, 2), keepdims=True)
    return np.where(skew < 0, -ink, ink)


def strength_of(ink: Floats) -> Floats:
    """How strong the ink of each tile is."""
    return np.asarray(np.quantile(ink[:, MIDDLE, MIDDLE], 0.985, axis=(1, 2)))


def normalised(ink: Floats, board_strength: Floats | float) -> Floats:
    """The tiles with their ink at about 1. What shows through from the next page stays faint."""
    scale = np.maximum(strength_of(ink), FAINTEST * board_strength) + 1e-6
    return np.clip(ink / scale[:, None, None], -1.5, 1.5).astype(np.float32)
