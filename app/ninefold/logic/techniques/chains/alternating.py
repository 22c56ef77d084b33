"""X-Chain, XY-Chain and Alternating Inference Chain.

A *chain* takes strong and weak links in turn (see `graph`), and starts and ends with a strong
one. Suppose its first node is false. The strong link makes the second true, the weak link makes
the third false, and so on, until the last is true. So one of the two ends is true, and any
candidate that is a rival of both is false.

If the ends are rivals of each other, the chain is a *loop*. It could then be cut at any of its
weak links, so each of them eliminates in the same way.

The search is breadth first, from every node at once, so the shortest chains come first.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterator
from functools import partial

from ninefold.core.grid import Candidate, column_of, row_of
from ninefold.logic.bitsets import CELLS_IN, bitset, lowest, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import LinkKind, Step
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.chains.chain_frames import Dilemma, StrongLink, chain_frames, eureka
from ninefold.logic.techniques.chains.graph import CANDIDATES, Graph, Rules, candidates_in
from ninefold.logic.techniques.chains.inferences import ONE_IS_TRUE, denial, extent
from ninefold.logic.wording import SEES, STRONG_LINK, WEAK_LINK

_LONGEST_OF_CLASS = (4, 6, 8, 12, 16, 24, 32, 48, 64, 96)  # the most nodes in class 0, 1, 2, ...


def length_class(nodes: int) -> int:
    """How long a chain is, in the classes of Sudoku Explainer. Each adds 0.1 to a rating.

    A chain of up to 4 nodes is in class 0, one of 5 or 6 in class 1, one of 7 or 8 in class 2,
    and one of 9 to 12 in class 3. So an open XY-Chain of 8 nodes rates 6.6 + 0.2.
    """
    return bisect_left(_LONGEST_OF_CLASS, nodes)


def chains(board: CandidateGrid, rules: Rules, loop_discount: float = 0.0) -> Iterator[Step]:
    """Find the chains that the rules allow, shortest first.

    A chain is left out if earlier ones rule out all that it does. A loop is rated lower than an
    open chain by `loop_discount`.
    """
    graph = Graph(board, rules)
    proved = 0  # the candidates that an earlier chain rules out
    for path, length in _untangled_first(_paths(graph)):
        targets = _targets(graph, path)
        if targets & ~proved:
            path = _tightened(graph, path)
            proved |= targets
            discount = loop_discount if _is_loop(graph, path) else 0.0
            step = _step(board, graph, path, candidates_in(targets))
            yield step._replace(rating=length / 10 - discount, length_class=length)


def _untangled_first(paths: Iterator[list[int]]) -> Iterator[tuple[list[int], int]]:
    """The paths with their length classes, keeping back those that pass a node twice.

    Such a path is sound, but it is hard to follow and always contains a shorter chain. So it
    comes last, and counts as twice its length.
    """
    tangled = []
    for path in paths:
        if len(set(path)) < len(path):
            tangled.append(path)
        else:
            yield path, length_class(len(path))
    for path in tangled:
        yield path, length_class(2 * len(path))


def _paths(graph: Graph) -> Iterator[list[int]]:
    """The shortest path between every two nodes that have a rival in common, shortest first."""
    linked = bitset(graph.nodes)
    walks = deque(_walk(graph, start, linked) for start in _starts(graph, linked))
    while walks:  # they take turns, a round each, until each has run out
        walk = walks.popleft()
        if (paths := next(walk, None)) is not None:
            yield from paths
            walks.append(walk)


def _starts(graph: Graph, linked: int) -> list[int]:
    """The nodes that are worth a walk: supposed false, each ends up ruling out one of its rivals.

    Most nodes are not, and it is quicker to find that out for all of them together. Whatever
    follows from a node also follows from the nodes that lead to it. So pass it back, again and
    again, until nothing is added. The result is called the *transitive closure*.
    """
    # By node: the nodes that are false if it is. At first, only those that are two links away.
    false = {node: _followed(graph.weak, graph.strong[node]) for node in graph.nodes}
    leads_to = {node: members(false[node] & linked) for node in graph.nodes}
    before = None
    while false != before:
        before = dict(false)
        for node, next_nodes in leads_to.items():
            for next_node in next_nodes:
                false[node] |= false[next_node]
    return [node for node in sorted(false) if false[node] & graph.weak[node] & CANDIDATES]


def _walk(graph: Graph, start: int, linked: int) -> Iterator[list[list[int]]]:
    """A breadth-first search for all that follows from supposing `start` false.

    Each round adds two layers: the nodes that must then be true, and the nodes that those make
    false. It then yields the chains that end there. Only the `linked` nodes, which have a strong
    link, can carry the walk on.
    """
    layers = [1 << start]  # bitsets of nodes by distance: false, true, false, ...
    not_true, not_false = linked, linked & ~(1 << start)  # the nodes not yet found true, or false
    while layers[-1]:
        true = _followed(graph.strong, layers[-1]) & not_true
        false = _followed(graph.weak, true)
        layers += [true, false & not_false]
        not_true &= ~true
        not_false &= ~false
        rivals = false & graph.weak[start] & CANDIDATES
        # The first round has one strong link: a locked candidate or a pair, and not yet a chain.
        strong_links = len(layers) // 2
        ends = members(true) if rivals and strong_links >= 2 else []
        yield [_path_to(graph, layers, end) for end in ends if graph.weak[end] & rivals]


def _followed(links: dict[int, int], nodes: int) -> int:
    """The nodes that are one link away from any of these."""
    reached = 0
    for node in members(nodes):
        reached |= links[node]
    return reached


def _path_to(graph: Graph, layers: list[int], end: int) -> list[int]:
    """A chain from a walk's start to a node that it has just found true, traced backwards."""
    path = [end]
    for distance in reversed(range(len(layers) - 2)):
        links = graph.weak if distance % 2 else graph.strong
        before = links[path[-1]] & layers[distance]
        path.append(lowest(before))  # the lowest number, to prefer a candidate to a group
    return path[::-1]


