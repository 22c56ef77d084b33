"""The Textual app: it holds the open game, and moves from screen to screen.

The menus and most other screens are imported on first use, so that a game starts sooner.
"""

import asyncio
import gc
import time
from functools import cached_property
from random import Random
from typing import Any, TypeAlias

from textual import events, work
from textual.binding import Binding
from textual.driver import Driver
from textual.screen import Screen
from textual.timer import Timer

from ninefold import about
from ninefold.learn.watching import Watching
from ninefold.opening.collection import Collection, files_collection, pasted_collection
from ninefold.opening.editor import Editor
from ninefold.opening.paths import looks_like_path
from ninefold.play import actions
from ninefold.play.commands import Command, Phase, Verb
from ninefold.play.game import Game
from ninefold.player.selector import Activity, Task
from ninefold.review.review import Review
from ninefold.ui import keys
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.dialogs import GiveUpDialog
from ninefold.ui.game.screen import GameScreen
from ninefold.ui.help import HelpScreen
from ninefold.ui.keymap import name_of_key
from ninefold.ui.menus.settings import SettingsScreen
from ninefold.ui.messages import Answered, Chosen, Connected, Edit, Open, OpenFile, Play
from ninefold.ui.opening.collection import open_collection, play_from
from ninefold.ui.page import REST_SECONDS, Page
from ninefold.ui.themed_app import ThemedApp
from ninefold.views.view import Controller

Start: TypeAlias = Game | Collection | Watching | None  # what to show first; None for the menu

UNFOCUSED_SECONDS = 10  # in another window, after which a game pauses
DOUBLE_CLICK_SLIP = 2  # characters that the mouse may move between the halves of a double click


