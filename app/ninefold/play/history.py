"""A game's two records: the history, for undo, and the log of all that happened.

Undo forgets a branch, but the log only grows, so a mistake that was undone is still in it. Both
live in memory alone, because games cannot be saved.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import CELLS, Candidate, Cell
from ninefold.play.moves import Move, Place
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


Occurrence: TypeAlias = Move | Travel | AskHint | Check | Trial  # what can happen in a game


class Event(NamedTuple):
    """One line of the log."""

    seconds: float  # on the game's clock
    action: Occurrence  # what happened
    author: Author  # who did it
    position: Position  # the board after it
    in_trial: bool  # whether a trial is under way after it

    @property
    def is_help(self) -> bool:
        """Whether the player got help here: from a hint, a check or the solver."""
        by_helper = self.author in (Author.HINT, Author.SOLVER)
        return by_helper or isinstance(self.action, AskHint | Check)


def helped_cells(log: Sequence[Event]) -> set[Cell]:
    """The cells that a hint, the solver or Finish filled in before the player had them right."""
    helped, own = set[Cell](), set[Candidate]()
    for event in log:
        if isinstance(move := event.action, Place):
            if event.author is Author.PLAYER:
                own.add((move.cell, move.digit))
            elif (move.cell, move.digit) not in own:
                helped.add(move.cell)
    return helped


class History:
    """A list of positions, an index into it, and during a trial, a bookmark."""

    def __init__(self, start: Position) -> None:
        """Begin at a position."""
        self.positions = [start]  # every position so far, and any that can be redone
        self.index = 0  # of the current one
        self.bookmark: int | None = None  # the index at which the trial began
        self._first_tried: Position | None = None  # the first of a trial that was taken back

    @property
    def position(self) -> Position:
        """The current position."""
        return self.positions[self.index]

    @property
    def past(self) -> list[Position]:
        """The positions from the first to the current one."""
        return self.positions[: self.index + 1]

    def make(self, move: Move) -> bool:
        """Make a move, and forget what could be redone. Returns False if it changes nothing."""
        after = self.position.apply(move)
        is_change = after != self.position
        if is_change:
            self.add(after)
        return is_change

    def add(self, position: Position) -> None:
        """Go on to a position, as one undo step."""
        self.index += 1
        self.positions[self.index :] = [position]

    def travel(self, moves: int) -> bool:
        """Redo some moves, or for a negative number, undo them. Returns False if it cannot."""
        if not 0 <= self.index + moves < len(self.positions):
            return False
        self.index += moves
        return True

    @property
    def can_redo(self) -> bool:
        """Whether a move has been undone, and no other made since."""
        return self.index + 1 < len(self.positions)

    @property
    def in_trial(self) -> bool:
        """Whether a trial is under way."""
        return self.bookmark is not None

    @property
    def tentative(self) -> set[Cell]:
        """The cells whose digit was entered during the trial."""
        if self.bookmark is None:
            return set()
        before, now = self.positions[self.bookmark].grid, self.position.grid
        return {cell for cell in CELLS if now[cell] and now[cell] != before[cell]}

    @property
    def redo_begins_trial(self) -> bool:
        """Whether the move that can be redone was the first of a trial, which then opens again."""
        following = self._after(self.index)
        return following is not None and following is self._first_tried and not self.in_trial

    def change_trial(self, change: Trial) -> None:
        """Set the bookmark, or remove it."""
        self._first_tried = None
        if change is Trial.TAKEN_BACK and self.bookmark is not None:
            self._first_tried = self._after(self.bookmark)
        self.bookmark = self.index if change is Trial.BEGUN else None

    def _after(self, index: int) -> Position | None:
        """The position that follows an index, if any does."""
        return self.positions[index + 1] if index + 1 < len(self.positions) else None
