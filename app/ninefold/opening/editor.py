"""The controller for typing a puzzle in, or mending one that was read."""

from typing import Any

from ninefold import about
from ninefold.core.grid import (
    BLANK,
    CELLS,
    EMPTY_GRID,
    FEWEST_GIVENS,
    Cell,
    Digit,
    Grid,
    cell_tag,
    count_filled,
)
from ninefold.core.phrases import counted, joined, sentence
from ninefold.core.slices import Job
from ninefold.core.solver import Status, solve
from ninefold.core.validation import find_conflicts
from ninefold.learn.watching import Watching
from ninefold.logic.diagnosis import Diagnosis, differences
from ninefold.logic.rating import Grade, grading
from ninefold.opening.drafts import Marks
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.commands import DONE, LEFT, Command, Outcome, Verb, leading_to, told
from ninefold.play.cursor import Cursor
from ninefold.play.game import Game
from ninefold.play.history import History
from ninefold.play.moves import Erase, Load, Move, Place, Together
from ninefold.play.position import Position, UnplayableError
from ninefold.views import tools
from ninefold.views.scene import Scene
from ninefold.views.scenes import position_scene, questioned, with_diagnosis, with_differences
from ninefold.views.view import Card, Controller, Facts, Offer, View, Viewer, left_to_front_end
from ninefold.words import Saying, Tone

LAST_CELL = 80  # I9, from which the cursor cannot move on

# What is said before playing a puzzle with several solutions.
_WARNING = "Press Enter again to play it anyway: any valid completion wins."
# And before playing a board that may be misread.
_UNCONFIRMED = "It may be misread. If it matches the picture, press Enter again to play it."

_BLANK = Action(
    "blank",
    "space,0,full_stop,x",
    "Blank",
    "leave a blank, and move on",
    (),
    Command(Verb.WRITE, [0]),
)
_BACKSPACE = Action(
    "backspace", "backspace", "Step back", "take back the cell before", (), Command(Verb.GO_BACK)
)
_DELETE = Action("empty_cell", "delete", help="empty this cell", command=Command(Verb.ERASE))
_SWITCH = Action(
    "switch",
    "s",
    "Given or entry",
    "switch a digit between a given and an entry",
    (),
    Command(Verb.SWITCH),
)
_EMPTY = Action("clear", "e", "Empty", "empty the board", command=Command(Verb.RESTART))
_WATCH = Action("watch", "w", "Watch", "watch the solver on this board")
_PLAY = Action("play", "enter", "Play", "play this puzzle")


