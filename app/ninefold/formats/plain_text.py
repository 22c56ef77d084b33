"""Puzzles in lines of text. Each line is sorted by what it is, and rows are gathered into grids."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple, cast

from ninefold.formats.decoding import simplified
from ninefold.formats.grids import read_cells, read_group
from ninefold.formats.grouping import BLANK_GAP, RULE_GAP, TITLE_GAP, group_rows
from ninefold.formats.json_document import read_json
from ninefold.formats.one_line import CELL_CHARACTERS, read_plain, read_words
from ninefold.formats.puzzle import SOLUTION_NAME, Entry, Puzzle, PuzzleError, as_title
from ninefold.formats.rows import Row, is_rule, read_rows

SECTION = re.compile(r"\[([A-Za-z][A-Za-z ]{3,20})\d*\]")  # "[Puzzle]" and the like, in .sdk files

MOST_SAVED_LINES = 100  # that are kept for one puzzle, which needs 18

_SAVED = ("state", "pencilmarks")  # the sections with a player's entries and notes
_PROGRESS = (*_SAVED, "colours", "colors", "solution")  # sections that are not the puzzle
_COMMENT = re.compile(r"#(?!\d.*\S{70})|//|%")  # but "#12" may number a puzzle on its line
_SDK_HEADER = re.compile(r"#[ABCHLNS](?![a-z]{2})|#U")  # author, date and so on: not a title
_NOT_A_TITLE = re.compile(r"sep=.|[\W\d]*|\W*(\w\d?\W+){8,}\w?\d?|.*[\[{(=]")  # headings and code


class _Saved(NamedTuple):
    """A line of an .sdk file with a player's progress on the puzzle above it."""

    section: str  # one of `_SAVED`
    text: str  # the line


def read_lines(lines: Iterable[tuple[int, str] | PuzzleError], blocks: bool) -> Iterator[Entry]:
    """The puzzles and the errors in numbered lines, in order, as they are read."""
    sorter = _Sorter(blocks)
    held: Puzzle | None = None  # a puzzle in an .sdk file waits for the sections that follow it
    saved: list[_Saved] = []
    for item in _with_grids(sorter.sort(lines), blocks):
        if isinstance(item, _Saved):
            if held and len(saved) < MOST_SAVED_LINES:
                saved.append(item)
            continue
        if held:
            yield _with_saved(held, saved)
            held, saved = None, []
        if sorter.section and isinstance(item, Puzzle):
            held = item
        else:
            yield item
    if held:
        yield _with_saved(held, saved)


def _with_grids(sorted_: Iterable[Row | Entry | _Saved], blocks: bool) -> Iterator[Entry | _Saved]:
    """The same items, with each run of rows replaced by its puzzles."""
    for are_rows, items in groupby(sorted_, key=lambda item: type(item) is Row):
        if are_rows:
            for group in group_rows(cast(Iterator[Row], items)):
                yield from read_group(group, blocks)
        else:
            yield from cast(Iterator[Entry | _Saved], items)


def _with_saved(puzzle: Puzzle, saved: list[_Saved]) -> Puzzle:
    """The puzzle with its [State], a grid, and its [PencilMarks], with commas between the cells."""
    from ninefold.formats.saved_games import with_progress  # rare

    state = [line.text for line in saved if line.section == "state"]
    marks = [line.text for line in saved if line.section == "pencilmarks"]
    digits = list("".join("".join(state).split())) if state else None
    return with_progress(puzzle, digits, ",".join(marks).split(",") if marks else None)


