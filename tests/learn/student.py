"""A simulated player of drills."""

import math
from datetime import date, timedelta
from random import Random

from ninefold.core.slices import Job
from ninefold.learn.course import Course
from ninefold.learn.drill import Drill
from ninefold.learn.exercises import exercises_for
from ninefold.learn.workout import workout_for
from ninefold.logic.ladder import TAUGHT
from ninefold.logic.par import digit_price, step_price
from ninefold.play.commands import Verb
from ninefold.player.player import Player
from tests.commands import Time, do


class Calendar:
    def __init__(self):
        self.day = date(2030, 1, 1)

    def __call__(self):
        return self.day

    def wait(self, days):
        self.day += timedelta(days)


def timed_course(player=None):
    """A course whose time is `course.now.now`. With no player, nothing is stored."""
    return Course(player or Player(stores=False), Time())


def mastered(course):
    return [technique for technique in TAUGHT if course.skill(technique).mastered]


def workout_of(course, seed=0):
    return Job(workout_for(course, Random(seed))).finish()


def par_of(attempt):
    step = attempt.steps[0]
    return step_price(step) + (digit_price(attempt.board) if step.place else 0)


def work_out(course, person, stops_when_told=True):
    """A whole workout by a simulated person, whose every answer is right."""
    workout = workout_of(course, person.rng.random())
    while not workout.over:
        slow = person.slow_at.get(workout.attempt.technique.id, 1)
        chance = math.exp(person.rng.gauss(0, person.noise))
        seconds = par_of(workout.attempt) * person.pace * slow * chance
        if stops_when_told and workout.clock.seconds + seconds > 330:
            course.now.now += 330 - workout.clock.seconds  # half a minute after the offer
            workout.go_on()
            workout.go_on()
        else:
            answer(workout, seconds=seconds)
    return workout


def right_move(attempt):
    step = attempt.steps[0]
    return [*step.place, *step.eliminate][0]


def wrong_move(attempt):
    cell, _ = right_move(attempt)
    true = attempt.solution[cell]
    return cell, true % 9 + 1 if attempt.places else true


def answer(drill, right=True, seconds=0):
    if seconds:
        drill.course.now.now += seconds
    drill.attempt.cursor.cell, digit = (right_move if right else wrong_move)(drill.attempt)
    do(drill.attempt, Verb.WRITE, digit)
    drill.deal()


def master(course, technique):
    drill = Drill(course, technique, Random(0))
    for _ in range(5):
        answer(drill)
    assert drill.over


def success_rate(ability, technique, count, rng):
    """The share that a learner solves, who gets one in two at the grade of their ability."""
    drill, solved = Drill(timed_course(), technique, rng), 0
    for _ in range(count):
        grade = exercises_for(technique).index(drill.course.dealt[-1])
        is_right = rng.random() < 1 / (1 + math.exp((grade - ability) / 15))
        solved += is_right
        answer(drill, is_right)
        if drill.over:
            drill = Drill(drill.course, technique, rng)
    return solved / count
