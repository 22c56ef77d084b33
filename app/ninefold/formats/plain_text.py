"""Puzzles in lines of text. Each line is sorted by what it is, and rows are gathered into grids."""

import json
import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import cast

from ninefold.formats.decoding import simplified
from ninefold.formats.grids import read_cells, read_group
from ninefold.formats.grouping import BLANK_GAP, RULE_GAP, TITLE_GAP, group_rows
from ninefold.formats.json_document import read_json
from ninefold.formats.one_line import read_plain, read_words
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, as_title
from ninefold.formats.rows import Row, is_rule, read_rows

SECTION = re.compile(r"\[([A-Za-z][A-Za-z ]{3,20})\]")  # "[Puzzle]" and the like, in an .sdk file

_PROGRESS = ("state", "pencilmarks", "colours", "colors", "solution")  # sections, not the puzzle
_COMMENT = re.compile(r"#(?!\d+\W+\S{81})|//|%")  # but "#12" may number a puzzle on its line
_SDK_HEADER = re.compile(r"#[ABCHLNS](?![a-z]{2})|#U")  # author, date and so on: not a title
_NOT_A_TITLE = re.compile(r"sep=.|[\W\d]*|\W*(\w\d?\W+){8,}\w?\d?|.*[\[{(=]")  # headings and code


def read_lines(lines: Iterable[tuple[int, str] | PuzzleError], blocks: bool) -> Iterator[Entry]:
    """The puzzles and the errors in numbered lines, in order, as they are read."""
    for are_rows, items in groupby(_Sorter().sort(lines), key=lambda item: type(item) is Row):
        if are_rows:
            for group in group_rows(cast(Iterator[Row], items)):
                yield from read_group(group, blocks)
        else:
            yield from cast(Iterator[Entry], items)


class _Sorter:
    """Tells rows and whole puzzles from the rest, which only sets them apart and names them."""

    def __init__(self) -> None:
        """Start at the top of a file."""
        self.gap = 0  # since the last row
        self.title = ""  # the last one seen since the last row
        self.skipping = False  # whether this section of an .sdk file is something else
        self.sectioned = False  # whether there has been a [Puzzle] section

    def sort(self, lines: Iterable[tuple[int, str] | PuzzleError]) -> Iterator[Row | Entry]:
        """The rows, the one-line puzzles and the errors among the lines."""
        for item in lines:
            if isinstance(item, PuzzleError):
                yield item
            elif not self.skipping and (grid := read_plain(item[1])):
                yield Puzzle(grid, item[0])
            else:
                yield from self._sort_line(*item)

    def _sort_line(self, number: int, original: str) -> Iterable[Row | Entry]:
        """What one line holds."""
        line = simplified(original)
        bare = line.strip()
        if section := SECTION.fullmatch(bare):
            self._enter(section[1].lower().replace(" ", ""))
        elif self.skipping:
            pass
        elif not bare and line.count("\t") < 8:
            self.gap += BLANK_GAP
        elif _COMMENT.match(bare):
            self._set_title(
                "" if _SDK_HEADER.match(bare) else re.sub(r"^\s*#D(?![a-z])", "", original)
            )
        elif (entries := _read_json_line(bare, number)) or (entries := read_words(line, number)):
            self.title = ""
            return entries
        else:
            return self._sort_rows(line, number, original)
        return ()

    def _sort_rows(self, line: str, number: int, original: str) -> Iterable[Row | Entry]:
        """What a line holds that is no comment and has no 81-character word."""
        rows = read_rows(line, number)
        blanks_only = len(rows) == 1 and len(rows[0].cells) in (3, 9) and "+" not in line
        blanks_only = blanks_only and len(set(rows[0].cells)) == 1
        spreadsheet = rows and rows[0].separator in ",;"
        if is_rule(line) and not blanks_only and not spreadsheet:
            self.gap += RULE_GAP
            return ()
        if not rows:
            self._set_title(original)
            return ()
        if len(rows) == 1 and len(cells := rows[0].cells) > 30 and any(cells):
            if rows[0].counts_up and len(cells) > 80 and "12" in cells:
                return ()  # the heading of a table with a column for each cell
            return [read_cells(cells[:81] if cells[81:] == [""] else cells, number)]
        rows[0].gap, rows[0].title = self.gap + (len(rows) > 1), self.title
        self.gap, self.title = 0, ""
        return rows

    def _enter(self, section: str) -> None:
        """Start a section of an .sdk file."""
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
    # One row of a printed array is JSON too, but it needs the rows around it.
    if line[:1] not in ("[", "{") or len(line) < 40 + 40 * (line.count("[") == 1):
        return []
    try:
        return list(read_json(line, number))
    except json.JSONDecodeError as error:
        broken = line.startswith('{"') and not line.endswith(",")
        return [PuzzleError(f"found broken JSON ({error.msg})", number)] if broken else []
