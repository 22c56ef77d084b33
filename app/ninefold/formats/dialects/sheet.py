"""Spreadsheets, in which a grid can lie anywhere, among titles, labels, totals and other tables.

An empty cell may be a blank, a spacer or padding, and an empty last row is not even stored. Grids
that are simply stacked are found by `stacks`. For any other sheet:

1. Find the *islands*: rectangles of cells, about a grid in size, that no other cell touches.
2. List each island's *placings*: the ways to choose nine rows and nine columns that hold it all.
3. Take the placing that alone is a proper puzzle, or refuse.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, islice, product, takewhile
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import FEWEST_GIVENS
from ninefold.formats.block import LONGEST_HEADING, Block, Found, title_in
from ninefold.formats.cells import (
    BLANKS,
    CELL_CHARACTERS,
    PENCIL_MARKS,
    Table,
    is_proper,
    is_valid,
    read_table,
    tidy,
)
from ninefold.formats.dialects.rows import bare
from ninefold.formats.dialects.sheet_extras import ERROR, extras_in, refuse_errors
from ninefold.formats.dialects.table import cut, delimiter_of, fields_of
from ninefold.formats.grids.placings import (
    REGULAR,
    Spot,
    cells_at,
    lacks_a_line,
    loose_placings,
    regular_placings,
    spots_in,
)
from ninefold.formats.grids.row import MOST_ROWS
from ninefold.formats.grids.stacks import CLEAR_GAP, top_of_stack
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError

Island: TypeAlias = frozenset[Spot]  # where its cells are

# How many rows or columns an island may span: 7 with empty edges, 12 with spacers and a stray.
SPANS = range(7, 13)
DEPTH = 26  # how many rows are looked at, from the first with a cell: enough for two grids
MOST_SLIPS = 3  # a grid may have this many cells of other text; with more, it is another table
LARGEST_TOTAL = 45  # the sum of a full row
WIDEST = 60  # a sheet with more columns than this has a column for each cell of a puzzle

_COUNTING = ("123456789", "012345678", "987654321")  # what a heading over nine columns may read
_WALL = "##"  # takes the place of a label, a total or a blank line, so that no grid covers it
# The cause of the error for an island that has no placing, or several, to prefer.
_UNCLEAR = "found a grid, but cannot tell which empty cells are part of it: write each blank as 0"


class _Grid(NamedTuple):
    """An island that has been read."""

    island: Island  # its cells
    entry: Entry  # its puzzle, or why it has none
    can_be_proper: bool  # whether some placing of it is a proper puzzle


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
    if _is_bare(sheet) and any(sheet[0]) and any(row[0] for row in sheet):
        # The usual file, whose grid can lie nowhere else.
        slip = _slip_in(sheet, range(line, line + 9))
        return Found([slip], line + 8) if slip else None
    stacked = top_of_stack(sheet, line) or top_of_stack(_without_labels(sheet), line)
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
    # A row that reads 1 to 9 may be a heading or a part of the grid, so both are tried.
    unlabelled = _without_labels(sheet)
    sheet_of = {island: s for s in (sheet, unlabelled) for island in _islands(s)}
    grids = [g for island, s in sheet_of.items() if (g := _read_island(island, s, line))]
    grids += _pencil_mark_grids(sheet, line)
    grids = _apart(grids, labels=spots_in(sheet) - spots_in(unlabelled))
    if not grids or min(grids[0].island)[0] > min(spots_in(sheet))[0] + DEPTH // 2:
        return None
    loose = spots_in(unlabelled).difference(*(grid.island for grid in grids))
    grids = [_unless_torn(grid, loose, sheet, line) for grid in grids]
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
    if _is_like_grid(left_over, sheet):
        cause = "found cells that make no grid, expected nine rows of nine"
        entries.insert(0, PuzzleError(cause, line + min(left_over)[0]))
    return _Part(entries, top, bottom)


def _unless_torn(grid: _Grid, loose: set[Spot], sheet: Table, line: int) -> _Grid:
    """Refuse a grid with an empty row, if a row of digits nearby may have been torn from it.

    `loose` are the cells that are in no grid.
    """
    rows, columns = (set(lines) for lines in zip(*grid.island, strict=True))
    nearby = range(min(rows) - CLEAR_GAP - 1, max(rows) + CLEAR_GAP + 2)
    in_row = Counter(r for r, c in loose if min(columns) <= c <= max(columns) and r in nearby)
    # Beside other text, a digit is a part of a title or a remark.
    torn = [row for row, count in in_row.items() if count == sum(map(bool, sheet[row]))]
    if isinstance(grid.entry, Puzzle) and len(rows) < 9 and 0 < len(torn) <= 9 - len(rows):
        return grid._replace(entry=PuzzleError(_UNCLEAR, line + min(rows)))
    return grid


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
            row = [_WALL] * len(sheet[0])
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


def _is_bare(sheet: Table) -> bool:
    """Whether the sheet is nine rows of nine fields, and no more."""
    return len(sheet) == 9 and len(sheet[0]) == 9


def _is_like_grid(spots: Island, sheet: Table) -> bool:
    """Whether the spots have a puzzle's number and variety of digits, unlike a table of counts."""
    counts = Counter(sheet[r][c] for r, c in spots if sheet[r][c] not in BLANKS)
    enough = counts.total() >= FEWEST_GIVENS and len(counts) >= 7
    return enough and 4 * max(counts.values()) <= counts.total()


