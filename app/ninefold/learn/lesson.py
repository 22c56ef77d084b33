"""The controller of a lesson: the idea, how to look for it, and a worked example, page by page."""

import re
from enum import Enum
from random import Random
from typing import NamedTuple

from ninefold.learn.exercises import deal_exercises
from ninefold.learn.looking import HOW_TO_LOOK
from ninefold.learn.practice import position_of
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.play.hints import Hint
from ninefold.play.position import Position
from ninefold.player.model import NEEDED, WINDOW

PAGE_LENGTH = 230  # characters that fit in the narrowest panel
_SENTENCE_END = re.compile(r"(?<=\.) ")  # the space after a full stop


class Part(Enum):
    """The parts of a lesson, in order. The value is the title."""

    IDEA = "The idea"  # over a board that shows the whole pattern
    LOOKING = "How to look"  # over the example's bare board
    EXAMPLE = "Example"  # a hint: its nudge, and then its frames
    YOUR_TURN = "Your turn"  # what the drill asks


class Page(NamedTuple):
    """What is on show at one time."""

    part: Part  # that it belongs to
    position: Position  # on the board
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
    """A run of pages, each with its board."""

    def __init__(self, technique: str) -> None:
        """Open the lesson on the technique with this id. Its first example is always the same."""
        self.technique = LADDER[technique]  # the one that is taught
        self._exercises = deal_exercises(technique, Random(technique))  # the examples to come
        self._idea = self._idea_pages()  # they stay when the example changes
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
        """Go to the start of the example, on another position."""
        self.pages = self._idea + self._example_pages()
        self.index = [page.part for page in self.pages].index(Part.EXAMPLE)

    def _next_case(self) -> tuple[Position, Step]:
        """Another position, and the technique's easiest step in it."""
        exercise = next(self._exercises)
        step = next(self.technique.steps(CandidateGrid(exercise.grid, exercise.struck)))
        return position_of(exercise), step

    def _idea_pages(self) -> list[Page]:
        """The idea. It has a position of its own, so as not to give the example away."""
        position, step = self._next_case()
        whole = Hint.of(step, len(step.frames))
        return [Page(Part.IDEA, position, text, whole) for text in paged(self.technique.lesson)]

    def _example_pages(self) -> list[Page]:
        """All that follows the idea, on another position."""
        position, step = self._next_case()
        stages = [Hint.of(step, shown) for shown in range(len(step.frames) + 1)]
        task = "place the digit" if step.place else "strike one note that it rules out"
        your_turn = (
            f"In each position of the drill, find the pattern and {task}. Take your time: only "
            f"the first try counts. Get {NEEDED} of {WINDOW} to master it."
        )
        return [
            *(Page(Part.LOOKING, position, text) for text in paged(HOW_TO_LOOK[self.technique.id])),
            *(Page(Part.EXAMPLE, position, hint=stage) for stage in stages),
            Page(Part.YOUR_TURN, position, your_turn, stages[-1]),
        ]
