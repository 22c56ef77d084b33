"""The review of a game: its moments, where the time went, and what that tells about the player.

The result is stored at once. The rest takes searching, and can be done a little at a time.
"""

from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.par import step_price
from ninefold.logic.rating import Sliced, Work
from ninefold.logic.step import Step
from ninefold.play.game import SLICE, Game, Origin, Phase
from ninefold.play.history import Author, Check
from ninefold.play.position import Position
from ninefold.player import selector
from ninefold.player.model import MOST_FACTOR, Observation
from ninefold.player.player import Player
from ninefold.review.losses import Loss, by_technique, losses_in, own_pace
from ninefold.review.moments import Judge, Moment, Verdict

PENALTY = 30  # seconds that a mistake, a check or a hint that was not followed counts as
SHORTEST_GAME = 30  # seconds: leaving sooner moves nothing, and nor does a puzzle with less par
PATIENCE = 2.0  # seconds that a player may be kept waiting for the rest of a review
MOST_STALLS = 5  # at which every open step is looked for


class Review:
    """The work of reviewing one game, and of recording it. Make only one for each game."""

    def __init__(self, game: Game, player: Player) -> None:
        """Record how the game ended, and search for nothing yet."""
        self.game, self.player = game, player  # the game, which is over, and who played it
        # The win's place among the best times, from 1; and why anything could not be stored.
        self.rank, self.trouble = player.record_result(game)
        self.moments: list[Moment] = []  # in order; none if the puzzle has several solutions
        self.pace = player.pace  # seconds for each second of par, in this game's ordinary moves
        self.losses: list[Loss] = []  # the largest first
        self.to_work_on: str | None = None  # the id of the technique that cost most
        self.strength: int | None = None  # after this game, if the game counts for it
        self.gain: int | None = None  # the points that it added; None for the first game
        self._work = Sliced(self._searches())  # what is left to do

    @property
    def done(self) -> bool:
        """Whether all of the above is known, and recorded."""
        return self._work.result is not None

    def think(self, seconds: float = SLICE) -> bool:
        """Work for about this long. Returns whether to go on."""
        return self._work.work(seconds) is None

    def finish(self) -> None:
        """Do the rest now, unless that would keep the player waiting."""
        self.think(PATIENCE)

    def count(self, verdict: Verdict) -> int:
        """How many moments have this verdict."""
        return sum(moment.verdict is verdict for moment in self.moments)

    def is_stall(self, moment: Moment) -> bool:
        """Whether the look before a moment was a stall, or the worst of a habit."""
        return any(loss.step and loss.moments[0] is moment for loss in self.losses)

    def matters(self, moment: Moment) -> bool:
        """Whether it is a *key moment*, which is worth going back to."""
        is_plain = moment.verdict is Verdict.WORKED_OUT or moment.author is Author.FINISH
        return not is_plain or self.is_stall(moment)

    def play_on(self, moment: Moment) -> Game:
        """A game from just before a moment. Its puzzle has been seen, so it counts for nothing."""
        return Game(self.game.givens, Origin.REVIEW, self.game.level, start=moment.before)

    def _searches(self) -> Work[bool]:
        """Grade the puzzle, judge the moves, find the losses, and tell the model of the player."""
        game = self.game
        if not game.unique:
            return True
        while game.think():
            yield
        judge = Judge(game)
        yield from judge.work()
        pace = own_pace(judge.moments, self.pace)
        losses = losses_in(judge.moments, pace)
        for loss in [loss for loss in losses if loss.step][:MOST_STALLS]:
            yield from _find_open_steps(loss.moments[0], judge.moments)
        self.moments, self.pace, self.losses = judge.moments, pace, losses
        self.to_work_on = selector.to_work_on(self.player, by_technique(losses))
        if game.origin is not Origin.REVIEW:
            self._record()
        return True

    def _record(self) -> None:
        """Tell the model of the player."""
        player, pace, won = self.player, self._counted_pace(), self.game.phase is Phase.WON
        before = player.strength
        if why := player.record_play(self._observations(), self.pace, pace, won):
            self.trouble = self.trouble or f"Your progress was not stored. {why}"
        if pace is not None and player.strength is not None:
            self.strength = player.strength
            self.gain = None if before is None else player.strength - before

    def _observations(self) -> list[Observation]:
        """The techniques that were found; and those missed, by help or by giving up at a stall."""
        seen, last_was_helped_strike = [], False
        for moment in self.moments:
            is_helped = moment.verdict is Verdict.HELPED and moment.author is not Author.FINISH
            # The single that only finishes what a hint began is no second miss.
            is_missed = is_helped and not (last_was_helped_strike and moment.places)
            is_missed |= moment.verdict is Verdict.GAVE_UP and self.is_stall(moment)
            last_was_helped_strike = is_helped and not moment.places
            if moment.hint and moment.hint.step is None:
                continue  # it put a mistake right
            technique = moment.step.technique
            if (moment.earns_credit or is_missed) and moment.par and technique != REVEAL:
                is_named = technique == self.game.announced
                found = moment.earns_credit
                seen.append(Observation(technique, moment.looking, moment.par, found, is_named))
        return seen

    def _counted_pace(self) -> float | None:
        """The game's time against par, as it counts for the strength; or None if it does not.

        A helped move is charged as the slowest that a game can count, so help never pays. What
        Finish filled in, or what was left undone, is charged at the player's usual pace.
        """
        game, usual = self.game, self.player.pace
        is_from_givens = game.start == Position(game.givens)
        left_at_once = game.phase is Phase.GIVEN_UP and game.clock.seconds < SHORTEST_GAME
        if not is_from_givens or left_at_once or not game.grade or game.grade.par < SHORTEST_GAME:
            return None
        made = [moment for moment in self.moments if moment.verdict is not Verdict.GAVE_UP]
        finished = [moment for moment in made if moment.author is Author.FINISH]
        helped = [m for m in made if m.verdict is Verdict.HELPED and m.author is not Author.FINISH]
        par, made_par = float(game.grade.par), sum(moment.par for moment in made)
        undone = sum(moment.par for moment in finished)
        if game.phase is Phase.GIVEN_UP:
            undone += max(0.0, par - made_par)
        elif helped:  # a digit from the solver may have spared later steps too
            par = min(par, made_par)
        checks = sum(isinstance(event.action, Check) for event in game.log)
        penalties = self.count(Verdict.MISTAKE) + checks + max(0, game.hints_used - len(helped))
        charged = usual * (undone + MOST_FACTOR * sum(moment.par for moment in helped))
        return (game.clock.seconds + charged + PENALTY * penalties) / max(par, 1)


