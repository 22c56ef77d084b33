"""The review's screen. To any board's it adds the timeline, and the table of splits."""

from textual.content import Content

from ninefold.review.replay import Replay
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.keys import bindings_for
from ninefold.ui.review.summary import summary_lines
from ninefold.ui.review.timeline import timeline

_ABOVE_CARD = 6  # lines of the panel that the heading, the timeline and the card's title take


class ReviewScreen(BoardScreen[Replay]):
    """Shows a review, which may still be under way."""

    BINDINGS = bindings_for(Replay.ACTIONS)  # its keys
    OPENS_PASTES = True  # since nothing is under way

    def panel_chart(self) -> list[Content]:
        """The timeline. A frame's words need its room, and a status line has only one bar."""
        replay, app = self.controller, self.app
        if replay.frame or replay.is_asking or not replay.review.timing.splits:
            return []
        with_par = not app.settings.hide_strength
        lines = timeline(replay, app.arrangement.panel.width, app.palette, with_par)
        return lines if app.arrangement.beside else lines[1:]

    def card_chart(self) -> list[Content]:
        """On the summary: par and strength, the splits, the losses, and what to work on."""
        review, app, arrangement = self.controller.review, self.app, self.app.arrangement
        if not (self.controller.is_on_summary and review.timing.splits):
            return []
        room = (arrangement.panel.width, arrangement.panel.height - _ABOVE_CARD)
        if not arrangement.beside:  # the card is in a box, over the board
            room = (arrangement.floating_width - 4, arrangement.window.height - 3)
        return summary_lines(review, room, app.palette, app.settings.hide_strength, app.written)

    def action_show_moment(self, index: int) -> None:
        """Go to the moment that was clicked."""
        self.controller.show(self.controller.review.timing.moments[index])
