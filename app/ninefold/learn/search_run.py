"""One run of the textbook search: its counts, a way back through it, and its words."""

from collections import deque

from ninefold.core.grid import BLANK, UNITS_OF, Cell, Digit, Grid, Unit, cell_tag, legal_digits
from ninefold.core.phrases import listed, sentence
from ninefold.core.search import METHODS, SearchEvent, search

MOST_STEPS_BACK = 1000  # events that are remembered, so that a long search needs no more memory
MOST_DEPTHS = 128  # that are kept for the plot, however long the search is


class Run:
    """One method's search of one board, and what it has done so far."""

    def __init__(self, givens: Grid, method: str) -> None:
        """Get ready, and try nothing yet."""
        self.board = list(givens)  # as the search has it now
        self.event: SearchEvent | None = None  # the latest
        self.over = self.solved  # whether the search has ended
        self.tries = 0  # digits that have gone in
        self.undone = 0  # digits that have come out again
        self.tries_in = [0] * 81  # by cell
        self.depths: list[int] = []  # the depth after every `_stride` events
        self._stride = 1  # it doubles whenever `depths` is full
        self._count = 0  # of events
        self._events = search(self.board, METHODS[method])  # those that are still to come
        self._past: deque[SearchEvent] = deque(maxlen=MOST_STEPS_BACK + 1)  # up to the latest
        self._taken_back: list[SearchEvent] = []  # to be made again before the search goes on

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

    def _count_in(self, event: SearchEvent, by: int) -> None:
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


def event_words(run: Run) -> tuple[str, str]:
    """A heading and a sentence or two for a run's latest event."""
    assert run.event is not None  # the caller has words of its own for the start
    kind, cell, digit = run.event
    name = cell_tag(cell)
    legal = sorted(legal_digits(run.board, cell))
    if kind == "try":
        return f"Try {digit} in {name}", _choice(name, digit, legal)
    if kind == "undo":
        return f"Undo {digit} in {name}", f"Everything tried after that {digit} has failed."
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
        return f"No digit fits in {cell_tag(run.event.cell)}, its first cell."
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
