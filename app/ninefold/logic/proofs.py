"""Whether a move follows from a board that has no single. That is a fact about the board alone."""

from collections.abc import Sequence
from itertools import islice

from ninefold.core.grid import Candidate
from ninefold.core.slices import Work
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import (
    LADDER,
    MOST_COMPARED,
    REVEAL,
    hardest,
    singles_on,
)
from ninefold.logic.levels import Level
from ninefold.logic.planning import rested_on
from ninefold.logic.step import Step
from ninefold.logic.technique import Technique


def proof_of(
    move: Candidate, places: bool, board: CandidateGrid, way_on: Sequence[Step]
) -> Work[list[Step]]:
    """The steps that prove a digit (if `places`) or an elimination. Empty, if none are found.

    First the easiest way on is tried, and then the other techniques of its level. Those are used
    in *rounds*: find all of their steps, and only then eliminate what they rule out, so that their
    order cannot matter. The rounds end when one opens a single.
    """
    if way_on[-1].technique == REVEAL:
        return []
    if proof := _by_steps(move, places, way_on, board.copy()):
        return proof
    board, steps = board.copy(), list[Step]()
    while not any(singles_on(board)):
        found: list[Step] = []
        for technique in _as_hard_as(way_on):
            yield
            # A Master technique has thousands of long instances, which nobody would look for.
            most = MOST_COMPARED if technique.level is Level.MASTER else None
            found += islice(technique.steps(board), most)
        if proof := _by_steps(move, places, found, board):
            return rested_on([*steps, *proof])
        if not any(step.eliminate for step in found):
            break
        steps += found
    return []


def _by_steps(
    move: Candidate, places: bool, steps: Sequence[Step], board: CandidateGrid
) -> list[Step]:
    """Eliminate what each step rules out, until the move follows. Returns the steps up to there."""
    used: list[Step] = []
    for step in steps:
        if move in (step.place if places else step.eliminate):
            return [*used, step]
        if any(map(board.has, step.eliminate)):  # or else an easier step has done its work
            used.append(step)
            board.apply((), step.eliminate)
    single = next((step for step in singles_on(board) if move in step.place), None)
    return [*used, single] if single and places else []


def _as_hard_as(way_on: Sequence[Step]) -> list[Technique]:
    """The techniques beyond singles up to its level. Of Master's, only those that it uses."""
    level = min(LADDER[hardest(way_on).technique].level, Level.EXPERT)
    own = {step.technique for step in way_on}
    with_pattern = (t for t in LADDER.values() if t.needs_notes and t.has_pattern)
    return [t for t in with_pattern if t.level <= level or t.id in own]
