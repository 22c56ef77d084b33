"""Watch the Solver: the textbook search on the board, with its counts and its depth beside it."""

import asyncio
import math
import time
from dataclasses import replace
from itertools import chain

from textual import work
from textual.binding import Binding
from textual.content import Content

from ninefold import about
from ninefold.core.grid import BLANK, CELLS, Grid
from ninefold.learn.watching import (
    METHOD_WORDS,
    SAMPLES,
    Run,
    Sample,
    Watching,
    count_words,
    ending_words,
    event_words,
    short_count,
    state_sign,
)
from ninefold.play.position import Position
from ninefold.ui import keys
from ninefold.ui.board.desk import Desk
from ninefold.ui.column import MenuScreen
from ninefold.ui.drawing.palette import Ink, Tint, text_style
from ninefold.ui.drawing.plots import area_chart
from ninefold.ui.drawing.scene import RUN_OUT, WRONG, Look, Scene
from ninefold.ui.drawing.scenes import changed, tinted
from ninefold.ui.keys import bind
from ninefold.ui.page import REST_SECONDS, Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts
from ninefold.words import Item

FRAME = 1 / 20  # seconds between two drawings of a search that is playing
READABLE = 5  # the most events a second that get words; any more would only flicker
VISIBLE = 100  # the most that are marked on the board
LEAST_TOP = 10  # the plot grows with the depth, but its top is never below this
LINES_BESIDE_PLOT = 17  # that the counts and the longest card need

# From cold to hot: a tint, and a sign that says the same without colour.
HEATS = ((Tint.AREA, "▁"), (Tint.COVER, "▃"), (Tint.COLOUR_4, "▅"), (Tint.CLASH, "█"))

_PLAY = bind("play_or_pause", "space,enter", label="Play", help="play, or pause")
_STEP = bind("step", "right", label="Step", help="a step on, or back", key_display="←→")
_FASTER = bind(
    "faster", "up,plus", "speed(1)", label="Speed", help="faster, slower", key_display="↑↓"
)
_END = bind("to_the_end", "end,e", "finish", label="Finish", help="run flat out to the end")
_METHOD = bind("method", "m", label="Method", help="the other method; each keeps its place")
_HEAT = bind("heat", "t", label="Heat", help="a heat map of the tries")
_PUZZLE = bind("samples", "n", label="Another puzzle", help="another puzzle", show=False)
_RESTART = bind("again", "r,home", label="Restart", help="back to the start", show=False)


