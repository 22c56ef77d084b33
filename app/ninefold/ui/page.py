"""The base of every full screen, and of the parts that a screen is made of.

A screen does not inherit a board, a cursor or a list. It *has* them, as parts, and so any screen
can have any of them. This is *composition*.
"""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from textual import events, getters, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.messages import Prune
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Static

from ninefold.play.game import Game
from ninefold.ui.drawing.arrangement import SMALLEST
from ninefold.ui.messages import Play
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.key_bar import KeyBar

REST_SECONDS = 0.005  # between two slices of slow work, in which keys are taken
PATIENCE = 0.3  # seconds; a longer wait for a puzzle is explained


class Help(NamedTuple):
    """What `?` shows."""

    title: str  # over the page
    about: str  # a few words on what is in view
    bindings: Sequence[BindingType]  # each that has a tooltip gets a line


class Part:
    """One job on a screen. A binding reaches its actions by its name: "desk.peek(True)"."""

    NAME = ""  # by which bindings know it
    SHOWS_MESSAGE = False  # whether the page's message has a place, once it has this part

    def __init__(self, page: "Page") -> None:
        """Join a page."""
        self.page = page  # the screen that has this part
        self.app = page.app  # for the settings, the palette and the keys
        page.parts[self.NAME] = self

    def widgets(self) -> Iterable[Widget]:
        """The widgets that it adds to the page."""
        return ()

    def catch_up(self) -> None:
        """Called when the page opens, comes back on top, or changes its size."""

    def redraw(self) -> None:
        """Bring its widgets up to date."""

    def take_key(self, event: events.Key) -> None:
        """Called with each key, before the bindings get it."""

    def help(self) -> Help | None:
        """The help for what it has on show, if that should take the place of the page's."""
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """Whether one of its actions works now. The page may forbid any."""
        return self.page.check_action(action, parameters)


class Page(Screen[None], inherit_bindings=False):
    """A screen that draws itself from its state: when it comes on top, and after each action."""

    app = getters.app(ThemedApp)  # with its own type

    BLANK = True  # it has only a background, which Textual can then paint more quickly
    ABOUT = ""  # what help says above the keys
    OPENS_PASTES = True  # whether a puzzle that is pasted here is opened

    def __init__(self) -> None:
        """Make the widgets that every page has."""
        super().__init__()
        self.parts: dict[str, Part] = {}  # by name; each adds itself
        self.message = ""  # what came of the last key; the next one clears it
        self._key_bar = KeyBar()  # the bottom line
        self._too_small = Static(id="too-small")  # over everything, while the window is too small

    def compose(self) -> ComposeResult:
        """The widgets of the parts, and then the page's own."""
        for part in self.parts.values():
            yield from part.widgets()
        yield from (self._key_bar, self._too_small)

    @property
    def shows_board(self) -> bool:
        """Whether the player can see the page's board. As a rule, any other screen hides it."""
        return self.is_active and not self.app.too_small

    def bar_keys(self) -> Sequence[Binding]:
        """The keys for the key bar just now. With none, it has those of the bindings."""
        return ()

    def help(self) -> Help:
        """The help for what is in view."""
        of_parts = (part.help() for part in self.parts.values())
        bindings = [*(self.focused.BINDINGS if self.focused else ()), *self.BINDINGS]
        return next(filter(None, of_parts), Help("Help", self.ABOUT, bindings))

    def redraw(self) -> None:
        """Bring the screen up to date."""
        self._too_small.display = self.app.too_small
        if self.app.too_small:  # the notice covers the parts, which could not be laid out
            size = self.app.size
            needed = f"Need {SMALLEST.width}x{SMALLEST.height}, have {size.width}x{size.height}"
            self._too_small.update(f"Terminal too small\n{needed}\nCtrl+C quits")
            return
        for part in self.parts.values():
            part.redraw()
        self._key_bar.show_instead(self.bar_keys())

    def after_action(self) -> None:
        """Called by the app after each action: show what came of it."""
        self.redraw()

    def tell(self, message: str) -> None:
        """Show a message until the next key; or if no part has a place for it, for a moment."""
        if any(part.SHOWS_MESSAGE for part in self.parts.values()):
            self.message = message
            self.redraw()
        else:
            self.notify(message, markup=False)

    @work(group="thinking")
    async def think_between_keys(self, think: Callable[[], bool]) -> None:
        """Call `think` in idle moments until it has no more to do, and then show the result."""
        await asyncio.sleep(REST_SECONDS)
        while think():
            await asyncio.sleep(REST_SECONDS)
            await self.app.input_done.wait()
        self.redraw()

    def play_when_dealt(self, deal: Callable[[], Game]) -> None:
        """Deal a game in a thread, so that keys work meanwhile. Leaving the page calls it off."""

        async def deal_and_play() -> None:
            """Wait for the game, and start it unless the player has gone on to something else."""
            waiting = self.set_timer(PATIENCE, lambda: self.notify("Finding a puzzle…", timeout=1))
            game = await asyncio.to_thread(deal)
            waiting.stop()
            if self.is_active:
                self.post_message(Play(game))

        if not any(worker.node is self and worker.group == "dealing" for worker in self.workers):
            self.run_worker(deal_and_play(), group="dealing")

    def catch_up(self) -> None:
        """Follow all that may have changed around the screen, and draw it."""
        for part in self.parts.values():
            part.catch_up()
        self.redraw()

    def on_mount(self) -> None:
        """Draw for the first time."""
        self.catch_up()

    def on_resize(self) -> None:
        """Follow the window."""
        self.catch_up()

    def on_screen_resume(self) -> None:
        """Follow what changed under another screen, such as the settings."""
        self.catch_up()
        self.refresh_bindings()

    def on_key(self, event: events.Key) -> None:
        """Show each key to the parts."""
        for part in self.parts.values():
            part.take_key(event)

    async def on_prune(self, event: Prune) -> None:
        """Stop the page's workers as its removal begins, since they draw on its widgets.

        Textual stops timers now, but workers only after the widgets have gone.
        """
        self.workers.cancel_node(self)
