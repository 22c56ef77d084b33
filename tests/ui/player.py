"""Plays the app under Textual's Pilot, and reads the screen."""

from contextlib import asynccontextmanager

from textual import events
from textual.geometry import Size

from ninefold.core.grid import from_line
from ninefold.play.game import Game
from ninefold.ui.app import NinefoldApp


class Player:
    """Input is posted to the app in bursts, as a terminal's driver does it."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    async def send(self, *messages):
        for message in messages:
            self.app.post_message(message)
        await self.pilot.pause(0)
        await self.pilot.pause(0)

    async def press(self, keys):
        await self.send(*map(key, keys.split()))

    async def paste(self, text):
        await self.send(events.Paste(text))

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)

    async def click(self, words):
        y, line = next((y, line) for y, line in enumerate(self.lines) if words in line)
        await self.send(click(line.index(words), y))

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def page(self):
        return type(self.app.screen).__name__


def key(name):
    return events.Key(name, name if len(name) == 1 else None)


def click(x, y, kind=events.MouseDown):
    return kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y)


def resize(width, height):
    return events.Resize(Size(width, height), Size(width, height))


@asynccontextmanager
async def playing(line=None, size=(80, 24)):
    app = NinefoldApp(Game(from_line(line)) if line else None)
    async with app.run_test(size=size, notifications=True) as pilot:
        player = Player(pilot)
        await player.send()
        yield player
