"""The game-state controller. It wraps the validation engine and the solver, and draws nothing.

The techniques are slow to import, so they are loaded on first use, after the board is on screen.
"""

from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING

from ninefold.core.grid import BLANK, CELLS, Digit, Grid, cell_name
from ninefold.core.phrases import counted
from ninefold.logic.levels import Level
from ninefold.play.candidate_set import CandidateSet
from ninefold.play.cursor import Mode
from ninefold.play.finishing import can_finish, last_singles
from ninefold.play.hints import Hint
from ninefold.play.log import Action, AskHint, Author, Check
from ninefold.play.mistakes import NO_MISTAKES, Mistakes, earliest_mistake, find_mistakes
from ninefold.play.moves import FillNotes, Move, Paint, Place
from ninefold.play.pencil import RefusedError, erasing, writing
from ninefold.play.position import COLOURS, Position
from ninefold.play.table import Origin, Phase, Table

if TYPE_CHECKING:
    from ninefold.logic.rating import Grade, Grading
    from ninefold.play.adviser import Adviser

SLICE = 0.02  # seconds of grading or planning at a time: too short to delay a key
PARTNERS = {1: 2, 2: 1, 3: 4, 4: 3}  # colouring takes two colours at a time


class Game(Table):
    """All that a player can do at the table: write, and ask for help."""

    def __init__(
        self,
        givens: Grid,
        origin: Origin = Origin.CUSTOM,
        level: Level | None = None,
        start: Position | None = None,
    ) -> None:
        """Start a game, at the givens or at a position that was reached elsewhere.

        Raises `UnplayableError`, with the reason.
        """
        super().__init__(givens, origin, level, start or Position(givens))
        self.grade: Grade | None = None  # the difficulty, once `think` has found it
        self.hint: Hint | None = None  # the one being given
        self.looking = False  # whether a hint is asked for, and not yet found
        self.flagged = NO_MISTAKES  # what the last check found
        self._refill_offered_at: int | None = None  # the log's length when `fill_notes` offered it

    def mistakes(self) -> Mistakes:
        """The solution, and where the player has departed from it."""
        return find_mistakes(self.givens, self.history.past)

    # Slow work, a slice at a time

    @cached_property
    def _grading(self) -> "Grading":
        """The work of grading the puzzle."""
        from ninefold.logic.rating import Grading

        return Grading(self.givens)

    @cached_property
    def adviser(self) -> "Adviser":
        """The finder of hints."""
        from ninefold.play.adviser import Adviser

        return Adviser(self.unique)

    def think(self) -> bool:
        """Use an idle moment to grade a puzzle with one solution. Returns whether to go on."""
        if self.unique and (grade := self._grading.work(SLICE)):
            self.grade, self.level = grade, self.level or grade.level
        return self.unique and self.grade is None

    def think_of_hint(self) -> bool:
        """Use an idle moment to look for a hint that is asked for. Returns whether to go on."""
        if self.looking and self.phase is Phase.PLAYING:
            self._look_for_hint()
        else:
            self.looking = False
        return self.looking

    # Writing

    def enter(self, digit: Digit, mode: Mode | None = None) -> None:
        """Write a digit in the selection, in the cursor's mode unless another is given."""
        cursor, mode = self.cursor, mode or self.cursor.mode
        if mode is Mode.COLOURS and digit in COLOURS:
            cursor.colour = digit
        self._write(lambda: writing(self.position, self.givens, cursor, digit, mode))

    def enter_held(self, right_button: bool = False) -> None:
        """Write what the player holds: a colour, or else the highlighted digit.

        With the right button, that is the colour's partner, or the digit as a pencil mark.
        """
        cursor = self.cursor
        if cursor.mode is Mode.COLOURS:
            held = cursor.colour
            self.enter(PARTNERS[held] if right_button else held)
            cursor.colour = held
        elif cursor.highlight:
            as_note = right_button and cursor.mode is Mode.DIGITS
            self.enter(cursor.highlight, Mode.NOTES if as_note else None)

    def click(self, right_button: bool = False) -> None:
        """Take a click on the selection. It writes what is held, or takes up the cell's digit."""
        cursor, digit = self.cursor, self.position.grid[self.cursor.cell]
        paints_cell = cursor.mode is Mode.COLOURS and not cursor.highlight
        if not digit or len(cursor.cells) > 1 or paints_cell:
            self.enter_held(right_button)
        elif right_button and digit == cursor.highlight:
            cursor.highlight = BLANK
        elif right_button or cursor.highlight:
            cursor.highlight = digit

    def erase(self) -> None:
        """Erase the selection's digits, or with none, its pencil marks; or its colours."""
        self._write(lambda: erasing(self.position, self.givens, self.cursor))

    def fill_notes(self, key: str = "a") -> None:
        """Write the candidates as notes, in the cells that have none.

        Other notes may hold the player's deductions. They are replaced only by a second call with
        no move in between. `key` is what the player presses for that.
        """
        if self.phase is not Phase.PLAYING:
            return
        position = self.position
        noted = [cell for cell in CELLS if position.is_noted(cell)]
        differing = [cell for cell in noted if position.notes_in(cell) != position.candidates(cell)]
        count = counted(len(differing), "cell")
        if self._refill_offered_at == len(self.log):
            self.make(FillNotes())
            self.message = f"Refilled {count}. Undo brings your notes back."
            return
        self.make(FillNotes(tuple(cell for cell in CELLS if cell not in noted)))
        if differing:
            self._refill_offered_at = len(self.log)
            self.message = f"Kept your notes in {count}. Press {key} again to refill the rest."

    def clear_colours(self) -> None:
        """Take every colour off the board."""
        self.make(Paint(CandidateSet.of(self.position.colours()), 0))

    def _write(self, choose: Callable[[], Move]) -> None:
        """Make the chosen move, or say why there is none. Either way, the picking is over."""
        self.cursor.picking = False
        try:
            self.make(choose())
        except RefusedError as refusal:
            self.message = str(refusal)

    # Help

    def ask_hint(self) -> None:
        """Take the hint one stage further: the nudge, each frame in turn, and then the move."""
        if self.phase is not Phase.PLAYING:
            return
        if self.hint is None:
            self._look_for_hint()
        elif self.hint.is_whole:
            self.apply_hint()
        else:
            self.turn_hint(1)

    def _look_for_hint(self) -> None:
        """Work on the hint for a moment."""
        # A search begins only on a board with no mistake, and any move calls it off.
        mistakes = NO_MISTAKES if self.looking else self.mistakes()
        hint = self.adviser.hint_for(self.position, mistakes, SLICE)
        if hint:
            self.hint = hint  # for the log
            self._record(AskHint(hint.step.technique if hint.step else None))
        self.hint, self.looking = hint, hint is None
        self.turn_hint(0)  # a mistake has no nudge, so it opens at its first frame

    def turn_hint(self, by: int) -> None:
        """Show the hint some frames further on, or back."""
        if self.hint:
            self.hint = self.hint.turned(by, self.cursor)

    def apply_hint(self) -> None:
        """Go to the hint's cell, say what it does, and make its move."""
        if hint := self.hint:
            self.cursor.go_to(hint.cell)
            self.message = hint.outcome
            self.make(hint.move, Author.HINT)

    def _record(self, action: Action, author: Author = Author.PLAYER) -> None:
        """Add to the log, and put away any hint, which was about the board before."""
        super()._record(action, author)
        if author is Author.HINT or isinstance(action, AskHint):
            self.log[-1] = self.log[-1]._replace(hint=self.hint)
        self.hint, self.looking = None, False

    def solve_cell(self) -> None:
        """Have the backtracking solver fill the cell under the cursor."""
        cell = self.cursor.cell
        if self.givens[cell]:
            self.message = f"{cell_name(cell)} is a given, and cannot be changed."
        elif self.phase is Phase.PLAYING:
            digit = self.mistakes().solution[cell]
            already = "already " if self.position.grid[cell] == digit else ""
            self.message = f"{cell_name(cell)} is {already}{digit}."
            self.make(Place(cell, digit), Author.SOLVER)

    def finish(self) -> None:
        """Fill the board, if nothing but naked singles is left."""
        singles = last_singles(self.position)
        if not self.position.conflicts.valid:
            self.message = "Finish needs a board with no clash."
            return
        if not can_finish(self.position):
            left = counted(self.position.grid.count(BLANK) - len(singles), "cell")
            self.message = f"Not yet: the naked singles would run out with {left} to go."
            return
        for cell, digit in singles:
            self.make(Place(cell, digit), Author.FINISH)

    def check(self) -> None:
        """Flag the wrong entries, and the cells whose true digit is struck."""
        if self.phase is not Phase.PLAYING:
            return
        self._record(Check())
        self.flagged = self.mistakes()
        if self.flagged.cells:
            return
        if self.position.grid == self.givens:
            self.message = "There are no entries to check yet."
        else:
            self.message = "Every entry is right so far."

    def rewind(self) -> None:
        """Undo back to just before the earliest mistake. Redo can bring it all back."""
        # One wrong digit may have replaced another, so look again from there.
        while self.phase is Phase.PLAYING and (mistakes := self.mistakes()).cells:
            made_at, self.cursor.cell = earliest_mistake(self.history.past, mistakes)
            self._travel(made_at - 1 - self.history.index)
            self.message = f"Rewound to just before the mistake in {cell_name(self.cursor.cell)}."

    def cancel(self) -> bool:
        """Put away the hint, or else a selection or a highlight. Returns whether there was any."""
        if self.hint or self.looking:
            self.hint, self.looking = None, False
            return True
        return self.cursor.cancel()
