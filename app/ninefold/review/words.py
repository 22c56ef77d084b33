"""What a review says: its summary, and a sentence or two on each moment."""

from ninefold.core.grid import cell_name
from ninefold.core.phrases import counted, listed
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.play.clock import clock_face
from ninefold.play.game import Phase
from ninefold.play.history import Author
from ninefold.review.moments import Moment, Verdict
from ninefold.review.review import Review


def tally(review: Review) -> str:
    """The counts, a line each: "1 mistake", "no leaps", "2 hints"."""
    counts = {
        "mistake": review.count(Verdict.MISTAKE),
        "leap": review.count(Verdict.LEAP),
        "hint": review.game.hints_used,
    }
    lines = {noun: counted(n, noun) if n else f"no {noun}s" for noun, n in counts.items()}
    if not review.judged:
        lines["leap"] = "… leaps"
    return "\n".join(lines.values())


def advice(review: Review) -> str:
    """The one thing to work on next."""
    if not review.judged:
        return "Looking for the proof of each move…"
    mistakes, leaps = review.count(Verdict.MISTAKE), review.count(Verdict.LEAP)
    stuck = review.game.hints_used + sum(moment.stuck for moment in review.moments)
    name = LADDER[review.to_work_on].name if review.to_work_on else ""
    if mistakes > max(leaps, stuck):
        return "Next time, before you place a digit, say to yourself why it must go there."
    if name and leaps > stuck:
        return f"Some digits went in before they were sure. Look for this step first: {name}."
    if name:
        return f"Next, work on this step, which held you up most: {name}."
    if review.game.phase is Phase.GIVEN_UP:
        return "Go to any move, and press Enter to play on from there."
    if review.game.hints_used:
        return "Next, try one without help."
    names = [technique.name for technique in LADDER.values() if technique.id in review.found]
    praise = f" You found {listed(names[-2:])} by yourself." if names else ""
    onward = "" if review.game.level is Level.MASTER else " Next, try a harder puzzle."
    return f"Well played.{praise}{onward}"


def heading(moment: Moment) -> str:
    """The verdict, with the move: "A leap: 7 in E5"."""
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
    sure = f"The sure step here: {LADDER[moment.sure_step].name}." if moment.sure_step else ""
    if moment.sure_step == REVEAL:
        sure = "No technique gives a digit here."
    waited = f"You thought for {clock_face(moment.waited)}. " if moment.stuck else ""
    match moment.verdict:
        case Verdict.RIGHT:
            return f"{waited}Looking for its proof…"
        case Verdict.PROVED if not moment.stuck:
            if moment.credited is None:
                return f"It follows by {name}."
            if moment.credited:
                return f"You found it: {name}."
            return f"It follows by {name}, though an easier move was open."
        case Verdict.GAVE_UP if moment.spoiler:
            cell, digit = moment.spoiler
            return f"The {digit} in {cell_name(cell)} was wrong, so there was no way to finish."
        case Verdict.PROVED | Verdict.GAVE_UP:
            return waited + sure
        case Verdict.LEAP:
            return f"{waited}It is right, but nothing proved it yet. {sure}"
        case Verdict.MISTAKE:
            frames = moment.lesson.frames if moment.lesson else ()
            why = frames[0].text if len(frames) == 1 else "It leaves the puzzle with no solution."
            return f"{waited}{why} {sure}"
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
    return f"This came from a hint: {name}." if name else "A hint put a mistake right."


def in_words(review: Review) -> list[str]:
    """A finished review for a player with no screen: its summary, and then its key moments."""
    if not review.game.unique:
        return ["Review. The puzzle has several solutions, so its moves are not judged."]
    counts = ", ".join(tally(review).splitlines())
    lines = [f"Review. You had {counts}.", advice(review)]
    for moment in review.moments:
        if moment.matters:
            lines.append(f"At {clock_face(moment.seconds)}. {heading(moment)}. {remark(moment)}")
    return lines
