"""The model of the player: one strength, and for each technique, how sure and how fast they are.

Speed is kept as the logarithm of a time against par, so that twice as fast is the same step for
everyone. It is estimated by a *Kalman filter*: an estimate has a *doubt*, and each new measurement
moves it by the share `doubt / (doubt + noise)`. So the first games move it far, and later ones
little. A little doubt is added back each time, since people change.

A mastered technique comes back by *spaced repetition*: each success puts its return further off.
Only the scatter of a step's time comes from real games. The other constants are chosen.
"""

import math
from collections.abc import Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ninefold.core.grid import Grid
from ninefold.logic.ladder import LADDER
from ninefold.logic.levels import Level
from ninefold.player.weaknesses import SCATTER, STALL, keeps_stalling
from ninefold.storage.past_games import CruxTime, PastGame
from ninefold.storage.progress import Progress, Skill, Strength

AT_PAR, TWICE_AS_FAST = 1500, 400  # the scale of strength, in points
MOST_FACTOR = 4  # times faster or slower than par that one game can count as
PROVISIONAL = 5  # games, before which the strength is marked as a first guess

WINDOW = 6  # the latest tries that count for mastery
NEEDED = 5  # of those that must be right
LONGEST_INTERVAL = 180  # days
PLAYED_INTERVAL = 15  # days until a technique comes back, if it was mastered without its name
LEAST_ALLOWED = 30  # seconds that any try may take
GRADE_STEP = 5  # of 100, that the positions get harder by after a right answer
HISTORY = 20  # readings of a technique's speed that are kept
SLOW_BY = 60  # seconds over the player's pace, from which a crux comes back in workouts

# These are standard deviations, of the logarithm of a time.
_GAME_NOISE, _GAME_DRIFT = 0.5, 0.05  # of one game; and of the player, from game to game
_MOVE_NOISE, _MOVE_DRIFT = SCATTER, 0.03  # likewise for one step of a technique
_NAMED_WEIGHT = 1 / 5  # of a move whose technique was named beforehand
_MISS_FACTOR = 3  # times the usual time, that a technique which was missed is taken to need


class Observation(NamedTuple):
    """One meeting of the player with a technique, in a game or in a drill."""

    technique: str  # its id
    seconds: float  # how long they looked
    par: float  # how long an ordinary player would have
    found: bool  # whether they made its move unaided
    named: bool = False  # whether they had been told to look for it


class Played(NamedTuple):
    """What one game shows about the player."""

    level: Level  # of its puzzle
    won: bool  # or else it was given up
    proves_level: bool  # whether it was won unaided
    pace: float  # of its runs of singles, which each technique is measured against
    against_par: float | None  # its time over par, for the strength; None if that does not count
    cruxes: Sequence[CruxTime]  # how long each took
    tries: Sequence[Observation]  # the techniques that were found at them, or missed
    givens: Grid | None = None  # its puzzle, if that may be kept


def _filtered(value: float, doubt: float, measured: float, noise: float) -> tuple[float, float]:
    """An estimate and its doubt, after one measurement. Doubt and noise are variances."""
    gain = doubt / (doubt + noise)
    return value + gain * (measured - value), doubt * (1 - gain)


# Strength


def points(strength: Strength) -> int:
    """The strength as the player sees it."""
    return round(AT_PAR + TWICE_AS_FAST * strength.speed / math.log(2))


def strength_of(progress: Progress) -> int | None:
    """The player's points. None before any game has moved them."""
    return points(progress.strength) if progress.strength.games else None


def usual_pace(strength: Strength) -> float:
    """The seconds that the player needs for each second of par."""
    return math.exp(-strength.speed)


def after_game(strength: Strength, pace: float, won: bool) -> Strength:
    """The strength after a game at this pace.

    Giving up can only lower it. It shows too little to start a strength, or to make one surer.
    """
    measured = -math.log(min(max(pace, 1 / MOST_FACTOR), MOST_FACTOR))
    speed, doubt = _filtered(
        strength.speed, strength.doubt + _GAME_DRIFT**2, measured, _GAME_NOISE**2
    )
    if won:
        return Strength(speed, doubt, strength.games + 1)
    return strength._replace(speed=min(speed, strength.speed)) if strength.games else strength


# Techniques


def standing(skill: Skill) -> str:
    """The skill in a word."""
    return "mastered" if skill.mastered else "learning" if skill.tries else "new"


def is_due(skill: Skill, today: date) -> bool:
    """Whether it is time for a mastered technique to come back."""
    return skill.mastered and (skill.due is None or skill.due <= today)


def time_allowed(par: float, pace: float) -> float:
    """The seconds within which a try must be right, to count for mastery."""
    return max(STALL * par * pace, LEAST_ALLOWED)


def drill_pace(pace: float) -> float:
    """The pace that a drill expects. Being quick at singles makes it ask no more than par."""
    return max(1, pace)


