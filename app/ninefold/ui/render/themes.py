"""The palettes, and the choice of one for a theme and a terminal.

Subtle shades do not survive being rounded to fewer colours: with 256 a dark grey turns navy, and
with 16 they all become one. So each kind of terminal has palettes made of its own colours.
"""

from dataclasses import replace

from ninefold.ui.render.palette import Chip, Cursor, Ink, Palette, Tint


def _inks(*colours: str) -> dict[Ink, str]:
    """Text, muted, accent, good, bad, given, entry and note."""
    return dict(zip(Ink, colours, strict=True))


def _tints(**shades: str) -> dict[Tint, tuple[str, str]]:
    """By the name of each tint: one shade, or two with a space between."""
    pairs = {tint: shades[tint.name.lower()].split() for tint in Tint}
    return {tint: (pair[0], pair[-1]) for tint, pair in pairs.items()}


def _chips(ink: str, *backgrounds: str) -> dict[Chip, tuple[str, str]]:
    """One ink, on match, pattern, true, other, false and gone."""
    return {chip: (ink, colour) for chip, colour in zip(Chip, backgrounds, strict=True)}


# For true colour.
DARK = Palette(
    background="#11141c",
    surface="#222939",
    line="#66739a",
    cursor=Cursor("#f2c56b", "#11141c", "#9c0f1c"),
    inks=_inks(
        "#d9deea", "#96a0b6", "#f2c56b", "#86dfa2", "#ffa3a3", "#f6f8fc", "#82c8ff", "#b4bed2"
    ),
    tints=_tints(
        plain="#191e2b #252c40",
        cover="#33290f #403418",
        area="#152c45 #1d3856",
        match="#264472",
        conflict="#4a1a23 #5a212c",
        pattern="#423478",
        clash="#b81f30",
    ),
    chips=_chips("#11141c", "#82c8ff", "#82c8ff", "#86dfa2", "#ffe28a", "#c9b8ff", "#ff8585"),
    link="#b3a4f5",
    faded="#8b95ab",
    ink_on={Tint.CLASH: "#ffffff"},
)
# For true colour.
LIGHT = Palette(
    background="#f7f5ef",
    surface="#e6e1d3",
    line="#6f7689",
    cursor=Cursor("#ffcf56", "#12151f", "#a3121f"),
    inks=_inks(
        "#23283a", "#565d72", "#7d4700", "#11602f", "#a3121f", "#12151f", "#0b4fb8", "#4a5166"
    ),
    tints=_tints(
        plain="#ffffff #efece2",
        cover="#fff4cf #f8e9b8",
        area="#e4f0ff #d6e6fb",
        match="#c0daff",
        conflict="#ffdcda #fccac8",
        pattern="#ddd0ff",
        clash="#c41e2e",
    ),
    chips=_chips("#ffffff", "#0b4fb8", "#0b4fb8", "#11703a", "#8a5a00", "#6238c4", "#c41e2e"),
    link="#6238c4",
    faded="#646a7a",
    ink_on={Tint.CLASH: "#ffffff"},
)
# For 256 colours.
DARK_256 = Palette(
    background="#121212",
    surface="#303030",
    line="#8787af",
    cursor=Cursor("#ffd787", "#000000", "#af0000"),
    inks=_inks(
        "#dadada", "#a8a8a8", "#ffd787", "#87d787", "#ffafaf", "#ffffff", "#87d7ff", "#c6c6c6"
    ),
    tints=_tints(
        plain="#1c1c1c #303030",
        cover="#3a3a3a #444444",
        area="#00005f #000087",
        match="#0000d7",
        conflict="#5f0000 #870000",
        pattern="#5f0087",
        clash="#d70000",
    ),
    chips=_chips("#000000", "#87d7ff", "#87d7ff", "#87d787", "#ffff87", "#d7afff", "#ff8787"),
    link="#d7afff",
    faded="#a8a8a8",
    ink_on={Tint.CLASH: "#ffffff"},
)
# For 256 colours.
LIGHT_256 = Palette(
    background="#ffffff",
    surface="#dadada",
    line="#5f5f87",
    cursor=Cursor("#ffd75f", "#000000", "#af0000"),
    inks=_inks(
        "#262626", "#4e4e4e", "#5f005f", "#005f00", "#870000", "#000000", "#0000d7", "#3a3a3a"
    ),
    tints=_tints(
        plain="#ffffff #e4e4e4",
        cover="#ffffd7 #ffffaf",
        area="#d7ffff #afffff",
        match="#afd7ff",
        conflict="#ffd7d7 #ffafaf",
        pattern="#d7d7ff",
        clash="#d70000",
    ),
    chips=_chips("#ffffff", "#0000d7", "#0000d7", "#005f00", "#875f00", "#5f00d7", "#d70000"),
    link="#5f00d7",
    faded="#585858",
    ink_on={Tint.CLASH: "#ffffff"},
)
# For 256 colours or more. It sets blue against orange, never red against green.
HIGH_CONTRAST = Palette(
    background="#000000",
    surface="#262626",
    line="#bcbcbc",
    cursor=Cursor("#ffffff", "#000000", "#af0000"),
    inks=_inks(
        "#ffffff", "#d0d0d0", "#ffff00", "#87d7ff", "#ffaf5f", "#ffffff", "#5fffff", "#e4e4e4"
    ),
    tints=_tints(
        plain="#000000",
        cover="#5f005f",
        area="#303030",
        match="#00005f",
        conflict="#875f00",
        pattern="#0000d7",
        clash="#ffaf00",
    ),
    chips=_chips("#000000", "#5fffff", "#5fffff", "#ffff00", "#ffffff", "#87afff", "#ffaf00"),
    link="#87d7ff",
    faded="#b2b2b2",
    ink_on={Tint.CLASH: "#000000", Tint.CONFLICT: "#ffffff"},
    ruled=True,
)
# The terminal's own sixteen colours, using only those that show on both dark and light.
TERMINAL = Palette(
    background="default",
    surface="default",
    line="default",
    cursor=Cursor("default", "default", "default"),
    inks=_inks("default", "default", "default", "green", "red", "default", "magenta", "default"),
    tints=_tints(
        plain="default",
        cover="magenta",
        area="bright_black",
        match="cyan",
        conflict="red",
        pattern="blue",
        clash="bright_yellow",
    ),
    chips=_chips(
        "black", "cyan", "bright_cyan", "bright_green", "bright_yellow", "white", "bright_red"
    ),
    link="magenta",
    ink_on={
        Tint.COVER: "bright_white",
        Tint.AREA: "bright_white",
        Tint.MATCH: "black",
        Tint.CONFLICT: "bright_white",
        Tint.PATTERN: "bright_white",
        Tint.CLASH: "black",
    },
    ruled=True,
)
# Sixteen colours, on black.
DARK_16 = replace(
    TERMINAL,
    background="black",
    surface="black",
    cursor=Cursor("bright_white", "black", "red"),
    link="bright_magenta",
    line="bright_black",
    inks=_inks(
        "white",
        "white",
        "bright_yellow",
        "bright_green",
        "bright_red",
        "bright_white",
        "bright_cyan",
        "white",
    ),
    tints={**TERMINAL.tints, Tint.PLAIN: ("black", "black")},
)
# Sixteen colours, on white.
LIGHT_16 = replace(
    TERMINAL,
    background="bright_white",
    surface="bright_white",
    cursor=Cursor("black", "bright_white", "bright_yellow"),
    line="bright_black",
    inks=_inks("black", "black", "blue", "black", "red", "black", "blue", "black"),
    tints={**TERMINAL.tints, Tint.PLAIN: ("bright_white",) * 2, Tint.AREA: ("white", "white")},
    ink_on={**TERMINAL.ink_on, Tint.AREA: "black"},
)
# For NO_COLOR.
COLOURLESS = replace(
    TERMINAL,
    inks=dict.fromkeys(Ink, "default"),
    tints=dict.fromkeys(Tint, ("default", "default")),
    chips=dict.fromkeys(Chip, ("default", "default")),
    link="default",
    ink_on={},
    colourless=True,
)

# By theme: its palette for true colour, for 256 colours, and for 16.
PALETTES = {
    "dark": (DARK, DARK_256, DARK_16),
    "light": (LIGHT, LIGHT_256, LIGHT_16),
    "high-contrast": (HIGH_CONTRAST, HIGH_CONTRAST, DARK_16),
    "terminal": (TERMINAL, TERMINAL, TERMINAL),
}


def choose_palette(theme: str, colour_system: str | None) -> Palette:
    """The theme's palette for a terminal, whose colours are named as Rich does; None for none."""
    if colour_system is None:
        return COLOURLESS
    return PALETTES[theme][{"truecolor": 0, "256": 1}.get(colour_system, 2)]
