"""Following a controller's clock: for each new second, and for the time of a suspended process."""

import time
from typing import NamedTuple

from ninefold.play.clock import Clock
from ninefold.views.view import Controller

TICK_SECONDS = 0.1  # between two looks at the clock
LONGEST_TICK = 1.0  # seconds; a longer silence means that the process was suspended


class _Look(NamedTuple):
    """One look at a clock."""

    when: float  # in real time
    clock: Clock  # at which; a drill has a new one for each position
    seconds: float  # what it read


class Ticking:
    """Remembers the last look at a clock."""

    def __init__(self) -> None:
        """Start with none."""
        self._last: _Look | None = None  # the latest

    def look(self, controller: Controller) -> bool:
        """Look at a controller's clock, and return whether it shows a new second.

        A process gets no warning of being suspended, so that is noticed here, and taken back.
        """
        last, clock, now = self._last, controller.running_clock, time.monotonic()
        if clock is None:
            return False
        if last and last.clock is clock and now - last.when > LONGEST_TICK:
            controller.set_back(last.seconds)
        self._last = _Look(now, clock, clock.seconds)
        return last is not None and int(clock.seconds) != int(last.seconds)
