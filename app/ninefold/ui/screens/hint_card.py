"""What a hint says, in a game and in Practice."""

from dataclasses import replace

from ninefold.logic.ladder import LADDER
from ninefold.logic.picture import picture_of
from ninefold.logic.step import Role, Step
from ninefold.play.hints import Correction, Hint
from ninefold.ui import keys
from ninefold.ui.render.palette import Chip, Ink
from ninefold.ui.render.scenes import CHIPS
from ninefold.ui.widgets.card import Card

# What a legend calls each role, unless the step has a word of its own for it.
_ROLE_WORDS = {
    Role.PATTERN: "pattern",
    Role.OTHER: "extra",
    Role.TRUE: "true",
    Role.FALSE: "false",
    Role.ELIMINATED: "ruled out",
}


def hint_card(hint: Hint | Correction) -> Card:
    """A hint at its present stage, with what the hint key will do next."""
    if isinstance(hint, Correction):
        put_right = replace(keys.HINT, description="Put it right")
        return Card("Hint", hint.text, [put_right], Ink.BAD, lead="Mistake")
    step, name = hint.step, LADDER[hint.step.technique].name
    if not hint.shown:
        return Card("Hint 1/3", step.nudge, [replace(keys.HINT, description="Show me")], lead=name)
    apply = replace(keys.HINT, description="Apply")
    return Card("Hint 2/3", step.text, [apply], lead=name, chips=_legend(step))


def _legend(step: Step) -> list[tuple[Chip, int, str]]:
    """A sample of each kind of mark that the step leaves on the board, and what it means."""
    words = _ROLE_WORDS | dict(step.terms)
    samples = {role: digit for (_, digit), role in picture_of(step.frames).marks.items()}
    return [(CHIPS[role], samples[role], word) for role, word in words.items() if role in samples]
