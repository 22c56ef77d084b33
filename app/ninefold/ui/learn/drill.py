"""A drill on the screen: of one technique, mixed, or a workout."""

from dataclasses import replace

from textual.binding import Binding

from ninefold import about
from ninefold.learn.drill import Series
from ninefold.learn.guides import Guide
from ninefold.learn.looking import Tool, tool_for
from ninefold.learn.practice import Ask
from ninefold.play.clock import clock_face
from ninefold.play.commands import Command, Outcome, Verb, What
from ninefold.play.cursor import Mode
from ninefold.player.model import WINDOW
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import Hints, hint_card
from ninefold.ui.board.ticking import Ticking
from ninefold.ui.board.tools import Tools
from ninefold.ui.dialogs import RestDialog
from ninefold.ui.drawing.hint_scenes import hint_scene
from ninefold.ui.drawing.palette import Tint
from ninefold.ui.drawing.scene import RIGHT, WRONG, Scene
from ninefold.ui.drawing.scenes import tinted
from ninefold.ui.keys import bind
from ninefold.ui.messages import OpenCourse
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_PICK = bind("enter", "enter", keys.do(Verb.WRITE_HELD), label="Pick")  # in a guided position
_NEXT = bind("enter", "enter", "next", label="Next", help="next position, once this one is solved")
_SKIP = bind("skip", "s", label="Skip", help="skip a position, as a miss")  # before it is answered
_LEAVE = replace(keys.CANCEL, tooltip="put a hint or a tool away; with none, go back")
_TOOL_KEYS = {  # for the key bar
    Tool.SCAN: [keys.NEXT_DIGIT],
    Tool.PAIRS: [keys.PAIRS],
    Tool.COLOURS: [keys.NEXT_DIGIT, keys.COLOURS],
}
_HOW = {  # to give each kind of answer
    Ask.PLACE: "Type it in its cell.",
    Ask.STRIKE: "Type it in its cell.",
    Ask.DIGIT: "Type it.",
    Ask.CELLS: "Click each, or go there and press Enter.",
    Ask.NOTES: "Type each.",
}


