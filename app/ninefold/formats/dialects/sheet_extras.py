"""What a spreadsheet may hold besides grids of digits, and must not lose in silence."""

from collections import Counter
from collections.abc import Iterator

from ninefold.core.grid import FEWEST_GIVENS
from ninefold.formats.block import Found
from ninefold.formats.cells import ERROR, Table
from ninefold.formats.dialects.one_line import read_words
from ninefold.formats.grids.placings import spots_in
from ninefold.formats.grids.unread import unread_grids
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, quoted

FEWEST_ERRORS = 6  # so many errors, besides a row and a column of totals, may have been a grid
LARGEST_GRID = 12  # the most rows or columns that a grid spans, with its spacers


def extras_in(sheet: Table, line: int, known: list[Entry]) -> Iterator[Entry]:
    """The puzzles and errors in rows that start on `line`, other than those that are `known`."""
    grids = {entry.grid for entry in known if isinstance(entry, Puzzle)}
    for column in zip(*sheet, strict=True):
        if max(map(len, column)) < 7:
            continue  # no cell of it holds a whole row, or a whole puzzle
        numbered = list(enumerate(column, line))
        yield from unread_grids(numbered)
        entries = (
            e for number, text in numbered if len(text) > 80 for e in read_words(text, number)
        )
        yield from (
            entry for entry in entries if isinstance(entry, Puzzle) and entry.grid not in grids
        )
    if all(isinstance(entry, Puzzle) for entry in known) and (lost := refuse_errors(sheet, line)):
        yield from lost.entries


def refuse_errors(sheet: Table, line: int) -> Found | None:
    """Report a grid in which "#REF!" or the like has left too few digits for it to be found."""
    errors = [
        (r, c) for r, row in enumerate(sheet) for c, text in enumerate(row) if ERROR.match(text)
    ]
    if not errors or len(errors) + len(spots_in(sheet)) < FEWEST_GIVENS:
        return None
    in_row, in_column = (Counter(lines) for lines in zip(*errors, strict=True))
    in_totals = max(in_row.values()) + max(in_column.values())
    is_compact = all(max(lines) - min(lines) < LARGEST_GRID for lines in (in_row, in_column))
    if not is_compact or len(errors) - in_totals < FEWEST_ERRORS:
        return None
    row, column = errors[0]
    cause = f"found {quoted(sheet[row][column])}, expected a digit or a blank"
    return Found([PuzzleError(cause, line + row)], line + max(in_row))
