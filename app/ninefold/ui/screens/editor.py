"""The editor screen: type a puzzle in, or look one over before playing it."""

from collections.abc import Callable, Iterable

from ninefold.core.grid import BLANK, count_filled
from ninefold.core.phrases import counted, sentence
from ninefold.play.editor import Editor
from ninefold.play.game import UnplayableError
from ninefold.ui import keys
from ninefold.ui.keys import Command
from ninefold.ui.looks import Look, position_looks
from ninefold.ui.palette import Ink
from ninefold.ui.screens.board_page import BoardPage
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

# The keys that the card shows too.
_BLANK = Command("blank", ("space", "0", ".", "x"), "Blank", "leave the cell blank, and move on")
_BACKSPACE = Command("backspace", ("backspace",), help="take back the cell before")
_PLAY = Command("play", ("enter",), "Play", "play this puzzle")

# What the card says on an empty board, and before playing a puzzle with several solutions.
_HOW = "Type the puzzle row by row; the cursor moves on by itself. Or paste it."
_WARNING = "It has several solutions. Press Enter again to play it: any valid completion wins."


class EditorPage(BoardPage):
    """Passes keys to an `Editor`, and shows it with its verdict."""

    # The editor's keys.
    KEYS = (
        keys.MOVE,
        keys.NEXT_EMPTY,
        keys.DIGIT._replace(help="write a digit, and move on"),
        _BLANK,
        _BACKSPACE,
        Command("erase", ("delete",), help="empty this cell"),
        keys.UNDO,
        keys.REDO,
        Command("clear", ("e",), "Empty", "empty the board"),
        keys.SCROLL,
        _PLAY,
        keys.HELP._replace(label=""),
        keys.BACK._replace(help="go back; the board is kept"),
    )

    def __init__(self, editor: Editor, remark: str, on_paste: Callable[[str], str]) -> None:
        """`on_paste` opens pasted text, and returns what there is to say about it."""
        super().__init__(editor)
        self.editor = editor  # the controller
        self._remark = remark  # the puzzle's title and how it was read, or why a key did nothing
        self._on_paste = on_paste  # passed in, because a paste may open other screens

    def commands(self) -> Iterable[Command]:
        """The editor's keys."""
        return self.KEYS

    def looks(self) -> list[Look]:
        """Every digit is a given."""
        position = self.editor.position
        return position_looks(position, position.grid, self.editor.cursor, match=BLANK)

    def facts(self) -> Facts:
        """A count of the givens takes the place of the clock."""
        position = self.editor.position
        givens = counted(count_filled(position.grid), "given")
        return Facts("Editor", givens, position, self.editor.cursor, brief=self._verdict()[0])

    def card(self) -> Card:
        """The verdict."""
        lead, text, ink = self._verdict()
        text = "\n\n".join(filter(None, (self._remark, text)))
        buttons = [_BLANK, _BACKSPACE._replace(label="Step back"), _PLAY]
        return Card("Verdict", text, buttons, ink, lead, minor=not self._remark)

    def _verdict(self) -> tuple[str, str, Ink]:
        """The verdict in a word or two, in a sentence, and its ink."""
        editor = self.editor
        if clashes := editor.position.conflicts.clashes:
            return "Invalid", sentence(str(clashes[0])), Ink.BAD
        if editor.status == "none":
            return "No solution", "Nothing clashes yet, but a digit must be wrong.", Ink.BAD
        if not any(editor.position.grid):
            return "Empty board", _HOW, Ink.ACCENT
        if editor.status == "multiple":
            return "Several solutions", "It needs more givens to have just one.", Ink.ACCENT
        if not (grade := editor.grade):
            return "One solution", "Rating it…", Ink.GOOD
        if not grade.hardest:
            return "Already solved", "", Ink.GOOD
        text = f"Rated {grade.rating}. Hardest step: {grade.hardest}."
        return f"One solution: {grade.level.title}", text, Ink.GOOD

    def tick(self) -> None:
        """Grade the board, and show the level when it comes."""
        if self.editor.status == "unique" and not self.editor.grade:
            self.editor.think()
            self.redraw()

    def press(self, key: str) -> None:
        """Any key but scrolling puts the remark away."""
        if key not in keys.SCROLL.keys:
            self._remark = ""
        super().press(key)

    def paste(self, text: str) -> None:
        """Open the pasted text."""
        self._remark = self._on_paste(text)

    def do_digit(self, key: str) -> None:
        """Write a digit."""
        self.editor.type(int(key))

    def do_blank(self) -> None:
        """Write a blank."""
        self.editor.type(BLANK)

    def do_backspace(self) -> None:
        """Take back the last cell."""
        self.editor.backspace()

    def do_erase(self) -> None:
        """Empty the cell."""
        self.editor.erase()

    def do_clear(self) -> None:
        """Empty the board."""
        self.editor.clear()

    def do_play(self) -> None:
        """Start the game, or say why not."""
        try:
            if game := self.editor.start_game():
                self.ninefold.play(game)
            else:
                self._remark = _WARNING
        except UnplayableError as error:
            self._remark = f"It cannot be played: {error}."
