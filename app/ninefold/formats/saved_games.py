"""The progress in a saved game, which has a digit and some notes for each cell beside the givens.

Damage here never refuses the puzzle, since most commands need only its givens.
"""

import re
from collections.abc import Sequence

from ninefold.core.grid import CELLS, DIGITS, UNITS, Candidate, Grid
from ninefold.formats.cells import BLANKS, noted_and_missing
from ninefold.formats.puzzle import Progress, Puzzle

_DIGIT_OF = {str(digit): digit for digit in DIGITS} | dict.fromkeys(BLANKS, 0)  # by its text
# The pencil marks of one cell: no digit twice, "0" or "." for none, and room for commas and spaces.
_NOTES = re.compile(r"(?=[0-9., ]{0,30}\Z)(?!.*([1-9]).*\1)")
_NO_NOTES = ("",) * 81  # for each cell


def with_progress(
    puzzle: Puzzle,
    digits: Sequence[str] | None,
    notes: Sequence[str] | None,
    marks: Sequence[str] | None = None,
) -> Puzzle:
    """The puzzle with each cell's digit, its notes such as "259", and its box marks, if any."""
    grid = puzzle.grid if digits is None else _played(puzzle.grid, digits)
    if grid is None:  # the notes go too, since they were made for those entries
        damage = "the saved entries do not fit the puzzle, and were left out"
        return puzzle._replace(progress=Progress(damage=damage))
    entries = tuple((cell, grid[cell]) for cell in CELLS if grid[cell] != puzzle.grid[cell])
    notes, marks = notes or _NO_NOTES, marks or _NO_NOTES
    if len(notes) != 81 or len(marks) != 81 or not all(map(_NOTES.match, {*notes, *marks})):
        damage = "the saved notes do not fit the puzzle, and were left out"
        return puzzle._replace(progress=Progress(entries, damage=damage))
    empty = [cell for cell in CELLS if not grid[cell]]
    noted, missing = noted_and_missing({cell: notes[cell] for cell in empty if notes[cell]})
    marked, _ = noted_and_missing({cell: marks[cell] for cell in empty if marks[cell]})
    # Some players write a digit in the corner and not again in the centre, so that is no strike.
    struck = sorted(set(missing) - set(marked)) if noted and _are_complete(grid, noted) else ()
    progress = Progress(entries, noted, tuple(struck), marks=marked)
    return puzzle._replace(progress=progress) if any(progress) else puzzle


def in_mask(mask: int) -> str:
    """The digits in a *bit mask*: a number whose lowest bit stands for 1, the next for 2..."""
    return "".join(str(digit) for digit in DIGITS if mask >> (digit - 1) & 1)


def _played(givens: Grid, digits: Sequence[str]) -> Grid | None:
    """The givens and the entries. None unless the digits are 81 cells that change no given."""
    if len(digits) != 81 or not all(text in _DIGIT_OF for text in digits):
        return None
    pairs = list(zip(givens, map(_DIGIT_OF.__getitem__, digits), strict=True))
    if any(given and digit and given != digit for given, digit in pairs):
        return None
    return tuple(given or digit for given, digit in pairs)


def _are_complete(grid: Grid, notes: Sequence[Candidate]) -> bool:
    """Whether the notes are a full grid of candidates, so that a missing one is ruled out.

    They are if every empty cell has a note, and every unit has each digit placed or noted. Notes
    that a player keeps for some cells, or for some digits, fail one test or the other.
    """
    held = [{digit} if digit else set() for digit in grid]
    for cell, digit in notes:
        held[cell].add(digit)
    in_units = ({digit for cell in unit.cells for digit in held[cell]} for unit in UNITS)
    return all(held) and all(len(digits) == 9 for digits in in_units)
