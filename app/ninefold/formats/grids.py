"""From rows of cells to puzzles: nine rows of nine, 27 of three, or pencil marks."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from math import isqrt

from ninefold.core.grid import BLANK, BLOCK_ORDER, CELLS, DIGITS, Digit, Grid
from ninefold.core.phrases import counted
from ninefold.core.validation import find_conflicts
from ninefold.formats.layout import puzzle_cells, puzzle_rows
from ninefold.formats.one_line import BLANKS
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, other_size, quoted
from ninefold.formats.recovery import split_run
from ninefold.formats.rows import Row

OTHER_SIDES = (4, 6, 8, 12, 16, 25)  # the sides of other Sudoku boards

# What the user is told about a board that may not be the one they meant.
PENCIL_NOTE = "read as pencil marks: cells with a single digit became givens"
COUNTING_NOTE = "1 to 9 was read as cells; if it is a heading, a line is missing"
HOLLOW_NOTE = "an empty line was read as a row; if it is a spacer, a row is missing"

# How each cell may be written.
_DIGIT_OF = {str(digit): digit for digit in range(1, 10)} | dict.fromkeys([*BLANKS, ""], BLANK)
_MARKS = re.compile(r"u[1-9]|(?!.*(.).*\1)[1-9]{2,9}")  # a player's digit, or distinct candidates


def from_blocks(cells: Sequence[Digit]) -> Grid:
    """The grid whose cells, box by box, are these."""
    digit_at = dict(zip(BLOCK_ORDER, cells, strict=True))
    return tuple(digit_at[cell] for cell in CELLS)


def read_group(group: list[Row], blocks: bool) -> Iterator[Entry]:
    """The puzzles in a group of rows. With `blocks`, 81 cells in any shape make one."""
    narrow = 2 * sum(len(row.cells) in (3, 4) and row.narrow for row in group) > len(group)
    height = 27 if narrow else 9
    rows = group if narrow else puzzle_rows(group)
    if blocks and len(rows) != height and sum(len(row.cells) for row in rows) == 81:
        yield read_cells([cell for row in rows for cell in row.cells], group[0].line)
        return
    # One grid with a row too many is an error, and not a grid and a stray row.
    several = 2 * sum(not row.hollow for row in rows) > 3 * height
    for index, part in enumerate(split_run(rows, height, _read_rows) if several else [rows]):
        if len(part) == height:
            yield _annotated(_read_rows(part), part, "" if index else group[0].title)
        elif len(part) > 2 or not all(row.hollow or row.counts_up for row in part):
            yield _wrong_height(part, height)


def _read_rows(rows: list[Row]) -> Entry:
    """The puzzle in the right number of rows."""
    return read_table(puzzle_cells(rows), [row.line for row in rows])


def _annotated(entry: Entry, rows: list[Row], title: str) -> Entry:
    """The puzzle with its title, and a warning if something else may stand in for a lost line."""
    if isinstance(entry, PuzzleError):
        return entry
    note, counting = entry.note, tuple(DIGITS)
    if counting in (entry.grid[:9], entry.grid[::9]) and not find_conflicts(entry.grid).valid:
        note = COUNTING_NOTE
    elif title and len(rows) == 9 and (rows[0].hollow or rows[-1].hollow):
        note = HOLLOW_NOTE
    return entry._replace(title=title, note=note)


def read_cells(cells: list[str], line: int) -> Entry:
    """The puzzle in a flat list of cells."""
    if len(cells) == 81:
        return read_table([cells[start : start + 9] for start in range(0, 81, 9)], [line] * 9)
    side = isqrt(len(cells))
    if side in OTHER_SIDES and side * side == len(cells):
        return other_size(side, line)
    return PuzzleError(f"found {len(cells)} cells, expected 81", line)


def read_table(table: list[list[str]], lines: list[int]) -> Entry:
    """The puzzle in nine rows of nine, or 27 of three. `lines` says where each row is."""
    width = 81 // len(table)
    cells = [cell for row in table for cell in row]
    marked = [cell for cell in cells if _MARKS.fullmatch(cell)]
    # In a grid with blanks, "12" is more likely a slip than two pencil marks.
    pencilled = len(marked) >= 2 and all(_DIGIT_OF.get(cell) != BLANK for cell in cells)
    allowed = set(marked if pencilled else (cell for cell in marked if cell[0] == "u"))
    for index, (row, line) in enumerate(zip(table, lines, strict=True), 1):
        where = f" in row {index}" if lines.count(line) > 1 else ""
        for cell in row:
            if cell not in _DIGIT_OF and cell not in allowed:
                cause = f"found {quoted(cell)}{where}, expected a digit or a blank"
                return PuzzleError(cause, line)
        if len(row) != width:
            return PuzzleError(f"found {counted(len(row), 'cell')}{where}, expected {width}", line)
    digits = tuple(_DIGIT_OF.get(cell, BLANK) for cell in cells)
    grid = digits if width == 9 else from_blocks(digits)
    return Puzzle(grid, lines[0], note=PENCIL_NOTE if allowed else "", in_blocks=width == 3)


def _wrong_height(rows: list[Row], height: int) -> PuzzleError:
    """The error for rows that do not add up to a grid."""
    line = rows[0].line
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    if width in OTHER_SIDES and len(rows) % width == 0:
        return other_size(width, line)
    if len(rows) == 1 and isinstance(error := read_cells(rows[0].cells, line), PuzzleError):
        return (
            error
            if width > 16
            else PuzzleError(f"found {counted(width, 'cell')} alone, expected a grid", line)
        )
    if len(rows) == 9 and isinstance(error := _read_rows(rows), PuzzleError):
        return error
    found = f"found {counted(len(rows), 'row')} (to line {rows[-1].line})"
    if len(rows) > height and any(row.hollow for row in rows):
        found += ", some of them empty"
    return PuzzleError(f"{found}, expected {'27 rows of 3' if height == 27 else 9}", line)
