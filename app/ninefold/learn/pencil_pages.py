"""The pages of the two lessons on pencil marks: notes, and the way from box marks to notes."""

from collections.abc import Iterator
from random import Random

from ninefold.core.grid import UNITS_OF, cell_tag
from ninefold.core.phrases import a_digit, cell_tags, listed
from ninefold.core.tags import either
from ninefold.learn.answers import pattern_of
from ninefold.learn.box_marks import (
    SHOWN_BY_MARKS,
    marks_exercises,
    steps_to_a_digit,
    with_box_marks,
)
from ninefold.learn.exercises import Exercise
from ninefold.learn.pages import LessonPage, Part
from ninefold.learn.searching import Glance
from ninefold.play import actions
from ninefold.play.moves import Eliminate, FillNotes, Together, ToggleNote
from ninefold.play.position import Position


def notes_pages(exercise: Exercise) -> list[LessonPage]:
    """The lesson on notes, on a board that singles cannot get past."""
    bare, step = Position(exercise.grid), exercise.step()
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
    how = either(
        f"press {actions.NOTES.key} for notes", f"type note {name} {' '.join(map(str, notes))}"
    )
    writing = f"That leaves {listed(notes)}, so those are its notes. In a game, {how}."
    filling = (
        f"{actions.FILL.press(capital=True)} in a game, and the notes of every cell are written "
        "for you. They follow each digit that you place."
    )
    eliminating = (
        f"From here on, a technique shows that a note cannot be true, such as the {digit} of "
        f"{name}. You then eliminate it: remove that note. Eliminate enough, and a single appears."
    )
    return [
        LessonPage(Part.IDEA, bare, intro),
        LessonPage(Part.LOOKING, bare, looking, glance=around),
        LessonPage(Part.LOOKING, noted, writing, glance=around),
        LessonPage(Part.LOOKING, filled, filling, glance=at_cell),
        LessonPage(
            Part.LOOKING, filled.apply(Eliminate(((cell, digit),))), eliminating, glance=at_cell
        ),
        LessonPage(Part.YOUR_TURN, filled, "Now write the notes of one cell. It is not scored."),
    ]


def box_marks_pages(rng: Random) -> list[LessonPage]:
    """The lesson on box marks. Two boards yield to them, and a third needs notes."""
    pointing = next(filter(_places_its_own_digit, marks_exercises("pointing", rng)))
    hidden_pair = next(marks_exercises("hidden-pair", rng))
    stuck = next(filter(_needs_notes, marks_exercises("naked-pair", rng)))
    marked = with_box_marks(stuck.grid)
    filled = marked.apply(FillNotes())
    pairs = sorted(stuck.board().cells_with(2))
    when = (
        "Go round the digits from 1 to 9, and then try the fullest rows and columns. When a whole "
        "round gives no digit and no new mark, box marks have done what they can. Move on to notes."
    )
    how = (
        "On paper, note the cells of the fullest rows, columns and boxes first. Here, "
        f"{actions.FILL.press()} to write them all. That keeps to your box marks."
    )
    then = (
        "Now scan the cells with two notes, as naked pairs and triples are among them. After that, "
        "take one digit at a time, and look along each row and column."
    )
    your_turn = "Now find some digits from box marks alone. It does not count for mastery."
    return [
        *_pointing_pages(pointing),
        _hidden_pair_page(hidden_pair),
        LessonPage(Part.WHEN, marked, when),
        LessonPage(Part.WHEN, filled, how),
        LessonPage(Part.NEXT, filled, then, glance=Glance("", lit=pairs)),
        LessonPage(Part.YOUR_TURN, marked, your_turn),
    ]


def _places_its_own_digit(exercise: Exercise) -> bool:
    """Whether a Pointing step leads to the digit that points, so that one scan finds both."""
    step = next(steps_to_a_digit(exercise))
    return step.place[0][1] == step.eliminate[0][1]


def _needs_notes(exercise: Exercise) -> bool:
    """Whether no pattern of box marks opens a digit."""
    return not any(any(steps_to_a_digit(exercise._replace(technique=id))) for id in SHOWN_BY_MARKS)


def _pointing_pages(exercise: Exercise) -> Iterator[LessonPage]:
    """What a box mark is, and how two in a line lead to a digit."""
    position, step = with_box_marks(exercise.grid), next(steps_to_a_digit(exercise))
    first, second = [note for note in pattern_of(step) if note not in step.place][:2]
    cells, digit = [first[0], second[0]], first[1]
    line, box = sorted(
        set(UNITS_OF[cells[0]]) & set(UNITS_OF[cells[1]]), key=lambda u: u.kind == "box"
    )
    idea = (
        "Full notes are slow to write, and hard to read. So at first, mark a digit only where it "
        f"has just two places in a box, as the {digit} has in {cell_tags(cells)}. Those are box "
        "marks."
    )
    yield LessonPage(Part.IDEA, position, idea, glance=Glance("", digit, cells, [box]))
    ((cell, placed),) = step.place
    points = (
        f"Two marks in a line act like a digit. One of {cell_tags(cells)} is {a_digit(digit)}, so "
        f"no other cell of {line} is. Scan the {digit}s again with that in mind, and "
        f"{cell_tag(cell)} must be {placed}."
    )
    yield LessonPage(Part.LOOKING, position, points, glance=Glance("", digit, cells, [line], cell))


def _hidden_pair_page(exercise: Exercise) -> LessonPage:
    """How two digits that are marked in the same two cells lead to a digit."""
    step = next(steps_to_a_digit(exercise))
    pattern = [note for note in pattern_of(step) if note not in step.place]
    cells, digits = sorted({cell for cell, _ in pattern}), sorted({digit for _, digit in pattern})
    ((cell, placed),) = step.place
    text = (
        f"Here {listed(digits)} are both marked in {cell_tags(cells)}. They fill those two cells, "
        f"so treat the cells as taken. Scan again, and {cell_tag(cell)} must be {placed}."
    )
    glance = Glance("", lit=cells, cell=cell)
    return LessonPage(Part.LOOKING, with_box_marks(exercise.grid), text, glance=glance)
