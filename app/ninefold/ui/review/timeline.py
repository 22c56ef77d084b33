"""The timeline of a review: a bar for the time that each move took, and a sign for its verdict."""

from collections.abc import Sequence

from textual.content import Content

from ninefold.play.clock import clock_face
from ninefold.review.moments import Moment, Verdict
from ninefold.ui.drawing.palette import Ink, Palette
from ninefold.ui.drawing.plots import BLOCKS

BAR_LINES = 2  # how high the tallest bar is
WIDEST_BAR = 3  # columns

HERE = "▲"  # under the bar of the moment that is on show

# The sign and the ink of each verdict that has one, the most telling first.
SIGNS = {
    Verdict.MISTAKE: ("✗", Ink.BAD),
    Verdict.LEAP: ("?", Ink.TRIAL),
    Verdict.GAVE_UP: ("■", Ink.BAD),
    Verdict.HELPED: ("h", Ink.ENTRY),
}
PAUSE_SIGN = ("…", Ink.ACCENT)  # for one of the longest pauses
_PLAIN = (" ", Ink.GOOD)  # for anything else


def columns_of(count: int, width: int) -> list[range]:
    """Which of some moments each column stands for. With too few columns, neighbours share."""
    if 0 < count * 2 <= width:  # there is room for wider bars
        return [
            range(n, n + 1) for n in range(count) for _ in range(min(WIDEST_BAR, width // count))
        ]
    columns = min(count, width)
    return [range(count * n // columns, count * (n + 1) // columns) for n in range(columns)]


def timeline(
    moments: Sequence[Moment], present: int | None, width: int, palette: Palette
) -> list[list[Content]]:
    """The lines of the timeline, each as a list with one character for each column.

    Of the moments that share a column, its bar shows the slowest.
    """
    columns = columns_of(len(moments), width)
    times = [max(moments[index].waited for index in column) for column in columns]
    longest = max(times, default=0) or 1
    lines: list[list[Content]] = [[] for _ in range(BAR_LINES + 1)]
    previous = None
    for column, seconds in zip(columns, times, strict=True):
        sign, ink = _sign([moments[index] for index in column])
        eighths = max(1, round(8 * BAR_LINES * seconds / longest))
        for line in range(BAR_LINES):
            below = 8 * (BAR_LINES - 1 - line)
            lines[line].append(palette.text(BLOCKS[max(0, min(8, eighths - below))], ink))
        if present in column:
            sign, ink = HERE, Ink.GIVEN
        if column == previous:  # a wide bar has its sign only once
            sign = " "
        previous = column
        lines[-1].append(palette.text(sign, ink, bold=True))
    return lines


def scale(moments: Sequence[Moment], palette: Palette) -> Content:
    """The timeline's caption, which says how long the tallest bar stands for."""
    longest = max((moment.waited for moment in moments), default=0)
    return palette.text(f"Move times, up to {clock_face(longest)}", Ink.MUTED)


def _sign(moments: Sequence[Moment]) -> tuple[str, Ink]:
    """The sign for the most telling of a column's moments."""
    verdicts = {moment.verdict for moment in moments if moment.matters}
    fallback = PAUSE_SIGN if any(moment.stuck for moment in moments) else _PLAIN
    return next((sign for verdict, sign in SIGNS.items() if verdict in verdicts), fallback)
