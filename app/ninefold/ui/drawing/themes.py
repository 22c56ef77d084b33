"""The palettes, and the choice of one for a theme and a terminal.

Subtle shades do not survive being rounded to fewer colours: with 256 a dark grey turns navy, and
with 16 they all become one. So each kind of terminal has palettes made of its own colours.
"""

from dataclasses import replace

from ninefold.ui.drawing.palette import CursorColours, Palette
from ninefold.views.scene import COLOUR_TINTS, Chip, Ink, Tint


def _inks(**colours: str) -> dict[Ink, str]:
    """A colour for each ink, by its name."""
    return {ink: colours[ink.name.lower()] for ink in Ink}


def _tints(**shades: str) -> dict[Tint, tuple[str, str]]:
    """The two shades of each tint, by its name.

    Each is given as two colours with a space between, or as one colour to use for both.
    """
    pairs = {tint: shades[tint.name.lower()].split() for tint in Tint}
    return {tint: (pair[0], pair[-1]) for tint, pair in pairs.items()}


def _chips(ink: str, **backgrounds: str) -> dict[Chip, tuple[str, str]]:
    """The colours of each chip: the same ink for all, on a background given by the chip's name."""
    return {chip: (ink, backgrounds[chip.name.lower()]) for chip in Chip}


def _on(ink: str, *tints: Tint) -> dict[Tint, str]:
    """One ink for all that is written on these tints."""
    return dict.fromkeys(tints, ink)


_COLOURS = tuple(COLOUR_TINTS.values())  # the tints of the player's colours

