"""Finishing things: the singles that end a game, and what a digit has just completed."""

from functools import lru_cache

from ninefold.core.grid import BLANK, CELLS, DIGITS, UNITS_OF, Candidate, Cell, Grid
from ninefold.logic.bitsets import only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.par import digit_price
from ninefold.play.commands import Outcome, What
from ninefold.play.position import Position

LAST_STRETCH = 15  # the most empty cells that Finish fills in an Easy or Medium puzzle
QUICKEST_DIGIT = 1.0  # seconds, that Finish charges for a digit at the least


@lru_cache(maxsize=1)
def last_singles(position: Position) -> list[Candidate]:
    """The naked singles, each one opening the next, until there are no more."""
    board, found = CandidateGrid(position.grid, position.eliminated), []
    while cells := board.cells_with(1):
        found.append((cells[0], only(board.options[cells[0]])))
        board.apply(place=found[-1:], eliminate=())
    return found


def finish_times(position: Position, seconds: float, par: float) -> list[float]:
    """How long each of the last singles would take a player who has come this far in `seconds`.

    `par` is that of the whole puzzle. Their pace is their time against the par of the part done.
    """
    board, prices = CandidateGrid(position.grid, position.eliminated), []
    for single in last_singles(position):
        prices.append(digit_price(board))
        board.apply([single], ())
    done = par - sum(prices)
    pace = seconds / done if done > 0 else 1
    return [max(pace * price, QUICKEST_DIGIT) for price in prices]


def why_no_finish(position: Position, givens: Grid, level: Level | None) -> Outcome | None:
    """The refusal of Finish; or None, in the last stretch, if naked singles alone fill the board.

    This never asks for the solution. After a wrong digit, the singles run out by themselves.
    """
    if not _is_last_stretch(position, givens, level):
        return Outcome(What.FINISH_TOO_EARLY)
    if not position.conflicts.valid:
        return Outcome(What.FINISH_CLASHES)
    singles = dict(last_singles(position))
    left = [cell for cell in CELLS if not position.grid[cell] and cell not in singles]
    return Outcome(What.FINISH_RUNS_OUT, left) if left else None


def _is_last_stretch(position: Position, givens: Grid, level: Level | None) -> bool:
    """Whether the singles that may be left are a chore, and not the game itself.

    A hard puzzle comes down to singles only after its last hard step. An easy one is singles from
    the start, so most of its cells must be filled.
    """
    if level is not None and level > Level.MEDIUM:
        return True
    return position.grid.count(BLANK) <= min(LAST_STRETCH, givens.count(BLANK) // 2)


def completed_by(position: Position, cell: Cell) -> set[Cell]:
    """The cells of each whole and valid row, column, box or digit that includes this one."""
    grid = position.grid
    groups = [unit.cells for unit in UNITS_OF[cell] if {grid[c] for c in unit.cells} == set(DIGITS)]
    copies = tuple(c for c in CELLS if grid[c] == grid[cell])
    if len(copies) == len(DIGITS) and position.conflicts.cells.isdisjoint(copies):
        groups.append(copies)
    return {member for group in groups for member in group}
