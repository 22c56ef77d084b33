"""Starting a task of the course: which controller does it."""

from random import Random

from ninefold.learn.course import Course
from ninefold.learn.drill import MixedDrill, Workout, after_lesson
from ninefold.learn.lesson import Lesson
from ninefold.learn.sprint import Sprint
from ninefold.learn.tutorial import Tutorial
from ninefold.player.selector import Activity, Task
from ninefold.views.view import Controller


def controller_for(course: Course, task: Task, in_words: bool = False) -> Controller:
    """The controller for any task but a whole puzzle, which `Course.start_puzzle` deals."""
    match task.activity:
        case Activity.TUTORIAL:
            return Tutorial(course)
        case Activity.LESSON:
            return Lesson(task.technique)
        case Activity.DRILL:
            return after_lesson(course, task.technique, Random())
        case Activity.WORKOUT:
            return Workout(course, Random())
        case Activity.SPRINT if not in_words:  # it needs the screen
            return Sprint(course, Random())
    return MixedDrill(course, Random())
