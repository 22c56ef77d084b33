"""Giving a controller a command, and hearing what the narrator makes of it."""

from ninefold.core.tags import Style, render
from ninefold.play import actions
from ninefold.play.commands import DONE, Command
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


class Seat:
    """Uses a controller as a front end does: through its views and its offers alone."""

    def __init__(self, controller, **viewer):
        self.controller, self.viewer, self.outcome = controller, Viewer(**viewer), DONE

    @property
    def view(self):
        self.controller.use_settings(self.viewer.settings)
        return self.controller.view(self.viewer._replace(message=self.outcome.words))

    def press(self, ids):
        for id in ids.split():
            self.outcome = self.view.offer(id).run() or DONE
        return self.outcome

    def write(self, cell, digit):
        self.view.cursor.go_to(cell)
        return self.press(f"digit_{digit}")

    def offers(self, id):
        return self.view.offer(id) is not None

    def written(self, text):
        return render(text, Style(in_words=True)) if self.viewer.in_words else seen(text)

    @property
    def title(self):
        return self.written(self.view.card.says.title)

    @property
    def says(self):
        """The whole card, with a bar between its parts."""
        return self.written(" | ".join(filter(None, self.view.card.says[:3])))

    @property
    def heading(self):
        return self.written(" ".join(self.view.facts[:2])).split()

    @property
    def keys(self):
        """The labels of the key bar, but for Help."""
        return [action.label for action in self.view.featured if action.id != "help"]

    @property
    def buttons(self):
        return [action.label.strip() for action in self.view.card.buttons]

    def tinted(self, tint):
        return {cell for cell, look in enumerate(self.view.scene.cells) if look.tint is tint}

    @property
    def grid(self):
        """The digits that can be seen."""
        return tuple(look.digit for look in self.view.scene.cells)
