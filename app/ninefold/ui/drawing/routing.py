"""Finding a way for a line across a grid of characters, by A* search.

A* grows paths from the start, and always extends the one that looks cheapest: its cost so far,
plus a guess at the rest that is never too high. So the first path to arrive is a cheapest one.
Here a path pays for its length, for each bend, and a *toll* for what it runs over.
"""

from collections.abc import Collection, Container, Mapping
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]  # a column and a line; a plain tuple is quicker than an Offset

RIGHT, LEFT, DOWN, UP = DIRECTIONS = (1, 0), (-1, 0), (0, 1), (0, -1)  # one step in each direction
LINE_COST = 2  # the cost of a step up or down, as a character is twice as tall as it is wide
BEND_COST = 5  # the cost of a turn, so that a line prefers running straight to being short


class Toll(NamedTuple):
    """What it costs a line to use one point, beyond its length."""

    across: int = 0  # to pass through from side to side
    down: int = 0  # to pass through up or down
    bend: int = 0  # to turn there, or to begin or end there


Tolls: TypeAlias = Mapping[Point, Toll]  # for every point that a line may use


def route(
    starts: Collection[Point], ends: Collection[Point], tolls: Tolls, heads: Container[Point]
) -> list[Point]:
    """The cheapest path from any start to any end, with both included.

    It may use only the points that have a toll. The point before its end holds the arrowhead, so
    it must be one of `heads`. If there is no such path, the list is empty.
    """

    def least_left(point: Point) -> int:
        """The cost from a point to the nearest end, if nothing were in the way."""
        return min(abs(point[0] - x) + LINE_COST * abs(point[1] - y) for x, y in ends)

    # Each entry is: the cost so far plus the guess, the cost so far, and the path.
    queue: list[tuple[int, int, tuple[Point, ...]]] = [(0, 0, (start,)) for start in sorted(starts)]
    seen: set[tuple[Point, ...]] = set()  # the last two points of the paths that were extended
    while queue:
        _, cost, path = heappop(queue)
        x, y = path[-1]
        if (x, y) in ends:
            return list(path)
        if path[-2:] in seen:
            continue
        seen.add(path[-2:])
        for across, down in DIRECTIONS:
            there = (x + across, y + down)
            if there in ends and (len(path) == 1 or (x, y) not in heads):
                continue  # the arrowhead would have no place
            if there in tolls and there not in starts and there not in path[-2:]:
                total = cost + _price(path, there, there in ends, tolls)
                heappush(queue, (total + least_left(there), total, (*path, there)))
    return []


def _price(path: tuple[Point, ...], there: Point, arrives: bool, tolls: Tolls) -> int:
    """What it costs to extend a path by one point."""
    here = path[-1]
    is_upright = here[0] == there[0]
    price = LINE_COST if is_upright else 1
    if not arrives:
        price += tolls[there].down if is_upright else tolls[there].across
    if len(path) == 1:  # a line that began behind something would seem to start there
        price += tolls[there].bend
    turns = len(path) > 1 and (path[-2][0] == here[0]) != is_upright
    if turns:
        price += BEND_COST
    if turns or arrives:
        price += tolls[here].bend
    return price
