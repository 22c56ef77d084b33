"""What screens ask of the app. Each message bubbles up to a handler in `app.py`."""

from collections.abc import Callable
from dataclasses import dataclass

from textual.geometry import Size
from textual.message import Message

from ninefold.core.grid import Grid
from ninefold.opening.collection import Collection
from ninefold.opening.drafts import Draft
from ninefold.play.game import Game


@dataclass
class Play(Message):
    """Leave whatever is open, and show a game; or if it is over, its result."""

    game: Game  # the one to show


@dataclass
class OpenFile(Message):
    """Read a file, and show its puzzle or the list of its several."""

    path: str  # as the player gave it


@dataclass
class Edit(Message):
    """Show the editor."""

    remark: str = ""  # what it should say first
    draft: Draft | None = None  # what to load into it; with None, it is as it was left


@dataclass
class Chosen(Message):
    """A puzzle of a collection has been opened, so that a win can lead on to the next."""

    collection: Collection  # the one that it is in
    index: int  # its place there, from 0
    givens: Grid  # to know it by, since the editor may change it
    is_last: bool  # whether nothing follows it


@dataclass
class Open(Message):
    """Go on to what an outcome leads to."""

    target: object  # a game, a task of the course, or a controller


@dataclass
class Background(Message):
    """The terminal has said what colour its background is."""

    is_light: bool  # or else it is dark


@dataclass
class Connected(Message):
    """The driver has taken over a terminal that can be asked about images."""

    write: Callable[[str], None]  # sends it escape codes
    character_size: Callable[[], Size]  # in pixels, as the system knows it; 0 by 0 if it does not


@dataclass
class Answered(Message):
    """The terminal has answered a question about images."""

    answer: str  # the whole sequence
