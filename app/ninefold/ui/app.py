"""The Textual app: it routes input, holds the settings, and moves from screen to screen."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import cast

from textual import events
from textual.app import App
from textual.driver import Driver

from ninefold.formats.collection import Collection
from ninefold.play.editor import Editor
from ninefold.play.game import Game
from ninefold.storage.settings import Settings, settings_store
from ninefold.storage.store import StorageError
from ninefold.ui.palette import Palette
from ninefold.ui.screens.game import GamePage
from ninefold.ui.screens.page import Page
from ninefold.ui.themes import DARK, choose_palette

TICK_SECONDS = 0.1  # between two beats of the clock

# Under kitty's keyboard protocol these arrive alone, on the way to a capital or a shortcut.
_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_meta", "_hyper", "_lock")


class NinefoldApp(App[None]):
    """Ninefold, full screen."""

    CSS_PATH = "app.tcss"  # the stylesheet
    ENABLE_COMMAND_PALETTE = False  # Textual's own, on Ctrl+P
    TITLE = "Ninefold"  # of exported pictures

    def __init__(
        self, start: Game | Collection | None = None, driver_class: type[Driver] | None = None
    ) -> None:
        """Get ready to show a game, the list of a collection, or with neither, the main menu."""
        self.palette: Palette = DARK  # until the terminal is known; the stylesheet needs one now
        super().__init__(driver_class, ansi_color=True)  # leave the terminal's own colours alone
        self.game: Game | None = None  # the one that is open
        self.settings = Settings()  # the defaults, if the file cannot be read
        self.editor = Editor()  # outlives its screen, so that a stray Esc loses no typing
        self._start = start  # what to show first
        self._moves: list[Callable[[], Awaitable[object]]] = []  # changes of screen still to make
        self._trouble = ""  # with the settings file, to be told once there is a screen
        try:
            self.settings = settings_store().load()
        except StorageError as error:
            self._trouble = str(error)
        self._choose_palette()

    async def on_mount(self) -> None:
        """Show the first screen, and start the heartbeat."""
        if isinstance(self._start, Game):
            self.play(self._start)
        else:
            self.show_menu()
        if isinstance(self._start, Collection):
            from ninefold.ui.screens.opening import CollectionPage

            self.open(CollectionPage(self._start))
        await self._settle()
        self.set_interval(TICK_SECONDS, self._tick)
        if self._trouble:
            self._page.tell(self._trouble)
            self._page.redraw()

    @property
    def _page(self) -> Page:
        """The top screen. Only Textual's own blank one, at the bottom, is no `Page`."""
        return cast(Page, self.screen)

    def _tick(self) -> None:
        """Give every screen its beat."""
        for page in self.screen_stack:
            if isinstance(page, Page) and page.is_mounted:
                page.tick()

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Hand input straight to the top screen, and finish with it before taking the next.

        Textual's own routing passes input through the queues of several widgets. A key typed
        just after one that changes the screen could then reach the old screen, or none.
        """
        is_input = isinstance(event, events.InputEvent | events.Paste)
        if not is_input or isinstance(event, events.MouseMove) or len(self.screen_stack) < 2:
            await super().on_event(event)
            return
        if self._exit or event.is_forwarded:
            return
        self._dispatch(event, self._page)
        if isinstance(event, events.MouseEvent) and not self._moves:
            await super().on_event(event)  # scroll bars are Textual's to work
        await self._settle()

    def _dispatch(self, event: events.Event, page: Page) -> None:
        """Turn an event into a call on the screen."""
        if isinstance(event, events.Key):
            key = event.character if event.is_printable and event.key != "space" else event.key
            allowed = not page.too_small or key in page.while_small()[1]
            if key and allowed and not key.endswith(_MODIFIERS):
                page.press(key)
        elif page.too_small:
            pass
        elif isinstance(event, events.Paste):
            page.paste(event.text)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            page.turn_wheel(1 if isinstance(event, events.MouseScrollDown) else -1)
        elif isinstance(event, events.MouseDown) and event.button == 1:
            point = event.screen_offset
            if key := page.get_style_at(*point).meta.get("key"):
                page.press(key)
            else:
                page.click_at(point)

    def interrupt(self) -> None:
        """Ctrl+C on a screen with no use of its own for it: ask about a game under it, or exit."""
        if self.game and not self.game.over:
            self.game.ask_to_quit()
            self.back()
        else:
            self.exit()

    # From screen to screen

    @property
    def navigating(self) -> bool:
        """Whether the screen is about to change."""
        return bool(self._moves)

    def open(self, page: Page) -> None:
        """Put a screen on top."""
        self._moves.append(lambda: self.push_screen(page))

    def back(self) -> None:
        """Take the top screen away."""
        self._moves.append(self.pop_screen)

    def play(self, game: Game) -> None:
        """Leave whatever is open, and show a game."""
        self._start_over(GamePage(game))
        self.game = game

    def show_menu(self) -> None:
        """Leave whatever is open, and show the main menu."""
        from ninefold.ui.screens.main_menu import MainMenu  # not needed by `ninefold play`

        self._start_over(MainMenu())
        self.game = None

    def _start_over(self, page: Page) -> None:
        """Make a screen the only one."""
        for _ in self.screen_stack[1:]:
            self.back()
        self.open(page)

    async def _settle(self) -> None:
        """Make the changes of screen that were asked for, and draw the result."""
        if self._moves:
            with self.batch_update():
                while self._moves:
                    await self._moves.pop(0)()
        self._page.redraw()

    # Settings

    def change_setting(self, name: str) -> str:
        """Move a setting to its next value, and store it. Returns what went wrong, if anything."""
        value = self.settings.next_value(name)
        self.settings = replace(self.settings, **{name: value})  # type: ignore[arg-type]
        self._choose_palette()
        self.refresh_css(animate=False)
        try:
            settings_store().update(lambda document: document.update({name: value}))
        except StorageError as error:
            return f"Changed for now only. {error}"
        return ""

    def _choose_palette(self) -> None:
        """Take the theme's palette for this terminal."""
        colour_system = None if self.no_color else self.console.color_system
        self.palette = choose_palette(self.settings.theme, colour_system)
        self.stylesheet.set_variables(self.get_css_variables())

    def get_css_variables(self) -> dict[str, str]:
        """Textual's variables, and the palette's."""
        return super().get_css_variables() | self.palette.css_variables()
