"""The review of a game: a verdict on each placement, and the steps that were missed.

It reads the log, and judges by the right digits on the board, never by the notes. What the log
shows is there at once: the timeline, the mistakes and the help. Searching then tells proved moves
from leaps, and last of all gives credit for techniques, which is the slowest part.
"""

import math
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import median

from ninefold.core.grid import BLANK, Candidate, Grid, cell_name, with_digit
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import RANK
from ninefold.logic.levels import Level
from ninefold.logic.planning import Planning
from ninefold.logic.step import Frame, Role
from ninefold.play.adviser import correction_of
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.game import Game, Origin
from ninefold.play.hints import Hint
from ninefold.play.history import Author
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position
from ninefold.review.misses import missed_techniques
from ninefold.review.moments import LEAST_PAUSE, Moment, Verdict, moments_of
from ninefold.review.proving import Finding, Prover, Work

MOST_PAUSES = 3  # that a review dwells on
PAUSE_FACTOR = 3  # times the usual wait, so that a player who is slow throughout has no pause


class Review:
    """The work of reviewing a game that is over. It can be done a little at a time."""

    def __init__(self, game: Game) -> None:
        """Read the log, and search for nothing yet."""
        self.game = game  # which is over
        self._solution = game.mistakes().solution  # to tell right from wrong
        self.moments = _first_look(game, self._solution)  # in order; the work fills them in
        self.judged = not game.unique  # whether each has its final verdict and its lesson
        self.done = False  # whether credit is given too
        self._searches = self._judge_all()  # the work that is left

    def work(self, seconds: float = math.inf) -> bool:
        """Go on for about this long, and return whether the review is then finished."""
        deadline = time.monotonic() + seconds
        for _ in self._searches:
            if time.monotonic() > deadline:
                return False
        self.done = True
        return True

    def count(self, verdict: Verdict) -> int:
        """How many moments have this verdict."""
        return sum(moment.verdict is verdict for moment in self.moments)

    @property
    def missed(self) -> list[str]:
        """The ids of the techniques that were missed, counting each board only once."""
        by_board = {moment.before.grid: moment.missed for moment in self.moments if moment.missed}
        return list(by_board.values())

    @property
    def to_work_on(self) -> str | None:
        """The id of the technique that was missed most often; of several, the easiest."""
        missed = Counter(self.missed)
        missed.update(missed_techniques(self.game.log))
        return min(missed, key=lambda id: (-missed[id], RANK[id]), default=None)

    @property
    def found(self) -> list[str]:
        """The id of the technique of each move that earned credit."""
        return [moment.technique or "" for moment in self.moments if moment.credited]

    def play_on(self, moment: Moment) -> Game:
        """A game from just before a moment. Its puzzle has been seen, so it sets no record."""
        return Game(self.game.givens, Origin.CUSTOM, self.game.level, start=moment.before)

    # The judging

    def _judge_all(self) -> Iterator[None]:
        """Judge each moment in turn, and yield after each search, so that the work can pause."""
        game = self.game
        if not game.unique:
            return
        while game.level is None and game.think():
            yield
        prover = Prover(game.level or Level.MASTER)
        for index, moment in enumerate(self.moments):
            prover.visit(self._right_digits(moment.before))
            self.moments[index] = yield from self._judge(moment, prover)
            yield
        self.judged = True
        for index, moment in enumerate(self.moments):
            if moment.verdict is Verdict.PROVED and moment.technique and not moment.stuck:
                grid = self._right_digits(moment.before)
                credited = yield from _nothing_was_easier(moment.technique, grid)
                self.moments[index] = moment._replace(credited=credited)

    def _judge(self, moment: Moment, prover: Prover) -> Work[Moment]:
        """The moment with its verdict and its lesson."""
        grid, event = self._right_digits(moment.before), moment.event
        if event and event.hint:
            return moment._replace(lesson=event.hint._replace(shown=0), stuck=False)
        if moment.verdict is Verdict.TRIED or (event and event.author is Author.FINISH):
            return moment._replace(stuck=False)
        if moment.verdict is Verdict.MISTAKE:
            moment = moment._replace(lesson=self._why_it_fails(moment, grid))
            if not moment.stuck:
                return moment
        if moment.verdict is Verdict.RIGHT and (placement := moment.candidate):
            proof = yield from prover.prove(grid, placement)
            moment = moment._replace(verdict=Verdict.PROVED if proof else Verdict.LEAP)
            if proof and not moment.stuck:
                return moment._replace(lesson=_proof_lesson(proof, placement))
        # A leap, a long pause, the solver's digit or giving up: the player did not see a way on.
        if step := (yield from _next_step(grid)):
            return moment._replace(
                lesson=moment.lesson or _lesson(step), sure_step=step.step.technique
            )
        return moment

    def _right_digits(self, position: Position) -> Grid:
        """The position's digits, without any that are wrong."""
        pairs = zip(position.grid, self._solution, strict=True)
        return tuple(digit if digit == true else BLANK for digit, true in pairs)

    def _why_it_fails(self, moment: Moment, grid: Grid) -> Hint:
        """The explanation of a mistake, on a board that has no other."""
        assert moment.candidate is not None  # every mistake has one
        cell, digit = moment.candidate
        if digit == self._solution[cell]:
            mistakes = Mistakes(self._solution, strikes=[moment.candidate])
        else:
            mistakes = Mistakes(self._solution, entries=[moment.candidate])
            grid = with_digit(grid, cell, digit)
        return correction_of(Position(grid), mistakes)


