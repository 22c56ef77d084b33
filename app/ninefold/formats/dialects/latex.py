r"""LaTeX: tables and matrices, the sudoku package's environments, and rows set by `\setrow`."""

import re
from itertools import islice

from ninefold.formats.block import COMMENT, Block, Found, Line
from ninefold.formats.dialects.table import read_if_grid
from ninefold.formats.puzzle import Entry

MOST_LINES = 300  # in one environment, or one run of `\setrow`

_GROUP = r"\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}"  # braces, with up to two more levels inside
_OPTION = r"(?:\[[^\[\]]*\])?"  # an argument in square brackets, if there is one
# The start of an environment, with its arguments. A table has some, such as {|c|c|c|}.
_BEGIN = re.compile(
    r"\\begin\{(?:sudoku|sudoku-block|[pbBvV]?(?:small|Nice)?[mM]atrix)\}"
    rf"|\\begin\{{(?:tabular[x*]?|array|longtable|tblr|NiceTabular)\}}{_OPTION}(?:{_GROUP})*"
)
_ROW_END = re.compile(rf"\\\\\*?{_OPTION}|\\tabularnewline|\\cr\b")  # in a table
_BLANK_SIGN = re.compile(r"\\(?:cdot|bullet|square|Box|_)(?![a-zA-Z])")  # drawn in an empty cell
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


def read(block: Block) -> Found | None:
    """The puzzles in the environment, or the run of rows, that starts on the block's first line."""
    if "\\setrow" in block.first.text:
        return _read_set_rows(block)
    if "\\begin" in block.first.text and _BEGIN.search(block.first.text):
        return _read_environments(block)
    return None


def _code(line: Line) -> str:
    """The line without its comment."""
    return "" if line.text == COMMENT else re.split(r"(?<!\\)%", line.text)[0]


def _text(cell: str) -> str:
    """What a cell shows."""
    return _MARKUP.sub("", _BLANK_SIGN.sub(".", cell))


def _read_environments(block: Block) -> Found | None:
    """Read as far as the next line that ends an environment."""
    lines = []
    for line in islice(block, MOST_LINES):
        lines.append(_code(line))
        if "\\end{" in lines[-1]:
            break
        if len(lines) > 1 and "\\begin{" in lines[-1]:  # this one only lays out others
            return None
    entries: list[Entry] = []
    number = block.first.number
    before, *parts = _BEGIN.split("\n".join(lines))
    for part in parts:
        number += before.count("\n")
        entries += _read_body(part.partition("\\end{")[0], number, block.title)
        before = part
    return Found(entries, line.number) if entries else None


def _read_body(body: str, number: int, title: str) -> list[Entry]:
    """Read the inside of an environment, which starts on the line with this number."""
    table, numbers = [], []
    is_table = "&" in body  # or else the sudoku package's rows, such as "|5| |4|."
    for row in _ROW_END.split(body) if is_table else re.split(r"\|\s*\.", body):
        cells = row.split("&") if is_table else row.split("|")[1:]
        number += row.count("\n")
        if len(cells) > 1:
            table.append([_text(cell) for cell in cells])
            numbers.append(number)
    return read_if_grid(table, numbers, title)


def _read_set_rows(block: Block) -> Found | None:
    r"""Read a run of `\setrow` commands."""
    rows: list[tuple[int, list[str], int]] = []  # the height on the page, the cells and the line
    for line in islice(block, MOST_LINES):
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
    entries = read_if_grid(table, [number for _, _, number in rows], block.title)
    return Found(entries, last) if entries else None
