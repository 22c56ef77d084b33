"""Single links, for the patterns that are built from them: finding, wording and marking them.

A *node* is the claim that a digit is in one of some cells. A *strong link* joins two nodes that
cannot both be false, and a *weak link* joins two that cannot both be true.

A *group* is a node of two or three cells where a box crosses a line. Sentences name it as one
thing, "the 3s of box 6 in row D". When it is true, one of its cells holds the digit.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from ninefold.core.grid import UNITS_OF, Candidate, Cell, Digit, Unit, cell_tag
from ninefold.core.phrases import a_digit, cell_tags, listed
from ninefold.logic.bitsets import CELLS_IN, REMEMBERED, CellSet, bitset, members, only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Link, LinkKind, Node, Role
from ninefold.logic.wording import titled

MOST_TARGET_LINKS = 3  # more lines than this to the eliminated candidates would hide the pattern
ONE_IS_TRUE = MappingProxyType({Role.OTHER: "one is true"})  # legend for a group or a chain's ends
# The legend for a proof by contradiction, whose marks hold only while its digit is supposed.
AS_SUPPOSED = MappingProxyType({Role.TRUE: "would be true", Role.FALSE: "would be false"})


class UnitLink(NamedTuple):
    """A strong link in a unit, read in one direction.

    Each end is one cell, except in an Empty Rectangle, where an end can have several.
    """

    unit: Unit  # where the digit fits only in the two ends
    near: CellSet  # the end that it is read from; in a pair of links, the end where they meet
    far: CellSet  # the other end


@lru_cache(maxsize=REMEMBERED)
def strong_links(places: CellSet) -> Sequence[UnitLink]:
    """Find the units that have just two of a digit's places. Each is listed both ways round."""
    links = []
    for unit, cells in CELLS_IN.items():
        ends = places & cells
        if ends.bit_count() == 2:
            first = 1 << only(ends)
            links += [UnitLink(unit, first, ends ^ first), UnitLink(unit, ends ^ first, first)]
    return links


def single(cell: Cell, digit: Digit) -> Node:
    """The node for one candidate."""
    return Node(digit, (cell,))


def node_of(cells: CellSet, digit: Digit) -> Node:
    """The node for a digit in a bitset of cells."""
    return Node(digit, members(cells))


def is_group(node: Node) -> bool:
    """Whether the node has several cells."""
    return len(node.cells) > 1


def shared_unit(cells: Sequence[Cell]) -> Unit:
    """A unit that holds all the cells: a line if there is one, or else their box."""
    return next(unit for unit in UNITS_OF[cells[0]] if all(cell in unit.cells for cell in cells))


def _box_and_line(group: Node) -> tuple[Unit, Unit]:
    """The two units that cross in a group."""
    _, _, box = UNITS_OF[group.cells[0]]
    return box, shared_unit(group.cells)


def extent(node: Node) -> CellSet:
    """The node's cell, or for a group, all three cells in which its box crosses its line."""
    if not is_group(node):
        return bitset(node.cells)
    box, line = _box_and_line(node)
    return CELLS_IN[box] & CELLS_IN[line]


def _is_whole_group(board: CandidateGrid, node: Node) -> bool:
    """Whether the node is a group that has all the digit's places where its box crosses its line.

    Only then can a sentence name it by that box and that line.
    """
    return is_group(node) and board.places[node.digit] & extent(node) == bitset(node.cells)


def claim(board: CandidateGrid, node: Node) -> str:
    """Say that the node is true: "B9 is 3", or "box 6 has its 3 in row D"."""
    if _is_whole_group(board, node):
        box, line = _box_and_line(node)
        return f"{box} has its {node.digit} in {line}"
    if is_group(node):
        return f"one of {cell_tags(node.cells)} is {node.digit}"
    return f"{cell_tags(node.cells)} is {node.digit}"


def denial(board: CandidateGrid, node: Node) -> str:
    """Say that the node is false: "B9 is not 3", or "box 6 has no 3 in row D"."""
    if _is_whole_group(board, node):
        box, line = _box_and_line(node)
        return f"{box} has no {node.digit} in {line}"
    if is_group(node):
        return f"neither {cell_tags(node.cells, 'nor')} is {node.digit}"
    return f"{cell_tags(node.cells)} is not {node.digit}"


def ruling_out(board: CandidateGrid, true: Node, false: Node) -> str:
    """A weak link, to follow the word "that": "rules out 3 in B9, in the same column"."""
    digit = false.digit
    if true.cells == false.cells:
        return f"rules out {digit} in {cell_tags(false.cells)} itself"
    unit = shared_unit(true.cells + false.cells)
    if _is_whole_group(board, false):
        box, line = _box_and_line(false)
        return f"rules out the {digit}s of {box} in {line}, as {unit} can have only one {digit}"
    return f"rules out {digit} in {cell_tags(false.cells)}, in the same {unit.kind}"


def forcing(false: Node, true: Node, unit: Unit | None) -> str:
    """A strong link as a sentence. `unit` is where it lies, or None if it is within one cell."""
    name, digit = cell_tag(true.cells[0]), true.digit
    if unit is None:
        return f"{name} is {listed(sorted([false.digit, digit]), 'or')}, so it is {digit}."
    if is_group(true):
        box, line = _box_and_line(true)
        where = line if unit == box else box
        return f"The other {digit}s of {unit} are all in {where}, so one of that group is true."
    return f"{titled(unit)} has one other place for {a_digit(digit)}, so {name} is {digit}."


def marked(nodes: Iterable[Node], role: Role) -> dict[Candidate, Role]:
    """The same mark for every candidate of the nodes."""
    return {(cell, node.digit): role for node in nodes for cell in node.cells}


def as_true(node: Node) -> dict[Candidate, Role]:
    """The marks of a true node.

    A group gets `Role.OTHER`, because only one of its cells is true and we do not know which.
    """
    return marked([node], Role.OTHER if is_group(node) else Role.TRUE)


def as_false(node: Node) -> dict[Candidate, Role]:
    """The marks of a false node."""
    return marked([node], Role.FALSE)


def as_ends(ends: Iterable[Node]) -> dict[Candidate, Role]:
    """The marks for a conclusion that holds in every case: one of these nodes is true."""
    return marked(ends, Role.OTHER)


def onward(true: Node, false: Node, then_true: Node) -> list[Link]:
    """The two links by which a true node makes a second false, and with that a third true."""
    return [Link(true, false, LinkKind.WEAK), Link(false, then_true, LinkKind.STRONG)]


def links_to_targets(ends: Sequence[Node], eliminate: Sequence[Candidate]) -> list[Link]:
    """A weak link from each end to each eliminated candidate, or of many, to the first few."""
    targets = eliminate[: max(1, MOST_TARGET_LINKS // len(ends))]
    return [Link(end, single(*target), LinkKind.WEAK) for target in targets for end in ends]