def _without_labels(sheet: Table) -> Table:
    """Replace the sheet's numbered headings and its totals, across or down, with `_WALL`."""
    walled = [row.copy() for row in sheet]
    for row, column in product(range(len(sheet)), range(len(sheet[0]))):
        across = [(row, c) for c in range(column, len(sheet[0]))][:9]
        down = [(r, column) for r in range(row, len(sheet))][:9]
        for nine in (across, down):
            if _are_labels([sheet[r][c] for r, c in nine]):
                for r, c in nine:
                    walled[r][c] = _WALL
    return walled


def _are_labels(texts: list[str]) -> bool:
    """Whether nine texts are a heading that counts up, or totals too large or alike for a row."""
    if len(texts) < 9 or not all(map(str.isdecimal, texts)):
        return False
    if _are_candidates(texts) and max(map(int, texts)) > LARGEST_TOTAL:
        return False
    fitting = texts.count("0") + len(set(texts) & set("123456789"))
    return fitting < 8 or "".join(texts) in _COUNTING


def _are_candidates(texts: list[str]) -> bool:
    """Whether the texts are all digits or pencil marks, with every digit somewhere among them."""
    has_every_digit = set("".join(texts)) == set("123456789")
    return has_every_digit and all(len(text) == 1 or PENCIL_MARKS.fullmatch(text) for text in texts)


def _pencil_mark_grids(sheet: Table, line: int) -> Iterator[_Grid]:
    """The grids that have candidates in place of blanks. With no empty cell, they need no guess."""
    for top, left in product(range(len(sheet)), range(len(sheet[0]))):
        for rows, columns in product(REGULAR, repeat=2) if sheet[top][left].isdecimal() else ():
            down, across = [top + row for row in rows], [left + column for column in columns]
            if not all(_are_candidates(cells_at(sheet, [row], across)[0]) for row in down):
                continue
            entry = read_table(cells_at(sheet, down, across), [line + row for row in down])
            if isinstance(entry, Puzzle) and entry.progress and is_valid(entry):
                yield _Grid(frozenset(product(down, across)), entry, is_proper(entry))


def _islands(sheet: Table) -> Iterator[Island]:
    """Every island. One may lie within another, since a grid can have an empty row."""
    spots = spots_in(sheet)
    for left, width in product({column for _, column in spots}, SPANS):
        right = left + width - 1
        strip = [(row, column) for row, column in spots if left <= column <= right]
        used = {row for row, _ in strip}
        tops = (row for row in used if row - 1 not in used)
        bottoms = [row for row in used if row + 1 not in used]
        for top, bottom in product(tops, bottoms):
            beside = product(range(top, bottom + 1), (left - 1, right + 1))
            if bottom - top + 1 in SPANS and spots.isdisjoint(beside):
                yield frozenset(spot for spot in strip if top <= spot[0] <= bottom)


