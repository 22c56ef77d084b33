"""From the chances of each cell to one board, with the rules as a check.

A proper puzzle has exactly one solution, and a misread one seldom has. So if the likeliest board
has none or several, the next likeliest are tried.

The *cost* of a digit is the logarithm of how many times less likely it is than the likeliest.
Chances multiply, so the costs of a board's cells add up.
"""

import heapq
from collections.abc import Iterator
from itertools import islice
from math import log
from typing import NamedTuple

import numpy as np

from ninefold.core.grid import (
    BLANK,
    CELLS,
    FEWEST_GIVENS,
    Candidate,
    Cell,
    Grid,
    count_filled,
    with_digit,
)
from ninefold.core.solver import solve
from ninefold.core.validation import find_conflicts
from ninefold.pictures.arrays import Floats
from ninefold.pictures.cells import Cells
from ninefold.pictures.inks import split
from ninefold.pictures.network import OTHER

MOST_TRIED = 150  # the most boards that are tried against the rules
MOST_CHANGES = 40  # those boards are made from this many of the likeliest changes to one cell
MOST_UNCLEAR = 3  # a picture is poor if more cells than this have a near second choice
NEAR = log(20)  # a board is a rival if it is no more than 20 times less likely than another
REMOTE = log(8000)  # a digit that is over 8,000 times less likely is out of the question
CRISP = log(1000)  # a cell is crisp if its second choice is over 1,000 times less likely


class Board(NamedTuple):
    """A board as it was read."""

    position: Grid  # every large digit
    givens: Grid  # the digits that are not the player's
    doubtful: tuple[Cell, ...]  # the cells that may be misread
    proper: bool  # whether its givens have one solution
    split_in_doubt: bool = False  # whether some givens may be entries, or the other way round

    @property
    def sure(self) -> bool:
        """Whether no cell is in doubt."""
        return not self.doubtful

    @property
    def entries(self) -> tuple[Candidate, ...]:
        """The digits that are the player's."""
        return tuple((c, digit) for c, digit in enumerate(self.position) if digit != self.givens[c])

    def doubting(self, cells: set[Cell]) -> "Board":
        """The board, with some more cells in doubt."""
        return self._replace(doubtful=tuple(sorted(cells.union(self.doubtful))))


def corrected(cells: Cells) -> Board:
    """The likeliest board that the rules confirm; or failing that, the likeliest of all."""
    chances = cells.chances[:, :OTHER].copy()
    chances[:, BLANK] += cells.chances[:, OTHER]  # clutter is most often pencil marks
    costs = -np.log(chances)
    costs -= costs.min(axis=1, keepdims=True)
    likeliest: Grid = tuple(map(int, costs.argmin(axis=1)))
    cluttered = {cell for cell in CELLS if cells.chances[cell, OTHER] > 0.5}
    # In a poor picture the network is wrong more often than its chances say. The rules do not
    # notice a digit that is dropped, so they cannot make up for that.
    poor = _unclear(costs, CRISP) if len(_unclear(costs, NEAR)) > MOST_UNCLEAR else set()
    tried = islice(_boards(likeliest, costs), MOST_TRIED)
    proper = [(cost, grid) for cost, grid in tried if solve(grid).status == "unique"]
    if proper and proper[0][0] < NEAR:
        return _confirmed(proper, cells).doubting(cluttered | poor)
    if proper:  # but too unlikely to trust, so each cell that it changes is in doubt
        grid = proper[0][1]
        board = _as_board(grid, cells).doubting({c for c in CELLS if grid[c] != likeliest[c]})
    else:
        # With a clash, no solution or several, it is either so or misread. The rules cannot say
        # which, so unless its givens are proper, it is sure only if every cell is crisp.
        board = _as_board(likeliest, cells)
        board = board.doubting(_mistakes(board, costs) if board.proper else _unclear(costs, CRISP))
    # The rules have not settled it, so a cell with a near second choice may be in doubt.
    unclear = {cell for cell in _unclear(costs, NEAR) if not _is_ruled_out(board, cell, costs)}
    return board.doubting(cluttered | poor | unclear)


def _is_ruled_out(board: Board, cell: Cell, costs: Floats) -> bool:
    """Whether a cell is a given of a proper puzzle, which its other readings would spoil."""
    others = [int(d) for d in np.flatnonzero(costs[cell] < NEAR) if d != board.givens[cell]]
    has_rival = any(solve(with_digit(board.givens, cell, d)).status == "unique" for d in others)
    return board.proper and bool(board.givens[cell]) and not has_rival


def _as_board(position: Grid, cells: Cells) -> Board:
    """The position, with its givens told from its entries. A solution stays whole."""
    if BLANK not in position and find_conflicts(position).valid:
        return Board(position, position, (), proper=True)
    givens, doubtful, proper = split(position, cells)
    return Board(position, givens, tuple(sorted(doubtful)), proper, split_in_doubt=bool(doubtful))


def _confirmed(proper: list[tuple[float, Grid]], cells: Cells) -> Board:
    """The likeliest proper board. A cell is in doubt if a rival has another digit there."""
    (best_cost, best), *others = proper
    rivals = [grid for cost, grid in others if cost < best_cost + NEAR]
    doubtful = {c for c in CELLS if any(rival[c] != best[c] for rival in rivals)}
    return _as_board(best, cells).doubting(doubtful)


def _mistakes(board: Board, costs: Floats) -> set[Cell]:
    """The wrong entries that may only be misread, on a board whose givens are proper.

    Any one mistake is rare, so an entry that is even remotely like the right digit is in doubt,
    and so is one that may be a blank with a frame or a mark in it.
    """
    solution = solve(board.givens).solution or board.givens
    wrong = [cell for cell in CELLS if board.position[cell] not in (BLANK, solution[cell])]
    return {c for c in wrong if costs[c, solution[c]] < REMOTE or costs[c, BLANK] < 2 * NEAR}


def _unclear(costs: Floats, reach: float) -> set[Cell]:
    """The cells whose second choice costs less than `reach`."""
    return {cell for cell in CELLS if np.sort(costs[cell])[1] < reach}


def could_be_mended(position: Grid) -> bool:
    """Whether a board with no single solution is near enough to one for a person to correct it."""
    filled = count_filled(position)
    # If most of its digits clash, it is some other kind of puzzle.
    return filled >= FEWEST_GIVENS and len(find_conflicts(position).cells) <= filled / 2


def _boards(likeliest: Grid, costs: Floats) -> Iterator[tuple[float, Grid]]:
    """The boards that are likely enough to matter, each with its cost, likeliest first.

    This is a *best-first search*. A heap holds sets of changes to the likeliest board, and each set
    that comes off it is extended by every later change, so that no set is made twice.
    """
    cheap = zip(*np.nonzero(costs < 2 * NEAR), strict=True)
    changes = sorted((float(costs[c, d]), int(c), int(d)) for c, d in cheap if d != likeliest[c])
    heap: list[tuple[float, int, Grid]] = [(0, 0, likeliest)]
    while heap:
        total, first, grid = heapq.heappop(heap)
        yield total, grid
        for index, (cost, cell, digit) in enumerate(changes[first:MOST_CHANGES], first):
            if grid[cell] == likeliest[cell] and total + cost < 2 * NEAR:
                heapq.heappush(heap, (total + cost, index + 1, with_digit(grid, cell, digit)))
