"""Puzzles that need one technique: new ones where those are soon found, or else stored ones."""

from collections.abc import Iterator
from itertools import chain, islice
from random import Random

from ninefold.core.grid import Grid, from_line
from ninefold.logic.generator import NoPuzzleError, drafts, has_level
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.logic.needs import is_hardest, is_planned
from ninefold.logic.shuffle import Shuffle
from ninefold.play.banks import read_bank

# Searches are limited by count and not by time, so that a seed gives the same on every machine.
DRAFTS_BEFORE_SHELF = 40  # new puzzles that are tried, when there are stored ones to fall back on
DRAFTS_WITHOUT_SHELF = 400  # and when there are none
SHUFFLES = 100  # of stored puzzles that are tried; the first nearly always does


def level_for(technique: str, level: Level | None) -> Level:
    """The level that was asked for, or else the technique's own. Raises `NoPuzzleError`."""
    name, own = LADDER[technique].name, LADDER[technique].level
    if technique == REVEAL:
        raise NoPuzzleError(f"no generated puzzle needs a {name}, which is not logic")
    if level and level < own:
        raise NoPuzzleError(f"a puzzle that needs {name} is {own.word} at least, not {level.word}")
    return level or own


def puzzle_needing(technique: str, level: Level, seed: int, index: int = 0) -> Grid:
    """Puzzle number `index` of a seed's series, with the technique on its planned path.

    If the level's bank has a shelf for the technique, nothing on the path is harder.
    Raises `NoPuzzleError`.
    """
    rng = Random(f"{seed}/{level.word}/{technique}/{index}")
    if shelf := read_bank(level).get(technique):
        # Each index starts at its own place, so a series goes through the shelf before it repeats.
        start = Random(f"{seed}/{technique}").randrange(len(shelf)) + index
        new = islice(drafts(level, rng), DRAFTS_BEFORE_SHELF)
        tried = chain(new, _shuffled(shelf, start, rng))
        found = (puzzle for puzzle in tried if is_hardest(puzzle, technique))
    else:
        new = islice(drafts(level, rng), DRAFTS_WITHOUT_SHELF)
        found = (p for p in new if has_level(p, level) and is_planned(p, technique))
    if puzzle := next(found, None):
        return puzzle
    name, own = LADDER[technique].name, LADDER[technique].level
    advice = f"; try its own level, {own.word}" if level > own else ""
    raise NoPuzzleError(f"found no {level.word} puzzle that needs {name}, which is rare{advice}")


def _shuffled(shelf: list[str], start: int, rng: Random) -> Iterator[Grid]:
    """The shelf's puzzles from one place on, each shuffled. A shuffle can change the path."""
    for place in range(start, start + SHUFFLES):
        yield Shuffle.random(rng).grid(from_line(shelf[place % len(shelf)]))
