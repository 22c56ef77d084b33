"""Which rows belong to one grid.

Counting off nine at a time would be wrong: after one missing row, every later board would be
made of two. So the layout decides. Each row has a *gap*: the weight of the ruled lines, blank
lines and titles above it. Rows with no gap between them form a *piece*, and pieces are joined
for as long as that brings them nearer to a whole grid.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice

from ninefold.formats.rows import Row

RULE_GAP = 1  # what a ruled line adds to the gap
BLANK_GAP = 2  # what a blank line adds
TITLE_GAP = 1000  # what a title adds: more than any run of the other two
MOST_ROWS = 5400  # held at once while nothing separates the grids: 600 grids, or 200 in blocks


def group_rows(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """The rows in groups. A group is one grid, unless nothing at all separates several."""
    group: list[Row] = []
    for piece in _pieces(_without_numbering(_without_rules(rows))):
        if group and (len(group) >= MOST_ROWS or _starts_grid(piece, group)):
            yield group
            group = []
        group += piece
    if group:
        yield group


def _without_rules(rows: Iterable[Row]) -> Iterator[Row]:
    """Take "---------" for a ruled line, unless the rows around it write their blanks so."""
    held: list[Row] = []
    blanks: set[str] = set()  # as written by the last row that had any
    for row in chain(rows, [None]):
        if row and row.stroke and len(held) < 27:
            held.append(row)
            continue
        earlier = blanks
        blanks = (
            {cell for cell in row.cells if cell in tuple("-_*.0xX")} or blanks if row else blanks
        )
        for index, doubtful in enumerate(held):
            after = held[index + 1] if index + 1 < len(held) else row
            if doubtful.stroke in earlier | blanks:
                yield doubtful
            elif after:
                after.gap += doubtful.gap + RULE_GAP
                after.title = after.title or doubtful.title
        held = []
        if row:
            yield row


def _without_numbering(rows: Iterable[Row]) -> Iterator[Row]:
    """Take a short line among long ones, such as "12.", for the title of the next grid."""
    title = ""
    for narrow, run in groupby(rows, key=lambda row: row.narrow):
        first = list(islice(run, 3))
        if narrow and len(first) < 3:
            title = first[-1].text.strip()
            continue
        if title:
            first[0].gap += TITLE_GAP
            first[0].title, title = first[0].title or title, ""
        yield from chain(first, run)  # noqa: B031 (the run goes on from where `islice` stopped)


def _pieces(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """The runs of rows with no gap between them."""
    piece: list[Row] = []
    for row in rows:
        if piece and (row.gap or len(piece) >= MOST_ROWS):
            yield piece
            piece = []
        piece.append(row)
    if piece:
        yield piece


def _starts_grid(piece: list[Row], group: list[Row]) -> bool:
    """Whether the piece is the start of a new grid, and not more of the group."""
    narrow, gap = group[0].narrow, piece[0].gap
    height = 27 if narrow else 9
    # Block order may have a title above each box.
    if piece[0].narrow != narrow or (gap >= TITLE_GAP and not narrow) or len(piece) >= height:
        return True
    inner = [row.gap for row in group[1:]]
    if len(piece) == 1 and inner and inner[-1] == gap and len(set(inner[1:])) <= 1:
        return False  # evenly spaced rows say nothing about where a grid ends
    # A column heading is not one of the nine.
    count = len(group) - (group[0].counts_up and (len(piece) == 1 or len(group) % 3 == 1))
    if gap > max(inner, default=0) > 0 and 3 * count > 2 * height:
        return True
    return abs(count - height) < abs(count + len(piece) - height)
