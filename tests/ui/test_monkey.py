"""Thousands of seeded random keys, clicks, pastes and resizes, across every screen."""

from random import Random

from textual import events

from ninefold.play.commands import Verb
from ninefold.ui.page import Page
from tests.commands import do
from tests.puzzles import EASY, INVALID, MASTER, SEVERAL
from tests.storage.writing import record_past_games, record_skills
from tests.ui.player import click, key, mouse, playing, resize

KEYS = [
    *"1234567890123456789hhhhhHgabfnursecpoy?q[].x/²évvbbddttzwm,-i=",
    "shift+right",
    "shift+down",
    "ctrl+r",
    "space",
    "tab",
    "shift+tab",
    "backspace",
]
KEYS += [
    "up",
    "down",
    "down",
    "left",
    "right",
    "enter",
    "enter",
    "escape",
    "pagedown",
    "end",
    "ctrl+c",
]
PASTES = [
    EASY,
    INVALID,
    SEVERAL,
    f"{EASY}\r{MASTER}\r1234567",
    "gb75u",
    "[/x]\x1b[2J",
    "",
    "\0",
    "?q",
]
SIZES = [(80, 24), (80, 24), (120, 40), (40, 16), (61, 17), (55, 30), (20, 6)]
# From the main menu to the screens that chance alone would seldom reach.
ROUTES = [
    "enter enter h h ? escape [ enter",
    "enter enter",
    "enter end enter",
    "enter enter 1 q y v tab",
    "down enter",
    "down down enter down down enter escape end enter",
    "down down enter down down down enter enter d",
    "down down enter down down down down enter enter d",
    "down down enter down enter enter",
    "down down down down enter t enter",
    "down down down down enter right enter x escape enter",
    "down down down enter enter",
    "down down down enter enter a enter",
    "down down down enter end enter",
    "down down down down enter",
    "up up up enter right end t m n down enter",
    "up up enter",
    "?",
]


def random_events(rng):
    chance = rng.random()
    if chance < 0.85:
        return [key(rng.choice(KEYS))]
    if chance < 0.96:
        place = rng.randrange(80), rng.randrange(24)
        stray = rng.choice(
            [events.MouseDown, events.MouseUp, events.MouseMove, events.MouseScrollDown]
        )
        how = rng.choice([{}, {}, {"button": 3}, {"ctrl": True}])
        return click(*place, **how) if chance < 0.93 else [mouse(stray, *place)]
    return [events.Paste(rng.choice(PASTES)) if chance < 0.99 else resize(*rng.choice(SIZES))]


def screens_under(base):
    """The classes under one that have none under them."""
    return {leaf for sub in base.__subclasses__() for leaf in screens_under(sub) or [sub.__name__]}


async def test_nothing_crashes_it(tmp_path, monkeypatch):
    (tmp_path / "a.sdm").write_text(f"{EASY}\n{MASTER}\nnot a puzzle 1\n")
    monkeypatch.chdir(tmp_path)
    record_skills(["x-wing"], mastered=True)  # for a workout
    record_past_games(3)
    rng, seen, games = Random(1), set(), {}
    # The puzzles that are dealt follow the seed too, so that a failure can be repeated.
    for module in ("play.dealing", "learn.activities", "learn.lesson", "learn.sprint"):
        monkeypatch.setattr(f"ninefold.{module}.Random", lambda seed=None: Random(rng.random()))
    async with playing() as player:
        app = player.app
        monkeypatch.setattr(app, "exit", lambda: None)
        for route in ROUTES + ROUTES[:2] * 2:
            app.call_later(app.action_menu)
            await player.send(resize(80, 24), key("f12"))
            for name in route.split():
                await player.press(name)
                seen.add(player.page)
            for _ in range(4):
                await player.send(*(event for _ in range(25) for event in random_events(rng)))
                assert player.text.strip()
                if app.game:
                    games.setdefault(app.game, app.game.givens)
        monkeypatch.undo()
    assert seen >= screens_under(Page)
    assert len(games) > 4
    for game, givens in games.items():
        for position in game.history.positions:
            assert all(digit in (0, now) for digit, now in zip(givens, position.grid, strict=True))
        if not game.over:
            do(game, Verb.RESUME)
            for _ in game.history.positions:
                do(game, Verb.UNDO)
            assert game.position.grid == givens and game.position is game.history.positions[0]
