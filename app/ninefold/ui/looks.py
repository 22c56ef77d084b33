"""What each cell shows, in roles and not yet in colours."""

from collections.abc import Iterable
from typing import NamedTuple

from ninefold.core.grid import CELLS, Candidate, Cell, Digit, Grid
from ninefold.play.game import Game, Phase
from ninefold.play.hints import MISTAKE, Hint
from ninefold.play.position import Position
from ninefold.ui.palette import Chip, Ink, Tint

CLASHING, WRONG, RIGHT = "!", "✗", "✓"  # badges, which say it without colour
SMALL_DIGITS = " ¹²³⁴⁵⁶⁷⁸⁹"  # by digit: for where a full-size one would look placed


class Look(NamedTuple):
    """How one cell appears."""

    digit: Digit = 0  # its digit, if it has one
    ink: Ink = Ink.GIVEN  # whose digit that is
    tint: Tint = Tint.PLAIN  # its background
    notes: frozenset[Digit] = frozenset()  # its pencil marks
    chips: tuple[tuple[Digit, Chip], ...] = ()  # those of them that stand out
    badge: str = ""  # a sign or two beside the digit
    cursor: bool = False  # whether the cursor is on it


def position_looks(
    position: Position, givens: Grid, cursor: Cell | None, match: Digit
) -> list[Look]:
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
        badge = CLASHING if cell in clashing else ""
        looks.append(Look(digit, ink, tint, notes, chips, badge, cell == cursor))
    return looks


def game_looks(game: Game) -> list[Look]:
    """The board of a game, in whatever phase it is."""
    if game.hidden:
        return [Look()] * 81
    if game.phase is Phase.GIVEN_UP:
        return solution_looks(game)
    position, cursor = game.position, None if game.over else game.cursor
    quiet = game.over or (game.hint and game.hint.shown)
    match = (0 if game.over else game.highlight) or (0 if quiet else position.grid[game.cursor])
    looks = position_looks(position, game.givens, cursor, match)
    for cell, digit in game.flagged:
        if position.grid[cell] == digit:
            looks[cell] = looks[cell]._replace(ink=Ink.BAD, badge=WRONG)
    if game.hint:
        _light_hint(looks, position, game.hint)
    return looks


def solution_looks(game: Game) -> list[Look]:
    """The solution, with what the player made of each cell."""
    solution, grid = game.mistakes().solution, game.position.grid
    looks = []
    for cell in CELLS:
        if game.givens[cell]:
            looks.append(Look(solution[cell]))
        elif not grid[cell]:
            looks.append(Look(solution[cell], Ink.ENTRY))
        elif grid[cell] == solution[cell]:
            looks.append(Look(solution[cell], Ink.GOOD, badge=RIGHT))
        else:
            badge = WRONG + SMALL_DIGITS[grid[cell]]
            looks.append(Look(solution[cell], Ink.BAD, Tint.CONFLICT, badge=badge))
    return looks


def _light_hint(looks: list[Look], position: Position, hint: Hint) -> None:
    """Add the hint: where to look, and once it is shown, its pattern and its candidates."""
    step = hint.step
    _tint(looks, (cell for unit in step.area for cell in unit.cells), Tint.AREA)
    if not hint.shown:
        return
    if step.technique == MISTAKE:
        cell = step.cells[0]
        looks[cell] = looks[cell]._replace(tint=Tint.CLASH, badge=WRONG)
        return
    _tint(looks, step.cells, Tint.PATTERN)
    roles: dict[Candidate, Chip] = {c: Chip.MARKED for frame in step.frames for c in frame.marks}
    roles |= dict.fromkeys(step.place, Chip.MARKED)
    roles |= dict.fromkeys(step.eliminate, Chip.GONE)
    for cell in {cell for cell, _ in roles}:
        chips = tuple((digit, chip) for (at, digit), chip in roles.items() if at == cell)
        # The reasoning is about the true candidates, whatever the player has noted.
        notes = looks[cell].notes if step.place else position.candidates(cell)
        looks[cell] = looks[cell]._replace(notes=notes.union(dict(chips)), chips=chips)


def _tint(looks: list[Look], cells: Iterable[Cell], tint: Tint) -> None:
    """Tint the cells, except where a stronger tint is already there."""
    for cell in cells:
        if looks[cell].tint.value < tint.value:
            looks[cell] = looks[cell]._replace(tint=tint)
