"""The strong solver's tools, by keys and by mouse."""

import asyncio
import json
import os
import sys

import pytest
from textual import events

from ninefold.core.grid import PEERS, cell_name, from_line, to_line
from ninefold.logic.levels import Level
from ninefold.play.commands import Origin
from ninefold.play.cursor import Cursor, Mode
from ninefold.play.game import Game
from ninefold.play.moves import FillNotes, Place
from ninefold.play.position import Position
from ninefold.storage.settings import settings_store
from ninefold.ui.drawing.celebrations import victory, wave
from ninefold.ui.drawing.cells import draw_cell
from ninefold.ui.drawing.geometry import LARGE, MEDIUM
from ninefold.ui.drawing.themes import COLOURLESS, DARK
from ninefold.ui.keymap import KeyMapError, checked_keymap
from ninefold.ui.keys import VIM_KEYMAP
from ninefold.views.scene import Ink, Look, Tint
from ninefold.views.scenes import playing_scene, position_scene
from tests.puzzles import EASY, INVALID, MASTER, SOLVED, at
from tests.ui.player import playing
from tests.ui.test_scenes import tinted


def store_settings(**settings):
    path = settings_store().path
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps({"version": 1, **settings}))


def lines_of(look, size=MEDIUM, palette=DARK):
    return ["".join(g.character for g in row) for row in draw_cell(look, size, palette, False)]


@pytest.mark.parametrize(
    ("notes", "marks", "size", "lines"),
    [
        ("19", "", MEDIUM, [" ¹⁹  ", "     "]),
        ("24589", "", MEDIUM, ["²⁴⁵⁸⁹", "     "]),
        ("123456789", "", MEDIUM, ["¹²³⁴⁵", "⁶⁷⁸⁹ "]),
        ("489", "48", MEDIUM, [" ₄₈⁹ ", "     "]),
        ("5", "", MEDIUM._replace(simple=True), ["⁵    ", "     "]),
        ("19", "7", LARGE, [" 1     ", "       ", " 7   9 ", "       "]),
        ("159", "", LARGE._replace(packed=True), ["       ", "  159  ", "       ", "       "]),
    ],
)
def test_where_notes_and_box_marks_go(notes, marks, size, lines):
    look = Look(notes=frozenset(map(int, notes)), marks=frozenset(map(int, marks)))
    assert lines_of(look, size) == lines


def test_without_colour_large_givens_and_entries_all_differ():
    looks = [Look(digit, ink) for digit in range(1, 10) for ink in (Ink.GIVEN, Ink.ENTRY)]
    assert len({"".join(lines_of(look, LARGE, COLOURLESS)) for look in looks}) == 18


@pytest.mark.parametrize("size", [(100, 30), (98, 39)])
async def test_a_large_window_has_a_number_pad_that_takes_clicks(size):
    async with playing(EASY, size=size) as player:
        await player.click("8 left")
        assert player.app.game.position.grid[at("A5")] == 7
        await player.click(" Undo  ")
        await player.click(" Notes ")
        await player.click("8 left")
        assert player.app.game.position.notes_in(at("A5")) == {7}


@pytest.mark.parametrize(("size", "words"), [((80, 24), "Holding 4"), ((40, 16), "Put 4 down")])
async def test_the_screen_says_that_a_digit_is_held_and_how_to_put_it_down(size, words):
    async with playing(EASY, size) as player:
        await player.press("f 4")
        assert words in player.text
        await player.click("Esc Put")
        assert not player.app.game.cursor.highlight


async def test_one_stroke_moves_by_a_box_or_writes_a_note_unless_its_sign_has_a_use():
    async with playing(MASTER) as player:
        await player.press("ctrl+right ctrl+up alt+5")
        await player.send(events.Key("shift+3", "#"))
        game = player.app.game
        assert game.position.notes_in(at("G4")) == {3, 5} and game.cursor.mode is Mode.DIGITS
        await player.send(events.Key("shift+7", "?"))
        assert player.page == "HelpScreen"


async def test_solve_cell_asks_once_if_a_record_is_at_stake():
    async with playing(game=Game(from_line(EASY), Origin.NEW_GAME, Level.EASY)) as player:
        await player.press("s")
        assert "no record" in player.text.replace("│", "") and not player.app.game.log
        await player.press("y tab s")
        assert player.app.game.hints_used == 2


