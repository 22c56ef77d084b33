"""The controller of a lesson: the idea, the search on the board, and a worked example."""

import re
from enum import Enum
from functools import partial
from itertools import islice
from random import Random
from typing import NamedTuple

from ninefold import about
from ninefold.core.grid import UNITS_OF, cell_tag
from ninefold.core.phrases import listed, out_of
from ninefold.core.solver import solutions
from ninefold.learn.answers import NearMiss
from ninefold.learn.exercises import Exercise, easy_exercises
from ninefold.learn.searching import Glance, false_start, glances
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.commands import LEFT, leading_to
from ninefold.play.hints import Hint
from ninefold.play.moves import FillNotes, Strike, Together, ToggleNote
from ninefold.play.narration import hint_saying
from ninefold.play.position import Position
from ninefold.player.model import NEEDED, WINDOW
from ninefold.player.selector import NOTES, Activity, Task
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

PAGE_LENGTH = 230  # characters that fit in the narrowest panel
MOST_TRIED = 20  # positions in which a false start is looked for
_SENTENCE_END = re.compile(r"(?<=\.) ")  # the space after a full stop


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


class Part(Enum):
    """The parts of a lesson, in order. The value is the title."""

    IDEA = "The idea"  # over a board that shows the whole pattern
    LOOKING = "How to look"  # the search, on the example's board
    FALSE_START = "A false start"  # a pattern on that board which one note spoils
    EXAMPLE = "Example"  # a hint: its nudge, and then its frames
    YOUR_TURN = "Your turn"  # what the drill asks


class LessonPage(NamedTuple):
    """What is on show at one time."""

    part: Part  # that it belongs to
    position: Position  # on the board
    text: str = ""  # empty for a page of the example, which has the hint's words
    hint: Hint | None = None  # as much of the example as the board shows
    glance: Glance = Glance("")  # with no hint: what is lit


def paged(text: str) -> list[str]:
    """The text in pages of whole sentences. A paragraph shares a page only if all of it fits."""
    pages: list[str] = []
    for paragraph in text.split("\n\n"):
        if pages and len(pages[-1]) + len(paragraph) < PAGE_LENGTH:
            pages[-1] += f" {paragraph}"
            continue
        first, *rest = _SENTENCE_END.split(paragraph)
        pages.append(first)
        for sentence in rest:
            if len(pages[-1]) + len(sentence) < PAGE_LENGTH:
                pages[-1] += f" {sentence}"
            else:
                pages.append(sentence)
    return pages


class Lesson(Controller):
    """A run of pages, each with its board."""

    ACTIONS = (*_FORWARDS, *_BACKWARDS, _DRILL, _EXAMPLE, actions.HELP, actions.BACK, *actions.PEEK)
    ABOUT = about.LESSON  # for help

    def __init__(self, topic: str) -> None:
        """Open the lesson on a technique's id, or on notes. It always starts the same."""
        self.topic = topic  # what is taught
        self.name = "Notes" if topic == NOTES else LADDER[topic].tag  # for the player
        self._exercises = easy_exercises(topic, Random(topic))  # the examples to come
        self._idea = [] if topic == NOTES else self._idea_pages()  # they outlast the example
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
        whole = None if part is Part.IDEA else position.grid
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

    def _idea_pages(self) -> list[LessonPage]:
        """The idea. It has a position of its own, so as not to give the example away."""
        exercise = next(self._exercises)
        step, position = _easiest_step(exercise), exercise.position()
        whole = Hint.of(step, len(step.frames))
        return [
            LessonPage(Part.IDEA, position, text, whole)
            for text in paged(LADDER[self.topic].lesson)
        ]

    def _example_pages(self) -> list[LessonPage]:
        """All that follows the idea, on another position."""
        if self.topic == NOTES:
            return _notes_pages(next(self._exercises))
        exercise, near = self._with_false_start()
        step, position = _easiest_step(exercise), exercise.position()
        search = glances(exercise.board(), step)
        pages = [
            LessonPage(Part.LOOKING, position, text)
            for text in paged(LADDER[self.topic].how_to_look)
        ]
        looks = [
            LessonPage(Part.LOOKING, position, glance.text, glance=glance) for glance in search
        ]
        if near:  # before the last glance, which may be at the right place
            text = f"{near.words} Drop it, and look on."
            looks.insert(
                len(looks) - 1, LessonPage(Part.FALSE_START, position, text, near.drawn(text))
            )
        pages += looks
        stages = [Hint.of(step, shown) for shown in range(len(step.frames) + 1)]
        your_turn = (
            "We find the next one together, and it is not scored. Then comes the drill, where only "
            f"the first try counts. Get {NEEDED} of {WINDOW} in good time to master it."
        )
        pages += [LessonPage(Part.EXAMPLE, position, hint=stage) for stage in stages]
        return [*pages, LessonPage(Part.YOUR_TURN, position, your_turn, stages[-1])]

    def _with_false_start(self) -> tuple[Exercise, NearMiss | None]:
        """The next position that has a false start; or if none is soon found, one without."""
        for exercise in islice(self._exercises, MOST_TRIED):
            solution = solutions(exercise.grid, 1)[0]
            if near := false_start(exercise.board(), _easiest_step(exercise), solution):
                return exercise, near
        return exercise, None


def _easiest_step(exercise: Exercise) -> Step:
    """The easiest step of an exercise's technique."""
    return next(LADDER[exercise.technique].steps(exercise.board()))


def _notes_pages(exercise: Exercise) -> list[LessonPage]:
    """The lesson on notes, on a board that singles cannot get past."""
    bare, step = Position(exercise.grid), _easiest_step(exercise)
    cell, digit = step.eliminate[0]
    name, notes = cell_tag(cell), sorted(bare.candidates(cell))
    seen = sorted({bare.grid[peer] for unit in UNITS_OF[cell] for peer in unit.cells} - {0})
    noted = bare.apply(Together(tuple(ToggleNote(cell, note) for note in notes)))
    filled, at_cell = bare.apply(FillNotes()), Glance("", cell=cell)
    around = at_cell._replace(units=UNITS_OF[cell])
    intro = (
        "Sooner or later, no digit can be found by eye. Then you write notes: the small digits "
        "that a cell can still take."
    )
    looking = f"The row, column and box of {name} have {listed(seen)}."
    writing = f"That leaves {listed(notes)}, so those are its notes. In a game, use Notes mode."
    filling = "Fill writes the notes of every cell for you. They follow each digit that you place."
    striking = (
        f"From here on, a technique shows that a note cannot be true, such as the {digit} of "
        f"{name}. To strike a note is to rub it out. Strike enough, and a single appears."
    )
    return [
        LessonPage(Part.IDEA, bare, intro),
        LessonPage(Part.LOOKING, bare, looking, glance=around),
        LessonPage(Part.LOOKING, noted, writing, glance=around),
        LessonPage(Part.LOOKING, filled, filling, glance=at_cell),
        LessonPage(Part.LOOKING, filled.apply(Strike(((cell, digit),))), striking, glance=at_cell),
        LessonPage(Part.YOUR_TURN, filled, "Now write the notes of one cell. It is not scored."),
    ]
