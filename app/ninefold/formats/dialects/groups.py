"""XML in which nine groups of nine elements are a grid, whatever the tags are called.

    <sudoku> <row> <cell>5</cell> <cell>3</cell> <cell/> ...

The groups are rows, unless their tag or an attribute calls them columns or boxes.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from xml.parsers import expat

from ninefold.core.grid import BLOCK_ORDER, CELLS, Cell
from ninefold.formats.cells import read_table, tidy
from ninefold.formats.decoding import simplified
from ninefold.formats.dialects.arrays import mostly_cells
from ninefold.formats.dialects.record_fields import as_game
from ninefold.formats.grids.reading import GridStyle, read_rows
from ninefold.formats.grids.row import Row
from ninefold.formats.puzzle import Entry, PuzzleError, as_title
from ninefold.formats.stopping import checkpoint

SIZES = range(7, 12)  # how many elements make a group: nine, or so near it that it is damage

_OWN_TEXT = ""  # the name that we give to the text of an element, among its fields
# The fields that may hold a cell's digit, from the likeliest.
_DIGIT_FIELDS = (_OWN_TEXT, "value", "digit", "val", "v", "data", "number", "num", "n")
_BOX_TAG = re.compile("box|block|region|square|sub.?grid", re.IGNORECASE)  # a group that is a box
_COLUMN_TAG = re.compile(r"\b(col(umn)?|x)(\b|\d)", re.IGNORECASE)  # one that is a column
_ROW_TAG = re.compile(r"row|\b[ry](\b|\d)", re.IGNORECASE)  # and one that is a row
_ROWS_NOTE = "nothing says what the groups of elements are, so they were read as rows"  # a note
_BY_COLUMNS = tuple(9 * row + column for column in range(9) for row in range(9))  # cells, in order


@dataclass(slots=True)
class _Element:
    """An XML element, with its place in the document, which `ElementTree` does not keep."""

    tag: str  # its name
    fields: dict[str, str]  # its attributes, its own text, and the text of each child, by name
    line: int  # where it starts
    start: int  # the offset of its first byte
    end: int = 0  # the offset of its end tag
    children: list["_Element"] = field(default_factory=list)  # the elements just inside it


def read_groups(document: str) -> tuple[list[Entry], str]:
    """The grids in well-formed XML, and the document without them. Its lines keep their numbers."""
    skipped = document[: len(document) - len(document.lstrip())]  # a declaration must come first
    data = bytearray(document.lstrip().encode(errors="replace"))
    entries: list[Entry] = []
    for parent in _parents_in(bytes(data), 1 + skipped.count("\n")):
        groups = [child for child in parent.children if _is_group(child)]
        if len(groups) >= SIZES.start and (found := _read(groups, parent)):
            entries += found
            for group in groups:
                data[group.start : group.end] = re.sub(
                    b"[^\n]", b" ", data[group.start : group.end]
                )
    return entries, skipped + data.decode()


def _parents_in(data: bytes, first_line: int) -> list[_Element]:
    """The elements that have children enough for a grid. Nothing, if the XML is broken.

    The parser is *event-driven*: it calls our functions at each tag, and they build the tree.
    """
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True  # the text between two tags comes in few pieces
    path = [_Element("", {}, 0, 0)]  # the open elements. The first stands for the document.
    parents = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        """Take in an opening tag."""
        checkpoint()
        line = first_line + parser.CurrentLineNumber - 1
        fields = {name.lower(): value for name, value in attributes.items()}
        path.append(_Element(tag, fields, line, parser.CurrentByteIndex))

    def words(text: str) -> None:
        """Take in some text between two tags."""
        if text.strip():
            path[-1].fields.setdefault(_OWN_TEXT, text.strip())

    def end(tag: str) -> None:
        """Take in a closing tag."""
        element = path.pop()
        element.end = parser.CurrentByteIndex
        path[-1].children.append(element)
        if _OWN_TEXT in element.fields:
            path[-1].fields.setdefault(tag.lower(), element.fields[_OWN_TEXT])
        if len(element.children) >= SIZES.start:
            parents.append(element)

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = words
    try:
        parser.Parse(data, True)
    except expat.ExpatError:
        return []
    return parents


def _is_group(element: _Element) -> bool:
    """Whether it has about nine children of one kind. A row of HTML is left to `markup`."""
    kinds = {child.tag.rstrip("0123456789") for child in element.children}
    return len(element.children) in SIZES and len(kinds) == 1 and element.tag.lower() != "tr"


def _read(groups: list[_Element], parent: _Element) -> list[Entry]:
    """The puzzles or errors in the groups of one element. Nothing, if they hold other things."""
    cells = [cell for group in groups for cell in group.children]
    names = {name for cell in cells for name in cell.fields}
    name = next((name for name in _DIGIT_FIELDS if name in names), min(names, default=None))
    if name is None:
        return []
    if name not in _DIGIT_FIELDS and len(names) > 1:
        cause = "found groups of elements, but cannot tell which field is the digit: call it value"
        is_square = len(groups) == 9 and len(cells) == 81
        return [PuzzleError(cause, groups[0].line)] if is_square else []
    table = [
        [tidy(simplified(cell.fields.get(name, ""))) for cell in group.children] for group in groups
    ]
    texts, lines = [text for row in table for text in row], [group.line for group in groups]
    if not mostly_cells(texts) or not any(map(str.isdecimal, texts)):
        return []
    if len(groups) != 9:
        return read_rows(
            [Row(n, "", row) for n, row in zip(lines, table, strict=True)], GridStyle()
        )
    if any(len(row) != 9 for row in table):
        return [read_table(table, lines)]
    # The cell of the board that each element stands for, and then the elements in reading order.
    places, note = _places(groups[0])
    order = sorted(CELLS, key=lambda index: places[index])
    entry = read_table([[texts[i] for i in order[at : at + 9]] for at in range(0, 81, 9)], lines)
    if isinstance(entry, PuzzleError):
        return [entry]
    title = as_title(parent.fields.get("title") or parent.fields.get("name", ""))
    others = [{key: text for key, text in cells[i].fields.items() if key != name} for i in order]
    entry = entry._replace(title=title, note=entry.note or note, in_blocks=places is BLOCK_ORDER)
    return [as_game(entry, list(enumerate(others)))]


def _places(group: _Element) -> tuple[Sequence[Cell], str]:
    """The cells of the board in the order of such groups, and a note if that is only assumed."""
    child_tags = {child.tag.lower() for child in group.children}
    attributes = [f"{name} {text}" for name, text in group.fields.items() if name not in child_tags]
    for words in (group.tag, " ".join(attributes)):  # as in <line x="0"> or <group type="box">
        if _BOX_TAG.search(words):
            return BLOCK_ORDER, ""
        if _ROW_TAG.search(words):
            return CELLS, ""
        if _COLUMN_TAG.search(words):
            return _BY_COLUMNS, ""
    return CELLS, "" if "line" in group.tag.lower() else _ROWS_NOTE
