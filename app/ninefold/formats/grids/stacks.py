"""A *stack*: grids one below the other in a spreadsheet, with no digits beside them.

A grid in a stack starts at the next row with a digit, or at the empty row above that. So it is
found in a few tries, where a search of the sheet would take hundreds. Nine rows that straddle two
puzzles are now and then a proper puzzle too, so what follows the grid must confirm it.
"""

from itertools import product
from typing import NamedTuple

from ninefold.formats.cells import Table, is_proper, read_table
from ninefold.formats.grids.placings import (
    REGULAR,
    Spot,
    cells_at,
    lacks_a_line,
    regular_placings,
    spots_in,
)
from ninefold.formats.puzzle import Entry

CLEAR_GAP = 4  # so many rows with no digit are too many to be stray ones within a grid


class Stacked(NamedTuple):
    """A proper puzzle in a stack."""

    puzzle: Entry  # what it reads as
    top: int  # its first row in the sheet, counting from 0
    bottom: int  # its last row
    is_in_file: bool  # if not, its last row or column is an empty one that we only suppose


def top_of_stack(sheet: Table, line: int) -> Stacked | None:
    """The sheet's first puzzle, if a clear gap or another follows. The sheet starts on `line`."""
    spots = spots_in(sheet)
    rivals = _next_puzzles(sheet, spots, 0, line)
    confirmed = []
    for first in rivals:
        below = {(row, column) for row, column in spots if row > first.bottom}
        # A gap cannot tell two rivals apart. The next puzzle can, if it needs a row that one takes.
        is_alone = len(rivals) == 1 and all(row > first.bottom + CLEAR_GAP for row, _ in below)
        if is_alone or _next_puzzles(sheet, below, first.bottom + 1, line):
            confirmed.append(first)
    return confirmed[0] if len(confirmed) == 1 and confirmed[0].is_in_file else None


def _next_puzzles(sheet: Table, spots: set[Spot], start: int, line: int) -> list[Stacked]:
    """The proper puzzles that could come first from row `start` on, with no spot beside them."""
    if not spots:
        return []
    first_row = min(row for row, _ in spots)
    proper = []
    # A proper puzzle never starts with two empty rows: the digits of the two could change places.
    for top, pattern in product(range(max(first_row - 1, start), first_row + 1), REGULAR):
        down = [top + row for row in pattern]
        inside = [(row, column) for row, column in spots if row <= down[-1]]
        if any(row not in down for row, _ in inside) or lacks_a_line(inside, sheet):
            continue
        for across in regular_placings({column for _, column in inside}):
            entry = read_table(cells_at(sheet, down, across), [line + row for row in down])
            if is_proper(entry):
                is_in_file = down[-1] < len(sheet) and across[-1] < len(sheet[0])
                proper.append(Stacked(entry, top, down[-1], is_in_file))
    return proper
