"""The ready puzzles in `boards/`, and dealing from them.

bank    The puzzles of one level, in one file. `tools.build_bank` makes it.
shelf   Those of a bank that have the same hardest technique, under a heading such as "# x-wing".
"""

from pathlib import Path
from random import Random
from typing import TypeAlias

from ninefold.core.grid import Grid, from_line
from ninefold.logic.levels import Level
from ninefold.puzzles.generator import has_level
from ninefold.puzzles.shuffle import Shuffle

Bank: TypeAlias = dict[str, list[str]]  # by technique id: the puzzles on its shelf, as lines

HEADING = "# "  # what the heading of a shelf starts with; other readers take it for a comment
FULL_SHARE = 10  # a shelf with fewer puzzles than this is dealt from less often


def bank_path(name: str) -> Path:
    """A file in `boards/`, inside the installed package or in the checkout."""
    package = Path(__file__).parents[1]
    folder = package / "boards" if (package / "boards").is_dir() else package.parents[1] / "boards"
    return folder / name


def bank_lines(name: str) -> list[str]:
    """The lines of a file in `boards/`, without its headings."""
    lines = bank_path(name).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith(HEADING)]


def read_bank(level: Level) -> Bank:
    """The level's puzzles, shelf by shelf."""
    shelves = bank_path(f"{level.word}.txt").read_text(encoding="utf-8").split(HEADING)[1:]
    return {technique: puzzles for technique, *puzzles in map(str.split, shelves)}


def deal(level: Level, rng: Random) -> Grid:
    """A puzzle from the level's bank, shuffled.

    The technique is drawn first, so that the rare ones come up as often as the common ones. Only
    a shelf with few puzzles is drawn less, or the player would meet the same ones too often.
    """
    shelves = list(read_bank(level).values())
    shares = [min(len(shelf), FULL_SHARE) for shelf in shelves]
    (shelf,) = rng.choices(shelves, shares)
    while True:
        puzzle = Shuffle.random(rng).grid(from_line(rng.choice(shelf)))
        if _keeps_level(puzzle, level):
            return puzzle


def _keeps_level(puzzle: Grid, level: Level) -> bool:
    """Whether a puzzle of the level's bank is still of that level, after a shuffle.

    A shuffle changes which step is found first. Below Expert that cannot matter, but one order can
    spoil a Unique Rectangle that another would have used.
    """
    if level < Level.EXPERT:
        return True
    if level is Level.MASTER:
        # Solving it could take a second, so only see that it has not become easier. It cannot
        # become too hard, since every one in the bank can be finished without a rectangle.
        return not has_level(puzzle, Level.EXPERT)
    return has_level(puzzle, level)
