"""Watch the Solver, and the editor's reasons, on the screen."""

import asyncio

import pytest

from ninefold.core.grid import from_line
from ninefold.learn.watching import SAMPLES, Watching
from ninefold.views.scene import Tint
from tests.puzzles import EASY, INVALID, MASTER, SEVERAL, SOLVED, UNSOLVABLE, at
from tests.ui.player import playing


def words(player):
    return player.beside_board


def lit(player, tint):
    return {
        cell for cell, look in enumerate(player.app.screen.view.scene.cells) if look.tint is tint
    }


async def test_steps_are_told_and_drawn_and_both_methods_are_counted():
    async with playing() as player:
        await player.click("Watch the Solver")
        await player.press("right " * 9)
        assert "Try 5 in A6" in player.text and "With 4 undone" in words(player)
        await player.press("right")
        assert "Dead end at A8" in player.text and "column 8 has 4" in words(player)
        assert lit(player, Tint.CLASH) == {at("A8")}
        assert at("I8") in lit(player, Tint.PATTERN) and len(lit(player, Tint.PATTERN)) == 9
        await player.press("end")
        await player.wait_for("Solved")
        await player.press("m end")
        await player.wait_for("Every try")
        assert "Tries 143 45 Undone 98 0" in words(player)
        await player.press("m t")
        assert "Heat map" in player.text and lit(player, Tint.CLASH)
        assert "Solved" in player.text and "Space Again" in player.text


async def test_in_a_small_window_the_arrows_move_a_dead_end_card_and_else_set_the_speed():
    watching = Watching(SAMPLES[0].grid)
    async with playing(size=(40, 16), game=watching) as player:
        await player.press("right " * 10)
        card = player.app.screen.desk.card_view
        low = card.region.y
        await player.press("down")
        assert card.region.y < low
        await player.press("up")
        assert card.region.y == low and watching.speed == 2
        await player.press("right up")
        assert watching.speed == 5 and "Undone 3" in player.text


async def test_a_board_with_nothing_to_try_says_why():
    async with playing(game=Watching(from_line(SOLVED))) as player:
        assert "The board was full" in words(player)
    async with playing(game=Watching(from_line("12345678." + "." * 8 + "9" + "." * 63))) as player:
        await player.press("right right")
        assert "No digit fits in A9" in words(player)
        await player.press("m")
        assert "✗plain" in player.text


async def test_the_editor_offers_to_watch_a_puzzle_with_one_solution():
    async with playing() as player:
        await player.paste(EASY)
        await player.wait_for("Rated")
        await player.click("Watch")
        assert player.page == "WatchScreen"


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_keys_work_during_a_search_of_millions(size):
    watching = Watching(SAMPLES[3].grid)
    async with playing(size=size, game=watching) as player:
        await player.press("end")
        await player.wait_for("flat out")
        await player.press("space")
        assert not watching.playing and "Space Play" in player.text
        await player.press("end n")
        assert not watching.playing
        await player.press("end enter end")
        await player.wait_for("No solution")


async def test_a_game_that_is_over_leads_to_the_search_and_back():
    async with playing(EASY) as player:
        await player.press("q y w end")
        await player.wait_for("793")
        await player.press("escape")
        assert player.page == "ResultScreen"


async def test_the_editor_shows_suspects_and_differences():
    async with playing() as player:
        await player.paste(UNSOLVABLE)
        await player.wait_for("mistyped")
        assert at("B1") in lit(player, Tint.PATTERN) and lit(player, Tint.CONFLICT)
        await player.paste(SEVERAL)
        await player.wait_for("highlighted")
        assert lit(player, Tint.PATTERN)
        await player.paste(INVALID)
        await player.press("w")
        assert player.page == "EditorScreen" and "no clash" in words(player)


async def test_help_speaks_of_the_search_and_not_of_hints():
    async with playing(size=(100, 40), game=Watching(SAMPLES[0].grid)) as player:
        await player.press("question_mark")
        assert "Backtracking puts a legal digit" in player.text and "hint" not in player.text


async def test_leaving_while_it_plays_draws_nothing_on_widgets_that_have_gone(monkeypatch):
    async def linger(_):
        await asyncio.sleep(0.2)

    async with playing(game=Watching(from_line(MASTER))) as player:
        monkeypatch.setattr("ninefold.ui.widgets.board.BoardView.on_unmount", linger, raising=False)
        await player.press("space")
        await player.app.pop_screen()  # not by a key, since workers wait while a key is handled
        assert player.page == "MainMenu" and player.app.return_code is None


async def test_a_method_that_was_not_run_has_no_count_and_one_that_was_left_says_so():
    async with playing(game=Watching(SAMPLES[0].grid)) as player:
        await player.press("e")
        await player.wait_for("Solved")
        assert "▸plain fewest Tries 143 not run Undone 98 Depth" in words(player)
        await player.press("m right right m")
        assert "▸plain ‖fewest Tries 143 2 Undone 98 0" in words(player)
        await player.press("r m")
        assert "plain ▸fewest Tries not run 2" in words(player)
