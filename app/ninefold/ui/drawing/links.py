"""Drawing a hint's links over the board: arrows between candidates, and rays from placed digits.

A strong link is a double line and a weak link a dashed one, like the = and - of chain notation.
An arrow runs along the rules, where it hides no note. `routing` finds its path, and charges a toll
for crossing another arrow. A ray runs through the cells, and passes behind their digits.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple, TypeAlias

from textual.geometry import Offset

from ninefold.core.grid import CELLS, Candidate, Cell
from ninefold.logic.step import Link, LinkKind, Node
from ninefold.ui.drawing.buffer import Buffer, Glyph, Pen
from ninefold.ui.drawing.geometry import CellSize, mark_places, note_places
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.drawing.routing import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Point, Toll, route
from ninefold.views.scene import Ink, Look, Scene

Path: TypeAlias = list[Point]  # from the start of a link to its end

SHUT_OUT = "×"  # where a ray ends
STROKES = {  # by kind of link: its character for each entry of `_JOINS`
    LinkKind.STRONG: "═║╔╗╚╝╠╣╦╩╬",
    LinkKind.WEAK: "╌╎╭╮╰╯├┤┬┴┼",
    LinkKind.RAY: "─│╭╮╰╯├┤┬┴┼",
}
_JOINS = [  # the sides of a character that a stroke can join
    {LEFT, RIGHT},
    {UP, DOWN},
    {RIGHT, DOWN},
    {LEFT, DOWN},
    {RIGHT, UP},
    {LEFT, UP},
    {UP, DOWN, RIGHT},
    {UP, DOWN, LEFT},
    {LEFT, RIGHT, DOWN},
    {LEFT, RIGHT, UP},
    {LEFT, RIGHT, UP, DOWN},
]
# The heads of arrows, by kind of link and by direction. The kinds differ in their heads too,
# because a very short arrow is nothing but its head.
_ARROWHEADS = {
    LinkKind.STRONG: {RIGHT: "►", LEFT: "◄", DOWN: "▼", UP: "▲"},
    LinkKind.WEAK: {RIGHT: "▷", LEFT: "◁", DOWN: "▽", UP: "△"},
}

# The toll that a line pays for running over each kind of thing.
_IN_CELL = Toll(1, 1, bend=6)  # free room in the cell at one of its ends; a rule is better
_WRITING = Toll(12, 12, bend=200)  # on a rule: a bend behind it would seem to be an end
_CHIP = Toll(400, 400, bend=400)  # a marked candidate: the line would seem to start or end there
_UPRIGHT_LINE = Toll(across=4, down=900, bend=900)  # a line may cross another, but not share it
_FLAT_LINE = Toll(across=900, down=4, bend=900)  # the same, for a line that runs across
_CORNER = Toll(900, 900, bend=900)  # another line's bend or head: the two could not be told apart
_SHARED_HEAD = Toll(20, 20)  # that of a like arrow to the same end: the two may meet in it
_KEPT_FREE = Toll(15, 15, bend=15)  # where a later arrow would have to hook round
_BESIDE_CHIP = Toll(3, 3, bend=3)  # next to a marked candidate, where a later arrow may have to end


class Ground(NamedTuple):
    """All that the paths of a hint's arrows depend on.

    It is the same in every frame of a short hint, so an arrow never moves once it is drawn.
    """

    looks: tuple[Look, ...]  # only what is written in each cell
    marked: frozenset[Candidate]  # the candidates that any frame marks
    links: tuple[Link, ...]  # all that will share the board
    size: CellSize  # how large the cells are

    @classmethod
    def of(cls, scene: Scene, size: CellSize) -> "Ground":
        """The ground under a scene's links."""
        looks = tuple(
            Look(look.digit, notes=look.notes, marks=look.marks, number=look.number)
            for look in scene.cells
        )
        return cls(looks, scene.keep_clear, scene.links + scene.later_links, size)


def chain_numbers(looks: Sequence[Look], size: CellSize) -> dict[Offset, str]:
    """The characters that number the cells of a long chain, each on the rule at its top left."""
    return {
        size.corner(cell) + Offset(x, -1): character
        for cell, look in enumerate(looks)
        if look.number and not size.flat
        for x, character in enumerate(f"#{look.number}", -1)
    }


