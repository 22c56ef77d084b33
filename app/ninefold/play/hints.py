"""What the hint key offers: the correction of a mistake, or else a step toward the next digit."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import Cell, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.planning import Planning
from ninefold.logic.step import Frame, Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.corrections import Correction
from ninefold.play.cursor import Cursor
from ninefold.play.moves import Move, Place, Strike
from ninefold.play.position import Position

_Knowledge: TypeAlias = tuple[Grid, CandidateSet]  # all that a hint reads: digits and strikes


class Hint(NamedTuple):
    """A step that is being taught: first a nudge, then its frames one by one, then the move."""

    step: Step  # the deduction
    shown: int = 0  # how many of its frames; with none, it is only a nudge

    @property
    def frames(self) -> Sequence[Frame]:
        """The whole reasoning."""
        return self.step.frames

    @property
    def cell(self) -> Cell:
        """The first cell that the step changes."""
        cell, _ = (self.step.place or self.step.eliminate)[0]
        return cell

    @property
    def move(self) -> Move:
        """The move that the step proves."""
        if self.step.place:
            return Place(*self.step.place[0])
        return Strike(tuple(self.step.eliminate))


Advice: TypeAlias = Hint | Correction  # either kind of help from the hint key


def turned(advice: Advice, by: int, cursor: Cursor) -> Advice:
    """The advice some frames further on, or back. It stops at either end.

    The first frame names a cell, so it takes the cursor there, ready for the player's own move.
    """
    least = 0 if isinstance(advice, Hint) else 1  # a correction has no nudge
    shown = max(least, min(advice.shown + by, len(advice.frames)))
    if shown and not advice.shown:
        cursor.cell = advice.cell
    return advice._replace(shown=shown)


def is_whole(advice: Advice) -> bool:
    """Whether its last frame is on show, so that only the move is left."""
    return advice.shown == len(advice.frames)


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

    def hint_for(self, position: Position, seconds: float) -> Hint | None:
        """The hint for a position with no mistake, or None if it needs more time than this."""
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
        for hint in map(Hint, steps):
            self._plan[position.grid, position.struck] = hint
            position = position.apply(hint.move)
