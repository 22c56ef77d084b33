"""`ninefold watch`: the textbook search, on the full screen."""

from argparse import Namespace

from ninefold.cli.launch import show, take_back_keyboard
from ninefold.cli.report import BAD_BOARD, BAD_INPUT, read_all, tell, why_not_unique
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import PuzzleError
from ninefold.formats.reader import STANDARD_INPUT
from ninefold.learn.watching import SAMPLES, Watching


def run(options: Namespace) -> int:
    """Watch the search on the source's first puzzle, or with no source, on a sample."""
    source = options.sources
    if source is None:
        return show(Watching(SAMPLES[0].grid, options.method))
    name, entry = next(read_all([source], options.blocks))
    if isinstance(entry, PuzzleError):
        tell(str(entry))
        return BAD_INPUT
    if not find_conflicts(entry.grid).valid:
        tell(entry.remark(name, why_not_unique(entry.grid, "none")))
        return BAD_BOARD
    if entry.note:
        tell(entry.remark(name, entry.note))
    if source == STANDARD_INPUT:
        take_back_keyboard()
    return show(Watching(entry.grid, options.method))
