"""Pointing out a mistake, and showing why it is one where that takes only a few frames."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ninefold.core.grid import UNITS_OF, Candidate, Cell, cell_name
from ninefold.core.phrases import a_digit, counted
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.step import Frame, Link, LinkKind, Role
from ninefold.logic.techniques.contradictions import contradiction, proof_frames
from ninefold.logic.techniques.inferences import single
from ninefold.logic.wording import titled
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.mistakes import Mistakes
from ninefold.play.moves import Erase, Move, Place, ToggleNote
from ninefold.play.position import Position

MOST_FORCED = 6  # placements: a longer contradiction teaches less than it costs to read


class Correction(NamedTuple):
    """A mistake that is being pointed out. It needs no nudge."""

    cell: Cell  # where it is
    frames: Sequence[Frame]  # what is wrong, and why
    position: Position  # the board that the frames are about
    move: Move  # what puts it right
    shown: int = 1  # how many of the frames


def correction_of(position: Position, mistakes: Mistakes) -> Correction:
    """The correction of the first of some mistakes.

    Any others would spoil its proof, so the frames are about a board without them.
    """
    sound = replace(position, struck=position.struck - CandidateSet.of(mistakes.strikes))
    for cell, _ in mistakes.entries:
        sound = sound.apply(Erase(cell))
    cell = mistakes.cells[0]
    move: Move
    if mistakes.entries:
        wrong = mistakes.entries[0]
        board = replace(sound, struck=sound.struck - CandidateSet.of([wrong]))
        frames, move = _why_not(board, wrong), Place(cell, mistakes.solution[cell])
    else:
        needed = mistakes.strikes[0]
        board = replace(sound, struck=sound.struck | CandidateSet.of([needed]))
        frames, move = _why_needed(board, needed), ToggleNote(*needed)
    if others := len(mistakes.entries[1:]):
        aside = f" The board leaves out {counted(others, 'later mistake')}."
        frames[0] = frames[0]._replace(text=frames[0].text + aside)
    return Correction(cell, frames, board, move)


def _why_not(position: Position, wrong: Candidate) -> list[Frame]:
    """Why a digit cannot go in a cell: it clashes, or it leads to a contradiction."""
    cell, digit = wrong
    name, gone = cell_name(cell), {wrong: Role.ELIMINATED}
    verdict = f"The {digit} in {name} is wrong."
    clashes = (
        (c, unit) for unit in UNITS_OF[cell] for c in unit.cells if position.grid[c] == digit
    )
    if clash := next(clashes, None):
        twin, unit = clash
        text = f"{verdict} {titled(unit)} already has {a_digit(digit)}, in {cell_name(twin)}."
        ray = Link(single(twin, digit), single(cell, digit), LinkKind.RAY)
        return [Frame(text, [cell, twin], [unit], marks=gone, links=[ray])]
    proof = contradiction(CandidateGrid(position.grid, position.struck), wrong)
    if proof is None or len(proof.forced) > MOST_FORCED:
        text = f"{verdict} It breaks no rule yet, but it leads to no solution."
        return [Frame(text, [cell], marks=gone)]
    return [
        Frame(f"{verdict} To see why, leave it there and solve on.", [cell], marks=gone),
        *proof_frames(proof),
        Frame(f"That is impossible, so {name} cannot be {digit}.", marks=gone),
    ]


def _why_needed(position: Position, needed: Candidate) -> list[Frame]:
    """Why a candidate that is struck from this position must come back."""
    cell, digit = needed
    name = cell_name(cell)
    verdict = f"The true digit of {name} has been struck from its notes."
    proof = contradiction(CandidateGrid(position.grid, position.struck))
    if proof is None or len(proof.forced) > MOST_FORCED:
        return [Frame(verdict, [cell])]
    return [
        Frame(f"{verdict} To see why, solve on without it.", [cell]),
        *proof_frames(proof),
        Frame(
            f"That is impossible, so {name} needs its {digit} back.", marks={needed: Role.PLACED}
        ),
    ]