def _apart(grids: list[_Grid], labels: set[Spot]) -> list[_Grid]:
    """Choose among grids that overlap, and give those that are kept from the top down.

    Proper ones are preferred, then those that take no label for a given, then large ones.
    """
    proper = [grid.island for grid in grids if grid.can_be_proper]

    def rank(grid: _Grid) -> tuple[bool, bool, bool, int]:
        """How good a grid is. One that overlaps two separate puzzles is made of both."""
        overlapped = [island for island in proper if island & grid.island]
        is_mixed = any(one.isdisjoint(other) for one, other in combinations(overlapped, 2))
        return grid.can_be_proper, not is_mixed, labels.isdisjoint(grid.island), len(grid.island)

    kept: list[_Grid] = []
    for grid in sorted(grids, key=rank, reverse=True):
        if all(grid.island.isdisjoint(other.island) for other in kept):
            kept.append(grid)
    return sorted(kept, key=lambda grid: min(grid.island))


def _read_island(island: Island, sheet: Table, line: int) -> _Grid | None:
    """The island's puzzle or its refusal. None if it is no grid. The sheet starts on `line`."""
    rows, columns = (set(lines) for lines in zip(*island, strict=True))
    if max(len(rows), len(columns)) > 9 or lacks_a_line(island, sheet):
        return None
    texts = {(r, c): text for r, row in enumerate(sheet) for c, text in enumerate(row) if text}
    # A line with a cell or a label in it is known to be there, and is no guess at an empty edge.
    known = island | {spot for spot in texts if texts[spot] == _WALL}
    known_rows, known_columns = (set(lines) for lines in zip(*known, strict=True))
    unclear = PuzzleError(_UNCLEAR, line + min(rows))
    unguessed = []  # the placings that are not proper, but need no guess at an empty edge
    slip = None  # the error for a placing that has other text in a few cells
    is_in_file = False  # whether some placing lies wholly within the rows and columns we have
    # Strays are the last thing to suspect: any grid with an empty row could be said to have one.
    others = texts.keys() - island
    regular = product(regular_placings(rows), regular_placings(columns))
    loose = product(
        loose_placings(rows, taken={r for r, c in others if c in columns}),
        loose_placings(columns, taken={c for r, c in others if r in rows}),
    )
    for placings in (regular, loose):
        proper = []
        for down, across in placings:
            table = cells_at(sheet, down, across)
            if not others.isdisjoint(product(down, across)):
                slip = slip or _slip_in(table, [line + row for row in down])
                continue
            entry = read_table(table, [line + row for row in down])
            (top, *_, bottom), (left, *_, right) = down, across
            is_in_file |= bottom < len(sheet) and right < len(sheet[0])
            has_edges = {top, bottom} <= known_rows and {left, right} <= known_columns
            if is_proper(entry):
                proper.append(entry)
            elif placings is regular and has_edges:
                unguessed.append(entry)
        # A file that is too short for any placing has more likely lost a line than been trimmed.
        if proper and is_in_file:
            return _Grid(island, proper[0] if len(proper) == 1 else unclear, True)
        # A row or a column with only an error in it is the grid's own, and no stray.
        if slip and any(ERROR.match(texts[r, c]) for r, c in others if r in rows or c in columns):
            return _Grid(island, slip, False) if _is_like_grid(island, sheet) else None
    if is_in_file and not _is_bare(sheet) and _is_like_grid(island, sheet):
        return _Grid(island, unguessed[0] if len(unguessed) == 1 else unclear, False)
    return _Grid(island, slip, False) if slip and _is_like_grid(island, sheet) else None


def _slip_in(table: Table, lines: Sequence[int]) -> PuzzleError | None:
    """The error for nine rows that would be a grid, but for a few cells such as "#REF!"."""
    others = [text for row in table for text in row if text and text not in CELL_CHARACTERS]
    slips = [text for text in others if not ERROR.match(text)]
    if not others or len(slips) > MOST_SLIPS or _WALL in others:
        return None
    entry = read_table(table, list(lines))
    return entry if isinstance(entry, PuzzleError) else None
