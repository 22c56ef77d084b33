"""The places in a picture where a grid may be, before any digit is read."""

from collections.abc import Callable, Iterable
from itertools import product

import numpy as np
from PIL import Image

from ninefold.pictures.arrays import Floats
from ninefold.pictures.covers import has_every_line
from ninefold.pictures.lines import Fit, combed, line_maps, projected
from ninefold.pictures.outlines import SMALLEST, box, outlines

PLAIN_SCORE = 0.2  # the score that a comb needs, for us to say that a grid has another size
# The sides of Sudoku boards that are not 9x9, each with the share of a 9x9 comb's score that its
# own must beat. Nine cells of a larger grid fit better than all of them do, so those need less.
OTHER_SIDES = {4: 1, 5: 1, 6: 1, 7: 1, 8: 1, 10: 0.88, 12: 0.75, 16: 0.65}
CLEAR_SCORE = 0.35  # a comb that scores less may lie on a quarter of a 16x16 grid
MOST_STRETCHED = 1.8  # a shape is no square if one side is this many times as long as another
MOST_IN_LINE = 4  # the most grids that are looked for across one outline, or down it
LARGEST_FEW = 8  # how many of the largest outlines are searched for a rare layout


def distinct_outlines(grey: Image.Image) -> list[Floats]:
    """The picture's outlines, each once, largest first."""
    fits = _distinct(Fit(outline, 0) for outline in outlines(grey))
    return sorted((fit.corners for fit in fits), key=area, reverse=True)


def likely_places(
    grey: Image.Image, shapes: list[Floats], checkpoint: Callable[[], None]
) -> list[Fit]:
    """Comb each outline for a grid, and give the places that are found, likeliest first."""
    fits = []
    for outline in shapes:
        checkpoint()
        fit = combed(line_maps(grey, outline), outline)
        # A grid with no lines between its cells does not fit a comb, so keep its outline as well.
        fits += [fit, Fit(outline, fit.score / 2)]
    fits.sort(key=lambda fit: -fit.score * area(fit.corners) ** 0.25)  # size counts a little
    return _distinct(fit for fit in fits if _is_squarish(fit.corners))


def parts_of_blocks(
    grey: Image.Image, shapes: list[Floats], checkpoint: Callable[[], None]
) -> list[Fit]:
    """The places of grids that stand so close together that they have one outline.

    Each large outline is cut into equal squares, in every way that its shape allows. A square is
    kept if a comb fits nearly all of it, and it has a line at every tooth.
    """
    fits = []
    counts = list(product(range(1, MOST_IN_LINE + 1), repeat=2))[1:]
    for outline, (across, down) in product(shapes[:LARGEST_FEW], counts):
        for x, y in np.ndindex(across, down):
            part = projected(outline, box(x, y, x + 1, y + 1) / (across, down))
            if _stretch(part) < 1.5 and _is_squarish(part):
                checkpoint()
                fits += _plain_fit(grey, part)
    return _distinct(sorted(fits, key=lambda fit: -fit.score))


def stretched_places(
    grey: Image.Image, shapes: list[Floats], checkpoint: Callable[[], None]
) -> list[Fit]:
    """The places of grids whose cells are far from square, as a spreadsheet prints them."""
    fits = []
    for outline in [shape for shape in shapes if _stretch(shape) >= MOST_STRETCHED][:LARGEST_FEW]:
        checkpoint()
        fits += _plain_fit(grey, outline)
    return _distinct(sorted(fits, key=lambda fit: -fit.score))


def _plain_fit(grey: Image.Image, outline: Floats) -> list[Fit]:
    """The outline's place, if it has plain lines for nine by nine cells that fill it. Else none."""
    fit = combed(line_maps(grey, outline), outline)
    is_likely = fit.score > PLAIN_SCORE and _fills(fit, outline)
    return [fit] if is_likely and has_every_line(line_maps(grey, fit.corners)) else []


