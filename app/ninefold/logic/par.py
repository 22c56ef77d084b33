"""Par: the seconds that an ordinary player needs, as the sum of a price for each move.

A digit costs a few seconds, and more when it is hard to find: when many cells are empty, and few
hidden singles are open. A step beyond the singles costs in proportion to its rating.

The three prices are fitted to people's times by `tools.fit_par`. Those puzzles seldom need more
than a pair, so for any harder technique the proportion is an assumption.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ninefold.core.constraints import (
    CONSTRAINTS,
    GUARD_OF,
    GUARDS,
    OPTIONS,
    WIDTH,
    State,
    choice_of,
    last_choice,
    pack,
)
from ninefold.core.grid import BLANK, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Step

MOVE_PRICE = 3.05  # seconds for each digit
SEARCH_PRICE = 2.07  # seconds for each unit of `_search`
RATING_PRICE = 26.8  # seconds for each point of a step's rating, if it is more than a single
HARDEST_SINGLE = 2.3  # the rating of a Naked Single
TYPICAL_SINGLE = 12  # seconds: about the par of a single on a board that is half full
TOO_QUICK = 0.05  # of par: a hard step that takes less was not looked for, and earns no credit

# The guards of each kind of constraint. `core.constraints` explains them.
_CELLS, _LINES, _BOXES = (
    sum(GUARD_OF[constraint] for constraint in CONSTRAINTS[start:stop])
    for start, stop in ((0, 81), (81, 243), (243, 324))
)
KINDS = (_BOXES, _LINES, _CELLS)  # of single, in the order in which people look for them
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
    options = state & OPTIONS
    # This is `empty_fields(drop_lowest(options))`, written out because it is most of the work.
    return (GUARDS - (options & (options + OPTIONS))) & state & GUARDS


def _search(empty: int, singles: int) -> float:
    """How hard a digit is to find, among some empty cells.

    A digit that has one place in both its row and its box can be seen in two ways, and counts
    twice. Naked singles made no difference to people's times, and do not count.
    """
    return empty / (2 * (singles >> 81 * WIDTH).bit_count() + 1)


def digit_price(board: CandidateGrid) -> float:
    """The par of placing a single on this board."""
    singles = open_singles(pack(tuple(board.grid), board.struck))
    return Effort(1, _search(board.empty.bit_count(), singles), 0).par


def step_price(step: Step) -> float:
    """The par of finding a step, apart from any digit that it places."""
    return RATING_PRICE * step.rating if step.rating > HARDEST_SINGLE else 0.0


def typical_price(rating: float) -> float:
    """About the par of one step with this rating."""
    return RATING_PRICE * rating if rating > HARDEST_SINGLE else TYPICAL_SINGLE


def effort_of(grid: Grid, stalls: Sequence[Stall]) -> Effort:
    """The effort of a puzzle with one solution, on average over six ways through it."""
    start, moves = pack(grid), grid.count(BLANK)
    search = sum(_walk(start, moves, choices, stalls) for choices in _CHOICES) / len(_CHOICES)
    return Effort(moves, search, sum(step.rating for stall in stalls for step in stall.needed))


def _walk(state: State, moves: int, choices: list[float], stalls: Sequence[Stall]) -> float:
    """The search of one player, who always takes some single of the easiest kind.

    In whatever order singles are placed, they run out on the same boards. So the stalls are
    worked out only once, for all of these players.
    """
    search, ahead = 0.0, iter(stalls)
    for empty in range(moves, 0, -1):
        singles = open_singles(state)
        if not singles:
            steps = next(ahead).steps
            state = after_steps(state, steps)
            singles = open_singles(state)
            if steps[-1].place:  # a step such as BUG+1 places the digit itself
                search += _search(empty, 0)
                continue
        search += _search(empty, singles)
        easiest = singles & _BOXES or singles & _LINES or singles
        for _ in range(int(choices[empty - 1] * easiest.bit_count())):
            easiest ^= GUARD_OF[easiest.bit_length()]  # pass over one
        state &= last_choice(state, easiest.bit_length()).placed
    return search


def after_steps(state: State, steps: Sequence[Step]) -> State:
    """The state with some steps' candidates struck, and their digits placed."""
    for step in steps:
        for cell, digit in step.eliminate:
            state &= choice_of(cell, digit).struck
        for cell, digit in step.place:
            state &= choice_of(cell, digit).placed
    return state
