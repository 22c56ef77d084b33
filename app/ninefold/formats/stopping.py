"""Stopping the reader from another thread.

Python cannot end a thread from outside, so the reader has to look for itself: each of its long
loops calls `checkpoint`. The signal to look at is kept in a *context variable*, a global with a
separate value in each thread, so it need not be passed through every function of the reader.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event

_STOP: ContextVar[Event | None] = ContextVar("stop", default=None)  # this thread's signal


class StoppedError(Exception):
    """Unwinds the reader, from a checkpoint up to `until`."""


@contextmanager
def until(stop: Event) -> Iterator[None]:
    """Run a block, but leave it quietly at the first checkpoint after `stop` is set."""
    previous = _STOP.set(stop)
    try:
        yield
    except StoppedError:
        pass
    finally:
        _STOP.reset(previous)


def checkpoint() -> None:
    """Give up here, if this thread has been asked to stop."""
    stop = _STOP.get()
    if stop and stop.is_set():
        raise StoppedError
