"""A line of a grid, once a dialect has cut it into cells, and which such rows are one grid.

Counting off nine at a time would be wrong: after one missing row, every later board would be
made of two. So the layout decides. Each row has a *gap*: the weight of the ruled and blank lines
above it. A grid ends at a gap that is wider than any inside it.
"""

from collections.abc import Iterator
from itertools import chain, islice

from ninefold.formats.cells import BLANKS

RULE_GAP = 1  # what a ruled line adds to the gap
BLANK_GAP = 2  # what a blank line adds
WIDEST_GAP = 200  # at which we stop looking for another row
MOST_ROWS = 1080  # that are held at once while nothing separates the grids

_BLANKS = frozenset(BLANKS)  # for quick tests
_SAME_DIVIDERS = str.maketrans(",;\t!", "   |")  # those that we do not tell apart
_STROKES = ({"-"}, {"_"}, {"*"})  # blanks that ruled lines are drawn with too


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
        # Three things that are rare in a row, and common in a heading, a date or a number.
        has_long_cell = any(len(cell) > 1 for cell in written)
        self.oddities = (self.counts_up, len(self.blanks) > 1, has_long_cell)

    @property
    def shape(self) -> tuple[int, frozenset[str]]:
        """What the rows of one grid have in common."""
        return len(self.cells), self.dividers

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
    """Whether a hollow row is written as these rows would write nine blanks."""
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
    """Whether the piece is the start of a new grid, and not more of the group."""
    if len(piece) >= height:
        return True
    if not widest and len(group) + len(piece) == height:
        return False  # a stray blank line
    return piece[0].gap > widest and 3 * len(group) > 2 * height
