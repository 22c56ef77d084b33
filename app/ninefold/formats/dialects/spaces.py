"""Grids in which a blank is a space, so that only its place in the line tells a digit's column.

| 5 3   |   7   |       |        53  7
"""

import re
from functools import partial
from itertools import islice, pairwise, product, takewhile

from ninefold.core.grid import FEWEST_GIVENS
from ninefold.formats.block import Block, Found
from ninefold.formats.cells import is_proper, read_table
from ninefold.formats.grids.reading import GridStyle, is_ruled, read_grid
from ninefold.formats.puzzle import Puzzle, PuzzleError

SPACES_NOTE = "spaces were read as blanks"  # a note for the user, where no bars confirm it

_FRAMELESS = re.compile(r"[1-9 ]{0,60}")  # a row with no bars
_DIGITS = re.compile(r"[1-9]+")  # all that a grid shows, if its blanks are spaces


def read_framed(block: Block) -> Found | None:
    """A grid with bars between its boxes, and perhaps around them.

    Every even spacing of three cells in a box is tried. All that account for every digit must give
    the same grid.
    """
    bars = _bars(block.first.text)
    if not bars:
        return None
    lines = takewhile(lambda ln: _bars(ln.text) == bars or is_ruled(ln.text), islice(block, 30))
    rows = [line.text for line in lines if not is_ruled(line.text) and _inside(line.text, bars)][:9]
    digits = "".join(_inside(row, bars) for row in rows)
    if not _DIGITS.fullmatch(digits) or len(digits) >= 9 * len(rows):
        return None
    readings = {}
    for slots in _spacings(bars):
        table = [_cut(row, bars, slots) or [] for row in rows]
        if all(len(cells) == 9 for cells in table):
            readings[str(table)] = slots
    if len(readings) != 1:
        return None
    (slots,) = readings.values()
    return read_grid(block, partial(_cut, bars=bars, slots=slots), GridStyle(barred=True))


def read_frameless(block: Block) -> Found | None:
    """Nine lines of digits and spaces. Nothing marks the columns, so it must have one solution."""
    lines = list(takewhile(lambda line: _FRAMELESS.fullmatch(line.text), islice(block, 10)))
    rows = [line.text.rstrip() for line in lines[:9]]
    if len(rows) < 9 or not rows[0] or any(line.text.strip() for line in lines[9:]):
        return None
    if sum(len(row.replace(" ", "")) < 9 for row in rows) < 3:
        return None  # a full grid that has lost a digit or two
    indent = min(len(row) - len(row.lstrip()) for row in rows if row)
    for margin, pitch in product((0, indent), (1, 2, 3, 4)):
        slots = [margin + pitch * column for column in range(9)]
        table = [_cut(row, (), slots) or [] for row in rows]
        puzzle = read_table(table, [line.number for line in lines[:9]])
        if isinstance(puzzle, Puzzle) and is_proper(puzzle):
            return Found([puzzle._replace(title=block.title, note=SPACES_NOTE)], lines[8].number)
    counts = [len(row.replace(" ", "")) for row in rows]
    has_gaps = any("  " in row.strip() for row in rows)
    if len(set(counts)) < 3 or sum(counts) < FEWEST_GIVENS or not has_gaps:
        return None
    cause = "found spaces for blanks, but no columns that give one solution: write each blank as 0"
    return Found([PuzzleError(cause, lines[0].number)], lines[8].number)


def _bars(text: str) -> tuple[int, ...]:
    """Where the line's bars are, if it has them between boxes. Two colons serve as well."""
    pattern = "[|!:]" if text.count(":") == 2 else "[|!]"
    bars = tuple(bar.start() for bar in re.finditer(pattern, text[:200]))
    return bars if 2 <= len(bars) <= 4 and all(b - a > 3 for a, b in pairwise(bars)) else ()


def _inside(text: str, bars: tuple[int, ...]) -> str:
    """The line's cells, with no spaces or bars. With four bars, only what they frame counts."""
    return re.sub("[|!: ]", "", text[bars[0] : bars[-1]] if len(bars) == 4 else text)


def _spacings(bars: tuple[int, ...]) -> list[list[int]]:
    """Every way to space nine cells evenly between the bars, as their *slots*: places in a line."""
    left, right = bars[1:3] if len(bars) == 4 else bars[:2]
    stride = right - left
    return [
        [left + box * stride + margin + cell * pitch for box in (-1, 0, 1) for cell in range(3)]
        for pitch, margin in product(range(1, min(stride, 30)), repeat=2)
        if margin + 2 * pitch < stride and left - stride + margin >= 0
    ]


def _cut(text: str, bars: tuple[int, ...], slots: list[int]) -> list[str] | None:
    """The characters at the slots. None if the bars differ, or a digit stands anywhere else."""
    cells = [text[slot : slot + 1].strip() for slot in slots]
    return cells if _bars(text) == bars and "".join(cells) == _inside(text, bars) else None
