"""The controller of a lesson: the idea, the search on the board, and a worked example."""

import re
from enum import Enum
from itertools import islice
from random import Random
from typing import NamedTuple

from ninefold.core.grid import UNITS_OF, cell_name
from ninefold.core.phrases import listed
from ninefold.core.solver import solutions
from ninefold.learn.answers import NearMiss
from ninefold.learn.exercises import Exercise, easy_exercises
from ninefold.learn.looking import HOW_TO_LOOK
from ninefold.learn.searching import Glance, false_start, glances
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.play.hints import Hint
from ninefold.play.moves import FillNotes, Strike, Together, ToggleNote
from ninefold.play.position import Position
from ninefold.player.model import NEEDED, WINDOW
from ninefold.player.selector import NOTES

PAGE_LENGTH = 230  # characters that fit in the narrowest panel
MOST_TRIED = 20  # positions in which a false start is looked for
_SENTENCE_END = re.compile(r"(?<=\.) ")  # the space after a full stop


class Part(Enum):
    """The parts of a lesson, in order. The value is the title."""

    IDEA = "The idea"  # over a board that shows the whole pattern
    LOOKING = "How to look"  # the search, on the example's board
    FALSE_START = "A false start"  # a pattern on that board which one note spoils
    EXAMPLE = "Example"  # a hint: its nudge, and then its frames
    YOUR_TURN = "Your turn"  # what the drill asks


class Page(NamedTuple):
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


class Lesson:
    """A run of pages, each with its board."""

    def __init__(self, topic: str) -> None:
        """Open the lesson on a technique's id, or on notes. It always starts the same."""
        self.topic = topic  # what is taught
        self.name = "Notes" if topic == NOTES else LADDER[topic].name  # for the player
        self._exercises = easy_exercises(topic, Random(topic))  # the examples to come
        self._idea = [] if topic == NOTES else self._idea_pages()  # they outlast the example
        self.pages = self._idea + self._example_pages()  # in order
        self.index = 0  # of the page on show

    @property
    def page(self) -> Page:
        """The page on show."""
        return self.pages[self.index]

    def turn(self, by: int) -> None:
        """Go some pages on, or back. It stops at either end."""
        self.index = max(0, min(self.index + by, len(self.pages) - 1))

    def another_example(self) -> None:
        """Go to the start of the search, on another position."""
        self.pages, self.index = self._idea + self._example_pages(), len(self._idea)

    def _idea_pages(self) -> list[Page]:
        """The idea. It has a position of its own, so as not to give the example away."""
        exercise = next(self._exercises)
        step, position = _easiest_step(exercise), exercise.position()
        whole = Hint.of(step, len(step.frames))
        return [Page(Part.IDEA, position, text, whole) for text in paged(LADDER[self.topic].lesson)]

    def _example_pages(self) -> list[Page]:
        """All that follows the idea, on another position."""
        if self.topic == NOTES:
            return _notes_pages(next(self._exercises))
        exercise, near = self._with_false_start()
        step, position = _easiest_step(exercise), exercise.position()
        search = glances(exercise.board(), step)
        pages = [Page(Part.LOOKING, position, text) for text in paged(HOW_TO_LOOK[self.topic])]
        looks = [Page(Part.LOOKING, position, glance.text, glance=glance) for glance in search]
        if near:  # before the last glance, which may be at the right place
            text = f"{near.words} Drop it, and look on."
            looks.insert(len(looks) - 1, Page(Part.FALSE_START, position, text, near.drawn(text)))
        pages += looks
        stages = [Hint.of(step, shown) for shown in range(len(step.frames) + 1)]
        your_turn = (
            "We find the next one together, and it is not scored. Then comes the drill, where only "
            f"the first try counts. Get {NEEDED} of {WINDOW} in good time to master it."
        )
        pages += [Page(Part.EXAMPLE, position, hint=stage) for stage in stages]
        return [*pages, Page(Part.YOUR_TURN, position, your_turn, stages[-1])]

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


def _notes_pages(exercise: Exercise) -> list[Page]:
    """The lesson on notes, on a board that singles cannot get past."""
    bare, step = Position(exercise.grid), _easiest_step(exercise)
    cell, digit = step.eliminate[0]
    name, notes = cell_name(cell), sorted(bare.candidates(cell))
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
        Page(Part.IDEA, bare, intro),
        Page(Part.LOOKING, bare, looking, glance=around),
        Page(Part.LOOKING, noted, writing, glance=around),
        Page(Part.LOOKING, filled, filling, glance=at_cell),
        Page(Part.LOOKING, filled.apply(Strike(((cell, digit),))), striking, glance=at_cell),
        Page(Part.YOUR_TURN, filled, "Now write the notes of one cell. It is not scored."),
    ]
