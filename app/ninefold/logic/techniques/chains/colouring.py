"""Simple Colouring: follow one digit's strong links, and give their ends opposite colours.

Each strong link holds the digit exactly once. So among cells that are joined by strong links, a
*cluster*, the digit is in every cell of one colour and in no cell of the other.

trap   A cell outside the cluster sees both colours, so it loses the digit.
wrap   Two cells of one colour see each other, so that whole colour is false.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ninefold.core.grid import DIGITS, PEERS, Candidate, Cell, Digit, Unit, cell_tag
from ninefold.core.phrases import cell_tags
from ninefold.logic.bitsets import REMEMBERED, SEEN_BY, CellSet, bitset, cells_in, only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, as_eliminated
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.chains.inferences import (
    links_to_targets,
    shared_unit,
    single,
    strong_links,
)
from ninefold.logic.wording import SEES, STRONG_LINK, fits_only, goal, outcome, seeing

_ROLES = (Role.PATTERN, Role.OTHER)  # the marks for the two colours
_NAMES = ("first", "second")  # the words for the two colours


class Stroke(NamedTuple):
    """A strong link that carries the colouring on to one more cell."""

    unit: Unit  # where the link lies
    source: Cell  # the end that has a colour already
    cell: Cell  # the end that gets the other
    colour: int  # which colour it gets: 0 for the first, 1 for the second


class Colouring(NamedTuple):
    """A trap or a wrap: the strokes that lead to it from one cell, and what it rules out."""

    digit: Digit  # which digit
    strokes: Sequence[Stroke]  # in the order in which they are made
    end: Cell  # in a trap, a cell of the second colour; in a wrap, one that sees the start
    targets: CellSet  # the cells that lose the digit

    @property
    def start(self) -> Cell:
        """The cell that is coloured first."""
        return self.strokes[0].source


def colourings(board: CandidateGrid) -> Iterator[Step]:
    """Find the traps and wraps, those with the fewest links first.

    One is left out if earlier ones rule out all that it does.
    """
    found = [
        colouring for digit in DIGITS for colouring in _colourings_of(digit, board.places[digit])
    ]
    proved = dict.fromkeys(DIGITS, 0)  # by digit: the targets so far
    for colouring in sorted(found, key=lambda colouring: len(colouring.strokes)):
        if colouring.targets & ~proved[colouring.digit]:
            proved[colouring.digit] |= colouring.targets
            yield _step(board, colouring)


@lru_cache(maxsize=REMEMBERED)
def _colourings_of(digit: Digit, places: CellSet) -> Sequence[Colouring]:
    """Find one digit's traps and wraps.

    It colours a cluster from each of its cells in turn. A cell of the second colour makes a trap
    with the start. A cell of the first colour makes a wrap if it sees the start.
    """
    neighbours: dict[Cell, list[tuple[Unit, Cell]]] = {}
    for unit, near, far in strong_links(places):
        neighbours.setdefault(only(near), []).append((unit, only(far)))
    found = []
    for start in sorted(neighbours):
        paths = _paths_from(start, neighbours)
        outside = places & ~bitset(paths)
        for end, path in paths.items():
            if end <= start or len(path) < 2:
                continue  # each pair is found from its lower cell; one link is a locked candidate
            if path[-1].colour == 1:
                if targets := outside & SEEN_BY[start] & SEEN_BY[end]:
                    found.append(Colouring(digit, path, end, targets))
            elif end in PEERS[start]:
                whole_cluster = [other[-1] for other in paths.values() if other]
                for strokes in (path, whole_cluster):
                    false = [start, *(stroke.cell for stroke in strokes if stroke.colour == 0)]
                    found.append(Colouring(digit, strokes, end, bitset(false)))
    return found


def _paths_from(
    start: Cell, neighbours: dict[Cell, list[tuple[Unit, Cell]]]
) -> dict[Cell, list[Stroke]]:
    """For each cell of the cluster, the fewest strokes that reach it from `start`.

    This is a *breadth-first search*: the queue hands out the nearest cells first, so the first path
    that reaches a cell is a shortest one.
    """
    paths: dict[Cell, list[Stroke]] = {start: []}
    queue = [start]
    for source in queue:
        colour = (len(paths[source]) + 1) % 2
        for unit, cell in neighbours[source]:
            if cell not in paths:
                paths[cell] = [*paths[source], Stroke(unit, source, cell, colour)]
                queue.append(cell)
    return paths


def _step(board: CandidateGrid, colouring: Colouring) -> Step:
    """The step: a frame for each stroke, then what the colours mean, and then what follows."""
    digit, strokes, _, targets = colouring
    eliminate = board.candidates(targets, 1 << digit)
    start = colouring.start
    is_wrap = targets >> start & 1
    frames = [
        Frame(
            f"{goal(eliminate)} Follow the strong links on {digit}, and give the two ends of "
            f"each link different colours. Start with the first colour in {cell_tag(start)}.",
            [start],
            marks=as_eliminated(eliminate) | {(start, digit): _ROLES[0]},
        ),
        *(_stroke_frame(digit, stroke) for stroke in strokes),
        Frame(
            f"Each of these links has its {digit} at exactly one end. So either every cell of the "
            f"first colour is {digit}, or else every cell of the second colour is."
        ),
        *(_wrap_frames(colouring, eliminate) if is_wrap else [_trap_frame(colouring, eliminate)]),
    ]
    return Step(
        f"Colour the strong links on {digit}, starting from {cell_tag(start)}.",
        frames,
        board.absent(cells_in(stroke.unit for stroke in strokes), 1 << digit),
        eliminate=eliminate,
        terms={role: f"{name} colour" for role, name in zip(_ROLES, _NAMES, strict=True)},
        length_class=len(strokes),
    )


def _stroke_frame(digit: Digit, stroke: Stroke) -> Frame:
    """The frame for one strong link, and the colour that it passes on."""
    unit, source, cell, colour = stroke
    return Frame(
        f"{fits_only(unit, digit, [source, cell])}. {cell_tag(source)} has the "
        f"{_NAMES[1 - colour]} colour, so {cell_tag(cell)} gets the {_NAMES[colour]}.",
        [cell],
        marks={(cell, digit): _ROLES[colour]},
        links=[Link(single(source, digit), single(cell, digit), LinkKind.STRONG)],
    )


def _trap_frame(colouring: Colouring, eliminate: Sequence[Candidate]) -> Frame:
    """The frame that says why a cell that sees both colours loses the digit."""
    digit, start, end = colouring.digit, colouring.start, colouring.end
    return Frame(
        f"So there are two cases: {cell_tag(start)} (first colour) is {digit}, or else "
        f"{cell_tag(end)} (second colour) is. {seeing(eliminate)}",
        links=links_to_targets([single(start, digit), single(end, digit)], eliminate),
    )


def _wrap_frames(colouring: Colouring, eliminate: Sequence[Candidate]) -> list[Frame]:
    """The frames that show a colour twice in a unit, and then that it is false."""
    digit, start, end = colouring.digit, colouring.start, colouring.end
    unit = shared_unit([start, end])
    result = outcome(eliminate, f"no cell of that colour can be {digit}")
    twice = Frame(
        f"But {cell_tags([start, end])} both have the first colour, and {unit} cannot have two "
        f"{digit}s.",
        units=[unit],
        links=[Link(single(start, digit), single(end, digit), LinkKind.WEAK)],
    )
    ending = f"So the first colour is the false one: {result}."
    return [twice, Frame(ending, marks=as_eliminated(eliminate))]


# The technique of this module.
SIMPLE_COLOURING = Technique(
    id="simple-colouring",
    name="Simple Colouring",
    level=Level.MASTER,
    rating=5.4,
    chapter=Chapter.CHAINS,
    find=colourings,
    lesson=(
        f"{SEES} {STRONG_LINK}\n\nPick a digit with many strong links. Colour one end of a link, "
        "give its other end a second colour, and go on from link to link. One colour is true in "
        "all its cells, and the other in none. Eliminate the digit from any cell that sees both "
        "colours: a trap. If two cells of one colour see each other, eliminate it from that whole "
        "colour: a wrap."
    ),
    how_to_look=(
        "Highlight a digit that has two places in many rows, columns and boxes. Follow "
        "those links, and give their ends two colours in turn. Then check each place "
        "that you did not reach."
    ),
    links=(LinkKind.STRONG,),
    search=Search.STRONG_LINKS,
    tool=Tool.COLOURS,
)
