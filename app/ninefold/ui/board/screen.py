"""The screen for any controller: it draws the view, and turns keys and clicks into its offers."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content

from ninefold.core.grid import BLANK, Cell, Digit, row_of
from ninefold.play import actions
from ninefold.play.commands import Outcome, What
from ninefold.ui.board.chords import Chord, GoTo, Highlight
from ninefold.ui.board.desk import Desk, Extras
from ninefold.ui.board.ticking import TICK_SECONDS, Ticking
from ninefold.ui.column import MenuScreen
from ninefold.ui.dialogs import RestDialog
from ninefold.ui.keys import binding_for
from ninefold.ui.messages import Open
from ninefold.ui.page import REST_SECONDS, HelpPage, Page
from ninefold.views import tools
from ninefold.views.tools import Gesture
from ninefold.views.view import Controller, View, Viewer
from ninefold.words import Choices

Kind = TypeVar("Kind", bound=Controller)  # the controller that a screen is for

FIRST_REST = 0.2  # seconds before any slow work, so that it does not hold up the first frame
_SCROLLS = {"page_up": -1, "page_down": 1}  # by an action's id: the way that it moves a long card


class BoardScreen(Page, Generic[Kind]):
    """A subclass names its controller's actions in `BINDINGS`, and may add a chart or a dialog."""

    AUTO_FOCUS = ""  # the screen itself takes every key
    OPENS_PASTES = False  # a stray one must not take the player away
    # For each offer that is left to the front end, by its id: the action of Textual's that does it.
    OWN_ACTIONS = {
        "help": "app.help",
        "settings": "app.settings",
        "pause": "rest",
        "go_to": "go_to",
        "highlight": "highlight",
        "up": "peek(False)",
        "down": "peek(True)",
    }

    def __init__(self, controller: Kind) -> None:
        """Show a controller."""
        super().__init__()
        self.controller = controller  # it has all the rules and the words
        self.desk = Desk(self._point)  # the board, the panel and the card
        self.view = self._new_view()  # the one on show
        self.ticking = Ticking()  # follows the controller's clock
        self._chord: Chord | None = None  # a command of several keys that is begun

    def compose(self) -> ComposeResult:
        """The desk, under the widgets of every page."""
        yield self.desk
        yield from super().compose()

    # Drawing

    def _new_view(self) -> View:
        """The controller's view, for this window."""
        app = self.app
        self.controller.use_settings(app.settings)
        beside, few_colours = app.arrangement.beside, app.palette.few_colours
        viewer = Viewer(app.settings, self.message, beside, app.size.width, few_colours)
        return self.controller.view(viewer)

    def redraw(self) -> None:
        """Ask for a new view, and draw it."""
        self.view = self._new_view()
        super().redraw()

    def draw(self) -> None:
        """Lay the view out."""
        typing = str(self._chord or "")
        self.desk.show(self.view, Extras(typing, self.panel_chart(), self.card_chart()))

    def panel_chart(self) -> Sequence[Content]:
        """Lines to draw under the panel's heading."""
        return ()

    def card_chart(self) -> Sequence[Content]:
        """Lines to draw under the card's words."""
        return ()

    def bar_keys(self) -> list[Binding]:
        """The actions that the view features."""
        return [binding_for(action) for action in self.view.featured]

    def help(self) -> HelpPage:
        """The controller's help."""
        title, about, listed = self.controller.help(self.view)
        return HelpPage(title, about, [binding_for(action) for action in listed])

    # Time

    @property
    def shows_board(self) -> bool:
        """Whether the player can see the board. As a rule, any other screen hides it."""
        return self.is_active and not self.app.too_small

    def catch_up(self) -> None:
        """Run the clock or stop it, and draw."""
        self.controller.set_visible(self.shows_board)
        self.ticking.look(self.controller)
        super().catch_up()

    def on_mount(self) -> None:
        """Start following the clock, and soon, any slow work."""
        self.set_interval(TICK_SECONDS, self._tick)
        self.set_timer(FIRST_REST, self._start_work)
        # A page under a dialog gets no event when a third screen covers them both.
        self.app.screen_change_signal.subscribe(self, lambda _: self.catch_up())

    def on_screen_suspend(self) -> None:
        """Stop the clock under another screen."""
        self.catch_up()

    def _tick(self) -> None:
        """Draw, if there is a new second."""
        if self.ticking.look(self.controller):
            self.after_action()

    def after_action(self) -> None:
        """Show what came of an action, and start on any slow work that it has left."""
        self.redraw()
        self._start_work()
        if trouble := self.controller.take_trouble():
            self.notify(trouble, markup=False)

    def _start_work(self) -> None:
        """Start a worker for the controller's slow work, unless there is one."""
        if self.controller.job and not self.has_worker("working"):
            self.run_worker(self._work(), group="working")

    async def _work(self) -> None:
        """Work a slice at a time, with every key taken in between."""
        while self.controller.job:
            await asyncio.sleep(REST_SECONDS)
            await self.app.input_done.wait()
            if job := self.controller.job:
                job.work()
                if job.done:
                    self.after_action()

    # Keys

    def on_key(self, event: events.Key) -> None:
        """Clear the message, and carry on any chord, before the bindings get the key."""
        self._tick()  # the key may be timed by the clock
        if self.message and not any(event.key in self.app.keys_of(a) for a in actions.SCROLL):
            self.tell("")
        if self._chord and self.view.cursor:
            chord, self._chord = self._chord, None
            keys = (self.app.keys_of(action) for action in actions.WRITE)
            digit = next((n for n, its in enumerate(keys, 1) if event.key in its), BLANK)
            is_text = len(event.key) == 1 or event.is_printable
            if digit or is_text or event.key in ("escape", "backspace"):
                event.stop()
                self._chord = chord.take(event.key, digit, self.view.cursor)
            self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """A key works only while its action is on offer."""
        return action != "take" or self.view.offer(str(parameters[0])) is not None

    async def action_take(self, id: str) -> None:
        """Take up an offer. A long card is scrolled to its end before its keys do anything else."""
        offer, cursor = self.view.offer(id), self.view.cursor
        if offer is None or (id in _SCROLLS and self.desk.card_view.read_on(_SCROLLS[id])):
            return
        if offer.run:
            self.show_outcome(offer.run())
        elif id in self.OWN_ACTIONS:
            await self.run_action(self.OWN_ACTIONS[id])
        if cursor and offer.action in actions.MOVING:  # a card gets out of the cursor's way
            self.action_peek(lower_half=row_of(cursor.cell) > 4)

    def action_peek(self, lower_half: bool) -> None:
        """Get a card that lies over the board out of the way of one half."""
        self.desk.is_card_on_top = lower_half

    def action_go_to(self) -> None:
        """Wait for a cell's name."""
        self._chord = GoTo()

    def action_highlight(self) -> None:
        """Wait for a digit to highlight."""
        self._chord = Highlight()

    def action_rest(self) -> None:
        """Stop the clock, and hide the board."""
        self.app.push_screen(RestDialog())

    # The mouse

    def _point(self, cell: Cell, gesture: Gesture) -> None:
        """Take a gesture on the board. Like a key, it ends a message or a chord."""
        if cursor := self.view.cursor:
            self._chord, self.message = None, ""
            self.show_outcome(tools.point(self.controller, cursor, cell, gesture))
            self.after_action()

    def action_keypad(self, digit: Digit) -> None:
        """Take a click on one of the panel's digits."""
        if self._chord:
            self.app.simulate_key(self.app.keys_of(actions.WRITE[digit - 1])[0])
        elif cursor := self.view.cursor:
            self.show_outcome(tools.press_keypad(self.controller, cursor, digit))

    def action_hold(self, digit: Digit) -> None:
        """Take a click on a digit's count."""
        if cursor := self.view.cursor:
            tools.hold(cursor, digit)

    def action_hold_colour(self, colour: int) -> None:
        """Take a click on one of the panel's colours."""
        if cursor := self.view.cursor:
            self.show_outcome(tools.hold_colour(self.controller, cursor, colour))

    # Outcomes

    def show_outcome(self, outcome: object) -> None:
        """Say what came of an offer, and go wherever it leads. Most tools have no outcome."""
        if not isinstance(outcome, Outcome):
            return
        self.message, target = outcome.words, outcome.leads_to
        if outcome.notice:
            self.app.clear_notifications()
            self.notify(outcome.notice, timeout=2)
        if outcome.what is What.LEFT:
            self.app.pop_screen()
        elif isinstance(target, Choices):
            self.app.push_screen(
                MenuScreen(target.title, target.about, lambda: target.items, self._choose)
            )
        elif isinstance(target, type(self.controller)):
            self.controller = target
        elif target:
            self.post_message(Open(target))

    def _choose(self, chosen: Callable[[], Outcome]) -> None:
        """Close a list of choices, and do what was chosen."""
        self.app.pop_screen()
        self.show_outcome(chosen())
