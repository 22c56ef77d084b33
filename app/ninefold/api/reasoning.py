"""The API's functions that use the techniques: ratings, explanations and new puzzles."""

from collections.abc import Iterable
from dataclasses import dataclass

from ninefold.api.reading import PuzzleLike, one_puzzle
from ninefold.core import solver
from ninefold.core.grid import Candidate, Grid, cell_name, to_line
from ninefold.core.tags import render
from ninefold.logic import diagnosis
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, technique_named
from ninefold.logic.levels import Level
from ninefold.logic.planning import planned_path
from ninefold.logic.rating import grade
from ninefold.logic.step import Step
from ninefold.puzzles.by_technique import series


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


def rate(puzzle: PuzzleLike) -> Rating:
    """Rate by the techniques that the puzzle needs.

    >>> result = rate(generate("easy"))
    >>> result.status, result.level
    ('unique', 'easy')
    """
    return rating_of(one_puzzle(puzzle).grid)


def rating_of(grid: Grid) -> Rating:
    """The result of `rate`, for a puzzle that is already a grid."""
    status = solver.solve(grid).status
    if status != "unique":
        return Rating(to_line(grid), status)
    result = grade(grid)
    return Rating(
        to_line(grid), status, result.level.word, result.rating, result.hardest, result.par
    )


def explain(puzzle: PuzzleLike) -> Explanation:
    """Solve by logic: digit by digit, with only the easiest steps that each digit needs.

    >>> full = solve("12345678" + "." * 73).solution
    >>> [step.place for step in explain("." + full[1:]).steps]
    [(('A1', 1),)]
    """
    return explanation_of(one_puzzle(puzzle).grid)


def explanation_of(grid: Grid) -> Explanation:
    """The result of `explain`, for a puzzle that is already a grid."""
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


def explained(step: Step) -> ExplainedStep:
    """A step of the logic engine, as results give it."""
    return ExplainedStep(
        LADDER[step.technique].name,
        render(step.text),
        cells=tuple(map(cell_name, step.cells)),
        place=_named(step.place),
        eliminate=_named(step.eliminate),
    )


def _named(candidates: Iterable[Candidate]) -> tuple[tuple[str, int], ...]:
    """The candidates, with their cells by name."""
    return tuple((cell_name(cell), digit) for cell, digit in candidates)
