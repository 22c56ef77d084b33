"""Simulated players, for the tests of the review and for its benchmark."""

from ninefold.core.solver import solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import REVEAL, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.planning import planned_path
from ninefold.play.commands import Verb
from ninefold.play.game import Game
from ninefold.play.moves import Place
from tests.commands import do


def open_singles(board):
    steps = (
        step for technique in techniques_up_to(Level.MEDIUM) for step in technique.steps(board)
    )
    return sorted({step.place[0] for step in steps})


def sound_moves(givens, level, rng, eagerness=0):
    """Placements in any order, each proved by eliminations that are chosen at random.

    The player eliminates when there is no single, and never forgets an elimination. `eagerness` is
    the chance of passing over the singles that are there, to open another and take that.
    """
    board = CandidateGrid(givens)
    techniques = [t for t in techniques_up_to(level) if t.level > Level.MEDIUM and t.id != REVEAL]
    while board.empty:
        choices = singles = open_singles(board)
        if not singles or rng.random() < eagerness:
            trial = board.copy()
            if opened := eliminate_until_a_new_single(trial, techniques, singles, rng):
                board, choices = trial, opened
        if not choices:
            return  # this order has spoiled a rectangle that the puzzle needs
        placement = rng.choice(choices)
        yield placement
        board.apply([placement], ())


def eliminate_until_a_new_single(board, techniques, old, rng):
    while not (new := [single for single in open_singles(board) if single not in old]):
        found = (next(t.steps(board), None) for t in rng.sample(techniques, len(techniques)))
        step = next(filter(None, found), None)
        if step is None or step.place:
            return step and list(step.place)
        board.apply((), step.eliminate)
    return new


def sound_game(givens, level, rng, eagerness=0):
    game = Game(givens, level=level)
    for placement in sound_moves(givens, level, rng, eagerness):
        game.make(Place(*placement))
    do(game, Verb.GIVE_UP)
    return game


def guessing_game(givens, level, rng):
    """Sound play, but for a right guess in the first half, in a cell that is no single."""
    game, solution = Game(givens, level=level), solve(givens).solution
    guess_at, guess = rng.randrange(givens.count(0) // 2), None
    for turn, step in enumerate(s for s in planned_path(CandidateGrid(givens)) if s.place):
        grid = game.position.grid
        singles = dict([*open_singles(CandidateGrid(grid)), *step.place])
        unsure = [cell for cell in range(81) if not grid[cell] and cell not in singles]
        if guess is None and turn >= guess_at and unsure:
            guess = rng.choice(unsure)
            game.make(Place(guess, solution[guess]))
        game.make(Place(*step.place[0]))
    return game, guess
