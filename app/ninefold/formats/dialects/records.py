"""Records: a row, a column and a digit for each given, in any punctuation and any order.

    1 3 7        clue(1,3,7).        r1c3=7        137        {"col": 3, "row": 1, "value": 7}

One rule gives the order. Names decide, whether they stand in each record or in a heading or a
comment nearby. With no names that we know, the row comes first, and a note says so. What else a
record has is left to `record_fields`.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import (
    BLANK,
    CELLS,
    FEWEST_GIVENS,
    Cell,
    Digit,
    cell_at,
    cell_name,
)
from ninefold.formats.block import COMMENT, Block, Found
from ninefold.formats.cells import Table, from_blocks, is_proper, is_valid, tidy
from ninefold.formats.dialects.record_fields import (
    GIVEN_FLAG,
    Fields,
    UnclearGivensError,
    as_game,
    fields_in,
)
from ninefold.formats.dialects.table import delimiter_of, fields_of
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, quoted
from ninefold.formats.saved_games import NOTES_NAME

Order: TypeAlias = tuple[int, int, int]  # where a record has its row, its column and its digit

LONGEST_LIST = 300  # how many lines are looked at for one puzzle's records
MOST_BETWEEN = 3  # the most lines of other code or words between two records of one puzzle

# The names for a row, a column and a digit.
_NAMES = (
    {"row", "r", "y", "rownum", "ypos"},
    {"column", "col", "c", "x", "colnum", "xpos"},
    {"digit", "value", "val", "number", "num", "d", "v", "n"},
)
_WORD = re.compile("[A-Z]?[a-z]+|[A-Z]+")  # a word, even within "rowIndex" or "ROW_NO"
# The name of an array whose lists are columns: `"columns": [`, `by_col = ` or `cols:`.
_COLUMNS = re.compile(r"(?i)(?<![a-z])(by.?col(umn)?s?|col(umn)?s|col(umn)?.?major)\W?\s*[=:]")
# Three single digits with something between them, or three together.
_TRIPLE = re.compile(r"(?<!\d)(\d)(\D{1,20})(\d)(\D{1,20})(\d)(?!\d)|(?<!\d)(\d)(\d)(\d)(?!\d)")
_NO_DIGIT = re.compile(r"^(?P<place>\d([,;\t])\d\2)\.?$")  # a blank cell's record: "1,3,"
# What may have digits that belong to no record: a comment, a name such as "grid1", or "] == 1".
_BESIDE = re.compile(
    r"(//|%|--\ |\#\ ).* | /\*.{0,200}?\*/ | \b[A-Za-z_]{3,40}\d+(?=[\[(]|\ =\ [\[{]|\ VALUES)"
    r"| (?<=\])\ ?==\ ?1\b",
    re.VERBOSE,
)


class CellRecord(NamedTuple):
    """The row, the column and the digit of one given.

    Until `in_order` has sorted them out, the three stand in the order in which they were written.
    """

    row: int  # counting from 1, or perhaps from 0
    column: int  # counting as the row does
    digit: int  # 0 for a blank
    line: int  # where it stands in the source
    is_named: bool = False  # whether names have put it in order
    marks: tuple[str, ...] = ()  # the punctuation inside it, which all of one puzzle share
    fields: Fields | None = None  # what else it says of its cell
    is_empty: bool = False  # whether its digit is left out, and not written as 0

    def in_order(self, order: Order | None) -> "CellRecord":
        """Rearrange the three digits, unless names within the record have already done so."""
        if order is None or self.is_named:
            return self
        row, column, digit = (self[:3][index] for index in order)
        return self._replace(row=row, column=column, digit=digit, is_named=True)


def order_of(names: Sequence[str]) -> Order | None:
    """Which of these fields are the row, the column and the digit. None if that is unclear.

    The digit needs no known name, if it is the only field left.
    """
    rows, columns, digits = _known(names)
    others = [index for index in range(len(names)) if index not in rows + columns]
    digits = [index for index in others if index in digits] or others
    if len(rows) == len(columns) == len(digits) == 1 and rows != columns:
        return rows[0], columns[0], digits[0]
    return None


def _known(names: Sequence[str]) -> list[list[int]]:
    """Which of these fields have the name of a row, which of a column, and which of a digit."""
    words = [{word.lower() for word in _WORD.findall(name)} for name in names]
    return [[index for index, has in enumerate(words) if has & known] for known in _NAMES]


def order_named_in(texts: Iterable[str]) -> Order | None:
    """The order that some headings or comments give: the first to name a row and a column."""
    for text in texts:
        fields = re.findall(r"[^\W\d]+", text[:200])
        known = [word for word in fields if any(word.lower() in names for names in _NAMES)]
        for names in (fields, known, [*known, "digit"]):
            if len(names) == 3 and (order := order_of(names)):
                return order
    return None


def order_near(block: Block, length: int) -> Order | None:
    """The order that is named in the block's first `length` lines, or just above or below."""
    lines = [line.original for line in islice(block, length + 2)]
    above = [text for _, text in reversed(block.passed)][:3] or [block.heading]
    return order_named_in([*lines[:length], *above, *lines[length:]])


