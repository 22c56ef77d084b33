"""Celebrations: short animations, each of which changes the real scene for a moment."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ninefold.core.grid import CELLS, Cell, column_of, row_of
from ninefold.views.scene import Look, Scene, Tint
from ninefold.views.scenes import changed, tinted

WAVE_WIDTH = 3  # how wide the bright ring is, in cells
WAVE_SPEED = 26  # cells a second, for a finished row, column, box or digit
WIN_SPEED = 14  # cells a second, for a win
CASCADE_SECONDS = 0.9  # how long it takes to show all the singles that Finish fills


class Celebration(NamedTuple):
    """Something that plays over the board for a moment."""

    seconds: float  # how long it plays
    scene_at: Callable[[Scene, float], Scene]  # draws it on a scene, so many seconds in


def wave(start: Cell, cells: Collection[Cell], speed: float = WAVE_SPEED) -> Celebration:
    """A bright ring that spreads from `start`, and lights each of the `cells` as it passes."""
    centre = row_of(start), column_of(start)
    distances = {cell: math.dist(centre, (row_of(cell), column_of(cell))) for cell in cells}

    def scene_at(scene: Scene, seconds: float) -> Scene:
        """The scene with the cells lit that the ring is now on."""
        radius = speed * seconds
        lit = (cell for cell, far in distances.items() if radius - WAVE_WIDTH < far <= radius)
        return tinted(scene, lit, Tint.FLASH)

    return Celebration((max(distances.values()) + WAVE_WIDTH) / speed, scene_at)


def victory(last: Cell, finished: Sequence[Cell]) -> Celebration:
    """The cells that Finish has filled appear one by one, and then a wave crosses the board."""
    cascade_seconds, ring = CASCADE_SECONDS if finished else 0, wave(last, CELLS, WIN_SPEED)

    def scene_at(scene: Scene, seconds: float) -> Scene:
        """The scene with the cells that have appeared so far, or after that, with the wave."""
        if seconds >= cascade_seconds:
            return ring.scene_at(scene, seconds - cascade_seconds)
        count = int(len(finished) * seconds / cascade_seconds)
        partly = changed(scene, finished[count:], lambda _: Look())
        return tinted(partly, finished[:count][-2:], Tint.FLASH)

    return Celebration(cascade_seconds + ring.seconds, scene_at)
