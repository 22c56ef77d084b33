"""What is said of a game that is over: its result, its summary, and each of its moments.

Every sentence states what the log and the boards show, and never what the player saw or thought.
"""

from typing import NamedTuple

from ninefold.core.grid import cell_tag
from ninefold.core.phrases import counted, joined
from ninefold.core.tags import either, time_tag
from ninefold.logic.ladder import LADDER, TAUGHT, hardest
from ninefold.play.commands import Phase
from ninefold.player import report, selector
from ninefold.player.daily import streak_of
from ninefold.player.weaknesses import keeps_stalling
from ninefold.review.overlooked import Overlooked
from ninefold.review.review import Review
from ninefold.review.splits import Split
from ninefold.review.timing import Loss, Moment, Passed, Timing, whole_seconds
from ninefold.review.wrong_branches import Mistake
from ninefold.words import Saying, Tone

MOST_LOSSES = 3  # that the summary names
PAR = "Par is an ordinary player's time for this puzzle."  # until the player has a strength
NOT_TIMED = "The puzzle has several solutions, so it has no splits."  # in place of the summary
WAITING = "Timing your game…"  # until the review is done
TRY_AGAIN = "Try it again: find a digit that follows, or a note to eliminate." + either(
    "", " Answer like this: B7 5, or eliminate B7 5."
)
AWAY = "It is marked as time away, so nothing is learnt from it."  # of a split or a wait
TOO_LATE = "This game can no longer be changed, as you have played or practised since."  # to mark

_NO_TECHNIQUE = "No technique"  # the name of a crux that only Reveal passes


class TableRow(NamedTuple):
    """One line of the table of splits."""

    name: str  # such as "Opening" or "XY-Wing"
    seconds: int  # the player's
    par: int  # an ordinary player's
    split: Split | None  # None if the line sums up several


# The result


def standing(review: Review, hide_strength: bool) -> list[str]:
    """Par and strength, as far as they are known: "Par 7:40", and "Strength 1432 +6"."""
    grade, parts = review.game.grade, []
    if grade and not hide_strength and review.game.start.grid == review.game.givens:
        parts.append(f"Par {time_tag(grade.par)}")
    if not hide_strength and (strength := _strength(review)):
        parts.append(strength)
    return parts


def _strength(review: Review) -> str:
    """The strength after a game, with its change. Nothing, if the game has not moved it."""
    if review.strength is None or not review.player.is_known:
        return ""
    gain = "" if review.gain is None else _gain_words(review.gain)
    provisional = " (provisional)" if review.player.is_provisional else ""
    return f"Strength {review.strength}{gain}{provisional}"


def _gain_words(gain: int) -> str:
    """A change in strength: " +6", or in words, ", up 6"."""
    return either(f" {gain:+}", f", {'down' if gain < 0 else 'up'} {abs(gain)}")


def result(review: Review, hide_strength: bool) -> Saying:
    """How a game ended. For a win: the time against par, any record or streak, and a next step."""
    game, player = review.game, review.player
    if game.phase is not Phase.WON:
        lines = standing(review, hide_strength) if review.strength and review.gain != 0 else []
        return Saying("Solution", text="\n".join(lines) if game.unique else "One of several.")
    lines = []
    if (rank := review.rank) and player.stores:
        lines.append("A new best time!" if rank == 1 else f"Number {rank} in your best times.")
    lines += [] if hide_strength else _against_par(review)
    if reason := why_not_counted(review):
        lines.append(reason)
    elif game.daily == game.began and player.is_known:
        streak = streak_of(player.progress.levels.values(), game.began).current
        lines.append(f"Streak: {counted(streak, 'day')}.")
    lead = f"In {time_tag(game.clock.seconds)}, with {_some(game.hints_used, 'hint')}."
    lines += ["", _next_step(review)] if review.done else []
    return Saying("Solved", lead, "\n".join(lines).strip(), Tone.GOOD)


