"""The bottom line: the keys that matter now. Each is a button too."""

from collections.abc import Iterable

from rich.segment import Segment

from ninefold.ui.keys import Command
from ninefold.ui.palette import Ink, Palette
from ninefold.ui.widgets.canvas import Canvas, Line, button

# When the bar is too narrow, these actions leave it, in this order.
_FIRST_TO_GO = ("redo", "fill_notes", "check", "undo", "step", "solve_cell", "clear", "notes")


def key_button(command: Command, palette: Palette, raised: bool) -> Line:
    """A key and its label, which press the key when clicked."""
    key = command.keys[0]
    return [
        button(command.key, palette.style(Ink.ACCENT, bold=True, raised=raised), key),
        button(f" {command.label}", palette.style(raised=raised), key),
    ]


class KeyBar(Canvas):
    """The commands that have a label, centred."""

    def draw(self, commands: Iterable[Command], width: int, palette: Palette) -> None:
        """Show as many of the commands as fit."""
        shown = [command for command in commands if command.label]
        for action in _FIRST_TO_GO:
            if sum(len(f"{command.key} {command.label}  ") for command in shown) - 2 > width:
                shown = [command for command in shown if command.action != action]
        fill = palette.style(raised=True)
        line: Line = []
        for command in shown:
            line += [Segment("  " * bool(line), fill), *key_button(command, palette, raised=True)]
        indent = (width - Segment.get_line_length(line)) // 2
        self.show([[Segment(" " * indent, fill), *line]], fill)
