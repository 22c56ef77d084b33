"""The controller of one exercise: one position, one technique, one move."""

from collections.abc import Callable

from ninefold.core.grid import BLANK, UNITS_OF, Candidate, Digit, cell_name
from ninefold.core.phrases import a_digit, sentence
from ninefold.core.solver import solutions
from ninefold.learn.exercises import Exercise
from ninefold.learn.syllabus import SINGLES
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.step import Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.hints import Hint
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position


def position_of(exercise: Exercise) -> Position:
    """The exercise's board. It has its notes filled in, unless it is for a single."""
    position = Position(exercise.grid, struck=CandidateSet.of(exercise.struck))
    return position if exercise.technique in SINGLES.techniques else position.apply(FillNotes())


class Practice:
    """One move of the technique ends it. Any other move is refused, with a reason.

    Only the *first try* counts. It ends with the first move or the first hint.
    """

    def __init__(
        self,
        exercise: Exercise,
        on_try: Callable[[bool], object] = lambda right: None,
        named: bool = True,
    ) -> None:
        """Set the position up. `on_try` is told, once, whether the first try was right."""
        grid, struck = exercise.grid, exercise.struck
        self.technique = LADDER[exercise.technique]  # the one to practise
        self.named = named  # whether the player is told which that is, before their first try
        self.has_notes = exercise.technique not in SINGLES.techniques  # or else it is done by eye
        self.position = position_of(exercise)  # the board, which never changes
        self.solution = solutions(grid, 1)[0]  # to tell a wrong move from an unproved one
        self._board = CandidateGrid(grid, struck)  # the position, as techniques read it
        # Every instance counts, not only the one that a hint would teach.
        self.steps = list(self.technique.steps(self._board))
        self.places = bool(self.steps[0].place)  # whether the move is a digit, not a strike
        mode = Mode.DIGITS if self.places else Mode.NOTES
        self.cursor = Cursor(grid.index(BLANK), mode)  # the player's
        self.hint: Hint | None = None  # the one being given; at the end, the step that was made
        self.message = ""  # why the last move was refused
        self.over = False  # whether the move has been made
        self.taught = False  # whether the hint key made it
        self.first_try: bool | None = None  # whether it was right, once it has ended
        self._on_try = on_try  # who is told of it

    def end_try(self, right: bool) -> None:
        """End the first try, unless it has ended already."""
        if self.first_try is None:
            self.first_try = right
            self._on_try(right)

    def enter(self, digit: Digit) -> None:
        """Judge the move: placing the digit under the cursor, or in notes mode, striking it."""
        if self.over:
            return
        candidate = (self.cursor.cell, digit)
        if step := next((step for step in self.steps if self._follows(step, candidate)), None):
            self.hint, self.over = Hint.of(step, len(step.frames)), True
            self.end_try(right=True)
        elif excuse := self._excuse(candidate):
            self.hint, self.message = None, excuse
        else:
            self.hint, self.message = None, self._objection(candidate)
            self.end_try(right=False)

    def ask_hint(self) -> None:
        """Take the hint one stage further: the nudge, each frame in turn, and then the move."""
        self.end_try(right=False)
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

    def _excuse(self, candidate: Candidate) -> str:
        """Why the move does not count as a try, if it is a slip of the hand or another answer."""
        cell, digit = candidate
        name = cell_name(cell)
        if self.position.grid[cell]:
            return f"{name} is already filled."
        if self.cursor.mode is Mode.NOTES and digit not in self.position.candidates(cell):
            return f"{name} has no {digit} to strike."
        if not self.named and self.first_try is None and self._is_sound(candidate):
            return "That is sound, and costs you nothing. There is another kind of step here, too."
        return ""

    def _is_sound(self, candidate: Candidate) -> bool:
        """Whether a technique of about this level proves the move.

        Master's are left out, since their chains would excuse almost any lucky guess.
        """
        ceiling = min(max(self.technique.level, Level.MEDIUM), Level.EXPERT)
        steps = (step for other in techniques_up_to(ceiling) for step in other.steps(self._board))
        return any(self._follows(step, candidate) for step in steps)

    def _objection(self, candidate: Candidate) -> str:
        """Why the move is not the one that was asked for."""
        cell, digit = candidate
        name, is_true = cell_name(cell), self.solution[cell] == digit
        if self.cursor.mode is Mode.NOTES and is_true:
            return f"The {digit} must stay in {name}: it is that cell's digit."
        for unit in UNITS_OF[cell]:
            if any(self.position.grid[peer] == digit for peer in unit.cells):
                return sentence(f"{unit} already has {a_digit(digit)}")
        if self.cursor.mode is Mode.DIGITS and not is_true:
            return f"{name} is not {digit}, although no {digit} is in sight of it."
        claim = f"{name} is {digit}" if is_true else f"{name} is not {digit}"
        return f"True, {claim}, but no {self.technique.name} proves it."
