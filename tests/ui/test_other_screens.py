import asyncio
import os
import threading

import pytest
from textual.containers import VerticalScroll

from ninefold.core.grid import to_line
from ninefold.opening.collection import Collection
from ninefold.storage.settings import Settings, settings_store
from ninefold.storage.times import times_store
from ninefold.ui.drawing import themes
from ninefold.ui.messages import Play
from tests.play.test_game import finish
from tests.puzzles import EASY, INVALID, MASTER, SEVERAL, UNSOLVABLE, at
from tests.storage.test_storage import put
from tests.ui.player import click, key, playing


async def choose(player, *labels):
    for label in labels:
        await player.click(label)


async def test_typing_a_puzzle_in_and_playing_it():
    async with playing() as player:
        await choose(player, "Open Puzzle", "Type it in")
        await player.press(" ".join(EASY[:40]) + " escape enter " + " ".join(EASY[40:]))
        await player.wait_for("One solution: Easy")
        assert "Single" not in player.text  # which would be a spoiler
        await player.press("enter")
        assert to_line(player.app.game.givens) == EASY


async def test_the_editor_warns_of_several_solutions_while_they_can_still_be_corrected():
    async with playing() as player:
        await choose(player, "Open Puzzle", "Type it in")
        await player.press("1 2 3 enter 4 escape escape enter end enter enter")
        assert "Press Enter again" in player.text and player.app.game is None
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
        assert player.page == "EditorScreen" and "cannot be played" in player.text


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
        assert to_line(player.app.screen.controller.position.grid) == MASTER


async def test_settings_apply_at_once_leave_the_game_alone_and_last():
    async with playing(EASY) as player:
        await player.press("7 h o enter down enter down enter down down down enter escape")
        game = player.app.game
        assert player.app.palette is themes.LIGHT and game.history.index == 1 and game.hint
        assert "H Show me" in player.text and "0:0" not in player.text
        await player.press("h j")
        assert game.cursor.cell == at("B4")
        await player.press("H")
        assert game.hint.shown and not game.clear_notes
        await player.press("escape ?")
        assert "↑ k ↓ j ← h → l" in player.text
    assert settings_store().load() == Settings("light", True, True, auto_clear_notes=False)
    async with playing() as player:
        assert player.app.palette is themes.LIGHT


async def test_damaged_files_are_mentioned_and_play_goes_on():
    put(settings_store(), b"{")
    put(times_store(), b"{")
    async with playing() as player:
        assert "settings.json is damaged" in player.text
        await player.press("enter enter")
        finish(player.app.game, player.app.game.mistakes().solution)
        await player.send(Play(player.app.game))
        assert "Solved" in player.text and "times.json" in player.text
        await player.press("escape up up enter enter")
        assert "for now only" in player.text and player.app.palette is themes.LIGHT
    assert settings_store().path.read_bytes() == times_store().path.read_bytes() == b"{"


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_every_screen_fits_and_its_key_bar_is_whole(size):
    tour = ["", "enter", "enter", "q y", "escape down down enter", "enter"]
    tour += ["q down enter", "q down down enter", "enter", "d"]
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
                if widget.display and not isinstance(widget.parent, VerticalScroll):
                    assert page.region.contains_region(widget.region), (player.page, widget)
            last = (page.bar_keys() or [binding for binding in page.BINDINGS if binding.show])[-1]
            assert last.description in player.lines[-1], player.page
        assert len(seen) == 14


async def test_fast_keys_keep_their_order_through_lists_a_field_and_fifty_screens(tmp_path):
    (tmp_path / "two.sdm").write_text(f"{MASTER}\n{EASY}\n")
    there_and_back = "enter down escape ? escape " * 12
    to_the_file = f"down down down enter enter {' '.join(str(tmp_path))} / t w enter"
    async with playing() as player:
        await player.press(f"{there_and_back} {to_the_file} down enter enter 7 p p tab 9")
        assert to_line(player.app.game.position.grid) == "461875293" + EASY[9:]


async def test_a_double_click_chooses_once():
    async with playing() as player:
        player.app.CLICK_CHAIN_TIME_THRESHOLD = 60
        await player.press("enter")
        over_both = next(y for y, line in enumerate(player.lines) if "Medium" in line)
        await player.press("escape")
        await player.send(*click(20, over_both), *click(21, over_both))
        assert len(player.app.screen_stack) == 3 and player.app.game is None


async def test_a_dropped_file_opens_on_the_menu_and_in_the_picker(tmp_path):
    (tmp_path / "my puzzle.txt").write_text(EASY)
    for route in ("", "down down down enter enter x"):
        async with playing() as player:
            await player.press(route)
            await player.paste(f"{tmp_path}/my\\ puzzle.txt ")
            await player.press("enter enter" if route else "enter")
            assert to_line(player.app.game.givens) == EASY


async def test_the_picker_reads_a_folder_once(tmp_path, monkeypatch):
    for name in ("abc", "abd"):
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path)
    read, scandir = [], os.scandir
    async with playing() as player:
        monkeypatch.setattr("os.scandir", lambda folder: read.append(folder) or scandir(folder))
        await player.press("down down down enter enter a b d")
        assert read == ["."] and "abd" in player.text and "abc" not in player.text


@pytest.mark.parametrize("way_out", ["escape", "ctrl+c"])
async def test_slow_reading_takes_keys_and_stops_when_it_is_called_off(monkeypatch, way_out):
    closed = threading.Event()
    monkeypatch.setattr("ninefold.ui.opening.collection.PATIENCE", 0)
    monkeypatch.setattr(Collection, "page", lambda *_: closed.wait(20))
    monkeypatch.setattr(Collection, "close", lambda _: closed.set())
    async with playing() as player:
        await player.paste("a long log")
        assert "Reading…" in player.text
        player.app.post_message(key(way_out))
        await asyncio.to_thread(closed.wait, 10 if way_out == "escape" else 0.1)
        assert closed.is_set() or way_out == "ctrl+c"
    assert closed.is_set()


async def test_a_list_whose_reading_is_called_off_closes(monkeypatch):
    closed = threading.Event()
    async with playing() as player:
        await player.paste(f"{EASY}\n" * 150)
        monkeypatch.setattr("ninefold.ui.opening.collection.PATIENCE", 0)
        monkeypatch.setattr(Collection, "page", lambda *_: closed.wait(20))
        monkeypatch.setattr(Collection, "close", lambda _: closed.set())
        await player.press("right escape")
        assert player.page == "MainMenu"


async def test_left_goes_back_through_a_settings_values():
    async with playing(EASY) as player:
        await player.press("o right right left")
        assert player.app.settings.theme == "light"


@pytest.mark.parametrize(
    ("route", "words"),
    [("down enter ?", "previous, next month"), ("enter enter q y v ?", "the summary")],
    ids=["calendar", "review"],
)
async def test_help_lists_the_keys_of_the_screen_that_it_is_opened_from(route, words):
    async with playing() as player:
        await player.press(route)
        assert words in player.text and "Fill the grid" not in player.text


@pytest.mark.parametrize("route", ["enter enter h", "down down enter down down enter enter"])
async def test_the_narrowest_key_bar_keeps_the_way_out(route):
    async with playing(size=(40, 16)) as player:
        await player.press(route)
        assert "Esc" in player.lines[-1]
