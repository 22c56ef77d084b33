"""Making scenes: from a position, and with a check laid over it."""

from collections.abc import Callable, Collection, Iterable, Mapping, Set
from functools import lru_cache

from ninefold.core.grid import BLANK, CELLS, PEERS, Candidate, Cell, Digit, Grid, legal_digits
from ninefold.logic.diagnosis import Diagnosis
from ninefold.logic.step import Link, LinkKind, Node
from ninefold.play.cursor import Cursor, sought, strong_links
from ninefold.play.mistakes import Mistakes
from ninefold.play.position import Position
from ninefold.views.scene import (
    CLASHING,
    COLOUR_CHIPS,
    COLOUR_TINTS,
    HELPED,
    RIGHT,
    RUN_OUT,
    TENTATIVE,
    WRONG,
    Chip,
    Ink,
    Look,
    Scene,
    Tint,
)


@lru_cache(maxsize=16)
def position_scene(position: Position, givens: Grid, match: Digit = BLANK) -> Scene:
    """A position with its conflicts and its colours, and with one digit highlighted."""
    colours = position.colours()
    looks = [_look(position, cell, bool(givens[cell]), match, colours) for cell in CELLS]
    if any(digit == match for _, digit in colours):  # its plain chips would drown out the coloured
        looks = [
            look._replace(chips=tuple(pair for pair in look.chips if pair[1] is not Chip.MATCH))
            for look in looks
        ]
    return Scene(tuple(looks))


def _look(
    position: Position, cell: Cell, given: bool, match: Digit, colours: Mapping[Candidate, int]
) -> Look:
    """How one cell of a position appears."""
    digit, notes, marks = position.grid[cell], position.notes_in(cell), position.marks_in(cell)
    colour, clashes = colours.get((cell, BLANK), 0), cell in position.conflicts.cells
    if cell in position.conflicts.unit_cells:
        tint = Tint.CLASH if clashes else Tint.CONFLICT
    elif colour:
        tint = COLOUR_TINTS[colour]
    else:
        tint = Tint.MATCH if match and digit == match else Tint.PLAIN
    chips = {match: Chip.MATCH} if match in notes | marks else {}
    for candidate in position.candidates(cell) if colours else ():
        if (cell, candidate) in colours:  # it shows whether or not it is noted
            chips[candidate] = COLOUR_CHIPS[colours[cell, candidate]]
            notes |= {candidate}
    badge = CLASHING if clashes else RUN_OUT if position.has_run_out(cell) else ""
    ink = Ink.GIVEN if given else Ink.ENTRY
    return Look(digit, ink, tint, notes, tuple(chips.items()), badge, marks, colour)


def playing_scene(position: Position, givens: Grid, cursor: Cursor, shade: bool = False) -> Scene:
    """A board in play. With no digit chosen, the one under the cursor is highlighted."""
    match = cursor.highlight or position.grid[cursor.cell]
    scene = position_scene(position, givens, match)._replace(cursor=cursor.cell)
    if cursor.highlight or cursor.pairs:
        scene = tinted(scene, sought(position, cursor.highlight, cursor.pairs), Tint.SOUGHT)
    elif shade:  # two faint patterns at once would hide each other
        scene = tinted(scene, PEERS[cursor.cell], Tint.PEER)
    if cursor.links and cursor.highlight:
        scene = _with_strong_links(scene, position, cursor.highlight)
    return changed(scene, cursor.selection, lambda look: look._replace(selected=True))


def _with_strong_links(scene: Scene, position: Position, digit: Digit) -> Scene:
    """Join the two ends of each of a digit's strong links, whether or not they are noted."""
    pairs = strong_links(position, digit)
    links = tuple(Link(Node(digit, (a,)), Node(digit, (b,)), LinkKind.STRONG) for a, b in pairs)
    ends, chips = {cell for pair in pairs for cell in pair}, ((digit, Chip.PATTERN),)
    scene = changed(
        scene,
        ends,
        lambda look: look._replace(notes=look.notes | {digit}, chips=look.chips or chips),
    )
    return scene._replace(
        links=links, has_heads=False, keep_clear=frozenset((c, digit) for c in ends)
    )


def with_impossible_notes(scene: Scene, position: Position) -> Scene:
    """Cross out each pencil mark whose digit is already in its row, its column or its box."""
    looks = list(scene.cells)
    for cell, look in enumerate(looks):
        if impossible := (look.notes | look.marks) - legal_digits(position.grid, cell):
            chips = dict(look.chips) | dict.fromkeys(impossible, Chip.GONE)
            looks[cell] = look._replace(chips=tuple(chips.items()))
    return scene._replace(cells=tuple(looks))


def with_trial(scene: Scene, cells: Iterable[Cell]) -> Scene:
    """Make the entries of a trial look tentative."""
    return changed(
        scene, cells, lambda look: look._replace(ink=Ink.TRIAL, badge=look.badge or TENTATIVE)
    )


def solution_scene(givens: Grid, entered: Grid, solution: Grid, helped: Set[Cell]) -> Scene:
    """The solution, with what the player made of each cell, or that help filled it in."""
    looks = []
    for cell in CELLS:
        if givens[cell]:
            looks.append(Look(solution[cell]))
        elif not entered[cell]:
            looks.append(Look(solution[cell], Ink.ENTRY))
        elif cell in helped and entered[cell] == solution[cell]:
            looks.append(Look(solution[cell], Ink.MUTED, badge=HELPED))
        elif entered[cell] == solution[cell]:
            looks.append(Look(solution[cell], Ink.GOOD, badge=RIGHT))
        else:
            looks.append(Look(solution[cell], Ink.BAD, Tint.CONFLICT, wrong=entered[cell]))
    return Scene(tuple(looks))


def with_mistakes(scene: Scene, mistakes: Mistakes) -> Scene:
    """Cross the cells in which a check found a mistake."""
    crossed = changed(scene, mistakes.cells, lambda look: look._replace(ink=Ink.BAD, badge=WRONG))
    return tinted(crossed, (cell for cell, _ in mistakes.eliminations), Tint.CONFLICT)


def tinted(scene: Scene, cells: Iterable[Cell], tint: Tint) -> Scene:
    """Tint the cells, except where a stronger tint is already there."""
    return changed(scene, cells, lambda look: _with_tint(look, tint))


@lru_cache(maxsize=256)
def _with_tint(look: Look, tint: Tint) -> Look:
    """One look, tinted. Each move of the cursor asks for twenty, mostly the same as before."""
    return look._replace(tint=max(tint, look.tint))


def changed(scene: Scene, cells: Iterable[Cell], change: Callable[[Look], Look]) -> Scene:
    """The scene with the same change to the look of some cells."""
    looks = list(scene.cells)
    for cell in cells:
        looks[cell] = change(looks[cell])
    return scene._replace(cells=tuple(looks))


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
