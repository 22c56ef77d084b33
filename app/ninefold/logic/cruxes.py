"""Working a puzzle's cruxes out from its givens. A *crux* is a board on which no single is open.

In whatever order singles are placed, they run out on the same board. So the cruxes that a player
met can be found again with no record of their moves, as long as they took the easiest way on.
"""

from typing import NamedTuple

from ninefold.core.grid import Grid
from ninefold.core.slices import Work
from ninefold.core.solver import solve
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import hardest
from ninefold.logic.planning import Plans, planning
from ninefold.logic.step import Step


class Crux(NamedTuple):
    """The moment at a crux when its hardest step is needed."""

    board: CandidateGrid  # with the easier steps that lead up to it already made
    step: Step  # that one


def crux_of(
    givens: Grid, technique: str, empty: int = 81, made: Plans | None = None
) -> Work[Crux | None]:
    """The crux of a technique that has nearest to so many empty cells; by default, its first.

    None, if the easiest way through has no such crux. `made` is as for `planning`.
    """
    if solve(givens).status != "unique":
        return None
    board, found = CandidateGrid(givens), list[Crux]()
    while steps := (yield from planning(board, made)):
        for step in steps:
            if step is hardest(steps) and step.technique == technique:
                found.append(Crux(board.copy(), step))
            board.apply(step.place, step.eliminate)
        if found and found[-1].board.empty.bit_count() <= empty:
            break  # later ones have fewer still
    return min(found, key=lambda crux: abs(crux.board.empty.bit_count() - empty), default=None)
