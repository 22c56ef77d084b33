"""How a cell may be written, and how 81 written cells become a puzzle.

Programs, logs and articles are full of *fragments*: numbers that look a little like a damaged
puzzle. In a file of puzzles, one is damage and must be reported. Elsewhere it is passed over.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import isqrt
from typing import TypeAlias

from ninefold.core.grid import (
    BLANK,
    BLOCK_ORDER,
    CELLS,
    FEWEST_GIVENS,
    Candidate,
    Cell,
    Digit,
    Grid,
    count_filled,
    from_line,
)
from ninefold.core.phrases import counted
from ninefold.core.solver import solutions
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Entry, Puzzle, PuzzleError, SavedPlay, other_size, quoted
from ninefold.formats.stopping import checkpoint

Table: TypeAlias = list[list[str]]  # rows of cells as they were written; "" is an empty field

BLANKS = "0.xX_*?-"  # every way to write a blank
CELL_CHARACTERS = frozenset(BLANKS + "123456789")  # every way to write a cell
OTHER_SIDES = (4, 6, 8, 12, 16, 25)  # the sides of other Sudoku boards
PENCIL_NOTE = "read as pencil marks: cells with a single digit became givens"  # a note for the user

ERROR = re.compile("#[A-Z]")  # the start of a spreadsheet's error, such as "#REF!"
_PLAIN = re.compile(r"[0-9.]{81}")  # a line as nearly every large collection writes it
# The digit that each way of writing a cell stands for.
DIGIT_OF = {str(digit): digit for digit in range(1, 10)} | dict.fromkeys([*BLANKS, ""], BLANK)
# A cell of a pencil-mark grid: a player's digit ("u5"), or candidates with no repeat ("259").
PENCIL_MARKS = re.compile(r"u[1-9]|(?!.*(.).*\1)[1-9]{2,9}")
# A digit as a spreadsheet or a program may dress it: 5.0, 5u8, 5L or **5**.
_DRESSED = re.compile(r"(\d)(?:[.,]0*)?(?:_?[iu]\d\d?|L)?|\*\*?(\w)\*\*?")
# The words that programs and spreadsheets write for a blank.
_NOTHING = {"null", "none", "nil", "nan", "na", "nothing", "undefined", "missing", "-1", "&nbsp;"}
_NOTHING |= {"#f", "empty", "blank", "--", "__"}


class FragmentError(PuzzleError):
    """The error for a fragment: numbers that make no puzzle, and may never have been one."""


def read_plain(line: str) -> Grid | None:
    """The grid, if the line is 81 digits and dots and nothing else. This is the fast path."""
    return from_line(line) if _PLAIN.fullmatch(line) else None


def tidy(field: str) -> str:
    """A field or a value, without its quotes, emphasis or decimals."""
    field = field.strip().strip("\"'`").strip()
    if len(field) < 2:
        return field.replace("+", ".")
    if field.lower() in _NOTHING:
        return "."
    dressed = _DRESSED.fullmatch(field)
    return dressed[1] or dressed[2] if dressed else field


def is_cell(text: str) -> bool:
    """Whether the text could be a cell: a blank, a digit, pencil marks, or a player's "u5"."""
    return text in CELL_CHARACTERS or text.removeprefix("u").isdecimal()


def is_foreign_sign(text: str) -> bool:
    """Whether the text is one sign from outside ASCII, and no digit.

    An emoji may be two characters, and so may a Japanese sign that was read in another code page.
    """
    return len(text) <= 2 and not text.isascii() and not any(map(str.isdigit, text))


def foreign_blank(cells: Iterable[str]) -> str:
    """The one foreign sign that stands for every blank among the cells, or else "".

    The bytes of a file do not always tell its code page, so a times sign may arrive as a Greek or
    a Russian letter. Whatever it has become, it is the only thing in the grid that is no digit.
    """
    others = [cell for cell in cells if cell == "0" or not cell.isdecimal()]
    is_blank = len(others) > 1 and len(set(others)) == 1 and is_foreign_sign(others[0])
    return others[0] if is_blank else ""


def resembles_row(cells: list[str]) -> bool:
    """Whether the cells are a row of a grid, and not words.

    A few *strays*, which are no digit or blank, are allowed: the row is then read, and the error
    can point at the slip.
    """
    if CELL_CHARACTERS.issuperset(cells) or (
        len(cells) >= 9 and foreign_blank(filter(None, cells))
    ):
        return True
    strays = [cell for cell in cells if cell and not is_cell(cell)]
    good = sum(map(bool, cells)) - len(strays)
    if any(len(stray) > 1 for stray in strays):
        in_sheet = "" in cells and len(cells) >= 9  # a spreadsheet's row shows only its digits
        return good >= 2 and len(strays) == 1 if in_sheet else good >= max(7, 3 * len(strays))
    unknown_blank = len(set(strays)) == 1 and len(cells) == 9
    labels = 2 if len(cells) > 2 else 0  # a row may have a letter at each end
    return unknown_blank or len(strays) <= max(good, labels)


def resembles_puzzle(cells: Sequence[str], side: int = 9) -> bool:
    """Whether the cells look like a puzzle, or a good part of one.

    They must cover a third of the board, a third of them must be blank, most digits must occur, and
    no digit may occur much more than once to a row.
    """
    written = Counter(cell for cell in cells if cell)
    if side == 9:  # a cell with pencil marks is not yet solved
        written = Counter({c: n for c, n in written.items() if not PENCIL_MARKS.fullmatch(c)})
    # A puzzle has one way to write a blank, which may be one that we do not know.
    blank = next((c for c, _ in written.most_common() if c == "0" or not c.isdecimal()), "")
    givens = [count for cell, count in written.items() if cell != blank]
    return (
        3 * len(cells) >= side * side
        and 3 * sum(givens) <= 2 * len(cells)
        and 2 * side <= 3 * len(givens) <= 3 * (side + 1)  # one may be a slip
        and max(givens) <= len(cells) // side + 2  # about once to a row
    )


