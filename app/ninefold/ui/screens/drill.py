"""The drills: of one technique, and mixed."""

from abc import abstractmethod
from dataclasses import replace

from textual.binding import Binding

from ninefold.core.phrases import listed
from ninefold.learn.drill import Drill, MixedDrill
from ninefold.learn.practice import Practice
from ninefold.logic.ladder import LADDER
from ninefold.play.hints import Hint
from ninefold.player.mastery import NEEDED, WINDOW
from ninefold.ui import keys
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.drawing.scene import RIGHT, WRONG, Scene
from ninefold.ui.keys import bind
from ninefold.ui.screens.hinted_board import HintedBoardScreen
from ninefold.ui.screens.whole_puzzle import play_whole_puzzle
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_NEXT = bind("enter", "enter", "next", label="Skip", help="next position")  # outside a hint
_GO_ON = replace(_NEXT, description="Go on")  # its label, once the move is made
_LEAVE = bind("cancel", "escape", label="Leave", help="cancel; with nothing to cancel, go back")


class PracticeScreen(HintedBoardScreen):
    """Passes actions to a drill's position, and shows it. Leaving asks no question."""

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

    def __init__(self, drill: Drill | MixedDrill, heading: str, slots: int) -> None:
        """Show the drill's position."""
        super().__init__()
        self.drill = drill  # it deals the positions
        self._heading = heading  # of the panel
        self._slots = slots  # how many first tries the score has room for

    @abstractmethod
    def last_card(self) -> Card:
        """What there is to say when the drill is over. Its buttons are the key bar's too."""

    @abstractmethod
    def go_on(self) -> None:
        """Do what follows the drill."""

    @property
    def controller(self) -> Practice:
        """The present position's controller."""
        return self.drill.practice

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """After the move, there is only reading and going on."""
        done = self.controller.over or self.drill.over
        if done and action in ("digit", "notes", "apply_hint"):
            return False
        if self.drill.over and action in ("hint", "lesson"):
            return False
        if action == "notes":
            return self.controller.has_notes
        return super().check_action(action, parameters)

    def bar_keys(self) -> list[Binding]:
        """At the end, only the ways on."""
        return list(self.last_card().buttons) if self.drill.over else super().bar_keys()

    def hint_keys(self, hint: Hint) -> list[Binding]:
        """After the move, the frames can still be turned."""
        shown = super().hint_keys(hint)
        if not self.controller.over:
            return shown
        still_useful = ["page_up", "help"] if hint.is_whole else ["hint", "page_up", "help"]
        return [_GO_ON, *(binding for binding in shown if binding.id in still_useful), _LEAVE]

    def scene(self) -> Scene:
        """The position, in which every digit counts as given."""
        practice = self.controller
        scene = self.hinted_scene(practice.position.grid)
        return scene._replace(cursor=None, won=True) if practice.over else scene

    def facts(self) -> Facts:
        """The first tries take the place of the clock."""
        marks = "".join(RIGHT if right else WRONG for right in self.drill.tries)
        score = marks.ljust(self._slots, "·")
        task = "Place a digit" if self.controller.places else "Strike a note"
        facts = self.playing_facts(
            self._heading, " ".join(score) if self._slots <= WINDOW else score
        )
        return facts._replace(brief=f"{task} {score}")

    def card(self) -> Card:
        """The task, what was wrong with a move, the hint, or the verdict."""
        practice = self.controller
        if self.drill.over:
            return self.last_card()
        if practice.hint and practice.over:
            title = "Worked out" if practice.taught else "Right, in the end"
            card = self.hint_card(practice.hint, "Right!" if practice.first_try else title)
            return card._replace(ink=Ink.GOOD)
        if practice.hint:
            return self.hint_card(practice.hint)
        if practice.message and practice.first_try is None:
            return Card("Try again", practice.message, [keys.HINT])
        if practice.message:
            return Card("Not that", f"{practice.message} Look again.", [keys.HINT], Ink.BAD)
        named = practice.named or practice.first_try is not None
        lead = practice.technique.name if named else "Which pattern is here?"
        task = "a digit that it proves" if practice.places else "a note that it rules out"
        text = f"Look for {task}, and type that in its cell."
        return Card("Find it", text, [keys.HINT], lead=lead, minor=True)

    def after_action(self) -> None:
        """Draw the position, and the keys that work in it."""
        super().after_action()
        self.refresh_bindings()
        if trouble := self.drill.course.take_trouble():
            self.notify(trouble, markup=False)

    def action_next(self) -> None:
        """Deal another position, or after the last, go on."""
        if self.drill.over:
            self.go_on()
        else:
            self.drill.deal()

    def action_cancel(self) -> None:
        """Put away what is pending, or with nothing pending, leave."""
        if self.drill.over or not self.controller.cancel():
            self.app.pop_screen()


class DrillScreen(PracticeScreen):
    """The drill of one technique. It lies over that technique's lesson."""

    BINDINGS = PracticeScreen.BINDINGS  # the key bar and the help read a screen's own

    def __init__(self, drill: Drill) -> None:
        """Show the first position."""
        super().__init__(drill, "Drill", WINDOW)

    def last_card(self) -> Card:
        """Mastery, and the offer of a whole puzzle."""
        text = (
            f"{NEEDED} right at the first try: well done. Now find it in a whole puzzle. "
            "Tomorrow it comes back in a mixed drill."
        )
        buttons = [replace(_NEXT, description="Play the puzzle"), _LEAVE]
        name = self.controller.technique.name
        return Card("Mastered", text, buttons, Ink.GOOD, name, reading=True)

    def go_on(self) -> None:
        """Play the whole puzzle."""
        play_whole_puzzle(self, self.controller.technique.id)

    def action_cancel(self) -> None:
        """After mastery, leave the lesson as well."""
        super().action_cancel()
        if self.drill.over:
            self.app.pop_screen()


class MixedDrillScreen(PracticeScreen):
    """The drill of mastered techniques."""

    BINDINGS = PracticeScreen.BINDINGS  # the key bar and the help read a screen's own

    def __init__(self, drill: MixedDrill) -> None:
        """Show the first position."""
        super().__init__(drill, "Mixed drill", len(drill.techniques))
        self._techniques = drill.techniques  # by position

    def last_card(self) -> Card:
        """The score, and what comes back soon."""
        tries = self.drill.tries
        pairs = zip(self._techniques, tries, strict=True)
        missed = [LADDER[technique].name for technique, right in pairs if not right]
        text = f"Back tomorrow: {listed(missed)}." if missed else "They have all stayed with you."
        score = f"{sum(tries)} of {len(tries)} at the first try"
        return Card("Done", text, [_GO_ON], Ink.GOOD, score, reading=True)

    def go_on(self) -> None:
        """Go back to the course."""
        self.app.pop_screen()
