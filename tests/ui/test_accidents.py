"""No accident changes a game, hides its solution, or makes a screen unreadable."""

import pytest

from ninefold.core.grid import from_line, to_line
from ninefold.play.clock import Clock
from ninefold.play.game import Game
from ninefold.ui.app import NinefoldApp
from ninefold.ui.messages import Background
from tests.commands import Time
from tests.puzzles import EASY, SOLVED, at
from tests.ui.player import playing

# The keys that lead from the main menu to each screen, and those that lead on from a game.
FROM_MENU = [
    "",
    "enter",
    "down enter",
    "down down enter",
    "down down enter enter",
    "down down enter down enter",
    "down down enter down down down enter enter",
    "down down down enter down down down enter",
    "down down down down enter",
    "down down down down enter right right",
    "down down down down enter enter enter",
    "down down down down down enter",
]
FROM_GAME = ["", "h h", "m", "p", "q", "?", "o", "9 c", "9 q y", "9 q y v"]
ROUTES = [(None, keys) for keys in FROM_MENU] + [(EASY, keys) for keys in FROM_GAME]


def still_game(line):
    return line and Game(from_line(line), clock=Clock(Time()))


def inks(player):
    """The colours of the letters on the screen."""
    segments = (segment for strip in player.strips for segment in strip)
    return {segment.style.color for segment in segments if any(map(str.isalpha, segment.text))}


@pytest.mark.parametrize(("line", "keys"), ROUTES)
async def test_every_screen_follows_the_background_and_survives_any_size(line, keys):
    async with playing(game=still_game(line)) as player:
        await player.press(keys)
        dark = inks(player)
        await player.send(Background(is_light=True))
        await player.send()
        assert not dark & inks(player)
        for size in ((9, 24), (80, 2), (1, 1), (80, 24)):
            await player.resize(*size)
        assert "too small" not in player.text


@pytest.mark.parametrize("text", ["see you at the station", "h", "2027", "0", "5 6", EASY, "\t"])
async def test_a_paste_that_is_not_one_digit_changes_nothing(text):
    async with playing(EASY) as player:
        await player.paste(text)
        assert not player.app.game.log and "Nothing was pasted" in player.text


async def test_pasted_digits_are_written_and_a_digit_of_any_script_is_a_digit():
    async with playing(EASY) as player:
        game = player.app.game
        cell = game.cursor.cell
        await player.press("n")
        await player.paste("1, 5 ٧\n")
        assert game.position.notes_in(cell) == {1, 5, 7}
        await player.press("n")
        await player.paste(" 7 ")
        assert game.position.grid[cell] == 7
        await player.press("g b ３ ５ g b १ ٥")
        assert game.position.grid[at("B1")] == 5


async def test_clearing_every_note_says_how_to_undo_it():
    async with playing(EASY) as player:
        await player.press("a - -")
        assert "All notes are cleared" in player.text and "Press u" in player.text


@pytest.mark.parametrize("key", ["enter", "escape"])
async def test_a_key_that_is_typed_ahead_does_not_take_the_solution_away(monkeypatch, key):
    monkeypatch.setattr("ninefold.play.debouncing.FIRST_REPEAT", 60)
    async with playing(EASY) as player:
        await player.press(f"q y {key} {key} v escape escape")
        assert player.page == "ResultScreen"
        assert to_line(player.app.game.mistakes().solution) == SOLVED


@pytest.mark.parametrize(
    ("keys", "runs"),
    [(keys, True) for keys in ("q", "9 c", "q ? escape", "o escape")]
    + [(keys, False) for keys in ("q ?", "p", "p q", "o")],
)
async def test_the_clock_stops_only_while_the_board_is_hidden(keys, runs):
    time = Time()
    async with playing(game=Game(from_line(EASY), clock=Clock(time)), size=(130, 44)) as player:
        await player.press(keys)
        time.now += 0.5
        assert player.app.game.clock.seconds == (0.5 if runs else 0)


async def test_the_clock_stands_in_a_window_that_is_too_small():
    time = Time()
    async with playing(game=Game(from_line(EASY), clock=Clock(time))) as player:
        await player.resize(30, 10)
        time.now += 0.5
        assert player.app.game.clock.seconds == 0


async def test_work_that_ends_during_the_exit_draws_nothing():
    async with playing(EASY) as player:
        await player.press("q y")
    await NinefoldApp._work_on.__wrapped__(player.app, player.app.reviews[-1])
    assert not player.app.screen_stack