def judged(entry: Entry, cells: Sequence[str], side: int = 9) -> Entry:
    """Turn an error into a `FragmentError` if its cells do not look like a puzzle at all."""
    if isinstance(entry, PuzzleError) and not resembles_puzzle(cells, side):
        return FragmentError(entry.cause, entry.line)
    return entry


def is_proper(entry: Entry) -> bool:
    """Whether the entry is a *proper* puzzle, which is one with exactly one solution.

    Digits that were put in the wrong cells almost never make a proper puzzle. So this test tells
    the right reading of a layout from the wrong ones.
    """
    checkpoint()
    return isinstance(entry, Puzzle) and _has_one_solution(entry.grid)


@lru_cache(maxsize=1024)
def _has_one_solution(grid: Grid) -> bool:
    """Ask the solver. The latest answers are kept, since a reader that looks ahead asks again."""
    return count_filled(grid) >= FEWEST_GIVENS and len(solutions(grid, limit=2)) == 1


def is_valid(entry: Entry) -> bool:
    """Whether the entry is a board with no clash."""
    return isinstance(entry, Puzzle) and find_conflicts(entry.grid).valid


def from_blocks(cells: Sequence[Digit]) -> Grid:
    """The grid whose cells, box by box, are these."""
    digit_at = dict(zip(BLOCK_ORDER, cells, strict=True))
    return tuple(digit_at[cell] for cell in CELLS)


def with_advice_on_order(puzzle: Puzzle) -> Puzzle:
    """The puzzle, with a note if it clashes as it is, but would be proper in block order."""
    if puzzle.in_blocks or is_valid(puzzle) or not is_proper(in_block_order(puzzle)):
        return puzzle
    return puzzle._replace(note="its cells seem to be written box by box: try --blocks")


def in_block_order(puzzle: Puzzle) -> Puzzle:
    """Put the cells where they belong, in a puzzle that was written box by box but read by rows."""

    def moved(candidates: Iterable[Candidate]) -> tuple[Candidate, ...]:
        """The same digits, in the cells where they belong."""
        return tuple((BLOCK_ORDER[cell], digit) for cell, digit in candidates)

    if progress := puzzle.progress:
        entries, notes, eliminated, damage, marks = progress
        progress = SavedPlay(moved(entries), moved(notes), moved(eliminated), damage, moved(marks))
    return puzzle._replace(grid=from_blocks(puzzle.grid), in_blocks=True, progress=progress)


def read_cells(cells: list[str], line: int) -> Entry:
    """The puzzle in a flat list of cells."""
    if len(cells) == 81:
        return read_table([cells[start : start + 9] for start in range(0, 81, 9)], [line] * 9)
    side = isqrt(len(cells))
    if side in OTHER_SIDES and side * side == len(cells):
        return other_size(side, line)
    return PuzzleError(f"found {len(cells)} cells, expected 81", line)


def read_table(table: Table, lines: list[int]) -> Entry:
    """The puzzle in nine rows of nine, or 27 of three. `lines` says where each row is."""
    width = 81 // len(table)
    if blank := foreign_blank(cell for row in table for cell in row):
        table = [["." if cell == blank else cell for cell in row] for row in table]
    cells = [cell for row in table for cell in row]
    marked = [cell for cell in cells if PENCIL_MARKS.fullmatch(cell)]
    # In a grid with blanks, "12" is more likely a slip than two pencil marks.
    pencilled = len(marked) >= 2 and all(DIGIT_OF.get(cell) != BLANK for cell in cells)
    allowed = set(marked if pencilled else (cell for cell in marked if cell[0] == "u"))
    for index, (row, line) in enumerate(zip(table, lines, strict=True), 1):
        where = f" in row {index}" if lines.count(line) > 1 else ""
        for cell in row:
            if cell not in DIGIT_OF and cell not in allowed:
                cause = f"found {quoted(cell)}{where}, expected a digit or a blank"
                return PuzzleError(cause, line)
        if len(row) != width:
            return PuzzleError(f"found {counted(len(row), 'cell')}{where}, expected {width}", line)
    puzzle = Puzzle(tuple(DIGIT_OF.get(cell, BLANK) for cell in cells), lines[0])
    if allowed:
        puzzle = puzzle._replace(note=PENCIL_NOTE, progress=_pencilled_progress(cells))
    return puzzle if width == 9 else in_block_order(puzzle)


def _pencilled_progress(cells: list[str]) -> SavedPlay:
    """The entries ("u5") and the candidates ("259") in a pencil-mark grid, which lists them all."""
    entries = [(cell, int(text[1])) for cell, text in enumerate(cells) if text.startswith("u")]
    marks = {cell: text for cell, text in enumerate(cells) if len(text) > 1 and text.isdecimal()}
    return SavedPlay(tuple(entries), *noted_and_missing(marks))


def noted_and_missing(
    marks: dict[Cell, str],
) -> tuple[tuple[Candidate, ...], tuple[Candidate, ...]]:
    """Sort the digits 1 to 9 of each marked cell into those that are noted and those missing."""
    noted: list[Candidate] = []
    missing: list[Candidate] = []
    for cell, text in marks.items():
        for digit, mark in enumerate("123456789", 1):
            (noted if mark in text else missing).append((cell, digit))
    return tuple(noted), tuple(missing)