def _against_par(review: Review) -> list[str]:
    """How a win's time compares with par, and the strength. Each is explained the first time."""
    game, player, lines = review.game, review.player, []
    if game.grade and game.start.grid == game.givens:
        par = int(game.grade.par)
        over = int(game.clock.seconds) - par
        gap = f"{time_tag(abs(over))} {'slower' if over > 0 else 'faster'} than"
        lines.append(f"That is {gap if over else 'just'} the par of {time_tag(par)}.")
        if player.progress.strength.games <= (review.strength is not None):
            lines.append(PAR)
    if strength := _strength(review):
        lines += ["", strength, *([report.SCALE] if review.gain is None else [])]
    return lines


def why_not_counted(review: Review) -> str:
    """Why a whole game counts for nothing, if it does."""
    if review.game.was_copied:
        return "That is faster than anyone solves, so it counts for nothing."
    if review.was_seen:
        return "You had seen its solution, so it moves no strength, record or streak."
    return ""


def _next_step(review: Review) -> str:
    """The one thing to do after a win."""
    level, suits = review.game.level, selector.for_you(review.player)
    if review.timing.losses:
        return joined("Next: the review, to see where the time went.", _coming_back(review))
    if suits.technique:
        aim = "to work on" if selector.to_work_on(review.player) else "to practise"
        return f"Next: a For You game, {aim} {LADDER[suits.technique].tag}."
    is_harder = level and suits.level > level
    return f"Next: try {suits.level.title}." if is_harder else "Next: another game."


def _coming_back(review: Review) -> str:
    """That the game's slow cruxes will come back, if it has any."""
    player, givens = review.player, review.game.givens
    slow = sum(crux.givens == givens for crux in selector.due_cruxes(player))
    which = "Your slow crux comes" if slow == 1 else "Your slow cruxes come"
    return f"{which} back in a workout." if slow and player.is_known else ""


def _some(count: int, noun: str) -> str:
    """A count in words: "no hints", "1 hint"."""
    return counted(count, noun) if count else f"no {noun}s"


# The summary


def split_name(technique: str | None, number: int, count: int, won: bool) -> str:
    """What a split is called: its technique, or for a run, its place among so many, from 0."""
    if technique:
        return LADDER[technique].tag if technique in TAUGHT else _NO_TECHNIQUE
    is_first, is_last = number == 0, number == count - 1
    if is_first and not is_last:
        return "Opening"
    return "Finish" if is_last and not is_first and won else "Singles"


def name_of(timing: Timing, split: Split) -> str:
    """What a split of a game that has just ended is called."""
    splits, won = timing.splits, timing.game.phase is Phase.WON
    return split_name(split.technique, splits.index(split), len(splits), won)


def table(timing: Timing, most: int | None = None) -> list[TableRow]:
    """A row for each split. With over `most`, the shortest share the last row."""
    rows = []
    for split in timing.splits:
        name = name_of(timing, split) + (" (away)" if timing.is_away(split) else "")
        rows.append(TableRow(name, whole_seconds(split), round(split.par), split))
    if most is None or len(rows) <= most:
        return rows
    rest = sorted(rows, key=lambda row: -row.seconds)[most - 1 :]
    seconds, par = sum(row.seconds for row in rest), sum(row.par for row in rest)
    return [
        *(r for r in rows if r not in rest),
        TableRow(f"{len(rest)} shorter", seconds, par, None),
    ]


def tally(timing: Timing) -> list[str]:
    """The counts: "1 mistake", "no hints"."""
    return [_some(len(timing.mistakes), "mistake"), _some(timing.game.hints_used, "hint")]


def loss_words(timing: Timing, loss: Loss) -> str:
    """What some time was lost on, and how much."""
    moment, time = loss.moment, time_tag(loss.seconds)
    if isinstance(moment, Split):
        return f"{name_of(timing, moment)} took {time} longer than at your pace."
    what = _wrong_move(timing, moment) if isinstance(moment, Mistake) else "An overlooked single"
    return f"{what} cost {time}."


