"""Learn and Progress as a conversation: the course, its lessons and drills, and how they go."""

from random import Random

from ninefold.learn.course import Course
from ninefold.learn.drill import Drill, MixedDrill
from ninefold.learn.lesson import Lesson, Part
from ninefold.learn.syllabus import Chapter
from ninefold.plain.lines import NOT_UNDERSTOOD, READING_HELP, answer_to, command_in, tidied
from ninefold.plain.session import LEAVING, Session
from ninefold.play import narration
from ninefold.play.commands import Verb
from ninefold.play.game import Game
from ninefold.play.position import Position
from ninefold.player import report
from ninefold.player.selector import Activity, Task
from ninefold.words import Saying

_ONWARD = ("", "next", "n")  # the lines that turn a page, or deal another position
_LESSON_HELP = "Press Enter for the next page, or type previous, example, drill, or back."
_DRILL_HELP = "To answer: B7 5 places a digit, and strike B7 5 rules one out. Or hint, skip, back."


def learn(session: Session) -> Game | None:
    """Offer the course, until the player goes back, or is dealt a whole puzzle."""
    course = Course(session.player)
    while True:
        session.console.say(course.take_trouble())
        choice = session.choose("Learn", course.menu())
        if choice is None:
            return None
        if isinstance(choice, Chapter):
            choice = session.choose(choice.title, course.chapter_menu(choice))
        if choice and (game := _start(session, course, choice)):
            return game


def progress(session: Session) -> None:
    """Say all of Progress, and offer each technique's history, lesson and drill."""
    console, player, course = session.console, session.player, Course(session.player)
    player.reload()
    if trouble := player.progress_trouble or player.times_trouble:
        console.say(trouble)
        return
    for line in report.report(player, session.settings.hide_strength):
        console.say(line)
    console.say("Type techniques to hear about one, or press Enter for the menu.")
    if tidied(console.hear()) != "techniques":
        return
    if technique := session.choose("Techniques", report.techniques_menu(player)):
        console.say(*report.technique_words(player, technique))
        console.say("Type lesson or drill, or press Enter for the menu.")
        match tidied(console.hear()):
            case "lesson":
                _start(session, course, Task(Activity.LESSON, technique=technique))
            case "drill":
                _drill(session, Drill(course, technique, Random()))


def _start(session: Session, course: Course, task: Task) -> Game | None:
    """Do a task. If it is a whole puzzle, that is returned."""
    match task.activity:
        case Activity.TUTORIAL:
            session.console.say(narration.RULES, "No digit ever has to be guessed.")
            course.finish_tutorial()
        case Activity.LESSON:
            if _read_lesson(session, Lesson(task.technique)):
                _drill(session, Drill(course, task.technique, Random()))
        case Activity.MIXED_DRILL:
            _drill(session, MixedDrill(course, Random()))
        case Activity.PUZZLE:
            return course.start_puzzle(task.technique)
    return None


def _read_lesson(session: Session, lesson: Lesson) -> bool:
    """Go through a lesson's pages. Returns whether the player wants its drill."""
    console, shown = session.console, None
    console.say(f"{lesson.technique.name}.", _LESSON_HELP)
    while True:
        part, position, text, hint = lesson.page
        if part is Part.EXAMPLE and position is not shown:
            session.show(shown := position)
        if hint and not text:
            console.tell(narration.hint_saying(hint, part.value)._replace(lead=""))
        else:
            console.tell(Saying(part.value, text=text))
        line = _hear(session, position, (*_ONWARD, "previous", "example", "drill"), _LESSON_HELP)
        if line in LEAVING:
            return False
        if line == "drill" or (line in _ONWARD and part is Part.YOUR_TURN):
            return True
        if line == "example":
            lesson.another_example()
        else:
            lesson.turn(-1 if line == "previous" else 1)


def _drill(session: Session, drill: Drill | MixedDrill) -> None:
    """Set one position after another, until the drill is over or the player leaves."""
    console = session.console
    console.say(f"{drill.title}.", _DRILL_HELP)
    while not drill.over:
        practice = drill.practice
        session.show(practice.position)
        how = f"type it like this: {'B7 5' if practice.places else 'strike B7 5'}"
        console.tell(practice.saying(how=how))
        while not practice.over:
            line = _hear(session, practice.position, ("skip",), _DRILL_HELP, commands=True)
            if line in LEAVING:
                return
            if (command := command_in(line)) is None:
                break
            if command.verb is Verb.NOTE or not practice.takes(command.verb):
                console.say(_DRILL_HELP)
            else:
                console.tell(practice.saying(practice.do(command).words))
        drill.deal()
        score = f"First tries: {sum(drill.tries)} right of the last {len(drill.tries)}."
        console.say("" if practice.over else "Skipped.", score, drill.course.take_trouble())
    console.tell(drill.ending())


def _hear(
    session: Session, position: Position, wanted: tuple[str, ...], help: str, commands: bool = False
) -> str:
    """The next line that is wanted, leaves, or is a command. Questions are answered meanwhile."""
    console, spoken = session.console, session.settings.spoken_board
    while True:
        line = tidied(console.hear())
        if line in wanted or line in LEAVING or (commands and command_in(line)):
            return line
        if line == "help":
            console.say(help, *READING_HELP)
        else:
            console.write(answer_to(line, position, position.grid, spoken) or NOT_UNDERSTOOD)
