"""Puzzles in JSON: rows, cells, records or a line; at the top, under any key, or one to a line."""

import json
import re
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import TypeAlias

from ninefold.core.grid import CELLS, FEWEST_GIVENS, count_filled, to_line
from ninefold.formats.block import Block, Found
from ninefold.formats.cells import is_cell, is_proper, read_cells, read_table, tidy
from ninefold.formats.decoding import simplified
from ninefold.formats.dialects.arrays import mostly_cells, read_lists, read_values, row_in_string
from ninefold.formats.dialects.cell_objects import read_in_order
from ninefold.formats.dialects.one_line import read_words
from ninefold.formats.dialects.record_fields import as_game
from ninefold.formats.dialects.records import as_named, order_named_in, read_named
from ninefold.formats.grids.row import Row
from ninefold.formats.puzzle import (
    SOLUTION_NAME,
    Entry,
    Puzzle,
    PuzzleError,
    as_title,
    quoted,
    without_solutions,
)
from ninefold.formats.saved_games import (
    NOTES_NAME,
    as_marks,
    as_one_save,
    with_loss,
    with_named_notes,
)
from ninefold.formats.stopping import checkpoint

Pairs: TypeAlias = tuple[tuple[str, object], ...]  # an object: each key, with its value

DEEPEST = 20  # how many levels of nesting are searched for a puzzle
LONGEST_ARRAY = 625  # the most members in an array that is a board: the cells of a 25x25

_PUNCTUATION = re.compile(r"[\s,:]*")  # what lies between two values
_DIGITS = re.compile(r"[0., ]*[1-9][\d., ]*")  # a number other than 0, or a list of digits as text
_DECODER = json.JSONDecoder(object_pairs_hook=len)  # only to find where a value ends

# Keys that hold a game and not its start, and keys that must hold a puzzle.
_PROGRESS_KEY = re.compile("state|current|progress", re.IGNORECASE)
_PUZZLE_KEY = re.compile("(puzzle|board|grid|quiz|question|givens|cells|unsolved)s?", re.IGNORECASE)

# The causes of two errors.
_TOO_DEEP = f"found JSON nested over {DEEPEST} deep, which is the limit"
_NO_PUZZLE = "found something else in a list of puzzles, expected 81 cells"


def read_line(block: Block) -> Found | None:
    """The puzzles in the first line, if that is a JSON value of its own, as in JSON Lines."""
    number, text = block.first.number, block.first.text.strip()
    is_object = text.startswith('{"') and not text.endswith((",", "[", "{"))
    # One row of a printed array is JSON too, but it needs the rows around it.
    if not is_object and not (text.startswith("[") and len(text) > 80):
        return None
    # With few digits, an object is a record, a line of a log, or a dictionary in a program.
    if sum(map(str.isdecimal, text)) < FEWEST_GIVENS and (block.passed or not block.lines_used):
        return None
    try:
        entries = list(read_json(text, number))
    except json.JSONDecodeError as error:
        if not is_object:
            return None
        entries = [PuzzleError(f"found broken JSON ({error.msg})", number)]
    if not entries and block.lines_used:
        entries = [PuzzleError("found no puzzle in this JSON, expected 81 cells", number)]
    return Found(entries, number)


def read_json(text: str, first_line: int = 1) -> Iterator[Entry]:
    """The puzzles in a JSON text. If it is not JSON, raises `JSONDecodeError` at once."""
    try:
        # An object becomes a tuple of pairs, since a dictionary would lose a key that comes twice.
        value = json.loads(text, object_pairs_hook=tuple)
    except RecursionError:
        return iter([PuzzleError(_TOO_DEEP, first_line)])
    except json.JSONDecodeError:
        raise
    except ValueError:
        return iter([PuzzleError("found a number too long to read, expected digits", first_line)])
    return _Document(text, first_line).search(value, len(text) - len(text.lstrip()), depth=0)


