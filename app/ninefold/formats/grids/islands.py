"""Searching a part of a spreadsheet for grids, wherever they lie.

1. Find the *islands*: rectangles of cells, about a grid in size, that no other cell touches.
2. List each island's *placings*: the ways to choose nine rows and nine columns that hold it all.
3. Take the placing that alone is a proper puzzle, or refuse.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import FEWEST_GIVENS
from ninefold.formats.cells import (
    BLANKS,
    CELL_CHARACTERS,
    ERROR,
    PENCIL_MARKS,
    Table,
    is_proper,
    is_valid,
    read_table,
)
from ninefold.formats.grids.placings import (
    Spot,
    cells_at,
    lacks_a_line,
    loose_placings,
    regular_placings,
    spots_in,
)
from ninefold.formats.grids.stacks import CLEAR_GAP
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError

Island: TypeAlias = frozenset[Spot]  # where its cells are

# How many rows or columns an island may span: 7 with empty edges, 12 with spacers and a stray.
SPANS = range(7, 13)
MOST_SLIPS = 3  # a grid may have this many cells of other text; with more, it is another table
FEWEST_SPREAD = 5  # how many different rows, columns and digits even a sparse grid has
LARGEST_TOTAL = 45  # the sum of a full row

_COUNTING = ("123456789", "012345678", "987654321")  # what a heading over nine columns may read
WALL = "##"  # takes the place of a label, a total or a blank line, so that no grid covers it
# The cause of the error for an island that has no placing, or several, to prefer.
_UNCLEAR = "found a grid, but cannot tell which empty cells are part of it: write each blank as 0"


class SheetGrid(NamedTuple):
    """An island that has been read."""

    island: Island  # its cells
    entry: Entry  # its puzzle, or why it has none
    can_be_proper: bool  # whether some placing of it is a proper puzzle


def grids_in(sheet: Table, unlabelled: Table, line: int) -> list[SheetGrid]:
    """The grids of a sheet that starts on `line`, from the top down, with or without its labels."""
    # A row that reads 1 to 9 may be a heading or a part of the grid, so both are tried.
    sheet_of = {island: s for s in (sheet, unlabelled) for island in _islands(s)}
    grids = [g for island, s in sheet_of.items() if (g := _read_island(island, s, line))]
    grids += _pencil_mark_grids(sheet, line)
    grids = _apart(grids, labels=spots_in(sheet) - spots_in(unlabelled))
    loose = spots_in(unlabelled).difference(*(grid.island for grid in grids))
    return [_unless_torn(grid, loose, sheet, line) for grid in grids]


def _unless_torn(grid: SheetGrid, loose: set[Spot], sheet: Table, line: int) -> SheetGrid:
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


def is_bare(sheet: Table) -> bool:
    """Whether the sheet is nine rows of nine fields, and no more."""
    return len(sheet) == 9 and len(sheet[0]) == 9


def is_like_grid(spots: Island, sheet: Table) -> bool:
    """Whether the spots have a puzzle's number and variety of digits, unlike a table of counts."""
    counts = Counter(sheet[r][c] for r, c in spots if sheet[r][c] not in BLANKS)
    enough = counts.total() >= FEWEST_GIVENS and len(counts) >= 7
    return enough and 4 * max(counts.values()) <= counts.total()


def is_like_sparse_grid(spots: Island, sheet: Table) -> bool:
    """Whether the spots, however few, are spread like a grid's, with no digit twice in a row."""
    digits = [(row, column, sheet[row][column]) for row, column in spots]
    is_spread = all(len(set(kind)) >= FEWEST_SPREAD for kind in zip(*digits, strict=True))
    has_no_repeat = len({(row, digit) for row, _, digit in digits}) == len(digits)
    return bool(digits) and is_spread and has_no_repeat


def with_labels_hidden(sheet: Table) -> Table:
    """Replace the sheet's numbered headings and its totals, across or down, with `WALL`."""
    walled = [row.copy() for row in sheet]
    for row, column in product(range(len(sheet)), range(len(sheet[0]))):
        across = [(row, c) for c in range(column, len(sheet[0]))][:9]
        down = [(r, column) for r in range(row, len(sheet))][:9]
        for nine in (across, down):
            if _are_labels([sheet[r][c] for r, c in nine]):
                for r, c in nine:
                    walled[r][c] = WALL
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


