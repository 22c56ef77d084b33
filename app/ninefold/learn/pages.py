"""The pages of the lesson on a technique: its idea, the search on the board, and an example."""

import re
from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import islice
from typing import NamedTuple

from ninefold.core.solver import solutions
from ninefold.core.tags import render
from ninefold.learn.answers import NearMiss
from ninefold.learn.exercises import Exercise
from ninefold.learn.searching import Glance, false_start, glances
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Step
from ninefold.play.hints import Hint
from ninefold.play.position import Position
from ninefold.player.model import NEEDED, WINDOW

MOST_PAGES = 10  # before the player's turn
PAGE_LENGTH = 290  # characters that fit in the narrowest panel
MOST_TRIED = 20  # positions in which a false start is looked for
YOUR_TURN = (  # on the last page
    "We find the next one together, and it is not scored. Then comes the drill, where only the "
    f"first try counts. Get {NEEDED} of {WINDOW} in good time to master it."
)
_SENTENCE_END = re.compile(r"(?<=\.)\s+")  # the space after a full stop


class Part(Enum):
    """The parts of a lesson, in order. The value is the title."""

    IDEA = "The idea"  # over a board that shows the whole pattern
    LOOKING = "How to look"  # the search, on the example's board
    FALSE_START = "A false start"  # a pattern on that board which one note spoils
    EXAMPLE = "Example"  # a hint: its nudge, and then its frames
    WHEN = "When to move on"  # from box marks to notes, in the lesson on those
    NEXT = "What to scan next"  # likewise
    YOUR_TURN = "Your turn"  # what the drill asks


class LessonPage(NamedTuple):
    """What is on show at one time."""

    part: Part  # that it belongs to
    position: Position  # on the board
    text: str = ""  # empty for a page of the example, which has the hint's words
    hint: Hint | None = None  # as much of the example as the board shows
    glance: Glance = Glance("")  # with no hint: what is lit


def paged(sentences: Sequence[str]) -> list[list[str]]:
    """Some sentences in as few pages as they fit."""
    pages: list[list[str]] = []
    for sentence in sentences:
        if pages and len(render(" ".join([*pages[-1], sentence]))) <= PAGE_LENGTH:
            pages[-1].append(sentence)
        else:
            pages.append([sentence])
    return pages


def idea_pages(exercise: Exercise) -> list[LessonPage]:
    """The idea of a technique, over a board with its whole pattern. Paragraphs are kept apart."""
    step, lesson = exercise.step(), LADDER[exercise.technique].lesson
    whole = Hint.of(step, len(step.frames))
    run_on = paged(_SENTENCE_END.split(lesson))
    apart = [page for part in lesson.split("\n\n") for page in paged(_SENTENCE_END.split(part))]
    return [
        LessonPage(Part.IDEA, exercise.position(), " ".join(sentences), whole)
        for sentences in (apart if len(apart) == len(run_on) else run_on)
    ]


def example_pages(exercises: Iterator[Exercise], room: int) -> list[LessonPage]:
    """The search and the step on the next position, in `room` pages; and then the player's turn.

    Where they do not fit, frames of the step share pages, and the search is cut short.
    """
    exercise, near = _with_false_start(exercises)
    step, position = exercise.step(), exercise.position()
    pages = [LessonPage(Part.LOOKING, position, LADDER[exercise.technique].how_to_look)]
    dropped = []
    if near:
        text = f"{near.words} Drop it, and look on."
        dropped = [LessonPage(Part.FALSE_START, position, text, near.drawn(text))]
    room -= len(pages) + len(dropped)
    search = glances(exercise.board(), step)
    worked = _worked_example(step, position, room - min(len(search), 2))
    looks = [
        LessonPage(Part.LOOKING, position, glance.text, glance=glance)
        for glance in _most_telling(search, step, room - len(worked))
    ]
    # The false start comes before the last glance, which may be at the right place.
    pages += [*looks[:-1], *dropped, *looks[-1:]] if len(looks) > 1 else [*looks, *dropped]
    return [*pages, *worked, LessonPage(Part.YOUR_TURN, position, YOUR_TURN, worked[-1].hint)]


def _worked_example(step: Step, position: Position, room: int) -> list[LessonPage]:
    """A step as a hint gives it: its nudge, and a page for each frame. Or else in fewer pages."""
    frames = len(step.frames)
    if frames <= room:
        first = 0 if frames < room else 1
        stages = [Hint.of(step, shown) for shown in range(first, frames + 1)]
        return [LessonPage(Part.EXAMPLE, position, hint=stage) for stage in stages]
    pages, shown = [], 0
    for texts in paged([frame.text for frame in step.frames]):
        shown += len(texts)
        pages.append(LessonPage(Part.EXAMPLE, position, " ".join(texts), Hint.of(step, shown)))
    return pages


def _most_telling(search: list[Glance], step: Step, count: int) -> list[Glance]:
    """So many glances of a search, in order: the first, and those that see most of the step."""

    def cells_seen(glance: Glance) -> int:
        """How many of the step's cells a glance is at."""
        scanned = {cell for unit in glance.units for cell in unit.cells}
        return sum(cell in (scanned or glance.lit) or cell == glance.cell for cell in step.cells)

    kept = [search[0], *sorted(search[1:], key=cells_seen, reverse=True)][: max(count, 0)]
    return [glance for glance in search if glance in kept]


def _with_false_start(exercises: Iterator[Exercise]) -> tuple[Exercise, NearMiss | None]:
    """The next position that has a false start; or if none is soon found, the next of all."""
    tried = []
    for exercise in islice(exercises, MOST_TRIED):
        tried.append(exercise)
        solution = solutions(exercise.grid, 1)[0]
        if near := false_start(exercise.board(), exercise.step(), solution):
            return exercise, near
    return tried[0], None