class _Document:
    """A JSON text. The parser forgets where values were, so this finds them again for errors."""

    def __init__(self, text: str, first_line: int) -> None:
        """Start at the top of the text."""
        self.text = text  # known to be good JSON
        self.counted = (0, first_line)  # the last offset asked about, and its line

    def search(self, value: object, offset: int, depth: int) -> Iterator[Entry]:
        """The puzzles in a value, which starts at this offset."""
        line = self._line(offset)
        if depth > DEEPEST:
            yield PuzzleError(_TOO_DEEP, line)
        elif isinstance(value, str) and len(value) >= FEWEST_GIVENS:
            yield from _read_string(value, line)
        elif isinstance(value, tuple):
            yield from self._search_object(value, offset, depth)
        elif isinstance(value, list):
            yield from self._read_array(value, offset) or self._search_array(value, offset, depth)

    def _read_array(self, value: list[object], offset: int) -> list[Entry]:
        """The puzzle that an array is, as cells, rows or records. Nothing, if it is none."""
        if not 4 <= len(value) <= LONGEST_ARRAY:
            return []
        line = self._line(offset)
        if objects := [_as_fields(m) for m in _flattened(value) if isinstance(m, tuple)]:
            entry = read_named(objects, line)
            if entry is None and len(objects) == len(CELLS):
                entry = read_in_order(objects, line)
            return [entry] if entry else []
        if not any(map(_as_row, value)):
            return read_values([(line, _cell(member)) for member in value])
        lines = map(self._line, self._offsets(offset))
        rows = [Row(at, "", _as_row(member)) for member, at in zip(value, lines, strict=False)]
        # The first member, or the text before the array, may name the order of records.
        names = [str(value[0]), self.text[max(offset - 80, 0) : offset]]
        return read_lists([row for row in rows if row.cells], partial(order_named_in, names))

    def _search_array(self, value: list[object], offset: int, depth: int) -> Iterator[Entry]:
        """Search each member of an array for puzzles.

        Once some member has held one, any member of the same type that holds none is an error.
        """
        if not any(member and isinstance(member, str | list | tuple) for member in value):
            return
        barren: list[tuple[type, int]] = []  # the type and the line of members with no puzzle
        fertile: set[type] = set()  # the types of the members that had one
        for member, at in zip(value, self._offsets(offset), strict=False):
            line, found = self._line(at), list(self.search(member, at, depth + 1))
            if found:
                fertile.add(type(member))
            else:
                barren.append((type(member), line))
            if fertile:
                yield from (PuzzleError(_NO_PUZZLE, n) for kind, n in barren if kind in fertile)
                barren = []
            yield from found

    def _search_object(self, pairs: Pairs, offset: int, depth: int) -> Iterator[Entry]:
        """The puzzles under an object's keys. A solution counts only where it stands alone."""
        fields: list[tuple[str, list[Entry]]] = []  # each ordinary key, and what it holds
        secondary: list[Entry] = []  # solutions, and games in progress
        missing: list[Entry] = []  # the error for a key that should hold the puzzle, and does not
        states: list[Entry] = []  # the games in progress alone
        notes: dict[str, list[str]] = {}  # each cell's pencil marks, by the key that holds them
        in_notes: list[Entry] = []  # what such a key reads as, were it a grid of its own
        unread = ""  # a key that holds a game in a form that we do not know
        of_values = islice(self._offsets(offset), 1, None, 2)
        for (key, member), at in zip(pairs, of_values, strict=False):
            line = self._line(at)
            found = [as_named(entry, f"{key}:") for entry in self.search(member, at, depth + 1)]
            if NOTES_NAME.search(key) and _may_hold_marks(member, found):
                notes[key], in_notes = _as_notes(member), in_notes or found
            elif SOLUTION_NAME.search(key):
                secondary += found
            elif _PROGRESS_KEY.search(key):
                secondary, states = secondary + found, states + found
                unread = key if not found and _has_digits(member) else unread
            elif found:
                fields.append((key, found))
            elif _PUZZLE_KEY.fullmatch(key) and not isinstance(member, int):
                missing = [PuzzleError(f"found no puzzle under {key!r}, expected 81 cells", line)]
        if in_notes and not fields and not states:
            fields, notes = [("", in_notes)], {}
        entries = [entry for _, found in fields for entry in found]
        puzzles = [entry for entry in entries if isinstance(entry, Puzzle)]
        if not entries and secondary:
            entries = missing or secondary
        elif len(fields) == len(entries) == len(puzzles):  # one grid under each key
            kept = without_solutions(puzzles)
            entries = as_one_save([(key, found[0]) for key, found in fields if found[0] in kept])
        if len(entries) == 1 and isinstance(entries[0], Puzzle):
            entries = [_with_masks(entries[0], pairs)]
        if len(entries) == 1 and isinstance(entries[0], Puzzle):
            entries = [_with_game(entries[0], states if fields else [], notes, unread)]
        title = dict(pairs).get("title") or dict(pairs).get("name")
        if len(entries) == 1 and isinstance(entries[0], Puzzle) and isinstance(title, str):
            entries = [entries[0]._replace(title=as_title(title))]
        yield from entries

    def _offsets(self, offset: int) -> Iterator[int]:
        """Where each member of the array at this offset starts, or each key and value."""
        offset += 1
        while (gap := _PUNCTUATION.match(self.text, offset)) and self.text[gap.end()] not in "]}":
            checkpoint()
            yield gap.end()
            offset = _DECODER.raw_decode(self.text, gap.end())[1]

    def _line(self, offset: int) -> int:
        """The line of an offset. It is counted from the last one, which is never far away."""
        last, line = self.counted
        newlines = self.text.count("\n", min(last, offset), max(last, offset))
        self.counted = (offset, line + newlines if offset > last else line - newlines)
        return self.counted[1]


