"""The codes that spell out the cells one by one, and the checks that all codes share."""

import re
import string
from collections.abc import Sequence
from math import isqrt

from ninefold.core.grid import CELLS
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle, PuzzleError, other_size
from ninefold.formats.saved_games import in_mask, with_progress
from ninefold.formats.stopping import checkpoint

# The 60 characters of a short code.
_SHORT_ALPHABET = string.digits + string.ascii_uppercase + string.ascii_lowercase[:24]
_SOLO_RULES = {"x": "diagonals", "j": "jigsaw", "k": "killer"}  # by their letter in a game's id


class VariantError(PuzzleError):
    """The error for a code that is sound, but has an extra rule, or may have one."""


def variant(rule: str) -> VariantError:
    """The refusal of a puzzle with an extra rule, without which its digits are another puzzle."""
    return VariantError(f"found a variant ({rule}), expected classic Sudoku, with no extra rules")


def check_classic(puzzle: Puzzle, source: str, stored: object = None) -> None:
    """Refuse a puzzle that needs a rule which `source`, such as its title, may be stating.

    We cannot understand words, and need not. An extra rule only takes solutions away, so givens
    with exactly one classic solution have that answer under any. A stored solution must agree.
    """
    checkpoint()
    status, solution = solve(puzzle.grid)
    if solution is None or status != "unique":
        found = f"its givens have {'several solutions' if solution else 'no solution'}"
        cause = f"found what may be a variant: {found}, and {source} may state other rules"
        raise VariantError(f"{cause}. If it is classic Sudoku, give its 81 cells alone")
    digits = re.findall("[0-9.?]", str(stored))  # of a list or a string, which may have gaps
    if len(digits) == 81 and any(digits[cell] not in f"0.?{solution[cell]}" for cell in CELLS):
        raise variant("its stored solution is not the classic one")


def as_puzzle(digits: Sequence[int]) -> Puzzle:
    """The puzzle with these givens, where 0 is a blank."""
    side = isqrt(len(digits))
    # A code that is cut short may have a square number of cells too, but its digits are too high.
    if side < 4 or side * side != len(digits) or max(digits) > side:
        raise ValueError("the cells are no square")
    if side != 9:
        raise other_size(side, 0)
    return Puzzle(tuple(digits))


def read_short(code: str) -> Puzzle:
    """Read Sudoku Exchange's short code."""
    return as_puzzle(_expanded(code))


def read_scf(code: str) -> Puzzle:
    """Read SudokuPad's form of the short code, where an x or a w after the cells adds a rule."""
    cells, *after_stars = code.split("*")  # such as "x", or "t" and a title
    for marks in ("x", "w", "xw", "wx"):
        is_at_end = cells.endswith(marks) and len(_expanded(cells.removesuffix(marks))) == 81
        if is_at_end or any(part.startswith(marks) for part in after_stars):
            raise variant("diagonals" if "x" in marks else "windows")
    puzzle = read_short(cells)
    if after_stars:
        check_classic(puzzle, "the words after its cells")
    return puzzle


def _expanded(code: str) -> list[int]:
    """The cells in a short code. The character in place 23, say, is a 3 and then two blanks."""
    digits: list[int] = []
    for character in code:
        blanks, digit = divmod(_SHORT_ALPHABET.index(character), 10)
        digits += [digit] + [0] * blanks
    return digits


def read_wiki(code: str) -> Puzzle:
    """SudokuWiki's code: "S9B" for the kind, size and version, then a base-36 number a cell.

    1 to 9 is a given, 10 to 18 is the player's 1 to 9, and above that is 18 plus a mask of notes.
    """
    if code[0] != "S":
        raise variant(f"SudokuWiki's {code[:3]}")
    if code[1] != "9":
        raise other_size(int(code[1]), 0)
    numbers = _pairs(code[3:], 36)
    if max(numbers) >= 18 + (1 << 9):
        raise ValueError("a mask has over nine digits")
    puzzle = as_puzzle([number if number <= 9 else 0 for number in numbers])
    entries = [str(number - 9) if 9 < number <= 18 else "0" for number in numbers]
    return with_progress(puzzle, entries, [in_mask(max(number - 18, 0)) for number in numbers])


def read_old_wiki(code: str) -> Puzzle:
    """Read SudokuWiki's older code, which has a base-32 number for each cell.

    The number's lowest bit says whether the cell is a given. The rest is a mask of its digits.
    """
    givens, entries, notes = [], [], []
    for number in _pairs(code, 32):
        mask, is_given = divmod(number, 2)
        digits = in_mask(mask)
        if is_given and len(digits) != 1:
            raise ValueError("a given is not one digit")
        givens.append(int(digits) if is_given else 0)
        entries.append(digits if len(digits) == 1 else "0")
        notes.append(digits)
    return with_progress(as_puzzle(givens), entries, notes)


def _pairs(code: str, base: int) -> list[int]:
    """The 81 numbers, of two characters each."""
    if len(code) != 162:
        raise ValueError("the code is not 81 pairs")
    return [int(code[start : start + 2], base) for start in range(0, 162, 2)]


def read_solo(game: str) -> Puzzle:
    """A game's id in Tatham's Solo: "3x3:", then numbers, and letters for runs of blanks."""
    if "#" in game:
        raise PuzzleError("found a random seed of Solo, which has no digits: copy its game ID")
    settings, _, cells = game.partition(":")
    box = re.match(r"(\d)x(\d)", settings)
    for letter, rule in _SOLO_RULES.items():
        if letter in settings[box.end() if box else 0 :]:
            raise variant(rule)
    if box and (side := int(box[1]) * int(box[2])) != 9:
        raise other_size(side, 0)
    digits: list[int] = []
    for part in re.findall("[0-9]{1,2}|[a-z]", cells[:1000]):
        digits += [int(part)] if part.isdigit() else [0] * (ord(part) - ord("a") + 1)
    if len(digits) != 81:
        raise ValueError("the code is not 81 cells")
    return as_puzzle(digits)
