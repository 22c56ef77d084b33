"""Drawing a hint's links over the board: arrows between candidates, and rays from placed digits.

A strong link is a double line and a weak link a dashed one, like the = and - of chain notation.
Each arrow first gets a path from `routing`, which charges a toll for running over digits, notes and
other arrows. The path is then drawn in line characters, and passes behind digits and notes.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple, TypeAlias

from textual.geometry import Offset

from ninefold.core.grid import UNITS_OF, Candidate, Cell
from ninefold.logic.step import Link, LinkKind, Node
from ninefold.ui.drawing.buffer import Buffer, Glyph, Pen
from ninefold.ui.drawing.geometry import CellSize, note_places, number_label
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.drawing.routing import DIRECTIONS, DOWN, LEFT, RIGHT, UP, Point, Toll, Tolls, route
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

# The toll that a line pays for running over each kind of thing. A *rule* is a line of the grid.
_UPRIGHT_RULE = Toll(down=3)  # along a rule, a line is hard to see
_FLAT_RULE = Toll(across=3)  # the same, for a rule that runs across
_WRITING = Toll(2, 2, bend=200)  # a digit or a note: a bend behind it would seem to be an end
_TALL_DIGIT = Toll(2, 12, bend=200)  # a column of them would hide the whole line
_CHIP = Toll(400, 400, bend=400)  # a marked candidate: the line would seem to start or end there
_UPRIGHT_LINE = Toll(across=4, down=900, bend=900)  # a line may cross another, but not share it
_FLAT_LINE = Toll(across=900, down=4, bend=900)  # the same, for a line that runs across
_CORNER = Toll(900, 900, bend=900)  # another line's bend or head: the two could not be told apart
_SHARED_HEAD = Toll(20, 20)  # that of a like arrow to the same end: the two may meet in it
_LAST_PLACE = Toll(40, 40)  # the only place for the head of an arrow that may be drawn later
_STRAY = 1  # added outside the row, column or box that carries the link


class Ground(NamedTuple):
    """All that the paths of a hint's arrows depend on.

    It is the same in every frame of a short hint, so an arrow never moves once it is drawn.
    """

    looks: tuple[Look, ...]  # only what is written in each cell
    marked: frozenset[Candidate]  # the candidates that any frame marks
    size: CellSize  # how large the cells are

    @classmethod
    def of(cls, scene: Scene, size: CellSize) -> "Ground":
        """The ground under a scene's links."""
        looks = tuple(
            Look(look.digit, notes=look.notes, number=look.number, linked=look.linked)
            for look in scene.cells
        )
        return cls(looks, scene.keep_clear, size)


@lru_cache(maxsize=128)
def arrow_paths(links: tuple[Link, ...], ground: Ground) -> list[Path]:
    """The way that each link takes, keeping clear of those before it.

    It calls itself for all but the last link, so that the cache has the work of earlier frames.
    A link within one cell has no room for a line, and its path is empty. So is that of one that
    would seem to end elsewhere: since it could only run through another marked candidate, or since
    notes crowd its end, and leave no room for its head.
    """
    if not links:
        return []
    paths, link = arrow_paths(links[:-1], ground), links[-1]
    if link.start.cells == link.end.cells:
        return [*paths, []]
    tolls = dict(_tolls_within(ground, _carrier(link)))
    for earlier, path in zip(links, paths, strict=False):
        is_alike = (earlier.end, earlier.kind) == (link.end, link.kind)
        for before, point, after in runs(path):
            if after == path[-1]:
                toll = _SHARED_HEAD if is_alike else _CORNER
            elif before[0] != after[0] and before[1] != after[1]:
                toll = _CORNER
            else:
                toll = _UPRIGHT_LINE if before[0] == after[0] else _FLAT_LINE
            tolls[point] = Toll(*map(max, toll, tolls[point]))
    allowed = _without_overshoot(tolls, link, ground.size)
    starts, ends = _points_of(link.start, ground), _points_of(link.end, ground)
    path = route(starts, ends, allowed, _places_for_head(link.end, ground))
    is_hemmed_in = any(writing(ground).get(point) is _CHIP for point in path[1:-1])
    return [*paths, [] if is_hemmed_in else path]


