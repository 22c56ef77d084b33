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

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS, UNITS, Candidate, Digit, Unit
from ninefold.logic.bitsets import (
    ALL_DIGITS,
    CELLS_IN,
    SEEN_BY,
    CellSet,
    DigitSet,
    bitset,
    members,
    seen_by_all,
    union,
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
    return _sets_in(unit, board.options_in(unit))


@lru_cache(maxsize=1024)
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
    found = []
    # A subset comes after all those inside it, so the naked ones among those are known in time.
    naked: list[CellSet] = []
    for cells, digits in subsets[1:]:
        size = cells.bit_count()
        spare = digits.bit_count() - size
        if spare == 0:
            naked.append(cells)
        elif spare == 1 and size <= LARGEST and not (naked and _contains_one(cells, naked)):
            found.append(AlmostLocked(size, cells, digits, unit))
    return sorted(found)


def _contains_one(cells: CellSet, others: Sequence[CellSet]) -> bool:
    """Whether one of the others lies wholly within the cells."""
    return any(cells & other == other for other in others)


def all_sets(board: CandidateGrid) -> Sequence[AlmostLocked]:
    """The board's sets, smallest first. One that lies in a line and in a box is listed once."""
    return _all_sets(tuple(board.options_in(unit) for unit in UNITS))


@lru_cache(maxsize=1)  # several techniques ask about the same board in turn
def _all_sets(options: tuple[tuple[DigitSet, ...], ...]) -> Sequence[AlmostLocked]:
    """The same, from the candidates of each unit."""
    in_units = list(map(_sets_in, UNITS, options))
    by_cells = {found.cells: found for sets in reversed(in_units) for found in sets}
    return sorted(by_cells.values())


def index_of(board: CandidateGrid) -> "SetIndex":
    """The index of a board's sets."""
    return _index(tuple(all_sets(board)), tuple(board.places))


class SetIndex:
    """A board's almost locked sets, numbered, with tables of which overlap, link and are robbed."""

    def __init__(self, sets: Sequence[AlmostLocked], places: Sequence[CellSet]) -> None:
        """Number the sets and fill the tables. `places` are those of each digit.

        The smallest sets come first, so the lowest number in any `Sets` is one of its smallest.
        """
        self.sets = sets  # the sets themselves, by number
        with_cell: list[Sets] = [0] * 81  # by cell: the sets that it is in
        for number, found in enumerate(sets):
            for cell in members(found.cells):
                with_cell[cell] |= 1 << number
        # By set: the sets that share a cell with it.
        self.overlapping = [union([with_cell[c] for c in members(found.cells)]) for found in sets]
        touching = {unit: union([with_cell[cell] for cell in unit.cells]) for unit in UNITS}
        # By unit: the sets that have a cell outside it, which is to say in another of its kind.
        self.beyond = {
            unit: union([touching[other] for other in kind if other is not unit])
            for kind in (ROWS, COLUMNS, BOXES)
            for unit in kind
        }
        # By candidate: the sets that would lose its digit altogether, if it were true.
        self.robbed_by: dict[Candidate, Sets] = {}
        # By set and digit: the sets that are linked to it.
        self.linked: list[dict[Digit, Sets]] = [{} for _ in sets]
        for digit in DIGITS:
            self._add_digit(digit, places[digit])

    def _add_digit(self, digit: Digit, places: CellSet) -> None:
        """Record the sets that the digit's candidates rob, and the sets that it links.

        Many sets have the digit in the very same cells, so those are dealt with together.
        """
        holding: dict[CellSet, list[int]] = {}  # by some of its places: the sets with just those
        for number, found in enumerate(self.sets):
            if cells := found.cells & places:
                holding.setdefault(cells, []).append(number)
        robbed = dict.fromkeys(members(places), 0)  # by cell
        in_danger = [cells for cells in holding if places & seen_by_all(cells)]
        for cells in in_danger:
            sets = bitset(holding[cells])
            for robber in members(places & seen_by_all(cells)):
                robbed[robber] |= sets
        self.robbed_by |= {(cell, digit): sets for cell, sets in robbed.items() if sets}
        for cells in in_danger:
            robbed_by_all = -1  # this has every bit set, so it begins as every set
            for cell in members(cells):
                robbed_by_all &= robbed[cell]
            if robbed_by_all:
                for number in holding[cells]:
                    self.linked[number][digit] = robbed_by_all


_index = lru_cache(maxsize=16)(SetIndex)  # two techniques, and then a plan, ask about one board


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
