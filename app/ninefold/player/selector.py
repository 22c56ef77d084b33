"""The selector: every choice that is made for the player, from the one model of them.

It says what to work on, what Continue does, and what For You deals, so that those always agree.
"""

from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from ninefold.core.phrases import counted
from ninefold.logic.ladder import FIRST_WITH_NOTES, IN_CHAPTER, LADDER, REVEAL, TAUGHT
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.play.dealing import Order
from ninefold.player import model
from ninefold.player.player import Player
from ninefold.player.weaknesses import Weakness, weaknesses

# The ids under which the tutorial and the lesson on notes are stored, beside the techniques.
RULES, NOTES = "rules", "notes"

LONGEST_GAME = 20 * 60  # seconds that For You should take at most
# About the median par of each level's bank, in seconds.
TYPICAL_PAR = dict(zip(Level, (175, 400, 750, 950, 1400), strict=True))


class Activity(Enum):
    """The kinds of thing that the course has to do."""

    TUTORIAL = auto()  # the rules, on the board
    LESSON = auto()  # on one technique, with its drill
    DRILL = auto()  # the one that follows a lesson
    PUZZLE = auto()  # a whole one, which needs a technique
    MIXED_DRILL = auto()  # of mastered techniques
    WORKOUT = auto()  # what is due, and what costs most
    SPRINT = auto()  # against the clock


class Task(NamedTuple):
    """The thing to do next."""

    activity: Activity  # its kind
    why: str = ""  # for the player
    technique: str = ""  # the id, for a lesson or a puzzle

    @property
    def name(self) -> str:
        """What a menu calls it."""
        match self.activity:
            case Activity.TUTORIAL:
                return "The rules, in two minutes"
            case Activity.LESSON | Activity.DRILL:
                return "Notes" if self.technique == NOTES else LADDER[self.technique].tag
            case Activity.PUZZLE:
                return f"Puzzle: {LADDER[self.technique].tag}"
            case Activity.MIXED_DRILL:
                return "A mixed drill"
            case Activity.WORKOUT:
                return "A five-minute workout"
            case Activity.SPRINT:
                return "Sprint"

    @property
    def verb(self) -> str:
        """What the key that starts it is called."""
        return "Play the puzzle" if self.activity is Activity.PUZZLE else "Open the lesson"


def proven_level(player: Player) -> Level | None:
    """The hardest level that has been won unaided. A best time shows that too."""
    with_times = [level for level, standing in player.times.items() if standing.best]
    return max(filter(None, [player.progress.proven, *with_times]), default=None)


def is_newcomer(player: Player) -> bool:
    """Whether they have yet to win a game, finish the tutorial, or try a drill."""
    has_won = player.strength or any(results.won for results in player.progress.levels.values())
    skills = player.progress.skills.values()
    return not (has_won or any(skill.mastered or skill.drilled for skill in skills))


def _is_outgrown(player: Player, technique: str) -> bool:
    """Whether there is nothing to teach about it: Reveal, or a single of a level that is proven."""
    if technique in IN_CHAPTER[Chapter.SINGLES]:
        return LADDER[technique].level <= (proven_level(player) or 0)
    return technique == REVEAL or technique not in LADDER


def weaknesses_of(player: Player) -> list[Weakness]:
    """The player's weak chapters, the costliest first. All advice comes from here."""
    return weaknesses(player.progress.games)


def to_work_on(player: Player) -> str | None:
    """The id of the technique that costs most. None, until games have shown one."""
    return next((weakness.technique for weakness in weaknesses_of(player)), None)


def cost_words(weakness: Weakness) -> str:
    """What a weakness is, and what shows it."""
    return (
        f"{weakness.chapter.title} take you {weakness.ratio:.1f} times as long as your pace "
        f"suggests, over {counted(weakness.cruxes, 'crux', 'cruxes')}."
    )


def due(player: Player) -> list[str]:
    """The mastered techniques that should come back today, the longest overdue first."""
    skills = {id: s for id, s in player.progress.skills.items() if not _is_outgrown(player, id)}
    ids = [id for id, skill in skills.items() if model.is_due(skill, player.today())]
    return sorted(ids, key=lambda id: skills[id].due or date.min)


def to_drill(player: Player) -> Weakness | None:
    """The costliest weakness whose technique has not been drilled today."""
    today = player.today()
    waiting = (w for w in weaknesses_of(player) if player.skill(w.technique).drilled != today)
    return next(waiting, None)


def next_task(player: Player) -> Task:
    """What Continue does."""
    weak, reasons = to_drill(player), []
    if waiting := due(player):
        reasons.append(f"{counted(len(waiting), 'technique')} to see again.")
    if weak:
        skill = player.skill(weak.technique)
        reasons.append(f"Work on {LADDER[weak.technique].tag}. {cost_words(weak)}")
        if not (waiting or skill.drilled or skill.mastered):
            return Task(Activity.LESSON, reasons[0], weak.technique)
    if reasons:
        return Task(Activity.WORKOUT, " ".join(reasons))
    nothing_new = Task(Activity.SPRINT, "There is nothing new to learn. This keeps you quick.")
    task = something_new(player) or nothing_new
    if technique := to_work_on(player):
        return task._replace(why=f"You have worked on {LADDER[technique].tag} today. {task.why}")
    return task


def something_new(player: Player) -> Task | None:
    """The next lesson that the player needs, if there is one."""
    if is_newcomer(player):
        return Task(Activity.TUTORIAL, "Start here, or pick any chapter: nothing is locked.")
    proven = proven_level(player) or Level.EASY
    for technique in TAUGHT:
        skill, level = player.skill(technique), LADDER[technique].level
        if skill.mastered or level < proven or _is_outgrown(player, technique):
            continue
        knows_notes = player.skill(NOTES).mastered or proven > Level.MEDIUM or skill.drilled
        if technique == FIRST_WITH_NOTES and not knows_notes:
            return Task(Activity.LESSON, "From here on, you need them.", NOTES)
        why = "You have begun this one." if skill.drilled else "The next lesson."
        return Task(Activity.LESSON, why, technique)
    return None


def for_you(player: Player) -> Order:
    """A puzzle that needs the technique to work on, or else the hardest level that suits.

    That is at most one level above what they have won unaided, since speed at singles says nothing
    of knowing a pair.
    """
    if technique := to_work_on(player):
        name, own = LADDER[technique].tag, LADDER[technique].level
        return Order(own, technique, f"{own.title}, to work on {name}.")
    proven = proven_level(player)
    hardest = Level(min((proven or 0) + 1, Level.MASTER))
    in_time = [lv for lv in Level if TYPICAL_PAR[lv] * player.pace <= LONGEST_GAME]
    level = min(hardest, max([*in_time, Level(max((proven or 0) - 1, Level.EASY))]))
    if proven is None:
        return Order(level, None, "Easy, until you have won a game unaided.")
    if level > proven:
        return Order(level, None, f"{level.title}, as you have won {proven.title} unaided.")
    minutes = max(1, round(TYPICAL_PAR[level] * player.pace / 60))
    return Order(level, None, f"{level.title}, which at your pace takes about {minutes} min.")
