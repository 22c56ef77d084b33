"""The graph that chains walk on.

A *node* is a claim: "B7 is 5", or for a *group*, "the 5 is in B7 or B8" (cells that share both a
box and a line). Two nodes have a

- *strong link* if they cannot both be false: a cell's only two candidates, or a digit's only two
  places in a unit;
- *weak link* if they cannot both be true: two digits in one cell, or one digit twice in a unit.
  Such nodes are *rivals*.

Nodes are numbered, so that a set of them is a bitset: a candidate is `(digit - 1) * 81 + cell`,
and the groups follow from 729.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, count
from typing import NamedTuple

from ninefold.core.grid import DIGITS, UNITS, Candidate, Digit, Unit
from ninefold.logic.bitsets import (
    CELLS_IN,
    CROSSINGS,
    REMEMBERED,
    CellSet,
    bitset,
    members,
    only,
    seen_by_all,
)
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Node
from ninefold.logic.techniques.chains.inferences import node_of

FIRST_GROUP = 729  # the number of the first node that is a group
CANDIDATES = (1 << FIRST_GROUP) - 1  # every node that is not a group

# The 54 runs of three cells in which a box crosses a line.
_CROSSING_CELLS = [CELLS_IN[line] & CELLS_IN[box] for line, box in CROSSINGS]
_EVERY_DIGIT = bitset(range(0, FIRST_GROUP, 81))  # the nine candidates of cell A1


class Rules(NamedTuple):
    """Which links a kind of chain may use. Weak links within a unit are always allowed."""

    strong_in_units: bool = False  # a digit's only two places
    strong_in_cells: bool = False  # a cell's only two candidates
    weak_in_cells: bool = False  # two candidates of one cell
    groups: bool = False  # whether a node may have several cells


def candidates_in(nodes: int) -> list[Candidate]:
    """The candidates in a bitset of nodes."""
    return sorted((number % 81, number // 81 + 1) for number in members(nodes & CANDIDATES))


class Graph:
    """The links of one board, under one set of rules."""

    def __init__(self, board: CandidateGrid, rules: Rules) -> None:
        """Find the strong links, and then the weak links of their ends."""
        self.nodes: dict[int, tuple[Digit, CellSet]] = {}  # the ends of strong links, by number
        self.strong: dict[int, int] = defaultdict(int)  # by node: its strongly linked nodes
        self.unit_of: dict[tuple[int, int], Unit] = {}  # where a strong link on one digit lies
        # By digit and cells: the number of each group.
        self._groups: dict[Digit, dict[CellSet, int]] = {digit: {} for digit in DIGITS}
        self._numbers = count(FIRST_GROUP)  # gives the next number that is free for a group
        if rules.strong_in_cells:
            for cell in board.cells_with(2):
                low, high = members(board.options[cell])
                self._link(self._number(low, 1 << cell), self._number(high, 1 << cell))
        if rules.strong_in_units:
            for digit in DIGITS:
                for unit, half, rest in _splits(board.places[digit], rules.groups):
                    first, second = self._number(digit, half), self._number(digit, rest)
                    self._link(first, second)
                    self.unit_of[first, second] = self.unit_of[second, first] = unit
        alive = sum(_as_nodes(digit, board.places[digit]) for digit in DIGITS)
        # By node: every candidate and group that it is weakly linked to.
        self.weak = {
            number: self._rivals(digit, cells, alive, rules)
            for number, (digit, cells) in self.nodes.items()
        }

    def node(self, number: int) -> Node:
        """The node with this number."""
        digit, cells = self.nodes[number]
        return node_of(cells, digit)

    def _link(self, first: int, second: int) -> None:
        """Add a strong link."""
        self.strong[first] |= 1 << second
        self.strong[second] |= 1 << first

    def _number(self, digit: Digit, cells: CellSet) -> int:
        """Record a node, and return its number. A new group gets the next one that is free."""
        if cells.bit_count() == 1:
            number = 81 * (digit - 1) + only(cells)
        elif cells in self._groups[digit]:
            number = self._groups[digit][cells]
        else:
            number = self._groups[digit][cells] = next(self._numbers)
        self.nodes[number] = digit, cells
        return number

    def _rivals(self, digit: Digit, cells: CellSet, alive: int, rules: Rules) -> int:
        """The nodes that cannot be true together with this one, as a bitset.

        They are groups, and candidates that are still on the board, which are those in `alive`.
        """
        seen = seen_by_all(cells)
        rivals = _as_nodes(digit, seen)
        if rules.weak_in_cells and cells.bit_count() == 1:
            whole_cell = _EVERY_DIGIT << only(cells)
            rivals |= whole_cell & ~_as_nodes(digit, cells)
        rivals &= alive
        for group_cells, number in self._groups[digit].items():
            if group_cells & seen == group_cells:
                rivals |= 1 << number
        return rivals


def _as_nodes(digit: Digit, cells: CellSet) -> int:
    """The digit's candidates in the cells, as a bitset of nodes."""
    return cells << 81 * (digit - 1)


@lru_cache(maxsize=REMEMBERED)
def _splits(places: CellSet, grouped: bool) -> Sequence[tuple[Unit, CellSet, CellSet]]:
    """All of one digit's strong links, each as its unit and its two ends."""
    return [(unit, *ends) for unit in UNITS for ends in _halves(places & CELLS_IN[unit], grouped)]


@lru_cache(maxsize=REMEMBERED)
def _halves(places: CellSet, grouped: bool) -> Sequence[tuple[CellSet, CellSet]]:
    """The ways to split a digit's places in a unit into exactly two nodes.

    Each split is a strong link. A node may have several cells only if `grouped` is true.
    """
    if places.bit_count() == 2:
        last = 1 << only(places)
        return [(last, places & ~last)]
    if not grouped or not 3 <= places.bit_count() <= 6:
        return []
    parts = sorted({places & crossing for crossing in _CROSSING_CELLS if places & crossing})
    halves = []
    for a, b in combinations(parts, 2):
        if a | b == places and places not in (a, b):
            # Where a row and a column of a box meet in a candidate, it may go with either.
            halves += [(a, b & ~a), (a & ~b, b)]
    return list(dict.fromkeys(halves))
