"""Almost locked sets, and how they bear on each other.

An *almost locked set* (ALS) is n cells of one unit with n + 1 digits between them. It can do
without only one of its digits: once that is gone, it is a naked subset and uses all the rest.

Two sets are *linked* by a digit if all its places in one see all its places in the other. At most
one of the two can then hold that digit. Elsewhere this is called a restricted common candidate.

A board has a few hundred sets, which is too many to try in pairs and in threes. So they are
numbered, and the questions "which sets ...?" are answered with bitsets of those numbers.

A candidate *robs* a set if it sees all the set's places for its digit. If the candidate were true,
the set would lose that digit.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import DIGITS, UNITS, Candidate, Digit, Unit
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    SEEN_BY,
    CellSet,
    DigitSet,
    members,
    seen_by_all,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Node
from ninefold.logic.techniques.chains.inferences import node_of, shared_unit

Sets: TypeAlias = int  # a bitset of the numbers of almost locked sets

LARGEST = 7  # the most cells in a set; any eight cells of an empty unit would count, to no use


class AlmostLocked(NamedTuple):
    """Some cells of one unit, with one digit more than there are cells."""

    size: int  # how many cells; it comes first, so that sets sort by it
    cells: CellSet  # which cells
    digits: DigitSet  # all their candidates
    unit: Unit  # a unit that holds them


def sets_in(board: CandidateGrid, unit: Unit) -> Sequence[AlmostLocked]:
    """The almost locked sets of a unit, smallest first."""
    return _sets_in(unit, tuple(board.options[cell] for cell in unit.cells))


@lru_cache(maxsize=1024)  # one step changes few units, so the next search asks for the same sets
def _sets_in(unit: Unit, options: tuple[DigitSet, ...]) -> Sequence[AlmostLocked]:
    """Find the almost locked sets by trying every subset of the unit's open cells.

    Each cell doubles the list of subsets: every one so far is kept without the cell, and added with
    it. A set with a naked subset inside it is left out, since it shows no more than its other
    cells.
    """
    subsets = [(0, 0)]
    for cell, own in zip(unit.cells, options, strict=True):
        if own.bit_count() > 1:
            subsets += [(cells | 1 << cell, digits | own) for cells, digits in subsets]
    naked = [cells for cells, digits in subsets[1:] if digits.bit_count() == cells.bit_count()]
    return sorted(
        AlmostLocked(size, cells, digits, unit)
        for cells, digits in subsets
        if digits.bit_count() - 1 == (size := cells.bit_count()) <= LARGEST
        and not any(cells & inner == inner for inner in naked)
    )


def all_sets(board: CandidateGrid) -> list[AlmostLocked]:
    """The board's sets, smallest first. One that lies in a line and in a box is listed once."""
    by_cells = {found.cells: found for unit in reversed(UNITS) for found in sets_in(board, unit)}
    return sorted(by_cells.values())


class SetIndex:
    """A board's almost locked sets, numbered, with tables of which overlap, link and are robbed."""

    def __init__(self, board: CandidateGrid) -> None:
        """Number the sets and fill the tables.

        The smallest sets come first, so the lowest number in any `Sets` is one of its smallest.
        """
        self.sets = all_sets(board)  # the sets themselves, by number
        self._with_cell: list[Sets] = [0] * 81  # by cell: the sets that it is in
        cells_of = [members(found.cells) for found in self.sets]
        for number, cells in enumerate(cells_of):
            for cell in cells:
                self._with_cell[cell] |= 1 << number
        self.inside = {unit: self._inside(unit) for unit in UNITS}  # by unit: the sets within it
        # By candidate: the sets that would lose its digit altogether, if it were true.
        self.robbed_by: dict[Candidate, Sets] = {}
        for digit in DIGITS:
            self._add_robbers(board, digit)
        self.overlapping: list[Sets] = []  # by set: the sets that share a cell with it
        self.linked: list[dict[Digit, Sets]] = []  # by set and digit: the sets linked to it
        digits_of = [members(options) for options in board.options]
        for cells in cells_of:
            overlapping, linked = 0, dict[Digit, Sets]()
            for cell in cells:
                overlapping |= self._with_cell[cell]
                for digit in digits_of[cell]:
                    robbed = self.robbed_by[cell, digit]
                    linked[digit] = linked.get(digit, robbed) & robbed
            self.overlapping.append(overlapping)
            self.linked.append({digit: sets for digit, sets in linked.items() if sets})

    def _inside(self, unit: Unit) -> Sets:
        """The sets that have no cell outside the unit."""
        outside = 0
        for cell, sets in enumerate(self._with_cell):
            if cell not in unit.cells:
                outside |= sets
        return (1 << len(self.sets)) - 1 & ~outside

    def _add_robbers(self, board: CandidateGrid, digit: Digit) -> None:
        """Record the sets that each candidate of this digit robs.

        It robs a set if it sees one of the set's places for the digit, and there is none that it
        misses.
        """
        places = members(board.places[digit])
        for cell in places:
            in_sight = out_of_sight = 0
            for place in places:
                if SEEN_BY[cell] >> place & 1:
                    in_sight |= self._with_cell[place]
                else:
                    out_of_sight |= self._with_cell[place]
            self.robbed_by[cell, digit] = in_sight & ~out_of_sight


def places_of(board: CandidateGrid, cells: CellSet, digit: Digit) -> Node:
    """The claim that one of the cells holds the digit."""
    return node_of(cells & board.places[digit], digit)


def targets_of(board: CandidateGrid, cells: CellSet, digit: Digit) -> list[Candidate]:
    """The candidates that are ruled out if one of these cells holds the digit."""
    return board.candidates(seen_by_all(cells & board.places[digit]), 1 << digit)


def held_digits(
    first: AlmostLocked, second: AlmostLocked, links: Sequence[Digit]
) -> list[tuple[CellSet, Digit]]:
    """List the digits that two sets must hold when two digits link them.

    Each comes as a pair: some cells, and a digit that one of them holds. A linking digit is in one
    set or the other. Every other digit is in its own set.
    """
    return [(first.cells | second.cells, digit) for digit in links] + [
        (found.cells, digit)
        for found in (first, second)
        for digit in members(found.digits)
        if digit not in links
    ]


def link_unit(board: CandidateGrid, cells: CellSet, digit: Digit) -> Unit:
    """The unit in which a digit links two sets. `cells` are the cells of both sets."""
    return shared_unit(members(cells & board.places[digit]))


def premises_of(
    board: CandidateGrid,
    sets: Sequence[AlmostLocked],
    links: Sequence[tuple[CellSet, CellSet, Digit]],
    eliminations: Sequence[tuple[CellSet, Sequence[Candidate]]],
) -> frozenset[Candidate]:
    """The candidates that must be absent for a pattern of sets to work.

    For each of the `sets`, they are the digits that it does not have. For each of the `links`, they
    are its digit in the cells of the two sets that are outside the link's unit, or that are in both
    sets. For each of the `eliminations`, they are its digit in the cells that a target does not
    see.
    """
    premises: set[Candidate] = set()
    for found in sets:
        premises |= board.absent(found.cells, ALL_DIGITS & ~found.digits)
    for first, second, digit in links:
        outside = (first | second) & ~CELLS_IN[link_unit(board, first | second, digit)]
        premises |= board.absent(outside | (first & second), 1 << digit)
    for cells, eliminate in eliminations:
        for target, digit in eliminate:
            premises |= board.absent(cells & ~SEEN_BY[target], 1 << digit)
    return frozenset(premises)
