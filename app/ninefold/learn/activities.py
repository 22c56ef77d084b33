"""Starting a task of the course: which controller does it, or which game it is."""

from random import Random

from ninefold.core.slices import Work
from ninefold.learn.course import Course
from ninefold.learn.drill import MarksDrill, after_lesson
from ninefold.learn.lesson import Lesson
from ninefold.learn.sprint import Sprint
from ninefold.learn.tutorial import Tutorial
from ninefold.learn.workout import workout_for
from ninefold.play.dealing import game_from_crux, game_needing
from ninefold.play.game import Game
from ninefold.player.knowledge import known_techniques
from ninefold.player.selector import Activity, Task
from ninefold.views.view import Controller


def starting(course: Course, task: Task, in_words: bool = False) -> Work[Controller | Game]:
    """Make what a task needs. A puzzle or a workout can take a second, so this can pause."""
    rng = Random()
    match task.activity:
        case Activity.TUTORIAL:
            return Tutorial(course)
        case Activity.LESSON:
            return Lesson(task.technique)
        case Activity.DRILL:
            return after_lesson(course, task.technique, rng)
        case Activity.MARKS_DRILL:
            return MarksDrill(course, [task.technique], rng)
        case Activity.PUZZLE | Activity.FROM_CRUX:
            deal = game_needing if task.activity is Activity.PUZZLE else game_from_crux
            game = yield from deal(task.technique, known_techniques(course.player), rng)
            course.puzzle_for = ""  # so Continue does not offer it again
            return game
        case Activity.SPRINT if not in_words:  # it needs the screen
            return Sprint(course, rng)
    return (yield from workout_for(course, rng))
