"""What every full screen has: a key bar, and a notice for a window that is too small."""

from collections.abc import Sequence

from textual import getters
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.messages import Prune
from textual.screen import Screen
from textual.widgets import Static

from ninefold.ui.drawing.arrangement import SMALLEST
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.key_bar import KeyBar


class Page(Screen[None], inherit_bindings=False):
    """A screen that draws itself from its state: when it comes on top, and after each action."""

    app = getters.app(ThemedApp)  # with its own type
    BLANK = True  # it has only a background, which Textual can then paint more quickly
    ABOUT = ""  # what help says above the keys here. With nothing, it speaks of a game.
    OPENS_PASTES = True  # whether a puzzle that is pasted here is opened

    def __init__(self) -> None:
        """Make the parts that every page has."""
        super().__init__()
        self.key_bar = KeyBar()  # the bottom line
        self._too_small = Static(id="too-small")  # over everything, while the window is too small

    def compose(self) -> ComposeResult:
        """The widgets that every page has. A subclass yields its own first."""
        yield self.key_bar
        yield self._too_small

    def redraw(self) -> None:
        """Bring the screen up to date. A subclass adds its own widgets."""
        if self.app.too_small:
            size = self.app.size
            needed = f"Need {SMALLEST.width}x{SMALLEST.height}, have {size.width}x{size.height}"
            self._too_small.update(f"Terminal too small\n{needed}\nCtrl+C quits")
        self._too_small.display = self.app.too_small

    def after_action(self) -> None:
        """Called by the app after each action: show what came of it."""
        self.redraw()

    def tell(self, message: str) -> None:
        """Show a message for a few seconds. A subclass may have a better place for it."""
        self.notify(message, markup=False)

    def keys_for_help(self) -> Sequence[BindingType]:
        """The bindings that help should list here. With none, it lists those of a game."""
        return ()

    def on_mount(self) -> None:
        """Draw for the first time."""
        self.redraw()

    async def on_prune(self, event: Prune) -> None:
        """Stop the page's workers as its removal begins, since they draw on its widgets.

        Textual stops timers now, but workers only after the widgets have gone.
        """
        self.workers.cancel_node(self)

    def on_screen_resume(self) -> None:
        """Catch up with what changed under another screen, such as the settings."""
        self.redraw()
        self.refresh_bindings()

    def on_resize(self) -> None:
        """Follow the window."""
        self.redraw()
