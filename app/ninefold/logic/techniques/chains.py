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

from ninefold.core.grid import Candidate, cell_name
from ninefold.core.phrases import cell_names
from ninefold.logic.bitsets import bitset, members, only
from ninefold.logic.candidates import CandidateGrid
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


def chains(board: CandidateGrid, rules: Rules) -> Iterator[Step]:
    """The chains of one kind, shortest first, leaving out any that shows nothing new."""
    graph = Graph(board, rules)
    tangled = []
    new = _CANDIDATES
    for path in _paths(graph):
        if len(set(path)) < len(path):
            tangled.append(path)
        elif (targets := _targets(graph, path)) & new:
            new &= ~targets
            yield _step(graph, path, targets)
    # A path that meets itself is sound, and a longer chain may prove the same without doing so.
    # It is hard to follow and always contains a shorter chain, so it comes last.
    for path in tangled:
        if (targets := _targets(graph, path)) & new:
            new &= ~targets
            yield _step(graph, path, targets)._replace(rating=length_rating(2 * len(path)))


def _paths(graph: Graph) -> Iterator[list[int]]:
    """The shortest path between every two nodes that have a rival in common, shortest first."""
    linked = bitset(graph.nodes)
    walks = [_Walk(graph, start, linked) for start in sorted(graph.nodes)]
    while walks:
        for walk in walks:
            rivals = walk.advance() & graph.weak[walk.start] & _CANDIDATES
            if not rivals or walk.strong_links < 2:
                continue  # one strong link is a locked candidate or a pair, and not yet a chain
            for end in members(walk.just_true):
                if graph.weak[end] & rivals:
                    yield walk.path_to(end)
        walks = [walk for walk in walks if walk.just_false]


class _Walk:
    """All that follows from supposing one node false."""

    def __init__(self, graph: Graph, start: int, linked: int) -> None:
        """Suppose `start` false. Only the `linked` nodes, with a strong link, can carry it on."""
        self.graph = graph  # the links to follow
        self.start = start  # the node that is supposed false
        self.layers = [1 << start]  # bitsets of nodes by distance: false, true, false, ...
        self.not_true = linked  # the nodes not yet found true
        self.not_false = linked ^ 1 << start  # the nodes not yet found false

    @property
    def just_true(self) -> int:
        """The nodes that the last strong link found true."""
        return self.layers[-2]

    @property
    def just_false(self) -> int:
        """The nodes that the walk goes on from."""
        return self.layers[-1]

    @property
    def strong_links(self) -> int:
        """How many the walk has followed."""
        return len(self.layers) // 2

    def advance(self) -> int:
        """Follow a strong link and then a weak one. Returns all that the second rules out."""
        true = false = 0
        for node in members(self.just_false):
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


def _dilemmas(graph: Graph, path: list[int]) -> list[tuple[int, int]]:
    """The pairs of nodes of which one must be true: the ends, and in a loop, every weak link."""
    is_loop = graph.weak[path[0]] >> path[-1] & 1
    return [(path[0], path[-1]), *(zip(path[1:-1:2], path[2::2], strict=True) if is_loop else ())]


def _targets(graph: Graph, path: list[int]) -> int:
    """The candidates that the chain rules out."""
    targets = 0
    for a, b in _dilemmas(graph, path):
        targets |= graph.weak[a] & graph.weak[b]
    return targets & _CANDIDATES


def _step(graph: Graph, path: list[int], targets: int) -> Step:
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
    lines += _ending(graph, path)
    marks = [[(cell, node.digit) for cell in members(node.cells)] for node in nodes]
    return Step(
        f"Suppose {_is_false(nodes[0])}, and follow what that forces.",
        "\n".join(lines),
        Pattern(
            list(dict.fromkeys(cell for mark in marks for cell, _ in mark)),
            marked=[candidate for mark in marks[1::2] for candidate in mark],
            opposed=[candidate for mark in marks[::2] for candidate in mark],
        ),
        eliminate=candidates_in(targets),
        rating=length_rating(len(path)),
    )


def _ending(graph: Graph, path: list[int]) -> list[str]:
    """What the chain proves, and why each candidate goes."""
    lines = []
    for index, (a, b) in enumerate(_dilemmas(graph, path)):
        if index == 1:
            lines.append(
                "The two ends cannot both be true, so this is a loop: it could start at any link."
            )
        eliminate = candidates_in(graph.weak[a] & graph.weak[b])
        if eliminate or not index:
            first, last = graph.nodes[a], graph.nodes[b]
            either = f"{'Also' if index else 'So'} either {_is_true(first)}, or {_is_true(last)}."
            lines.append(f"{either} {_why(first, last, eliminate)}" if eliminate else either)
    return lines if len(lines) > 2 else lines[:1]  # a loop that adds nothing needs no mention


def _why(first: Node, last: Node, eliminate: list[Candidate]) -> str:
    """Why the candidates go, whichever of the two nodes is true."""
    if first.digit == last.digit and first != last:
        return seeing(eliminate)
    if first.cells == last.cells:
        return f"So {conclusion(eliminate)}."
    reasons = []
    for cell, digit in eliminate:
        own, other = (
            (first, last) if first.cells == 1 << cell and digit != first.digit else (last, first)
        )
        reasons.append(
            f"{cell_name(cell)} is then {own.digit}, or shares a line or a box with the "
            f"{other.digit}, so it cannot be {digit}."
        )
    return " ".join(reasons)


def _is_true(node: Node) -> str:
    """The node's claim in words."""
    return f"{cell_names(members(node.cells), 'or')} is {node.digit}"


def _is_false(node: Node) -> str:
    """The opposite of the node's claim, in words."""
    verb = "is" if node.cells.bit_count() == 1 else "are"
    return f"{cell_names(members(node.cells))} {verb} not {node.digit}"
