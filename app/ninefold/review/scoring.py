"""What a reviewed game tells the model of the player: its cruxes, and its time against par."""

from collections.abc import Iterator
from datetime import date

from ninefold.logic.ladder import REVEAL, hardest
from ninefold.logic.levels import Level
from ninefold.logic.par import TOO_QUICK
from ninefold.play.commands import Origin, Phase
from ninefold.play.history import AskHint, Author, Check
from ninefold.play.position import Position
from ninefold.player.model import MOST_FACTOR, Observation, Played
from ninefold.review.placements import Placement
from ninefold.review.splits import Split
from ninefold.review.timing import Passed, Timing, whole_seconds
from ninefold.storage.finished_games import FinishedGame, SplitTime
from ninefold.storage.past_games import CruxTime

PENALTY = 30  # seconds that a mistake, a check or a hint that was not followed counts as
LEAST_PAR = 30  # seconds of par that the player must have made, for a game to move the strength


def played(timing: Timing, level: Level) -> Played:
    """All that the model is told of a game at this level."""
    game, pace = timing.game, timing.pace
    won, against_par = game.phase is Phase.WON, _against_par(timing)
    had_help = any(event.is_help for event in game.log)
    is_aided = had_help or (game.has_shown_wrong and timing.mistakes)
    is_mostly_own = 2 * len(_made_by_finish(timing)) < len(timing.placements)
    proves = won and against_par is not None and is_mostly_own and not is_aided
    proves &= game.origin is not Origin.CUSTOM  # the player's own puzzle counts for no level
    times, tries = [], []
    for technique, crux in _cruxes(timing):
        passed, expected = timing.passed(crux), pace * crux.par
        is_helped = timing.had_help(crux)
        if passed is Passed.NEVER and crux.seconds < expected and not is_helped:
            continue  # to stop early says nothing about the technique
        times.append(CruxTime(technique, crux.seconds, expected, is_helped, crux.empty))
        found = passed is Passed.WORKED_OUT and crux.seconds >= TOO_QUICK * crux.par
        if found or passed in (Passed.WITH_HELP, Passed.NEVER):
            used = hardest(crux.proof).technique if found else technique
            tries.append(Observation(used, crux.seconds, crux.par, found, used == game.announced))
    givens = None if game.was_abandoned else game.givens
    return Played(level, won, proves, pace, against_par, times, tries, givens)


def finished(timing: Timing, level: Level, day: date) -> FinishedGame:
    """All that the list of past games keeps of a game."""
    game = timing.game
    splits = tuple(
        SplitTime(s.technique, whole_seconds(s), round(s.par), s.empty, timing.is_away(s))
        for s in timing.splits
    )
    return FinishedGame(day, level, game.givens, game.phase is Phase.WON, game.hints_used, splits)


def _cruxes(timing: Timing) -> Iterator[tuple[str, Split]]:
    """The cruxes that say something about the player, each with its technique."""
    for split in timing.splits:
        if split.technique and split.technique != REVEAL and not timing.is_away(split):
            yield split.technique, split


def _against_par(timing: Timing) -> float | None:
    """The game's time against par, as it counts for the strength; or None if it does not.

    Time away is left out, and so is its par. To the time on the clock are added:
    - each digit that was given away, as the slowest that a game can count;
    - what was left undone, at the player's usual pace;
    - a penalty for each mistake, each check, and each hint that gave no digit.
    """
    game = timing.game
    if game.start != Position(game.givens) or not game.grade:
        return None
    digits = [each for each in timing.placements if each.candidate]
    made = sum(each.par for each in digits)
    away = sum(each.par for each in digits if each in timing.away)
    if min(made, game.grade.par) - away < LEAST_PAR:
        return None
    undone = max(0.0, game.grade.par - made) if game.phase is not Phase.WON else 0.0
    helped = [each for each in digits if _is_given_away(timing, each)]
    # A digit that was given away may have spared later steps, which must not count.
    par = min(game.grade.par, made + undone) if helped else game.grade.par
    checks = sum(isinstance(event.action, Check) for event in game.log)
    penalties = len(timing.mistakes) + checks + max(0, game.hints_used - len(helped))
    seconds = game.clock.seconds - sum(each.seconds for each in timing.away)
    seconds += timing.usual_pace * (undone + MOST_FACTOR * sum(each.par for each in helped))
    return (seconds + PENALTY * penalties) / (par - away)


def _made_by_finish(timing: Timing) -> list[Placement]:
    """The digits that Finish filled in."""
    log = timing.game.log
    digits = [each for each in timing.placements if each.candidate]
    return [each for each in digits if log[each.events.stop - 1].author is Author.FINISH]


def _is_given_away(timing: Timing, placement: Placement) -> bool:
    """Whether a digit came by a hint or the solver, or was a guess that a check has confirmed."""
    game = timing.game
    events = game.log[placement.events.start : placement.events.stop]
    if any(isinstance(e.action, AskHint) or e.author is Author.SOLVER for e in events):
        return True
    crux = next((split for split in timing.splits if split.placements[0] == placement), None)
    if not crux or not crux.way_on or timing.passed(crux) is Passed.WORKED_OUT:
        return False
    around = game.log[crux.events.start : crux.events.stop + 1]
    return game.has_shown_wrong or any(isinstance(event.action, Check) for event in around)
