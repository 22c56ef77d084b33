"""Unique Rectangles: four ways in which a deadly pattern (see `deadly`) must be broken.

The corners that have only the pair are the *floor*, and the others are the *roof*. The roof's
other candidates are its *extras*. These techniques are off for a puzzle with several solutions.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import UNITS_OF, Candidate, Cell, Digit, Unit
from ninefold.core.phrases import a_digit, cell_names, listed
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    SEEN_BY,
    DigitSet,
    bitset,
    members,
    only,
    seen_by_all,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, Technique
from ninefold.logic.techniques.chains.inferences import links_to_targets, single
from ninefold.logic.techniques.uniqueness.deadly import DEADLY, Rectangle, danger_frames, rectangles
from ninefold.logic.wording import (
    ALL_OF,
    SEES,
    SIZE_WORDS,
    STRONG_LINK,
    conclusion,
    outcome,
    seeing,
)

MOST_PARTNERS = 4  # cells that join the roof in a type 3


class House(NamedTuple):
    """A rectangle whose floor is a whole side, at least."""

    rectangle: Rectangle  # the pair and the corners
    floor: list[Cell]  # the corners that have only the pair
    roof: list[Cell]  # the one or two others
    extras: DigitSet  # the roof's candidates, apart from the pair

    @property
    def floor_text(self) -> str:
        """What the floor holds, as a sentence."""
        pair = listed(members(self.rectangle.pair), "or")
        return f"{cell_names(self.floor)} can only be {pair}."


def _houses(board: CandidateGrid, roof_size: int) -> Iterator[House]:
    """The rectangles with a roof of one corner, or of two that are a side."""
    for rectangle in rectangles(board):
        floor = [cell for cell in rectangle.corners if board.options[cell] == rectangle.pair]
        roof = [cell for cell in rectangle.corners if cell not in floor]
        if len(roof) != roof_size or rectangle.start != floor[0]:
            continue  # every corner of the floor finds the rectangle, and the first one keeps it
        extras = (board.options[roof[0]] | board.options[roof[-1]]) & ~rectangle.pair
        if extras and (roof_size == 1 or SEEN_BY[roof[0]] >> roof[1] & 1):
            yield House(rectangle, floor, roof, extras)


def _step(
    board: CandidateGrid,
    house: House,
    reasoning: Sequence[Frame],
    premises: frozenset[Candidate],
    eliminate: Sequence[Candidate],
) -> Step:
    """A rectangle's step: the danger first, and then how this type of rectangle avoids it.

    Every type relies on the floor having nothing but the pair. `premises` are any others.
    """
    marks_extras = any(Role.OTHER in frame.marks.values() for frame in reasoning)
    return Step(
        f"Start from {cell_names(house.floor[:2])}: both have just "
        f"{listed(members(house.rectangle.pair))}. Find the other two corners of their rectangle.",
        [*danger_frames(board, house.rectangle, eliminate), *reasoning],
        board.absent(bitset(house.floor)) | premises,
        eliminate=eliminate,
        terms={Role.OTHER: "extra"} if marks_extras else {},
    )


def rectangles_type_1(board: CandidateGrid) -> Iterator[Step]:
    """Only one corner has extras, so it must be one of those."""
    for house in _houses(board, roof_size=1):
        eliminate = board.candidates(bitset(house.roof), house.rectangle.pair)
        text = (
            f"{house.floor_text} Only {cell_names(house.roof)} can break the pattern, by being "
            f"something else. So {conclusion(eliminate)}."
        )
        yield _step(board, house, [Frame(text)], frozenset(), eliminate)


def rectangles_type_2(board: CandidateGrid) -> Iterator[Step]:
    """Two corners have the same single extra, so one of them is that digit."""
    for house in _houses(board, roof_size=2):
        rectangle, _, roof, extras = house
        digit = only(extras)
        if extras.bit_count() > 1 or not all(board.has((cell, digit)) for cell in roof):
            continue
        if eliminate := board.candidates(seen_by_all(bitset(roof)), extras):
            way_out = Frame(
                f"{house.floor_text} {cell_names(roof)} have just one extra candidate, {digit}. "
                f"To break the pattern, one of them must be {digit}. {seeing(eliminate)}",
                marks={(cell, digit): Role.OTHER for cell in roof},
                links=links_to_targets([single(cell, digit) for cell in roof], eliminate),
            )
            premises = board.absent(bitset(roof), ALL_DIGITS & ~rectangle.pair)
            yield _step(board, house, [way_out], premises, eliminate)


def rectangles_type_3(board: CandidateGrid) -> Iterator[Step]:
    """One corner of the roof is an extra, so the roof counts as one cell of a naked subset."""
    houses = [house for house in _houses(board, roof_size=2) if house.extras.bit_count() > 1]
    for size in range(1, MOST_PARTNERS + 1):
        for house in houses:
            first, second = house.roof
            for unit in (unit for unit in UNITS_OF[first] if second in unit.cells):
                free = [
                    cell
                    for cell in members(CELLS_IN[unit] & board.empty)
                    if not board.options[cell] & house.rectangle.pair
                ]
                for partners in combinations(free, size):
                    yield from _type_3(board, house, unit, partners)


def _type_3(
    board: CandidateGrid, house: House, unit: Unit, partners: Sequence[Cell]
) -> Iterator[Step]:
    """The step for a rectangle, if its roof and these other cells of the unit are a subset."""
    own = bitset(digit for _, digit in board.candidates(bitset(partners)))
    digits, roof, size = own | house.extras, bitset(house.roof), len(partners) + 1
    if digits.bit_count() != size:
        return
    if not (eliminate := board.candidates(CELLS_IN[unit] & ~roof & ~bitset(partners), digits)):
        return
    summary = f"the rest of the {unit.kind} cannot be {listed(members(digits), 'or')}"
    reasoning = [
        Frame(
            f"{house.floor_text} To break the pattern, {cell_names(house.roof, 'or')} must take "
            f"one of their extra candidates: {listed(members(house.extras), 'or')}.",
            marks=dict.fromkeys(board.candidates(roof, digits), Role.OTHER),
        ),
        Frame(
            f"Whichever corner does so shares {unit} with {cell_names(partners)}, which can hold "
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
    premises = board.absent(roof, ALL_DIGITS & ~digits & ~house.rectangle.pair)
    premises |= board.absent(bitset(partners), ALL_DIGITS & ~digits)
    yield _step(board, house, reasoning, premises, eliminate)._replace(
        rating=(size - 2) / 10, length_class=size - 2
    )


def rectangles_type_4(board: CandidateGrid) -> Iterator[Step]:
    """One digit of the pair must be in the roof, so the other must not."""
    for house in _houses(board, roof_size=2):
        for digit in members(house.rectangle.pair):
            yield from _type_4(board, house, digit)


def _type_4(board: CandidateGrid, house: House, digit: Digit) -> Iterator[Step]:
    """The step for a rectangle, if its roof is a strong link on this digit of the pair."""
    pair, roof = house.rectangle.pair, house.roof
    units = [unit for unit in UNITS_OF[roof[0]] if board.places_in(unit, digit) == bitset(roof)]
    if not units:
        return
    unit, other = units[0], only(pair & ~(1 << digit))
    eliminate = board.candidates(bitset(roof), 1 << other)
    reasoning = [
        Frame(
            f"{house.floor_text} In {unit}, {a_digit(digit)} fits only in "
            f"{cell_names(roof, 'or')}: a strong link. So one of those two is {digit}.",
            units=[unit],
            links=[Link(single(roof[0], digit), single(roof[1], digit), LinkKind.STRONG)],
        ),
        Frame(
            f"If the other were {other}, all four corners would be {listed(members(pair), 'or')}, "
            f"which is the deadly pattern. So {conclusion(eliminate)}."
        ),
    ]
    yield _step(board, house, reasoning, board.absent(CELLS_IN[unit], 1 << digit), eliminate)


# The techniques of this module.
UNIQUE_RECTANGLE_1 = Technique(
    "unique-rectangle-1",
    "Unique Rectangle 1",
    Level.EXPERT,
    4.5,
    rectangles_type_1,
    f"{DEADLY}If three corners have only the two digits, strike both from the fourth. If the "
    "fourth has lost one of them already, strike the other.",
)
UNIQUE_RECTANGLE_2 = Technique(
    "unique-rectangle-2",
    "Unique Rectangle 2",
    Level.EXPERT,
    4.5,
    rectangles_type_2,
    f"{DEADLY}Say two corners have only the two digits, and the other two have the same single "
    f"extra digit. One of those must be the extra digit. {SEES} Strike the extra digit from any "
    "cell that sees both.",
)
UNIQUE_RECTANGLE_3 = Technique(
    "unique-rectangle-3",
    "Unique Rectangle 3",
    Level.MASTER,
    4.6,
    rectangles_type_3,
    f"{DEADLY}Say two corners on one side have only the two digits. One of the other two must "
    "take an extra digit, so think of them as a single cell that holds all their extras. Look "
    "along their line, and in their box, for cells that make a naked pair, triple or quad with "
    "it. Strike that subset's digits from the rest of the line or box.",
)
UNIQUE_RECTANGLE_4 = Technique(
    "unique-rectangle-4",
    "Unique Rectangle 4",
    Level.EXPERT,
    4.5,
    rectangles_type_4,
    f"{DEADLY}{STRONG_LINK} Say two corners have only the two digits, and the other two are a "
    "strong link on one of them. Strike the second digit from both ends of the link.",
)