def as_named(entry: Entry, name: str) -> Entry:
    """Swap the grid's rows and columns, if its name in the source says that it holds columns."""
    if isinstance(entry, Puzzle) and _COLUMNS.search(name):
        columns = (entry.grid[row::9] for row in range(9))
        return entry._replace(grid=tuple(digit for column in columns for digit in column))
    return entry


def read(block: Block) -> Found | None:
    """The puzzle, if the block starts with enough records in plain text."""
    records = _gather(block)
    if len(records) < FEWEST_GIVENS:
        return None
    length = _first_puzzle(records)[-1].line - block.first.number + 1
    order = order_near(block, length)
    records = _first_puzzle([record.in_order(order) for record in records])
    if len({record.marks for record in records}) > 1:
        return None
    entry = _as_puzzle(_without_surroundings(records))
    if isinstance(entry, Puzzle):
        entry = _damage_among(records, block) or entry._replace(title=block.title)
    return Found([entry], records[-1].line) if entry else None


def read_wide(block: Block) -> Found | None:
    """The puzzle, if the block is records with more than three fields, under a line of names."""
    delimiter = delimiter_of(block.previous, fewest=3)
    names = fields_of(block.previous, delimiter) if delimiter else []
    if not all(_known(names)[:2]):
        return None
    rows = (fields_of(line.text, delimiter) for line in islice(block, LONGEST_LIST))
    table = list(takewhile(lambda fields: len(fields) == len(names), rows))
    entry = read_named([dict(zip(names, row, strict=True)) for row in table], block.first.number)
    return Found([entry], block.first.number + len(table) - 1) if entry else None


def read_threes(table: Table, lines: list[int], order: Order | None) -> Entry | None:
    """The puzzle, if the rows of an array are records."""
    if len(table) < FEWEST_GIVENS or not all(re.fullmatch(r"\d,\d,\d", ",".join(r)) for r in table):
        return None
    rows = zip(table, lines, strict=True)
    return _as_puzzle(
        [CellRecord(int(a), int(b), int(c), n).in_order(order) for (a, b, c), n in rows]
    )


def read_named(objects: Sequence[dict[str, str]], line: int) -> Entry | None:
    """The puzzle, if these JSON objects, XML elements or table rows are all records."""
    names = main_names(objects) if len(objects) >= FEWEST_GIVENS else []
    if not names or not all(names[0] in fields and names[1] in fields for fields in objects):
        return None
    records = []
    for fields in objects:
        row, column, digit = (tidy(fields.get(name, "")) for name in names)
        is_empty = digit in ("", ".")
        digit = "0" if is_empty else digit
        if not re.fullmatch(r"\d,\d,\d", f"{row},{column},{digit}"):
            found = quoted(f"{row}, {column}, {digit}")
            return PuzzleError(f"found {found}, expected row, column, digit", line)
        others = {name: text for name, text in fields.items() if name not in names}
        record = CellRecord(int(row), int(column), int(digit), line, is_named=True)
        records.append(record._replace(fields=others, is_empty=is_empty))
    filled = sum(record.digit != BLANK for record in records)
    return _as_puzzle(records) if filled >= FEWEST_GIVENS or len(records) == len(CELLS) else None


