"""Rows of cells: which of them make one grid, and what in them is only labels or spacers.

Counting off nine at a time would be wrong: after one missing row, every later board would be made
of two. So the layout decides. Each row has a *gap*: the weight of the ruled and blank lines above
it. A grid ends at a gap that is wider than any inside it.

A layout that can be trimmed in two ways is left as it is. Its wrong shape is then refused, which is
better than a wrong board.
"""

from collections.abc import Iterator
from itertools import chain, islice

from ninefold.formats.cells import BLANKS, Table

RULE_GAP = 1  # what a ruled line adds to the gap
BLANK_GAP = 2  # what a blank line adds
WIDEST_GAP = 200  # after a gap this wide, we stop looking for another row
MOST_ROWS = 1080  # the most rows that are held at once, while nothing separates the grids

_BLANKS = frozenset(BLANKS)  # the blanks as a set, which is quicker to test against
# Makes the dividers that mean the same look the same.
_SAME_DIVIDERS = str.maketrans(",;\t!", "   |")
_STROKES = ({"-"}, {"_"}, {"*"})  # blanks that ruled lines are drawn with too

# What a column of row labels may read, from the top.
_LABELS = ("123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ", "987654321", "IHGFEDCBA")


class Row:
    """A line of cells, not yet checked."""

    def __init__(self, line: int, text: str, cells: list[str]) -> None:
        """Note how the cells are written, which is what tells a row from a title or a spacer."""
        self.line = line  # its number in the source
        self.text = text  # the line itself
        self.cells = cells  # as written; none at all for a blank or a ruled line
        self.gap = 0  # how strongly it is set apart from the row before
        self.title = ""  # of the grid that it starts
        written = set(cells) - {""}
        # Whether it could as well be a spacer as a row of blanks: ",,,,,,,," or "---------".
        self.hollow = not written or written in _STROKES
        self.blanks = blanks_in(cells)  # the characters that it writes blanks with
        # Whether it reads 1, 2, 3 or 0, 1, 2 and so on, as a column heading does.
        self.counts_up = len(written) >= 9 and _counts_up(cells)
        # What it has between its cells. A comma or the like counts as a space.
        self.dividers = frozenset(text.strip(" ").translate(_SAME_DIVIDERS)) & frozenset(" |/")
        self.shape = (len(cells), self.dividers)  # what the rows of one grid have in common
        # Three things that are rare in a row, and common in a heading, a date or a number.
        has_long_cell = any(len(cell) > 1 for cell in written)
        self.oddities = (self.counts_up, len(self.blanks) > 1, has_long_cell)

    def is_like(self, usual: "Row") -> bool:
        """Whether it has the shape of a grid's usual row, and no oddity that that row lacks."""
        pairs = zip(self.oddities, usual.oddities, strict=True)
        odder = any(mine and not theirs for mine, theirs in pairs)
        return self.hollow or (self.shape == usual.shape and not odder)


def blanks_in(cells: list[str]) -> frozenset[str]:
    """The characters that some cells write blanks with. A tenth cell in front is a row's number."""
    return _BLANKS.intersection(cells[1:] if len(cells) > 9 else cells)


def _counts_up(cells: list[str]) -> bool:
    """Whether there are nine numbers or more, which count up from 0 or from 1."""
    numbers = [cell for cell in cells if cell.isdecimal()]
    ranges = (range(first, first + len(numbers)) for first in (0, 1))
    return len(numbers) >= 9 and any(numbers == list(map(str, r)) for r in ranges)


def first_group(lines: Iterator[Row], height: int) -> list[Row]:
    """The rows of the first grid, or of several that the layout does not separate."""
    group: list[Row] = []
    widest = 0  # of the gaps inside the group
    for piece in _pieces(islice(_with_gaps(lines), MOST_ROWS)):
        if group and _starts_grid(piece, group, widest, height):
            break
        widest = max(widest, piece[0].gap)
        group += piece
    # A few stray rows, the widest gap, and then a whole grid: the strays are a group of their own.
    stray = len(group) - height
    if 0 < stray < 7:
        others = (row.gap for row in group[1:] if row is not group[stray])
        if group[stray].gap > max(others) > 0:
            return group[:stray]
    return group


