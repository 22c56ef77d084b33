from random import Random

import pytest

from ninefold.core.slices import Job
from ninefold.learn.activities import starting
from ninefold.learn.course import Course
from ninefold.learn.drill import Drill
from ninefold.learn.tutorial import SOLUTION, STAGES, Tutorial
from ninefold.logic.ladder import LADDER, REVEAL, TAUGHT
from ninefold.play.commands import Command, Verb
from ninefold.play.dealing import game_needing
from ninefold.player.model import standing
from ninefold.player.player import Player
from ninefold.player.selector import Activity, Task
from ninefold.puzzles.by_technique import is_planned
from ninefold.storage.progress import progress_store
from tests.commands import Seat, do
from tests.learn.student import Calendar, answer, master, mastered, workout_of
from tests.puzzles import at
from tests.storage.writing import record_cruxes


def next_of(course):
    task = course.next_task()
    return task.activity, task.technique


def test_the_course_has_every_technique_once():
    assert sorted(TAUGHT) == sorted(set(LADDER) - {REVEAL})


def test_continue_leads_from_the_tutorial_through_a_lesson_and_a_puzzle():
    course = Course(Player())
    assert next_of(course) == (Activity.TUTORIAL, "")
    course.finish("rules")
    assert next_of(course) == (Activity.LESSON, "last-digit")
    master(course, "last-digit")
    assert next_of(course) == (Activity.PUZZLE, "last-digit")
    assert next_of(Course(Player())) == (Activity.LESSON, "hidden-single-box")


@pytest.mark.parametrize("tries", ["yyyyy", "yynyyy", "yyyynnyyyyy", "ynynyyyy"])
def test_five_of_the_last_six_master_a_technique_and_no_fewer(tries):
    course = Course(Player())
    drill = Drill(course, "pointing", Random(1))
    assert standing(course.skill("pointing")) == "new"
    for letter in tries[:-1]:
        answer(drill, letter == "y")
        assert standing(course.skill("pointing")) == "learning" and not drill.over
    answer(drill)
    assert standing(Course(Player()).skill("pointing")) == "mastered" and drill.over


def test_a_hint_and_a_skip_are_misses_and_a_slip_is_not():
    drill = Drill(Course(Player()), "x-wing", Random(1))
    do(drill.attempt, Verb.HINT)
    answer(drill)
    drill.deal()
    grid = drill.attempt.position.grid
    drill.attempt.cursor.cell = grid.index(max(grid))
    do(drill.attempt, Verb.WRITE, 1)
    answer(drill)
    assert drill.tries == (False, False, True)


def test_a_mastered_technique_comes_back_at_growing_intervals_until_it_is_missed():
    calendar = Calendar()
    master(Course(Player(today=calendar)), "claiming")
    course, waits = Course(Player(today=calendar)), []
    for right in (True, True, True, False, True, True):
        waits.append(0)
        while course.next_task().activity is not Activity.WORKOUT and waits[-1] < 99:
            answer(workout_of(course))  # ahead of time, which must move nothing
            calendar.wait(1)
            waits[-1] += 1
        answer(workout_of(course), right)
    assert waits == [1, 3, 7, 15, 1, 3]


def test_continue_goes_to_what_costs_most_and_moves_on_once_that_is_drilled_today():
    for technique in ("unknown", "pointing", "xy-wing"):
        record_cruxes(technique, 4, 4, 4, 4)
    course = Course(Player())
    assert next_of(course) == (Activity.LESSON, "xy-wing")
    answer(Drill(course, "xy-wing", Random(0)))
    assert next_of(course) == (Activity.LESSON, "pointing")


@pytest.mark.parametrize("technique", ["last-digit", "naked-single", "hidden-triple", "x-wing"])
def test_the_whole_puzzle_needs_its_technique(technique):
    game = Job(game_needing(technique, [], Random(0))).finish()
    assert is_planned(game.givens, technique) and not game.can_set_record


@pytest.mark.parametrize("trouble", ["damaged", "Cannot save"])
def test_trouble_with_the_file_is_told_once_and_learning_goes_on(trouble):
    path = progress_store().path
    path.parent.parent.mkdir(parents=True)
    if trouble == "damaged":
        path.parent.mkdir()
    else:
        path = path.parent  # a file, where the folder should be
    path.write_text("{")
    course = Course(Player())
    master(course, "last-digit")
    assert trouble in course.take_trouble()
    course.player.reload()
    master(course, "pointing")
    assert mastered(course) == ["last-digit", "pointing"] and not course.take_trouble()
    assert path.read_text() == "{"


def test_the_tutorial_shows_no_notes_before_it_teaches_them():
    tutorial = Tutorial(Course(Player()))
    while tutorial.stage.title != "Notes":
        assert not any(look.notes for look in Seat(tutorial).view.scene.cells)
        digit = tutorial.stage.digit
        verb, digits = (Verb.WRITE, [digit]) if digit else (Verb.ERASE, [])
        tutorial.do(Command(verb, digits, tutorial.stage.cell))


def test_the_tutorial_answers_wrong_moves_and_waits():
    tutorial = Tutorial(Course(Player()))
    assert "row A now has two 4s" in do(tutorial, Verb.WRITE, 4) and tutorial.stage is STAGES[0]
    tutorial.cursor.cell = at("B5")
    assert "Move it to A3" in do(tutorial, Verb.WRITE, SOLUTION[at("B5")])
    assert not tutorial.position.grid[at("B5")]


def test_the_tutorials_hint_says_what_to_do_from_the_board_as_it_stands():
    tutorial = Tutorial(Course(Player()))

    def hint_after(*digits):
        for digit in digits:
            do(tutorial, Verb.HINT)
            do(tutorial, Verb.WRITE, digit)
        return do(tutorial, Verb.HINT)

    assert hint_after(9, 6, 3, 9).endswith("Press 0.")
    do(tutorial, Verb.ERASE)
    assert hint_after(6).endswith("type 5 and 7.")
    assert hint_after(5).endswith("type 7.")
    assert hint_after(7, 1).startswith("Not 1: ")


@pytest.mark.parametrize("activity", [Activity.PUZZLE, Activity.FROM_CRUX])
def test_a_puzzle_begins_at_its_givens_or_at_its_crux(activity):
    game = Job(starting(Course(Player()), Task(activity, technique="pointing"))).finish()
    assert (game.start.grid == game.givens and not game.start.notes) == (
        activity is Activity.PUZZLE
    )
