"""Workouts, with simulated players: their own cruxes come back, for about five minutes."""

from datetime import date
from random import Random

import pytest

from ninefold.core.grid import from_line
from ninefold.learn.workout import ReturningCrux
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import IN_CHAPTER, LADDER, TAUGHT, singles_on
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.play.commands import Verb
from ninefold.player import report, selector
from ninefold.player.player import Player
from ninefold.player.selector import Activity
from ninefold.puzzles.shuffle import Shuffle
from ninefold.storage.progress import progress_store
from tests.commands import Seat, do, seen
from tests.learn.student import Calendar, answer, par_of, timed_course, work_out, workout_of
from tests.play.players import Person, at_crux, reviewed, stalled
from tests.puzzles import WING
from tests.storage.writing import record_cruxes, record_skills


@pytest.fixture
def course():
    return timed_course(Player(today=Calendar()))


def play_wing(course, slowness, seed=0, meddle=None):
    givens = Shuffle.random(Random(seed)).grid(from_line(WING))
    person = Person(noise=0, slow_at={"xy-wing": slowness})
    return reviewed(person.play(Level.EXPERT, givens, meddle), course.player)


def test_a_slow_crux_comes_back_shuffled_until_it_is_found_in_good_time(course):
    (crux,) = [split for split in play_wing(course, 3).timing.splits if split.way_on]
    (step, _), grids = crux.way_on, {tuple(crux.board.grid)}
    assert "1 slow crux of yours" in course.next_task().why
    assert "1 crux due" in report.today_parts(course.player, True)
    for day, (right, over_par) in enumerate([(False, 0), (True, 61), (True, 59)]):
        workout = workout_of(course, day)
        board, back = workout.attempt.board, workout.attempt.steps[0]
        assert (back.technique, len(back.eliminate)) == (step.technique, len(step.eliminate))
        assert sorted(map(int.bit_count, board.options)) == sorted(
            map(int.bit_count, crux.board.options)
        )
        assert "XY-Wing" not in Seat(workout).says and "it is shuffled" in Seat(workout).says
        grids.add(tuple(board.grid))
        answer(workout, right, par_of(workout.attempt) * course.player.pace + over_par)
        assert not selector.due_cruxes(course.player)
        assert ("comes back tomorrow" in seen(workout.ending().text)) == (day < 2)
        course.player.today.wait(1)
        assert len(selector.due_cruxes(course.player)) == (day < 2)
    assert len(grids) == 4
    assert "you found 1 of your slow cruxes" in report.improvements(course.player)[0]
    course.player.today.wait(30)
    assert not report.improvements(course.player)


def test_a_crux_at_the_players_pace_or_in_time_away_does_not_come_back(course):
    play_wing(course, 1)
    review = play_wing(course, 5, seed=1)
    assert len(course.player.slow_cruxes) == 1
    review.toggle_away(next(split for split in review.timing.splits if split.way_on))
    (latest, _), _ = course.player.finished_games()
    assert not course.player.slow_cruxes and [s.is_away for s in latest.splits] == [0, 1, 0]


def test_a_crux_that_needed_a_hint_has_its_lesson_first_and_then_comes_back(course):
    course.player.record_usual_level(Level.EXPERT)
    play_wing(course, 1, meddle=at_crux(lambda table, steps: table.follow_hints() or True))
    assert course.next_task().name == LADDER["xy-wing"].tag
    assert course.menu()[-1][::2] == ("Workout", "due")
    assert "it needed help" in Seat(workout_of(course)).says


def test_a_crux_that_has_not_come_back_yet_goes_before_those_that_have(course):
    play_wing(course, 3)
    play_wing(course, 4, seed=1)
    answer(workout_of(course), right=False)
    course.player.today.wait(1)
    assert [
        round(c.time.seconds / c.time.expected) for c in selector.due_cruxes(course.player)
    ] == [3, 4]


def test_a_crux_that_cannot_be_worked_out_again_is_not_passed_off_as_the_same(course):
    play_wing(course, 3)
    progress_store().update(lambda d: d["games"][0]["cruxes"][0].update(technique="swordfish"))
    course.player.reload()
    workout = workout_of(course)
    assert workout.attempt.technique.id == "swordfish"
    assert "needs the same technique" in Seat(workout).says


def test_a_sound_elimination_that_opens_nothing_is_no_answer_to_a_crux(course):
    for seed in range(20):
        reviewed(
            Person(Random(seed), noise=0, slow_at={"naked-pair": 9, "hidden-pair": 9}).play(
                Level.DIFFICULT
            ),
            course.player,
        )
        attempt = workout_of(course).attempt
        for step in LADDER["pointing"].steps(attempt.board) if course.player.slow_cruxes else ():
            board = CandidateGrid(
                attempt.exercise.grid, [*attempt.board.eliminated, *step.eliminate]
            )
            if not any(singles_on(board)) and not attempt.steps[0].moves & step.moves:
                attempt.cursor.cell, digit = step.eliminate[0]
                assert "opens no single" in do(attempt, Verb.WRITE, digit) and attempt.is_trying
                return
    pytest.fail("no crux had such an elimination")


