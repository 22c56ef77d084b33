"""The controller for typing a puzzle in, or mending one that was read."""

from contextlib import suppress
from typing import NamedTuple

from ninefold.core.grid import (
    BLANK,
    CELLS,
    EMPTY_GRID,
    FEWEST_GIVENS,
    Cell,
    Digit,
    Grid,
    cell_name,
    count_filled,
)
from ninefold.core.phrases import sentence
from ninefold.core.solver import Status, solve
from ninefold.core.validation import find_conflicts
from ninefold.formats.puzzle import Puzzle
from ninefold.logic.diagnosis import Diagnosis, differences
from ninefold.logic.rating import Grade, Sliced, grading
from ninefold.opening.confirming import is_unsure
from ninefold.opening.resuming import position_of, resumed_game
from ninefold.play.commands import DONE, Command, Outcome, Verb, told
from ninefold.play.cursor import Cursor
from ninefold.play.game import SLICE, Game
from ninefold.play.history import History
from ninefold.play.moves import Erase, Load, Move, Place, Together
from ninefold.play.position import Position, UnplayableError
from ninefold.words import Saying, Tone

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
    pencil: Position = Position(EMPTY_GRID)  # the board as it was read, with its pencil marks

    def checked(self, cell: Cell) -> "Marks":
        """The marks once the player has seen to a cell, which is then no longer doubtful."""
        doubtful = self.doubtful - {cell}
        return self._replace(doubtful=doubtful, unsure=self.unsure and bool(doubtful))


class Draft(NamedTuple):
    """A board to look over in the editor before it is played."""

    grid: Grid  # its digits
    remark: str = ""  # its title, and how it was read
    marks: Marks = Marks()  # what is known of it, if it was read from a picture


def opened(puzzle: Puzzle) -> Game | Draft:
    """What a puzzle from a file or a paste opens as.

    A saved game skips the editor. A picture does not: it may be misread.
    """
    note = sentence(puzzle.note) if puzzle.note else ""
    if puzzle.sighting:
        position = position_of(puzzle)
        grid, damage = position.grid, puzzle.progress.damage if puzzle.progress else ""
        entries = frozenset(cell for cell in CELLS if grid[cell] != puzzle.grid[cell])
        marks = Marks(entries, frozenset(puzzle.sighting.doubtful), is_unsure(puzzle), position)
        return Draft(grid, f"{note} {sentence(damage)}" if damage else note, marks)
    if puzzle.progress:
        with suppress(UnplayableError):  # then the editor shows the givens, with its verdict
            return resumed_game(puzzle)
    return Draft(puzzle.grid, "\n".join(filter(None, (puzzle.title, note))))


