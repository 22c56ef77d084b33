"""The table that a game is played on: its positions, its log, its clock and its phase."""

from dataclasses import replace
from datetime import date
from enum import Enum, auto

from ninefold.core.grid import BLANK, CELLS, Cell, Grid
from ninefold.core.solver import solve
from ninefold.core.validation import find_conflicts
from ninefold.logic.levels import Level
from ninefold.play.clock import Clock
from ninefold.play.cursor import Cursor
from ninefold.play.history import History
from ninefold.play.log import Action, AskHint, Author, Check, Event, Travel, Trial
from ninefold.play.moves import Load, Move, Place
from ninefold.play.position import Position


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
    COURSE = auto()  # dealt after a drill, so the player knows what to look for
    DAILY = auto()  # dealt by the date
    CUSTOM = auto()  # the player's own, so it counts for no level


class UnplayableError(ValueError):
    """A board that is invalid, has no solution, or has nothing left to fill in."""


class Table:
    """One game, from its first position to a win or to the solution. `Game` adds the tools."""

    def __init__(self, givens: Grid, origin: Origin, level: Level | None, start: Position) -> None:
        """Set a position out. Raises `UnplayableError`, with the reason."""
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
        self.began = date.today()  # the day that the game counts for, even if it ends on the next
        self.daily: date | None = None  # for a daily puzzle: the day that it belongs to
        self.unique = status == "unique"  # whether there is only one solution
        self._warned = False  # whether the player has been told that there are several
        self.phase = Phase.PLAYING  # what is going on
        self.history = History(Position(givens))  # for undo
        # As one move, so that undo can go back to the givens, and a rewind to before any mistake.
        self.history.make(Load(start.grid, start.notes, start.hidden, start.struck, start.marks))
        self.start = self.history.position  # the board before anything in the log
        self.log: list[Event] = []  # all that has happened, undone or not
        self.bookmark: int | None = None  # during a trial: where in the history it began
        self._first_tried: Position | None = None  # the first of a trial that was taken back
        self.cursor = Cursor(first_open)  # where the player is
        self.clock = Clock()  # the time played
        self.clear_notes = True  # whether a placed digit hides its peers' notes
        self.message = ""  # what came of the last action, if that needs saying
        self.rank: int | None = None  # the win's place among the best times, from 1
        self._watched = False  # whether the player can see the board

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
    def hints_used(self) -> int:
        """How many hints were begun, and how many cells the solver was asked for."""
        return sum(
            isinstance(event.action, AskHint) or event.author is Author.SOLVER for event in self.log
        )

    @property
    def can_set_record(self) -> bool:
        """Whether the time of this game may go among the best."""
        helped = any(
            isinstance(event.action, AskHint | Check) or event.author is not Author.PLAYER
            for event in self.log
        )
        return self.origin is Origin.NEW_GAME and not helped

    @property
    def full_but_wrong(self) -> bool:
        """Whether every cell is filled, and the board is still not solved."""
        return BLANK not in self.position.grid and not self.position.solved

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

    # Moves

    def undo(self) -> None:
        """Go back one move, if there is one."""
        self._travel(-1)

    def redo(self) -> None:
        """Make again the move last undone. If it was the first of a trial, that begins again."""
        ahead = self.history.positions[self.history.index + 1 :]
        if ahead and ahead[0] is self._first_tried and self.bookmark is None:
            self.toggle_trial()
        self._travel(1)

    def restart(self) -> None:
        """Go back to the givens, as a move that can be undone. The clock runs on."""
        if self.phase is Phase.PLAYING:
            if self.bookmark is not None:
                self._end_trial(Trial.TAKEN_BACK)
            self.make(Load(self.givens))
            self.message = "Back at the start. Undo brings your work back."

    def make(self, move: Move, author: Author = Author.PLAYER) -> None:
        """Make a move. The last right digit wins."""
        if isinstance(move, Place):
            move = replace(move, hides_notes=self.clear_notes)
        if self.phase is not Phase.PLAYING:
            return
        # That the solver agrees with an entry is help too, though it changes nothing.
        if self.history.make(move) or author is Author.SOLVER:
            self._record(move, author)
        if self.position.solved:
            self._end(Phase.WON)

    def _travel(self, moves: int) -> None:
        """Redo some moves, or if the number is negative, undo them."""
        if self.phase is Phase.PLAYING and self.history.travel(moves):
            self._record(Travel(moves))
            if self.bookmark is not None and self.history.index < self.bookmark:
                self._end_trial(Trial.TAKEN_BACK)

    def _record(self, action: Action, author: Author = Author.PLAYER) -> None:
        """Add to the log."""
        self.tick()
        self.log.append(Event(self.clock.seconds, action, author, self.position))

    # Trials. They use the history alone, and never the solution.

    @property
    def tentative(self) -> set[Cell]:
        """The cells whose digit was entered during the trial."""
        if self.bookmark is None:
            return set()
        before, now = self.history.positions[self.bookmark].grid, self.position.grid
        return {cell for cell in CELLS if now[cell] and now[cell] != before[cell]}

    def toggle_trial(self) -> None:
        """Set a bookmark; or if there is one, keep the entries that came after it."""
        if self.phase is not Phase.PLAYING:
            return
        if self.bookmark is None:
            self.bookmark = self.history.index
            self._record(Trial.BEGUN)
        else:
            self._end_trial(Trial.KEPT)

    def take_trial_back(self) -> None:
        """Go back to the bookmark, if there is one. Redo can bring the trial back."""
        if self.phase is Phase.PLAYING and self.bookmark is not None:
            if moves := self.history.index - self.bookmark:
                self._travel(-moves)
            self._end_trial(Trial.TAKEN_BACK)

    def _end_trial(self, how: Trial) -> None:
        """Remove the bookmark."""
        if how is Trial.TAKEN_BACK and self.bookmark is not None:
            self._first_tried = next(iter(self.history.positions[self.bookmark + 1 :]), None)
        else:
            self._first_tried = None
        self.bookmark = None
        self._record(how)
        self.message = "The trial is kept." if how is Trial.KEPT else "The trial is taken back."

    # From phase to phase

    def pause(self) -> None:
        """Hide the board and stop the clock."""
        self._change_phase(Phase.PAUSED)

    def resume(self) -> None:
        """Play on after a pause."""
        self._change_phase(Phase.PLAYING)

    def give_up(self) -> None:
        """End the game unsolved."""
        self._end(Phase.GIVEN_UP)

    def _end(self, phase: Phase) -> None:
        """End the game, once, and store how it went. If that fails, the message says why."""
        if self.over:
            return
        from ninefold.play.recording import store_game  # not needed for the first frame
        from ninefold.storage.results import Summary

        self._change_phase(phase)
        summary = Summary(self.began, phase is Phase.WON, int(self.clock.seconds), self.hints_used)
        level = None if self.origin is Origin.CUSTOM else self.level
        self.rank, self.message = store_game(
            level, summary, self.log, self.daily, self.can_set_record
        )

    def _change_phase(self, phase: Phase) -> None:
        """Change the phase, and with it the clock. Nothing follows the end of a game."""
        if not self.over:
            self.phase = phase
            self.tick()
