"""Arrays in code: nine rows of nine values in brackets, or 81 values, in any language.

    board = np.array([[5, 3, 0, ...        '((5 3 0 ...        vec![Some(5), Some(3), None, ...

The text is cut into *tokens*: brackets, strings and words. A stack holds the lists that are open.
When one closes, it is a puzzle, or a row of the list around it, or just code.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, islice

from ninefold.core.grid import CELLS, box_of
from ninefold.formats.block import Block, Found
from ninefold.formats.cells import (
    OTHER_SIDES,
    foreign_blank,
    is_cell,
    judged,
    read_cells,
    read_table,
    tidy,
)
from ninefold.formats.dialects import rows
from ninefold.formats.dialects.records import Order, as_named, order_near, read_threes
from ninefold.formats.grids.reading import GridStyle, read_rows
from ninefold.formats.grids.row import Row
from ninefold.formats.grids.unread import unread_grids
from ninefold.formats.puzzle import Entry, Puzzle
from ninefold.formats.stopping import checkpoint

MOST_LINES = 1000  # the most lines that one array may take
DEEPEST = 20  # the most lists that may be open within one another

_TOKEN = re.compile(  # one token of code; only the named groups matter
    r"""  /\*.*?\*/ | (//|%|--\ |;;).*               # a comment
        | \#(?!\w{0,2}[\[{(]|f\b).*                # likewise, but not Lisp's "#(" or "#f"
        | ^>                                       # a quotation mark, as in Markdown
        | \b(new|Just|Some|list|vector|quote)\s    # a word that only introduces a value
        | (?P<open> [^\s,;|"\[\]{}()]*+ [\[{(] )   # with any name before it, as in "c("
        | (?P<close> [\]})] )
        | (?P<value> "[^"]*" | '[^'(]*' | [^\s,;|"\[\]{}()\\&/]+ )
    """,
    re.VERBOSE,
)
_HOLE = re.compile(r"(?<=[\[,]) *(?=[,\]])")  # where a blank is left out, as in "[5,3,,,7"
_EMPTY_LIST = re.compile(r"(?<=[\[, ])\[ ?\](?= ?[,\]])")  # a blank, as in "[[5],[3],[],[],[7]"
# A solver's table of the box that each cell is in, counting from 0 and from 1.
_BOX_TABLES = [tuple(box_of(c) + first for c in CELLS) for first in (0, 1)]


@dataclass
class _List:
    """What one pair of brackets holds."""

    values: list[tuple[int, str]] = field(default_factory=list)  # each with its line
    rows: list[Row] = field(default_factory=list)  # the lists inside it, and strings that are rows
    spent: bool = False  # whether a puzzle has been found inside it

    @property
    def may_go_on(self) -> bool:
        """Whether the next line could add to a puzzle in it."""
        cells = [text for _, text in self.values[:20]]
        return not self.spent and (bool(self.rows) or not cells or mostly_cells(cells))


def read(block: Block) -> Found | None:
    """The puzzles in the arrays that start on the first line."""
    if not re.search(r"[\[{(]", block.first.text):
        return None
    scanner = _Scanner(partial(order_near, block, 2))
    for line in islice(block, MOST_LINES):
        # An array that is never closed must not swallow the words and puzzles after it.
        if line is not block.first and not _could_be_in_array(line.text):
            break
        scanner.scan(line.text, line.number)
        if not 1 < len(scanner.stack) <= DEEPEST or not scanner.stack[-1].may_go_on:
            break
    if len(scanner.stack) > DEEPEST and line is not block.first and not scanner.entries:
        return Found([], line.number - 1)  # or each of these lines would start the scan again
    while scanner.stack:
        scanner.close()
    entries = sorted(scanner.entries, key=lambda entry: entry.line or 0)
    entries[:1] = [as_named(entry, block.first.text.split("[")[0]) for entry in entries[:1]]
    if entries and isinstance(entries[0], Puzzle):
        entries[0] = entries[0]._replace(title=block.title)
    return Found(entries, scanner.last) if scanner.last else None


class _Scanner:
    """Goes through code, and keeps the puzzles that it meets."""

    def __init__(self, order: Callable[[], Order | None]) -> None:
        """Start outside any bracket."""
        self.order = order  # looks for names nearby, in case a list turns out to hold records
        self.stack = [_List()]  # the open lists. The first stands for the text around them all.
        self.entries: list[Entry] = []  # what has been found
        self.last = 0  # the line on which the last puzzle, error or solver's table ends

    def scan(self, text: str, line: int) -> None:
        """Take in one line."""
        text = _EMPTY_LIST.sub(".", text)
        for token in _TOKEN.finditer(_HOLE.sub(".", text) if ",," in text else text):
            checkpoint()
            if token["open"]:
                self.stack.append(_List())
                if len(self.stack) > DEEPEST:
                    return
            elif token["close"] and len(self.stack) > 1:
                self.close()
            elif token["value"] and len(self.stack) > 1:
                if cells := row_in_string(token["value"]):
                    self.stack[-1].rows.append(Row(line, "", cells))
                else:
                    self.stack[-1].values.append((line, tidy(token["value"])))

    def close(self) -> None:
        """End the innermost list. It is a grid, or else a value or a row of the list around it."""
        inner = self.stack.pop()
        outer = self.stack[-1] if self.stack else _List()
        if entries := read_lists(inner.rows, self.order) or read_values(inner.values):
            if not _is_solvers_table(entries[0], inner):
                self.entries += entries
            lines = [row.line for row in inner.rows] or [line for line, _ in inner.values]
            self.last = max(self.last, *lines)
        if entries or inner.spent:
            outer.spent = True
        elif len(inner.values) + len(inner.rows) == 1:  # only a wrapping, as in "Some(5)"
            outer.values += inner.values
            outer.rows += inner.rows
        elif len(inner.values) > 2:
            cells = [text for _, text in inner.values]
            if mostly_cells(cells):
                outer.rows.append(Row(inner.values[0][0], "", cells))


def _could_be_in_array(text: str) -> bool:
    """Whether the line has a bracket, or is blank, a comment, a string or mostly cells."""
    values = [token["value"] for token in _TOKEN.finditer(text[:2000]) if token["value"]]
    if not values or re.search(r"[\[\]{}()]", text):
        return True
    return bool(row_in_string(values[-1])) or mostly_cells(list(map(tidy, values)))


def mostly_cells(values: list[str]) -> bool:
    """Whether more than half of the values could be cells, on a board of some size."""
    if foreign_blank(values):
        return True
    return 2 * sum(not text or (is_cell(text) and len(text) < 3) for text in values) > len(values)


def row_in_string(value: str) -> list[str]:
    """The cells of a value that spells a whole row, such as "53..7...." or "53  7    "."""
    text = value.strip("\"'")
    if len(text) < 7:
        return []
    cells = list(text.replace(" ", ".")) if len(text) == 9 else rows.cut(text) or []
    return cells if 7 <= len(cells) <= 25 and mostly_cells(cells) else []


def _is_solvers_table(entry: Entry, source: _List) -> bool:
    """Whether a list is a solver's lookup table, of cell numbers or of boxes, and no puzzle."""
    if isinstance(entry, Puzzle):
        return entry.grid in _BOX_TABLES
    cells = [cell for row in source.rows for cell in row.cells] or [v for _, v in source.values]
    return set(cells).issuperset(map(str, range(1, 81)))


