"""`hint --output` and `explain --output`: the next step as a picture, and a solution as a PDF."""

from argparse import Namespace
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ninefold.api.hints import advise
from ninefold.cli.hint import remarks_on, with_position_note
from ninefold.cli.output import format_to_write, only_one, refusal_to_replace, title_of, write
from ninefold.cli.report import (
    BAD_BOARD,
    BAD_INPUT,
    Result,
    fail,
    print_each,
    why_not_unique,
)
from ninefold.core.grid import BLANK
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle, plain
from ninefold.logic.ladder import LADDER
from ninefold.paper.explanation import explanation
from ninefold.paper.figures import board_figure, captioned, step_picture
from ninefold.paper.formats import FORMATS, PDF, encoded
from ninefold.paper.lettering import composed
from ninefold.paper.pages import pdf_of
from ninefold.views.scenes import position_scene, with_mistakes


class Drawn(NamedTuple):
    """What a command has made of one puzzle."""

    content: bytes = b""  # of the file; empty if there is nothing to draw
    what: str = ""  # what it shows
    result: Result = Result()  # any remark, and the exit status


def run_hint(options: Namespace) -> int:
    """Draw the next step; or if there are mistakes to correct first, those."""

    def draw(puzzle: Puzzle, format: str) -> Drawn:
        """The picture for one position."""
        advice = advise(puzzle, options.all, options.technique)
        givens, position = advice.givens, advice.position
        if advice.status == "none":
            return Drawn(result=Result(status=BAD_BOARD, remark=why_not_unique(givens, "none")))
        remarks = [remark.strip() for remark in remarks_on(advice, options.all, options.technique)]
        if advice.mistakes.cells:
            board = board_figure(with_mistakes(position_scene(position, givens), advice.mistakes))
            figure, what = captioned(board, composed(options.title), remarks), "the mistakes"
            return Drawn(encoded(figure, format, options.paper), what, Result(status=BAD_BOARD))
        if not advice.steps:
            return Drawn(result=Result(status=BAD_INPUT, remark=remarks[-1].rstrip(".")))
        step = advice.steps[0]
        content = encoded(
            step_picture(step, position, givens, options.title), format, options.paper
        )
        what = f"the step ({LADDER[step.technique].name})"
        if len(advice.steps) > 1:
            what = f"the first of {len(advice.steps)} steps ({LADDER[step.technique].name})"
        remark = why_not_unique(givens, advice.status) if advice.status == "multiple" else ""
        return Drawn(content, what, Result(remark=remark))

    return _run(options, FORMATS, draw)


def run_explain(options: Namespace) -> int:
    """Write the whole solution as a PDF."""

    def draw(puzzle: Puzzle, format: str) -> Drawn:
        """The PDF for one puzzle."""
        status, solution = solve(puzzle.grid)
        if status != "unique" or solution is None:
            failure = BAD_BOARD if status == "none" else BAD_INPUT
            return Drawn(result=Result(status=failure, remark=why_not_unique(puzzle.grid, status)))
        if BLANK not in puzzle.grid:
            return Drawn(result=Result(status=BAD_INPUT, remark="it is already solved"))
        title, remark = title_of(options.title or puzzle.title)
        section = explanation(puzzle.grid, solution, title or "Sudoku", options.paper)
        content = pdf_of(section.heading, options.paper, [section])
        return Drawn(content, "the solution", Result(remark=remark))

    return _run(options, [PDF], draw)


def _run(options: Namespace, formats: Sequence[str], draw: Callable[[Puzzle, str], Drawn]) -> int:
    """Draw the one puzzle of the sources, and write the file if there is anything to show."""
    format, drawn = format_to_write(options, formats), Drawn()
    if refusal := refusal_to_replace(options):
        return fail(refusal)

    def handler(puzzle: Puzzle) -> Result:
        """Keep the drawing, and give its remark, which is then told with the puzzle's place."""
        nonlocal drawn
        drawn = draw(puzzle, format)
        return drawn.result

    found = only_one(options)
    status = print_each(
        handler, [with_position_note(found) if options.command == "hint" else found]
    )
    if not drawn.content:
        return fail(
            f"There is nothing to draw, so {plain(options.output)} was not written.", status
        )
    return write(options, drawn.content, drawn.what) or status
