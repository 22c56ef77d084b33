"""The end of a game: the board that won, or the solution."""

from textual.binding import Binding

from ninefold import about
from ninefold.logic.levels import DEFAULT_LEVEL
from ninefold.play.clock import clock_face
from ninefold.play.commands import Origin, Phase
from ninefold.play.dealing import new_game
from ninefold.play.debouncing import Debouncer
from ninefold.play.history import Author, helped_cells
from ninefold.play.moves import Place
from ninefold.play.narration import game_title
from ninefold.play.position import Position
from ninefold.review import words
from ninefold.review.replay import Replay
from ninefold.review.review import Review
from ninefold.ui import keys
from ninefold.ui.board.desk import Desk
from ninefold.ui.drawing.celebrations import victory
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.drawing.scene import HELPED, RIGHT, WRONG, Scene
from ninefold.ui.drawing.scenes import position_scene, solution_scene
from ninefold.ui.keys import bind
from ninefold.ui.messages import OpenCourse, Play, Watch
from ninefold.ui.page import Page
from ninefold.ui.review.screen import ReviewScreen
from ninefold.ui.widgets.card import Card
from ninefold.ui.widgets.panel import Facts

_NEXT = bind("next_puzzle", "n", "leave('app.next_puzzle')", label="Next puzzle")  # in a collection
_NEW_GAME = bind(  # as a rule
    "new_game", "enter", "leave('new_game')", label="New game", help="start a new game"
)
_LEARN = bind("learn", "enter", "leave('learn')", label="Learn")  # after a puzzle of the course
_BUTTONS: list[Binding] = [  # where to go from here
    bind("review", "v", label="Review", help="review the game: where your time went"),
    bind(
        "watch", "w", label="Watch the Solver", help="watch the solver on this puzzle", show=False
    ),
    _NEW_GAME,
    _LEARN,
]
_WAYS_OUT = [  # for the key bar alone
    keys.HELP,
    bind("menu", "escape", "leave('app.menu')", label="Back", help="go back to the main menu"),
    bind("exit", "q", "app.quit", label="Exit", help="exit"),
]
_LEGEND = (  # of the solution
    ("5", Ink.GIVEN, "= a given"),
    (f"5{RIGHT}", Ink.GOOD, "= you had it right"),
    (f"5 ⁹{WRONG}", Ink.BAD, "= you had 9"),
    (f"5{HELPED}", Ink.MUTED, "= help filled it"),
    ("5", Ink.ENTRY, "= left empty"),
)


class ResultScreen(Page):
    """Shows a game that is over."""

    ABOUT = about.RESULT  # for help
    BINDINGS = [_NEXT, *_BUTTONS, *_WAYS_OUT, *keys.SCROLL, *keys.PEEK]  # none is a move

    def __init__(self, review: Review, has_next: bool = False) -> None:
        """Show the result of a game. `has_next` says that its collection goes on."""
        super().__init__()
        self.desk = Desk(self, self.scene, self.facts, self.card)  # the board, panel and card
        self.review = review  # which the app is working out
        game = self.game = review.game  # which is over
        self._won = game.phase is Phase.WON  # or else it was given up
        unused = _NEW_GAME if game.origin is Origin.COURSE else _LEARN
        buttons = [button for button in _BUTTONS if button is not unused]
        self._buttons = [_NEXT, *buttons] if has_next else buttons  # for the card
        self._has_next = has_next  # whether its collection goes on
        self._leaving = Debouncer()  # of the keys that take the result away
        self._replay = Replay(review)  # where the player is in the review
        self._solution = game.mistakes().solution  # the one that agrees best with the player

    def on_mount(self) -> None:
        """Celebrate a win."""
        if self._won:
            placed = [
                (e.action.cell, e.author) for e in self.game.log if isinstance(e.action, Place)
            ]
            finished = [cell for cell, author in placed if author is Author.FINISH]
            self.desk.celebrate(
                victory(placed[-1][0] if placed else self.game.cursor.cell, finished)
            )

    def on_screen_resume(self) -> None:
        """Count the key that led here as the first that leaves, so that its repeat does nothing."""
        self._leaving = Debouncer()
        self._leaving.is_repeat("leave")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """After a puzzle of the course, Enter leads back to it, and not to a new game."""
        is_from_course = self.game.origin is Origin.COURSE
        offered = {
            "learn": is_from_course,
            "new_game": not is_from_course,
            "app.next_puzzle": self._has_next,
        }
        return action != "leave" or offered.get(str(parameters[0]), True)

    def scene(self) -> Scene:
        """The finished board, or the solution with what the player made of each cell."""
        game = self.game
        if self._won:
            return position_scene(game.position, game.givens)._replace(won=True)
        return solution_scene(
            game.givens, game.position.grid, self._solution, helped_cells(game.log)
        )

    def facts(self) -> Facts:
        """The level and the time."""
        game, position = self.game, Position(self._solution)
        clock = "" if self.app.settings.hide_clock else clock_face(game.clock.seconds)
        message = "" if self._won else f"Solution. {RIGHT} right, {WRONG} wrong, {HELPED} helped"
        return Facts(game_title(game), clock, position, game.cursor.cell, message=message, chart=())

    def card(self) -> Card:
        """For a win: the time against par, and what follows. Or else the solution's legend."""
        card = Card.of(words.result(self.review, self.app.settings.hide_strength), self._buttons)
        card = card._replace(text=f"{self.review.trouble}\n{card.text}".strip(), reading=True)
        if self._won:
            return card
        inks = {look.ink for look in self.scene().cells}
        legend = [
            self.app.palette.text(f"{sample:5}", ink, bold=ink is Ink.GIVEN) + f"{meaning:18}"
            for sample, ink, meaning in _LEGEND
            if ink in inks
        ]
        return card._replace(legend=legend, minor=not self.review.trouble)

    async def action_leave(self, action: str) -> None:
        """Run an action that takes the result away, unless its key was typed ahead or is held."""
        if not self._leaving.is_repeat("leave"):
            await self.run_action(action)

    def action_review(self) -> None:
        """Open the review, where it was left."""
        self.app.push_screen(ReviewScreen(self._replay))

    def action_watch(self) -> None:
        """Watch the textbook search on this puzzle."""
        self.post_message(Watch(self.game.givens))

    def action_learn(self) -> None:
        """Go back to the course."""
        self.post_message(OpenCourse())

    def action_new_game(self) -> None:
        """Start another game of the same level."""
        self.post_message(Play(new_game(self.game.level or DEFAULT_LEVEL)))