class WatchScreen(Page):
    """Passes actions to a `Watching`, and lets it run between keys."""

    BINDINGS = [  # in the order of the key bar and the help page
        _PLAY,
        _STEP,
        bind("step_back", "left", help=_STEP.tooltip),
        _FASTER,
        bind("slower", "down,minus", "speed(-1)", help="faster, slower"),
        _END,
        _METHOD,
        _HEAT,
        _RESTART,
        _PUZZLE,
        keys.HELP,
        keys.BACK,
    ]
    ABOUT = about.WATCH  # for help

    def __init__(self, watching: Watching) -> None:
        """Show a search, paused."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.watching = watching  # the controller

    def scene(self) -> Scene:
        """The search's board, or its heat map."""
        watching = self.watching
        if watching.heat:
            return heat_scene(watching.run, watching.givens, self.app.palette.few_colours)
        return search_scene(watching.run, watching.givens, self._slower_than(VISIBLE))

    def _slower_than(self, speed: int) -> bool:
        """Whether the search is paused, or goes no faster than this."""
        return not self.watching.playing or self.watching.speed <= speed

    def facts(self) -> Facts:
        """The speed, the counts of both methods, and the plot of the depth."""
        watching, run = self.watching, self.watching.run
        speed = "flat out" if watching.speed == math.inf else f"{watching.speed:,}/s"
        pace = f"{'▶' if watching.playing else '‖'} {speed}"
        state = self._ending() if run.over else pace
        message = self._status_line(state)
        chart = [*self._counts(), Content(), *self._plot()]
        # A narrow panel has no room for "No solution" beside its title, and the card says it.
        corner = state if run.solved else pace
        return Facts(
            "Backtracking", corner, Position(watching.givens), 0, message=message, chart=chart
        )

    def _status_line(self, state: str) -> str:
        """What a window with no panel says under the board. "Undone" is there while it fits."""
        run = self.watching.run
        start = f"{self.watching.method}  Tries {short_count(run.tries)}"
        whole = f"{start}  Undone {short_count(run.undone)}  {state}"
        return whole if len(whole) < self.app.arrangement.panel.width else f"{start}  {state}"

    def _ending(self) -> str:
        """How the run on show has ended."""
        return "Solved" if self.watching.run.solved else "No solution"

    def _counts(self) -> list[Content]:
        """A column for each method, with the one on show lit."""
        palette, width = self.app.palette, (self.app.arrangement.panel.width - 6) // 2
        lines = [palette.text(f"{label:6}", Ink.MUTED) for label in ("", "Tries", "Undone")]
        for name, run in self.watching.runs.items():
            shown = name == self.watching.method
            mark = "▸" if shown else state_sign(run)
            texts = (mark + name, *count_words(run, shown))
            ink = Ink.GIVEN if shown else Ink.MUTED
            for row, text in enumerate(texts):
                lines[row] += palette.text(text.rjust(width), ink, bold=shown)
        return lines

    def _plot(self) -> list[Content]:
        """The depth, and how it has gone from the start until now."""
        palette, run, place = self.app.palette, self.watching.run, self.app.arrangement.panel
        blanks = self.watching.givens.count(BLANK)
        height = max(1, min(8, place.height - LINES_BESIDE_PLOT))
        depths = [*run.depths[:-1], run.depth]
        plot = area_chart(depths, max(LEAST_TOP, *depths), place.width, height)
        style = text_style(palette.inks[Ink.ENTRY], palette.surface)
        caption = palette.text("Depth ", Ink.MUTED) + palette.text(f"{run.depth} of {blanks}")
        return [caption, *(Content.styled(line, style) for line in plot)]

    def card(self) -> Card:
        """What the search is doing; or the heat map's legend; or how it ended."""
        watching, run = self.watching, self.watching.run
        title = f"Method: {watching.method}"
        if watching.heat:
            legend = self._heat_legend()
            return Card(
                "Heat map", "Digits tried in each cell:", legend=legend, reading=True, minor=True
            )
        if run.over:
            return self._last_card()
        if run.event is None:
            return Card(
                title, METHOD_WORDS[watching.method], [_PLAY, _PUZZLE], reading=True, minor=True
            )
        if not self._slower_than(READABLE):
            text = f"{METHOD_WORDS[watching.method]}\n\nPause, to read a step."
            return Card(title, text, reading=True, minor=True)
        heading, text = event_words(run)
        ink = Ink.ACCENT if run.event.kind == "try" else Ink.BAD
        # With no panel, a card would cover the board, so only a dead end in a pause gets one.
        minor = watching.playing or run.event.kind != "dead end"
        return Card(heading, text, ink=ink, reading=True, minor=minor)

    def _last_card(self) -> Card:
        """How the search ended, and what to try next."""
        run = self.watching.run
        buttons = [replace(_METHOD, description="The other method"), _HEAT, _PUZZLE]
        ink = Ink.GOOD if run.solved else Ink.BAD
        return Card(self._ending(), ending_words(run), buttons, ink, reading=True, minor=True)

    def _heat_legend(self) -> list[Content]:
        """Each heat with its range of tries, a line each."""
        palette, lines, least = self.app.palette, [], 1
        for (tint, sign), most in zip(HEATS, heat_limits(self.watching.run), strict=True):
            ink = palette.ink_on.get(tint, palette.inks[Ink.ENTRY])
            sample = Content.styled(
                f" {sign if palette.few_colours else ' '} ", text_style(ink, palette.tints[tint][0])
            )
            tries = f"{short_count(least)} to {short_count(most)}" if most > least else str(most)
            lines.append(sample + palette.text(f" {tries:19}"))
            least = most + 1
        return lines

    def bar_keys(self) -> list[Binding]:
        """The first key says what it will do."""
        start = "Again" if self.watching.run.over else "Play"
        first = replace(_PLAY, description="Pause" if self.watching.playing else start)
        return [first, _STEP, _FASTER, _END, _METHOD, _HEAT, keys.HELP, keys.BACK]

    def after_action(self) -> None:
        """Show what came of it, and if the search is playing, keep it going."""
        super().after_action()
        if self.watching.playing:
            self._play()

    @work(exclusive=True, group="playing")
    async def _play(self) -> None:
        """Give the search its turns, with every key taken between them, until it stops."""
        turned = drawn = time.monotonic()
        unseen = False  # whether it has moved since it was drawn
        while self.watching.playing:
            await asyncio.sleep(max(REST_SECONDS, min(FRAME, 1 / self.watching.speed)))
            await self.app.input_done.wait()
            now = time.monotonic()
            unseen |= self.watching.advance(now - turned)
            turned = now
            if unseen and now - drawn >= FRAME:
                self.redraw()
                drawn, unseen = now, False
        self.redraw()

    def on_screen_suspend(self) -> None:
        """Do not run on behind another screen."""
        self.watching.pause()

    def action_play_or_pause(self) -> None:
        """Play, or pause."""
        self.watching.toggle()

    def action_step(self) -> None:
        """Go on by one event."""
        self.watching.step()

    def action_step_back(self) -> None:
        """Go back by one event."""
        self.watching.step_back()

    def action_speed(self, by: int) -> None:
        """Go faster or slower. While a card lies over the board, the same keys move that."""
        if self.app.arrangement.beside or self.card().minor:
            self.watching.change_speed(by)
        else:
            self.desk.action_peek(lower_half=by < 0)

    def action_finish(self) -> None:
        """Run to the end."""
        self.watching.finish()

    def action_method(self) -> None:
        """Show the other method."""
        self.watching.switch_method()

    def action_heat(self) -> None:
        """Show or hide the heat map."""
        self.watching.heat = not self.watching.heat

    def action_again(self) -> None:
        """Go back to the start."""
        self.watching.restart()

    def action_samples(self) -> None:
        """Offer other boards."""
        blurb = "For a puzzle of your own: Open Puzzle, and then w in the editor."
        items = [Item(sample.name, sample, sample.lesson, blurb) for sample in SAMPLES]
        self.app.push_screen(
            MenuScreen("A puzzle to watch", about.WATCH, lambda: items, self._take_sample)
        )

    def _take_sample(self, sample: Sample) -> None:
        """Close the list, and show the board that was chosen."""
        self.watching = Watching(sample.grid, self.watching.method)
        self.app.pop_screen()


