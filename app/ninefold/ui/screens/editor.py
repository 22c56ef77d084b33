"""The editor screen: type a puzzle in, or look one over before playing it."""

from dataclasses import replace

from ninefold.core.grid import BLANK, count_filled
from ninefold.core.phrases import counted, sentence
from ninefold.core.validation import find_conflicts
from ninefold.opening.editor import Editor
from ninefold.ui import keys
from ninefold.ui.drawing.diagnosis_scenes import questioned, with_diagnosis, with_differences
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import position_scene
from ninefold.ui.keys import bind
from ninefold.ui.messages import Play, Watch
from ninefold.ui.screens.cursor_board import CursorBoardScreen
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

# The keys that the card shows too.
_BLANK = bind("blank", "space,0,full_stop,x", label="Blank", help="leave a blank, and move on")
_BACKSPACE = bind(
    "backspace", "backspace", label="Step back", help="take back the cell before", show=False
)
_PLAY = bind("play", "enter", label="Play", help="play this puzzle")
_WATCH = bind("watch", "w", label="Watch", help="watch the solver on this board", show=False)

# What the card says on an empty board.
_HOW = "Type the puzzle row by row; the cursor moves on by itself. Or paste it."

# What it says for as long as any cell may be misread.
_CONFIRM = "Retype each cell with a ?, or press Space if it is blank."


class EditorScreen(CursorBoardScreen):
    """Passes actions to an `Editor`, and shows it with its verdict."""

    BINDINGS = [  # in the order of the key bar and the help page
        *keys.MOVE,
        *keys.digits("write a digit, and move on"),
        _BLANK,
        _BACKSPACE,
        bind("empty_cell", "delete", help="empty this cell"),
        keys.UNDO,
        keys.REDO,
        bind("clear", "e", label="Empty", help="empty the board"),
        *keys.SCROLL,
        _WATCH,
        _PLAY,
        replace(keys.HELP, show=False),
        replace(keys.BACK, tooltip="go back; the board is kept"),
    ]

    def __init__(self, editor: Editor) -> None:
        """Show the editor, as it was left."""
        super().__init__()
        self.editor = editor  # the controller
        editor.message = ""

    @property
    def controller(self) -> Editor:
        """The editor."""
        return self.editor

    def scene(self) -> Scene:
        """The board, with its doubtful cells; or with why it has no solution, or several."""
        editor, position = self.editor, self.editor.position
        scene = position_scene(position, editor.givens)._replace(cursor=editor.cursor.cell)
        if editor.marks.doubtful:
            return questioned(scene, editor.marks.doubtful)
        if editor.diagnosis and editor.diagnosis.done:
            return with_diagnosis(scene, editor.diagnosis)
        return with_differences(scene, editor.differences)

    def facts(self) -> Facts:
        """A count of the givens takes the place of the clock."""
        position = self.editor.position
        givens = counted(count_filled(self.editor.givens), "given")
        cell, doubtful = self.editor.cursor.cell, self.editor.marks.doubtful
        brief = f"{counted(len(doubtful), 'cell')} to check" if doubtful else self._verdict()[0]
        return Facts("Editor", givens, position, cell, counts=False, brief=brief)

    def card(self) -> Card:
        """The verdict."""
        lead, text, ink = self._verdict()
        if self.editor.marks.doubtful:  # the details may be about a misread board, so they wait
            text = _CONFIRM
        text = "\n\n".join(filter(None, (self.editor.message, text)))
        buttons = [] if self.editor.diagnosis else [_BLANK, _BACKSPACE, _PLAY]  # it needs the room
        if self.editor.status == "unique":
            buttons.append(_WATCH)
        return Card("Verdict", text, buttons, ink, lead, minor=not self.editor.message)

    def _verdict(self) -> tuple[str, str, Ink]:
        """The verdict in a word or two, in a sentence, and its ink."""
        editor = self.editor
        diagnosis = editor.diagnosis
        if editor.marks.unsure and editor.status == "unique":  # its level may be another board's
            return "Unsure", "Compare it with the picture.", Ink.ACCENT
        if clashes := find_conflicts(editor.givens).clashes:
            advice = diagnosis.what_to_check() if diagnosis and diagnosis.suspects else ""
            return "Invalid", f"{sentence(str(clashes[0]))} {advice}".strip(), Ink.BAD
        if diagnosis and diagnosis.done:
            text = f"{diagnosis.where_it_breaks()} {diagnosis.what_to_check()}"
            return "No solution", text, Ink.BAD
        if diagnosis:
            return "No solution", "Looking for the cause…", Ink.BAD
        if not any(editor.position.grid):
            return "Empty board", "" if editor.message else _HOW, Ink.ACCENT
        if cells := editor.differences:
            # A given that was left out is often not among them, so the words do not say it is.
            text = f"Two of them differ in the {len(cells)} lit cells. It needs more givens."
            return "Several solutions", text, Ink.ACCENT
        if editor.status == "multiple":
            return "Several solutions", "It needs more givens to have just one.", Ink.ACCENT
        if not (grade := editor.grade):
            return "One solution", "Rating it…", Ink.GOOD
        if all(editor.givens):
            return "Already solved", "", Ink.GOOD
        # Its techniques are not named, since finding them is the puzzle.
        return f"One solution: {grade.level.title}", f"Rated {grade.rating}.", Ink.GOOD

    def after_action(self) -> None:
        """Draw the board, and if it is a new one, have it graded or diagnosed."""
        super().after_action()
        if self.editor.is_thinking:
            self.think_between_keys(self.editor.think)

    def action_blank(self) -> None:
        """Write a blank."""
        self.editor.enter(BLANK)

    def action_backspace(self) -> None:
        """Take back the last cell."""
        self.editor.backspace()

    def action_empty_cell(self) -> None:
        """Empty the cell."""
        self.editor.erase()

    def action_undo(self) -> None:
        """Take the last change back."""
        self.editor.undo()

    def action_redo(self) -> None:
        """Make the change that was taken back again."""
        self.editor.redo()

    def action_clear(self) -> None:
        """Empty the board."""
        self.editor.clear()

    def action_play(self) -> None:
        """Start the game, if the editor has nothing against it."""
        if game := self.editor.start_game():
            self.post_message(Play(game))

    def action_watch(self) -> None:
        """Watch the solver, which needs a valid board."""
        if find_conflicts(self.editor.givens).valid:
            self.post_message(Watch(self.editor.givens))
        else:
            self.tell("The solver needs a board with no clash.")
