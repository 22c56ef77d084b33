"""`ninefold explain`: the whole solution, step by step."""

import json
import textwrap
from argparse import Namespace
from dataclasses import asdict
from functools import partial

from ninefold import api
from ninefold.cli.report import BAD_BOARD, FINE, Result, print_results, results_of
from ninefold.cli.step_text import WIDTH, no_solution_lines, step_lines
from ninefold.core.grid import to_line
from ninefold.core.phrases import counted
from ninefold.formats.puzzle import Puzzle
from ninefold.logic.diagnosis import how_they_differ
from ninefold.logic.rating import grade
from ninefold.play.board_text import digits_board
from ninefold.play.clock import clock_face
from ninefold.play.position import Position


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
    lines = [*digits_board(Position(puzzle.grid)), ""]
    if explanation.status == "none":
        return Result("\n".join(lines + no_solution_lines(puzzle.grid, in_full=True)), status)
    if explanation.status == "multiple":
        lines += textwrap.wrap(f"Several solutions. {how_they_differ(puzzle.grid)}", WIDTH)
        return Result("\n".join(lines), status)
    for number, step in enumerate(explanation.steps, 1):
        lines += step_lines(number, step)
    par = clock_face(grade(puzzle.grid).par)
    lines += ["", f"Solved in {counted(len(explanation.steps), 'step')}. Par is {par}."]
    return Result("\n".join(lines), status)
