"""The base of every full screen."""

import asyncio
from collections.abc import Sequence
from typing import NamedTuple

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.messages import Prune
from textual.screen import Screen
from textual.widgets import Static

from ninefold import about
from ninefold.core.slices import Job, Work
from ninefold.ui.drawing.arrangement import SMALLEST
from ninefold.ui.messages import Open
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.key_bar import KeyBar

REST_SECONDS = 0.005  # between two slices of slow work, in which keys are taken
PATIENCE = 0.3  # seconds; a longer wait for a puzzle is explained


class HelpPage(NamedTuple):
    """What `?` shows."""

    title: str  # over the page
    about: str  # a few words on what is in view
    bindings: Sequence[BindingType]  # each that has a tooltip gets a line


class Page(Screen[None], inherit_bindings=False):
    """A screen that draws itself from its state: when it comes on top, and after each action."""

    app = getters.app(ThemedApp)  # with its own type
    BLANK = True  # it has only a background, which Textual can then paint more quickly
    ABOUT = ""  # what help says above the keys
    OPENS_PASTES = True  # whether a puzzle that is pasted here is opened
    SHOWS_MESSAGE = True  # whether it has a place for its message

    def __init__(self) -> None:
        """Make the widgets that every page has."""
        super().__init__()
        self.message = ""  # what came of the last key; the next one clears it
        self._key_bar = KeyBar()  # the bottom line
        self._too_small = Static(id="too-small")  # over everything, while the window is too small

    def compose(self) -> ComposeResult:
        """The key bar and the cover. Each kind of page puts its own widgets before these."""
        yield from (self._key_bar, self._too_small)

    def draw(self) -> None:
        """Bring the page's own widgets up to date."""

    def bar_keys(self) -> Sequence[Binding]:
        """The keys for the key bar just now. With none, it has those of the bindings."""
        return ()

    def help(self) -> HelpPage:
        """The help for what is in view."""
        bindings = [*(self.focused.BINDINGS if self.focused else ()), *self.BINDINGS]
        return HelpPage("Help", self.ABOUT, bindings)

    def redraw(self) -> None:
        """Bring the screen up to date."""
        self._too_small.display = self.app.too_small
        if self.app.too_small:  # the notice covers the widgets, which could not be laid out
            self._too_small.update(about.too_small(SMALLEST, self.app.size))
        else:
            self.draw()
            self._key_bar.show_instead(self.bar_keys())

    def after_action(self) -> None:
        """Called by the app after each action: show what came of it."""
        self.redraw()

    def tell(self, message: str) -> None:
        """Show a message until the next key; or if the page has no place for it, for a moment."""
        if self.SHOWS_MESSAGE:
            self.message = message
            self.redraw()
        else:
            self.notify(self.app.written(message), markup=False)

    def open_when_ready(self, work: Work[object]) -> None:
        """Open what some slow work comes to, and take keys meanwhile. Leaving calls it off."""
        job = Job(work)

        async def work_and_open() -> None:
            """Work a slice at a time, unless the player has gone on to something else."""
            waiting = self.set_timer(PATIENCE, lambda: self.notify(about.DEALING, timeout=1))
            while self.is_active and not job.done:
                await asyncio.sleep(REST_SECONDS)
                await self.app.input_done.wait()
                job.work()
            waiting.stop()
            if self.is_active:
                self.post_message(Open(job.result))

        if not self.has_worker("opening"):
            job.work()
            if job.done:  # as most work is by now
                self.post_message(Open(job.result))
            else:
                self.run_worker(work_and_open(), group="opening")

    def has_worker(self, group: str) -> bool:
        """Whether one of the page's workers in this group is still at work."""
        own = (worker for worker in self.workers if worker.node is self)
        return any(worker.group == group and not worker.is_finished for worker in own)

    def catch_up(self) -> None:
        """Follow all that may have changed around the screen, and draw it."""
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

    async def on_prune(self, event: Prune) -> None:
        """Stop the page's workers as its removal begins, since they draw on its widgets.

        Textual stops timers now, but workers only after the widgets have gone.
        """
        self.workers.cancel_node(self)
