"""Giving a controller a command, and hearing what the narrator makes of it."""

from ninefold.core.tags import Style, render
from ninefold.play import actions
from ninefold.play.commands import Command
from ninefold.play.narration import remark
from ninefold.views.view import Viewer


def do(controller, verb, *digits):
    return seen(remark(controller.do(Command(verb, digits))))


def seen(sentence):
    """A sentence as the screen has it, with the usual keys."""
    keys = {action.id: action.keys.split(",")[0] for action in actions.IN_A_GAME}
    return render(sentence, Style(key_name=keys.get))


def take(controller, id, **viewer):
    """Take up the offer with an id, as its key would."""
    return controller.view(Viewer(**viewer)).offer(id).run()


def offered(controller):
    return {offer.action.id for offer in controller.view(Viewer()).offers}


def finish(controller):
    """Do all of a controller's slow work."""
    while job := controller.job:
        job.finish()


class Time:
    """A source of time for a clock, which moves only when it is told to."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now
