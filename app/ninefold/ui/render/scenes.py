"""Making scenes: from a position, and with a check laid over it."""

from collections.abc import Iterable
from functools import lru_cache

from ninefold.core.grid import BLANK, CELLS, Cell, Digit, Grid
from ninefold.play.cursor import Cursor
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position
from ninefold.ui.render.palette import Chip, Ink, Tint
from ninefold.ui.render.scene import CLASHING, RIGHT, SMALL_DIGITS, WRONG, Look, Scene


@lru_cache(maxsize=16)
def position_scene(position: Position, givens: Grid, match: Digit = BLANK) -> Scene:
    """A position with its conflicts, and with one digit highlighted."""
    clashing, invalid = position.conflicts.cells, position.conflicts.unit_cells
    looks = []
    for cell, digit in enumerate(position.grid):
        notes = position.notes_in(cell)
        if cell in invalid:
            tint = Tint.CLASH if cell in clashing else Tint.CONFLICT
        else:
            tint = Tint.MATCH if match and digit == match else Tint.PLAIN
        ink = Ink.GIVEN if givens[cell] else Ink.ENTRY
        chips = ((match, Chip.MATCH),) if match in notes else ()
        looks.append(Look(digit, ink, tint, notes, chips, CLASHING if cell in clashing else ""))
    return Scene(tuple(looks))


def playing_scene(position: Position, givens: Grid, cursor: Cursor) -> Scene:
    """A board in play. With no digit chosen, the one under the cursor is highlighted."""
    match = cursor.highlight or position.grid[cursor.cell]
    return position_scene(position, givens, match)._replace(cursor=cursor.cell)


def solution_scene(givens: Grid, entered: Grid, solution: Grid) -> Scene:
    """The solution, with what the player made of each cell."""
    looks = []
    for cell in CELLS:
        if givens[cell]:
            looks.append(Look(solution[cell]))
        elif not entered[cell]:
            looks.append(Look(solution[cell], Ink.ENTRY))
        elif entered[cell] == solution[cell]:
            looks.append(Look(solution[cell], Ink.GOOD, badge=RIGHT))
        else:
            badge = WRONG + SMALL_DIGITS[entered[cell]]
            looks.append(Look(solution[cell], Ink.BAD, Tint.CONFLICT, badge=badge))
    return Scene(tuple(looks))


def with_mistakes(scene: Scene, mistakes: Mistakes) -> Scene:
    """Cross the cells in which a check found a mistake."""
    looks = list(scene.cells)
    for cell in mistakes.cells:
        looks[cell] = looks[cell]._replace(ink=Ink.BAD, badge=WRONG)
    checked = scene._replace(cells=tuple(looks))
    return tinted(checked, (cell for cell, _ in mistakes.strikes), Tint.CONFLICT)


def tinted(scene: Scene, cells: Iterable[Cell], tint: Tint) -> Scene:
    """Tint the cells, except where a stronger tint is already there."""
    looks = list(scene.cells)
    for cell in cells:
        if looks[cell].tint < tint:
            looks[cell] = looks[cell]._replace(tint=tint)
    return scene._replace(cells=tuple(looks))
