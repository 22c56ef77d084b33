"""Giving a controller a command, and hearing what the narrator makes of it."""

from ninefold.play.commands import Command
from ninefold.play.narration import remark


def do(controller, verb, *digits):
    return remark(controller.do(Command(verb, digits)), "Press a", "Press u")


class Time:
    """A source of time for a clock, which moves only when it is told to."""

    def __init__(self):
        self.now = 0.0

    def __call__(self):
        return self.now
