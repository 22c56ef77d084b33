"""Grids of one source that belong to one puzzle: its answer, or the stages of a game on it."""

from collections import deque
from collections.abc import Iterable, Iterator

from ninefold.core.grid import BLANK, CELLS, FEWEST_GIVENS, Grid, count_filled
from ninefold.formats.cells import PENCIL_NOTE, is_valid, noted_and_missing
from ninefold.formats.puzzle import Entry, Progress, Puzzle

REMEMBERED = 2000  # puzzles that wait for their answers; as many as `print` puts in one PDF


def without_answers(entries: Iterable[Entry]) -> Iterator[Entry]:
    """The entries, less each full grid that is the solution of a puzzle before it."""
    waiting: deque[Grid] = deque(maxlen=REMEMBERED)
    for entry in entries:
        if isinstance(entry, Puzzle) and BLANK in entry.grid:
            waiting.append(entry.grid)
        elif isinstance(entry, Puzzle):
            answered = next((grid for grid in waiting if _goes_on(entry.grid, grid)), None)
            if answered and is_valid(entry):
                waiting.rotate(-waiting.index(answered))  # the next answer is mostly to the next
                continue
        yield entry


def as_games(entries: Iterable[tuple[Entry, bool]]) -> Iterator[tuple[Entry, bool]]:
    """The entries, with one puzzle for the givens, the position and the candidates of one game.

    Each comes with whether it stands on one line. Such a one is passed on at once, since a program
    that feeds us lines may be waiting. Only candidates show that grids are stages of one game:
    without them, the second could be an easier puzzle with the same solution.
    """
    stages: list[Puzzle] = []  # the givens, and perhaps the position
    for entry, on_one_line in entries:
        if on_one_line or not isinstance(entry, Puzzle):
            yield from ((stage, False) for stage in stages)
            stages = []
            yield entry, on_one_line
            continue
        while stages and not _goes_on(entry.grid, stages[-1].grid):
            yield stages.pop(0), False
        if entry.note == PENCIL_NOTE:
            yield _as_one_game(stages, entry) if stages else entry, False
            stages = []
        else:
            stages.append(entry)
        if len(stages) > 2:
            yield stages.pop(0), False
    yield from ((stage, False) for stage in stages)


def _goes_on(later: Grid, puzzle: Grid) -> bool:
    """Whether the later grid has every digit of the puzzle, and those are too many for chance."""
    keeps_all = all(digit in (BLANK, other) for digit, other in zip(puzzle, later, strict=True))
    return keeps_all and count_filled(puzzle) >= FEWEST_GIVENS


def _as_one_game(stages: list[Puzzle], pencilled: Puzzle) -> Puzzle:
    """The first stage's puzzle, with the last one's entries and the pencil grid's candidates."""
    givens, marks = stages[0].grid, pencilled.progress or Progress()
    position = stages[1].grid if len(stages) == 2 else pencilled.grid
    entries = tuple((cell, position[cell]) for cell in CELLS if position[cell] != givens[cell])
    # Where the position has a blank, a single digit in the pencil grid is the last candidate.
    singles = [cell for cell in CELLS if pencilled.grid[cell] != position[cell]]
    noted, struck = noted_and_missing({cell: str(pencilled.grid[cell]) for cell in singles})
    progress = Progress(entries + marks.entries, marks.notes + noted, marks.struck + struck)
    return stages[0]._replace(progress=progress)
