import asyncio
import time
from threading import Event

import pytest

from ninefold.core.grid import from_line, to_line
from ninefold.formats.puzzle import Puzzle, Sighting
from ninefold.formats.stopping import StoppedError
from ninefold.opening.collection import Collection
from tests.formats.saved import hodoku
from tests.pictures.drawn import board
from tests.puzzles import DIFFICULT, EASY, INVALID, SOLVED, at
from tests.ui.player import playing


async def test_a_saved_game_opens_at_its_position():
    played = "86" + DIFFICULT[2:]
    async with playing() as player:
        await player.paste(hodoku(INVALID, INVALID[:-5] + "8" + INVALID[-4:]))
        assert player.page == "EditorScreen" and "Row A has 4" in player.text
        await player.paste(hodoku(DIFFICULT, played, [(at("B1"), 9)]))
        game = player.app.game
        assert player.page == "GameScreen" and "goes on" in player.text
        assert (to_line(game.givens), to_line(game.position.grid)) == (DIFFICULT, played)
        assert game.position.notes_in(at("B1")) == {5, 7}


async def test_a_dropped_picture_is_looked_over_and_then_played_with_its_entries(tmp_path):
    board(DIFFICULT, entries={0: "8", 1: "6"}).save(tmp_path / "stuck.png")
    async with playing() as player:
        await player.paste(f"'{tmp_path / 'stuck.png'}'")
        await player.wait_for("from a picture")
        assert player.page == "EditorScreen" and "28 givens" in player.text
        await player.press("enter")
        game = player.app.game
        assert (to_line(game.givens), to_line(game.position.grid)) == (
            DIFFICULT,
            "86" + DIFFICULT[2:],
        )


def pictured(count, doubtful=()):
    puzzle = Puzzle(from_line(DIFFICULT), sighting=Sighting("page 1", doubtful))
    return Collection("book.pdf", iter([puzzle] * count))


async def test_the_editor_says_what_to_do_until_no_cell_is_doubtful():
    async with playing(game=pictured(1, doubtful=(0, 1))) as player:
        await player.wait_for("Retype each cell")
        await player.press("space")
        assert "Retype each cell" in player.text
        await player.press("space")
        assert "Retype each cell" not in player.text


async def test_a_long_pdf_is_listed_a_dozen_at_a_time():
    async with playing(game=pictured(13)) as player:
        await player.wait_for("book.pdf")
        assert len(player.app.screen.menu.items) == 12
        await player.press("right")
        await player.wait_for("13")
        assert len(player.app.screen.menu.items) == 1


async def test_a_long_path_leaves_room_for_the_cause(tmp_path):
    path = tmp_path / ("folder" * 30) / "cut.png"
    path.parent.mkdir()
    path.write_bytes(b"\x89PNG")
    async with playing() as player:
        await player.paste(str(path))
        await player.wait_for("cut.png: found a picture that is damaged")


async def test_esc_calls_off_the_reading_of_a_picture(tmp_path, monkeypatch):
    stopped = Event()

    def endless(_, checkpoint):
        try:
            for _ in range(1500):
                checkpoint()
                time.sleep(0.01)
        except StoppedError:
            stopped.set()
            raise

    monkeypatch.setattr("ninefold.pictures.reading.read_picture", endless)
    monkeypatch.setattr("ninefold.ui.opening.collection.PATIENCE", 0)
    board(EASY).save(tmp_path / "slow.png")
    async with playing() as player:
        await player.paste(str(tmp_path / "slow.png"))
        await player.wait_for("Reading")
        await player.press("escape")
        assert await asyncio.to_thread(stopped.wait, 10)
        assert "New Game" in player.text and "Reading" not in player.text


async def test_an_unsure_board_is_marked_in_the_list_and_never_played_unseen():
    sure = Puzzle(from_line(SOLVED[:80] + "."), sighting=Sighting("page 1", ()))
    unsure = Puzzle(from_line(DIFFICULT), sighting=Sighting("page 2", (0,), sure=False))
    async with playing(game=Collection("book.pdf", iter([sure, unsure]))) as player:
        await player.wait_for("Unsure")
        await player.press("enter enter 1 n")
        await player.wait_for("Retype each cell")
        await player.press("enter")
        assert player.page == "EditorScreen" and "misread" in player.text
        assert "One solution" not in player.text
        await player.press("enter")
        assert to_line(player.app.game.givens) == DIFFICULT


@pytest.mark.parametrize("route", ["", "down down down enter enter"])
async def test_several_dropped_files_make_one_list(tmp_path, route):
    (tmp_path / "a b.txt").write_text(EASY)
    async with playing() as player:
        await player.press(route)
        await player.paste(f"'{tmp_path}/a b.txt' {tmp_path}/gone.txt file://{tmp_path} ")
        await player.wait_for("3 files")
        assert EASY[:9] in player.text and "No such" in player.text and "a folder" in player.text


async def test_a_drop_is_refused_during_a_game_and_opened_after_it(tmp_path):
    (tmp_path / "a.txt").write_text(DIFFICULT)
    async with playing(EASY) as player:
        await player.paste(f"{tmp_path}/a.txt")
        assert "A file or a link" in player.text and not player.app.game.log
        await player.press("q y")
        await player.paste(f"{tmp_path}/a.txt")
        await player.wait_for("28 givens")
