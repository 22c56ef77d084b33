"""Cutting a game into runs and cruxes.

The splits follow from the right digits and their times, and from nothing else. Notes, trials and
wrong digits are only time inside a split, so every style of play is measured alike.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ninefold.core.constraints import pack
from ninefold.core.grid import BLANK, CELLS, Grid
from ninefold.core.slices import Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import hardest
from ninefold.logic.par import MOVE_PRICE, digit_price, open_singles, step_price
from ninefold.logic.planning import planning
from ninefold.logic.proofs import proof_of
from ninefold.logic.step import Step
from ninefold.play.game import Game
from ninefold.review.placements import Placement, placements_in


@dataclass(eq=False)
class Split:
    """A run or a crux."""

    board: CandidateGrid  # at its start: the right digits, and what earlier cruxes have ruled out
    way_on: Sequence[Step] = ()  # from a crux, the easiest steps to a digit; a run has none
    proof: Sequence[Step] = ()  # the steps that prove the player's digit at a crux, if any do
    placements: list[Placement] = field(default_factory=list)  # at least one

    @property
    def technique(self) -> str | None:
        """The id of the technique that a crux is named after. None for a run."""
        return hardest(self.way_on).technique if self.way_on else None

    @property
    def began(self) -> float:
        """Its start, on the game's clock."""
        return self.placements[0].began

    @property
    def ended(self) -> float:
        """Its end, on the game's clock."""
        return self.placements[-1].ended

    @property
    def seconds(self) -> float:
        """How long it took."""
        return self.ended - self.began

    @property
    def par(self) -> float:
        """How long it takes an ordinary player."""
        return sum(placement.par for placement in self.placements)

    @property
    def empty(self) -> int:
        """How many cells were empty at its start."""
        return self.board.empty.bit_count()

    @property
    def events(self) -> range:
        """The indexes in the log of all that happened in it."""
        return range(self.placements[0].events.start, self.placements[-1].events.stop)


def splits_of(game: Game, solution: Grid) -> Work[list[Split]]:
    """The splits of a game that is over, in order."""
    board, splits = _first_board(game, solution), list[Split]()
    for placement in placements_in(game, solution):
        last, digit = splits[-1] if splits else None, placement.candidate
        if open_singles(pack(tuple(board.grid), board.eliminated)) or not board.empty:
            if last is None or last.way_on:
                splits.append(Split(board.copy()))
            par = digit_price(board) if digit else 0.0
        elif last and last.way_on and not last.proof:
            par = MOVE_PRICE if digit else 0.0  # a guess has opened no single, so the crux goes on
        else:
            crux = yield from _crux(game, board, placement)
            splits.append(crux)
            par = _price(crux)
            for step in crux.proof:
                board.apply((), step.eliminate)
        splits[-1].placements.append(placement._replace(par=par))
        board.apply([digit] if digit else [], ())
    return splits


def _first_board(game: Game, solution: Grid) -> CandidateGrid:
    """The board that the game began with, less any mistakes that came with it."""
    start = game.start
    grid = tuple(solution[cell] if start.grid[cell] == solution[cell] else BLANK for cell in CELLS)
    return CandidateGrid(
        grid, [(cell, digit) for cell, digit in start.eliminated if digit != solution[cell]]
    )


def _crux(game: Game, board: CandidateGrid, placement: Placement) -> Work[Split]:
    """The crux that begins on a board with no single, and that a placement may pass."""
    crux = Split(board.copy(), (yield from planning(board, game.adviser.plans)))
    if placement.candidate:
        crux.proof = yield from proof_of(placement.candidate, True, board, crux.way_on)
    return crux


def _price(crux: Split) -> float:
    """The par of a crux's steps, and of the digit that they open."""
    board = crux.board.copy()
    for step in crux.way_on:
        board.apply((), step.eliminate)
    return sum(map(step_price, crux.way_on)) + digit_price(board)
