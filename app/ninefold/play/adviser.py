"""Finding the next hint: the correction of a mistake, or else a step toward the next digit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from ninefold.core.grid import UNITS_OF, Candidate, Cell, Digit, Grid, cell_name
from ninefold.core.phrases import a_digit, counted
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.planning import Planning
from ninefold.logic.step import Frame, Link, LinkKind, Role, Step
from ninefold.logic.techniques.chains.contradictions import contradiction, proof_frames
from ninefold.logic.techniques.chains.inferences import single
from ninefold.logic.wording import titled
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.hints import Hint
from ninefold.play.mistakes import Mistakes
from ninefold.play.moves import Erase, Move, Place, ToggleNote
from ninefold.play.position import Position

_Knowledge: TypeAlias = tuple[Grid, CandidateSet]  # all that a hint reads: digits and strikes


class Adviser:
    """Finds hints a little at a time, and keeps a plan for as long as the player follows it."""

    def __init__(self, unique: bool) -> None:
        """Get ready to advise on a puzzle that has one solution, or several."""
        self._unique = unique  # whether steps may assume one solution
        self._plan: tuple[Position, Sequence[Step]] | None = None  # where it starts, and its steps
        self._search: tuple[_Knowledge, Planning] | None = None  # the one that is under way

    @property
    def steps_tried(self) -> int:
        """How far ahead the search that is under way has looked."""
        return len(self._search[1].steps) if self._search else 0

    def hint_for(self, position: Position, mistakes: Mistakes, seconds: float) -> Hint | None:
        """The hint for a position, or None if it needs more time than this."""
        if mistakes.cells:
            return correction_of(position, mistakes)
        if hint := self._planned(position):
            return hint
        known = (position.grid, position.struck)
        if self._search is None or self._search[0] != known:
            self._search = known, Planning(CandidateGrid(*known, self._unique))
        if self._search[1].work(seconds):
            self._plan = position, self._search[1].steps
        return self._planned(position)

    def _planned(self, position: Position) -> Hint | None:
        """The next hint of the plan, if the player has done nothing since but follow it.

        A step that their pencil marks already show is passed over. That needs no trust in the
        marks, since the step is proved all the same.
        """
        if self._plan is None or self._plan[0].grid != position.grid:
            return None
        (start, steps), board = self._plan, position
        passed: list[Step] = []
        known = start.struck  # all that is proved, up to the present step
        for step in steps:
            strikes = CandidateSet.of(step.eliminate)
            if not is_shown(step, position):
                has_strayed = start.struck - position.struck or position.struck - known
                hint = Hint.of(step)._replace(board=board if passed else None, passed=passed)
                return None if has_strayed else hint
            known |= strikes
            if strikes - position.struck:
                passed.append(step)
            board = replace(board, struck=known, notes=board.notes - strikes)
        return None

    def all_steps(self, position: Position) -> list[Hint]:
        """A hint for each step, the easiest first. None only repeats a part of an easier one."""
        board = CandidateGrid(position.grid, position.struck, self._unique)
        found: list[Step] = []
        for technique in LADDER.values():
            for step in technique.steps(board) if technique.id != REVEAL or not found else ():
                if not any(_proves_all_of(easier, step) for easier in found):
                    found.append(step)
        steps = [step for step in found if not is_shown(step, position)]
        return [Hint.of(step) for step in steps or found]


def _proves_all_of(step: Step, other: Step) -> bool:
    """Whether a step places and rules out all that another does."""
    return set(other.place) <= set(step.place) and set(other.eliminate) <= set(step.eliminate)


def is_shown(step: Step, position: Position) -> bool:
    """Whether the player's notes, box marks or strikes already show all that a step rules out."""

    def is_out(cell: Cell, digit: Digit) -> bool:
        """Whether its notes lack the digit, or the digit is marked only elsewhere in its box."""
        notes, box = position.notes_in(cell), UNITS_OF[cell][2]
        marked = [other for other in box.cells if digit in position.marks_in(other)]
        if digit in notes or cell in marked:
            return False
        return bool(notes) or len(marked) >= 2 or (cell, digit) in position.struck

    return not step.place and all(is_out(*candidate) for candidate in step.eliminate)


MOST_FORCED = 6  # placements: a longer contradiction teaches less than it costs to read


