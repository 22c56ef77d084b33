"""Which techniques a puzzle needs.

A puzzle has two paths. The *easiest path* always takes the easiest step, and gives the rating. The
*planned path* leaves out the idle steps, and is what hints and `explain` show. A technique can be
on the first and not on the second, and then the player never meets it.
"""

from collections.abc import Iterable

from ninefold.core.grid import Grid
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb
from ninefold.logic.planning import planned_path
from ninefold.logic.step import Step

RUNG = {technique: rung for rung, technique in enumerate(LADDER)}  # by id: its place on the ladder


def is_planned(puzzle: Grid, technique: str) -> bool:
    """Whether the technique is on the planned path of a puzzle with one solution."""
    return any(step.technique == technique for step in planned_path(CandidateGrid(puzzle)))


def is_hardest(puzzle: Grid, technique: str) -> bool:
    """Whether the technique is the hardest on both paths of a puzzle with one solution."""
    board = CandidateGrid(puzzle)
    return (
        _peaks_at(climb(board, LADDER[technique].level), technique)
        and not board.empty
        and _peaks_at(planned_path(CandidateGrid(puzzle)), technique)
    )


def _peaks_at(path: Iterable[Step], technique: str) -> bool:
    """Whether the path has the technique, and nothing harder. It stops at anything harder."""
    found = False
    for step in path:
        if RUNG[step.technique] > RUNG[technique]:
            return False
        found |= step.technique == technique
    return found
