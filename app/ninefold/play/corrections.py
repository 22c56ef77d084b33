"""The hint for a mistake: why it is one, and the move that corrects it."""

from collections.abc import Sequence
from dataclasses import replace

from ninefold.core.constraints import GUARDS, pack, place_singles
from ninefold.core.grid import PEERS, UNITS_OF, Candidate, Cell, Grid, cell_tag
from ninefold.core.phrases import a_digit
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import singles_on
from ninefold.logic.step import Frame, Link, LinkKind, Role
from ninefold.logic.techniques.chains.contradictions import contradiction, proof_frames
from ninefold.logic.techniques.chains.inferences import shared_unit, single
from ninefold.logic.wording import titled
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes
from ninefold.play.moves import Erase, Move, Place, ToggleNote
from ninefold.play.position import Position

MOST_FORCED = 6  # placements: a longer contradiction teaches less than it costs to read


def correction_of(givens: Grid, position: Position, mistakes: Mistakes) -> Hint:
    """The correction of the first of some mistakes.

    Any others would spoil its proof, so the frames are about a board without them.
    """
    cell, sound = mistakes.cells[0], _without(position, mistakes)
    if not mistakes.entries:
        return _elimination_correction(sound, mistakes.eliminations[0], _is_for_beginners(givens))
    wrong, *later = mistakes.entries
    # A hint may have eliminated the very digit that was entered, and the proof has to suppose it.
    sound = replace(sound, eliminated=sound.eliminated - CandidateSet.of([wrong]))
    verdict = f"The {wrong[1]} in {cell_tag(cell)} is wrong."
    if later:
        verdict = f"You have {len(later) + 1} wrong digits, shown one at a time. {verdict}"
    frames = _at_a_glance(sound, wrong, verdict)
    move = Place(cell, mistakes.solution[cell])
    if not frames and not _is_for_beginners(givens):
        frames = _by_contradiction(sound, wrong, verdict)
        if frames:
            supposed = f"If {cell_tag(cell)} is {wrong[1]}"
            return _correction(cell, frames, sound, move)._replace(supposed=supposed)
    bare = Frame(f"{verdict} It breaks no rule yet, but later you would get stuck.", [cell])
    return _correction(cell, frames or [bare], sound, move)


def _is_for_beginners(givens: Grid) -> bool:
    """Whether singles alone solve a puzzle. Its player is then spared proofs by contradiction."""
    state, _ = place_singles(pack(givens))
    return not state & GUARDS  # no constraint is left to meet


def _correction(cell: Cell, frames: Sequence[Frame], board: Position, move: Move) -> Hint:
    """The hint for a mistake in a cell, with frames that are about this board."""
    return Hint(frames, cell, move, f"{cell_tag(cell)} is corrected.", board=board)


def _without(position: Position, mistakes: Mistakes) -> Position:
    """The position with every mistake taken back."""
    for cell, _ in mistakes.entries:
        position = position.apply(Erase(cell))
    return replace(
        position, eliminated=position.eliminated - CandidateSet.of(mistakes.eliminations)
    )


def _at_a_glance(sound: Position, wrong: Candidate, verdict: str) -> list[Frame]:
    """Why a digit cannot go in a cell, if a clash or a single shows it."""
    cell, digit = wrong
    board = CandidateGrid(sound.grid, sound.eliminated)
    clashes = ((c, unit) for unit in UNITS_OF[cell] for c in unit.cells if sound.grid[c] == digit)
    if clash := next(clashes, None):
        twin, unit = clash
        text = f"{verdict} {titled(unit)} already has {a_digit(digit)}, in {cell_tag(twin)}."
        ray = Link(single(twin, digit), single(cell, digit), LinkKind.RAY)
        return [Frame(text, [cell, twin], [unit], links=[ray])]
    if frames := _single_in(board, cell):
        return [Frame(f"{verdict} Another digit has to go there.", [cell]), *frames]
    for step in singles_on(board):
        other, its_digit = step.place[0]
        if its_digit == digit and other in PEERS[cell]:
            text = f"{verdict} The {digit} of {shared_unit([cell, other])} has to go elsewhere."
            return [Frame(text, [cell]), *step.frames]
    return []


def _by_contradiction(sound: Position, wrong: Candidate, verdict: str) -> list[Frame]:
    """Why a digit cannot go in a cell, if it soon leads to something impossible."""
    cell, digit = wrong
    frames = _short_contradiction(CandidateGrid(sound.grid, sound.eliminated), wrong)
    if not frames:
        return []
    gone = {wrong: Role.ELIMINATED}
    return [
        Frame(f"{verdict} To see why, suppose it stays, and solve on.", [cell], marks=gone),
        *frames,
        Frame(f"That is impossible, so {cell_tag(cell)} cannot be {digit}.", marks=gone),
    ]


def _elimination_correction(sound: Position, needed: Candidate, brief: bool) -> Hint:
    """Correct the elimination of a true digit, by showing a single or a contradiction."""
    cell, digit = needed
    name, move = cell_tag(cell), ToggleNote(cell, digit)
    verdict = f"The {digit} is missing from the notes of {name}, and it belongs there."
    if frames := _single_in(CandidateGrid(sound.grid, sound.eliminated), cell):
        return _correction(cell, [Frame(verdict, [cell]), *frames], sound, move)
    spoiled = replace(sound, eliminated=sound.eliminated | CandidateSet.of([needed]))
    frames = [] if brief else _short_contradiction(CandidateGrid(spoiled.grid, spoiled.eliminated))
    if frames:
        opening = Frame(f"{verdict} To see why, solve on without it.", [cell])
        ending = Frame(f"That is impossible, so {name} needs its {digit} back.")
        correction = _correction(cell, [opening, *frames, ending], spoiled, move)
        return correction._replace(supposed=f"If {name} is not {digit}")
    bare = Frame(f"{verdict} There is no solution without it.", [cell])
    return _correction(cell, [bare], spoiled, move)


def _single_in(board: CandidateGrid, cell: Cell) -> Sequence[Frame]:
    """The frames of the easiest single that fills the cell, or none."""
    return next((step.frames for step in singles_on(board) if step.place[0][0] == cell), ())


def _short_contradiction(board: CandidateGrid, supposed: Candidate | None = None) -> list[Frame]:
    """The frames of the contradiction that follows, or none if there is no short one."""
    proof = contradiction(board, supposed)
    return proof_frames(proof) if proof and len(proof.forced) <= MOST_FORCED else []
