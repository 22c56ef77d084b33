"""The controller for the end of a game: the board that won, or the solution."""

from functools import partial

from ninefold import about
from ninefold.core.phrases import joined
from ninefold.core.tags import time_tag
from ninefold.learn.watching import Watching
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.play import actions, narration
from ninefold.play.actions import Action
from ninefold.play.commands import Origin, Phase, leading_to
from ninefold.play.dealing import new_game
from ninefold.play.history import helped_cells
from ninefold.play.position import Position
from ninefold.review import words
from ninefold.review.replay import Replay
from ninefold.review.review import Review
from ninefold.views.scene import HELPED, RIGHT, WRONG, Ink
from ninefold.views.scenes import position_scene, solution_scene
from ninefold.views.view import (
    Card,
    Controller,
    Facts,
    Focus,
    Offer,
    View,
    Viewer,
    left_to_front_end,
)

REVIEW = Action("review", "v", "Review", "review the game: where your time went", ("review",))
NEXT_PUZZLE = Action("next_puzzle", "n", "Next puzzle")  # of a collection
NEW_GAME = Action("new_game", "enter", "New game", "start a new game", ("new",))  # as a rule
LEARN = Action("learn", "enter", "Learn")  # after a puzzle of the course
MENU = Action("menu", "escape", "Back", "go back to the main menu", ("menu", "back"))
EXIT = Action("exit", "q", "Exit", "exit", ("quit", "q", "exit"))
_WATCH = Action("watch", "w", "Watch the Solver", "watch the solver on this puzzle")
_LEGEND = (  # of the solution
    ("5", Ink.GIVEN, "= a given"),
    (f"5{RIGHT}", Ink.GOOD, "= you had it right"),
    (f"5 ⁹{WRONG}", Ink.BAD, "= you had 9"),
    (f"5{HELPED}", Ink.MUTED, "= help filled it"),
    ("5", Ink.ENTRY, "= left empty"),
)


class GameOver(Controller):
    """Shows a game that is over, and where to go from there."""

    ACTIONS = (  # none is a move
        *(NEXT_PUZZLE, REVIEW, _WATCH, NEW_GAME, LEARN, actions.HELP, MENU, EXIT),
        *(*actions.SCROLL, *actions.PEEK),
    )
    ABOUT = about.RESULT  # for help

    def __init__(self, review: Review, has_next: bool = False) -> None:
        """Show the result of a game. `has_next` says that its collection goes on."""
        self.review, self.game = review, review.game  # which may still be under way; its game
        self.is_won = self.game.phase is Phase.WON  # or else it was given up
        self._has_next = has_next  # whether its collection goes on
        self._replay = Replay(review)  # where the player is in the review
        self._solution = self.game.mistakes().solution  # the one that agrees best with the player

    def view(self, viewer: Viewer) -> View:
        """For a win: the time against par, and what follows. Or else the solution."""
        game, settings, ways_on = self.game, viewer.settings, self._ways_on(viewer)
        says = words.result(self.review, settings.hide_strength)
        says = says._replace(text=joined(self.review.trouble, says.text, between="\n"))
        buttons = [offer.action for offer in ways_on]
        card = Card(says, buttons, is_long=True, needs_buttons=False)  # the key bar has most
        facts = Facts(
            narration.game_title(game), "" if settings.hide_clock else time_tag(game.clock.seconds)
        )
        scene = position_scene(game.position, game.givens)._replace(won=True)
        if not self.is_won:
            helped = helped_cells(game.log)
            scene = solution_scene(game.givens, game.position.grid, self._solution, helped)
            inks = {look.ink for look in scene.cells}
            legend = [entry for entry in _LEGEND if entry[1] in inks]
            card = card._replace(legend=legend, is_minor=not self.review.trouble)
            message = f"Solution. {RIGHT} right, {WRONG} wrong, {HELPED} helped"
            facts = facts._replace(message=message)
        featured = [action for action in card.buttons if action is not _WATCH]
        featured += [actions.HELP, MENU, EXIT]
        offers = [*ways_on, *left_to_front_end(*featured[-3:], *actions.SCROLL, *actions.PEEK)]
        focus = Focus(whole=None if self.is_won else self._solution)
        position = Position(self._solution)
        return View(scene, facts, card, offers, featured, position, game.givens, focus=focus)

    def _ways_on(self, viewer: Viewer) -> list[Offer]:
        """After a puzzle of the course, Enter leads back to it, and not to a new game."""
        game = self.game
        is_from_course = game.origin is Origin.COURSE and not viewer.in_words
        again = Offer(NEW_GAME, lambda: leading_to(new_game(game.level or DEFAULT_LEVEL)))
        return [
            *([Offer(NEXT_PUZZLE)] if self._has_next else []),
            Offer(REVIEW, partial(leading_to, self._replay)),
            Offer(_WATCH, lambda: leading_to(Watching(game.givens))),
            Offer(LEARN) if is_from_course else again,
        ]