class DrillScreen(Page):
    """Shows a drill's positions, one after another. Leaving asks no question."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # the keys that make sense for a single move
        *keys.DRILL_KEYS,
        *keys.for_job("Get help", *keys.HINTS),
        _PICK,
        _NEXT,
        _SKIP,
        keys.HELP,
        _LEAVE,
        bind("leave", "q", "app.pop_screen"),
    ]
    ABOUT = about.DRILL  # for help

    def __init__(self, drill: Series) -> None:
        """Show the first position."""
        super().__init__()
        self.drill = drill  # it deals the positions
        self._answer = ""  # what the controller said to the last command
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: drill.practice, self._follow)  # commands
        self.tools = Tools(self.controls)  # selecting, scanning, colours and the mouse
        self.hints = Hints(self.desk, self.controls, lambda: drill.practice.hint)  # any frames
        self.ticking = Ticking(self, lambda: drill.practice)  # the clock

    def _follow(self, outcome: Outcome) -> None:
        """Keep the controller's words."""
        self._answer = outcome.words

    @property
    def _refusal(self) -> str:
        """What was wrong with the last answer, until the next key. A tool's message is not that."""
        return self._answer if self.message == self._answer else ""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """At the end, there is only going on."""
        return not (self.drill.over and action in ("do", "notes", "pause", "skip"))

    def bar_keys(self) -> list[Binding]:
        """The hint and the technique's tool; after the move, the frames; at the end, the way on."""
        practice, shown = self.drill.practice, self.hints.bar_keys()
        if self.drill.over:
            onward = self.drill.onward
            return [replace(_NEXT, description=onward.verb), _LEAVE] if onward else [_NEXT]
        if practice.over:
            is_whole = not practice.hint or practice.hint.is_whole
            useful = ["page_up", "help"] if is_whole else ["hint", "page_up", "help"]
            return [_NEXT, *(binding for binding in shown if binding.id in useful), _LEAVE]
        tools = _TOOL_KEYS[tool_for(practice.technique.id)]
        if not practice.named:  # the tool would give the technique away
            tools = [keys.NEXT_DIGIT, keys.PAIRS, keys.NOTES]
        if practice.asks is Ask.NOTES:
            tools = []
        pick = [_PICK] if practice.asks is Ask.CELLS else []
        return shown or [keys.HINT, *tools, *pick, _SKIP, keys.HELP, _LEAVE]

    def scene(self) -> Scene:
        """The position, in which every digit counts as given. It hides while the clock is held."""
        practice = self.drill.practice
        if not self.is_active and practice.is_trying:
            return Scene()
        scene = self.hints.scene(practice.position.grid)
        if practice.near_miss and self._refusal:
            return hint_scene(scene, practice.position, practice.position.grid, practice.near_miss)
        if isinstance(practice, Guide) and not (practice.hint or practice.over):
            scene = tinted(tinted(scene, practice.lit, Tint.AREA), practice.picked, Tint.PATTERN)
        return scene._replace(cursor=None, won=True) if practice.over else scene

    def facts(self) -> Facts:
        """The title has the latest first tries."""
        drill, practice = self.drill, self.drill.practice
        score = "".join(RIGHT if right else WRONG for right in drill.tries[-WINDOW:])
        if isinstance(practice, Guide):  # it is not scored
            score = ""
        is_timed = not (isinstance(practice, Guide) or self.app.settings.hide_clock or drill.over)
        clock = clock_face(practice.clock.seconds) if is_timed else ""
        facts = self.controls.facts(f"{drill.title} {score}", clock)
        return facts._replace(brief=f"{practice.asks.value} {score} {clock}")

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice = self.drill.practice
        if self.drill.over:
            return Card.of(self.drill.ending(), self.bar_keys())._replace(reading=True)
        how = _HOW[practice.asks]
        if practice.cursor.mode in (Mode.COLOURS, Mode.MARKS):
            how = "To answer, first put the tool down with Esc."
        saying = practice.saying(self._refusal, how)
        if hint := practice.hint or (practice.near_miss if self._refusal else None):
            return hint_card(self.app, hint, saying)
        is_wordy = bool(self._refusal) or isinstance(practice, Guide)
        return Card.of(saying)._replace(minor=not is_wordy, reading=is_wordy)

    def on_mount(self) -> None:
        """Prepare the first position."""
        self.think_between_keys(self.drill.practice.prepare)

    def on_screen_suspend(self) -> None:
        """Stop the clock under another screen."""
        self.catch_up()

    def after_action(self) -> None:
        """Draw the position, and say if the progress could not be stored."""
        super().after_action()
        if trouble := self.drill.course.take_trouble():
            self.notify(trouble, markup=False)

    def action_pause(self) -> None:
        """Stop the clock, and hide the board."""
        self.app.push_screen(RestDialog())

    def action_skip(self) -> None:
        """Give this position up for another."""
        self.drill.skip()
        self.think_between_keys(self.drill.practice.prepare)

    def action_next(self) -> None:
        """Go on from an answered position. After the last, go on to what is offered, or back."""
        if not self.drill.over and not self.drill.practice.over:
            self.message = self._answer  # why the last answer was wrong stays on show
            self.app.clear_notifications()
            self.notify("Find the answer, or skip.", timeout=2)
        elif not self.drill.over:
            self.drill.deal()
            self.think_between_keys(self.drill.practice.prepare)
        elif self.drill.onward:
            self.post_message(OpenCourse(self.drill.onward))
        else:
            self.app.pop_screen()

    def action_cancel(self) -> None:
        """Put away what is pending, or else leave."""
        if self.drill.over or self.controls.do(Command(Verb.CANCEL)).what is What.NOTHING:
            self.app.pop_screen()
