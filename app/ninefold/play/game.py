"""The game-state controller. It wraps the validation engine and the solver, and draws nothing."""

from dataclasses import replace
from datetime import date
from enum import Enum, auto

from ninefold.core.grid import BLANK, Digit, Grid, cell_name
from ninefold.core.phrases import sentence
from ninefold.core.solver import solve
from ninefold.core.validation import find_conflicts
from ninefold.logic.levels import Level
from ninefold.logic.rating import Grade, Grading
from ninefold.logic.wording import conclusion
from ninefold.play.clock import Clock
from ninefold.play.corrections import Correction, correction_of
from ninefold.play.cursor import Cursor
from ninefold.play.hints import Advice, Adviser, Hint, is_whole, turned
from ninefold.play.history import History
from ninefold.play.log import Action, AskHint, Author, Check, Event, Travel
from ninefold.play.mistakes import NO_MISTAKES, Mistakes, earliest_mistake, find_mistakes
from ninefold.play.moves import Erase, FillNotes, Load, Move, Place, ToggleNote
from ninefold.play.position import Position
from ninefold.storage.store import StorageError
from ninefold.storage.times import record_win

SLICE = 0.02  # seconds of grading or planning at a time: too short to delay a key


class Phase(Enum):
    """Where a game stands. Moves count, and the clock runs, only while PLAYING."""

    PLAYING = auto()  # waiting for a move
    PAUSED = auto()  # with the board hidden
    WON = auto()  # solved
    GIVEN_UP = auto()  # showing the solution


class Origin(Enum):
    """Where a game's puzzle came from."""

    NEW_GAME = auto()  # dealt at random, so its time can be a record
    SEEDED = auto()  # made from a seed, so it may have been seen before
    DAILY = auto()  # dealt by the date
    CUSTOM = auto()  # the player's own, so a win is not counted


class UnplayableError(ValueError):
    """A board that is invalid, has no solution, or has nothing left to fill in."""


