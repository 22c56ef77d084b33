"""Where the conversation starts, and the menus that lead from there to a game."""

import signal
from contextlib import suppress
from datetime import date

from ninefold.core.phrases import counted, joined, sentence
from ninefold.core.slices import Job
from ninefold.logic.levels import Level
from ninefold.menus import MAIN_MENU, Destination, new_game_menu, next_words
from ninefold.opening.collection import Collection
from ninefold.plain.console import EndedError
from ninefold.plain.game import play
from ninefold.plain.learn import learn, progress
from ninefold.plain.opening import choose_from, open_puzzle
from ninefold.plain.session import Session
from ninefold.plain.talk import start_task
from ninefold.play.dealing import Order
from ninefold.play.game import Game
from ninefold.player.daily import DONE_WORDS, DayChoice, streak_of
from ninefold.player.report import today_parts
from ninefold.player.selector import Task
from ninefold.words import Choices, Item

_ENDING_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT")  # Windows has only the first two


def run(start: Game | Collection | None) -> None:
    """Hold the conversation, from a game, from the list of a collection, or from the main menu."""
    numbers = [getattr(signal, name) for name in _ENDING_SIGNALS if hasattr(signal, name)]

    def end(*_: object) -> None:
        """End the conversation. A second signal must not cut the solution short."""
        for number in numbers:
            signal.signal(number, signal.SIG_IGN)
        session.console.print("")  # the cursor is after a prompt
        session.console.end()

    session = Session()
    usual = {number: signal.signal(number, end) for number in numbers}
    with suppress(EndedError):
        _converse(session, start)
    for number, handler in usual.items():
        signal.signal(number, handler)


def _converse(session: Session, start: Game | Collection | None) -> None:
    """Go from game to menu to game, until the player exits."""
    if isinstance(start, Game):
        start.set_visible(False)  # until its board is given
    session.ask_how_to_give_boards()
    if start is not None and not isinstance(start, Game):
        start = choose_from(session, start)
    game = start
    # Watch the Solver needs a screen.
    items = [item for item in MAIN_MENU if item.value is not Destination.WATCH]
    while game is None or play(session, game):
        place = session.choose(_title(session), items)
        if place in (None, Destination.EXIT):
            session.console.say("Goodbye.")
            return
        game = _visit(session, place)


def _title(session: Session) -> str:
    """The title of the main menu, with the line for today."""
    hides = session.settings.hide_strength or not session.player.stores
    player = session.player
    return joined("Ninefold", *today_parts(player, hides), next_words(player), between=". ")


def _visit(session: Session, place: Destination) -> Game | None:
    """Go where the main menu leads. If that leads to a game, it is returned."""
    match place:
        case Destination.NEW_GAME:
            return _new_game(session)
        case Destination.DAILY:
            return _daily(session)
        case Destination.LEARN:
            return learn(session)
        case Destination.OPEN:
            return open_puzzle(session)
        case Destination.PROGRESS:
            return progress(session)
        case Destination.SETTINGS:
            session.change_settings()
    return None


def _new_game(session: Session) -> Game | None:
    """Offer the levels and For You, which may ask more, or lead to a lesson."""
    chosen: object = Choices("New Game", "", new_game_menu(session.player))
    while isinstance(chosen, Choices):
        choose = session.choose(chosen.title, chosen.items)
        chosen = choose() if choose else None
    if isinstance(chosen, Task):
        return start_task(session, chosen)
    return Job(chosen.dealing()).finish() if isinstance(chosen, Order) else None


def _daily(session: Session) -> Game | None:
    """Offer the five puzzles of today, or of a day that the player names."""
    choice, levels = DayChoice(session.player.today()), session.player.progress.levels
    streak = streak_of(levels.values(), choice.today)
    while True:
        day = choice.day
        session.console.say(
            f"Your streak is {counted(streak.current, 'day')}.", choice.advice(streak)
        )
        session.console.say(f"For a past day, type its date, such as {choice.today:%Y-%m}-01.")
        done = {level: results.daily.get(day) for level, results in levels.items()}
        items = [
            Item(level.title, level, sentence(DONE_WORDS[when]) if when else "")
            for level, when in done.items()
        ]
        chosen = session.choose(f"Daily Puzzle for {day.day} {day:%B %Y}", items, _date_in)
        if isinstance(chosen, Level):
            return choice.deal(chosen, session.player.today())
        if chosen is None:
            return None
        choice.follow(session.player.today())
        choice.choose(chosen)
        if chosen != choice.day:
            session.console.say("That day has no puzzle, so here is the nearest that has.")


def _date_in(line: str) -> date | None:
    """The date that a line is, if it is one."""
    try:
        return date.fromisoformat(line)
    except ValueError:
        return None
