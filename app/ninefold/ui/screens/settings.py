"""The settings screen."""

from collections.abc import Iterable
from functools import partial

from ninefold.ui.keys import BACK, Command
from ninefold.ui.screens.menu_page import CHOOSE, JUMP, STEP, Item, MenuPage

# Each setting: its label, and what it does.
_SETTINGS = {
    "theme": (
        "Theme",
        "Dark, light, high contrast (safe for the colour-blind), or the terminal's own colours.",
    ),
    "vim_keys": ("Vim keys", "h, j, k and l move, and the hint is on H."),
    "hide_clock": ("Hide the clock", "It still runs, and a win shows the time."),
    "auto_clear_notes": (
        "Auto-clear notes",
        "Placing a digit clears it from the notes of its row, column and box.",
    ),
}


class SettingsPage(MenuPage):
    """Each choice moves a setting to its next value, at once and for good."""

    def __init__(self) -> None:
        """Show the settings."""
        super().__init__("Settings")

    def commands(self) -> Iterable[Command]:
        """The arrows change a value too."""
        return STEP, JUMP, Command("choose", (*CHOOSE.keys, "right", "left"), "Change"), BACK

    def items(self) -> list[Item]:
        """The settings, with their present values."""
        items = []
        for index, (name, (label, blurb)) in enumerate(_SETTINGS.items()):
            value = getattr(self.ninefold.settings, name)
            shown = {True: "On", False: "Off"}.get(value) or value.replace("-", " ").capitalize()
            items.append(Item(label, partial(self._change, name, index), shown, blurb))
        return items

    def _change(self, name: str, index: int) -> None:
        """Change one setting."""
        self.notice = self.ninefold.change_setting(name)
        self.refill(index)
