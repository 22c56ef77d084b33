"""Unique Rectangles and BUG+1: a puzzle with one solution avoids patterns that would give two.

Take four empty cells that lie in two rows, two columns and two boxes. If they all ended up as
one of two digits, the digits could be swapped and every unit would still be right. That is a
*deadly pattern*. These techniques are off for a puzzle with several solutions.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import (
    UNITS,
    UNITS_OF,
    Candidate,
    Cell,
    Digit,
    box_of,
    cell_name,
    column_of,
    row_of,
)
from ninefold.core.phrases import a_digit, cell_names, listed
from ninefold.logic.bitsets import CELLS_IN, DigitSet, bitset, members, only, seen_by_all
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, Technique
from ninefold.logic.techniques.inferences import as_eliminated, links_to_targets, single
from ninefold.logic.wording import SEES, STRONG_LINK, conclusion, goal, seeing


class Rectangle(NamedTuple):
    """Four cells that must not all be left with the same pair of digits."""

    pair: DigitSet  # the two digits, which are candidates in all four
    floor: list[Cell]  # the corners that have only those two: a whole side, at least
    roof: list[Cell]  # the one or two corners that have more


def _rectangles(board: CandidateGrid) -> Iterator[Rectangle]:
    """Every threatened deadly pattern, found from a side with the same pair at both ends."""
    if not board.unique:
        return
    seen = set()
    for a, b in combinations(board.cells_with(2), 2):
        pair = board.options[a]
        if pair != board.options[b]:
            continue
        for shift in _slides(a, b):
            corners = sorted({a, b, a + shift, b + shift})
            if shift and len(set(map(box_of, corners))) == 2 and bitset(corners) not in seen:
                seen.add(bitset(corners))
                roof = [cell for cell in corners if board.options[cell] != pair]
                if roof and all(board.options[cell] & pair == pair for cell in roof):
                    yield Rectangle(pair, [cell for cell in corners if cell not in roof], roof)


def _slides(a: Cell, b: Cell) -> list[int]:
    """What to add to two cells of one line, to get the same two places on each parallel line."""
    if row_of(a) == row_of(b):
        return [9 * (row - row_of(a)) for row in range(9)]
    if column_of(a) == column_of(b):
        return [column - column_of(a) for column in range(9)]
    return []


def _step(
    board: CandidateGrid,
    rectangle: Rectangle,
    reasoning: Sequence[Frame],
    premises: frozenset[Candidate],
    eliminate: Sequence[Candidate],
) -> Step:
    """A rectangle's step: the danger first, and then how this type of rectangle avoids it.

    Every type relies on the floor having nothing but the pair. `premises` are any others.
    """
    corners = sorted(rectangle.floor + rectangle.roof)
    digits = members(rectangle.pair)
    pattern = dict.fromkeys(board.candidates(bitset(corners), rectangle.pair), Role.PATTERN)
    danger = Frame(
        f"{goal(eliminate)} If {cell_names(corners)} were all {listed(digits, 'or')}, the two "
        "digits could swap, and the puzzle would have two solutions. That is a deadly pattern.",
        corners,
        marks=pattern | as_eliminated(eliminate),
    )
    return Step(
        f"Start from {cell_names(rectangle.floor[:2])}: both have just {listed(digits)}. Find the "
        "other two corners of their rectangle.",
        [danger, *reasoning],
        board.absent(bitset(rectangle.floor)) | premises,
        eliminate=eliminate,
    )


def _floor_text(rectangle: Rectangle) -> str:
    """What the floor holds, as a sentence."""
    return f"{cell_names(rectangle.floor)} can only be {listed(members(rectangle.pair), 'or')}."


def rectangles_type_1(board: CandidateGrid) -> Iterator[Step]:
    """Only one corner has other candidates, so it must be one of those."""
    for rectangle in _rectangles(board):
        if len(rectangle.roof) == 1:
            eliminate = board.candidates(bitset(rectangle.roof), rectangle.pair)
            text = (
                f"{_floor_text(rectangle)} Only {cell_names(rectangle.roof)} can break the "
                f"pattern, by being something else. So {conclusion(eliminate)}."
            )
            yield _step(board, rectangle, [Frame(text)], frozenset(), eliminate)


def rectangles_type_2(board: CandidateGrid) -> Iterator[Step]:
    """Two corners have the same single extra candidate, so one of them is that digit."""
    for rectangle in _rectangles(board):
        pair, _, roof = rectangle
        extra = (board.options[roof[0]] | board.options[roof[-1]]) & ~pair
        eliminate = board.candidates(seen_by_all(bitset(roof)), extra)
        if len(roof) == 2 and extra.bit_count() == 1 and eliminate:
            digit = only(extra)
            way_out = Frame(
                f"{_floor_text(rectangle)} {cell_names(roof)} have just one extra candidate, "
                f"{digit}. To break the pattern, one of them must be {digit}. {seeing(eliminate)}",
                marks={(cell, digit): Role.OTHER for cell in roof},
                links=links_to_targets([single(cell, digit) for cell in roof], eliminate),
            )
            step = _step(board, rectangle, [way_out], board.absent(bitset(roof)), eliminate)
            yield step._replace(terms={Role.OTHER: "extra"})


def rectangles_type_4(board: CandidateGrid) -> Iterator[Step]:
    """One digit of the pair must be in the roof, so the other must not."""
    for rectangle in _rectangles(board):
        if len(rectangle.roof) == 2:
            for digit in members(rectangle.pair):
                yield from _type_4(board, rectangle, digit)


def _type_4(board: CandidateGrid, rectangle: Rectangle, digit: Digit) -> Iterator[Step]:
    """The step for a rectangle, if its roof is a strong link on this digit of the pair."""
    pair, _, roof = rectangle
    units = [unit for unit in UNITS_OF[roof[0]] if board.places_in(unit, digit) == bitset(roof)]
    if not units:
        return
    unit, other = units[0], only(pair & ~(1 << digit))
    eliminate = [(cell, other) for cell in roof]
    reasoning = [
        Frame(
            f"{_floor_text(rectangle)} In {unit}, {a_digit(digit)} fits only in "
            f"{cell_names(roof, 'or')}: a strong link. So one of those two is {digit}.",
            units=[unit],
            links=[Link(single(roof[0], digit), single(roof[1], digit), LinkKind.STRONG)],
        ),
        Frame(
            f"If the other were {other}, all four corners would be {listed(members(pair), 'or')}, "
            f"which is the deadly pattern. So {conclusion(eliminate)}."
        ),
    ]
    yield _step(board, rectangle, reasoning, board.absent(CELLS_IN[unit], 1 << digit), eliminate)


def bug_plus_one(board: CandidateGrid) -> Iterator[Step]:
    """One candidate alone keeps the board from a *Bivalue Universal Grave*, so it is true.

    In a BUG every empty cell has two candidates, and every candidate has two places in each of
    its units. Any solution could then be turned into another by taking each cell's other digit.
    """
    triples = board.cells_with(3)
    if not board.unique or len(triples) != 1:
        return
    if len(board.cells_with(2)) + 1 != board.empty.bit_count():
        return
    cell = triples[0]
    for digit in members(board.options[cell]):
        without = list(board.places)  # by digit: its places, were this candidate struck
        without[digit] &= ~(1 << cell)
        counts = ((places & CELLS_IN[unit]).bit_count() for unit in UNITS for places in without)
        if all(count in (0, 2) for count in counts):
            yield _bug_step(board, cell, digit)


def _bug_step(board: CandidateGrid, cell: Cell, digit: Digit) -> Step:
    """The step for the candidate that keeps the board from a BUG."""
    name, row = cell_name(cell), UNITS_OF[cell][0]
    in_row = board.candidates(CELLS_IN[row], 1 << digit)
    frames = [
        Frame(
            f"To prove: {name} is {digit}. Every empty cell has two candidates, except {name}, "
            f"which has three. Of those, only {digit} has three places in {row}.",
            [place for place, _ in in_row],
            [row],
            marks=dict.fromkeys(in_row, Role.PATTERN) | {(cell, digit): Role.PLACED},
        ),
        Frame(
            f"Without {digit} in {name}, every candidate would have just two places in its row, "
            "column and box. Such a board, a BUG, has two solutions or none. This puzzle has one, "
            f"so {name} is {digit}."
        ),
    ]
    nudge = "Every empty cell has two candidates, except one."
    return Step(nudge, frames, board.absent(board.empty), place=[(cell, digit)])


# How the lesson of each Unique Rectangle begins.
_DEADLY = (
    "Four empty cells in two rows, two columns and two boxes can never all end up as the same "
    "two digits: the digits could swap, and the puzzle would have two solutions. That is called "
    "a deadly pattern.\n\n"
)

# The techniques of this module.
UNIQUE_RECTANGLE_1 = Technique(
    "unique-rectangle-1",
    "Unique Rectangle 1",
    Level.EXPERT,
    4.5,
    rectangles_type_1,
    f"{_DEADLY}If three corners have only the two digits, strike both from the fourth.",
)
UNIQUE_RECTANGLE_2 = Technique(
    "unique-rectangle-2",
    "Unique Rectangle 2",
    Level.EXPERT,
    4.5,
    rectangles_type_2,
    f"{_DEADLY}Say two corners have only the two digits, and the other two have the same single "
    f"extra digit. One of those must be the extra digit. {SEES} Strike the extra digit from any "
    "cell that sees both.",
)
UNIQUE_RECTANGLE_4 = Technique(
    "unique-rectangle-4",
    "Unique Rectangle 4",
    Level.EXPERT,
    4.5,
    rectangles_type_4,
    f"{_DEADLY}{STRONG_LINK} Say two corners have only the two digits, and the other two are a "
    "strong link on one of them. Strike the second digit from both ends of the link.",
)
BUG_PLUS_ONE = Technique(
    "bug-plus-one",
    "BUG+1",
    Level.EXPERT,
    5.6,
    bug_plus_one,
    "If every empty cell had two candidates, and every candidate two places in its row, column "
    "and box, the puzzle would have two solutions or none. That is a Bivalue Universal Grave, or "
    "BUG.\n\nWhen a single cell has a third candidate, that candidate is the way out. Place the "
    "digit that has three places in the cell's row.",
)
