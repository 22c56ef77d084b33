"""`ninefold explain`: the whole solution of each puzzle, step by step."""

import textwrap
from argparse import Namespace
from functools import partial

from ninefold.api.reasoning import ExplainedStep, explained, explanation_of
from ninefold.cli.batch import run_on_sources
from ninefold.cli.report import (
    BAD_BOARD,
    FINE,
    Result,
    as_json,
    read_all,
    why_not_unique,
)
from ninefold.core.grid import Grid
from ninefold.core.phrases import counted, sentence
from ninefold.core.tags import clock_face, render
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Puzzle
from ninefold.logic.diagnosis import diagnose, how_they_differ
from ninefold.logic.rating import grade
from ninefold.logic.techniques.chains.contradictions import proof_frames
from ninefold.play.board_text import digits_board
from ninefold.play.position import Position

WIDTH = 79  # the columns at which text is wrapped
INDENT = " " * 5  # what stands before all but the first line of a step


def run_explain(options: Namespace) -> int:
    """Explain every puzzle in the sources."""
    found = read_all(options.sources, options.blocks)
    return run_on_sources(partial(_explain, options.json), found, options, tall=not options.json)


def _explain(in_json: bool, puzzle: Puzzle) -> Result:
    """The board and its numbered steps."""
    explanation = explanation_of(puzzle.grid)
    status = BAD_BOARD if explanation.status == "none" else FINE
    if in_json:
        return Result(as_json(explanation), status)
    lines = [*map(render, digits_board(Position(puzzle.grid))), ""]
    if explanation.status == "none":
        lines += no_solution_lines(puzzle.grid, in_full=True)
    elif explanation.status == "multiple":
        lines += wrapped(f"Several solutions. {how_they_differ(puzzle.grid)}")
    else:
        for number, step in enumerate(explanation.steps, 1):
            lines += step_lines(number, step)
        par = clock_face(grade(puzzle.grid).par)
        lines += ["", f"Solved in {counted(len(explanation.steps), 'step')}. Par is {par}."]
    return Result("\n".join(lines), status)


def no_solution_lines(grid: Grid, in_full: bool) -> list[str]:
    """Explain why the grid has no solution, and which givens to check.

    With `in_full`, every step on the way to the contradiction is listed too.
    """
    diagnosis, verdict = diagnose(grid), sentence(why_not_unique(grid, "none"))
    if find_conflicts(grid).valid:
        verdict += f" {diagnosis.where_it_breaks()}"
    lines = wrapped(verdict)
    if in_full and diagnosis.proof:
        lines += [""]
        for number, step in enumerate(diagnosis.steps, 1):
            lines += step_lines(number, explained(step))
        text = "\n".join(frame.text for frame in proof_frames(diagnosis.proof))
        lines += [*_numbered(len(diagnosis.steps) + 1, f"Contradiction. {text}"), ""]
    return lines + wrapped(diagnosis.what_to_check())


def wrapped(text: str) -> list[str]:
    """Some sentences, as lines for a terminal."""
    return textwrap.wrap(render(text), WIDTH)


def step_lines(number: int, step: ExplainedStep) -> list[str]:
    """A step under its number, led by its technique."""
    return _numbered(number, f"{step.technique}. {step.text}")


def _numbered(number: int, text: str) -> list[str]:
    """A text under its number, wrapped, with each frame starting a new line."""
    lines, indent = [], f"{number:3}. "
    for frame in render(text).splitlines():
        lines += textwrap.wrap(frame, WIDTH, initial_indent=indent, subsequent_indent=INDENT)
        indent = INDENT
    return lines
