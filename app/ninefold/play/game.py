"""The game-state controller. It wraps the validation engine and the solver, and draws nothing."""

from enum import Enum, auto

from ninefold.core.grid import BLANK, CELLS, Candidate, Digit, Grid, cell_name
from ninefold.core.phrases import sentence
from ninefold.core.solver import solve
from ninefold.core.validation import find_conflicts
from ninefold.logic.levels import Level
from ninefold.logic.rating import Grade, Grading
from ninefold.logic.wording import conclusion
from ninefold.play.clock import Clock
from ninefold.play.hints import MISTAKE, Hint, next_hint
from ninefold.play.mistakes import Mistakes, entered_at, find_mistakes
from ninefold.play.position import Position
from ninefold.play.worksheet import Worksheet

GRADING_SLICE = 0.02  # seconds of grading in one tick: too short to delay a key


class Phase(Enum):
    """Where a game stands. Moves count, and the clock runs, only while PLAYING."""

    WARNING = auto()  # asking whether to play a puzzle with several solutions
    PLAYING = auto()  # waiting for a move
    PAUSED = auto()  # with the board hidden
    QUITTING = auto()  # asking whether to give up
    REWINDING = auto()  # asking whether to go back to before a mistake
    WON = auto()  # solved
    GIVEN_UP = auto()  # showing the solution


class Origin(Enum):
    """Where a game's puzzle came from."""

    NEW_GAME = auto()  # dealt at random, so its time can be a record
    SEEDED = auto()  # dealt by a seed, so it may have been seen before
    DAILY = auto()  # dealt by the date
    CUSTOM = auto()  # the player's own


class UnplayableError(ValueError):
    """A board that is invalid, has no solution, or has nothing left to fill in."""


