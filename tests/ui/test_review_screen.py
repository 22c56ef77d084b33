"""The result and the review on the screen."""

import asyncio

import pytest

from ninefold.logic.levels import Level
from ninefold.storage.progress import progress_store
from ninefold.ui.drawing.palette import Ink
from ninefold.ui.messages import Play
from tests.play.players import Person, stall
from tests.puzzles import EASY, at
from tests.ui.player import playing


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_from_the_summary_to_a_mistake_a_second_try_its_reason_and_playing_on(size):
    async with playing(EASY, size) as player:
        await player.press("7 g c 5 3 u h enter q y v")
        await player.wait_for("no leaps")
        assert "1 mistake" in player.text and "1 hint" in player.text
        await player.press("right")
        assert "Worked out: 7 in A5" in player.text
        await player.press("tab")
        assert "Try it again" in player.text and "3 in C5" not in player.text
        await player.press("g c 4 9")
        assert "Not that" in player.text
        await player.press("right left 2")
        assert "Yes" in player.text and "A mistake: 3 in C5" in player.text
        assert player.app.screen.scene().cells[at("C5")].ink is Ink.BAD
        await player.press("h")
        assert "The 3 in C5 is wrong" in player.text
        await player.press("escape t")
        assert "Lesson" in player.page
        await player.press("escape enter")
        game = player.app.game
        assert player.page == "GameScreen" and game.position.grid[at("A5")] == 7
        assert not game.position.grid[at("C5")]


async def test_the_result_and_the_summary_say_where_the_time_went():
    async with playing() as player:
        await player.send(Play(Person().play(Level.EASY, meddle=stall(5, 68))))
        await player.wait_for("Strength")
        assert "Par" in player.text and "Rows" not in player.text
        await player.click("v Review")
        assert "1:08 Stuck at" in player.text and "Work on: " in player.text
        await player.click("…")
        assert "You looked for" in player.text
        await player.click("Show me")
        await player.wait_for("Open, and for how long")


async def test_the_keys_that_a_long_card_names_scroll_it_before_they_turn():
    async with playing(size=(40, 16)) as player:
        await player.send(Play(Person().play(Level.DIFFICULT, meddle=stall(9, 200))))
        await player.wait_for("Strength")
        await player.press("v tab h")
        await player.wait_for("PgDn")
        screen = player.app.screen
        await player.press("pagedown")
        assert screen.desk.card_view.scroll_y > 0 and not screen.replay.lesson
        await player.press("pagedown " * 4)
        assert screen.replay.lesson


async def test_moves_are_judged_in_a_pause_and_the_review_takes_them_over(monkeypatch):
    monkeypatch.setattr("ninefold.ui.app.THINKING_PAUSE", 0.01)
    async with playing(EASY) as player:
        await player.press("7 g c 5 3")
        async with asyncio.timeout(20):
            while not (player.app.judge and len(player.app.judge.moments) == 2):
                await asyncio.sleep(0.01)
        early = list(player.app.judge.moments)
        await player.press("q y v")
        await player.wait_for("1 mistake")
        assert player.app.reviews[-1].moments[:2] == early
        await player.press("escape enter q y v")  # the next game has a judge of its own
        await player.wait_for("no mistakes")


async def test_a_game_counts_once_though_its_result_is_left_at_once():
    async with playing() as player:
        game = Person().play(Level.MASTER)
        await player.send(Play(game), Play(game))
        await player.press("escape")
        await player.wait_for("Strength")
        assert player.page == "MainMenu"
    progress = progress_store().load()
    assert progress.strength.games == progress.levels[Level.MASTER].won == 1


async def test_the_solution_does_not_say_that_the_solvers_cell_was_the_players():
    async with playing(EASY) as player:
        await player.press("s q y")
        assert "5+   = help filled it" in player.text and "you had it right" not in player.text
