"""What a command writes: the move that it stands for, by the cursor's mode and selection.

Each function gives either a move for the game to make, or an outcome that says why there is none.
"""

from collections.abc import Sequence
from itertools import product

from ninefold.core.grid import BLANK, BOXES, CELLS, DIGITS, Cell, Digit, Grid
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.commands import DONE, NOTHING, Command, Outcome, Verb, What
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.moves import (
    Eliminate,
    Erase,
    FillNotes,
    Move,
    Paint,
    Place,
    Together,
    ToggleMark,
    ToggleNote,
)
from ninefold.play.position import COLOURS, Position

PARTNERS = {1: 2, 2: 1, 3: 4, 4: 3}  # colouring takes two colours at a time
# The verbs that bring a mode of their own.
_MODES = {Verb.NOTE: Mode.NOTES, Verb.MARK: Mode.MARKS, Verb.PAINT: Mode.COLOURS}


def move_for(command: Command, position: Position, givens: Grid, cursor: Cursor) -> Move | Outcome:
    """The move for a command that writes, erases or colours."""
    verb, digits = command.verb, command.digits
    mode = _MODES.get(verb, cursor.writes)
    if verb is Verb.CLEAR_COLOURS:
        return Paint(CandidateSet.of(position.colours()), 0)
    if verb is Verb.CLEAR_NOTES:
        empty = [cell for cell in CELLS if not position.grid[cell]]
        return Together((*(ToggleMark(*mark) for mark in position.marks), *map(Erase, empty)))
    if verb in (Verb.CLICK, Verb.RIGHT_CLICK) and _takes_up_digit(verb, position, cursor):
        return DONE
    if verb is Verb.WRITE and mode is Mode.COLOURS and digits[0] in COLOURS:
        cursor.colour = digits[0]
    if verb in (Verb.CLICK, Verb.RIGHT_CLICK, Verb.WRITE_HELD):
        held, mode = _held(verb, cursor)
        if not held:
            return NOTHING
        digits = [held]
    cursor.picking = False
    if mode is Mode.COLOURS:
        return _painting(position, cursor, colour=BLANK if verb is Verb.ERASE else digits[0])
    cells = [cell for cell in cursor.cells if not givens[cell]]
    if not cells:
        return Outcome(What.GIVEN, cursor.cells)
    if verb is Verb.ERASE:
        return _erasing(position, cells, mode)
    if mode is Mode.DIGITS and verb is not Verb.ELIMINATE:
        return Place(cursor.cell, digits[0])
    empty = [cell for cell in cells if not position.grid[cell]]
    if not empty:
        return Outcome(What.FILLED, cells)
    if verb is Verb.ELIMINATE:
        return _eliminating(position, empty[0], digits)
    return _noting(position, empty, digits, mode)


def pasted(text: str, cursor: Cursor) -> Command | None:
    """The command for a paste into a game: one digit, or several as pencil marks; or else None."""
    characters = "".join(text.replace(",", " ").split())
    digits = [int(character) for character in characters if character.isdecimal()]
    is_only_digits = len(set(digits) - {BLANK}) == len(characters)  # and none of them twice
    most = len(DIGITS) if cursor.writes in (Mode.NOTES, Mode.MARKS) else 1
    return Command(Verb.WRITE, digits) if is_only_digits and 0 < len(digits) <= most else None


def filling(position: Position, replaces: bool) -> tuple[Move, Outcome | None]:
    """The move that writes the candidates as notes, and what to say of the player's own notes.

    Those, and box marks, may hold deductions. So the marks are obeyed, and the notes are kept,
    unless `replaces` says otherwise.
    """
    ruled_out = _outside_box_marks(position)
    noted = [cell for cell in CELLS if position.is_noted(cell)]
    wanted = {cell: position.candidates(cell) - ruled_out.digits_in(cell) for cell in noted}
    own = [cell for cell in noted if position.notes_in(cell) != wanted[cell]]
    cells = tuple(cell for cell in CELLS if replaces or cell not in noted)
    elimination = Eliminate(tuple((cell, digit) for cell, digit in ruled_out if cell in cells))
    move = Together((FillNotes(cells), elimination)) if elimination.candidates else FillNotes(cells)
    if replaces:
        return move, Outcome(What.NOTES_REFILLED, own)
    return move, Outcome(What.NOTES_KEPT, own) if own else None


