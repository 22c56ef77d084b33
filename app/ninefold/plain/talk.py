"""The conversation with any controller: say its view, hear a line, and take the offer it names."""

from collections.abc import Collection, Sequence

from ninefold.core.phrases import joined, listed
from ninefold.core.slices import Job
from ninefold.core.tags import render, time_tag
from ninefold.learn.activities import starting
from ninefold.plain.console import NO, YES
from ninefold.plain.lines import (
    NOT_NOW,
    NOT_UNDERSTOOD,
    answer_to,
    command_in,
    short_answer_in,
    tidied,
)
from ninefold.plain.session import Session
from ninefold.play import actions, narration
from ninefold.play.actions import Action
from ninefold.play.commands import NOTHING, Command, Outcome, Question, What, leading_to
from ninefold.play.game import Game
from ninefold.player.selector import Task
from ninefold.views import reading
from ninefold.views.scene import Scene
from ninefold.views.view import Controller, Focus, Offer, View, Viewer
from ninefold.words import Choices, Saying

# Two questions that only a listener needs, as a screen has the clock and the help key.
_TIME = Action("time", "", help="hear the clock", words=("time",))
_LESSON = Action("lesson", "", help="hear how the technique works", words=("lesson",))


class Talk:
    """Says only what is new, since a listener cannot skim."""

    def __init__(
        self, session: Session, controller: Controller, outer: Collection[str] = ()
    ) -> None:
        """Say nothing yet. `outer` has the words of the conversation that this one is inside."""
        self._session, self._console = session, session.console  # where lines come from, and go
        self._controller, self._outer = controller, outer  # what it is about; the ways out of it
        self._question: Question | None = None  # one that is waiting for a yes or a no
        self._said: Saying | None = None  # the card that was last said
        self._read = Focus()  # the part of the board that was last read out
        self._prompts: set[str] = set()  # the lists of words to type that have been said

    def _view(self) -> View:
        """The controller's view."""
        self._controller.use_settings(self._session.settings)
        return self._controller.view(Viewer(self._session.settings, in_words=True))

    # Saying

    def present(self) -> None:
        """Say the card, then the part of the board that it is about, and then what to type."""
        view, console = self._view(), self._console
        card = view.card
        is_new = card.says != self._said or view.focus.of != self._read.of
        if is_new and not card.is_status:
            console.tell(card.says)
            if card.hint and not console.style.spoken:
                console.say(card.hint.notation(console.style.r1c1))
        console.write(reading.read_focus(view, self._read, console.style.spoken))
        self._said, self._read = card.says, view.focus
        prompt = _prompt([*view.featured, *([_LESSON] if view.technique else [])])
        if not card.is_status and prompt not in self._prompts:
            self._prompts.add(prompt)
            console.say(prompt)
        console.say(self._controller.take_trouble())

    def _help(self, view: View) -> None:
        """Say what this is, how to ask about the board, and each word that works now."""
        self._console.say(self._controller.ABOUT)
        for line in reading.HELP if view.scene != Scene() else ():
            self._console.say(line)
        usable = [offer.action for offer in view.offers if offer.action.words]
        usable += [_TIME] if self._controller.running_clock else []
        usable += [_LESSON] if view.technique else []
        helps: dict[str, str] = {}  # by what to type; of two offers with one word, the first counts
        for action in usable:
            helps.setdefault(_examples(action), render(action.help, self._console.style))
        for words, help in helps.items():
            self._console.say(f"{words}: {help}." if help else "")

    # Hearing

    def run(self, game: Game | None = None) -> Game | Action | None:
        """Talk until the player goes back, or `game` is over. Then the result is None.

        Otherwise it is a game to play, or an action that only the caller can carry out.
        """
        with self._session.clock_stops_if_suspended(self._controller.set_visible):
            while not (game and game.over):
                self.present()
                outcome = self._take(tidied(self._console.hear(self._controller.job)))
                if outcome.what is What.LEFT:
                    break
                if isinstance(outcome.leads_to, Game | Action):
                    return outcome.leads_to
        return None

    def _take(self, line: str) -> Outcome:
        """Act on one line. A question stays open until a line that is understood."""
        view, console, question = self._view(), self._console, self._question
        offer = next((offer for offer in view.offers if line in offer.action.words), None)
        is_hidden = view.scene == Scene()
        if line in actions.HELP.words:
            self._help(view)
            return NOTHING
        if question and line in (*YES, *NO):
            self._question = None
            return (
                self._follow(self._controller.do(Command(question.yes)))
                if line in YES
                else self._decline()
            )
        if command := None if is_hidden else self._command_in(line, view):
            return self._follow(self._controller.do(command))
        if answer := "" if is_hidden else self._answer_to(line, view):
            self._question = None
            console.write(answer)
        elif offer:
            return self._follow(offer.run() if offer.run else self._own(offer))
        elif line in self._outer:
            console.hear_again(line)
            return Outcome(What.LEFT)
        elif is_hidden:
            console.say(narration.RESUME_FIRST)
        elif command_in(line) or (line and any(line in a.words for a in self._controller.ACTIONS)):
            console.say(NOT_NOW)
        else:
            console.say(NOT_UNDERSTOOD)
        return NOTHING

    def _decline(self) -> Outcome:
        """Take a no."""
        self._console.say("The game goes on.")
        return NOTHING

    def _command_in(self, line: str, view: View) -> Command | None:
        """The command that a line with a cell or a digit is, if the controller takes it."""
        examples = [
            word for offer in view.offers if offer.action.command for word in offer.action.words
        ]
        command = command_in(line) or short_answer_in(line, examples)
        return command if command and self._controller.takes(command.verb) else None

    def _answer_to(self, line: str, view: View) -> str:
        """The answer to a question about the board or the clock. Nothing, for any other line."""
        if line in _TIME.words and (clock := self._controller.running_clock):
            return f"You have played for {time_tag(clock.seconds)}."
        if line in _LESSON.words and view.technique:
            return view.technique.lesson
        return answer_to(line, view.position, view.givens, self._console.style.spoken)

    def _own(self, offer: Offer) -> Outcome | None:
        """Carry out an offer that is left to the front end."""
        console, controller = self._console, self._controller
        if offer.action.id == actions.SETTINGS.id:
            console.say(controller.cost_of_pausing)
            controller.set_visible(False)
            self._session.change_settings()
            controller.set_visible(True)
            console.say("Back in the game.")
        elif offer.action.id == actions.PAUSE.id:
            controller.set_visible(False)
            console.say(narration.PAUSED.text, "Press Enter to go on.")
            console.hear()
            controller.set_visible(True)
            console.say(narration.RESUMED)
        else:
            return leading_to(offer.action)
        return None

    def _follow(self, outcome: object) -> Outcome:
        """Say what came of an offer, and go wherever it leads."""
        self._question = None
        if not isinstance(outcome, Outcome):
            return NOTHING
        if outcome.what is What.HINTING:
            self._said = None  # the same frame again is worth saying
            while job := self._controller.job:
                job.finish()
        words = joined(outcome.words, outcome.notice, outcome.heard)
        if outcome.question:
            self._question, says = outcome.question, outcome.question.says
            self._console.tell(says._replace(text=f"{says.text} Type y or n."))
        else:
            self._console.say(
                words or ("That changes nothing." if outcome.what is What.NOTHING else "")
            )
        return self._go_to(outcome.leads_to) if outcome.leads_to else outcome

    def _go_to(self, target: object) -> Outcome:
        """Offer some choices, hold a conversation inside this one, or go on to a task."""
        session = self._session
        if isinstance(target, Choices):
            chosen = session.choose(target.title, target.items)
            return self._follow(chosen() if chosen else None)
        if isinstance(target, Controller):
            own = [word for offer in self._view().offers for word in offer.action.words]
            result = Talk(session, target, [*own, *self._outer]).run()
            self._prompts.clear()
            return leading_to(result)
        if isinstance(target, Task):
            result = start_task(session, target)
            return leading_to(result) if result else Outcome(What.LEFT)
        return leading_to(target)


def start_task(session: Session, task: Task) -> Game | None:
    """Do a task of the course. If that leads to a whole puzzle, it is returned."""
    started = Job(starting(session.course, task, in_words=True)).finish()
    result = started if isinstance(started, Game) else Talk(session, started).run()
    return result if isinstance(result, Game) else None


def _examples(action: Action) -> str:
    """What to type for an action: its first word, or each of its examples, which have a cell."""
    examples = [word for word in action.words if not word.islower() and word[-1:].isdigit()]
    return listed(examples, "or") if len(examples) > 1 else action.words[0]


def _prompt(featured: Sequence[Action]) -> str:
    """A sentence with the words for some actions."""
    words = [action.words[0] for action in featured if action.words]
    enter = [f"Enter alone is {action.words[0]}." for action in featured if "" in action.words]
    return joined(f"Type {listed(words, 'or')}.", *enter)
