"""The game-state controller. It wraps the validation engine and the solver, and draws nothing.

The techniques are slow to import, so they are loaded on first use, after the board is on screen.
"""

from functools import cached_property
from typing import TYPE_CHECKING

from ninefold.core.grid import Digit, Grid, cell_name
from ninefold.logic.levels import Level
from ninefold.play.hints import Hint
from ninefold.play.log import Action, AskHint, Author, Check
from ninefold.play.mistakes import NO_MISTAKES, Mistakes, earliest_mistake, find_mistakes
from ninefold.play.moves import Erase, FillNotes, Place, ToggleNote
from ninefold.play.position import Position
from ninefold.play.table import Origin, Phase, Table

if TYPE_CHECKING:
    from ninefold.logic.rating import Grade, Grading
    from ninefold.play.adviser import Adviser

SLICE = 0.02  # seconds of grading or planning at a time: too short to delay a key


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

    def enter(self, digit: Digit) -> None:
        """Place the digit under the cursor, or in notes mode, toggle its note."""
        cell = self.cursor.cell
        if not self._may_write():
            return
        if not self.cursor.notes_mode:
            self.make(Place(cell, digit))
        elif self.position.grid[cell]:
            self.message = f"Erase {cell_name(cell)} to write notes there."
        else:
            self.make(ToggleNote(cell, digit))

    def erase(self) -> None:
        """Erase the digit under the cursor, or if there is none, the notes."""
        if self._may_write():
            self.make(Erase(self.cursor.cell))

    def fill_notes(self) -> None:
        """Write every cell's candidates as its notes."""
        self.make(FillNotes())

    def _may_write(self) -> bool:
        """Whether the cell under the cursor is the player's. If not, says so."""
        if self.givens[self.cursor.cell]:
            self.message = f"{cell_name(self.cursor.cell)} is a given, and cannot be changed."
            return False
        return True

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
            self.cursor.cell, self.message = hint.cell, hint.outcome
            self.make(hint.move, Author.HINT)

    def _record(self, action: Action, author: Author = Author.PLAYER) -> None:
        """Add to the log, and put away any hint, which was about the board before."""
        super()._record(action, author)
        self.hint, self.looking = None, False

    def solve_cell(self) -> None:
        """Have the backtracking solver fill the cell under the cursor."""
        if self.phase is Phase.PLAYING and self._may_write():
            cell = self.cursor.cell
            digit = self.mistakes().solution[cell]
            already = "already " if self.position.grid[cell] == digit else ""
            self.message = f"{cell_name(cell)} is {already}{digit}."
            self.make(Place(cell, digit), Author.SOLVER)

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
        """Put away the hint, or else the highlight. Returns whether there was either."""
        if self.hint or self.looking:
            self.hint, self.looking = None, False
            return True
        return self.cursor.drop_highlight()
