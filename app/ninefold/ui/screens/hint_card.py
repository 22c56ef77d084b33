"""What a hint says, on any screen that gives one."""

from collections.abc import Mapping, Sequence

from ninefold.logic.ladder import LADDER
from ninefold.logic.picture import Picture, picture_of
from ninefold.logic.step import Frame, LinkKind, Role
from ninefold.logic.wording import goal
from ninefold.play.corrections import Correction
from ninefold.play.hints import Advice
from ninefold.ui.render.hint_scenes import CHIPS
from ninefold.ui.render.links import SHUT_OUT, STROKES
from ninefold.ui.render.palette import Ink, Tint
from ninefold.ui.widgets.card import Card

# What a legend calls each role, unless the step has a word of its own for it.
_ROLE_WORDS = {
    Role.PATTERN: "pattern",
    Role.OTHER: "extra",
    Role.TRUE: "true",
    Role.FALSE: "false",
    Role.ELIMINATED: "ruled out",
}
_LINES = {  # a sample of each kind of line, and what a legend calls it
    LinkKind.STRONG: (STROKES[LinkKind.STRONG][0], "strong link"),
    LinkKind.WEAK: (STROKES[LinkKind.WEAK][0], "weak link"),
    LinkKind.RAY: (SHUT_OUT, "blocked"),
}
_NUMBERS = ("#1", "order of the cells")  # in their place, where the board is too small for arrows


def hint_card(hint: Advice, numbered: bool) -> Card:
    """A hint at its present stage. `numbered` says that the board has numbers for arrows."""
    if isinstance(hint, Correction):
        card = _frames_card(hint.frames, hint.shown, {}, numbered)
        if hint.shown == 1:  # the mistake is crossed, and there are no marks yet
            card = card._replace(chips=(), lines=())
        return card._replace(lead="Mistake", ink=Ink.BAD)
    step, name = hint.step, LADDER[hint.step.technique].name
    if not hint.shown:
        return Card("Hint", step.nudge, lead=name)
    card = _frames_card(step.frames, hint.shown, step.terms, numbered)
    return card._replace(lead=name, goal=goal(step.eliminate) if card.earlier else "")


def _frames_card(
    frames: Sequence[Frame], shown: int, terms: Mapping[Role, str], numbered: bool
) -> Card:
    """The present frame, those before it, and a legend for what they have put on the board."""
    *earlier, text = (frame.text for frame in frames[:shown])
    picture, words = picture_of(frames[:shown]), _ROLE_WORDS | dict(terms)
    samples = {role: digit for (_, digit), role in picture.marks.items()}
    chips = [(CHIPS[role], samples[role], word) for role, word in words.items() if role in samples]
    kinds = {link.kind for link in picture.links if link.start.cells != link.end.cells}
    lines = [sample for kind, sample in _LINES.items() if kind in kinds]
    if numbered and kinds - {LinkKind.RAY}:
        lines = [_NUMBERS]
    title = f"Hint {shown}/{len(frames)}" if len(frames) > 1 else "Hint"
    return Card(
        title, text, chips=chips, earlier=earlier, lines=lines, tints=_tints(picture), reading=True
    )


def _tints(picture: Picture) -> list[tuple[Tint, str]]:
    """Where two kinds of unit cross, which is which: by name, or as a fish's base and cover."""
    if not picture.cover or not picture.units:
        return []
    if len(picture.cover) == len(picture.units) == 1:
        return [(Tint.AREA, str(picture.units[0])), (Tint.COVER, str(picture.cover[0]))]
    return [(Tint.AREA, "base"), (Tint.COVER, "cover")]