def read_lists(found: list[Row], order: Callable[[], Order | None]) -> list[Entry]:
    """The puzzles in a list of lists. Nothing if its shape is far from any board's."""
    if len(found) < 4:
        return []
    table, lines = [row.cells for row in found], [row.line for row in found]
    width = Counter(map(len, table)).most_common(1)[0][0]
    if width == 3:
        records = read_threes(table, lines, order())
        entry = records or (len(table) == 27 and read_table(table, lines))
        return [judged(entry, [cell for row in table for cell in row])] if entry else []
    if width == 9 or len(found) == 9 or (width == len(found) and width in OTHER_SIDES):
        return read_rows(found, GridStyle())
    return []


def read_values(values: list[tuple[int, str]]) -> list[Entry]:
    """The puzzle in a flat list. Nothing if its length is far from any board's."""
    cells = [text for _, text in values]
    if len(cells) == 9:  # each may be a row that is written as a number
        return list(unread_grids([(values[0][0], " ".join(cells))]))
    if not (72 <= len(cells) <= 90 or len(cells) in (144, 256, 625)) or not mostly_cells(cells):
        return []
    by_line = [
        Row(line, "", [text for _, text in same])
        for line, same in groupby(values, key=lambda value: value[0])
    ]
    # Where it is laid out in rows, a short one and a long one must not make up for each other.
    if 2 * sum(len(row.cells) == 9 for row in by_line) > len(by_line):
        return read_rows(by_line, GridStyle())
    return [judged(read_cells(cells, values[0][0]), cells, round(len(cells) ** 0.5))]
