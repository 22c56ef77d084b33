import pytest
from textual.geometry import Offset

from ninefold.core.grid import cell_name, from_line
from ninefold.logic.levels import Level
from ninefold.play.clock import Clock
from ninefold.play.commands import Phase
from ninefold.play.game import Game
from ninefold.storage.times import times_store
from ninefold.views.scene import SMALL_DIGITS
from tests.commands import Time
from tests.puzzles import EASY, EMPTY, SEVERAL, SOLVED, at
from tests.ui.player import click, playing


def keys_to_fill(puzzle, solution):
    return "".join(f"g{cell_name(c)}{solution[c]}" for c in range(81) if puzzle[c] == ".")


def backgrounds(player):
    """By cell: the colour that fills it."""
    board, found = player.app.screen.desk.board, {}
    for y, strip in enumerate(player.strips):
        for x, style in enumerate(s.style for s in strip for _ in s.text):
            found[Offset(x, y) - board.region.offset] = style.bgcolor
    return [found[board.cell_size.corner(cell)] for cell in range(81)]


async def test_from_the_menu_to_a_win_and_on_to_the_next_game(monkeypatch):
    async with playing() as player:
        await player.press("enter escape enter down enter")
        assert "Medium" in player.text
        game = player.app.game
        puzzle = "".join(str(digit or ".") for digit in game.givens)
        monkeypatch.setattr("ninefold.play.game.FASTEST_DIGIT", 0)
        await player.press(" ".join(keys_to_fill(puzzle, game.mistakes().solution)) + " u h 1 n")
        await player.wait_for("Next: ")
        assert "Solved" in player.text and "A new best time!" in player.text
        assert "PgDn" not in player.text
        assert len(times_store().load()[Level.MEDIUM].best) == 1
        await player.press("enter")
        assert player.app.game is not game and player.app.game.level is Level.MEDIUM


async def test_whole_units_light_up_and_the_panel_says_which():
    async with playing(EASY) as player:
        await player.press("g i 2")
        before = backgrounds(player)
        await player.press("g a 5 4 g i 2")
        after = backgrounds(player)
        tinted = {cell for cell in range(81) if after[cell] != before[cell]}
        assert tinted == {*range(9), *range(4, 81, 9), 12, 14, 21, 23}
        assert player.text.count("4!") == 4
        assert "Rows✗ Columns✗ Boxes✗" in player.text
        await player.press("ctrl+z")
        assert backgrounds(player) == before


@pytest.mark.parametrize("size", [(40, 16), (70, 20)])
async def test_the_smallest_board_lists_the_cursors_notes_and_shows_the_whole_solution(size):
    async with playing(EASY, size) as player:
        await player.press("a g c 5")
        assert "C5 137" in player.text
        await player.press("q y")
        assert "Solution" in player.text
        assert not player.app.screen.desk.card_view.region.overlaps(
            player.app.screen.desk.board.region
        )


async def test_a_slip_or_a_stray_paste_changes_nothing():
    async with playing(EASY) as player:
        await player.press("g j 7")
        await player.paste("https://example.org/?s=1")
        await player.paste("quickly")
        game = player.app.game
        assert (player.page, game.history.index, game.hints_used) == ("GameScreen", 0, 0)


async def test_a_window_that_is_too_small_still_asks_before_giving_up():
    async with playing(EASY, (24, 6)) as player:
        await player.press("ctrl+c")
        assert "Give up?" in player.text


@pytest.mark.parametrize("height", [24, 23])
async def test_every_pencil_mark_shows_at_80_columns(height):
    async with playing(EMPTY, (80, height)) as player:
        await player.press("enter a")
        assert [player.text.count(mark) for mark in SMALL_DIGITS[1:]] == [81] * 9


async def test_the_board_follows_the_window_and_clicks_find_their_cells():
    async with playing(EASY) as player:
        for size, height in (((120, 40), 38), ((80, 24), 20), ((80, 20), 19), ((40, 16), 14)):
            await player.resize(*size)
            board = player.app.screen.desk.board.region
            assert board.height == height and player.app.screen.region.contains_region(board)
            await player.send(*click(board.right - 2, board.y + 2))
            assert player.app.game.cursor.cell == at("A9")
            await player.send(*click(board.x + 3, board.bottom - 2))
            assert player.app.game.cursor.cell == at("I1")
        await player.resize(20, 6)
        await player.press("tab 5")
        assert "Terminal too small" in player.text and "40x16" in player.text
        await player.resize(80, 24)
        assert "Rows" in player.text and player.app.game.history.index == 0


async def test_a_game_by_mouse_alone():
    async with playing(EASY) as player:
        await player.click("7 8 9")
        assert player.app.game.position.grid[at("A5")] == 7
        for words in ("Undo", "Digits", "7 8 9"):
            await player.click(words)
        assert player.app.game.position.notes_in(at("A5")) == {7}
        for words in ("More", "Pause", "Resume", "Give up", "Yes", "Back", "Settings", "Back"):
            await player.click(words)
        assert player.page == "MainMenu"


