"""The public API. Puzzles are strings of 81 characters, and results mirror the commands' JSON."""

import errno
import os
import warnings
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from ninefold.core import solver
from ninefold.core.grid import Candidate, Grid, cell_name, to_line
from ninefold.core.phrases import counted
from ninefold.core.tags import render
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Puzzle, PuzzleError
from ninefold.formats.reader import read_file, read_source, read_text
from ninefold.logic import diagnosis
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, technique_named
from ninefold.logic.levels import Level
from ninefold.logic.planning import planned_path
from ninefold.logic.rating import grade
from ninefold.logic.step import Step
from ninefold.opening.confirming import is_unsure, refusal
from ninefold.puzzles.by_technique import series
from ninefold.storage.files import replace_file

if TYPE_CHECKING:
    from ninefold.diagram.shapes import Figure


@dataclass(frozen=True)
class Validation:
    """Which rows, columns and boxes hold a digit twice."""

    puzzle: str  # 81 characters, with "." for a blank
    valid: bool  # whether none does
    rows: tuple[str, ...]  # the invalid ones, "A" to "I"
    columns: tuple[int, ...]  # the invalid ones, 1 to 9
    boxes: tuple[int, ...]  # the invalid ones, 1 to 9
    cells: tuple[str, ...]  # those whose digits clash, such as "C2"


@dataclass(frozen=True)
class Solution:
    """What the backtracking solver found."""

    puzzle: str  # 81 characters, with "." for a blank
    status: solver.Status  # "unique", "multiple" or "none"
    solution: str | None  # the solution, or one of several


@dataclass(frozen=True)
class Rating:
    """How hard a puzzle is. The last four are None unless it has one solution."""

    puzzle: str  # 81 characters, with "." for a blank
    status: solver.Status  # "unique", "multiple" or "none"
    level: str | None = None  # "easy", "medium", "difficult", "expert" or "master"
    rating: float | None = None  # on Sudoku Explainer's scale; 0.0 for a full grid
    hardest: str | None = None  # a technique's name; None for a full grid
    par: int | None = None  # the whole seconds that an ordinary player needs


@dataclass(frozen=True)
class ExplainedStep:
    """One deduction."""

    technique: str  # its name
    text: str  # the reasoning, with a line for each part of it
    cells: tuple[str, ...]  # those of its pattern
    place: tuple[tuple[str, int], ...]  # the digits that it proves, such as ("A1", 5)
    eliminate: tuple[tuple[str, int], ...]  # the candidates that it rules out


@dataclass(frozen=True)
class Explanation:
    """The way from a puzzle to its solution."""

    puzzle: str  # 81 characters, with "." for a blank
    status: solver.Status  # "unique", "multiple" or "none"
    steps: tuple[ExplainedStep, ...]  # none unless it has one solution
    # With no solution: the givens, such as "C2", that leave just one if changed to another digit.
    suspects: tuple[str, ...] = ()


