"""The screen at the end of a game."""

from textual.content import Content

from ninefold.play.debouncing import Debouncer
from ninefold.play.history import Author
from ninefold.play.moves import Place
from ninefold.review.game_over import EXIT, LEARN, MENU, NEW_GAME, NEXT_PUZZLE, GameOver
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.drawing.big_digits import big_digit
from ninefold.ui.drawing.celebrations import victory
from ninefold.ui.keys import bindings_for
from ninefold.views.scene import Ink

HEIGHT_FOR_TIME = 26  # lines that the panel needs, to have the time in large digits
_TAKE_IT_AWAY = (NEXT_PUZZLE.id, NEW_GAME.id, LEARN.id, MENU.id)  # the actions that leave


class ResultScreen(BoardScreen[GameOver]):
    """Shows a game that is over."""

    BINDINGS = bindings_for(GameOver.ACTIONS)  # its keys
    OPENS_PASTES = True  # since nothing is under way
    OWN_ACTIONS = BoardScreen.OWN_ACTIONS | {  # the ways out
        NEXT_PUZZLE.id: "app.next_puzzle",
        LEARN.id: "app.learn",
        MENU.id: "app.menu",
        EXIT.id: "app.quit",
    }

    def __init__(self, controller: GameOver) -> None:
        """Show the result."""
        super().__init__(controller)
        self._leaving = Debouncer()  # of the keys that take the result away

    def panel_chart(self) -> list[Content]:
        """A win's time in large digits, if the window has room for them."""
        app, face = self.app, self.app.written(self.view.facts.corner)
        panel, is_solid = app.arrangement.panel, not app.arrangement.cell.simple
        has_room = panel.height >= HEIGHT_FOR_TIME and panel.width >= 5 * len(face)
        if not (self.controller.is_won and face and has_room):
            return []
        lines = zip(*(big_digit(character, is_solid) for character in face), strict=True)
        return [Content(), *(app.palette.text("".join(line), Ink.GOOD) for line in lines)]

    def on_mount(self) -> None:
        """Celebrate a win."""
        game = self.controller.game
        if self.controller.is_won:
            placed = [(e.action.cell, e.author) for e in game.log if isinstance(e.action, Place)]
            finished = [cell for cell, author in placed if author is Author.FINISH]
            self.desk.celebrate(victory(placed[-1][0] if placed else game.cursor.cell, finished))

    def on_screen_resume(self) -> None:
        """Count the key that led here as the first that leaves, so that its repeat does nothing."""
        self._leaving = Debouncer()
        self._leaving.is_repeat("leave")

    async def action_take(self, id: str) -> None:
        """Keep the result on show if the key that would take it away is held or typed ahead."""
        if not (id in _TAKE_IT_AWAY and self._leaving.is_repeat("leave")):
            await super().action_take(id)