class Game(Worksheet):
    """One game, from its first position to a win or to the solution."""

    def __init__(
        self, givens: Grid, origin: Origin = Origin.CUSTOM, level: Level | None = None
    ) -> None:
        """Start a game. Raises `UnplayableError`, with the reason."""
        status = solve(givens).status
        if clashes := find_conflicts(givens).clashes:
            raise UnplayableError(f"the board is invalid: {clashes[0]}")
        if status == "none":
            raise UnplayableError("the board has no solution")
        if BLANK not in givens:
            raise UnplayableError("the board is already solved")
        super().__init__(Position(givens))
        self.givens = givens  # the digits that cannot be changed
        self.origin = origin  # where they came from
        self.level = level  # None until the player's own puzzle is graded
        self.unique = status == "unique"  # whether there is only one solution
        self.phase = Phase.PLAYING if self.unique else Phase.WARNING  # what is going on
        self._asked_from = self.phase  # the phase that "no" returns to from QUITTING
        self.clock = Clock()  # the time played
        self.notes_mode = False  # whether digits are written as notes
        self.clear_notes = True  # whether a placed digit leaves the notes of its peers
        self.highlight: Digit = BLANK  # the digit that the player asked to see everywhere
        self.hint: Hint | None = None  # the one being given
        self.hints_used = 0  # hints begun, and cells filled by the solver
        self.checked = False  # whether the player has asked for a check
        self.flagged: frozenset[Candidate] = frozenset()  # entries that a check found wrong
        self.message = ""  # what came of the last action, if that needs saying
        self._grading = Grading(givens) if self.unique else None  # done bit by bit, in `tick`
        self.cursor = givens.index(BLANK)  # on the first empty cell

    # What there is to see

    @property
    def over(self) -> bool:
        """Whether the game is won or given up."""
        return self.phase in (Phase.WON, Phase.GIVEN_UP)

    @property
    def hidden(self) -> bool:
        """Whether the board must not be seen: in a pause, also under a question."""
        return (self._asked_from if self.phase is Phase.QUITTING else self.phase) is Phase.PAUSED

    @property
    def grade(self) -> Grade | None:
        """The puzzle's difficulty, once it is known. A puzzle with several solutions has none."""
        return self._grading.result if self._grading else None

    @property
    def can_set_record(self) -> bool:
        """Whether the time of this game may go among the best."""
        return self.origin is Origin.NEW_GAME and not self.hints_used and not self.checked

    @property
    def full_but_wrong(self) -> bool:
        """Whether every cell is filled, and the board is still not solved."""
        return BLANK not in self.position.grid and not self.position.conflicts.valid

    def mistakes(self) -> Mistakes:
        """The solution, and where the player has departed from it."""
        return find_mistakes(self.givens, self.history[: self.index + 1])

    def tick(self, visible: bool) -> None:
        """Let time pass. Call it several times a second, and after each action."""
        self.clock.beat(running=visible and self.phase is Phase.PLAYING)

    def think(self) -> None:
        """Use an idle moment to grade the puzzle."""
        if self._grading and not self.grade and (grade := self._grading.work(GRADING_SLICE)):
            self.level = self.level or grade.level

    # Moves

    def enter(self, digit: Digit) -> None:
        """Place the digit under the cursor, or in notes mode, toggle its note."""
        if not self._may_write():
            return
        if not self.notes_mode:
            self._commit(self.position.place(self.cursor, digit, self.clear_notes))
        elif self.position.grid[self.cursor]:
            self.message = f"Erase {cell_name(self.cursor)} to write notes there."
        else:
            self._commit(self.position.toggle_note(self.cursor, digit))

    def erase(self) -> None:
        """Erase the digit under the cursor, or if there is none, the notes."""
        if self._may_write():
            self._commit(self.position.erase(self.cursor))

    def fill_notes(self) -> None:
        """Write every cell's candidates as its notes."""
        self._commit(self.position.fill_notes())

    def _may_write(self) -> bool:
        """Whether the cell under the cursor is the player's. If not, says so."""
        if self.givens[self.cursor]:
            self.message = f"{cell_name(self.cursor)} is a given, and cannot be changed."
        return not self.givens[self.cursor]

    def _commit(self, position: Position) -> None:
        """Make a move, if the game is being played."""
        if self.phase is Phase.PLAYING:
            super()._commit(position)

    def _go_to(self, index: int) -> None:
        """Change the position. That ends any hint, and the last right digit wins."""
        if self.phase is Phase.PLAYING and index != self.index:
            super()._go_to(index)
            self.hint = None
            if BLANK not in self.position.grid and self.position.conflicts.valid:
                self.phase = Phase.WON

    # Help

    def ask_hint(self) -> None:
        """Take the hint one stage further: nudge, show, apply."""
        if self.phase is not Phase.PLAYING:
            return
        if self.hint is None:
            self.hint = next_hint(self.position, self.mistakes(), self.unique, self.clear_notes)
            self.hints_used += 1
        elif not self.hint.shown:
            self.hint = self.hint._replace(shown=True)
        else:
            self._take(self.hint)

    def _take(self, hint: Hint) -> None:
        """Make the hint's move, go there, and say what was done."""
        step = hint.step
        self._commit(hint.result)
        if step.technique == MISTAKE:
            self.cursor = step.cells[0]
            self.message = f"{cell_name(self.cursor)} is put right."
        elif step.place:
            self.cursor, digit = step.place[0]
            self.message = f"{cell_name(self.cursor)} is {digit}."
        else:
            self.message = sentence(conclusion(step.eliminate))

    def solve_cell(self) -> None:
        """Have the backtracking solver fill the cell under the cursor."""
        if self.phase is Phase.PLAYING and self._may_write():
            digit = self.mistakes().solution[self.cursor]
            already = "already " if self.position.grid[self.cursor] == digit else ""
            self.message = f"{cell_name(self.cursor)} is {already}{digit}."
            self.hints_used += 1
            self._commit(self.position.place(self.cursor, digit, self.clear_notes))

    def check(self) -> None:
        """Flag the entries that differ from the solution, and if there are any, offer to rewind."""
        if self.phase is not Phase.PLAYING:
            return
        wrong = self.mistakes().entries
        self.checked, self.hint = True, None
        self.flagged = frozenset((cell, self.position.grid[cell]) for cell in wrong)
        if wrong:
            self.phase = Phase.REWINDING
        elif any(self.position.grid[cell] != self.givens[cell] for cell in CELLS):
            self.message = "Every entry is right so far."
        else:
            self.message = "There are no entries to check yet."

    def rewind(self) -> None:
        """Undo back to just before the earliest wrong entry. Redo can bring it all back."""
        self.resume()
        # One wrong digit may have replaced another, so look again from there.
        while self.phase is Phase.PLAYING and (wrong := self.mistakes().entries):
            self._go_to(entered_at(self.history[: self.index + 1], wrong[0]) - 1)
            self.cursor = wrong[0]
            self.message = f"Rewound to just before the mistake in {cell_name(self.cursor)}."

    def cancel(self) -> bool:
        """Put away the hint, or else the highlight. Returns whether there was either."""
        if self.hint:
            self.hint = None
        elif self.highlight:
            self.highlight = BLANK
        else:
            return False
        return True

    # From phase to phase

    def pause(self) -> None:
        """Hide the board and stop the clock."""
        self._change_phase(Phase.PAUSED)

    def ask_to_quit(self) -> None:
        """Put the question whether to give up."""
        if self.phase is not Phase.QUITTING:
            self._asked_from = self.phase
        self._change_phase(Phase.QUITTING)

    def resume(self) -> None:
        """Leave a pause or a question, for what was going on before it."""
        self._change_phase(self._asked_from if self.phase is Phase.QUITTING else Phase.PLAYING)

    def give_up(self) -> None:
        """End the game unsolved."""
        self._change_phase(Phase.GIVEN_UP)

    def _change_phase(self, phase: Phase) -> None:
        """Change the phase. Nothing follows the end of a game."""
        if not self.over:
            self.phase = phase
