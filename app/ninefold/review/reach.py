"""How far a move was from what the player had. It is a fact about boards, and not about minds.

A move is *within reach* if it follows by steps no harder than the easiest way on (Difficult at
least), and no deeper. To find out, eliminate in *rounds*: find every such pattern, and only then
strike what they all rule out, so that their order cannot matter. If a single was open, there is
one round. Otherwise the rounds go on until one opens a single.

A strike is also within reach if one pattern explains it, chains aside.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from ninefold.core.grid import PEERS, Candidate, Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import (
    LADDER,
    RANK,
    REVEAL,
    climb_with_pauses,
    easiest_step,
    techniques_up_to,
)
from ninefold.logic.levels import Level
from ninefold.logic.planning import Planning, Plans, rested_on
from ninefold.logic.rating import Work
from ninefold.logic.step import Step, Technique
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.position import Position

SINGLES = techniques_up_to(Level.MEDIUM)  # the techniques that only place a digit
CHAINS = ("simple-colouring", "x-chain", "xy-chain", "aic", "forcing-chain")  # no one pattern
MOST_SEARCHES = 1500  # that are made for the proof of a leap

_ELIMINATING = [t for t in LADDER.values() if t not in SINGLES and t.id != REVEAL]  # all the others
_PATTERNS = [t for t in _ELIMINATING if t.id not in CHAINS]  # those that can explain a strike alone
_LEAST_CEILING = RANK[techniques_up_to(Level.DIFFICULT)[-1].id]  # up to here, all always count


class Finding(NamedTuple):
    """A step, and the board that its words are true of."""

    step: Step  # the deduction
    board: Position  # the digits, and what is struck


Proof: TypeAlias = Sequence[Finding]  # some steps in order; the last makes the move


def hardest(proof: Proof) -> Step:
    """The hardest step of a proof."""
    return max((finding.step for finding in proof), key=lambda step: RANK[step.technique])


def as_position(board: CandidateGrid) -> Position:
    """The board's digits and strikes."""
    return Position(tuple(board.grid), struck=CandidateSet.of(board.struck))


def singles_on(board: CandidateGrid) -> Iterable[Step]:
    """Every single, the easiest kinds first."""
    return (step for technique in SINGLES for step in technique.steps(board))


def single_for(board: CandidateGrid, placement: Candidate) -> Proof:
    """The easiest single that makes a placement. Nothing, if it is no single."""
    steps = (step for step in singles_on(board) if placement in step.place)
    return [Finding(step, as_position(board)) for step in islice(steps, 1)]


def is_left_by_single(board: CandidateGrid, strike: Candidate) -> bool:
    """Whether a single that is open, once it is placed, takes a candidate away."""
    cell, digit = strike
    placements = (step.place[0] for step in singles_on(board))
    return any(at == cell or (its == digit and at in PEERS[cell]) for at, its in placements)


