"""Puzzles that need one technique: new ones where those are soon found, or else stored ones.

A puzzle has two paths. The *easiest path* always takes the easiest step, and gives the rating. The
*planned path* leaves out the steps that lead nowhere, and is what hints and `explain` show. A
technique can be on the first and not on the second, and then the player never meets it.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import chain, islice
from random import Random
from typing import TypeAlias

from ninefold.core.grid import Grid, from_line
from ninefold.core.slices import Job, Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, RANK, REVEAL, climb_with_pauses
from ninefold.logic.levels import DEFAULT_LEVEL, Level
from ninefold.logic.planning import planned_path, planning
from ninefold.puzzles.banks import deal, read_bank
from ninefold.puzzles.generator import NoPuzzleError, drafts, generate, has_level
from ninefold.puzzles.shuffle import Shuffle

PuzzleSeries: TypeAlias = Callable[[int], Grid]  # gives the puzzle with each number, from 0

# Searches are limited by count and not by time, so that a seed gives the same on every machine.
DRAFTS_BEFORE_SHELF = 40  # how many new puzzles are tried before the stored ones
DRAFTS_WITHOUT_SHELF = 400  # how many are tried when there are no stored ones
SHUFFLES = 100  # how many shuffles of stored puzzles are tried; the first nearly always works
MOST_TRIED = 40  # likewise for a player who is waiting: all of a shelf of Expert or Master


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


def stored_puzzle(technique: str, others: Collection[str], rng: Random) -> Work[Grid | None]:
    """A shuffled puzzle from a technique's shelf, which needs only it and some of the others.

    This is for a player who is waiting, so it can pause. None, if the shelf has no such puzzle.
    """
    shelves = read_bank(LADDER[technique].level)
    if technique not in shelves:  # no puzzle is all Last Digits, but every one ends with one
        return deal(LADDER[technique].level, rng)
    shelf = shelves[technique]
    for puzzle in islice(_shuffled(shelf, rng.randrange(len(shelf)), rng), MOST_TRIED):
        if (yield from needs(puzzle, technique, others)):
            return puzzle
    return None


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
    return Job(needs(puzzle, technique, LADDER)).finish()


def needs(puzzle: Grid, technique: str, others: Collection[str]) -> Work[bool]:
    """Whether both paths have the technique, and besides it, only easier ones of the others."""
    allowed = {technique, *(id for id in others if RANK[id] < RANK[technique])}
    board, used = CandidateGrid(puzzle), set[str]()
    for step in climb_with_pauses(board, LADDER[technique].level):
        used.update([step.technique] if step else [])
        if not used <= allowed:
            return False
        yield
    if board.empty or technique not in used:
        return False
    board, used = CandidateGrid(puzzle), set()
    while used <= allowed and (steps := (yield from planning(board))):
        for step in steps:
            used.add(step.technique)
            board.apply(step.place, step.eliminate)
    return used <= allowed and technique in used
