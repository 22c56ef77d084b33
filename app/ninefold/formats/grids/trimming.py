"""Finding the nine rows and nine columns among labels, end marks, spacers and padding.

Wherever a layout can be read in two ways, these functions leave it as it is. The wrong shape is
then refused, which is better than a wrong board.
"""

from ninefold.formats.cells import Table

# What a column of row labels may read, from the top.
_LABELS = ("123456789", "012345678", "ABCDEFGHI", "ABCDEFGHJ", "987654321", "IHGFEDCBA")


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
