"""Finding a way for a line across a grid of characters, by A* search.

A* grows paths from the start, and always extends the one that looks cheapest: its cost so far,
plus a guess at the rest that is never too high. So the first path to arrive is a cheapest one.
Here a path pays for its length, for each bend, and a *toll* for what it runs over.
"""

from collections.abc import Collection, Mapping
from heapq import heappop, heappush
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[int, int]  # a column and a line; a plain tuple is quicker than an Offset

RIGHT, LEFT, DOWN, UP = DIRECTIONS = (1, 0), (-1, 0), (0, 1), (0, -1)  # as steps
LINE_COST = 2  # of a step up or down: a character is twice as tall as it is wide
BEND_COST = 5  # so that a line prefers running straight to being short


class Toll(NamedTuple):
    """What it costs a line to use one point, beyond its length."""

    across: int = 0  # to pass through from side to side
    down: int = 0  # to pass through up or down
    head: int = 0  # to put the arrowhead there


def route(
    starts: Collection[Point], ends: Collection[Point], tolls: Mapping[Point, Toll]
) -> list[Point]:
    """The cheapest path from any start to any end, both included, over the points with a toll.

    It has at least one point in between, for the arrowhead. If there is no such path, the list is
    empty.
    """

    def least_left(point: Point) -> int:
        """The cost from a point to the nearest end, if nothing were in the way."""
        return min(abs(point[0] - x) + LINE_COST * abs(point[1] - y) for x, y in ends)

    queue: list[tuple[int, int, Point, tuple[Point, ...]]] = []  # guess, cost, heading, path
    for start in starts:
        heappush(queue, (least_left(start), 0, (0, 0), (start,)))
    seen: set[tuple[Point, Point]] = set()  # each point with each heading is extended only once
    while queue:
        _, cost, heading, path = heappop(queue)
        x, y = here = path[-1]
        if here in ends and len(path) > 1:
            return list(path)
        if (here, heading) in seen:
            continue
        seen.add((here, heading))
        for step in DIRECTIONS:
            there = (x + step[0], y + step[1])
            turns = len(path) > 1 and step != heading
            if there in path[-2:] or there in starts or there not in tolls:
                continue
            price = (LINE_COST if step[1] else 1) + (BEND_COST if turns else 0)
            if there not in ends:
                price += tolls[there].down if step[1] else tolls[there].across
            elif len(path) > 1:
                price += tolls[here].head + (BEND_COST if turns else 0)
            else:
                continue
            heappush(queue, (cost + price + least_left(there), cost + price, step, (*path, there)))
    return []
