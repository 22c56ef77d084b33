"""The tutorial."""

from dataclasses import replace

from ninefold import about
from ninefold.learn.course import Course
from ninefold.learn.tutorial import GIVENS, STAGES, Tutorial
from ninefold.logic.levels import Level
from ninefold.play.dealing import new_game
from ninefold.ui import keys
from ninefold.ui.board.controls import Controls
from ninefold.ui.board.desk import Desk
from ninefold.ui.drawing.hint_scenes import frames_scene
from ninefold.ui.drawing.palette import Ink, Tint
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import position_scene, tinted
from ninefold.ui.keys import ERASE, bind, key_name
from ninefold.ui.messages import Play
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_GO_ON = bind("enter", "enter", "go_on", label="Play")  # at the end


class TutorialScreen(Page):
    """Passes actions to a `Tutorial`, and shows it. Leaving asks no question."""

    OPENS_PASTES = False  # a stray one must not take the player away
    ABOUT = about.TUTORIAL  # for help
    BINDINGS = [  # only those that it teaches
        *keys.MOVE,
        *keys.digits("place a digit, or in notes mode, note it"),
        _GO_ON,
        replace(keys.HINT, tooltip="say what to do next"),
        replace(ERASE, description="Erase", show=True, group=None),
        keys.NOTES,
        *keys.SCROLL,
        keys.HELP,
        keys.BACK,
    ]

    def __init__(self, course: Course) -> None:
        """Show the first stage."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.controls = Controls(self.desk, lambda: self.tutorial)  # the cursor and commands
        self.tutorial = Tutorial(course)  # the controller

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """Only at the end is there going on."""
        return action != "go_on" or self.tutorial.over

    def scene(self) -> Scene:
        """The board, with nothing lit but what the stage is about."""
        tutorial = self.tutorial
        position, stage = tutorial.position, tutorial.stage
        scene = position_scene(position, GIVENS)
        if tutorial.over:
            return scene._replace(won=True)
        if position.conflicts.valid and (frames := tutorial.frames()):
            scene = frames_scene(position, GIVENS, frames, len(frames))
        lit = [cell for unit in stage.lit for cell in unit.cells]
        if stage.notes and stage.cell is not None:
            lit.append(stage.cell)
        return tinted(scene, lit, Tint.AREA)._replace(cursor=tutorial.cursor.cell)

    def facts(self) -> Facts:
        """The stage's number takes the place of the clock."""
        facts = self.controls.facts("The Rules", f"{self.tutorial.index + 1}/{len(STAGES)}")
        return facts._replace(counts=False)

    def card(self) -> Card:
        """What to do, or until the next key, the answer to the last."""
        tutorial = self.tutorial
        named = {"erase": ERASE, "notes": keys.NOTES, "hint": keys.HINT}
        names = {id: key_name(self.app.keys_of(binding)[0]) for id, binding in named.items()}
        if "backspace" in self.app.keys_of(ERASE)[1:]:  # the one that a newcomer would try
            names["erase"] += " or Backspace"
        text = (self.message or tutorial.stage.text).format_map(names)
        if tutorial.over:
            return Card(tutorial.stage.title, text, [_GO_ON], Ink.GOOD)
        return Card(tutorial.stage.title, text)

    def after_action(self) -> None:
        """Draw the board, and the keys that work on it."""
        super().after_action()
        self.refresh_bindings()

    def action_go_on(self) -> None:
        """Start an Easy game."""
        self.post_message(Play(new_game(Level.EASY)))
