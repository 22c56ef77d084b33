"""What the other fields of records say: which digits are the givens, and the pencil marks.

    {"row": 1, "col": 3, "value": 7, "origin": "solver"}        entry(1,3,7).

A saved game lists a player's or a solver's digits along with the givens, and some field tells them
apart. If it has words that we know, such as `given`, those decide. Otherwise the rules do: of the
parts into which a field divides the digits, the givens are the one that is a proper puzzle.
"""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import filterfalse
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import BLANK, CELLS, FEWEST_GIVENS, Cell, to_line
from ninefold.formats.cells import is_proper, tidy
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, quoted
from ninefold.formats.saved_games import NOTES_NAME, with_named_notes

Fields: TypeAlias = Mapping[str, str]  # the text of each field of one record, by its name
Described: TypeAlias = Sequence[tuple[Cell, Fields]]  # the cell and the fields of each record

MOST_FIELDS = 200  # the most names of fields in one puzzle's records; each may cost some solving

# The name of a field that is true for a given, and of one that is false for a given.
GIVEN_FLAG = re.compile(
    "(?i)(?<!un)(?<!not)(?<!not_)(given|fixed|locked|initial|original|prefilled|read.?only)"
)
_ENTRY_FLAG = re.compile("(is.?)?(editable|mutable)", re.IGNORECASE)
_GIVEN_VALUE = re.compile("(?i)given|fixed|initial|original|clue|puzzle")  # as in `"kind": "clue"`
_FALSE = ("", ".", "0", "false", "f", "no", "n")  # the ways to say no; a field may be left out

_PAIR = re.compile(r"""([A-Za-z_]+)(?:["']?\s?[:=]\s?["']?([A-Za-z_]+))?""")  # `a: b`, or a word
_OPENING = re.compile(r"\w*[(\[{<][^()\[\]{}<>]*$")  # a record's opening bracket, and its name
_CLOSING = re.compile(r"[)\]}>]")  # and the bracket that ends it
_NEARBY = 100  # how many characters to each side of a record may belong to it


class UnclearGivensError(PuzzleError):
    """The error for records that could have either of two sets of givens."""


class _Field(NamedTuple):
    """The digits whose records all have the same text in one field."""

    name: str  # the field's
    text: str  # in lower case; empty for the records that lack the field
    cells: frozenset[Cell]  # where the digits are

    @property
    def is_called_given(self) -> bool:
        """Whether the words say that these are the givens."""
        if GIVEN_FLAG.search(self.name):
            return self.text not in _FALSE
        if _ENTRY_FLAG.fullmatch(self.name):
            return self.text in _FALSE
        return bool(_GIVEN_VALUE.fullmatch(self.text))


def fields_in(before: str, after: str, is_alone: bool) -> Fields:
    """The fields in the plain text around a record's digits. A bare word is a field that is true.

    A record that is alone on its line has all of it. Any other has only what is in its brackets.
    """
    before, after = before[-_NEARBY:], after[:_NEARBY]
    if not is_alone:
        opening = _OPENING.search(before)
        before, after = (opening[0], _CLOSING.split(after)[0]) if opening else ("", "")
    return {name: text or "true" for name, text in _PAIR.findall(f"{before} {after}")}


def as_game(board: Puzzle, records: Described) -> Entry:
    """Divide a board that has every record's digit into its givens and a player's progress."""
    if len({name for _, fields in records for name in fields}) > MOST_FIELDS:
        cause = f"found records with over {MOST_FIELDS} fields, which is the limit"
        return PuzzleError(cause, board.line)
    parts = _parts([(cell, fields) for cell, fields in records if board.grid[cell]])
    puzzle = _by_words(board, parts) or _by_rules(board, parts)
    if isinstance(puzzle, PuzzleError):
        return puzzle
    notes: dict[str, list[str]] = defaultdict(lambda: [""] * len(CELLS))
    for cell, fields in records:
        for name in filter(NOTES_NAME.search, fields if not board.grid[cell] else ()):
            notes[name][cell] = fields[name].strip("[]{}")
    if puzzle.grid == board.grid and not notes:
        return puzzle
    return with_named_notes(puzzle, to_line(board.grid), notes)


def _parts(records: Described) -> list[_Field]:
    """The parts into which each field divides the records. A field that never varies has none."""
    everywhere = frozenset(cell for cell, _ in records)
    cells: dict[str, dict[str, set[Cell]]] = defaultdict(lambda: defaultdict(set))
    for cell, fields in records:
        for name in filterfalse(NOTES_NAME.search, fields):
            cells[name][tidy(fields[name]).lower()].add(cell)
    for by_text in cells.values():
        by_text[""] |= everywhere.difference(*by_text.values())
    return [
        _Field(name, text, frozenset(own))
        for name, by_text in cells.items()
        for text, own in by_text.items()
        if own and own != everywhere
    ]


def _by_words(board: Puzzle, parts: list[_Field]) -> Puzzle | None:
    """The digits that are called givens, if any are. Where several fields say, all must agree."""
    called: dict[str, frozenset[Cell]] = defaultdict(frozenset)  # by the field that says so
    for part in parts:
        if part.is_called_given:
            called[part.name] |= part.cells
    # A flag that is true for only a few digits, such as those that a player has locked, is not it.
    enough = [cells for cells in called.values() if len(cells) >= FEWEST_GIVENS]
    if sets := enough or [cells for name, cells in called.items() if "given" in name.lower()]:
        return _with_only(frozenset.intersection(*sets), board)
    return None


def _by_rules(board: Puzzle, parts: list[_Field]) -> Entry:
    """The part that is a proper puzzle; or the whole board, if none is.

    Several fields may each have such a part, as when one marks the selected cell. Then the givens
    are the smallest. But if one field has two, nothing says which of them came first.
    """
    large = [part for part in parts if len(part.cells) >= FEWEST_GIVENS]
    sets = {part.cells for part in large}
    proper_sets = {cells for cells in sets if is_proper(_with_only(cells, board))}
    proper = [part for part in large if part.cells in proper_sets]
    if not proper:
        return board
    best = min(proper, key=lambda part: len(part.cells))
    name = quoted(best.name)
    if sum(part.name == best.name for part in proper) > 1:
        cause = f"found that {name} divides the digits into two puzzles, expected one"
        return UnclearGivensError(f"{cause}: mark the givens with the word 'given'", board.line)
    which = f"whose {name} is {quoted(best.text)}" if best.text else f"with no {name}"
    note = f"the givens are the {len(best.cells)} digits {which}, which have one solution"
    return _with_only(best.cells, board)._replace(note=note)


def _with_only(cells: frozenset[Cell], board: Puzzle) -> Puzzle:
    """The board with every other cell blank."""
    return board._replace(grid=tuple(board.grid[c] if c in cells else BLANK for c in CELLS))