def _pencil_mark_grids(sheet: Table, line: int) -> Iterator[SheetGrid]:
    """The grids that have candidates in place of blanks. With no empty cell, they need no guess."""
    for top, left in product(range(len(sheet)), range(len(sheet[0]))):
        if not sheet[top][left].isdecimal():
            continue
        # Spacers and strays are passed over, since every line of such a grid has numbers.
        below, beside = range(top, len(sheet)), range(left, len(sheet[0]))
        down = [row for row in below[: max(SPANS)] if sheet[row][left].isdecimal()][:9]
        across = [column for column in beside[: max(SPANS)] if sheet[top][column].isdecimal()][:9]
        table = cells_at(sheet, down, across)
        if len(down) == len(across) == 9 and all(map(_are_candidates, table)):
            entry = read_table(table, [line + row for row in down])
            if isinstance(entry, Puzzle) and entry.progress and is_valid(entry):
                yield SheetGrid(frozenset(product(down, across)), entry, is_proper(entry))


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


def _apart(grids: list[SheetGrid], labels: set[Spot]) -> list[SheetGrid]:
    """Choose among grids that overlap, and give those that are kept from the top down.

    Proper ones are preferred, then those that take no label for a given, then large ones.
    """
    proper = [grid.island for grid in grids if grid.can_be_proper]

    def rank(grid: SheetGrid) -> tuple[bool, bool, bool, int]:
        """How good a grid is. One that overlaps two separate puzzles is made of both."""
        overlapped = [island for island in proper if island & grid.island]
        is_mixed = any(one.isdisjoint(other) for one, other in combinations(overlapped, 2))
        return grid.can_be_proper, not is_mixed, labels.isdisjoint(grid.island), len(grid.island)

    kept: list[SheetGrid] = []
    for grid in sorted(grids, key=rank, reverse=True):
        if all(grid.island.isdisjoint(other.island) for other in kept):
            kept.append(grid)
    return sorted(kept, key=lambda grid: min(grid.island))


def _read_island(island: Island, sheet: Table, line: int) -> SheetGrid | None:
    """The island's puzzle or its refusal. None if it is no grid. The sheet starts on `line`."""
    rows, columns = (set(lines) for lines in zip(*island, strict=True))
    if max(len(rows), len(columns)) > 9 or lacks_a_line(island, sheet):
        return None
    texts = {(r, c): text for r, row in enumerate(sheet) for c, text in enumerate(row) if text}
    # A line with a cell or a label in it is known to be there, and is no guess at an empty edge.
    known = island | {spot for spot in texts if texts[spot] == WALL}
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
                slip = slip or slip_in(table, [line + row for row in down])
                continue
            entry = read_table(table, [line + row for row in down])
            (top, *_, bottom), (left, *_, right) = down, across
            fits = bottom < len(sheet) and right < len(sheet[0])
            is_in_file |= fits
            has_edges = {top, bottom} <= known_rows and {left, right} <= known_columns
            if is_proper(entry):
                proper.append(entry)
            elif placings is regular and has_edges:
                unguessed.append(entry)
            elif placings is regular and fits and max(bottom - top, right - left) > 8:
                unguessed.append(unclear)  # empty lines just where spacers go may well be spacers
        # A file that is too short for any placing has more likely lost a line than been trimmed.
        if proper and is_in_file:
            return SheetGrid(island, proper[0] if len(proper) == 1 else unclear, True)
        # A row or a column with only an error in it is the grid's own, and no stray.
        if slip and any(ERROR.match(texts[r, c]) for r, c in others if r in rows or c in columns):
            return SheetGrid(island, slip, False) if is_like_grid(island, sheet) else None
    if is_in_file and not is_bare(sheet) and is_like_grid(island, sheet):
        return SheetGrid(island, unguessed[0] if len(unguessed) == 1 else unclear, False)
    return SheetGrid(island, slip, False) if slip and is_like_grid(island, sheet) else None


def slip_in(table: Table, lines: Sequence[int]) -> PuzzleError | None:
    """The error for nine rows that would be a grid, but for a few cells such as "#REF!"."""
    others = [text for row in table for text in row if text and text not in CELL_CHARACTERS]
    slips = [text for text in others if not ERROR.match(text)]
    if not others or len(slips) > MOST_SLIPS or WALL in others:
        return None
    entry = read_table(table, list(lines))
    return entry if isinstance(entry, PuzzleError) else None
