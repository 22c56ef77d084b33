"""The colours of a board on white paper. They differ in lightness too, for a grey printer."""

from ninefold.diagram.colours import Colours, CursorColours
from ninefold.views.scene import Chip, Ink, Tint

WHITE, BLACK, GREY = "#ffffff", "#000000", "#555b69"  # of the page, of type, and of lesser type
# The colours of headings, of what is wrong, of what is proved.
BLUE, RED, GREEN = (
    "#16489c",
    "#b3121f",
    "#11602f",
)
HAIRLINE = "#b9bdc7"  # of lines to write on, and of those between parts of a page

PAPER = Colours(  # for every picture and page
    background=WHITE,
    paper=WHITE,
    line=BLACK,
    rule=GREY,
    link=BLACK,
    faded=GREY,
    cursor=CursorColours(WHITE, BLACK, RED, WHITE),  # paper has none
    inks=dict.fromkeys(Ink, BLACK)
    | {Ink.MUTED: GREY, Ink.ACCENT: "#7a2e00", Ink.GOOD: GREEN, Ink.BAD: RED, Ink.ENTRY: BLUE},
    tints=dict.fromkeys(Tint, WHITE)
    | {
        Tint.COVER: "#fae9b4",
        Tint.AREA: "#c6d8f8",
        Tint.PATTERN: "#a3bcee",
        Tint.OTHER: "#ffd98a",
        Tint.THIRD: "#f0c4f2",
        Tint.CONFLICT: "#fde6e4",
        Tint.CLASH: "#f6b9b9",
    },
    chips=dict.fromkeys(Chip, (WHITE, BLUE))
    | {
        Chip.PLACED: (WHITE, GREEN),
        Chip.OTHER: (WHITE, "#7a4a00"),
        Chip.THIRD: (WHITE, "#851687"),
        Chip.FALSE: (BLACK, WHITE),
        Chip.GONE: (RED, "#ffe9e9"),
    },
    is_for_paper=True,
)
