"""The palettes, and the choice of one for a theme and a terminal.

Subtle shades do not survive being rounded to fewer colours: with 256 a dark grey turns navy, and
with 16 they all become one. So each kind of terminal has palettes made of its own colours.
"""

from dataclasses import replace

from ninefold.diagram.colours import CursorColours
from ninefold.ui.drawing.palette import Palette
from ninefold.views.scene import COLOUR_TINTS, Chip, Ink, Tint


def _inks(**colours: str) -> dict[Ink, str]:
    """A colour for each ink, by its name."""
    return {ink: colours[ink.name.lower()] for ink in Ink}


def _tints(**colours: str) -> dict[Tint, str]:
    """A colour for each tint, by its name."""
    return {tint: colours[tint.name.lower()] for tint in Tint}


def _chips(ink: str, **backgrounds: str) -> dict[Chip, tuple[str, str]]:
    """The colours of each chip: the same ink for all, on a background given by the chip's name."""
    return {chip: (ink, backgrounds[chip.name.lower()]) for chip in Chip}


def _on(ink: str, *tints: Tint) -> dict[Tint, str]:
    """One ink for all that is written on these tints."""
    return dict.fromkeys(tints, ink)


_COLOURS = tuple(COLOUR_TINTS.values())  # the tints of the player's colours
_PARTS = (Tint.OTHER, Tint.THIRD)  # those of a pattern's second and third parts

