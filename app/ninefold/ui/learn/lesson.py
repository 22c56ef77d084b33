"""A lesson of the course, on the board."""

from random import Random

from ninefold.learn.drill import Drill
from ninefold.learn.lesson import Lesson, Part
from ninefold.play.narration import hint_saying
from ninefold.ui import keys
from ninefold.ui.board.desk import Desk
from ninefold.ui.board.hints import hint_card
from ninefold.ui.drawing.hint_scenes import hint_scene
from ninefold.ui.drawing.scene import Scene
from ninefold.ui.drawing.scenes import position_scene
from ninefold.ui.keys import bind
from ninefold.ui.learn.drill import DrillScreen
from ninefold.ui.page import Page
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_NEXT = bind("hint", keys.HINT.key, "turn(1)", label="Next", help="next page")  # as in a hint
_DRILL = bind("enter", "enter", "drill", label="Drill", help="start the drill")  # from any page
_EXAMPLE = bind("example", "e", label="Another example", help="work through another example")


class LessonScreen(Page):
    """Shows a `Lesson`. Its words turn by the same keys as a hint's frames."""

    OPENS_PASTES = False  # a stray one must not take the player away
    BINDINGS = [  # turning the pages, and the ways on
        _NEXT,
        bind("page_down", "right_square_bracket,pagedown", "turn(1)", help="next page"),
        bind("right", "right", "turn(1)", help="next page"),
        bind(
            "page_up", "left_square_bracket,pageup", "turn(-1)", label="Back", help="previous page"
        ),
        bind("left", "left", "turn(-1)", help="previous page"),
        _DRILL,
        _EXAMPLE,
        bind("cancel", "escape", "app.pop_screen", label="Leave", help="go back"),
        bind("leave", "q", "app.pop_screen"),
        keys.HELP,
        *keys.PEEK,
    ]

    def __init__(self, technique: str) -> None:
        """Open the lesson on the technique with this id, which may be any but Reveal."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.lesson = Lesson(technique)  # the controller

    def scene(self) -> Scene:
        """The example, with as much drawn on it as the page wants."""
        position, hint = self.lesson.page.position, self.lesson.page.hint
        scene = position_scene(position, position.grid)
        return hint_scene(scene, position, position.grid, hint) if hint else scene

    def facts(self) -> Facts:
        """The page's number takes the place of the clock."""
        lesson = self.lesson
        page = f"{lesson.index + 1}/{len(lesson.pages)}"
        cell = lesson.page.hint.cell if lesson.page.hint else 0
        return Facts("Lesson", page, lesson.page.position, cell)

    def card(self) -> Card:
        """The page's words, with the legend of what the board shows."""
        part, _, text, hint = self.lesson.page
        name = self.lesson.technique.name
        if part is Part.YOUR_TURN:
            return Card(part.value, text, [_DRILL, _EXAMPLE], lead=name, reading=True)
        if hint is None:
            return Card(part.value, text, lead=name, reading=True)
        card = hint_card(self.app, hint, hint_saying(hint, part.value))
        if part is Part.IDEA:
            buttons = [] if self.lesson.index else [_NEXT]  # so that nobody takes Enter for it
            return Card(part.value, text, buttons, lead=name, legend=card.legend, reading=True)
        return card._replace(reading=True)

    def action_turn(self, by: int) -> None:
        """Go a page on (1) or back (-1)."""
        self.lesson.turn(by)

    def action_example(self) -> None:
        """Work through another position."""
        self.lesson.another_example()

    def action_drill(self) -> None:
        """Start the drill."""
        drill = Drill(self.app.course, self.lesson.technique.id, Random())
        self.app.push_screen(DrillScreen(drill))
