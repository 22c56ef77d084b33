"""The drills: of one technique, and mixed."""

from dataclasses import replace
from functools import partial

from textual.binding import Binding

from ninefold.learn.drill import Drill, MixedDrill
from ninefold.play.commands import Command, Verb, What
from ninefold.player.model import WINDOW
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import Hints, hint_card
from ninefold.ui.drawing.scene import RIGHT, WRONG, Scene
from ninefold.ui.keys import bind
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_NEXT = bind("enter", "enter", "next", label="Skip", help="next position")  # outside a hint
_GO_ON = replace(_NEXT, description="Go on")  # its label, once the move is made
_PLAY_PUZZLE = replace(_NEXT, description="Play the puzzle")  # and after mastery
_LEAVE = bind("cancel", "escape", label="Leave", help="cancel; with nothing to cancel, go back")


class DrillScreen(Page):
    """Shows a drill's positions, one after another. Leaving asks no question."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # the keys that make sense for a single move
        *keys.MOVE,
        keys.GO_TO,
        *keys.digits("place a digit, or in notes mode, strike it"),
        keys.NOTES,
        keys.HIGHLIGHT,
        *keys.HINTS,
        _NEXT,
        keys.HELP,
        _LEAVE,
        bind("leave", "q", "app.pop_screen"),
    ]

    def __init__(self, drill: Drill | MixedDrill) -> None:
        """Show the first position."""
        super().__init__()
        self.drill = drill  # it deals the positions
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: drill.practice)  # the cursor and commands
        self.hints = Hints(self.desk, self.controls, lambda: drill.practice.hint)  # any frames

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """At the end, there is only going on."""
        return not (self.drill.over and action in ("do", "notes", "lesson"))

    def bar_keys(self) -> list[Binding]:
        """After the move, the frames can still be turned. At the end, there are the ways on."""
        practice, shown = self.drill.practice, self.hints.bar_keys()
        if self.drill.over:
            return [_PLAY_PUZZLE, _LEAVE] if isinstance(self.drill, Drill) else [_GO_ON]
        if not (practice.over and practice.hint):
            return shown
        useful = ["page_up", "help"] if practice.hint.is_whole else ["hint", "page_up", "help"]
        return [_GO_ON, *(binding for binding in shown if binding.id in useful), _LEAVE]

    def scene(self) -> Scene:
        """The position, in which every digit counts as given."""
        practice = self.drill.practice
        scene = self.hints.scene(practice.position.grid)
        return scene._replace(cursor=None, won=True) if practice.over else scene

    def facts(self) -> Facts:
        """The first tries take the place of the clock."""
        drill = self.drill
        score = "".join(RIGHT if right else WRONG for right in drill.tries).ljust(drill.slots, "·")
        task = "Place a digit" if drill.practice.places else "Strike a note"
        facts = self.controls.facts(drill.title, " ".join(score) if len(score) <= WINDOW else score)
        return facts._replace(brief=f"{task} {score}")

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice = self.drill.practice
        if self.drill.over:
            return Card.of(self.drill.ending(), self.bar_keys())._replace(reading=True)
        saying = practice.saying(self.message)
        if practice.hint:
            return hint_card(self.app, practice.hint, saying)
        return Card.of(saying, [keys.HINT])._replace(minor=not self.message)

    def catch_up(self) -> None:
        """The clock runs only while the position can be seen."""
        self.drill.practice.watch(self.is_active and not self.app.too_small)
        super().catch_up()

    def on_screen_suspend(self) -> None:
        """Stop the clock under another screen."""
        self.drill.practice.watch(False)

    def after_action(self) -> None:
        """Draw the position, and the keys that work in it."""
        super().after_action()
        self.refresh_bindings()
        if trouble := self.drill.course.take_trouble():
            self.notify(trouble, markup=False)

    def action_next(self) -> None:
        """Deal another position. After the last, go on to the whole puzzle or to the course."""
        if not self.drill.over:
            self.drill.deal()
        elif isinstance(self.drill, Drill):
            self.play_when_dealt(partial(self.drill.course.start_puzzle, self.drill.technique))
        else:
            self.app.pop_screen()

    def action_cancel(self) -> None:
        """Put away what is pending, or else leave. After mastery, leave the lesson as well."""
        if self.drill.over or self.controls.do(Command(Verb.CANCEL)).what is What.NOTHING:
            self.app.pop_screen()
        if self.drill.over and isinstance(self.drill, Drill):
            self.app.pop_screen()
