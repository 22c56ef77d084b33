"""Unique Rectangles: four ways to avoid a rectangle that would give a second solution.

Take four empty cells that lie in two rows, two columns and two boxes. If they all ended up as
one of two digits, the digits could be swapped and every unit would still be right. That is a
*deadly pattern*, and a puzzle with one solution has none.

The swap has to respect only the digits on the board, not the candidates that reasoning has
struck. So a corner may have lost one digit of the pair already. A filled cell is never a corner,
since it may be a given, which cannot be swapped.

The corners that have only the pair are the *floor*, and the others are the *roof*. The roof's
other candidates are its *extras*. These techniques are off for a puzzle with several solutions.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from ninefold.core.grid import (
    UNITS_OF,
    Candidate,
    Cell,
    Digit,
    Unit,
    box_of,
    cell_at,
    cell_name,
    column_of,
    row_of,
)
from ninefold.core.phrases import cell_names, listed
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
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, Technique, as_eliminated
from ninefold.logic.techniques.chains.inferences import links_to_targets, single
from ninefold.logic.wording import (
    ALL_OF,
    SEES,
    SIZE_WORDS,
    STRONG_LINK,
    conclusion,
    fits_only,
    goal,
    outcome,
    seeing,
)

MOST_PARTNERS = 4  # cells that join the roof in a type 3


# How the lesson of each rectangle begins.
DEADLY = (
    "Four empty cells in two rows, two columns and two boxes can never all end up as the same "
    "two digits: the digits could swap, and the puzzle would have two solutions. That is called "
    "a deadly pattern.\n\n"
)


class Rectangle(NamedTuple):
    """Four cells that must not all be left with the same pair of digits."""

    pair: DigitSet  # the two digits
    start: Cell  # a corner that has only those two
    in_row: Cell  # the other corner of its row
    in_column: Cell  # the other corner of its column
    opposite: Cell  # the corner across from it

    @property
    def corners(self) -> list[Cell]:
        """All four, in reading order."""
        return sorted([self.start, self.in_row, self.in_column, self.opposite])


@cache
def _other_corners(start: Cell) -> list[tuple[Cell, Cell, Cell]]:
    """For each rectangle in two boxes: the corner in this cell's row, in its column, and across."""
    found = []
    for row, column in product(range(9), repeat=2):
        others = (
            cell_at(row_of(start), column),
            cell_at(row, column_of(start)),
            cell_at(row, column),
        )
        if start not in others and len({box_of(cell) for cell in (start, *others)}) == 2:
            found.append(others)
    return found


def rectangles(board: CandidateGrid) -> Iterator[Rectangle]:
    """Every deadly pattern that could still come about, from each corner that has just its pair.

    It could if one digit fits both ends of one diagonal, and the other both ends of the other.
    """
    if not board.unique:
        return
    options = board.options
    for start in board.cells_with(2):
        pair = options[start]
        for in_row, in_column, opposite in _other_corners(start):
            on_diagonal = pair & options[opposite]
            off_diagonal = pair & options[in_row] & options[in_column]
            if on_diagonal and off_diagonal and on_diagonal | off_diagonal == pair:
                yield Rectangle(pair, start, in_row, in_column, opposite)


def danger_frames(
    board: CandidateGrid, rectangle: Rectangle, eliminate: Sequence[Candidate]
) -> list[Frame]:
    """How a rectangle's step opens: the goal, and why the pattern must not come about."""
    corners, digits = rectangle.corners, members(rectangle.pair)
    pattern = dict.fromkeys(board.candidates(bitset(corners), rectangle.pair), Role.PATTERN)
    frames = [
        Frame(
            f"{goal(eliminate)} If {cell_names(corners)} were all {listed(digits, 'or')}, the two "
            "digits could swap, and the puzzle would have two solutions. That is a deadly pattern.",
            corners,
            marks=pattern | as_eliminated(eliminate),
        )
    ]
    if missing := sorted(board.absent(bitset(corners), rectangle.pair)):
        lost = listed(f"{cell_name(cell)} has already lost its {digit}" for cell, digit in missing)
        frames.append(
            Frame(
                f"{lost}, but the pattern is still deadly. The swap would break no rule, as no "
                f"{listed(digits, 'or')} is placed in the corners' rows, columns or boxes."
            )
        )
    return frames


