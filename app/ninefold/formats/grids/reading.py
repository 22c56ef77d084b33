"""From the lines of a text to the grids in them, for every dialect with a row to a line.

A line before a grid is a *title* if it is not a row of that grid. Words never are rows, so they do
not get this far. A date, a number or a column heading may be all cells, but it is written unlike
the rows, and there are nine rows without it.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import chain, islice, takewhile
from statistics import fmean
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import BLANK, DIGITS, Grid
from ninefold.core.phrases import counted
from ninefold.core.validation import find_conflicts
from ninefold.formats.block import Block, Found, title_in
from ninefold.formats.cells import (
    BLANKS,
    OTHER_SIDES,
    FragmentError,
    Table,
    foreign_blank,
    is_proper,
    is_valid,
    judged,
    read_table,
)
from ninefold.formats.grids.row import MOST_ROWS, Row, first_group, without_labels, without_spacers
from ninefold.formats.grids.unread import unread_grids
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, other_size

MOST_DAMAGED = 14  # more rows than this, of widths that make no grid, are some other numbers

# What the user is told about a board that clashes, in case it is not the one that they meant.
COUNTING_NOTE = "1 to 9 was read as cells; if it is a heading, a line is missing"

_RULE = re.compile(r"[-=~_*+|!:.'/\\\s]+")  # what ruled lines are drawn with
# A ruled line from DOS, read in the wrong code page: runs of one odd sign, with others between.
_DOS_RULE = re.compile(r"\s*[^ -~]?(([^ -~])\2{2,}+[^ -~]?){1,9}\s*")
_IN_CODE = re.compile(r"""[\[{("']""")  # the brackets or quotes around a row in a program
# What tells a ruled line from a row of dots between bars.
_STROKE = re.compile(r"[=~+:']|[-_*]\s?[-_*]")


# How a dialect cuts a line into cells. It gives [] for a spacer, and None for what is no row.
Cut: TypeAlias = Callable[[str], list[str] | None]

LONG_RUN = 4  # so many grids' worth of clashing rows cannot be boards that were made as a test


class GridStyle(NamedTuple):
    """How a dialect lays out its grids."""

    trim: Callable[[Table], Table] = without_labels  # leaves only the grid's own columns
    height: int = 9  # how many rows make a grid
    barred: bool = False  # whether it is drawn with bars, and so has no padding around it


def read_grid(block: Block, cut: Cut, style: GridStyle) -> Found | None:
    """Read the grid, or the run of grids, that starts on the block's first line, if one does."""
    lines = _cut_lines(block, cut)
    start = list(islice(lines, 30))
    bare = [row for row in start if not row.hollow and "|" not in row.dividers]
    if (others := _start_of_grid(bare)) > MOST_DAMAGED:
        unread = unread_grids((row.line, row.text) for row in bare[:others])
        return Found(list(unread), bare[others - 1].line)
    group = first_group(chain(start, lines), style.height)
    rows = without_titles(group, style.height)
    if not rows or rows[0].line != block.first.number:
        return None
    rows[0].title = block.title
    if _is_other_table(rows, style):
        cause = "found a long table of digits that repeat too often to be Sudoku"
        return Found([FragmentError(cause, rows[0].line)], rows[-1].line)
    parts, last = _parts(rows, style), rows[-1].line
    if len(group) == MOST_ROWS and len(parts) > 1:
        # The run goes on past what we hold, so its last grid may be cut. Leave a third for later.
        keep = max(2 * len(parts) // 3, 1)
        parts, last = parts[:keep], parts[keep][0].line - 1
    entries = [entry for part in parts if (entry := _read_part(part, style))]
    return Found(entries, last) if entries or len(rows) > style.height else None


def read_rows(rows: list[Row], style: GridStyle) -> list[Entry]:
    """The puzzles in rows that are known to belong together, as those of an array are."""
    return [entry for part in _parts(rows, style) if (entry := _read_part(part, style))]


def is_ruled(text: str) -> bool:
    """Whether the line could be blank, a frame, a line between bands, or an array's brackets."""
    is_drawn = _RULE.fullmatch(text) and _STROKE.search(text)
    return not text.strip("[]{}(),; \t") or bool(is_drawn or _DOS_RULE.fullmatch(text))


def is_whole_puzzle(cells: list[str]) -> bool:
    """Whether these are too many cells for a row of any board, even with padding."""
    filled = sum(map(bool, cells))
    return filled > 30 or (filled > 12 and len(cells) > 70)


def _cut_lines(block: Block, cut: Cut) -> Iterator[Row]:
    """Cut the block's lines into cells, until one is neither a row nor a line between rows."""
    for line in block:
        cells = cut(line.text)
        if is_ruled(line.text) and not (cells and _is_all_blanks(cells, line.text)):
            cells = []
        if cells is None or is_whole_puzzle(cells):
            return
        yield Row(line.number, line.text, cells)


def _start_of_grid(rows: list[Row]) -> int:
    """The index at which a grid could start, or with none, the number of rows.

    A grid starts with four rows of the same width, and that must be the width of some board.
    """
    widths = [len(row.cells) for row in rows]
    for at, width in enumerate(widths):
        fits = width >= 8 or width in (3, *OTHER_SIDES)
        if fits and set(widths[at : at + 4]) == {width}:
            return at
    return len(rows)


def _is_all_blanks(cells: list[str], text: str) -> bool:
    """Whether a line that looks ruled, such as "- - - - - - - - -", may be a row of blanks."""
    written = [cell for cell in cells if cell]
    if len(written) == 9 and foreign_blank(written):
        return True
    one_blank = len(set(written)) == 1 and written[0] in set(BLANKS) and len(written) in (3, 9)
    return not ("+" in text and text.strip("+| ")) and (one_blank or not written)


def without_titles(group: list[Row], height: int) -> list[Row]:
    """The group without its titles. It ends where a grid in another layout begins.

    Only a line between two grids can be a title, and counting settles it. If nine ordinary rows
    follow "2024-3-14", that is a title. If eight do, it is the damaged first row of their grid.
    """
    usual, title = _usual(group), ""
    rows: list[Row] = []
    for index, row in enumerate(group):
        if len(rows) % height == 0 and not row.is_like(usual):
            following = len(list(takewhile(lambda r: r.is_like(usual), group[index + 1 :])))
            if len(group) - index == height:
                following = height - 1  # some of which may be damaged
            if _is_title(row, usual, following % height, height):
                if rows and not following:
                    break
                title = title_in(row.text)
                continue
        row.title, title = title, ""
        rows.append(row)
    return rows


def _usual(rows: list[Row]) -> Row:
    """A typical row: one that is written in the way that most of the first ten are."""
    sample = [row for row in rows[:10] if not row.hollow] or rows or [Row(0, "", [])]
    looks = Counter((row.shape, row.oddities) for row in sample)
    return max(reversed(sample), key=lambda row: looks[row.shape, row.oddities])


def _is_title(line: Row, usual: Row, spare: int, height: int) -> bool:
    """Whether a line that is unlike the usual row is a title, and not a damaged row.

    `spare` counts the rows after it that are left over from whole grids. If they are one short of a
    grid, the line is needed as a row.
    """
    if line.counts_up:  # a real row may read 1 to 9 too, but it is then framed like the others
        same_frame = ("|" in line.dividers) == ("|" in usual.dividers)
        could_be_row = same_frame and len(line.cells) == len(usual.cells) and "9" in line.cells
        return spare == 0 or not could_be_row
    too_unlike = line.dividers != usual.dividers and (len(line.cells) != 9 or len(line.blanks) > 1)
    return spare != height - 1 or too_unlike


def _parts(rows: list[Row], style: GridStyle) -> list[list[Row]]:
    """Drop the spacers, and cut the rows into grids and the stretches that make no grid."""
    # A layout that has gaps has no need of empty rows to make them.
    if style.height == 9 and (len(rows) == 11 or not any(row.gap for row in rows[1:])):
        title = rows[0].title
        rows = [rows[i] for i in without_spacers([row.hollow for row in rows], style.barred)]
        rows[0].title = title
    # One grid with a row too many is an error, and not a grid and a stray row.
    if 2 * sum(not row.hollow for row in rows) <= 3 * style.height:
        return [rows]
    return list(_split_run(rows, style))


def _read_cells(rows: list[Row], style: GridStyle) -> Entry:
    """Read rows that are known to be as many as a grid has."""
    return read_table(style.trim([row.cells for row in rows]), [row.line for row in rows])


def _read_part(rows: list[Row], style: GridStyle) -> Entry | None:
    """The puzzle, with its title and any warning; or the error. None for a stray line or two."""
    entry = _read_cells(rows, style) if len(rows) == style.height else _wrong_height(rows, style)
    if not isinstance(entry, Puzzle):
        width = len(_usual(rows).cells)
        side = width if width in OTHER_SIDES and width == len(rows) else 9
        return entry and judged(entry, [cell for row in rows for cell in row.cells], side)
    if style.height == 9 and (stand_in := _stand_in(rows)) and not is_proper(entry):
        cause = f"found 8 rows and {stand_in}, expected 9 rows: write each blank as 0"
        return PuzzleError(cause, entry.line)
    counts_up = tuple(DIGITS) in (entry.grid[:9], entry.grid[::9])  # along the top or the side
    if style.height == 9 and counts_up and not is_valid(entry):
        entry = entry._replace(note=COUNTING_NOTE)
    return entry._replace(title=rows[0].title)


def _stand_in(rows: list[Row]) -> str:
    """Name the line that may be a spacer or a title in the place of a lost row, if any."""
    if rows[0].title and any(row.hollow and "|" not in row.dividers for row in (rows[0], rows[-1])):
        return "a line that may be a spacer"
    if len(rows[0].blanks) > 1 and all(len(row.blanks) < 2 for row in rows[1:]):
        return "a line that may be a title"
    return ""


def _wrong_height(rows: list[Row], style: GridStyle) -> PuzzleError | None:
    """The error for rows that do not add up to a grid, if they are plainly part of one."""
    solid = [row for row in rows if not row.hollow and not row.counts_up]
    # A date or a number has few blanks, and a row of a puzzle has many.
    sparse = any(len(r.cells) == 9 and sum(c in BLANKS for c in r.cells) > 3 for r in solid)
    odd = any(any(row.oddities) or _IN_CODE.search(row.text) for row in solid)
    if len(solid) < style.height // 3 and (odd or not sparse):
        return None
    line, width = rows[0].line, len(_usual(rows).cells)
    if width in OTHER_SIDES and len(rows) % width == 0:
        return other_size(width, line)
    found = f"found {counted(len(rows), 'row')}"
    if rows[-1].line > line:
        found += f" (to line {rows[-1].line})"
    if len(rows) > style.height and any(row.hollow for row in rows):
        found += ", some of them empty"
    return PuzzleError(f"{found}, expected {'27 rows of 3' if style.height == 27 else 9}", line)


def _is_other_table(rows: list[Row], style: GridStyle) -> bool:
    """Whether the rows are some other table of digits: cut anywhere, they give no valid board."""
    height = style.height
    if len(rows) < 2 * height or is_valid(_read_cells(rows[:height], style)):
        return False
    last = len(rows) - height
    starts = (at for at in range(last + 1) if at < 2 * height or at % height == 0)
    windows = [_read_cells(rows[at : at + height], style) for at in starts]
    shares = [_clashing_share(entry.grid) for entry in windows if isinstance(entry, Puzzle)]
    if len(rows) < LONG_RUN * height and len(shares) == len(windows):
        return False  # a few well-formed boards, which may have been made to clash, as a test
    return bool(shares) and min(shares) > 0 and fmean(shares) > 0.5


def _clashing_share(grid: Grid) -> float:
    """What share of the grid's digits clash. Of random ones, most do."""
    return len(find_conflicts(grid).cells) / max(1, 81 - grid.count(BLANK))


def _split_run(rows: list[Row], style: GridStyle) -> Iterator[list[Row]]:
    """Cut rows that nothing separates into grids, and the stretches between that make none.

    If a row is missing, the layout cannot say where. The solver can: nine rows that straddle two
    puzzles seldom have exactly one solution. Seldom is not never, so a proper *window* of rows
    counts only if it adjoins another, or an end of the run, or a spacer on each side; and only if
    no rival window shares a row with it.
    """
    height = style.height
    grids = _whole_grids(rows, height)
    if len(rows) % height == 0 and all(is_valid(_read_cells(grid, style)) for grid in grids):
        yield from grids
        return
    last = len(rows) - height
    proper = {at for at in range(last + 1) if is_proper(_read_cells(rows[at : at + height], style))}
    adjoining = {at for at in proper if at in (0, last) or {at - height, at + height} & proper}
    adjoining |= {
        at for at in proper - {0, last} if rows[at - 1].hollow and rows[at + height].hollow
    }
    start = 0  # of the rows not yet given out
    for at in sorted(adjoining):
        if len(adjoining.intersection(range(at - height + 1, at + height))) == 1:
            yield from _whole_grids(rows[start:at], height)
            yield rows[at : at + height]
            start = at + height
    yield from _whole_grids(rows[start:], height)


def _whole_grids(rows: list[Row], height: int) -> list[list[Row]]:
    """Count the rows off into grids if their number allows it. If not, they stay one stretch."""
    if len(rows) % height:
        return [rows]
    return [rows[start : start + height] for start in range(0, len(rows), height)]
