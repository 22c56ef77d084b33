"""Tables: a comma, a semicolon, a tab or a bar between every two cells, so a blank may be empty.

5,3,,,7,,,,        | 5 | 3 |   |   | 7 |   |   |   |   |
"""

import csv
import re
from functools import partial
from itertools import islice, takewhile

from ninefold.formats.block import Block, Found
from ninefold.formats.cells import Table, is_cell, resembles_row, tidy
from ninefold.formats.dialects.rows import LONGEST_ROW, WORD, bare
from ninefold.formats.grids.reading import GridStyle, is_ruled, read_grid, read_rows
from ninefold.formats.grids.row import Row, blanks_in, without_labels, without_spacers

# Padded cells with "||" between the boxes, where it is a heavier line and not an empty field.
_DOUBLED_BARS = re.compile(r"\|\|?(([^|]{2,9}\|){3}\|){2}([^|]{2,9}\|){3}\|?")
_MARKDOWN_RULE = re.compile(r"\|?( ?:?-+:? ?\|){8,}( ?:?-+:? ?)?")  # under a table's heading


def read(block: Block) -> Found | None:
    """The grid, if the block starts with a row of a table."""
    text = block.first.text
    if text.replace("!", "|").count("|") >= 5:
        framed = text.lstrip().startswith("|") and text.count("|") >= 10
        cut_line, style = partial(cut_at_bars, framed=framed), _BARRED
    elif delimiter := delimiter_of(text, fewest=3):
        cut_line, style = partial(cut, delimiter=delimiter), GridStyle(trim)
    else:
        return None
    return read_grid(block, cut_line, style) if cut_line(text) else None


def read_markdown(block: Block) -> Found | None:
    """A Markdown table. It must have a heading, which may be the grid's first row."""
    lines = list(takewhile(lambda line: "|" in line.text, islice(block, 13)))
    if len(lines) < 3 or not _MARKDOWN_RULE.fullmatch(lines[1].text.strip()):
        return None
    if any(line.text.count("--") > 3 for line in lines[2:]):
        return None  # it has more rules than Markdown does
    if len(lines) == 9 and not re.search("--|:", lines[1].text):
        return None  # "|-|-|" is a row of blanks, since the grid needs it
    framed = lines[1].text.lstrip().startswith("|")
    heading, _, *rows = (Row(n, text, cut_at_bars(text, framed) or []) for n, text, _ in lines)
    solved = len(rows) == 8 and all(all(row.cells) and not row.blanks for row in rows)
    if not (heading.hollow or (heading.counts_up and not solved)):
        rows.insert(0, heading)
    if len(lines) == 13 or not all(row.cells for row in rows):
        return None
    rows[0].title = block.title
    return Found(read_rows(rows, _BARRED), lines[-1].number)


def delimiter_of(text: str, fewest: int) -> str:
    """The tab, semicolon or comma that the line has at least `fewest` of, if there is one."""
    text = "" if re.search(r"\||^[^,;\t]*[\[{(]", bare(text[:LONGEST_ROW])) else text
    return next((delimiter for delimiter in "\t;," if text.count(delimiter) >= fewest), "")


def cut(text: str, delimiter: str) -> list[str] | None:
    """The cells of a spreadsheet's line, or None if it is not one."""
    if len(text) > LONGEST_ROW or text.count(delimiter) < 2:
        return None
    return as_row(fields_of(bare(text), delimiter))


def fields_of(text: str, delimiter: str) -> list[str]:
    """What stands between the delimiters of a line, without any quotes."""
    return next(csv.reader([text[:LONGEST_ROW]], delimiter=delimiter, skipinitialspace=True), [])


def cut_at_bars(text: str, framed: bool = False) -> list[str] | None:
    """The cells of a line with a bar between every two, or None if it is not one."""
    if len(text) > LONGEST_ROW:
        return None
    text = bare(text).replace("!", "|")
    if _DOUBLED_BARS.fullmatch(text.strip()):
        text = text.replace("||", "|")
    fields = text.split("|")
    if len(fields) < 6 or (len(fields) < 9 and any(len(tidy(field)) > 2 for field in fields)):
        # Bars only between boxes: a spacer, or another dialect's row.
        return [] if len(fields) > 2 and is_ruled(text.replace("|", "")) else None
    if framed or len(fields) > 10:
        # The outermost bars are a frame. After a framed row, there may be a remark or a mark.
        beyond = framed and len(fields) > 10
        fields = fields[:-1] if beyond or not fields[-1].strip() else fields
        fields = fields[1:] if not fields[0].strip() else fields
    return as_row(fields)


def as_row(fields: list[str]) -> list[str] | None:
    """The fields as cells, without any remark to their right. None if they are words."""
    cells = list(map(tidy, fields))
    if any(map(is_cell, cells[:9])):
        cells[9:] = ["" if WORD.search(cell) else cell for cell in cells[9:]]
    return cells if resembles_row(cells) else None


def trim(table: Table, barred: bool = False) -> Table:
    """One grid's cells, without labels, spacers and padding."""
    table = without_labels(table)
    written = any(map(blanks_in, table)) or all(len(row) > 8 and all(row[:9]) for row in table)
    # Where blanks are written out, an empty field is padding, unless a 9x9 sheet mixes the two.
    if written and not (
        {len(row) for row in table} == {9} and all(map(any, zip(*table, strict=True)))
    ):
        table = [[cell for cell in row if cell] for row in table]
    table = without_labels(table)  # again, since padding may have hidden them
    if len({len(row) for row in table}) > 1:
        return table
    kept = without_spacers([not any(column) for column in zip(*table, strict=True)], barred)
    return [[row[index] for index in kept] for row in table]


_BARRED = GridStyle(partial(trim, barred=True), barred=True)  # a table that is drawn with bars
