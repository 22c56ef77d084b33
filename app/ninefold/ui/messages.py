"""What screens ask of the app. Each message bubbles up to a handler in `app.py`."""

from dataclasses import dataclass

from textual.message import Message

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

    grid: tuple[int, ...] | None = None  # what to load into it; with None, it is as it was left
    remark: str = ""  # what it should say first
