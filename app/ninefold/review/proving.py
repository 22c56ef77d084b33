"""Proving a placement: showing that eliminations alone make it a single.

A *prover* follows a game from board to board, and looks for a proof in three stages:

1. The placement may be a single as it stands.
2. If not, eliminate on this board until it is one. Every elimination is kept for later boards,
   since a pattern can vanish once a digit is placed, while what it showed stays true.
3. If that fails, go back and search the boards on which the player reasoned: those with no single,
   and those where they placed something harder. Searching every board would prove most lucky
   guesses after the fact.

The order of eliminations matters. One that leaves a single can spoil a pattern that the player saw
first, as when a pair loses a digit. So the same boards are also searched *gently*: a round finds
every pattern before anything is struck, and an elimination that would leave a new single is noted,
while its candidate stays. Which ones stay depends on the order, so a few orders are tried.

An Easy or Medium puzzle is not searched gently. It needs no elimination at all, so a digit that
only a special order of them proves is far more likely to be a guess.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import product
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from ninefold.core.grid import UNITS_OF, Candidate, Grid
from ninefold.logic.bitsets import only
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import RANK, REVEAL, easiest_step, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.step import Step, Technique
from ninefold.logic.techniques.chains.forcing import FORCING_CHAIN, refutations

Result = TypeVar("Result")  # what some slow work comes to
# Slow work that can pause: it yields after each search, and at the end returns its result.
Work: TypeAlias = Generator[None, None, Result]


class Finding(NamedTuple):
    """A step, and the board that it was found on."""

    step: Step  # the deduction
    grid: Grid  # that board's digits
    struck: frozenset[Candidate]  # and the candidates that were ruled out on it


# The ways of searching a board, in the order in which they are tried. All but the first are gentle.
PLAINLY, FORWARD, BACKWARD = 0, 1, 2
SHUFFLED = range(3, 7)  # more orders, for a board with no single; each number is its own seed


class Prover:
    """Proves the placements of one game, whose boards must all agree with the solution."""

    def __init__(self, level: Level) -> None:
        """Get ready for a puzzle of this level. Techniques up to Difficult always count."""
        self._techniques = _eliminating(max(level, Level.DIFFICULT))  # those that count
        self._ways = range(SHUFFLED.stop if level >= Level.DIFFICULT else 1)  # those to try
        self._reasons: dict[Candidate, Finding] = {}  # why each known candidate is false
        self._placed_by: dict[Candidate, Finding] = {}  # digits that a pattern proves outright
        self._reasoned_on: list[Grid] = []  # the boards on which the player eliminated, in order
        self._searched: set[tuple[Grid, int]] = set()  # those with no more to offer

    def board(self, grid: Grid) -> CandidateGrid:
        """The grid, less the candidates that are known to be false."""
        return CandidateGrid(grid, self._reasons)

    def visit(self, grid: Grid) -> None:
        """Note a board that the player has seen. With no single on it, they had to reason."""
        if not _has_single(grid):
            self._reasoned_on.append(grid)

    def prove(self, grid: Grid, placement: Candidate) -> Work[Finding | None]:
        """The hardest step that makes the placement a single, which may be that single itself."""
        if single := single_for(CandidateGrid(grid), placement):
            return Finding(single, grid, frozenset())
        for seen, way in self._boards_to_search(grid):
            plain = way == PLAINLY
            for _ in self._eliminate(seen) if plain else self._eliminate_gently(seen, way):
                if proof := self._proof(grid, placement):
                    self._reasoned_on.append(grid)
                    return proof
                yield
            self._searched.add((seen, way))
        return None

    def _boards_to_search(self, grid: Grid) -> Iterator[tuple[Grid, int]]:
        """Each board to search, and the way. This one comes first, and again at the end."""
        yield grid, PLAINLY
        for way, seen in product(self._ways, [grid, *reversed(self._reasoned_on)]):
            if (seen, way) not in self._searched and not (way in SHUFFLED and _has_single(seen)):
                yield seen, way
        yield grid, PLAINLY

    def _eliminate(self, grid: Grid) -> Iterator[None]:
        """Find all that the techniques rule out on a board. Yields before each search."""
        board, rung = self.board(grid), 0
        while rung < len(self._techniques):
            yield
            eliminated = self._note(self._techniques[rung].steps(board), board)
            board.apply((), eliminated)
            rung = 0 if eliminated else rung + 1
        yield

    def _eliminate_gently(self, grid: Grid, way: int) -> Iterator[None]:
        """Find the patterns that `_eliminate` may spoil. Yields before each search.

        Master's techniques are left out. They are slow, and so many that one makes up for another.
        """
        board, struck_before = CandidateGrid(grid), -1
        if way in SHUFFLED:
            _strike_gently(board, list(self._reasons), way)
        while len(board.struck) > struck_before:
            struck_before, eliminated = len(board.struck), []
            for technique in self._techniques:
                if technique.level < Level.MASTER:
                    yield
                    eliminated += self._note(technique.steps(board), board)
            _strike_gently(board, eliminated, way)
            if len(board.struck) == struck_before:
                _strike_gently(board, list(self._reasons), way)
        yield

    def _note(self, steps: Iterable[Step], board: CandidateGrid) -> list[Candidate]:
        """Remember what some steps on a board prove, and return what they rule out."""
        grid, struck, eliminated = tuple(board.grid), frozenset(board.struck), []
        for step in steps:
            for candidate in step.place:
                self._placed_by.setdefault(candidate, Finding(step, grid, struck))
            for candidate in step.eliminate:
                self._reasons.setdefault(candidate, Finding(step, grid, struck))
                eliminated.append(candidate)
        return eliminated

    def _proof(self, grid: Grid, placement: Candidate) -> Finding | None:
        """The hardest step that the placement rests on, if what is known makes it a single."""
        board = self.board(grid)
        single = single_for(board, placement)
        if single is None:
            return self._placed_by.get(placement)
        needed = [Finding(single, grid, frozenset(board.struck))]
        traced: set[Candidate] = set()
        # The list grows, as each step brings in the reasons for its premises.
        for finding in needed:
            premises = finding.step.premises.intersection(finding.struck) - traced
            traced |= premises
            needed += [self._reasons[premise] for premise in premises]
        return max(needed, key=lambda finding: RANK[finding.step.technique])


def single_for(board: CandidateGrid, placement: Candidate) -> Step | None:
    """The easiest single that makes this placement, if there is one."""
    if not _is_single(board, placement):
        return None
    steps = (step for technique in _singles() for step in technique.steps(board))
    return next((step for step in steps if placement in step.place), None)


def _is_single(board: CandidateGrid, candidate: Candidate) -> bool:
    """Whether it is the last digit for its cell, or the last place for its digit in a unit."""
    cell, digit = candidate
    choices = [board.options[cell], *(board.places_in(unit, digit) for unit in UNITS_OF[cell])]
    return any(options.bit_count() == 1 for options in choices)


def _strike_gently(board: CandidateGrid, candidates: list[Candidate], way: int) -> None:
    """Strike those of the candidates that leave no new single behind, in one way's order."""
    if way == BACKWARD:
        candidates.reverse()
    elif way in SHUFFLED:
        Random(way).shuffle(candidates)
    for candidate in filter(board.has, candidates):
        if all(_is_single(board, left) for left in _singles_without(board, candidate)):
            board.apply((), [candidate])


def _singles_without(board: CandidateGrid, candidate: Candidate) -> Iterator[Candidate]:
    """The last options that would be left in a candidate's cell and units, were it struck."""
    cell, digit = candidate
    digits = board.options[cell] & ~(1 << digit)
    if digits.bit_count() == 1:
        yield cell, only(digits)
    for unit in UNITS_OF[cell]:
        places = board.places_in(unit, digit) & ~(1 << cell)
        if places.bit_count() == 1:
            yield only(places), digit


def _has_single(grid: Grid) -> bool:
    """Whether the digits alone leave a single."""
    return easiest_step(CandidateGrid(grid), Level.MEDIUM) is not None


def _singles() -> list[Technique]:
    """The techniques that are singles."""
    return techniques_up_to(Level.MEDIUM)


def _eliminating(ceiling: Level) -> list[Technique]:
    """The techniques up to a level that are more than a single, and are logic."""
    every_chain = FORCING_CHAIN._replace(find=refutations)  # a hint wants only the shortest
    return [
        every_chain if technique is FORCING_CHAIN else technique
        for technique in techniques_up_to(ceiling)
        if technique.level > Level.MEDIUM and technique.id != REVEAL
    ]
