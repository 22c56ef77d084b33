"""What a newcomer meets: few keys, one page of help, and settings known from other Sudokus."""

import pytest

from ninefold.core.grid import from_line
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin
from ninefold.play.game import Game
from ninefold.ui.drawing.themes import DARK, LIGHT
from ninefold.ui.messages import Background
from ninefold.views.scene import Chip, Ink, Tint
from tests.puzzles import EASY, MASTER, at
from tests.storage.writing import record_skills
from tests.ui.player import playing
from tests.ui.test_monkey import ROUTES
from tests.ui.test_tools_screen import store_settings


def easy_game():
    return Game(from_line(EASY), Origin.NEW_GAME, Level.EASY)


def look_of(player, name):
    return player.app.screen.view.scene.cells[at(name)]


async def every_screen(player):
    """Stop once on each kind of screen that the routes pass."""
    record_skills(["x-wing"], mastered=True)
    seen = set()
    for route in ROUTES:
        player.app.call_later(player.app.action_menu)
        await player.press("f12")
        for name in route.split():
            await player.press(name)
            if player.page not in seen and not player.page.endswith("Dialog"):
                seen.add(player.page)
                yield player.page


async def test_the_first_game_shows_the_first_keys_and_others_once_they_are_of_use():
    async with playing(game=easy_game()) as player:
        assert player.lines[-1].split() == [
            "↑↓←→",
            "Move",
            "1-9",
            "Place",
            "n",
            "Notes",
            "h",
            "Hint",
            "?",
            "Help",
            "q",
            "Give",
            "up",
        ]
        assert not any(word in player.text for word in ("Undo", "Redo", "Check", "Fill", "Erase"))
        await player.press("7")
        assert all(word in player.text for word in ("Undo", "Check", "Erase"))
        assert "Redo" not in player.text
        await player.press("u n")
        assert "Redo" in player.text and "Fill notes" in player.text and "1-9 Note" in player.text


async def test_every_screen_has_a_page_of_help_and_the_same_ways_to_it_and_back(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    async with playing() as player:
        abouts = set()
        async for page in every_screen(player):
            if page == "HelpScreen":
                continue
            bar = player.lines[-1]
            assert "? Help" in bar or (page == "FilePicker" and "F1 Help" in bar), page
            assert "Esc Back" in bar or page in ("GameScreen", "MainMenu"), page
            assert ("Rows  Columns" in player.text) == (page in ("GameScreen", "EditorScreen")), (
                page
            )
            abouts.add(player.app.screen.help().about)
            await player.press("f1")
            assert player.page == "HelpScreen", page
            assert not any(widget.max_scroll_y for widget in player.app.screen.query("*")), page
            await player.press("escape")
            assert player.page == page
    assert len(abouts) > 12 and all(abouts)


async def test_a_mistake_is_not_green_and_has_no_ticks_over_it():
    async with playing(game=easy_game()) as player:
        await player.press("g i 2 8 h")
        assert "is wrong" in player.text and "Rows ✓" not in player.text
        assert look_of(player, "I2").tint is Tint.CLASH and "link" not in player.text


async def test_wrong_digits_can_be_shown_at_once_but_then_set_no_record():
    store_settings(show_wrong_digits=True)
    async with playing(game=easy_game()) as player:
        await player.press("7 g i 2 8")
        assert [look_of(player, name).ink for name in ("A5", "I2")] == [Ink.ENTRY, Ink.BAD]
        player.app.change_setting("show_wrong_digits", 1)
        await player.press("? escape")
        assert look_of(player, "I2").ink is Ink.ENTRY and not player.app.game.can_set_record


@pytest.mark.parametrize("marks_them", [False, True])
async def test_impossible_notes_can_be_marked_and_one_key_clears_all_notes(marks_them):
    store_settings(mark_impossible_notes=marks_them)
    async with playing(EASY) as player:
        await player.press("n 4 7 b tab 5")
        assert dict(look_of(player, "A5").chips) == ({4: Chip.GONE} if marks_them else {})
        noted = player.app.game.position
        await player.press("-")
        assert not any(look.notes or look.marks for look in player.app.screen.view.scene.cells)
        await player.press("u")
        assert player.app.game.position == noted


@pytest.mark.parametrize(("settings", "palette"), [({}, LIGHT), ({"theme": "dark"}, DARK)])
async def test_the_theme_follows_the_terminal_until_one_is_chosen(settings, palette):
    store_settings(**settings)
    async with playing(EASY) as player:
        await player.send(Background(is_light=True))
        assert player.app.palette.inks == palette.inks


async def test_the_linux_console_gets_only_what_its_font_has(tmp_path, monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    monkeypatch.chdir(tmp_path)

    def check(text):
        assert set(text) <= {*bytes(range(256)).decode("cp437"), *"←↑→↓"}, text

    async with playing() as player:
        async for _ in every_screen(player):
            check(player.text)
    keys = "a f 3 , b 1 d 1 x d t 9 z h h h h enter h h h enter q y"
    for size in ((80, 24), (120, 40), (40, 16)):
        async with playing(MASTER, size) as player:
            for name in keys.split():
                await player.press(name)
                check(player.text)


async def test_the_file_picker_shows_its_folder(tmp_path, monkeypatch):
    (tmp_path / "puzzles").mkdir()
    monkeypatch.chdir(tmp_path / "puzzles")
    async with playing() as player:
        await player.press("down down down enter enter")
        assert player.page == "FilePicker" and "/puzzles" in player.text


async def test_on_the_linux_console_a_verdict_is_not_a_word_with_an_x(monkeypatch):
    monkeypatch.setenv("TERM", "linux")
    store_settings(ruled_cells=True)
    async with playing(EASY) as player:
        await player.press("4")
        assert "Rows!" in player.text and "Rowsx" not in player.text


async def test_help_opens_from_a_question_and_leads_back_to_it():
    async with playing(EASY) as player:
        for keys, question in (("4 c", "RewindDialog"), ("escape q", "GiveUpDialog")):
            await player.press(f"{keys} ?")
            assert player.page == "HelpScreen"
            await player.press("escape")
            assert player.page == question


async def test_a_click_on_the_key_that_scrolls_a_card_scrolls_it():
    async with playing(EASY, (40, 16)) as player:
        await player.press("m")
        await player.click("PgDn")
        assert player.app.screen.desk.card_view.scroll_y > 0


async def test_the_smallest_window_follows_r1c1_and_names_the_ways_out_of_a_trial():
    store_settings(r1c1=True)
    async with playing(EASY, (40, 16)) as player:
        await player.press("g 2")
        assert "Go to 2_" in player.text
        await player.press("1 9")
        assert "Row 2" in player.text
        await player.press("u t")
        assert "t Keep" in player.lines[-1] and "z Go back" in player.lines[-1]
