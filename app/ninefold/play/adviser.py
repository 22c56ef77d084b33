"""Finding the next hint: the correction of a mistake, or else a step toward the next digit."""

from collections.abc import Sequence
from typing import TypeAlias

from ninefold.core.grid import Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.planning import Planning
from ninefold.logic.step import Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.corrections import correction_of
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position

_Knowledge: TypeAlias = tuple[Grid, CandidateSet]  # all that a hint reads: digits and strikes


class Adviser:
    """Finds hints a little at a time, and keeps a plan for as long as the player follows it."""

    def __init__(self, unique: bool) -> None:
        """Get ready to advise on a puzzle that has one solution, or several."""
        self._unique = unique  # whether steps may assume one solution
        self._plan: dict[_Knowledge, Hint] = {}  # each step, by the position that it is for
        self._search: tuple[_Knowledge, Planning] | None = None  # the one that is under way

    @property
    def steps_tried(self) -> int:
        """How far ahead the search that is under way has looked."""
        return len(self._search[1].steps) if self._search else 0

    def hint_for(self, position: Position, mistakes: Mistakes, seconds: float) -> Hint | None:
        """The hint for a position, or None if it needs more time than this."""
        if mistakes.cells:
            return correction_of(position, mistakes)
        known = (position.grid, position.struck)
        if known not in self._plan:
            if self._search is None or self._search[0] != known:
                self._search = known, Planning(CandidateGrid(*known, self._unique))
            planning = self._search[1]
            if planning.work(seconds):
                self._keep(position, planning.steps)
        return self._plan.get(known)

    def _keep(self, position: Position, steps: Sequence[Step]) -> None:
        """Make these steps, which start from this position, the plan."""
        self._plan = {}
        for hint in map(Hint.of, steps):
            self._plan[position.grid, position.struck] = hint
            position = position.apply(hint.move)
