"""The game screen."""

from dataclasses import replace

from textual import events
from textual.binding import Binding

from ninefold.opening.paths import looks_like_path
from ninefold.play.clock import clock_face
from ninefold.play.finishing import completed_by
from ninefold.play.game import Game
from ninefold.play.moves import Place
from ninefold.play.table import Origin, Phase
from ninefold.ui import game_keys, keys
from ninefold.ui.drawing.celebrations import wave
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import with_mistakes, with_trial
from ninefold.ui.messages import Play
from ninefold.ui.screens.dialogs import PauseDialog, RewindDialog, SeveralSolutionsDialog
from ninefold.ui.screens.game_card import FULL_BUT_WRONG, game_card
from ninefold.ui.screens.hinted_board import CLOSE_HINT
from ninefold.ui.screens.tool_board import ToolBoardScreen
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

TICK_SECONDS = 0.1  # between two beats of the clock
GRADING_DELAY = 0.2  # seconds, so that grading does not hold up the first frame
LONGEST_PASTE = 2000  # keys: enough for a whole game, with notes

_PASTED_KEYS = {" ": "space", "\t": "tab"}  # pasted characters that Textual has a name for


def game_title(game: Game) -> str:
    """What the panel calls a game."""
    level = game.level.title if game.level else "Custom"
    return f"Daily {level}" if game.origin is Origin.DAILY else level


class GameScreen(ToolBoardScreen):
    """Passes actions to a `Game`, and shows it."""

    BINDINGS = [*game_keys.GAME_KEYS]  # by job

    def __init__(self, game: Game) -> None:
        """Show a game."""
        super().__init__(game)
        self._second = 0  # on the clock, when it was last drawn
        self._events_seen = len(game.log)  # so that each digit is celebrated only once

    # What there is to see

    def scene(self) -> Scene:
        """The board, unless a pause hides it."""
        game = self.game
        if game.phase is Phase.PAUSED:
            return Scene()
        scene = self.hinted_scene(game.givens)
        if game.hint and game.hint.shown:
            return scene
        return with_mistakes(
            with_trial(scene, game.tentative), game.flagged.still_in(game.position)
        )

    def facts(self) -> Facts:
        """The level, the clock, the mode and the counts."""
        game = self.game
        clock = "" if self.app.settings.hide_clock else clock_face(game.clock.seconds)
        message = FULL_BUT_WRONG if game.full_but_wrong else game.message
        title = game_title(game) if game.bookmark is None else "Trial"
        return self.playing_facts(title, clock)._replace(message=message)

    def card(self) -> Card:
        """The hint, a message, or more keys. Under a dialog there is none."""
        game = self.game
        if not self.is_active:
            return Card("", minor=True)
        if game.hint:
            return self.hint_card(game.hint)
        return game_card(game, self.tools_open)

    def bar_keys(self) -> list[Binding]:
        """During a search, only the way out. With no panel, also the keys that its card has."""
        if self.game.looking:
            return [CLOSE_HINT]
        if self.game.hint or self.app.arrangement.beside:
            return super().bar_keys()
        tools = replace(game_keys.TOOLS, description="Tools")
        return [tools, *(binding for binding in game_keys.GAME_KEYS if binding.show)]

    def after_action(self) -> None:
        """Draw the game, and celebrate what a digit has finished. A win leads on to its result."""
        game = self.game
        move = game.log[-1].action if len(game.log) > self._events_seen else None
        if isinstance(move, Place) and (cells := completed_by(game.position, move.cell)):
            self.celebrate(wave(move.cell, cells))
        self._events_seen = len(game.log)
        super().after_action()
        if game.over:
            self.post_message(Play(game))

    # Time

    def on_mount(self) -> None:
        """Start the clock and the grading, and warn of several solutions."""
        self.set_interval(TICK_SECONDS, self._tick)
        self.set_timer(GRADING_DELAY, lambda: self.think_between_keys(self.game.think))
        if self.game.take_warning():
            self.app.push_screen(SeveralSolutionsDialog())

    def on_screen_resume(self) -> None:
        """Run the clock again, and follow the settings, which may have changed meanwhile."""
        self.game.clear_notes = self.app.settings.auto_clear_notes
        self.on_resize()

    def on_screen_suspend(self) -> None:
        """Stop the clock under another screen."""
        self.game.watch(False)
        self.redraw()

    def on_resize(self) -> None:
        """The clock also stands still in a window that is too small."""
        self.game.watch(self.is_active and not self.app.too_small)

    def _tick(self) -> None:
        """Run the clock, and show each new second."""
        self.game.tick()
        if int(self.game.clock.seconds) != self._second:
            self._second = int(self.game.clock.seconds)
            self.redraw()

    # Input

    def on_paste(self, event: events.Paste) -> None:
        """Take pasted text as keys. It may not answer a question, or go on to another screen."""
        text = event.text
        if looks_like_path(text):
            return  # a dropped file, which is for the app to answer
        event.stop()
        if len(text) <= LONGEST_PASTE and all(c.isalnum() or c.isspace() for c in text):
            self.app.type_on(self, (_PASTED_KEYS.get(c, c) for c in text if c not in "\r\n"))
        else:
            self.tell("That paste is not a run of keys.")

    def action_erase(self) -> None:
        """Erase what the selected cells hold."""
        self.game.erase()

    def action_fill_notes(self) -> None:
        """Fill in the notes."""
        self.game.fill_notes(key=keys.key_name(self.app.keys_of(game_keys.FILL)[0]))

    def action_undo(self) -> None:
        """Take the last move back."""
        self.game.undo()

    def action_redo(self) -> None:
        """Make the move that was taken back again."""
        self.game.redo()

    def action_hint(self) -> None:
        """Ask for a hint, or for more of it. A long search goes on between keys."""
        was_looking = self.game.looking
        super().action_hint()
        if self.game.looking and not was_looking:
            self.think_between_keys(self.game.think_of_hint)

    def action_solve_cell(self) -> None:
        """Have the solver fill the cell."""
        self.game.solve_cell()

    def action_check(self) -> None:
        """Check the board, and if there is a mistake, offer to rewind."""
        self.game.check()
        if self.game.flagged.cells:
            self.app.push_screen(RewindDialog(self.game.flagged), self._rewind)

    def _rewind(self, confirmed: bool | None) -> None:
        """Take the answer to that offer."""
        if confirmed:
            self.game.rewind()
            self.redraw()

    def action_pause(self) -> None:
        """Stop the clock, and hide the board."""
        self.game.pause()
        self.app.push_screen(PauseDialog(), self._resume)

    def _resume(self, _: bool | None) -> None:
        """Play on."""
        self.game.resume()
        self.redraw()

    async def action_cancel(self) -> None:
        """Put away what is pending, or with nothing pending, offer to quit."""
        if not self.game.cancel():
            await self.run_action(keys.QUIT.action)
