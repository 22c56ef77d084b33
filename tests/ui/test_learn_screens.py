import pytest

from ninefold.core.grid import cell_name
from ninefold.learn.exercises import exercises_for
from ninefold.learn.lesson import Lesson
from ninefold.learn.pages import idea_pages
from ninefold.learn.tutorial import SOLUTION
from ninefold.logic.ladder import LADDER, TAUGHT
from ninefold.logic.levels import Level
from ninefold.storage.progress import progress_store
from ninefold.ui.board_screens import LessonScreen
from tests.learn.student import right_move, wrong_move
from tests.storage.test_storage import put
from tests.storage.writing import record_skills
from tests.ui.player import playing


async def make(player, move):
    cell, digit = move(player.app.screen.controller.attempt)
    await player.press(f"g {' '.join(cell_name(cell).lower())} {digit}")


async def test_from_a_first_launch_through_the_tutorial_to_a_whole_puzzle():
    async with playing() as player:
        assert "two-minute tutorial" in player.text
        await player.press("down down enter enter 9 6")
        assert "The cursor is on A3" in player.text
        await player.click_cell("B5")
        assert "The cursor is on A3" not in player.text
        await player.press("6 h 3 h 9")
        assert "press 0 or Backspace" in player.beside_board
        await player.press("backspace up 6 down down right n 5 7")
        for _ in range(7):
            await player.press("h")
            await player.press(str(SOLUTION[player.app.screen.controller.cursor.cell]))
        assert "Solved!" in player.text and progress_store().load().skills["rules"].mastered
        await player.press("enter")
        assert player.page == "GameScreen" and player.app.game.level is Level.EASY
        await player.press("q y escape")
        await player.click("Learn")
        assert "Last Digit" in player.text
        await player.press("enter h")
        assert "How to look" in player.text
        await player.press("d")
        assert "Together 1/2" in player.text
        await player.press("h")
        await make(player, right_move)
        await player.press("enter")
        assert "h Hint" in player.lines[-1] and "0:0" in player.text
        await make(player, wrong_move)
        assert "Not that" in player.text
        for _ in range(6):
            await make(player, right_move)
            await player.press("enter")
        assert "Mastered" in player.text and "✗✓✓✓✓✓" in player.text
        await player.press("escape")
        assert "Puzzle: Last Digit" in player.text and "1 of 4 mastered" in player.text
        await player.press("escape")
        assert "two-minute tutorial" not in player.text
        await player.press("enter enter")
        await player.wait_for("Watch for")
        assert player.page == "GameScreen"
        await player.press("q y")
        assert "Enter Learn" in player.lines[-1] and "New game" not in player.text
        await player.press("enter")
        await player.wait_for("1 of 4 mastered")


async def test_a_mixed_drill_names_nothing_until_the_try_is_over():
    record_skills(["x-wing"], mastered=True)
    async with playing() as player:
        for keys in ("down down enter", "enter", "?", "escape"):
            await player.press(keys)
            assert "X-Wing" not in player.text
        await make(player, wrong_move)
        await player.press("left")
        assert "X-Wing" in player.text
        await player.press("s")
        assert "0 of 1" in player.text and "Missed: X-Wing" in player.text


async def test_a_damaged_file_is_reported_once():
    put(progress_store(), b"{")
    async with playing() as player:
        await player.press("down down enter")
        assert "damaged" in player.text
        await player.press("escape enter")
        assert player.page == "LearnScreen" and "damaged" not in player.text


def test_the_pages_of_an_idea_lose_no_word():
    for technique in TAUGHT:
        pages = idea_pages(exercises_for(technique)[0])
        assert " ".join(page.text for page in pages).split() == LADDER[technique].lesson.split()


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_no_page_of_the_longest_lesson_scrolls(size):
    async with playing(size=size) as player:
        await player.app.push_screen(LessonScreen(Lesson("aic")))
        for _ in player.app.screen.controller.pages:
            assert "PgDn" not in player.text
            await player.press("enter")
        assert "Together" in player.text and not progress_store().path.exists()
        await player.press("escape")
        assert player.page == "MainMenu"


async def test_a_guided_position_is_picked_by_mouse_and_its_drill_has_the_lessons_tool():
    async with playing() as player:
        await player.app.push_screen(LessonScreen(Lesson("simple-colouring")))
        await player.press("d h")
        for cell in player.app.screen.controller.attempt.step.cells:
            await player.click_cell(cell_name(cell))
        assert "Together 3/3" in player.text and "d Colours" in player.lines[-1]
        await player.press("s p")
        assert not any(look.digit for look in player.app.screen_stack[-2].view.scene.cells)
        await player.press("p w")
        assert "Find it" in player.text
        await player.press("d 1")
        assert player.app.screen.controller.attempt.position.colours()


async def test_enter_that_turns_a_lessons_pages_never_goes_on_to_a_miss():
    async with playing() as player:
        await player.app.push_screen(LessonScreen(Lesson("last-digit")))
        await player.press("enter " * 14)
        assert "Together" in player.text and "Find the answer" in player.text
        await player.press("s enter enter")
        assert not player.app.course.skill("last-digit").tries
        await player.press("s")
        assert list(player.app.course.skill("last-digit").tries) == [False]


@pytest.mark.parametrize("size", [(80, 24), (40, 16)])
async def test_a_sprint_from_its_start_to_its_missed_boards_and_again(size):
    async with playing(size=size) as player:
        await player.click("Learn")
        await player.click("Sprint")
        assert "Three minutes" in player.text
        await player.press("enter")
        sprint = player.app.screen.controller
        for move in (right_move, right_move, wrong_move):
            cell, digit = move(sprint.attempt)
            await player.press(f"g {' '.join(cell_name(cell).lower())} {digit}")
        assert "No step lets" in player.text
        sprint.clock.set_back(169.5)
        await player.wait_for("score to beat")
        assert "2 points" in player.text and progress_store().load().best_sprint == 2
        await player.press("m")
        assert player.app.screen.controller.attempt.exercise == sprint.missed[0]
        await player.press("escape enter")
        assert player.app.screen.controller.earlier == (2, (2,))
