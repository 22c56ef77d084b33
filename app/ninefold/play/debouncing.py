"""Telling a key that is meant from one that is held down, or hit twice by accident.

A terminal does not say that a key is held: it sends the key again and again. So a request that
comes again at once is passed over. This is called *debouncing*.
"""

import time
from collections.abc import Callable, Hashable

FIRST_REPEAT = 0.75  # seconds; a keyboard waits less than this before it repeats a held key
LATER_REPEATS = 0.2  # seconds; and less than this between two repeats


class Debouncer:
    """Remembers the latest request, for as long as a repeat of it could be an accident."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        """Start with no request."""
        self._now = now  # gives the time in seconds
        self._latest: Hashable = None  # the latest request
        self._until = 0.0  # the time up to which the same request is a repeat

    def is_repeat(self, request: Hashable) -> bool:
        """Take a request, and say whether it only repeats the one before."""
        now = self._now()
        if request == self._latest and now < self._until:
            self._until = max(self._until, now + LATER_REPEATS)
            return True
        self._latest, self._until = request, now + FIRST_REPEAT
        return False
