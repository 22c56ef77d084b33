"""What one line of a grid is: a row of cells, a ruled line, or neither."""

import csv
import re
from dataclasses import dataclass

from ninefold.formats.one_line import BLANKS, CELL_CHARACTERS

LONGEST_ROW = 2000  # characters; 81 quoted cells with wide spacing still fit

_RULE = re.compile(r"[-=~_*+|!:.'/\\\s]+")  # what ruled lines are drawn with
_STROKE = re.compile(r"[=~+:']|[-_*]\s?[-_*]")  # what a row of dots between bars would not have

# Titles that are all digits, and could pass for a row.
_NUMERIC_TITLE = re.compile(
    r"""( \d{4}([-./])\d\d\2\d\d                    # 2024-03-14
        | (?!.{9}$)\d\d?([-./])\d\d?\3\d\d(\d\d)?  # 14/03/2024 or 3.1.24, unless as long as a row
        | \d\d?([-./])\d\d?\5(20)\d\d              # 3.14.2024: no row has two kinds of blank
        ) ([ T]\d\d?:[\d:]+)?                      # a time of day
      | \d\d?\.\d(/\d\d?\.\d){2}                   # Sudoku Explainer's three ratings
      | 9\ ?[x ]\ ?9 | 3\ 3                        # the size
    """,
    re.VERBOSE,
)
# A comment beside the cells, or the mark of a quotation or a list before them.
_REMARK = re.compile(r"\s(#|//|<-|←).*|/\*[^*]*[a-z]{2}[^*]*\*/|^\s*(>|- (?=\[))")
# A row's label that cannot be a cell: "Row 1:", "r1" or "1)".
_LABEL = re.compile(r"^\s*(r(ow)? ?[1-9a-j]\b[:.)]?|[1-9a-j] ?[:)](?!.*:))", re.IGNORECASE)
_CODE = re.compile(  # before an array: "board =", "np.array(", "new int[][]"
    r"""^(.*=(?=\s*[\w.\[\] ]*[\[{("']))?\s*((new )?[a-z][\w.]+(\[\])*\s*(?=[\[{(]))?""",
    re.IGNORECASE,
)
_WORD = re.compile(r"(?!xx)[^\W\d_]{2}", re.IGNORECASE)  # two letters, which no cell has
# Padded cells with "||" between the boxes, where it is a heavier line and not an empty field.
_DOUBLED_BARS = re.compile(r"\|\|?(([^|]{2,9}\|){3}\|){2}([^|]{2,9}\|){3}\|?")
_BETWEEN_ARRAYS = re.compile(r"[\]})]\s*,?\s*[\[{(]")  # where one printed row meets the next
_ARRAY = re.compile(r"[\[{(]([^\[\]{}()]*)[\]})]")  # the innermost brackets, and what they hold
# A digit that a spreadsheet made a decimal of.
_WHOLE_NUMBER = re.compile(r"(\d)(?:[.,]0*)?(?:[eE]\+?0+)?")
_CELL = re.compile(rf"[{re.escape(BLANKS)}]|\d+|u\d")  # a blank, a digit, pencil marks, or ".sdx"
_NOTHING = frozenset({"null", "none", "nil", "nan", "na", "&nbsp;"})  # blanks, in other words


@dataclass
class Row:
    """A line of cells, not yet checked."""

    line: int  # its number in the file
    text: str  # the line itself, for grids in which only its place tells a blank
    cells: list[str]  # as written; "" for an empty field
    separator: str  # between its cells: one of ",;|\t", "box" for bars between boxes, or " "
    gap: int = 0  # how strongly it is set apart from the row before: see `grouping`
    title: str = ""  # the last title above it

    @property
    def bars(self) -> str:
        """The text, with every kind of bar as "|"."""
        return self.text.replace("!", "|")

    @property
    def hollow(self) -> bool:
        """Whether it could as well be a spacer as a row of blanks."""
        return not any(self.cells) or bool(self.stroke)

    @property
    def stroke(self) -> str:
        """Its character, if it is all "-", "_" or "*": that is a ruled line or a row of blanks."""
        marks = set(self.cells) - {""}
        return marks.pop() if marks in ({"-"}, {"_"}, {"*"}) else ""

    @property
    def blank(self) -> str | None:
        """How it writes a blank: "" for an empty field or a space. None if it shows no sign."""
        if self.counts_up or self.hollow:
            return None
        # The first cell may be a row's number, which can be 0.
        cells = self.cells[len(self.cells) > 9 :]
        spaces = self.separator == "box" and len(cells) < 9
        written = (cell for cell in cells if len(cell) == 1 and cell in BLANKS)
        return next(written, "" if spaces or "" in cells else None)

    @property
    def narrow(self) -> bool:
        """Whether it is nearer to the three cells of block order than to nine."""
        return len(self.cells) <= 4 and self.separator != "box"

    @property
    def counts_up(self) -> bool:
        """Whether it reads 1, 2, 3 and so on, as a column heading does."""
        numbers = [cell for cell in self.cells if cell.isdecimal()]
        ranges = (range(first, first + len(numbers)) for first in (0, 1))
        return len(numbers) >= 9 and any(numbers == list(map(str, r)) for r in ranges)

    @property
    def shape(self) -> tuple[str, int]:
        """What the rows of one grid have in common, and a heading often lacks."""
        return self.separator, 0 if self.separator == "box" else len(self.cells)

    def follow(self, dropped: "Row", gap: int, title: str = "") -> None:
        """Take over from a line above that turned out not to be a row, and is worth this gap."""
        self.gap += dropped.gap + gap
        self.title = self.title or dropped.title or title


