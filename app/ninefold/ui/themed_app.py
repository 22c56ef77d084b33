"""The part of the app that screens and widgets may know: its settings, colours and keys."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from textual import events
from textual.binding import Binding
from textual.color import TRANSPARENT
from textual.filter import LineFilter
from textual.strip import Strip

from ninefold.core.tags import Style, render
from ninefold.play.actions import Action
from ninefold.player.player import Player
from ninefold.storage.settings import change_setting, load_settings
from ninefold.ui.drawing.arrangement import SMALLEST, Arrangement, arrange
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.drawing.simple_glyphs import SimpleGlyphs
from ninefold.ui.drawing.themes import DARK, choose_palette, colours_for_image
from ninefold.ui.keymap import KeyMapError, checked_keymap
from ninefold.ui.keys import GAME_KEYS, VIM_KEYMAP, key_name
from ninefold.ui.messages import Background
from ninefold.ui.terminal.image_link import ImageLink
from ninefold.ui.terminal.ordered_input import OrderedInputApp

if TYPE_CHECKING:
    from ninefold.learn.course import Course


class ThemedApp(OrderedInputApp):
    """An app that follows the player's settings. It knows no screen, so any screen may know it."""

    def __init__(self, **options: Any) -> None:
        """Load the settings. The options are Textual's."""
        self.palette: Palette = DARK  # until the terminal is known; the stylesheet needs one now
        self._simple_glyphs = SimpleGlyphs(enabled=False)  # until the settings are read
        self.image_colours: Palette | None = None  # of the drawn board; None if it is turned off
        self.images = ImageLink()  # the way to show that board, if the terminal has one
        self._is_light = False  # whether the terminal has said that its background is
        super().__init__(ansi_color=True, **options)  # leave the terminal's own colours as they are
        self.animation_level = "none"  # a key that scrolls has done so before the next
        # The settings; and why they cannot be read, to be told once there is a screen.
        self.settings, self.settings_trouble = load_settings()
        self.keymap: dict[str, str] = {}  # the keys that the player has changed, by binding id
        self.settings_trouble += self._choose_keymap()
        self._choose_palette()

    @cached_property
    def player(self) -> Player:
        """The player's progress. It is read on first use, since a game starts without it."""
        return Player()

    @cached_property
    def course(self) -> "Course":
        """The course, which outlives its screens. A game starts sooner without it."""
        from ninefold.learn.course import Course

        return Course(self.player)

    @property
    def sentence_style(self) -> Style:
        """How the tags of a sentence are written, with the player's own names and keys."""
        return Style(self.settings.r1c1, key_name=self._key_name)

    def _key_name(self, id: str) -> str:
        """The name of the player's key for one of a game's actions."""
        return key_name((GAME_KEYS | self.keymap)[id].split(",")[0])

    def written(self, sentence: str) -> str:
        """A sentence as the screen writes it."""
        return render(sentence, self.sentence_style)

    @property
    def too_small(self) -> bool:
        """Whether the window is too small to play in."""
        return self.size.width < SMALLEST.width or self.size.height < SMALLEST.height

    @property
    def arrangement(self) -> Arrangement:
        """Where the parts of a screen with a board go, in the window as it is."""
        return arrange(self.size, self.settings.packed_notes, self._simple_glyphs.enabled)

    def keys_of(self, binding: Binding | Action) -> list[str]:
        """The keys that the player has for a binding or an action. The first is the one to show."""
        usual = binding.keys if isinstance(binding, Action) else binding.key
        return self.keymap.get(binding.id or "", usual).split(",")

    def on_mount(self) -> None:
        """Put the key map in force."""
        self.set_keymap(self.keymap)

    def change_setting(self, name: str, direction: int) -> str:
        """Move a setting a value on (1) or back (-1), and store it. Returns any trouble."""
        self.settings, unstored = change_setting(self.settings, name, direction)
        trouble = self._choose_keymap()
        self.set_keymap(self.keymap)
        self._choose_palette()
        self.refresh_css(animate=False)
        return unstored or trouble

    def on_background(self, message: Background) -> None:
        """Follow the terminal's background, if the theme does."""
        if message.is_light != self._is_light:
            self._is_light = message.is_light
            self._choose_palette()
            self.refresh_css(animate=False)
            for screen in self.screen_stack[-1:]:
                screen.post_message(events.ScreenResume())  # on which a screen draws itself afresh

    def get_line_filters(self) -> Sequence[LineFilter]:
        """Textual's filters, and ours if it is in use."""
        simple = [self._simple_glyphs] if self._simple_glyphs.enabled else []
        return [*super().get_line_filters(), *simple]

    def filtered(self, strips: list[Strip]) -> list[Strip]:
        """The lines of a widget that draws its own, which Textual passes through no filter."""
        if not self._simple_glyphs.enabled:
            return strips
        return [strip.apply_filter(self._simple_glyphs, TRANSPARENT) for strip in strips]

    def get_css_variables(self) -> dict[str, str]:
        """Textual's variables, and the palette's."""
        return super().get_css_variables() | self.palette.css_variables()

    def _choose_keymap(self) -> str:
        """Take the player's key map. If it is bad, leave it out, and return what is wrong."""
        self.keymap = VIM_KEYMAP if self.settings.vim_keys else {}
        if self.settings.keys is None:
            return ""
        try:
            self.keymap = checked_keymap(self.settings.keys, self.keymap)
        except KeyMapError as error:
            return str(error)
        return ""

    def _choose_palette(self) -> None:
        """Take the theme's palette for this terminal, and the characters that it can show."""
        is_console = os.environ.get("TERM", "").startswith("linux")
        self._simple_glyphs.enabled = self.settings.simple_glyphs or is_console
        theme = self.settings.theme
        if theme == "auto":
            theme = "light" if self._is_light else "dark"
        colour_system = None if self.no_color else self.console.color_system
        self.palette = choose_palette(theme, colour_system)
        if self.settings.r1c1:
            self.palette = replace(self.palette, row_labels="123456789")
        is_wanted = self.settings.drawn_board
        self.image_colours = colours_for_image(theme, self.palette) if is_wanted else None
        self.stylesheet.set_variables(self.theme_variables | self.palette.css_variables())
