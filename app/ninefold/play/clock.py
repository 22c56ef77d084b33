"""The game's clock."""

import time
from collections.abc import Callable

LONGEST_BEAT = 1.0  # seconds; a longer silence means that the process was suspended


class Clock:
    """A clock that is driven by a heartbeat.

    It adds up the time between beats, and leaves out any long gap. A stopped process gets no
    warning from SIGSTOP, so a clock that only noted when it started would run on.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        """Start at zero, standing still."""
        self.seconds = 0.0  # counted so far
        self._now = now  # the source of time
        self._last_beat: float | None = None  # None while it stands still

    def beat(self, running: bool) -> None:
        """Count the time since the last beat, and say whether the time from now on counts."""
        now = self._now()
        if self._last_beat is not None and now - self._last_beat <= LONGEST_BEAT:
            self.seconds += now - self._last_beat
        self._last_beat = now if running else None


def clock_face(seconds: float) -> str:
    """A time as "4:07", or from an hour on, "1:04:07"."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
