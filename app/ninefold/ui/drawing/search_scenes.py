"""The scenes of a search: its latest event, or a heat map of its tries."""

import math
from itertools import chain

from ninefold.core.grid import CELLS, Grid
from ninefold.learn.watching import Run
from ninefold.ui.drawing.palette import Ink, Tint
from ninefold.ui.drawing.scene import RUN_OUT, WRONG, Look, Scene
from ninefold.ui.drawing.scenes import changed, tinted

# From cold to hot: a tint, and a sign that says the same without colour.
HEATS = ((Tint.AREA, "▁"), (Tint.COVER, "▃"), (Tint.COLOUR_4, "▅"), (Tint.CLASH, "█"))


def search_scene(run: Run, givens: Grid, detailed: bool) -> Scene:
    """The board as the search has it. `detailed` also draws its latest event."""
    looks = (Look(run.board[cell], Ink.GIVEN if givens[cell] else Ink.ENTRY) for cell in CELLS)
    scene = Scene(tuple(looks), won=run.solved)
    if run.event is None or run.over or not detailed:
        return scene
    kind, cell, digit = run.event
    if kind == "try":
        return scene._replace(cursor=cell)
    if kind == "undo":
        gone = Look(digit, Ink.BAD, Tint.CONFLICT, badge=WRONG)
        return changed(scene, [cell], lambda _: gone)
    scene = changed(scene, [cell], lambda _: Look(tint=Tint.CLASH, badge=RUN_OUT))
    return tinted(scene, chain.from_iterable(run.blockers(cell).values()), Tint.PATTERN)


def heat_limits(run: Run) -> list[int]:
    """The most tries that each heat stands for.

    Each is a fixed multiple of the last, since one cell can take a thousand times another's tries.
    """
    most = max(run.tries_in)
    limits = [1]
    for heat in range(1, len(HEATS)):
        limits.append(max(limits[-1] + 1, math.floor(most ** (heat / (len(HEATS) - 1)) + 0.5)))
    return limits


def heat_scene(run: Run, givens: Grid, signs: bool) -> Scene:
    """The board, with each cell the hotter for its tries. `signs` back up the tints."""
    looks, limits = list(search_scene(run, givens, detailed=False).cells), heat_limits(run)
    for cell, tries in enumerate(run.tries_in):
        if tries:
            tint, sign = HEATS[sum(tries > limit for limit in limits)]
            looks[cell] = looks[cell]._replace(tint=tint, badge=sign if signs else "")
    return Scene(tuple(looks))
