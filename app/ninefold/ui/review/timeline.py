"""The timeline of a review: the player's splits end to end, over par's at the same scale."""

from collections.abc import Sequence
from itertools import accumulate, pairwise

from textual.content import Content

from ninefold.review.replay import Replay
from ninefold.review.splits import Split
from ninefold.review.timing import Moment, Timing
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.widgets.buttons import running
from ninefold.views.scene import Ink

LABEL_WIDTH = 4  # columns, for "You" and "Par"
RUN, CRUX = "▃", "▇"  # the blocks of the two kinds of split, which need no colour to tell apart
HERE = "▼"  # over the time that is on show


def timeline(replay: Replay, width: int, palette: Palette, with_par: bool) -> list[Content]:
    """The player's bar and par's, under a pointer. A click on a split goes there."""
    timing = replay.review.timing
    times, pars = [split.seconds for split in timing.splits], [split.par for split in timing.splits]
    scale = (width - LABEL_WIDTH) / max(1, sum(times), sum(pars) if with_par else 0)
    bars = {"You": times, "Par": pars} if with_par else {"You": times}
    lines = [
        palette.text(label.ljust(LABEL_WIDTH), Ink.MUTED) + _bar(timing, lengths, scale, palette)
        for label, lengths in bars.items()
    ]
    pointer = Content()
    if replay.moment or replay.move is not None:
        middle = (
            (replay.moment.began + replay.moment.ended) / 2 if replay.moment else replay.seconds
        )
        column = min(int(middle * scale), width - LABEL_WIDTH - 1)
        pointer = palette.text(HERE, Ink.GIVEN).pad_left(LABEL_WIDTH + column)
    return [pointer, *lines]


def _bar(timing: Timing, seconds: Sequence[float], scale: float, palette: Palette) -> Content:
    """One bar, with a length in seconds for each split. `scale` is in columns a second."""
    edges = [round(scale * total) for total in accumulate(seconds, initial=0.0)]
    pieces = []
    for split, (start, end) in zip(timing.splits, pairwise(edges), strict=True):
        blocks = palette.text(
            (CRUX if split.way_on else RUN) * (end - start), ink_of(timing, split)
        )
        pieces.append(opening(blocks, timing, split))
    return Content("").join(pieces)


def ink_of(timing: Timing, split: Split) -> Ink:
    """The colour of a split, in the timeline and in the table."""
    if timing.is_away(split):
        return Ink.MUTED
    return Ink.ACCENT if split.way_on else Ink.ENTRY


def opening(text: Content, timing: Timing, moment: Moment) -> Content:
    """The text, made to show a moment when it is clicked."""
    return running(text, f"screen.show_moment({timing.moments.index(moment)})")
