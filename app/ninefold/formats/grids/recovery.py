"""Finding the grids in a run of rows that nothing separates.

If a row is missing from such a run, the layout cannot say where. The solver can: nine rows that
straddle two puzzles seldom have exactly one solution. Seldom is not never, so such a *window* of
rows counts only if it adjoins another, or an end of the run, or a spacer on each side; and only if
no rival shares a row with it.
"""

from collections.abc import Callable, Iterator
from statistics import fmean

from ninefold.core.grid import BLANK, Grid
from ninefold.core.validation import find_conflicts
from ninefold.formats.cells import is_proper, is_valid
from ninefold.formats.grids.row import Row
from ninefold.formats.puzzle import Entry, Puzzle

LONG_RUN = 4  # grids' worth of rows


def is_other_table(rows: list[Row], height: int, read: Callable[[list[Row]], Entry]) -> bool:
    """Whether the rows are some other table of digits: cut anywhere, they give no valid board."""
    if len(rows) < 2 * height or is_valid(read(rows[:height])):
        return False
    last = len(rows) - height
    starts = (at for at in range(last + 1) if at < 2 * height or at % height == 0)
    windows = [read(rows[at : at + height]) for at in starts]
    shares = [_clashing_share(entry.grid) for entry in windows if isinstance(entry, Puzzle)]
    if len(rows) < LONG_RUN * height and len(shares) == len(windows):
        return False  # a few well-formed boards, which may have been made to clash, as a test
    return bool(shares) and min(shares) > 0 and fmean(shares) > 0.5


def _clashing_share(grid: Grid) -> float:
    """What share of the grid's digits clash. Of random ones, most do."""
    return len(find_conflicts(grid).cells) / max(1, 81 - grid.count(BLANK))


def split_run(
    rows: list[Row], height: int, read: Callable[[list[Row]], Entry]
) -> Iterator[list[Row]]:
    """Cut the rows into grids of `height` rows, and the stretches between that make none."""
    grids = _whole_grids(rows, height)
    if len(rows) % height == 0 and all(is_valid(read(grid)) for grid in grids):
        yield from grids
        return
    last = len(rows) - height
    proper = {at for at in range(last + 1) if is_proper(read(rows[at : at + height]))}
    adjoining = {at for at in proper if at in (0, last) or {at - height, at + height} & proper}
    adjoining |= {
        at for at in proper - {0, last} if rows[at - 1].hollow and rows[at + height].hollow
    }
    start = 0  # of the rows not yet given out
    for at in sorted(adjoining):
        if len(adjoining.intersection(range(at - height + 1, at + height))) == 1:
            yield from _whole_grids(rows[start:at], height)
            yield rows[at : at + height]
            start = at + height
    yield from _whole_grids(rows[start:], height)


def _whole_grids(rows: list[Row], height: int) -> list[list[Row]]:
    """The rows as grids if their number is right, since a board need not be a proper puzzle."""
    if len(rows) % height:
        return [rows]
    return [rows[start : start + height] for start in range(0, len(rows), height)]
