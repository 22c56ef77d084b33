"""How hard a puzzle is, from the techniques that it needs."""

import math
import time
from typing import NamedTuple

from ninefold.core.grid import Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb_with_pauses
from ninefold.logic.levels import Level


class Grade(NamedTuple):
    """The difficulty of a puzzle with one solution."""

    level: Level  # the level of its hardest technique
    rating: float  # the highest rating of any of its steps
    techniques: tuple[str, ...]  # the names of the techniques that it needs, easiest first

    @property
    def hardest(self) -> str | None:
        """The name of the hardest technique that it needs. None for a grid that is full."""
        return self.techniques[-1] if self.techniques else None


class Grading:
    """The work of grading a puzzle that has one solution. It can be done a little at a time."""

    def __init__(self, grid: Grid) -> None:
        """Get ready to solve the grid, always by the easiest step."""
        self._steps = climb_with_pauses(CandidateGrid(grid))  # the steps still to take
        self._ratings: dict[str, float] = {}  # by technique id: its highest rating so far
        self.result: Grade | None = None  # the grade, once the work is done

    def work(self, seconds: float = math.inf) -> Grade | None:
        """Go on for about this long, and return the grade if it is then known."""
        deadline = time.monotonic() + seconds
        for step in self._steps:
            if step:
                highest = max(step.rating, self._ratings.get(step.technique, 0))
                self._ratings[step.technique] = highest
            if time.monotonic() > deadline:
                return None
        used = [technique for technique in LADDER.values() if technique.id in self._ratings]
        level = used[-1].level if used else Level.EASY
        names = tuple(technique.name for technique in used)
        self.result = Grade(level, max(self._ratings.values(), default=0.0), names)
        return self.result


def grade(grid: Grid) -> Grade:
    """The grade of a puzzle that has one solution."""
    result = Grading(grid).work()
    assert result is not None  # there was no deadline
    return result