class _Sorter:
    """Tells rows and whole puzzles from the rest, which only sets them apart and names them."""

    def __init__(self, blocks: bool) -> None:
        """Start at the top of a file."""
        self.blocks = blocks  # whether cells may come in any shape, even one to a line
        self.gap = 0  # since the last row
        self.title = ""  # the last one seen since the last row
        self.section = ""  # the name of this section, in an .sdk file
        self.skipping = False  # whether this section of an .sdk file is something else
        self.sectioned = False  # whether there has been a [Puzzle] section
        self.solutions = False  # whether a table's heading has named a column of solutions
        self.indexed = False  # whether a table with a column for each cell has one more, first
        self.started = False  # whether anything but words has been seen

    def sort(
        self, lines: Iterable[tuple[int, str] | PuzzleError]
    ) -> Iterator[Row | Entry | _Saved]:
        """The rows, the one-line puzzles, the saved progress and the errors among the lines."""
        for item in lines:
            if isinstance(item, PuzzleError):
                yield item
            elif not self.skipping and (grid := read_plain(item[1])):
                self.started = True
                yield Puzzle(grid, item[0])
            else:
                yield from self._sort_line(*item)

    def _sort_line(self, number: int, original: str) -> Iterable[Row | Entry | _Saved]:
        """What one line holds."""
        line = simplified(original)
        bare = line.strip()
        if section := SECTION.fullmatch(bare):
            self._enter(section[1].lower().replace(" ", ""))
        elif self.skipping:
            if bare and self.section in _SAVED and not _COMMENT.match(bare):
                return [_Saved(self.section, bare)]
        elif not bare and line.count("\t") < 8:
            self.gap += BLANK_GAP
        elif _COMMENT.match(bare):
            self._set_title(
                "" if _SDK_HEADER.match(bare) else re.sub(r"^\s*#D(?![a-z])", "", original)
            )
        elif entries := _read_json_line(bare, number) or self._read_words(line, number):
            self.title, self.started = "", True
            return entries
        elif not self.started and re.fullmatch(r"[1-9]\d{4,6}|[1-9]\d?", bare) and not self.blocks:
            self._set_title(bare)  # many collections start with their size
        else:
            return self._sort_rows(line, number, original)
        return ()

    def _read_words(self, line: str, number: int) -> list[Entry]:
        """The one-line puzzles on a line. In a table of both, a solution alone is an error."""
        if self.blocks and len(line) < 70 and set(line.strip()) <= CELL_CHARACTERS:
            return []  # part of the 81 cells
        entries = read_words(line, number)
        solved = entries and all(isinstance(e, Puzzle) and all(e.grid) for e in entries)
        if self.solutions and solved and len(entries) == 1:
            return [PuzzleError("found only a solution, expected a puzzle beside it", number)]
        return entries[:1] if self.solutions and solved else entries

    def _sort_rows(self, line: str, number: int, original: str) -> Iterable[Row | Entry]:
        """What a line holds that is no comment and has no 81-character word."""
        rows = read_rows(line, number)
        cells = rows[0].cells if len(rows) == 1 else []
        blanks_only = len(cells) in (3, 9) and len(set(cells)) == 1 and "+" not in line
        if is_rule(line) and not blanks_only and not (cells and rows[0].separator in ",;\t"):
            self.gap += RULE_GAP
            return ()
        if len(cells) > (80 if self.blocks else 30) and any(cells):
            return self._read_long_row(rows[0])
        if not rows:
            return self._take_as_words(line, number, original)
        rows[0].gap, rows[0].title = self.gap + (len(rows) > 1), self.title
        self.gap, self.title, self.started = 0, "", True
        return rows

    def _read_long_row(self, row: Row) -> list[Entry]:
        """A line with a field for each cell, or the heading of a table of such lines."""
        if row.counts_up:
            self.indexed = not row.cells[0]
            return []
        cells = row.cells[self.indexed or len(row.cells[0]) > 3 :]
        return [read_cells(cells if any(cells[81:]) else cells[:81], row.line)]

    def _take_as_words(self, line: str, number: int, original: str) -> list[Entry]:
        """Take the line for a title, unless it is so full of cells that it must be damaged."""
        cells = sum(map(line.count, CELL_CHARACTERS))
        if cells > 60 and cells > 0.8 * len("".join(line.split())) and len(set(line)) > 8:
            return [PuzzleError(f"found {cells} cells in no known layout, expected 81", number)]
        self.solutions |= bool(SOLUTION_NAME.search(line) and re.search(r'\w"?[,;\t]"?\w', line))
        self._set_title(original)
        return []

    def _enter(self, section: str) -> None:
        """Start a section of an .sdk file."""
        self.section = section
        self.sectioned |= section == "puzzle"
        self.skipping = section != "puzzle" and (self.sectioned or section in _PROGRESS)
        self.gap += TITLE_GAP

    def _set_title(self, line: str) -> None:
        """Take the line for words, which end the grid above and may name the next."""
        self.gap += TITLE_GAP
        title = as_title(line).strip('#%/*=-,;" ')
        if not _NOT_A_TITLE.fullmatch(title):
            self.title = title


def _read_json_line(line: str, number: int) -> list[Entry]:
    """The puzzles on a line that is a JSON value of its own, as in JSON Lines."""
    is_object = line.startswith('{"') and not line.endswith((",", "[", "{"))
    # One row of a printed array is JSON too, but it needs the rows around it.
    if not is_object and not (line.startswith("[") and len(line) > 80):
        return []
    try:
        entries = list(read_json(line, number))
    except json.JSONDecodeError as error:
        return [PuzzleError(f"found broken JSON ({error.msg})", number)] if is_object else []
    return entries or [PuzzleError("found no puzzle in this JSON, expected 81 cells", number)]
