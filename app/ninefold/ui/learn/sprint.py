"""Sprint on the screen."""

import math
from dataclasses import replace
from random import Random

from textual.binding import Binding

from ninefold.learn.drill import Retry
from ninefold.learn.sprint import RULES, Sprint, Stage
from ninefold.play.clock import clock_face
from ninefold.play.commands import Command, Outcome, Verb, What
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.ticking import Ticking
from ninefold.ui.board.tools import Tools
from ninefold.ui.dialogs import RestDialog
from ninefold.ui.drawing.scene import RIGHT, WRONG, Scene
from ninefold.ui.drawing.scenes import playing_scene, position_scene
from ninefold.ui.keys import bind
from ninefold.ui.learn.drill import DrillScreen
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_MOST_SHOWN = 10  # of the latest answers, in the title
_START = bind("enter", "enter", "start", label="Start", help="start a sprint")  # or another
_SKIP = bind("skip", "s", label="Skip", help="skip a board, which counts as a miss")  # during one
_RETRY = bind("retry", "m", label="Missed boards", help="afterwards: try the missed boards again")
_LEAVE = bind("cancel", "escape,q", label="Back", help="stop the sprint; or else go back")


class SprintScreen(Page):
    """Shows one `Sprint` after another."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [*keys.DRILL_KEYS, _START, _SKIP, _RETRY, keys.HELP, _LEAVE]  # there are no hints
    ABOUT = RULES  # for help

    def __init__(self) -> None:
        """Show the rules."""
        super().__init__()
        self.sprint = Sprint(self.app.course, Random())  # the controller
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: self.sprint, self._follow)  # the commands
        self.tools = Tools(self.controls)  # selecting, scanning, colours and the mouse
        self.ticking = Ticking(self, lambda: self.sprint)  # the clock

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Starting and retrying are for when the clock stands, and the rest for when it runs."""
        is_running = self.sprint.stage is Stage.RUNNING
        if action == "retry":
            return not is_running and bool(self.sprint.missed)
        if action in ("start", "skip", "pause"):
            return is_running != (action == "start")
        return True

    def bar_keys(self) -> list[Binding]:
        """The tools while it runs, and the ways on before and after."""
        if self.sprint.stage is Stage.RUNNING:
            return [keys.NEXT_DIGIT, keys.PAIRS, keys.NOTES, _SKIP, keys.HELP, _LEAVE]
        start = _START if self.sprint.stage is Stage.READY else replace(_START, description="Again")
        return [start, *([_RETRY] if self.sprint.missed else []), keys.HELP, _LEAVE]

    def scene(self) -> Scene:
        """The board, while the clock runs. At the end, the one that was open."""
        sprint, position = self.sprint, self.sprint.position
        if sprint.stage is Stage.OVER:
            return position_scene(position, position.grid)
        if sprint.stage is Stage.READY or not self.is_active:
            return Scene()
        return playing_scene(position, position.grid, sprint.cursor, self.app.settings.shade_peers)

    def facts(self) -> Facts:
        """The time that is left."""
        sprint, clock = self.sprint, clock_face(math.ceil(self.sprint.seconds_left))
        answers = "".join(RIGHT if right else WRONG for right in sprint.answers[-_MOST_SHOWN:])
        facts = self.controls.facts(f"Sprint {answers}", clock)._replace(message=self.message)
        if sprint.stage is not Stage.RUNNING:
            return facts._replace(chart=())
        return facts._replace(brief=f"{sprint.practice.asks.value}  {sprint.points}{RIGHT} {clock}")

    def card(self) -> Card:
        """The rules, or the score. While it runs, also what came of the last answer."""
        saying = self.sprint.saying()
        if self.sprint.stage is Stage.RUNNING:
            return Card.of(saying)._replace(text=self.message, minor=True)
        return Card.of(saying, self.bar_keys()[:-2])._replace(reading=True)

    def _follow(self, outcome: Outcome) -> None:
        """Record an answer, and prepare the next board, once that is on show."""
        self.think_between_keys(self.sprint.think)

    def on_screen_suspend(self) -> None:
        """Stop the clock under another screen."""
        self.catch_up()

    def on_unmount(self) -> None:
        """However the screen is left, the points so far count."""
        self.sprint.end()

    def after_action(self) -> None:
        """Draw the board, or the score if the time is up."""
        self.sprint.follow_clock()
        super().after_action()
        if trouble := self.app.course.take_trouble():
            self.notify(trouble, markup=False)

    def action_start(self) -> None:
        """Start, or start another."""
        if self.sprint.stage is Stage.OVER:
            self.sprint = Sprint(self.app.course, Random())
        self.sprint.start()

    def action_skip(self) -> None:
        """Take the next board."""
        self.message = self.sprint.skip()
        self.think_between_keys(self.sprint.think)

    def action_pause(self) -> None:
        """Stop the clock, and hide the board."""
        self.app.push_screen(RestDialog())

    def action_retry(self) -> None:
        """Try the missed boards again."""
        self.app.push_screen(DrillScreen(Retry(self.app.course, self.sprint.missed)))

    def action_cancel(self) -> None:
        """Put away what is pending; or else stop the sprint; or else leave."""
        if self.sprint.stage is not Stage.RUNNING:
            if self.sprint.may_leave():
                self.app.pop_screen()
        elif self.controls.do(Command(Verb.CANCEL)).what is What.NOTHING:
            self.sprint.end()
