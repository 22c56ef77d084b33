"""The controller of a lesson: the idea, how to look for it, and a worked example, page by page."""

import re
from enum import Enum
from random import Random
from typing import NamedTuple

from ninefold.learn.drill import deal_exercises
from ninefold.learn.looking import HOW_TO_LOOK
from ninefold.learn.mastery import NEEDED, WINDOW
from ninefold.learn.practice import position_of
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.play.hints import Hint

PAGE_LENGTH = 230  # characters that fit in the narrowest panel
_SENTENCE_END = re.compile(r"(?<=\.) ")  # the space after a full stop


class Part(Enum):
    """The parts of a lesson, in order. The value is the title."""

    IDEA = "The idea"  # over a board that shows the whole pattern
    LOOKING = "How to look"  # over the bare board
    EXAMPLE = "Example"  # a hint: its nudge, and then its frames
    YOUR_TURN = "Your turn"  # what the drill asks


class Page(NamedTuple):
    """What is on show at one time."""

    part: Part  # that it belongs to
    text: str = ""  # empty for a page of the example, which has the hint's words
    hint: Hint | None = None  # as much of the example as the board shows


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
    """A run of pages about one position."""

    def __init__(self, technique: str) -> None:
        """Open the lesson on the technique with this id. Its first example is always the same."""
        self.technique = LADDER[technique]  # the one that is taught
        self._exercises = deal_exercises(technique, Random(technique))  # the examples to come
        self.index = 0  # of the page on show
        self._deal()

    @property
    def page(self) -> Page:
        """The page on show."""
        return self.pages[self.index]

    def turn(self, by: int) -> None:
        """Go some pages on, or back. It stops at either end."""
        self.index = max(0, min(self.index + by, len(self.pages) - 1))

    def another_example(self) -> None:
        """Go to the start of the example, on another position."""
        self._deal()
        self.index = [page.part for page in self.pages].index(Part.EXAMPLE)

    def _deal(self) -> None:
        """Take the next position, and make the pages for it."""
        exercise = next(self._exercises)
        step = next(self.technique.steps(CandidateGrid(exercise.grid, exercise.struck)))
        stages = [Hint.of(step, shown) for shown in range(len(step.frames) + 1)]
        task = "place the digit" if step.place else "strike one note that it rules out"
        your_turn = (
            f"In each position of the drill, find the pattern and {task}. Take your time: only "
            f"the first try counts, and {NEEDED} of your last {WINDOW} master it."
        )
        self.position = position_of(exercise)  # the board
        self.pages = [  # in order
            *(Page(Part.IDEA, text, stages[-1]) for text in paged(self.technique.lesson)),
            *(Page(Part.LOOKING, text) for text in paged(HOW_TO_LOOK[self.technique.id])),
            *(Page(Part.EXAMPLE, hint=stage) for stage in stages),
            Page(Part.YOUR_TURN, your_turn, stages[-1]),
        ]