def correction_of(position: Position, mistakes: Mistakes) -> Hint:
    """The correction of the first of some mistakes.

    Any others would spoil its proof, so the frames are about a board without them.
    """
    cell, sound = mistakes.cells[0], _without(position, mistakes)
    if not mistakes.entries:
        return _strike_correction(sound, mistakes.strikes[0])
    wrong, *later = mistakes.entries
    # A hint may have struck the very digit that was entered, and the proof has to suppose it.
    sound = replace(sound, struck=sound.struck - CandidateSet.of([wrong]))
    verdict = f"The {wrong[1]} in {cell_name(cell)} is wrong."
    if later:
        verdict += f" ({counted(len(later), 'more wrong digit')} not shown.)"
    frames = _why_not(sound, wrong, verdict)
    return _correction(cell, frames, sound, Place(cell, mistakes.solution[cell]))


def _correction(cell: Cell, frames: Sequence[Frame], board: Position, move: Move) -> Hint:
    """The hint for a mistake in a cell, with frames that are about this board."""
    return Hint(frames, cell, move, f"{cell_name(cell)} is put right.", board=board)


def _without(position: Position, mistakes: Mistakes) -> Position:
    """The position with every mistake taken back."""
    for cell, _ in mistakes.entries:
        position = position.apply(Erase(cell))
    return replace(position, struck=position.struck - CandidateSet.of(mistakes.strikes))


def _why_not(sound: Position, wrong: Candidate, verdict: str) -> list[Frame]:
    """Why a digit cannot go in a cell: a clash, a single that is there, or a contradiction."""
    cell, digit = wrong
    board, gone = CandidateGrid(sound.grid, sound.struck), {wrong: Role.ELIMINATED}
    clashes = ((c, unit) for unit in UNITS_OF[cell] for c in unit.cells if sound.grid[c] == digit)
    if clash := next(clashes, None):
        twin, unit = clash
        text = f"{verdict} {titled(unit)} already has {a_digit(digit)}, in {cell_name(twin)}."
        ray = Link(single(twin, digit), single(cell, digit), LinkKind.RAY)
        return [Frame(text, [cell, twin], [unit], links=[ray])]
    if frames := _single_in(board, cell):
        return [Frame(f"{verdict} Another digit has to go there.", [cell]), *frames]
    if frames := _short_contradiction(board, wrong):
        return [
            Frame(f"{verdict} To see why, suppose it stays, and solve on.", [cell], marks=gone),
            *frames,
            Frame(f"That is impossible, so {cell_name(cell)} cannot be {digit}.", marks=gone),
        ]
    return [Frame(f"{verdict} It breaks no rule yet, but it leads to no solution.", [cell])]


def _strike_correction(sound: Position, needed: Candidate) -> Hint:
    """The correction for a true digit that is struck: it is a single, or a contradiction shows."""
    cell, digit = needed
    name, move = cell_name(cell), ToggleNote(cell, digit)
    verdict = f"The notes of {name} have lost their {digit}, but it has to stay."
    if frames := _single_in(CandidateGrid(sound.grid, sound.struck), cell):
        return _correction(cell, [Frame(verdict, [cell]), *frames], sound, move)
    spoiled = replace(sound, struck=sound.struck | CandidateSet.of([needed]))
    if frames := _short_contradiction(CandidateGrid(spoiled.grid, spoiled.struck)):
        opening = Frame(f"{verdict} To see why, solve on without it.", [cell])
        ending = Frame(f"That is impossible, so {name} needs its {digit} back.")
        return _correction(cell, [opening, *frames, ending], spoiled, move)
    return _correction(
        cell, [Frame(f"{verdict} There is no solution without it.", [cell])], spoiled, move
    )


def _single_in(board: CandidateGrid, cell: Cell) -> Sequence[Frame]:
    """The frames of the easiest single that fills the cell, or none."""
    steps = (
        step for technique in techniques_up_to(Level.MEDIUM) for step in technique.steps(board)
    )
    return next((step.frames for step in steps if step.place[0][0] == cell), ())


def _short_contradiction(board: CandidateGrid, supposed: Candidate | None = None) -> list[Frame]:
    """The frames of the contradiction that follows, or none if there is no short one."""
    proof = contradiction(board, supposed)
    return proof_frames(proof) if proof and len(proof.forced) <= MOST_FORCED else []
