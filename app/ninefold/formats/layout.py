"""Finding the nine rows and nine columns among headings, labels, spacers and padding.

Wherever a layout can be read in two ways, these functions leave it as it is. The wrong shape is
then refused, which is better than a wrong board.
"""

from collections import Counter
from itertools import product

from ninefold.formats.rows import Row

# What a column of row labels may read, from the top.
_LABELS = ("123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ", "987654321", "IHGFEDCBA")


def puzzle_rows(rows: list[Row]) -> list[Row]:
    """The rows without column headings and spacers."""
    shape = Counter(row.shape for row in rows).most_common(1)[0][0]
    if shape[0] == "|" and len(rows) > 9 and rows[1].stroke == "-" and not rows[3].stroke:
        rows = [rows[0], *rows[2:]]  # Markdown's shortest rule, "|-|-|", looks like a row of blanks
    # "1 2 ... 9" is a heading if it is laid out unlike the rows, and "0 1 ... 8" always is.
    rows = [row for row in rows if not row.counts_up or (row.shape == shape and "9" in row.cells)]
    if len(rows) % 10 == 0 and all(row.counts_up for row in rows[::10]):
        return [row for index, row in enumerate(rows) if index % 10]  # a heading over each grid
    if len(rows) == 11 and rows[0].counts_up and rows[-1].counts_up:
        return rows[1:-1]  # one above and one below
    if _has_markdown_heading(rows):
        return rows[1:]
    if any(row.gap for row in rows[1:]) and len(rows) != 11:
        return rows  # a layout that has gaps has no need of empty rows to make them
    kept = _without_spacers([row.hollow for row in rows], barred=shape[0] in ("|", "box"))
    return [rows[index] for index in kept]


def _has_markdown_heading(rows: list[Row]) -> bool:
    """Whether the first row is only the heading that Markdown demands: empty, or 1 to 9."""
    ruled = [index for index, row in enumerate(rows) if index and row.gap]
    if ruled != [1] or rows[1].separator != "|":
        return False
    solved = len(rows) == 9 and all(row.blank is None and not row.hollow for row in rows)
    return rows[0].hollow or (rows[0].counts_up and not solved)


def puzzle_cells(rows: list[Row]) -> list[list[str]]:
    """The cells of one grid's rows, without row labels and padding."""
    table = [row.cells for row in rows]
    separators = {row.separator for row in rows}
    if any(row.blank for row in rows) or all(len(cells) > 8 and all(cells[:9]) for cells in table):
        table = _without_empty_fields(table)
    elif separators == {"box"}:
        table = _by_position([row.bars for row in rows]) or table
    table = _without_labels(table)
    if separators == {"|"}:
        table = _cut_to_bars(table, [row.bars.count("|") for row in rows])
    if len({len(cells) for cells in table}) == 1:
        hollow = [not any(column) for column in zip(*table, strict=True)]
        kept = _without_spacers(hollow, barred=separators == {"|"})
        table = [[cells[index] for index in kept] for cells in table]
    return table


def _without_empty_fields(table: list[list[str]]) -> list[list[str]]:
    """Where blanks are written out, an empty field is padding, unless a 9x9 sheet mixes the two."""
    if all(len(cells) == 9 for cells in table) and all(map(any, zip(*table, strict=True))):
        return table
    return [[cell for cell in cells if cell] for cells in table]


def _cut_to_bars(table: list[list[str]], bars: list[int]) -> list[list[str]]:
    """Shorten a row that has fewer bars than the rest, whose frame would pass for a blank."""
    usual = Counter(bars).most_common(1)[0][0]
    return [
        cells[: 9 - (usual - count)] if count < usual else cells
        for cells, count in zip(table, bars, strict=True)
    ]


def _without_spacers(hollow: list[bool], barred: bool) -> list[int]:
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
    starts = range(max(filled[-1] - 8, 0), min(filled[0], len(hollow) - 9) + 1)
    if len(hollow) == 11 and hollow[3] and hollow[7]:
        divided = [index for index in everything if index % 4 != 3]
        return divided if barred or not starts else everything
    if len(starts) == 1:
        return everything[starts[0] : starts[0] + 9]  # the only nine in a row that lose nothing
    if len(hollow) > 10 and len(hollow) % 10 in (0, 9) and all(hollow[9::10]):
        return [index for index in everything if index % 10 != 9]  # a spacer after each grid
    return everything


def _without_labels(table: list[list[str]]) -> list[list[str]]:
    """The table without a first or last column that only names the rows."""
    for end, rest in ((0, slice(1, None)), (-1, slice(None, -1))):
        column = "".join(cells[end] if cells else " " for cells in table).upper()
        # 1 to 9 could be a column of the puzzle, unless there is one too many.
        if column in _LABELS and ("9" not in column or sum(len(c) > 9 for c in table) > 4):
            table = [cells[rest] for cells in table]
    return table


def _by_position(lines: list[str]) -> list[list[str]] | None:
    """Read rows such as "| 5 3   |   7   |       |", where a space is a blank.

    The bars fix the boxes. Every even spacing of three cells in a box is tried, and all that
    account for every digit must agree.
    """
    bars = {tuple(i for i, character in enumerate(line) if character == "|") for line in lines}
    if len(bars) != 1 or len(places := bars.pop()) not in (2, 3, 4):
        return None
    framed = len(places) == 4
    left, right = places[1:3] if framed else places[:2]
    stride = right - left
    readings = []
    for pitch, margin in product(range(1, stride), repeat=2):
        slots = [left + b * stride + margin + c * pitch for b in (-1, 0, 1) for c in range(3)]
        if margin + 2 * pitch >= stride or slots[0] < 0 or stride > 30:
            continue
        table = [[line[slot : slot + 1].strip() for slot in slots] for line in lines]
        insides = (line[places[0] : places[-1]] if framed else line for line in lines)
        digits = ["".join(inside.replace("|", " ").split()) for inside in insides]
        if list(map("".join, table)) == digits and table not in readings:
            readings.append(table)
    return readings[0] if len(readings) == 1 else None
