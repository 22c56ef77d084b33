"""`ninefold print`: PDF sheets."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from ninefold.cli.batch import run_batch
from ninefold.cli.report import (
    BAD_BOARD,
    FINE,
    Found,
    Result,
    fail,
    handle,
    read_all,
    tell,
    why_not_unique,
)
from ninefold.core.phrases import counted, sentence
from ninefold.core.solver import solve
from ninefold.core.tags import clock_face
from ninefold.formats.puzzle import Puzzle, plain
from ninefold.formats.reader import STANDARD_INPUT
from ninefold.learn import worksheet
from ninefold.logic.ladder import LADDER
from ninefold.logic.rating import grade
from ninefold.puzzles.by_technique import series
from ninefold.puzzles.generator import NoPuzzleError
from ninefold.sheets import Figure, Layout, can_print, draw_sheets
from ninefold.storage.files import replace_file

MOST_PUZZLES = 2000  # in one PDF, which is built in memory

# The extensions that promise another format than PDF, by kind of file. Any other ending is just
# a part of the name, as in "week.3" or "class.pdf.tmp".
_OTHER_FORMATS = {
    "a picture": "apng avif bmp emf eps gif heic heif ico jfif jpe jpeg jpg jxl pbm pgm png pnm "
    "ppm psd svg svgz tif tiff webp wmf",
    "a document": "djvu doc docx dvi epub odg odp odt oxps pages ppt pptx ps rtf xps",
    "a workbook": "numbers ods xls xlsb xlsm xlsx",
    "a text file": "csv htm html json jsonl latex markdown md rst tex text toml tsv txt typ xhtml "
    "xml yaml yml",
    "a Sudoku program's file": "hsol opensudoku sdk sdm sdx ss",
    "an archive": "7z bz2 gz rar tar tgz xz zip zst",
}


def run_print(options: Namespace) -> int:
    """Write a PDF of puzzles, or a worksheet."""
    name = plain(options.output)
    _refuse_bad_usage(options)
    if os.path.lexists(options.output) and not options.force:
        return fail(f"{name} already exists. To replace it, add --force.")
    try:
        return _print_worksheet(options) if options.worksheet else _print_puzzles(options)
    except NoPuzzleError as error:
        return fail(f"{sentence(str(error))} So {name} was not written.")


def _print_puzzles(options: Namespace) -> int:
    """Print the puzzles of the sources, or with none, new ones."""
    figures: list[Figure] = []
    found = read_all(options.sources, options.blocks) if options.sources else _generated(options)
    wanted = _until_enough(found, figures, options.count or MOST_PUZZLES + 1)
    collect = partial(handle, partial(_add_figure, figures))
    status = run_batch(collect, wanted, jobs=1, tall=False, total=lambda: options.count)
    if len(figures) > MOST_PUZZLES:
        limit = f"One PDF takes {MOST_PUZZLES:,} puzzles at most."
        return fail(f"{limit} To take the first few, add --count.")
    if not figures:
        name = plain(options.output)
        return fail(f"There is no puzzle to print, so {name} was not written.", status)
    layout = Layout(options.per_page, options.paper, options.title or "Sudoku")
    return _write(options, figures, layout, "puzzle") or status


def _print_worksheet(options: Namespace) -> int:
    """Print positions for one technique, with their answers."""
    technique = LADDER[options.technique]
    figures = worksheet.figures(technique, options.count or options.per_page, Random(options.seed))
    title = options.title or technique.name
    layout = Layout(options.per_page, options.paper, title, worksheet.instruction(technique))
    return _write(options, figures, layout, "position")


def _write(options: Namespace, figures: list[Figure], layout: Layout, noun: str) -> int:
    """Write the PDF, and say how many of what it has. Returns the exit status."""
    name, pdf = plain(options.output), draw_sheets(figures, layout, options.solutions)
    try:
        replace_file(Path(options.output), pdf)
    except OSError as error:
        return fail(f"Cannot write {name}: {error.strerror}")
    tell(f"Wrote {counted(len(figures), noun)} to {name}.")
    return FINE


def _refuse_bad_usage(options: Namespace) -> None:
    """Exit with a message if the flags cannot be obeyed, before any work is done."""
    output = options.output
    if options.sources and (options.level or options.seed is not None):
        options.refuse("--level and --seed choose new puzzles, so they do not go with a SOURCE")
    if options.sources and options.technique:
        options.refuse("--technique chooses new puzzles, so it does not go with a SOURCE")
    if options.worksheet and (options.sources or options.level or not options.technique):
        options.refuse("--worksheet needs a --technique, and takes no SOURCE or --level")
    if not (can_print(options.title) and options.title.isprintable()):
        options.refuse("--title can have only the letters of Western Europe, which the font has")
    if output in ("", "-"):
        options.refuse("--output needs the name of a file")
    if os.path.basename(output) in ("", ".", "..") or os.path.isdir(output):
        options.refuse(f"--output needs the name of a file, but {plain(output)} names a folder")
    if any(_is_same_file(source, output) for source in options.sources):
        options.refuse(f"{plain(output)} is a SOURCE, so it cannot be the --output too")
    if kind := _other_format(output):
        options.refuse(f"print writes only PDF, but {plain(output)} is the name of {kind}")
    if (options.count or 0) > MOST_PUZZLES:
        options.refuse(f"--count can be {MOST_PUZZLES:,} at most")


def _other_format(name: str) -> str | None:
    """The kind of file that a name's extension promises, if that is not a PDF."""
    _, dot, extension = name.lower().rpartition(".")
    kinds = (kind for kind, extensions in _OTHER_FORMATS.items() if extension in extensions.split())
    return next(kinds, None) if dot else None


def _is_same_file(source: str, output: str) -> bool:
    """Whether the source is the output: by name, through a link, or as standard input."""
    try:
        if source == STANDARD_INPUT and sys.stdin:
            return os.path.samestat(os.fstat(sys.stdin.fileno()), os.stat(output))
        return os.path.samefile(os.path.expanduser(source), output)
    except (OSError, ValueError):  # one of the two is no file
        return False


def _generated(options: Namespace) -> Iterator[Found]:
    """New puzzles: a page of them, unless a count is given."""
    puzzles = series(options.level, options.technique, options.seed)
    for index in range(options.count or options.per_page):
        yield "", Puzzle(puzzles(index))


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
    level = problem.capitalize()
    if not problem:
        graded = grade(puzzle.grid)
        level = f"{graded.level.title}, par {clock_face(graded.par)}"
    title, remarks = puzzle.title, [problem]
    if not can_print(title):
        remarks.append(f'the title "{title}" is left out, as the font lacks some of its letters')
        title = ""
    figures.append(Figure(puzzle.grid, solution, level, title))
    return Result(remark="; ".join(filter(None, remarks)))
