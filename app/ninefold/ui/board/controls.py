"""The part of a screen that moves the cursor, and hands commands to the controller."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from textual import events

from ninefold.core.grid import BLANK, ROW_LETTERS, Cell, Digit, cell_at, row_of
from ninefold.play.commands import Command, Controller, Outcome, Verb
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.narration import remark
from ninefold.ui import keys
from ninefold.ui.board.desk import Desk
from ninefold.ui.keys import key_name
from ninefold.ui.page import Part
from ninefold.ui.widgets.board import Gesture
from ninefold.ui.widgets.panel import Facts


class GoTo(NamedTuple):
    """Waiting for a row's letter, and then for a column's number."""

    row: str = ""  # its letter or its number, once that is typed

    def __str__(self) -> str:
        """What the panel shows meanwhile."""
        return f"Go to {self.row:_<2}"

    def take(self, key: str, digit: Digit, cursor: Cursor) -> "GoTo | None":
        """Take the next key, with its digit if it has one, and return what is still awaited."""
        if not self.row and digit:  # as in r1c1
            return GoTo(str(digit))
        if not self.row and len(key) == 1 and key.isalpha():
            # Any letter will do for now. Otherwise the 7 of a mistyped "g j 7" would be placed.
            return GoTo(key.upper())
        for names in (ROW_LETTERS, "123456789"):
            if self.row in tuple(names) and digit:
                cursor.go_to(cell_at(names.index(self.row), digit - 1))
        return None


class Highlight:
    """Waiting for the digit to highlight."""

    def __str__(self) -> str:
        """What the panel shows meanwhile."""
        return "Highlight _"

    def take(self, key: str, digit: Digit, cursor: Cursor) -> None:
        """Take the digit. Any other key calls it off."""
        if digit:
            cursor.highlight = digit


Chord: TypeAlias = GoTo | Highlight  # a command that is begun


_DIGIT_IDS = {binding.id: n for n, binding in enumerate(keys.digits(""), 1)}  # their digits
_SCROLL_IDS = ("page_up", "page_down")  # the bindings that leave a message on show


class Controls(Part):
    """Turns keys and clicks into commands, and their outcomes into the page's message."""

    NAME = "controls"  # for bindings
    SHOWS_MESSAGE = True  # the page puts it in its card

    def __init__(
        self,
        desk: Desk,
        controller: Callable[[], Controller],
        on_outcome: Callable[[Outcome], None] = lambda outcome: None,
    ) -> None:
        """`controller` gives the present one: a game, an exercise, the tutorial or the editor."""
        super().__init__(desk.page)
        self.controller = controller  # a drill has a new one for each position
        self.take_gesture = self._press  # what the mouse does; `Tools` has more uses for it
        self._desk, self._on_outcome = desk, on_outcome  # the board; and who is told of outcomes
        self._chord: Chord | None = None  # a command of several keys that is begun
        desk.board.take_gesture = self._gesture

    @property
    def cursor(self) -> Cursor:
        """The controller's cursor."""
        return self.controller().cursor

    def do(self, command: Command) -> Outcome:
        """Carry out a command, and have the page say what came of it."""
        outcome = self.controller().do(command)
        fill, undo = (key_name(self.app.keys_of(key)[0]) for key in (keys.FILL, keys.UNDO))
        self.page.message = remark(outcome, f"Press {fill}", f"Press {undo}")
        self._on_outcome(outcome)
        return outcome

    def facts(self, title: str, corner: str) -> Facts:
        """The facts of a board that is played, with the mode."""
        position, cursor = self.controller().position, self.cursor
        label = str(self._chord) if self._chord else cursor.writes.value
        return Facts(
            title,
            corner,
            position,
            cursor.cell,
            label,
            unusual=label != Mode.DIGITS.value,
            selected=len(cursor.cells) if cursor.selection else 0,
            highlight=cursor.highlight,
            colour=cursor.colour if cursor.mode is Mode.COLOURS else 0,
        )

    def take_key(self, event: events.Key) -> None:
        """Clear the message, and carry on any command that is begun."""
        if self.page.message:
            active = self.page.active_bindings.get(event.key)
            if not (active and active.binding.id in _SCROLL_IDS):
                self.page.tell("")
        if self._chord:
            chord, self._chord = self._chord, None
            active = self.page.active_bindings.get(event.key)
            digit = _DIGIT_IDS.get(active.binding.id, BLANK) if active else BLANK
            is_text = len(event.key) == 1 or event.is_printable
            if digit or is_text or event.key in ("escape", "backspace"):
                event.stop()
                self._chord = chord.take(event.key, digit, self.cursor)
            self.page.redraw()

    def _gesture(self, cell: Cell, gesture: Gesture) -> None:
        """Take a gesture of the mouse. Like a key, it ends a message or a begun command."""
        self._chord, self.page.message = None, ""
        self.take_gesture(cell, gesture)
        self.page.after_action()

    def _press(self, cell: Cell, gesture: Gesture) -> None:
        """Move to the cell that was pressed."""
        if gesture is Gesture.PRESS:
            self.cursor.go_to(cell)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        """A key works only if the controller takes its command."""
        if action == "do" and not self.controller().takes(Verb(str(parameters[0]))):
            return False
        if action == "notes" and not self.controller().takes(Verb.NOTE):
            return False
        return super().check_action(action, parameters)

    def action_do(self, verb: str, digits: list[Digit]) -> None:
        """Hand a command to the controller."""
        self.do(Command(Verb(verb), digits))

    def action_move(self, down: int, right: int) -> None:
        """Move the cursor. A card over the board gets out of its way."""
        self.cursor.move(down, right)
        self._desk.action_peek(lower_half=row_of(self.cursor.cell) > 4)

    def action_next_empty(self, direction: int) -> None:
        """Go to the next empty cell (1) or the previous one (-1)."""
        self.cursor.move_to_empty(self.controller().position, direction)

    def action_keypad(self, digit: Digit) -> None:
        """Take a click on one of the panel's digits: as its key, or to change the one held."""
        if "tools" in self.page.parts and self.cursor.keypad_holds:
            self.action_hold(digit)
        else:
            self.app.simulate_key(self.app.keys_of(keys.digits("")[digit - 1])[0])

    def action_hold(self, digit: Digit) -> None:
        """Highlight a digit, or if it already is, no digit."""
        self.cursor.highlight = BLANK if digit == self.cursor.highlight else digit

    def action_notes(self) -> None:
        """Switch between digits and notes."""
        self.cursor.switch(Mode.NOTES)

    def action_go_to(self) -> None:
        """Wait for a cell's name."""
        self._chord = GoTo()

    def action_highlight(self) -> None:
        """Wait for a digit to highlight."""
        self._chord = Highlight()
