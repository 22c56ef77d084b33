"""The settings screen."""

from ninefold import about
from ninefold.menus import settings_menu
from ninefold.ui.column import Listing, Menu
from ninefold.ui.keys import BACK, HELP, bind
from ninefold.ui.page import Page


class SettingsScreen(Page):
    """Each choice moves a setting to its next value, at once and for good."""

    ABOUT = about.SETTINGS  # for help
    BINDINGS = [  # the arrows change a value too
        bind("left", "left", "change(-1)", help="previous, next value"),
        bind("right", "right", "change(1)", help="previous, next value"),
        HELP,
        BACK,
    ]

    def __init__(self) -> None:
        """Show the settings."""
        super().__init__()
        menu = Menu(self, lambda name: self.action_change(1))
        self.listing = Listing(  # the list
            self, "Settings", lambda: settings_menu(self.app.settings), menu, wordy=False
        )

    def action_change(self, direction: int) -> None:
        """Move the highlighted setting to its next value (1) or its previous one (-1)."""
        if item := self.listing.menu.current:
            self.message = self.app.change_setting(item.value, direction)
            self.catch_up()
