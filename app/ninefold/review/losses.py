"""Where the time went: each stretch of a game against its par, at the player's own pace.

The pace is the median over the moves, so that one stall does not move it. Being slow throughout is
therefore no loss: that is what strength measures.
"""

from collections.abc import Sequence
from enum import Enum, auto
from itertools import groupby
from statistics import median
from typing import NamedTuple

from ninefold.logic.step import Step
from ninefold.review.moments import Moment, Verdict

SLOWEST_TYPING = 0.02  # the least pace: a paste or a script takes no time at all
LEAST_LOSS = 20  # seconds that a stall, a habit or the notes must cost, to be named
LAST_GLANCE = 30  # seconds before giving up, within which the player was leaving and not stuck
LEAST_ASTRAY = 5  # seconds likewise, for a wrong branch
SLOW, QUICK = 1.5, 0.67  # a habit's moves take this many times as long as expected
EVEN_STALL = 1.2  # a stall takes at least this many times as long as expected
UNEVEN_STALL = 2  # and this many are always enough, however uneven the player is
SCATTERS = 4  # between those two, a stall is this many times the player's usual scatter
USUAL_WAITS = 3  # a stall also costs this many usual waits, which matters for a slow player
HABIT = 3  # moves of one kind, for their pace to be a habit
NOTES_SHARE = 0.15  # of the game, from which writing notes is named


class Cause(Enum):
    """The ways in which time is lost."""

    STALL = auto()  # one long look
    HABIT = auto()  # being slow at every step of one kind
    NOTES = auto()  # writing them
    WRONG_BRANCH = auto()  # playing on from a mistake, or in a trial


class Loss(NamedTuple):
    """Some seconds, and where they went."""

    seconds: float  # beyond what the player's pace explains
    cause: Cause  # how
    moments: Sequence[Moment]  # where; the worst first
    step: Step | None = None  # for a stall or a habit: the kind of step that it was at


def kind_of(step: Step) -> tuple[str, str]:
    """What steps have in common for a habit: the technique, and for a line, which way it runs."""
    return step.technique, step.area[0].kind if step.technique == "hidden-single-line" else ""


def own_pace(moments: Sequence[Moment], usual: float) -> float:
    """The seconds of looking for each second of par. With too few moves to tell, the usual pace."""
    paces = [m.looking / m.par for m in moments if m.verdict is Verdict.WORKED_OUT]
    return max(median(paces), SLOWEST_TYPING) if len(paces) >= HABIT else usual


def usual_wait(moments: Sequence[Moment]) -> float:
    """The median look before a move, in seconds. With too few moves to tell, none."""
    looks = [moment.looking for moment in moments if moment.verdict is Verdict.WORKED_OUT]
    return median(looks) if len(looks) >= HABIT else 0


def losses_in(moments: Sequence[Moment], pace: float) -> list[Loss]:
    """Every loss that is worth naming, the largest first."""
    habits = [habit for habit in _habits(moments, pace, slow=True) if habit.seconds >= LEAST_LOSS]
    in_habit = {moment for habit in habits for moment in habit.moments}
    least = max(LEAST_LOSS, USUAL_WAITS * usual_wait(moments))
    losses, slow = habits, _least_stall(moments, pace)
    for moment in moments:
        expected = pace * moment.par  # nothing, for the look that ended in giving up
        is_slow = moment.looking >= max(slow * expected, expected + least)
        is_glance = moment.verdict is Verdict.GAVE_UP and moment.looking < LAST_GLANCE
        if is_slow and moment not in in_habit and not is_glance:
            losses.append(Loss(moment.looking - expected, Cause.STALL, [moment], moment.obstacle))
        if moment.astray >= LEAST_ASTRAY:
            losses.append(Loss(moment.astray, Cause.WRONG_BRANCH, [moment]))
    noting = sum(moment.noting for moment in moments)
    if noting >= max(LEAST_LOSS, NOTES_SHARE * sum(moment.waited for moment in moments)):
        losses.append(Loss(noting, Cause.NOTES, []))
    return sorted(losses, key=lambda loss: -loss.seconds)


def _least_stall(moments: Sequence[Moment], pace: float) -> float:
    """How many times as long as expected a stall is. It is more for a player who is uneven."""
    factors = [m.looking / (pace * m.par) for m in moments if m.verdict is Verdict.WORKED_OUT]
    scatter = median([abs(factor - 1) for factor in factors] or [0])
    return min(max(1 + SCATTERS * scatter, EVEN_STALL), UNEVEN_STALL)


def quickest(moments: Sequence[Moment], pace: float) -> Step | None:
    """The kind of step that saved most time, by being quick again and again, if any did."""
    credited = [moment for moment in moments if moment.earns_credit]
    habits = [h for h in _habits(credited, pace, slow=False) if h.seconds <= -LEAST_ASTRAY]
    return min(habits, key=lambda habit: habit.seconds).step if habits else None


def _habits(moments: Sequence[Moment], pace: float, slow: bool) -> list[Loss]:
    """The kinds of step at which three moves in four were slow.

    With `slow` false, it finds those that were quick instead. Their losses are negative.
    """
    worked_out = [moment for moment in moments if moment.verdict is Verdict.WORKED_OUT]
    worked_out.sort(key=lambda moment: (kind_of(moment.step), pace * moment.par - moment.looking))
    habits = []
    for _, group in groupby(worked_out, key=lambda moment: kind_of(moment.step)):
        own = list(group)
        factors = sorted(moment.looking / (pace * moment.par) for moment in own)
        quarter = len(factors) // 4  # of the moves, which may be exceptions
        is_habit = factors[quarter] >= SLOW if slow else factors[-1 - quarter] <= QUICK
        if is_habit and len(own) >= HABIT:
            seconds = sum(moment.looking - pace * moment.par for moment in own)
            habits.append(Loss(seconds, Cause.HABIT, own, own[0].step))
    return habits


def by_technique(losses: Sequence[Loss]) -> dict[str, float]:
    """The seconds that each technique cost, by its id."""
    seconds: dict[str, float] = {}
    for loss in losses:
        if loss.step:
            seconds[loss.step.technique] = seconds.get(loss.step.technique, 0) + loss.seconds
    return seconds
