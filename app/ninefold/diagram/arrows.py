"""The shapes of a hint's links: curved arrows between candidates, and straight rays from digits.

An arrow is a *quadratic Bézier curve*: it leaves its start toward a third point, and arrives at its
end as if it came from there. Several such points are tried, to find the curve that hides least.
"""

import math
from collections.abc import Sequence
from itertools import groupby, product

from ninefold.diagram.cells import sign
from ninefold.diagram.colours import Colours
from ninefold.diagram.layout import Layout
from ninefold.diagram.shapes import Point, Polygon, Shape, Stroke
from ninefold.logic.step import Link, LinkKind
from ninefold.views.scene import WRONG, Ink, Scene

BENDS = (0.3, -0.3, 0.55, -0.55, 0.85, -0.85, 1.2, -1.2)  # how far off the third point is, in cells
STEP = 1 / 20  # between two points of a curve, in cells
DASH, GAP = 3, 2  # of a weak link's line, in such steps
DIGIT_RADIUS = 0.34  # of the circle that a large digit takes up, in cells

# What it costs a curve to have one point on each kind of thing.
_ON_CHIP, _ON_DIGIT, _ON_NOTE, _ON_ARROW, _OFF_BOARD = 30, 2, 1, 1, 100


def link_shapes(scene: Scene, layout: Layout, colours: Colours) -> list[Shape]:
    """Every link of the scene. Those of the present frame stand out, and lie on top."""
    links, costs = (*scene.earlier_links, *scene.links), _Costs(scene, layout)
    shapes: list[Shape] = []
    for index, link in enumerate(links):
        is_fresh = index >= len(links) - scene.fresh or link.kind is LinkKind.RAY
        colour = colours.inks[Ink.ACCENT] if is_fresh else colours.link
        if link.kind is LinkKind.RAY:
            shapes += _ray(link, scene, layout, colour)
        elif curve := _best_curve(link, layout, costs):
            shapes += line_shapes(curve, link.kind, scene.has_heads, layout, colour)
    return shapes


def has_room(link: Link, layout: Layout) -> bool:
    """Whether a link is long enough to be seen. One between neighbours in a cell is not."""
    start, end = _nearest_ends(link, layout)
    return link.start.cells != link.end.cells or math.dist(start, end) > layout.side / 2


def _nearest_ends(link: Link, layout: Layout) -> tuple[Point, Point]:
    """The places of the two candidates of a link that are nearest to each other."""
    starts, ends = ([layout.note(c, node.digit) for c in node.cells] for node in link[:2])
    return min(product(starts, ends), key=lambda pair: math.dist(*pair))


class _Costs:
    """What it costs a curve to pass through each small square of the board."""

    def __init__(self, scene: Scene, layout: Layout) -> None:
        """Charge for all that is written in the scene."""
        self._layout, self._square = layout, layout.side / 10  # the cells; the side of a square
        self._costs: dict[tuple[int, int], int] = {}  # by column and row of square
        for cell, look in enumerate(scene.cells):
            if look.digit:
                self.add(layout.middle(cell), 2, _ON_DIGIT)
            for digit in look.notes:
                is_marked = (cell, digit) in scene.keep_clear
                self.add(layout.note(cell, digit), 1, _ON_CHIP if is_marked else _ON_NOTE)

    def _square_of(self, point: Point) -> tuple[int, int]:
        """The square that a point is in."""
        return round(point[0] / self._square), round(point[1] / self._square)

    def add(self, point: Point, reach: int, cost: int) -> None:
        """Charge for the square of a point, and for those up to `reach` squares from it."""
        column, row = self._square_of(point)
        for across, down in product(range(-reach, reach + 1), repeat=2):
            square = column + across, row + down
            self._costs[square] = max(cost, self._costs.get(square, 0))

    def of(self, curve: Sequence[Point]) -> int:
        """The cost of all of a curve."""
        right, bottom = 9 * self._layout.width, 9 * self._layout.height
        outside = sum(not (0 < x < right and 0 < y < bottom) for x, y in curve)
        return _OFF_BOARD * outside + sum(self._costs.get(self._square_of(p), 0) for p in curve)


