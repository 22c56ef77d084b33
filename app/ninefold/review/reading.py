"""Reading a game's log: its waits, its trials, and how much of it can be judged so far."""

from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from ninefold.play.commands import Phase
from ninefold.play.game import Game
from ninefold.play.history import AskHint, Event, Trial
from ninefold.play.moves import FillNotes, Paint, Strike, Together, ToggleMark, ToggleNote
from ninefold.review.moments import Moment

NOTE_SECONDS = 6  # a longer wait before a note is spent looking, unless most notes take that long


class Stage(NamedTuple):
    """How far a game has come. While that stays the same, there is nothing new to judge."""

    events: int  # the length of its log
    phase: Phase  # whether it goes on


def stage_of(game: Game) -> Stage:
    """How far the game has come now."""
    return Stage(len(game.log), game.phase)


def settled(game: Game) -> int:
    """How many events of the log can be judged, whatever comes next.

    The moves of an open trial have to wait until it is kept or taken back. So does a hint that was
    just asked for, since the player may yet choose another from the list of all steps.
    """
    log = game.log
    if game.over or not log:
        return len(log)
    if game.history.in_trial:
        return max(index for index, event in enumerate(log) if event.action is Trial.BEGUN)
    return len(log) - 1 if isinstance(log[-1].action, AskHint) else len(log)


def waits(log: Sequence[Event]) -> list[tuple[Event, float]]:
    """Each event, with the seconds since the one before it."""
    earlier = [0.0, *(event.seconds for event in log)]
    return [(event, event.seconds - then) for event, then in zip(log, earlier, strict=False)]


def dropped_trials(log: Sequence[Event]) -> set[int]:
    """The indexes of the events in trials that were taken back, or open when the game was lost."""
    dropped: set[int] = set()
    began = None
    for index, event in enumerate(log):
        if event.action is Trial.TAKEN_BACK and began is not None:
            dropped.update(range(began, index + 1))
        if isinstance(event.action, Trial):
            began = index if event.action is Trial.BEGUN else None
    if began is not None and not log[-1].position.solved:
        dropped.update(range(began, len(log)))
    return dropped


def is_noting(event: Event) -> bool:
    """Whether an event is a move that places nothing."""
    return isinstance(event.action, ToggleNote | ToggleMark | FillNotes | Paint | Together | Strike)


def count_long_notes_as_looking(moments: Sequence[Moment], log: Sequence[Event]) -> None:
    """Cap each wait before a note, and count the rest of it as looking.

    The cap comes from how long the player's notes took in the whole game, so this is done last.
    """
    usual = median([wait for event, wait in waits(log) if is_noting(event)] or [0])
    longest = max(NOTE_SECONDS, 3 * usual)
    for moment in moments:
        moment.looking += sum(max(0, wait - longest) for wait in moment.note_waits)
        moment.note_waits = [min(wait, longest) for wait in moment.note_waits]
