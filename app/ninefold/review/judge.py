"""Going through a game's log: a verdict for each move, and a cause for each second.

A move is judged on the right digits, the player's own sound marks, and what their earlier moves
rested on. Each digit and each strike is judged once, when it first appears.

A hard board takes a while to search. So the judge can follow a game while the player thinks, and
then has little left to do at the end. Its verdicts are the same whenever it works.
"""

from typing import TypeAlias

from ninefold.core.grid import BLANK, BOXES, CELLS, DIGITS, UNITS, Candidate, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.logic.par import TOO_QUICK, digit_price, step_price
from ninefold.logic.rating import Sliced, Work
from ninefold.play.commands import Phase
from ninefold.play.game import SLICE, Game
from ninefold.play.hints import Hint
from ninefold.play.history import AskHint, Author, Event, Trial
from ninefold.play.position import Position
from ninefold.review import reach, reading
from ninefold.review.moments import Moment, Verdict
from ninefold.review.reach import Reach

_Claim: TypeAlias = tuple[Candidate, bool]  # a digit with True, or a strike with False


class Judge:
    """Goes through the log of a game that has one solution."""

    def __init__(self, game: Game) -> None:
        """Judge nothing yet."""
        self.moments: list[Moment] = []  # so far. Their times are right only at the end.
        self.game, self._solution = game, game.mistakes().solution  # the game, and its truth
        self._reach = Reach(game.adviser.plans)  # measures each move
        self._known: set[Candidate] = set()  # ruled out by what earlier moves rested on
        self._refuted: list[Candidate] = []  # by trials that came to a dead end, in order
        self._offered: list[Hint] = []  # the hints that were asked for
        self._seen = set(_claims(Position(game.givens), game.start))  # moves that are not news
        self._standing: list[Moment] = []  # the mistakes that are on the board
        self._before = game.start  # the player's board before the event that is being judged
        self._undone_by: dict[_Claim, Moment] = {}  # moves that a mistake took back with it
        self._is_reading = False  # whether the event before was the asking of a hint
        self._in_trial = False  # whether a trial is under way
        self._looking = 0.0  # seconds that no moment accounts for yet
        self._note_waits: list[float] = []  # likewise: those before each note
        self._judged = 0  # how many events of the log are done
        self._batch = Sliced(self._catch_up())  # the work on the latest events

    def think(self, seconds: float = SLICE) -> bool:
        """Work for about this long on what has happened so far. Returns whether to go on."""
        reached = self._batch.work(seconds)
        if reached is None:  # the batch is not finished
            return True
        if reached == reading.stage_of(self.game):  # nothing has happened since it began
            return False
        self._batch = Sliced(self._catch_up())
        return True

    def _catch_up(self) -> Work[reading.Stage]:
        """Judge the new events, and return the stage that the game had when this began.

        If the game is over, judge its end too. Otherwise plan for the board that is judged next,
        and for the present one, which differs during a trial.
        """
        game, stage, trial = self.game, reading.stage_of(self.game), None
        news = reading.waits(game.log[: reading.settled(game)])[self._judged :]
        self._judged += len(news)
        dropped = reading.dropped_trials([event for event, _ in news])
        for index, (event, wait) in enumerate(news):
            yield
            before = self._before
            if isinstance(event.action, Trial):
                self._in_trial = event.action is Trial.BEGUN
            if index in dropped and (trial or _claims(before, event.position)):
                trial = trial or (yield from self._trial_moment(event, before))
                self._follow_trial(trial, event, wait)
                if event.action is Trial.TAKEN_BACK or event is game.log[-1]:
                    self._mend(event)
                trial = None if event.action is Trial.TAKEN_BACK else trial
            else:
                yield from self._take(event, before, wait)
            self._before = event.position
        if stage.phase is Phase.GIVEN_UP:
            yield from self._give_up(trial.before if trial else self._before, trial)
        if stage.phase in (Phase.WON, Phase.GIVEN_UP):
            reading.count_long_notes_as_looking(self.moments, game.log)
        else:
            for position in (self._before, game.position):
                yield from self._reach.look_ahead(self._board(position))
        return stage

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
        count, standing, retyped = len(self.moments), list(self._standing), list[_Claim]()
        for candidate, places in _claims(before, event.position):
            is_right = (self._solution[candidate[0]] == candidate[1]) == places
            if (candidate, places) in self._seen and is_right:
                retyped.append((candidate, places))
                continue
            self._seen.add((candidate, places))
            judge = self._right_move if is_right else self._mistake
            yield from judge(event, before, candidate, places)
        progress = [m for m in self.moments[count:] if m.verdict is not Verdict.MISTAKE]
        mended = self._mend(event)
        is_sound_progress = bool(progress) and progress[0].verdict is not Verdict.LEAP
        if mended or (standing and not is_sound_progress and not reading.is_noting(event)):
            standing[0].astray += wait
        elif retyped and not progress:
            if mistake := self._undone_by.pop(retyped[0], None):
                mistake.astray += wait
        elif reading.is_noting(event) and not progress:
            self._note_waits.append(wait)
        elif not (self._is_reading and progress and progress[0].hint):
            self._looking += wait
        if progress:
            self._charge(progress[0])
        if standing:
            self._undone_by |= dict.fromkeys(_claims(event.position, before), standing[0])
        self._is_reading = isinstance(event.action, AskHint)
        if self._is_reading and event.hint:
            self._offered.append(event.hint)

    def _mend(self, event: Event) -> list[Moment]:
        """The mistakes that an event has taken off the board. Each is told when."""
        mended = [mistake for mistake in self._standing if not _stands(mistake, event.position)]
        for mistake in mended:
            mistake.mended_at = event.seconds
            self._standing.remove(mistake)
        return mended

    def _charge(self, moment: Moment) -> None:
        """Give a moment the seconds since the last progress."""
        moment.looking, moment.note_waits = self._looking, self._note_waits
        self._looking, self._note_waits = 0.0, []
        if step_price(moment.step) and moment.waited < TOO_QUICK * moment.par:
            moment.earns_credit = False

    def _mistake(self, event: Event, before: Position, move: Candidate, places: bool) -> Work[None]:
        """Add a wrong digit, or a true one that is struck. The same one again is no new one."""
        mistakes = (moment for moment in self.moments if moment.verdict is Verdict.MISTAKE)
        old = next((m for m in mistakes if (m.candidates, m.places) == ([move], places)), None)
        board = self._board(before)
        if old:
            old.mended_at, old.repeated = None, True
            self._standing.append(old)
        elif board.empty:
            moment = yield from self._moment(Verdict.MISTAKE, event, board)
            moment.candidates, moment.places = [move], places
            if self._standing and places and before.conflicts.valid:
                is_forced = reach.single_for(CandidateGrid(before.grid, before.struck), move)
                moment.follows = self._standing[0] if is_forced else None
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
        # Among many strikes, some are explained by rare patterns that nobody was looking for.
        ceiling = max(LADDER[moment.easiest.technique].level, Level.DIFFICULT)
        is_likely = LADDER[moment.step.technique].level <= ceiling
        is_own = moment.verdict is Verdict.WORKED_OUT and not self._in_trial
        moment.earns_credit = is_own and is_likely
        eliminated = [struck for finding in proof for struck in finding.step.eliminate]
        if eliminated and not (self._in_trial and moment.places):  # a trial rests on a guess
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
        """A wrong digit that was tried and taken back, and without which the move is a single.

        A trial that came to a dead end counts anywhere. Any other try counts only in its own cell.
        """
        tries = (m for m in self.moments if m.verdict in (Verdict.MISTAKE, Verdict.TRIED))
        tried = [moment.candidates[0] for moment in tries if moment.places]
        in_cell = [(c, digit) for c, digit in tried if c == move[0] and digit != self._solution[c]]
        if not places:
            return move if move in (*self._refuted, *in_cell) else None
        board = board.copy()
        for refuted in filter(board.has, [*in_cell, *self._refuted]):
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
                trial.refuted = first
                self._refuted.append(first)

    def _give_up(self, position: Position, trial: Moment | None) -> Work[None]:
        """Add the end of a game that is given up."""
        game, board = self.game, self._board(position)
        wait = game.clock.seconds - (game.log[-1].seconds if game.log else 0)
        astray_on = [trial] if trial else self._standing[:1]
        if astray_on:
            astray_on[0].astray, wait = astray_on[0].astray + wait, 0
        end = Event(game.clock.seconds, Trial.TAKEN_BACK, Author.PLAYER, game.position)
        moment = yield from self._moment(Verdict.GAVE_UP, end, board)
        moment.looking, moment.note_waits = self._looking + wait, self._note_waits
        wrong = [mistake for mistake in self._standing if mistake.places]
        moment.candidates = wrong[0].candidates if wrong else []


def _claims(before: Position, after: Position) -> list[_Claim]:
    """The digits and the strikes that are new on a board."""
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
