"""The pages of Progress, as lines of text: the overview, the levels and the techniques."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import zip_longest
from textwrap import wrap

from textual.content import Content
from textual.geometry import Size

from ninefold.core.phrases import counted
from ninefold.core.tags import clock_face, render
from ninefold.logic.ladder import LADDER, REVEAL
from ninefold.logic.levels import Level
from ninefold.player import report
from ninefold.player.model import standing
from ninefold.player.player import Player
from ninefold.player.selector import cost_words, weaknesses_of
from ninefold.player.trends import STRETCH, pace_of
from ninefold.storage.progress import Skill
from ninefold.storage.results import Summary
from ninefold.storage.times import KEPT
from ninefold.ui.column import POINTER
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.drawing.plots import AXIS_WIDTH, bar_chart, most_bars, sparkline
from ninefold.ui.widgets.buttons import packed, running
from ninefold.views.scene import Ink

WIDE = 74  # columns that a page needs, for its full form
TALL = 16  # lines likewise
TALLEST_CHART = 22  # lines, for the strength
SPARK = 20  # wins in the small chart beside a level

_STAGES = {  # how a technique can stand: its sign, and its ink
    "mastered": ("●", Ink.GOOD),
    "learning": ("◐", Ink.ACCENT),
    "new": ("○", Ink.MUTED),
}
_COLUMNS = (  # of the techniques, in a wide window: the levels in each, and its width
    ((Level.EASY, Level.MEDIUM, Level.DIFFICULT), 27),
    ((Level.EXPERT,), 22),
    ((Level.MASTER,), 23),
)


def overview_page(
    palette: Palette, player: Player, hide_strength: bool, size: Size
) -> list[Content]:
    """The strength over time, what got better, and what to work on. A click on that opens it."""
    text, weak = palette.text, weaknesses_of(player)[: report.MOST_COSTS]
    below = [text("What to work on", bold=True)]
    for weakness in weak:
        name = text(LADDER[weakness.technique].name, Ink.ACCENT, bold=True)
        below.append(running(name, f"screen.open_technique({weakness.technique!r})"))
        below += map(Content, wrap(cost_words(weakness), size.width - 1))
    if not weak:
        below += [text(line, Ink.MUTED) for line in wrap(report.CANNOT_TELL, size.width - 1)]
    if hide_strength:
        return below
    if better := report.improvements(player):
        lines = [line for words in better for line in wrap(render(words), size.width - 1)]
        below[:0] = [text(report.BETTER, bold=True), *(text(x, Ink.GOOD) for x in lines), Content()]
    above = [text(report.strength_words(player), Ink.ACCENT, bold=True)]
    if size.width >= WIDE:
        above[0] += text(f"  {report.trend(player)}", Ink.MUTED)
    if size.height >= TALL:
        above.append(text(report.SCALE, Ink.MUTED))
    if player.is_provisional:
        above.append(text(report.NO_CHART, Ink.MUTED))
    height = min(TALLEST_CHART, size.height - len(above) - len(below) - 3)
    chart = _strength_chart(palette, player.progress.strength_by_day, size.width, max(2, height))
    air = [Content()] if size.height >= TALL else []
    return [*above, *(air if chart else []), *chart, Content(), *below]


def _strength_chart(
    palette: Palette, by_day: Mapping[date, int], width: int, height: int
) -> list[Content]:
    """A bar for each day of play. With more days than fit, they are thinned out evenly."""
    if not by_day:
        return []
    days, count = list(by_day), min(len(by_day), most_bars(width))
    shown = [days[(len(days) - 1) * n // max(1, count - 1)] for n in range(count)]
    bars = [(by_day[day], Ink.GOOD) for day in shown]
    floor = (min(points for points, _ in bars) - 50) // 100 * 100  # a round number, below them all
    caption = palette.text(f"{counted(len(days), 'day')} of play since {days[0]}", Ink.MUTED)
    chart = bar_chart(palette, bars, (width, height), str, floor)
    return [*chart, caption.pad_left(AXIS_WIDTH if width >= WIDE else 0)]


def levels_page(
    palette: Palette, player: Player, chosen: Level, hide_par: bool, size: Size
) -> list[Content]:
    """A table of the levels, and the best times and a chart of the chosen one. It never scrolls."""
    wide = size.width >= WIDE
    titles = f"{'':11}{'Games':>6}{'Wins':>6}{'Best':>9}"
    titles += f"{'Lately':>9}{'Hints':>7}   Latest times" if wide else ""
    lines = [palette.text(titles, Ink.MUTED)]
    if size.height >= TALL:
        for level in Level:
            row = _level_row(palette, player, level, level is chosen, wide)
            lines.append(running(row, f"screen.show_level({level.value})"))
        lines.append(Content())
    else:
        lines.append(
            running(_level_row(palette, player, chosen, True, wide), "screen.turn_level(1)")
        )
    lines += _best_times(palette, player, chosen, size.width)
    lines += [Content()] if size.height >= TALL else []
    if player.progress_trouble:
        return [*lines, palette.text(player.progress_trouble, Ink.BAD)]
    if wins := player.progress.levels[chosen].recent_wins:
        trend = "" if hide_par else report.level_trend(player, chosen)
        room = Size(size.width, size.height - len(lines))
        return lines + _chart(palette, chosen, wins, trend, room)
    return lines + [Content(line) for line in wrap(report.no_wins_yet(chosen), size.width)]


def _best_times(palette: Palette, player: Player, level: Level, width: int) -> list[Content]:
    """A level's records; and in a wide window, their dates under them."""
    text, best = palette.text, player.times[level].best[:KEPT]
    if player.times_trouble:
        return [text(line, Ink.BAD) for line in wrap(player.times_trouble, width)]
    if not best:
        return [text(line, Ink.MUTED) for line in wrap(report.RECORD_RULE, width)]
    times = [clock_face(record.seconds) for record in best]
    if width < WIDE:
        return [text(line, Ink.ACCENT) for line in wrap(f"Best {' '.join(times)}", width)]
    days = "".join(f"{record.day!s:>12}" for record in best)
    return [
        text("Best times", bold=True) + text("".join(f"{t:>12}" for t in times), Ink.ACCENT, True),
        text(f"{'':10}{days}", Ink.MUTED),
    ]


