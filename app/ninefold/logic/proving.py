"""Proving a placement: showing that eliminations alone make it a single.

A *prover* follows a game from board to board, and looks for a proof in three stages:

1. The placement may be a single as it stands.
2. If not, eliminate on this board until it is one. Every elimination is kept for later boards,
   since a pattern can vanish once a digit is placed, while what it showed stays true.
3. If that fails, go back and search the boards on which the player reasoned: those with no single,
   and those where they placed something harder. Searching every board would prove most lucky
   guesses after the fact.

An elimination that leaves a single can spoil a pattern that the player saw first. So a board with
no single is also searched *gently*: such an elimination is noted, but its candidate stays.
"""

from collections.abc import Generator, Iterable, Iterator
from itertools import product
from typing import NamedTuple, TypeAlias, TypeVar

from ninefold.core.grid import UNITS_OF, Candidate, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, easiest_step, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.step import Step, Technique
from ninefold.logic.techniques.forcing import FORCING_CHAIN, refutations

Result = TypeVar("Result")  # what some slow work comes to
# Slow work that can pause: it yields after each search, and at the end returns its result.
Work: TypeAlias = Generator[None, None, Result]

RANK = {technique: rank for rank, technique in enumerate(LADDER)}  # by id; the easiest has 0


class Finding(NamedTuple):
    """A step, and the board that it was found on."""

    step: Step  # the deduction
    grid: Grid  # that board's digits
    struck: frozenset[Candidate]  # and the candidates that were ruled out on it


class Prover:
    """Proves the placements of one game, whose boards must all agree with the solution."""

    def __init__(self, ceiling: Level) -> None:
        """Get ready to use the techniques up to a level."""
        self._techniques = [  # those that are more than a single, and are logic
            t for t in techniques_up_to(ceiling) if t.level > Level.MEDIUM and t.id != REVEAL
        ]
        self._reasons: dict[Candidate, Finding] = {}  # why each known candidate is false
        self._placed_by: dict[Candidate, Finding] = {}  # digits that a pattern proves outright
        self._reasoned_on: list[Grid] = []  # the boards on which the player eliminated, in order
        self._searched: set[tuple[Grid, bool]] = set()  # those with no more to offer, in each way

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
        for seen, gently in self._boards_to_search(grid):
            for _ in self._eliminate(seen, gently):
                if proof := self._proof(grid, placement):
                    self._reasoned_on.append(grid)
                    return proof
                yield
            self._searched.add((seen, gently))
        return None

    def _boards_to_search(self, grid: Grid) -> Iterator[tuple[Grid, bool]]:
        """Each board to search, and whether gently. This one comes first, and again at the end."""
        yield grid, False
        for gently, seen in product((False, True), reversed(self._reasoned_on)):
            if (seen, gently) not in self._searched and not (gently and _has_single(seen)):
                yield seen, gently
        yield grid, False

    def _eliminate(self, grid: Grid, gently: bool) -> Iterator[None]:
        """Find all that the techniques rule out on a board. Yields before each search."""
        board, rung, has_single = CandidateGrid(grid), 0, _has_single(grid)
        _strike(board, self._reasons, gently)
        while rung < len(self._techniques):
            yield
            before = len(board.struck)
            steps = _steps(self._techniques[rung], board, has_single)
            _strike(board, self._note(steps, board), gently)
            rung = 0 if len(board.struck) > before else rung + 1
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
    cell, digit = placement
    counts = [board.options[cell], *(board.places_in(unit, digit) for unit in UNITS_OF[cell])]
    if not any(options.bit_count() == 1 for options in counts):
        return None
    steps = (step for technique in _singles() for step in technique.steps(board))
    return next((step for step in steps if placement in step.place), None)


def _strike(board: CandidateGrid, candidates: Iterable[Candidate], gently: bool) -> None:
    """Strike the candidates; or `gently`, only those that leave no single behind."""
    if not gently:
        board.apply((), candidates)
        return
    for cell, digit in filter(board.has, candidates):
        choices = [board.options[cell], *(board.places_in(u, digit) for u in UNITS_OF[cell])]
        if all(options.bit_count() > 2 for options in choices):
            board.apply((), [(cell, digit)])


def _has_single(grid: Grid) -> bool:
    """Whether the digits alone leave a single."""
    return easiest_step(CandidateGrid(grid), Level.MEDIUM) is not None


def _singles() -> list[Technique]:
    """The techniques that are singles."""
    return techniques_up_to(Level.MEDIUM)


def _steps(technique: Technique, board: CandidateGrid, has_single: bool) -> Iterator[Step]:
    """A technique's steps, on a board that had a single to begin with, or did not.

    A Forcing Chain follows singles. Where one is already waiting, it would prove nearly anything.
    """
    if technique is not FORCING_CHAIN:
        return technique.steps(board)
    return iter(()) if has_single else technique._replace(find=refutations).steps(board)
