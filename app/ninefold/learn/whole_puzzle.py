"""The whole puzzle that follows a drill."""

from random import Random

from ninefold.core.grid import Grid, from_line
from ninefold.logic.ladder import LADDER
from ninefold.play.game import Game
from ninefold.play.table import Origin
from ninefold.puzzles.banks import deal, read_bank
from ninefold.puzzles.by_technique import is_hardest
from ninefold.puzzles.shuffle import Shuffle

SHUFFLES = 5  # that are tried; a shuffle can change the path, but seldom does


def game_needing(technique: str, rng: Random) -> Game:
    """A game from the technique's shelf. It sets no record, as the player knows what to look for.

    Checking a Master puzzle can take a second, so call this away from the keys.
    """
    game = Game(_puzzle_needing(technique, rng), Origin.COURSE, LADDER[technique].level)
    game.message = f"Watch for what you have just learnt: {LADDER[technique].name}."
    return game


def _puzzle_needing(technique: str, rng: Random) -> Grid:
    """A stored puzzle, shuffled if that leaves the technique its hardest step."""
    level = LADDER[technique].level
    shelf = read_bank(level).get(technique)
    if not shelf:  # Last Digit is never a puzzle's hardest step, but every puzzle ends with it
        return deal(level, rng)
    stored = from_line(rng.choice(shelf))
    shuffled = (Shuffle.random(rng).grid(stored) for _ in range(SHUFFLES))
    return next((puzzle for puzzle in shuffled if is_hardest(puzzle, technique)), stored)
