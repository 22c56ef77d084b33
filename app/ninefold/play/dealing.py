"""Starting a game: a new one, the day's, one for a technique, or one for the player."""

from collections.abc import Collection, Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from ninefold.core.slices import Work
from ninefold.logic.cruxes import crux_of
from ninefold.logic.ladder import LADDER, RANK
from ninefold.logic.levels import Level
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.commands import Origin
from ninefold.play.game import Game
from ninefold.play.moves import FillNotes
from ninefold.play.position import Position
from ninefold.puzzles.banks import deal
from ninefold.puzzles.by_technique import stored_puzzle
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


def game_needing(technique: str, known: Collection[str], rng: Random) -> Work[Game]:
    """The game that follows a drill. It sets no record, as the player knows what to look for.

    Besides the technique it needs only those that are known, if there is such a puzzle.
    """
    puzzle = yield from stored_puzzle(technique, known, rng)
    while puzzle is None:
        puzzle = yield from stored_puzzle(technique, LADDER, rng)
    game = Game(puzzle, Origin.COURSE, LADDER[technique].level)
    game.announced = technique
    game.preface = f"Watch for what you have just learnt: {LADDER[technique].tag}."
    return game


def game_from_crux(technique: str, known: Collection[str], rng: Random) -> Work[Game]:
    """The same, but it begins where the technique is needed, with the notes filled in."""
    crux = None
    while crux is None:
        whole = yield from game_needing(technique, known, rng)
        crux = yield from crux_of(whole.givens, technique)
    start = Position(tuple(crux.board.grid), eliminated=CandidateSet.of(crux.board.eliminated))
    game = Game(whole.givens, Origin.COURSE, whole.level, start.apply(FillNotes()))
    game.announced = technique
    game.preface = f"The singles have run out. Go on with {LADDER[technique].one()}."
    return game


class Order(NamedTuple):
    """What New Game is asked for: a level, or the puzzle that the selector has chosen."""

    level: Level  # the puzzle's
    technique: str | None = None  # the id of one that it should need
    why: str = ""  # for the player, if it was chosen for them
    known: Sequence[str] = tuple(LADDER)  # the ids of the others that it may need, easiest first

    @property
    def is_new(self) -> bool:
        """Whether its technique is new to the player."""
        return self.technique is not None and self.technique not in self.known

    def dealing(self) -> Work[Game]:
        """Deal such a game. Finding one for a Master technique can take a second or two."""
        if self.technique is None:
            game = new_game(self.level)
            game.preface = self.why
            return game
        puzzle = yield from stored_puzzle(self.technique, self.known, Random())
        if puzzle is None:
            return (yield from self._next_best(self.technique).dealing())
        game = Game(puzzle, Origin.NEW_GAME, self.level)
        game.announced, game.preface = self.technique, f"{self.why} It sets no record."
        return game

    def _next_best(self, wanted: str) -> "Order":
        """The order for the next easier technique that is known, or at last for an Easy puzzle."""
        why = f"No puzzle for {LADDER[wanted].tag} was found that needs only what you know."
        easier = [id for id in self.known if RANK[id] < RANK[wanted] and LADDER[id].needs_notes]
        if not easier:
            return Order(Level.EASY, why=f"{why} So here is an Easy one.")
        other = LADDER[easier[-1]]
        return Order(other.level, other.id, f"{why} So this one needs {other.tag}.", self.known)
