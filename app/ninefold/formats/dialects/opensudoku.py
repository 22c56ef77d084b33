"""Puzzles in OpenSudoku's XML: the `data` of each `<game>`, or Open Sudoku 2's `cells_data`."""

import re
from xml.parsers import expat

from ninefold.formats.cells import read_cells
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, as_title
from ninefold.formats.saved_games import in_mask, with_progress
from ninefold.formats.stopping import checkpoint

DEEPEST = 50  # levels of nesting

_DATA_KEYS = ("data", "cell_data", "cells_data")  # what the versions call a game's cells
_IN_MASK = {str(mask): in_mask(mask) for mask in range(1 << 9)} | {"-": ""}  # notes, by their field


def read_xml(text: str) -> list[Entry]:
    """The puzzles in the document. If it breaks off, those before the break, and an error."""
    parser = expat.ParserCreate()
    entries: list[Entry] = []
    path: list[str] = []  # the elements that are open
    name: list[str] = []  # the collection's name, in the pieces that the parser gives

    def refuse(cause: str) -> None:
        """Stop the parser."""
        raise PuzzleError(cause, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        """Take in an opening tag."""
        checkpoint()
        path.append(tag)
        if len(path) > DEEPEST:
            refuse(f"found XML nested over {DEEPEST} deep, which is the limit")
        if tag in ("folder", "name"):
            name[:] = [attributes.get("name") or attributes.get("folder_name", "")]
        elif tag == "game":
            data = next((attributes[key] for key in _DATA_KEYS if attributes.get(key)), "")
            entry = _read_game(data, parser.CurrentLineNumber)
            title = as_title("".join(name[:20]))
            entries.append(entry._replace(title=title) if isinstance(entry, Puzzle) else entry)

    def words(data: str) -> None:
        """Take in some text between two tags."""
        checkpoint()
        if path[-1] == "name":
            name.append(data)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: path.pop()
    parser.CharacterDataHandler = words
    # A few entities that refer to each other can expand to gigabytes.
    parser.EntityDeclHandler = lambda *_: refuse("found an XML entity, which is not allowed")
    # An XML declaration must come first, but a document without one keeps its line numbers.
    body = text.lstrip() if re.match(r"\s*<\?", text) else text
    try:
        parser.Parse(body.encode(errors="replace").decode(), True)
    except expat.ExpatError as error:
        cause = f"found broken XML ({expat.ErrorString(error.code)}), expected an OpenSudoku file"
        entries.append(PuzzleError(cause, error.lineno))
    except PuzzleError as error:
        entries.append(error)
    return entries


def _read_game(data: str, line: int) -> Entry:
    """A game: 81 digits, or if it is a saved one, "digit|notes|editable|" for each cell."""
    if not data.startswith("version"):
        return read_cells(list("".join(data.split())), line)
    # Version 2 doubles the bar after a cell's notes, and the app itself skips empty fields.
    fields = re.findall(r"[^|\s]+", data.split(maxsplit=2)[-1])
    stride = len(fields) // 81
    if stride < 3 or len(fields) % 81:
        return read_cells(fields, line)
    digits, editable = fields[::stride], fields[stride - 1 :: stride]
    givens = [digit if flag == "0" else "." for digit, flag in zip(digits, editable, strict=True)]
    puzzle = read_cells(givens, line)
    if isinstance(puzzle, PuzzleError):
        return puzzle
    if re.match(r"version: ?1\s", data):  # it lists the notes, as "2,5,"; later ones have masks
        return with_progress(puzzle, digits, [field.strip("-") for field in fields[1::stride]])
    # The notes come last before the flag. From version 4 on, the corner marks come before them.
    # A field that is no mask becomes "?", which `with_progress` reports as damage.
    notes = [_IN_MASK.get(field, "?") for field in fields[stride - 2 :: stride]]
    marks = [_IN_MASK.get(field, "?") for field in fields[1::stride]] if stride > 3 else None
    return with_progress(puzzle, digits, notes, marks)