def _first_look(game: Game, solution: Grid) -> list[Moment]:
    """The moments, with the longest pauses marked. With several solutions, none has a verdict."""
    moments = moments_of(game, solution)
    if not game.unique:
        return [moment._replace(verdict=Verdict.PLAYED) for moment in moments if moment.event]
    pauses = _longest_pauses(moments)
    return [moment._replace(stuck=moment in pauses) for moment in moments]


def _lesson(finding: Finding) -> Hint:
    """A step as a hint, with the board that it is about."""
    board = Position(finding.grid, struck=CandidateSet.of(finding.struck))
    return Hint.of(finding.step)._replace(board=board)


def _proof_lesson(proof: Finding, placement: Candidate) -> Hint:
    """The proof as a hint. An elimination gets one more frame, which leads to the placement."""
    lesson, (cell, digit) = _lesson(proof), placement
    if proof.step.place:
        return lesson
    text = f"With that, and with any easier steps, a single is left: {cell_name(cell)} is {digit}."
    return lesson._replace(
        frames=[*lesson.frames, Frame(text, [cell], marks={placement: Role.PLACED})]
    )


def _next_step(grid: Grid) -> Work[Finding | None]:
    """The hardest step on the easiest way to a digit. None if the grid is full."""
    board = CandidateGrid(grid)
    planning = Planning(board)
    while not planning.work(0):
        yield
    findings = []
    for step in planning.steps:
        findings.append(Finding(step, grid, frozenset(board.struck)))
        board.apply((), step.eliminate)
    return max(findings, key=lambda finding: RANK[finding.step.technique], default=None)


def _nothing_was_easier(technique: str, grid: Grid) -> Work[bool]:
    """Whether no easier placement was open. If one was, this one may have been a lucky guess."""
    easiest = yield from _next_step(grid)
    return easiest is not None and RANK[easiest.step.technique] >= RANK[technique]


def _longest_pauses(moments: Sequence[Moment]) -> list[Moment]:
    """The few moments that were waited for much longer than the others."""
    if not moments:
        return []
    least = max(LEAST_PAUSE, PAUSE_FACTOR * median(moment.waited for moment in moments))
    long = [moment for moment in moments if moment.waited >= least]
    return sorted(long, key=lambda moment: -moment.waited)[:MOST_PAUSES]
