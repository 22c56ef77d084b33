"""What is said of a game that is over: its result, its summary, and each of its moments.

Every sentence states what the log and the boards show, and never what the player saw or thought.
"""

from ninefold.core.grid import PEERS, cell_name
from ninefold.core.phrases import counted, listed, sentence
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.logic.par import step_price
from ninefold.logic.step import Step
from ninefold.logic.wording import a_technique, conclusion
from ninefold.play.clock import clock_face
from ninefold.play.commands import Phase
from ninefold.play.history import Author
from ninefold.player import selector
from ninefold.player.daily import streak_of
from ninefold.review.losses import LEAST_ASTRAY, Cause, Loss, kind_of, quickest
from ninefold.review.moments import Moment, Verdict
from ninefold.review.reach import hardest
from ninefold.review.review import Review
from ninefold.words import Saying, Tone

MOST_LOSSES = 3  # that the summary names
MOST_RESULTS = 3  # spelt out for each kind of step at a Master stall: chains come by the dozen
NOT_JUDGED = "The puzzle has several solutions, so its moves are not judged."  # in its place
WAITING = "Going through your moves…"  # until the review is done

# What one single of each kind is called, and several.
_SINGLES = {
    ("last-digit", ""): ("a last digit", "last digits"),
    ("hidden-single-box", ""): ("a single in a box", "singles in boxes"),
    ("hidden-single-line", "row"): ("a single in a row", "singles in rows"),
    ("hidden-single-line", "column"): ("a single in a column", "singles in columns"),
    ("naked-single", ""): ("a naked single", "naked singles"),
}
# Why a key moment is one, in words that give nothing away.
_OCCASIONS = {
    Verdict.MISTAKE: "You made a mistake at this point.",
    Verdict.LEAP: "You made a leap at this point.",
    Verdict.HELPED: "You had help at this point.",
    Verdict.TRIED: "You began a trial at this point.",
    Verdict.BY_TRIAL: "A trial gave you a move at this point.",
    Verdict.GAVE_UP: "You gave up at this point.",
}
_TONES = {Verdict.WORKED_OUT: Tone.GOOD, Verdict.MISTAKE: Tone.BAD, Verdict.GAVE_UP: Tone.BAD}


def a_step(step: Step) -> str:
    """One step of its kind: "a single in a column", "an XY-Wing", or "Pointing"."""
    if kind_of(step) in _SINGLES:
        return _SINGLES[kind_of(step)][0]
    if step.technique == REVEAL:
        return "a board that no technique cracks"
    return a_technique(LADDER[step.technique].name)


def _such_steps(step: Step) -> str:
    """Several steps of its kind: "singles in columns", or a technique's name."""
    return _SINGLES[kind_of(step)][1] if kind_of(step) in _SINGLES else LADDER[step.technique].name


# The result and the summary


def standing(review: Review, hide_strength: bool) -> list[str]:
    """Par and strength, as far as they are known: "Par 7:40", and "Strength 1432 +6"."""
    grade, parts = review.game.grade, []
    if grade and not hide_strength and review.game.start.grid == review.game.givens:
        parts.append(f"Par {clock_face(grade.par)}")
    if review.strength is not None and review.player.is_known and not hide_strength:
        gain = "" if review.gain is None else f" {review.gain:+}"
        provisional = " (provisional)" if review.player.is_provisional else ""
        parts.append(f"Strength {review.strength}{gain}{provisional}")
    return parts


def result(review: Review, hide_strength: bool) -> Saying:
    """How a game ended. For a win: the time against par, any record or streak, and a next step."""
    game, player = review.game, review.player
    if game.phase is not Phase.WON:
        lines = standing(review, hide_strength) if review.strength and review.gain != 0 else []
        return Saying("Solution", text="\n".join(lines) if game.unique else "One of several.")
    lines = standing(review, hide_strength)
    if game.was_copied:
        lines.append("That is faster than anyone solves, so it counts for nothing.")
    if (rank := review.rank) and player.stores:
        lines.append("A new best time!" if rank == 1 else f"Number {rank} in your best times.")
    if game.daily == game.began and player.is_known and not game.was_copied:
        streak = streak_of(player.progress.levels.values(), game.began).current
        lines.append(f"Streak: {counted(streak, 'day')}.")
    hints = counted(game.hints_used, "hint") if game.hints_used else "no hints"
    lead = f"In {clock_face(game.clock.seconds)}, with {hints}."
    lines += ["", _next_step(review)] if review.done else []
    return Saying("Solved", lead, "\n".join(lines).strip(), Tone.GOOD)


def _next_step(review: Review) -> str:
    """The one thing to do after a win."""
    level, suits = review.game.level, selector.for_you(review.player).level
    if review.to_work_on:
        return f"Next: the review, for {LADDER[review.to_work_on].name}."
    if review.count(Verdict.MISTAKE) or review.count(Verdict.LEAP) or review.game.hints_used:
        return "Next: the review, for its key moments."
    return f"Next: try {suits.title}." if level and suits > level else "Next: another game."


