"""HTML tables: nine rows of nine cells, or three rows of three tables, one for each box."""

import re
from dataclasses import dataclass, field
from html import unescape
from html.parser import HTMLParser
from itertools import islice

from ninefold.formats.block import Block, Found
from ninefold.formats.decoding import simplified
from ninefold.formats.dialects.table import read_if_grid
from ninefold.formats.puzzle import Entry, as_title
from ninefold.formats.stopping import checkpoint

MOST_LINES = 5000  # in one table
DEEPEST = 12  # tables inside one another

_START = re.compile(r"<table\b", re.IGNORECASE)  # of a table
_HEADING = re.compile(r"<h[1-6][^<>]*>([^<]+)", re.IGNORECASE)  # captures its words


@dataclass
class _Cell:
    """A `<td>` or a `<th>`."""

    line: int  # where it starts
    is_heading: bool  # whether it is a `<th>`
    text: str = ""  # without spaces
    inner: list[list[str]] = field(default_factory=list)  # the texts of a table inside it


@dataclass
class _Table:
    """A table that has not ended yet."""

    title: str  # its caption, or else the heading above it
    rows: list[list[_Cell]] = field(default_factory=lambda: [[]])  # some may be empty
    cell: _Cell | None = None  # the one that is open


def read(block: Block) -> Found | None:
    """The puzzles in the tables that start on the block's first line."""
    if not _START.search(block.first.text):
        return None
    heading = _HEADING.search(block.heading) if block.passed else None
    parser = _Parser(unescape(heading[1]) if heading else block.title)
    for line in islice(block, MOST_LINES):
        parser.line = line.number
        try:
            parser.feed(line.original + "\n")
        except AssertionError:  # how `HTMLParser` refuses a broken `<![` section
            break
        if len(parser.tables) > DEEPEST:
            return Found(parser.entries, line.number)
        if parser.is_done():
            break
    while parser.tables:  # the page is cut short
        parser.end_table()
    return Found(parser.entries, parser.line) if parser.entries else None


class _Parser(HTMLParser):
    """Cuts tables into cells. HTML may leave out end tags, so a cell also ends at the next one."""

    def __init__(self, title: str) -> None:
        """Start outside any table."""
        super().__init__()
        self.line = 0  # the number of the line that is being fed
        self.tables: list[_Table] = []  # those that are open, from the outermost
        self.entries: list[Entry] = []  # from those that have ended
        self._title = title  # for the next table
        self._tag = ""  # the last start tag, until any end tag
        self._around_grid = 0  # how many tables were open around the last grid

    def is_done(self) -> bool:
        """Whether to stop here, and leave the rest of a table that lays out the page to others."""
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
        elif tag == "input" and attributes.get("type") != "hidden":
            self.handle_data(attributes.get("value") or "")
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

    def end_table(self) -> None:
        """Read the innermost table, and give its texts to the cell around it, if any."""
        table = self.tables.pop()
        rows = [row for row in table.rows if row]
        texts, lines = _texts(rows)
        if entries := read_if_grid(texts, lines, as_title(table.title)):
            self.entries += entries
            self._around_grid = len(self.tables)
        elif self.tables and (outer := self.tables[-1].cell):
            outer.inner = texts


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
