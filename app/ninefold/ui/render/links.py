"""Drawing a hint's links over the board: arrows between candidates, and rays from digits.

A strong link is a double line and a weak link a dashed one, like the = and - of chain notation.
Each takes the clearest way that `routing` can find, and passes behind digits.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from textual.geometry import Offset

from ninefold.core.grid import CELLS, Candidate, Cell
from ninefold.logic.step import Link, LinkKind, Node
from ninefold.ui.render.buffer import Buffer, Glyph, Pen
from ninefold.ui.render.cells import note_places
from ninefold.ui.render.geometry import CellSize
from ninefold.ui.render.palette import Ink, Palette
from ninefold.ui.render.routing import DOWN, LEFT, RIGHT, UP, Point, Toll, route
from ninefold.ui.render.scene import Look, Scene

SHUT_OUT = "×"  # where a ray ends
MOST_ARROWS = 14  # on show at once: the oldest of a long Forcing Chain would only be a tangle
STROKES = {  # by kind: the character for each of `_JOINS`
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
_ARROWHEADS = {RIGHT: "►", LEFT: "◄", DOWN: "▼", UP: "▲"}  # by the way that they point

# What a line pays for running over each kind of thing.
_FREE = Toll()  # an empty part of a cell
_OVER_RULE = Toll(0, 3), Toll(3, 0)  # an upright rule, and a flat one: along it, a line is lost
_OVER_DIGIT = Toll(2, 2, 60)  # it passes behind
_OVER_IDLE_NOTE = Toll(1, 1, 1)  # of a cell that plays no part; the line hides it
_OVER_NOTE = Toll(6, 6, 60)  # of a cell that plays a part; the line passes behind
_OVER_CHIP = Toll(40, 40, 200)  # it would seem to start or end there
_OVER_LINE = Toll(14, 4, 30), Toll(4, 14, 30)  # flat and upright: better to cross than to share
_OVER_CORNER = Toll(20, 20, 40)  # or an arrowhead: the two lines could not be told apart


def draw_links(buffer: Buffer, scene: Scene, size: CellSize, palette: Palette) -> None:
    """Draw the scene's links. Those of the present frame stand out, and lie on top."""
    arrows = [link for link in scene.links if link.kind is not LinkKind.RAY]
    if arrows and size.height == 1:
        return  # there is no room, so the cells are numbered instead
    bare = tuple(Look(look.digit, notes=look.notes) for look in scene.cells)
    tolls = _tolls(bare, scene.keep_clear, size)
    behind = {at for at, toll in tolls.items() if toll in (_OVER_DIGIT, _OVER_NOTE, _OVER_CHIP)}

    def draw(strokes: dict[Point, str], fresh: bool) -> None:
        """Put characters on the board, each on the colour that is already there."""
        for point in strokes.keys() - behind:
            at = Offset(*point)
            buffer[at] = Glyph(strokes[point], _pen(buffer[at].pen, palette, fresh))

    first_fresh = len(scene.links) - scene.fresh
    for index, path in enumerate(_paths(tuple(arrows), bare, scene.keep_clear, size)):
        if path and index >= len(arrows) - MOST_ARROWS:
            strokes = _strokes([path], arrows[index].kind)
            strokes[path[-2]] = _ARROWHEADS[_side(path[-2], path[-1])]
            draw(strokes, fresh=index >= first_fresh)
    rays = [_ray(link, size) for link in scene.links if link.kind is LinkKind.RAY]
    draw(_strokes(rays, LinkKind.RAY) | {ray[-1]: SHUT_OUT for ray in rays}, fresh=True)


def _pen(under: Pen, palette: Palette, fresh: bool) -> Pen:
    """The pen for a line that runs over a character."""
    if under.reverse:
        return under  # on the cursor
    own_inks = {fill: ink for tint, ink in palette.ink_on.items() for fill in palette.tints[tint]}
    ink = palette.inks[Ink.ACCENT] if fresh else palette.link
    return Pen(own_inks.get(under.fill, ink), under.fill, bold=fresh, underline=under.underline)