def with_grade(skill: Skill, right: bool) -> Skill:
    """The skill with the grade of its next position.

    This is a *staircase*: one step up for a right answer, and four down for a miss. It settles
    where those cancel out, which is where four answers in five are right.
    """
    grade = skill.grade + (GRADE_STEP if right else -4 * GRADE_STEP)
    return skill._replace(grade=min(max(grade, 0), 100))


def after_observing(skill: Skill, seen: Observation, pace: float, today: date) -> Skill:
    """The skill after one observation, of a player who is otherwise at this pace."""
    factor = seen.seconds / (seen.par * pace)
    factor = min(max(factor, 1 / 8 if seen.found else _MISS_FACTOR), 8)
    noise = _MOVE_NOISE**2 / (_NAMED_WEIGHT if seen.named else 1)
    doubt = skill.doubt + _MOVE_DRIFT**2
    slowness, doubt = _filtered(skill.slowness, doubt, math.log(factor), noise)
    counts = seen.found and seen.seconds <= time_allowed(seen.par, pace)
    skill = skill._replace(
        tries=(*skill.tries, counts)[-WINDOW:],
        found=skill.found + seen.found,
        missed=skill.missed + (not seen.found),
        slowness=slowness,
        doubt=doubt,
    )
    return _rescheduled(skill, seen, today)


def _rescheduled(skill: Skill, seen: Observation, today: date) -> Skill:
    """The skill with its mastery, and with its next return.

    The intervals are 1, 3, 7, 15 days and so on. A slow success repeats one, and a miss starts them
    again. Memory is not tested by a drill that names the technique, or by a success ahead of time,
    so those move nothing.
    """
    if not skill.mastered:
        could_be_luck = LADDER[seen.technique].is_guessable and skill.found < 2 * skill.missed
        if sum(skill.tries) < NEEDED or could_be_luck:
            return skill
        days = 1 if seen.named else PLAYED_INTERVAL
        skill = skill._replace(mastered_on=today)
    elif seen.named or (seen.found and not is_due(skill, today)):
        return skill
    elif skill.tries[-1]:
        days = min(2 * skill.interval + 1, LONGEST_INTERVAL)
    else:
        days = max(skill.interval, 1) if seen.found else 1
    return skill._replace(mastered=True, interval=days, due=today + timedelta(days))


def with_drill_time(skill: Skill, seen: Observation) -> Skill:
    """The skill with the time of a right answer in its drill."""
    percent = round(100 * seen.seconds / seen.par)
    return skill._replace(drill_times=(*skill.drill_times, percent)[-HISTORY:])


def with_reading(skill: Skill) -> Skill:
    """The skill with its present speed added to its history."""
    return skill._replace(
        history=(*skill.history, round(100 * math.exp(skill.slowness)))[-HISTORY:]
    )


# Cruxes


def good_time(expected: float) -> float:
    """The seconds within which a crux is not slow, if this many are expected of the player."""
    return expected + SLOW_BY


def _scheduled(crux: CruxTime, today: date) -> CruxTime:
    """A crux of a game that has just ended. If it was slow or needed help, it is due at once."""
    is_slow = crux.helped or crux.seconds >= good_time(crux.expected)
    return crux._replace(due=today if is_slow else None)


def after_retrying(crux: CruxTime, is_in_good_time: bool, today: date) -> CruxTime:
    """A slow crux after a workout has had it. It is done with, or else due again tomorrow."""
    if is_in_good_time:
        return crux._replace(due=None, found_again=today)
    return crux._replace(due=today + timedelta(1))


# A whole game


def after_play(progress: Progress, played: Played, today: date) -> Progress:
    """The progress after a game."""
    strength, by_day = progress.strength, dict(progress.strength_by_day)
    if played.against_par is not None:
        strength = after_game(strength, played.against_par, played.won)
        if strength.games >= PROVISIONAL:  # a first guess would mislead in a chart
            by_day[today] = points(strength)
    proven = progress.proven
    if played.proves_level:
        proven = max(played.level, proven or played.level)
    against_par = played.against_par if played.won else None
    cruxes = tuple(_scheduled(crux, today) if played.givens else crux for crux in played.cruxes)
    games = (*progress.games, PastGame(today, played.level, against_par, cruxes, played.givens))
    skills = dict(progress.skills)
    for seen in played.tries:
        skill = after_observing(skills.get(seen.technique, Skill()), seen, played.pace, today)
        skills[seen.technique] = with_reading(skill)
    for technique in {crux.technique for crux in played.cruxes} & skills.keys():
        if skills[technique].mastered and keeps_stalling(games, technique):
            skills[technique] = _no_longer_mastered(skills[technique])
    return progress._replace(
        strength=strength, strength_by_day=by_day, proven=proven, games=games, skills=skills
    )


def _no_longer_mastered(skill: Skill) -> Skill:
    """The skill of a player who keeps stalling at it. The tries that mastered it count no more."""
    return skill._replace(mastered=False, interval=0, due=None, tries=(False,), mastered_on=None)
