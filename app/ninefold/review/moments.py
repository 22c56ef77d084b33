"""The moments of a game: each move with its verdict, and with the time that went before it.

A move is judged on the right digits, the player's own sound marks, and what their earlier moves
rested on. Each digit and each strike is judged once, when it first appears.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum
from statistics import median

from ninefold.core.grid import BLANK, BOXES, CELLS, DIGITS, UNITS, Candidate, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.par import digit_price, step_price
from ninefold.logic.rating import Work
from ninefold.logic.step import Step
from ninefold.play.game import Game, Phase
from ninefold.play.hints import Hint
from ninefold.play.history import AskHint, Author, Event, Trial
from ninefold.play.moves import FillNotes, Paint, Strike, Together, ToggleMark, ToggleNote
from ninefold.play.position import Position
from ninefold.review import reach
from ninefold.review.reach import Proof, Reach

NOTE_SECONDS = 6  # a longer wait before a note is spent looking, unless most notes take that long
_NOTING = (
    ToggleNote | ToggleMark | FillNotes | Paint | Together | Strike
)  # moves that place nothing


class Verdict(Enum):
    """What a moment was. The value is its heading."""

    WORKED_OUT = "Worked out"  # it was within reach
    LEAP = "A leap"  # it was right, but out of reach
    BY_TRIAL = "By trial"  # a trial had refuted the other choice
    MISTAKE = "A mistake"  # a wrong digit, or a true one struck
    HELPED = "Helped"  # a hint, the solver or Finish made it
    TRIED = "A trial"  # all the moves of a trial that was not kept
    GAVE_UP = "Gave up"  # the game ended here


@dataclass
class Moment:
    """One move; or the strikes that one step explains; or a trial; or the end."""

    verdict: Verdict  # what it was
    seconds: float  # on the game's clock
    before: Position  # the player's board before it
    after: Position  # and after it
    board: Position  # what they had before it: the right digits, and all that was ruled out
    way: Proof  # the easiest way on from there
    candidates: list[Candidate]  # the digit that was placed or tried, or those that were struck
    places: bool = True  # whether it placed a digit
    proof: Proof = ()  # the steps that it follows by; for a leap, if any were found
    par: float = 0.0  # the price of the progress that it made, or for the end, failed to
    looking: float = 0.0  # seconds before it, spent looking
    noting: float = 0.0  # spent writing notes
    astray: float = 0.0  # seconds after it, spent on the wrong branch that it began
    mended_at: float | None = None  # for a mistake: when it left the board
    author: Author = Author.PLAYER  # who made it
    hint: Hint | None = None  # the one that helped
    refuted: Candidate | None = None  # what a trial had shown to fail
    earns_credit: bool = False  # whether it was worked out, and not as part of a trial
    open_steps: list[tuple[Step, float]] = field(default_factory=list)  # at a stall; and how long

    @property
    def easiest(self) -> Step:
        """The hardest step on the easiest way on."""
        return reach.hardest(self.way)

    @property
    def step(self) -> Step:
        """The hardest step that it followed by, or if it was not worked out, that was there."""
        return reach.hardest(self.proof) if self.verdict is Verdict.WORKED_OUT else self.easiest

    @property
    def waited(self) -> float:
        """All the seconds that it accounts for."""
        return self.looking + self.noting + self.astray


class Judge:
    """Goes through the log of a game that is over, and has one solution."""

    def __init__(self, game: Game) -> None:
        """Judge nothing yet."""
        self.moments: list[Moment] = []  # so far
        self._game, self._solution = game, game.mistakes().solution  # the game, and its truth
        self._reach = Reach()  # measures each move
        self._known: set[Candidate] = set()  # ruled out by what earlier moves rested on
        self._refuted: dict[Candidate, None] = {}  # by trials, in order
        self._offered: list[Hint] = []  # the hints that were asked for
        self._seen = set(_claims(Position(game.givens), game.start))  # moves that are not news
        self._standing: list[Moment] = []  # the mistakes that are on the board
        self._before = game.start  # the player's board before the event that is being judged
        self._in_trial = False  # whether a trial is under way
        self._looking = self._noting = 0.0  # seconds that no moment accounts for yet
        waits = [wait for event, wait in _waits(game.log) if isinstance(event.action, _NOTING)]
        self._longest_note = max(NOTE_SECONDS, 3 * median(waits or [0]))  # seconds

    def work(self) -> Work[None]:
        """Judge every event in turn, and then the end."""
        game, trial = self._game, None
        dropped = _dropped_trials(game.log)
        for index, (event, wait) in enumerate(_waits(game.log)):
            yield
            before = self._before
            if isinstance(event.action, Trial):
                self._in_trial = event.action is Trial.BEGUN
            if index in dropped and (trial or _claims(before, event.position)):
                trial = trial or (yield from self._trial_moment(event, before))
                self._follow_trial(trial, event, wait)
                trial = None if event.action is Trial.TAKEN_BACK else trial
            else:
                yield from self._take(event, before, wait)
            self._before = event.position
        if game.phase is Phase.GIVEN_UP:
            wait = game.clock.seconds - (game.log[-1].seconds if game.log else 0)
            yield from self._give_up(trial.before if trial else self._before, wait, trial)

    def _board(self, position: Position) -> CandidateGrid:
        """What the player has: the right digits, less all that is soundly ruled out."""
        solution = self._solution
        grid = tuple(d if d == solution[c] else BLANK for c, d in enumerate(position.grid))
        struck = [(cell, digit) for cell, digit in position.struck if solution[cell] != digit]
        return CandidateGrid(grid, [*struck, *self._known, *_boxed_out(position, solution)])

    def _moment(self, verdict: Verdict, event: Event, board: CandidateGrid) -> Work[Moment]:
        """Add a moment for an event, with nothing in it yet but the way on."""
        way = yield from self._reach.way_on(board)
        had = reach.as_position(board)
        moment = Moment(verdict, event.seconds, self._before, event.position, had, way, [])
        moment.author = event.author
        self.moments.append(moment)
        return moment

    def _take(self, event: Event, before: Position, wait: float) -> Work[None]:
        """Judge what one event has put on the board, and account for the wait before it."""
        if isinstance(event.action, AskHint) and event.hint:
            self._offered.append(event.hint)
        count, astray_on = len(self.moments), self._standing[:1]
        for candidate, places in _claims(before, event.position):
            is_right = (self._solution[candidate[0]] == candidate[1]) == places
            if (candidate, places) in self._seen and is_right:
                continue
            self._seen.add((candidate, places))
            judge = self._right_move if is_right else self._mistake
            yield from judge(event, before, candidate, places)
        progress = [m for m in self.moments[count:] if m.verdict is not Verdict.MISTAKE]
        if progress:
            progress[0].looking, progress[0].noting = self._looking + wait, self._noting
            self._looking = self._noting = 0.0
        elif astray_on and not isinstance(event.action, _NOTING):
            astray_on[0].astray += wait
        else:
            noting = min(wait, self._longest_note) if isinstance(event.action, _NOTING) else 0
            self._noting += noting
            self._looking += wait - noting
        for mistake in self._standing:
            if not _stands(mistake, event.position):
                mistake.mended_at = event.seconds
        self._standing = [mistake for mistake in self._standing if mistake.mended_at is None]

    def _mistake(self, event: Event, before: Position, move: Candidate, places: bool) -> Work[None]:
        """Add a wrong digit, or a true one that is struck. The same one again is no new one."""
        old = next((m for m in self.moments if (m.candidates, m.places) == ([move], places)), None)
        board = self._board(before)
        if old and old.verdict is Verdict.MISTAKE:
            old.mended_at = None
            self._standing.append(old)
        elif board.empty:
            moment = yield from self._moment(Verdict.MISTAKE, event, board)
            moment.candidates, moment.places = [move], places
            self._standing.append(moment)

    def _right_move(
        self, event: Event, before: Position, move: Candidate, places: bool
    ) -> Work[None]:
        """Add a right digit or a right strike, unless it only writes down what is known."""
        board, last = self._board(before), self.moments[-1:]
        if not places and not board.has(move):
            if (
                last
                and not last[0].places
                and last[0].proof
                and move in last[0].proof[-1].step.eliminate
            ):
                last[0].candidates.append(move)
                last[0].after = event.position
            return
        if not places and event.author is Author.PLAYER and reach.is_left_by_single(board, move):
            return
        moment = yield from self._moment(Verdict.WORKED_OUT, event, board)
        moment.candidates, moment.places = [move], places
        single = reach.single_for(board, move) if places else []
        if event.author is Author.PLAYER and not single:
            moment.refuted = self._refuter(board, move, places)
        if single or moment.refuted or event.author is Author.SOLVER:
            moment.proof = single
        elif event.hint and event.hint.step and not places:
            moment.proof = [reach.Finding(event.hint.step, moment.board)]
        else:
            search = self._reach.placement if places else self._reach.strike
            moment.proof = yield from search(board, moment.way, move)
        yield from self._give_verdict(moment, event, board)

    def _give_verdict(self, moment: Moment, event: Event, board: CandidateGrid) -> Work[None]:
        """Say what a right move was, price it, and remember what it rested on."""
        move, proof = moment.candidates[0], moment.proof
        moment.hint = event.hint or self._hint_behind(moment)
        moment.par = sum(step_price(finding.step) for finding in proof or moment.way)
        moment.par += digit_price(reach.after(board, proof or moment.way)) if moment.places else 0
        if moment.hint or event.author is not Author.PLAYER:
            moment.verdict = Verdict.HELPED
        elif moment.refuted:
            moment.verdict = Verdict.BY_TRIAL
        elif not proof:
            moment.verdict = Verdict.LEAP
            moment.proof = yield from reach.distant_proof(board, move, moment.places)
        if not proof and not moment.places:
            moment.par = 0  # the way on is still there, and is priced when it is taken
            self._known.add(move)
        moment.earns_credit = moment.verdict is Verdict.WORKED_OUT and not self._in_trial
        if eliminated := [struck for finding in proof for struck in finding.step.eliminate]:
            self._known.update(eliminated)
            self._reach.moved_on()

    def _hint_behind(self, moment: Moment) -> Hint | None:
        """The hint that was asked for and shows the move, or a step that it rests on."""
        shown = {struck for finding in moment.proof for struck in finding.step.eliminate}
        for hint in self._offered:
            if hint.step is None:
                is_behind = moment.places and hint.cell == moment.candidates[0][0]
            elif hint.step.place:
                is_behind = moment.places and moment.candidates[0] in hint.step.place
            else:
                is_behind = not shown.isdisjoint(hint.step.eliminate)
            if is_behind:
                return hint
        return None

    def _refuter(self, board: CandidateGrid, move: Candidate, places: bool) -> Candidate | None:
        """The failed trial that a move follows from, if it follows from those."""
        if not places:
            return move if move in self._refuted else None
        board = board.copy()
        for refuted in filter(board.has, list(self._refuted)):
            board.apply((), [refuted])
            if reach.single_for(board, move):
                return refuted
        return None

    def _trial_moment(self, event: Event, before: Position) -> Work[Moment]:
        """The moment for a trial that is not kept, from its first move."""
        moment = yield from self._moment(Verdict.TRIED, event, self._board(before))
        candidate, moment.places = _claims(before, event.position)[0]
        moment.candidates = [candidate]
        return moment

    def _follow_trial(self, trial: Moment, event: Event, wait: float) -> None:
        """Account for one event of such a trial. If it comes to a dead end, it has refuted."""
        cell, digit = first = trial.candidates[0]
        if event.seconds == trial.seconds:
            self._looking += wait  # that was before the trial
        else:
            trial.astray += wait
        if not trial.refuted and trial.places and event.position.grid[cell] == digit:
            trial.after = event.position
            if self._solution[cell] != digit and _is_dead_end(event.position):
                trial.refuted, self._refuted[first] = first, None

    def _give_up(self, position: Position, wait: float, trial: Moment | None) -> Work[None]:
        """Add the end of a game that is given up."""
        game, board = self._game, self._board(position)
        astray_on = [trial] if trial else self._standing[:1]
        if astray_on:
            astray_on[0].astray, wait = astray_on[0].astray + wait, 0
        end = Event(game.clock.seconds, Trial.TAKEN_BACK, Author.PLAYER, game.position)
        moment = yield from self._moment(Verdict.GAVE_UP, end, board)
        moment.looking, moment.noting = self._looking + wait, self._noting
        moment.par = sum(step_price(finding.step) for finding in moment.way)
        moment.par += digit_price(reach.after(board, moment.way))
        wrong = [(c, d) for c, d in enumerate(position.grid) if d and d != self._solution[c]]
        moment.candidates = wrong[:1]


def _waits(log: Sequence[Event]) -> list[tuple[Event, float]]:
    """Each event, with the seconds since the one before it."""
    earlier = [0.0, *(event.seconds for event in log)]
    return [(event, event.seconds - then) for event, then in zip(log, earlier, strict=False)]


def _claims(before: Position, after: Position) -> list[tuple[Candidate, bool]]:
    """What is new on a board: each digit with True, and each strike with False."""
    digits = []
    if before.grid != after.grid:
        digits = [(c, after.grid[c]) for c in CELLS if after.grid[c] not in (BLANK, before.grid[c])]
    return [(d, True) for d in digits] + [(s, False) for s in after.struck - before.struck]


def _stands(mistake: Moment, position: Position) -> bool:
    """Whether a mistake is still on the board."""
    cell, digit = move = mistake.candidates[0]
    if mistake.places:
        return position.grid[cell] == digit
    return move in position.struck and not position.grid[cell]


def _dropped_trials(log: Sequence[Event]) -> set[int]:
    """The indexes of the events in trials that were taken back, or open when the game was lost."""
    dropped: set[int] = set()
    began = None
    for index, event in enumerate(log):
        if event.action is Trial.TAKEN_BACK and began is not None:
            dropped.update(range(began, index + 1))
        if isinstance(event.action, Trial):
            began = index if event.action is Trial.BEGUN else None
    if began is not None and not log[-1].position.solved:
        dropped.update(range(began, len(log)))
    return dropped


def _boxed_out(position: Position, solution: Grid) -> list[Candidate]:
    """What sound box marks rule out: a digit with two marks or more is nowhere else in the box."""
    out: list[Candidate] = []
    for box in BOXES if position.marks else ():
        for digit in DIGITS:
            marked = [c for c in box.cells if (c, digit) in position.marks and not position.grid[c]]
            if len(marked) >= 2 and any(solution[cell] == digit for cell in marked):
                out += [(cell, digit) for cell in box.cells if cell not in marked]
    return out


def _is_dead_end(position: Position) -> bool:
    """Whether a board has a clash, a cell with no candidate, or a digit with no place in a unit."""
    grid = position.grid
    options = [{grid[cell]} if grid[cell] else position.candidates(cell) for cell in CELLS]
    has_all = (set().union(*(options[c] for c in unit.cells)) == set(DIGITS) for unit in UNITS)
    return not (position.conflicts.valid and all(options) and all(has_all))
