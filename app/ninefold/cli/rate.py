"""`ninefold rate`: how hard each puzzle is."""

from argparse import Namespace
from functools import partial

from ninefold.api.reasoning import rating_of
from ninefold.cli.batch import run_on_sources
from ninefold.cli.report import BAD_BOARD, FINE, Result, as_json, read_all, why_not_unique
from ninefold.formats.puzzle import Puzzle


def run_rate(options: Namespace) -> int:
    """Rate every puzzle in the sources."""
    found = read_all(options.sources, options.blocks)
    return run_on_sources(partial(_rate, options.json), found, options, tall=False)


def _rate(in_json: bool, puzzle: Puzzle) -> Result:
    """One line: the puzzle and then its rating, so that the output is itself a collection."""
    rating = rating_of(puzzle.grid)
    if in_json:
        text = as_json(rating)
    elif rating.status == "unique":
        hardest = rating.hardest or "already solved"
        text = f"{rating.puzzle}  {rating.level:9} {rating.rating:4}  {hardest}"
    else:
        text = f"{rating.puzzle}  {why_not_unique(puzzle.grid, rating.status)}"
    return Result(text, BAD_BOARD if rating.status == "none" else FINE)
