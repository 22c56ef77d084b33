"""`ninefold rate`: how hard each puzzle is."""

import json
from argparse import Namespace
from dataclasses import asdict
from functools import partial

from ninefold import api
from ninefold.cli.batch import run_on_sources
from ninefold.cli.report import BAD_BOARD, FINE, Result, why_not_unique
from ninefold.core.grid import to_line
from ninefold.formats.puzzle import Puzzle


def run(options: Namespace) -> int:
    """Rate every puzzle in the sources."""
    return run_on_sources(partial(_rate, options.json), options, tall=False)


def _rate(as_json: bool, puzzle: Puzzle) -> Result:
    """One line: the puzzle and then its rating, so that the output is itself a collection."""
    rating = api.rate(to_line(puzzle.grid))
    if as_json:
        text = json.dumps(asdict(rating))
    elif rating.status == "unique":
        hardest = rating.hardest or "already solved"
        text = f"{rating.puzzle}  {rating.level:9} {rating.rating:4}  {hardest}"
    else:
        text = f"{rating.puzzle}  {why_not_unique(puzzle.grid, rating.status)}"
    return Result(text, BAD_BOARD if rating.status == "none" else FINE)
