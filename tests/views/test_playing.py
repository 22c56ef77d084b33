"""What a game in play shows and offers."""

import pytest

from ninefold.core.grid import EMPTY_GRID, from_line
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin, Verb
from ninefold.play.game import Game
from ninefold.play.position import Position
from ninefold.storage.settings import Settings
from ninefold.views import reading
from ninefold.views.playing import Playing
from ninefold.views.view import Focus
from tests.commands import Seat, seen
from tests.puzzles import DIFFICULT, EASY, SOLVED, at


def seat_at(line=EASY, level=Level.EASY, **viewer):
    return Seat(Playing(Game(from_line(line), Origin.NEW_GAME, level)), **viewer)


def test_a_button_comes_once_it_has_a_use():
    seat = seat_at()
    assert seat.buttons == ["More tools"]
    seat.press("digit_7")
    assert seat.buttons == ["Erase", "Undo", "Check for mistakes", "More tools"]
    seat.press("undo")
    assert seat.buttons == ["Erase", "Undo", "Redo", "More tools"]
    assert len(seat_at(DIFFICULT, Level.DIFFICULT).buttons) == 3


@pytest.mark.parametrize("ids", ["", "hint", "hint hint", "trial", "tools", "pause", "colours"])
def test_every_key_and_button_on_show_is_on_offer(ids):
    seat = seat_at()
    seat.press(ids)
    shown = {action.id for action in (*seat.view.featured, *seat.view.card.buttons)}
    assert shown and all(map(seat.offers, shown - {"move", "write"}))


def test_a_clash_is_put_into_words():
    seat = seat_at()
    seat.press("digit_4")
    assert seat.says == "Clash | Row A has 4 in A1 and A5."


def test_what_is_said_of_a_held_digit_follows_the_highlight():
    seat = seat_at()
    seat.press("next_digit")
    assert "The 1s are highlighted, and each cell where" in seat.says
    seat.press("pairs")
    assert "The 1s are highlighted, and any cell with two candidates where" in seat.says


def test_a_pause_hides_the_board_and_offers_no_move():
    seat = seat_at()
    seat.press("pause")
    assert seat.grid == EMPTY_GRID and seat.keys == ["Resume"] and not seat.offers("digit_7")
    seat.press("pause")
    assert seat.grid == from_line(EASY)


def test_escape_puts_a_hint_away_before_it_asks_to_give_up():
    seat = seat_at()
    assert seat.press("hint cancel").question is None
    assert seat.press("cancel").question.yes is Verb.GIVE_UP


def test_the_settings_hide_the_clock_and_show_a_wrong_digit():
    seat = seat_at(settings=Settings(hide_clock=True, show_wrong_digits=True))
    seat.write(at("I2"), 8)
    assert seat.heading == ["Easy"] and seat.view.scene.cells[at("I2")].badge == "✗"
    assert seat_at().heading == ["Easy", "0:00"]


def test_what_is_left_is_read_by_digit_and_by_box():
    position = Position(from_line(".." + SOLVED[2:80] + "."))
    assert seen(reading.read_left(position)) == (
        "Still to place: 1 in 1 cell, 4 in 1 cell and 6 in 1 cell. Unfinished: boxes 1 and 9."
    )
    assert reading.read_left(Position(from_line(SOLVED))) == "The board is full."


def test_a_voice_reads_only_what_a_view_is_about_and_only_once():
    view = seat_at().view._replace(focus=Focus(digit=7))
    heard = seen(reading.read_focus(view, Focus(), spoken=True))
    assert heard == "7 is in I4."
    assert "A | 4 6 1 |" in seen(reading.read_focus(view, Focus(), spoken=False))
    assert not reading.read_focus(view, view.focus, spoken=True)
