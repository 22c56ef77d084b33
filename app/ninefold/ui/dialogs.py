"""Dialogs: modal screens with a card on them. Each is dismissed with True for yes."""

from dataclasses import replace

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Region
from textual.screen import ModalScreen

from ninefold.core.grid import row_of
from ninefold.play import narration
from ninefold.play.commands import Outcome
from ninefold.ui import keys
from ninefold.ui.drawing.arrangement import DIALOG_WIDTH, Arrangement
from ninefold.ui.keys import bind
from ninefold.ui.page import Page
from ninefold.ui.themed_app import ThemedApp
from ninefold.ui.widgets.card import CardLayout, CardView
from ninefold.ui.widgets.key_bar import KeyBar
from ninefold.words import Saying

_HELP = replace(keys.HELP, show=False)  # it works in a question too, but is none of the answers


class Dialog(ModalScreen[bool], inherit_bindings=False):
    """A card over the middle of the board. Its buttons are the bindings that have a label."""

    app = getters.app(ThemedApp)  # with its own type

    WORKS_WHEN_SMALL = False  # whether it shows, and takes keys, in a window that is too small

    def __init__(self, says: Saying) -> None:
        """Show a card."""
        super().__init__()
        buttons = [b for b in self.BINDINGS if isinstance(b, Binding) and b.show]
        self.card = CardLayout.saying(says, buttons)  # what it says
        self.card_view = CardView()  # where

    def compose(self) -> ComposeResult:
        """The card, and a key bar that covers the one below."""
        yield self.card_view
        yield KeyBar()

    def place_card(self, arrangement: Arrangement) -> Region:
        """Show the card, and say where it goes."""
        width = min(DIALOG_WIDTH, arrangement.window.width)
        return arrangement.centred(width, self.card_view.show(self.card, width, boxed=True))

    def redraw(self) -> None:
        """Put the card in its place, and bring the page that shows around it up to date."""
        for screen in self.app.screen_stack:
            if isinstance(screen, Page):
                screen.redraw()
        for child in (self.card_view, self.query_one(KeyBar)):
            child.display = self.WORKS_WHEN_SMALL or not self.app.too_small
        self.query_one(KeyBar).fill()
        x, y, width, height = self.place_card(self.app.arrangement)
        self.card_view.styles.offset = (x, y)
        self.card_view.styles.width, self.card_view.styles.height = width, height

    def on_screen_resume(self) -> None:
        """Draw, at first and after the settings have been over it."""
        self.redraw()

    def on_resize(self) -> None:
        """Follow the window."""
        self.redraw()


class GiveUpDialog(Dialog):
    """The question on the way out of an unfinished game."""

    WORKS_WHEN_SMALL = True  # so that there is always a way out
    BINDINGS = [  # its answers
        bind("yes", "y", "dismiss(True)", label="Yes"),
        bind("no", "n,escape", "dismiss(False)", label="No"),
        _HELP,
    ]

    def __init__(self) -> None:
        """Put the question."""
        super().__init__(narration.GIVE_UP)


class QuestionDialog(Dialog):
    """Any other question with a yes and a no."""

    BINDINGS = GiveUpDialog.BINDINGS  # its answers


class PauseDialog(Dialog):
    """What shows while the board is hidden."""

    BINDINGS = [  # what works in a pause
        bind("resume", "p,escape,enter,space", "dismiss(True)", label="Resume"),
        bind("settings", "o", "app.settings", label="Settings"),
        keys.HELP,
        keys.QUIT,
    ]

    def __init__(self) -> None:
        """Say that the game is paused."""
        super().__init__(narration.PAUSED)


class RestDialog(Dialog):
    """The pause of a drill or a sprint, which has no game to give up."""

    BINDINGS = [PauseDialog.BINDINGS[0], keys.HELP]  # the way back, and help

    def __init__(self) -> None:
        """Say that it is paused."""
        super().__init__(narration.PAUSED)


class SeveralSolutionsDialog(Dialog):
    """The warning before a puzzle with more than one solution."""

    BINDINGS = [  # its answers
        bind("play", "enter,y", "dismiss(True)", label="Play"),
        bind("decline", "q,escape,n", "app.give_up", label="Give up"),
        _HELP,
    ]

    def __init__(self) -> None:
        """Give the warning."""
        super().__init__(narration.SEVERAL)


class RewindDialog(Dialog):
    """What a check found. It keeps clear of the board where it can, so that the crosses show."""

    BINDINGS = [  # its answers
        bind("yes", "y", "dismiss(True)", label="Rewind"),
        bind("no", "n,escape", "dismiss(False)", label="Stay"),
        _HELP,
        bind("quit", keys.QUIT.key, "app.give_up"),
        bind("up", "up", "peek(False)"),
        bind("down", "down", "peek(True)"),
    ]

    def __init__(self, found: Outcome) -> None:
        """Name the mistakes."""
        super().__init__(narration.rewind_question(found).says)
        first = [*found.cells, *found.eliminated][0]
        self._on_top = row_of(first) > 4  # where it lies, if it must lie over the board

    def place_card(self, arrangement: Arrangement) -> Region:
        """At the foot of the panel, or with none, over one half of the board."""
        if not arrangement.beside:
            card = self.card._replace(title="Check (↑↓ to see under)", buttons=())
            height = self.card_view.show(card, arrangement.floating_width, boxed=True)
            return arrangement.floating(height, self._on_top, whole=True)
        panel = arrangement.panel
        height = min(panel.height, self.card_view.show(self.card, panel.width, boxed=True))
        return Region(panel.x, panel.bottom - height, panel.width, height)

    def action_peek(self, lower_half: bool) -> None:
        """Get out of the way of one half of the board."""
        self._on_top = lower_half
        self.redraw()
