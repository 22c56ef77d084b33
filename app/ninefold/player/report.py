"""The player's progress, in sentences."""

from collections import Counter

from ninefold.core.phrases import counted
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.play.clock import clock_face
from ninefold.player.mastery import standing
from ninefold.player.player import Player


def report(player: Player) -> list[str]:
    """A line for each level, and one for the techniques."""
    lines = [player.progress_trouble, player.times_trouble]
    for level in Level:
        results, best = player.results(level), player.times[level].best
        games = counted(results.won + results.given_up, "game")
        record = f" Best time {clock_face(best[0].seconds)}." if best else ""
        lines.append(f"{level.title}: {games}, {counted(results.won, 'win')}.{record}")
    counts = Counter(standing(player.skill(id)) for id in LADDER if id != REVEAL)
    words = (f"{counts[word]} {word}" for word in ("mastered", "learning", "new"))
    return [*filter(None, lines), f"Techniques: {', '.join(words)}."]