# fmt: off
# For true colour.
DARK = Palette(
    background="#11141c", surface="#222939", line="#8793b8", link="#b3a4f5", faded="#8b95ab",
    paper="#141823", rule="#323a50",
    cursor=CursorColours(fill="#f2c56b", ink="#11141c", alarm="#7a0a14", selected="#c9a356"),
    inks=_inks(
        text="#d9deea", muted="#96a0b6", accent="#f2c56b", good="#86dfa2", bad="#ffa3a3",
        given="#f6f8fc", entry="#82c8ff", note="#bcc5d8", mark="#ffd479", trial="#f5b0ff",
    ),
    tints=_tints(
        plain="#11141c", peer="#1b2130", sought="#16394c",
        cover="#383015", area="#182f4a", match="#264472", other="#54420f", third="#5c2560",
        colour_1="#14522e", colour_2="#6e2462", colour_3="#2c3a9c", colour_4="#6b3a0c",
        flash="#86dfa2", conflict="#351c26", pattern="#2f3f8a", clash="#c4283a",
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
    background="#fbfaf6", surface="#e9e5d9", line="#4f566b", link="#6238c4", faded="#646a7a",
    paper="#ffffff", rule="#cfd1d8",
    cursor=CursorColours(fill="#ffcf56", ink="#12151f", alarm="#a3121f", selected="#ffe39b"),
    inks=_inks(
        text="#23283a", muted="#565d72", accent="#7d4700", good="#11602f", bad="#a3121f",
        given="#12151f", entry="#0b4fb8", note="#4a5166", mark="#7d4000", trial="#85168f",
    ),
    tints=_tints(
        plain="#fbfaf6", peer="#eef0f5", sought="#d5f1f7",
        cover="#fdf1c9", area="#e2eeff", match="#c0daff", other="#ffe08f", third="#f5c9f7",
        colour_1="#b4ebb9", colour_2="#fbcbee", colour_3="#d4d2ff", colour_4="#ffd2a3",
        flash="#11703a", conflict="#fde6e4", pattern="#c5d2ff", clash="#c41e2e",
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
    rule="#444444",
    cursor=CursorColours(fill="#ffd787", ink="#000000", alarm="#870000", selected="#d7af5f"),
    inks=_inks(
        text="#dadada", muted="#a8a8a8", accent="#ffd787", good="#87d787", bad="#ffafaf",
        given="#ffffff", entry="#87d7ff", note="#c6c6c6", mark="#ffd787", trial="#ffafff",
    ),
    tints=_tints(
        plain="#121212", peer="#262626", sought="#00005f",
        cover="#3a3a3a", area="#00005f", match="#0000d7", other="#875f00", third="#87005f",
        colour_1="#005f00", colour_2="#87005f", colour_3="#5f5faf", colour_4="#875f00",
        flash="#87d787", conflict="#5f0000", pattern="#0000d7", clash="#d70000",
    ),
    chips=_chips(
        "#000000", match="#87d7ff",
        colour_1="#5fd75f", colour_2="#ff87d7", colour_3="#afafff", colour_4="#ffaf5f",
        pattern="#87d7ff", other="#ffff87", third="#ffafff",
        placed="#87d787", true="#ffffff", false="#949494", gone="#ff8787",
    ),
    ink_on=_on("#ffffff", Tint.CLASH, *_PARTS, *_COLOURS) | {Tint.FLASH: "#000000"},
)
# For 256 colours.
LIGHT_256 = Palette(
    background="#ffffff", surface="#dadada", line="#5f5f87", link="#5f00d7", faded="#585858",
    rule="#d0d0d0",
    cursor=CursorColours(fill="#ffd75f", ink="#000000", alarm="#af0000", selected="#ffd7af"),
    inks=_inks(
        text="#262626", muted="#4e4e4e", accent="#5f005f", good="#005f00", bad="#870000",
        given="#000000", entry="#0000d7", note="#3a3a3a", mark="#5f0000", trial="#5f0087",
    ),
    tints=_tints(
        plain="#ffffff", peer="#eeeeee", sought="#d7ffff",
        cover="#ffffd7", area="#d7ffff", match="#afd7ff", other="#ffd787", third="#ffd7ff",
        colour_1="#afffaf", colour_2="#ffafff", colour_3="#afafff", colour_4="#ffaf5f",
        flash="#005f00", conflict="#ffd7d7", pattern="#d7d7ff", clash="#d70000",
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
    background="#000000", surface="#262626", line="#ffffff", link="#87d7ff", faded="#b2b2b2",
    paper="#000000", rule="#767676",
    cursor=CursorColours(fill="#ffffff", ink="#000000", alarm="#870000", selected="#c6c6c6"),
    inks=_inks(
        text="#ffffff", muted="#d0d0d0", accent="#ffff00", good="#87d7ff", bad="#ffaf5f",
        given="#ffffff", entry="#5fffff", note="#e4e4e4", mark="#ffff00", trial="#ffafff",
    ),
    tints=_tints(
        plain="#000000", peer="#1c1c1c", sought="#3a3a3a",
        cover="#5f005f", area="#303030", match="#00005f", other="#585858", third="#870087",
        colour_1="#005faf", colour_2="#af5f00", colour_3="#005f5f", colour_4="#870087",
        flash="#87d7ff", conflict="#875f00", pattern="#0000d7", clash="#ffaf00",
    ),
    chips=_chips(
        "#000000", match="#5fffff",
        colour_1="#5fafff", colour_2="#ffaf00", colour_3="#ffffff", colour_4="#ff87ff",
        pattern="#5fffff", other="#ffffff", third="#ff87ff",
        placed="#d7ff87", true="#ffff00", false="#87afff", gone="#ffaf00",
    ),
    ink_on=(
        _on("#000000", Tint.CLASH, Tint.FLASH) | _on("#ffffff", Tint.CONFLICT, *_PARTS, *_COLOURS)
    ),
)
# The terminal's own sixteen colours, using only those that show on both dark and light.
TERMINAL = Palette(
    background="default", surface="default", line="default", rule="bright_black", link="magenta",
    cursor=CursorColours(fill="default", ink="default", alarm="default", selected="default"),
    inks=_inks(
        text="default", muted="default", accent="default", good="green", bad="red",
        given="default", entry="magenta", note="default", mark="green", trial="cyan",
    ),
    tints=_tints(
        plain="default", peer="default", sought="bright_black",
        cover="magenta", area="bright_black", match="cyan", other="yellow", third="magenta",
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
        | _on("bright_white", Tint.COLOUR_2, Tint.COLOUR_3, Tint.THIRD)
        | _on("black", Tint.MATCH, Tint.COLOUR_1, Tint.COLOUR_4, Tint.FLASH, Tint.CLASH)
        | _on("black", Tint.OTHER)
    ),
    few_colours=True,
)
# Sixteen colours, on black.
DARK_16 = replace(
    TERMINAL,
    background="black", surface="black", line="white", link="bright_magenta",
    cursor=CursorColours(fill="bright_white", ink="black", alarm="red", selected="white"),
    inks=_inks(
        text="white", muted="white", accent="bright_yellow", good="bright_green", bad="bright_red",
        given="bright_white", entry="bright_cyan", note="white", mark="bright_yellow",
        trial="bright_magenta",
    ),
    tints={**TERMINAL.tints, **dict.fromkeys([Tint.PLAIN, Tint.PEER], "black")},
)
# Sixteen colours, on white.
LIGHT_16 = replace(
    TERMINAL,
    background="bright_white", surface="bright_white", line="black",
    cursor=CursorColours(fill="black", ink="bright_white", alarm="bright_yellow", selected="black"),
    inks=_inks(
        text="black", muted="black", accent="blue", good="black", bad="red",
        given="black", entry="blue", note="black", mark="red", trial="magenta",
    ),
    tints={
        **TERMINAL.tints,
        **dict.fromkeys([Tint.PLAIN, Tint.PEER], "bright_white"),
        **dict.fromkeys([Tint.AREA, Tint.SOUGHT], "white"),
    },
    ink_on={**TERMINAL.ink_on, **_on("black", Tint.AREA, Tint.SOUGHT)},
)
# fmt: on
# For NO_COLOR.
COLOURLESS = replace(
    TERMINAL,
    inks=dict.fromkeys(Ink, "default"),
    tints=dict.fromkeys(Tint, "default"),
    chips=dict.fromkeys(Chip, ("default", "default")),
    link="default",
    rule="default",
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


def colours_for_image(theme: str, palette: Palette) -> Palette | None:
    """The colours of the drawn board, on a screen with this palette; or None, for no such board.

    An image has true colour on any terminal. But a terminal's own colours are not known here.
    """
    if palette.colourless or theme == "terminal":
        return None
    exact = {"black": "#000000", "bright_white": "#ffffff"}
    background = exact.get(palette.background, palette.background)
    return replace(PALETTES[theme][0], background=background, row_labels=palette.row_labels)
