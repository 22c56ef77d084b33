"""The controller for typing a puzzle in, or mending one that was read."""

from typing import NamedTuple

from ninefold.core.grid import (
    BLANK,
    CELLS,
    EMPTY_GRID,
    FEWEST_GIVENS,
    Cell,
    Digit,
    Grid,
    count_filled,
)
from ninefold.core.solver import Status, solve
from ninefold.logic.diagnosis import Diagnosis, differences
from ninefold.logic.rating import Grade, Grading
from ninefold.play.cursor import Cursor
from ninefold.play.game import SLICE, Game
from ninefold.play.history import History
from ninefold.play.moves import Erase, Load, Move, Place
from ninefold.play.position import Position
from ninefold.play.table import UnplayableError

LAST_CELL = 80  # I9, from which the cursor cannot move on


# What is said before playing a puzzle with several solutions.
_WARNING = "It has several solutions. Press Enter again to play it: any valid completion wins."
# And before playing a board that may be misread.
_UNCONFIRMED = "It may be misread. If it matches the picture, press Enter again to play it."


class Marks(NamedTuple):
    """What is known of a board that was read from a picture."""

    entries: frozenset[Cell] = frozenset()  # the cells whose digits are the player's
    doubtful: frozenset[Cell] = frozenset()  # those that may be misread, until they are typed in
    unsure: bool = False  # whether the board is in doubt, until every doubtful cell is typed in


class Editor:
    """A board that is typed like text: each key fills a cell and moves on."""

    def __init__(self, grid: Grid = EMPTY_GRID) -> None:
        """Start from a grid."""
        self.history = History(Position(grid))  # for undo
        self._marks = [Marks()]  # for each position of the history
        self.cursor = Cursor()  # where the next digit goes
        self.message = ""  # the puzzle's title and how it was read, or why a key did nothing
        self.status: Status  # how many solutions the board has
        self._grading: Grading | None  # under way if it has one
        self.diagnosis: Diagnosis | None  # under way if it has none
        self._typing = False  # whether the player is part of the way through typing it in
        self._warned: bool  # whether `start_game` has said that it has several
        self._asked = False  # whether it has asked for an unsure board to be confirmed
        self._at_end = False  # whether the last key filled the last cell
        self._judge()

    @property
    def position(self) -> Position:
        """The board as it stands."""
        return self.history.position

    @property
    def marks(self) -> Marks:
        """The board's entries and doubtful cells."""
        return self._marks[self.history.index]

    @property
    def givens(self) -> Grid:
        """The board without the player's entries. The verdict is about this."""
        grid, entries = self.position.grid, self.marks.entries
        return tuple(BLANK if cell in entries else grid[cell] for cell in CELLS)

    @property
    def grade(self) -> Grade | None:
        """The board's difficulty, if it has one solution and `think` has got that far."""
        return self._grading.result if self._grading else None

    @property
    def differences(self) -> dict[Cell, tuple[Digit, Digit]]:
        """Where two of several solutions differ. A board that is half typed has nothing to show."""
        grid = self.givens
        if self.status != "multiple" or self._typing or count_filled(grid) < FEWEST_GIVENS:
            return {}
        return differences(grid)

    @property
    def is_thinking(self) -> bool:
        """Whether a grade or a diagnosis is still to come."""
        if self.diagnosis:
            return not self.diagnosis.done
        return self.status == "unique" and not self.grade

    def think(self) -> bool:
        """Use an idle moment to grade or diagnose the board. Returns whether there is more."""
        if self.diagnosis:
            return not self.diagnosis.work(SLICE)
        return self._grading is not None and self._grading.work(SLICE) is None

    def enter(self, digit: Digit) -> None:
        """Write a digit or a blank, and move on: from a doubtful cell, to the next such."""
        cell = self.cursor.cell
        was_doubtful = cell in self.marks.doubtful
        self._write(Erase(cell) if digit == BLANK else Place(cell, digit))
        self._at_end = cell == LAST_CELL
        self._typing = not self._at_end and not any(self.position.grid[cell + 1 :])
        self.cursor.cell = min(cell + 1, LAST_CELL)
        if was_doubtful and self.marks.doubtful:
            later = [other for other in self.marks.doubtful if other > cell]
            self.cursor.cell = min(later or self.marks.doubtful)

    def backspace(self) -> None:
        """Take back the cell before the cursor, or the last cell just after it was typed."""
        if not (self._at_end and self.cursor.cell == LAST_CELL):
            self.cursor.cell = max(self.cursor.cell - 1, 0)
        self._at_end = False
        self.erase()

    def erase(self) -> None:
        """Empty the cell under the cursor."""
        self._write(Erase(self.cursor.cell))

    def clear(self) -> None:
        """Empty the board, and start again from the top."""
        self.load(EMPTY_GRID)
        self.cursor.cell = 0

    def load(self, grid: Grid, marks: Marks | None = None) -> None:
        """Replace the board, as one undo step. The cursor goes to the first doubtful cell."""
        self._typing = self._asked = False
        self._make(Load(grid), marks or Marks())
        self.cursor.cell = min(self.marks.doubtful, default=self.cursor.cell)

    def undo(self) -> None:
        """Go back one move, if there is one."""
        if self.history.travel(-1):
            self._judge()

    def redo(self) -> None:
        """Make again the move last undone, if there is one."""
        if self.history.travel(1):
            self._judge()

    def start_game(self) -> Game | None:
        """The game for this board; or None, with the reason in `message`.

        For an unsure board, or one with several solutions, the first call only warns, while a slip
        can still be mended.
        """
        self._typing = False
        try:
            # If the entries finish it, there is only the puzzle left to play.
            game = Game(self.givens, start=None if self.position.solved else self.position)
        except UnplayableError as error:
            self.message = f"It cannot be played: {error}."
            return None
        if self.marks.unsure and not self._asked:
            self._asked, self.message = True, _UNCONFIRMED
            return None
        if game.take_warning() and not self._warned:
            self._warned, self.message = True, _WARNING
            return None
        return game

    def _write(self, move: Move) -> None:
        """Change the cell under the cursor, or confirm it. Either way it is no longer doubtful."""
        doubtful = self.marks.doubtful - {self.cursor.cell}
        unsure = self.marks.unsure and bool(doubtful)
        self._make(move, Marks(self.marks.entries, doubtful, unsure))

    def _make(self, move: Move, marks: Marks) -> None:
        """Change the board and its marks, and with them the verdict."""
        givens = self.givens
        if self.history.make(move):
            self._marks[self.history.index :] = [marks]
        else:
            self._marks[self.history.index] = marks
        if self.givens != givens:
            self._judge()

    def _judge(self) -> None:
        """Count the solutions, and start grading one, or finding why there is none."""
        givens = self.givens
        self.status = solve(givens).status
        self._grading = Grading(givens) if self.status == "unique" else None
        self.diagnosis = Diagnosis(givens) if self.status == "none" else None
        self._warned = self._asked = False