def _level_row(palette: Palette, player: Player, level: Level, chosen: bool, wide: bool) -> Content:
    """One line of the table. "Lately" and the hints are those of the latest wins."""
    results, records = player.progress.levels[level], player.times[level].best
    games, won = str(results.won + results.given_up), str(results.won)
    if player.progress_trouble:
        games = won = "–"
    best = clock_face(records[0].seconds) if records else "–"
    ink = Ink.ACCENT if chosen else Ink.TEXT
    row = palette.text(f"{POINTER if chosen else ' '} {level.title:9}", ink, bold=True)
    row += palette.text(f"{games:>6}{won:>6}{best:>9}", ink)
    if wide:
        wins = results.recent_wins
        pace = pace_of(wins[-STRETCH:]) if wins else None
        time, hints = (clock_face(pace.seconds), f"{pace.hints:.1f}") if pace else ("–", "–")
        spark = sparkline([win.seconds for win in wins[-SPARK:]])
        row += palette.text(f"{time:>9}{hints:>7}   ", ink)
        row += palette.text(f"{spark:{SPARK}}", Ink.ACCENT if chosen else Ink.MUTED)
    return row


def _chart(
    palette: Palette, level: Level, wins: Sequence[Summary], trend: str, size: Size
) -> list[Content]:
    """The times of the latest wins, under a sentence on their trend."""
    text, width = palette.text, size.width
    shown = wins[-most_bars(width) :]
    times = [(win.seconds, Ink.ENTRY if win.hints else Ink.GOOD) for win in shown]
    title = [text(line, bold=True) for line in wrap(trend or "Time", width)]
    caption = text(f"{counted(len(shown), f'{level.title} win')} since {shown[0].day}", Ink.MUTED)
    if width >= WIDE and not palette.colourless:
        caption += text("    ■ no hints", Ink.GOOD) + text("  ■ with hints", Ink.ENTRY)
    chart = bar_chart(palette, times, (width, max(2, size.height - len(title) - 1)), clock_face)
    return [*title, *chart, caption.pad_left(AXIS_WIDTH if width >= WIDE else 0)]


def techniques_page(palette: Palette, skills: Mapping[str, Skill], size: Size) -> list[Content]:
    """Every technique that can be learnt, by level, with a sign for how it stands."""
    stages = {id: standing(skills.get(id, Skill())) for id in LADDER if id != REVEAL}
    counts = Counter(stages.values())
    legend = [
        palette.text(f"{sign} {counts[stage]} {stage}", ink, bold=True)
        for stage, (sign, ink) in _STAGES.items()
    ]
    if counts["new"] == len(stages):
        legend.append(palette.text(report.NO_SKILLS))
    lines = [*packed(legend, size.width - 1), Content()]
    if size.width < WIDE:
        return lines + _technique_column(palette, stages, list(Level), size.width - 1)
    columns = [_technique_column(palette, stages, *column) for column in _COLUMNS]
    for row in zip_longest(*columns, fillvalue=Content()):
        cells = zip(row, _COLUMNS, strict=True)
        lines.append(
            Content("").join(c.pad_right(width - c.cell_length) for c, (_, width) in cells)
        )
    return lines


def _technique_column(
    palette: Palette, stages: Mapping[str, str], levels: Sequence[Level], width: int
) -> list[Content]:
    """The techniques of some levels, each level under its name."""
    lines = []
    for level in levels:
        own = {id: stage for id, stage in stages.items() if LADDER[id].level is level}
        score = f"  {list(own.values()).count('mastered')} of {len(own)}"
        lines.append(palette.text(level.title, bold=True) + palette.text(score, Ink.MUTED))
        for id, stage in own.items():
            sign, ink = _STAGES[stage]
            entry = wrap(f"{sign} {LADDER[id].name}", width, subsequent_indent="  ")
            lines += [
                running(palette.text(line, ink), f"screen.open_technique({id!r})") for line in entry
            ]
        lines.append(Content())
    return lines[:-1]
