"""The bottom line: the keys that matter now. Each is a button too.

Textual's `Footer` scrolls when it is too narrow, and makes a widget of each key. This one drops
the least useful keys, and is a single line of text.
"""

from collections.abc import Sequence

from textual import getters
from textual.binding import Binding

from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.buttons import ButtonText, key_button, packed

# When the bar is too narrow, the bindings with these ids leave it, in this order.
_FIRST_TO_GO = (
    *("example", "drill", "redo", "undo", "down", "move", "clear", "notes", "write", "lesson"),
    *("play_on", "jump", "today", "earlier_month", "choose", "heat", "faster", "step"),
    *("to_the_end", "page_up", "pairs", "help", "menu", "cancel"),
)


class KeyBar(ButtonText):
    """The bindings of the focused widget and of the screen that are active and have a label."""

    app = getters.app(ThemedApp)  # with its own type

    _instead: Sequence[Binding] | None = None  # the keys to show for now, in place of the screen's

    def show_instead(self, bindings: Sequence[Binding]) -> None:
        """Show these keys alone; or with none, the screen's own again."""
        if not bindings or bindings != self._instead:
            self._instead = bindings
            self.fill()

    def on_mount(self) -> None:
        """Follow the screen's bindings."""
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.fill())

    def on_resize(self) -> None:
        """Follow the window."""
        self.fill()

    def fill(self) -> None:
        """Show as many of the keys as fit."""
        shown, width = list(self._instead or self._labelled()), self.app.size.width
        buttons = {binding.id: key_button(self.app, binding) for binding in shown}
        for dropped in _FIRST_TO_GO:
            if len(packed(buttons.values(), width)) <= 1:
                break
            buttons.pop(dropped, None)
        self.show_lines(packed(buttons.values(), width)[:1])

    def _labelled(self) -> list[Binding]:
        """The bindings that are active and have a label."""
        screen = self.screen
        active = {entry.binding.id for entry in screen.active_bindings.values() if entry.enabled}
        declared = [*(screen.focused.BINDINGS if screen.focused else ()), *screen.BINDINGS]
        return [b for b in declared if isinstance(b, Binding) and b.show and b.id in active]
