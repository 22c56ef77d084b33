"""The strong solver's tools on a game's board: selecting, scanning, colouring and the mouse."""

import subprocess
import sys
from contextlib import suppress
from functools import partial

from textual import events

from ninefold.core.grid import Cell, Digit, to_line
from ninefold.play.cursor import Mode
from ninefold.play.game import Game
from ninefold.ui.screens.hinted_board import HintedBoardScreen
from ninefold.ui.widgets.board import Gesture

COPY_SECONDS = 2.0  # after which a clipboard that does not answer is given up

_KEEP_TOOLS_OPEN = ("tools", "up", "down", "page_up", "page_down")  # they work the card itself


class ToolBoardScreen(HintedBoardScreen):
    """Passes each tool's action to a `Game`. The game screen adds the rest."""

    def __init__(self, game: Game) -> None:
        """Start with the tools' buttons hidden."""
        super().__init__()
        self.game = game  # the controller
        self.tools_open = False  # whether the card has a button for each tool

    @property
    def controller(self) -> Game:
        """The game."""
        return self.game

    def action_tools(self) -> None:
        """Show or hide the tools' buttons."""
        self.tools_open = not self.tools_open

    def on_key(self, event: events.Key) -> None:
        """Buttons that lie over the board go away once one is used, so that its effect shows."""
        if self.tools_open and not self.app.arrangement.beside:
            active = self.active_bindings.get(event.key)
            self.tools_open = active is None or active.binding.id in _KEEP_TOOLS_OPEN

    # The mouse

    def take_gesture(self, cell: Cell, gesture: Gesture) -> None:
        """Move, select, or write what the player holds."""
        cursor = self.game.cursor
        self.game.message = ""
        match gesture:
            case Gesture.PRESS:
                cursor.press(cell)
            case Gesture.DRAG:
                cursor.go_to(cell, extend=True)
            case Gesture.TOGGLE:
                cursor.toggle(cell)
            case Gesture.CLICK if not cursor.picking:
                self.game.click()
            case Gesture.RIGHT_CLICK:
                if cell not in cursor.cells:
                    cursor.go_to(cell)
                self.game.click(right_button=True)

    def action_keypad(self, digit: Digit) -> None:
        """Take a click on one of the panel's digits. A player who holds one is changing it."""
        if self.game.cursor.keypad_holds:
            self.action_hold(digit)
        else:
            super().action_keypad(digit)

    def action_hold_colour(self, colour: int) -> None:
        """Take a click on one of the panel's colours: hold it, and paint a selection with it."""
        self.game.cursor.colour = colour
        if len(self.game.cursor.cells) > 1:
            self.game.enter_held()

    # Selecting and scanning

    def action_select(self, down: int, right: int) -> None:
        """Move the cursor, and keep the cell that it leaves selected."""
        self.game.cursor.move(down, right, extend=True)

    def action_pick(self) -> None:
        """Keep this cell selected, or stop that."""
        self.game.cursor.pick()

    def action_scan(self, direction: int) -> None:
        """Highlight the next digit (1) or the previous one (-1)."""
        self.game.cursor.step_highlight(self.game.position.grid, direction)

    def action_pairs(self) -> None:
        """Show or hide the cells with two candidates."""
        cursor = self.game.cursor
        cursor.pairs = not cursor.pairs
        self.game.message = "The cells with two candidates are lit." if cursor.pairs else ""

    def action_enter_held(self) -> None:
        """Write the highlighted digit."""
        self.game.enter_held()

    # Marks, colours and trials

    def action_marks(self) -> None:
        """Switch between digits and box marks."""
        self.game.cursor.switch(Mode.MARKS)

    def action_colours(self) -> None:
        """Switch between digits and colours."""
        self.game.cursor.switch(Mode.COLOURS)

    def action_clear_colours(self) -> None:
        """Clear every colour."""
        self.game.clear_colours()

    def action_trial(self) -> None:
        """Begin a trial, or keep it."""
        self.game.toggle_trial()

    def action_go_back(self) -> None:
        """Take the trial back."""
        self.game.take_trial_back()

    # The whole board

    def action_finish(self) -> None:
        """Fill in the last singles."""
        self.game.finish()

    def action_restart(self) -> None:
        """Go back to the givens."""
        self.game.restart()

    def action_copy(self) -> None:
        """Copy the givens, and nothing of the position: games cannot be saved."""
        line = to_line(self.game.givens)
        self.app.copy_to_clipboard(line)
        self.run_worker(partial(_copy_by_pyperclip, line), thread=True)
        self.game.message = "The givens are sent to the clipboard."


def _copy_by_pyperclip(text: str) -> None:
    """Put the text on the system's clipboard, since many terminals ignore Textual's request to.

    pyperclip runs as a program of its own. Called in this process, a tool such as xclip would
    write its errors over the board, and could hold up the exit for ever.
    """
    command = [sys.executable, "-P", "-m", "pyperclip", "--copy", text]
    nowhere = subprocess.DEVNULL
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=COPY_SECONDS)
