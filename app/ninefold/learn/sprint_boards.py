"""The boards of a sprint, in order: from a little below the player's level, or of one chapter."""

from typing import NamedTuple

from ninefold.logic.ladder import IN_CHAPTER, LADDER, techniques_up_to
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter

EASY, MIDDLING, HARD = 10, 45, 80  # the grades of the boards
_WARM_UPS = {  # for each level: the two techniques below it that a sprint begins with
    Level.MEDIUM: ("hidden-single-box", "hidden-single-box"),
    Level.DIFFICULT: ("hidden-single-line", "naked-single"),
    Level.EXPERT: ("pointing", "naked-pair"),
}


class Rung(NamedTuple):
    """One board of the climb."""

    technique: str  # the id of the one that it needs
    grade: int  # how hard that is to spot


class Climb(NamedTuple):
    """The boards of one kind of sprint. Only scores of one kind can be compared."""

    kind: str  # what its scores are stored under
    title: str  # for the player
    rungs: list[Rung]  # in order
    top: list[Rung]  # those that come round and round after them

    def rung(self, number: int) -> Rung:
        """The board that is so far up, from 0."""
        beyond = number - len(self.rungs)
        return self.rungs[number] if beyond < 0 else self.top[beyond % len(self.top)]


def climb_for(own: Level | None) -> Climb:
    """The climb for a player of a level. It ends with Expert, as a chain takes minutes to find."""
    level = min(own or Level.EASY, Level.EXPERT)
    rungs = [Rung(technique, EASY) for technique in _WARM_UPS.get(level, ())]
    for technique in techniques_up_to(Level.EXPERT):
        if technique.level >= level:
            grades = [EASY, MIDDLING] if technique.needs_notes else [EASY, MIDDLING, HARD]
            rungs += [Rung(technique.id, grade) for grade in grades]
    top = [Rung(t.id, HARD) for t in LADDER.values() if t.level is Level.EXPERT]
    title = "From the start" if level is Level.EASY else f"From just below {level.title}"
    return Climb(level.word, title, rungs, top)


def climb_in(chapter: Chapter) -> Climb:
    """The climb through one chapter: each of its techniques, and again at a harder grade."""
    rungs = [Rung(id, grade) for grade in (EASY, MIDDLING) for id in IN_CHAPTER[chapter]]
    top = [Rung(id, HARD) for id in IN_CHAPTER[chapter]]
    return Climb(chapter.name.lower(), chapter.title, rungs, top)