def _find_open_steps(stall: Moment, moments: list[Moment]) -> Work[None]:
    """Give a stall every step of its easiest level, with how long each had been open."""
    first = stall.way[0].step
    level = max(LADDER[first.technique].level, Level.MEDIUM) if step_price(first) else Level.MEDIUM
    techniques = [t for t in techniques_up_to(level) if t.id != REVEAL]
    if level is Level.MASTER:  # all its chains would be a long list, and slow to find
        techniques = [t for t in techniques if t.id == first.technique]
    index = next(index for index, moment in enumerate(moments) if moment is stall)
    steps: dict[object, Step] = {}  # the easiest for each result
    since: dict[object, float] = {}  # by result: when it opened
    still_open: set[object] | None = None
    for at in range(index, -1, -1):
        position, results = moments[at].board, dict[object, Step]()
        board = CandidateGrid(position.grid, position.struck)
        for technique in reversed(techniques):
            yield
            results |= {(*step.place, *step.eliminate): step for step in technique.steps(board)}
        steps = steps or dict(results.items())
        still_open = set(results) if still_open is None else still_open.intersection(results)
        if not still_open:
            break
        since |= dict.fromkeys(still_open, moments[at - 1].seconds if at else 0.0)
    found = [(step, stall.seconds - since[result]) for result, step in steps.items()]
    stall.open_steps = sorted(found, key=lambda pair: -pair[1])
