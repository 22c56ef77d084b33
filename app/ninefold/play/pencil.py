"""What a key writes: the move for a digit or for Erase, by the mode and the selection."""

from ninefold.core.grid import BLANK, DIGITS, Cell, Digit, Grid, cell_name
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.moves import Erase, Move, Paint, Place, Together, ToggleMark, ToggleNote
from ninefold.play.position import COLOURS, Position


class RefusedError(Exception):
    """The key can write nothing here. The message is for the player."""


def writing(position: Position, givens: Grid, cursor: Cursor, digit: Digit, mode: Mode) -> Move:
    """The move for a digit key. In several cells a digit is a note. Raises `RefusedError`."""
    if mode is Mode.COLOURS:
        return _painting(position, cursor, colour=digit)
    cells = _own_cells(givens, cursor.cells)
    if mode is Mode.DIGITS and len(cursor.cells) == 1:
        return Place(cursor.cell, digit)
    empty = [cell for cell in cells if not position.grid[cell]]
    if not empty:
        raise RefusedError(f"Erase {cell_name(cells[0])} to write pencil marks there.")
    written = position.marks if mode is Mode.MARKS else position.notes
    toggle = ToggleMark if mode is Mode.MARKS else ToggleNote
    # It is written to every cell that lacks it; if none does, it is removed from all.
    lacking = [cell for cell in empty if (cell, digit) not in written]
    return _together([toggle(cell, digit) for cell in lacking or empty])


def erasing(position: Position, givens: Grid, cursor: Cursor) -> Move:
    """The move for Erase. Raises `RefusedError`.

    It takes the cells' digits if any has one; or else their notes; or else their box marks. In the
    mode for marks or for colours, it takes those first.
    """
    if cursor.mode is Mode.COLOURS:
        return Paint(CandidateSet.of((c, d) for c in cursor.cells for d in (BLANK, *DIGITS)), 0)
    cells = _own_cells(givens, cursor.cells)
    marks: list[Move] = [ToggleMark(c, digit) for c in cells for digit in position.marks_in(c)]
    if marks and cursor.mode is Mode.MARKS:
        return _together(marks)
    filled = [cell for cell in cells if position.grid[cell]]
    noted = [cell for cell in cells if position.notes_in(cell)]
    return _together([Erase(cell) for cell in filled or noted or cells])


def _own_cells(givens: Grid, cells: list[Cell]) -> list[Cell]:
    """Those of the cells that are the player's. Raises `RefusedError` if none is."""
    if own := [cell for cell in cells if not givens[cell]]:
        return own
    if len(cells) > 1:
        raise RefusedError("Those are givens, and cannot be changed.")
    raise RefusedError(f"{cell_name(cells[0])} is a given, and cannot be changed.")


def _painting(position: Position, cursor: Cursor, colour: int) -> Paint:
    """Colour the highlighted digit's candidates, or else whole cells. A second time undoes it."""
    if colour not in COLOURS:
        raise RefusedError(f"The colours are {COLOURS[0]} to {COLOURS[-1]}.")
    digit = cursor.highlight
    targets = [(c, digit) for c in cursor.cells if not digit or digit in position.candidates(c)]
    if not targets:
        raise RefusedError(f"{digit} cannot go there. Drop the highlight to colour whole cells.")
    colours = position.colours()
    already = all(colours.get(target) == colour for target in targets)
    return Paint(CandidateSet.of(targets), 0 if already else colour)


def _together(moves: list[Move]) -> Move:
    """The moves as one."""
    return moves[0] if len(moves) == 1 else Together(tuple(moves))
