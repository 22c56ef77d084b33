"""Forcing Chain: suppose a candidate, and follow singles until something has no option left."""

from collections.abc import Iterator

from ninefold.core.constraints import candidates_of, pack, place_singles
from ninefold.core.grid import Candidate, cell_name
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Role, Step, Technique
from ninefold.logic.techniques.chains.alternating import length_class
from ninefold.logic.techniques.chains.contradictions import (
    Proof,
    contradiction,
    proof_frames,
    rivals_of,
)
from ninefold.logic.wording import SEES, WEAK_LINK, goal


def forcing_chains(board: CandidateGrid) -> Iterator[Step]:
    """A chain for each candidate that leads to a contradiction, shortest first."""
    state = pack(tuple(board.grid), board.struck)
    after_singles, _ = place_singles(state)
    if after_singles != state:
        return  # the board has a single, which might lead to a contradiction all by itself
    yield from refutations(board)


def refutations(board: CandidateGrid) -> Iterator[Step]:
    """Like `forcing_chains`, but it also works when the board still has a single to place.

    The board must have a solution, or a contradiction would prove nothing about the candidate.
    """
    state = pack(tuple(board.grid), board.struck)
    tried = (contradiction(board, candidate, state) for candidate in board.candidates(board.empty))
    for proof in sorted(filter(None, tried), key=lambda proof: len(proof.forced)):
        yield _step(board, proof)


def _premises(board: CandidateGrid, proof: Proof) -> frozenset[Candidate]:
    """The candidates that must be absent for the proof to work.

    They are the missing options of each constraint that it uses. An option does not count if an
    earlier placement of the proof would have removed it anyway.
    """
    return frozenset(
        (cell, digit)
        for count, constraint in enumerate([*proof.forced.values(), proof.broken], start=1)
        for cell, digit in candidates_of(constraint)
        if not board.grid[cell]
        and not board.has((cell, digit))
        and rivals_of((cell, digit)).isdisjoint(proof.trail[:count])
    )


def _step(board: CandidateGrid, proof: Proof) -> Step:
    """The proof as a step, with a frame for each placement."""
    supposed = cell, digit = proof.supposed[0]
    name = cell_name(cell)
    target = {supposed: Role.ELIMINATED}
    frames = [
        Frame(f"{goal([supposed])} Suppose it is, and see what follows.", [cell], marks=target),
        *proof_frames(proof),
        Frame(
            f"That is impossible, so what we supposed is wrong: {name} cannot be {digit}.",
            marks=target,
        ),
    ]
    length = length_class(2 * len(proof.forced))
    return Step(
        f"Suppose {name} is {digit}, and follow the singles until something breaks.",
        frames,
        _premises(board, proof),
        eliminate=[supposed],
        # Branches make a forcing chain harder to follow than a plain one, so length counts double.
        rating=2 * length / 10,
        length_class=length,
    )


# The technique of this module.
FORCING_CHAIN = Technique(
    "forcing-chain",
    "Forcing Chain",
    Level.MASTER,
    7.5,
    forcing_chains,
    f"{SEES} {WEAK_LINK} Suppose a candidate is true, and place in your head every single that "
    "follows from it. Each rules out more candidates, along weak links.\n\nIf a cell is left with "
    "no digit, or a digit with no place in a row, column or box, then what you supposed was "
    "false. Strike that candidate.",
)
