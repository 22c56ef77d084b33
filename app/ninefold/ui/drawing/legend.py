"""Legends: a sample of each kind of mark as the board draws it, and what it means."""

from collections.abc import Mapping

from textual.content import Content

from ninefold.core.phrases import in_r1c1
from ninefold.logic.step import LinkKind, Picture, Role
from ninefold.ui.drawing.buffer import Glyph
from ninefold.ui.drawing.cells import tint_glyph
from ninefold.ui.drawing.chips import CROSSED_OUT, chip_glyph
from ninefold.ui.drawing.hint_scenes import CHIPS
from ninefold.ui.drawing.links import SHUT_OUT, arrow_sample
from ninefold.ui.drawing.palette import Ink, Palette, Tint, text_style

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


def legend_of(
    picture: Picture, terms: Mapping[Role, str], palette: Palette, numbered: bool, lesson: str
) -> list[Content]:
    """The legend for a hint's picture. `numbered` says that the board has numbers for arrows.

    A link is called by its name only if the technique's `lesson` teaches that.
    """
    digits = {role: digit for (_, digit), role in picture.marks.items()}
    entries = [
        (_sample(chip_glyph(CHIPS[role], str(digits[role]), palette)), word)
        for role, word in (_ROLE_WORDS | dict(terms)).items()
        if role in digits
    ]
    if palette.colourless and Role.ELIMINATED in digits:
        sample, word = entries.pop()
        entries.append((sample + CROSSED_OUT, word))
    kinds = {link.kind for link in picture.links if link.start.cells != link.end.cells}
    if LinkKind.RAY in kinds:
        entries.append((palette.text(SHUT_OUT, Ink.ACCENT), "blocked"))
    elif numbered:
        entries.append((palette.text("#1"), "order of the cells"))
    else:
        for kind in sorted(kinds, key=list(LinkKind).index):
            line = palette.text(arrow_sample(kind), Ink.ACCENT)
            name, meaning = _ARROW_WORDS[kind]
            entries.append((line, name if name in lesson else meaning))
    named = in_r1c1 if palette.row_labels.isdigit() else str
    entries += [(_sample(tint_glyph(tint, palette)), named(word)) for tint, word in _tints(picture)]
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
