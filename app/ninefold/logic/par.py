"""Par: the seconds that an ordinary player needs, as the sum of a price for each move.

A digit costs a few seconds, and more when it is hard to find: when many cells are empty, and few
hidden singles are open. A step beyond the singles costs in proportion to its rating.

The three prices are fitted to people's times by `tools.fit_par`. Those puzzles seldom need more
than a pair, so for any harder technique the proportion is an assumption.
"""

from collections.abc import Sequence
from itertools import accumulate
from random import Random
from typing import NamedTuple

from ninefold.core.constraints import (
    GUARD_OF,
    GUARDS,
    LAST_CELL,
    LAST_LINE,
    OPTIONS,
    Constraint,
    State,
    choice_of,
    drop_lowest,
    empty_fields,
    pack,
)
from ninefold.core.grid import BLANK, CELLS, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Step

MOVE_PRICE = 3.05  # seconds for each digit
SEARCH_PRICE = 2.07  # seconds for each unit of `_search`
RATING_PRICE = 26.8  # seconds for each point of a step's rating, if it is more than a single
HARDEST_SINGLE = 2.3  # the rating of a Naked Single
TYPICAL_SINGLE = 12  # seconds: about the par of a single on a board that is half full
TOO_QUICK = 0.05  # of par: a hard step that takes less was not looked for, and earns no credit

# For each of six imagined players, a number from 0 to 1 for each move, which chooses their single.
# The seed is fixed, so that a puzzle always has the same par.
_CHOICES = [[rng.random() for _ in range(81)] for rng in map(Random, range(6))]


class Stall(NamedTuple):
    """A board with no single, and how it is overcome."""

    steps: Sequence[Step]  # the easiest way on, without the single that ends it
    needed: Sequence[Step]  # those of them that the next digit rests on


class Effort(NamedTuple):
    """What a puzzle asks of a player, before it is priced."""

    moves: int  # the digits to place
    search: float  # how hard they are to find, in all
    rating: float  # the sum of the ratings of the steps beyond singles

    @property
    def par(self) -> float:
        """The seconds that it takes."""
        return MOVE_PRICE * self.moves + SEARCH_PRICE * self.search + RATING_PRICE * self.rating


def open_singles(state: State) -> int:
    """The guards of the constraints that are unmet, and have just one option left."""
    return empty_fields(drop_lowest(state & OPTIONS)) & state


def _search(empty: int, hidden: int) -> float:
    """How hard a digit is to find among some empty cells, when some hidden singles are open.

    A digit that has one place in both its row and its box can be seen in two ways, and counts
    twice. Naked singles made no difference to people's times, and do not count.
    """
    return empty / (2 * hidden + 1)


# Near the end, every empty cell has only its true digit left. Each is then a hidden single in three
# units, whatever the order. This is all the search from there on, by the number of empty cells.
_LAST_STRETCH = list(accumulate(_search(empty, 3 * empty) for empty in range(82)))


def digit_price(board: CandidateGrid) -> float:
    """The par of placing a single on this board."""
    hidden = open_singles(pack(tuple(board.grid), board.eliminated)) >> LAST_CELL
    return Effort(1, _search(board.empty.bit_count(), hidden.bit_count()), 0).par


def step_price(step: Step) -> float:
    """The par of finding a step, apart from any digit that it places."""
    return RATING_PRICE * step.rating if step.rating > HARDEST_SINGLE else 0.0


def typical_price(rating: float) -> float:
    """About the par of one step with this rating."""
    return RATING_PRICE * rating if rating > HARDEST_SINGLE else TYPICAL_SINGLE


def effort_of(grid: Grid, solution: Grid, stalls: Sequence[Stall]) -> Effort:
    """The effort of a puzzle with one solution, on average over six ways through it."""
    walks = _Walks(grid, solution, stalls)
    search = sum(map(walks.search, _CHOICES)) / len(_CHOICES)
    rating = sum(step.rating for stall in stalls for step in stall.needed)
    return Effort(walks.moves, search, rating)


class _Walks:
    """Ways through one puzzle, by players who always take some single of the easiest kind.

    In whatever order singles are placed, they run out on the same boards. So the stalls are
    worked out only once, for all of these players.

    The solution is known, so only the wrong options need to be followed: a constraint is a single
    once it has none of those left.
    """

    def __init__(self, grid: Grid, solution: Grid, stalls: Sequence[Stall]) -> None:
        """Work out what all the ways have in common."""
        start = pack(grid)
        self.moves = grid.count(BLANK)  # how many digits there are to place
        self._stalls = stalls  # in the order in which they come
        self._wrong = start & OPTIONS & ~pack(solution)  # the wrong options at the start
        self._unmet = start & GUARDS  # the guards of the constraints that are unmet at the start
        self._placed = {  # by constraint: the mask that places the digit which meets it
            constraint: choice.placed
            for choice in (choice_of(c, solution[c]) for c in CELLS if grid[c] == BLANK)
            for constraint in choice.constraints
        }

    def search(self, choices: list[float]) -> float:
        """The search of one player, who has a number from 0 to 1 to choose each single by."""
        wrong, unmet = self._wrong, self._unmet
        search, ahead = 0.0, iter(self._stalls)
        for empty in range(self.moves, 0, -1):
            if not wrong:
                return search + _LAST_STRETCH[empty]
            singles = empty_fields(wrong) & unmet
            if not singles:
                steps = next(ahead).steps
                wrong, unmet = after_steps(wrong, steps), after_steps(unmet, steps)
                singles = empty_fields(wrong) & unmet
                if steps[-1].place:  # a step such as BUG+1 places the digit itself
                    search += _search(empty, 0)
                    continue
            search += _search(empty, (singles >> LAST_CELL).bit_count())
            placed = self._placed[_chosen(singles, choices[empty - 1])]
            wrong &= placed
            unmet &= placed
        return search


def _chosen(singles: int, choice: float) -> Constraint:
    """One of the easiest singles: in a box if there is one, or else in a line, or else naked.

    `choice`, from 0 to 1, says which of them. The easier a single, the higher its guard, so they
    are counted from the top.
    """
    in_boxes, hidden = singles >> LAST_LINE, singles >> LAST_CELL
    how_many = (in_boxes or hidden or singles).bit_count()
    for _ in range(int(choice * how_many)):
        singles ^= GUARD_OF[singles.bit_length()]  # pass over the highest
    return singles.bit_length()


def after_steps(state: State, steps: Sequence[Step]) -> State:
    """The state with some steps' candidates eliminated, and their digits placed."""
    for step in steps:
        for cell, digit in step.eliminate:
            state &= choice_of(cell, digit).eliminated
        for cell, digit in step.place:
            state &= choice_of(cell, digit).placed
    return state
