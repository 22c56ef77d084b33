"""Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle: two strong links on one digit.

A *strong link* is a unit in which a digit has two places: if not one, then the other. When an
end of one link sees an end of another, those two *near* ends cannot both hold the digit. So one
of the *far* ends does, and no cell that sees both far ends can. The four names differ only in
how the links lie.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations, product
from typing import Literal, TypeAlias

from ninefold.core.grid import BOXES, DIGITS, UNITS_OF, Digit, Unit, column_of, row_of
from ninefold.core.phrases import a_digit, cell_tags
from ninefold.logic.bitsets import CELLS_IN, REMEMBERED, CellSet, members, only, seen_by_all
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique
from ninefold.logic.techniques.chains.chain_frames import Dilemma, ending_frame
from ninefold.logic.techniques.chains.inferences import (
    ONE_IS_TRUE,
    UnitLink,
    as_false,
    as_true,
    denial,
    extent,
    forcing,
    marked,
    node_of,
    onward,
    ruling_out,
    shared_unit,
    strong_links,
)
from ninefold.logic.wording import SEES, STRONG_LINK, fits_only, goal

Shape: TypeAlias = Literal["skyscraper", "kite", "turbot", "rectangle"]  # how two links lie


def two_links(board: CandidateGrid, shape: Shape) -> Iterator[Step]:
    """Find the pairs of strong links that have this shape and eliminate something."""
    for digit in DIGITS:
        for first, second, targets in _joined(board.places[digit], shape == "rectangle"):
            if _shape(first, second) == shape:
                yield _step(board, digit, first, second, targets)


@lru_cache(maxsize=REMEMBERED)
def _joined(places: CellSet, with_cross: bool) -> Sequence[tuple[UnitLink, UnitLink, CellSet]]:
    """One digit's pairs of links that eliminate something, each with the cells that lose it.

    With `with_cross`, the first of each pair is the link of an Empty Rectangle.
    """
    links = strong_links(places)
    pairs: Iterator[tuple[UnitLink, UnitLink]] = combinations(links, 2)
    if with_cross:
        pairs = product(_cross_links(places), [link for link in links if link.unit.kind != "box"])
    out_of_sight = {link.near: ~seen_by_all(link.near) for link in links}
    found = []
    for first, second in pairs:
        if first.near & out_of_sight[second.near]:
            continue  # most pairs fail this test, so it comes first
        if (first.near | first.far) & (second.near | second.far):
            continue
        if targets := places & seen_by_all(first.far | second.far):
            found.append((first, second, targets))
    return found


def _cross_links(places: CellSet) -> list[UnitLink]:
    """The strong links of Empty Rectangles, among one digit's places.

    If all of a digit's places in a box lie on one row and one column, they form a cross. The digit
    is on one arm of the cross or else on the other, so the two arms are the ends of a strong link.
    """
    links = []
    for box in BOXES:
        in_box = places & CELLS_IN[box]
        if 3 <= in_box.bit_count() <= 5:
            for cross in _crosses(box, in_box):
                for line in cross:
                    arm = in_box & CELLS_IN[line]
                    links.append(UnitLink(box, arm, in_box & ~arm))
    return list(dict.fromkeys(links))


def _crosses(box: Unit, places: CellSet) -> Iterator[tuple[Unit, Unit]]:
    """Each row and column through the box that hold all the places together, but not alone."""
    for centre in box.cells:
        row, column, _ = UNITS_OF[centre]
        off_row, off_column = places & ~CELLS_IN[row], places & ~CELLS_IN[column]
        if off_row and off_column and not off_row & off_column:
            yield row, column


def _shape(first: UnitLink, second: UnitLink) -> Shape | None:
    """The name for two strong links whose near ends see each other.

    It is None for an X-Wing, which `base_and_cover` finds.
    """
    kinds = {first.unit.kind, second.unit.kind}
    if (first.near | first.far).bit_count() > 2:
        return "rectangle"
    if kinds == {"row", "column"}:
        return "kite"
    if "box" in kinds or shared_unit(members(first.near | second.near)).kind == "box":
        return "turbot"
    one, other = only(first.far), only(second.far)
    far_ends_in_line = row_of(one) == row_of(other) or column_of(one) == column_of(other)
    return None if far_ends_in_line else "skyscraper"


def _step(
    board: CandidateGrid, digit: Digit, first: UnitLink, second: UnitLink, targets: CellSet
) -> Step:
    """The step for two joined links, told as a short chain from one far end to the other."""
    ends = (first.far, first.near, second.near, second.far)
    start, near, other_near, end = nodes = [node_of(cells, digit) for cells in ends]
    eliminate = board.candidates(targets, 1 << digit)
    links = [Link(start, near, LinkKind.STRONG), *onward(near, other_near, end)]
    frames = [
        Frame(
            f"{goal(eliminate)} {_describe(digit, first, second)}",
            [cell for node in nodes for cell in node.cells],
            [first.unit, second.unit],
            marks=marked(nodes, Role.PATTERN) | as_eliminated(eliminate),
            links=[link for link in links if link.kind is LinkKind.STRONG],
        ),
        Frame(
            f"Suppose {denial(board, start)}. {forcing(start, near, first.unit)} "
            f"That {ruling_out(board, near, other_near)}. {forcing(other_near, end, second.unit)}",
            marks=as_false(start) | as_true(near) | as_false(other_near) | as_true(end),
            links=links,
            new_case=True,
        ),
        ending_frame(board, Dilemma(start, end, eliminate)),
    ]
    # Both units must have no other place for the digit. The exception is a cell in line with a
    # near end that is a group: a candidate there would just join the group.
    relied_on = (CELLS_IN[first.unit] & ~extent(near)) | CELLS_IN[second.unit]
    return Step(
        f"Look at where {a_digit(digit)} can go in {first.unit} and in {second.unit}.",
        frames,
        board.absent(relied_on, 1 << digit),
        eliminate=eliminate,
        area=[first.unit, second.unit],
        terms=ONE_IS_TRUE,
    )


def _describe(digit: Digit, first: UnitLink, second: UnitLink) -> str:
    """Say where the digit fits in the units of the two links."""
    places, other_places = first.near | first.far, second.near | second.far
    other_ends = cell_tags(members(other_places), "or")
    if places.bit_count() == 2:
        return (
            f"{fits_only(first.unit, digit, members(places))}. "
            f"In {second.unit}, it fits only in {other_ends}. These are two strong links."
        )
    row, column = next(_crosses(first.unit, places))
    return (
        f"The {digit}s of {first.unit} all lie on a cross: {row} and {column}. In {second.unit}, "
        f"{a_digit(digit)} fits only in {other_ends}: a strong link."
    )


def _lesson(look: str) -> str:
    """The lesson for one shape. `look` is the part of the lesson that says how to find it."""
    return (
        f"{SEES} {STRONG_LINK}\n\nPick one digit. {look} Those two ends cannot both hold the "
        "digit, so one of the two far ends does. Eliminate it from any cell that sees both far "
        "ends."
    )


# The techniques of this module.
SKYSCRAPER = Technique(
    id="skyscraper",
    name="Skyscraper",
    level=Level.EXPERT,
    rating=4.0,
    chapter=Chapter.STRONG_LINKS,
    find=partial(two_links, shape="skyscraper"),
    lesson=_lesson(
        "Find strong links in two rows, with one end of each in the same column. Or swap rows and "
        "columns."
    ),
    how_to_look=(
        "Look as you would for an X-Wing: highlight a digit, and find two parallel lines "
        "that have it twice. If only one pair of ends lines up, look at what the other "
        "two ends both see."
    ),
    links=(LinkKind.STRONG,),
    search=Search.STRONG_LINKS,
)
TWO_STRING_KITE = Technique(
    id="two-string-kite",
    name="Two-String Kite",
    level=Level.EXPERT,
    rating=4.1,
    chapter=Chapter.STRONG_LINKS,
    find=partial(two_links, shape="kite"),
    lesson=_lesson(
        "Find a strong link in a row and one in a column, with one end of each in the same box."
    ),
    how_to_look=(
        "Highlight a digit. Find a row that has it twice, and a column that has it "
        "twice. If they have an end each in one box, follow both out of it. Look where "
        "the far ends' other lines cross."
    ),
    links=(LinkKind.STRONG,),
    search=Search.STRONG_LINKS,
)
TURBOT_FISH = Technique(
    id="turbot-fish",
    name="Turbot Fish",
    level=Level.EXPERT,
    rating=4.2,
    chapter=Chapter.STRONG_LINKS,
    find=partial(two_links, shape="turbot"),
    lesson=_lesson(
        "Find two strong links, usually with one in a box, where an end of one sees an end of the "
        "other."
    ),
    how_to_look=(
        "Highlight a digit, and find a box that has it twice, on a slant. From either "
        "cell, look along the row and the column for one end of another strong link."
    ),
    links=(LinkKind.STRONG,),
    search=Search.STRONG_LINKS,
)
EMPTY_RECTANGLE = Technique(
    id="empty-rectangle",
    name="Empty Rectangle",
    level=Level.EXPERT,
    rating=4.3,
    chapter=Chapter.STRONG_LINKS,
    find=partial(two_links, shape="rectangle"),
    lesson=(
        f"{SEES} {STRONG_LINK}\n\nPick one digit. Find a box in which all its places lie on one "
        "row and one column, like a cross, a T or an L. The places on each arm count as one group. "
        "Then find a strong link outside the box, with one end in line with an arm. If the box has "
        "the digit on that arm, the link's far end has it too. If not, it is on the other arm. "
        "Eliminate it from the cell that sees both the far end and the other arm."
    ),
    how_to_look=(
        "Highlight a digit. Find a box in which four cells that make a rectangle lack "
        "it, so that the rest form a cross. Follow each arm out of the box, looking for "
        "a strong link at right angles to it."
    ),
    links=(LinkKind.STRONG,),
    search=Search.CROSSES,
)
