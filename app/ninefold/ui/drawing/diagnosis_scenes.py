"""What the editor lays over a board that has no solution, or several, or may be misread."""

from collections.abc import Collection, Mapping

from ninefold.core.grid import Cell, Digit
from ninefold.logic.diagnosis import Diagnosis
from ninefold.ui.drawing.palette import Tint
from ninefold.ui.drawing.scene import RUN_OUT, TENTATIVE, Scene
from ninefold.ui.drawing.scenes import changed, tinted


def with_diagnosis(scene: Scene, diagnosis: Diagnosis) -> Scene:
    """Light the cell or the unit where the logic breaks, and question each suspect."""
    broken = diagnosis.broken
    if isinstance(broken, Cell):
        scene = changed(scene, [broken], lambda look: look._replace(badge=RUN_OUT))
        scene = tinted(scene, [broken], Tint.CONFLICT)
    elif broken:
        unit, _ = broken
        scene = tinted(scene, unit.cells, Tint.CONFLICT)
    return questioned(scene, diagnosis.suspects)


def questioned(scene: Scene, cells: Collection[Cell]) -> Scene:
    """Light some cells that may be wrong, and put a question mark in each."""
    scene = tinted(scene, cells, Tint.PATTERN)
    return changed(scene, cells, lambda look: look._replace(badge=TENTATIVE))


def with_differences(scene: Scene, differences: Mapping[Cell, tuple[Digit, Digit]]) -> Scene:
    """Light the cells in which two solutions differ, with the digit of each as a note."""
    looks = list(scene.cells)
    for cell, digits in differences.items():
        looks[cell] = looks[cell]._replace(tint=Tint.PATTERN, notes=frozenset(digits))
    return scene._replace(cells=tuple(looks))
