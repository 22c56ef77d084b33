"""Noticing a grid that no dialect has read, so that it is not lost in silence.

    row[1] = 300000600;        110 DATA 5,3,0,0,7,0,0,0,0        [300000600, 60000045, ...

Whatever stands around them, a puzzle's cells make nine rows in which hardly any digits clash. Other
numbers are almost never like that.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from ninefold.core.grid import BLANK, FEWEST_GIVENS, count_filled
from ninefold.core.validation import find_conflicts
from ninefold.formats.block import COMMENT, MOST_PASSED, Numbered, as_line
from ninefold.formats.cells import DIGIT_OF
from ninefold.formats.puzzle import PuzzleError

LONGEST_LINE = 200  # a line with more characters than this is not looked into
FEWEST_CELLS = 50  # of the 81, how many must show; rows written as numbers lose their first zeros
MOST_CLASHING = 3  # how many cells may clash, as they do after one slip

_CELL = re.compile(r"[0-9.#]|(?<![a-wyz])[x_](?![a-wyz])")  # a cell, but not a letter of a word
_NUMBER = re.compile(r"[0-9.]*[0-9][0-9.]*")  # cells with nothing between them
_FILLER = re.compile(r"\[ \]|\( \)|[^\d\s,;|\[\]()]+")  # what may stand for a blank, such as "[ ]"
_NAMED_CELL = re.compile(r"""\b([A-I][1-9])["']?\s?[:=]\s?["']?[1-9]\b""")  # such as "'A2': 4"
_LABEL = re.compile(r"^\D*\d+")  # a line up to the end of its first number, which may be a label


def unread_grids(lines: Iterable[Numbered]) -> Iterator[PuzzleError]:
    """An error for each grid in lines that are about to be passed over."""
    recent: deque[Numbered] = deque(maxlen=MOST_PASSED)
    for line in lines:
        recent.append(line)
        if error := unread_grid(recent):
            recent.clear()
            yield error


def unread_grid(lines: Sequence[Numbered]) -> PuzzleError | None:
    """The error for a grid at the end of these lines: on the last nine with digits, or on one."""
    if len(set(_NAMED_CELL.findall(lines[-1][1]))) >= FEWEST_GIVENS:
        return _unread(lines[-1][0], "")
    if not _may_be_row(lines[-1]):
        return None
    numbered = list(filter(_may_be_row, lines))[-9:]
    texts = [text for _, text in numbered]
    if _are_rows(_NUMBER.findall(texts[-1])[-9:]):
        return _unread(numbered[-1][0], "")
    unlabelled = [_LABEL.sub("", text) for text in texts]
    if any(map(_are_rows, (texts, unlabelled, _with_zeros(texts)))):
        return _unread(numbered[0][0], f" (to line {numbered[-1][0]})")
    return None


def _with_zeros(texts: list[str]) -> list[str]:
    """The texts with a 0 for each blank, taking the shortest of their other words for that."""
    blank = min(_FILLER.findall("\n".join(texts)), key=len, default="0")
    return [text.replace(blank, "0") for text in texts]


def _unread(line: int, where: str) -> PuzzleError:
    """The error for a grid that starts on this line."""
    cause = f"found a grid{where} in a layout that is not read"
    return PuzzleError(f"{cause}: write nine rows of nine cells, with each blank as 0", line)


def _may_be_row(line: Numbered) -> bool:
    """Whether the line has a digit or nine blanks, and is no comment. A "#" may be a blank."""
    text = line[1]
    if len(text) > LONGEST_LINE:
        return False
    is_whole = len(_CELL.findall(text)) == 9
    if as_line(*line).text == COMMENT:
        return is_whole and text.lstrip().startswith("#")
    return is_whole or bool(_LABEL.match(text))


def _are_rows(texts: list[str]) -> bool:
    """Whether the cells in these texts are the nine rows of a puzzle, give or take a slip."""
    if len(texts) != 9:
        return False
    rows = ["".join(_CELL.findall(text)) for text in texts]
    if max(map(len, rows)) > 9 or sum(map(len, rows)) < FEWEST_CELLS:
        return False
    if not all(len(row) == 9 or row.isdecimal() for row in rows):
        return False  # a short one with a dot is a decimal, and no row that has lost its zeros
    grid = tuple(DIGIT_OF.get(cell, BLANK) for row in rows for cell in row.rjust(9, "0"))
    return count_filled(grid) >= FEWEST_GIVENS and len(find_conflicts(grid).cells) <= MOST_CLASHING
