"""A lesson of the course, on the board."""

from dataclasses import replace
from random import Random

from ninefold import about
from ninefold.learn.drill import after_lesson
from ninefold.learn.lesson import Lesson, Part
from ninefold.play.narration import hint_saying
from ninefold.ui import keys
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import hint_card
from ninefold.ui.drawing.hint_scenes import hint_scene
from ninefold.ui.drawing.palette import Tint
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import position_scene, tinted
from ninefold.ui.keys import bind
from ninefold.ui.learn.drill import DrillScreen
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_NEXT = bind("enter", "enter", "turn(1)", label="Next", help="next page")  # and at last, the drill
_DRILL = bind("drill", "d", label="Drill", help="go straight to the drill")  # from any page
_EXAMPLE = bind("example", "e", label="Example", help="work through another example")


class LessonScreen(Page):
    """Shows a `Lesson`. Its words turn by the same keys as a hint's frames."""

    OPENS_PASTES = False  # a stray one must not take the player away
    ABOUT = about.LESSON  # for help
    BINDINGS = [  # turning the pages, and the ways on
        _NEXT,
        bind("hint", keys.HINT.key, "turn(1)", help="next page"),
        bind("page_down", "right_square_bracket,pagedown", "turn(1)", help="next page"),
        bind("right", "right", "turn(1)", help="next page"),
        bind(
            "page_up",
            "left_square_bracket,pageup",
            "turn(-1)",
            label="Previous",
            help="previous page",
        ),
        bind("left", "left", "turn(-1)", help="previous page"),
        _DRILL,
        _EXAMPLE,
        keys.HELP,
        bind("cancel", "escape,q", "app.pop_screen", label="Back", help="go back"),
        *keys.PEEK,
    ]

    def __init__(self, topic: str) -> None:
        """Open the lesson on notes, or on the technique with this id, which is not Reveal."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.lesson = Lesson(topic)  # the controller

    def scene(self) -> Scene:
        """The example, with as much drawn on it as the page wants."""
        _, position, _, hint, glance = self.lesson.page
        scene = position_scene(position, position.grid, glance.digit)
        if hint:
            return hint_scene(scene, position, position.grid, hint)
        scene = tinted(scene, glance.lit, Tint.SOUGHT)
        scanned = [cell for unit in glance.units for cell in unit.cells]
        scene = tinted(
            tinted(scene, scanned, Tint.AREA), set(scanned) & set(glance.lit), Tint.PATTERN
        )
        return scene._replace(cursor=glance.cell)

    def facts(self) -> Facts:
        """The page's number takes the place of the clock."""
        lesson = self.lesson
        page = f"{lesson.index + 1}/{len(lesson.pages)}"
        cell = lesson.page.hint.cell if lesson.page.hint else 0
        return Facts("Lesson", page, lesson.page.position, cell, chart=())

    def card(self) -> Card:
        """The page's words, with the legend of what the board shows."""
        part, _, text, hint, _ = self.lesson.page
        if part is Part.YOUR_TURN:
            buttons = [
                replace(_NEXT, description="Drill"),
                replace(_EXAMPLE, description="Another example"),
            ]
            return Card(part.value, text, buttons, lead=self.lesson.name, reading=True)
        card = hint_card(self.app, hint, hint_saying(hint, part.value)) if hint else Card("")
        if text:
            return Card(part.value, text, lead=self.lesson.name, legend=card.legend, reading=True)
        return card._replace(reading=True)

    def action_turn(self, by: int) -> None:
        """Go a page on (1) or back (-1). After the last comes the drill."""
        if by > 0 and self.lesson.page.part is Part.YOUR_TURN:
            self.action_drill()
        else:
            self.lesson.turn(by)

    def action_example(self) -> None:
        """Work through another position."""
        self.lesson.another_example()

    def action_drill(self) -> None:
        """Start the drill, in the lesson's place."""
        self.app.switch_screen(
            DrillScreen(after_lesson(self.app.course, self.lesson.topic, Random()))
        )
