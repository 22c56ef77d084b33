"""Tables in markup: those of HTML, and LaTeX's tables, matrices and Sudoku packages.

Each is first cut into rows of cell texts, and `_read_if_grid` then reads those.
"""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from itertools import islice

from ninefold.core.grid import CELLS, FEWEST_GIVENS
from ninefold.formats.block import COMMENT, Block, Found, Line
from ninefold.formats.cells import Table
from ninefold.formats.decoding import simplified
from ninefold.formats.dialects.record_fields import as_game
from ninefold.formats.dialects.rows import bare
from ninefold.formats.dialects.table import as_row, trim
from ninefold.formats.grids.reading import GridStyle, read_rows, without_titles
from ninefold.formats.grids.row import MOST_ROWS, Row, first_group
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, as_title, other_size
from ninefold.formats.stopping import checkpoint

MOST_HTML_LINES = 5000  # the most lines that an HTML table may take
DEEPEST = 12  # the most HTML tables that may be open inside one another

_START = re.compile(r"<table\b", re.IGNORECASE)  # the start of an HTML table
_SPANS = ("colspan", "rowspan")  # the attributes that merge cells
_HEADING = re.compile(r"<h[1-6][^<>]*>([^<]+)", re.IGNORECASE)  # a heading; captures its words

MOST_LATEX_LINES = 300  # the most lines in one LaTeX environment, or in one run of `\setrow`

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"  # braces, with up to two more levels inside
_OPTION = r"(?:\[[^\[\]]*\])?"  # an argument in square brackets, if there is one
# The start of an environment, with its arguments. A table has some, such as {|c|c|c|}.
_BEGIN = re.compile(
    r"\\begin\{(?:sudoku|sudoku-block|[pbBvV]?(?:small|Nice)?[mM]atrix)\}"
    rf"|\\begin\{{(?:tabular[x*]?|array|longtable|tblr|NiceTabular)\}}{_OPTION}(?:{_GROUP})*"
)
_ROW_END = re.compile(rf"\\\\\*?{_OPTION}|\\tabularnewline|\\cr\b")  # the end of a row, in a table
# A sign that is drawn in an empty cell.
_BLANK_SIGN = re.compile(r"\\(?:cdot|bullet|square|Box|_)(?![a-zA-Z])")
# All that is not a cell's text: a command whose argument is not shown, any other, and marks.
_MARKUP = re.compile(
    rf"\\(?:multicolumn|rule|setlength)(?:{_OPTION}{_GROUP}){{2}}"
    r"|\\(?:(?:text|cell|row|arrayrule)?color|[hv]?phantom|[hv]space\*?|cline|hhline|Xhline|noalign)"
    rf"{_OPTION}{_GROUP}"
    rf"|\\[a-zA-Z]+{_OPTION}|\\.|[{{}}$~\s]"
)
# A row in logicpuzzle, `\setrow{9}{{},2,...}`, and in the TikZ idiom, `\setrow{ }{2}...`.
_NUMBERED_ROW = re.compile(rf"\\setrow\s*\{{([0-9]{{1,2}})\}}\s*(?=\{{[^,]{{0,30}},)({_GROUP})")
_BRACED_ROW = re.compile(rf"\\setrow((?:\s*{_GROUP}){{4,}})")


@dataclass
class _Cell:
    """A `<td>` or a `<th>`."""

    line: int  # where it starts
    is_heading: bool  # whether it is a `<th>`
    text: str = ""  # what it shows, without spaces
    is_editable: bool = False  # whether it is a field that a player can type in
    inner: list[list[str]] = field(default_factory=list)  # the texts of a table inside it


@dataclass
class _Table:
    """A table that has not ended yet."""

    title: str  # its caption, or else the heading above it
    # Its rows so far, some of them empty.
    rows: list[list[_Cell]] = field(default_factory=lambda: [[]])
    cell: _Cell | None = None  # the one that is open
    has_span: bool = False  # whether some cell covers several rows or columns