def _wrong_move(timing: Timing, mistake: Mistake) -> str:
    """The move that began a mistake, as the subject of a sentence."""
    cell, digit = mistake.candidate
    if timing.game.log[mistake.event].position.grid[cell]:
        return f"A wrong {digit} in {cell_tag(cell)}"
    return f"Eliminating the {digit} from {cell_tag(cell)}"


def advice(review: Review) -> list[str]:
    """What the model of the player says: any stalls in a row, and what to work on."""
    player, met = review.player, dict.fromkeys(split.technique for split in review.timing.splits)
    stalled = [id for id in met if id and keeps_stalling(player.progress.games, id)]
    if stalled and not selector.to_work_on(player):  # "cannot tell yet" would seem to deny them
        return list(map(report.stalling_words, stalled))
    return [*map(report.stalling_words, stalled), report.advice(player)]


def in_short(review: Review, hide_strength: bool) -> str:
    """The summary for a listener, who then takes the splits one at a time."""
    timing = review.timing
    lines = [f"You played for {time_tag(review.game.clock.seconds)}"]
    lines += [*standing(review, hide_strength), f"In all: {', '.join(tally(timing))}"]
    for loss in timing.losses[:MOST_LOSSES]:
        number = timing.moments.index(loss.moment) + 1
        lines.append(f"{loss_words(timing, loss)} To go there, type {number}")
    count = f"The review has {counted(len(timing.moments), 'page')}"
    return "\n".join([*lines, *advice(review), count])


# The moments


def account(timing: Timing, moment: Moment, hide_par: bool = False) -> Saying:
    """What happened in a moment. That of a crux gives no move away."""
    if isinstance(moment, Mistake):
        return _of_mistake(timing, moment)
    away, time = [AWAY] if timing.is_away(moment) else [], time_tag(whole_seconds(moment))
    if isinstance(moment, Overlooked):
        cell, digit = moment.single.place[0]
        since = f"From {time_tag(moment.began)}, the {digit} in {cell_tag(cell)} could be placed."
        kind = f"It is {LADDER[moment.single.technique].one()}."
        return Saying("Overlooked", f"{time} with no move", " ".join([since, kind, *away]))
    lead = time if hide_par else f"{time}, par {time_tag(round(moment.par))}"
    sentences = _of_crux(timing, moment) if moment.way_on else [_of_run(moment)]
    return Saying(name_of(timing, moment), lead, " ".join([*sentences, *away]))


def _of_run(run: Split) -> str:
    """How many digits a run has."""
    digits = sum(placement.candidate is not None for placement in run.placements)
    since = f"from {time_tag(run.began)} to {time_tag(run.ended)}"
    return f"This run added {_some(digits, 'right digit')}, {since}."


def _of_crux(timing: Timing, crux: Split) -> list[str]:
    """When a crux came, and how it was passed."""
    came = f"At {time_tag(crux.began)} no single was left."
    match timing.passed(crux):
        case Passed.WORKED_OUT:
            step = LADDER[hardest(crux.proof).technique].one()
            return [came, f"You worked it out: your next digit follows by {step}."]
        case Passed.BY_TRIAL:
            return [came, "You passed it by trying digits out."]
        case Passed.WITH_HELP:
            return [came, "You passed it with help."]
        case Passed.UNPROVED:
            return [came, "Your next digit was right, but the easiest steps do not prove it."]
    return [came, "You gave up there."]


def _of_mistake(timing: Timing, mistake: Mistake) -> Saying:
    """How long a mistake stood, and what it cost."""
    stood = f"The board was right again at {time_tag(mistake.ended)}."
    sentences = [
        f"It came at {time_tag(mistake.began)}.",
        stood if mistake.is_corrected else "The board was never right again.",
        *(f"It cost {time_tag(loss.seconds)}." for loss in timing.losses if loss.moment is mistake),
    ]
    return Saying("Mistake", _wrong_move(timing, mistake), " ".join(sentences), Tone.BAD)