# fmt: off
# For true colour.
DARK = Palette(
    background="#11141c", surface="#222939", line="#66739a", link="#b3a4f5", faded="#8b95ab",
    cursor=CursorColours(fill="#f2c56b", ink="#11141c", alarm="#7a0a14", selected="#c9a356"),
    inks=_inks(
        text="#d9deea", muted="#96a0b6", accent="#f2c56b", good="#86dfa2", bad="#ffa3a3",
        given="#f6f8fc", entry="#82c8ff", note="#b4bed2", mark="#ffd479", trial="#f5b0ff",
    ),
    tints=_tints(
        plain="#191e2b #252c40", peer="#282a31 #343741", sought="#14364a #194057",
        cover="#33290f #403418", area="#152c45 #1d3856", match="#264472",
        colour_1="#14522e", colour_2="#6e2462", colour_3="#2c3a9c", colour_4="#6b3a0c",
        flash="#86dfa2", conflict="#4a1a23 #5a212c", pattern="#423478", clash="#b81f30",
    ),
    chips=_chips(
        "#11141c", match="#82c8ff",
        colour_1="#6fe08f", colour_2="#ff8fe3", colour_3="#a9a4ff", colour_4="#ffa552",
        pattern="#82c8ff", other="#ffe28a", third="#f5a0ff",
        placed="#86dfa2", true="#ffffff", false="#8f96b3", gone="#ff8585",
    ),
    ink_on={Tint.CLASH: "#ffffff", Tint.FLASH: "#11141c"},
)
# For true colour.
LIGHT = Palette(
    background="#f7f5ef", surface="#e6e1d3", line="#6f7689", link="#6238c4", faded="#646a7a",
    cursor=CursorColours(fill="#ffcf56", ink="#12151f", alarm="#a3121f", selected="#ffe39b"),
    inks=_inks(
        text="#23283a", muted="#565d72", accent="#7d4700", good="#11602f", bad="#a3121f",
        given="#12151f", entry="#0b4fb8", note="#4a5166", mark="#7d4000", trial="#85168f",
    ),
    tints=_tints(
        plain="#ffffff #efece2", peer="#fcf5de #ece4c8", sought="#dcf5fa #cdecf3",
        cover="#fff4cf #f8e9b8", area="#e4f0ff #d6e6fb", match="#c0daff",
        colour_1="#b4ebb9", colour_2="#fbcbee", colour_3="#d4d2ff", colour_4="#ffd2a3",
        flash="#11703a", conflict="#ffdcda #fccac8", pattern="#ddd0ff", clash="#c41e2e",
    ),
    chips=_chips(
        "#ffffff", match="#0b4fb8",
        colour_1="#11703a", colour_2="#b01a8c", colour_3="#5a3fd0", colour_4="#a84f00",
        pattern="#0b4fb8", other="#8a5a00", third="#9a1a9c",
        placed="#11703a", true="#12151f", false="#6f7689", gone="#c41e2e",
    ),
    ink_on=_on("#ffffff", Tint.CLASH, Tint.FLASH),
)
# For 256 colours.
DARK_256 = Palette(
    background="#121212", surface="#303030", line="#8787af", link="#d7afff", faded="#a8a8a8",
    cursor=CursorColours(fill="#ffd787", ink="#000000", alarm="#870000", selected="#d7af5f"),
    inks=_inks(
        text="#dadada", muted="#a8a8a8", accent="#ffd787", good="#87d787", bad="#ffafaf",
        given="#ffffff", entry="#87d7ff", note="#c6c6c6", mark="#ffd787", trial="#ffafff",
    ),
    tints=_tints(
        plain="#1c1c1c #303030", peer="#262626 #3a3a3a", sought="#00005f #000087",
        cover="#5f5f00", area="#00005f #000087", match="#0000d7",
        colour_1="#005f00", colour_2="#87005f", colour_3="#5f5faf", colour_4="#875f00",
        flash="#87d787", conflict="#5f0000 #870000", pattern="#5f0087", clash="#d70000",
    ),
    chips=_chips(
        "#000000", match="#87d7ff",
        colour_1="#5fd75f", colour_2="#ff87d7", colour_3="#afafff", colour_4="#ffaf5f",
        pattern="#87d7ff", other="#ffff87", third="#ffafff",
        placed="#87d787", true="#ffffff", false="#949494", gone="#ff8787",
    ),
    ink_on=_on("#ffffff", Tint.CLASH, Tint.COVER, *_COLOURS) | {Tint.FLASH: "#000000"},
)
# For 256 colours.
LIGHT_256 = Palette(
    background="#ffffff", surface="#dadada", line="#5f5f87", link="#5f00d7", faded="#585858",
    cursor=CursorColours(fill="#ffd75f", ink="#000000", alarm="#af0000", selected="#ffd7af"),
    inks=_inks(
        text="#262626", muted="#4e4e4e", accent="#5f005f", good="#005f00", bad="#870000",
        given="#000000", entry="#0000d7", note="#3a3a3a", mark="#5f0000", trial="#5f0087",
    ),
    tints=_tints(
        plain="#ffffff #e4e4e4", peer="#eeeeee #dadada", sought="#d7ffff #afffff",
        cover="#ffffd7 #ffffaf", area="#d7ffff #afffff", match="#afd7ff",
        colour_1="#afffaf", colour_2="#ffafff", colour_3="#afafff", colour_4="#ffaf5f",
        flash="#005f00", conflict="#ffd7d7 #ffafaf", pattern="#d7d7ff", clash="#d70000",
    ),
    chips=_chips(
        "#ffffff", match="#0000d7",
        colour_1="#005f00", colour_2="#af0087", colour_3="#5f5faf", colour_4="#875f00",
        pattern="#0000d7", other="#875f00", third="#870087",
        placed="#005f00", true="#000000", false="#6c6c6c", gone="#d70000",
    ),
    ink_on=_on("#ffffff", Tint.CLASH, Tint.FLASH) | _on("#000000", *_COLOURS),
)
# For 256 colours or more. It sets blue against orange, never red against green.
HIGH_CONTRAST = Palette(
    background="#000000", surface="#262626", line="#bcbcbc", link="#87d7ff", faded="#b2b2b2",
    cursor=CursorColours(fill="#ffffff", ink="#000000", alarm="#870000", selected="#c6c6c6"),
    inks=_inks(
        text="#ffffff", muted="#d0d0d0", accent="#ffff00", good="#87d7ff", bad="#ffaf5f",
        given="#ffffff", entry="#5fffff", note="#e4e4e4", mark="#ffff00", trial="#ffafff",
    ),
    tints=_tints(
        plain="#000000", peer="#1c1c1c", sought="#3a3a3a",
        cover="#5f005f", area="#303030", match="#00005f",
        colour_1="#005faf", colour_2="#af5f00", colour_3="#005f5f", colour_4="#870087",
        flash="#87d7ff", conflict="#875f00", pattern="#0000d7", clash="#ffaf00",
    ),
    chips=_chips(
        "#000000", match="#5fffff",
        colour_1="#5fafff", colour_2="#ffaf00", colour_3="#ffffff", colour_4="#ff87ff",
        pattern="#5fffff", other="#ffffff", third="#ff87ff",
        placed="#d7ff87", true="#ffff00", false="#87afff", gone="#ffaf00",
    ),
    ink_on=_on("#000000", Tint.CLASH, Tint.FLASH) | _on("#ffffff", Tint.CONFLICT, *_COLOURS),
    ruled=True,
)
# The terminal's own sixteen colours, using only those that show on both dark and light.
TERMINAL = Palette(
    background="default", surface="default", line="default", link="magenta",
    cursor=CursorColours(fill="default", ink="default", alarm="default", selected="default"),
    inks=_inks(
        text="default", muted="default", accent="default", good="green", bad="red",
        given="default", entry="magenta", note="default", mark="green", trial="cyan",
    ),
    tints=_tints(
        plain="default", peer="default", sought="bright_black",
        cover="magenta", area="bright_black", match="cyan",
        colour_1="green", colour_2="magenta", colour_3="blue", colour_4="yellow",
        flash="bright_green", conflict="red", pattern="blue", clash="bright_red",
    ),
    chips=_chips(
        "black", match="cyan",
        colour_1="bright_green", colour_2="bright_magenta", colour_3="bright_blue",
        colour_4="yellow",
        pattern="bright_cyan", other="bright_yellow", third="bright_white",
        placed="bright_green", true="bright_magenta", false="white", gone="bright_red",
    ),
    ink_on=(
        _on("bright_white", Tint.SOUGHT, Tint.COVER, Tint.AREA, Tint.CONFLICT, Tint.PATTERN)
        | _on("bright_white", Tint.COLOUR_2, Tint.COLOUR_3)
        | _on("black", Tint.MATCH, Tint.COLOUR_1, Tint.COLOUR_4, Tint.FLASH, Tint.CLASH)
    ),
    ruled=True,
    few_colours=True,
)
# Sixteen colours, on black.
DARK_16 = replace(
    TERMINAL,
    background="black", surface="black", line="bright_black", link="bright_magenta",
    cursor=CursorColours(fill="bright_white", ink="black", alarm="red", selected="white"),
    inks=_inks(
        text="white", muted="white", accent="bright_yellow", good="bright_green", bad="bright_red",
        given="bright_white", entry="bright_cyan", note="white", mark="bright_yellow",
        trial="bright_magenta",
    ),
    tints={**TERMINAL.tints, **dict.fromkeys([Tint.PLAIN, Tint.PEER], ("black", "black"))},
)
# Sixteen colours, on white.
LIGHT_16 = replace(
    TERMINAL,
    background="bright_white", surface="bright_white", line="bright_black",
    cursor=CursorColours(fill="black", ink="bright_white", alarm="bright_yellow", selected="black"),
    inks=_inks(
        text="black", muted="black", accent="blue", good="black", bad="red",
        given="black", entry="blue", note="black", mark="red", trial="magenta",
    ),
    tints={
        **TERMINAL.tints,
        **dict.fromkeys([Tint.PLAIN, Tint.PEER], ("bright_white", "bright_white")),
        **dict.fromkeys([Tint.AREA, Tint.SOUGHT], ("white", "white")),
    },
    ink_on={**TERMINAL.ink_on, **_on("black", Tint.AREA, Tint.SOUGHT)},
)
# fmt: on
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
    """The theme's palette for a terminal.

    `colour_system` is Rich's name for the colours that the terminal has, or None for no colour.
    """
    if colour_system is None:
        return COLOURLESS
    return PALETTES[theme][{"truecolor": 0, "256": 1}.get(colour_system, 2)]
