"""The summary of a review, as lines: the table of splits, the losses, and what to work on."""

from collections.abc import Callable
from textwrap import wrap

from textual.content import Content

from ninefold.review import words
from ninefold.review.review import Review
from ninefold.review.timing import Timing
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.review.splits import SplitLook, split_table
from ninefold.ui.review.timeline import look_of, opening
from ninefold.ui.widgets.buttons import packed
from ninefold.views.scene import Ink

FEWEST_ROWS = 3  # of the table, however little room there is
FAIR_ROWS = 5  # of the table, which come before any loss but the first


def summary_lines(
    review: Review,
    room: tuple[int, int],
    palette: Palette,
    hide_par: bool,
    written: Callable[[str], str],
) -> list[Content]:
    """The lines, for a room of some columns and lines. `written` writes a sentence's tags out."""
    timing, (width, height) = review.timing, room
    standing = [
        line for part in words.standing(review, hide_par) for line in wrap(written(part), width)
    ]
    above = packed(map(Content, standing), width)
    below = [Content(), *packed(map(Content, words.tally(timing)), width)]
    advice = [line for sentence in words.advice(review) for line in wrap(written(sentence), width)]
    tables = [
        _table(timing, most, width, palette, hide_par)
        for most in range(FEWEST_ROWS, max(FEWEST_ROWS, min(height, len(timing.splits))) + 1)
    ]
    fair = _table(timing, FAIR_ROWS, width, palette, hide_par)
    for number, loss in enumerate(timing.losses[: words.MOST_LOSSES]):
        lines = wrap(written(words.loss_words(timing, loss)), width, subsequent_indent=" ")
        taken = len(above) + len(fair) + len(below) + len(advice)
        if number == 0 or taken + len(lines) <= height:
            below += [opening(Content(line), timing, loss.moment) for line in lines]
    left = height - len(above) - len(below) - len(advice)
    table = next((table for table in reversed(tables) if len(table) <= left), tables[0])
    air = [Content()] if left - len(table) >= 2 else []
    last = [palette.text(line, Ink.ACCENT, bold=True) for line in advice]
    return [*above, *air, *table, *below, *air, *last]


def _table(
    timing: Timing, most: int, width: int, palette: Palette, hide_par: bool
) -> list[Content]:
    """The table of splits, with at most so many rows."""
    rows = [
        (name, seconds, par, look_of(timing, split) if split else SplitLook(False, is_muted=True))
        for name, seconds, par, split in words.table(timing, most)
    ]
    return split_table(rows, width, palette, hide_par)
