"""The part of a screen with a strong solver's tools: selecting, scanning, colours, the mouse."""

from textual import events

from ninefold.core.grid import Cell
from ninefold.play.commands import Command, Verb
from ninefold.play.cursor import Mode
from ninefold.ui.board.controls import Controls
from ninefold.ui.page import Part
from ninefold.ui.widgets.board import Gesture

_KEEP_OPEN = ("tools", "up", "down", "page_up", "page_down")  # the keys that work the card itself


class Tools(Part):
    """Works the cursor of any controller."""

    NAME = "tools"  # for bindings

    def __init__(self, controls: Controls) -> None:
        """Take over the mouse, and start with the tools' buttons hidden."""
        super().__init__(controls.page)
        self.is_open = False  # whether the card has a button for each tool
        self._controls = controls  # which has the cursor, and passes commands on
        controls.take_gesture = self._take_gesture

    def take_key(self, event: events.Key) -> None:
        """Buttons that lie over the board go away once one is used, so that its effect shows."""
        if self.is_open and not self.app.arrangement.beside:
            active = self.page.active_bindings.get(event.key)
            self.is_open = active is None or active.binding.id in _KEEP_OPEN

    def _take_gesture(self, cell: Cell, gesture: Gesture) -> None:
        """Move, select, or write what the player holds."""
        cursor = self._controls.cursor
        match gesture:
            case Gesture.PRESS:
                cursor.press(cell)
            case Gesture.DRAG:
                cursor.go_to(cell, extend=True)
            case Gesture.TOGGLE:
                cursor.toggle(cell)
            case Gesture.CLICK if not cursor.picking:
                self._controls.do(Command(Verb.CLICK))
            case Gesture.RIGHT_CLICK:
                if cell not in cursor.cells:
                    cursor.go_to(cell)
                self._controls.do(Command(Verb.RIGHT_CLICK))

    def action_toggle(self) -> None:
        """Show or hide the tools' buttons."""
        self.is_open = not self.is_open

    def action_switch(self, mode: str) -> None:
        """Switch between digits and the mode with this name."""
        self._controls.cursor.switch(Mode(mode))

    def action_hold_colour(self, colour: int) -> None:
        """Take a click on one of the panel's colours: hold it, and paint a selection with it."""
        self._controls.cursor.colour = colour
        if len(self._controls.cursor.cells) > 1:
            self._controls.do(Command(Verb.WRITE_HELD))

    def action_select(self, down: int, right: int) -> None:
        """Move the cursor, and keep the cell that it leaves selected."""
        self._controls.cursor.move(down, right, extend=True)

    def action_pick(self) -> None:
        """Keep this cell selected, or stop that."""
        self._controls.cursor.pick()

    def action_scan(self, direction: int) -> None:
        """Highlight the next digit (1) or the previous one (-1)."""
        self._controls.cursor.step_highlight(self._controls.controller().position.grid, direction)

    def action_pairs(self) -> None:
        """Show or hide the cells with two candidates."""
        cursor = self._controls.cursor
        cursor.pairs = not cursor.pairs
        self.page.message = "The cells with two candidates are lit." if cursor.pairs else ""

    def action_links(self) -> None:
        """Draw the highlighted digit's strong links, or stop that."""
        cursor = self._controls.cursor
        cursor.links = bool(cursor.highlight) and not cursor.links
        self.page.message = "" if cursor.highlight else "First highlight a digit."
