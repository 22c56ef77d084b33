"""Spreadsheets, in which a grid can lie anywhere, among titles, labels, totals and other tables.

An empty cell may be a blank, a spacer or padding, and an empty last row is not even stored. Grids
that are simply stacked are found by `stacks`, and any others by `islands`. Both look only at the
next few rows, so the time that a sheet takes is in proportion to its length.
"""

from itertools import islice, takewhile
from typing import NamedTuple

from ninefold.core.grid import FEWEST_GIVENS
from ninefold.formats.block import LONGEST_HEADING, Block, Found, title_in
from ninefold.formats.cells import (
    CELL_CHARACTERS,
    Table,
    tidy,
)
from ninefold.formats.dialects.rows import bare
from ninefold.formats.dialects.sheet_extras import extras_in, refuse_errors
from ninefold.formats.dialects.table import cut, delimiter_of, fields_of
from ninefold.formats.grids.islands import (
    SPANS,
    WALL,
    grids_in,
    is_bare,
    is_like_grid,
    is_like_sparse_grid,
    slip_in,
    with_labels_hidden,
)
from ninefold.formats.grids.placings import (
    spots_in,
)
from ninefold.formats.grids.row import MOST_ROWS
from ninefold.formats.grids.stacks import top_of_stack
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError

DEPTH = 26  # how many rows are looked at, from the first with a cell: enough for two grids
WIDEST = 60  # a sheet with more columns than this has a column for each cell of a puzzle


class _Part(NamedTuple):
    """The rows of a sheet that are read in one go."""

    entries: list[Entry]  # its puzzles and errors
    top: int  # the first row of its grids, counting from 0
    bottom: int  # its last row


def read(block: Block) -> Found | None:
    """The grids at the top of a sheet. With none, it is left to `table`, which names the damage."""
    sheet, line = _top_of_sheet(block), block.first.number
    if len(spots_in(sheet)) < FEWEST_GIVENS:
        return refuse_errors(sheet, line)
    if is_bare(sheet) and any(sheet[0]) and any(row[0] for row in sheet):
        # The usual file, whose grid can lie nowhere else.
        slip = slip_in(sheet, range(line, line + 9))
        return Found([slip], line + 8) if slip else None
    stacked = top_of_stack(sheet, line) or top_of_stack(with_labels_hidden(sheet), line)
    part = _Part([stacked.puzzle], stacked.top, stacked.bottom) if stacked else _search(sheet, line)
    if part is None:
        return refuse_errors(sheet, line)
    titles = [block.title, *(title_in(above.original) for above in islice(block, part.top))]
    title = next(filter(None, reversed(titles)), "")
    entries = [e._replace(title=title) if isinstance(e, Puzzle) else e for e in part.entries]
    extras = list(extras_in(sheet[: part.bottom + 1], line, entries))
    above = [entry for entry in extras if (entry.line or 0) < line + part.top]
    beside = [entry for entry in extras if entry not in above]
    return Found([*above, *entries, *beside], line + part.bottom)


def _search(sheet: Table, line: int) -> _Part | None:
    """The first grids in a sheet that starts on `line`, wherever they lie."""
    unlabelled = with_labels_hidden(sheet)
    grids = grids_in(sheet, unlabelled, line)
    if not grids or min(grids[0].island)[0] > min(spots_in(sheet))[0] + DEPTH // 2:
        return None
    # Grids that stand side by side are read together. Those further down wait for the next call.
    grids = [grid for grid in grids if min(grid.island)[0] <= max(grids[0].island)[0]]
    taken = frozenset().union(*(grid.island for grid in grids))
    top, bottom = min(taken)[0], max(taken)[0]
    others = spots_in(unlabelled) - taken
    while any(row == bottom + 1 for row, _ in others):  # a side table may reach further down
        bottom += 1
    grids.sort(key=lambda grid: min(column for _, column in grid.island))
    entries = [grid.entry for grid in grids]
    left_over = frozenset(spot for spot in others if spot[0] <= bottom)
    if is_like_grid(left_over, sheet):
        cause = "found cells that make no grid, expected nine rows of nine"
        entries.insert(0, PuzzleError(cause, line + min(left_over)[0]))
    elif is_like_sparse_grid(left_over, sheet):
        cause = f"found a grid of only {len(left_over)} digits, too few to tell where it lies"
        entries.insert(0, PuzzleError(f"{cause}: write each blank as 0", line + min(left_over)[0]))
    return _Part(entries, top, bottom)


def _top_of_sheet(block: Block) -> Table:
    """The block's first rows. Nothing, unless all have the same width, as a spreadsheet's do."""
    delimiter = delimiter_of(block.first.text, fewest=8)
    if not delimiter or block.first.text.count(delimiter) > WIDEST:
        return []
    if len(block.passed) > LONGEST_HEADING and not cut(block.first.text, delimiter):
        return []  # or each line of a long table of other things would start a search
    sheet: Table = []
    depth = 0
    for line in islice(block, MOST_ROWS):
        row = [tidy(field) for field in fields_of(bare(line.text), delimiter)]
        if not line.text.strip(" ") and sheet and _is_within_grid(block, len(sheet), delimiter):
            row = [WALL] * len(sheet[0])
        if sheet and len(row) != len(sheet[0]):
            return [] if cut(line.text, delimiter) else sheet
        sheet.append(row)
        if depth or CELL_CHARACTERS.intersection(row):
            depth += 1
        if depth == DEPTH:
            break
    return sheet


def _is_within_grid(block: Block, index: int, delimiter: str) -> bool:
    """Whether the blank line at this index of the block has too few rows beside it for a grid."""
    lines = (line.text for line in islice(block, index + 1, index + 10))
    below = len(list(takewhile(lambda text: cut(text, delimiter), lines)))
    return below > 0 and (below < 9 or index < SPANS.start)
