"""The controller of the tutorial: the rules and the keys, learnt by finishing one small puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from ninefold.core.grid import (
    BLANK,
    BOXES,
    CELL_NAMED,
    CELLS,
    COLUMNS,
    ROWS,
    Cell,
    Digit,
    Unit,
    cell_name,
    from_line,
    with_digit,
)
from ninefold.core.phrases import listed
from ninefold.core.solver import solutions
from ninefold.learn.course import Course
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER, climb
from ninefold.logic.step import Frame
from ninefold.play.commands import DONE, NOTHING, Command, Outcome, Verb, told
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.moves import Erase, Move, Place, ToggleNote
from ninefold.play.position import Position
from ninefold.player.selector import RULES

GIVENS = from_line(  # the puzzle, which the stages are written for
    "12.8346755731.92486485729.13.17984.2.84251.672..346.8989.423716412687593736915824"
)
SOLUTION = solutions(GIVENS, 1)[0]  # its only one


class Stage(NamedTuple):
    """One thing to learn, and the state of one cell that shows it is learnt."""

    title: str  # in a word or two
    text: str  # {erase}, {notes} and {hint} stand for the player's keys
    cell: Cell | None = None  # the only one that may change; with None, any may
    digit: Digit = BLANK  # what it must come to hold
    notes: frozenset[Digit] = frozenset()  # and the notes that it must show
    lit: Sequence[Unit] = ()  # what the board points at
    rays: bool = False  # whether the board shows what keeps the digit out of the other cells


STAGES = (  # in order; the last is the end
    Stage(
        "Rows",
        "Every row must hold the digits 1 to 9, once each. Row A has one gap, and the cursor is "
        "on it. Type the digit that is missing.",
        CELL_NAMED["A3"],
        9,
        lit=[ROWS[0]],
    ),
    Stage(
        "Columns",
        "Yes. The same goes for every column. Move to the gap in column 5, with the arrows or a "
        "click, and fill it.",
        CELL_NAMED["B5"],
        6,
        lit=[COLUMNS[4]],
    ),
    Stage(
        "Boxes",
        "Good. It goes for each 3x3 box too, and there are no other rules. Fill the gap in box 3, "
        "at the top right.",
        CELL_NAMED["C8"],
        3,
        lit=[BOXES[2]],
    ),
    Stage(
        "Breaking a rule",
        "Now break a rule on purpose. Go to D2, where row D crosses column 2, and type 9.",
        CELL_NAMED["D2"],
        9,
        lit=[ROWS[3], COLUMNS[1]],
    ),
    Stage(
        "Erasing",
        "Row D and column 2 light up, because each has two 9s. No harm is done: press {erase} to "
        "erase yours.",
        CELL_NAMED["D2"],
    ),
    Stage(
        "No guessing",
        "The lit box needs a 6. Rows E and F have their 6s already, so it cannot go there. Put it "
        "in the one gap that is left.",
        CELL_NAMED["D2"],
        6,
        rays=True,
    ),
    Stage(
        "Notes",
        "Not sure yet? Take notes. The rules allow 5 or 7 in F3. Go there, press {notes} for "
        "notes, and type both.",
        CELL_NAMED["F3"],
        notes=frozenset({5, 7}),
    ),
    Stage(
        "Over to you",
        "You are typing digits again. Fill the last seven gaps: start with a row, column or box "
        "that has only one. Stuck? Press {hint}.",
    ),
    Stage(
        "Solved!",
        "That is all there is to the rules. Now play an Easy game. If you are stuck, press {hint}.",
    ),
)


class Tutorial:
    """Leads the player through the stages. Each ends as soon as the board shows what it asks."""

    def __init__(self, course: Course) -> None:
        """Start at the first stage."""
        self._course = course  # where the end is recorded
        self.position = Position(GIVENS)  # the board as it stands
        self.cursor = Cursor(GIVENS.index(BLANK))  # the player's
        self.index = 0  # of the present stage

    @property
    def stage(self) -> Stage:
        """The present stage."""
        return STAGES[self.index]

    @property
    def over(self) -> bool:
        """Whether the puzzle is solved."""
        return self.index == len(STAGES) - 1

    def frames(self) -> Sequence[Frame]:
        """The drawing of the present stage, if it has one. It leaves out the answer."""
        stage = self.stage
        if not stage.rays or stage.cell is None:
            return ()
        grid = with_digit(self.position.grid, stage.cell, BLANK)  # it may hold a wrong digit
        steps = LADDER["hidden-single-box"].steps(CandidateGrid(grid))
        (frame,) = next(step.frames for step in steps if (stage.cell, stage.digit) in step.place)
        blockers = [cell for cell in frame.cells if cell != stage.cell]
        return [frame._replace(cells=blockers, marks={})]

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now. At the end, none does."""
        return not self.over and verb in (Verb.WRITE, Verb.NOTE, Verb.ERASE, Verb.HINT)

    def do(self, command: Command) -> Outcome:
        """Write, erase or hint. The answer names keys in braces, as a stage's text does."""
        cell, wanted = self.cursor.cell, self.stage.cell
        if not self.takes(command.verb):
            return NOTHING
        if command.verb is Verb.HINT:
            return told(self._free_hint() if wanted is None else self._hint(wanted))
        if wanted is not None and cell != wanted:
            return told(f"The cursor is on {cell_name(cell)}. Move it to {cell_name(wanted)}.")
        if GIVENS[cell]:
            return told("The bold digits are given, and never change.")
        if command.verb is Verb.ERASE:
            self._make(Erase(cell))
            return DONE
        return told(self._write(cell, command.digits[0]))

    def _write(self, cell: Cell, digit: Digit) -> str:
        """Place a digit, or in notes mode, note it. Returns any objection."""
        stage = self.stage
        if self.cursor.mode is Mode.NOTES:
            if not stage.notes and stage.cell is not None:
                return "Notes come later. Press {notes} to go back to digits."
            self._make(ToggleNote(cell, digit))
            if stage.notes and digit in self.position.notes_in(cell) - stage.notes:
                return f"{digit} cannot go there. Type it again to remove the note."
            return ""
        if stage.notes:
            return "That would be a guess. Press {notes} first, to write notes."
        self._make(Place(cell, digit))
        is_wrong = self.stage is stage and digit != SOLUTION[cell]
        return self._objection(cell, digit) if is_wrong else ""

    def _hint(self, cell: Cell) -> str:
        """Go to the stage's cell, and say what to do there."""
        stage = self.stage
        self.cursor.go_to(cell)
        self.cursor.mode = Mode.NOTES if stage.notes else Mode.DIGITS
        todo = f"Type {stage.digit}" if stage.digit else "Press {erase}"
        if stage.notes:  # typing a note adds it if it is missing, and removes it if it is wrong
            to_type = sorted(stage.notes ^ self.position.notes_in(cell))
            todo = f"Notes are on: type {listed(to_type)}"
        return f"The cursor is on {cell_name(cell)}. {todo}."

    def _free_hint(self) -> str:
        """Go to a wrong digit, or with none, to the easiest gap, and say why."""
        grid = self.position.grid
        self.cursor.mode = Mode.DIGITS
        if wrong := [cell for cell in CELLS if grid[cell] not in (BLANK, SOLUTION[cell])]:
            self.cursor.go_to(wrong[0])
            return self._objection(wrong[0], grid[wrong[0]])
        step = next(climb(CandidateGrid(grid)))
        self.cursor.go_to(step.place[0][0])
        return step.text

    def _objection(self, cell: Cell, digit: Digit) -> str:
        """What is wrong with a digit that was just placed."""
        clashes = [clash for clash in self.position.conflicts.clashes if cell in clash.cells]
        why = f"{clashes[0].unit} has two now" if clashes else "another digit needs that cell"
        return f"Not {digit}: {why}. Type another over it."

    def _make(self, move: Move) -> None:
        """Make a move, and go on if that ends the stage."""
        self.position = position = self.position.apply(move)
        stage = self.stage
        if stage.cell is None:
            done = position.solved
        else:
            holds = position.grid[stage.cell], position.notes_in(stage.cell)
            done = holds == (stage.digit, stage.notes)
        if done:
            self.index += 1
            self.cursor.mode = Mode.DIGITS
            if self.stage.rays:  # start in the middle of the box, and not on the answer
                self.cursor.go_to(CELL_NAMED["E2"])
            if self.over:
                self._course.finish(RULES)
