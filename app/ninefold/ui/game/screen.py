"""The game screen. To any board's it adds dialogs, celebrations and the clipboard."""

import subprocess
import sys
from contextlib import suppress
from functools import partial

from textual import events

from ninefold.core.grid import to_line
from ninefold.opening.paths import looks_like_path
from ninefold.play import actions, narration
from ninefold.play.commands import Command, Outcome, Phase, Verb, What
from ninefold.play.finishing import completed_by
from ninefold.play.game import Game
from ninefold.play.moves import Place
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.dialogs import PauseDialog, QuestionDialog, RewindDialog, SeveralSolutionsDialog
from ninefold.ui.drawing.celebrations import wave
from ninefold.ui.keys import bindings_for
from ninefold.ui.messages import Play
from ninefold.ui.page import Page
from ninefold.views.playing import Playing
from ninefold.views.view import Card
from ninefold.words import Saying

COPY_SECONDS = 2.0  # after which a clipboard that does not answer is given up
_WORK_THE_CARD = (actions.TOOLS, *actions.PEEK, *actions.SCROLL)  # and leave the tools open


class GameScreen(BoardScreen[Playing]):
    """Shows a game in play."""

    BINDINGS = bindings_for(Playing.ACTIONS)  # its keys
    OWN_ACTIONS = BoardScreen.OWN_ACTIONS | {"copy": "copy"}  # one more

    def __init__(self, game: Game) -> None:
        """Show a game."""
        super().__init__(Playing(game))
        self.game, self.message = game, game.preface  # the rules and the state; its first words

    @property
    def shows_board(self) -> bool:
        """A dialog covers only a part of the board, so the clock runs on under it."""
        pages = [screen for screen in self.app.screen_stack if isinstance(screen, Page)]
        return pages[-1:] == [self] and not self.app.too_small

    def draw(self) -> None:
        """Under a dialog, there is no card."""
        if not self.is_active:
            self.view = self.view._replace(card=Card(Saying(""), is_minor=True))
        super().draw()

    def on_mount(self) -> None:
        """Warn of several solutions."""
        if self.game.warning_due:
            self.game.warning_due = False
            self.app.push_screen(SeveralSolutionsDialog())

    async def action_take(self, id: str) -> None:
        """Buttons that lie over the board go away once one is used, so that its effect shows."""
        if not self.app.arrangement.beside and all(id != action.id for action in _WORK_THE_CARD):
            self.controller.shows_tools = False
        await super().action_take(id)

    def show_outcome(self, outcome: object) -> None:
        """Also do what only a game calls for: a flash, a question, a pause, or the result."""
        super().show_outcome(outcome)
        if not isinstance(outcome, Outcome):
            return
        game, question = self.game, outcome.question
        move = game.log[-1].action if outcome.before != outcome.after else None
        if isinstance(move, Place) and (cells := completed_by(game.position, move.cell)):
            self.desk.celebrate(wave(move.cell, cells))
        if outcome.what is What.MISTAKES:
            self.app.push_screen(RewindDialog(outcome), partial(self._answered, Verb.REWIND))
        elif question and question.yes is Verb.GIVE_UP:
            self.app.call_next(self.app.run_action, "give_up")
        elif question:
            self.app.push_screen(
                QuestionDialog(question.says), partial(self._answered, question.yes)
            )
        elif game.phase is Phase.PAUSED:
            self.app.push_screen(PauseDialog(), partial(self._answered, Verb.RESUME))
        elif game.over:
            self.post_message(Play(game))

    def _answered(self, verb: Verb, confirmed: bool | None) -> None:
        """Take the answer to a dialog. A yes carries out a command."""
        if confirmed:
            self.show_outcome(self.controller.do(Command(verb)))
            self.catch_up()

    def pause(self) -> None:
        """Stop the clock, and hide the board."""
        self.show_outcome(self.controller.do(Command(Verb.PAUSE)))

    def on_paste(self, event: events.Paste) -> None:
        """Pass a paste on to the game, unless it is a dropped file, which the app answers."""
        if not looks_like_path(event.text):
            event.stop()
            self.show_outcome(self.controller.paste(event.text))
            self.after_action()

    def action_copy(self) -> None:
        """Copy the givens, and nothing of the position: games cannot be saved."""
        line = to_line(self.game.givens)
        self.app.copy_to_clipboard(line)
        self.run_worker(partial(_copy_by_pyperclip, line), thread=True)
        self.message = narration.COPIED


def _copy_by_pyperclip(text: str) -> None:
    """Put the text on the system's clipboard, since many terminals ignore Textual's request to.

    pyperclip runs as a program of its own. Called in this process, a tool such as xclip would
    write its errors over the board, and could hold up the exit for ever.
    """
    command = [sys.executable, "-P", "-m", "pyperclip", "--copy", text]
    nowhere = subprocess.DEVNULL
    with suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, timeout=COPY_SECONDS)
