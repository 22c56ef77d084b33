"""`ninefold print`: sheets of puzzles, a booklet, a worksheet, or one puzzle as a picture."""

from argparse import Namespace
from collections.abc import Generator, Sequence
from contextlib import closing
from functools import partial
from random import Random
from typing import TypeAlias

from ninefold.cli.batch import jobs_for, print_with_progress, work_through
from ninefold.cli.output import format_to_write, only_one, refusal_to_replace, title_of, write
from ninefold.cli.report import (
    BAD_BOARD,
    Found,
    Result,
    fail,
    handle,
    has_pipe,
    read_all,
    tell,
    why_not_unique,
)
from ninefold.core.phrases import counted, joined, sentence
from ninefold.core.solver import solve
from ninefold.formats.puzzle import Puzzle, plain
from ninefold.formats.reader import is_picture_file
from ninefold.logic.ladder import LADDER
from ninefold.logic.rating import grade
from ninefold.paper.formats import FORMATS, PDF, encoded
from ninefold.paper.sheets import Arrangement, Printed, booklet, puzzle_picture, sheets
from ninefold.paper.worksheet import positions, worksheet
from ninefold.puzzles.by_technique import PuzzleSeries, series
from ninefold.puzzles.generator import NoPuzzleError

MOST_PUZZLES = 2000  # in one PDF, which is built in memory

# Any remark on a puzzle, and the puzzle itself unless it is left out.
Prepared: TypeAlias = tuple[Result, list[Printed]]


def run_print(options: Namespace) -> int:
    """Write what was asked for."""
    _refuse_bad_usage(options)
    format = format_to_write(options, [PDF] if options.worksheet else FORMATS)
    if format != PDF:
        _refuse_more_than_a_picture(options)
    if refusal := refusal_to_replace(options):
        return fail(refusal)
    try:
        return _print_worksheet(options) if options.worksheet else _print_puzzles(options, format)
    except NoPuzzleError as error:
        return fail(f"{sentence(str(error))} So {plain(options.output)} was not written.")


def _refuse_bad_usage(options: Namespace) -> None:
    """Exit with a message if the flags cannot be obeyed, before any work is done."""
    if options.sources and (options.levels or options.seed is not None):
        options.refuse("--level and --seed choose new puzzles, so they do not go with a SOURCE")
    if options.sources and options.technique:
        options.refuse("--technique chooses new puzzles, so it does not go with a SOURCE")
    if options.worksheet and (options.sources or options.levels or not options.technique):
        options.refuse("--worksheet needs a --technique, and takes no SOURCE or --level")
    if (options.count or 0) > MOST_PUZZLES:
        options.refuse(f"--count can be {MOST_PUZZLES:,} at most")
    if options.count and options.count < len(options.levels):
        options.refuse(
            f"--count is for all the levels, so it must be {len(options.levels)} at least"
        )


def _refuse_more_than_a_picture(options: Namespace) -> None:
    """Exit with a message if the flags ask for more than one grid."""
    name = plain(options.output)
    if (options.count or 1) > 1 or len(options.levels) > 1:
        options.refuse(f"asked for several puzzles, but {name} can show only one; write a PDF")
    if options.solutions:
        options.refuse(f"--solutions needs a PDF, as {name} can show only one grid")


def _print_puzzles(options: Namespace, format: str) -> int:
    """Print the puzzles of the sources, or with none, new ones."""
    puzzles: list[Printed] = []
    results = _collect(_prepared(options, format), puzzles, options.count or MOST_PUZZLES + 1)
    status = print_with_progress(results, tall=False, total=lambda: options.count)
    if len(puzzles) > MOST_PUZZLES:
        limit = f"One PDF takes {MOST_PUZZLES:,} puzzles at most."
        return fail(f"{limit} To take the first few, add --count.")
    if not puzzles:
        name = plain(options.output)
        return fail(f"There is no puzzle to print, so {name} was not written.", status)
    if format == PDF:
        make = booklet if len(options.levels) > 1 else sheets
        arrangement = Arrangement(options.paper, options.per_page)
        content = make(puzzles, options.title or "Sudoku", arrangement, options.solutions)
    else:
        content = encoded(puzzle_picture(puzzles[0], options.title), format)
    says_what = options.sources or options.levels or options.technique or options.seed is not None
    if not says_what and has_pipe():  # it is not read, since a script may have left it open
        tell("These are new puzzles. To print those from a pipe, add - as the SOURCE.")
    return write(options, content, counted(len(puzzles), "puzzle")) or status


def _print_worksheet(options: Namespace) -> int:
    """Print positions for one technique, with its lesson and their answers."""
    technique = LADDER[options.technique]
    exercises = positions(technique, options.count or options.per_page, Random(options.seed))
    arrangement = Arrangement(options.paper, options.per_page)
    content = worksheet(technique, exercises, options.title or technique.name, arrangement)
    return write(options, content, counted(len(exercises), "position"))


def _prepared(options: Namespace, format: str) -> Generator[Prepared, None, None]:
    """The puzzles, solved and rated. With no count, new ones fill a page for each level."""
    if options.sources:
        just_one = format != PDF and not options.count
        found = [only_one(options)] if just_one else read_all(options.sources, options.blocks)
        # Several processes read ahead, which could ask about a picture that is not even wanted.
        is_cut_short = options.count and any(map(is_picture_file, options.sources))
        return work_through(_prepare, found, 1 if is_cut_short else jobs_for(options))
    # Every series is chosen first, so that a level which cannot be had is refused at once.
    levels = [series(level, options.technique, options.seed) for level in options.levels or [None]]
    count = options.count or len(levels) * (options.per_page if format == PDF else 1)
    return work_through(partial(_prepare_new, levels), range(count), options.jobs)


def _prepare_new(levels: Sequence[PuzzleSeries], number: int) -> Prepared:
    """Make a puzzle. The levels take turns, so any that are left over go to the easier ones."""
    index, level = divmod(number, len(levels))
    return _prepare(("", Puzzle(levels[level](index))))


def _prepare(found: Found) -> Prepared:
    """Solve and rate one thing that was read."""
    puzzles: list[Printed] = []
    return handle(partial(_add_puzzle, puzzles), found), puzzles


def _collect(
    prepared: Generator[Prepared, None, None], puzzles: list[Printed], enough: int
) -> Generator[Result, None, None]:
    """Keep the puzzles and pass the remarks on, until there are enough puzzles."""
    with closing(prepared):
        for result, new in prepared:
            puzzles += new
            yield result
            if len(puzzles) >= enough:
                return


def _add_puzzle(puzzles: list[Printed], puzzle: Puzzle) -> Result:
    """Add a puzzle to those to print, if it has a solution."""
    status, solution = solve(puzzle.grid)
    problem = "" if status == "unique" else why_not_unique(puzzle.grid, status)
    if solution is None:
        return Result(status=BAD_BOARD, remark=f"{problem}; left out")
    title, remark = title_of(puzzle.title)
    puzzles.append(Printed(puzzle.grid, solution, None if problem else grade(puzzle.grid), title))
    return Result(remark=joined(problem, remark, between="; "))
