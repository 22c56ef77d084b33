"""What follows a game in the conversation: its review, a moment or a move at a time."""

import re

from ninefold.plain.console import stopped
from ninefold.plain.lines import NOT_UNDERSTOOD, answer_to, command_in, tidied
from ninefold.plain.session import LEAVING, QUITTING, Session
from ninefold.play.clock import clock_face
from ninefold.play.commands import What
from ninefold.play.narration import hint_saying
from ninefold.review import words
from ninefold.review.replay import Replay
from ninefold.review.review import Review

_AFTERWARDS = "Type review, new for another game, menu, or quit."  # when the game is over
_IN_REVIEW = (  # after the summary
    "Type a number for more on it, or away and a number to mark it as time away. "
    "Type next or previous to go through the moves."
)
_TRYING = "Answer like this: B7 5, or strike B7 5. Or type fill for notes, show, or back."
_NUMBERED = re.compile(r"(?P<away>away )?(?P<number>\d{1,4})")  # "3" or "away 3"
_STEPS = {"next": 1, "previous": -1}  # the directions in which to go through the moves


def afterwards(session: Session, review: Review) -> str:
    """Offer the review, until the player says where to go: "new", "menu" or "quit"."""
    console, replay = session.console, None
    console.say(_AFTERWARDS)
    while (line := tidied(console.hear(review.think))) not in ("new", "menu", *QUITTING):
        if line == "review":
            replay = _read_out(session, review)
            console.say(_IN_REVIEW if review.game.unique else "", _AFTERWARDS)
        elif not (replay and _take(session, replay, line)):
            console.say(_IN_REVIEW if replay else "", _AFTERWARDS)
    return line


def _read_out(session: Session, review: Review) -> Replay:
    """Say the summary, with a number for each moment."""
    console, hides = session.console, session.settings.hide_strength
    while review.think():
        pass
    timing, standing = review.timing, map(stopped, words.standing(review, hides))
    console.say("Review.", f"You played for {clock_face(review.game.clock.seconds)}.", *standing)
    for number, moment in enumerate(timing.moments, 1):
        title, lead, _, _ = words.account(timing, moment, hides)
        console.say(f"{number}. {title}: {lead}.", words.AWAY if timing.is_away(moment) else "")
    if review.game.unique:
        losses = (words.loss_words(timing, loss) for loss in timing.losses[: words.MOST_LOSSES])
        console.say(f"In all: {', '.join(words.tally(timing))}.", *losses)
        console.say(*map(stopped, words.advice(review)))
    else:
        console.say(words.NOT_TIMED)
    return Replay(review)


def _take(session: Session, replay: Replay, line: str) -> bool:
    """Act on a line about the review. Returns whether it was one."""
    console, moments = session.console, replay.review.timing.moments
    hides, spoken = session.settings.hide_strength, session.settings.spoken_board
    match = _NUMBERED.fullmatch(line)
    if match and 1 <= int(match["number"]) <= len(moments):
        replay.show(moments[int(match["number"]) - 1])
        if not match["away"]:
            _go_through(session, replay)
        elif not replay.can_be_away:
            console.say("Only a split or a wait can be time away.")
        elif refusal := replay.toggle_away():
            console.say(refusal)
        else:
            console.tell(words.account(replay.review.timing, moments[int(match["number"]) - 1]))
            console.say(*map(stopped, words.standing(replay.review, hides)), replay.review.trouble)
    elif line in _STEPS:
        replay.step(_STEPS[line])
        if replay.move is None:
            console.say("There are no more moves that way.")
        else:
            console.tell(replay.saying())
    elif answer := answer_to(line, replay.position, replay.review.game.givens, spoken):
        console.write(answer)
    else:
        return False
    return True


def _go_through(session: Session, replay: Replay) -> None:
    """Say what happened in a moment, give a second try at a crux, and then give the reasoning."""
    console, spoken = session.console, session.settings.spoken_board
    if replay.frames:
        session.show(replay.position)
    console.tell(replay.saying(session.settings.hide_strength))
    console.say(_TRYING if replay.is_asking else "")
    while replay.is_asking:
        line = tidied(console.hear())
        if line in LEAVING:
            console.say(_IN_REVIEW)
            return
        if line in ("show", "hint"):
            replay.turn(1)
        elif (command := command_in(line)) and replay.takes(command.verb):
            outcome = replay.do(command)
            console.say("The notes are filled in." if outcome.what is What.DONE else outcome.words)
        elif command or line == "help":
            console.say(_TRYING)
        else:
            answer = answer_to(line, replay.position, replay.review.game.givens, spoken)
            console.write(answer or NOT_UNDERSTOOD)
    for frame in replay.frames:
        _, lead, text, _ = hint_saying(frame)
        console.say(stopped(lead) if frame.shown == 1 else "", text)
