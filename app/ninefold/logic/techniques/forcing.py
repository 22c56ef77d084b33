"""Forcing Chain: suppose a candidate, and follow singles until something has no option left.

It borrows the solver's packed state (see `core.constraints`), which tries a candidate in a few
microseconds. Only those that fail are followed again, with a record of why each digit was
forced. The record is then *trimmed*: walking back from the contradiction keeps just the
placements that it depends on.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, TypeAlias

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
from ninefold.core.grid import DIGITS, PEERS, Candidate, Cell, cell_name
from ninefold.core.phrases import a_digit, cell_names, listed
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step, Technique
from ninefold.logic.techniques.chains import length_class
from ninefold.logic.techniques.inferences import shared_unit, single
from ninefold.logic.wording import SEES, WEAK_LINK, clauses, fitting, goal

Losses: TypeAlias = dict[Candidate, Candidate]  # by lost option: the placement that removed it


class Proof(NamedTuple):
    """Why a candidate is false."""

    supposed: Candidate  # the candidate
    forced: dict[Candidate, Constraint]  # what follows, in order, and whose last option each was
    broken: Constraint  # what is left with no option
    losses: dict[Constraint, Losses]  # once trimmed: how each of those constraints lost options


def forcing_chains(board: CandidateGrid) -> Iterator[Step]:
    """A chain for each candidate that leads to a contradiction, shortest first."""
    state = pack(tuple(board.grid), board.struck)
    after_singles, _ = place_singles(state)
    if after_singles != state:
        return  # a single is waiting, so a contradiction need not be the candidate's doing
    proofs = [
        _trimmed(board, _follow(state, candidate))
        for candidate in board.candidates(board.empty)
        if _fails(state, candidate)
    ]
    for proof in sorted(proofs, key=lambda proof: len(proof.forced)):
        yield _step(board, proof)


def _fails(state: State, candidate: Candidate) -> bool:
    """Whether placing the candidate, and every single that follows, leads to a contradiction."""
    _, broken = place_singles(state & choice_of(*candidate).placed)
    return bool(broken)


def _follow(state: State, supposed: Candidate) -> Proof:
    """Place the singles that follow from a candidate that fails, up to the contradiction.

    They are placed in *waves*: all that are there now, before any that those create. That keeps
    the proof short.
    """
    forced: dict[Candidate, Constraint] = {}
    state &= choice_of(*supposed).placed
    wave = 0  # the guards of the constraints whose last option is still to be placed
    while not (broken := empty_fields(state & OPTIONS)):
        if not wave:
            with_one_option = empty_fields(drop_lowest(state & OPTIONS))
            unmet = state & GUARDS
            wave = with_one_option & unmet
        constraint = _first(wave)
        choice = last_choice(state, constraint)
        forced[choice.candidate] = constraint
        state &= choice.placed
        wave &= choice.placed
    return Proof(supposed, forced, _first(broken), losses={})


def _first(guards: int) -> Constraint:
    """The lowest of some constraints. Those about cells come first, and are the easiest to see."""
    lowest_bit = guards & -guards
    return lowest_bit.bit_length()


@cache
def _rivals(candidate: Candidate) -> frozenset[Candidate]:
    """The candidates that cannot be true together with this one."""
    cell, digit = candidate
    in_cell = [(cell, other) for other in DIGITS if other != digit]
    in_sight = [(peer, digit) for peer in PEERS[cell]]
    return frozenset(in_cell + in_sight)


def _trimmed(board: CandidateGrid, proof: Proof) -> Proof:
    """The proof with only the placements that its contradiction depends on.

    Each lost option is blamed on a placement that is already needed, if one will do. Otherwise the
    earliest placement that removes it becomes needed, and has to be accounted for in its turn.
    """
    trail = [proof.supposed, *proof.forced]
    needed = {proof.supposed}
    losses: dict[Constraint, Losses] = {}
    pending = [(proof.broken, trail)]  # a constraint, and the placements that came before it
    while pending:
        constraint, earlier = pending.pop()
        losses[constraint] = {}
        for option in candidates_of(constraint):
            if not board.has(option):
                continue
            rivals = _rivals(option)
            causes = [placed for placed in earlier if placed in rivals]
            if not causes:
                continue  # this is the option that was left
            cause = next((placed for placed in causes if placed in needed), causes[0])
            losses[constraint][option] = cause
            if cause not in needed:
                needed.add(cause)
                pending.append((proof.forced[cause], trail[: trail.index(cause)]))
    forced = {placed: reason for placed, reason in proof.forced.items() if placed in needed}
    return proof._replace(forced=forced, losses=losses)


def _premises(board: CandidateGrid, proof: Proof) -> frozenset[Candidate]:
    """The absent options of the proof's constraints, but for those that it would remove anyway."""
    trail = [proof.supposed, *proof.forced]
    return frozenset(
        (cell, digit)
        for count, constraint in enumerate([*proof.forced.values(), proof.broken], start=1)
        for cell, digit in candidates_of(constraint)
        if not board.grid[cell]
        and not board.has((cell, digit))
        and _rivals((cell, digit)).isdisjoint(trail[:count])
    )