class NinefoldApp(ThemedApp, inherit_bindings=False):
    """Ninefold, full screen."""

    CSS_PATH = ["app.tcss", "column.tcss"]  # the stylesheets
    ENABLE_COMMAND_PALETTE = False  # Textual's own, on Ctrl+P
    ALLOW_SELECT = False  # a drag is not a text selection
    TITLE = "Ninefold"  # of exported pictures
    # With priority, it works on every screen, whatever has the focus.
    BINDINGS = [Binding(keys.INTERRUPT_KEYS, "interrupt", id="interrupt", priority=True)]
    BINDINGS += [Binding(actions.REDRAW.keys, "redraw", id=actions.REDRAW.id)]

    def __init__(self, start: Start = None, driver_class: type[Driver] | None = None) -> None:
        """Get ready to show a game, the list of a collection, a search, or the main menu."""
        super().__init__(driver_class=driver_class)
        self.game: Game | None = None  # the one that is open
        self._unfocused: Timer | None = None  # runs while another window has the focus
        self.reviews: list[Review] = []  # the latest, and any earlier that are still under way
        self._chosen: Chosen | None = None  # the puzzle that was last taken from a collection
        self._start = start  # what to show first
        if isinstance(start, Game):
            start.set_visible(False)  # until it is on the screen
        self._last_press: tuple[events.MouseDown, Screen[Any]] | None = None  # and where it landed

    @cached_property
    def editor(self) -> Editor:
        """The editor outlives its screen, so that a stray Esc loses no typing."""
        return Editor()

    def on_ready(self) -> None:
        """Collect garbage from here on, if the command has put that off for a quick start."""
        if not gc.isenabled():
            gc.freeze()
            gc.enable()

    def on_mount(self) -> None:
        """Show the first screen next. What is drawn while the app mounts, Textual throws away."""
        self.call_later(self._show_first_screen)

    async def _show_first_screen(self) -> None:
        """Show what the app was started with."""
        if isinstance(self._start, Game):
            await self.on_play(Play(self._start))
        else:
            await self.action_menu()
        if self.settings_trouble:
            self._page.tell(self.settings_trouble)
        if isinstance(self._start, Collection):
            await open_collection(self, self._start)
        elif isinstance(self._start, Watching):
            await self.on_open(Open(self._start))

    # The drawn board

    def on_connected(self, message: Connected) -> None:
        """Ask the terminal whether it shows images."""
        self.images.connect(message)

    def on_answered(self, message: Answered) -> None:
        """Take an answer, which may allow the next image."""
        self.images.take(message.answer)
        self.post_display_hook()

    def on_resize(self) -> None:
        """The font may have changed with the window."""
        if self.images.protocol:
            self.images.ask()

    def post_display_hook(self) -> None:
        """Textual has written its text, so any image can go on top."""
        if not self.images.protocol:
            return
        if isinstance(page := self._page_on_top, BoardScreen):
            page.desk.board.send_image()
        else:
            self.images.hide()

    def action_redraw(self) -> None:
        """Write the whole screen again, after another program has written on it."""
        self.on_resize()
        self.screen.refresh(layout=True)

    # Input

    async def on_event(self, event: events.Event) -> None:
        """Let a digit of any script, such as Arabic's ٥, be that digit's key."""
        if isinstance(event, events.Key) and event.character and event.character.isdecimal():
            event.key = str(int(event.character))
        await super().on_event(event)

    def accepts(self, event: events.Event) -> bool:
        """Drop input that would act on something that the player has not seen."""
        if self.too_small and not getattr(self.screen, "WORKS_WHEN_SMALL", False):
            return isinstance(event, events.Key) and event.key in self._keys_while_small()
        return not (isinstance(event, events.MouseDown) and self._repeats_last_press(event))

    def _keys_while_small(self) -> list[str]:
        """The keys that work in a window that is too small: those that lead out."""
        leave_game = self.keys_of(keys.QUIT) if self.game else []
        return [*keys.INTERRUPT_KEYS.split(","), *leave_game]

    def _repeats_last_press(self, press: events.MouseDown) -> bool:
        """Whether this is the second half of a double click, whose first changed the screen."""
        if self._last_press:
            first, screen = self._last_press
            quick = press.time - first.time <= self.CLICK_CHAIN_TIME_THRESHOLD
            near = press.screen_offset.get_distance_to(first.screen_offset) <= DOUBLE_CLICK_SLIP
            if quick and near and screen is not self.screen:
                return True
        self._last_press = (press, self.screen)
        return False

    def on_key(self, event: events.Key) -> None:
        """Let a capital with no use of its own do what its small letter does, for Caps Lock.

        Shift and a digit is a note, unless the sign that it types has a use, as "?" has.
        """
        if event.key.startswith("shift+") and event.character and event.is_printable:
            sign = name_of_key(event.character)
            event.key = sign if sign in self.active_bindings else event.key
        if len(event.key) == 1 and event.key.isupper() and event.key not in self.active_bindings:
            event.key = event.key.lower()

    def on_app_blur(self, event: events.AppBlur) -> None:
        """Keep the focus while another window has it: a file is dropped from another window."""
        event.prevent_default()
        self.on_app_focus()
        self._unfocused = self.set_timer(UNFOCUSED_SECONDS, self._pause_if_unattended)

    def on_app_focus(self) -> None:
        """Stop waiting to pause, as the player is back."""
        if self._unfocused:
            self._unfocused.stop()

    def _pause_if_unattended(self) -> None:
        """Pause the game, unless a setting says not to, or input has come all the same."""
        is_quiet = time.monotonic() - self.last_input >= UNFOCUSED_SECONDS
        page = self._page_on_top
        if self.settings.pause_unfocused and is_quiet and isinstance(page, GameScreen):
            page.pause()

    async def run_action(self, *args: Any, **options: Any) -> bool:
        """Run an action, and then let the screen show what came of it."""
        ran = await super().run_action(*args, **options)
        if ran and (page := self._page_on_top):
            page.after_action()
        return ran

    # Leaving

    def action_interrupt(self) -> None:
        """Exit; but in an unfinished game, first ask whether to give up."""
        if self.game and isinstance(self.screen, GiveUpDialog):
            self.game.do(Command(Verb.GIVE_UP))
        if self.game is None or self.game.over:
            self.exit()
        else:
            self.action_give_up()

    def action_give_up(self) -> None:
        """Ask whether to give up the game."""
        self.push_screen(GiveUpDialog(), self._give_up)

    def _give_up(self, confirmed: bool | None) -> None:
        """Take the answer to that question."""
        if confirmed and self.game:
            self.game.do(Command(Verb.GIVE_UP))
            self.post_message(Play(self.game))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only an unfinished game can be given up."""
        return action != "give_up" or (self.game is not None and not self.game.over)

    # From screen to screen

    async def on_play(self, message: Play) -> None:
        """Show a game, or its result."""
        self.game = game = message.game
        if game.over:
            from ninefold.review.game_over import GameOver  # it brings the review and the lessons
            from ninefold.ui.game.result import ResultScreen

            review = self.review_of(game)
            await self._start_over(ResultScreen(GameOver(review, self._has_next_puzzle)))
            self._work_on(review)
        else:
            await self._start_over(GameScreen(game))

    def review_of(self, game: Game) -> Review:
        """The one review of the open game, which is over. To begin it is to record the result."""
        if not self.reviews or self.reviews[-1].game is not game:
            under_way = [review for review in self.reviews if not review.done]
            self.reviews = [*under_way, Review(game, self.player)]
        return self.reviews[-1]

    @work(group="reviewing")
    async def _work_on(self, review: Review) -> None:
        """Work on a review between keys. It counts whether or not its result is still open."""
        while not review.done:
            await self.input_done.wait()
            review.job.work()
            await asyncio.sleep(REST_SECONDS)
        if page := self._page_on_top:
            page.catch_up()

    async def action_menu(self) -> None:
        """Leave whatever is open, and show the main menu."""
        from ninefold.ui.menus.main_menu import MainMenu

        self.game = None
        await self._start_over(MainMenu())

    async def action_learn(self, task: Task | None = None) -> None:
        """Leave whatever is open, and show the course over the main menu, and any task over it."""
        from ninefold.ui.learn.course import LearnScreen

        with self.batch_update():
            await self.action_menu()
            await self.push_screen(course := LearnScreen())
            if task:
                course.choose(task)

    async def on_open(self, message: Open) -> None:
        """Show a game, a controller, or a task of the course."""
        from ninefold.learn.drill import after_lesson
        from ninefold.ui.board_screens import screen_for

        target = message.target
        if isinstance(target, Game):
            await self.on_play(Play(target))
        elif isinstance(target, Controller):
            await self.push_screen(screen_for(target))
        elif isinstance(target, Task) and target.activity is Activity.DRILL:  # after its lesson
            drill = after_lesson(self.course, target.technique, Random())
            await self.switch_screen(screen_for(drill))
        elif isinstance(target, Task):
            await self.action_learn(target)

    def action_help(self) -> None:
        """Show the help for what is in view."""
        self.push_screen(HelpScreen(self._page.help()))

    def action_settings(self) -> None:
        """Show the settings."""
        self.push_screen(SettingsScreen())

    async def on_paste(self, event: events.Paste) -> None:
        """Open a paste that no screen has taken, unless a game or a question is under way."""
        in_game = self.game is not None and not self.game.over
        if isinstance(self.screen, Page) and self.screen.OPENS_PASTES and not in_game:
            await open_collection(self, pasted_collection(event.text))
        elif looks_like_path(event.text):
            tell = self.screen.tell if isinstance(self.screen, Page) else self.notify
            tell(about.cannot_open(in_game))

    async def on_open_file(self, message: OpenFile) -> None:
        """Open a file."""
        await open_collection(self, files_collection([message.path]))

    def on_chosen(self, message: Chosen) -> None:
        """Remember where in a collection the player is."""
        self._chosen = message

    @property
    def _has_next_puzzle(self) -> bool:
        """Whether the open game is won, and is a puzzle of a collection that goes on."""
        game, chosen = self.game, self._chosen
        if game is None or chosen is None:
            return False
        return game.phase is Phase.WON and game.givens == chosen.givens and not chosen.is_last

    async def action_next_puzzle(self) -> None:
        """Play the next puzzle of the collection."""
        if self._chosen:
            await play_from(self, self._chosen.collection, self._chosen.index + 1)

    async def on_edit(self, message: Edit) -> None:
        """Show the editor. Undo brings back a board that is replaced."""
        from ninefold.ui.board_screens import EditorScreen

        if message.draft:
            self.editor.load(message.draft.grid, message.draft.marks)
        if not isinstance(self.screen, EditorScreen):
            await self.push_screen(EditorScreen(self.editor))
        self._page.tell(message.remark)
        self._page.after_action()

    async def _start_over(self, page: Page) -> None:
        """Make a screen the only one, above Textual's own blank one."""
        with self.batch_update():  # or the screens below would flash up on the way
            while len(self.screen_stack) > 1:
                await self.pop_screen()
            mounted = self.push_screen(page)
        await mounted

    @property
    def _page_on_top(self) -> Page | None:
        """The top screen, if it is a page that can be drawn.

        While the app exits, Textual takes the screens away before it stops the workers.
        """
        top = self.screen if self.is_running else None
        return top if isinstance(top, Page) and top.is_mounted else None

    @property
    def _page(self) -> Page:
        """The top screen, or if that is a dialog, the page under it."""
        return next(screen for screen in reversed(self.screen_stack) if isinstance(screen, Page))
