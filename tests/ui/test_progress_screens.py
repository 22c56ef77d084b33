from datetime import date, timedelta

import pytest

from ninefold.logic.levels import Level
from ninefold.play.dealing import daily_game
from ninefold.storage.finished_games import games_store
from ninefold.storage.progress import progress_store
from ninefold.storage.results import Summary
from ninefold.storage.times import times_store
from ninefold.ui.drawing.plots import bar_chart, sparkline
from ninefold.ui.drawing.themes import DARK
from ninefold.views.scene import Ink
from tests.storage.test_storage import STORED, put
from tests.storage.writing import record_cruxes, record_game, record_past_games
from tests.ui.player import playing

TODAY = date(2027, 3, 30)


@pytest.fixture
def calendar(monkeypatch):
    class Calendar(date):
        now = TODAY

        @classmethod
        def today(cls):
            return cls.now

    monkeypatch.setattr("ninefold.ui.menus.daily.date", Calendar)
    return Calendar


def words(player):
    return " ".join(player.text.replace("│", " ").split())


def test_charts_are_to_scale():
    bars = [(value, Ink.TEXT) for value in (16, 12, 1)]
    lines = [line.plain for line in bar_chart(DARK, bars, (15, 2), str)]
    assert lines == ["     16 ┤█ ▄   ", "      0 ┤█ █ ▁ "]
    assert (sparkline([70, 40, 10]), sparkline([5]), sparkline([])) == ("▇▄▁", "▁", "")


async def test_times_appear_whole_for_a_player_with_no_progress():
    put(times_store(), (STORED / "times-1.json").read_bytes())
    async with playing() as player:
        await player.click("Progress")
        await player.press("right")
        assert "Each game that you finish" in player.text
        await player.press("right")
        assert "Best times 3:04 4:11 2026-12-20 2026-12-18" in words(player)
        assert "Master 1 1 –" in words(player)
        assert "Easy 7 7 3:04 –" in words(player) and "Your next Easy win" in player.text
    assert not progress_store().path.exists()


async def test_levels_and_techniques_by_mouse_and_in_a_small_window():
    put(progress_store(), (STORED / "progress-1.json").read_bytes())
    for seconds in (600, 600, 600, 300, 300, 300):
        record_game(Level.EXPERT, Summary(TODAY, True, seconds, seconds // 300))
    for against_par in (2, 1):
        record_cruxes("x-wing", 1, 1, 1, 1, against_par=against_par)
    async with playing() as player:
        await player.click("Progress")
        await player.click("Levels")
        assert "Expert 6 6 – 7:30 1.5 ▇▇▇▁▁▁" in words(player)
        assert "Faster: from 2.00 times par to 1.00, over your last 8 wins." in player.text
        await player.click("Easy")
        assert "Easy 13 12 – 4:11" in words(player) and "1 Easy win since" in player.text
        await player.click("Techniques")
        for entry in ("● Pointing", "◐ X-Wing", "○ Swordfish", "○ BUG+1", "1 mastered"):
            assert entry in player.text
        assert "Reveal" not in player.text
        await player.resize(40, 16)
        await player.press("left up up")
        assert "6 Expert wins since 2027-03-30" in player.text


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_the_overview_leads_to_a_technique_and_its_drill(size):
    put(progress_store(), (STORED / "progress-2.json").read_bytes())
    record_cruxes("pointing", 4, 4, 4, 4)
    async with playing(size=size) as player:
        assert "Strength 1644" in player.text
        await player.click("Progress")
        assert "1644 ┤" in player.text and "4.0 times" in player.text
        await player.click("Pointing")
        assert "Found 4 times" in player.text
        await player.press("escape t enter d")
        assert player.app.screen.controller.attempt.technique.id == "pointing"


async def test_for_you_asks_once_and_offers_the_lesson_on_what_is_new():
    async with playing() as player:
        await player.press("enter up enter")
        assert "What do you usually play?" in player.text
        await player.click("Expert")
        await player.click("Lesson first")
        assert player.app.screen.controller.topic == "x-wing"
        await player.press("escape escape enter up")
        assert "yet to find here: X-Wing" in words(player)
        await player.press("enter down enter")
        while not player.app.game:
            await player.pilot.pause(0.01)
        assert player.app.game.announced == "x-wing"


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_past_game_is_opened_tried_again_and_removed(size):
    record_past_games(40)
    async with playing(size=size) as player:
        await player.click("Progress")
        await player.press("right down")
        assert "▸ 2015-02-08 Expert 14:52 10:10" in words(player)
        assert "XY-Wing 7:31 par 2:10" in words(player)
        await player.press("end")
        assert "▸ 2015-01-01" in player.text and "2015-02-08" not in player.text
        await player.press("home pagedown pageup up enter")
        assert "9 February 2015" in player.text and "XY-Wing 7:31 2:10" in words(player)
        await player.press("enter")
        assert player.app.screen.controller.attempt.technique.id == "xy-wing"
        await player.press("escape x enter")
        assert player.page == "PastGameScreen" and len(games_store().load()) == 40
        await player.press("x down enter")
        assert "▸ 2015-02-08" in player.text and len(games_store().load()) == 39
        await player.click("2015-02-06")
        assert "6 February 2015" in player.text


async def test_the_calendar_reaches_past_days_and_no_future_one(calendar):
    for back, late in ((0, 0), (1, 0), (2, 1), (3, 0)):
        day = TODAY - timedelta(back)
        record_game(Level.MEDIUM, Summary(day + timedelta(late), True, 99, 0), daily=day)
    async with playing() as player:
        await player.click("Daily Puzzle")
        await player.click("31")
        await player.press("right ]")
        for shown in ("Today, 30 March", "Medium • done", "Streak: 2 days"):
            assert shown in words(player)
        await player.click("28")
        assert "Medium ◦ done later" in words(player)
        await player.press("t [")
        assert "Sunday, 28 February" in player.text
        await player.press("left")
        await player.click("Difficult")
        game, day = player.app.game, date(2027, 2, 27)
        assert (game.daily, game.givens) == (day, daily_game(Level.DIFFICULT, day).givens)


async def test_today_is_one_key_away_and_follows_midnight(calendar):
    async with playing(size=(40, 16)) as player:
        await player.click("Daily Puzzle")
        calendar.now += timedelta(1)
        await player.wait_for("Today, 31 Mar")
        await player.press("enter")
        assert player.app.game.daily == calendar.now and "Daily Easy" in player.text


async def test_a_damaged_file_is_mentioned_and_play_goes_on(monkeypatch):
    monkeypatch.setattr("ninefold.play.game.FASTEST_DIGIT", 0)
    put(progress_store(), b"{")
    async with playing() as player:
        await player.click("Progress")
        assert "progress.json is damaged" in player.text
        await player.press("right right")
        assert "Master" in player.text
        await player.press("escape")
        await player.click("Daily Puzzle")
        assert "progress.json is damaged" in player.text and "Streak" not in player.text
        await player.press("enter 1 tab 2 tab 3 tab 4 tab 5 q y")
        await player.wait_for("Not stored")
        assert player.page == "ResultScreen"
    assert progress_store().path.read_bytes() == b"{"
