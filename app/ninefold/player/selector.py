"""The selector: every choice that is made for the player, from the one model of them.

It says what to work on, what Continue does, and what For You deals, so that those always agree.
"""

import math
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from ninefold.core.phrases import counted, joined, listed
from ninefold.logic.ladder import FIRST_WITH_NOTES, LADDER, TAUGHT
from ninefold.logic.levels import Level
from ninefold.logic.par import typical_price
from ninefold.play.dealing import Order
from ninefold.player import model
from ninefold.player.knowledge import (
    is_newcomer,
    is_outgrown,
    known_techniques,
    knows,
    own_level,
    proven_level,
    stated_level,
)
from ninefold.player.player import Player, SlowCrux
from ninefold.player.weaknesses import Weakness, weaknesses

# The ids under which the tutorial and two lessons are stored, beside the techniques.
RULES, NOTES, BOX_MARKS = "rules", "notes", "box-marks"
LESSON_NAMES = {NOTES: "Notes", BOX_MARKS: "From Box Marks to Notes"}  # of those two
AFTER_BOX_MARKS = "naked-triple"  # the first technique that box marks are too few for

ENOUGH_DUE = 210  # seconds of work, from which a workout is made up to five minutes
LONGEST_GAME = 20 * 60  # seconds that For You should take at most
# About the median par of each level's bank, in seconds.
TYPICAL_PAR = dict(zip(Level, (175, 400, 750, 950, 1400), strict=True))


class Activity(Enum):
    """The kinds of thing that the course has to do."""

    TUTORIAL = auto()  # the rules, on the board
    LESSON = auto()  # on one technique, with its drill
    DRILL = auto()  # the one that follows a lesson
    MARKS_DRILL = auto()  # on a board with box marks, and no notes
    PUZZLE = auto()  # a whole one, which needs a technique
    FROM_CRUX = auto()  # the same, from the board where it is needed
    WORKOUT = auto()  # slow cruxes, what is due, and what costs most
    SPRINT = auto()  # against the clock


class Task(NamedTuple):
    """The thing to do next."""

    activity: Activity  # its kind
    why: str = ""  # for the player
    technique: str = ""  # the id, for a lesson, a drill or a puzzle
    is_short: bool = False  # for a workout: whether there is less than five minutes of it

    @property
    def name(self) -> str:
        """What a menu calls it."""
        match self.activity:
            case Activity.TUTORIAL:
                return "The rules, in two minutes"
            case Activity.LESSON | Activity.DRILL:
                return LESSON_NAMES.get(self.technique) or LADDER[self.technique].tag
            case Activity.MARKS_DRILL:
                return f"{LADDER[self.technique].tag}, with no notes"
            case Activity.PUZZLE | Activity.FROM_CRUX:
                return f"Puzzle: {LADDER[self.technique].tag}"
            case Activity.WORKOUT:
                return "A short workout" if self.is_short else "A five-minute workout"
            case Activity.SPRINT:
                return "Sprint"

    @property
    def verb(self) -> str:
        """What the key that starts it is called."""
        verbs = {Activity.PUZZLE: "Play the puzzle", Activity.LESSON: "Open the lesson"}
        return verbs.get(self.activity, "Go on")


# Weaknesses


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


def to_drill(player: Player) -> Weakness | None:
    """The costliest weakness whose technique has not been drilled today."""
    today = player.today()
    waiting = (w for w in weaknesses_of(player) if player.skill(w.technique).drilled != today)
    return next(waiting, None)


# Workouts


class WorkoutPlan(NamedTuple):
    """What a workout has, in order. It deals as much of that as it has time for."""

    cruxes: list[SlowCrux]  # the player's own
    mixed: list[str]  # the ids of techniques that come with no name
    weakness: Weakness | None  # to drill by name, for the rest of the time
    is_due: bool  # whether any of that is due, or else it is only practice
    seconds: float  # about how long all of it would take

    @property
    def is_short(self) -> bool:
        """Whether it has too little for five minutes."""
        return self.seconds < ENOUGH_DUE


def due(player: Player) -> list[str]:
    """The mastered techniques that should come back today, the longest overdue first."""
    skills = {id: s for id, s in player.progress.skills.items() if not is_outgrown(player, id)}
    ids = [id for id, skill in skills.items() if model.is_due(skill, player.today())]
    return sorted(ids, key=lambda id: skills[id].due or date.min)


def _is_in_reach(player: Player, technique: str) -> bool:
    """Whether the player knows a technique, or is at most one level below it."""
    if technique not in TAUGHT:
        return False
    level = own_level(player) or Level.MEDIUM
    return knows(player, technique) or LADDER[technique].level <= level + 1


def due_cruxes(player: Player) -> list[SlowCrux]:
    """The slow cruxes that should come back today.

    First come those that have not yet done so. Of these, yesterday's go before today's, so that
    each has its turn soon, and both go before any older ones that have piled up. One that is far
    above the player waits until they are ready for it.
    """
    cruxes = [crux for crux in player.slow_cruxes if _is_in_reach(player, crux.time.technique)]
    waiting = [crux for crux in cruxes if (crux.time.due or date.max) <= player.today()]
    yesterday = player.today() - timedelta(1)
    return sorted(waiting, key=lambda c: (c.has_come_back, c.played != yesterday))


def expected_seconds(player: Player, technique: str) -> float:
    """About how long the player takes to find one step of a technique."""
    slowness = math.exp(player.skill(technique).slowness)
    return typical_price(LADDER[technique].rating) * player.pace * slowness


