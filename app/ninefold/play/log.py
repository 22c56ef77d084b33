"""The log: all that happened in a game, and when.

Undo forgets a branch, but the log only grows, so a mistake that was undone is still in it. It
lives in memory alone, because games cannot be saved.
"""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ninefold.play.hints import Hint
from ninefold.play.moves import Move
from ninefold.play.position import Position


class Author(Enum):
    """Who made a move."""

    PLAYER = auto()  # by hand
    HINT = auto()  # the hint key
    SOLVER = auto()  # the backtracking solver, asked to fill a cell
    FINISH = auto()  # the key that fills in the last singles


@dataclass(frozen=True, slots=True)
class Travel:
    """An undo, a redo or a rewind."""

    moves: int  # how many were redone; negative for undone


@dataclass(frozen=True, slots=True)
class AskHint:
    """The start of a hint."""

    technique: str | None  # the id of the one that it teaches; None if it points at a mistake


@dataclass(frozen=True, slots=True)
class Check:
    """A check of the board against the solution."""


class Trial(Enum):
    """The start or the end of a trial: some entries that the player means to try out."""

    BEGUN = auto()  # a bookmark is set
    KEPT = auto()  # the entries stay
    TAKEN_BACK = auto()  # the board has gone back to the bookmark, or to before it


Action: TypeAlias = Move | Travel | AskHint | Check | Trial  # what can happen in a game


class Event(NamedTuple):
    """One line of the log."""

    seconds: float  # on the game's clock
    action: Action  # what happened
    author: Author  # who did it
    position: Position  # the board after it
    hint: Hint | None = None  # the one that was asked for, or that made the move
