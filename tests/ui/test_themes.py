from itertools import combinations, product

import pytest
from rich.color import Color, ColorSystem

from ninefold.ui.drawing import themes
from ninefold.ui.drawing.cells import draw_cell
from ninefold.ui.drawing.geometry import LARGE, MEDIUM, SMALL
from ninefold.views.hint_scenes import CHIPS
from ninefold.views.scene import (
    CLASHING,
    COLOUR_CHIPS,
    COLOUR_TINTS,
    RUN_OUT,
    TENTATIVE,
    Chip,
    Ink,
    Look,
    Tint,
)

# The palettes that choose their colours exactly, each with the terminal that gets it.
EXACT = [
    (theme, system)
    for theme in ("dark", "light", "high-contrast")
    for system in ("truecolor", "256")
]
EVERY = [
    (theme, system)
    for theme in themes.PALETTES
    for system in ("truecolor", "256", "standard", None)
]

SIZES = [SMALL, MEDIUM, LARGE, LARGE._replace(packed=True)]


def luminance(name, system):
    """As WCAG 2 defines it, of the colour that the terminal is really sent."""
    colour = Color.parse(name)
    colour = colour.downgrade(ColorSystem.EIGHT_BIT) if system == "256" else colour
    linear = [
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in colour.get_truecolor().normalized
    ]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def text_on_backgrounds(palette):
    for ink in palette.inks.values():
        yield ink, palette.background
        yield ink, palette.surface
    yield from palette.chips.values()
    yield palette.cursor.ink, palette.cursor.fill
    yield palette.cursor.alarm, palette.cursor.fill
    yield palette.cursor.ink, palette.cursor.selected
    yield palette.cursor.alarm, palette.cursor.selected
    for tint in Tint:
        for ink in (Ink.GIVEN, Ink.ENTRY, Ink.NOTE, Ink.GOOD, Ink.BAD, Ink.MARK, Ink.TRIAL):
            for faded in (False, True):
                colour, fill = palette.of_cell(Look(5, ink, tint, faded=faded), is_cursor=False)
                yield colour, fill
                if tint is Tint.PLAIN and palette.paper:
                    yield colour, palette.paper


@pytest.mark.parametrize(("theme", "system"), EXACT)
def test_all_text_has_a_contrast_of_four_and_a_half(theme, system):
    for pair in text_on_backgrounds(themes.choose_palette(theme, system)):
        dark, light = sorted(luminance(colour, system) for colour in pair)
        assert (light + 0.05) / (dark + 0.05) >= 4.5, pair


@pytest.mark.parametrize(("theme", "system"), EXACT)
def test_the_lines_around_boxes_are_stronger_than_those_between_cells(theme, system):
    palette = themes.choose_palette(theme, system)
    back, rule, line = (
        luminance(c, system) for c in (palette.background, palette.rule, palette.line)
    )
    thin, thick = ((max(back, its) + 0.05) / (min(back, its) + 0.05) for its in (rule, line))
    assert 1.4 < thin < thick and thick >= 3


@pytest.mark.parametrize(("theme", "system"), EVERY)
def test_the_roles_of_a_cell_differ_at_every_size(theme, system):
    palette = themes.choose_palette(theme, system)
    notes = frozenset({5})
    common = [
        Look(),
        Look(5),
        Look(5, Ink.ENTRY),
        Look(5, tint=Tint.CONFLICT),
        Look(5, tint=Tint.CLASH, badge=CLASHING),
        Look(notes=notes),
    ]
    # A digit that is only supposed is not green. With no colour, there is no need to tell it apart.
    chips = set(CHIPS.values()) - ({Chip.TRUE} if palette.colourless else set())
    in_a_hint = [
        *(Look(5, tint=tint) for tint in (Tint.PATTERN, Tint.AREA, Tint.COVER)),
        *(Look(notes=notes, chips=((5, chip),)) for chip in chips),
    ]
    in_play = [
        Look(5, tint=Tint.MATCH),
        Look(5, Ink.TRIAL, badge=TENTATIVE),
        Look(5, selected=True, ink=Ink.ENTRY, badge=TENTATIVE),
        Look(selected=True),
        Look(tint=Tint.PEER),
        Look(tint=Tint.SOUGHT),
        Look(5, tint=Tint.FLASH),
        Look(badge=RUN_OUT),
        Look(marks=notes),
        Look(notes=notes, marks=notes),
        *(Look(tint=tint, colour=colour) for colour, tint in COLOUR_TINTS.items()),
        *(Look(notes=notes, chips=((5, chip),)) for chip in (Chip.MATCH, *COLOUR_CHIPS.values())),
    ]
    under_cursor = [Look(5), Look(5, Ink.ENTRY), Look(5, tint=Tint.CLASH, badge=CLASHING)]
    under_cursor += [Look(tint=tint, colour=colour) for colour, tint in COLOUR_TINTS.items()]
    for size, looks in product(SIZES, (in_a_hint, in_play)):
        cases = [(look, False) for look in common + looks] + [(look, True) for look in under_cursor]
        drawn = {case: draw_cell(case[0], size, palette, case[1]) for case in cases}
        for a, b in combinations(cases, 2):
            differ = drawn[a] != drawn[b]
            assert differ, f"{size}\n{a}\n{b}"
