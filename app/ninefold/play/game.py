"""The game-state controller. It wraps the validation engine and the solver, and draws nothing.

A front end hands it commands, and gets outcomes back. It never stores anything.
"""

from dataclasses import replace
from datetime import date
from itertools import pairwise

from ninefold.core.grid import BLANK, Grid
from ninefold.core.slices import Job, Work
from ninefold.core.solver import solve
from ninefold.core.tags import render
from ninefold.core.validation import find_conflicts
from ninefold.logic.levels import Level
from ninefold.logic.rating import Grade, grading
from ninefold.play import pencil
from ninefold.play.adviser import Adviser
from ninefold.play.clock import Clock
from ninefold.play.commands import DONE, NOTHING, Command, Origin, Outcome, Phase, Verb, What
from ninefold.play.cursor import Cursor
from ninefold.play.finishing import finish_times, last_singles, why_no_finish
from ninefold.play.hints import Hint
from ninefold.play.history import AskHint, Author, Check, Event, History, Occurrence, Travel, Trial
from ninefold.play.mistakes import NO_MISTAKES, Mistakes, earliest_mistake, find_mistakes
from ninefold.play.moves import Load, Move, Place
from ninefold.play.position import Position, UnplayableError

FASTEST_DIGIT = 0.5  # seconds; whoever fills a board faster than this is copying its solution
COPIED_SHARE = 0.75  # of a board's digits; a quick solver may type the last ones that fast

# One stray key can clear the whole board of something, so the player is told.
_CLEARED = {
    Verb.CLEAR_NOTES: Outcome(What.NOTES_CLEARED),
    Verb.CLEAR_COLOURS: Outcome(What.COLOURS_CLEARED),
}


