"""Simulated players, with a pace, noise, a weakness and habits, on an injected clock."""

import math
from dataclasses import dataclass, field
from random import Random

from ninefold.core.grid import CELLS, PEERS
from ninefold.core.solver import solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.par import digit_price, step_price
from ninefold.logic.planning import planned_path
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Origin, Verb
from ninefold.play.game import Game
from ninefold.play.moves import Place, Strike, ToggleNote
from ninefold.player.player import Player
from ninefold.puzzles.banks import deal
from ninefold.review.judge import Judge
from ninefold.review.losses import kind_of
from ninefold.review.reach import SINGLES
from ninefold.review.review import Review
from tests.commands import Time, do


@dataclass
class Person:
    """Takes the easiest way on. A move takes its par, times the pace, times chance."""

    rng: Random = field(default_factory=lambda: Random(1))
    pace: float = 1.0
    noise: float = 0.0  # the standard deviation of the logarithm of one move's time
    form: float = 0.0  # and of a whole game's
    slow_at: dict = field(default_factory=dict)  # factors, by technique id or by `kind_of`
    notes: str = "none"  # "none"; "all", filled in and struck; or "steps", struck with no filling
    any_single: bool = False  # whether they take any single, and not one of the easiest kind
    noting: float = 0.0  # the share of the game that they spend writing notes

    def play(self, level, givens=None, meddle=None):
        """A whole game. `meddle(table, steps)` is called before each digit, and may move itself."""
        table = Table(givens or deal(level, self.rng), level)
        pace = self.pace * self._chance(self.form)
        if self.notes == "all":
            do(table.game, Verb.FILL_NOTES)
        while not table.game.over:
            steps = self._way_on(table.board)
            if not (meddle and meddle(table, steps)):
                self._take(table, steps, pace)
        return table.game

    def _chance(self, deviation):
        """A factor whose mean is 1."""
        return math.exp(self.rng.gauss(-(deviation**2) / 2, deviation))

    def _way_on(self, board):
        kinds = [steps for technique in SINGLES if (steps := list(technique.steps(board)))]
        if kinds:
            steps = self.rng.choice(kinds) if self.any_single else kinds[0]
            chosen = self.rng.choice(steps).place
            return [next(step for step in steps if step.place == chosen)]
        path, steps = planned_path(board.copy()), []
        while not (steps and steps[-1].place):
            steps.append(next(path))
        return steps

    def _take(self, table, steps, pace):
        for step in steps:
            price = step_price(step) + (digit_price(table.board) if step.place else 0)
            slow = self.slow_at.get(step.technique) or self.slow_at.get(kind_of(step), 1)
            seconds = price * pace * slow * self._chance(self.noise)
            table.write_notes(seconds * self.noting / (1 - self.noting))
            table.time.now += seconds
            if step.place:
                table.place(*step.place[0])
            else:
                table.board.apply((), step.eliminate)
                for candidate in step.eliminate if self.notes != "none" else ():
                    table.game.make(Strike((candidate,)))


class Table:
    """A game, its clock, and the candidates that the player has in mind."""

    def __init__(self, givens, level=None):
        self.time, self.board, self.turn = Time(), CandidateGrid(givens), 0
        self.game = Game(givens, Origin.NEW_GAME, level, clock=Clock(self.time))
        self.solution = solve(givens).solution

    def place(self, cell, digit):
        self.game.make(Place(cell, digit))
        self.board.apply([(cell, digit)], ())
        self.turn += 1

    def write_notes(self, seconds):
        """Write the true digit of an empty cell as a note, and rub it out, every second or two."""
        count, candidates = 2 * math.ceil(seconds / 4), self.game.position.candidates
        if count and len(candidates(cell := max(CELLS, key=lambda c: len(candidates(c))))) > 1:
            for _ in range(count):
                self.time.now += seconds / count
                self.game.make(ToggleNote(cell, self.solution[cell]))

    def ask(self, verb, cell=None):
        self.game.do(Command(verb, cell=cell))
        while self.game.think_of_hint():
            pass

    def follow_hints(self):
        """Apply hints until one places a digit."""
        grid = self.game.position.grid
        while self.game.position.grid == grid:
            self.ask(Verb.HINT)
            self.ask(Verb.APPLY_HINT)
        self.board = CandidateGrid(self.game.position.grid, self.game.position.struck)
        self.turn += 1

    def wrong_digit(self, cell):
        """One that clashes with nothing, if there is such a one."""
        seen = {self.board.grid[peer] for peer in PEERS[cell]}
        wrong = [digit for digit in range(1, 10) if digit != self.solution[cell]]
        return min(wrong, key=lambda digit: digit in seen)


class Guess:
    """Meddles once, with a right guess: on a stalled board, or on some turn of the first half."""

    def __init__(self, rng, stalled):
        self.rng, self.stalled, self.cell, self.turn = rng, stalled, None, None

    def __call__(self, table, steps):
        if self.turn is None:
            self.turn = self.rng.randrange(table.game.givens.count(0) // 2)
        is_due = step_price(steps[0]) if self.stalled else table.turn >= self.turn
        if self.cell is not None or not is_due:
            return False
        position, board = table.game.position, table.board
        singles = {step.place[0][0] for technique in SINGLES for step in technique.steps(board)}
        cells = [cell for cell in CELLS if not position.grid[cell] and cell not in singles]
        if self.stalled:
            fewest = min(len(position.candidates(cell)) for cell in cells)
            cells = [cell for cell in cells if len(position.candidates(cell)) == fewest]
        if cells:
            self.cell = self.rng.choice(cells)
            table.time.now += 5
            table.place(self.cell, table.solution[self.cell])
        return bool(cells)


def stall(turn, seconds):
    """Meddles by waiting before one digit."""

    def wait(table, steps):
        table.time.now += seconds if table.turn == turn else 0

    return wait


class Pauses:
    """Meddles by letting a judge work before each digit, as a front end does in a pause."""

    judge = None

    def __call__(self, table, steps):
        self.judge = self.judge or Judge(table.game)
        while self.judge.think():
            pass


def reviewed(game, player=None, judge=None):
    """The finished review. With no player, nothing is stored."""
    do(game, Verb.GIVE_UP)
    review = Review(game, player or Player(stores=False), judge)
    while review.think(math.inf):
        pass
    return review