def _best_curve(link: Link, layout: Layout, costs: _Costs) -> list[Point]:
    """The cheapest curve for a link, between its two nearest candidates. Later ones avoid it.

    It is empty for two candidates side by side, which leave no room for an arrow.
    """
    start, end = _nearest_ends(link, layout)
    curves = [_curve(start, end, bend, layout) for bend in BENDS]
    long_enough = [curve for curve in curves if len(curve) > DASH + GAP]
    best = min(long_enough, key=lambda curve: costs.of(curve) + len(curve), default=[])
    for point in best:
        costs.add(point, 1, _ON_ARROW)
    return best


def _curve(start: Point, end: Point, bend: float, layout: Layout) -> list[Point]:
    """The points of a curve from the edge of one chip to the edge of another."""
    (x0, y0), (x1, y1), length = start, end, math.dist(start, end)
    # The third point lies at a right angle to the straight line.
    aside = bend * layout.side / length
    x2, y2 = (x0 + x1) / 2 + aside * (y1 - y0), (y0 + y1) / 2 - aside * (x1 - x0)
    count = math.ceil(math.hypot(length, bend * layout.side) / (STEP * layout.side))
    points = []
    for t in (index / count for index in range(count + 1)):
        of_start, of_third, of_end = (1 - t) ** 2, 2 * t * (1 - t), t**2
        x = of_start * x0 + of_third * x2 + of_end * x1
        points.append((x, of_start * y0 + of_third * y2 + of_end * y1))
    clear = 1.1 * layout.chip_radius
    return [p for p in points if min(math.dist(p, start), math.dist(p, end)) > clear]


def line_shapes(
    curve: list[Point], kind: LinkKind, has_head: bool, layout: Layout, colour: str
) -> list[Shape]:
    """A strong link is a solid line, and a weak link a dashed one."""
    width, shapes = layout.chip_radius / 4, list[Shape]()
    if has_head:
        (tip_x, tip_y), (x, y) = curve[-1], curve[-4]
        across, down = 0.5 * (tip_y - y), -0.5 * (tip_x - x)
        shapes.append(Polygon((curve[-1], (x + across, y + down), (x - across, y - down)), colour))
        curve = curve[:-3]
    if kind is LinkKind.STRONG:
        return [Stroke(tuple(curve), width, colour), *shapes]
    dashes = (curve[first : first + DASH + 1] for first in range(0, len(curve) - 1, DASH + GAP))
    return [*(Stroke(tuple(dash), 0.85 * width, colour) for dash in dashes), *shapes]


def _ray(link: Link, scene: Scene, layout: Layout, colour: str) -> list[Shape]:
    """A line from a placed digit to a cross, in a cell that it shuts its digit out of.

    It has a gap at each digit on its way, or that digit would look crossed out.
    """
    start, end = (layout.middle(node.cells[0]) for node in link[:2])
    digits = [layout.middle(cell) for cell, look in enumerate(scene.cells) if look.digit]
    count = round(20 * math.dist(start, end) / layout.side)  # of short steps, 20 to a cell
    points = [
        (start[0] + n / count * (end[0] - start[0]), start[1] + n / count * (end[1] - start[1]))
        for n in range(count + 1)
    ]

    def is_clear(point: Point) -> bool:
        """Whether a point is away from every digit."""
        return all(math.dist(point, digit) > DIGIT_RADIUS * layout.side for digit in digits)

    stretches = [list(run) for clear, run in groupby(points, is_clear) if clear]
    lines = [Stroke((run[0], run[-1]), layout.side / 30, colour) for run in stretches]
    return [*lines, *sign(WRONG, end, layout.side / 6, colour)]
