"""The graph that chains walk on.

A *node* is a claim: "B7 is 5", or for a *group*, "the 5 is in B7 or B8" (cells that share both a
box and a line). Two nodes have a

- *strong link* if they cannot both be false: a cell's only two candidates, or a digit's only two
  places in a unit;
- *weak link* if they cannot both be true: two digits in one cell, or one digit twice in a unit.

Nodes are numbered, so that a set of them is a bitset: a candidate is `(digit - 1) * 81 + cell`,
and the groups follow from 729.
"""

from collections import defaultdict
from itertools import combinations
from typing import NamedTuple

from ninefold.core.grid import BOXES, COLUMNS, DIGITS, ROWS, UNITS, Candidate, Digit, Unit
from ninefold.logic.bitsets import CELLS_IN, CellSet, bitset, members, only, seen_by_all
from ninefold.logic.candidates import CandidateGrid

FIRST_GROUP = 729  # the number of the first node that is a group

# The 54 runs of three cells in which a box crosses a line.
_CROSSINGS = [
    c for box in BOXES for line in ROWS + COLUMNS if (c := CELLS_IN[box] & CELLS_IN[line])
]
_EVERY_DIGIT = bitset(range(0, FIRST_GROUP, 81))  # the nine candidates of cell A1


class Node(NamedTuple):
    """The claim that a digit is in one of some cells."""

    digit: Digit  # which digit
    cells: CellSet  # one cell, or the two or three of a group


class Rules(NamedTuple):
    """Which links a kind of chain may use. Weak links within a unit are always allowed."""

    strong_in_units: bool  # a digit's only two places
    strong_in_cells: bool  # a cell's only two candidates
    anything: bool  # also weak links within a cell, and groups


def candidates_in(nodes: int) -> list[Candidate]:
    """The candidates in a bitset of nodes."""
    return sorted((n % 81, n // 81 + 1) for n in members(nodes) if n < FIRST_GROUP)


class Graph:
    """The links of one board, under one set of rules."""

    def __init__(self, board: CandidateGrid, rules: Rules) -> None:
        """Find the strong links, and then the weak links of their ends."""
        self.nodes: dict[int, Node] = {}  # the ends of strong links, by number
        self.strong: dict[int, int] = defaultdict(int)  # by node: those it is strongly linked to
        self.unit_of: dict[tuple[int, int], Unit] = {}  # where a strong link on one digit lies
        self._groups: dict[Node, int] = {}  # the number of each group
        if rules.strong_in_cells:
            for cell in board.cells_with(2):
                self._link(*(Node(digit, 1 << cell) for digit in members(board.options[cell])))
        for digit in DIGITS if rules.strong_in_units else ():
            for unit in UNITS:
                for a, b in _halves(board.places_in(unit, digit), rules.anything):
                    first, second = self._link(Node(digit, a), Node(digit, b))
                    self.unit_of[first, second] = self.unit_of[second, first] = unit
        alive = sum(board.places[digit] << 81 * (digit - 1) for digit in DIGITS)
        # By node: every candidate and group that it is weakly linked to.
        self.weak = {n: self._rivals(node, alive, rules) for n, node in self.nodes.items()}

    def _link(self, *ends: Node) -> tuple[int, int]:
        """Add a strong link, and return the numbers of its ends."""
        first, second = map(self._number, ends)
        self.strong[first] |= 1 << second
        self.strong[second] |= 1 << first
        return first, second

    def _number(self, node: Node) -> int:
        """The node's number, which it is given if it has none."""
        if node.cells.bit_count() == 1:
            number = 81 * (node.digit - 1) + only(node.cells)
        else:
            number = self._groups.setdefault(node, FIRST_GROUP + len(self._groups))
        self.nodes[number] = node
        return number

    def _rivals(self, node: Node, alive: int, rules: Rules) -> int:
        """The nodes that cannot be true together with this one."""
        seen = seen_by_all(node.cells)
        rivals = seen << 81 * (node.digit - 1)
        if rules.anything and node.cells.bit_count() == 1:
            rivals |= (_EVERY_DIGIT ^ 1 << 81 * (node.digit - 1)) << only(node.cells)
        rivals &= alive
        for group, number in self._groups.items():
            if group.digit == node.digit and not group.cells & ~seen:
                rivals |= 1 << number
        return rivals


def _halves(places: CellSet, grouped: bool) -> list[tuple[CellSet, CellSet]]:
    """The ways to split a digit's places in a unit into exactly two nodes."""
    if places.bit_count() == 2:
        return [(1 << only(places), places ^ 1 << only(places))]
    if not grouped or not 3 <= places.bit_count() <= 6:
        return []
    parts = sorted({part for crossing in _CROSSINGS if (part := places & crossing)})
    # Where a row and a column of a box meet in a candidate, it may go with either.
    splits = ((a, b) for a, b in combinations(parts, 2) if a | b == places and places not in (a, b))
    return list(dict.fromkeys(half for a, b in splits for half in ((a, b & ~a), (a & ~b, b))))
