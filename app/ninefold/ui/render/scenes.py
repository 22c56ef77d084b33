"""Making scenes: from a position, and with a hint or a check laid over it."""

from collections.abc import Iterable
from functools import lru_cache

from ninefold.core.grid import BLANK, CELLS, Cell, Digit, Grid
from ninefold.logic.picture import picture_of
from ninefold.logic.step import Role
from ninefold.play.cursor import Cursor
from ninefold.play.hints import Correction, Hint
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position
from ninefold.ui.render.palette import Chip, Ink, Tint
from ninefold.ui.render.scene import CLASHING, RIGHT, SMALL_DIGITS, WRONG, Look, Scene

# How a candidate stands out in each role.
CHIPS = {
    Role.PATTERN: Chip.MARKED,
    Role.TRUE: Chip.MARKED,
    Role.PLACED: Chip.MARKED,
    Role.OTHER: Chip.OPPOSED,
    Role.FALSE: Chip.OPPOSED,
    Role.ELIMINATED: Chip.GONE,
}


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


def playing_scene(
    position: Position, givens: Grid, cursor: Cursor, hint: Hint | Correction | None
) -> Scene:
    """A board in play. The digit under the cursor is highlighted, unless a hint is speaking."""
    speaking = isinstance(hint, Correction) or (hint is not None and hint.shown)
    match = cursor.highlight or (BLANK if speaking else position.grid[cursor.cell])
    scene = position_scene(position, givens, match)._replace(cursor=cursor.cell)
    return with_hint(scene, position, hint) if hint else scene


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
    _tint(looks, (cell for cell, _ in mistakes.strikes), Tint.CONFLICT)
    return scene._replace(cells=tuple(looks))


def with_hint(scene: Scene, position: Position, hint: Hint | Correction) -> Scene:
    """Add a hint: where to look, and once it is shown, its pattern and its candidates."""
    looks = list(scene.cells)
    if isinstance(hint, Correction):
        looks[hint.cell] = looks[hint.cell]._replace(tint=Tint.CLASH, badge=WRONG)
    elif not hint.shown:
        _tint(looks, (cell for unit in hint.step.area for cell in unit.cells), Tint.AREA)
    else:
        picture = picture_of(hint.step.frames)
        _tint(looks, (cell for unit in picture.units for cell in unit.cells), Tint.AREA)
        _tint(looks, picture.cells, Tint.PATTERN)
        for cell in {cell for cell, _ in picture.marks}:
            chips = {d: CHIPS[role] for (at, d), role in picture.marks.items() if at == cell}
            # The reasoning is about the true candidates, whatever the player has noted.
            notes = looks[cell].notes if hint.step.place else position.candidates(cell)
            looks[cell] = looks[cell]._replace(notes=notes.union(chips), chips=(*chips.items(),))
    return scene._replace(cells=tuple(looks))


def _tint(looks: list[Look], cells: Iterable[Cell], tint: Tint) -> None:
    """Tint the cells, except where a stronger tint is already there."""
    for cell in cells:
        if looks[cell].tint < tint:
            looks[cell] = looks[cell]._replace(tint=tint)
