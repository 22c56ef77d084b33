"""What a saved game has after its grid: sections such as "[State]" in .sdk, or moves in .ss."""

import re
from collections.abc import Iterator
from itertools import dropwhile, islice, takewhile

from ninefold.core.grid import Cell, Digit
from ninefold.formats.block import COMMENT, Block, Found, Line
from ninefold.formats.grids.reading import is_ruled
from ninefold.formats.puzzle import Progress, Puzzle, quoted
from ninefold.formats.saved_games import with_progress

SECTION = re.compile(r"\[([A-Za-z][A-Za-z ]{3,20})\d*\]")  # the line that starts one
MOST_LINES = 1000  # that are looked at after one puzzle

_NO_PUZZLE = ("state", "pencilmarks", "colours", "colors", "solution")  # sections of other things
_MOVE = re.compile(r"\s*[IE][0-9]{3,}\s*$")  # a line that is meant as a move
_KNOWN_MOVE = re.compile(r"[IE]([0-7][0-9]|80)0*([1-9])")  # captures the cell and the digit


def skip(block: Block) -> Found | None:
    """Pass over sections that are no puzzle, and follow none."""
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
    struck = set()
    for move in map(str.strip, moves):
        parts = _KNOWN_MOVE.fullmatch(move)
        if not parts or puzzle.grid[int(parts[1])]:
            damage = f"the move {quoted(move)} does not fit the puzzle, so the moves were left out"
            return puzzle._replace(progress=Progress(damage=damage))
        cell, digit = int(parts[1]), int(parts[2])
        if move.startswith("I"):
            entries[cell] = digit
        else:
            struck.add((cell, digit))
    in_empty_cells = tuple(sorted((cell, digit) for cell, digit in struck if cell not in entries))
    progress = Progress(tuple(sorted(entries.items())), struck=in_empty_cells)
    return puzzle._replace(progress=progress)


def _sections(block: Block) -> tuple[dict[str, list[str]], int]:
    """The lines of each section up to the next puzzle, and the number of the last.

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
