"""Past games in Progress: the list of them all, and the screen of one."""

from collections.abc import Sequence
from textwrap import wrap

from textual.content import Content
from textual.geometry import Size

from ninefold.core.phrases import counted
from ninefold.core.tags import clock_face, render
from ninefold.review.past_game import NO_GAMES, PastGameView, split_names
from ninefold.storage.finished_games import FinishedGame
from ninefold.ui.board.screen import BoardScreen
from ninefold.ui.column import POINTER
from ninefold.ui.drawing.palette import Palette
from ninefold.ui.keys import bindings_for
from ninefold.ui.review.splits import SplitLook, split_bar, split_table
from ninefold.ui.widgets.buttons import packed, running
from ninefold.views.scene import Ink

UNDER_LIST = 3  # lines for the chosen game's splits
LEAST_BAR = 8  # columns that a bar of splits needs


def _looks(game: FinishedGame) -> list[SplitLook]:
    """How each split of a game is drawn."""
    return [SplitLook(split.technique is not None, split.is_away) for split in game.splits]


def rows_on_page(size: Size) -> int:
    """How many games a page has room for, between the titles and the splits."""
    return size.height - UNDER_LIST - 2


def games_page(
    palette: Palette, games: Sequence[FinishedGame], chosen: int, hide_par: bool, size: Size
) -> list[Content]:
    """The page that has the chosen game. Only that is laid out, however long the list is."""
    if not games:
        return [palette.text(line, Ink.MUTED) for line in wrap(NO_GAMES, size.width - 1)]
    count = rows_on_page(size)
    first = chosen - chosen % count
    shown = games[first : first + count]
    titles = f"  {'Day':11}{'Level':9}{'Time':>7}" + ("" if hide_par else f"{'Par':>7}")
    bar_width = size.width - len(titles) - 3
    has_bars = bar_width >= LEAST_BAR
    place = f"{chosen + 1} of {counted(len(games), 'game')}" if has_bars else ""
    lines = [palette.text(titles + place.rjust(size.width - len(titles) - 1), Ink.MUTED)]
    scale = bar_width / max(1, *(game.seconds for game in shown))
    for index, game in enumerate(shown, first):
        row = _row(palette, game, index == chosen, hide_par)
        if has_bars:
            times = [split.seconds for split in game.splits]
            row += Content("  ") + split_bar(_looks(game), times, scale, palette)
        lines.append(running(row, f"screen.open_game({index})"))
    lines += [Content()] * (count + 2 - len(lines))
    return lines + _splits(palette, games[chosen], hide_par, size.width - 1)


def _row(palette: Palette, game: FinishedGame, is_chosen: bool, hide_par: bool) -> Content:
    """A game's day, level, time and par. One that was given up has no time to compare."""
    ink = Ink.ACCENT if is_chosen else Ink.TEXT
    row = palette.text(
        f"{POINTER if is_chosen else ' '} {game.day} {game.level.title:9}", ink, is_chosen
    )
    if not game.won:
        return row + palette.text("gave up".ljust(7 if hide_par else 14), Ink.MUTED)
    is_under_par = game.seconds <= game.par and game.is_whole and not (hide_par or game.hints)
    row += palette.text(f"{clock_face(game.seconds):>7}", Ink.GOOD if is_under_par else ink, True)
    return row + palette.text("" if hide_par else f"{clock_face(game.par):>7}", Ink.MUTED)


def _splits(palette: Palette, game: FinishedGame, hide_par: bool, width: int) -> list[Content]:
    """A game's splits against par, as far as they fit under the list."""
    pieces = [] if game.is_whole else [palette.text("Begun part of the way.", Ink.MUTED)]
    for name, split, look in zip(split_names(game), game.splits, _looks(game), strict=True):
        piece = palette.text(f"{render(name)} ", look.ink)
        piece += palette.text(clock_face(split.seconds), bold=True)
        pieces.append(
            piece + palette.text("" if hide_par else f" par {clock_face(split.par)}", Ink.MUTED)
        )
    lines = packed(pieces, width)
    if len(lines) > UNDER_LIST:
        lines[UNDER_LIST - 1 :] = [palette.text("… and more", Ink.MUTED)]
    return lines


class PastGameScreen(BoardScreen[PastGameView]):
    """One past game. To any board's screen it adds the table of splits."""

    BINDINGS = bindings_for(PastGameView.ACTIONS)  # its keys

    def card_chart(self) -> list[Content]:
        """The table."""
        game, app, arrangement = self.controller.game, self.app, self.app.arrangement
        rows = [
            (name, split.seconds, split.par, look)
            for name, split, look in zip(split_names(game), game.splits, _looks(game), strict=True)
        ]
        width = arrangement.panel.width if arrangement.beside else arrangement.floating_width - 4
        # One column is left for a scrollbar.
        return [Content(), *split_table(rows, width - 1, app.palette, app.settings.hide_strength)]