def _outside_box_marks(position: Position) -> CandidateSet:
    """The candidates that box marks rule out: those of a digit that is marked elsewhere in the box.

    One mark alone says nothing, as the player may not have written the other yet.
    """
    ruled_out = []
    for box, digit in product(BOXES, DIGITS):
        marked = [cell for cell in box.cells if digit in position.marks_in(cell)]
        places = [cell for cell in box.cells if digit in position.candidates(cell)]
        if len(marked) > 1:
            ruled_out += [(cell, digit) for cell in places if cell not in marked]
    return CandidateSet.of(ruled_out)


def _takes_up_digit(verb: Verb, position: Position, cursor: Cursor) -> bool:
    """If a click is on a digit, take that up or put it down. Returns whether it was on one."""
    digit = position.grid[cursor.cell]
    paints_cell = cursor.mode is Mode.COLOURS and not cursor.highlight
    if not digit or len(cursor.cells) > 1 or paints_cell:
        return False
    if verb is Verb.RIGHT_CLICK and digit == cursor.highlight:
        cursor.highlight = BLANK
    elif verb is Verb.RIGHT_CLICK or cursor.highlight:
        cursor.highlight = digit
    return True


def _held(verb: Verb, cursor: Cursor) -> tuple[int, Mode]:
    """The colour or the digit that the player holds, and the mode to write it in.

    The right button gives the colour's partner, or the digit as a note.
    """
    is_right = verb is Verb.RIGHT_CLICK
    if cursor.mode is Mode.COLOURS:
        return PARTNERS[cursor.colour] if is_right else cursor.colour, cursor.mode
    as_note = is_right and cursor.mode is Mode.DIGITS
    return cursor.highlight, Mode.NOTES if as_note else cursor.writes


def _noting(position: Position, cells: list[Cell], digits: Sequence[Digit], mode: Mode) -> Move:
    """Write pencil marks wherever they are missing. If none is missing, remove them all."""
    written = position.marks if mode is Mode.MARKS else position.notes
    toggle = ToggleMark if mode is Mode.MARKS else ToggleNote
    wanted = [(cell, digit) for cell in cells for digit in digits]
    missing = [candidate for candidate in wanted if candidate not in written]
    return _together([toggle(cell, digit) for cell, digit in missing or wanted])


def _eliminating(position: Position, cell: Cell, digits: Sequence[Digit]) -> Move | Outcome:
    """Rule some digits out of a cell, where at least one is still a candidate or a note."""
    present = position.candidates(cell) | position.notes_in(cell)
    if eliminated := tuple((cell, digit) for digit in digits if digit in present):
        return Eliminate(eliminated)
    return Outcome(What.NO_CANDIDATE, [cell], digits[0])


def _erasing(position: Position, cells: list[Cell], mode: Mode) -> Move:
    """Erase the cells' digits if any has one; or else their notes; or else their box marks.

    In the mode for box marks, those go first.
    """
    marks: list[Move] = [ToggleMark(c, digit) for c in cells for digit in position.marks_in(c)]
    if marks and mode is Mode.MARKS:
        return _together(marks)
    filled = [cell for cell in cells if position.grid[cell]]
    noted = [cell for cell in cells if position.notes_in(cell)]
    return _together([Erase(cell) for cell in filled or noted or cells])


def _painting(position: Position, cursor: Cursor, colour: int) -> Paint | Outcome:
    """Colour the highlighted digit's candidates, or else whole cells. A second time undoes it.

    With BLANK for a colour, take every colour off the selection.
    """
    if colour == BLANK:
        return Paint(CandidateSet.of((c, d) for c in cursor.cells for d in (BLANK, *DIGITS)), 0)
    if colour not in COLOURS:
        return Outcome(What.NO_SUCH_COLOUR)
    digit = cursor.highlight
    targets = [(c, digit) for c in cursor.cells if not digit or digit in position.candidates(c)]
    if not targets:
        return Outcome(What.NOTHING_TO_COLOUR, digit=digit)
    colours = position.colours()
    already = all(colours.get(target) == colour for target in targets)
    return Paint(CandidateSet.of(targets), 0 if already else colour)


def _together(moves: list[Move]) -> Move:
    """The moves as one."""
    return moves[0] if len(moves) == 1 else Together(tuple(moves))
