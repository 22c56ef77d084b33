"""The timeline of a review: bars for the time of each move and for its par, over signs."""

from collections.abc import Sequence

from textual.content import Content
from textual.geometry import Size

from ninefold.review.moments import Moment, Verdict
from ninefold.review.review import Review
from ninefold.ui.drawing.palette import Ink, Palette
from ninefold.ui.drawing.plots import BLOCKS
from ninefold.ui.widgets.buttons import running

WIDEST_BAR = 3  # columns
LABEL_WIDTH = 4  # columns, for "You" and "Par"

HERE = "▲"  # under the bar of the moment that is on show

# For a key moment of each verdict: its sign, its ink and its meaning. The most telling is first.
SIGNS = {
    Verdict.MISTAKE: ("✗", Ink.BAD, "mistake"),
    Verdict.LEAP: ("↑", Ink.TRIAL, "leap"),
    Verdict.GAVE_UP: ("■", Ink.BAD, "gave up"),
    Verdict.HELPED: ("+", Ink.ENTRY, "help"),
    Verdict.TRIED: ("~", Ink.TRIAL, "trial"),
    Verdict.BY_TRIAL: ("~", Ink.TRIAL, "trial"),
    Verdict.WORKED_OUT: ("…", Ink.ACCENT, "long look"),
}
_PLAIN = (" ", Ink.GOOD, "")  # for a column with no key moment


def columns_of(count: int, width: int) -> list[range]:
    """Which of some moments each column stands for. With too few columns, neighbours share."""
    if 0 < count * 2 <= width:  # there is room for wider bars
        return [
            range(n, n + 1) for n in range(count) for _ in range(min(WIDEST_BAR, width // count))
        ]
    columns = min(count, width)
    return [range(count * n // columns, count * (n + 1) // columns) for n in range(columns)]


def timeline(
    review: Review, present: int | None, size: Size, palette: Palette, with_par: bool
) -> list[Content]:
    """The lines of the timeline: the player's bars, par's at the same scale, and the signs.

    `size` is that of one row of bars. Moments that share a column add up, and a click goes there.
    """
    moments, is_key = review.moments, [review.matters(moment) for moment in review.moments]
    columns = columns_of(len(moments), size.width - LABEL_WIDTH)
    times = [sum(moments[index].waited for index in column) for column in columns]
    pars = [sum(moments[index].par for index in column) if with_par else 0 for column in columns]
    top, above = max([1, *times, *pars]), [""] * (size.height - 1)
    labels = [*above, "You", *([*above, "Par"] if with_par else []), ""]
    lines = [palette.text(label.ljust(LABEL_WIDTH), Ink.MUTED) for label in labels]
    for at, column in enumerate(columns):
        sign, ink, _ = _sign([moments[index] for index in column if is_key[index]])
        pieces = [palette.text(block, ink) for block in _bar(times[at] / top, size.height)]
        if with_par:
            pieces += [palette.text(b, Ink.MUTED) for b in _bar(pars[at] / top, size.height)]
        if present in column:
            sign, ink = HERE, Ink.GIVEN
        is_repeat = at > 0 and column == columns[at - 1]  # a wide bar has its sign only once
        pieces.append(palette.text(" " if is_repeat else sign, ink, bold=True))
        target = max(column, key=lambda index: is_key[index])  # a key moment, if it has one
        for row, piece in enumerate(pieces):
            lines[row] += running(piece, f"screen.show_moment({target})")
    return lines


def _bar(share: float, lines: int) -> list[str]:
    """The characters of a bar that fills this share of some lines, from the top down."""
    eighths = max(1, round(8 * lines * share))
    return [BLOCKS[max(0, min(8, eighths - 8 * row))] for row in reversed(range(lines))]


def _sign(key_moments: Sequence[Moment]) -> tuple[str, Ink, str]:
    """The sign for the most telling of a column's key moments."""
    verdicts = {moment.verdict for moment in key_moments}
    return next((sign for verdict, sign in SIGNS.items() if verdict in verdicts), _PLAIN)


def legend(review: Review, palette: Palette) -> list[Content]:
    """What each sign that the timeline has means."""
    verdicts = {moment.verdict for moment in review.moments if review.matters(moment)}
    signs = dict.fromkeys(sign for verdict, sign in SIGNS.items() if verdict in verdicts)
    return [
        palette.text(sign, ink, bold=True) + palette.text(f" {meaning}", Ink.MUTED)
        for sign, ink, meaning in signs
    ]
