"""Noticing that a grid is not seen whole: under a dialog or a thumb, or as a part of a table.

A hidden cell looks like a blank. What gives it away is that the lines around it are hidden too.
"""

import numpy as np

from ninefold.core.grid import Cell
from ninefold.pictures.arrays import Floats, Mask
from ninefold.pictures.cells import Cells
from ninefold.pictures.lines import INSIDE, MARGIN
from ninefold.pictures.network import OTHER

PITCH = INSIDE // 9  # pixels from one line to the next, in a line map
MOST_HIDDEN = 0.1  # a grid is covered if more than this share of its box lines is hidden
PLAIN = 0.2  # in a line map, a value above this is a line, and not noise
FAINT = 1 / 3  # a stretch of line with less than this share of the usual plainness is hidden
CRISP_DIGIT = 0.99  # the chance of a digit, from which nothing can be lying over it
SAME_COLOUR = 3  # of 255; a screen fills every highlighted cell with just one colour


def is_covered(maps: tuple[Floats, Floats]) -> bool:
    """Whether much of a grid is hidden, judged by the box lines, which every grid has."""
    between_boxes = np.array([_plainness(lines)[:, (2, 5)] for lines in maps])
    return bool(np.mean(between_boxes < FAINT * np.quantile(between_boxes, 0.9)) > MOST_HIDDEN)


def has_every_line(maps: tuple[Floats, Floats]) -> bool:
    """Whether all eight inner lines are plain, both ways. A bar of buttons has only some."""
    return all(np.median(_plainness(lines), axis=0).min() > PLAIN for lines in maps)


def runs_on(maps: tuple[Floats, Floats]) -> bool:
    """Whether the lines go on past an edge, so that this is only a part of a larger table."""
    for lines in maps:
        on_lines = _along_inner_lines(lines)
        for end in (on_lines[:MARGIN], on_lines[-MARGIN:]):
            middle = end[MARGIN // 3 : -MARGIN // 3]  # clear of the grid's own frame
            if np.median(middle) > 0.8 * np.median(on_lines[MARGIN:-MARGIN]) > PLAIN:
                return True
    return False


def cells_outside(maps: tuple[Floats, Floats]) -> set[Cell]:
    """The cells of each outer row or column that the lines do not reach.

    Either the grid is cut off there, or the place is beside the grid by a cell.
    """
    outside = np.zeros((9, 9), bool)
    for lines, rows in zip(maps, (outside, outside.T), strict=True):
        plainness = _plainness(lines)[:, (2, 5)].max(axis=1)  # every grid has these two lines
        for row in (0, 8):
            rows[row] |= plainness[row] < FAINT * np.median(plainness)
    return {int(cell) for cell in np.flatnonzero(outside)}


def hidden_cells(maps: tuple[Floats, Floats], cells: Cells) -> set[Cell]:
    """The cells that have an unusual colour and lack a line.

    A highlight may hide lines too. It is known by being behind a crisp digit somewhere.
    """
    down, across = maps
    lacks_line = _beside_a_break(down) | _beside_a_break(across).T
    has_digit = cells.chances[:, 1:OTHER].max(axis=1) > CRISP_DIGIT
    distances = abs(cells.papers[:, None] - cells.papers[has_digit]).max(axis=2)
    is_highlight = (distances < SAME_COLOUR).any(axis=1)
    is_hidden = lacks_line.ravel() & cells.stand_out & ~is_highlight
    return {int(cell) for cell in np.flatnonzero(is_hidden)}


def _beside_a_break(lines: Floats) -> Mask:
    """Which of the 9 by 9 cells have a break in the upright line to their left or right."""
    plainness = _plainness(lines)
    broken = plainness < FAINT * np.median(plainness, axis=0)  # against the rest of that line
    return np.pad(broken, ((0, 0), (1, 0))) | np.pad(broken, ((0, 0), (0, 1)))


def _plainness(lines: Floats) -> Floats:
    """For each of the nine rows, how plain each of the eight inner upright lines is there."""
    return _along_inner_lines(lines[MARGIN:-MARGIN].reshape(9, PITCH, -1).mean(axis=1))


def _along_inner_lines(rows: Floats) -> Floats:
    """Pick out the values at the eight inner upright lines, from some rows of a line map."""
    places = range(MARGIN + PITCH, MARGIN + INSIDE, PITCH)
    # On curled paper, a line strays from its place.
    return np.array([rows[:, x - PITCH // 4 : x + PITCH // 4].max(axis=1) for x in places]).T
