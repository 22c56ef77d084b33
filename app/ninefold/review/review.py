"""The review of a game: its moments, where the time went, and what that tells about the player.

The result is stored at once. The rest takes searching, and can be done a little at a time.
"""

from collections.abc import Iterator
from typing import TypeAlias

from ninefold.core.grid import Candidate
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.rating import Sliced, Work
from ninefold.logic.step import Step
from ninefold.play.commands import Origin
from ninefold.play.game import SLICE, Game
from ninefold.play.history import Author
from ninefold.play.position import Position
from ninefold.player import selector
from ninefold.player.player import UNSTORED_PROGRESS, Player
from ninefold.review.judge import Judge
from ninefold.review.losses import USUAL_WAITS, Loss, by_technique, losses_in, own_pace, usual_wait
from ninefold.review.moments import Moment, Verdict
from ninefold.review.scoring import played

PATIENCE = 2.0  # seconds that a player may be kept waiting for the rest of a review
LONG_LOOK = 45  # seconds, from which the longest look of a game is a key moment
MOST_STALLS = 5  # at which the open steps are looked for

_Result: TypeAlias = tuple[Candidate, ...]  # what a step places and rules out


class Review:
    """The work of reviewing one game, and of recording it. Make only one for each game."""

    def __init__(self, game: Game, player: Player, judge: Judge | None = None) -> None:
        """Record how the game ended, and search for nothing yet. A `judge` may have followed it."""
        self.game, self.player = game, player  # the game, which is over, and who played it
        # A puzzle whose solution has been seen says nothing about the player.
        self._counts = game.origin is not Origin.REVIEW and not player.has_seen(game)
        self._counts &= not game.was_copied
        # The win's place among the best times, from 1; and why anything could not be stored.
        self.rank, self.trouble = player.record_result(game)
        self.moments: list[Moment] = []  # in order; none if the puzzle has several solutions
        self.pace = player.pace  # seconds for each second of par, in this game's ordinary moves
        self.losses: list[Loss] = []  # the largest first
        self.stalls: list[Moment] = []  # those that lost time by a long look, and the longest look
        self._key_moments: set[Moment] = set()  # those that are worth going back to
        self.to_work_on: str | None = None  # the id of the technique that cost most
        self.strength: int | None = None  # after this game, if the game counts for it
        self.gain: int | None = None  # the points that it added; None for the first game
        self.done = False  # whether all of the above is known, and recorded
        self._summing_up = Sliced(self._summary(judge or Judge(game)))  # the work up to there
        self._listing = Sliced(self._open_steps())  # and after it: the summary does without that

    def think(self, seconds: float = SLICE) -> bool:
        """Work for about this long, first on the summary. Returns whether to go on."""
        if not self.done:
            self._summing_up.work(seconds)
            return True
        return self._listing.work(seconds) is None

    def finish(self) -> None:
        """Work out the summary now, unless that would keep the player waiting."""
        self._summing_up.work(PATIENCE)

    def count(self, verdict: Verdict) -> int:
        """How many moments have this verdict."""
        return sum(moment.verdict is verdict for moment in self.moments)

    def matters(self, moment: Moment) -> bool:
        """Whether it is a *key moment*, which is worth going back to."""
        return moment in self._key_moments

    def play_on(self, moment: Moment) -> Game:
        """A game from just before a moment. Its puzzle has been seen, so it counts for nothing."""
        return Game(self.game.givens, Origin.REVIEW, self.game.level, start=moment.before)

    def _summary(self, judge: Judge) -> Work[bool]:
        """Grade the puzzle, judge the moves, find the losses, and tell the model of the player."""
        game = self.game
        if not game.unique:
            self.done = True
            return True
        while game.think():
            yield
        while judge.think(0):
            yield
        pace = own_pace(judge.moments, self.pace)
        losses = losses_in(judge.moments, pace)
        stalls = _stalls(judge.moments, losses)
        self.moments, self.pace, self.losses, self.stalls = judge.moments, pace, losses, stalls
        self._key_moments = {*stalls, *_remarkable(judge.moments)}
        self.to_work_on = selector.to_work_on(self.player, by_technique(losses))
        if self._counts:
            self._record()
        self.done = True
        return True

    def _open_steps(self) -> Work[bool]:
        """Find the steps that were open at each stall."""
        for stall in self.stalls[:MOST_STALLS]:
            yield from _find_open_steps(stall, self.moments, self.game.level or Level.MEDIUM)
        return True

    def _record(self) -> None:
        """Tell the model of the player."""
        player = self.player
        player.reload()
        before, outcome = (
            player.strength,
            played(self.game, self.moments, self.losses, self.pace, player.pace),
        )
        if why := player.record_play(outcome):
            self.trouble = self.trouble or f"Not stored: {UNSTORED_PROGRESS}. {why}"
        if outcome.counted_pace is not None and player.strength is not None:
            self.strength = player.strength
            self.gain = None if before is None else player.strength - before


def _stalls(moments: list[Moment], losses: list[Loss]) -> list[Moment]:
    """The worst moment of each loss at a step; and the longest look, though it lost nothing."""
    stalls = [loss.moments[0] for loss in losses if loss.step]
    longest = max(moments, key=lambda moment: moment.looking, default=None)
    least = max(LONG_LOOK, USUAL_WAITS * usual_wait(moments))
    if longest and longest not in stalls and longest.looking >= least:
        stalls.append(longest)
    return stalls


def _remarkable(moments: list[Moment]) -> Iterator[Moment]:
    """The moments that were not worked out, but for those that only carry on from another."""
    is_hinting = False  # whether the moment before was a strike by a hint
    for moment in moments:
        is_helped = moment.verdict is Verdict.HELPED
        carries_on = moment.follows or moment.author is Author.FINISH or (is_helped and is_hinting)
        if moment.verdict is not Verdict.WORKED_OUT and not carries_on:
            yield moment
        is_hinting = is_helped and not moment.places


def _find_open_steps(stall: Moment, moments: list[Moment], level: Level) -> Work[None]:
    """Give a stall every open step up to the puzzle's `level`, with how long each had been open.

    A Jellyfish in an Easy game would only bewilder. All singles count at any level. Master
    techniques are slow to search, so one is looked for only if the way on begins with it.
    """
    first = LADDER[stall.way[0].step.technique]
    level = min(max(level, first.level, Level.MEDIUM), Level.EXPERT)
    ids = {technique.id for technique in [*techniques_up_to(level), first]} - {REVEAL}
    steps = yield from _steps_on(stall.board, ids)
    since: dict[_Result, float] = {}  # when each step opened
    still_open = set(steps)
    for at in range(moments.index(stall), -1, -1):
        open_then = yield from _steps_on(moments[at].board, ids)
        still_open.intersection_update(open_then)
        if not still_open:
            break
        since |= dict.fromkeys(still_open, moments[at - 1].seconds if at else 0.0)
    found = [(step, stall.seconds - since[result]) for result, step in steps.items()]
    stall.open_steps = sorted(found, key=lambda pair: -pair[1])


def _steps_on(position: Position, ids: set[str]) -> Work[dict[_Result, Step]]:
    """The steps of some techniques on a board: the easiest for each result."""
    board = CandidateGrid(position.grid, position.struck)
    steps: dict[_Result, Step] = {}
    for technique in LADDER.values():
        if technique.id in ids:
            yield
            for step in technique.steps(board):
                steps.setdefault((*step.place, *step.eliminate), step)
    return steps
