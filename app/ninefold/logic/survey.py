"""Every step that a position offers, where a plan takes only those up to the next digit."""

from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.logic.step import Step


def instances(board: CandidateGrid, technique: str) -> list[Step]:
    """Every instance of one technique, however many easier steps there are."""
    return list({step.text: step for step in LADDER[technique].steps(board)}.values())


def easiest_steps(board: CandidateGrid) -> list[Step]:
    """Every step of the easiest level that has one. A Reveal comes only if there is no other."""
    for level in Level:
        techniques = [t.id for t in LADDER.values() if t.level is level and t.id != REVEAL]
        if steps := [step for technique in techniques for step in instances(board, technique)]:
            return steps
    return instances(board, REVEAL)
