"""What screens ask of the app. Each message bubbles up to a handler in `app.py`.

None is compared or printed, so their dataclasses are spared the making of those methods.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

from ninefold.core.grid import Grid
from ninefold.opening.collection import Collection
from ninefold.play.game import Game

if TYPE_CHECKING:
    from ninefold.opening.editor import Draft
    from ninefold.player.selector import Task


@dataclass(eq=False, repr=False)
class Play(Message):
    """Leave whatever is open, and show a game; or if it is over, its result."""

    game: Game  # the one to show


@dataclass(eq=False, repr=False)
class OpenFile(Message):
    """Read a file, and show its puzzle or the list of its several."""

    path: str  # as the player gave it


@dataclass(eq=False, repr=False)
class Edit(Message):
    """Show the editor."""

    remark: str = ""  # what it should say first
    draft: "Draft | None" = None  # what to load into it; with None, it is as it was left


@dataclass(eq=False, repr=False)
class Chosen(Message):
    """A puzzle of a collection has been opened, so that a win can lead on to the next."""

    collection: Collection  # the one that it is in
    index: int  # its place there, from 0
    givens: Grid  # to know it by, since the editor may change it
    is_last: bool  # whether nothing follows it


@dataclass(eq=False, repr=False)
class OpenCourse(Message):
    """Leave whatever is open, and show Learn."""

    task: "Task | None" = None  # what to start there at once


@dataclass(eq=False, repr=False)
class Watch(Message):
    """Show the textbook search at work, over whatever is open."""

    grid: Grid  # a valid board


@dataclass(eq=False, repr=False)
class Background(Message):
    """The terminal has said what colour its background is."""

    is_light: bool  # or else it is dark
