"""Proof by contradiction, and Forcing Chain: follow singles until something has no option left.

It borrows the solver's packed state (see `core.constraints`), and keeps a record of why each
digit was forced. The record is then *trimmed*: walking back from the contradiction keeps just the
placements that it depends on. A Forcing Chain is such a proof, and so is the reason for a mistake.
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
from ninefold.core.grid import DIGITS, PEERS, Candidate, Cell, Digit, Unit, cell_tag
from ninefold.core.phrases import a_digit, cell_tags, listed
from ninefold.logic.bitsets import SEEN_BY, CellSet, bitset, members
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step
from ninefold.logic.technique import Chapter, Search, Technique, Tool
from ninefold.logic.techniques.chains.alternating import length_class
from ninefold.logic.techniques.chains.inferences import AS_SUPPOSED, shared_unit, single
from ninefold.logic.wording import SEES, WEAK_LINK, clauses, fits_only, fitting, goal

Forced: TypeAlias = dict[Candidate, Constraint]  # by placement: the constraint that forced it
Losses: TypeAlias = dict[Candidate, Candidate]  # by lost option: the placement that removed it


class Proof(NamedTuple):
    """How a board comes to a contradiction."""

    supposed: list[Candidate]  # what is taken as true: one candidate, or none
    forced: Forced  # the singles that follow, in order
    broken: Constraint  # the constraint that is left with no option
    losses: dict[Constraint, Losses]  # how each of those constraints lost its other options

    @property
    def trail(self) -> list[Candidate]:
        """All its placements, in order."""
        return [*self.supposed, *self.forced]


def contradiction(
    board: CandidateGrid, supposed: Candidate | None = None, state: State | None = None
) -> Proof | None:
    """The proof that the board fails, as it is or with a candidate placed, if singles show it.

    A caller that tries many candidates can pack the board once, and pass that as `state`.
    """
    state = state or pack(tuple(board.grid), board.eliminated)
    if supposed:
        state &= choice_of(*supposed).placed
    # The solver takes microseconds to say whether there is any contradiction to record.
    _, broken = place_singles(state)
    return _trimmed(board, [supposed] if supposed else [], *_follow(state)) if broken else None


def _follow(state: State) -> tuple[Forced, Constraint]:
    """Place the singles of a state that fails, and return them and the constraint that breaks.

    They are placed in *waves*: all that are there now, before any that those create. That keeps
    the proof short.
    """
    forced: Forced = {}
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
    return forced, _first(broken)


def _first(guards: int) -> Constraint:
    """The lowest of some constraints. Those about cells come first, and are the easiest to see."""
    lowest_bit = guards & -guards
    return lowest_bit.bit_length()  # a constraint is known by the place of its guard


@cache
def _rivals_of(candidate: Candidate) -> frozenset[Candidate]:
    """The candidates that cannot be true together with this one."""
    cell, digit = candidate
    in_cell = [(cell, other) for other in DIGITS if other != digit]
    in_sight = [(peer, digit) for peer in PEERS[cell]]
    return frozenset(in_cell + in_sight)


def _trimmed(
    board: CandidateGrid, supposed: list[Candidate], forced: Forced, broken: Constraint
) -> Proof:
    """The proof with only the placements that its contradiction depends on.

    Each lost option is blamed on a placement that is already needed, if one will do. Otherwise the
    earliest placement that removes it becomes needed, and has to be accounted for in its turn.
    """
    trail = dict([*supposed, *forced])  # the digit of each cell that is filled, in order
    holding = [0] * 10  # by digit: the cells that are filled with it
    before: dict[Cell, CellSet] = {}  # by cell: the cells that were filled before it
    filled = 0
    for cell, digit in trail.items():
        before[cell] = filled
        filled |= 1 << cell
        holding[digit] |= 1 << cell
    needed = bitset(cell for cell, _ in supposed)
    losses: dict[Constraint, Losses] = {}
    pending = [(broken, filled)]  # a constraint, and the cells that were filled before it
    while pending:
        constraint, earlier = pending.pop()
        losses[constraint] = {}
        for cell, digit in candidates_of(constraint):
            if not board.options[cell] >> digit & 1:
                continue
            causes = earlier & (1 << cell | (holding[digit] & SEEN_BY[cell]))
            if not causes:
                continue  # this is the option that was left
            cause = min(members(causes & needed or causes), key=before.__getitem__)
            losses[constraint][cell, digit] = placement = cause, trail[cause]
            if not needed >> cause & 1:
                needed |= 1 << cause
                pending.append((forced[placement], before[cause]))
    kept = {placed: reason for placed, reason in forced.items() if needed >> placed[0] & 1}
    return Proof(supposed, kept, broken, losses)


def proof_frames(proof: Proof) -> list[Frame]:
    """A frame for each placement that is forced, and one for the contradiction."""
    frames = [_frame(proof, constraint, placed) for placed, constraint in proof.forced.items()]
    frames.append(_frame(proof, proof.broken, None))
    supposed = dict.fromkeys(proof.supposed, Role.TRUE)
    return [frames[0]._replace(marks={**supposed, **frames[0].marks}), *frames[1:]]


def _frame(proof: Proof, constraint: Constraint, left: Candidate | None) -> Frame:
    """The frame in which a constraint loses its options.

    `left` is the one option that remains, or None if this is the contradiction.
    """
    losses, about = proof.losses[constraint], describe(constraint)
    marks = dict.fromkeys(losses, Role.FALSE)
    if left:
        marks[left] = Role.TRUE
    cells = list(dict.fromkeys(cell for cell, _ in sorted(marks)))
    links = [Link(single(*cause), single(*lost), LinkKind.WEAK) for lost, cause in losses.items()]
    if isinstance(about, Cell):
        return Frame(_cell_text(about, losses, left), [about], marks=marks, links=links)
    unit, digit = about
    units = [] if left else [unit]  # lighting every unit on the way would light the board
    return Frame(_unit_text(unit, digit, losses, left), cells, units, marks=marks, links=links)


def _cell_text(cell: Cell, losses: Losses, left: Candidate | None) -> str:
    """Say how a cell loses its candidates, down to the one that is `left`, or to none."""
    name = cell_tag(cell)
    if not losses:
        return f"{name} can only be {left[1]}." if left else f"No digit is left for {name}."
    options = sorted([*losses, left] if left else losses)
    before = f"{name} is {listed((digit for _, digit in options), 'or')}"
    if len(options) == 1:
        before = f"{name} can only be {options[0][1]}"
    sights = listed(_sighted(cause, [cell]) for cause in losses.values())
    result = f"{name} is {left[1]}" if left else f"no digit is left for {name}"
    return _inference(before, f"it sees {sights}", result, losses)


def _unit_text(unit: Unit, digit: Digit, losses: Losses, left: Candidate | None) -> str:
    """Say how a digit loses its places in a unit, down to the one that is `left`, or to none."""
    options = [*losses, left] if left else list(losses)
    if not options:
        return f"In {unit}, no place is left for {a_digit(digit)}."
    before = fits_only(unit, digit, [cell for cell, _ in options])
    if not losses:
        return f"{before}."
    if left:
        result = f"{cell_tag(left[0])} is {digit}"
    else:
        result = f"{unit} has no place left for {a_digit(digit)}"
    return _inference(before, _lost_places(losses), result, losses)


def _inference(before: str, why: str, result: str, losses: Losses) -> str:
    """Say what was possible, why some of it no longer is, and the result.

    If that is too long for a frame, a list of the placements stands in for the reason.
    """
    causes = listed(f"{digit} in {cell_tag(cell)}" for cell, digit in sorted(set(losses.values())))
    return fitting(f"{before}. But {why}. So {result}.", f"{before}. With {causes}, {result}.")


def _lost_places(losses: Losses) -> str:
    """Why a digit cannot go in some cells: "C5 is 7, and C8 sees the 4 in F8 (same column)"."""
    cells_of: dict[Candidate, list[Cell]] = {}  # by placement: the cells that it closes
    for (cell, _), cause in losses.items():
        cells_of.setdefault(cause, []).append(cell)
    reasons = []
    for (cell, digit), cells in cells_of.items():
        if cells == [cell]:
            reasons.append(f"{cell_tag(cell)} is {digit}")
        else:
            verb = "sees" if len(cells) == 1 else "see"
            reasons.append(f"{cell_tags(cells)} {verb} {_sighted((cell, digit), cells)}")
    return clauses(reasons)


def _sighted(placed: Candidate, cells: list[Cell]) -> str:
    """A placement as some cells see it: "the 4 in F8 (same column)"."""
    cell, digit = placed
    return f"the {digit} in {cell_tag(cell)} (same {shared_unit([cell, *cells]).kind})"


def forcing_chains(board: CandidateGrid) -> Iterator[Step]:
    """A chain for each candidate that leads to a contradiction, shortest first.

    The board must have a solution, or a contradiction would prove nothing about the candidate.
    """
    state = pack(tuple(board.grid), board.eliminated)
    after_singles, _ = place_singles(state)
    if after_singles != state:
        return  # the board has a single, which might lead to a contradiction all by itself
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
        and _rivals_of((cell, digit)).isdisjoint(proof.trail[:count])
    )


def _step(board: CandidateGrid, proof: Proof) -> Step:
    """The proof as a step, with a frame for each placement."""
    supposed = cell, digit = proof.supposed[0]
    name = cell_tag(cell)
    opening = f"{goal([supposed])} Suppose it is, and see what follows."
    frames = [
        Frame(opening, [cell], marks={supposed: Role.TRUE}),
        *proof_frames(proof),
        Frame(
            f"That is impossible, so what we supposed is wrong: {name} cannot be {digit}.",
            marks={supposed: Role.ELIMINATED},
        ),
    ]
    length = length_class(2 * len(proof.forced))
    return Step(
        f"Suppose {name} is {digit}, and follow the singles until something breaks.",
        frames,
        _premises(board, proof),
        eliminate=[supposed],
        terms=AS_SUPPOSED,
        # Branches make a forcing chain harder to follow than a plain one, so length counts double.
        rating=2 * length / 10,
        length_class=length,
    )


# The technique of this module.
FORCING_CHAIN = Technique(
    id="forcing-chain",
    name="Forcing Chain",
    level=Level.MASTER,
    rating=7.5,
    chapter=Chapter.CHAINS,
    find=forcing_chains,
    lesson=(
        f"{SEES} {WEAK_LINK} Suppose a candidate is true, and place in your head every single that "
        "follows from it. Each rules out more candidates, along weak links.\n\nIf a cell is left "
        "with no digit, or a digit with no place in a row, column or box, then what you supposed "
        "was false. Eliminate that candidate."
    ),
    how_to_look=(
        "Keep this for when all else fails. Try a note whose truth would make two or "
        "three singles at once, and follow those. If nothing breaks in a few moves, try "
        "another."
    ),
    links=(LinkKind.WEAK,),
    search=Search.TRIES,
    tool=Tool.PAIRS,
    has_pattern=False,
)
