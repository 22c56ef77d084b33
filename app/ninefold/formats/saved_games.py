"""What a source may have beside a puzzle's givens: a player's progress, or the answer.

Damage to the progress never refuses the puzzle, since most commands need only its givens.
"""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence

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
from ninefold.formats.puzzle import Entry, Puzzle, SavedPlay, quoted

# The pencil marks of one cell: no digit twice, "0" or "." for none, and room for commas and spaces.
_NOTES = re.compile(r"(?=[0-9., ]{0,30}\Z)(?!.*([1-9]).*\1)")
_NO_NOTES = ("",) * 81  # the notes of 81 cells that have none

# The name of a key or a field that holds pencil marks, and of one that holds box marks.
NOTES_NAME = re.compile(r"note|pencil|candidate|(?<!book)(?<!bench)(?<!\bre)marks", re.IGNORECASE)
_BOX_MARKS_NAME = re.compile("corner|box|edge", re.IGNORECASE)
_START_NAME = re.compile("given|clue|initial|original|start", re.IGNORECASE)  # of the givens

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
        if any(notes or ()) or any(marks or ()):
            damage += " with the notes"
        return puzzle._replace(progress=SavedPlay(damage=damage))
    entries = tuple((cell, grid[cell]) for cell in CELLS if grid[cell] != puzzle.grid[cell])
    notes, marks = notes or _NO_NOTES, marks or _NO_NOTES
    if len(notes) != 81 or len(marks) != 81 or not all(map(_NOTES.match, {*notes, *marks})):
        damage = "the saved notes do not fit the puzzle, and were left out"
        return puzzle._replace(progress=SavedPlay(entries, damage=damage))
    empty = [cell for cell in CELLS if not grid[cell]]
    noted, _ = noted_and_missing({cell: notes[cell] for cell in empty if notes[cell]})
    marked, _ = noted_and_missing({cell: marks[cell] for cell in empty if marks[cell]})
    # A digit in the corner is not eliminated: some players do not write it again in the centre.
    eliminated = sorted(set(ruled_out(grid, noted)) - set(marked))
    progress = SavedPlay(entries, noted, tuple(eliminated), marks=marked)
    return puzzle._replace(progress=progress) if any(progress) else puzzle


def with_named_notes(
    puzzle: Puzzle, digits: Sequence[str] | None, named: Mapping[str, Sequence[str]]
) -> Puzzle:
    """Add a saved game whose pencil marks stand under names, such as "notes" and "cornerMarks".

    Each name has the marks of 81 cells, or an empty list if they are in a form that we do not know.
    One set of notes is kept, and one of box marks. Any other is reported as left out.
    """
    kept: dict[bool, Sequence[str]] = {}  # by whether they are box marks
    lost = []
    # A program's own candidates come last, so that the player's notes are kept before them.
    for name in sorted(named, key=lambda name: "candidate" in name.lower()):
        texts, are_box_marks = named[name], bool(_BOX_MARKS_NAME.search(name))
        if not texts or (any(texts) and kept.setdefault(are_box_marks, texts) != texts):
            lost.append(quoted(name))
    puzzle = with_progress(puzzle, digits, kept.get(False), kept.get(True))
    if lost:
        return with_loss(puzzle, f"the pencil marks under {' and '.join(lost[:3])} were left out")
    return puzzle


def with_loss(puzzle: Puzzle, cause: str) -> Puzzle:
    """The puzzle, with word for the player that some of the saved game was not read."""
    progress = puzzle.progress or SavedPlay()
    damage = "; ".join(filter(None, (progress.damage, cause)))
    return puzzle._replace(progress=progress._replace(damage=damage))


def as_marks(value: object) -> str:
    """One cell's pencil marks as text, from a JSON string or list.

    Anything else, such as a number that may be a bit mask, becomes "?". That fits no puzzle, so
    `with_progress` reports it.
    """
    if isinstance(value, list):
        return "".join(str(digit or "") for digit in value[:20])
    return value if isinstance(value, str) else "?" if value else ""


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


def ruled_out(grid: Grid, notes: Sequence[Candidate]) -> tuple[Candidate, ...]:
    """The digits that the notes rule out: all that are missing from a full set, and else none.

    The notes of every source, a picture too, get this one test. They are a full set of candidates
    if every empty cell has a note, and every unit has each digit placed or noted. Notes that a
    player keeps for some cells, or for some digits, fail one half of it or the other.
    """
    held = [{digit} if digit else set() for digit in grid]
    for cell, digit in notes:
        held[cell].add(digit)
    in_units = ({digit for cell in unit.cells for digit in held[cell]} for unit in UNITS)
    if not all(held) or any(len(digits) < 9 for digits in in_units):
        return ()
    empty = (cell for cell in CELLS if not grid[cell])
    return tuple((cell, digit) for cell in empty for digit in DIGITS if digit not in held[cell])


def as_one_save(named: Sequence[tuple[str, Entry]]) -> list[Entry]:
    """Some boards that a document holds under names. Two that are one saved game are joined.

    The one is called the givens. The other is the position, which keeps all of their digits, or
    the player's moves, which fill none of their cells.
    """
    entries = [entry for _, entry in named]
    starts = [entry for name, entry in named if _START_NAME.search(name)]
    if len(entries) != 2 or len(starts) != 1:
        return entries
    start, other = entries if entries[0] is starts[0] else reversed(entries)
    if not (isinstance(start, Puzzle) and isinstance(other, Puzzle)):
        return entries
    share_a_cell = any(a and b for a, b in zip(start.grid, other.grid, strict=True))
    if share_a_cell and not _goes_on(other.grid, start.grid):
        return entries
    return [with_progress(start, list(map(str, other.grid)), None)]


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
    givens, marks = stages[0].grid, pencilled.progress or SavedPlay()
    position = stages[1].grid if len(stages) == 2 else pencilled.grid
    entries = tuple((cell, position[cell]) for cell in CELLS if position[cell] != givens[cell])
    # Where the position has a blank, a single digit in the pencil grid is the last candidate.
    singles = [cell for cell in CELLS if pencilled.grid[cell] != position[cell]]
    noted, eliminated = noted_and_missing({cell: str(pencilled.grid[cell]) for cell in singles})
    progress = SavedPlay(
        entries + marks.entries, marks.notes + noted, marks.eliminated + eliminated
    )
    return stages[0]._replace(progress=progress)
