"""The settings screen."""

from ninefold import about
from ninefold.menus import settings_menu
from ninefold.ui.column import ListScreen
from ninefold.ui.keys import BACK, HELP, bind
from ninefold.words import Item


class SettingsScreen(ListScreen):
    """Each choice moves a setting to its next value, at once and for good."""

    ABOUT = about.SETTINGS  # for help
    IS_WORDY = False  # a value is a word
    BINDINGS = [  # the arrows change a value too
        bind("left", "left", "change(-1)", help="previous, next value"),
        bind("right", "right", "change(1)", help="previous, next value"),
        HELP,
        BACK,
    ]

    def __init__(self) -> None:
        """Show the settings."""
        super().__init__("Settings")

    def items(self) -> list[Item]:
        """The settings, with their present values."""
        return settings_menu(self.app.settings)

    def choose(self, value: str) -> None:
        """Move the highlighted setting to its next value."""
        self.action_change(1)

    def action_change(self, direction: int) -> None:
        """Move the highlighted setting to its next value (1) or its previous one (-1)."""
        if item := self.menu.current:
            self.message = self.app.change_setting(item.value, direction)
            self.catch_up()