def _read_if_grid(table: Table, lines: list[int], title: str, is_cut: bool = False) -> list[Entry]:
    """The puzzles in rows of cell texts, or their errors. Nothing, if they are like no board.

    A table that `is_cut` at a limit ends within a grid, which is left out.
    """
    cells = [cell for row in table for cell in row]
    short = [cell for cell in cells if len(cell) <= 1]
    if len(short) < 0.7 * len(cells) or not any(cell in set("123456789") for cell in short):
        return []
    side = len(table)
    if side in (4, 6, 12, 16, 25) and _is_square(table, side):
        # A small matrix is more often mathematics, which has no empty cells.
        return [other_size(side, lines[0])] if "" in cells or side > 9 else []
    if sum(len(row) >= 8 for row in table) < 7:
        return []
    too_long = [_cut_off(MOST_ROWS, "rows", lines[MOST_ROWS])] if len(table) > MOST_ROWS else []
    cut_up = (as_row([bare(simplified(field)) for field in fields]) for fields in table[:MOST_ROWS])
    rows = [Row(line, "", cells) for line, cells in zip(lines, cut_up, strict=False) if cells]
    entries: list[Entry] = []
    while kept := without_titles(first_group(iter(rows), 9), 9):
        rows = rows[rows.index(kept[-1]) + 1 :]
        kept[0].title = title
        if (is_cut or too_long) and not rows:
            kept = kept[: len(kept) - len(kept) % 9]
        entries += read_rows(kept, GridStyle(trim)) if kept else []
    return [*entries, *too_long] if entries else []


def _cut_off(most: int, units: str, line: int) -> PuzzleError:
    """The error for a table that is past its limit of rows or lines, so the rest is not read."""
    cause = f"found a table of over {most} {units}, which is the limit: split it into several"
    return PuzzleError(cause, line)


def read_html(block: Block) -> Found | None:
    """The puzzles in the HTML tables that start on the first line: in nine rows, or nine boxes."""
    if not _START.search(block.first.text):
        return None
    heading = _HEADING.search(block.heading) if block.passed else None
    parser = _Parser(unescape(heading[1]) if heading else block.title)
    for line in islice(block, MOST_HTML_LINES):
        parser.line = line.number
        try:
            parser.feed(line.original + "\n")
        except AssertionError:  # how `HTMLParser` refuses a broken `<![` section
            break
        if len(parser.tables) > DEEPEST:
            return Found(parser.entries, line.number)
        if parser.is_done():
            break
    is_cut = not parser.is_done() and _goes_past(block, line, MOST_HTML_LINES)
    while parser.tables:  # the page is cut short
        parser.end_table(is_cut)
    cut_off = [_cut_off(MOST_HTML_LINES, "lines", parser.line)] if is_cut else []
    return Found([*parser.entries, *cut_off], parser.line) if parser.entries else None


def _goes_past(block: Block, last: Line, most: int) -> bool:
    """Whether reading has stopped at `last` because of a limit of `most` lines, and more follow."""
    is_at_limit = last.number - block.first.number + 1 == most
    return is_at_limit and any(islice(block, most, most + 1))