class Game:
    """One game, from its first position to a win or to the solution."""

    def __init__(
        self,
        givens: Grid,
        origin: Origin = Origin.CUSTOM,
        level: Level | None = None,
        start: Position | None = None,
    ) -> None:
        """Start a game, at the givens or at a position that was reached elsewhere.

        Raises `UnplayableError`, with the reason.
        """
        start = start or Position(givens)
        status = solve(givens).status
        if clashes := find_conflicts(givens).clashes:
            raise UnplayableError(f"the board is invalid: {clashes[0]}")
        if status == "none":
            raise UnplayableError("the board has no solution")
        if start.solved or BLANK not in givens:
            raise UnplayableError("the board is already solved")
        first_open = (start.grid if BLANK in start.grid else givens).index(BLANK)
        self.givens = givens  # the digits that cannot be changed
        self.origin = origin  # where they came from
        self.level = level  # None until the player's own puzzle is graded
        self.unique = status == "unique"  # whether there is only one solution
        self._warned = False  # whether the player has been told that there are several
        self.phase = Phase.PLAYING  # what is going on
        self.history = History(Position(givens))  # for undo
        # As one move, so that undo can go back to the givens, and a rewind to before any mistake.
        self.history.make(Load(start.grid, start.notes, start.hidden, start.struck))
        self.log: list[Event] = []  # all that has happened, undone or not
        self.cursor = Cursor(first_open)  # where the player is
        self.clock = Clock()  # the time played
        self.clear_notes = True  # whether a placed digit hides its peers' notes
        self.hint: Advice | None = None  # the one being given
        self.looking = False  # whether a hint is asked for, and not yet found
        self.adviser = Adviser(self.unique)  # which finds them
        self.flagged = NO_MISTAKES  # what the last check found
        self.message = ""  # what came of the last action, if that needs saying
        self.rank: int | None = None  # the win's place among the best times, from 1
        self._watched = False  # whether the player can see the board
        self._grading = Grading(givens) if self.unique else None  # done bit by bit, in `think`

    # What there is to see

    @property
    def position(self) -> Position:
        """The board as it stands."""
        return self.history.position

    @property
    def over(self) -> bool:
        """Whether the game is won or given up."""
        return self.phase in (Phase.WON, Phase.GIVEN_UP)

    @property
    def grade(self) -> Grade | None:
        """The puzzle's difficulty, once it is known. A puzzle with several solutions has none."""
        return self._grading.result if self._grading else None

    @property
    def hints_used(self) -> int:
        """How many hints were begun, and how many cells the solver was asked for."""
        return sum(
            isinstance(event.action, AskHint) or event.author is Author.SOLVER for event in self.log
        )

    @property
    def can_set_record(self) -> bool:
        """Whether the time of this game may go among the best."""
        checked = any(isinstance(event.action, Check) for event in self.log)
        return self.origin is Origin.NEW_GAME and not self.hints_used and not checked

    @property
    def full_but_wrong(self) -> bool:
        """Whether every cell is filled, and the board is still not solved."""
        return BLANK not in self.position.grid and not self.position.solved

    def mistakes(self) -> Mistakes:
        """The solution, and where the player has departed from it."""
        return find_mistakes(self.givens, self.history.past)

    def take_warning(self) -> bool:
        """Whether to warn the player of several solutions. It is true only the first time."""
        due = not self.unique and not self._warned
        self._warned = True
        return due

    # Time

    def tick(self) -> None:
        """Let time pass. Call it several times a second."""
        self.clock.beat(running=self._watched and self.phase is Phase.PLAYING)

    def watch(self, watched: bool) -> None:
        """Say whether the player can see the board. The clock runs only while they can."""
        self._watched = watched
        self.tick()

    def think(self) -> bool:
        """Use an idle moment to grade the puzzle. Returns whether there is more to do."""
        if self._grading is None:
            return False
        if grade := self._grading.work(SLICE):
            self.level = self.level or grade.level
        return grade is None

    def think_of_hint(self) -> bool:
        """Use an idle moment to look for a hint that is asked for. Returns whether to go on."""
        if self.looking:
            self._look_for_hint()
        return self.looking

    # Moves

    def enter(self, digit: Digit) -> None:
        """Place the digit under the cursor, or in notes mode, toggle its note."""
        cell = self.cursor.cell
        if not self._may_write():
            return
        if not self.cursor.notes_mode:
            self.make(Place(cell, digit))
        elif self.position.grid[cell]:
            self.message = f"Erase {cell_name(cell)} to write notes there."
        else:
            self.make(ToggleNote(cell, digit))

    def erase(self) -> None:
        """Erase the digit under the cursor, or if there is none, the notes."""
        if self._may_write():
            self.make(Erase(self.cursor.cell))

    def fill_notes(self) -> None:
        """Write every cell's candidates as its notes."""
        self.make(FillNotes())

    def undo(self) -> None:
        """Go back one move, if there is one."""
        self._travel(-1)

    def redo(self) -> None:
        """Make again the move last undone, if there is one."""
        self._travel(1)

    def make(self, move: Move, author: Author = Author.PLAYER) -> None:
        """Make a move. That ends any hint, and the last right digit wins."""
        if isinstance(move, Place):
            move = replace(move, hides_notes=self.clear_notes)
        if self.phase is not Phase.PLAYING:
            return
        # That the solver agrees with an entry is help too, though it changes nothing.
        if self.history.make(move) or author is Author.SOLVER:
            self._record(move, author)
        if self.position.solved:
            self._win()

    def _travel(self, moves: int) -> None:
        """Redo some moves, or if the number is negative, undo them."""
        if self.phase is Phase.PLAYING and self.history.travel(moves):
            self._record(Travel(moves))

    def _record(self, action: Action, author: Author = Author.PLAYER) -> None:
        """Add to the log, and put away any hint, which was about the board before."""
        self.tick()
        self.log.append(Event(self.clock.seconds, action, author, self.position))
        self.hint, self.looking = None, False

    def _may_write(self) -> bool:
        """Whether the cell under the cursor is the player's. If not, says so."""
        if self.givens[self.cursor.cell]:
            self.message = f"{cell_name(self.cursor.cell)} is a given, and cannot be changed."
            return False
        return True

    # Help

    def ask_hint(self) -> None:
        """Take the hint one stage further: the nudge, each frame in turn, and then the move."""
        if self.phase is not Phase.PLAYING:
            return
        if self.hint is None:
            self._look_for_hint()
        elif is_whole(self.hint):
            self.apply_hint()
        else:
            self.turn_hint(1)

    def _look_for_hint(self) -> None:
        """Work on the hint for a moment. A mistake comes before any step."""
        hint: Advice | None
        # While a search goes on, the board stands still, so it is checked only at the start.
        if not self.looking and (mistakes := self.mistakes()).cells:
            hint = correction_of(self.position, mistakes)
        else:
            hint = self.adviser.hint_for(self.position, SLICE)
        if hint:
            self._record(AskHint(hint.step.technique if isinstance(hint, Hint) else None))
        self.hint, self.looking = hint, hint is None
        if isinstance(hint, Correction):
            self.cursor.cell = hint.cell

    def turn_hint(self, by: int) -> None:
        """Show the hint some frames further on, or back."""
        if self.hint:
            self.hint = turned(self.hint, by, self.cursor)

    def apply_hint(self) -> None:
        """Go to the hint's cell, say what it does, and make its move."""
        hint = self.hint
        if hint is None:
            return
        if isinstance(hint, Correction):
            self.cursor.cell = hint.cell
            self.message = f"{cell_name(hint.cell)} is put right."
        elif hint.step.place:
            self.cursor.cell, digit = hint.step.place[0]
            self.message = f"{cell_name(self.cursor.cell)} is {digit}."
        else:
            self.message = sentence(conclusion(hint.step.eliminate))
        self.make(hint.move, Author.HINT)

    def solve_cell(self) -> None:
        """Have the backtracking solver fill the cell under the cursor."""
        if self.phase is Phase.PLAYING and self._may_write():
            cell = self.cursor.cell
            digit = self.mistakes().solution[cell]
            already = "already " if self.position.grid[cell] == digit else ""
            self.message = f"{cell_name(cell)} is {already}{digit}."
            self.make(Place(cell, digit), Author.SOLVER)

    def check(self) -> None:
        """Flag the wrong entries, and the cells whose true digit is struck."""
        if self.phase is not Phase.PLAYING:
            return
        self._record(Check())
        self.flagged = self.mistakes()
        if self.flagged.cells:
            return
        if self.position.grid == self.givens:
            self.message = "There are no entries to check yet."
        else:
            self.message = "Every entry is right so far."

    def rewind(self) -> None:
        """Undo back to just before the earliest mistake. Redo can bring it all back."""
        # One wrong digit may have replaced another, so look again from there.
        while self.phase is Phase.PLAYING and (mistakes := self.mistakes()).cells:
            made_at, self.cursor.cell = earliest_mistake(self.history.past, mistakes)
            self._travel(made_at - 1 - self.history.index)
            self.message = f"Rewound to just before the mistake in {cell_name(self.cursor.cell)}."

    def cancel(self) -> bool:
        """Put away the hint, or else the highlight. Returns whether there was either."""
        if self.hint or self.looking:
            self.hint, self.looking = None, False
            return True
        return self.cursor.drop_highlight()

    # From phase to phase

    def pause(self) -> None:
        """Hide the board and stop the clock."""
        self._change_phase(Phase.PAUSED)

    def resume(self) -> None:
        """Play on after a pause."""
        self._change_phase(Phase.PLAYING)

    def give_up(self) -> None:
        """End the game unsolved."""
        self._change_phase(Phase.GIVEN_UP)

    def _win(self) -> None:
        """End the game solved, and count it among the player's wins."""
        self._change_phase(Phase.WON)
        self.message = ""
        if self.origin is Origin.CUSTOM or self.level is None:
            return
        try:
            seconds = int(self.clock.seconds)
            self.rank = record_win(self.level, seconds, date.today(), self.can_set_record)
        except StorageError as error:
            self.message = f"The win was not stored. {error}"

    def _change_phase(self, phase: Phase) -> None:
        """Change the phase, and with it the clock. Nothing follows the end of a game."""
        if not self.over:
            self.phase, self.looking = phase, False
            self.tick()
