"""What the marks of a hint mean. The screen and the printed page each draw the samples."""

from collections.abc import Mapping

from ninefold.core.grid import Digit
from ninefold.logic.step import LinkKind, Picture, Role
from ninefold.logic.technique import Technique
from ninefold.views.hint_scenes import CHIPS
from ninefold.views.scene import Chip, Tint

# What a legend calls each role, unless a step has a word of its own for it.
_ROLE_WORDS = {
    Role.PATTERN: "pattern",
    Role.OTHER: "extra",
    Role.THIRD: "extra",
    Role.TRUE: "true",
    Role.FALSE: "false",
    Role.ELIMINATED: "ruled out",
}
# Each line's name; and what it does, for a player who has not been taught that name.
_LINK_WORDS = {
    LinkKind.STRONG: ("strong link", "leaves only"),
    LinkKind.WEAK: ("weak link", "rules out"),
    LinkKind.RAY: ("blocked", "blocked"),
}


def chip_meanings(picture: Picture, terms: Mapping[Role, str]) -> list[tuple[Chip, Digit, str]]:
    """Each kind of marked candidate in a picture, with one of its digits, and what it means."""
    digits = {role: digit for (_, digit), role in picture.marks.items()}
    words = _ROLE_WORDS | dict(terms)
    return [(CHIPS[role], digits[role], word) for role, word in words.items() if role in digits]


def link_meaning(kind: LinkKind, technique: Technique | None) -> str:
    """What a line means. It is called by its name only if the technique's lesson teaches that."""
    name, meaning = _LINK_WORDS[kind]
    return name if technique and kind in technique.links else meaning


def tint_meanings(picture: Picture) -> list[tuple[Tint, str]]:
    """The two tints of a pattern in which units cross.

    One unit of each kind is given by name. Several are a fish's base and cover.
    """
    if not picture.cover or not picture.units:
        return []
    if len(picture.cover) == len(picture.units) == 1:
        return [(Tint.AREA, str(picture.units[0])), (Tint.COVER, str(picture.cover[0]))]
    return [(Tint.AREA, "base"), (Tint.COVER, "cover")]
