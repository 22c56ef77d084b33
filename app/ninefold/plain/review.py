"""What follows a game in the conversation: its review, and a second try at each key moment."""

from ninefold.plain.console import stopped
from ninefold.plain.lines import NOT_UNDERSTOOD, answer_to, command_in, tidied
from ninefold.plain.session import LEAVING, QUITTING, Session
from ninefold.play.clock import clock_face
from ninefold.play.narration import hint_saying
from ninefold.review import words
from ninefold.review.replay import Replay
from ninefold.review.review import Review

_AFTERWARDS = "Type review, new for another game, menu, or quit."  # when the game is over
_TRYING = "Answer like this: B7 5, or strike B7 5. Or type show, or back."  # at a key moment


def afterwards(session: Session, review: Review) -> str:
    """Offer the review, until the player says where to go: "new", "menu" or "quit"."""
    console, line = session.console, ""
    moments: dict[str, int] = {}  # the indexes of the key moments, by the number that is typed
    while line not in ("new", "menu", *QUITTING):
        if line == "review":
            moments = _read_out(session, review)
        elif line in moments:
            _try_again(session, review, moments[line])
        console.say("To try a key moment again, type its number." if moments else "", _AFTERWARDS)
        line = tidied(console.hear(review.think))
    return line


def _read_out(session: Session, review: Review) -> dict[str, int]:
    """Say the summary and the key moments. Returns the indexes of those, by their numbers."""
    console = session.console
    while not review.done:
        review.think()
    standing = map(stopped, words.standing(review, session.settings.hide_strength))
    console.say("Review.", f"You played for {clock_face(review.game.clock.seconds)}.", *standing)
    if not review.game.unique:
        console.say(words.NOT_JUDGED)
        return {}
    console.say(f"In all: {', '.join(words.tally(review))}.")
    for loss in review.losses[: words.MOST_LOSSES]:
        console.say(f"{words.loss_words(loss)}: {clock_face(loss.seconds)} lost.")
    console.say(words.praise(review), stopped(words.advice(review)))
    indexes = [index for index, moment in enumerate(review.moments) if review.matters(moment)]
    for number, index in enumerate(indexes, 1):
        moment = review.moments[index]
        when = clock_face(moment.seconds)
        console.say(f"Key moment {number}, after {when}.", words.preview(review, moment))
    return {str(number): index for number, index in enumerate(indexes, 1)}


def _try_again(session: Session, review: Review, index: int) -> None:
    """Give the board of a key moment, ask for its move, and then say all that there is to it."""
    console, replay = session.console, Replay(review)
    replay.go_to(index, ask=True)
    moment, position, spoken = review.moments[index], replay.position, session.settings.spoken_board
    if replay.asking:
        session.show(position)
        console.tell(words.question(review, moment))
        console.say(_TRYING)
    while replay.asking:
        line = tidied(console.hear())
        if line in LEAVING:
            return
        if line in ("show", "hint"):
            replay.turn(1)
        elif (command := command_in(line)) and replay.takes(command.verb):
            console.say(replay.do(command).words)
        elif command or line == "help":
            console.say(_TRYING)
        else:
            console.write(answer_to(line, position, review.game.givens, spoken) or NOT_UNDERSTOOD)
    while review.think():  # a stall's verdict lists its open steps
        pass
    console.tell(words.verdict(review, moment)._replace(title=""))
    for _ in range(replay.frames):
        replay.turn(1)
        if lesson := replay.lesson:
            saying = hint_saying(lesson)
            console.say(stopped(saying.lead) if lesson.shown == 1 else "", saying.text)
