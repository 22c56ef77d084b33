"""What a reviewed game tells the model of the player: its techniques, and its time against par."""

from collections.abc import Sequence

from ninefold.logic.ladder import REVEAL
from ninefold.logic.par import MOVE_PRICE, step_price
from ninefold.play.commands import Origin, Phase
from ninefold.play.game import Game
from ninefold.play.history import Author, Check
from ninefold.play.position import Position
from ninefold.player.model import MOST_FACTOR, Observation, Played
from ninefold.review.losses import Loss
from ninefold.review.moments import Moment, Verdict

PENALTY = 30  # seconds that a mistake, a check or a hint that was not followed counts as
SHORTEST_GAME = 30  # seconds: leaving sooner moves nothing, and nor does less par than this

_NO_PROGRESS = (Verdict.MISTAKE, Verdict.TRIED, Verdict.GAVE_UP)  # the verdicts of no right move


def played(
    game: Game, moments: Sequence[Moment], losses: Sequence[Loss], own_pace: float, usual: float
) -> Played:
    """All that the model is told. `own_pace` is this game's, and `usual` is the player's."""
    won, seen = game.phase is Phase.WON, _observations(game, moments, losses)
    if not won and game.clock.seconds < SHORTEST_GAME:
        return Played([], own_pace, None, won, None)
    pace = _counted_pace(game, moments, usual)
    is_aided = any(e.is_help and e.author is not Author.FINISH for e in game.log)
    is_aided |= game.has_shown_wrong and any(m.verdict is Verdict.MISTAKE for m in moments)
    mostly_own = 2 * sum(moment.author is Author.FINISH for moment in moments) < len(moments)
    proves = won and pace is not None and mostly_own and not is_aided
    proves &= game.origin is not Origin.CUSTOM  # the player's own puzzle counts for no level
    return Played(seen, own_pace, pace, won, game.level if proves else None)


def _observations(
    game: Game, moments: Sequence[Moment], losses: Sequence[Loss]
) -> list[Observation]:
    """The techniques that were found; and those missed, by help or by giving up at a stall."""
    seen, last_was_helped_strike = [], False
    stalls = [loss.moments[0] for loss in losses if loss.step]
    for moment in moments:
        is_helped = moment.verdict is Verdict.HELPED and moment.author is not Author.FINISH
        # The single that only finishes what a hint began is no second miss.
        is_missed = is_helped and not (last_was_helped_strike and moment.places)
        is_missed |= moment.verdict is Verdict.GAVE_UP and moment in stalls
        last_was_helped_strike = is_helped and not moment.places
        step = moment.step if moment.earns_credit else moment.obstacle
        is_correction = moment.hint and moment.hint.step is None
        if (moment.earns_credit or is_missed) and step.technique != REVEAL and not is_correction:
            par = moment.par or step_price(step) or MOVE_PRICE
            is_named = step.technique == game.announced
            seen.append(
                Observation(step.technique, moment.looking, par, moment.earns_credit, is_named)
            )
    return seen


def _counted_pace(game: Game, moments: Sequence[Moment], usual: float) -> float | None:
    """The game's time against par, as it counts for the strength; or None if it does not.

    To the time on the clock are added:
    - each helped move, as the slowest that a game can count;
    - what Finish filled in, or what was left undone, at the player's usual pace;
    - a penalty for each mistake, each check, and each hint that was not followed.
    """
    is_from_givens = game.start == Position(game.givens)
    if not is_from_givens or not game.grade or game.grade.par < SHORTEST_GAME:
        return None
    moves = [m for m in moments if m.verdict not in _NO_PROGRESS and m.author is not Author.FINISH]
    checks = [event.seconds for event in game.log if isinstance(event.action, Check)]
    helped = [move for move in moves if move.verdict is Verdict.HELPED]
    par, made = float(game.grade.par), sum(move.par for move in moves)
    was_finished = any(moment.author is Author.FINISH for moment in moments)
    if was_finished and made < SHORTEST_GAME:
        return None
    mistakes = sum(m.verdict is Verdict.MISTAKE and not m.follows for m in moments)
    penalties = mistakes + len(checks) + max(0, game.hints_used - len(helped))
    checked = _checked_guesses(moves, checks)
    if game.has_shown_wrong:  # then every guess was checked
        checked += [m for m in moves if m.verdict is Verdict.LEAP and m not in checked]
    helped += checked
    undone = max(0.0, par - made) if was_finished or game.phase is Phase.GIVEN_UP else 0
    if helped:  # a digit that was given away may have spared later steps, which must not count
        par = min(par, made + undone)
    charged = usual * (undone + MOST_FACTOR * sum(move.par for move in helped))
    return (game.clock.seconds + charged + PENALTY * penalties) / max(par, 1)


def _checked_guesses(moves: Sequence[Moment], checks: Sequence[float]) -> list[Moment]:
    """The moves that earned no credit, and that had a check just before or just after them."""
    times = [0.0, *(move.seconds for move in moves), float("inf")]
    return [
        move
        for move, earlier, later in zip(moves, times, times[2:], strict=False)
        if move.verdict is not Verdict.HELPED
        and not move.earns_credit
        and any(earlier <= check <= later for check in checks)
    ]
