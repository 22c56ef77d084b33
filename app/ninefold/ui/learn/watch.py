"""The screen of Watch the Solver. To any board's it adds the counts, a plot, and the playing."""

import asyncio
import time

from textual import work
from textual.content import Content

from ninefold.core.grid import BLANK
from ninefold.learn.search_run import count_words, short_count, state_sign
from ninefold.learn.watching import HEATS, Watching, heat_limits
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.drawing.palette import text_style
from ninefold.ui.drawing.plots import area_chart
from ninefold.ui.keys import bindings_for
from ninefold.ui.page import REST_SECONDS
from ninefold.views.scene import Ink

FRAME = 1 / 20  # seconds between two drawings of a search that is playing
LEAST_TOP = 10  # the plot grows with the depth, but its top is never below this
LINES_BESIDE_PLOT = 17  # that the counts and the longest card need


class WatchScreen(BoardScreen[Watching]):
    """Lets a search run between keys."""

    BINDINGS = bindings_for(Watching.ACTIONS)  # its keys
    OPENS_PASTES = True  # since nothing would be lost

    def panel_chart(self) -> list[Content]:
        """The counts of both methods, and the plot of the depth."""
        return [*self._counts(), Content(), *self._plot()]

    def _counts(self) -> list[Content]:
        """A column for each method, with the one on show lit."""
        palette, width = self.app.palette, (self.app.arrangement.panel.width - 6) // 2
        lines = [palette.text(f"{label:6}", Ink.MUTED) for label in ("", "Tries", "Undone")]
        for name, run in self.controller.runs.items():
            shown = name == self.controller.method
            mark = "▸" if shown else state_sign(run)
            texts = (mark + name, *count_words(run, shown))
            ink = Ink.GIVEN if shown else Ink.MUTED
            for row, text in enumerate(texts):
                lines[row] += palette.text(text.rjust(width), ink, bold=shown)
        return lines

    def _plot(self) -> list[Content]:
        """The depth, and how it has gone from the start until now."""
        palette, run, place = self.app.palette, self.controller.run, self.app.arrangement.panel
        blanks = self.controller.givens.count(BLANK)
        height = max(1, min(8, place.height - LINES_BESIDE_PLOT))
        depths = [*run.depths[:-1], run.depth]
        plot = area_chart(depths, max(LEAST_TOP, *depths), place.width, height)
        style = text_style(palette.inks[Ink.ENTRY], palette.surface)
        caption = palette.text("Depth ", Ink.MUTED) + palette.text(f"{run.depth} of {blanks}")
        return [caption, *(Content.styled(line, style) for line in plot)]

    def card_chart(self) -> list[Content]:
        """Each heat with its range of tries, a line each, if the heat map is on show."""
        if not self.controller.heat:
            return []
        palette, lines, least = self.app.palette, [], 1
        for (tint, sign), most in zip(HEATS, heat_limits(self.controller.run), strict=True):
            ink = palette.ink_on.get(tint, palette.inks[Ink.ENTRY])
            sample = Content.styled(
                f" {sign if palette.few_colours else ' '} ", text_style(ink, palette.tints[tint])
            )
            tries = f"{short_count(least)} to {short_count(most)}" if most > least else str(most)
            lines.append(sample + palette.text(f" {tries}"))
            least = most + 1
        return lines

    def after_action(self) -> None:
        """Show what came of it, and if the search is playing, keep it going."""
        super().after_action()
        if self.controller.playing:
            self._play()

    @work(exclusive=True, group="playing")
    async def _play(self) -> None:
        """Give the search its turns, with every key taken between them, until it stops."""
        turned = drawn = time.monotonic()
        unseen = False  # whether it has moved since it was drawn
        while self.controller.playing:
            await asyncio.sleep(max(REST_SECONDS, min(FRAME, 1 / self.controller.speed)))
            await self.app.input_done.wait()
            now = time.monotonic()
            unseen |= self.controller.advance(now - turned)
            turned = now
            if unseen and now - drawn >= FRAME:
                self.redraw()
                drawn, unseen = now, False
        self.redraw()
