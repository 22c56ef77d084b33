"""The controller of one exercise: one position, one technique, one move."""

from ninefold.core.grid import BLANK, Candidate, Digit, cell_name
from ninefold.core.solver import solutions
from ninefold.learn.exercises import Exercise
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.hints import Hint
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position


class Practice:
    """One move of the technique ends it. Any other move is refused, with a reason."""

    def __init__(self, exercise: Exercise) -> None:
        """Set the position up, with its notes filled in."""
        grid, struck = exercise.grid, exercise.struck
        self.technique = LADDER[exercise.technique]  # the one to practise
        # The board, which never changes.
        self.position = Position(grid, struck=CandidateSet.of(struck)).apply(FillNotes())
        self.solution = solutions(grid, 1)[0]  # to tell a wrong move from an unproved one
        # Every instance counts, not only the one that a hint would teach.
        self.steps = list(self.technique.steps(CandidateGrid(grid, struck)))
        self.places = bool(self.steps[0].place)  # whether the move is a digit, not a strike
        mode = Mode.DIGITS if self.places else Mode.NOTES
        self.cursor = Cursor(grid.index(BLANK), mode)  # the player's
        self.hint: Hint | None = None  # the one being given; at the end, the step that was made
        self.message = ""  # why the last move was refused
        self.over = False  # whether the move has been made
        self.taught = False  # whether the hint key made it

    def enter(self, digit: Digit) -> None:
        """Judge the move: placing the digit under the cursor, or in notes mode, striking it."""
        if self.over:
            return
        candidate = (self.cursor.cell, digit)
        if step := next((step for step in self.steps if self._follows(step, candidate)), None):
            self.hint, self.over = Hint.of(step, len(step.frames)), True
        else:
            self.hint, self.message = None, self._objection(candidate)

    def ask_hint(self) -> None:
        """Take the hint one stage further: the nudge, each frame in turn, and then the move."""
        if self.hint is None:
            self.hint = Hint.of(self.steps[0])
        elif self.hint.is_whole:
            self.apply_hint()
        else:
            self.turn_hint(1)

    def turn_hint(self, by: int) -> None:
        """Show the hint some frames further on, or back."""
        if self.hint:
            self.hint = self.hint.turned(by, self.cursor)

    def apply_hint(self) -> None:
        """Let the hint make the move, and leave all its frames on show."""
        if self.hint and not self.over:
            self.turn_hint(len(self.hint.frames))
            self.over = self.taught = True

    def cancel(self) -> bool:
        """Put away the hint, or else the highlight. Returns whether there was either."""
        if self.over:
            return False
        if self.hint:
            self.hint = None
            return True
        return self.cursor.cancel()

    def _follows(self, step: Step, candidate: Candidate) -> bool:
        """Whether the step proves the move. A digit does if the step strikes all its rivals."""
        cell, digit = candidate
        if self.cursor.mode is Mode.NOTES:
            return candidate in step.eliminate
        struck = {d for c, d in step.eliminate if c == cell}
        left = self.position.candidates(cell) - struck
        return candidate in step.place or (bool(struck) and left == {digit})

    def _objection(self, candidate: Candidate) -> str:
        """Why the move is not the one that was asked for."""
        cell, digit = candidate
        name, is_true = cell_name(cell), self.solution[cell] == digit
        if self.position.grid[cell]:
            return f"{name} is already filled."
        if digit not in self.position.candidates(cell):
            return f"{digit} is not a candidate in {name}."
        if self.cursor.mode is Mode.NOTES and is_true:
            return f"Wrong: {digit} must stay in {name}. Try again."
        if self.cursor.mode is Mode.DIGITS and not is_true:
            return f"Wrong: {digit} does not go in {name}. Try again."
        claim = f"{name} is {digit}" if is_true else f"{name} is not {digit}"
        return f"True, {claim}, but no {self.technique.name} proves it. Try again."
