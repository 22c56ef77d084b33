"""From rows of cells to puzzles: nine rows of nine, 27 of three, or pencil marks."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from math import isqrt

from ninefold.core.grid import BLANK, BLOCK_ORDER, CELLS, DIGITS, Candidate, Cell, Digit, Grid
from ninefold.core.phrases import counted
from ninefold.core.validation import find_conflicts
from ninefold.formats.layout import puzzle_cells, puzzle_rows
from ninefold.formats.one_line import BLANKS
from ninefold.formats.puzzle import Entry, Progress, Puzzle, PuzzleError, other_size, quoted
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


def in_block_order(puzzle: Puzzle) -> Puzzle:
    """The puzzle whose cells were read row by row, but written box by box."""

    def moved(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
        """The same digits, in the cells where they belong."""
        return tuple((BLOCK_ORDER[cell], digit) for cell, digit in candidates)

    if progress := puzzle.progress:
        entries, notes, struck, damage = progress
        progress = Progress(moved(entries), moved(notes), moved(struck), damage)
    return puzzle._replace(grid=from_blocks(puzzle.grid), in_blocks=True, progress=progress)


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
    puzzle = Puzzle(tuple(_DIGIT_OF.get(cell, BLANK) for cell in cells), lines[0])
    if allowed:
        puzzle = puzzle._replace(note=PENCIL_NOTE, progress=_pencilled_progress(cells))
    return puzzle if width == 9 else in_block_order(puzzle)


def _pencilled_progress(cells: list[str]) -> Progress:
    """The entries ("u5") and the candidates ("259") in a pencil-mark grid, which lists them all."""
    entries = [(cell, int(text[1])) for cell, text in enumerate(cells) if text.startswith("u")]
    marks = {cell: text for cell, text in enumerate(cells) if len(text) > 1 and text.isdecimal()}
    return Progress(tuple(entries), *noted_and_missing(marks))


def noted_and_missing(
    marks: dict[Cell, str],
) -> tuple[tuple[Candidate, ...], tuple[Candidate, ...]]:
    """The digits that some cells' pencil marks have, and those that they lack."""
    noted: list[Candidate] = []
    missing: list[Candidate] = []
    for cell, text in marks.items():
        for digit, mark in enumerate("123456789", 1):
            (noted if mark in text else missing).append((cell, digit))
    return tuple(noted), tuple(missing)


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
