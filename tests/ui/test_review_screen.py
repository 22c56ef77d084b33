"""The result and the review on the screen."""

import pytest
from textual import events

from ninefold.core.grid import cell_name, from_line
from ninefold.logic.levels import Level
from ninefold.play.commands import Phase
from ninefold.storage.progress import progress_store
from ninefold.ui.messages import Play
from tests.play.players import Person, writes_every_note
from tests.puzzles import EASY, MASTER, WING
from tests.ui.player import playing


def words(player):
    return player.beside_board


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_from_the_summary_to_a_crux_a_second_try_its_step_and_playing_on(size):
    person = Person(noise=0, slow_at={"xy-wing": 3}, habit=writes_every_note)
    async with playing(size=size) as player:
        await player.send(Play(person.play(Level.EXPERT, from_line(WING))))
        await player.wait_for("Strength")
        await player.press("v")
        for shown in ("Opening", "XY-Wing 6:2", "Finish", "no mistakes", "Work on: cannot tell"):
            assert shown in words(player)
        await player.click("XY-Wing ")
        replay = player.app.screen.controller
        cell, digit = replay.moment.way_on[0].eliminate[0]
        assert (cell, digit) in replay.position.notes and "no single" in words(player)
        await player.press(f"g {' '.join(cell_name(cell).lower())} {digit}")
        assert "is wrong" in player.text
        await player.press(f"n {digit}")
        assert "Yes" in player.text and "The step 1/" in player.text
        await player.press("t")
        assert "Lesson" in player.page
        await player.press("escape escape enter")
        assert player.page == "GameScreen" and player.app.game.position.grid == replay.position.grid


async def test_a_wait_that_is_marked_as_time_away_is_no_loss_and_does_not_count():
    async with playing() as player:
        await player.send(Play(Person(walks_away={9: 600}).play(Level.EASY)))
        await player.wait_for("Strength")
        await player.press("v")
        slow = player.app.player.strength
        await player.click("An overlooked")
        assert "with no move" in player.text
        await player.press("w")
        assert "time away" in words(player)
        await player.press("escape")
        assert "overlooked" not in player.text and f"Strength {slow}" not in player.text
        assert player.app.player.strength > slow + 200


async def test_any_move_can_be_stepped_through():
    async with playing(EASY) as player:
        await player.press("7 g c 5 3 q y v")
        await player.wait_for("1 mistake")
        await player.press("right")
        assert "Move 1 of 2" in player.text and "7 in A5." in player.text
        await player.press("tab")
        assert "A wrong 3 in C5" in player.text
        await player.press("h")
        assert "The 3 in C5 is wrong" in player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_summary_with_many_splits_needs_no_scrolling(size):
    async with playing(size=size) as player:
        await player.send(Play(Person(slow_at={"aic": 3}).play(Level.MASTER, from_line(MASTER))))
        await player.wait_for("Strength")
        await player.press("v")
        assert "shorter" in player.text and "Work on" in player.text and "PgDn" not in player.text


@pytest.mark.parametrize(("after", "pauses"), [("", True), ("focus", False), ("setting", False)])
async def test_a_game_pauses_a_while_after_the_focus_is_lost(monkeypatch, after, pauses):
    monkeypatch.setattr("ninefold.ui.app.UNFOCUSED_SECONDS", 0.1)
    async with playing(EASY) as player:
        if after == "setting":
            player.app.change_setting("pause_unfocused", 1)
        await player.send(events.AppBlur(), *[events.AppFocus()] * (after == "focus"))
        await (player.wait_for("Paused") if pauses else player.pilot.pause(0.3))
        assert (player.app.game.phase is Phase.PAUSED) == pauses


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