@lru_cache(maxsize=128)
def arrow_paths(links: tuple[Link, ...], ground: Ground) -> list[Path]:
    """The way that each link takes, keeping clear of those before it.

    It calls itself for all but the last link, so that the cache has the work of earlier frames.
    A link within one cell has no room for a line, and its path is empty. So is that of one that
    could only run through another marked candidate or along another arrow, and so would mislead.
    """
    if not links:
        return []
    paths, link = arrow_paths(links[:-1], ground), links[-1]
    if link.start.cells == link.end.cells:
        return [*paths, []]
    starts, ends = _points_of(link.start, ground), _points_of(link.end, ground)
    tolls = _rule_tolls(ground) | dict.fromkeys(ends, Toll())
    for cell in link.start.cells + link.end.cells:
        tolls |= dict.fromkeys(_inside(cell, ground.size) - writing(ground).keys(), _IN_CELL)
    for later in ground.links[len(links) :]:
        tolls |= dict.fromkeys(_ways_out(later, ground) & tolls.keys(), _KEPT_FREE)
    for earlier, path in zip(links, paths, strict=False):
        is_alike = (earlier.end, earlier.kind) == (link.end, link.kind)
        for before, point, after in runs(path):
            if after == path[-1]:
                toll = _SHARED_HEAD if is_alike else _CORNER
            elif before[0] != after[0] and before[1] != after[1]:
                toll = _CORNER
            else:
                toll = _UPRIGHT_LINE if before[0] == after[0] else _FLAT_LINE
            if point in tolls:
                tolls[point] = Toll(*map(max, toll, tolls[point]))
    path = route(starts, ends, tolls, heads=tolls.keys() - writing(ground).keys())
    is_hemmed_in = any(writing(ground).get(point) is _CHIP for point in path[1:-1])
    taken = {frozenset(stretch) for other in paths for stretch in pairwise(other[:-1])}
    is_shared = not taken.isdisjoint(map(frozenset, pairwise(path[:-1])))
    return [*paths, [] if is_hemmed_in or is_shared else path]


def _ways_out(link: Link, ground: Ground) -> set[Point]:
    """The points that a link between two rows needs: beside each end, on the side of the other."""
    (x0, y0), (x1, y1) = (_points_of(node, ground)[0] for node in (link.start, link.end))
    down = 1 if y0 < y1 else -1
    return {(x0, y0 + down), (x1, y1 - down)} if y0 != y1 else set()


def ray_path(link: Link, size: CellSize) -> Path:
    """The path from the middle of one cell to the middle of another: across, then up or down."""
    (x0, y0), (x1, y1) = (size.corner(n.cells[0]) + size.middle for n in (link.start, link.end))
    if size.tall and y0 != y1:  # a column of tall digits would hide it, so it runs beside them
        x1 += size.digit_width // 2 + 1
    across = [(x, y0) for x in range(x0, x1, 1 if x0 < x1 else -1)]
    down = [(x1, y) for y in range(y0, y1, 1 if y0 < y1 else -1)]
    return [*across, *down, (x1, y1)]