def main_names(objects: Sequence[Fields]) -> list[str]:
    """The names of the row, the column and the digit in some records. Empty, if that is unclear.

    Only a field that has numbers can be one of them, so "valueType" is no rival to "value".
    """
    pairs = (pair for fields in objects for pair in fields.items())
    numeric = dict.fromkeys(name for name, text in pairs if tidy(text).isdecimal())
    names = [name for name in numeric if not (GIVEN_FLAG.search(name) or NOTES_NAME.search(name))]
    return [names[index] for index in order_of(names) or ()]


def _gather(block: Block) -> list[CellRecord]:
    """Collect records from the top of the block, until they end or cells begin to come twice."""
    records: list[CellRecord] = []
    others = 0  # lines with no record since the last one, apart from blank lines and comments
    for line in islice(block, LONGEST_LIST):
        more = _records_in(line.text, line.number)
        if not more:
            others += line.text.strip() not in ("", COMMENT)
        elif records and more[0].marks != records[0].marks and line.number > records[-1].line + 1:
            break
        else:
            records, others = records + more, 0
        pairs = [record[:2] for record in records if record.row and record.column]
        repeats = len(pairs) - len(set(pairs))  # in any order, a sound puzzle has none
        if not records or others > MOST_BETWEEN or repeats > 2:
            break
    return records


def _first_puzzle(records: list[CellRecord]) -> list[CellRecord]:
    """The records of the first puzzle.

    A cell that comes twice shows that a second puzzle has begun, at some earlier gap between the
    lines. That is the gap at which the records jump furthest back toward the top left.
    """
    cells = [record[:2] for record in records]
    repeat = next((at for at, cell in enumerate(cells) if cell in cells[:at]), 0)
    jumps = {
        at: sum(cells[at - 1]) - sum(cells[at])
        for at in range(FEWEST_GIVENS, repeat + 1)
        if records[at].line > records[at - 1].line + 1 and cells[at] < cells[at - 1]
    }
    return records[: max(jumps, key=lambda at: jumps[at], default=None)]


def _without_surroundings(records: list[CellRecord]) -> list[CellRecord]:
    """Drop the words that only the first or the last record has, as in `clues = [`."""
    inner = {name for record in records[1:-1] for name in record.fields or ()}
    return [
        record._replace(fields={n: v for n, v in (record.fields or {}).items() if n in inner})
        for record in records
    ]


def _damage_among(records: list[CellRecord], block: Block) -> PuzzleError | None:
    """Report a line among the records that has several digits and yet is no record."""
    good = {record.line for record in records}
    for number, text, _ in islice(block, records[-1].line - records[0].line):
        if number not in good and len(re.findall(r"\d", _BESIDE.sub("", text))) > 1:
            return PuzzleError(f"found {quoted(text.strip())}, expected row, column, digit", number)
    return None


