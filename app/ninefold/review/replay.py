"""Stepping through a review: which moment is on show, and which of its frames."""

from collections.abc import Callable

from ninefold.play.game import SLICE
from ninefold.play.hints import Hint
from ninefold.review.moments import Moment, Verdict
from ninefold.review.review import Review


class Replay:
    """The controller of the review screen. It opens on the summary."""

    def __init__(self, review: Review, store: Callable[[Review], str]) -> None:
        """Start at the summary. `store` is given the finished review, and returns any trouble."""
        self._store = store  # called once
        self.review = review  # which may still be under way
        self.index: int | None = None  # of the moment on show; None for the summary
        self.shown = 0  # how many frames of its lesson
        self.trouble = ""  # why the findings could not be stored
        self._jumps: list[int] = []  # the directions of those that wait for the judging

    @property
    def moment(self) -> Moment | None:
        """The moment on show."""
        return None if self.index is None else self.review.moments[self.index]

    @property
    def lesson(self) -> Hint | None:
        """That moment's lesson, once its frames are begun."""
        lesson = self.moment.lesson if self.moment else None
        return lesson._replace(shown=self.shown) if lesson and self.shown else None

    @property
    def technique(self) -> str | None:
        """The id of the technique that is in view: the moment's, or the one to work on."""
        return self.moment.technique if self.moment else self.review.to_work_on

    def think(self) -> bool:
        """Judge for a moment, and at the end store the findings. Returns whether to go on."""
        if not self.review.done and self.review.work(SLICE):
            self.trouble = self._store(self.review)
        if self.review.judged:
            jumps, self._jumps = self._jumps, []
            for direction in jumps:
                self.jump(direction)
        return not self.review.done

    def go_to(self, index: int | None) -> None:
        """Show a moment, or with None the summary. Beyond either end, that is the summary too."""
        self.index = index if index in range(len(self.review.moments)) else None
        self.shown = 0
        self._jumps = []

    def step(self, direction: int) -> None:
        """Go to the next moment (1) or the previous one (-1)."""
        self.go_to(next(iter(self._ahead(direction)), None))

    def jump(self, direction: int) -> None:
        """Go to the next moment that mattered (1), or the previous one (-1).

        If that moment may not be judged yet, the jump is made when the judging is done.
        """
        moments = self.review.moments
        stops = (n for n in self._ahead(direction) if _may_matter(moments[n]))
        target = next(stops, None)
        if self._jumps or (target is not None and not moments[target].matters):
            self._jumps.append(direction)
        else:
            self.go_to(target)

    def turn(self, by: int) -> None:
        """Show the lesson some frames further on, or back."""
        if self.moment and self.moment.lesson:
            self.shown = max(0, min(self.shown + by, len(self.moment.lesson.frames)))

    def _ahead(self, direction: int) -> range:
        """The indexes that follow the present one in a direction. From the summary, all do."""
        count = len(self.review.moments)
        if direction > 0:
            return range(0 if self.index is None else self.index + 1, count)
        return range((count if self.index is None else self.index) - 1, -1, -1)


def _may_matter(moment: Moment) -> bool:
    """Whether a moment matters, or may yet turn out to be a leap."""
    return moment.matters or moment.verdict is Verdict.RIGHT
