"""Legends: a sample of each kind of mark as the board draws it, and what it means."""

from collections.abc import Callable

from textual.content import Content

from ninefold.logic.step import LinkKind, Picture, Role, picture_of
from ninefold.logic.techniques.chains.inferences import AS_SUPPOSED
from ninefold.play.hints import Hint
from ninefold.ui.drawing.buffer import Glyph
from ninefold.ui.drawing.cells import tint_glyph
from ninefold.ui.drawing.chips import CROSSED_OUT, chip_glyph
from ninefold.ui.drawing.links import SHUT_OUT, arrow_sample
from ninefold.ui.drawing.palette import Palette, text_style
from ninefold.views.hint_scenes import CHIPS, drawn_picture, is_numbered
from ninefold.views.scene import Ink, Tint

# What a legend calls each role, unless a step has a word of its own for it.
_ROLE_WORDS = {
    Role.PATTERN: "pattern",
    Role.OTHER: "extra",
    Role.THIRD: "extra",
    Role.TRUE: "true",
    Role.FALSE: "false",
    Role.ELIMINATED: "ruled out",
}
# Each arrow's name; and what it does, for a player who has not been taught that name.
_ARROW_WORDS = {
    LinkKind.STRONG: ("strong link", "leaves only"),
    LinkKind.WEAK: ("weak link", "rules out"),
}
_DRAWN_ARROWS = {LinkKind.STRONG: "━►", LinkKind.WEAK: "╌►"}  # as the drawn board has them


def legend_of(
    hint: Hint, palette: Palette, is_flat: bool, is_image: bool, written: Callable[[str], str]
) -> list[Content]:
    """The legend for a hint, as far as it is drawn. The smallest cells are flat, with no arrows.

    A link is called by its name only if the technique's lesson teaches that.
    """
    if hint.step is None and hint.shown == 1:
        return []  # the mistake is only crossed so far
    picture, terms = (
        drawn_picture(hint.frames, hint.shown),
        hint.step.terms if hint.step else AS_SUPPOSED,
    )
    if is_image:  # it has all the links so far
        picture.links = picture_of(hint.frames[: hint.shown]).links
    if is_flat:
        picture.links = [link for link in picture.links if link.kind is LinkKind.RAY]
    digits = {role: digit for (_, digit), role in picture.marks.items()}
    entries = [
        (_sample(chip_glyph(CHIPS[role], str(digits[role]), palette)), word)
        for role, word in (_ROLE_WORDS | dict(terms)).items()
        if role in digits
    ]
    if palette.colourless and Role.ELIMINATED in digits:
        sample, word = entries.pop()
        entries.append((sample + CROSSED_OUT, word))
    kinds = {link.kind for link in picture.links if is_image or link.start.cells != link.end.cells}
    if LinkKind.RAY in kinds:
        entries.append((palette.text(SHUT_OUT, Ink.ACCENT), "blocked"))
    elif is_flat and is_numbered(hint.frames):
        entries.append((palette.text("#1"), "order of the cells"))
    else:
        for kind in sorted(kinds, key=list(LinkKind).index):
            line = palette.text(_DRAWN_ARROWS[kind] if is_image else arrow_sample(kind), Ink.ACCENT)
            name, meaning = _ARROW_WORDS[kind]
            entries.append(
                (line, name if hint.technique and kind in hint.technique.links else meaning)
            )
    entries += [
        (_sample(tint_glyph(tint, palette)), written(word)) for tint, word in _tints(picture)
    ]
    return [sample + palette.text(f" {meaning}", Ink.MUTED) for sample, meaning in entries]


def _sample(glyph: Glyph) -> Content:
    """A glyph of the board, as text for a card."""
    character, pen = glyph
    return Content.styled(character, text_style(pen.ink, pen.fill, **pen.flags))


def _tints(picture: Picture) -> list[tuple[Tint, str]]:
    """The legend's entries for the two tints of a pattern in which units cross.

    One unit of each kind is given by name. Several are a fish's base and cover.
    """
    if not picture.cover or not picture.units:
        return []
    if len(picture.cover) == len(picture.units) == 1:
        return [(Tint.AREA, str(picture.units[0])), (Tint.COVER, str(picture.cover[0]))]
    return [(Tint.AREA, "base"), (Tint.COVER, "cover")]
