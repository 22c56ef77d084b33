"""The controller of one exercise: one position, one technique, one move."""

from collections.abc import Callable

from ninefold.core.grid import BLANK, UNITS_OF, Candidate, cell_name
from ninefold.core.phrases import a_digit, sentence
from ninefold.core.solver import solutions
from ninefold.learn.exercises import Exercise
from ninefold.learn.syllabus import SINGLES
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.par import digit_price, step_price
from ninefold.logic.step import Step
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.clock import Clock
from ninefold.play.commands import DONE, NOTHING, Command, Outcome, Verb, What, told
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.hints import Hint
from ninefold.play.moves import FillNotes
from ninefold.play.narration import hint_saying
from ninefold.play.position import Position
from ninefold.player.model import Observation
from ninefold.words import Saying, Tone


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
        on_try: Callable[[Observation], object] = lambda seen: None,
        named: bool = True,
    ) -> None:
        """Set the position up. `on_try` is told, once, how the first try went."""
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
        self.over = False  # whether the move has been made
        self.taught = False  # whether the hint key made it
        self.first_try: bool | None = None  # whether it was right, once it has ended
        self._on_try = on_try  # who is told of it
        self.clock = Clock()  # the time of the first try
        self.clock.start()

    @property
    def par(self) -> float:
        """The seconds that an ordinary player needs for the move."""
        return step_price(self.steps[0]) + (digit_price(self._board) if self.places else 0)

    def watch(self, visible: bool) -> None:
        """Say whether the player can see the board. The clock runs only while they can."""
        if visible and self.first_try is None:
            self.clock.start()
        else:
            self.clock.stop()

    def end_try(self, right: bool) -> None:
        """End the first try, unless it has ended already."""
        if self.first_try is None:
            self.first_try = right
            self.clock.stop()
            self._on_try(
                Observation(self.technique.id, self.clock.seconds, self.par, right, self.named)
            )

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now. After the move, there is only reading."""
        if verb in (Verb.HINT, Verb.NEXT_FRAME, Verb.PREVIOUS_FRAME):
            return verb is Verb.HINT or self.hint is not None
        if self.over:
            return False
        if verb in (Verb.NOTE, Verb.STRIKE):
            return self.has_notes
        return verb in (Verb.WRITE, Verb.CANCEL) or (verb is Verb.APPLY_HINT and bool(self.hint))

    def do(self, command: Command) -> Outcome:
        """Judge a move, or give the hint. In notes mode, to write a digit is to strike it."""
        verb = command.verb
        if not self.takes(verb):
            return NOTHING
        if command.cell is not None:
            self.cursor.go_to(command.cell)
            self.cursor.mode = Mode.DIGITS if verb is Verb.WRITE else Mode.NOTES
        if command.digits:
            return self._judge((self.cursor.cell, command.digits[0]))
        if verb is Verb.CANCEL:
            had_hint, self.hint = self.hint, None
            return DONE if had_hint or self.cursor.cancel() else NOTHING
        self._give_hint(verb)
        return Outcome(What.HINTING)

    def saying(self, refusal: str = "", how: str = "type that in its cell") -> Saying:
        """The hint or the verdict; or else why a move was refused; or else the task."""
        if self.hint and self.over:
            title = "Shown" if self.taught else "Right, in the end"
            saying = hint_saying(self.hint, "Right!" if self.first_try else title)
            return saying._replace(tone=Tone.GOOD)
        if self.hint:
            return hint_saying(self.hint)
        if refusal and self.first_try is None:
            return Saying("Try again", text=refusal)
        if refusal:
            return Saying("Not that", text=f"{refusal} Look again.", tone=Tone.BAD)
        is_named = self.named or self.first_try is not None
        lead = self.technique.name if is_named else "Which pattern is here?"
        task = "a digit that it proves" if self.places else "a note that it rules out"
        return Saying("Find it", lead, f"Look for {task}, and {how}.")

    def _judge(self, candidate: Candidate) -> Outcome:
        """Judge placing a digit, or in notes mode, striking it."""
        if step := next((step for step in self.steps if self._follows(step, candidate)), None):
            self.hint, self.over = Hint.of(step, len(step.frames)), True
            self.end_try(right=True)
            return DONE
        self.hint = None
        if excuse := self._excuse(candidate):
            return told(excuse)
        self.end_try(right=False)
        return told(self._objection(candidate))

    def _give_hint(self, verb: Verb) -> None:
        """Begin the hint, or take it to another stage. Its move leaves all its frames on show."""
        self.end_try(right=False)
        if self.hint is None:
            self.hint = Hint.of(self.steps[0])
        elif turned := self.hint.after(verb, self.cursor):
            self.hint = turned
        elif not self.over:
            self.hint = self.hint.turned(len(self.hint.frames), self.cursor)
            self.over = self.taught = True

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
