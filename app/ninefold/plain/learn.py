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
    """Say all of Progress, and offer each technique's history, lesson and drill."""
    console, player = session.console, session.player
    player.reload()
    if trouble := player.progress_trouble or player.times_trouble:
        console.say(trouble)
        return None
    for line in report.report(player, session.settings.hide_strength):
        console.say(line)
    console.say("Type techniques to hear about one, or press Enter for the menu.")
    if tidied(console.hear()) != "techniques":
        return None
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
