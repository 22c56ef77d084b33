"""How first tries add up to mastery, and when a mastered technique comes back.

The returns are *spaced repetition*: each success puts the next return further off, so practice
goes to what is about to be forgotten.
"""

from datetime import date, timedelta

from ninefold.storage.progress import Skill

WINDOW = 6  # the latest first tries that count
NEEDED = 5  # of those that must be right
LONGEST_INTERVAL = 180  # days


def standing(skill: Skill) -> str:
    """The skill in a word."""
    return "mastered" if skill.mastered else "learning" if skill.tries else "new"


def is_due(skill: Skill, today: date) -> bool:
    """Whether it is time for a mastered technique to come back."""
    return skill.mastered and (skill.due is None or skill.due <= today)


def after_try(skill: Skill, right: bool, today: date) -> Skill:
    """The skill after a first try. Mastery is never taken away."""
    skill = skill._replace(tries=(*skill.tries, right)[-WINDOW:], missed=0)
    if not skill.mastered and sum(skill.tries) >= NEEDED:
        return _back_in(1, skill._replace(mastered=True), today)
    return skill


def after_mixed_try(skill: Skill, right: bool, today: date) -> Skill:
    """The skill after a first try in a mixed drill, which also sets its next return.

    The intervals are 1, 3, 7, 15 days and so on. A miss starts them again. A success ahead of
    time shows nothing about the longer wait, so it moves nothing.
    """
    skill = after_try(skill, right, today)
    if not right:
        return _back_in(1, skill, today)
    if is_due(skill, today):
        return _back_in(min(2 * skill.interval + 1, LONGEST_INTERVAL), skill, today)
    return skill


def _back_in(days: int, skill: Skill, today: date) -> Skill:
    """The skill, set to come back in some days."""
    return skill._replace(interval=days, due=today + timedelta(days))