class _Parser(HTMLParser):
    """Cuts tables into cells. HTML may leave out end tags, so a cell also ends at the next one."""

    def __init__(self, title: str) -> None:
        """Start outside any table."""
        super().__init__()
        self.line = 0  # the number of the line that is being fed
        self.tables: list[_Table] = []  # the tables that are open, outermost first
        self.entries: list[Entry] = []  # what the tables that have ended held
        self._title = title  # the title for the next table
        self._tag = ""  # the last start tag, until any end tag
        self._around_grid = 0  # how many tables were open around the last grid

    def is_done(self) -> bool:
        """Whether to stop: the table has ended, or it only lays out a page with other things in."""
        cell = self.tables[-1].cell if self.tables else None
        if cell and len(cell.text) > 80:  # prose, or a puzzle in another dialect
            return True
        in_tag = bool(_START.match(self.rawdata))  # a start tag that goes on in the next line
        return len(self.tables) <= self._around_grid and not in_tag

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        """Open a table, a row or a cell, or take the value of a field."""
        checkpoint()
        self._tag, attributes = tag, dict(attrs)
        table = self.tables[-1] if self.tables else None
        if tag == "table":
            self.tables.append(_Table(self._title))
        elif table and tag == "tr":
            table.rows.append([])
        elif table and tag in ("td", "th"):
            table.cell = _Cell(self.line, is_heading=tag == "th")
            table.rows[-1].append(table.cell)
            table.has_span |= any(attributes.get(name, "1") != "1" for name in _SPANS)
        elif tag == "input" and attributes.get("type") != "hidden":
            self.handle_data(attributes.get("value") or "")
            if table and table.cell:
                table.cell.is_editable = attributes.keys().isdisjoint(("readonly", "disabled"))
        elif tag == "img":  # a picture of a digit must not pass for a blank
            self.handle_data(attributes.get("alt") or "?!")

    def handle_endtag(self, tag: str) -> None:
        """Close a table or a cell."""
        self._tag = ""
        if self.tables and tag == "table":
            self.end_table()
        elif self.tables and tag in ("td", "th", "tr"):
            self.tables[-1].cell = None

    def handle_data(self, data: str) -> None:
        """Take in the text between two tags."""
        table = self.tables[-1] if self.tables else None
        if table and self._tag == "caption":
            table.title = data.strip() or table.title
        elif re.fullmatch("h[1-6]", self._tag):
            self._title = data.strip() or self._title
        elif table and table.cell and self._tag not in ("script", "style"):
            table.cell.text = (table.cell.text + "".join(simplified(data).split()))[:100]

    def end_table(self, is_cut: bool = False) -> None:
        """Read the innermost table, and give its texts to the cell around it, if any."""
        table = self.tables.pop()
        # In a table that is cut at a limit, the last row may have lost a cell or its digit.
        rows = [row for row in (table.rows[:-1] if is_cut else table.rows) if row]
        texts, lines = _texts(rows)
        entries = _read_if_grid(texts, lines, as_title(table.title), is_cut)
        cells = [cell for row in rows for cell in row if not cell.is_heading]
        if len(entries) == 1 and isinstance(entries[0], Puzzle) and len(cells) == len(CELLS):
            fields = [{"editable": str(cell.is_editable)} for cell in cells]
            entries = [as_game(entries[0], list(enumerate(fields)))]
        if not entries and table.has_span and _has_cells_of_puzzle(texts):
            cause = "found a grid with colspan or rowspan, expected a <td> for each cell"
            entries = [PuzzleError(cause, lines[0])]
        if entries:
            self.entries += entries
            self._around_grid = len(self.tables)
        elif self.tables and (outer := self.tables[-1].cell):
            outer.inner = texts


def _has_cells_of_puzzle(texts: Table) -> bool:
    """Whether a table of any shape has a puzzle's rows, with no digit twice in one of them."""
    rows = [[text for text in row if text in set("123456789")] for row in texts]
    is_short = sum(len(text) > 1 for row in texts for text in row) < 9
    has_no_repeat = all(len(set(row)) == len(row) for row in rows)
    return len(rows) >= 9 and sum(map(len, rows)) >= FEWEST_GIVENS and is_short and has_no_repeat


def _texts(rows: list[list[_Cell]]) -> tuple[list[list[str]], list[int]]:
    """The texts of a table's cells, and the line of each row."""
    if _is_square(rows, 3) and all(_is_square(box.inner, 3) for band in rows for box in band):
        texts = [
            [text for box in band for text in box.inner[row]] for band in rows for row in range(3)
        ]
        return texts, [band[0].line for band in rows for _ in range(3)]
    # Headings are dropped only if that leaves a board: Markdown makes any first row into headings.
    data = [[cell for cell in row if not cell.is_heading] for row in rows]
    data = [row for row in data if row]
    if _is_square(data, 9):
        rows = data
    return [[cell.text for cell in row] for row in rows], [row[0].line for row in rows]