def tally(review: Review) -> list[str]:
    """The counts: "1 mistake", "no leaps", "2 hints"."""
    counts = {
        "mistake": review.count(Verdict.MISTAKE),
        "leap": review.count(Verdict.LEAP),
        "hint": review.game.hints_used,
    }
    return [counted(count, noun) if count else f"no {noun}s" for noun, count in counts.items()]


def loss_words(loss: Loss) -> str:
    """What some seconds went on."""
    if loss.step:
        is_stall = loss.cause is Cause.STALL
        return (
            f"Stuck at {a_step(loss.step)}" if is_stall else sentence(_such_steps(loss.step))[:-1]
        )
    if loss.cause is Cause.NOTES:
        return "Writing notes"
    moment = loss.moments[0]
    cell, digit = moment.candidates[0]
    if moment.verdict is Verdict.TRIED:
        return f"A trial in {cell_name(cell)}"
    return f"A wrong {digit if moment.places else 'strike'} in {cell_name(cell)}"


def praise(review: Review) -> str:
    """One thing that went well, if any did."""
    credited = [moment.step for moment in review.moments if moment.earns_credit]
    if step := quickest(review.moments, review.pace):
        return f"Quick on {_such_steps(step)}."
    if beyond := [
        step for step in credited if step_price(step) and step.technique != review.to_work_on
    ]:
        return f"Worked out: {a_step(max(beyond, key=lambda step: step.rating))}."
    if credited and not review.losses and review.game.phase is Phase.WON:
        return "No long stall."
    return f"{counted(len(credited), 'move')} worked out." if credited else ""


def advice(review: Review) -> str:
    """The technique that cost most. Nothing, if none cost much."""
    return f"Work on: {LADDER[review.to_work_on].name}" if review.to_work_on else ""


# The moments


def question(review: Review, moment: Moment) -> Saying:
    """What is asked at a key moment, before its move is shown."""
    text = "Find the next move: a digit that follows, or a note that can be ruled out."
    return Saying("Try it again", _occasion(moment), text)


def _occasion(moment: Moment) -> str:
    """Why a key moment is one."""
    return _OCCASIONS.get(moment.verdict, f"You looked for {clock_face(moment.looking)} here.")


def verdict(review: Review, moment: Moment) -> Saying:
    """What a moment was, and why; and at a stall, the steps that were open."""
    title = "The end" if moment.verdict is Verdict.GAVE_UP else f"At {clock_face(moment.seconds)}"
    lines = [_explained(review, moment)]
    if moment.open_steps:
        lines.append("\nOpen, and for how long:")
        lines += _open_steps(moment)
    tone = _TONES.get(moment.verdict, Tone.NEUTRAL)
    return Saying(title, heading(moment), "\n".join(lines), tone)


def account(review: Review, moment: Moment) -> str:
    """What a moment was, and why, on one line."""
    return f"{heading(moment)}. {_explained(review, moment)}"


def preview(review: Review, moment: Moment) -> str:
    """A key moment on one line, without any move that a second try is to find."""
    if moment.verdict in (Verdict.WORKED_OUT, Verdict.HELPED):
        return f"{_occasion(moment)} {_way_on(moment)}"
    return account(review, moment)


def _explained(review: Review, moment: Moment) -> str:
    """The sentences for a moment's verdict, and for the length of a stall."""
    sentences = _remarks(moment)
    took, expected = clock_face(moment.looking), clock_face(review.pace * moment.par)
    if moment in review.stalls and moment.verdict is Verdict.GAVE_UP:
        sentences.append(f"You had looked for {took}.")
    elif moment in review.stalls and took == expected:
        sentences.append(f"It took {took}, which is your usual pace.")
    elif moment in review.stalls:
        sentences.append(f"It took {took}, where your pace gives {expected}.")
    return " ".join(filter(None, sentences))


def _open_steps(moment: Moment) -> list[str]:
    """A line for each kind of step that was open, with their results and times.

    Kinds of a higher level than the first step of the way on would bury the rest. So they share a
    last line, with the longest time of each.
    """
    level = max(LADDER[moment.way[0].step.technique].level, Level.MEDIUM)
    by_kind: dict[str, list[str]] = {}
    harder: dict[str, str] = {}
    for step, seconds in moment.open_steps:  # the longest open first
        kind, time = _such_steps(step), clock_face(seconds)
        if LADDER[step.technique].level > level:
            harder.setdefault(kind, f"{kind} ({time})")
            continue
        result = conclusion(step.eliminate) if step.eliminate else ""
        for cell, digit in step.place:
            result = f"{digit} in {cell_name(cell)}"
        by_kind.setdefault(kind, []).append(f"{result} ({time})")
    for results in by_kind.values():
        if level is Level.MASTER and len(results) > MOST_RESULTS:
            results[MOST_RESULTS:] = [f"and {len(results) - MOST_RESULTS} more"]
    if harder:
        by_kind["also open"] = list(harder.values())
    return [sentence(f"{kind}: {'; '.join(results)}") for kind, results in by_kind.items()]


