"""Patterns that an elimination has spoiled.

Strike a candidate from a naked pair, and the finders see a single and no pair. A player who saw the
pair first was still right about all that it rules out. So the review looks for such patterns, and
*revives* their own candidates, to get a board on which a finder sees them again.
"""

from collections.abc import Iterator
from itertools import combinations

from ninefold.core.grid import DIGITS, UNITS, UNITS_OF, Unit
from ninefold.logic.bitsets import CELLS_IN, CellSet, DigitSet, bitset, members, only
from ninefold.logic.candidates import CandidateGrid

SIZES = (2, 3)  # of the subsets that are looked for


def revived_boards(board: CandidateGrid) -> Iterator[CandidateGrid]:
    """For each spoiled subset or locked candidate that may rule something out, a board with it."""
    for cells, digits in {*_subsets(board), *_locked(board)}:
        own = {(cell, digit) for cell in members(cells) for digit in members(digits)}
        if revived := own & board.struck:
            yield CandidateGrid(tuple(board.grid), board.struck - revived)


def _subsets(board: CandidateGrid) -> Iterator[tuple[CellSet, DigitSet]]:
    """The cells and digits of each subset, naked or hidden, that has more to rule out."""
    for unit, size in ((unit, size) for unit in UNITS for size in SIZES):
        inside = board.empty & CELLS_IN[unit]
        for cells in map(bitset, combinations(members(inside), size)):
            here, elsewhere = _digits_in(board, cells), _digits_in(board, inside & ~cells)
            if here.bit_count() == size and here & elsewhere:
                yield cells, here  # naked: these cells can hold nothing else
            elif (here & ~elsewhere).bit_count() == size and here & elsewhere:
                yield cells, here & ~elsewhere  # hidden: these digits can go nowhere else


def _digits_in(board: CandidateGrid, cells: CellSet) -> DigitSet:
    """The digits that are candidates in any of the cells."""
    digits = 0
    for cell in members(cells):
        digits |= board.options[cell]
    return digits


def _locked(board: CandidateGrid) -> Iterator[tuple[CellSet, DigitSet]]:
    """Where a box crosses a line, and a digit whose one place in either is there."""
    for unit in UNITS:
        for digit in DIGITS:
            places = board.places_in(unit, digit)
            if places.bit_count() == 1:
                for other in _crossing(unit, only(places)):
                    if board.places_in(other, digit) & ~CELLS_IN[unit]:
                        yield CELLS_IN[unit] & CELLS_IN[other], 1 << digit


def _crossing(unit: Unit, cell: int) -> list[Unit]:
    """The lines through a cell of a box, or the box of a cell of a line."""
    row, column, box = UNITS_OF[cell]
    return [row, column] if unit == box else [box]
