"""Watching the textbook search: the controller that paces it, its counts, and its words."""

import math
import time
from collections import deque
from typing import NamedTuple

from ninefold.core.grid import (
    BLANK,
    UNITS_OF,
    Cell,
    Digit,
    Grid,
    Unit,
    cell_name,
    from_line,
    legal_digits,
)
from ninefold.core.phrases import listed, sentence
from ninefold.core.search import METHODS, Event, search

SPEEDS = (2, 5, 20, 100, 1_000, 10_000, math.inf)  # in events a second; the last is flat out
LONGEST_TURN = 0.015  # seconds that the search may run before keys get their turn
MOST_STEPS_BACK = 1000  # events that are remembered, so that a long search needs no more memory
MOST_DEPTHS = 128  # that are kept for the plot, however long the search is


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


class Run:
    """One method's search of one board, and what it has done so far."""

    def __init__(self, givens: Grid, method: str) -> None:
        """Get ready, and try nothing yet."""
        self.board = list(givens)  # as the search has it now
        self.event: Event | None = None  # the latest
        self.over = self.solved  # whether the search has ended
        self.tries = 0  # digits that have gone in
        self.undone = 0  # digits that have come out again
        self.tries_in = [0] * 81  # by cell
        self.depths: list[int] = []  # the depth after every `_stride` events
        self._stride = 1  # it doubles whenever `depths` is full
        self._count = 0  # of events
        self._events = search(self.board, METHODS[method])  # those that are still to come
        self._past: deque[Event] = deque(maxlen=MOST_STEPS_BACK + 1)  # up to the latest
        self._taken_back: list[Event] = []  # to be made again before the search goes on

    @property
    def depth(self) -> int:
        """How many digits the search has on the board, each in a call of its own."""
        return self.tries - self.undone

    @property
    def has_begun(self) -> bool:
        """Whether the search has done anything, or has found that there is nothing to do."""
        return self.over or self.event is not None

    @property
    def solved(self) -> bool:
        """Whether the board is full."""
        return BLANK not in self.board

    def blockers(self, cell: Cell) -> dict[Unit, list[Cell]]:
        """One peer for each digit that a cell sees: in its row, else its column, else its box."""
        blockers: dict[Unit, list[Cell]] = {}
        seen = {BLANK}
        for unit in UNITS_OF[cell]:
            if peers := [peer for peer in unit.cells if self.board[peer] not in seen]:
                blockers[unit] = peers
                seen.update(self.board[peer] for peer in peers)
        return blockers

    def step(self) -> None:
        """Let the search do one more thing, or do again what was last taken back."""
        is_new = not self._taken_back
        event = next(self._events, None) if is_new else self._taken_back.pop()
        if event is None:
            self.over = True
            return
        self._past.append(event)
        self._count_in(event, 1)
        if is_new:
            self._sample_depth()

    def step_back(self) -> None:
        """Take the latest event back. A generator cannot go back, so it waits where it is."""
        is_at_limit = len(self._past) == 1 and self._count > len(self._taken_back) + 1
        if self._past and not is_at_limit:
            self._taken_back.append(self._past.pop())
            self._count_in(self._taken_back[-1], -1)

    def _count_in(self, event: Event, by: int) -> None:
        """Bring the board and the counts up to an event (1), or to just before it (-1)."""
        self.event = self._past[-1] if self._past else None
        if event.kind == "try":
            self.tries += by
            self.tries_in[event.cell] += by
            self.board[event.cell] = event.digit if by > 0 else BLANK
        elif event.kind == "undo":
            self.undone += by
            self.board[event.cell] = BLANK if by > 0 else event.digit
        self.over = self.solved

    def _sample_depth(self) -> None:
        """Keep evenly spaced depths. When they fill up, drop every other, and halve the rate."""
        self._count += 1
        if self._count % self._stride == 0:
            self.depths.append(self.depth)
        if len(self.depths) == MOST_DEPTHS:
            self.depths = self.depths[1::2]
            self._stride *= 2


class Watching:
    """The controller of Watch the Solver. Each method keeps its own run, to be compared."""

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


# How each method goes about it.
METHOD_WORDS = {
    "plain": "Take the first empty cell, and try its legal digits in turn. At a dead end, go back.",
    "fewest": "Take the cell with the fewest legal digits, and try each. At a dead end, go back.",
}


def event_words(run: Run) -> tuple[str, str]:
    """A heading and a sentence or two for a run's latest event."""
    assert run.event is not None  # the caller has words of its own for the start
    kind, cell, digit = run.event
    name = cell_name(cell)
    legal = sorted(legal_digits(run.board, cell))
    if kind == "try":
        return f"Try {digit} in {name}", _choice(name, digit, legal)
    if kind == "undo":
        return f"Undo {digit} in {name}", f"Every way on from that {digit} has failed."
    back = "So an earlier digit is wrong: go back." if run.depth else "There is no going back."
    if not legal:
        return f"Dead end at {name}", f"No digit fits. {_blocking(run, cell)} {back}"
    if len(legal) == 1:
        return f"Dead end at {name}", f"Only {legal[0]} fits, and it has failed. {back}"
    return f"Dead end at {name}", f"Only {listed(legal)} fit, and each has failed. {back}"


def ending_words(run: Run) -> str:
    """A sentence on how a run has ended."""
    if not run.solved:
        if run.tries:
            return "Every digit that it could try has led to a dead end."
        assert run.event is not None  # the dead end that it began with
        return f"No digit fits in {cell_name(run.event.cell)}, its first cell."
    if not run.tries:
        return "The board was full, so there was nothing to try."
    if not run.undone:
        return "Every try was right: none had to be undone."
    return f"Of {run.tries:,} tries, {run.depth} stayed and {run.undone:,} had to be undone."


def _choice(name: str, digit: Digit, legal: list[Digit]) -> str:
    """Which digits a cell could take, and why this one has its turn."""
    if len(legal) == 1:
        return f"It is the only digit that fits in {name}."
    failed = legal[: legal.index(digit)]
    turn = f"With {listed(failed)} undone, take the next." if failed else "Take the smallest."
    return f"{name} can be {listed(legal, 'or')}. {turn}"


def _blocking(run: Run, cell: Cell) -> str:
    """How a cell's row, column and box hold all nine digits between them."""
    parts = (
        f"{unit} has {listed(sorted(run.board[peer] for peer in peers))}"
        for unit, peers in run.blockers(cell).items()
    )
    return sentence("; ".join(parts))


def count_words(run: Run, on_show: bool) -> tuple[str, str]:
    """A run's tries, and those undone. One that has not begun has no counts to compare."""
    if not (on_show or run.has_begun):
        return "not run", ""
    return short_count(run.tries), short_count(run.undone)


def state_sign(run: Run) -> str:
    """A sign for a run that is not on show: solved, ended with no solution, or paused midway."""
    if run.over:
        return "✓" if run.solved else "✗"
    return "‖" if run.has_begun else ""


def short_count(count: int) -> str:
    """A count in nine characters at most: "4,208", or "69.2M"."""
    return f"{count:,}" if count < 10_000_000 else f"{count / 1e6:,.1f}M"
