"""A teacher's worksheet: a technique's lesson, positions to find it in, and drawn answers."""

from collections.abc import Sequence
from random import Random

from reportlab.platypus import Flowable, Spacer

from ninefold import about
from ninefold.core.grid import cell_tag
from ninefold.core.phrases import listed
from ninefold.core.tags import render
from ninefold.learn.exercises import Exercise, disguised, exercises_for, simplest_exercises
from ninefold.logic.technique import Technique
from ninefold.logic.wording import conclusion
from ninefold.paper.figures import position_figure, step_figure
from ninefold.paper.pages import (
    NAME_LINE,
    NOTE,
    SMALL,
    SUBHEADING,
    Section,
    beside,
    paragraph,
    pdf_of,
)
from ninefold.paper.sheets import Arrangement, Slot, grid_pages
from ninefold.puzzles.generator import NoPuzzleError

LINES = {1: 5, 2: 3, 4: 3, 6: 1}  # to write on under each position, by positions a page


def positions(technique: Technique, count: int, rng: Random) -> list[Exercise]:
    """Different positions, the easiest first. Raises `NoPuzzleError`."""
    exercises = exercises_for(technique.id)
    if count > len(exercises):
        have = f"only {len(exercises)} different" if exercises else "no"
        raise NoPuzzleError(f"there are {have} positions for {technique.name}")
    chosen = sorted(rng.sample(range(len(exercises)), count))
    return [disguised(exercises[index], rng) for index in chosen]


def worksheet(
    technique: Technique, exercises: Sequence[Exercise], title: str, how: Arrangement
) -> bytes:
    """The PDF. Its answers begin on a new page, so that a teacher can keep them back."""
    name = technique.one(of_cells=True)
    task = render(f"In each grid, find {name}. Mark it, and write down what it proves.")
    slots = [Slot(position_figure(e.position(), e.grid), technique.name) for e in exercises]
    answers = [_answer(technique, e, number, how.paper) for number, e in enumerate(exercises, 1)]
    sections = [
        Section(title, _lesson(technique, how.paper), NAME_LINE, label=about.LESSON_PAGE),
        Section(
            title, grid_pages(slots, how._replace(lines=LINES[how.per_page])), NAME_LINE, task=task
        ),
        Section("Answers", answers, title, label=about.ANSWER_PAGE),
    ]
    return pdf_of(title, how.paper, sections)


def _lesson(technique: Technique, paper: str) -> list[Flowable]:
    """The idea, how to look for it, and its simplest example, worked through."""
    example = next(simplest_exercises(technique.id, Random(technique.id)))
    step = example.step()
    words = [paragraph("An example", SUBHEADING), *(paragraph(frame.text) for frame in step.frames)]
    return [
        paragraph(f"{technique.name}: the idea", SUBHEADING),
        *map(paragraph, technique.lesson.split("\n\n")),
        paragraph("How to look", SUBHEADING),
        paragraph(technique.how_to_look),
        paragraph(_how_to_read(technique), NOTE),
        Spacer(0, 8),
        beside(step_figure(step, example.position(), example.grid), words, paper, share=0.6),
    ]


def _how_to_read(technique: Technique) -> str:
    """What a pupil needs, to follow the diagrams."""
    cells = "A cell is named by its row and its column, so A1 is at the top left."
    cells += " The boxes are 1 to 9, in reading order."
    notes = (
        "Small digits are notes: what a cell can still take. Cross out those that you eliminate."
    )
    return f"{cells} {notes}" if technique.needs_notes else cells


def _answer(technique: Technique, exercise: Exercise, number: int, paper: str) -> Flowable:
    """The easiest step, drawn and in words, and then whatever else the technique proves there."""
    first, *others = technique.steps(exercise.board())
    placed = sorted({move for step in others for move in step.place}.difference(first.place))
    eliminated = {move for step in others for move in step.eliminate}.difference(first.eliminate)
    also = [f"{cell_tag(cell)} is {digit}" for cell, digit in placed]
    if eliminated:
        also.append(conclusion(eliminated))
    words = [paragraph(f"{number}. {technique.name}", SUBHEADING)]
    words += [paragraph(frame.text, SMALL) for frame in first.frames]
    if also:
        words.append(paragraph(f"Also right, by the same technique: {listed(also)}.", NOTE))
    return beside(step_figure(first, exercise.position(), exercise.grid), words, paper)