def _tightened(graph: Graph, path: list[int]) -> list[int]:
    """Of the chains that are as long, have the same ends and prove the same, the one to draw.

    That is the one whose links are shortest. This is *dynamic programming*: node by node, keep only
    the shortest way to each node that can be reached.
    """
    ways = {path[0]: (0, [path[0]])}  # by its last node: a way's length, and the way
    for index in range(1, len(path)):
        links = graph.strong if index % 2 else graph.weak
        longer: dict[int, tuple[int, list[int]]] = {}
        for length, way in sorted(ways.values()):
            for node in members(links[way[-1]]):
                if node in graph.nodes and node not in way:
                    total = length + _distance(graph, way[-1], node)
                    longer[node] = min(longer.get(node, (total + 1, way)), (total, [*way, node]))
        ways = longer
    _, best = ways.get(path[-1], (0, path))
    return best if _targets(graph, best) == _targets(graph, path) else path


def _distance(graph: Graph, first: int, second: int) -> int:
    """How long a link is on the board. A bend and a group are hard to read, and count extra."""
    (_, one), (_, other) = graph.nodes[first], graph.nodes[second]
    down, across = (abs(line(lowest(one)) - line(lowest(other))) for line in (row_of, column_of))
    return down + across + 3 * bool(down and across) + 20 * (other.bit_count() > 1)


def _is_loop(graph: Graph, path: list[int]) -> bool:
    """Whether a weak link joins the two ends."""
    return bool(graph.weak[path[0]] >> path[-1] & 1)


def _dilemmas(graph: Graph, path: list[int]) -> list[tuple[int, int]]:
    """The pairs of nodes of which one must be true: the ends, and in a loop, every weak link."""
    pairs = [(path[0], path[-1])]
    if _is_loop(graph, path):
        pairs += [(path[index], path[index + 1]) for index in range(1, len(path) - 1, 2)]
    return pairs


def _targets(graph: Graph, path: list[int]) -> int:
    """The candidates that the chain rules out."""
    targets = 0
    for a, b in _dilemmas(graph, path):
        targets |= graph.weak[a] & graph.weak[b]
    return targets & CANDIDATES


