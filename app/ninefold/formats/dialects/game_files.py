"""The files in which other programs save games.

An .sdk file has sections such as "[State]" after its grid, and an .ss file has moves. Open Sudoku
writes XML, with the cells in an attribute of each `<game>`.
"""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile
from xml.parsers import expat

from ninefold.core.grid import Cell, Digit
from ninefold.formats.block import COMMENT, Block, Found, Line
from ninefold.formats.cells import is_proper, read_cells
from ninefold.formats.grids.reading import is_ruled
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, SavedPlay, as_title, quoted
from ninefold.formats.saved_games import in_mask, with_loss, with_progress
from ninefold.formats.stopping import checkpoint

SECTION = re.compile(r"\[([A-Za-z][A-Za-z ]{3,20})\d*\]")  # the line that starts a section
MOST_LINES = 1000  # how many lines after a puzzle are searched for its saved game

# The sections that hold no puzzle.
_NO_PUZZLE = ("state", "pencilmarks", "colours", "colors", "solution")
_MOVE = re.compile(r"\s*[IE][0-9]{3,}\s*$")  # a line that is meant as a move
_KNOWN_MOVE = re.compile(r"[IE]([0-7][0-9]|80)0*([1-9])")  # captures the cell and the digit

DEEPEST = 50  # the most levels of nesting in XML

_DATA_KEYS = ("data", "cell_data", "cells_data")  # what the versions call a game's cells
# How many fields a cell has, in each version of a saved game that we know.
_FIELDS_IN_VERSION = {"1": 3, "2": 3, "3": 3, "4": 4}
# The notes that each mask stands for, by the mask's text.
_IN_MASK = {str(mask): in_mask(mask) for mask in range(1 << 9)} | {"-": ""}


def skip_sections(block: Block) -> Found | None:
    """Pass over sections such as "[State]" that have no puzzle before them."""
    if _name(block.first.text) not in _NO_PUZZLE:
        return None
    return Found([], _sections(block)[1])


def with_saved(puzzle: Puzzle, block: Block) -> Found:
    """The puzzle that was just read, with the progress that the block starts with."""
    moves = list(takewhile(lambda line: _MOVE.match(line.text), _after_gap(block)))
    if moves:
        return Found([_with_moves(puzzle, [line.text for line in moves])], moves[-1].number)
    sections, last = _sections(block)
    digits = notes = None
    if state := sections.get("state"):
        digits = list("".join("".join(state).split()))
    if marks := sections.get("pencilmarks"):
        notes = ",".join(marks).split(",")
    return Found([with_progress(puzzle, digits, notes) if digits or notes else puzzle], last)


def _with_moves(puzzle: Puzzle, moves: list[str]) -> Puzzle:
    """The puzzle with the player's moves. If any does not fit, they are all left out.

    "I028" inserts a digit, and "E02008" excludes one: both an 8, in cell 02, counting from 0.
    """
    entries: dict[Cell, Digit] = {}  # a later move in a cell replaces an earlier one
    eliminated = set()
    for move in map(str.strip, moves):
        parts = _KNOWN_MOVE.fullmatch(move)
        if not parts or puzzle.grid[int(parts[1])]:
            damage = f"the move {quoted(move)} does not fit the puzzle, so the moves were left out"
            return puzzle._replace(progress=SavedPlay(damage=damage))
        cell, digit = int(parts[1]), int(parts[2])
        if move.startswith("I"):
            entries[cell] = digit
        else:
            eliminated.add((cell, digit))
    in_empty_cells = tuple(
        sorted((cell, digit) for cell, digit in eliminated if cell not in entries)
    )
    progress = SavedPlay(tuple(sorted(entries.items())), eliminated=in_empty_cells)
    return puzzle._replace(progress=progress)


def _sections(block: Block) -> tuple[dict[str, list[str]], int]:
    """The lines of each section before the next puzzle, and the number of the last such line.

    In a file that has a [Puzzle] section, no other holds a puzzle.
    """
    sections: dict[str, list[str]] = {}
    name, last = "", 0
    for number, text, _ in _after_gap(block):
        name = _name(text) or name
        sectioned = _name(block.heading) == "puzzle" and name not in ("", "puzzle")
        if name not in _NO_PUZZLE and not sectioned:
            break
        if text.strip() not in ("", COMMENT) and not _name(text):
            sections.setdefault(name, []).append(text.strip())
        last = number
    return sections, last


def _after_gap(block: Block) -> Iterator[Line]:
    """The block's lines, from the first that is not blank, a frame or a comment."""
    lines = islice(block, MOST_LINES)
    return dropwhile(lambda line: is_ruled(line.text) or line.text == COMMENT, lines)


def _name(text: str) -> str:
    """The name of the section that this line starts, if it does."""
    section = SECTION.fullmatch(text.strip())
    return section[1].lower().replace(" ", "") if section else ""


def read_xml(text: str) -> list[Entry]:
    """The puzzles in Open Sudoku's XML. If it breaks off, those before the break, and an error.

    The parser is *event-driven*: it builds no tree, but calls our functions at each tag.
    """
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
    version, *rest = data.removeprefix("version").lstrip(": ").split(maxsplit=1) or [""]
    # Version 2 doubles the bar after a cell's notes, and the app itself skips empty fields.
    fields = re.findall(r"[^|\s]+", "".join(rest))
    stride = len(fields) // 81
    if stride < 3 or len(fields) % 81:
        return read_cells(fields, line)
    digits, editable = fields[::stride], fields[stride - 1 :: stride]
    givens = [digit if flag == "0" else "." for digit, flag in zip(digits, editable, strict=True)]
    puzzle = read_cells(givens, line)
    if stride != _FIELDS_IN_VERSION.get(version):
        return _of_unknown_version(puzzle, digits, editable, version)
    if isinstance(puzzle, PuzzleError):
        return puzzle
    if version == "1":  # it lists the notes, as "2,5,"; later ones have masks
        return with_progress(puzzle, digits, [field.strip("-") for field in fields[1::stride]])
    # The notes come last before the flag. In version 4, the corner marks come before them.
    # A field that is no mask becomes "?", which `with_progress` reports as damage.
    notes = [_IN_MASK.get(field, "?") for field in fields[stride - 2 :: stride]]
    marks = [_IN_MASK.get(field, "?") for field in fields[1::stride]] if stride > 3 else None
    return with_progress(puzzle, digits, notes, marks)


def _of_unknown_version(
    entry: Entry, digits: list[str], editable: list[str], version: str
) -> Entry:
    """A saved game whose cells have fields that we do not know, without its notes.

    In every known version, a cell starts with its digit and ends with whether it is editable. That
    is trusted only if the cells that are not editable all have digits, and are a proper puzzle.
    """
    form = f"an unknown form of saved game (version {quoted(version)})"
    if isinstance(entry, Puzzle) and is_proper(entry):
        flags = ["0" if given else "1" for given in entry.grid]
        if flags == editable:
            cause = f"this is {form}, so its notes were left out"
            return with_loss(with_progress(entry, digits, None), cause)
    return PuzzleError(f"found {form}, expected Open Sudoku's versions 1 to 4", entry.line)