def _records_in(text: str, line: int) -> list[CellRecord]:
    """The records on a line. A line with any digit that is in no record has none."""
    text = _BESIDE.sub("", _NO_DIGIT.sub(r"\g<place>0", text))
    matches = list(islice(_TRIPLE.finditer(text), 82))
    if 3 * len(matches) != sum(map(text.count, "0123456789")):
        return []
    # Where records share a line, something else must stand between them than within them.
    if any(text[a.end() : b.start()] == a[2] == a[4] for a, b in pairwise(matches[:2])):
        return []
    gaps = re.split("[0-9]", text)  # what stands before each digit; its last word is its name
    records = []
    for index, match in enumerate(matches):
        before = gaps[3 * index : 3 * index + 3]
        names = ["".join(re.findall(r"[^\W\d]+", gap)[-1:]) for gap in before]
        marks = tuple("".join(gap.split()) for gap in before[1:])
        first, second, third = map(int, re.findall(r"\d", match[0]))
        fields = fields_in(gaps[3 * index], gaps[3 * index + 3], is_alone=len(matches) == 1)
        record = CellRecord(first, second, third, line, marks=marks, fields=fields)
        records.append(record.in_order(order_of(names)) if any(names) else record)
    return records


def _as_puzzle(records: list[CellRecord]) -> Entry | None:
    """The puzzle that the records give. None if they are more likely some other numbers."""
    entry, order = _board(records), "row, column and digit"
    if not is_valid(entry):
        digit_first = _board([record.in_order((1, 2, 0)) for record in records])
        if is_proper(digit_first):
            entry, order = digit_first, "digit, row and column"
    if not is_sound(entry) and (_are_cells(records) or not _are_sorted_clues(records)):
        return None
    if isinstance(entry, Puzzle) and not records[0].is_named:
        note = f"no known names give the records' order: read as {order}"
        return entry._replace(note="; ".join(filter(None, (note, entry.note))))
    return entry


def is_sound(entry: Entry) -> bool:
    """Whether the rules confirm that some records are a Sudoku's: they hold a proper puzzle."""
    return is_proper(entry) or isinstance(entry, UnclearGivensError)


def _are_cells(records: list[CellRecord]) -> bool:
    """Whether 27 supposed records are really the 81 cells of a valid board, three to a line."""
    cells = tuple(number for record in records for number in record[:3])
    return len(cells) == 81 and (is_valid(Puzzle(cells)) or is_valid(Puzzle(from_blocks(cells))))


def _are_sorted_clues(records: list[CellRecord]) -> bool:
    """Whether the records look like a puzzle's: nearly sorted, with few repeats in a row."""
    back_by_row = sum((a.row, a.column) >= (b.row, b.column) for a, b in pairwise(records))
    back_by_column = sum((a.column, a.row) >= (b.column, b.row) for a, b in pairwise(records))
    given = [(record.row, record.digit) for record in records if record.digit != BLANK]
    return min(back_by_row, back_by_column) <= 2 and 5 * len(set(given)) >= 4 * len(given)


def _board(records: list[CellRecord]) -> Entry:
    """Put the records on a board. A 9 shows that places count from 1, and a 0 that they do not.

    With neither, they count from 1, unless only counting from 0 gives a proper puzzle.
    """
    places = {place for record in records for place in record[:2]}
    if 0 in places or 9 in places:
        return _counted_from(1 if 9 in places else 0, records)
    from_one, from_zero = _counted_from(1, records), _counted_from(0, records)
    return from_zero if is_proper(from_zero) and not is_proper(from_one) else from_one


def _counted_from(first: int, records: list[CellRecord]) -> Entry:
    """Put the records on a board whose top row and left column have the number `first`."""
    digits: dict[Cell, Digit] = {}
    others: list[tuple[Cell, Fields]] = []
    for row, column, digit, line, *_, fields, is_empty in records:
        cell = cell_at(row - first, column - first)
        # Unless every cell is listed, a digit 0 may mean that the digits count from 0.
        if min(row, column) < first or (digit == BLANK and len(records) != 81 and not is_empty):
            return PuzzleError("found 0 in a record, expected row, column and digit from 1", line)
        if digit != BLANK and digits.setdefault(cell, digit) != digit:
            return PuzzleError(f"found a second digit for {cell_name(cell)}, expected one", line)
        others.append((cell, fields or {}))
    grid = tuple(digits.get(cell, BLANK) for cell in CELLS)
    return as_game(Puzzle(grid, records[0].line), others)
