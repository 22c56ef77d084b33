"""Learn and Progress as a conversation: the course, its lessons and drills, and how they go."""

from collections.abc import Callable
from random import Random

from ninefold import about
from ninefold.core.phrases import cell_names
from ninefold.learn.course import Course
from ninefold.learn.drill import Drill, MixedDrill, Series, Workout, after_lesson
from ninefold.learn.lesson import Lesson, Part
from ninefold.learn.practice import Ask, Practice
from ninefold.logic.levels import Level
from ninefold.plain.lines import (
    NOT_UNDERSTOOD,
    READING_HELP,
    answer_to,
    cell_in,
    command_in,
    digits_in,
    tidied,
)
from ninefold.plain.session import LEAVING, Session
from ninefold.play import narration
from ninefold.play.commands import Command, Verb
from ninefold.play.dealing import new_game
from ninefold.play.game import Game
from ninefold.play.position import Position
from ninefold.player import report
from ninefold.player.selector import RULES, Activity, Task
from ninefold.player.syllabus import Chapter
from ninefold.words import Saying

_ONWARD = ("", "next", "n")  # the lines that turn a page, or deal another position
_LESSON_HELP = "Press Enter for the next page, or type previous, example, drill, or back."
_DRILL_HELP = "To answer: B7 5 places a digit, and strike B7 5 rules one out. Or hint, skip, back."
_HOW = {  # to give each kind of answer
    Ask.PLACE: "Answer like this: B7 5.",
    Ask.STRIKE: "Answer like this: strike B7 5.",
    Ask.DIGIT: "Type it.",
    Ask.CELLS: "Type one cell on each line.",
    Ask.NOTES: "Type them.",
}
# In a guided position, a digit or a cell alone is an answer.
_READERS = {Ask.DIGIT: digits_in, Ask.NOTES: digits_in, Ask.CELLS: cell_in}
# The verbs that a drill has a use for in words.
_ANSWERS = (
    Verb.WRITE,
    Verb.WRITE_HELD,
    Verb.STRIKE,
    Verb.HINT,
    Verb.PREVIOUS_FRAME,
    Verb.APPLY_HINT,
)


def learn(session: Session) -> Game | None:
    """Offer the course, until the player goes back, or is dealt a whole puzzle."""
    course = Course(session.player)
    while True:
        session.console.say(course.take_trouble())
        choice = session.choose("Learn", [item for item in course.menu() if item.label != "Sprint"])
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
    drill: Series | None = None
    match task.activity:
        case Activity.TUTORIAL:
            session.console.say(about.RULES, "No digit ever has to be guessed. Try it now.")
            course.finish(RULES)
            return new_game(Level.EASY)
        case Activity.LESSON:
            if _read_lesson(session, Lesson(task.technique)):
                drill = after_lesson(course, task.technique, Random())
        case Activity.MIXED_DRILL | Activity.SPRINT:  # a sprint needs the screen
            drill = MixedDrill(course, Random()) if course.mastered else None
        case Activity.WORKOUT:
            drill = Workout(course, Random())
        case Activity.PUZZLE:
            return course.start_puzzle(task.technique)
    if drill:
        _drill(session, drill)
    return None


def _read_lesson(session: Session, lesson: Lesson) -> bool:
    """Go through a lesson's pages. Returns whether the player wants its drill."""
    console, shown = session.console, None
    console.say(f"{lesson.name}.", _LESSON_HELP)
    while True:
        part, position, text, hint, glance = lesson.page
        if part is not Part.IDEA and position.grid != shown:
            shown = position.grid
            session.show(position)
        if hint and not text:
            console.tell(narration.hint_saying(hint, part.value)._replace(lead=""))
        else:
            console.tell(Saying(part.value, text=text))
        if glance.lit and text.startswith("Light"):
            console.say(f"Those are {cell_names(glance.lit)}.")
        line = _hear(session, position, (*_ONWARD, "previous", "example", "drill"), _LESSON_HELP)
        if line in LEAVING:
            return False
        if line == "drill" or (line in _ONWARD and part is Part.YOUR_TURN):
            return True
        if line == "example":
            lesson.another_example()
        else:
            lesson.turn(-1 if line == "previous" else 1)


def _drill(session: Session, drill: Series) -> None:
    """Set one position after another, until the drill is over or the player leaves."""
    console = session.console
    console.say(f"{drill.title}.", _DRILL_HELP)
    while not drill.over:
        practice = drill.practice
        session.show(practice.position)
        console.tell(practice.saying(how=_HOW[practice.asks]))
        with session.clock_stops_if_suspended(practice.watch):
            if not _practise(session, practice):
                return
        drill.deal()
        score = f"First tries: {sum(drill.tries)} right of the last {len(drill.tries)}."
        console.say("" if practice.over else "Skipped.", score if practice.seen else "")
        console.say(drill.course.take_trouble())
    console.tell(drill.ending())


def _practise(session: Session, practice: Practice) -> bool:
    """Take lines until a position is done or skipped. Returns whether the player stays."""
    console = session.console
    while not practice.over:
        read = _READERS.get(practice.asks, command_in)
        line = _hear(session, practice.position, ("skip", "pause"), _DRILL_HELP, read)
        if line == "skip" or line in LEAVING:
            return line == "skip"
        command = read(line)
        if command is None or command.verb is Verb.PAUSE:
            practice.watch(False)
            console.say(narration.PAUSED.text, "Press Enter to go on.")
            console.hear()
            practice.watch(True)
        elif command.verb in _ANSWERS and practice.takes(command.verb):
            console.tell(practice.saying(practice.do(command).words, _HOW[practice.asks]))
        else:
            console.say(_DRILL_HELP)
    return True


def _hear(
    session: Session,
    position: Position,
    wanted: tuple[str, ...],
    help: str,
    read: Callable[[str], Command | None] = lambda line: None,
) -> str:
    """The next line that is wanted, leaves, or can be `read`. Questions are answered meanwhile."""
    console, spoken = session.console, session.settings.spoken_board
    while True:
        line = tidied(console.hear())
        if line in wanted or line in LEAVING or read(line):
            return line
        if line == "help":
            console.say(help, *READING_HELP)
        else:
            console.write(answer_to(line, position, position.grid, spoken) or NOT_UNDERSTOOD)
