"""Steps as numbered paragraphs, for `explain` and `hint`."""

import textwrap

from ninefold import api
from ninefold.cli.report import why_not_unique
from ninefold.core.grid import Grid
from ninefold.core.phrases import sentence
from ninefold.core.validation import find_conflicts
from ninefold.logic.diagnosis import diagnose
from ninefold.logic.techniques.chains.contradictions import proof_frames

WIDTH = 79  # the columns at which text is wrapped
INDENT = " " * 5  # what stands before all but the first line of a step


def no_solution_lines(grid: Grid, in_full: bool) -> list[str]:
    """Explain why the grid has no solution, and which givens to check.

    With `in_full`, every step on the way to the contradiction is listed too.
    """
    diagnosis, verdict = diagnose(grid), sentence(why_not_unique(grid, "none"))
    if find_conflicts(grid).valid:
        verdict += f" {diagnosis.where_it_breaks()}"
    lines = textwrap.wrap(verdict, WIDTH)
    if in_full and diagnosis.proof:
        lines += [""]
        for number, step in enumerate(diagnosis.steps, 1):
            lines += step_lines(number, api.explained(step))
        text = "\n".join(frame.text for frame in proof_frames(diagnosis.proof))
        lines += [*_numbered(len(diagnosis.steps) + 1, f"Contradiction. {text}"), ""]
    return lines + textwrap.wrap(diagnosis.what_to_check(), WIDTH)


def step_lines(number: int, step: api.ExplainedStep) -> list[str]:
    """A step under its number, led by its technique."""
    return _numbered(number, f"{step.technique}. {step.text}")


def _numbered(number: int, text: str) -> list[str]:
    """A text under its number, wrapped, with each frame starting a new line."""
    lines, indent = [], f"{number:3}. "
    for frame in text.splitlines():
        lines += textwrap.wrap(frame, WIDTH, initial_indent=indent, subsequent_indent=INDENT)
        indent = INDENT
    return lines