class Drawing:
    """A picture of a puzzle or of a step. A notebook shows it by itself."""

    def __init__(self, figure: "Figure") -> None:
        """Wrap a figure. Use `draw` to make one."""
        self._figure = figure  # its shapes

    def __repr__(self) -> str:
        """What it shows, for a prompt that shows no pictures."""
        return f"<Drawing: {self._figure.title}>"

    def _encoded(self, format: str) -> bytes:
        """The content of a file in one of the formats."""
        from ninefold.paper.formats import encoded

        return encoded(self._figure, format)

    @property
    def svg(self) -> str:
        """The picture as an SVG document."""
        return self._encoded("svg").decode()

    @property
    def png(self) -> bytes:
        """The picture as the content of a PNG file."""
        return self._encoded("png")

    def _repr_svg_(self) -> str:
        """The method that Jupyter looks for, to show an object."""
        return self.svg

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Write a .png, an .svg or a .pdf. An existing file is replaced only with `force`."""
        from ninefold.paper.formats import FORMATS, extension_of

        format = extension_of(os.fspath(path))
        if format not in FORMATS:
            raise ValueError(f"found {os.fspath(path)!r}, expected a .png, .svg or .pdf file")
        if os.path.lexists(path) and not force:
            raise FileExistsError(errno.EEXIST, "it exists; pass force=True", os.fspath(path))
        replace_file(Path(path), self._encoded(format))


def read(
    source: str | os.PathLike[str],
    *,
    blocks: bool = False,
    on_error: Callable[[PuzzleError], object] | None = None,
) -> Iterator[str]:
    r"""Yield the puzzles in a source as they are read.

    A string is taken as the commands take it: a file, "-", or the text itself. A `Path` is a file.
    With `blocks`, cells are taken box by box. A bad puzzle raises `PuzzleError`, unless there is
    an `on_error` to pass it to; then reading goes on. A board that may be misread from a picture
    counts as a bad one. A note on how a puzzle was read comes as a `UserWarning`.

    >>> [puzzle[:9] for puzzle in read("5 3 0 0 7 0 0 0 0\n" + "0 0 0 0 0 0 0 0 0\n" * 8)]
    ['53..7....']
    """
    reader = read_source if isinstance(source, str) else read_file
    for entry in reader(os.fspath(source), blocks):
        if isinstance(entry, Puzzle) and is_unsure(entry):
            entry = refusal(entry, os.fspath(source))
        if not isinstance(entry, PuzzleError):
            if entry.note:
                warnings.warn(entry.remark("", entry.note), stacklevel=2)
            yield to_line(entry.grid)
        elif on_error:
            on_error(entry)
        else:
            raise entry


def validate(puzzle: str) -> Validation:
    """Check the rows, columns and boxes.

    >>> result = validate("5...5" + "." * 76)
    >>> result.valid, result.rows, result.cells
    (False, ('A',), ('A1', 'A5'))
    """
    grid = _grid(puzzle)
    conflicts = find_conflicts(grid)
    return Validation(
        to_line(grid),
        conflicts.valid,
        rows=tuple(conflicts.labels("row")),
        columns=tuple(map(int, conflicts.labels("column"))),
        boxes=tuple(map(int, conflicts.labels("box"))),
        cells=tuple(map(cell_name, sorted(conflicts.cells))),
    )


def solve(puzzle: str) -> Solution:
    """Solve by backtracking.

    >>> result = solve("12345678" + "." * 73)
    >>> result.status, result.solution[:9]
    ('multiple', '123456789')
    """
    grid = _grid(puzzle)
    status, solution = solver.solve(grid)
    return Solution(to_line(grid), status, to_line(solution) if solution else None)


def rate(puzzle: str) -> Rating:
    """Rate by the techniques that the puzzle needs.

    >>> result = rate(generate("easy"))
    >>> result.status, result.level
    ('unique', 'easy')
    """
    grid = _grid(puzzle)
    status = solver.solve(grid).status
    if status != "unique":
        return Rating(to_line(grid), status)
    result = grade(grid)
    return Rating(
        to_line(grid), status, result.level.word, result.rating, result.hardest, result.par
    )


def explain(puzzle: str) -> Explanation:
    """Solve by logic: for each digit, the easiest steps, less those that it does not rest on.

    >>> full = solve("12345678" + "." * 73).solution
    >>> [step.place for step in explain("." + full[1:]).steps]
    [(('A1', 1),)]
    """
    grid = _grid(puzzle)
    status = solver.solve(grid).status
    steps = planned_path(CandidateGrid(grid)) if status == "unique" else ()
    doubted = diagnosis.suspects(grid) if status == "none" else ()
    return Explanation(
        to_line(grid), status, tuple(map(explained, steps)), tuple(map(cell_name, doubted))
    )


def generate(
    level: str | None = None, *, seed: int | None = None, technique: str | None = None
) -> str:
    """Make a symmetric puzzle with one solution, and with a `technique`, one that needs it.

    The level is by default the technique's own, or else "medium". An unknown level or technique,
    or a pair for which no puzzle can be had, raises `ValueError`.

    >>> puzzle = generate("easy", seed=7)
    >>> len(puzzle), puzzle == generate("easy", seed=7)
    (81, True)
    """
    asked = None if level is None else Level.parse(str(level))
    wanted = None if technique is None else technique_named(str(technique)).id
    puzzles = series(asked, wanted, seed)
    return to_line(puzzles(0))


def draw(puzzle: str, step: int | None = None, *, title: str = "") -> Drawing:
    """Draw a puzzle; or with a `step`, that one of `explain`'s steps, counting from 1.

    A step that the puzzle does not have, or a title with a letter that the font lacks, raises
    `ValueError`.

    >>> draw(generate("easy", seed=7), step=1)
    <Drawing: Hidden Single in a Box>
    """
    # Drawing needs two large libraries, which nothing else here waits for.
    from ninefold.paper.explanation import steps_with_boards
    from ninefold.paper.figures import captioned, position_figure, step_picture
    from ninefold.paper.lettering import composed, why_unprintable
    from ninefold.play.position import Position

    grid = _grid(puzzle)
    if not isinstance(title, str):
        raise TypeError(f"found a {type(title).__name__}, expected a title as a string")
    if why := why_unprintable(title):
        raise ValueError(f"the title cannot be drawn: {why}")
    if step is None:
        return Drawing(captioned(position_figure(Position(grid), grid), composed(title), []))
    if solver.solve(grid).status != "unique":
        raise ValueError("only a puzzle with one solution has steps")
    count = 0
    for count, (found, position) in enumerate(steps_with_boards(grid), 1):
        if count == step:
            return Drawing(step_picture(found, position, grid, title))
    raise ValueError(f"found step {step!r}, but the puzzle has {counted(count, 'step')}, from 1")


def explained(step: Step) -> ExplainedStep:
    """A step of the logic engine, as results give it. This is not part of the public API."""
    return ExplainedStep(
        LADDER[step.technique].name,
        render(step.text),
        cells=tuple(map(cell_name, step.cells)),
        place=_named(step.place),
        eliminate=_named(step.eliminate),
    )


def _grid(puzzle: str) -> Grid:
    """The one grid in a string, in any form that `read` knows. Raises `PuzzleError`.

    A note on how it was read is a warning, which points at the caller of the public function.
    """
    if not isinstance(puzzle, str):
        raise TypeError(f"found a {type(puzzle).__name__}, expected a puzzle as a string")
    entries = list(islice(read_text(puzzle), 2))
    if isinstance(entries[0], PuzzleError):
        raise entries[0]
    if len(entries) > 1:
        raise PuzzleError("found more than one puzzle, expected one", entries[1].line)
    if entries[0].note:
        warnings.warn(entries[0].remark("", entries[0].note), stacklevel=3)
    return entries[0].grid


def _named(candidates: Iterable[Candidate]) -> tuple[tuple[str, int], ...]:
    """The candidates, with their cells by name."""
    return tuple((cell_name(cell), digit) for cell, digit in candidates)