@pytest.mark.parametrize("pace", [0.3, 1, 2])
def test_with_enough_due_it_lasts_four_to_six_minutes(course, pace):
    person = Person(Random(1), pace)
    for _ in range(4):
        record_skills(TAUGHT[4:12], mastered=True, due=None, slowness=0.0)
        course.player.reload()
        assert course.next_task().name == "A five-minute workout"
        assert 240 <= work_out(course, person).clock.seconds <= 360


def test_after_five_minutes_the_player_may_stop_with_no_miss(course):
    record_skills(["x-wing"], mastered=True)
    course.player.reload()
    seat = Seat(workout := workout_of(course))
    course.now.now += 299
    assert seat.press("enter") and not workout.over and "Five minutes" not in seat.says
    course.now.now += 1
    assert "Five minutes are up" in seat.says and seat.keys[0] == "Show me"
    assert seat.press("enter") and seat.title.startswith("Shown")
    seat.press("enter")
    assert workout.over and not course.skill("x-wing").missed and "More is due" in seat.says


def test_time_out_of_sight_is_taken_off_both_clocks(course):
    record_cruxes("pointing", 4, 4, 4, 4)
    course.player.reload()
    answer(workout := workout_of(course), seconds=5)
    course.now.now += 60
    workout.set_back(8)
    workout.set_visible(False)
    course.now.now += 60
    assert (workout.running_clock.seconds, workout.attempt.clock.seconds) == (8, 3)


def test_it_goes_to_the_weakness_and_tells_only_of_a_real_gain(course):
    record_cruxes("pointing", 4, 4, 4, 4)
    record_skills(["claiming"], mastered=True)
    course.player.reload()
    assert course.next_task().activity is Activity.WORKOUT
    workout = work_out(course, Person(pace=0.4, noise=0))
    assert [attempt.named for attempt in workout.done[:3]] == [False, True, True]
    assert "faster" not in workout.ending().text and selector.to_drill(course.player) is None
    course.player.today.wait(1)
    ending = work_out(course, Person(pace=0.35, noise=0.01, slow_at={"pointing": 0.8})).ending()
    assert "Pointing got faster in drills: from 0.4 times par to 0.3" in seen(ending.text)
    course.player.today.wait(1)
    assert "faster" not in work_out(course, Person(pace=0.4, noise=0)).ending().text


def test_a_steady_player_is_seldom_told_that_they_got_faster():
    person, told = Person(Random(2), pace=0.5), 0
    record_cruxes("pointing", 4, 4, 4, 4)
    course = timed_course(Player(stores=True, today=Calendar()))
    for _ in range(30):
        told += "faster" in work_out(course, person).ending().text
        course.player.today.wait(1)
    assert told <= 3


def test_an_expert_is_offered_nothing_from_below_expert(course):
    record_skills(TAUGHT[:11], mastered=True)
    play_wing(course, 1)
    assert selector.due(course.player) == ["x-wing"]
    for _ in range(2):  # the second time, nothing is due
        workout = work_out(course, Person(pace=0.2))
        assert {attempt.technique.id for attempt in workout.done} == {"x-wing"}
        assert not any(isinstance(attempt, ReturningCrux) for attempt in workout.done)
    assert course.next_task().technique == IN_CHAPTER[Chapter.FISH][1]


def test_a_workout_that_was_offered_opens_though_nothing_is_due_any_more(course):
    assert not workout_of(course).attempt.over


def test_a_crux_that_outlasts_the_workout_waits_until_tomorrow_and_then_behind_a_technique(course):
    play_wing(course, 3)
    workout = work_out(course, Person(noise=0, pace=9))
    assert "comes back tomorrow" in workout.ending().text and not course.skill("xy-wing").missed
    assert not selector.due_cruxes(course.player)
    record_skills(["x-wing"], mastered=True)
    course.player.today.wait(1)
    course.player.reload()
    done = work_out(course, Person(noise=0, pace=0.3)).done
    assert [attempt.technique.id for attempt in done[:2]] == ["x-wing", "xy-wing"]


@pytest.mark.parametrize("later", [1, 4])
def test_progress_tells_of_a_chapter_only_if_it_got_faster(later):
    record_cruxes("xy-wing", 3, 4, 5, 4, *[later] * 4)
    player = Player(today=lambda: date(2027, 1, 2))
    gain = ["Wings got faster: from 3.9 times your pace to 1.0, over 8 cruxes."]
    assert report.improvements(player) == (gain if later == 1 else [])


def test_a_beginner_who_gives_up_at_a_hard_crux_still_begins_with_the_rules(course):
    table = stalled(from_line(WING))
    table.time.now += 600
    reviewed(table.game, course.player)
    assert course.next_task().activity is Activity.TUTORIAL
    assert course.player.slow_cruxes and not selector.due_cruxes(course.player)
    course.player.record_usual_level(Level.DIFFICULT)
    assert selector.due_cruxes(course.player)
