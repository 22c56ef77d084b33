"""Stand-ins for the characters that a small font lacks, such as that of the Linux console.

What is left is in code page 437, the character set of the first PC. Nothing that draws has to know:
Textual passes each finished line through a *filter*, and this one swaps the characters.
"""

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {  # each character of a key is replaced by the one at its place in the value
    "¹²³⁴⁵⁶⁷⁸⁹": "123456789",
    "₁₂₃₄₅₆₇₈₉": "123456789",
    "╭╮╯╰╌╎╴╶╵╷": "┌┐┘└-:──││",
    "━┃┏┓┗┛┣┫┳┻╋╸╺╹╻": "═║╔╗╚╝╠╣╦╩╬══║║",
    "▁▂▃▅▆▇": "_▄▄▄██",
    "▲▼►◄▶▸◂△▽▷◁": "^v><>><^v><",
    "✓✗×∅∴–‖…": "√xx!:-|.",
    "●◐○◦•◆": "■+oo*#",
}
_TABLE = str.maketrans("".join(_STAND_INS), "".join(_STAND_INS.values()))  # for `str.translate`


class SimpleGlyphs(LineFilter):
    """Swaps each such character for its stand-in."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        """A line, with its styles as they are."""
        return [segment._replace(text=segment.text.translate(_TABLE)) for segment in segments]
