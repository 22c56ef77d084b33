"""Unique and Hidden Rectangles: how a deadly pattern (see `deadly_patterns`) must be broken.

The corners that have only the pair are the *floor*, and the others are the *roof*. The roof's
other candidates are its *extras*. These techniques are off for a puzzle with several solutions.

In a Hidden Rectangle, two strong links would turn one candidate into the pattern. Only one corner
needs to be down to the pair, so the rectangle hides among other candidates.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import UNITS_OF, Candidate, Cell, Digit, Unit, cell_tag
from ninefold.core.phrases import cell_tags, listed
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    SEEN_BY,
    DigitSet,
    bitset,
    cells_in,
    members,
    only,
    seen_by_all,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.chains.inferences import (
    as_false,
    as_true,
    links_to_targets,
    marked,
    onward,
    single,
)
from ninefold.logic.techniques.uniqueness.deadly_patterns import (
    DEADLY,
    Rectangle,
    danger_frames,
    rectangles,
)
from ninefold.logic.wording import (
    ALL_OF,
    SEES,
    SIZE_WORDS,
    STRONG_LINK,
    conclusion,
    fits_only,
    outcome,
    seeing,
)

MOST_PARTNERS = 4  # the most cells that may join the roof to make the subset of a type 3


class Roofed(NamedTuple):
    """A rectangle, split into its floor and its roof. The floor is at least one whole side."""

    rectangle: Rectangle  # the pair and the corners
    floor: list[Cell]  # the corners that have only the pair
    roof: list[Cell]  # the one or two other corners
    extras: DigitSet  # the roof's candidates, apart from the pair

    @property
    def floor_text(self) -> str:
        """What the floor holds, as a sentence."""
        pair = listed(members(self.rectangle.pair), "or")
        return f"{cell_tags(self.floor)} can only be {pair}."


def _roofed_rectangles(board: CandidateGrid, roof_size: int) -> Iterator[Roofed]:
    """Find the rectangles whose roof is one corner, or two corners on the same side."""
    for rectangle in rectangles(board):
        floor = [cell for cell in rectangle.corners if board.options[cell] == rectangle.pair]
        roof = [cell for cell in rectangle.corners if cell not in floor]
        if len(roof) != roof_size or rectangle.start != floor[0]:
            continue  # every corner of the floor finds the rectangle, and the first one keeps it
        extras = board.digits_in(roof) & ~rectangle.pair
        if extras and (roof_size == 1 or SEEN_BY[roof[0]] >> roof[1] & 1):
            yield Roofed(rectangle, floor, roof, extras)


def _roofed_step(
    board: CandidateGrid,
    roofed: Roofed,
    reasoning: Sequence[Frame],
    premises: frozenset[Candidate],
    eliminate: Sequence[Candidate],
) -> Step:
    """A rectangle's step: the danger first, and then how this type of rectangle avoids it.

    Every type relies on the floor having nothing but the pair. `premises` are any others.
    """
    marks_extras = any(Role.OTHER in frame.marks.values() for frame in reasoning)
    return Step(
        f"Start from {cell_tags(roofed.floor[:2])}: both have just "
        f"{listed(members(roofed.rectangle.pair))}. Find the other two corners of their rectangle.",
        [*danger_frames(board, roofed.rectangle, eliminate), *reasoning],
        board.absent(bitset(roofed.floor)) | premises,
        eliminate=eliminate,
        terms={Role.OTHER: "extra"} if marks_extras else {},
    )


def rectangles_type_1(board: CandidateGrid) -> Iterator[Step]:
    """Type 1: only one corner has extras, so it must take one of them."""
    for roofed in _roofed_rectangles(board, roof_size=1):
        eliminate = board.candidates(bitset(roofed.roof), roofed.rectangle.pair)
        text = (
            f"{roofed.floor_text} Only {cell_tags(roofed.roof)} can break the pattern, by being "
            f"something else. So {conclusion(eliminate)}."
        )
        yield _roofed_step(board, roofed, [Frame(text)], frozenset(), eliminate)


def rectangles_type_2(board: CandidateGrid) -> Iterator[Step]:
    """Type 2: two corners have the same single extra, so one of them is that digit."""
    for roofed in _roofed_rectangles(board, roof_size=2):
        rectangle, _, roof, extras = roofed
        digit = only(extras)
        if extras.bit_count() > 1 or not all(board.has((cell, digit)) for cell in roof):
            continue
        if eliminate := board.candidates(seen_by_all(bitset(roof)), extras):
            way_out = Frame(
                f"{roofed.floor_text} {cell_tags(roof)} have just one extra candidate, {digit}. "
                f"To break the pattern, one of them must be {digit}. {seeing(eliminate)}",
                marks={(cell, digit): Role.OTHER for cell in roof},
                links=links_to_targets([single(cell, digit) for cell in roof], eliminate),
            )
            premises = board.absent(bitset(roof), ALL_DIGITS & ~rectangle.pair)
            yield _roofed_step(board, roofed, [way_out], premises, eliminate)


def rectangles_type_3(board: CandidateGrid) -> Iterator[Step]:
    """Type 3: one of the two roof corners must take an extra.

    So the roof acts as one cell that holds just the extras. With other cells of its unit, the
    *partners*, it can then make a naked pair, triple or larger subset.
    """
    found = [
        roofed for roofed in _roofed_rectangles(board, roof_size=2) if roofed.extras.bit_count() > 1
    ]
    for size in range(1, MOST_PARTNERS + 1):
        for roofed in found:
            first, second = roofed.roof
            for unit in (unit for unit in UNITS_OF[first] if second in unit.cells):
                free = [
                    cell
                    for cell in members(CELLS_IN[unit] & board.empty)
                    if not board.options[cell] & roofed.rectangle.pair
                ]
                for partners in combinations(free, size):
                    yield from _type_3(board, roofed, unit, partners)


def _type_3(
    board: CandidateGrid, roofed: Roofed, unit: Unit, partners: Sequence[Cell]
) -> Iterator[Step]:
    """The step for a rectangle, if its roof and these other cells of the unit are a subset."""
    own = board.digits_in(partners)
    digits, roof, size = own | roofed.extras, bitset(roofed.roof), len(partners) + 1
    if digits.bit_count() != size:
        return
    if not (eliminate := board.candidates(CELLS_IN[unit] & ~roof & ~bitset(partners), digits)):
        return
    summary = f"the rest of the {unit.kind} cannot be {listed(members(digits), 'or')}"
    reasoning = [
        Frame(
            f"{roofed.floor_text} To break the pattern, {cell_tags(roofed.roof, 'or')} must take "
            f"one of their extra candidates: {listed(members(roofed.extras), 'or')}.",
            marks=dict.fromkeys(board.candidates(roof, digits), Role.OTHER),
        ),
        Frame(
            f"Whichever corner does so shares {unit} with {cell_tags(partners)}, which can hold "
            f"only {listed(members(own))}. That makes {SIZE_WORDS[size]} cells of the {unit.kind} "
            f"with just {SIZE_WORDS[size]} digits between them: {listed(members(digits))}.",
            partners,
            [unit],
            marks=dict.fromkeys(board.candidates(bitset(partners)), Role.OTHER),
        ),
        Frame(
            f"These {SIZE_WORDS[size]} cells use up {ALL_OF[size]} digits, which leaves none for "
            f"the rest of {unit}. So {outcome(eliminate, summary)}."
        ),
    ]
    premises = board.absent(roof, ALL_DIGITS & ~digits & ~roofed.rectangle.pair)
    premises |= board.absent(bitset(partners), ALL_DIGITS & ~digits)
    yield _roofed_step(board, roofed, reasoning, premises, eliminate)._replace(
        rating=(size - 2) / 10, length_class=size - 2
    )


def rectangles_type_4(board: CandidateGrid) -> Iterator[Step]:
    """Type 4: one digit of the pair must be in the roof, so the other must not."""
    for roofed in _roofed_rectangles(board, roof_size=2):
        for digit in members(roofed.rectangle.pair):
            yield from _type_4(board, roofed, digit)


def _type_4(board: CandidateGrid, roofed: Roofed, digit: Digit) -> Iterator[Step]:
    """The step for a rectangle, if its roof is a strong link on this digit of the pair."""
    pair, roof = roofed.rectangle.pair, roofed.roof
    units = [unit for unit in UNITS_OF[roof[0]] if board.places_in(unit, digit) == bitset(roof)]
    if not units:
        return
    unit, other = units[0], only(pair & ~(1 << digit))
    eliminate = board.candidates(bitset(roof), 1 << other)
    reasoning = [
        Frame(
            f"{roofed.floor_text} {fits_only(unit, digit, roof)}: a strong link. "
            f"So one of those two is {digit}.",
            units=[unit],
            links=[Link(single(roof[0], digit), single(roof[1], digit), LinkKind.STRONG)],
        ),
        Frame(
            f"If the other were {other}, all four corners would be {listed(members(pair), 'or')}, "
            f"which is the deadly pattern. So {conclusion(eliminate)}."
        ),
    ]
    yield _roofed_step(
        board, roofed, reasoning, board.absent(CELLS_IN[unit], 1 << digit), eliminate
    )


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
                yield _hidden_step(board, rectangle, linked, other)


def _hidden_step(board: CandidateGrid, rectangle: Rectangle, linked: Digit, other: Digit) -> Step:
    """The step for a rectangle with two strong links on the digit `linked`."""
    pair, start, in_row, in_column, opposite = rectangle
    row, column, _ = UNITS_OF[opposite]
    eliminate = [(opposite, other)]
    supposed, lost = single(opposite, other), single(opposite, linked)
    sides = [single(in_column, linked), single(in_row, linked)]
    start_lost, start_left = single(start, linked), single(start, other)
    strong = [Link(lost, side, LinkKind.STRONG) for side in sides]
    name = cell_tag(start)
    reasoning = [
        Frame(
            f"{fits_only(row, linked, [opposite, in_column])}. In {column}, it fits only in "
            f"{cell_tags([opposite, in_row], 'or')}. These are two strong links.",
            units=[row, column],
            links=strong,
        ),
        Frame(
            f"Suppose {cell_tag(opposite)} is {other}, and so not {linked}. Then {row} must have "
            f"its {linked} in {cell_tag(in_column)}, and {column} must have its {linked} in "
            f"{cell_tag(in_row)}.",
            marks=as_true(supposed) | as_false(lost) | marked(sides, Role.TRUE),
            links=[Link(supposed, lost, LinkKind.WEAK), *strong],
            new_case=True,
        ),
        Frame(
            f"The {linked} in {cell_tag(in_row)} rules out {linked} in {name}, in the same row. "
            f"{name} is {listed(members(pair), 'or')}, so it is {other}.",
            marks=as_false(start_lost) | as_true(start_left),
            links=onward(sides[1], start_lost, start_left),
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


# The techniques of this module.
UNIQUE_RECTANGLE_1 = Technique(
    id="unique-rectangle-1",
    name="Unique Rectangle 1",
    level=Level.EXPERT,
    rating=4.5,
    chapter=Chapter.UNIQUENESS,
    find=rectangles_type_1,
    lesson=(
        f"{DEADLY}If three corners have only the two digits, eliminate both from the fourth. If "
        "the fourth has lost one of them already, eliminate the other."
    ),
    how_to_look=(
        "Look for the same two notes three times, in the shape of an L. Check that the "
        "rectangle lies in just two boxes, and go to its fourth corner."
    ),
    search=Search.TWINS,
    tool=Tool.PAIRS,
)
UNIQUE_RECTANGLE_2 = Technique(
    id="unique-rectangle-2",
    name="Unique Rectangle 2",
    level=Level.EXPERT,
    rating=4.5,
    chapter=Chapter.UNIQUENESS,
    find=rectangles_type_2,
    lesson=(
        f"{DEADLY}Say two corners have only the two digits, and the other two have the same single "
        f"extra digit. One of those must be the extra digit. {SEES} Eliminate the extra digit from "
        "any cell that sees both."
    ),
    how_to_look=(
        "Start from a naked pair in a line. Slide it sideways, keeping to two boxes, "
        "until you meet two cells with the same pair and the same third note."
    ),
    search=Search.TWINS,
    tool=Tool.PAIRS,
)
UNIQUE_RECTANGLE_3 = Technique(
    id="unique-rectangle-3",
    name="Unique Rectangle 3",
    level=Level.MASTER,
    rating=4.6,
    chapter=Chapter.UNIQUENESS,
    find=rectangles_type_3,
    lesson=(
        f"{DEADLY}Say two corners on one side have only the two digits. One of the other two must "
        "take an extra digit, so think of them as a single cell that holds all their extras. Look "
        "along their line, and in their box, for cells that make a naked pair, triple or quad with "
        "it. Eliminate that subset's digits from the rest of the line or box."
    ),
    how_to_look=(
        "Find a rectangle with a naked pair on one side. Say the extra notes of the "
        "other side to yourself, such as 5 and 7. Then look nearby for a cell with just "
        "those."
    ),
    search=Search.TWINS,
    tool=Tool.PAIRS,
)
UNIQUE_RECTANGLE_4 = Technique(
    id="unique-rectangle-4",
    name="Unique Rectangle 4",
    level=Level.EXPERT,
    rating=4.5,
    chapter=Chapter.UNIQUENESS,
    find=rectangles_type_4,
    lesson=(
        f"{DEADLY}{STRONG_LINK} Say two corners have only the two digits, and the other two are a "
        "strong link on one of them. Eliminate the second digit from both ends of the link."
    ),
    how_to_look=(
        "Start from a naked pair in a line, and find two cells opposite that have the "
        "pair among other notes. Then check each of the two digits: has it any other "
        "place in their line or box?"
    ),
    links=(LinkKind.STRONG,),
    search=Search.TWINS,
    tool=Tool.PAIRS,
)
HIDDEN_RECTANGLE = Technique(
    id="hidden-rectangle",
    name="Hidden Rectangle",
    level=Level.MASTER,
    rating=5.8,
    chapter=Chapter.UNIQUENESS,
    find=hidden_rectangles,
    lesson=(
        f"{DEADLY}{STRONG_LINK} Start from a corner with just X and Y, and go to the opposite "
        "corner. Look for strong links on X along both sides that meet there. If that corner were "
        "Y, both its neighbours would be X, and the first corner Y: the deadly pattern. Eliminate "
        "Y from the opposite corner."
    ),
    how_to_look=(
        "Take a cell with two notes, and find three more corners that have both among "
        "theirs. Highlight each digit in turn. It must be nowhere else in the far "
        "corner's row and column."
    ),
    links=(LinkKind.STRONG,),
    search=Search.SHORT_CELLS,
    tool=Tool.PAIRS,
)
