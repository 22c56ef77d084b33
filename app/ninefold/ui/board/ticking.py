"""The part of a screen that runs a controller's clock, for as long as the board can be seen."""

import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from textual import events

from ninefold.play.clock import Clock
from ninefold.ui.page import Page, Part

TICK_SECONDS = 0.1  # between two looks at the clock
LONGEST_TICK = 1.0  # seconds; a longer silence means that the process was suspended


class Timed(Protocol):
    """A game, an exercise or a sprint."""

    clock: Clock  # its time so far

    def watch(self, visible: bool) -> None:
        """Say whether the player can see the board."""

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading of the clock, since the player was away."""


class _Look(NamedTuple):
    """One look at a clock."""

    when: float  # in real time
    clock: Clock  # at which
    seconds: float  # what it read


class Ticking(Part):
    """Shows each new second. The clock stands only while the board is hidden."""

    NAME = "ticking"  # for bindings

    def __init__(self, page: Page, timed: Callable[[], Timed]) -> None:
        """`timed` gives the present controller."""
        super().__init__(page)
        self._timed = timed  # a drill has a new one for each position
        self._last_look: _Look | None = None  # None until the page opens

    def catch_up(self) -> None:
        """Run the clock or stop it; and the first time, start looking at it."""
        self._timed().watch(self.page.shows_board)
        if self._last_look is None:
            self.page.set_interval(TICK_SECONDS, self._tick)
            # A page under a dialog gets no event when a third screen covers them both.
            self.app.screen_change_signal.subscribe(self.page, lambda _: self.catch_up())
        self._look()

    def take_key(self, event: events.Key) -> None:
        """Look at the clock before a key is timed by it."""
        self._tick()

    def _tick(self) -> None:
        """Draw, if there is a new second."""
        if self._look():
            self.page.after_action()

    def _look(self) -> bool:
        """Look at the clock, and return whether it shows a new second.

        A process gets no warning of being suspended, so that is noticed here, and taken back.
        """
        last, clock, now = self._last_look, self._timed().clock, time.monotonic()
        if last and last.clock is clock and now - last.when > LONGEST_TICK:
            self._timed().set_back(last.seconds)
        self._last_look = _Look(now, clock, clock.seconds)
        return last is not None and int(clock.seconds) != int(last.seconds)