def is_rule(line: str) -> bool:
    """Whether the line could be a frame, a line between bands, or the brackets of an array."""
    return bool(_RULE.fullmatch(line) and _STROKE.search(line)) or not line.strip("[]{}(),; ")


def read_rows(line: str, number: int) -> list[Row]:
    """The rows on a line: none if it is words, and several if it is a printed array of arrays."""
    if len(line) > LONGEST_ROW or _NUMERIC_TITLE.fullmatch(line.strip()):
        return []
    whole = line = _REMARK.sub("", line)
    # Only the start of the line is searched for code, since that pattern is slow on a long one.
    if re.search("[=({]", line[:80]):
        line = _CODE.sub("", line[:80]) + line[80:]
    parts = [line]
    if re.search(r"[\[\]{}]|\(.*\)", line):
        several = _BETWEEN_ARRAYS.search(line) and "|" not in line
        parts = _ARRAY.findall(line) if several else [_unbracketed(line)]
    rows = [_read_row(part, number) for part in parts]
    # Brackets around a number or two are an index or a size, as in "int[9, 9]".
    found = [row for row in rows if row and (parts == [whole] or len(row.cells) > 2)]
    return found if len(found) == len(rows) else []


def _unbracketed(line: str) -> str:
    """The line without the brackets of an array, and whatever follows the last of them."""
    return re.sub(r"[\[\]{}()]", " ", re.sub(r"[\]})][^\]}\d]*(dtype.*)?$", "", line))


def _read_row(text: str, number: int) -> Row | None:
    """The text as a row, unless too little of it looks like cells."""
    separator, fields = _split(_LABEL.sub("", text).replace("!", "|"))
    # Among a few words, "5." is two cells and not a decimal.
    cells = [_tidy(field) if len(fields) >= 6 else field.strip(" \"'") for field in fields]
    written = sum(bool(_CELL.fullmatch(cell)) for cell in cells)
    if separator in (" ", "box"):
        cells = _without_frame(_spelt_out(cells))
    elif any(map(_CELL.fullmatch, cells[:9])):
        cells[9:] = ["" if _WORD.search(cell) else cell for cell in cells[9:]]  # a remark beside it
    row = Row(number, text, cells, separator)
    return row if _resembles_row(row, written) else None


def _resembles_row(row: Row, written: int) -> bool:
    """Whether it is a row, perhaps with a slip that an error should point at, and not a title.

    `written` is how many of its fields were cells in their own right, before any was spelt out.
    """
    strays = [cell for cell in row.cells if cell and not _CELL.fullmatch(cell)]
    if not strays:
        return bool(row.cells) or row.separator == "box"
    if any(len(stray) > 1 for stray in strays):
        # Empty fields are not counted, so a spreadsheet's row shows fewer cells.
        digits = sum(len(cell) == 1 for cell in row.cells)
        in_sheet = row.separator != " " and len(row.cells) >= 9 and len(strays) == 1
        return digits >= 2 if in_sheet else written >= max(7, 3 * len(strays))
    unknown_blank = len(set(strays)) == 1 and len(row.cells) == 9
    filled = sum(map(bool, row.cells)) - len(strays)
    may_be_labels = len(strays) <= 2 and (len(row.cells) > 2 or row.separator == "box")
    return unknown_blank or may_be_labels or len(strays) <= filled


def _split(line: str) -> tuple[str, list[str]]:
    """The line's separator, and the fields that it separates."""
    if _DOUBLED_BARS.fullmatch(line.strip()):
        line = line.replace("||", "|")
    bars = line.count("|")
    if bars >= 8:
        fields = line.split("|")
        if bars >= 10:  # then the outermost bars are a frame
            fields = fields if fields[0].strip() else fields[1:]
            fields = fields if fields[-1].strip() else fields[:-1]
        if sum(len(field.strip(" *")) >= 3 for field in fields) < 9:
            return "|", fields
    for delimiter in "\t;,":
        if line.count(delimiter) >= 2 and not bars:
            fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            if len(fields) >= 9 or all(len(_tidy(field)) <= 1 for field in fields):
                return delimiter, fields
    return "box" if bars >= 2 else " ", re.sub(r"""[|+/,;:"']""", " ", line).split()


def _tidy(field: str) -> str:
    """The field without quotes, Markdown's emphasis or a spreadsheet's decimals."""
    field = field.strip().strip("\"'`").strip()
    if field.lower() in _NOTHING:
        return "."
    match = _WHOLE_NUMBER.fullmatch(field) or re.fullmatch(r"\*\*?(\w)\*\*?", field)
    return match[1] if match else field


def _spelt_out(words: list[str]) -> list[str]:
    """The cells of words such as "53. .7. ...", in which each character is one."""
    if 9 <= len(words) <= 11 and sum(map(len, words)) != 81:
        return words  # a cell each: long ones are pencil marks
    if len(words) >= 9 and len(set(map(len, words))) > 1:
        return words  # uneven groups, which could add up to 81 only by chance
    cells: list[str] = []
    for word in words:
        strange = [c for c in word if c not in CELL_CHARACTERS]
        few = 3 * len(strange) <= len(word) and not _WORD.match(word)
        cells += word if few or (len(word) == 9 and len(set(strange)) == 1) else [word]
    return cells


def _without_frame(cells: list[str]) -> list[str]:
    """The cells without a "*" or "-" that stands where a frame does, and so is not a blank."""
    for length, places in ((13, (0, 4, 8, 12)), (11, (3, 7)), (11, (0, 10))):
        marks = {cells[place] for place in places} if len(cells) == length else set()
        if marks in ({"*"}, {"-"}) and (length == 13 or cells.count(*marks) == 2):
            return [cell for place, cell in enumerate(cells) if place not in places]
    return cells