def _is_square(rows: list[list[_Cell]] | list[list[str]], side: int) -> bool:
    """Whether there are this many rows, of this many cells each."""
    return [len(row) for row in rows] == [side] * side


def read_latex(block: Block) -> Found | None:
    """The puzzles in the LaTeX environment, or the run of rows, that starts on the first line."""
    if "\\setrow" in block.first.text:
        return _read_set_rows(block)
    if "\\begin" in block.first.text and _BEGIN.search(block.first.text):
        return _read_environments(block)
    return None


def _code(line: Line) -> str:
    """A line of LaTeX without its comment."""
    return "" if line.text == COMMENT else re.split(r"(?<!\\)%", line.text)[0]


def _text(cell: str) -> str:
    """What a cell of LaTeX shows, without its commands and braces."""
    return _MARKUP.sub("", _BLANK_SIGN.sub(".", cell))


def _read_environments(block: Block) -> Found | None:
    """Read as far as the next line that ends an environment."""
    lines = []
    for line in islice(block, MOST_LATEX_LINES):
        lines.append(_code(line))
        if "\\end{" in lines[-1]:
            break
        if len(lines) > 1 and "\\begin{" in lines[-1]:  # this one only lays out others
            return None
    entries: list[Entry] = []
    number = block.first.number
    is_cut = "\\end{" not in lines[-1] and _goes_past(block, line, MOST_LATEX_LINES)
    before, *parts = _BEGIN.split("\n".join(lines))
    for part in parts:
        number += before.count("\n")
        entries += _read_body(part.partition("\\end{")[0], number, block.title, is_cut)
        before = part
    cut_off = [_cut_off(MOST_LATEX_LINES, "lines", line.number)] if is_cut else []
    return Found([*entries, *cut_off], line.number) if entries else None


def _read_body(body: str, number: int, title: str, is_cut: bool) -> list[Entry]:
    """Read the inside of an environment, which starts on the line with this number."""
    table, numbers = [], []
    is_table = "&" in body  # or else the sudoku package's rows, such as "|5| |4|."
    rows = _ROW_END.split(body) if is_table else re.split(r"\|\s*\.", body)
    for row in rows[:-1] if is_cut else rows:  # a row that is cut has no end
        cells = row.split("&") if is_table else row.split("|")[1:]
        number += row.count("\n")
        if len(cells) > 1:
            table.append([_text(cell) for cell in cells])
            numbers.append(number)
    return _read_if_grid(table, numbers, title, is_cut)


def _read_set_rows(block: Block) -> Found | None:
    r"""Read a run of `\setrow` commands."""
    rows: list[tuple[int, list[str], int]] = []  # the height on the page, the cells and the line
    for line in islice(block, MOST_LATEX_LINES):
        code, before = _code(line), len(rows)
        for height, cells in _NUMBERED_ROW.findall(code):
            rows.append((int(height), cells.split(","), line.number))
        for groups in _BRACED_ROW.findall(code):
            rows.append((0, re.findall(_GROUP, groups), line.number))
        if code.strip() and len(rows) == before:
            break
    if not rows:
        return None
    last = rows[-1][2]
    rows.sort(key=lambda row: -row[0])  # logicpuzzle counts its rows from the bottom
    table = [[_text(cell) for cell in cells] for _, cells, _ in rows]
    is_cut = (len(rows) > before or not code.strip()) and _goes_past(block, line, MOST_LATEX_LINES)
    entries = _read_if_grid(table, [number for _, _, number in rows], block.title, is_cut)
    cut_off = [_cut_off(MOST_LATEX_LINES, "lines", last)] if is_cut else []
    return Found([*entries, *cut_off], last) if entries else None
