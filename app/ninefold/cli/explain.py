"""`ninefold explain`: the whole solution, step by step."""

import json
import textwrap
from argparse import Namespace
from dataclasses import asdict
from functools import partial

from ninefold import api
from ninefold.cli.report import BAD_BOARD, FINE, Result, print_results, results_of, why_not_unique
from ninefold.core.grid import to_line
from ninefold.core.phrases import counted, sentence
from ninefold.formats.puzzle import Puzzle
from ninefold.formats.writers import to_framed

WIDTH = 79  # of the text
INDENT = " " * 5  # of all but the first line of a step


def run(options: Namespace) -> int:
    """Explain every puzzle in the sources."""
    results = results_of(partial(_explain, options.json), options.sources, options.blocks)
    return print_results(results, tall=not options.json)


def _explain(as_json: bool, puzzle: Puzzle) -> Result:
    """The board and its numbered steps."""
    explanation = api.explain(to_line(puzzle.grid))
    status = BAD_BOARD if explanation.status == "none" else FINE
    if as_json:
        return Result(json.dumps(asdict(explanation)), status)
    lines = [to_framed(puzzle.grid), ""]
    if explanation.status != "unique":
        lines.append(sentence(why_not_unique(puzzle.grid, explanation.status)))
        return Result("\n".join(lines), status)
    lines += ["Rows are A to I from the top, and columns 1 to 9 from the left.", ""]
    for number, step in enumerate(explanation.steps, 1):
        lines += step_lines(number, step)
    lines += ["", f"Solved in {counted(len(explanation.steps), 'step')}."]
    return Result("\n".join(lines), status)


def step_lines(number: int, step: api.ExplainedStep) -> list[str]:
    """A step under its number, wrapped, with each frame starting a new line."""
    lines, indent = [], f"{number:3}. "
    for frame in f"{step.technique}. {step.text}".splitlines():
        lines += textwrap.wrap(frame, WIDTH, initial_indent=indent, subsequent_indent=INDENT)
        indent = INDENT
    return lines
