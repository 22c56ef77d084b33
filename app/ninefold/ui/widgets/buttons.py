"""Text that acts as a key when it is clicked."""

from collections.abc import Iterable
from itertools import groupby

from textual.binding import Binding
from textual.content import Content
from textual.style import Style
from textual.widgets import Static

from ninefold.ui.keys import key_name
from ninefold.ui.themed_app import ThemedApp
from ninefold.views.scene import Ink

GROUPED_WIDTH = 10  # columns, of a button in a group


class ButtonText(Static):
    """Text with buttons in it. They keep their own colours, where Textual would style a link."""

    def __init__(self) -> None:
        """Start empty."""
        super().__init__(markup=False)
        self.auto_links = False

    def show_lines(self, lines: Iterable[Content]) -> None:
        """Show some lines, in the place that it has. Only a change costs a repaint."""
        text, shown = Content("\n").join(lines), self.content
        if not (isinstance(shown, Content) and text.is_same(shown)):
            self.update(text, layout=False)


def pressing(text: Content, key: str) -> Content:
    """The text, made to press a key when it is clicked."""
    return running(text, f"app.simulate_key({key!r})")


def running(text: Content, action: str) -> Content:
    """The text, made to run an action when it is clicked."""
    return text.stylize(Style.from_meta({"@click": action}))


def key_button(app: ThemedApp, binding: Binding) -> Content:
    """A binding's key, as the player has it, and its label."""
    key = app.keys_of(binding)[0]
    name = app.palette.text(
        app.written(binding.key_display or key_name(key)), Ink.ACCENT, bold=True
    )
    return pressing(name + app.palette.text(f" {binding.description}"), key)


def button_lines(app: ThemedApp, bindings: Iterable[Binding], width: int) -> list[Content]:
    """The bindings' buttons, as many to a line as fit in a width. A group has a heading."""
    lines = []
    for group, its_bindings in groupby(bindings, key=lambda binding: binding.group):
        buttons = [key_button(app, binding) for binding in its_bindings]
        if group:  # its buttons line up in columns
            lines.append(app.palette.text(group.description, Ink.MUTED))
            buttons = [b.pad_right(max(0, GROUPED_WIDTH - b.cell_length)) for b in buttons]
        lines += packed(buttons, width)
    return lines


def packed(pieces: Iterable[Content], width: int) -> list[Content]:
    """Lines with as many pieces on each as fit in a width. No piece is split."""
    lines: list[Content] = []
    for piece in pieces:
        if lines and lines[-1].cell_length + 2 + piece.cell_length <= width:
            lines[-1] = Content("  ").join([lines[-1], piece])
        else:
            lines.append(piece)
    return lines
