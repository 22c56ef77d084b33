"""Drawing a hint's links over the board: arrows between candidates, and rays from digits.

A strong link is a double line and a weak link a dashed one, like the = and - of chain notation.
Each takes the way that `link_paths` chooses, and passes behind digits and notes.
"""

from collections import defaultdict
from collections.abc import Sequence

from textual.geometry import Offset

from ninefold.logic.step import LinkKind
from ninefold.ui.drawing.buffer import Buffer, Glyph, Pen
from ninefold.ui.drawing.geometry import CellSize
from ninefold.ui.drawing.link_paths import MOST_ARROWS, Ground, arrow_paths, ray_path, runs, writing
from ninefold.ui.drawing.palette import Ink, Palette
from ninefold.ui.drawing.routing import DOWN, LEFT, RIGHT, UP, Point
from ninefold.ui.drawing.scene import Scene

SHUT_OUT = "×"  # where a ray ends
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
# By kind, and by the way that they point. A very short link is nothing but its head.
_ARROWHEADS = {
    LinkKind.STRONG: {RIGHT: "►", LEFT: "◄", DOWN: "▼", UP: "▲"},
    LinkKind.WEAK: {RIGHT: "▷", LEFT: "◁", DOWN: "▽", UP: "△"},
}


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
    elif size.height > 1:  # in the smallest cells, numbers stand in for arrows
        paths, count = arrow_paths(scene.links, ground), len(scene.links)
        drawn = [index for index in range(count) if paths[index]][-MOST_ARROWS:]
        for index in drawn:
            draw(_strokes([paths[index]], scene.links[index].kind), index >= count - scene.fresh)
        for index in drawn:  # the heads go last, so that no line covers one
            head, end = paths[index][-2:]
            sign = _ARROWHEADS[scene.links[index].kind][_side(head, end)]
            draw({head: sign}, index >= count - scene.fresh)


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
