"""Drills and Sprint: how soon the next board is on show, and how many positions are solved."""

import asyncio
import time
from random import Random
from statistics import median

from ninefold.learn.drill import Drill
from ninefold.learn.sprint import Sprint
from ninefold.ui.board_screens import DrillScreen, SprintScreen
from tests.benchmarks.measure import own_home
from tests.learn.student import right_move, success_rate
from tests.storage.writing import record_skills
from tests.ui.player import playing

BOARDS = 50  # for each figure


async def busy(player, key):
    """The CPU milliseconds from a key until the screen has been brought up to date."""
    screen, drawn = player.app.screen, []
    after_action = screen.after_action
    screen.after_action = lambda: (after_action(), drawn.append(time.process_time()))
    began = time.process_time()
    await player.press(key)
    del screen.after_action
    await player.pilot.pause(0.1)  # as a player would, who has yet to find the next step
    return 1000 * (drawn[-1] - began)


async def report(name, make_screen):
    async with playing() as player:
        await player.app.push_screen(screen := make_screen(player.app.course))
        is_sprint, moves, boards = isinstance(screen, SprintScreen), [], []
        await player.press("enter" if is_sprint else "right")
        for _ in range(BOARDS):
            moves.append(await busy(player, "right"))
            attempt = screen.controller.attempt
            attempt.cursor.cell, digit = right_move(attempt)
            answered = await busy(player, str(digit))
            boards.append(answered if is_sprint else await busy(player, "enter"))
    ratio = median(boards) / median(moves)
    print(f"{name}: {median(boards):.0f} ms, worst {max(boards):.0f}; {ratio:.1f} cursor moves")


if __name__ == "__main__":
    with own_home():
        asyncio.run(report("Sprint", lambda course: SprintScreen(Sprint(course, Random(1)))))
        for id in ("pointing", "forcing-chain"):
            record_skills([id], mastered=True)
            asyncio.run(report(id, lambda course, id=id: DrillScreen(Drill(course, id, Random(1)))))
        for ability in (10, 35, 65, 100, 130):
            rate = success_rate(ability, "pointing", 1000, Random(1))
            print(f"A learner who gets one in two at grade {ability} solves {rate:.0%}")
