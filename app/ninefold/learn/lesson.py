"""The controller of a lesson, which turns its pages and draws their boards."""

from functools import partial
from random import Random

from ninefold import about
from ninefold.core.phrases import out_of
from ninefold.learn.exercises import simplest_exercises
from ninefold.learn.pages import MOST_PAGES, LessonPage, Part, example_pages, idea_pages
from ninefold.learn.pencil_pages import box_marks_pages, notes_pages
from ninefold.logic.ladder import LADDER
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.commands import LEFT, leading_to
from ninefold.play.narration import hint_saying
from ninefold.player.selector import BOX_MARKS, LESSON_NAMES, NOTES, Activity, Task
from ninefold.views.hint_scenes import hint_scene
from ninefold.views.scene import Scene, Tint
from ninefold.views.scenes import position_scene, tinted
from ninefold.views.view import (
    Card,
    Controller,
    Facts,
    Focus,
    Offer,
    View,
    Viewer,
    left_to_front_end,
)
from ninefold.words import Saying

_NEXT = Action("enter", "enter", "Next", "next page", ("next", "n", ""))  # and at last, the drill
_PREVIOUS = actions.PREVIOUS_FRAME._replace(help="previous page", command=None)
_FORWARDS = [  # the keys that turn a hint's frames turn a lesson's pages too
    _NEXT,
    *(Action(a.id, a.keys, help=_NEXT.help) for a in (actions.HINT, actions.NEXT_FRAME)),
    Action("right", "right", help=_NEXT.help),
]
_BACKWARDS = [_PREVIOUS, Action("left", "left", help=_PREVIOUS.help)]
_DRILL = Action("drill", "d", "Drill", "go straight to the drill", ("drill",))  # from any page
_EXAMPLE = Action("example", "e", "Example", "work through another example", ("example",))


class Lesson(Controller):
    """A run of pages, each with its board."""

    ACTIONS = (*_FORWARDS, *_BACKWARDS, _DRILL, _EXAMPLE, actions.HELP, actions.BACK, *actions.PEEK)
    ABOUT = about.LESSON  # for help

    def __init__(self, topic: str) -> None:
        """Open the lesson on a technique's id, or on pencil marks. It always starts the same."""
        self.topic = topic  # what is taught
        self.name = LESSON_NAMES.get(topic) or LADDER[topic].tag  # for the player
        self._rng = Random(topic)  # for the shuffles
        self._exercises = simplest_exercises(topic, self._rng)  # to come
        # The idea has a position of its own, so as not to give the example away.
        self._idea = [] if topic in LESSON_NAMES else idea_pages(next(self._exercises))
        self.pages = self._idea + self._example_pages()  # in order
        self.index = 0  # of the page on show

    @property
    def page(self) -> LessonPage:
        """The page on show."""
        return self.pages[self.index]

    def turn(self, by: int) -> None:
        """Go some pages on, or back. It stops at either end."""
        self.index = max(0, min(self.index + by, len(self.pages) - 1))

    def another_example(self) -> None:
        """Go to the start of the search, on another position."""
        self.pages, self.index = self._idea + self._example_pages(), len(self._idea)

    def view(self, viewer: Viewer) -> View:
        """The page on show. Its number takes the place of a clock."""
        part, position, _, _, glance = self.page
        drill = partial(leading_to, Task(Activity.DRILL, technique=self.topic))
        forwards = drill if part is Part.YOUR_TURN else partial(self.turn, 1)
        offers = [
            *(Offer(action, forwards) for action in _FORWARDS),
            *(Offer(action, partial(self.turn, -1)) for action in _BACKWARDS),
            Offer(_DRILL, drill),
            Offer(_EXAMPLE, self.another_example),
            Offer(actions.BACK, lambda: LEFT),
            *left_to_front_end(actions.HELP, *actions.PEEK),
        ]
        featured = [_NEXT, _PREVIOUS, _DRILL, _EXAMPLE, actions.HELP, actions.BACK]
        whole = None if part is Part.IDEA and self.topic != BOX_MARKS else position.grid
        focus = Focus(whole, cells=glance.lit if glance.only_counts else ())
        facts = Facts("Lesson", out_of(self.index + 1, len(self.pages)))
        scene, card = self._scene(), self._card(viewer)
        return View(scene, facts, card, offers, featured, position, position.grid, focus=focus)

    def _scene(self) -> Scene:
        """The example, with as much drawn on it as the page wants."""
        _, position, _, hint, glance = self.page
        scene = position_scene(position, position.grid, glance.digit)
        if hint:
            return hint_scene(scene, position, position.grid, hint)
        scanned = {cell for unit in glance.units for cell in unit.cells}
        scene = tinted(tinted(scene, glance.lit, Tint.SOUGHT), scanned, Tint.AREA)
        return tinted(scene, scanned & set(glance.lit), Tint.PATTERN)._replace(cursor=glance.cell)

    def _card(self, viewer: Viewer) -> Card:
        """The page's words. A listener is given the lesson's name only once."""
        part, _, text, hint, _ = self.page
        says = hint_saying(hint, part.value) if hint and not text else Saying(part.value, text=text)
        says = says._replace(lead="" if viewer.in_words and self.index else self.name)
        if part is Part.YOUR_TURN:
            buttons = [_NEXT.called("Drill"), _EXAMPLE.called("Another example")]
            return Card(says, buttons, is_long=True)
        return Card(says, hint=hint, is_long=True, is_frame=not text)

    def _example_pages(self) -> list[LessonPage]:
        """All that follows the idea, on another position."""
        if self.topic == NOTES:
            return notes_pages(next(self._exercises))
        if self.topic == BOX_MARKS:
            return box_marks_pages(self._rng)
        return example_pages(self._exercises, MOST_PAGES - len(self._idea))
