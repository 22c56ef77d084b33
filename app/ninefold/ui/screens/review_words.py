"""What a review says: its summary, and a sentence or two on each moment."""

from ninefold.core.grid import cell_name
from ninefold.core.phrases import counted, listed
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.play.clock import clock_face
from ninefold.play.log import Author
from ninefold.play.moments import Moment, Verdict
from ninefold.play.review import Review


def tally(review: Review) -> str:
    """The counts, a line each: "1 mistake", "no leaps", "2 hints"."""
    counts = {
        "mistake": review.count(Verdict.MISTAKE),
        "leap": review.count(Verdict.LEAP),
        "hint": review.game.hints_used,
    }
    return "\n".join(counted(n, noun) if n else f"no {noun}s" for noun, n in counts.items())


def advice(review: Review) -> str:
    """The one thing to work on next."""
    if technique := review.to_work_on:
        return f"Next, work on: {LADDER[technique].name}. It was what held you up most."
    if review.count(Verdict.MISTAKE):
        return "Next, work on care: before you place a digit, say to yourself why it must go there."
    if review.game.hints_used:
        return "Next, try one without help."
    found = {moment.technique or "" for moment in review.moments if moment.credited}
    names = [technique.name for technique in LADDER.values() if technique.id in found]
    praise = f" You found {listed(names[-2:])} by yourself." if names else ""
    return f"Well played.{praise} Next, try a harder puzzle."


def heading(moment: Moment) -> str:
    """The verdict, with the move: "A leap: E5 is 7"."""
    verdict = (
        "A long pause"
        if moment.stuck and moment.verdict is Verdict.PROVED
        else moment.verdict.value
    )
    if moment.candidate is None:
        return verdict
    cell, digit = moment.candidate
    placed = moment.event is not None and moment.event.position.grid[cell] == digit
    return f"{verdict}: {digit} {'in' if placed else 'struck from'} {cell_name(cell)}"


def remark(moment: Moment) -> str:
    """What there is to say about a moment, before its frames."""
    name = LADDER[moment.technique].name if moment.technique else ""
    sure = f"The sure step here: {name}." if name else ""
    if moment.technique == REVEAL:
        sure = "No technique gives a digit here."
    waited = f"You thought for {clock_face(moment.waited)}. " if moment.stuck else ""
    match moment.verdict:
        case Verdict.PROVED if not moment.stuck:
            return f"You found it: {name}." if moment.credited else f"It follows by {name}."
        case Verdict.PROVED | Verdict.GAVE_UP:
            return waited + sure
        case Verdict.LEAP:
            return f"{waited}It is right, but nothing proved it yet. {sure}"
        case Verdict.MISTAKE:
            return "The puzzle has no solution after this move."
        case Verdict.HELPED:
            return _help_given(moment, name, sure)
        case Verdict.TRIED:
            return "It was part of a trial, so it is not judged."
        case Verdict.PLAYED:
            return "The puzzle has several solutions, so moves are not judged."


def _help_given(moment: Moment, name: str, sure: str) -> str:
    """Who made a move that the player did not."""
    author = moment.event.author if moment.event else Author.HINT
    if author is Author.FINISH:
        return "Finish filled it in."
    if author is Author.SOLVER:
        return f"The solver filled it in. {sure}"
    return f"A hint did this, by {name}." if name else "A hint put a mistake right."
