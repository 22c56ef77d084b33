"""What a player knows: the level that they play at, and the techniques that are not new to them."""

from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.player.player import Player

FEWEST_WINS = 5  # before which the games have said too little, and the player is asked instead
TOO_MANY_GIVEN_UP = 2  # games more than were won, which show that a level is not yet theirs

_FROM_THE_RULES = next(iter(LADDER))  # Last Digit, which nobody needs a lesson to see


def proven_level(player: Player) -> Level | None:
    """The hardest level that has been won unaided. A best time shows that too."""
    with_times = [level for level, standing in player.times.items() if standing.best]
    return max(filter(None, [player.progress.proven, *with_times]), default=None)


def stated_level(player: Player) -> Level | None:
    """The level that they say they usually play, or a lower one if they keep giving it up.

    Easy is also the answer of someone who has never played, so it says nothing.
    """
    for level, results in reversed(list(player.progress.levels.items())):
        is_stated = Level.EASY < level <= (player.progress.usual_level or Level.EASY)
        if is_stated and results.given_up - results.won < TOO_MANY_GIVEN_UP:
            return level
    return None


def own_level(player: Player) -> Level | None:
    """The level that they play at: by their wins, or by their word. None for a beginner."""
    return max(filter(None, [proven_level(player), stated_level(player)]), default=None)


def should_be_asked(player: Player) -> bool:
    """Whether they are new here, and have not said what they usually play."""
    wins = sum(results.won for results in player.progress.levels.values())
    is_placed = (proven_level(player) or Level.EASY) >= Level.EXPERT
    return player.progress.usual_level is None and wins < FEWEST_WINS and not is_placed


def is_newcomer(player: Player) -> bool:
    """Whether they have yet to win a game, finish the tutorial, try a drill or name their level."""
    has_won = player.strength or any(results.won for results in player.progress.levels.values())
    has_learnt = any(skill.mastered or skill.drilled for skill in player.progress.skills.values())
    return not (has_won or has_learnt or stated_level(player))


def is_outgrown(player: Player, technique: str) -> bool:
    """Whether there is nothing to teach them about it, as it is below their level.

    A puzzle of their own level needs only one or two of that level's techniques, so those are not
    outgrown. The singles are, since every puzzle is full of them.
    """
    if technique == REVEAL or technique not in LADDER:
        return True
    own, its = own_level(player), LADDER[technique]
    if own is None:
        return False
    return its.level < own or (its.level == own and its.chapter is Chapter.SINGLES)


def knows(player: Player, technique: str) -> bool:
    """Whether they have found a technique unaided, or are past it."""
    skill = player.skill(technique)
    has_found = skill.mastered or skill.found > 0
    return has_found or technique == _FROM_THE_RULES or is_outgrown(player, technique)


def known_techniques(player: Player) -> list[str]:
    """The ids of those that they know, the easiest first."""
    return [id for id in LADDER if id != REVEAL and knows(player, id)]
