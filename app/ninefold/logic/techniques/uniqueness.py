"""Unique Rectangles and BUG+1: a puzzle with one solution avoids patterns that would give two.

Take four empty cells that lie in two rows, two columns and two boxes. If they all ended up as
one of two digits, the digits could be swapped and every unit would still be right. That is a
*deadly pattern*. These techniques are off for a puzzle with several solutions.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import (
    DIGITS,
    UNITS,
    UNITS_OF,
    Candidate,
    Cell,
    box_of,
    cell_name,
    column_of,
    row_of,
)
from ninefold.core.phrases import a_digit, cell_names, listed
from ninefold.logic.bitsets import DigitSet, bitset, members, only, seen_by_all
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step, conclusion, seeing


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
    reasoning: str,
    eliminate: Sequence[Candidate],
    opposed: Sequence[Candidate] = (),
) -> Step:
    """A rectangle's step: the danger first, and then how this type of rectangle avoids it."""
    corners = sorted(rectangle.floor + rectangle.roof)
    digits = listed(members(rectangle.pair))
    return Step(
        f"Start from {cell_names(rectangle.floor[:2])}: both have just {digits}. Find the other "
        "two corners of their rectangle.",
        f"If {cell_names(corners)} held only {digits}, the two digits could swap places, and the "
        f"puzzle would have two solutions. It has one. {reasoning}",
        Pattern(corners, (), board.candidates(bitset(corners), rectangle.pair), opposed),
        eliminate=eliminate,
    )


def rectangles_type_1(board: CandidateGrid) -> Iterator[Step]:
    """Only one corner has other candidates, so it must be one of those."""
    for rectangle in _rectangles(board):
        if len(rectangle.roof) == 1:
            eliminate = board.candidates(bitset(rectangle.roof), rectangle.pair)
            name = cell_name(rectangle.roof[0])
            reasoning = f"Only {name} can be something else, so {conclusion(eliminate)}."
            yield _step(board, rectangle, reasoning, eliminate)


def rectangles_type_2(board: CandidateGrid) -> Iterator[Step]:
    """Two corners have the same single extra candidate, so one of them is that digit."""
    for rectangle in _rectangles(board):
        pair, _, roof = rectangle
        extra = (board.options[roof[0]] | board.options[roof[-1]]) ^ pair
        eliminate = board.candidates(seen_by_all(bitset(roof)), extra)
        if len(roof) == 2 and extra.bit_count() == 1 and eliminate:
            reasoning = (
                f"The only way out is {a_digit(only(extra))} in {cell_names(roof, 'or')}. "
                + seeing(eliminate)
            )
            yield _step(
                board, rectangle, reasoning, eliminate, board.candidates(bitset(roof), extra)
            )


def rectangles_type_4(board: CandidateGrid) -> Iterator[Step]:
    """One digit of the pair must be in the roof, so the other must not."""
    for rectangle in _rectangles(board):
        pair, floor, roof = rectangle
        for digit in members(pair) if len(roof) == 2 else ():
            units = [u for u in UNITS_OF[roof[0]] if board.places_in(u, digit) == bitset(roof)]
            if units:
                other = only(pair ^ 1 << digit)
                eliminate = [(cell, other) for cell in roof]
                reasoning = (
                    f"{cell_names(floor)} have nothing else, and one of {cell_names(roof)} must "
                    f"be the {digit} of {units[0]}. That makes three corners. If the fourth were "
                    f"{other}, all four would be {listed(members(pair), 'or')}. "
                    f"So {conclusion(eliminate)}."
                )
                yield _step(board, rectangle, reasoning, eliminate)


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
    cell, name = triples[0], cell_name(triples[0])
    for digit in members(board.options[cell]):
        counts = (
            board.places_in(unit, d).bit_count() - (d == digit and cell in unit.cells)
            for unit in UNITS
            for d in DIGITS
        )
        if all(count in (0, 2) for count in counts):
            row = UNITS_OF[cell][0]
            yield Step(
                "Every empty cell has two candidates, except one.",
                f"Every empty cell has two candidates, except {name}. Take away its {digit}, and "
                "each digit would also have exactly two places in every row, column and box. A "
                "board like that has two solutions or none, and this puzzle has one. "
                f"So {name} is {digit}: the digit with three places in {row}.",
                Pattern(
                    members(board.places_in(row, digit)),
                    opposed=board.candidates(board.places_in(row, digit) ^ 1 << cell, 1 << digit),
                ),
                place=[(cell, digit)],
            )
