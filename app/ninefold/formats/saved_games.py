"""What a source may have beside a puzzle's givens: a player's progress, or the answer.

Damage to the progress never refuses the puzzle, since most commands need only its givens.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence

from ninefold.core.grid import (
    BLANK,
    CELLS,
    DIGITS,
    FEWEST_GIVENS,
    UNITS,
    Candidate,
    Grid,
    count_filled,
)
from ninefold.formats.cells import DIGIT_OF, PENCIL_NOTE, is_valid, noted_and_missing
from ninefold.formats.puzzle import Entry, Progress, Puzzle

# The pencil marks of one cell: no digit twice, "0" or "." for none, and room for commas and spaces.
_NOTES = re.compile(r"(?=[0-9., ]{0,30}\Z)(?!.*([1-9]).*\1)")
_NO_NOTES = ("",) * 81  # the notes of 81 cells that have none

REMEMBERED = 2000  # how many puzzles wait for their answers: as many as `print` puts in a PDF


def with_progress(
    puzzle: Puzzle,
    digits: Sequence[str] | None,
    notes: Sequence[str] | None,
    marks: Sequence[str] | None = None,
) -> Puzzle:
    """Add a saved game to the puzzle: each cell's digit, notes (such as "259") and box marks."""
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
    if len(digits) != 81 or not all(text and text in DIGIT_OF for text in digits):
        return None
    pairs = [(given, DIGIT_OF[text]) for given, text in zip(givens, digits, strict=True)]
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


def without_answers(entries: Iterable[Entry]) -> Iterator[Entry]:
    """Pass the entries on, but drop each full grid that solves a puzzle before it."""
    waiting: deque[Grid] = deque(maxlen=REMEMBERED)
    for entry in entries:
        if isinstance(entry, Puzzle) and BLANK in entry.grid:
            waiting.append(entry.grid)
        elif isinstance(entry, Puzzle):
            answered = next((grid for grid in waiting if _goes_on(entry.grid, grid)), None)
            if answered and is_valid(entry):
                # Answers mostly come in order, so look here first.
                waiting.rotate(-waiting.index(answered))
                continue
        yield entry


def as_games(entries: Iterable[tuple[Entry, bool]]) -> Iterator[tuple[Entry, bool]]:
    """Join the givens, the position and the pencil-mark grid of one game into one puzzle.

    Only a pencil-mark grid shows that grids are stages of one game: without it, the second could
    be an easier puzzle with the same solution. Each entry comes with whether it stands on one
    line. If so, it is passed on at once, since a program that feeds us lines may be waiting.
    """
    stages: list[Puzzle] = []  # the givens, and perhaps the position
    for entry, on_one_line in entries:
        if on_one_line or not isinstance(entry, Puzzle):
            yield from ((stage, False) for stage in stages)
            stages = []
            yield entry, on_one_line
            continue
        while stages and not _goes_on(entry.grid, stages[-1].grid):
            yield stages.pop(0), False
        if entry.note == PENCIL_NOTE:
            yield _as_one_game(stages, entry) if stages else entry, False
            stages = []
        else:
            stages.append(entry)
        if len(stages) > 2:
            yield stages.pop(0), False
    yield from ((stage, False) for stage in stages)


def _goes_on(later: Grid, puzzle: Grid) -> bool:
    """Whether the later grid keeps every digit of the puzzle, which has too many for chance."""
    keeps_all = all(digit in (BLANK, other) for digit, other in zip(puzzle, later, strict=True))
    return keeps_all and count_filled(puzzle) >= FEWEST_GIVENS


def _as_one_game(stages: list[Puzzle], pencilled: Puzzle) -> Puzzle:
    """One puzzle, with givens from the first stage and progress from the grids after it."""
    givens, marks = stages[0].grid, pencilled.progress or Progress()
    position = stages[1].grid if len(stages) == 2 else pencilled.grid
    entries = tuple((cell, position[cell]) for cell in CELLS if position[cell] != givens[cell])
    # Where the position has a blank, a single digit in the pencil grid is the last candidate.
    singles = [cell for cell in CELLS if pencilled.grid[cell] != position[cell]]
    noted, struck = noted_and_missing({cell: str(pencilled.grid[cell]) for cell in singles})
    progress = Progress(entries + marks.entries, marks.notes + noted, marks.struck + struck)
    return stages[0]._replace(progress=progress)
