"""`ninefold print`: PDF sheets."""

import os
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from ninefold.cli.batch import run_batch
from ninefold.cli.report import (
    BAD_BOARD,
    BAD_INPUT,
    Found,
    Result,
    handle,
    read_all,
    tell,
    why_not_unique,
)
from ninefold.core.phrases import counted
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle, plain
from ninefold.logic.generator import generate, series
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.logic.rating import grade
from ninefold.sheets import Figure, draw_sheets

MOST_PUZZLES = 2000  # in one PDF, which is built in memory


def run(options: Namespace) -> int:
    """Print the puzzles of the sources, or with none, new ones."""
    name = plain(options.output)
    if options.sources and (options.level or options.seed is not None):
        options.refuse("--level and --seed choose new puzzles, so they do not go with a SOURCE")
    if options.output in ("", "-"):
        options.refuse("--output needs the name of a file")
    if (options.count or 0) > MOST_PUZZLES:
        options.refuse(f"--count can be {MOST_PUZZLES:,} at most")
    if os.path.lexists(options.output) and not options.force:
        tell(f"{name} already exists. To replace it, add --force.")
        return BAD_INPUT
    figures: list[Figure] = []
    found = read_all(options.sources, options.blocks) if options.sources else _generated(options)
    wanted = _until_enough(found, figures, options.count or MOST_PUZZLES + 1)
    collect = partial(handle, partial(_add_figure, figures))
    status = run_batch(collect, wanted, jobs=1, tall=False, total=lambda: options.count)
    if len(figures) > MOST_PUZZLES:
        tell(f"One PDF takes {MOST_PUZZLES:,} puzzles at most. To take the first few, add --count.")
        return BAD_INPUT
    if not figures:
        tell(f"There is no puzzle to print, so {name} was not written.")
        return status
    try:
        _write(
            options.output, draw_sheets(figures, options.per_page, options.paper, options.solutions)
        )
    except OSError as error:
        tell(f"Cannot write {name}: {error.strerror}")
        return BAD_INPUT
    tell(f"Wrote {counted(len(figures), 'puzzle')} to {name}.")
    return status


def _generated(options: Namespace) -> Iterator[Found]:
    """New puzzles: a page of them, unless a count is given."""
    seed = series(options.seed)
    for index in range(options.count or options.per_page):
        yield "", Puzzle(generate(options.level or DEFAULT_LEVEL, seed, index))


def _until_enough(found: Iterable[Found], figures: list[Figure], enough: int) -> Iterator[Found]:
    """Pass on what is read until the booklet is full, and read no further."""
    for item in found:
        yield item
        if len(figures) >= enough:
            return


def _add_figure(figures: list[Figure], puzzle: Puzzle) -> Result:
    """Add the puzzle to the booklet, if it has a solution."""
    status, solution = solve(puzzle.grid)
    problem = "" if status == "unique" else why_not_unique(puzzle.grid, status)
    if solution is None:
        return Result(status=BAD_BOARD, remark=f"{problem}; left out")
    level = problem.capitalize() or grade(puzzle.grid).level.title
    figures.append(Figure(puzzle.grid, solution, level, puzzle.title))
    return Result(remark=problem)


def _write(output: str, pdf: bytes) -> None:
    """Write beside the file and then rename, so that a failure leaves an old file whole."""
    if os.path.exists(output) and not os.path.isfile(output):
        Path(output).write_bytes(pdf)  # a device or a pipe must not be replaced
        return
    target = Path(os.path.realpath(output))
    draft = target.parent / f".ninefold-{os.getpid()}.tmp"
    try:
        draft.write_bytes(pdf)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
