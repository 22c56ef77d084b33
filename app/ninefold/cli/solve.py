"""`ninefold solve` and `convert`: the solutions of puzzles, or the puzzles, in a format."""

from argparse import Namespace
from functools import partial

from ninefold.api.solving import solution_of
from ninefold.cli.batch import run_on_sources
from ninefold.cli.report import (
    BAD_BOARD,
    FINE,
    Result,
    as_json,
    print_each,
    read_all,
    why_not_unique,
)
from ninefold.core.grid import Grid
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle
from ninefold.formats.writers import FORMATS, to_blocks, to_framed


def run_convert(options: Namespace) -> int:
    """Write every puzzle in the sources, valid or not."""
    write, tall = FORMATS[options.format or "line"]
    found = read_all(options.sources, options.blocks)
    return print_each(lambda puzzle: Result(write(puzzle.grid)), found, tall)


def run_solve(options: Namespace) -> int:
    """Solve every puzzle in the sources."""
    if options.json and options.format:
        options.refuse("use either --json or --format, not both")
    style = "record" if options.json else options.format or "transcript"
    tall = FORMATS[style].tall if options.format else not options.json
    found = read_all(options.sources, options.blocks)
    return run_on_sources(partial(_solve, style), found, options, tall)


def _solve(style: str, puzzle: Puzzle) -> Result:
    """Solve one puzzle. The style is a format's name, "record" for JSON, or "transcript"."""
    status, solution = result = solve(puzzle.grid)
    if style in FORMATS:
        text = FORMATS[style].write(solution) if solution else "no solution"
    elif style == "record":
        text = as_json(solution_of(puzzle.grid, result))
    else:
        text = _transcript(puzzle, solution)
    remark = "" if status == "unique" else why_not_unique(puzzle.grid, status)
    if status == "multiple":
        remark += "; this is one of them"
    return Result(text, FINE if solution else BAD_BOARD, remark)


def _transcript(puzzle: Puzzle, solution: Grid | None) -> str:
    """The board before and after, led by its blocks if it was written that way."""
    lines = []
    if puzzle.in_blocks:
        rows = to_blocks(puzzle.grid).splitlines()
        for block in range(9):
            lines.append(f"Reading numbers in block {block + 1}...")
            lines += rows[3 * block : 3 * block + 3]
    lines += ["Printing Sudoku before being solved:", to_framed(puzzle.grid), ""]
    lines += ["Solving Sudoku...", ""]
    if solution:
        lines += ["Sudoku solved!", to_framed(solution)]
    else:
        lines.append("This Sudoku cannot be solved!")
    return "\n".join(lines)
