"""Watching the textbook search: the controller that paces it and shows it."""

import math
import time
from functools import partial
from itertools import chain
from typing import NamedTuple

from ninefold import about
from ninefold.core.grid import (
    CELLS,
    Grid,
    from_line,
)
from ninefold.core.search import METHODS
from ninefold.learn.search_run import Run, ending_words, event_words, short_count
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.commands import LEFT, Outcome, leading_to
from ninefold.views.scene import RUN_OUT, WRONG, Ink, Look, Scene, Tint
from ninefold.views.scenes import changed, tinted
from ninefold.views.view import Card, Controller, Facts, Offer, View, Viewer, left_to_front_end
from ninefold.words import Choices, Item, Saying, Tone

SPEEDS = (2, 5, 20, 100, 1_000, 10_000, math.inf)  # in events a second; the last is flat out
LONGEST_TURN = 0.015  # seconds that the search may run before keys get their turn
READABLE = 5  # the most events a second that get words; any more would only flicker
VISIBLE = 100  # the most that are marked on the board
# From cold to hot: a tint, and a sign that says the same without colour.
HEATS = ((Tint.AREA, "▁"), (Tint.COVER, "▃"), (Tint.COLOUR_4, "▅"), (Tint.CLASH, "█"))
# How each method goes about it.
METHOD_WORDS = {
    "plain": "Take the first empty cell, and try its legal digits in turn. At a dead end, go back.",
    "fewest": "Take the cell with the fewest legal digits, and try each. At a dead end, go back.",
}

_PLAY = Action("play_or_pause", "space,enter", "Play", "play, or pause")
_STEP = Action("step", "right", "Step", "a step on, or back", key_label="←→")
_STEP_BACK = Action("step_back", "left", help=_STEP.help)
_FASTER = Action("faster", "up,plus", "Speed", "faster, slower", key_label="↑↓")
_SLOWER = Action("slower", "down,minus", help=_FASTER.help)
_END = Action("to_the_end", "end,e", "Finish", "run flat out to the end")
_METHOD = Action("method", "m", "Method", "the other method; each keeps its place")
_HEAT = Action("heat", "t", "Heat", "a heat map of the tries")
_RESTART = Action("again", "r,home", "Restart", "back to the start")
_PUZZLE = Action("samples", "n", "Another puzzle", "another puzzle")


class Sample(NamedTuple):
    """A board that is worth watching."""

    name: str  # in the list
    lesson: str  # what it shows
    line: str  # its 81 characters

    @property
    def grid(self) -> Grid:
        """The board."""
        return from_line(self.line)


