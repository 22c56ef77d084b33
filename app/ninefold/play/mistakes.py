"""Which of the player's claims are wrong, also in a puzzle with several solutions."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import CELLS, Candidate, Cell, Grid, with_digit
from ninefold.core.solver import solutions
from ninefold.play.position import Position


class Mistakes(NamedTuple):
    """A solution, and where the position departs from it."""

    solution: Grid  # the one that agrees best with the player
    entries: list[Cell]  # the wrong entries, earliest first
    strikes: list[Candidate]  # the true digits that are struck


def find_mistakes(givens: Grid, history: Sequence[Position]) -> Mistakes:
    """Judge the last position of a history. The givens must have a solution.

    Claims are taken in turn, entries first and the oldest first. One is wrong only if no solution
    has it together with those accepted so far.
    """
    position = history[-1]
    entries = [cell for cell in CELLS if position.grid[cell] != givens[cell]]
    strikes = sorted(strike for strike in position.struck if not position.grid[strike[0]])
    if found := solutions(position.grid, 1, strikes):
        return Mistakes(found[0], [], [])
    grid, mistakes = givens, Mistakes(solutions(givens, 1)[0], [], [])
    for cell in sorted(entries, key=lambda cell: entered_at(history, cell)):
        if found := solutions(with_digit(grid, cell, position.grid[cell]), 1):
            grid = with_digit(grid, cell, position.grid[cell])
            mistakes = mistakes._replace(solution=found[0])
        else:
            mistakes.entries.append(cell)
    accepted: list[Candidate] = []
    for cell, digit in strikes:
        if mistakes.solution[cell] != digit:
            accepted.append((cell, digit))
        elif found := solutions(grid, 1, [*accepted, (cell, digit)]):
            accepted.append((cell, digit))
            mistakes = mistakes._replace(solution=found[0])
        else:
            mistakes.strikes.append((cell, digit))
    return mistakes


def entered_at(history: Sequence[Position], cell: Cell) -> int:
    """The index of the position in which the cell got the digit that it has now."""
    index = len(history) - 1
    while index and history[index - 1].grid[cell] == history[-1].grid[cell]:
        index -= 1
    return index
