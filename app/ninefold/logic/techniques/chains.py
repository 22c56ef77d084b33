"""X-Chain, XY-Chain and Alternating Inference Chain.

A *chain* takes strong and weak links in turn (see `links`), and starts and ends with a strong
one. Suppose its first node is false. The strong link makes the second true, the weak link makes
the third false, and so on, until the last is true. So one of the two ends is true, and any
candidate that is a rival of both is false.

If the ends are rivals of each other, the chain is a *loop*. It could then be cut at any of its
weak links, so each of them eliminates in the same way.

The search is breadth first, from every node at once, so the shortest chains come first.
"""

from bisect import bisect_left
from collections.abc import Iterator

from ninefold.core.grid import Candidate
from ninefold.core.phrases import cell_names
from ninefold.logic.bitsets import bitset, members, only
from ninefold.logic.board import Board
from ninefold.logic.step import Pattern, Step, conclusion, seeing
from ninefold.logic.techniques.links import FIRST_GROUP, Graph, Node, Rules, candidates_in

X_CHAIN = Rules(strong_in_units=True, strong_in_cells=False, anything=False)  # one digit
XY_CHAIN = Rules(strong_in_units=False, strong_in_cells=True, anything=False)  # two-candidate cells
ANY_CHAIN = Rules(strong_in_units=True, strong_in_cells=True, anything=True)  # any links

_CANDIDATES = (1 << FIRST_GROUP) - 1  # the nodes that can be eliminated
_LENGTHS = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96)  # each that a chain is over adds a tenth


def length_rating(nodes: int) -> float:
    """What a chain's length adds to its rating."""
    return bisect_left(_LENGTHS, nodes) / 10


def chains(board: Board, rules: Rules) -> Iterator[Step]:
    """The chains of one kind, shortest first, leaving out any that shows nothing new."""
    graph = Graph(board, rules)
    linked = bitset(graph.nodes)
    walks = [_Walk(graph, start, linked) for start in sorted(graph.nodes)]
    new = _CANDIDATES
    while walks:
        for walk in walks:
            rivals = walk.advance() & graph.weak[walk.start]
            # A single strong link is a locked candidate or a pair, not yet a chain.
            for end in members(walk.layers[-2]) if rivals & new and len(walk.layers) > 3 else ():
                if graph.weak[end] & rivals & new:
                    path = walk.path_to(end)
                    if len(set(path)) == len(path):
                        targets = _targets(graph, path)
                        new &= ~targets
                        yield _step(graph, path, candidates_in(targets))
        walks = [walk for walk in walks if walk.layers[-1]]


class _Walk:
    """All that follows from supposing one node false."""

    def __init__(self, graph: Graph, start: int, linked: int) -> None:
        """Suppose `start` false. Only the `linked` nodes, with a strong link, can carry it on."""
        self.graph = graph  # the links to follow
        self.start = start  # the node that is supposed false
        self.layers = [1 << start]  # bitsets of nodes by distance: false, true, false, ...
        self.not_true = linked  # the nodes not yet found true
        self.not_false = linked ^ 1 << start  # the nodes not yet found false

    def advance(self) -> int:
        """Follow a strong link and then a weak one. Returns all that the second rules out."""
        true = false = 0
        for node in members(self.layers[-1]):
            true |= self.graph.strong[node]
        true &= self.not_true
        for node in members(true):
            false |= self.graph.weak[node]
        self.layers += [true, false & self.not_false]
        self.not_true &= ~true
        self.not_false &= ~false
        return false

    def path_to(self, end: int) -> list[int]:
        """A chain from the start to a node that has just been found true, traced backwards."""
        path = [end]
        for distance in reversed(range(len(self.layers) - 2)):
            links = self.graph.weak if distance % 2 else self.graph.strong
            before = links[path[-1]] & self.layers[distance]
            path.append(only(before & -before))  # the lowest, so a group only if nothing else
        return path[::-1]


def _is_loop(graph: Graph, path: list[int]) -> bool:
    """Whether the chain's ends are rivals."""
    return bool(graph.weak[path[0]] >> path[-1] & 1)


def _targets(graph: Graph, path: list[int]) -> int:
    """The candidates that the chain rules out."""
    targets = graph.weak[path[0]] & graph.weak[path[-1]]
    if _is_loop(graph, path):
        for true, false in zip(path[1:-1:2], path[2::2], strict=True):
            targets |= graph.weak[true] & graph.weak[false]
    return targets & _CANDIDATES


def _step(graph: Graph, path: list[int], eliminate: list[Candidate]) -> Step:
    """The chain as a step, with a line of text for each strong link."""
    nodes = [graph.nodes[number] for number in path]
    lines = [f"Suppose {_is_false(nodes[0])}."]
    for index in range(0, len(path), 2):
        false, true = nodes[index : index + 2]
        unit = graph.unit_of.get((path[index], path[index + 1]))
        places = cell_names(members(true.cells), "or")
        result = f"the {true.digit} of {unit} is in {places}" if unit else ""
        result = result or f"{'it' if index else places} is {true.digit}"
        lines.append(f"Then {_is_false(false)}, so {result}." if index else f"Then {result}.")
    lines.append(_ending(nodes, eliminate, _is_loop(graph, path)))
    marks = [[(cell, node.digit) for cell in members(node.cells)] for node in nodes]
    return Step(
        f"Suppose {_is_false(nodes[0])}, and follow what that forces.",
        "\n".join(lines),
        Pattern(
            list(dict.fromkeys(cell for mark in marks for cell, _ in mark)),
            marked=[candidate for mark in marks[1::2] for candidate in mark],
            opposed=[candidate for mark in marks[::2] for candidate in mark],
        ),
        eliminate=eliminate,
        rating=length_rating(len(path)),
    )


def _ending(nodes: list[Node], eliminate: list[Candidate], loop: bool) -> str:
    """What the chain proves."""
    first, last = nodes[0], nodes[-1]
    either = f"So either {_is_true(first)}, or {_is_true(last)}."
    if loop:
        return (
            f"{either} They cannot both hold, so the chain is a loop with two outcomes: every "
            f"step goes as above, or every step goes the other way. In both, "
            f"{conclusion(eliminate)}."
        )
    if first.digit == last.digit:
        return f"{either} {seeing(eliminate)}"
    return f"{either} Whichever it is, {conclusion(eliminate)}."


def _is_true(node: Node) -> str:
    """The node's claim in words."""
    return f"{cell_names(members(node.cells), 'or')} is {node.digit}"


def _is_false(node: Node) -> str:
    """The opposite of the node's claim, in words."""
    verb = "is" if node.cells.bit_count() == 1 else "are"
    return f"{cell_names(members(node.cells))} {verb} not {node.digit}"
