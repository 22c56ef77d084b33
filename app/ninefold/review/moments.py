"""The moments of a game that a review looks at, picked out of its log."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from ninefold.core.grid import Candidate, Grid
from ninefold.logic.ladder import REVEAL
from ninefold.play.game import Game, Phase
from ninefold.play.hints import Hint
from ninefold.play.history import Action, AskHint, Author, Event, Trial
from ninefold.play.moves import Move, Place, Strike, Together, ToggleNote
from ninefold.play.position import Position

LEAST_PAUSE = 30  # seconds of thought, before a player counts as stuck


class Verdict(Enum):
    """What a moment was. The value is its heading."""

    RIGHT = "Right"  # it agrees with the solution, and the search for its proof is still to come
    PROVED = "Proved"  # eliminations alone made it a single
    LEAP = "A leap"  # it was right, but nothing proved it yet
    MISTAKE = "A mistake"  # a wrong digit, or a true one struck
    HELPED = "Helped"  # a hint, the solver or Finish made it
    TRIED = "Tried"  # it belongs to a trial that was taken back
    PLAYED = "Played"  # the puzzle has several solutions, so nothing is judged
    GAVE_UP = "Gave up"  # the game ended here


class Moment(NamedTuple):
    """One move that is judged, or the place where the player gave up."""

    seconds: float  # on the game's clock
    waited: float  # seconds since the moment before
    before: Position  # the board that the player saw
    event: Event | None  # what they did; None for giving up
    candidate: Candidate | None  # the digit that was placed, or wrongly struck
    verdict: Verdict  # what it was
    lesson: Hint | None = None  # what there is to see: the proof, the missed step, or why it fails
    credited: bool | None = None  # whether they must have used its technique; None if not known
    stuck: bool = False  # whether it ended one of the longest pauses
    sure_step: str | None = None  # the id of the technique that was there, if they did not see it
    spoiler: Candidate | None = None  # for giving up: a wrong digit that was on the board

    @property
    def technique(self) -> str | None:
        """The id of its lesson's technique."""
        return self.lesson.step.technique if self.lesson and self.lesson.step else None

    @property
    def matters(self) -> bool:
        """Whether it is worth jumping to."""
        hinted = self.event is not None and self.event.author in (Author.HINT, Author.SOLVER)
        return (
            self.stuck or hinted or self.verdict in (Verdict.LEAP, Verdict.MISTAKE, Verdict.GAVE_UP)
        )

    @property
    def missed(self) -> str | None:
        """The id of the technique that the player did not see here, if any."""
        gave_up_early = self.verdict is Verdict.GAVE_UP and self.waited < LEAST_PAUSE
        if gave_up_early or self.spoiler or self.verdict is Verdict.HELPED:
            return None
        return None if self.sure_step == REVEAL else self.sure_step


def moments_of(game: Game, solution: Grid) -> list[Moment]:
    """The moments in order, with the verdicts that need no search."""
    moments: list[Moment] = []
    before, last_time = game.start, 0.0
    trial_began = 0  # the number of moments when the latest trial did
    offered: Hint | None = None  # the latest hint that was asked for
    for event in game.log:
        if isinstance(event.action, AskHint):
            offered = event.hint
            continue
        if offered and _same_digit(event.action, offered.move):  # typed in, but the hint's move
            event, offered = event._replace(author=Author.HINT, hint=offered), None
        if event.action is Trial.BEGUN:
            trial_began = len(moments)
        elif event.action is Trial.TAKEN_BACK:
            moments[trial_began:] = map(_as_tried, moments[trial_began:])
        for candidate, verdict in _claims(event, before, solution):
            waited, last_time = event.seconds - last_time, event.seconds
            moments.append(Moment(event.seconds, waited, before, event, candidate, verdict))
        before = event.position
    if game.phase is Phase.GIVEN_UP:
        if game.history.in_trial:  # the player never committed to that trial
            moments[trial_began:] = map(_as_tried, moments[trial_began:])
        end = game.clock.seconds
        wrong = ((c, d) for c, d in enumerate(before.grid) if d and d != solution[c])
        last = Moment(end, end - last_time, before, None, None, Verdict.GAVE_UP)
        moments.append(last._replace(spoiler=next(wrong, None)))
    return moments


def _claims(
    event: Event, before: Position, solution: Grid
) -> Iterator[tuple[Candidate | None, Verdict]]:
    """What there is to judge in one event, with a first verdict on each."""
    move = event.action
    if event.author is not Author.PLAYER:
        yield (move.cell, move.digit) if isinstance(move, Place) else None, Verdict.HELPED
    elif isinstance(move, Place):
        is_right = solution[move.cell] == move.digit
        yield (move.cell, move.digit), Verdict.RIGHT if is_right else Verdict.MISTAKE
    elif isinstance(move, ToggleNote | Together | Strike):
        for cell, digit in event.position.struck - before.struck:
            if solution[cell] == digit:
                yield (cell, digit), Verdict.MISTAKE


def _same_digit(action: Action, move: Move) -> bool:
    """Whether both place the same digit in the same cell."""
    if isinstance(action, Place) and isinstance(move, Place):
        return (action.cell, action.digit) == (move.cell, move.digit)
    return False


def _as_tried(moment: Moment) -> Moment:
    """The moment, as part of a trial that came to nothing. Help is still help."""
    return moment if moment.verdict is Verdict.HELPED else moment._replace(verdict=Verdict.TRIED)
