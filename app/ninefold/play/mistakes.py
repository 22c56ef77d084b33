"""Which of the player's claims are wrong, also in a puzzle with several solutions."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from ninefold.core.grid import CELLS, EMPTY_GRID, Candidate, Cell, Grid, with_digit
from ninefold.core.solver import solutions
from ninefold.play.position import Position


class Mistakes(NamedTuple):
    """A solution, and where a position departs from it."""

    solution: Grid  # the one that agrees best with the player
    entries: Sequence[Candidate] = ()  # the wrong entries, earliest first
    eliminations: Sequence[Candidate] = ()  # the true digits that are eliminated

    @property
    def cells(self) -> list[Cell]:
        """Where the mistakes are."""
        return [cell for cell, _ in (*self.entries, *self.eliminations)]

    def still_in(self, position: Position) -> "Mistakes":
        """Those of the mistakes that a later position has not corrected."""
        grid = position.grid
        entries = [(cell, digit) for cell, digit in self.entries if grid[cell] == digit]
        eliminations = [s for s in self.eliminations if s in position.eliminated and not grid[s[0]]]
        return Mistakes(self.solution, entries, eliminations)

    def with_wrong_digits(self, givens: Grid, position: Position) -> "Mistakes":
        """As `still_in`, but with every wrong entry of the position, found before or not."""
        return self.still_in(position)._replace(entries=_wrong_digits(givens, position.grid))


NO_MISTAKES = Mistakes(EMPTY_GRID)  # what is known before any check


def find_mistakes(givens: Grid, history: Sequence[Position]) -> Mistakes:
    """Judge the last position of a history. The givens must have a solution.

    Claims are taken in turn, entries first and the oldest first. One is wrong only if no solution
    has it together with those accepted so far.
    """
    position = history[-1]
    eliminations = [(cell, digit) for cell, digit in position.eliminated if not position.grid[cell]]
    if found := solutions(position.grid, 1, eliminations):
        return Mistakes(found[0])

    grid, solution = givens, solutions(givens, 1)[0]
    entries = [(cell, position.grid[cell]) for cell in CELLS if position.grid[cell] != givens[cell]]
    wrong_entries = []
    for entry in sorted(entries, key=lambda entry: _entered_at(history, entry)):
        if found := solutions(with_digit(grid, *entry), 1):
            grid, solution = with_digit(grid, *entry), found[0]
        else:
            wrong_entries.append(entry)

    accepted: list[Candidate] = []
    wrong_eliminations = []
    for cell, digit in eliminations:
        if solution[cell] != digit:
            accepted.append((cell, digit))
        elif found := solutions(grid, 1, [*accepted, (cell, digit)]):
            accepted.append((cell, digit))
            solution = found[0]
        else:
            wrong_eliminations.append((cell, digit))
    return Mistakes(solution, wrong_entries, wrong_eliminations)


@lru_cache(maxsize=1)
def _wrong_digits(givens: Grid, grid: Grid) -> Sequence[Candidate]:
    """The wrong entries of a grid. The answer is kept, since a screen asks after every key."""
    return find_mistakes(givens, [Position(grid)]).entries


def earliest_mistake(history: Sequence[Position], mistakes: Mistakes) -> tuple[int, Cell]:
    """The index of the first position that has one of the mistakes, and that mistake's cell."""
    made = [(_entered_at(history, entry), entry[0]) for entry in mistakes.entries]
    made += [
        (_eliminated_at(history, elimination), elimination[0])
        for elimination in mistakes.eliminations
    ]
    return min(made)


def _entered_at(history: Sequence[Position], entry: Candidate) -> int:
    """The index of the position in which an entry that still stands was made."""
    cell, digit = entry
    return _true_since(history, lambda position: position.grid[cell] == digit)


def _eliminated_at(history: Sequence[Position], elimination: Candidate) -> int:
    """The index of the position in which an elimination that still stands was made."""
    return _true_since(history, lambda position: elimination in position.eliminated)


def _true_since(history: Sequence[Position], holds: Callable[[Position], bool]) -> int:
    """The index from which something has held without a break."""
    index = len(history) - 1
    while index and holds(history[index - 1]):
        index -= 1
    return index
