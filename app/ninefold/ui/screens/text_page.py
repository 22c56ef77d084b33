"""A screen that is something to read."""

from abc import abstractmethod
from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from ninefold.ui.keys import BACK, Command
from ninefold.ui.screens.page import Page

# The keys that scroll a text.
SCROLL_TEXT = Command(
    "scroll", ("down", "up", "pagedown", "pageup", "home", "end", "space"), takes_key=True
)


class TextPage(Page):
    """A heading over a text that scrolls."""

    def __init__(self, heading: str) -> None:
        """Make the widgets."""
        super().__init__()
        self.heading = Static(heading, classes="heading", markup=False)  # above the text
        self.body = Static()  # the text
        self.scroller = VerticalScroll(self.body, can_focus=False)  # around it

    @abstractmethod
    def text(self, width: int) -> Content:
        """What there is to read, in a window of this width."""

    def content(self) -> ComposeResult:
        """The two parts, in a column."""
        yield Vertical(self.heading, self.scroller, classes="column")

    def commands(self) -> Iterable[Command]:
        """Scroll, or leave."""
        return SCROLL_TEXT, BACK._replace(keys=(*BACK.keys, "enter"))

    def draw(self) -> None:
        """Set the text for the window's width."""
        self.body.update(self.text(self.app.size.width))

    def do_scroll(self, key: str) -> None:
        """Scroll by a line, by a screenful, or to an end."""
        far = self.scroller.virtual_size.height
        distance = {"up": 1, "down": 1, "home": far, "end": far}.get(key, self.scroller.size.height)
        sign = -1 if key in ("up", "pageup", "home") else 1
        self.scroller.scroll_relative(y=sign * distance, animate=False, immediate=True)
