"""A board that has a cursor: the base of the game, the drills, the tutorial and the editor."""

from abc import abstractmethod
from typing import Protocol

from textual import events

from ninefold.core.grid import BLANK, Cell, Digit, row_of
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.position import Position
from ninefold.ui import keys
from ninefold.ui.screens.board import BoardScreen
from ninefold.ui.screens.chord import Chord, GoTo, Highlight
from ninefold.ui.widgets.board import BoardView, Gesture
from ninefold.ui.widgets.panel import Facts

_DIGIT_IDS = {binding.id: n for n, binding in enumerate(keys.digits(""), 1)}  # their digits
_SCROLL_IDS = ("page_up", "page_down")  # the bindings that leave a message on show


class Controller(Protocol):
    """What such a screen needs of the controller behind it."""

    cursor: Cursor  # which the screen moves
    message: str  # what came of the last action; the next key clears it

    @property
    def position(self) -> Position:
        """The board as it stands."""

    def enter(self, digit: Digit) -> None:
        """Take a digit at the cursor."""


class CursorBoardScreen(BoardScreen):
    """Moves the cursor by keys and clicks, and takes the commands of several keys."""

    def __init__(self) -> None:
        """Start with no command under way."""
        super().__init__()
        self._chord: Chord | None = None  # a command of several keys that is begun

    @property
    @abstractmethod
    def controller(self) -> Controller:
        """The game, the exercise or the editor."""

    def playing_facts(self, title: str, corner: str) -> Facts:
        """The facts of a board that is played, with the mode."""
        position, cursor = self.controller.position, self.controller.cursor
        mode = cursor.mode
        if mode is Mode.DIGITS and len(cursor.cells) > 1:
            mode = Mode.NOTES  # in a selection, a digit is a note
        label = str(self._chord) if self._chord else mode.value
        return Facts(
            title,
            corner,
            position,
            cursor.cell,
            label,
            unusual=label != Mode.DIGITS.value,
            selected=len(cursor.cells) if cursor.selection else 0,
            highlight=cursor.highlight,
            colour=cursor.colour if mode is Mode.COLOURS else 0,
        )

    def tell(self, message: str) -> None:
        """Show a message in the card."""
        self.controller.message = message
        self.redraw()

    def on_key(self, event: events.Key) -> None:
        """Before the bindings get a key: clear the message, and carry on any begun command."""
        if self.controller.message:
            active = self.active_bindings.get(event.key)
            if not (active and active.binding.id in _SCROLL_IDS):
                self.tell("")
        if self._chord:
            chord, self._chord = self._chord, None
            active = self.active_bindings.get(event.key)
            digit = _DIGIT_IDS.get(active.binding.id, BLANK) if active else BLANK
            is_text = len(event.key) == 1 or event.is_printable
            if digit or is_text or event.key in ("escape", "backspace"):
                event.stop()
                self._chord = chord.take(event.key, digit, self.controller.cursor)
            self.redraw()

    def on_board_view_pointed(self, message: BoardView.Pointed) -> None:
        """Take a gesture of the mouse, which calls off a command that is begun."""
        self._chord = None
        self.take_gesture(message.cell, message.gesture)
        self.after_action()

    def take_gesture(self, cell: Cell, gesture: Gesture) -> None:
        """Move to the cell that was pressed. A game has more uses for the mouse."""
        if gesture is Gesture.PRESS:
            self.controller.cursor.go_to(cell)

    def action_move(self, down: int, right: int) -> None:
        """Move the cursor. A card over the board gets out of its way."""
        self.controller.cursor.move(down, right)
        self.action_peek(lower_half=row_of(self.controller.cursor.cell) > 4)

    def action_next_empty(self, direction: int) -> None:
        """Go to the next empty cell (1) or the previous one (-1)."""
        self.controller.cursor.move_to_empty(self.controller.position, direction)

    def action_digit(self, digit: Digit) -> None:
        """Hand a digit to the controller."""
        self.controller.enter(digit)

    def action_keypad(self, digit: Digit) -> None:
        """Take a click on one of the panel's digits, as its key."""
        self.app.simulate_key(self.app.keys_of(keys.digits("")[digit - 1])[0])

    def action_hold(self, digit: Digit) -> None:
        """Highlight a digit, or if it already is, no digit."""
        cursor = self.controller.cursor
        cursor.highlight = BLANK if digit == cursor.highlight else digit

    def action_notes(self) -> None:
        """Switch between digits and notes."""
        self.controller.cursor.switch(Mode.NOTES)

    def action_go_to(self) -> None:
        """Wait for a cell's name."""
        self._chord = GoTo()

    def action_highlight(self) -> None:
        """Wait for a digit to highlight."""
        self._chord = Highlight()
