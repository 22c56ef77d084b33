"""The ready puzzles in `boards/`, and dealing from them."""

from datetime import date
from pathlib import Path
from random import Random

from ninefold.core.grid import Grid, from_line
from ninefold.logic.generator import generate, has_level
from ninefold.logic.levels import Level
from ninefold.logic.shuffle import Shuffle
from ninefold.play.game import Game, Origin


def bank_lines(name: str) -> list[str]:
    """The lines of a file in `boards/`, inside the installed package or in the checkout."""
    package = Path(__file__).parents[1]
    folder = package / "boards" if (package / "boards").is_dir() else package.parents[1] / "boards"
    return (folder / name).read_text(encoding="utf-8").splitlines()


def deal(level: Level, rng: Random) -> Grid:
    """A puzzle from the level's bank, shuffled."""
    lines = bank_lines(f"{level.word}.txt")
    while True:
        puzzle = Shuffle.random(rng).grid(from_line(rng.choice(lines)))
        # A shuffle changes which step is found first. Below Expert that cannot matter, but one
        # elimination can spoil a Unique Rectangle that another order would have used.
        if level < Level.EXPERT or has_level(puzzle, level):
            return puzzle


def new_game(level: Level, seed: int | None = None) -> Game:
    """A game of this level: from the bank, or for a seed, the puzzle that `generate` makes."""
    if seed is None:
        return Game(deal(level, Random()), Origin.NEW_GAME, level)
    return Game(generate(level, seed), Origin.SEEDED, level)


def daily_game(level: Level, day: date) -> Game:
    """The day's game. A string seeds `Random` alike on every machine, where `hash` would not."""
    return Game(deal(level, Random(f"daily/{day}/{level.word}")), Origin.DAILY, level)