def _places_for_head(end: Node, ground: Ground) -> set[Point]:
    """The free points next to a node's candidates, from which an arrowhead can point at them.

    None lies in another cell, for the arrow would seem to be meant for that one.
    """
    size, places = ground.size, set()
    for cell, (x, y) in zip(end.cells, _points_of(end, ground), strict=True):
        around = [(x + across, y + down) for across, down in DIRECTIONS]
        places |= {point for point in around if size.cell_at(Offset(*point)) in (cell, None)}
    return places - writing(ground).keys()


@lru_cache(maxsize=4)
def _last_places(ground: Ground) -> set[Point]:
    """The points that are each the only place for an arrowhead at some linked candidate."""
    ends = [Node(digit, (cell,)) for cell, look in enumerate(ground.looks) for digit in look.linked]
    choices = (_places_for_head(end, ground) for end in ends)
    return {point for places in choices if len(places) == 1 for point in places}


def _without_overshoot(tolls: Tolls, link: Link, size: CellSize) -> Tolls:
    """The tolls of only those points that are not past the rows of a link's two ends.

    A link along one row may leave it, since it has no other way round the notes.
    """
    tops = {size.corner(cell).y for cell in link.start.cells + link.end.cells}
    lines = range(min(tops), max(tops) + size.height)
    return {point: toll for point, toll in tolls.items() if len(tops) == 1 or point[1] in lines}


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
            extent = Offset(size.digit_width - 1, size.height - 1 if size.tall else 0)
            toll = _TALL_DIGIT if size.tall else _WRITING
            tolls |= dict.fromkeys(_area(top_left, top_left + extent), toll)
        if look.number:
            start, label = number_label(look, size)
            tolls |= {size.corner(cell) + start + (n, 0): _WRITING for n in range(len(label))}
        for digit, place in note_places(look, size).items():
            tolls[size.corner(cell) + place] = _CHIP if (cell, digit) in ground.marked else _WRITING
    return tolls


def _carrier(link: Link) -> tuple[Cell, Cell]:
    """The first and last cell of the unit that a link lies in.

    For a link that lies in no unit, they are the first and last cell of the board.
    """
    cells = {*link.start.cells, *link.end.cells}
    units = (unit.cells for unit in UNITS_OF[min(cells)] if cells.issubset(unit.cells))
    return next(((unit[0], unit[-1]) for unit in units), (0, 80))


@lru_cache(maxsize=32)
def _tolls_within(ground: Ground, carrier: tuple[Cell, Cell]) -> dict[Point, Toll]:
    """The toll for every point inside the board's outer border.

    A point costs a little more if it is outside the `carrier`, the unit that the link belongs in.
    """
    size = ground.size
    last = Offset(size.width - 1, size.height - 1)  # from a cell's top left to its bottom right
    columns = {size.corner(cell).x + x for cell in range(9) for x in range(size.width)}
    lines = {size.corner(cell).y + y for cell in range(0, 81, 9) for y in range(size.height)}
    inside = set(_area(size.corner(carrier[0]), size.corner(carrier[1]) + last))
    tolls, taken = {}, dict.fromkeys(_last_places(ground), _LAST_PLACE) | writing(ground)
    for point in _area(size.corner(0), size.corner(80) + last):
        x, y = point
        rule = _UPRIGHT_RULE if x not in columns else _FLAT_RULE if y not in lines else Toll()
        across, down, bend = toll = taken.get(point, rule)
        tolls[point] = toll if point in inside else Toll(across + _STRAY, down + _STRAY, bend)
    return tolls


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
            buffer[at] = Glyph(strokes[point], _pen(buffer[at].pen, palette, fresh))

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


def _pen(under: Pen, palette: Palette, fresh: bool) -> Pen:
    """The pen for a line that runs over a character."""
    if under.reverse:
        return under  # on the cursor
    own_inks = {fill: ink for tint, ink in palette.ink_on.items() for fill in palette.tints[tint]}
    ink = palette.inks[Ink.ACCENT] if fresh else palette.link
    return Pen(own_inks.get(under.fill, ink), under.fill, bold=fresh, underline=under.underline)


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