def _step(board: CandidateGrid, proof: Proof) -> Step:
    """The proof as a step, with a frame for each placement."""
    supposed = cell, digit = proof.supposed
    name = cell_name(cell)
    target = {supposed: Role.ELIMINATED}
    frames = [
        Frame(f"{goal([supposed])} Suppose it is, and see what follows.", [cell], marks=target),
        *(_frame(proof, constraint, placed) for placed, constraint in proof.forced.items()),
        _frame(proof, proof.broken, None),
        Frame(
            f"That is impossible, so what we supposed is wrong: {name} cannot be {digit}.",
            marks=target,
        ),
    ]
    # The first frame marks the candidate as the target. From the second on, it is supposed true.
    frames[1] = frames[1]._replace(marks={supposed: Role.TRUE, **frames[1].marks})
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


def _frame(proof: Proof, constraint: Constraint, left: Candidate | None) -> Frame:
    """How a constraint loses its options, down to the one that is `left`, or to none."""
    losses, about = proof.losses[constraint], describe(constraint)
    marks = dict.fromkeys(losses, Role.FALSE)
    if left:
        marks[left] = Role.TRUE
    options = sorted(marks)
    if isinstance(about, int):
        name = cell_name(about)
        before = f"{name} is {listed((digit for _, digit in options), 'or')}"
        sights = listed(_sighted(cause, [about]) for cause in losses.values())
        why = f"But it sees {sights}"
        result = f"{name} is {left[1]}" if left else f"no digit is left for {name}"
        units = []
    else:
        unit, digit = about
        places = cell_names((cell for cell, _ in options), "or")
        before = f"In {unit}, {a_digit(digit)} fits only in {places}"
        why = f"But {_lost_places(losses)}"
        if left:
            result = f"{cell_name(left[0])} is {digit}"
        else:
            result = f"{unit} has no place left for {a_digit(digit)}"
        units = [] if left else [unit]  # lighting every unit on the way would light the board
    causes = listed(f"{digit} in {cell_name(cell)}" for cell, digit in sorted(set(losses.values())))
    return Frame(
        fitting(f"{before}. {why}. So {result}.", f"{before}. With {causes}, {result}."),
        list(dict.fromkeys(cell for cell, _ in options)),
        units,
        marks=marks,
        links=[
            Link(single(*cause), single(*lost), LinkKind.WEAK) for lost, cause in losses.items()
        ],
    )


def _lost_places(losses: Losses) -> str:
    """Why a digit cannot go in some cells: "C5 is 7, and C8 sees the 4 in F8 (same column)"."""
    cells_of: dict[Candidate, list[Cell]] = {}  # by placement: the cells that it closes
    for (cell, _), cause in losses.items():
        cells_of.setdefault(cause, []).append(cell)
    reasons = []
    for (cell, digit), cells in cells_of.items():
        if cells == [cell]:
            reasons.append(f"{cell_name(cell)} is {digit}")
        else:
            verb = "sees" if len(cells) == 1 else "see"
            reasons.append(f"{cell_names(cells)} {verb} {_sighted((cell, digit), cells)}")
    return clauses(reasons)


def _sighted(placed: Candidate, cells: list[Cell]) -> str:
    """A placement as some cells see it: "the 4 in F8 (same column)"."""
    cell, digit = placed
    return f"the {digit} in {cell_name(cell)} (same {shared_unit([cell, *cells]).kind})"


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
