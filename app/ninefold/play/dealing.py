"""Starting a game: a new one, the day's, one for a technique, or one for the player."""

from datetime import date
from random import Random
from typing import NamedTuple

from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin
from ninefold.play.game import Game
from ninefold.puzzles.banks import deal
from ninefold.puzzles.by_technique import puzzle_needing
from ninefold.puzzles.generator import generate


def new_game(level: Level, seed: int | None = None) -> Game:
    """A game of this level: from the bank, or for a seed, the puzzle that `generate` makes."""
    if seed is None:
        return Game(deal(level, Random()), Origin.NEW_GAME, level)
    return Game(generate(level, seed), Origin.SEEDED, level)


def daily_game(level: Level, day: date) -> Game:
    """The day's game. A string seeds `Random` alike on every machine, where `hash` would not."""
    game = Game(deal(level, Random(f"daily/{day}/{level.word}")), Origin.DAILY, level)
    game.daily = day
    return game


def game_needing(technique: str, rng: Random) -> Game:
    """The game that follows a drill. It sets no record, as the player knows what to look for.

    Checking a Master puzzle can take a second, so call this away from the keys.
    """
    name, level = LADDER[technique].tag, LADDER[technique].level
    puzzle = puzzle_needing(technique, level, rng.getrandbits(64), at_once=True)
    game = Game(puzzle, Origin.COURSE, level)
    game.announced, game.preface = technique, f"Watch for what you have just learnt: {name}."
    return game


class Order(NamedTuple):
    """What New Game is asked for: a level, or the puzzle that the selector has chosen."""

    level: Level  # the puzzle's
    technique: str | None = None  # the id of one that it should need
    why: str = ""  # for the player, if it was chosen for them

    def deal(self) -> Game:
        """Such a game. With a technique, this is as slow as `game_needing`."""
        game = game_needing(self.technique, Random()) if self.technique else new_game(self.level)
        game.origin = Origin.NEW_GAME
        game.preface = f"{self.why} It sets no record." if self.technique else self.why
        return game
