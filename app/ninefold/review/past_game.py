"""A game of an earlier day: its puzzle, its splits against par, and its cruxes to try again."""

from collections.abc import Iterator, Sequence
from typing import Any

from ninefold import about
from ninefold.core.phrases import counted, day_words, joined
from ninefold.core.slices import Job, Work
from ninefold.core.tags import time_tag
from ninefold.learn.attempt import Attempt
from ninefold.learn.course import Course
from ninefold.learn.crux_attempt import CruxAttempt
from ninefold.learn.drill import Retry
from ninefold.logic.cruxes import Crux, crux_of
from ninefold.logic.ladder import TAUGHT
from ninefold.logic.planning import Plans
from ninefold.play import actions
from ninefold.play.actions import Action
from ninefold.play.clock import Clock
from ninefold.play.commands import DONE, LEFT, Outcome, leading_to, told
from ninefold.play.position import Position
from ninefold.review.words import split_name
from ninefold.storage.finished_games import FinishedGame
from ninefold.views.scenes import position_scene
from ninefold.views.view import Card, Controller, Facts, Offer, View, Viewer, left_to_front_end
from ninefold.words import Choices, Item, Saying

NO_GAMES = "Each game that you finish is listed here, with its splits against par."  # until then
LISTED_AT_ONCE = 8  # games, for a listener

_RETRY = Action("enter", "enter", "Try the cruxes", "try its cruxes again", ("try", "retry"))
_REMOVE = Action("remove", "x,delete", "Remove", "remove this game", ("remove",))
_WHAT_GOES = "Its puzzle, splits and cruxes go. Your strength, wins and best times stay."
_NOT_FOUND = "You took a way of your own, so its cruxes cannot be worked out again."  # to retry


def split_names(game: FinishedGame) -> list[str]:
    """What each split of a game is called."""
    return [
        split_name(split.technique, number, len(game.splits), game.won)
        + (" (away)" if split.is_away else "")
        for number, split in enumerate(game.splits)
    ]


def result_words(game: FinishedGame) -> str:
    """How a game ended."""
    hints = f", with {counted(game.hints, 'hint')}" if game.hints else ""
    start = "" if game.is_whole else f", from the last {counted(game.splits[0].empty, 'cell')}"
    return f"{'Won in' if game.won else 'Given up at'} {time_tag(game.seconds)}{hints}{start}"


def games_menu(games: Sequence[FinishedGame], first: int) -> list[Item]:
    """Some games from the one at `first`, and the way to earlier ones, whose value is a place."""
    following = first + LISTED_AT_ONCE
    items = [
        Item(f"{day_words(game.day)} {game.day.year}, {game.level.title}", game, result_words(game))
        for game in games[first:following]
    ]
    return [*items, Item("Earlier games", following)] if following < len(games) else items


class PastGameView(Controller):
    """The controller for one past game. Only its givens are kept, so those are its board."""

    ACTIONS = (_RETRY, _REMOVE, actions.HELP, actions.BACK, *actions.SCROLL, *actions.PEEK)
    ABOUT = about.PAST_GAME  # for help

    def __init__(self, course: Course, game: FinishedGame) -> None:
        """Show a game. Its cruxes are worked out in idle moments."""
        self._course, self.game = course, game  # whose player it belongs to; the game
        self._finding = Job(self._cruxes())  # that work

    def _cruxes(self) -> Work[list[Crux]]:
        """Work the game's cruxes out again, from its givens."""
        cruxes, made = [], Plans()
        for split in self.game.splits:
            if split.technique in TAUGHT:
                crux = yield from crux_of(self.game.givens, split.technique, split.empty, made)
                cruxes += [crux] if crux else []
        return cruxes

    @property
    def job(self) -> Job[Any] | None:
        """The search for the cruxes, until it is done."""
        return None if self._finding.done else self._finding

    def _attempts(self, cruxes: Sequence[Crux]) -> Iterator[Attempt]:
        """An attempt at each crux, with the game's own givens."""
        for board, step in cruxes:
            attempt = CruxAttempt(board, [step], clock=Clock(self._course.now))
            attempt.givens = self.game.givens
            yield attempt

    def _retry(self) -> Outcome:
        """Go on to the cruxes."""
        cruxes = self._finding.finish()
        return (
            leading_to(Retry(self._course, self._attempts(cruxes))) if cruxes else told(_NOT_FOUND)
        )

    def _ask_to_remove(self) -> Outcome:
        """Ask first, as it cannot be undone."""
        items = [
            Item("Keep it", lambda: DONE, "Nothing changes", _WHAT_GOES),
            Item("Remove it", self._remove, "This cannot be undone", _WHAT_GOES),
        ]
        return leading_to(Choices("Remove this game?", self.ABOUT, items))

    def _remove(self) -> Outcome:
        """Remove the game, and leave."""
        trouble = self._course.player.remove_game(self.game.givens)
        return told(f"It is not removed from the file. {trouble}") if trouble else LEFT

    def view(self, viewer: Viewer) -> View:
        """The puzzle and the result. A listener hears the splits, of which a screen has a table."""
        game, hides_par = self.game, viewer.settings.hide_strength
        lines = [viewer.message]
        for name, split in zip(split_names(game), game.splits, strict=True):
            par = "" if hides_par else f", par {time_tag(split.par)}"
            lines += [f"{name}: {time_tag(split.seconds)}{par}"] if viewer.in_words else []
        offers = [Offer(_REMOVE, self._ask_to_remove), Offer(actions.BACK, lambda: LEFT)]
        if any(split.technique in TAUGHT for split in game.splits):
            offers.insert(0, Offer(_RETRY, self._retry))
        buttons = [offer.action for offer in offers[:-1]]
        says = Saying(f"{day_words(game.day)} {game.day.year}", result_words(game))
        card = Card(says._replace(text=joined(*lines, between="\n")), buttons, is_long=True)
        offers += left_to_front_end(actions.HELP, *actions.SCROLL, *actions.PEEK)
        position, featured = Position(game.givens), [*buttons, actions.HELP, actions.BACK]
        scene, facts = position_scene(position, game.givens), Facts(game.level.title, "")
        return View(scene, facts, card, offers, featured, position, game.givens)
