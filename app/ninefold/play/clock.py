"""A stopwatch."""

import time
from collections.abc import Callable


class Clock:
    """Counts the time between each start and the next stop.

    The source of time is *injected*, which means passed in, so that a test can play a long game
    in no time.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        """Stand at zero."""
        self._now = now  # gives the time in seconds, from any beginning
        self._counted = 0.0  # the seconds up to the latest start
        self._started_at: float | None = None  # None while it stands still

    @property
    def seconds(self) -> float:
        """The time so far."""
        if self._started_at is None:
            return self._counted
        return self._counted + self._now() - self._started_at

    def start(self) -> None:
        """Run, if it is not running already."""
        if self._started_at is None:
            self._started_at = self._now()

    def stop(self) -> None:
        """Stand still."""
        self._counted, self._started_at = self.seconds, None

    def run_if(self, wanted: bool) -> None:
        """Run, or else stand still."""
        if wanted:
            self.start()
        else:
            self.stop()

    def add(self, seconds: float) -> None:
        """Count some time that has not passed, for work that was done for the player."""
        self._counted += seconds

    def set_back(self, seconds: float) -> None:
        """Go back to an earlier reading, since the player was away for the time after it."""
        self._counted = seconds
        if self._started_at is not None:
            self._started_at = self._now()
