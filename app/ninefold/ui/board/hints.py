"""The part of a screen that shows a hint: on the board, in the card and in the key bar.

What draws a hint is imported on first use, for a quick first frame.
"""

from collections.abc import Callable
from dataclasses import replace

from textual.binding import Binding

from ninefold.core.grid import Grid
from ninefold.logic.step import LinkKind
from ninefold.play.commands import Command, Verb
from ninefold.play.hints import Hint
from ninefold.play.narration import hint_goal, hint_saying
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import playing_scene
from ninefold.ui.keys import bind
from ninefold.ui.page import Help, Part
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.card import Card
from ninefold.words import Saying

_PREVIOUS = bind("page_up", "left_square_bracket", label="Previous")  # for the key bar alone


def hint_card(app: ThemedApp, hint: Hint, saying: Saying | None = None) -> Card:
    """The card for a hint's words, with its earlier frames and the legend of what it draws."""
    from ninefold.logic.ladder import LADDER
    from ninefold.logic.techniques.chains.inferences import AS_SUPPOSED
    from ninefold.ui.drawing.hint_scenes import drawn_picture, is_numbered
    from ninefold.ui.drawing.legend import legend_of

    card = Card.of(saying or hint_saying(hint))
    if not hint.shown:
        return card
    frames = hint.frames[: hint.shown]
    terms = hint.step.terms if hint.step else AS_SUPPOSED
    lesson = LADDER[hint.step.technique].lesson if hint.step else ""
    picture = drawn_picture(hint.frames, hint.shown)
    is_flat = app.arrangement.cell.flat
    if is_flat:  # the smallest cells have no arrows
        picture.links = [link for link in picture.links if link.kind is LinkKind.RAY]
    legend = legend_of(picture, terms, app.palette, is_flat and is_numbered(hint.frames), lesson)
    if hint.step is None and hint.shown == 1:
        legend = []  # the mistake is only crossed so far
    earlier = [frame.text for frame in frames[:-1]]
    card = card._replace(notation=hint.notation(app.settings.r1c1))
    return card._replace(legend=legend, goal=hint_goal(hint), earlier=earlier, reading=True)


class Hints(Part):
    """Shows the controller's hint, and takes the keys that turn its frames."""

    NAME = "hints"  # for bindings

    def __init__(self, desk: Desk, controls: Controls, hint: Callable[[], Hint | None]) -> None:
        """`hint` gives the one that is on show."""
        super().__init__(desk.page)
        self._desk, self._controls, self._hint = desk, controls, hint  # the other parts; the hint

    def scene(self, givens: Grid) -> Scene:
        """The board in play, with any hint."""
        controller, hint = self._controls.controller(), self._hint()
        position = controller.position
        scene = playing_scene(position, givens, controller.cursor, self.app.settings.shade_peers)
        if hint is None:
            return scene
        from ninefold.ui.drawing.hint_scenes import hint_scene

        return hint_scene(scene, position, givens, hint)

    def bar_keys(self) -> list[Binding]:
        """The keys that matter during a hint. With no hint, there are none."""
        hint = self._hint()
        if hint is None:
            return []
        apply = "Apply" if hint.step else "Mend it"
        onward = apply if hint.is_whole else "Next" if hint.shown else "Show me"
        shown = [replace(keys.HINT, description=onward)]
        if hint.shown > 1:
            shown.append(_PREVIOUS)
        if not hint.is_whole:
            shown.append(replace(keys.APPLY, description=apply))
        return [*shown, keys.HELP, keys.CANCEL]

    def help(self) -> Help | None:
        """During a hint, help is a few sentences on its technique."""
        from ninefold.logic.ladder import LADDER  # slow to import

        hint = self._hint()
        if not (hint and hint.step):
            return None
        technique = LADDER[hint.step.technique]
        return Help(technique.name, technique.lesson, keys.HINTS)

    def action_turn(self, direction: int) -> None:
        """Turn the hint's frames, or with no hint, scroll the card."""
        if self._hint():
            self._controls.do(Command(Verb.NEXT_FRAME if direction > 0 else Verb.PREVIOUS_FRAME))
        else:
            self._desk.action_scroll(direction)