class Editor(Controller):
    """A board that is typed like text: each key fills a cell and moves on."""

    ACTIONS = (  # in the order of the help page
        *(*actions.ARROWS, *(a._replace(help="") for a in actions.MOVING[4:])),
        *(*actions.digits("write a digit, and move on"), _BLANK, _BACKSPACE, _DELETE, _SWITCH),
        *(actions.UNDO, actions.REDO, _EMPTY, *(a._replace(help="") for a in actions.SCROLL)),
        *(_WATCH, _PLAY, actions.HELP, actions.BACK._replace(help="go back; the board is kept")),
    )
    ABOUT = about.EDITOR  # for help

    def __init__(self, grid: Grid = EMPTY_GRID) -> None:
        """Start from a grid."""
        self.history = History(Position(grid))  # for undo
        self._marks = [Marks()]  # for each position of the history
        self.cursor = Cursor()  # where the next digit goes
        self.status: Status  # how many solutions the board has
        self._grading: Job[Grade] | None  # under way if it has one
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
        """The board's difficulty, if it has one solution and has been graded."""
        return self._grading.result if self._grading else None

    @property
    def differences(self) -> dict[Cell, tuple[Digit, Digit]]:
        """Where two of several solutions differ. A board that is half typed has nothing to show."""
        grid = self.givens
        if self.status != "multiple" or self._typing or count_filled(grid) < FEWEST_GIVENS:
            return {}
        return differences(grid)

    @property
    def job(self) -> Job[Any] | None:
        """The grading or the diagnosis of the board, until it is done."""
        job = self.diagnosis.job if self.diagnosis else self._grading
        return job if job and not job.done else None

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
        self._make(Load(grid, read.notes, read.hidden, read.eliminated), marks)
        self.cursor.cell = min(self.marks.doubtful, default=self.cursor.cell)

    def start_game(self) -> Game | str:
        """The game for this board, or else the reason why not.

        For an unsure board, or one with several solutions, the first call only warns, while a slip
        can still be corrected.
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
        return told(f"{cell_tag(cell)} is now {kind}.")

    def _play(self) -> Outcome:
        """Start the game, if there is nothing against it."""
        game = self.start_game()
        return told(game) if isinstance(game, str) else leading_to(game)

    def _watch(self) -> Outcome:
        """Watch the solver, which needs a valid board."""
        if find_conflicts(self.givens).valid:
            return leading_to(Watching(self.givens))
        return told("The solver needs a board with no clash.")

    def view(self, viewer: Viewer) -> View:
        """The board and its verdict. A count of the givens takes the place of a clock."""
        verdict, doubtful = self.verdict(), self.marks.doubtful
        brief = f"{counted(len(doubtful), 'cell')} to check" if doubtful else verdict.lead
        givens = counted(count_filled(self.givens), "given")
        facts = Facts("Editor", givens, counts=False, verdicts=True, has_modes=False, brief=brief)
        details = verdict.text if any(self.position.grid) or not viewer.message else ""
        says = verdict._replace(text=joined(viewer.message, details, between="\n\n"))
        card = Card(says, self._buttons(), is_minor=not viewer.message)
        offers = [
            *self.commands(self.ACTIONS),
            *tools.moving(self.cursor, self.position),
            Offer(_WATCH, self._watch),
            Offer(_PLAY, self._play),
            Offer(actions.BACK, lambda: LEFT),
            *left_to_front_end(*actions.SCROLL, actions.HELP),
        ]
        featured = [_BLANK, actions.UNDO, actions.REDO, _EMPTY, _PLAY, actions.HELP, actions.BACK]
        return View(
            self._scene(), facts, card, offers, featured, self.position, self.givens, self.cursor
        )

    def _buttons(self) -> list[Action]:
        """The actions that matter for this board. A diagnosis needs their room."""
        if any(self.marks.pencil.grid):  # it is from a picture
            return [_SWITCH, _PLAY]
        if self.diagnosis:
            return []
        return [_BLANK, _BACKSPACE, _PLAY, *([_WATCH] if self.status == "unique" else [])]

    def _scene(self) -> Scene:
        """The board, with its doubtful cells; or with why it has no solution, or several."""
        scene = position_scene(self.position, self.givens)._replace(cursor=self.cursor.cell)
        if self.marks.doubtful:
            return questioned(scene, self.marks.doubtful)
        if self.diagnosis and self.diagnosis.job.done:
            return with_diagnosis(scene, self.diagnosis)
        return with_differences(scene, self.differences)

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
        if diagnosis and diagnosis.job.done:
            text = f"{diagnosis.where_it_breaks()} {diagnosis.what_to_check()}"
            return "No solution", text, Tone.BAD
        if diagnosis:
            return "No solution", "Looking for the cause…", Tone.BAD
        if not any(self.position.grid):
            text = "Type the puzzle row by row; the cursor moves on by itself. Or paste it."
            return "Empty board", text, Tone.NEUTRAL
        if cells := self.differences:
            # A given that was left out is often not among them, so the words do not say it is.
            text = (
                f"Two of them differ in the {len(cells)} highlighted cells. It needs more givens."
            )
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
        self._grading = Job(grading(givens)) if self.status == "unique" else None
        self.diagnosis = Diagnosis(givens) if self.status == "none" else None
        self._warned = self._asked = False
