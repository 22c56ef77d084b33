"""What is said about the player's progress: on the main menu, in Progress and by the command."""

import math
from datetime import timedelta

from ninefold.core.phrases import counted, listed
from ninefold.core.tags import time_tag
from ninefold.logic.ladder import LADDER, TAUGHT
from ninefold.logic.levels import Level
from ninefold.logic.technique import Chapter
from ninefold.player import model, selector
from ninefold.player.daily import streak_of
from ninefold.player.player import Player
from ninefold.player.trends import Change, change_at, change_in, change_with
from ninefold.player.weaknesses import STALLS_IN_A_ROW, Weakness, keeps_stalling
from ninefold.storage.progress import Skill
from ninefold.storage.store import Document
from ninefold.words import Item

MOST_COSTS = 3  # weaknesses that are named
MOST_NAMED = 4  # mastered techniques; more are only counted
LATELY = 30  # days in which something must have happened, to be told as an improvement
BETTER = f"What got better in the last {LATELY} days"  # over those
LOOK_BACK = 30  # days of play, over which the strength is compared
SURE_OF_SPEED = 0.1  # the doubt below which a technique's speed is worth telling
NO_STRENGTH = "You get a strength with your next win."  # until then
SCALE = "1500 is par speed, and 1900 is twice as fast."  # what strength means
NO_CHART = f"A chart of it starts with win number {model.PROVISIONAL}."  # while it is provisional
HISTORY_CAPTION = "Its time against your usual pace. Lower is faster."  # of a technique's chart
RECORD_RULE = "A New Game that is won with no help sets a best time."  # until there is one
NO_SKILLS = "Any game or drill is a start."  # while every technique is new
CANNOT_TELL = (  # in place of a weakness
    "Ninefold cannot tell yet. It needs several games in which you run out of singles, and need "
    "the same kind of technique."
)
_EASIEST_FIRST = [id for id in LADDER if id in TAUGHT]  # the order in which techniques are listed


def strength_words(player: Player) -> str:
    """The strength, and whether it is only a first guess."""
    if player.strength is None:
        return NO_STRENGTH
    provisional = " (provisional)" if player.is_provisional else ""
    return f"Strength {player.strength}{provisional}"


def trend(player: Player) -> str:
    """What the strength was, up to a month of play ago. Nothing, if it has no history."""
    earlier = list(player.progress.strength_by_day.items())[:-1][-LOOK_BACK:]
    return f"It was {earlier[0][1]} on {earlier[0][0]}." if earlier else ""


def today_parts(player: Player, hide_strength: bool) -> list[str]:
    """What the main menu says about today: strength, streak, and what is due."""
    if player.progress_trouble:
        return [player.progress_trouble]
    streak = streak_of(player.progress.levels.values(), player.today()).current
    parts = []
    if player.strength is not None and not hide_strength:
        parts.append(strength_words(player))
    if streak:
        parts.append(f"Streak {counted(streak, 'day')}")
    if cruxes := selector.due_cruxes(player):
        parts.append(f"{counted(len(cruxes), 'crux', 'cruxes')} due")
    if due := selector.due(player):
        parts.append(f"{counted(len(due), 'drill')} due")
    return parts


def advice(player: Player) -> str:
    """What to work on, in a few words."""
    technique = selector.to_work_on(player)
    return f"Work on: {LADDER[technique].tag if technique else 'cannot tell yet'}"


def stalling_words(technique: str) -> str:
    """What is said to a player who keeps stalling at a technique."""
    return f"You were stuck at {LADDER[technique].tag} the last {STALLS_IN_A_ROW} times."


def no_wins_yet(level: Level) -> str:
    """What stands in place of a level's chart."""
    return (
        f"Your next {level.title} win starts a chart of your times here. Games with help count too."
    )


def level_trend(player: Player, level: Level) -> str:
    """How a level's wins have changed against par. Nothing, with too few."""
    change = change_at(level, player.progress.games)
    if change is None:
        return ""
    if not change.is_real:
        return f"No clear change against par, over your last {change.times} wins."
    way = "Faster" if change.now < change.before else "Slower"
    ratios = f"from {change.before:.2f} times par to {change.now:.2f}"
    return f"{way}: {ratios}, over your last {change.times} wins."


def faster_in_drills(player: Player, technique: str) -> str:
    """That a technique's drill has got faster. Nothing, unless it has done so beyond chance."""
    change = change_in([percent / 100 for percent in player.skill(technique).drill_times])
    if change is None or not change.is_gain:
        return ""
    return f"{LADDER[technique].tag} got faster in drills: {_gain(change, 'par', 'right answers')}"


def _gain(change: Change, measure: str, things: str) -> str:
    """The figures of a change: from what, to what, and over how many."""
    ratios = f"from {change.before:.1f} times {measure} to {change.now:.1f}"
    return f"{ratios}, over {change.times} {things}."


