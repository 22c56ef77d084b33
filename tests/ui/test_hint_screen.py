"""Stepping through hints on the screen."""

import re

import pytest

from ninefold.core.tags import render
from ninefold.learn.exercises import exercises_for
from ninefold.logic.ladder import LADDER
from ninefold.logic.step import Frame
from ninefold.logic.wording import LONGEST_FRAME
from ninefold.play.game import Game
from ninefold.play.hints import Hint
from ninefold.storage.settings import settings_store
from tests.play.test_hints import at_a_chain
from tests.puzzles import EASY, INKALA
from tests.ui.player import playing


def card_words(player):
    x, y, width, height = player.app.screen.desk.card_view.region
    lines = (line[x : x + width] for line in player.lines[y : y + height])
    return re.sub(r"[\s│]+", " ", " ".join(lines))


async def test_keys_step_through_the_frames_open_the_lesson_and_apply():
    async with playing(game=at_a_chain()) as player:
        game = player.app.game
        step, moves = game.hint.step, game.history.index
        count, technique = len(step.frames), LADDER[step.technique]
        assert technique.name in card_words(player) and "h Show me" in player.text
        await player.press("h h ]")
        assert f"Hint 3/{count}" in player.text and render(step.frames[2].text) in card_words(
            player
        )
        assert "Goal: " in player.text and "Digit 1 2" not in player.text
        await player.click("[ Previous")
        assert f"Hint 2/{count}" in player.text
        await player.press("?")
        assert player.page == "HelpScreen" and technique.lesson[:40] in player.text
        await player.press("?")
        assert f"Hint 2/{count}" in player.text
        await player.press("enter")
        assert game.history.index == moves + 1 and set(step.eliminate) <= set(
            game.position.eliminated
        )
        assert "h Hint" in player.text
        await player.press("enter ?")
        assert game.history.index == moves + 1 and player.page == "HelpScreen"


async def test_the_longest_frame_never_needs_scrolling():
    async with playing(game=at_a_chain()) as player:
        game = player.app.game
        text = ("So column 5 cannot be possible. " * 9)[: LONGEST_FRAME - 4] + "End."
        frames = [*game.hint.frames, Frame(text)]
        game.hint = game.hint._replace(frames=frames, shown=99)
        await player.press("]")
        for size in [(80, 24), (75, 23), (40, 16), (57, 16), (51, 25), (120, 40)]:
            await player.resize(*size)
            await player.send()
            assert text in card_words(player), size


async def test_the_first_frame_takes_the_cursor_to_its_cell_and_the_mode_still_shows():
    async with playing(EASY) as player:
        await player.press("h h n")
        ((cell, digit),) = player.app.game.hint.step.place
        assert player.app.screen.view.scene.cursor == cell and "Notes" in player.text
        await player.press(f"n {digit}")
        assert player.app.game.position.grid[cell] == digit


async def test_a_dialog_leaves_the_corner_of_the_board_alone():
    async with playing(EASY) as player:
        await player.press("q")
        assert [line[:3] for line in player.board_lines[1:3]] == [" ┏━", "A┃ "]


@pytest.mark.parametrize(("keys", "words"), [("h", "Reveal"), ("h q", "Give up?")])
async def test_a_slow_search_ends_by_itself_and_holds_up_no_key(tiny_slices, keys, words):
    async with playing(INKALA) as player:
        await player.press(keys)
        assert words in player.text or "Looking" in player.text
        await player.wait_for(words)


def at_a_step(technique, shown, index=0):
    exercise = exercises_for(technique)[index]
    game, step = Game(exercise.grid), next(LADDER[technique].steps(exercise.board()))
    game.hint = Hint.of(step, min(shown, len(step.frames)))._replace(board=exercise.position())
    return game


@pytest.mark.parametrize("r1c1", [False, True])
async def test_a_chain_ends_with_its_eureka_line_only_where_cells_are_named_r1c1(r1c1):
    settings_store().update(lambda stored: stored.update(r1c1=r1c1))
    async with playing(size=(130, 44), game=at_a_step("aic", 99, index=5)) as player:
        words = card_words(player)
        assert ("- loop =>" in words) == ("<>" in words) == r1c1


async def test_a_forcing_chain_rules_its_digit_out_only_at_the_end():
    async with playing(game=at_a_step("forcing-chain", 1)) as player:
        assert "would be true" in card_words(player) and "ruled out" not in card_words(player)
        await player.press("] " * len(player.app.game.hint.frames))
        assert "ruled out" in card_words(player)
