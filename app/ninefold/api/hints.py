"""The API's hints: the next steps from a position, for someone who is stuck elsewhere."""

from dataclasses import dataclass
from typing import NamedTuple

from ninefold.api.reading import PuzzleLike, one_puzzle
from ninefold.api.reasoning import ExplainedStep, explained
from ninefold.core.grid import BLANK, CELLS, Grid, cell_name, to_line
from ninefold.core.solver import Status, solve
from ninefold.formats.puzzle import Puzzle, PuzzleError, SavedPlay
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.diagnosis import suspects
from ninefold.logic.ladder import easiest_steps, instances, technique_named
from ninefold.logic.planning import plan
from ninefold.logic.step import Step
from ninefold.opening.resuming import position_note, position_of
from ninefold.play.adviser import is_shown
from ninefold.play.mistakes import NO_MISTAKES, Mistakes, find_mistakes
from ninefold.play.position import Position


@dataclass(frozen=True)
class Hint:
    """The next steps from a position, or the mistakes in it."""

    puzzle: str  # the givens: 81 characters, with "." for a blank
    position: str  # the same, with the player's entries too
    marks: tuple[str, ...]  # for each of the 81 cells, its pencil marks, such as "259"
    status: Status  # of the givens: "unique", "multiple" or "none"
    mistakes: tuple[str, ...]  # the cells with a wrong entry, or whose true digit is ruled out
    steps: tuple[ExplainedStep, ...]  # none if there is a mistake, or no solution
    # With no solution: the givens, such as "C2", that leave just one if changed to another digit.
    suspects: tuple[str, ...]


class Advice(NamedTuple):
    """What there is to say about a position."""

    givens: Grid  # the puzzle
    position: Position  # how far the player has got
    status: Status  # how many solutions the givens have
    mistakes: Mistakes  # the wrong entries, and the true digits that are eliminated
    steps: list[Step]  # none if there is a mistake, or no solution
    passed: int = 0  # the steps that are left out, since the pencil marks already show them


def hint(
    puzzle: PuzzleLike,
    position: PuzzleLike | None = None,
    *,
    all: bool = False,
    technique: str | None = None,
) -> Hint:
    """Find the steps up to the next digit, or the mistakes that must be corrected first.

    The player's entries come from `position` if it is given, or else from the puzzle's text. With
    `all`, it lists every step of the easiest level that has one. With a `technique`, it lists every
    step of that one. An unknown technique raises `ValueError`.

    >>> givens = generate("easy", seed=7)
    >>> hint(givens).steps[-1].technique
    'Hidden Single in a Box'
    """
    found = one_puzzle(puzzle, position_note)
    if position is not None:
        found = _with_position(found, one_puzzle(position, position_note))
    wanted = None if technique is None else technique_named(str(technique)).id
    return hint_of(found, advise(found, all, wanted))


def _with_position(puzzle: Puzzle, played: Puzzle) -> Puzzle:
    """The puzzle, with the other digits of a later board as the player's entries."""
    board = position_of(played).grid
    for cell, given in enumerate(puzzle.grid):
        if given not in (BLANK, board[cell]):
            raise PuzzleError(f"the position lacks the given {given} in {cell_name(cell)}")
    entries = tuple((cell, board[cell]) for cell in CELLS if board[cell] != puzzle.grid[cell])
    return puzzle._replace(progress=(played.progress or SavedPlay())._replace(entries=entries))


def advise(puzzle: Puzzle, every: bool, technique: str | None) -> Advice:
    """Look for mistakes, and if there are none, for the steps that were asked for.

    Those are the steps up to the next digit, or `every` step of the easiest level, or every step of
    one `technique`.
    """
    givens, position, status = puzzle.grid, position_of(puzzle), solve(puzzle.grid).status
    mistakes = NO_MISTAKES if status == "none" else find_mistakes(givens, [position])
    if status == "none" or mistakes.cells:
        return Advice(givens, position, status, mistakes, [])
    # Entries can settle a puzzle that has several solutions. Eliminations are not counted: a Unique
    # Rectangle swaps digits, and the swap might need one that is eliminated.
    unique = status == "unique" or solve(position.grid).status == "unique"
    board = CandidateGrid(position.grid, position.eliminated, unique)
    if technique:
        steps = instances(board, technique)
    else:
        steps = easiest_steps(board) if every else plan(board)
    # Whoever names a technique wants every instance of it.
    new = [step for step in steps if technique or not is_shown(step, position)] or steps
    return Advice(givens, position, status, mistakes, new, len(steps) - len(new))


def hint_of(puzzle: Puzzle, advice: Advice) -> Hint:
    """The advice on a puzzle, as results give it."""
    doubted = suspects(advice.givens) if advice.status == "none" else []
    progress = puzzle.progress or SavedPlay()
    marks = [""] * 81
    for cell, digit in sorted({*progress.notes, *progress.marks}):
        marks[cell] += str(digit)
    return Hint(
        to_line(advice.givens),
        to_line(advice.position.grid),
        marks=tuple(marks),
        status=advice.status,
        mistakes=tuple(map(cell_name, sorted(set(advice.mistakes.cells)))),
        steps=tuple(map(explained, advice.steps)),
        suspects=tuple(map(cell_name, doubted)),
    )
