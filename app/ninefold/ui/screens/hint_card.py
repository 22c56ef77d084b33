"""What a hint says, on any screen that gives one."""

from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Role, picture_of
from ninefold.logic.wording import goal
from ninefold.play.hints import Hint
from ninefold.ui.drawing.legend import legend_of
from ninefold.ui.drawing.palette import Ink, Palette
from ninefold.ui.widgets.card import Card

_IF_IT_STAYS = {Role.TRUE: "would be true", Role.FALSE: "would be false"}  # a mistake's legend


def hint_card(hint: Hint, palette: Palette, numbered: bool, title: str = "Hint") -> Card:
    """A hint at its present stage. `numbered` says that the board has numbers for arrows."""
    step = hint.step
    if step is None:
        lead, ink, terms, to_prove = "Mistake", Ink.BAD, _IF_IT_STAYS, ""
    else:
        lead, ink, terms = LADDER[step.technique].name, Ink.ACCENT, dict(step.terms)
        to_prove = goal(step.eliminate) if step.eliminate and hint.shown > 1 else ""
        if not hint.shown:
            return Card(title, step.nudge, lead=lead)
    frames = hint.frames[: hint.shown]
    *earlier, text = (frame.text for frame in frames)
    legend = legend_of(picture_of(frames), terms, palette, numbered)
    if step is None and hint.shown == 1:
        legend = []  # the mistake is only crossed so far
    if len(hint.frames) > 1:
        title += f" {hint.shown}/{len(hint.frames)}"
    return Card(title, text, (), ink, lead, legend, goal=to_prove, earlier=earlier, reading=True)
