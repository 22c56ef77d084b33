"""What the hint key offers: the correction of a mistake, or else the easiest step."""

from typing import NamedTuple

from ninefold.core.grid import Cell, cell_name
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import easiest_step
from ninefold.logic.step import Step
from ninefold.play.mistakes import Mistakes
from ninefold.play.moves import Move, Place, Strike, ToggleNote
from ninefold.play.position import Position


class Hint(NamedTuple):
    """A step that is being taught: first a nudge, then the reasoning, then the move."""

    step: Step  # the deduction
    shown: bool = False  # False while it is only a nudge

    @property
    def move(self) -> Move:
        """The move that the step proves."""
        if self.step.place:
            return Place(*self.step.place[0])
        return Strike(tuple(self.step.eliminate))


class Correction(NamedTuple):
    """A mistake that is being pointed out. It needs no nudge."""

    cell: Cell  # where it is
    text: str  # what is wrong
    move: Move  # what puts it right


def next_hint(position: Position, mistakes: Mistakes, unique: bool) -> Hint | Correction:
    """The hint for an unsolved position. A mistake comes first."""
    if mistakes.entries:
        cell, digit = mistakes.entries[0]
        text = f"The {digit} in {cell_name(cell)} does not lead to a solution."
        return Correction(cell, text, Place(cell, mistakes.solution[cell]))
    if mistakes.strikes:
        cell, digit = mistakes.strikes[0]
        text = f"The true digit of {cell_name(cell)} has been struck from its notes."
        return Correction(cell, text, ToggleNote(cell, digit))
    step = easiest_step(CandidateGrid(position.grid, position.struck, unique))
    assert step is not None  # with no mistake there is a solution, so Reveal at least applies
    return Hint(step)
