"""What the hints of a game say about the player: the techniques that they did not find."""

from collections.abc import Iterable

from ninefold.core.grid import Grid
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.play.history import AskHint, Event


def missed_techniques(log: Iterable[Event]) -> list[str]:
    """The id of the technique that each hint taught, in order.

    Three kinds of hint are no miss: Reveal, which nobody could find; a single that only finishes
    what an elimination hint began; and a second look at a hint that was put away.
    """
    missed = []
    seen = set()  # each hint so far, with all that it read of the board
    stuck_at: set[Grid] = set()  # the digits on the board, whenever a single was not enough
    for event in log:
        technique = event.action.technique if isinstance(event.action, AskHint) else None
        if technique is None or technique == REVEAL:
            continue
        grid = event.position.grid
        hint = (technique, grid, event.position.struck)
        is_single = LADDER[technique].level <= Level.MEDIUM
        if hint not in seen and not (is_single and grid in stuck_at):
            missed.append(technique)
        seen.add(hint)
        if not is_single:
            stuck_at.add(grid)
    return missed
