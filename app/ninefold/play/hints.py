"""The hint key: first a nudge, then the reasoning, then the move."""

from typing import NamedTuple

from ninefold.core.grid import cell_name
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import easiest_step
from ninefold.logic.step import Frame, Step
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position

MISTAKE = "Mistake"  # stands where a technique's name would


class Hint(NamedTuple):
    """A hint that is being given."""

    step: Step  # the deduction, or for a mistake, only its cell and its words
    result: Position  # where taking it leads
    shown: bool  # False while it is only a nudge


def next_hint(position: Position, mistakes: Mistakes, unique: bool, clear_notes: bool) -> Hint:
    """The hint for an unsolved position. A mistake comes first, and needs no nudge."""
    if mistakes.entries:
        cell = mistakes.entries[0]
        digit = mistakes.solution[cell]
        text = f"The {position.grid[cell]} in {cell_name(cell)} does not lead to a solution."
        step = Step("", [Frame(text, [cell])], frozenset(), technique=MISTAKE)
        return Hint(step, position.place(cell, digit, clear_notes), shown=True)
    if mistakes.strikes:
        cell, digit = mistakes.strikes[0]
        text = f"The true digit of {cell_name(cell)} has been struck from its notes."
        step = Step("", [Frame(text, [cell])], frozenset(), technique=MISTAKE)
        return Hint(step, position.toggle_note(cell, digit), shown=True)
    found = easiest_step(CandidateGrid(position.grid, position.struck, unique))
    assert found is not None  # with no mistake there is a solution, so Reveal at least applies
    return Hint(found, position.apply(found, clear_notes), shown=False)
