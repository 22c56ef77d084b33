"""Legends: a sample of each kind of mark as the board draws it, and what it means."""

from collections.abc import Callable

from textual.content import Content

from ninefold.logic.step import LinkKind, Role, picture_of
from ninefold.logic.techniques.chains.inferences import AS_SUPPOSED
from ninefold.play.hints import Hint
from ninefold.ui.drawing.buffer import Glyph
from ninefold.ui.drawing.cells import tint_glyph
from ninefold.ui.drawing.chips import CROSSED_OUT, chip_glyph
from ninefold.ui.drawing.links import SHUT_OUT, arrow_sample
from ninefold.ui.drawing.palette import Palette, text_style
from ninefold.views.hint_scenes import drawn_picture, is_numbered
from ninefold.views.legend import chip_meanings, link_meaning, tint_meanings
from ninefold.views.scene import Ink

_DRAWN_ARROWS = {LinkKind.STRONG: "━►", LinkKind.WEAK: "╌►"}  # as the drawn board has them


def legend_of(
    hint: Hint, palette: Palette, is_flat: bool, is_image: bool, written: Callable[[str], str]
) -> list[Content]:
    """The legend for a hint, as far as it is drawn. The smallest cells are flat, with no arrows."""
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
    entries = [
        (_sample(chip_glyph(chip, str(digit), palette)), word)
        for chip, digit, word in chip_meanings(picture, terms)
    ]
    if palette.colourless and Role.ELIMINATED in picture.marks.values():
        sample, word = entries.pop()
        entries.append((sample + CROSSED_OUT, word))
    kinds = {link.kind for link in picture.links if is_image or link.start.cells != link.end.cells}
    if LinkKind.RAY in kinds:
        entries.append((palette.text(SHUT_OUT, Ink.ACCENT), link_meaning(LinkKind.RAY, None)))
    elif is_flat and is_numbered(hint.frames):
        entries.append((palette.text("#1"), "order of the cells"))
    else:
        for kind in sorted(kinds, key=list(LinkKind).index):
            line = palette.text(_DRAWN_ARROWS[kind] if is_image else arrow_sample(kind), Ink.ACCENT)
            entries.append((line, link_meaning(kind, hint.technique)))
    entries += [
        (_sample(tint_glyph(tint, palette)), written(word)) for tint, word in tint_meanings(picture)
    ]
    return [sample + palette.text(f" {meaning}", Ink.MUTED) for sample, meaning in entries]


def _sample(glyph: Glyph) -> Content:
    """A glyph of the board, as text for a card."""
    character, pen = glyph
    return Content.styled(character, text_style(pen.ink, pen.fill, **pen.flags))