def heading(moment: Moment) -> str:
    """The verdict with the move: "A leap: 7 in E5". Several strikes go by their step's name."""
    if moment.verdict is Verdict.GAVE_UP:
        return str(moment.verdict.value)
    cell, digit = moment.candidates[0]
    move = f"{digit} {'in' if moment.places else 'struck from'} {cell_name(cell)}"
    if moment.verdict is Verdict.WORKED_OUT and not moment.places:
        move = LADDER[moment.proof[-1].step.technique].name
    return f"{moment.verdict.value}: {move}"


def _way_on(moment: Moment) -> str:
    """The easiest way to a digit, in a sentence."""
    steps = sum(bool(step_price(finding.step)) for finding in moment.way)
    if moment.easiest.technique == REVEAL:
        return "No technique gives a digit here."
    if steps > 1:
        return f"The easiest way on took {steps} steps, up to {a_step(moment.easiest)}."
    return f"The easiest way on was by {a_step(moment.easiest)}."


def _remarks(moment: Moment) -> list[str]:
    """The sentences for a moment's verdict."""
    easiest = _way_on(moment)
    cell, digit = moment.refuted or (moment.candidates or [(0, 0)])[0]
    name = cell_name(cell)
    match moment.verdict:
        case Verdict.WORKED_OUT:
            struck = "" if moment.places else sentence(conclusion(moment.candidates))
            is_named = not moment.places and moment.step is moment.proof[-1].step  # by the heading
            return [struck, "" if is_named else f"It follows by {a_step(moment.step)}."]
        case Verdict.LEAP:
            return ["It is right, but beyond the steps at hand.", _distance(moment), easiest]
        case Verdict.BY_TRIAL:
            return [f"You had tried {digit} in {name}, which fails, and this follows."]
        case Verdict.TRIED:
            ending = "came to a dead end" if moment.refuted else "was not kept"
            return [f"It {ending}, and took {clock_face(moment.astray)}.", easiest]
        case Verdict.MISTAKE:
            return [_why_it_fails(moment), _how_long(moment), _cost(moment), easiest]
        case Verdict.GAVE_UP:
            spoiled = f"The {digit} in {name} was wrong, so there was no way to finish."
            return [spoiled if moment.candidates else "", easiest]
    if moment.author in (Author.FINISH, Author.SOLVER):
        is_finish = moment.author is Author.FINISH
        return ["Finish filled it in."] if is_finish else ["The solver filled it in.", easiest]
    if moment.hint and (step := moment.hint.step):
        is_its_move = moment.candidates[0] in (step.place if moment.places else step.eliminate)
        what = "it" if is_its_move else "a step that it rests on"
        return [f"A hint had pointed to {what}: {LADDER[step.technique].name}."]
    return ["A hint had pointed to a mistake there."]


def _distance(moment: Moment) -> str:
    """What one proof of a leap takes, if one was found."""
    if not moment.proof:
        return ""
    steps, step = counted(len(moment.proof), "step"), hardest(moment.proof)
    return (
        f"Solving on reaches it in {steps}{f', up to {a_step(step)}' if step_price(step) else ''}."
    )


def _why_it_fails(moment: Moment) -> str:
    """The plainest thing that is wrong with a mistake."""
    cell, digit = moment.candidates[0]
    if not moment.places:
        return f"{cell_name(cell)} is {digit}."
    if moment.follows:
        return f"It was forced by the mistake in {cell_name(moment.follows.candidates[0][0])}."
    grid = moment.board.grid
    twins = [cell_name(peer) for peer in sorted(PEERS[cell]) if grid[peer] == digit]
    return f"It clashes with {listed(twins)}." if twins else "It leaves no solution."


def _how_long(moment: Moment) -> str:
    """The time until a mistake was mended."""
    if moment.mended_at is None:
        return "It was never mended."
    time = clock_face(moment.mended_at - moment.seconds)
    if moment.repeated:
        return f"It was made again, and mended for good after {time}."
    return f"It was mended after {time}."


def _cost(moment: Moment) -> str:
    """The loss that the summary gives for a mistake, unless that is the time until it was mended.

    It is less if sound moves were made meanwhile, or an earlier mistake was charged for the time.
    It is more if undoing it took sound moves back.
    """
    if moment.astray < LEAST_ASTRAY:
        return ""
    cost = clock_face(moment.astray)
    if moment.mended_at is not None:
        stood = moment.mended_at - moment.seconds
        if cost == clock_face(stood):
            return ""
        if moment.astray > stood:
            return f"With the moves that had to be made again, it cost {cost}."
    return f"It cost {cost}."
