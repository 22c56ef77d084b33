"""Forcing Chain: suppose a candidate, and follow singles until something has no option left.

It borrows the solver's packed state (see `core.constraints`), which tries a candidate in a few
microseconds. Only those that fail are followed again, with a record of why each digit was
forced. The record is then *trimmed*: walking back from the contradiction keeps just the
placements that it depends on.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ninefold.core.constraints import (
    GUARDS,
    OPTIONS,
    Constraint,
    State,
    candidates_of,
    choice_of,
    describe,
    drop_lowest,
    empty_fields,
    last_choice,
    pack,
    place_singles,
)
from ninefold.core.grid import PEERS, Candidate, cell_name
from ninefold.core.phrases import a_digit, listed
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Pattern, Step
from ninefold.logic.techniques.chains import length_rating


class Proof(NamedTuple):
    """Why a candidate is false."""

    supposed: Candidate  # the candidate
    forced: dict[Candidate, Constraint]  # what follows, in order, and whose last option each was
    broken: Constraint  # what is left with no option
    causes: dict[Constraint, set[Candidate]]  # once trimmed: what took each one's other options


def forcing_chains(board: CandidateGrid) -> Iterator[Step]:
    """A chain for each candidate that leads to a contradiction, shortest first."""
    state = pack(tuple(board.grid), board.struck)
    if place_singles(state)[0] != state:
        return  # a single is waiting, so a contradiction need not be the candidate's doing
    proofs = [
        _trimmed(board, _follow(state, candidate))
        for candidate in board.candidates(board.empty)
        if place_singles(state & choice_of(*candidate).placed)[1]
    ]
    for proof in sorted(proofs, key=lambda proof: len(proof.forced)):
        yield _step(board, proof)


def _follow(state: State, supposed: Candidate) -> Proof:
    """Place singles in waves, as `place_singles` does, up to the contradiction that it found."""
    forced: dict[Candidate, Constraint] = {}
    state &= choice_of(*supposed).placed
    wave = 0
    while not (broken := empty_fields(state & OPTIONS)):
        wave = wave or empty_fields(drop_lowest(state & OPTIONS)) & state & GUARDS
        # The lowest constraints are about cells, and "its last candidate" is the easiest to see.
        constraint = (wave & -wave).bit_length()
        choice = last_choice(state, constraint)
        forced[choice.candidate] = constraint
        state &= choice.placed
        wave &= choice.placed
    return Proof(supposed, forced, (broken & -broken).bit_length(), causes={})


def _trimmed(board: CandidateGrid, proof: Proof) -> Proof:
    """The proof with only the placements that its contradiction depends on."""
    trail = [proof.supposed, *proof.forced]
    needed = {proof.supposed}
    pending = [(proof.broken, len(trail))]  # a constraint, and how much of the trail came before
    while pending:
        constraint, count = pending.pop()
        blamed = proof.causes[constraint] = set()
        for cell, digit in candidates_of(constraint):
            if not board.options[cell] >> digit & 1:
                continue
            causes = [
                (other, value)
                for other, value in trail[:count]
                if (other == cell and value != digit) or (value == digit and other in PEERS[cell])
            ]
            if causes and needed.isdisjoint(causes):
                needed.add(causes[0])
                pending.append((proof.forced[causes[0]], trail.index(causes[0])))
            blamed.update([cause for cause in causes if cause in needed][:1])
    forced = {placed: reason for placed, reason in proof.forced.items() if placed in needed}
    return proof._replace(forced=forced)


def _causes(proof: Proof, constraint: Constraint) -> str:
    """The earlier placements that a line rests on: "1 in B2 and 3 in H2"."""
    return listed(
        f"{digit} in {cell_name(cell)}" for cell, digit in sorted(proof.causes[constraint])
    )


def _step(board: CandidateGrid, proof: Proof) -> Step:
    """The proof as a step, with a line of text for each placement."""
    name, digit = cell_name(proof.supposed[0]), proof.supposed[1]
    lines = [f"Suppose {name} is {digit}."]
    for (cell, forced), constraint in proof.forced.items():
        about, there = describe(constraint), cell_name(cell)
        if isinstance(about, int):
            result = f"{there} must be {forced}"
        else:
            result = f"the {forced} of {about[0]} must be in {there}"
        lines.append(f"With {_causes(proof, constraint)}, {result}.")
    about = describe(proof.broken)
    if isinstance(about, int):
        result = f"no digit fits in {cell_name(about)}"
    else:
        result = f"{about[0]} has no place for {a_digit(about[1])}"
    lines.append(f"But with {_causes(proof, proof.broken)}, {result}.")
    lines.append(f"So {name} cannot be {digit}.")
    lost = [(c, d) for c, d in candidates_of(proof.broken) if board.options[c] >> d & 1]
    return Step(
        f"Suppose {name} is {digit}, and follow the singles until something breaks.",
        "\n".join(lines),
        Pattern(
            list(dict.fromkeys(cell for cell, _ in [proof.supposed, *proof.forced, *lost])),
            marked=list(proof.forced),
            opposed=lost,
        ),
        eliminate=[proof.supposed],
        # Branches make a forcing chain harder to follow than a plain one, so length counts double.
        rating=2 * length_rating(2 * len(proof.forced)),
    )