class Roofed(NamedTuple):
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


def _roofed_rectangles(board: CandidateGrid, roof_size: int) -> Iterator[Roofed]:
    """The rectangles with a roof of one corner, or of two that are a side."""
    for rectangle in rectangles(board):
        floor = [cell for cell in rectangle.corners if board.options[cell] == rectangle.pair]
        roof = [cell for cell in rectangle.corners if cell not in floor]
        if len(roof) != roof_size or rectangle.start != floor[0]:
            continue  # every corner of the floor finds the rectangle, and the first one keeps it
        extras = board.digits_in(roof) & ~rectangle.pair
        if extras and (roof_size == 1 or SEEN_BY[roof[0]] >> roof[1] & 1):
            yield Roofed(rectangle, floor, roof, extras)


def _step(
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
        f"Start from {cell_names(roofed.floor[:2])}: both have just "
        f"{listed(members(roofed.rectangle.pair))}. Find the other two corners of their rectangle.",
        [*danger_frames(board, roofed.rectangle, eliminate), *reasoning],
        board.absent(bitset(roofed.floor)) | premises,
        eliminate=eliminate,
        terms={Role.OTHER: "extra"} if marks_extras else {},
    )


def rectangles_type_1(board: CandidateGrid) -> Iterator[Step]:
    """Only one corner has extras, so it must be one of those."""
    for roofed in _roofed_rectangles(board, roof_size=1):
        eliminate = board.candidates(bitset(roofed.roof), roofed.rectangle.pair)
        text = (
            f"{roofed.floor_text} Only {cell_names(roofed.roof)} can break the pattern, by being "
            f"something else. So {conclusion(eliminate)}."
        )
        yield _step(board, roofed, [Frame(text)], frozenset(), eliminate)


def rectangles_type_2(board: CandidateGrid) -> Iterator[Step]:
    """Two corners have the same single extra, so one of them is that digit."""
    for roofed in _roofed_rectangles(board, roof_size=2):
        rectangle, _, roof, extras = roofed
        digit = only(extras)
        if extras.bit_count() > 1 or not all(board.has((cell, digit)) for cell in roof):
            continue
        if eliminate := board.candidates(seen_by_all(bitset(roof)), extras):
            way_out = Frame(
                f"{roofed.floor_text} {cell_names(roof)} have just one extra candidate, {digit}. "
                f"To break the pattern, one of them must be {digit}. {seeing(eliminate)}",
                marks={(cell, digit): Role.OTHER for cell in roof},
                links=links_to_targets([single(cell, digit) for cell in roof], eliminate),
            )
            premises = board.absent(bitset(roof), ALL_DIGITS & ~rectangle.pair)
            yield _step(board, roofed, [way_out], premises, eliminate)


def rectangles_type_3(board: CandidateGrid) -> Iterator[Step]:
    """One corner of the roof is an extra, so the roof counts as one cell of a naked subset."""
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
            f"{roofed.floor_text} To break the pattern, {cell_names(roofed.roof, 'or')} must take "
            f"one of their extra candidates: {listed(members(roofed.extras), 'or')}.",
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
    premises = board.absent(roof, ALL_DIGITS & ~digits & ~roofed.rectangle.pair)
    premises |= board.absent(bitset(partners), ALL_DIGITS & ~digits)
    yield _step(board, roofed, reasoning, premises, eliminate)._replace(
        rating=(size - 2) / 10, length_class=size - 2
    )


def rectangles_type_4(board: CandidateGrid) -> Iterator[Step]:
    """One digit of the pair must be in the roof, so the other must not."""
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
    yield _step(board, roofed, reasoning, board.absent(CELLS_IN[unit], 1 << digit), eliminate)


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
