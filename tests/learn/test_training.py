"""Drills, workouts and Sprint, with simulated learners."""

from random import Random

import pytest

from ninefold.learn.box_marks import WITHOUT_NOTES
from ninefold.learn.drill import Drill, MarksDrill
from ninefold.learn.sprint import PENALTY, SECONDS, Sprint, SprintPhase
from ninefold.logic.ladder import RANK, singles_on
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.play.commands import Verb
from ninefold.player.player import Player
from tests.commands import Seat, do, seen
from tests.learn.student import (
    answer,
    mastered,
    par_of,
    right_move,
    success_rate,
    timed_course,
    wrong_move,
)


@pytest.mark.parametrize("ability", [35, 100])
def test_about_four_in_five_are_solved_by_the_weak_and_the_strong(ability):
    assert success_rate(ability, "pointing", 150, Random(1)) == pytest.approx(0.8, abs=0.06)


def test_right_but_slow_answers_master_nothing():
    drill = Drill(timed_course(), "pointing", Random(1))
    for _ in range(8):
        answer(drill, seconds=600)
    assert not drill.over and drill.course.skill("pointing").found == 8


@pytest.mark.parametrize("technique", ["last-digit", "naked-pair", "als-xy-wing", "forcing-chain"])
def test_typing_notes_at_random_masters_nothing(technique):
    rng, course = Random(1), timed_course()
    for drill in [Drill(course, technique, rng)] * 25:
        attempt = drill.attempt
        attempt.cursor.cell, digit = rng.choice(attempt.board.candidates(attempt.board.empty))
        course.now.now += 2
        do(attempt, Verb.WRITE, digit)
        drill.deal()
    assert not mastered(course)


def started(course=None):
    sprint = Sprint(course or timed_course(Player()), Random(1))
    sprint.course.now.now += 99  # which does not count
    sprint.start()
    return sprint


def reply(sprint, move, seconds):
    sprint.course.now.now += seconds
    sprint.cursor.cell, digit = move(sprint.attempt)
    return do(sprint, Verb.WRITE, digit)


def test_a_sprint_gets_harder_and_a_miss_costs_time():
    sprint, ranks = started(), []
    for _ in range(20):
        ranks.append(RANK[sprint.attempt.technique.id])
        assert "Yes" in reply(sprint, right_move, 5)
    assert ranks == sorted(ranks) and ranks[-1] > ranks[0] and not sprint.takes(Verb.HINT)
    board = sprint.attempt.exercise
    assert "That cost" in reply(sprint, wrong_move, 5) and sprint.missed == [board]
    assert sprint.seconds_left == SECONDS - 105 - PENALTY
    sprint.set_visible(False)
    sprint.course.now.now += 999
    sprint.set_visible(True)
    assert "Yes" in reply(sprint, right_move, 5) and not reply(sprint, right_move, 99)
    assert sprint.phase is SprintPhase.OVER and sprint.saying().lead == "21 points"
    assert Player().progress.best_sprint == 21 and Player().skill("last-digit").found == 3


def test_a_sprint_that_is_left_keeps_its_points_and_a_worse_one_keeps_the_best():
    for points in (3, 1):
        sprint = started()
        for _ in range(points):
            reply(sprint, right_move, 1)
        sprint.end()
    assert Player().progress.best_sprint == 3 and "3 more would beat it" in sprint.saying().text


def test_typing_at_random_scores_nothing():
    rng = Random(1)
    for _ in range(10):
        sprint = started(timed_course())
        while sprint.phase is SprintPhase.RUNNING:
            reply(sprint, lambda practice: (rng.randrange(81), rng.randint(1, 9)), 0.2)
        assert sprint.score == 0 and not mastered(sprint.course)


def test_guessing_among_three_notes_does_not_master_bug_plus_one():
    rng, course = Random(1), timed_course()
    drill = Drill(course, "bug-plus-one", rng)
    for _ in range(100):
        answer(drill, right=rng.random() < 1 / 3)
    assert not mastered(course)


def test_a_repeated_key_is_no_answer():
    sprint = started()
    move = right_move(sprint.attempt)
    assert "Yes" in reply(sprint, lambda _: move, 5) and not reply(sprint, lambda _: move, 0.3)
    for wait in (5, 0.6, *[0.04] * 50):  # as a held key repeats
        sprint.course.now.now += wait
        sprint.skip()
    assert [board.is_right for board in sprint.boards] == [True, False]
    sprint.course.now.now += 0.3
    sprint.skip()
    sprint.end()
    assert len(sprint.missed) == 2 and not sprint.may_leave()
    sprint.course.now.now += 1
    assert sprint.may_leave()


def test_a_held_key_skips_one_position_of_a_drill():
    drill = Drill(timed_course(), "pointing", Random(1))
    for _ in range(5):
        drill.skip()
    assert drill.tries == (False,)


@pytest.mark.parametrize(
    ("level", "first", "third"),
    [
        (None, "last-digit", "last-digit"),
        (Level.DIFFICULT, "hidden-single-line", "pointing"),
        (Level.EXPERT, "pointing", "x-wing"),
        (Level.MASTER, "pointing", "x-wing"),
    ],
)
def test_a_sprint_starts_a_little_below_the_players_level(level, first, third):
    course = timed_course()
    course.player.progress = course.player.progress._replace(proven=level)
    sprint, techniques = started(course), []
    for _ in range(3):
        techniques.append(sprint.attempt.technique.id)
        reply(sprint, right_move, 0.7 * par_of(sprint.attempt))
    assert techniques[::2] == [first, third]


def test_a_sprint_that_is_kept_to_a_chapter_has_scores_of_its_own():
    course = timed_course(Player())
    course.record_sprint("easy", 20)
    for points in (12, 2):
        choices = Seat(Sprint(course, Random(1))).press("chapter").leads_to.items
        sprint = next(item for item in choices if item.label == "Fish").value().leads_to
        sprint.start()
        for _ in range(points):
            assert sprint.attempt.technique.chapter is Chapter.FISH
            reply(sprint, right_move, 7)
        sprint.end()
    text = seen(sprint.saying().text)
    assert text.startswith("Your best is 12. 11 more would beat it.\nEarlier scores: 12\n")
    assert "X-Wing ✓0:07" in text and course.player.progress.best_sprint == 20


@pytest.mark.parametrize("technique", WITHOUT_NOTES)
def test_a_drill_with_no_notes_asks_for_the_digit_that_a_step_opens(technique):
    drill = MarksDrill(course := timed_course(), [technique], Random(1))
    while not drill.over:
        attempt = drill.attempt
        assert attempt.position.marks and not (attempt.position.notes or drill.takes(Verb.NOTE))
        assert not drill.takes(Verb.GIVE_UP) and drill.takes(Verb.MARK)
        assert not any(singles_on(attempt.board)) and technique == attempt.steps[0].technique
        assert attempt.solution[right_move(attempt)[0]] == right_move(attempt)[1]
        answer(drill, right=len(drill.done) != 2)
    assert drill.ending().lead == "5 of 6 at the first try" and not course.skill(technique).tries