def workout_plan(player: Player) -> WorkoutPlan:
    """Today's workout. With nothing due, it is a mix of what the player has mastered."""
    cruxes, mixed, weakness = due_cruxes(player), due(player), to_drill(player)
    is_due = bool(cruxes or mixed or weakness)
    if not is_due:
        mixed = [id for id in TAUGHT if player.skill(id).mastered and not is_outgrown(player, id)]
    techniques = [*(crux.time.technique for crux in cruxes), *mixed]
    seconds = math.inf if weakness else sum(expected_seconds(player, id) for id in techniques)
    return WorkoutPlan(cruxes, mixed, weakness, is_due, seconds)


def workout_task(plan: WorkoutPlan) -> Task:
    """A workout, with what is in it. It names no technique that the player is to find unnamed."""
    if not plan.is_due:
        why = "Nothing is due, so it mixes the techniques that you have mastered."
        return Task(Activity.WORKOUT, why, is_short=plan.is_short)
    waiting = []
    if plan.cruxes:
        waiting.append(f"{counted(len(plan.cruxes), 'slow crux', 'slow cruxes')} of yours")
    if plan.mixed:
        waiting.append(counted(len(plan.mixed), "technique"))
    sentences = [f"{listed(waiting)} to see again."] if waiting else []
    if plan.weakness:
        sentences.append(_work_on_words(plan.weakness))
    if plan.is_short:
        sentences.append(f"No more is due, so it takes about {_minutes(plan.seconds)} min.")
    return Task(Activity.WORKOUT, joined(*sentences), is_short=plan.is_short)


def _work_on_words(weakness: Weakness) -> str:
    """The advice for a weakness, with its reason."""
    return f"Work on {LADDER[weakness.technique].tag}. {cost_words(weakness)}"


def _minutes(seconds: float) -> int:
    """Some seconds as whole minutes, and at least one."""
    return max(1, round(seconds / 60))


# Continue


def next_task(player: Player) -> Task:
    """What Continue does."""
    plan = workout_plan(player)
    if plan.weakness or (plan.is_due and not is_newcomer(player)):
        return _lesson_before(player, plan) or workout_task(plan)
    nothing_new = Task(Activity.SPRINT, "There is nothing new to learn. This keeps you quick.")
    task = something_new(player) or nothing_new
    if technique := to_work_on(player):
        return task._replace(why=f"You have worked on {LADDER[technique].tag} today. {task.why}")
    return task


def _lesson_before(player: Player, plan: WorkoutPlan) -> Task | None:
    """The lesson that a workout needs first, as it has a technique that was never taught."""
    for crux in plan.cruxes:
        technique = crux.time.technique
        if not (knows(player, technique) or player.skill(technique).drilled):
            why = "It stopped you in a game. After the lesson, a workout brings that board back."
            return Task(Activity.LESSON, why, technique)
    if plan.weakness and not plan.mixed:
        skill = player.skill(plan.weakness.technique)
        if not (skill.drilled or skill.mastered):
            return Task(Activity.LESSON, _work_on_words(plan.weakness), plan.weakness.technique)
    return None


def something_new(player: Player) -> Task | None:
    """The next lesson that the player needs, if there is one."""
    if is_newcomer(player):
        return Task(Activity.TUTORIAL, "Start here, or pick any chapter: nothing is locked.")
    own = own_level(player) or Level.EASY
    for technique in TAUGHT:
        skill = player.skill(technique)
        if skill.mastered or is_outgrown(player, technique):
            continue
        if skill.drilled:
            return Task(Activity.LESSON, "You have begun this one.", technique)
        if (
            technique == FIRST_WITH_NOTES
            and own <= Level.MEDIUM
            and not player.skill(NOTES).mastered
        ):
            return Task(Activity.LESSON, "From here on, you need them.", NOTES)
        if technique == AFTER_BOX_MARKS and not player.skill(BOX_MARKS).mastered:
            return Task(Activity.LESSON, "How to solve with few marks, as on paper.", BOX_MARKS)
        return Task(Activity.LESSON, "The next lesson.", technique)
    return None


# For You


def for_you(player: Player) -> Order:
    """A puzzle that needs only techniques that the player knows, and at most one that is new.

    It is for the technique to work on, or else for the easiest that is new. Every easier one is
    then known, so any puzzle whose hardest step it is will do.
    """
    known, level = known_techniques(player), _level_for(player)
    if technique := to_work_on(player):
        own, name = LADDER[technique].level, LADDER[technique].tag
        return Order(own, technique, f"{own.title}, to work on {name}.", known)
    new = next((t for t in LADDER.values() if not knows(player, t.id)), None)
    if new and new.level <= level:
        why = f"{new.level.title}, with one technique that you have yet to find here: {new.tag}."
        return Order(new.level, new.id, why, known)
    minutes = _minutes(TYPICAL_PAR[level] * player.pace)
    return Order(level, None, f"{level.title}, which at your pace takes about {minutes} min.")


def _level_for(player: Player) -> Level:
    """The hardest level that suits the player, and that they have time for.

    That is at most one above what they have won unaided, since speed at singles says nothing of
    knowing a pair. It is never below the level that they say they play.
    """
    proven = proven_level(player) or 0
    in_time = [level for level in Level if TYPICAL_PAR[level] * player.pace <= LONGEST_GAME]
    level = min(proven + 1, max([*in_time, proven - 1, Level.EASY]))
    return Level(max(level, stated_level(player) or 0))
