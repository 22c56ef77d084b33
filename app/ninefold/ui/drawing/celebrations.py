"""Celebrations. Each makes a scene for one moment of it, from the scene that is really there."""

import math
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from ninefold.core.grid import CELLS, Cell, column_of, row_of
from ninefold.ui.drawing.palette import Tint
from ninefold.ui.drawing.scene import Look, Scene
from ninefold.ui.drawing.scenes import changed, tinted

WAVE_WIDTH = 3  # in cells
WAVE_SPEED = 26  # cells a second, for a finished row, column, box or digit
WIN_SPEED = 14  # and for a win
CASCADE_SECONDS = 0.9  # for all the singles that Finish fills


class Celebration(NamedTuple):
    """Something that plays over the board for a moment."""

    seconds: float  # how long
    scene_at: Callable[[Scene, float], Scene]  # from the real scene, and the seconds so far


def wave(start: Cell, cells: Collection[Cell], speed: float = WAVE_SPEED) -> Celebration:
    """A bright ring that spreads from one cell, and lights these as it passes."""
    centre = row_of(start), column_of(start)
    distances = {cell: math.dist(centre, (row_of(cell), column_of(cell))) for cell in cells}

    def scene_at(scene: Scene, seconds: float) -> Scene:
        """The cells that the ring is on."""
        radius = speed * seconds
        lit = (cell for cell, far in distances.items() if radius - WAVE_WIDTH < far <= radius)
        return tinted(scene, lit, Tint.FLASH)

    return Celebration((max(distances.values()) + WAVE_WIDTH) / speed, scene_at)


def victory(last: Cell, finished: Sequence[Cell]) -> Celebration:
    """The cells that Finish has filled appear one by one, and then a wave crosses the board."""
    cascade_seconds, ring = CASCADE_SECONDS if finished else 0, wave(last, CELLS, WIN_SPEED)

    def scene_at(scene: Scene, seconds: float) -> Scene:
        """The cascade so far, or after it, the wave."""
        if seconds >= cascade_seconds:
            return ring.scene_at(scene, seconds - cascade_seconds)
        count = int(len(finished) * seconds / cascade_seconds)
        partly = changed(scene, finished[count:], lambda _: Look())
        return tinted(partly, finished[:count][-2:], Tint.FLASH)

    return Celebration(cascade_seconds + ring.seconds, scene_at)