class Reach:
    """Measures the moves of one game, and remembers its slow searches until a digit changes."""

    def __init__(self, plans: Plans) -> None:
        """Start with the plans that the game's hints have made."""
        self._plans = plans  # shared with the hints
        self._grid: Grid = ()  # the digits that the searches are about
        self._plan: Proof = []  # the easiest way on from a stall
        self._found: dict[str, Proof] = {}  # by id: every step of a slow technique

    def moved_on(self) -> None:
        """Forget the searches, since a step has changed what can be found."""
        self._found = {}

    def way_on(self, board: CandidateGrid) -> Work[Proof]:
        """The easiest way to a digit: a single, or the steps that a hint would give."""
        if tuple(board.grid) != self._grid:
            self._grid, self._plan, self._found = tuple(board.grid), [], {}
        if single := easiest_step(board, Level.MEDIUM):
            return [Finding(single, as_position(board))]
        if not self._plan:
            self._plan = _in_turn(board, (yield from self._planned(board)))
        return [f for f in self._plan if f.step.place or any(map(board.has, f.step.eliminate))]

    def look_ahead(self, board: CandidateGrid) -> Work[None]:
        """Make the plan that `way_on` would need for a board, so that it is ready."""
        if not (self._plan and tuple(board.grid) == self._grid):
            yield from self._planned(board)

    def _planned(self, board: CandidateGrid) -> Work[list[Step]]:
        """The steps that a hint would give."""
        planning = Planning(board, self._plans)
        while not planning.work(0):
            yield
        return planning.steps

    def placement(self, board: CandidateGrid, way: Proof, move: Candidate) -> Work[Proof]:
        """The proof of a right digit, if it is within reach."""
        if move in way[-1].step.place and way[-1].step.technique != REVEAL:
            return way
        if single := single_for(after(board, way), move):
            return _pruned([*way[:-1], *single])
        return (yield from self._in_rounds(board, way, move, places=True))

    def strike(self, board: CandidateGrid, way: Proof, move: Candidate) -> Work[Proof]:
        """The proof of a right strike, if it is within reach."""
        for index, finding in enumerate(way):
            if move in finding.step.eliminate:
                return _pruned(way[: index + 1])
        for technique in _PATTERNS:
            yield
            for finding in self._steps_of(technique, board, first_round=True):
                if move in finding.step.eliminate:
                    return [finding]
        return (yield from self._in_rounds(board, way, move, places=False))

    def _in_rounds(
        self, board: CandidateGrid, way: Proof, move: Candidate, places: bool
    ) -> Work[Proof]:
        """The proof that rounds of eliminations give for a move, if they give one."""
        ceiling = max(RANK[hardest(way).technique], _LEAST_CEILING)
        techniques = [t for t in _ELIMINATING if RANK[t.id] <= ceiling]
        board, earlier = board.copy(), list[Finding]()
        while True:
            found: list[Finding] = []
            for technique in techniques:
                yield
                for finding in self._steps_of(technique, board, first_round=not earlier):
                    if move in (finding.step.place if places else finding.step.eliminate):
                        return _pruned([*earlier, finding])
                    # Only the easiest reason for each elimination is kept.
                    if not finding.step.place and any(map(board.has, finding.step.eliminate)):
                        found.append(finding)
            had_single = easiest_step(board, Level.MEDIUM) is not None
            for finding in found:
                if any(map(board.has, finding.step.eliminate)):
                    earlier.append(finding)
                    board.apply((), finding.step.eliminate)
            if places and (single := single_for(board, move)):
                return _pruned([*earlier, *single])
            if had_single or not found or easiest_step(board, Level.MEDIUM):
                return []

    def _steps_of(self, technique: Technique, board: CandidateGrid, first_round: bool) -> Proof:
        """Every step of a technique. Master's are slow, so a run of leaps shares one search."""
        is_shared = first_round and technique.level is Level.MASTER
        if is_shared and technique.id in self._found:
            return self._found[technique.id]
        position = as_position(board)
        found = [Finding(step, position) for step in technique.steps(board)]
        if is_shared:
            self._found[technique.id] = found
        return found


def distant_proof(board: CandidateGrid, move: Candidate, places: bool) -> Work[Proof]:
    """Some proof of a leap: solve on by techniques up to Expert, until the move follows.

    Digits that are placed on the way count as its steps. Nothing, if none is found.
    """
    board, steps = board.copy(), list[Finding]()
    for step in islice(climb_with_pauses(board, Level.EXPERT), MOST_SEARCHES):
        yield
        if places and (single := single_for(board, move)):
            return [*steps, *single]
        if step:
            steps.append(Finding(step, as_position(board)))
            if move in (step.place if places else step.eliminate):
                return steps
            if not places and not board.has(move):
                return steps[:-1]
    return []


def _in_turn(board: CandidateGrid, steps: Sequence[Step]) -> Proof:
    """Some steps, each with the board that those before it leave."""
    board, findings = board.copy(), []
    for step in steps:
        findings.append(Finding(step, as_position(board)))
        board.apply((), step.eliminate)
    return findings


def after(board: CandidateGrid, proof: Proof) -> CandidateGrid:
    """A copy of the board, without what some steps rule out."""
    board = board.copy()
    board.apply((), [struck for finding in proof for struck in finding.step.eliminate])
    return board


def _pruned(proof: Proof) -> Proof:
    """The last step, after only those that it rests on."""
    needed = {id(step) for step in rested_on([finding.step for finding in proof])}
    return [finding for finding in proof if id(finding.step) in needed]