class Game:
    """One game, from its first position to a win or to the solution."""

    def __init__(
        self,
        givens: Grid,
        origin: Origin = Origin.CUSTOM,
        level: Level | None = None,
        start: Position | None = None,
        clock: Clock | None = None,
    ) -> None:
        """Start at the givens, or at a position from elsewhere. Raises `UnplayableError`."""
        start, status = start or Position(givens), solve(givens).status
        if clashes := find_conflicts(givens).clashes:
            raise UnplayableError(render(f"the board is invalid: {clashes[0]}"))
        if status == "none":
            raise UnplayableError("the board has no solution")
        if start.solved or BLANK not in givens:
            raise UnplayableError("the board is already solved")
        self.givens = givens  # the digits that cannot be changed
        self.origin = origin  # where they came from
        self.level = level  # None until the player's own puzzle is graded
        self.grade: Grade | None = None  # the difficulty, once `grading` has found it
        self.grading = Job(self._grading())  # for idle moments
        self.unique = status == "unique"  # whether there is only one solution
        self.warning_due = not self.unique  # whether the player has yet to be told of several
        self.preface = ""  # what to say before the first move, such as the puzzle's title
        self.announced: str | None = None  # the id of a technique that it is said to need
        self.began = date.today()  # the day that the game counts for, even if it ends on the next
        self.daily: date | None = None  # for a daily puzzle: the day that it belongs to
        self.phase = Phase.PLAYING  # what is going on
        self.history = History(Position(givens))  # for undo and for trials
        # As one move, so that undo can go back to the givens, and a rewind to before any mistake.
        self.history.make(
            Load(start.grid, start.notes, start.hidden, start.eliminated, start.marks)
        )
        self.start = self.position  # the board before anything in the log
        self.log: list[Event] = []  # all that has happened, undone or not
        self.cursor = Cursor((start.grid if BLANK in start.grid else givens).index(BLANK))
        self.clear_notes = True  # whether a placed digit hides its peers' notes
        self.shows_wrong = False  # whether a wrong digit is pointed out at once
        self.has_shown_wrong = False  # whether that has been so at any time
        self.can_hide_board = True  # whether the front end hides it while the clock stands
        self.has_paused_in_view = False  # whether the clock has stood with the board in view
        self.was_abandoned = False  # whether it was cut off, as by a terminal that is closed
        self.hint: Hint | None = None  # the one being given
        self.listed: list[Hint] = []  # every step, from when they are asked for until the next move
        self.adviser = Adviser(givens, self.unique)  # it finds the hints
        self.search: Job[None] | None = None  # for a hint that is asked for, and not yet found
        self.flagged = NO_MISTAKES  # what the last check found
        self._refill_offered_at: int | None = None  # the log's length when notes were last kept
        self._cleared_at: dict[Verb, int] = {}  # and when the notes or the colours were cleared
        self.clock = clock or Clock()  # the time played
        self.clock.start()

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
        return sum(isinstance(e.action, AskHint) or e.author is Author.SOLVER for e in self.log)

    @property
    def can_set_record(self) -> bool:
        """Whether the time of this game may go among the best."""
        was_helped = self.has_shown_wrong or any(event.is_help for event in self.log)
        was_timed = not (self.has_paused_in_view or self.was_copied)
        return self.origin is Origin.NEW_GAME and was_timed and not (was_helped or self.announced)

    @property
    def was_copied(self) -> bool:
        """Whether its digits came faster than anyone can find them. It then counts for nothing.

        Waiting before typing them in does not hide that, since most of them still come at once.
        """
        filled = self.start.grid.count(BLANK) - self.position.grid.count(BLANK)
        if self.log and self.log[-1].seconds < FASTEST_DIGIT * filled:
            return True
        own = [e for e in self.log if isinstance(e.action, Place) and e.author is Author.PLAYER]
        too_fast = sum(b.seconds - a.seconds < FASTEST_DIGIT for a, b in pairwise(own))
        return too_fast > COPIED_SHARE * self.start.grid.count(BLANK)

    @property
    def known_mistakes(self) -> Mistakes:
        """Those that the player is shown: by the last check, or by the setting."""
        if self.shows_wrong:
            return self.flagged.with_wrong_digits(self.givens, self.position)
        return self.flagged.still_in(self.position)

    def use_settings(self, clear_notes: bool, shows_wrong: bool) -> None:
        """Take the settings that change how the game is played."""
        self.clear_notes, self.shows_wrong = clear_notes, shows_wrong
        self.has_shown_wrong |= shows_wrong

    def mistakes(self) -> Mistakes:
        """The solution, and where the player has departed from it."""
        return find_mistakes(self.givens, self.history.past)

    def set_visible(self, visible: bool) -> None:
        """Say whether the player can see the board. The clock runs only while they can."""
        runs = visible and self.phase is Phase.PLAYING
        self.clock.run_if(runs)
        if not (runs or self.over or self.can_hide_board):
            self.has_paused_in_view = True

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the clock, but never to before a move."""
        self.clock.set_back(max(seconds, self.log[-1].seconds if self.log else 0))

    def abandon(self) -> None:
        """Give up for a player who has gone. They may have left at any time since the last move."""
        if not self.over:
            self.do(Command(Verb.GIVE_UP))
            self.set_back(0)
            self.was_abandoned = True

    # Commands

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now. Nothing follows the end of a game."""
        if self.phase is not Phase.PLAYING:
            return self.phase is Phase.PAUSED and verb in (Verb.RESUME, Verb.GIVE_UP)
        needs_hint = verb in (Verb.APPLY_HINT, Verb.NEXT_FRAME, Verb.PREVIOUS_FRAME)
        return self.hint is not None or not needs_hint

    def do(self, command: Command) -> Outcome:
        """Carry out a command, and say what came of it."""
        before, outcome = self.position, NOTHING
        if self.takes(command.verb):
            if command.cell is not None:
                self.cursor.go_to(command.cell)
            outcome = self._carry_out(command)
        return outcome._replace(before=before, after=self.position)

    def _carry_out(self, command: Command) -> Outcome:
        """Pass a command on to the method for it."""
        match command.verb:
            case Verb.FILL_NOTES:
                return self._fill_notes()
            case Verb.UNDO:
                return self._travel(-1)
            case Verb.REDO:
                if self.history.redo_begins_trial:
                    self._change_trial(Trial.BEGUN)
                return self._travel(1)
            case Verb.RESTART:
                if self.history.in_trial:
                    self._change_trial(Trial.TAKEN_BACK)
                self.make(Load(self.givens))
                return Outcome(What.RESTARTED)
            case Verb.TRIAL:
                return self._change_trial(Trial.KEPT if self.history.in_trial else Trial.BEGUN)
            case Verb.GO_BACK:
                if self.history.bookmark is None:
                    return NOTHING
                self._travel(self.history.bookmark - self.history.index)
                return self._change_trial(Trial.TAKEN_BACK)
            case Verb.HINT | Verb.NEXT_FRAME | Verb.PREVIOUS_FRAME | Verb.APPLY_HINT:
                return self._give_hint(command.verb)
            case Verb.LIST_STEPS:
                return self._list_steps()
            case Verb.SHOW_STEP if command.digits[0] in range(len(self.listed)):
                self.hint = self.listed[command.digits[0]].turned(1, self.cursor)
                return Outcome(What.HINTING)
            case Verb.SHOW_STEP:
                return NOTHING
            case Verb.SOLVE_CELL:
                return self._solve_cell()
            case Verb.CHECK:
                return self._check()
            case Verb.REWIND:
                return self._rewind()
            case Verb.FINISH:
                return self._finish()
            case Verb.CANCEL:
                had_hint, self.hint, self.search = self.hint or self.search, None, None
                return DONE if had_hint or self.cursor.cancel() else NOTHING
            case Verb.PAUSE:
                return self._change_phase(Phase.PAUSED)
            case Verb.RESUME:
                return self._change_phase(Phase.PLAYING)
            case Verb.GIVE_UP:
                return self._change_phase(Phase.GIVEN_UP)
        move = pencil.move_for(command, self.position, self.givens, self.cursor)
        if isinstance(move, Outcome):
            return move
        return self._clear(command.verb, move) if command.verb in _CLEARED else self.make(move)

    def make(self, move: Move, author: Author = Author.PLAYER) -> Outcome:
        """Make a move. The last right digit wins."""
        if isinstance(move, Place):
            move = replace(move, hides_notes=self.clear_notes)
        # That the solver agrees with an entry is help too, though it changes nothing.
        if not (self.history.make(move) or author is Author.SOLVER):
            return NOTHING
        self._record(move, author)
        return self._change_phase(Phase.WON) if self.position.solved else DONE

    def _record(self, action: Occurrence, author: Author = Author.PLAYER) -> None:
        """Add to the log, and put away any hint, which was about the board before."""
        in_trial = self.history.in_trial
        self.log.append(Event(self.clock.seconds, action, author, self.position, in_trial))
        self.hint, self.search, self.listed = None, None, []

    def _change_phase(self, phase: Phase) -> Outcome:
        """Change the phase, and with it start or stop the clock."""
        self.phase, self.search = phase, None
        self.set_visible(True)
        return DONE

    def _fill_notes(self) -> Outcome:
        """Write the candidates as notes. Only a second command in a row replaces the player's."""
        again = self._refill_offered_at == len(self.log)
        move, report = pencil.filling(self.position, again)
        outcome = self.make(move)
        if report and not again:
            self._refill_offered_at = len(self.log)
        return report or outcome

    def _clear(self, verb: Verb, move: Move) -> Outcome:
        """Clear the notes or the colours, and say so. A second press says so again."""
        if self.make(move) is DONE:
            self._cleared_at[verb] = len(self.log)
        return _CLEARED[verb] if self._cleared_at.get(verb) == len(self.log) else NOTHING

    def _travel(self, moves: int) -> Outcome:
        """Redo some moves, or undo them if the number is negative. Undo can end a trial."""
        if not (moves and self.history.travel(moves)):
            return NOTHING
        self._record(Travel(moves))
        if self.history.index < (self.history.bookmark or 0):
            return self._change_trial(Trial.TAKEN_BACK)
        return Outcome(What.REDONE if moves > 0 else What.UNDONE)

    def _change_trial(self, change: Trial) -> Outcome:
        """Begin a trial, or end it. A trial uses the history alone, and never the solution."""
        self.history.change_trial(change)
        self._record(change)
        ending = What.TRIAL_KEPT if change is Trial.KEPT else What.TRIAL_TAKEN_BACK
        return DONE if change is Trial.BEGUN else Outcome(ending)

    # Help

    def _give_hint(self, verb: Verb) -> Outcome:
        """Look for a hint, or take the one on show to another stage."""
        hint = self.hint
        if hint is None:
            self.search = self.search or Job(self._searching())
            self.search.work()
        elif turned := hint.after(verb, self.cursor):
            self.hint = turned
        else:
            self.cursor.go_to(hint.cell)
            self.make(hint.move, Author.HINT)
            return hint.made()
        return Outcome(What.HINTING)

    def _searching(self) -> Work[None]:
        """Find the hint, and show it. Any move calls the search off."""
        hint = yield from self.adviser.hint_for(self.position, self.mistakes())
        self.search = None
        if hint:
            self._record(AskHint(hint.step.technique if hint.step else None))
            self.hint = hint.turned(0, self.cursor)  # a mistake opens at its first frame

    def _list_steps(self) -> Outcome:
        """List every step, which counts as one hint. A mistake has to be corrected first."""
        self.hint = None
        if self.mistakes().cells:
            return self._give_hint(Verb.HINT)
        if not self.listed:
            listed = self.adviser.all_steps(self.position)
            self.hint = listed[0]
            self._record(AskHint(self.hint.step and self.hint.step.technique))
            self.listed = listed
        return Outcome(What.LISTED)

    def _solve_cell(self) -> Outcome:
        """Have the backtracking solver fill the cell under the cursor."""
        cell = self.cursor.cell
        if self.givens[cell]:
            return Outcome(What.GIVEN, [cell])
        digit = self.mistakes().solution[cell]
        self.make(Place(cell, digit), Author.SOLVER)
        return Outcome(What.SOLVED_CELL, [cell], digit)

    def _check(self) -> Outcome:
        """Flag the wrong entries, and the cells whose true digit is eliminated."""
        self._record(Check())
        self.flagged = found = self.mistakes()
        if found.cells:
            eliminated = [cell for cell, _ in found.eliminations]
            return Outcome(
                What.MISTAKES, [cell for cell, _ in found.entries], eliminated=eliminated
            )
        return Outcome(What.NO_ENTRIES if self.position.grid == self.givens else What.ALL_RIGHT)

    def _rewind(self) -> Outcome:
        """Undo back to just before the earliest mistake. Redo can bring it all back."""
        outcome = NOTHING
        # One wrong digit may have replaced another, so look again from there.
        while (mistakes := self.mistakes()).cells:
            made_at, self.cursor.cell = earliest_mistake(self.history.past, mistakes)
            self._travel(made_at - 1 - self.history.index)
            outcome = Outcome(What.REWOUND, [self.cursor.cell])
        return outcome

    def _finish(self) -> Outcome:
        """Fill the board, if nothing but naked singles is left. They go on the clock."""
        if refusal := why_no_finish(self.position, self.givens, self.level):
            return refusal
        self.grading.finish()
        times = finish_times(self.position, self.clock.seconds, self.grade.par if self.grade else 0)
        for (cell, digit), seconds in zip(last_singles(self.position), times, strict=True):
            self.clock.add(seconds)
            self.make(Place(cell, digit), Author.FINISH)
        return DONE

    def _grading(self) -> Work[None]:
        """Grade the puzzle, if it has one solution."""
        if self.unique:
            self.grade = yield from grading(self.givens)
            self.level = self.level or self.grade.level
