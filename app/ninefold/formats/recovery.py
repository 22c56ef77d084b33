"""Finding the grids in a run of rows that nothing separates.

If a row is missing from such a run, the layout cannot say where. The solver can: nine rows that
straddle two puzzles next to never have exactly one solution.
"""

from collections.abc import Callable, Iterator

from ninefold.core.solver import solve
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Entry, Puzzle
from ninefold.formats.rows import Row
from ninefold.formats.stopping import checkpoint


def split_run(
    rows: list[Row], height: int, read: Callable[[list[Row]], Entry]
) -> Iterator[list[Row]]:
    """Cut the rows into grids of `height` rows, and the stretches between that make none."""
    grids = _whole_grids(rows, height)
    if len(rows) % height == 0 and all(_is_valid(read(grid)) for grid in grids):
        yield from grids
        return
    start = at = 0  # of the rows not yet given out, and of the grid being tried
    while at + height <= len(rows):
        checkpoint()
        entry = read(rows[at : at + height])
        if isinstance(entry, Puzzle) and solve(entry.grid).status == "unique":
            yield from _whole_grids(rows[start:at], height)
            yield rows[at : at + height]
            start = at = at + height
        else:
            at += 1
    yield from _whole_grids(rows[start:], height)


def _is_valid(entry: Entry) -> bool:
    """Whether the entry is a board with no clash."""
    return isinstance(entry, Puzzle) and find_conflicts(entry.grid).valid


def _whole_grids(rows: list[Row], height: int) -> list[list[Row]]:
    """The rows as grids if their number is right, since a board need not be a proper puzzle."""
    if len(rows) % height:
        return [rows]
    return [rows[start : start + height] for start in range(0, len(rows), height)]
