"""Simulated players, with a pace, a real person's scatter, a weakness and a habit."""

import math
from dataclasses import dataclass, field
from random import Random

from ninefold.core.grid import CELLS, PEERS, UNITS
from ninefold.core.solver import solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import easiest_step, hardest, singles_on
from ninefold.logic.levels import Level
from ninefold.logic.par import digit_price, step_price
from ninefold.logic.planning import plan
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Origin, Verb
from ninefold.play.game import Game
from ninefold.play.moves import Eliminate, Place, ToggleMark, ToggleNote
from ninefold.player.player import Player
from ninefold.puzzles.banks import deal
from ninefold.review.review import Review
from tests.commands import Time, do

SCATTER = 0.9  # the standard deviation of the logarithm of one digit's time


def only_looks(table, steps, seconds):
    """A habit is what a person does in the seconds before a digit."""


def marks_boxes(table, steps, seconds):
    """Before every tenth digit, or in a long wait, marks each digit with two places in a box."""
    if table.turn % 10 == 0 or seconds > 60:
        position = table.game.position
        places = [
            [(cell, digit) for cell in box.cells if digit in position.candidates(cell)]
            for box in UNITS[18:]
            for digit in range(1, 10)
        ]
        marks = [ToggleMark(*mark) for pair in places if len(pair) == 2 for mark in pair]
        table.spread(marks, seconds)


def writes_every_note(table, steps, seconds):
    """Writes all the notes by hand, and eliminates what each step rules out."""
    position = table.game.position
    missing = [(c, d) for c in CELLS for d in position.candidates(c) - position.notes_in(c)]
    eliminations = [Eliminate(tuple(step.eliminate)) for step in steps if step.eliminate]
    table.spread([*(ToggleNote(*note) for note in missing), *eliminations], seconds)


def guesses_and_undoes(table, steps, seconds):
    """At a crux, guesses wrong, follows the singles, and undoes it all."""
    if step_price(steps[0]):
        board = table.board.copy()
        cell = min(CELLS, key=lambda cell: board.options[cell].bit_count() or 9)
        moves = [next(c for c in board.candidates(1 << cell) if c[1] != table.solution[cell])]
        board.apply(moves, ())
        while step := easiest_step(board, Level.MEDIUM):
            moves += step.place
            board.apply(step.place, ())
        table.spread([Place(*move) for move in moves], seconds / 2)
        table.time.now += seconds / 4
        for _ in moves:
            table.ask(Verb.UNDO)


HABITS = [only_looks, marks_boxes, writes_every_note, guesses_and_undoes]


@dataclass
class Person:
    """Takes the easiest way on. A digit takes its par, times the pace, times chance."""

    rng: Random = field(default_factory=lambda: Random(1))
    pace: float = 1.0
    noise: float = SCATTER
    form: float = 0.0  # the scatter of a whole game
    slow_at: dict = field(default_factory=dict)  # factors, by technique id
    habit: object = only_looks
    walks_away: dict = field(default_factory=dict)  # seconds, by the turn that they come before

    def play(self, level, givens=None, meddle=None):
        """A whole game. `meddle(table, steps)` is called before each digit, and may move itself."""
        table = Table(givens or deal(level, self.rng), level)
        pace = self.pace * self._chance(self.form)
        while not table.game.over:
            steps = self._way_on(table.board)
            if not (meddle and meddle(table, steps)):
                self._take(table, steps, pace)
        return table.game

    def _chance(self, deviation):
        """A factor whose mean is 1."""
        return math.exp(self.rng.gauss(-(deviation**2) / 2, deviation))

    def _way_on(self, board):
        singles = list(singles_on(board))
        easiest = [step for step in singles if step.technique == singles[0].technique]
        return [self.rng.choice(easiest)] if singles else plan(board)

    def _take(self, table, steps, pace):
        after = table.board.copy()
        after.apply((), [gone for step in steps for gone in step.eliminate])
        par = sum(map(step_price, steps)) + digit_price(after)
        # In real games, it is the median crux that goes at the pace of the whole of the runs.
        is_crux = step_price(steps[0]) > 0
        chance = math.exp(self.rng.gauss(0, self.noise)) if is_crux else self._chance(self.noise)
        slow = self.slow_at.get(hardest(steps).technique, 1)
        seconds = par * pace * slow * chance + self.walks_away.get(table.turn, 0)
        deadline = table.time.now + seconds
        self.habit(table, steps, seconds)
        table.time.now, table.board = deadline, after
        table.place(*steps[-1].place[0])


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

    def place_singles(self, most=81, seconds=4):
        while most and (step := next(singles_on(self.board), None)):
            self.time.now += seconds
            self.place(*step.place[0])
            most -= 1

    def spread(self, moves, seconds):
        """Make some moves at even times, within some seconds."""
        for move in moves:
            self.time.now += seconds / (len(moves) + 1)
            self.game.make(move)

    def ask(self, verb, cell=None):
        self.game.do(Command(verb, cell=cell))
        if self.game.search:
            self.game.search.finish()

    def follow_hints(self):
        """Apply hints until one places a digit."""
        grid = self.game.position.grid
        while self.game.position.grid == grid:
            self.ask(Verb.HINT)
            self.ask(Verb.APPLY_HINT)
        self.board = CandidateGrid(self.game.position.grid, self.game.position.eliminated)
        self.turn += 1

    def wrong_digit(self, cell):
        """One that clashes with nothing, if there is such a one."""
        seen = {self.board.grid[peer] for peer in PEERS[cell]}
        wrong = [digit for digit in range(1, 10) if digit != self.solution[cell]]
        return min(wrong, key=lambda digit: digit in seen)


def stalled(givens):
    """A table on which every single is placed, at four seconds each."""
    table = Table(givens)
    table.place_singles()
    return table


def at_crux(act):
    """Meddles at the first crux only. `act(table, steps)` says whether it has moved on."""
    met = []

    def meddle(table, steps):
        if met or not step_price(steps[0]):
            return False
        met.append(table.turn)
        return act(table, steps)

    return meddle


def guess(table, steps):
    """Place the right digit in the cell with most candidates, which nothing proves yet."""
    cell = max(CELLS, key=lambda cell: table.board.options[cell].bit_count())
    table.time.now += 20
    table.place(cell, table.solution[cell])
    return True


def reviewed(game, player=None):
    """The finished review. With no player, nothing is stored."""
    do(game, Verb.GIVE_UP)
    review = Review(game, player or Player(is_guest=True))
    review.job.finish()
    return review