def crowded(fits: list[Fit]) -> list[Fit]:
    """Those of the places that are surely grids, and have another right beside them."""
    fits = [fit for fit in fits if fit.score > CLEAR_SCORE]

    def are_neighbours(a: Floats, b: Floats) -> bool:
        """Whether two shapes lie side by side, with two corners less than half a cell apart."""
        nearest = np.linalg.norm(a[:, None] - b[None], axis=2).min()
        return bool(nearest < _sides(a).min() / 18) and not overlap(a, b)

    return [fit for fit in fits if any(are_neighbours(fit.corners, f.corners) for f in fits)]


def _fills(fit: Fit, outline: Floats) -> bool:
    """Whether a place takes up the whole of the outline in which it was found."""
    return 0.85 < area(fit.corners) / area(outline) < 1.07


def moved_by_a_cell(fit: Fit) -> list[Fit]:
    """The fit, one cell over in each direction: the edge of a title can pass for a line."""
    steps = np.array([(0, 1), (0, -1), (1, 0), (-1, 0)]) / 9
    return [fit._replace(corners=projected(fit.corners, box(0, 0, 1, 1) + step)) for step in steps]


def other_grid(
    grey: Image.Image, shapes: list[Floats], places: list[Fit], checkpoint: Callable[[], None]
) -> tuple[int, Fit] | None:
    """Look for a grid that is not 9x9. Gives the plainest one's cells to a side, and its place."""
    nine = max((fit.score for fit in places), default=0)
    plain: list[tuple[int, Fit]] = []
    squares = list(filter(_is_squarish, shapes))[:6]
    # A small one may be a single box of a large grid.
    for outline in (square for square in squares if area(square) > area(squares[0]) / 5):
        checkpoint()
        maps = line_maps(grey, outline)
        for side, share in OTHER_SIDES.items():
            fit = combed(maps, outline, side)
            # Part of a larger grid fits a comb too, so it must take up the whole outline.
            if _fills(fit, outline) and fit.score > max(PLAIN_SCORE, share * nine):
                plain.append((side, fit))
    plain.sort(key=lambda found: found[0])  # in a tie, the smaller side is taken
    # A large grid's boxes fit a comb as if they were a small grid's cells, so prefer the large.
    return max(plain, key=lambda found: (found[0] > 9, found[1].score), default=None)


def area(shape: Floats) -> float:
    """The area of the box around some points."""
    return float(np.ptp(shape, axis=0).prod())


def overlap(a: Floats, b: Floats) -> bool:
    """Whether the boxes around two shapes share over a fifth of the smaller."""
    shared = np.minimum(a.max(axis=0), b.max(axis=0)) - np.maximum(a.min(axis=0), b.min(axis=0))
    return bool(np.maximum(shared, 0).prod() > min(area(a), area(b)) / 5)


def _distinct(fits: Iterable[Fit]) -> list[Fit]:
    """Drop each fit whose corners are all close to those of an earlier one."""
    kept: list[Fit] = []
    for fit in fits:
        close = np.ptp(fit.corners, axis=0).min() / 40
        earlier = np.reshape([k.corners for k in kept if k.gaps == fit.gaps], (-1, 4, 2))
        if (abs(earlier - fit.corners).max(axis=(1, 2)) > close).all():
            kept.append(fit)
    return kept


def _is_squarish(corners: Floats) -> bool:
    """Whether the shape could be a large enough square, seen at a slant or in a terminal."""
    diagonals = np.linalg.norm(corners[:2] - corners[2:], axis=1)
    even = _stretch(corners) < MOST_STRETCHED and diagonals.max() < 1.4 * diagonals.min()
    return bool(even and _sides(corners).min() >= SMALLEST)


def _stretch(corners: Floats) -> float:
    """How many times longer a shape's longest side is than its shortest."""
    sides = _sides(corners)
    return float(sides.max() / max(sides.min(), 1))


def _sides(corners: Floats) -> Floats:
    """The lengths of a shape's four sides."""
    return np.asarray(np.linalg.norm(corners - np.roll(corners, 1, axis=0), axis=1))
