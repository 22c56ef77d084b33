"""Records: a row, a column and a digit for each given, in any punctuation and any order.

    1 3 7        clue(1,3,7).        r1c3=7        137        {"col": 3, "row": 1, "value": 7}

One rule gives the order. Names decide, whether they stand in each record or in a heading or a
comment nearby. With no names that we know, the row comes first, and a note says so.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, pairwise, takewhile
from typing import NamedTuple, TypeAlias
from xml.etree import ElementTree

from ninefold.core.grid import BLANK, CELLS, FEWEST_GIVENS, cell_at, cell_name
from ninefold.formats.block import COMMENT, Block, Found
from ninefold.formats.cells import Table, from_blocks, is_proper, is_valid, tidy
from ninefold.formats.dialects.table import delimiter_of, fields_of
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, quoted

Order: TypeAlias = tuple[int, int, int]  # where a record has its row, its column and its digit

LONGEST_LIST = 300  # how many lines are looked at for one puzzle's records
MOST_BETWEEN = 3  # the most lines of other code or words between two records of one puzzle

# The names for a row, a column and a digit.
_NAMES = (
    {"row", "r", "y", "rownum", "ypos"},
    {"column", "col", "c", "x", "colnum", "xpos"},
    {"digit", "value", "val", "number", "num", "d", "v", "n"},
)
# The field that is false for a player's digit.
_GIVEN_FLAG = re.compile("given|fixed|locked|initial", re.IGNORECASE)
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


class Record(NamedTuple):
    """The row, the column and the digit of one given.

    Until `in_order` has sorted them out, the three stand in the order in which they were written.
    """

    row: int  # counting from 1, or perhaps from 0
    column: int  # counting as the row does
    digit: int  # 0 only where every cell is listed
    line: int  # where it stands in the source
    is_named: bool = False  # whether names have put it in order
    marks: tuple[str, ...] = ()  # the punctuation inside it, which all of one puzzle share

    def in_order(self, order: Order | None) -> "Record":
        """Rearrange the three digits, unless names within the record have already done so."""
        if order is None or self.is_named:
            return self
        row, column, digit = (self[:3][index] for index in order)
        return self._replace(row=row, column=column, digit=digit, is_named=True)


def order_of(names: Sequence[str]) -> Order | None:
    """Which of these fields are the row, the column and the digit. None if that is unclear.

    The digit needs no known name, if it is the only field left.
    """
    words = [{word.lower() for word in _WORD.findall(name)} for name in names]
    rows, columns, digits = ([i for i, has in enumerate(words) if has & n] for n in _NAMES)
    others = [index for index in range(len(names)) if index not in rows + columns]
    digits = [index for index in others if index in digits] or others
    if len(rows) == len(columns) == len(digits) == 1 and rows != columns:
        return rows[0], columns[0], digits[0]
    return None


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
    entry = _as_puzzle(records)
    if isinstance(entry, Puzzle):
        entry = _damage_among(records, block) or entry._replace(title=block.title)
    return Found([entry], records[-1].line) if entry else None


def read_wide(block: Block) -> Found | None:
    """The puzzle, if the block is records with more than three fields, under a line of names."""
    delimiter = delimiter_of(block.previous, fewest=3)
    names = fields_of(block.previous, delimiter) if delimiter else []
    if not order_of([name for name in names if not _GIVEN_FLAG.search(name)]):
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
    return _as_puzzle([Record(int(a), int(b), int(c), n).in_order(order) for (a, b, c), n in rows])


def read_named(objects: Sequence[dict[str, str]], line: int) -> Entry | None:
    """The puzzle, if these JSON objects, XML elements or table rows are all records."""
    records = []
    for fields in objects:
        flags = [fields[name].lower() for name in fields if _GIVEN_FLAG.search(name)]
        names = [name for name in fields if not _GIVEN_FLAG.search(name)]
        order = order_of([*names, "digit"]) or order_of(names)  # a blank may have no digit at all
        if order is None:
            return None
        texts = [*(tidy(fields[name]) for name in names), ""]
        row, column, digit = (texts[index] for index in order)
        if digit in ("", ".") or "false" in flags or "0" in flags:
            if len(objects) != len(CELLS):
                continue
            digit = "0"
        if not re.fullmatch(r"\d,\d,\d", f"{row},{column},{digit}"):
            found = quoted(f"{row}, {column}, {digit}")
            return PuzzleError(f"found {found}, expected row, column, digit", line)
        records.append(Record(int(row), int(column), int(digit), line, is_named=True))
    return _as_puzzle(records) if len(records) >= FEWEST_GIVENS else None


def read_elements(document: str) -> list[Entry]:
    """The puzzles in XML, where an element's attributes, children and own text are its fields."""
    try:
        root = ElementTree.fromstring(document.strip())
    except (ElementTree.ParseError, ValueError):
        return []
    entries = []
    for parent in root.iter():
        cells = [child for child in parent if child.tag == parent[len(parent) // 2].tag]
        if len(cells) >= FEWEST_GIVENS and (entry := read_named(list(map(_fields, cells[:82])), 1)):
            entries.append(entry)
    return entries


def _fields(element: ElementTree.Element) -> dict[str, str]:
    """An element's fields by name: its attributes, its children, and its own text as the digit."""
    fields = element.attrib | {child.tag: child.text or "" for child in element}
    return fields | {"digit": element.text} if element.text and element.text.strip() else fields


def _gather(block: Block) -> list[Record]:
    """Collect records from the top of the block, until they end or cells begin to come twice."""
    records: list[Record] = []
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


def _first_puzzle(records: list[Record]) -> list[Record]:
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


def _damage_among(records: list[Record], block: Block) -> PuzzleError | None:
    """Report a line among the records that has several digits and yet is no record."""
    good = {record.line for record in records}
    for number, text, _ in islice(block, records[-1].line - records[0].line):
        if number not in good and len(re.findall(r"\d", _BESIDE.sub("", text))) > 1:
            return PuzzleError(f"found {quoted(text.strip())}, expected row, column, digit", number)
    return None


def _records_in(text: str, line: int) -> list[Record]:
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
        record = Record(first, second, third, line, marks=marks)
        records.append(record.in_order(order_of(names)) if any(names) else record)
    return records


def _as_puzzle(records: list[Record]) -> Entry | None:
    """The puzzle that the records give. None if they are more likely some other numbers."""
    entry, order = _board(records), "row, column and digit"
    digit_first = _board([record.in_order((1, 2, 0)) for record in records])
    if not is_valid(entry) and is_proper(digit_first):
        entry, order = digit_first, "digit, row and column"
    if not is_proper(entry) and (_are_cells(records) or not _are_sorted_clues(records)):
        return None
    if isinstance(entry, Puzzle) and not records[0].is_named:
        return entry._replace(note=f"no known names give the records' order: read as {order}")
    return entry


def _are_cells(records: list[Record]) -> bool:
    """Whether 27 supposed records are really the 81 cells of a valid board, three to a line."""
    cells = tuple(number for record in records for number in record[:3])
    return len(cells) == 81 and (is_valid(Puzzle(cells)) or is_valid(Puzzle(from_blocks(cells))))


def _are_sorted_clues(records: list[Record]) -> bool:
    """Whether the records look like a puzzle's: nearly sorted, with few repeats in a row."""
    back_by_row = sum((a.row, a.column) >= (b.row, b.column) for a, b in pairwise(records))
    back_by_column = sum((a.column, a.row) >= (b.column, b.row) for a, b in pairwise(records))
    given = [(record.row, record.digit) for record in records if record.digit != BLANK]
    return min(back_by_row, back_by_column) <= 2 and 5 * len(set(given)) >= 4 * len(given)


def _board(records: list[Record]) -> Entry:
    """Put the records on a board. Places count from 0 if some place is 0 and none is 9."""
    places = {place for record in records for place in record[:2]}
    first = 0 if 0 in places and 9 not in places else 1
    digits: dict[int, int] = {}
    for row, column, digit, line, *_ in records:
        cell = cell_at(row - first, column - first)
        if min(row, column) < first or (digit == BLANK and len(records) != 81):
            return PuzzleError("found 0 in a record, expected row, column and digit from 1", line)
        if digits.setdefault(cell, digit) != digit:
            return PuzzleError(f"found a second digit for {cell_name(cell)}, expected one", line)
    return Puzzle(tuple(digits.get(cell, BLANK) for cell in CELLS), records[0].line)
