"""A simulated player of drills."""

from datetime import date, timedelta
from random import Random

from ninefold.learn.drill import Drill
from ninefold.play.commands import Verb
from tests.commands import do


class Calendar:
    def __init__(self):
        self.day = date(2030, 1, 1)

    def __call__(self):
        return self.day

    def wait(self, days):
        self.day += timedelta(days)


def right_move(practice):
    step = practice.steps[0]
    return [*step.place, *step.eliminate][0]


def wrong_move(practice):
    cell, _ = right_move(practice)
    true = practice.solution[cell]
    return cell, true % 9 + 1 if practice.places else true


def answer(drill, right=True):
    drill.practice.cursor.cell, digit = (right_move if right else wrong_move)(drill.practice)
    do(drill.practice, Verb.WRITE, digit)
    drill.deal()


def master(course, technique):
    drill = Drill(course, technique, Random(0))
    for _ in range(5):
        answer(drill)
    assert drill.over
