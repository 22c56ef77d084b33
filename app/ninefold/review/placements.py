"""The right digits of a game, in the order in which they were placed, each with its wait."""

from typing import NamedTuple

from ninefold.core.grid import BLANK, CELLS, Candidate, Cell, Grid
from ninefold.play.commands import Phase
from ninefold.play.game import Game


class Placement(NamedTuple):
    """One right digit, and the time since the one before it."""

    candidate: Candidate | None  # the cell and the digit; None for the time after the last digit
    events: range  # the indexes in the log of all that happened meanwhile; the last placed it
    began: float  # on the game's clock
    ended: float  # likewise
    par: float = 0.0  # the seconds that an ordinary player needs, which `splits` fills in

    @property
    def seconds(self) -> float:
        """How long it took."""
        return self.ended - self.began


def has_wrong_digit(grid: Grid, solution: Grid) -> bool:
    """Whether some digit of a board is not the solution's."""
    return any(digit not in (BLANK, right) for digit, right in zip(grid, solution, strict=True))


def placements_in(game: Game, solution: Grid) -> list[Placement]:
    """The placements of a game that is over. Together they take all of its time."""
    placements, first, began = [], 0, 0.0
    for cell, index in _right_cells(game, solution).items():
        ended = game.log[index].seconds
        placements.append(Placement((cell, solution[cell]), range(first, index + 1), began, ended))
        first, began = index + 1, ended
    if game.phase is not Phase.WON or first < len(game.log):
        placements.append(Placement(None, range(first, len(game.log)), began, game.clock.seconds))
    return placements


def _right_cells(game: Game, solution: Grid) -> dict[Cell, int]:
    """The cells that were filled rightly, in order, each with the index of the event that did it.

    A digit counts from the first time that it was placed. But one that came during a trial, or
    after a wrong digit, may be right only by luck. If it is taken back with them, it did not count.
    """
    to_fill = [cell for cell in CELLS if game.start.grid[cell] != solution[cell]]
    placed: dict[Cell, int] = {}
    by_luck: set[Cell] = set()
    for index, event in enumerate(game.log):
        grid = event.position.grid
        for cell in [cell for cell in by_luck if grid[cell] != solution[cell]]:
            by_luck.remove(cell)
            del placed[cell]
        for cell in to_fill:
            if grid[cell] == solution[cell] and cell not in placed:
                by_luck.add(cell)
                placed[cell] = index
        if not (event.in_trial or has_wrong_digit(grid, solution)):
            by_luck.clear()
    if game.history.in_trial and game.phase is not Phase.WON:
        return {cell: index for cell, index in placed.items() if cell not in by_luck}
    return placed
