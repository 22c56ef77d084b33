"""Puzzles that need one technique: new ones where those are soon found, or else stored ones.

A puzzle has two paths. The *easiest path* always takes the easiest step, and gives the rating. The
*planned path* leaves out the steps that lead nowhere, and is what hints and `explain` show. A
technique can be on the first and not on the second, and then the player never meets it.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice
from random import Random
from typing import TypeAlias

from ninefold.core.grid import Grid, from_line
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, RANK, REVEAL, climb
from ninefold.logic.levels import DEFAULT_LEVEL, Level
from ninefold.logic.planning import planned_path
from ninefold.logic.step import Step
from ninefold.puzzles.banks import read_bank
from ninefold.puzzles.generator import NoPuzzleError, drafts, generate, has_level
from ninefold.puzzles.shuffle import Shuffle

PuzzleSeries: TypeAlias = Callable[[int], Grid]  # gives the puzzle with each number, from 0

# Searches are limited by count and not by time, so that a seed gives the same on every machine.
DRAFTS_BEFORE_SHELF = 40  # how many new puzzles are tried before the stored ones
DRAFTS_WITHOUT_SHELF = 400  # how many are tried when there are no stored ones
SHUFFLES = 100  # how many shuffles of stored puzzles are tried; the first nearly always works


def series(level: Level | None, technique: str | None, seed: int | None) -> PuzzleSeries:
    """The puzzles that were asked for: of a level, or that need the technique with this id.

    The level is by default the technique's own, or else the usual one, and the seed is random.
    Choosing a series may raise `NoPuzzleError`, and so may asking it for a puzzle.
    """
    if seed is None:
        seed = Random().getrandbits(64)
    if technique is None:
        return partial(generate, level or DEFAULT_LEVEL, seed)
    name, own = LADDER[technique].name, LADDER[technique].level
    if technique == REVEAL:
        raise NoPuzzleError(f"no generated puzzle needs a {name}, which is not logic")
    if level and level < own:
        raise NoPuzzleError(f"a puzzle that needs {name} is {own.word} at least, not {level.word}")
    return partial(puzzle_needing, technique, level or own, seed)


def puzzle_needing(
    technique: str, level: Level, seed: int, index: int = 0, *, at_once: bool = False
) -> Grid:
    """Puzzle number `index` of a seed's series, with the technique on its planned path.

    If the level's bank has a shelf for the technique, nothing on the path is harder.
    `at_once` goes straight to that shelf, for a player who is waiting. Raises `NoPuzzleError`.
    """
    rng = Random(f"{seed}/{level.word}/{technique}/{index}")
    if shelf := read_bank(level).get(technique):
        # Each index starts at its own place, so a series goes through the shelf before it repeats.
        start = Random(f"{seed}/{technique}").randrange(len(shelf)) + index
        new = islice(drafts(level, rng), 0 if at_once else DRAFTS_BEFORE_SHELF)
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
    """The shelf's puzzles from number `start` on, each shuffled.

    A shuffle can change which techniques a puzzle needs, so the caller must check each one.
    """
    for place in range(start, start + SHUFFLES):
        yield Shuffle.random(rng).grid(from_line(shelf[place % len(shelf)]))


def is_planned(puzzle: Grid, technique: str) -> bool:
    """Whether the technique is on the planned path of a puzzle with one solution."""
    return any(step.technique == technique for step in planned_path(CandidateGrid(puzzle)))


def is_hardest(puzzle: Grid, technique: str) -> bool:
    """Whether the technique is the hardest on both paths of a puzzle with one solution."""
    board = CandidateGrid(puzzle)
    return (
        _peaks_at(climb(board, LADDER[technique].level), technique)
        and not board.empty
        and _peaks_at(planned_path(CandidateGrid(puzzle)), technique)
    )


def _peaks_at(path: Iterable[Step], technique: str) -> bool:
    """Whether the path has the technique, and nothing harder. It stops at anything harder."""
    found = False
    for step in path:
        if RANK[step.technique] > RANK[technique]:
            return False
        found |= step.technique == technique
    return found