def test_scanning_shows_where_a_digit_can_go_and_the_pairs_with_or_without_notes():
    givens = from_line(MASTER)
    for position in (Position(givens), Position(givens).apply(FillNotes())):
        threes = {cell for cell in range(81) if 3 in position.candidates(cell)}
        pairs = {cell for cell in range(81) if len(position.candidates(cell)) == 2}
        for cursor, expected in (
            (Cursor(highlight=3), threes),
            (Cursor(pairs=True), pairs),
            (Cursor(highlight=3, pairs=True), threes & pairs),
        ):
            assert tinted(playing_scene(position, givens, cursor, True), Tint.SOUGHT) == expected
    assert tinted(playing_scene(position, givens, Cursor(), True), Tint.PEER) == PEERS[0]


def test_a_wave_lights_each_of_its_cells_and_a_cascade_shows_them_in_turn():
    solution = from_line(SOLVED)
    scene = position_scene(Position(solution), solution)
    seconds, scene_at = wave(0, range(9))
    moments = [tinted(scene_at(scene, seconds * n / 20), Tint.FLASH) for n in range(21)]
    assert set().union(*moments) == set(range(9)) and moments[0] == {0} and not moments[-1]
    seconds, scene_at = victory(80, [5, 40, 80])
    shown = [sum(bool(look.digit) for look in scene_at(scene, t).cells) for t in (0, 0.4, seconds)]
    assert shown == [78, 79, 81]


@pytest.mark.parametrize("celebrations", [True, False])
async def test_a_finished_row_flashes_unless_the_setting_is_off(celebrations):
    store_settings(celebrations=celebrations)
    async with playing(EASY) as player:
        begun = []
        player.app.screen.desk.run_worker = lambda work: begun.append(work.close())
        await player.press("7")
        assert not begun
        await player.press("g a 8 9 left")
        assert len(begun) == celebrations and player.app.game.cursor.cell == at("A7")


async def test_four_ways_to_select():
    async with playing(MASTER) as player:
        notes = player.app.game.history
        await player.press("shift+down shift+right 7")
        assert "3 selected" in player.text and "Notes" in player.text
        await player.press("g d 1 v g d 3 8 right")
        await player.drag("E4 F4 F5")
        await player.press("1")
        await player.click_cell("I1")
        await player.click_cell("I9", ctrl=True)
        await player.press("4")
        written = {(cell_name(cell), digit) for cell, digit in notes.position.notes}
        expected = {7: "A1 B1 B2", 8: "D1 D3", 1: "E4 F4 F5", 4: "I1 I9"}
        assert written == {(name, d) for d, names in expected.items() for name in names.split()}
        await player.press("escape")
        assert player.page == "GameScreen" and "Cell I9" in player.text


async def test_digit_first_by_mouse_alone_to_a_win():
    async with playing(EASY) as player:
        game = player.app.game
        await player.click_cell("B5")
        await player.click_cell("A5")
        assert game.history.index == 0
        await player.click_cell("I4", button=3)
        await player.click_cell("A5", button=3)
        assert game.cursor.highlight == 7 and game.position.notes_in(at("A5")) == {7}
        await player.click_cell("A5")
        await player.click_cell("B3")
        assert game.position.grid[at("A5")] == 7 and game.cursor.highlight == 2
        await player.click("8 9")
        assert game.cursor.highlight == 8
        await player.press("g b 1 enter")
        assert game.position.grid[at("B1")] == 8
        for cell in [cell for cell in range(81) if not game.position.grid[cell]][10:]:
            game.make(Place(cell, int(SOLVED[cell])))
        await player.click("More tools")
        await player.click("Finish")
        assert "Solved" in player.text and to_line(game.position.grid) == SOLVED


async def test_colouring_and_a_trial_by_mouse_alone():
    async with playing(MASTER) as player:
        game = player.app.game
        await player.click_cell("H7", button=3)
        for words in ("More tools", "Trial", "Colours", "3C"):
            await player.click(words)
        await player.click_cell("A1")
        await player.click_cell("A4", button=3)
        assert game.position.colours() == {(at("A1"), 3): 3, (at("A4"), 3): 4}
        await player.click("d Colours")
        await player.click_cell("A1")
        assert "3?" in player.text
        await player.click("Go back")
        assert game.position == Position(game.givens)