def runs(path: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    """Each point between the ends of a path, with the one before it and the one after."""
    return zip(path, path[1:], path[2:], strict=False)


@lru_cache(maxsize=4)
def writing(ground: Ground) -> dict[Point, Toll]:
    """The points that hold a digit or a note, which lines pass behind, and their tolls."""
    size = ground.size
    tolls: dict[Point, Toll] = {}
    for cell, look in enumerate(ground.looks):
        if look.digit:
            top_left = size.corner(cell) + Offset(size.middle.x - size.digit_width // 2, 0)
            extent = Offset(size.digit_width - 1, size.height - 1)
            tolls |= dict.fromkeys(_area(top_left, top_left + extent), _WRITING)
        for digit, place in (mark_places(look, size) | note_places(look, size)).items():
            tolls[size.corner(cell) + place] = _CHIP if (cell, digit) in ground.marked else _WRITING
    return tolls | dict.fromkeys(chain_numbers(ground.looks, size), _WRITING)


@lru_cache(maxsize=4)
def _rule_tolls(ground: Ground) -> dict[Point, Toll]:
    """The toll for every point of the rules, with the frame."""
    size, written = ground.size, writing(ground)
    points = set(_area(size.corner(0) - (1, 1), size.corner(80) + Offset(size.width, size.height)))
    points.difference_update(*(_inside(cell, size) for cell in CELLS))
    chips = [point for point, toll in written.items() if toll is _CHIP]
    beside = {(x + across, y + down) for x, y in chips for across, down in DIRECTIONS}
    return {p: written.get(p, _BESIDE_CHIP if p in beside else Toll()) for p in points}


def _inside(cell: Cell, size: CellSize) -> set[Point]:
    """The points of a cell, without its rules."""
    last = Offset(size.width - 1, size.height - 1)
    return set(_area(size.corner(cell), size.corner(cell) + last))


def _area(top_left: Offset, bottom_right: Offset) -> list[Point]:
    """The points of a rectangle, with both corners."""
    xs, ys = range(top_left.x, bottom_right.x + 1), range(top_left.y, bottom_right.y + 1)
    return list(product(xs, ys))


def _points_of(node: Node, ground: Ground) -> list[Point]:
    """Where a node's candidates are drawn."""
    size = ground.size
    return [
        size.corner(cell) + note_places(ground.looks[cell], size).get(node.digit, size.middle)
        for cell in node.cells
    ]


def draw_links(buffer: Buffer, scene: Scene, size: CellSize, palette: Palette) -> None:
    """Draw the scene's links. Those of the present frame stand out, and lie on top."""
    ground = Ground.of(scene, size)

    def draw(strokes: dict[Point, str], fresh: bool) -> None:
        """Put characters on the board, each on the colour that is already there."""
        for point in strokes.keys() - writing(ground).keys():
            at = Offset(*point)
            buffer[at] = Glyph(strokes[point], _pen(buffer[at], palette, fresh))

    if scene.links[0].kind is LinkKind.RAY:  # a hint has rays or arrows, never both
        rays = [ray_path(link, size) for link in scene.links]
        draw(_strokes(rays, LinkKind.RAY) | {ray[-1]: SHUT_OUT for ray in rays}, fresh=True)
    elif not size.flat:  # the smallest cells have no room for arrows
        paths = arrow_paths(scene.links, ground)
        first_fresh = len(paths) - scene.fresh
        drawn = [index for index, path in enumerate(paths) if path]
        for index in drawn:
            draw(_strokes([paths[index]], scene.links[index].kind), index >= first_fresh)
        # The heads go last, so that no line covers one.
        for index in drawn if scene.has_heads else ():
            head, end = paths[index][-2:]
            sign = _ARROWHEADS[scene.links[index].kind][_side(head, end)]
            draw({head: sign}, index >= first_fresh)


def arrow_sample(kind: LinkKind) -> str:
    """A short arrow, for a legend."""
    return STROKES[kind][0] + _ARROWHEADS[kind][RIGHT]


def _pen(glyph: Glyph, palette: Palette, fresh: bool) -> Pen:
    """The pen for a line that runs over a character."""
    under = glyph.pen
    if under.reverse:
        return under  # on the cursor
    fill = palette.background if glyph.character == "▄" else under.fill  # at the edge of a tint
    own_inks = {palette.tints[tint]: ink for tint, ink in palette.ink_on.items()}
    ink = palette.inks[Ink.ACCENT] if fresh else palette.link
    return Pen(own_inks.get(fill, ink), fill, bold=fresh)


def _strokes(paths: Sequence[Sequence[Point]], kind: LinkKind) -> dict[Point, str]:
    """The character for each point between the ends of some paths. Where they meet, they join."""
    sides: dict[Point, set[Point]] = defaultdict(set)
    for path in paths:
        for before, point, after in runs(path):
            sides[point] |= {_side(point, before), _side(point, after)}
    return {point: STROKES[kind][_JOINS.index(joined)] for point, joined in sides.items()}


def _side(point: Point, neighbour: Point) -> Point:
    """The direction from a point to its neighbour."""
    return neighbour[0] - point[0], neighbour[1] - point[1]
