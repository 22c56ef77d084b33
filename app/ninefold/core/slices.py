"""Slow work that is done a slice at a time, so that keys can be taken in between.

The work is written as a *generator*: a function that stops at each `yield`, and goes on from there
when it is asked again. It yields wherever it could pause, and at the end it returns its result.
"""

import math
import time
from collections.abc import Generator, Iterator
from typing import Generic, TypeAlias, TypeVar

Result = TypeVar("Result")  # what some slow work comes to
Work: TypeAlias = Generator[None, None, Result]  # such a generator

SLICE = 0.02  # seconds of work at a time: too short to delay a key


class Job(Generic[Result]):
    """Some slow work, and how far it has got."""

    def __init__(self, work: Work[Result]) -> None:
        """Do nothing yet."""
        self._results: list[Result] = []  # empty until the work is done
        self._rest = self._keeping_result(work)  # what is left to do

    def _keeping_result(self, work: Work[Result]) -> Iterator[None]:
        """The same work, and after it the result is kept."""
        self._results.append((yield from work))

    @property
    def done(self) -> bool:
        """Whether nothing is left to do."""
        return bool(self._results)

    @property
    def result(self) -> Result | None:
        """What it has come to, once it is done."""
        return self._results[0] if self.done else None

    def work(self, seconds: float = SLICE) -> None:
        """Go on for about this long."""
        deadline = time.monotonic() + seconds
        for _ in self._rest:
            if time.monotonic() > deadline:
                break

    def finish(self) -> Result:
        """Do all that is left, and return the result."""
        self.work(math.inf)
        return self._results[0]