def _with_gaps(lines: Iterator[Row]) -> Iterator[Row]:
    """The rows among the lines, each with its gap."""
    first = list(islice(lines, 20))
    models = [row for row in first if not row.hollow and not row.counts_up][:9]
    gap = 0
    for row in chain(first, lines):
        if row.cells and (not row.hollow or _is_row_of_blanks(row, models)):
            row.gap, gap = gap, 0
            yield row
        elif gap < WIDEST_GAP:
            gap += RULE_GAP if row.text.strip() else BLANK_GAP
        else:
            return


def _is_row_of_blanks(hollow: Row, models: list[Row]) -> bool:
    """Whether a hollow row is a row of blanks, going by how the model rows write theirs."""
    if stroke := set(hollow.cells) - {""}:
        return any(stroke <= row.blanks and row.dividers == hollow.dividers for row in models)
    written = any(row.blanks for row in models)
    return not written or any("" in row.cells and not row.blanks for row in models)


def _pieces(rows: Iterator[Row]) -> Iterator[list[Row]]:
    """The runs of rows with no gap between them."""
    piece: list[Row] = []
    for row in rows:
        if piece and row.gap:
            yield piece
            piece = []
        piece.append(row)
    if piece:
        yield piece


def _starts_grid(piece: list[Row], group: list[Row], widest: int, height: int) -> bool:
    """Whether a piece starts a new grid. `widest` is the widest gap in the group so far."""
    if len(piece) >= height:
        return True
    if not widest and len(group) + len(piece) == height:
        return False  # a stray blank line
    return piece[0].gap > widest and 3 * len(group) > 2 * height


def _without_end_marks(table: Table) -> Table:
    """The table without a tenth column that has the same mark in every row, or all but the last."""
    marks = {"".join(cells[9:]) for cells in table[:-1]}
    mark = marks.pop() if len(marks) == 1 else ""
    padded = any(len(cells) > 10 for cells in table) or not any(c and c[0] for c in table)
    if len(mark) == 1 and not mark.isalnum() and not padded:
        return [cells[:9] if cells[9:] == [mark] else cells for cells in table]
    return table


def without_labels(table: Table) -> Table:
    """The table without a first or last column that only names or ends the rows."""
    for end, rest in ((0, slice(1, None)), (-1, slice(None, -1))):
        column = "".join(cells[end] if cells else " " for cells in table).upper()
        # 1 to 9 could be a column of the puzzle, unless there is one too many.
        if column in _LABELS and ("9" not in column or sum(len(c) > 9 for c in table) > 4):
            table = [cells[rest] for cells in table]
    return _without_end_marks(table)


def without_spacers(hollow: list[bool], barred: bool) -> list[int]:
    """Which rows (or columns) to keep, given which have nothing in them.

    A hollow one may be a spacer, or a part of the puzzle with no givens. Only the count can tell.
    In a `barred` grid, a divider after each band is likelier than padding around the whole.
    """
    everything = list(range(len(hollow)))
    filled = [index for index in everything if not hollow[index]]
    if len(hollow) <= 9 or not filled:
        return everything
    bands = [filled[start : start + 3] for start in range(0, len(filled), 3)]
    if len(filled) % 9 == 0 and all(band[-1] - band[0] == 2 for band in bands):
        return filled  # spacers only between bands and between grids
    span = filled[-1] - filled[0] + 1
    if len(hollow) == 11 and hollow[3] and hollow[7] and (barred or span > 9):
        return [index for index in everything if index % 4 != 3]
    if span == 9:
        return everything[filled[0] : filled[-1] + 1]  # the rest is padding
    return everything
