"""The recursive backtracking solver.

It repeats three things:

1. Place every *single*: a constraint with one option left.
2. If a constraint has no option left, an earlier guess was wrong: go back.
3. Otherwise guess an option, and solve the rest by recursion. Then eliminate that option and go on.

`solve` saves guesses in two more ways. It eliminates locked candidates, but only before the first
guess: later, looking for them costs as much as it saves. And it prefers to guess in busy cells.

A state is one integer (see `constraints`). Integers are immutable, so going back needs no
undo: the caller still holds the state from before its guess.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from ninefold.core.constraints import (
    CELL_FIELDS,
    GUARD_OF,
    GUARDS,
    LAST_CELL,
    OPTIONS,
    OPTIONS_OF,
    WIDTH,
    Choice,
    Constraint,
    State,
    drop_lowest,
    eliminate_locked,
    empty_fields,
    last_choice,
    pack,
    place_singles,
    unpack,
)
from ninefold.core.grid import PEERS, Candidate, Grid

Status: TypeAlias = Literal["none", "unique", "multiple"]  # how many solutions a grid has

# A grid with more candidates than this is sparse. If it has no solution, the cause is often in
# one corner, and guessing in busy cells would lead away from it.
_SPARSE = 4 * 81

# By the constraint of a cell: the option bits of the 20 cells that it sees.
_PEER_OPTIONS = {
    WIDTH * (cell + 1): sum(OPTIONS_OF[WIDTH * (peer + 1)] for peer in PEERS[cell])
    for cell in range(81)
}


class SolverResult(NamedTuple):
    """What the solver says about a grid."""

    status: Status  # no solution, one, or several
    solution: Grid | None  # the solution, or one of the several


def solve(grid: Grid) -> SolverResult:
    """Solve the grid. The search stops at a second solution, which is enough to say "several"."""
    state = eliminate_locked(pack(grid))
    sparse = (state & OPTIONS & CELL_FIELDS).bit_count() > _SPARSE
    found = _Search(limit=2, prefer_busy=not sparse).run(state)
    if not found:
        return SolverResult("none", None)
    if len(found) == 1:
        return SolverResult("unique", found[0])
    # The shortcuts change which solution is found first. Search again without them, so that the
    # answer is the same one that `solutions` gives.
    return SolverResult("multiple", solutions(grid, limit=1)[0])


def solutions(grid: Grid, limit: int, eliminated: Iterable[Candidate] = ()) -> list[Grid]:
    """Up to `limit` solutions of the grid that use none of the eliminated candidates.

    Their order must stay as it is: the first one decides which puzzles a seed generates.
    """
    return _Search(limit, prefer_busy=False).run(pack(grid, eliminated))


def _busiest_cell(options: int, unmet: int) -> Constraint:
    """Of the empty cells with the fewest options, the one whose peers have the most.

    A digit placed there tends to eliminate the most candidates, so a wrong guess fails soonest.
    """
    options &= CELL_FIELDS
    rest = drop_lowest(drop_lowest(options))
    while not (cells := empty_fields(rest) & unmet & CELL_FIELDS):
        rest = drop_lowest(rest)
    busiest = most = 0
    while cell := cells.bit_length():
        cells ^= GUARD_OF[cell]
        count = (options & _PEER_OPTIONS[cell]).bit_count()
        if count > most:
            busiest, most = cell, count
    return busiest


class _Search:
    """One run of the solver: what it has found, and what it has learnt from its dead ends.

    The learning is called *constraint weighting*. A constraint that keeps running out of options
    marks the hard part of the puzzle, and guessing there finds contradictions soonest. Without
    it, a wrong early guess in a sparse grid can take minutes to come to light.
    """

    def __init__(self, limit: int, prefer_busy: bool) -> None:
        """Get ready to look for `limit` solutions."""
        self.limit = limit  # how many solutions are enough
        self.prefer_busy = prefer_busy  # whether to use the busiest cell when no weight decides
        self.found: list[Grid] = []  # the solutions so far
        self.weights: dict[Constraint, int] = {}  # how much each is to blame for dead ends
        self.blamed = 0  # the guards of the constraints in `weights`
        self.top_weight = 0  # the highest of the weights

    def run(self, state: State) -> list[Grid]:
        """Up to `limit` solutions that follow from a state, whose digits may clash."""
        if not empty_fields(state & OPTIONS):
            self.explore(state)
        return self.found

    def explore(self, state: State) -> None:
        """Add the solutions that follow from this state to `found`."""
        while len(self.found) < self.limit:
            state, impossible = place_singles(state)
            if impossible:
                self._blame(impossible)
                return
            unmet = state & GUARDS
            if not unmet:
                self.found.append(unpack(state))
                return
            guess = self._guess(state & OPTIONS, unmet)
            self.explore(state & guess.placed)
            state &= guess.eliminated

    def _blame(self, guards: int) -> None:
        """Add weight to one of the constraints that have just run out of options."""
        guard = guards & -guards  # the lowest bit alone, so a cell if there is one among them
        constraint = guard.bit_length()
        self.blamed |= guard
        # Cells count double, which saves guesses on the hardest puzzles.
        weight = self.weights.get(constraint, 0) + (2 if constraint <= LAST_CELL else 1)
        self.weights[constraint] = weight
        if weight > self.top_weight:
            self.top_weight = weight

    def _guess(self, options: int, unmet: int) -> Choice:
        """The candidate to try next.

        It comes from a constraint with the fewest options, since that leaves the fewest branches.
        Among those, the one with the most weight is taken: it has caused the most dead ends.
        """
        # Drop two options from every field, and then one more at a time, until some are empty.
        rest = drop_lowest(drop_lowest(options))
        while not (narrowest := empty_fields(rest) & unmet):
            rest = drop_lowest(rest)
        constraint, weight = self._heaviest(narrowest)
        # More options mean more branches, so a wider constraint must weigh far more to win.
        far_heavier = 2 * weight + 4
        if self.top_weight > far_heavier:
            wider, wider_weight = self._heaviest(unmet)
            if wider_weight > far_heavier:
                constraint, weight = wider, wider_weight
        if self.prefer_busy and not weight:
            constraint = _busiest_cell(options, unmet)
        return last_choice(options, constraint)

    def _heaviest(self, guards: int) -> tuple[Constraint, int]:
        """The heaviest of these constraints, and its weight.

        If none has any weight yet, the last that is about a cell is taken, or else the last of all.
        """
        blamed = guards & self.blamed
        if not blamed:
            cells = guards & CELL_FIELDS
            return (cells or guards).bit_length(), 0
        heaviest = most = 0
        # Visit each blamed constraint: find the highest guard, then clear it.
        while constraint := blamed.bit_length():
            blamed ^= GUARD_OF[constraint]
            if self.weights[constraint] > most:
                heaviest, most = constraint, self.weights[constraint]
        return heaviest, most
