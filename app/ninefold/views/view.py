"""A view: all that a front end shows or says at one moment, and all that the player can do.

    view = controller.view(Viewer(settings))
    outcome = view.offers[0].run()

A front end only lays a view out, or speaks it. So the full screen and plain mode cannot disagree.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, ClassVar, NamedTuple

from ninefold.core.grid import BLANK, EMPTY_GRID, Cell, Digit, Grid, Unit
from ninefold.core.slices import Job
from ninefold.logic.technique import Technique
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.clock import Clock
from ninefold.play.commands import NOTHING, Command, Outcome, Verb
from ninefold.play.cursor import Cursor
from ninefold.play.hints import Hint
from ninefold.play.position import Position
from ninefold.storage.settings import Settings
from ninefold.views.scene import Ink, Scene
from ninefold.words import Saying


class Viewer(NamedTuple):
    """What a controller needs to know of the front end that asks for a view."""

    settings: Settings = Settings()  # the player's
    message: str = ""  # what came of the last key, for as long as that stays on show
    has_panel: bool = True  # whether there is room for one beside the board
    width: int = 80  # of the window, in columns
    has_few_colours: bool = False  # whether signs must back up the colours
    in_words: bool = False  # whether it is plain mode


class Offer(NamedTuple):
    """An action that works now."""

    action: Action  # which
    # What it does. With None, that is up to the front end, as it is for help or for scrolling.
    run: Callable[[], object] | None = None


class Facts(NamedTuple):
    """What the panel beside the board reports."""

    title: str  # the level, or what this screen is
    corner: str  # the clock, or a count
    counts: bool = True  # whether to say how many of each digit are still to place
    verdicts: bool = False  # whether to say if the rows, the columns and the boxes are valid
    has_modes: bool = True  # whether a digit key can write more than one kind of thing
    brief: str = ""  # for a window with no panel, in place of the title and the corner
    message: str = ""  # for such a window, in place of everything


class Card(NamedTuple):
    """What the controller has to say."""

    says: Saying  # the words
    buttons: Sequence[Action] = ()  # under them
    hint: Hint | None = None  # the one that is drawn, which needs a legend
    is_frame: bool = True  # whether the words are that hint's own, and so follow its earlier frames
    legend: Sequence[tuple[str, Ink, str]] = ()  # samples from the board, each with its meaning
    footnote: str = ""  # a message that must not move the buttons
    is_long: bool = False  # whether it is for reading, and so may take the panel's room
    is_minor: bool = False  # whether it is left out when there is no panel
    is_status: bool = False  # whether it only repeats the message, so that a listener needs none
    needs_buttons: bool = True  # or else they are left out, where that saves a long card scrolling


class Focus(NamedTuple):
    """The part of the board that the words are about. A listener is read this, and no more."""

    whole: Grid | None = None  # the board to give in full, if any
    cells: Sequence[Cell] = ()  # those to name
    units: Sequence[Unit] = ()  # those to read out
    digit: Digit = BLANK  # the one whose places to give
    pairs: bool = False  # whether to give the cells with two notes
    of: Grid | None = None  # the board that those are on, so that a new board's are read again


class View(NamedTuple):
    """One moment of a controller."""

    scene: Scene  # the board, as it is to be drawn
    facts: Facts  # beside it
    card: Card  # under those
    offers: Sequence[Offer]  # all that works now; of two with one id, the first counts
    featured: Sequence[Action]  # the few of those that matter now, for the key bar
    position: Position = Position(EMPTY_GRID)  # the board as data, to answer questions about it
    givens: Grid = EMPTY_GRID  # its givens
    cursor: Cursor | None = None  # the player's, if there is anything to write
    focus: Focus = Focus()  # for a listener
    technique: Technique | None = None  # the one that a hint is teaching

    def offer(self, id: str) -> Offer | None:
        """The offer with an id, if there is one."""
        return next((offer for offer in self.offers if offer.action.id == id), None)


class Help(NamedTuple):
    """What help says."""

    title: str  # over the page
    about: str  # a few words on what is in view
    actions: Sequence[Action]  # each that has some help gets a line


class Controller(ABC):
    """What a front end needs of anything that has a board: a game, a lesson, a review.

    This is an *abstract base class*: each controller inherits from it, and must write `view`. The
    other members have defaults, for a controller with no clock, no slow work or nothing to write.
    """

    ACTIONS: ClassVar[Sequence[Action]]  # all that it ever offers, in the order of the help page
    ABOUT: ClassVar[str]  # what help says above those

    @abstractmethod
    def view(self, viewer: Viewer) -> View:
        """What there is to see and to do now."""

    def help(self, view: View) -> Help:
        """The help for a view. During a hint, it is a few sentences on the technique."""
        if view.technique:
            return Help(view.technique.tag, view.technique.lesson, actions.HINTING)
        return Help("Help", self.ABOUT, self.ACTIONS)

    def use_settings(self, settings: Settings) -> None:  # noqa: B027
        """Catch up with the settings and the time. A front end calls this before each view."""

    def takes(self, verb: Verb) -> bool:
        """Whether such a command makes sense now."""
        return False

    def do(self, command: Command) -> Outcome:
        """Carry out a command, and say what came of it."""
        return NOTHING

    def commands(self, wanted: Iterable[Action]) -> list[Offer]:
        """An offer for each of these actions that stands for a command which makes sense now."""
        return [
            Offer(action, partial(self.do, action.command))
            for action in wanted
            if action.command and self.takes(action.command.verb)
        ]

    @property
    def job(self) -> Job[Any] | None:
        """Any slow work that is waiting for an idle moment."""
        return None

    @property
    def running_clock(self) -> Clock | None:
        """The clock that times the player, if there is one."""
        return None

    def set_visible(self, visible: bool) -> None:  # noqa: B027
        """Say whether the player can see the board. A clock runs only while they can."""

    def set_back(self, seconds: float) -> None:  # noqa: B027
        """Go back to an earlier reading of the clock, since the player was away."""

    @property
    def cost_of_pausing(self) -> str:
        """What the player loses if the clock stands while the board can still be read."""
        return ""

    def take_trouble(self) -> str:
        """Why something could not be stored. Each such sentence is given only once."""
        return ""


def left_to_front_end(*its_actions: Action) -> list[Offer]:
    """Offers for actions that a front end carries out by itself."""
    return [Offer(action) for action in its_actions]


def hint_keys(hint: Hint) -> list[Action]:
    """The actions to feature during a hint."""
    apply = "Apply" if hint.step else "Correct it"
    featured = [actions.HINT.called("Next" if hint.shown else "Show me")]
    if hint.is_whole:  # a listener must know that the next word makes the move
        featured = [actions.HINT._replace(label=apply, words=actions.APPLY.words)]
    if hint.shown > 1:
        featured.append(actions.PREVIOUS_FRAME)
    if not hint.is_whole:
        featured.append(actions.APPLY.called(apply))
    return [*featured, actions.HELP, actions.CANCEL]
