"""Splits as lines of text: a bar with a piece for each, and a table of their times against par."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import NamedTuple

from textual.content import Content

from ninefold.core.tags import clock_face, render
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.widgets.buttons import running
from ninefold.views.scene import Ink

RUN, CRUX = "▃", "▇"  # the blocks of the two kinds of split, which need no colour to tell apart


class SplitLook(NamedTuple):
    """How one split is drawn."""

    is_crux: bool  # or else it is a run
    is_muted: bool = False  # whether it is time away, or stands for several
    action: str = ""  # what a click on it does, if anything

    @property
    def ink(self) -> Ink:
        """Its colour."""
        return Ink.MUTED if self.is_muted else Ink.ACCENT if self.is_crux else Ink.ENTRY

    def clickable(self, text: Content) -> Content:
        """Some text that stands for it."""
        return running(text, self.action) if self.action else text


def split_bar(
    looks: Sequence[SplitLook], seconds: Sequence[float], scale: float, palette: Palette
) -> Content:
    """One bar, with a length in seconds for each split. `scale` is in columns a second."""
    edges = [round(scale * total) for total in accumulate(seconds, initial=0.0)]
    return Content("").join(
        look.clickable(palette.text((CRUX if look.is_crux else RUN) * (end - start), look.ink))
        for look, (start, end) in zip(looks, pairwise(edges), strict=True)
    )


def split_table(
    rows: Sequence[tuple[str, int, int, SplitLook]], width: int, palette: Palette, hide_par: bool
) -> list[Content]:
    """A heading, and a row for each name, time and par. A long name goes above its times."""
    you_width = 1 + max(len(clock_face(seconds)) for _, seconds, _, _ in rows)
    par_width = 0 if hide_par else 2 + max(len(clock_face(par)) for _, _, par, _ in rows)
    name_width = width - you_width - par_width
    heading = "You".rjust(name_width + you_width) + ("" if hide_par else "Par".rjust(par_width))
    lines = [palette.text(heading, Ink.MUTED)]
    for name, seconds, par, look in rows:
        *first, last = wrap(render(name), width)
        if len(last) > name_width:
            *above, last = last.rsplit(" ", 1) if " " in last else (last, "")
            first += above
        row = palette.text(last.ljust(name_width), look.ink)
        row += palette.text(clock_face(seconds).rjust(you_width), bold=True)
        row += palette.text("" if hide_par else clock_face(par).rjust(par_width), Ink.MUTED)
        lines += [look.clickable(palette.text(line, look.ink)) for line in first]
        lines.append(look.clickable(row))
    return lines
