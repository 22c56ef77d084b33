"""The game screen. Its dialogs are imported on first use, for a quick start."""

import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial

from textual import events
from textual.binding import Binding

from ninefold import about
from ninefold.core.grid import to_line
from ninefold.opening.paths import looks_like_path
from ninefold.play import narration, pencil
from ninefold.play.clock import clock_face
from ninefold.play.commands import Command, Outcome, Phase, Verb, What
from ninefold.play.cursor import Mode
from ninefold.play.finishing import completed_by, why_no_finish
from ninefold.play.game import Game
from ninefold.play.moves import Place
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import Hints, hint_card
from ninefold.ui.board.ticking import Ticking
from ninefold.ui.board.tools import Tools
from ninefold.ui.drawing.celebrations import wave
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import with_impossible_notes, with_mistakes, with_trial
from ninefold.ui.game.buttons import KEEP, first_keys, tool_keys, useful_keys
from ninefold.ui.messages import Play
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

COPY_SECONDS = 2.0  # after which a clipboard that does not answer is given up
GRADING_DELAY = 0.2  # seconds, so that grading does not hold up the first frame

_ASK_HINT = replace(keys.HINT, description="Ask for a hint")  # when the player is plainly stuck


class GameScreen(Page):
    """Shows a `Game`. Its parts pass the keys on."""

    ABOUT = about.GAME  # for help
    BINDINGS = [*keys.GAME_KEYS]  # by job

    def __init__(self, game: Game) -> None:
        """Show a game."""
        super().__init__()
        self.game, self.message = game, game.preface  # the controller, and its first words
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: game, self._follow)  # the cursor and commands
        self.tools = Tools(self.controls)  # selecting, scanning, colours and the mouse
        self.hints = Hints(self.desk, self.controls, lambda: game.hint)  # any hint's frames
        self.ticking = Ticking(self, lambda: game)  # the clock

    # What there is to see

    @property
    def shows_board(self) -> bool:
        """A dialog covers only a part of the board, so the clock runs on under it."""
        pages = [screen for screen in self.app.screen_stack if isinstance(screen, Page)]
        return pages[-1:] == [self] and not self.app.too_small

    def scene(self) -> Scene:
        """The board, unless a pause hides it."""
        game = self.game
        if game.phase is Phase.PAUSED:
            return Scene()
        scene = self.hints.scene(game.givens)
        if game.hint and game.hint.shown:
            return scene
        scene = with_trial(scene, game.history.tentative)
        if self.app.settings.mark_impossible_notes:
            scene = with_impossible_notes(scene, game.position)
        return with_mistakes(scene, game.known_mistakes)

    def facts(self) -> Facts:
        """The level, the clock, the mode and the counts."""
        game = self.game
        clock = "" if self.app.settings.hide_clock else clock_face(game.clock.seconds)
        message = narration.FULL_BUT_WRONG if game.position.is_full_but_wrong else self.message
        title = "Trial" if game.history.in_trial else narration.game_title(game)
        # A wrong digit may break no rule. Three ticks over its correction would seem to deny it.
        is_correcting = game.hint is not None and game.hint.step is None
        verdicts = not (is_correcting and game.position.conflicts.valid)
        return self.controls.facts(title, clock)._replace(message=message, verdicts=verdicts)

    def card(self) -> Card:
        """The hint, the tools, or else the status. Under a dialog there is none."""
        game = self.game
        if not self.is_active:
            return Card("", minor=True)
        if game.hint:
            return hint_card(self.app, game.hint)
        if game.looking:
            return Card.of(narration.search_saying(game))
        if self.tools.is_open:
            return Card("Tools", "", tool_keys(game), Ink.TEXT, footnote=self.message)
        return self._status_card()._replace(minor=True)

    def _status_card(self) -> Card:
        """The message, with the keys that matter now."""
        game, message = self.game, self.message
        if game.position.is_full_but_wrong:
            return Card("Not yet", "", [_ASK_HINT, keys.ERASE], Ink.BAD, narration.FULL_BUT_WRONG)
        if game.history.in_trial:
            buttons = [KEEP, keys.GO_BACK, keys.TOOLS]
            return Card("Trial", "New entries are tentative.", buttons, lead=message)
        if game.cursor.mode is Mode.COLOURS:
            what = "cells. Highlight a digit to colour that instead"
            if digit := game.cursor.highlight:
                what = f"the {digit} in a cell"
            buttons = [keys.UNCOLOUR, replace(keys.COLOURS, description="Done"), keys.TOOLS]
            return Card("Colours", f"1 to 4 colour {what}.", buttons, Ink.TEXT, message)
        if not why_no_finish(game.position, game.givens, game.level):
            return Card.of(narration.NEARLY_THERE._replace(lead=message), [keys.FINISH, keys.TOOLS])
        return Card("Status" if message else "Keys", "", useful_keys(game), Ink.TEXT, message)

    def bar_keys(self) -> list[Binding]:
        """The keys of a hint, or else the first that a player needs."""
        if self.game.looking:
            return [keys.CANCEL]
        if self.game.history.in_trial and not (self.game.hint or self.app.arrangement.beside):
            return [KEEP, keys.GO_BACK, keys.HINT, keys.HELP]  # there is no card to name them
        return self.hints.bar_keys() or first_keys(self.app, self.game)

    def _follow(self, outcome: Outcome) -> None:
        """Do what an outcome calls for: a flash, a question, more searching, or the result."""
        game = self.game
        move = game.log[-1].action if outcome.before is not outcome.after else None
        if isinstance(move, Place) and (cells := completed_by(game.position, move.cell)):
            self.desk.celebrate(wave(move.cell, cells))
        if outcome.what is What.MISTAKES:
            from ninefold.ui.dialogs import RewindDialog

            self.app.push_screen(RewindDialog(outcome), partial(self._answered, Verb.REWIND))
        elif outcome.what is What.LISTED:
            from ninefold.ui.column import MenuScreen  # slow to import

            items = partial(narration.steps_menu, game.listed, self.app.settings.r1c1)
            self.app.push_screen(MenuScreen("All steps", about.ALL_STEPS, items, self._show_step))
        elif game.looking and outcome.what is What.HINTING:
            self.think_between_keys(game.think_of_hint)
        elif game.over:
            self.post_message(Play(game))

    def _show_step(self, index: int) -> None:
        """Close the list of steps, and draw the one that was chosen."""
        self.app.pop_screen()
        self.controls.do(Command(Verb.SHOW_STEP, [index]))

    def _answered(self, verb: Verb, confirmed: bool | None) -> None:
        """Take the answer to a dialog. A yes carries out a command."""
        if confirmed:
            self.controls.do(Command(verb))
            self.catch_up()

    # Time

    def on_mount(self) -> None:
        """Start the grading, and warn of several solutions."""
        self.set_timer(GRADING_DELAY, lambda: self.think_between_keys(self.game.think))
        if self.game.warning_due:
            self.game.warning_due = False
            from ninefold.ui.dialogs import SeveralSolutionsDialog

            self.app.push_screen(SeveralSolutionsDialog())

    def catch_up(self) -> None:
        """Follow the settings."""
        self.game.follow(self.app.settings.auto_clear_notes, self.app.settings.show_wrong_digits)
        super().catch_up()

    def on_screen_suspend(self) -> None:
        """Put the card away under another screen."""
        self.redraw()

    # Input

    def on_paste(self, event: events.Paste) -> None:
        """Write pasted digits. A paste is never taken for keys, whose letters would be commands."""
        if looks_like_path(event.text):
            return  # a dropped file, which is for the app to answer
        event.stop()
        command = pencil.pasted(event.text, self.game.cursor)
        if command:
            self.controls.do(command)
        self.tell(self.message if command else narration.NOT_PASTED)

    def action_pause(self) -> None:
        """Stop the clock, and hide the board."""
        self.controls.do(Command(Verb.PAUSE))
        from ninefold.ui.dialogs import PauseDialog

        self.app.push_screen(PauseDialog(), partial(self._answered, Verb.RESUME))

    async def action_cancel(self) -> None:
        """Put away what is pending, or with nothing pending, offer to quit."""
        if self.controls.do(Command(Verb.CANCEL)).what is What.NOTHING:
            await self.run_action(keys.QUIT.action)

    def action_copy(self) -> None:
        """Copy the givens, and nothing of the position: games cannot be saved."""
        line = to_line(self.game.givens)
        self.app.copy_to_clipboard(line)
        self.run_worker(partial(_copy_by_pyperclip, line), thread=True)
        self.message = "The givens are sent to the clipboard."


def _copy_by_pyperclip(text: str) -> None:
    """Put the text on the system's clipboard, since many terminals ignore Textual's request to.

    pyperclip runs as a program of its own. Called in this process, a tool such as xclip would
    write its errors over the board, and could hold up the exit for ever.
    """
    command = [sys.executable, "-P", "-m", "pyperclip", "--copy", text]
    nowhere = subprocess.DEVNULL
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=COPY_SECONDS)
