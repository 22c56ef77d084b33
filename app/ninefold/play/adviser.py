"""Finding the next hint: the correction of a mistake, or else a step toward the next digit."""

from collections.abc import Sequence
from dataclasses import replace

from ninefold.core.grid import UNITS_OF, Cell, Digit, Grid
from ninefold.core.slices import Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.planning import Plans, planning
from ninefold.logic.step import Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.corrections import correction_of
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position


class Adviser:
    """Finds hints a little at a time, and keeps a plan for as long as the player follows it."""

    def __init__(self, givens: Grid, unique: bool) -> None:
        """Get ready to advise on a puzzle that has one solution, or several."""
        self._givens = givens  # the puzzle
        self._unique = unique  # whether steps may assume one solution
        self.plans: Plans = {}  # all that have been made in this game, also for its review
        self._plan: tuple[Position, Sequence[Step]] | None = None  # where it starts, and its steps
        self.tried: list[Step] = []  # how far ahead the latest search has looked

    def hint_for(self, position: Position, mistakes: Mistakes) -> Work[Hint | None]:
        """Find the hint for a position."""
        if mistakes.cells:
            return correction_of(self._givens, position, mistakes)
        if hint := self._planned(position):
            return hint
        board, self.tried = CandidateGrid(position.grid, position.eliminated, self._unique), []
        self._plan = position, (yield from planning(board, self.plans, self.tried))
        return self._planned(position)

    def _planned(self, position: Position) -> Hint | None:
        """The next hint of the plan, if the player has done nothing since but follow it.

        A step that their pencil marks already show is passed over. That needs no trust in the
        marks, since the step is proved all the same.
        """
        if self._plan is None or self._plan[0].grid != position.grid:
            return None
        (start, steps), board = self._plan, position
        passed: list[Step] = []
        known = start.eliminated  # all that is proved, up to the present step
        for step in steps:
            eliminations = CandidateSet.of(step.eliminate)
            if not is_shown(step, position):
                has_strayed = start.eliminated - position.eliminated or position.eliminated - known
                hint = Hint.of(step)._replace(board=board if passed else None, passed=passed)
                return None if has_strayed else hint
            known |= eliminations
            if eliminations - position.eliminated:
                passed.append(step)
            board = replace(board, eliminated=known, notes=board.notes - eliminations)
        return None

    def all_steps(self, position: Position) -> list[Hint]:
        """A hint for each step, the easiest first. None only repeats a part of an easier one."""
        board = CandidateGrid(position.grid, position.eliminated, self._unique)
        found: list[Step] = []
        for technique in LADDER.values():
            for step in technique.steps(board) if technique.id != REVEAL or not found else ():
                if not any(_proves_all_of(easier, step) for easier in found):
                    found.append(step)
        steps = [step for step in found if not is_shown(step, position)]
        return [Hint.of(step) for step in steps or found]


def _proves_all_of(step: Step, other: Step) -> bool:
    """Whether a step places and rules out all that another does."""
    return set(other.place) <= set(step.place) and set(other.eliminate) <= set(step.eliminate)


def is_shown(step: Step, position: Position) -> bool:
    """Whether the player's notes, box marks or eliminations already show all that a step does."""

    def is_out(cell: Cell, digit: Digit) -> bool:
        """Whether its notes lack the digit, or the digit is marked only elsewhere in its box."""
        notes, box = position.notes_in(cell), UNITS_OF[cell][2]
        marked = [other for other in box.cells if digit in position.marks_in(other)]
        if digit in notes or cell in marked:
            return False
        return bool(notes) or len(marked) >= 2 or (cell, digit) in position.eliminated

    return not step.place and all(is_out(*candidate) for candidate in step.eliminate)
