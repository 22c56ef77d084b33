"""The menus of Learn and of Progress, as a conversation."""

from random import Random

from ninefold.learn.drill import Drill
from ninefold.logic.technique import Chapter
from ninefold.plain.lines import tidied
from ninefold.plain.session import Session
from ninefold.plain.talk import Talk, start_task
from ninefold.play.game import Game
from ninefold.player import report
from ninefold.player.selector import Activity, Task
from ninefold.review import past_game


def learn(session: Session) -> Game | None:
    """Offer the course, until the player goes back, or is dealt a whole puzzle."""
    course = session.course
    while True:
        session.console.say(course.take_trouble())
        choice = session.choose("Learn", course.menu(in_words=True))
        if choice is None:
            return None
        if isinstance(choice, Chapter):
            choice = session.choose(choice.title, course.chapter_menu(choice))
        if choice and (game := start_task(session, choice)):
            return game


def progress(session: Session) -> Game | None:
    """Say all of Progress, and offer the past games and the techniques."""
    console, player = session.console, session.player
    player.reload()
    if trouble := player.progress_trouble or player.times_trouble:
        console.say(trouble)
        return None
    for line in report.report(player, session.settings.hide_strength):
        console.say(line)
    console.say("Type games or techniques to hear about one, or press Enter for the menu.")
    match tidied(console.hear()):
        case "games":
            _past_games(session)
        case "techniques":
            return _techniques(session)
    return None


def _past_games(session: Session) -> None:
    """Offer the past games a few at a time, the latest first, until the player goes back."""
    first = 0
    while True:
        games, trouble = session.player.finished_games()
        if not games:
            session.console.say(trouble or past_game.NO_GAMES)
            return
        first = first if first < len(games) else 0
        chosen = session.choose("Past games", past_game.games_menu(games, first))
        if chosen is None:
            return
        if isinstance(chosen, int):
            first = chosen
        else:
            Talk(session, past_game.PastGameView(session.course, chosen)).run()


def _techniques(session: Session) -> Game | None:
    """Offer each technique's history, and its lesson and drill."""
    console, player = session.console, session.player
    if technique := session.choose("Techniques", report.techniques_menu(player)):
        console.say(*report.technique_words(player, technique))
        console.say("Type lesson or drill, or press Enter for the menu.")
        match tidied(console.hear()):
            case "lesson":
                return start_task(session, Task(Activity.LESSON, technique=technique))
            case "drill":
                onward = Talk(session, Drill(session.course, technique, Random())).run()
                return onward if isinstance(onward, Game) else None
    return None