SAMPLES = (  # the first is the one to begin with
    Sample(
        "Easy",
        "A few wrong turns, soon undone",
        ".3.87.6.9....61..4.9...2.178.2..64..5.4...9.8..37..2.634.6...9.7..15....1.6.29.4.",
    ),
    Sample(
        "Difficult",
        "Both methods have to go back",
        "....3.1.....4...29.79.1.5...67..1...5.......1...2..64...3.4.21.68...5.....2.6....",
    ),
    Sample(
        "Master",
        "Plain needs over 200 times the tries",
        "...72.......1....46....45.3..2....5..9.2.1.4..3....6..7.36....15....9.......87...",
    ),
    # The well-known grid from Wikipedia's "Sudoku solving algorithms".
    Sample(
        "Against plain",
        "Row A is 987654321: 69 million tries",
        "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    ),
    Sample(
        "No solution",
        "Every way is tried, and every try undone",
        "....3.1.....4...29.79.1.5...67..1...5.......1...2..64...3.4.21.68...5.....2.7....",
    ),
)


class Watching(Controller):
    """The controller of Watch the Solver. Each method keeps its own run, to be compared."""

    ACTIONS = (  # in the order of the key bar and the help page
        *(_PLAY, _STEP, _STEP_BACK, _FASTER, _SLOWER, _END, _METHOD, _HEAT, _RESTART, _PUZZLE),
        *(actions.HELP, actions.BACK, *actions.PEEK),
    )
    ABOUT = about.WATCH  # for help

    def __init__(self, givens: Grid, method: str = "plain") -> None:
        """Start paused, on a valid board."""
        self.givens = givens  # the puzzle
        self.method = method  # the name of the one on show
        self.runs = {name: Run(givens, name) for name in METHODS}  # by method
        self.playing = False  # whether the search goes on by itself
        self.heat = False  # whether the board shows where the work went
        self._gear = 0  # which of `SPEEDS` the player has chosen
        self._to_the_end = False  # whether it runs flat out, whatever that choice
        self._owed = 0.0  # events that are due, and not yet made

    @property
    def run(self) -> Run:
        """The run that is on show."""
        return self.runs[self.method]

    @property
    def speed(self) -> float:
        """Events a second."""
        return math.inf if self._to_the_end else SPEEDS[self._gear]

    def toggle(self) -> None:
        """Play, or pause. Playing a run that is over starts it again."""
        if self.run.over:
            self.restart()
        self.playing, self._to_the_end, self._owed = not self.playing, False, 1.0

    def pause(self) -> None:
        """Stop where it is."""
        self.playing = self._to_the_end = False

    def step(self) -> None:
        """Pause, and go on by one event."""
        self.pause()
        self.run.step()

    def step_back(self) -> None:
        """Pause, and go back by one event."""
        self.pause()
        self.run.step_back()

    def finish(self) -> None:
        """Run flat out, until the end or a pause."""
        self.playing = self._to_the_end = not self.run.over

    def change_speed(self, by: int) -> None:
        """Go faster (1) or slower (-1)."""
        gear = SPEEDS.index(self.speed) + by
        self._gear, self._to_the_end = max(0, min(gear, len(SPEEDS) - 1)), False

    def switch_method(self) -> None:
        """Show the next method, paused where it was left."""
        names = list(self.runs)
        self.method = names[(names.index(self.method) + 1) % len(names)]
        self.pause()

    def restart(self) -> None:
        """Take this method back to its start."""
        self.runs[self.method] = Run(self.givens, self.method)
        self.pause()

    def advance(self, seconds: float) -> bool:
        """Make the events that are due after this much time, and return whether there were any.

        What does not fit into one turn is dropped, so that a slow machine never falls behind.
        """
        if not self.playing:
            return False
        run, deadline, made = self.run, time.monotonic() + LONGEST_TURN, False
        self._owed = math.inf if self.speed == math.inf else self._owed + seconds * self.speed
        while self._owed >= 1 and not run.over and time.monotonic() < deadline:
            run.step()
            self._owed -= 1
            made = True
        if self._owed >= 1:
            self._owed = 0.0
        if run.over:
            self.pause()
        return made

    def set_visible(self, visible: bool) -> None:
        """Do not run on behind another screen."""
        if not visible:
            self.pause()

    def _toggle_heat(self) -> None:
        """Show or hide the heat map."""
        self.heat = not self.heat

    def _samples(self) -> Outcome:
        """Offer other boards."""
        blurb = "For a puzzle of your own: Open Puzzle, and then w in the editor."
        items = [
            Item(sample.name, partial(self._take, sample.grid), sample.lesson, blurb)
            for sample in SAMPLES
        ]
        return leading_to(Choices("A puzzle to watch", about.WATCH, items))

    def _take(self, givens: Grid) -> Outcome:
        """Go on to another board."""
        return leading_to(Watching(givens, self.method))

    def view(self, viewer: Viewer) -> View:
        """The search's board, or its heat map, and what it is doing."""
        card = self._card()._replace(is_long=True)
        speeds = [
            Offer(_FASTER, partial(self.change_speed, 1)),
            Offer(_SLOWER, partial(self.change_speed, -1)),
        ]
        offers = [
            Offer(_PLAY, self.toggle),
            Offer(_STEP, self.step),
            Offer(_STEP_BACK, self.step_back),
            # While a card lies over the board, the same keys move that.
            *(speeds if viewer.has_panel or card.is_minor else left_to_front_end(*actions.PEEK)),
            Offer(_END, self.finish),
            Offer(_METHOD, self.switch_method),
            Offer(_HEAT, self._toggle_heat),
            Offer(_RESTART, self.restart),
            Offer(_PUZZLE, self._samples),
            Offer(actions.HELP),
            Offer(actions.BACK, lambda: LEFT),
        ]
        play = _PLAY.called("Pause" if self.playing else "Again" if self.run.over else "Play")
        featured = [play, _STEP, _FASTER, _END, _METHOD, _HEAT, actions.HELP, actions.BACK]
        scene = search_scene(self.run, self.givens, self._slower_than(VISIBLE))
        if self.heat:
            scene = heat_scene(self.run, self.givens, viewer.has_few_colours)
        return View(scene, self._facts(viewer), card, offers, featured)

    def _slower_than(self, speed: int) -> bool:
        """Whether the search is paused, or goes no faster than this."""
        return not self.playing or self.speed <= speed

    @property
    def _ending(self) -> str:
        """How the run on show has ended."""
        return "Solved" if self.run.solved else "No solution"

    def _facts(self, viewer: Viewer) -> Facts:
        """The speed; and for a window with no panel, as many of the counts as fit."""
        run = self.run
        speed = "flat out" if self.speed == math.inf else f"{self.speed:,}/s"
        pace = f"{'▶' if self.playing else '‖'} {speed}"
        state = self._ending if run.over else pace
        start = f"{self.method}  Tries {short_count(run.tries)}"
        whole = f"{start}  Undone {short_count(run.undone)}  {state}"
        message = whole if len(whole) < viewer.width else f"{start}  {state}"
        # A narrow panel has no room for "No solution" beside its title, and the card says it.
        return Facts("Backtracking", state if run.solved else pace, message=message)

    def _card(self) -> Card:
        """What the search is doing; or what the heat map shows; or how it ended."""
        run, method = self.run, Saying(f"Method: {self.method}", "", METHOD_WORDS[self.method])
        if self.heat:
            return Card(Saying("Heat map", text="Digits tried in each cell:"), is_minor=True)
        if run.over:
            says = Saying(
                self._ending, "", ending_words(run), Tone.GOOD if run.solved else Tone.BAD
            )
            return Card(says, [_METHOD.called("The other method"), _HEAT, _PUZZLE], is_minor=True)
        if run.event is None:
            return Card(method, [_PLAY, _PUZZLE], is_minor=True)
        if not self._slower_than(READABLE):
            text = f"{method.text}\n\nPause, to read a step."
            return Card(method._replace(text=text), is_minor=True)
        heading, text = event_words(run)
        tone = Tone.NEUTRAL if run.event.kind == "try" else Tone.BAD
        # With no panel, a card would cover the board, so only a dead end in a pause gets one.
        is_minor = self.playing or run.event.kind != "dead end"
        return Card(Saying(heading, "", text, tone), is_minor=is_minor)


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