@pytest.mark.parametrize(
    "keys", ["q", "ctrl+c", "ctrl+q", "escape", "p q", "? q", "f1 ctrl+c", "o ctrl+q", "g ctrl+c"]
)
async def test_every_way_out_asks_first_and_then_shows_the_solution(keys):
    async with playing(EASY) as player:
        await player.press(f"7 tab 1 {keys}")
        assert "Give up" in player.text
        await player.press("y")
        board = "".join(player.board_lines[1:])
        assert "Solution" in player.text and "".join(c for c in board if c in "123456789") == SOLVED
        assert "7✓" in board and "¹✗" in board


async def test_escape_first_cancels_what_is_pending():
    async with playing(EASY) as player:
        await player.press("f 4 h g b escape escape escape")
        game = player.app.game
        assert (game.phase, game.hint, game.cursor.highlight, game.history.index) == (
            Phase.PLAYING,
            None,
            0,
            0,
        )


async def test_the_time_of_a_suspension_is_left_out():
    async with playing(EASY) as player:
        clock, time = player.app.game.clock, Time()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("ninefold.ui.board.ticking.LONGEST_TICK", -1)
            clock._now, time.now = time, clock._now() + 600
            player.app.screen.ticking.look(player.app.screen.controller)
        assert clock.seconds < 60


async def test_the_terminals_own_cursor_sits_on_the_current_cell():
    async with playing(EASY) as player:
        await player.press("g e 7")
        assert player.app.cursor_position == player.middle_of("E7")


async def test_pause_hides_the_board():
    async with playing(EASY) as player:
        for keys in ("a p", "q", "n"):
            await player.press(keys)
            assert not any(c.isdigit() for line in player.board_lines[1:] for c in line)


async def test_a_full_wrong_board_says_so():
    async with playing(EASY) as player:
        await player.press(" ".join(keys_to_fill(EASY, "1" * 81)))
        assert "full, but" in player.text
        await player.press(" ".join(keys_to_fill(EASY, SOLVED)))
        assert "Solved" in player.text and "faster than" in player.text


async def test_several_solutions_are_played_after_a_warning():
    async with playing(SEVERAL) as player:
        await player.press("1")
        assert "Several solutions" in player.text
        await player.press("enter 1")
        assert player.app.game.history.index == 1 and "Custom" in player.text


async def test_the_panel_counts_the_digits_that_are_left():
    async with playing(EASY) as player:
        assert "Left  3 3 6 4 4 5 8 6 3" in player.text
        await player.press("7")
        assert "Left  3 3 6 4 4 5 7 6 3" in player.text


async def changed_by(player, keys):
    before = backgrounds(player)
    await player.press(keys)
    after = backgrounds(player)
    return {cell for cell in range(81) if after[cell] != before[cell]}


async def test_a_highlight_lights_every_copy_of_its_digit():
    async with playing(EASY) as player:
        assert await changed_by(player, "f 4") > {c for c in range(81) if EASY[c] == "4"}


async def test_a_hint_lights_where_to_look_and_then_its_cell():
    async with playing(EASY) as player:
        await player.press("g c 1")
        area = await changed_by(player, "h")
        ((cell, _),) = player.app.game.hint.step.place
        assert len(area) == 9 and cell in area and cell in await changed_by(player, "h")


async def test_a_check_crosses_the_wrong_entries_only():
    async with playing(EASY) as player:
        await player.press("7 g c 5 3 c n")
        assert player.text.count("3✗") == 1 and "7✗" not in player.text


async def test_a_check_names_a_cell_whose_true_digit_is_eliminated_and_rewinds():
    async with playing(EASY) as player:
        await player.press("a n g c 5 1 g i 2 c")
        assert "1 mistake" in player.text and "C5" in player.text and "✗" in player.text
        await player.press("y")
        assert "Rewound" in player.text and not player.app.game.position.eliminated


async def test_capitals_act_as_small_letters():
    async with playing(EASY) as player:
        await player.press("A U R Q Y")
        assert "Solution" in player.text and player.app.game.position.notes


async def test_under_a_pause_the_game_follows_the_theme_and_the_window():
    async with playing(EASY) as player:
        before = player.strips[1]
        await player.press("p o enter escape")
        assert {s.style.bgcolor for s in player.strips[1]}.isdisjoint(
            s.style.bgcolor for s in before
        )
        await player.resize(30, 10)
        assert "too small" in player.text and "Paused" not in player.text


async def test_the_clock_stands_in_a_window_that_is_too_small_for_the_board():
    time = Time()
    async with playing(game=Game(from_line(EASY), clock=Clock(time))) as player:
        for size in [(20, 6), (80, 24)]:
            await player.resize(*size)
            time.now += 0.5
        assert player.app.game.clock.seconds == 0.5