def _flattened(value: list[object]) -> list[object]:
    """The 81 members of nine arrays of nine, in order. Any other array is left as it is."""
    rows = [row for row in value if isinstance(row, list) and len(row) == 9]
    return [cell for row in rows for cell in row] if len(rows) == len(value) == 9 else value


def _with_masks(puzzle: Puzzle, pairs: Pairs) -> Entry:
    """The puzzle, less the entries that a *mask* beside it marks: a true or false for each cell."""
    arrays = {key: _flattened(value) for key, value in pairs if isinstance(value, list)}
    masks = {
        key: cells
        for key, cells in arrays.items()
        if len(cells) == len(CELLS) and all(cell in (True, False) for cell in cells)
    }
    if not masks or puzzle.progress:
        return puzzle
    return as_game(puzzle, [(c, {key: str(mask[c]) for key, mask in masks.items()}) for c in CELLS])


def _with_game(
    puzzle: Puzzle, states: list[Entry], notes: dict[str, list[str]], unread: str
) -> Puzzle:
    """The puzzle with the game that is stored beside it, or with word of what was left out."""
    # Beside the game there may be a copy of its start, or its earlier states: take the fullest.
    games = [state for state in states if isinstance(state, Puzzle)]
    game = max(games, key=lambda game: count_filled(game.grid), default=None)
    if states or notes:
        digits = to_line(game.grid) if game else ""
        puzzle = with_named_notes(puzzle, digits if states else None, notes)
    if game and game.progress:
        puzzle = with_loss(puzzle, "the pencil marks inside the saved state were left out")
    if unread and not states:
        puzzle = with_loss(puzzle, f"what is under {quoted(unread)} is no grid, and was left out")
    return puzzle


def _may_hold_marks(value: object, found: list[Entry]) -> bool:
    """Whether a value with a name such as "notes" is pencil marks, and not words or puzzles."""
    has_puzzle = any(isinstance(e, Puzzle) and not e.progress and is_proper(e) for e in found)
    return bool(_as_notes(value)) or (_has_digits(value) and not has_puzzle)


def _has_digits(value: object, depth: int = 0) -> bool:
    """Whether a value is an array or an object that has a number other than 0 somewhere in it."""
    if not isinstance(value, list | tuple):
        return depth > 0 and bool(_DIGITS.fullmatch(str(value)))
    return depth < DEEPEST and any(_has_digits(member, depth + 1) for member in value)


def _as_notes(value: object) -> list[str]:
    """The notes of 81 cells, flat or in rows, each a list of digits or a string. Else nothing."""
    if not isinstance(value, list):
        return []
    value = _flattened(value)
    if len(value) != 81 or not all(cell is None or isinstance(cell, list | str) for cell in value):
        return []
    return list(map(as_marks, value))


def _as_fields(pairs: Pairs) -> dict[str, str]:
    """An object that may be a record, with each value as text. An object in it adds its fields."""
    inner = [pair for _, value in pairs if isinstance(value, tuple) for pair in value]
    fields = [*((key, v) for key, v in inner if not NOTES_NAME.search(key)), *pairs]
    return {key: as_marks(v) if NOTES_NAME.search(key) else _cell(v) for key, v in fields}


def _cell(value: object) -> str:
    """A JSON value as the text of a cell."""
    if isinstance(value, list | tuple):
        return "[…]"
    return tidy(str(value)) or "."


def _as_row(value: object) -> list[str]:
    """The cells of a value that is a row, as a string or as a list. Nothing, if it is no row."""
    if isinstance(value, str):
        return _row_in(value)
    cells = list(map(_cell, value[:100])) if isinstance(value, list) else []
    return cells if len(cells) > 2 and mostly_cells(cells) else []


def _row_in(text: str) -> list[str]:
    """The cells of a string that is a row, which may be a table's, with empty fields for blanks."""
    fields = max((text[:100].split(delimiter) for delimiter in ",;\t|"), key=len)
    cells = list(map(_cell, fields))
    if not 7 <= len(cells) <= 12 or not all(map(is_cell, cells)):
        return row_in_string(text)
    # A row of the wrong length is kept too, so that the error can point at it.
    spelled = row_in_string(text) if len(cells) != 9 and len(text) != 9 else []
    return spelled if len(spelled) == 9 else cells


def _read_string(value: str, line: int) -> list[Entry]:
    """The puzzle in a string: one word, a link, or nine rows with spaces or newlines between."""
    if len(value) == 81 and "  " in value and set(value) <= set(" 123456789"):
        return [read_cells(list(value.replace(" ", ".")), line)]
    rows = [cells for text in value[:400].splitlines() if (cells := _row_in(text))]
    return [read_table(rows, [line] * 9)] if len(rows) == 9 else read_words(simplified(value), line)
