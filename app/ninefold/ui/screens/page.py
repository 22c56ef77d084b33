"""What every screen has: a table of commands, a key bar, and a notice for a tiny window."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, cast

from textual.app import ComposeResult
from textual.geometry import Offset
from textual.screen import Screen
from textual.widgets import Static

from ninefold.ui.keys import BACK, PLAYING, QUIT_KEYS, VIM_DIRECTIONS, Command, with_key_map
from ninefold.ui.layout import SMALLEST
from ninefold.ui.widgets.key_bar import KeyBar

if TYPE_CHECKING:
    from ninefold.ui.app import NinefoldApp


class Page(Screen[None]):
    """A screen. The app hands it each key and click, and then has it draw itself."""

    KEYS: Sequence[Command] = PLAYING  # what the help page lists, when it is opened from here
    AUTO_FOCUS = ""  # nothing has focus: keys come here, wherever the player last clicked
    ALLOW_SELECT = False  # a drag is not a text selection

    def __init__(self) -> None:
        """Make the parts that every screen has."""
        super().__init__()
        self.key_bar = KeyBar()  # the bottom line
        self._notice = Static(id="too-small")  # covers everything while the window is too small

    @property
    def ninefold(self) -> "NinefoldApp":
        """The app, with its own type."""
        return cast("NinefoldApp", self.app)

    @property
    def too_small(self) -> bool:
        """Whether the window is too small to play in."""
        return self.app.size.width < SMALLEST.width or self.app.size.height < SMALLEST.height

    # For each screen to fill in

    def content(self) -> ComposeResult:
        """The screen's own widgets."""
        return ()

    def commands(self) -> Iterable[Command]:
        """What the keys do at this moment, in the ordinary key map."""
        return [BACK]

    def draw(self) -> None:
        """Bring the screen's own widgets up to date."""

    def tick(self) -> None:
        """Called ten times a second, also while another screen is on top."""

    def click_at(self, point: Offset) -> None:
        """Take a click that is not on a button."""

    def paste(self, text: str) -> None:
        """Take pasted text."""

    def turn_wheel(self, direction: int) -> None:
        """Take a turn of the mouse wheel, up (-1) or down (1)."""

    def tell(self, message: str) -> None:
        """Show a message until the next key."""

    def while_small(self) -> tuple[str, tuple[str, ...]]:
        """A line for the notice that the window is too small, and the keys that still work."""
        return "Ctrl+C exits", QUIT_KEYS

    # The same for all

    def compose(self) -> ComposeResult:
        """The widgets."""
        yield from self.content()
        yield self.key_bar
        yield self._notice

    def mapped(self, commands: Iterable[Command]) -> list[Command]:
        """The commands in the player's key map."""
        return with_key_map(commands, self.ninefold.settings.vim_keys)

    def press(self, key: str) -> None:
        """Run the key's command. A capital does what its small letter does, if it has no use."""
        commands = self.mapped(self.commands())
        for name in (key, key.lower()):
            if command := next((c for c in commands if name in c.keys), None):
                self._run(command, name)
                return
        if key in QUIT_KEYS:
            self.ninefold.interrupt()

    def _run(self, command: Command, key: str) -> None:
        """Call the command's method. A vim letter reaches it as the arrow that it stands for."""
        action = getattr(self, f"do_{command.action}")
        if command.takes_key:
            action(VIM_DIRECTIONS.get(key, key))
        else:
            action()

    def redraw(self) -> None:
        """Bring the whole screen up to date."""
        size = self.app.size
        if self.too_small:
            needed = f"Need {SMALLEST.width}x{SMALLEST.height}, have {size.width}x{size.height}"
            self._notice.update(f"Terminal too small\n{needed}\n{self.while_small()[0]}")
        self._notice.display = self.too_small
        self.set_class(size.height < 22 or size.width < 60, "cramped")
        self.set_class(size.height >= 33, "tall")
        self.draw()
        self.key_bar.draw(self.mapped(self.commands()), size.width, self.ninefold.palette)

    def on_mount(self) -> None:
        """Draw for the first time."""
        self.redraw()

    def on_resize(self) -> None:
        """Follow the window."""
        self.redraw()

    def do_back(self) -> None:
        """Return to the screen below."""
        self.ninefold.back()

    def do_exit(self) -> None:
        """Leave the program."""
        self.app.exit()

    def do_help(self) -> None:
        """Show the rules and the keys."""
        from ninefold.ui.screens.help import HelpPage  # which imports this module

        self.ninefold.open(HelpPage(self.KEYS))
