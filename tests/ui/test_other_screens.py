from datetime import date

import pytest

from ninefold.core.grid import to_line
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.ladder import easiest_step
from ninefold.logic.levels import Level
from ninefold.play.banks import daily_game
from ninefold.storage.settings import Settings, settings_store
from ninefold.storage.times import times_store
from ninefold.ui import themes
from tests.puzzles import EASY, INVALID, MASTER, SEVERAL, UNSOLVABLE, at
from tests.storage.test_storage import STORED, put
from tests.ui.player import playing


async def choose(player, *labels):
    for label in labels:
        await player.click(label)


async def test_the_daily_puzzle():
    async with playing() as player:
        await choose(player, "Daily Puzzle", "Difficult")
        assert player.app.game.givens == daily_game(Level.DIFFICULT, date.today()).givens
        assert "Daily Difficult" in player.text


async def test_practice_from_the_lesson_to_the_next_position():
    async with playing() as player:
        await choose(player, "Practice", "X-Wing")
        assert "Pick one digit" in player.text
        await choose(player, "Try it")
        practice = player.app.screen.game
        practice.cursor, digit = easiest_step(
            CandidateGrid(practice.givens, practice.position.struck)
        ).eliminate[0]
        await player.press(str(practice.mistakes().solution[practice.cursor]))
        assert "must stay" in player.text
        await player.press(str(digit))
        assert "Right!" in player.text and "1 found" in player.text
        await player.press("enter h h h")
        assert "That is how" in player.text and player.app.screen.game is not practice
        await player.press("enter q e")
        assert "That is how" in player.text
        await player.press("escape")
        assert player.page == "LessonPage"


async def test_typing_a_puzzle_in_and_playing_it():
    async with playing() as player:
        await choose(player, "Open Puzzle", "Type it in")
        await player.press(" ".join(EASY[:40]) + " escape enter " + " ".join(EASY[40:]))
        for _ in range(50):
            player.app.screen.tick()
        assert "One solution: Easy" in player.text
        await player.press("enter")
        assert to_line(player.app.game.givens) == EASY


async def test_the_editor_warns_of_several_solutions_while_they_can_still_be_mended():
    async with playing() as player:
        await choose(player, "Open Puzzle", "Type it in")
        await player.press("1 2 3 enter 4 escape escape enter end enter enter")
        assert "It has several" in player.text and player.app.game is None
        await player.press("enter 5")
        assert player.app.game.position.grid[:5] == (1, 2, 3, 4, 5)


async def test_the_editors_verdict_on_each_paste():
    async with playing() as player:
        for text, verdict in (
            (INVALID, "Row A has 4"),
            ("\r".join(SEVERAL[i : i + 9] for i in range(0, 81, 9)), "Several solutions"),
            ("[/b] nonsense", "no puzzle"),
            (UNSOLVABLE, "No solution"),
        ):
            await player.paste(text)
            assert verdict in player.text
        await player.press("enter")
        assert player.page == "EditorPage" and "cannot be played" in player.text


async def test_the_file_picker_and_a_collection_show_names_as_text(tmp_path, monkeypatch):
    (tmp_path / "[b]old").mkdir()
    (tmp_path / "[b]old" / "a[red].sdm").write_text(
        f"{EASY} [i]x\n{EASY[1:]}\n" + f"{MASTER}\n" * 150
    )
    (tmp_path / "empty.txt").touch()
    monkeypatch.chdir(tmp_path)
    async with playing() as player:
        await choose(player, "Open Puzzle", "Pick a file", "empty.txt")
        assert "found no puzzle" in player.text
        await player.press("z enter")
        assert "Cannot Open File! z" in player.text
        await player.press("ctrl+u [ enter a enter")
        assert all(words in player.text for words in ("a[red].sdm", "[i]x", "found 80 cells"))
        await choose(player, "Later", "101")
        assert to_line(player.app.screen.editor.position.grid) == MASTER


async def test_settings_apply_at_once_leave_the_game_alone_and_last():
    async with playing(EASY) as player:
        await player.press("7 h o enter down enter down enter down enter escape")
        game = player.app.game
        assert player.app.palette is themes.LIGHT and game.index == 1 and game.hint
        assert "H Hint" in player.text and "0:0" not in player.text
        await player.press("h j H")
        assert game.cursor == at("B4") and game.hint.shown and not game.clear_notes
        await player.press("?")
        assert "← → h j k l" in player.text
    assert settings_store().load() == Settings("light", True, True, False)
    async with playing() as player:
        assert player.app.palette is themes.LIGHT


async def test_best_times():
    put(times_store(), (STORED / "times-1.json").read_bytes())
    async with playing() as player:
        await choose(player, "Best Times")
        assert "Easy 7 3:04 2026-12-20 4:11" in " ".join(player.text.split())


async def test_damaged_files_are_mentioned_and_play_goes_on():
    put(settings_store(), b"{")
    put(times_store(), b"{")
    async with playing() as player:
        assert "settings.json is damaged" in player.text
        await player.press("enter enter" + " h" * 150)
        assert "Solved" in player.text and "times.json" in player.text
        await player.press("escape up up up enter enter")
        assert "for now only" in player.text and player.app.palette is themes.LIGHT
    assert settings_store().path.read_bytes() == times_store().path.read_bytes() == b"{"


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_every_screen_fits_and_its_key_bar_is_whole(size):
    tour = ["", "enter", "enter", "q y", "escape down down enter", "enter", "enter"]
    tour += [
        "q q q down enter",
        "enter",
        "escape down enter",
        "q q down enter",
        "q down enter",
        "q down enter",
    ]
    async with playing(size=size) as player:
        seen = set()
        for keys in tour:
            await player.press(keys)
            page = player.app.screen
            seen.add(player.page)
            for widget in page.query("*"):
                if widget.display and widget.parent is not getattr(page, "scroller", None):
                    assert page.region.contains_region(widget.region), (player.page, widget)
            last = [command for command in page.commands() if command.label][-1]
            assert f"{last.key} {last.label}" in player.lines[-1], player.page
        assert len(seen) == 12
