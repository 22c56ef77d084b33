"""A game's mistakes. One mistake is one wrong branch, however many digits followed from it."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import BLANK, CELLS, Candidate, Grid
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.game import Game
from ninefold.play.position import Position
from ninefold.review.placements import Placement

TYPO_SECONDS = 3  # a wrong digit that is corrected within this time is a slip of the finger


class Mistake(NamedTuple):
    """The time from a wrong move until the board was right again."""

    candidate: Candidate  # the wrong digit, or the true one that was eliminated
    event: int  # the index in the log of the move that made it
    began: float  # on the game's clock
    ended: float  # when the board was right again, or else the game ended
    is_corrected: bool  # whether the board was ever right again
    lost_from: float = 0.0  # when the last right digit before its end was placed, or else `began`


def mistakes_in(game: Game, solution: Grid, placements: Sequence[Placement]) -> list[Mistake]:
    """The mistakes of a game that is over, in order."""
    branches: list[Mistake] = []
    for wrong in sorted(_wrong_moves(game, solution), key=lambda wrong: wrong.event):
        if wrong.is_corrected and wrong.ended - wrong.began <= TYPO_SECONDS:
            continue
        if not branches or wrong.began > branches[-1].ended:
            branches.append(wrong)
        elif wrong.ended > branches[-1].ended or not wrong.is_corrected:
            branches[-1] = branches[-1]._replace(ended=wrong.ended, is_corrected=wrong.is_corrected)
    # While right digits still came, a wrong one that stood elsewhere cost nothing.
    times = [placement.ended for placement in placements if placement.candidate]
    return [
        branch._replace(lost_from=max([branch.began, *(t for t in times if t < branch.ended)]))
        for branch in branches
    ]


def _wrong_moves(game: Game, solution: Grid) -> list[Mistake]:
    """Each wrong digit and each elimination of a true one, with how long it stood.

    A trial is meant to go wrong, so its moves count only from when it is kept.
    """
    truth = CandidateSet.of(enumerate(solution))
    inherited = _wrong_on(game.start, solution, truth)  # those were not made in this game
    standing: dict[Candidate, Mistake] = {}
    corrected = []
    for index, event in enumerate(game.log):
        if event.in_trial and not event.position.solved:
            continue
        wrong = _wrong_on(event.position, solution, truth) - inherited
        for candidate in standing.keys() - wrong:
            move = standing.pop(candidate)
            corrected.append(move._replace(ended=event.seconds, is_corrected=True))
        for candidate in sorted(wrong - standing.keys()):
            standing[candidate] = Mistake(
                candidate, index, event.seconds, game.clock.seconds, False
            )
    return [*corrected, *standing.values()]


def _wrong_on(position: Position, solution: Grid, truth: CandidateSet) -> set[Candidate]:
    """The wrong digits of a board, and the true digits that are eliminated from its empty cells."""
    grid = position.grid
    digits = {(cell, grid[cell]) for cell in CELLS if grid[cell] not in (BLANK, solution[cell])}
    return digits | {(cell, digit) for cell, digit in position.eliminated & truth if not grid[cell]}