def _step(board: CandidateGrid, graph: Graph, path: list[int], eliminate: list[Candidate]) -> Step:
    """The chain as a step. A loop that proves no more than its ends do is told as an open chain."""
    chain = [
        StrongLink(graph.node(false), graph.node(true), graph.unit_of.get((false, true)))
        for false, true in zip(path[::2], path[1::2], strict=True)
    ]
    dilemmas = [
        Dilemma(graph.node(a), graph.node(b), candidates_in(graph.weak[a] & graph.weak[b]))
        for a, b in _dilemmas(graph, path)
    ]
    return Step(
        f"Suppose {denial(board, chain[0].false)}, and follow what that forces.",
        chain_frames(board, chain, dilemmas),
        frozenset(premise for link in chain for premise in _premises(board, link)),
        eliminate=eliminate,
        terms=ONE_IS_TRUE,
        notation=eureka(chain, dilemmas),
    )


def _premises(board: CandidateGrid, link: StrongLink) -> frozenset[Candidate]:
    """The absent candidates that make a link strong.

    They are the other digits of its cell, or the other places for its digit in its unit.
    """
    if link.unit is None:
        return board.absent(bitset(link.true.cells))
    elsewhere = CELLS_IN[link.unit] & ~extent(link.false) & ~extent(link.true)
    return board.absent(elsewhere, 1 << link.true.digit)


# How the lesson of each chain ends.
_ENDS = (
    "If the candidate that you began with is false, the one that you ended with is true. So one "
    "of the two is true: eliminate any candidate that each of them would rule out. If the two rule "
    "each other out, the chain is a loop. It can then be filled in only two ways, so each of its "
    "weak links also has one true end, and gives eliminations."
)

# The techniques of this module.
X_CHAIN = Technique(
    id="x-chain",
    name="X-Chain",
    level=Level.MASTER,
    rating=6.6,
    chapter=Chapter.CHAINS,
    find=partial(chains, rules=Rules(strong_in_units=True), loop_discount=0.1),
    lesson=(
        f"{SEES} {STRONG_LINK} {WEAK_LINK} Pick one digit, and suppose it is not at one end of a "
        "strong link. Then it is at the other end. A weak link rules it out of a cell in sight, a "
        f"strong link from there puts it in the next, and so on.\n\n{_ENDS}"
    ),
    how_to_look=(
        "Highlight a digit, and find all its strong links first. Then join them end to "
        "end, wherever two ends see each other. After each strong link, ask what sees "
        "both ends of the chain."
    ),
    links=(LinkKind.STRONG, LinkKind.WEAK),
    search=Search.STRONG_LINKS,
)
XY_CHAIN = Technique(
    id="xy-chain",
    name="XY-Chain",
    level=Level.MASTER,
    rating=6.6,
    chapter=Chapter.CHAINS,
    find=partial(chains, rules=Rules(strong_in_cells=True), loop_discount=0.1),
    lesson=(
        f"{SEES} A cell with two candidates is a strong link: if it is not one, it is the other. "
        f"{WEAK_LINK} Suppose such a cell is not X. Its other digit takes a candidate from the "
        "next such cell that it sees, which is left with its own other digit, and so on, until a "
        f"cell is left with X.\n\n{_ENDS}"
    ),
    how_to_look=(
        "Look only at cells with two notes. Choose one, keep one of its digits in mind, "
        "and leave by the other. Each time that a cell gives you the first digit back, "
        "ask what sees both ends."
    ),
    links=(LinkKind.STRONG, LinkKind.WEAK),
    search=Search.SHORT_CELLS,
    tool=Tool.PAIRS,
)
AIC = Technique(
    id="aic",
    name="Alternating Inference Chain",
    level=Level.MASTER,
    rating=7.0,
    chapter=Chapter.CHAINS,
    find=partial(
        chains,
        rules=Rules(strong_in_units=True, strong_in_cells=True, weak_in_cells=True, groups=True),
    ),
    lesson=(
        f"{SEES} {STRONG_LINK} A cell with two candidates is a strong link too. {WEAK_LINK} "
        "Suppose a candidate is false, and take strong and weak links in turn: false, true, false, "
        f"true. A digit's places where a box crosses a line may count as one: a group.\n\n{_ENDS}"
    ),
    how_to_look=(
        "Start where strong links are thick: cells with two notes, and digits with two "
        "places. Say each link: if not this, then that. After each strong link, compare "
        "where you are with where you began."
    ),
    links=(LinkKind.STRONG, LinkKind.WEAK),
    search=Search.SHORT_CELLS,
    tool=Tool.PAIRS,
)
