"""The timeline of a review: the player's splits end to end, over par's at the same scale."""

from textual.content import Content

from ninefold.review.replay import Replay
from ninefold.review.splits import Split
from ninefold.review.timing import Moment, Timing
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.review.splits import SplitLook, split_bar
from ninefold.ui.widgets.buttons import running
from ninefold.views.scene import Ink

LABEL_WIDTH = 4  # columns, for "You" and "Par"
HERE = "▼"  # over the time that is on show


def timeline(replay: Replay, width: int, palette: Palette, with_par: bool) -> list[Content]:
    """The player's bar and par's, under a pointer. A click on a split goes there."""
    timing = replay.review.timing
    times, pars = [split.seconds for split in timing.splits], [split.par for split in timing.splits]
    scale = (width - LABEL_WIDTH) / max(1, sum(times), sum(pars) if with_par else 0)
    bars = {"You": times, "Par": pars} if with_par else {"You": times}
    looks = [look_of(timing, split) for split in timing.splits]
    lines = [
        palette.text(label.ljust(LABEL_WIDTH), Ink.MUTED)
        + split_bar(looks, lengths, scale, palette)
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


def look_of(timing: Timing, split: Split) -> SplitLook:
    """How a split is drawn, in the timeline and in the table."""
    return SplitLook(bool(split.way_on), timing.is_away(split), _showing(timing, split))


def opening(text: Content, timing: Timing, moment: Moment) -> Content:
    """The text, made to show a moment when it is clicked."""
    return running(text, _showing(timing, moment))


def _showing(timing: Timing, moment: Moment) -> str:
    """The action that shows a moment."""
    return f"screen.show_moment({timing.moments.index(moment)})"
