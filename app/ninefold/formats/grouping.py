"""Which rows belong to one grid.

Counting off nine at a time would be wrong: after one missing row, every later board would be
made of two. So the layout decides. Each row has a *gap*: the weight of the ruled lines, blank
lines and titles above it. A grid ends at a gap that is wider than any inside it.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from ninefold.formats.rows import Row

RULE_GAP = 1  # what a ruled line adds to the gap
BLANK_GAP = 2  # what a blank line adds
TITLE_GAP = 1000  # what a title adds: more than any run of the other two
MOST_ROWS = 5400  # held at once while nothing separates the grids: 600 grids, or 200 in blocks

_NUMBER = re.compile(r"([1-9]\d{0,7}|0\d\d?|\d\d?\.\d\d?)[.):]?")  # a count, a year or a rating


def group_rows(rows: Iterable[Row]) -> Iterator[list[Row]]:
    """The rows in groups. A group is one grid, or several that the layout does not separate."""
    group: list[Row] = []
    widest = 0  # of the gaps inside the group
    for piece in _pieces(_without_numbering(_without_spacers(rows))):
        if group and (len(group) >= MOST_ROWS or _starts_grid(piece, group, widest)):
            yield from _apart(group)
            group = []
        widest = max(widest, piece[0].gap) if group else 0
        group += piece
    if group:
        yield from _apart(group)


def _apart(group: list[Row]) -> list[list[Row]]:
    """The group; or in two, if it is a few stray rows, the widest gap, and then a whole grid."""
    stray = len(group) - 9
    if 0 < stray < 7 and not group[0].narrow:
        others = (row.gap for row in group[1:] if row is not group[stray])
        if group[stray].gap > max(others) > 0 and not group[0].counts_up:
            return [group[:stray], group[stray:]]
    return [group]


def _without_spacers(rows: Iterable[Row]) -> Iterator[Row]:
    """Take "---------" or ",,,,,,,," for a gap, unless the rows near it write their blanks so."""
    held: list[Row] = []
    model: Row | None = None  # the last row, or rather the last that showed a blank
    for row in chain(rows, [None]):
        if row and row.hollow and len(held) < 27:
            held.append(row)
            continue
        near = [other for other in (model, row) if other]
        for doubtful, after in pairwise([*held, row]):
            if doubtful and _is_row_of_blanks(doubtful, near):
                yield doubtful
            elif doubtful and after:
                after.follow(doubtful, RULE_GAP)
        held = []
        if row:
            model = model if model and row.blank is None else row
            yield row


def _is_row_of_blanks(row: Row, near: list[Row]) -> bool:
    """Whether a hollow row is written as the rows near it would write nine blanks."""
    if not row.stroke:
        shown = {other.blank for other in near} - {None}
        return "" in shown or not (shown or (near and row.separator == "box"))
    spaced = " " in row.text.strip()
    return any(o.blank == row.stroke and (" " in o.text.strip()) == spaced for o in near)


def _without_numbering(rows: Iterable[Row]) -> Iterator[Row]:
    """Take a line that is one number, and stands between grids, for a title."""
    count, width = 0, 0  # the rows since the last gap, and the cells in the last of them
    for row, after in pairwise(chain(rows, [None])):
        if row is None:
            return
        count = 0 if row.gap else count
        number = row.text.strip(' ,;\t"')
        alone = len(row.cells) not in (9, width, after and len(after.cells))
        in_one_field = len(number) > 1 and number in row.cells
        between = count % (3 if width == 3 else 9) == 0
        if (alone or in_one_field) and between and _NUMBER.fullmatch(number):
            if after:
                after.follow(row, TITLE_GAP, number)
                continue
            if width and not row.title and row.separator == " ":
                continue
        count, width = count + 1, len(row.cells)
        yield row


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


def _starts_grid(piece: list[Row], group: list[Row], widest: int) -> bool:
    """Whether the piece is the start of a new grid, and not more of the group."""
    narrow, gap = group[0].narrow, piece[0].gap
    height = 27 if narrow else 9
    # Block order may have a title above each box.
    if piece[0].narrow != narrow or (gap >= TITLE_GAP and not narrow) or len(piece) >= height:
        return True
    if not widest and len(group) + len(piece) == height:
        return False  # a stray blank line
    return gap > widest and 3 * len(group) > 2 * height