@lru_cache(maxsize=64)
def _paths(
    links: tuple[Link, ...], looks: tuple[Look, ...], marked: frozenset[Candidate], size: CellSize
) -> list[list[Point]]:
    """The way that each link takes. It depends on earlier links alone, so lines never move.

    A link within one cell has no room for a line, and its path is empty.
    """
    if not links:
        return []
    *earlier, link = links
    paths = _paths(tuple(earlier), looks, marked, size)
    if link.start.cells == link.end.cells:
        return [*paths, []]
    tolls = dict(_tolls(looks, marked, size))
    for path in paths[-MOST_ARROWS:]:
        for before, point, after in _runs(path):
            straight = _side(before, point) == _side(point, after) and after != path[-1]
            toll = _OVER_LINE[before[0] == point[0]] if straight else _OVER_CORNER
            tolls[point] = Toll(*map(max, toll, tolls[point]))
    starts, ends = (_points_of(node, looks, size) for node in (link.start, link.end))
    return [*paths, route(starts, ends, tolls)]


@lru_cache(maxsize=4)
def _tolls(
    looks: tuple[Look, ...], marked: frozenset[Candidate], size: CellSize
) -> dict[Point, Toll]:
    """The toll for every point inside the board's outer border, before any line is drawn."""
    (left, top), (width, height) = size.corner(0), size.board
    columns = {size.corner(cell).x + x for cell in CELLS[:9] for x in range(size.width)}
    tolls = {
        (x, y): _OVER_RULE[x in columns]
        for x in range(left, width - 1)
        for y in range(top, height - 1)
    }
    playing = {cell for cell, _ in marked}
    for cell, look in enumerate(looks):
        tolls |= dict.fromkeys(_area(size.corner(cell), size.width, size.height), _FREE)
        if look.digit:
            tolls |= dict.fromkeys(_digit_area(cell, size), _OVER_DIGIT)
        for digit, place in note_places(look, size).items():
            toll = _OVER_NOTE if cell in playing else _OVER_IDLE_NOTE
            tolls[size.corner(cell) + place] = _OVER_CHIP if (cell, digit) in marked else toll
    return tolls


def _area(corner: Offset, width: int, height: int) -> Iterator[Point]:
    """The points of a rectangle."""
    return product(range(corner.x, corner.x + width), range(corner.y, corner.y + height))


def _digit_area(cell: Cell, size: CellSize) -> Iterator[Point]:
    """The points that a cell's digit takes: one, or three by three for a tall digit."""
    middle = size.corner(cell) + size.middle
    return _area(middle - (1, 1), 3, 3) if size.tall else _area(middle, 1, 1)


def _points_of(node: Node, looks: Sequence[Look], size: CellSize) -> list[Point]:
    """Where a node's candidates are drawn."""
    places = (note_places(looks[cell], size).get(node.digit, size.middle) for cell in node.cells)
    return [size.corner(cell) + place for cell, place in zip(node.cells, places, strict=True)]


def _ray(link: Link, size: CellSize) -> list[Point]:
    """From the middle of one cell to that of another: across, and then up or down."""
    (x0, y0), (x1, y1) = (
        size.corner(node.cells[0]) + size.middle for node in (link.start, link.end)
    )
    across = [(x, y0) for x in range(x0, x1, 1 if x0 < x1 else -1)]
    down = [(x1, y) for y in range(y0, y1, 1 if y0 < y1 else -1)]
    return [*across, *down, (x1, y1)]


def _strokes(paths: Sequence[Sequence[Point]], kind: LinkKind) -> dict[Point, str]:
    """The character for each point between the ends of some paths. Where they meet, they join."""
    sides: dict[Point, set[Point]] = defaultdict(set)
    for path in paths:
        for before, point, after in _runs(path):
            sides[point] |= {_side(point, before), _side(point, after)}
    return {point: STROKES[kind][_JOINS.index(joined)] for point, joined in sides.items()}


def _runs(path: Sequence[Point]) -> Iterator[tuple[Point, Point, Point]]:
    """Each point between the ends of a path, with the one before it and the one after."""
    return zip(path, path[1:], path[2:], strict=False)


def _side(point: Point, neighbour: Point) -> Point:
    """The direction from a point to its neighbour."""
    return neighbour[0] - point[0], neighbour[1] - point[1]
