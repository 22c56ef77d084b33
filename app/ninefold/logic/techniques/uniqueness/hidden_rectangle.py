"""Hidden Rectangle: two strong links would turn one candidate into a deadly pattern.

Only one corner needs to be down to the pair, so the rectangle hides among other candidates. See
`deadly_patterns` for why a puzzle with one solution cannot have the pattern.
"""

from collections.abc import Iterator

from ninefold.core.grid import UNITS_OF, Digit, cell_name
from ninefold.core.phrases import cell_names, listed
from ninefold.logic.bitsets import bitset, cells_in, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, Technique, as_eliminated
from ninefold.logic.techniques.chains.inferences import as_false, as_true, marked, single
from ninefold.logic.techniques.uniqueness.deadly_patterns import (
    DEADLY,
    Rectangle,
    danger_frames,
    rectangles,
)
from ninefold.logic.wording import STRONG_LINK, conclusion, fits_only


def hidden_rectangles(board: CandidateGrid) -> Iterator[Step]:
    """Find the rectangles whose opposite corner has two strong links on one digit of the pair.

    The links run along the two sides that meet in that corner.
    """
    for rectangle in rectangles(board):
        pair, _, in_row, in_column, opposite = rectangle
        lines = cells_in(UNITS_OF[opposite][:2])
        low, high = members(pair)
        for linked, other in ((low, high), (high, low)):
            is_bound = board.places[linked] & lines == bitset([in_row, in_column, opposite])
            if is_bound and board.has((opposite, other)):
                yield _step(board, rectangle, linked, other)


def _step(board: CandidateGrid, rectangle: Rectangle, linked: Digit, other: Digit) -> Step:
    """The step for a rectangle with two strong links on the digit `linked`."""
    pair, start, in_row, in_column, opposite = rectangle
    row, column, _ = UNITS_OF[opposite]
    eliminate = [(opposite, other)]
    supposed, lost = single(opposite, other), single(opposite, linked)
    sides = [single(in_column, linked), single(in_row, linked)]
    start_lost, start_left = single(start, linked), single(start, other)
    strong = [Link(lost, side, LinkKind.STRONG) for side in sides]
    name = cell_name(start)
    reasoning = [
        Frame(
            f"{fits_only(row, linked, [opposite, in_column])}. In {column}, it fits only in "
            f"{cell_names([opposite, in_row], 'or')}. These are two strong links.",
            units=[row, column],
            links=strong,
        ),
        Frame(
            f"Suppose {cell_name(opposite)} is {other}, and so not {linked}. Then {row} must have "
            f"its {linked} in {cell_name(in_column)}, and {column} must have its {linked} in "
            f"{cell_name(in_row)}.",
            marks=as_true(supposed) | as_false(lost) | marked(sides, Role.TRUE),
            links=[Link(supposed, lost, LinkKind.WEAK), *strong],
            new_case=True,
        ),
        Frame(
            f"The {linked} in {cell_name(in_row)} rules out {linked} in {name}, in the same row. "
            f"{name} is {listed(members(pair), 'or')}, so it is {other}.",
            marks=as_false(start_lost) | as_true(start_left),
            links=[
                Link(sides[1], start_lost, LinkKind.WEAK),
                Link(start_lost, start_left, LinkKind.STRONG),
            ],
        ),
        Frame(
            f"All four corners are now {listed(members(pair), 'or')}, which is the deadly pattern. "
            f"So what we supposed is wrong: {conclusion(eliminate)}.",
            marks=as_eliminated(eliminate),
        ),
    ]
    return Step(
        f"Start from {name}, which has just {listed(members(pair))}. Find a rectangle of those "
        f"digits, and look at the {linked}s in line with its opposite corner.",
        [*danger_frames(board, rectangle, eliminate), *reasoning],
        board.absent(1 << start) | board.absent(cells_in([row, column]), 1 << linked),
        eliminate=eliminate,
    )


# The technique of this module.
HIDDEN_RECTANGLE = Technique(
    "hidden-rectangle",
    "Hidden Rectangle",
    Level.MASTER,
    5.8,
    hidden_rectangles,
    f"{DEADLY}{STRONG_LINK} Start from a corner with just X and Y, and go to the opposite corner. "
    "Look for strong links on X along both sides that meet there. If that corner were Y, both its "
    "neighbours would be X, and the first corner Y: the deadly pattern. Strike Y from the "
    "opposite corner.",
)
