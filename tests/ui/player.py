"""Plays the app under Textual's Pilot, and reads the screen."""

import asyncio
from contextlib import asynccontextmanager

from textual import events
from textual._context import visible_screen_stack
from textual.geometry import Size
from textual.keys import _character_to_key

from ninefold.core.grid import from_line
from ninefold.play.game import Game
from ninefold.ui.app import NinefoldApp
from tests.puzzles import at


class Player:
    """Input is posted to the app in bursts, as a terminal's driver does it."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def send(self, *messages):
        for message in messages:
            self.app.post_message(message)
        # Until the app has taken the messages from its queue, `input_done` knows nothing of them.
        taken = asyncio.Event()
        self.app.post_message(events.Callback(taken.set))
        while self.app.is_running and not taken.is_set():
            await asyncio.sleep(0.001)
        await self.pilot.pause(0)
        await self.app.input_done.wait()
        await self.pilot.pause(0)

    async def press(self, keys):
        await self.send(*map(key, keys.split()))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def wait_for(self, words):
        """Wait for what a worker is to put on the screen."""
        async with asyncio.timeout(20):
            while words not in self.text + self.beside_board:
                await self.pilot.pause(0.02)

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)

    async def click(self, words):
        assert words in self.text, self.text
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.send(*click(line.index(words), y))

    def middle_of(self, name):
        """Where a cell is on the screen."""
        board = self.app.screen.desk.board
        return board.region.offset + board.cell_size.corner(at(name)) + board.cell_size.middle

    async def click_cell(self, name, **how):
        await self.send(*click(*self.middle_of(name), **how))

    async def drag(self, names):
        first, *rest = map(self.middle_of, names.split())
        moves = (mouse(events.MouseMove, *place) for place in rest)
        await self.send(mouse(events.MouseDown, *first), *moves, mouse(events.MouseUp, *rest[-1]))

    @property
    def strips(self):
        visible_screen_stack.set(self.app._background_screens)  # what shows around a dialog
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        lines = [strip.text for strip in self.strips]
        assert all(line.isprintable() for line in lines), "a tag was not written out"
        return lines

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def beside_board(self):
        """The words of the panel and the card, as one line."""
        left = self.app.arrangement.panel.x
        return " ".join(" ".join(line[left:] for line in self.lines).split())

    @property
    def board_lines(self):
        x, y, width, height = self.app.arrangement.board
        return [line[x : x + width] for line in self.lines[y : y + height]]

    @property
    def page(self):
        return type(self.app.screen).__name__


def key(name):
    return events.Key(_character_to_key(name), name) if len(name) == 1 else events.Key(name, None)


def mouse(kind, x, y, button=1, ctrl=False):
    return kind(None, x, y, 0, 0, button, False, False, ctrl, screen_x=x, screen_y=y)


def click(x, y, **how):
    return mouse(events.MouseDown, x, y, **how), mouse(events.MouseUp, x, y, **how)


def resize(width, height):
    return events.Resize(Size(width, height), Size(width, height))


@asynccontextmanager
async def playing(line=None, size=(80, 24), game=None):
    app = NinefoldApp(Game(from_line(line)) if line else game)
    app.CLICK_CHAIN_TIME_THRESHOLD = 0  # or two clicks in one place would make a double click
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.send()
        yield player