def improvements(player: Player) -> list[str]:
    """What has got better lately: speeds that are beyond chance, and things that were achieved."""
    games, since = player.progress.games, player.today() - timedelta(LATELY)
    lines = []
    for level in sorted({game.level for game in games if game.day > since}):
        if (change := change_at(level, games)) and change.is_gain:
            lines.append(f"{level.title} games got faster: {_gain(change, 'par', 'wins')}")
    for chapter in Chapter if games and games[-1].day > since else ():
        if (change := change_with(chapter, games)) and change.is_gain:
            lines.append(f"{chapter.title} got faster: {_gain(change, 'your pace', 'cruxes')}")
    for technique in TAUGHT:
        if (player.skill(technique).drilled or since) > since:
            lines.append(faster_in_drills(player, technique))
    cruxes = [crux for game in games for crux in game.cruxes]
    if found := sum((crux.found_again or since) > since for crux in cruxes):
        lines.append(f"On a second look, you found {found} of your slow cruxes in good time.")
    if mastered := [id for id in TAUGHT if (player.skill(id).mastered_on or since) > since]:
        names = listed(LADDER[id].tag for id in mastered)
        is_few = len(mastered) <= MOST_NAMED
        lines.append(f"You mastered {names if is_few else counted(len(mastered), 'technique')}.")
    return [line for line in lines if line]


def _weak_by_technique(player: Player) -> dict[str, Weakness]:
    """The weaknesses, each under the id of its costliest technique."""
    return {weakness.technique: weakness for weakness in selector.weaknesses_of(player)}


def techniques_menu(player: Player) -> list[Item]:
    """Every technique, with those that cost most first. An item's value is its id."""
    weak, items = _weak_by_technique(player), []
    for id in dict.fromkeys([*weak, *_EASIEST_FIRST]):
        is_slow = id in weak or keeps_stalling(player.progress.games, id)
        detail = model.standing(player.skill(id)) + (", slow in games" if is_slow else "")
        items.append(Item(LADDER[id].tag, id, detail))
    return items


def technique_words(player: Player, technique: str) -> list[str]:
    """How sure and how fast the player is with a technique, a sentence to a line."""
    skill, lines = player.skill(technique), []
    is_stalling = keeps_stalling(player.progress.games, technique)
    if skill.mastered:
        lines.append("Mastered in drills, but not yet in games." if is_stalling else "Mastered.")
    if skill.found or skill.missed:
        lines.append(f"Found {counted(skill.found, 'time')}, and missed {skill.missed}.")
    if skill.tries:
        lines.append(f"In good time: {sum(skill.tries)} of the last {len(skill.tries)}.")
    if skill.doubt < SURE_OF_SPEED:
        factor = math.exp(skill.slowness)
        lines.append(f"Over drills and games, you find it in {factor:.1f} times your usual time.")
    if is_stalling:
        lines.append(stalling_words(technique))
    for weakness in selector.weaknesses_of(player):
        if LADDER[technique].chapter is weakness.chapter:
            lines.append(f"In games, {selector.cost_words(weakness)}")
    if technique in selector.due(player):
        lines.append("It is due in a workout.")
    return lines or ["No game or drill of yours has shown it yet."]


def report(player: Player, hide_strength: bool = False) -> list[str]:
    """All of Progress, a sentence or two to a line."""
    lines = []
    if player.strength is None and not hide_strength:
        lines.append(NO_STRENGTH)
    elif not hide_strength:
        lines.append(" ".join(filter(None, [f"{strength_words(player)}.", trend(player), SCALE])))
    if not hide_strength and (better := improvements(player)):
        lines += [f"{BETTER}:", *better]
    weak = selector.weaknesses_of(player)[:MOST_COSTS]
    lines += [f"Work on: {LADDER[w.technique].tag}. {selector.cost_words(w)}" for w in weak]
    lines += [] if weak else [f"What to work on: {CANNOT_TELL}"]
    lines += [stalling_words(id) for id in TAUGHT if keeps_stalling(player.progress.games, id)]
    for level, results in player.progress.levels.items():
        games, best = counted(results.won + results.given_up, "game"), player.times[level].best
        record = f" Best time {time_tag(best[0].seconds)}." if best else ""
        counts = f"{level.title}: {games}, {counted(results.won, 'win')}.{record}"
        lines.append(f"{counts} {'' if hide_strength else level_trend(player, level)}".strip())
    standings = [model.standing(player.skill(id)) for id in TAUGHT]
    tally = (f"{standings.count(word)} {word}" for word in ("mastered", "learning", "new"))
    lines.append(f"Techniques: {', '.join(tally)}.")
    return lines + [f"{part}." for part in today_parts(player, hide_strength=True)]


def as_document(player: Player) -> Document:
    """All that is known of the player, for JSON."""
    progress, weak = player.progress, _weak_by_technique(player)
    return {
        "strength": player.strength,
        "provisional": player.is_provisional,
        "history": {day.isoformat(): points for day, points in progress.strength_by_day.items()},
        "streak": streak_of(progress.levels.values(), player.today()).current,
        "best_sprint": progress.best_sprint,
        "costliest": list(weak)[:MOST_COSTS],
        "levels": {level.word: _level_document(player, level) for level in Level},
        "techniques": {
            id: _technique_document(player.skill(id), weak.get(id)) for id in _EASIEST_FIRST
        },
    }


def _level_document(player: Player, level: Level) -> Document:
    """A level's counts and best times."""
    results = player.progress.levels[level]
    best = [{"seconds": s, "date": day.isoformat()} for s, day in player.times[level].best]
    return {"won": results.won, "given_up": results.given_up, "best": best}


def _technique_document(skill: Skill, weakness: Weakness | None) -> Document:
    """How the player stands with a technique."""
    return {
        "standing": model.standing(skill),
        "found": skill.found,
        "missed": skill.missed,
        "pace": round(math.exp(skill.slowness), 2) if skill.doubt < SURE_OF_SPEED else None,
        "cost": round(weakness.cost) if weakness else 0,
        "due": skill.due and skill.due.isoformat(),
    }