class Editor:
    """A board that is typed like text: each key fills a cell and moves on."""

    def __init__(self, grid: Grid = EMPTY_GRID) -> None:
        """Start from a grid."""
        self.history = History(Position(grid))  # for undo
        self._marks = [Marks()]  # for each position of the history
        self.cursor = Cursor()  # where the next digit goes
        self.status: Status  # how many solutions the board has
        self._grading: Sliced[Grade] | None  # under way if it has one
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

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense in the editor."""
        editing = (Verb.WRITE, Verb.ERASE, Verb.GO_BACK, Verb.RESTART, Verb.SWITCH)
        return verb in (*editing, Verb.UNDO, Verb.REDO)

    def do(self, command: Command) -> Outcome:
        """Carry out a command. Here GO_BACK is a backspace, and RESTART empties the board."""
        match command.verb:
            case Verb.WRITE:
                self._enter(command.digits[0])
            case Verb.ERASE:
                self._write(Erase(self.cursor.cell))
            case Verb.UNDO | Verb.REDO:
                if self.history.travel(-1 if command.verb is Verb.UNDO else 1):
                    self._judge()
            case Verb.GO_BACK:
                self._backspace()
            case Verb.SWITCH:
                return self._switch()
            case Verb.RESTART:
                self.load(EMPTY_GRID)
                self.cursor.cell = 0
        return DONE

    def _enter(self, digit: Digit) -> None:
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

    def _backspace(self) -> None:
        """Take back the cell before the cursor, or the last cell just after it was typed."""
        if not (self._at_end and self.cursor.cell == LAST_CELL):
            self.cursor.cell = max(self.cursor.cell - 1, 0)
        self._at_end = False
        self._write(Erase(self.cursor.cell))

    def load(self, grid: Grid, marks: Marks | None = None) -> None:
        """Replace the board, as one undo step. The cursor goes to the first doubtful cell."""
        self._typing = self._asked = False
        marks = marks or Marks()
        read = marks.pencil
        self._make(Load(grid, read.notes, read.hidden, read.struck), marks)
        self.cursor.cell = min(self.marks.doubtful, default=self.cursor.cell)

    def start_game(self) -> Game | str:
        """The game for this board, or else the reason why not.

        For an unsure board, or one with several solutions, the first call only warns, while a slip
        can still be mended.
        """
        self._typing = False
        try:
            # If the entries finish it, there is only the puzzle left to play.
            game = Game(self.givens, start=None if self.position.solved else self.position)
        except UnplayableError as error:
            is_told = not self.position.conflicts.valid  # the verdict names each clash
            return "It cannot be played." if is_told else f"It cannot be played: {error}."
        if self.marks.unsure and not self._asked:
            self._asked = True
            return _UNCONFIRMED
        if game.warning_due and not self._warned:
            self._warned = True
            return _WARNING
        game.warning_due = False
        return game

    def _switch(self) -> Outcome:
        """Make the digit under the cursor an entry if it is a given, and the other way round."""
        cell, marks = self.cursor.cell, self.marks
        if not self.position.grid[cell]:
            return told("There is no digit here to switch.")
        self._make(Together(()), marks.checked(cell)._replace(entries=marks.entries ^ {cell}))
        kind = "an entry" if cell in self.marks.entries else "a given"
        return told(f"{cell_name(cell)} is now {kind}.")

    def verdict(self) -> Saying:
        """Whether the board can be played, and if not, what to do about it."""
        lead, text, tone = self._verdict()
        if self.marks.doubtful:  # the details may be about a misread board, so they wait
            text = "Retype each cell with a ?, or press Space if it is blank."
        return Saying("Verdict", lead, text, tone)

    def _verdict(self) -> tuple[str, str, Tone]:
        """The verdict in a word or two, in a sentence, and its tone."""
        diagnosis = self.diagnosis
        if self.marks.unsure and self.status == "unique":  # its level may be another board's
            return "Unsure", "Compare it with the picture.", Tone.NEUTRAL
        if clashes := find_conflicts(self.givens).clashes:
            advice = diagnosis.what_to_check() if diagnosis and diagnosis.suspects else ""
            return "Invalid", f"{sentence(str(clashes[0]))} {advice}".strip(), Tone.BAD
        if diagnosis and diagnosis.done:
            text = f"{diagnosis.where_it_breaks()} {diagnosis.what_to_check()}"
            return "No solution", text, Tone.BAD
        if diagnosis:
            return "No solution", "Looking for the cause…", Tone.BAD
        if not any(self.position.grid):
            text = "Type the puzzle row by row; the cursor moves on by itself. Or paste it."
            return "Empty board", text, Tone.NEUTRAL
        if cells := self.differences:
            # A given that was left out is often not among them, so the words do not say it is.
            text = f"Two of them differ in the {len(cells)} lit cells. It needs more givens."
            return "Several solutions", text, Tone.NEUTRAL
        if self.status == "multiple":
            return "Several solutions", "It needs more givens to have just one.", Tone.NEUTRAL
        if not (grade := self.grade):
            return "One solution", "Rating it…", Tone.GOOD
        if all(self.givens):
            return "Already solved", "", Tone.GOOD
        # Its techniques are not named, since finding them is the puzzle.
        return f"One solution: {grade.level.title}", f"Rated {grade.rating}.", Tone.GOOD

    def _write(self, move: Move) -> None:
        """Change the cell under the cursor, or confirm it. Either way it is no longer doubtful."""
        self._make(move, self.marks.checked(self.cursor.cell))

    def _make(self, move: Move, marks: Marks) -> None:
        """Change the board and its marks, and with them the verdict."""
        givens, after = self.givens, self.position.apply(move)
        if (after, marks) != (self.position, self.marks):
            self.history.add(after)
            self._marks[self.history.index :] = [marks]
        if self.givens != givens:
            self._judge()

    def _judge(self) -> None:
        """Count the solutions, and start grading one, or finding why there is none."""
        givens = self.givens
        self.status = solve(givens).status
        self._grading = Sliced(grading(givens)) if self.status == "unique" else None
        self.diagnosis = Diagnosis(givens) if self.status == "none" else None
        self._warned = self._asked = False