def search_scene(run: Run, givens: Grid, detailed: bool) -> Scene:
    """The board as the search has it. `detailed` also draws its latest event."""
    looks = (Look(run.board[cell], Ink.GIVEN if givens[cell] else Ink.ENTRY) for cell in CELLS)
    scene = Scene(tuple(looks), won=run.solved)
    if run.event is None or run.over or not detailed:
        return scene
    kind, cell, digit = run.event
    if kind == "try":
        return scene._replace(cursor=cell)
    if kind == "undo":
        gone = Look(digit, Ink.BAD, Tint.CONFLICT, badge=WRONG)
        return changed(scene, [cell], lambda _: gone)
    scene = changed(scene, [cell], lambda _: Look(tint=Tint.CLASH, badge=RUN_OUT))
    return tinted(scene, chain.from_iterable(run.blockers(cell).values()), Tint.PATTERN)


def heat_limits(run: Run) -> list[int]:
    """The most tries that each heat stands for.

    Each is a fixed multiple of the last, since one cell can take a thousand times another's tries.
    """
    most = max(run.tries_in)
    limits = [1]
    for heat in range(1, len(HEATS)):
        limits.append(max(limits[-1] + 1, math.floor(most ** (heat / (len(HEATS) - 1)) + 0.5)))
    return limits


def heat_scene(run: Run, givens: Grid, signs: bool) -> Scene:
    """The board, with each cell the hotter for its tries. `signs` back up the tints."""
    looks, limits = list(search_scene(run, givens, detailed=False).cells), heat_limits(run)
    for cell, tries in enumerate(run.tries_in):
        if tries:
            tint, sign = HEATS[sum(tries > limit for limit in limits)]
            looks[cell] = looks[cell]._replace(tint=tint, badge=sign if signs else "")
    return Scene(tuple(looks))