async def test_copy_takes_the_givens_alone():
    async with playing(EASY) as player:
        await player.press("7 y")
        assert player.app.clipboard == EASY


@pytest.mark.skipif(sys.platform != "linux", reason="uses X11's clipboard")
async def test_copy_reaches_the_system_and_its_errors_stay_off_the_screen(
    tmp_path, monkeypatch, capfd
):
    program = tmp_path / "xclip"
    program.write_text(f"#!/bin/sh\necho trouble >&2\ncat > '{tmp_path}/copied'\n")
    program.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    monkeypatch.setenv("DISPLAY", "any")
    async with playing(EASY) as player:
        await player.press("y")
        await asyncio.gather(*(w.wait() for w in player.app.workers if w.group == "default"))
    assert (tmp_path / "copied").read_text() == EASY and "trouble" not in capfd.readouterr().err


async def test_a_win_in_a_collection_leads_to_its_next_playable_puzzle():
    last = SOLVED[:80] + "."
    async with playing() as player:
        await player.paste(f".{SOLVED[1:]}\n{INVALID}\n{last}\n")
        await player.press(f"enter enter {SOLVED[0]}")
        assert "Next puzzle" in player.text
        await player.press("n")
        await player.wait_for("Hint")
        assert to_line(player.app.game.givens) == last
        await player.press("1")
        assert "Solved" in player.text and "Next puzzle" not in player.text


async def test_help_groups_the_keys_by_job_and_follows_the_key_map():
    store_settings(
        vim_keys=True,
        keys={
            "hint": "i",
            "undo": "r",
            "redo": "u",
            "help": "f2",
            "digit_4": "=",
            "cancel": "backslash",
        },
    )
    async with playing(EASY, size=(80, 90)) as player:
        await player.press("7 r i")
        assert player.app.game.history.index == 0 and "i Show me" in player.text
        await player.press("f2")
        assert player.page == "HelpScreen" and "i " in player.text
        await player.press("escape")
        await player.click("\\ Back")
        await player.press("f =")
        assert player.app.game.cursor.highlight == 4
        await player.press("f2 enter")
        lines = [" ".join(line.strip(" │").split()) for line in player.lines]
        order = ["Move and select", "Write", "r undo", "u redo", "Get help", "Scan", "The game"]
        assert [line for line in lines if line in order] == order


def test_a_seldom_used_action_gives_way_to_the_players_key():
    keymap = checked_keymap({"hint": "i,f5", "undo": "=", "restart": "j"}, {})
    assert (keymap["hint"], keymap["all_steps"], keymap["links"]) == ("i,f5", "h", "k")


async def test_a_bad_key_map_is_named_and_costs_nothing_else():
    store_settings(hide_clock=True, keys={"undo": "i", "hnit": "[b]"})
    async with playing(EASY) as player:
        assert '"hnit" is not an action' in player.app.screen.message and "0:0" not in player.text
        await player.press("7 u o enter")
        assert player.app.game.history.index == 0
    stored = json.loads(settings_store().path.read_text())
    assert stored["keys"] == {"undo": "i", "hnit": "[b]"} and stored["theme"] == "light"


@pytest.mark.parametrize(
    ("entries", "words"),
    [
        (["h"], "must be an object"),
        ({"hint": 5}, '"hint" must have a key'),
        ({"hint": ""}, '"hint" has "", which is not a key'),
        ({"hint": "ctlr+x"}, '"hint" has "ctlr+x", which is not a key'),
        ({"hint": "ctrl+i"}, "not a key"),
        ({"hint": "\x1b[2J"}, '"\\u001b[2J"'),
        ({"hint": "u"}, '"hint" has "u", and so has "undo"'),
        ({"hint": "?"}, 'so has "help"'),
        ({"undo": "j"}, 'so has "down"'),
        ({"quit": "Ctrl+C"}, "always quits"),
    ],
)
def test_what_is_wrong_with_a_key_map(entries, words):
    with pytest.raises(KeyMapError) as raised:
        checked_keymap(entries, VIM_KEYMAP)
    assert words in str(raised.value)
