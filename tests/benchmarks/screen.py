"""The game beside a bare Textual app on a pseudo-terminal: first frame, cursor move, memory."""

import os
import select
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from statistics import median

from tests.benchmarks.measure import NINEFOLD
from tests.puzzles import MASTER
from tests.terminal.pty_terminal import Terminal

LEAST_APP = """
import textual.app, textual.widgets
label = textual.widgets.Static("Rows")
class Least(textual.app.App):
    def compose(self):
        return [label]
    def on_key(self, key):
        label.update(key.name, layout=False)
Least().run()
"""


def drain(terminal, quiet):
    """Read until there is a silence, without the cost of parsing. Returns when it began."""
    last = time.perf_counter()
    while select.select([terminal.master], [], [], quiet)[0]:
        os.read(terminal.master, 1 << 16)
        last = time.perf_counter()
    return last


@contextmanager
def started(command, shows=b"Rows"):
    """The command, once its first frame is there, and the milliseconds that it took."""
    began, seen = time.perf_counter(), b""
    with tempfile.TemporaryDirectory() as home:
        environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "XDG_CONFIG_HOME": home}
        with Terminal(command, **environment) as terminal:
            while shows not in seen:
                seen += os.read(terminal.master, 1 << 16)
            yield terminal, 1000 * (time.perf_counter() - began)


def first_frame(command):
    with started(command) as (_, milliseconds):
        return milliseconds


def first_prompt(command):
    """For the game, the first prompt of plain mode. For the bare app, its first frame."""
    plain = command[0] == NINEFOLD
    with started([*command, "--plain"] if plain else command, b"> " if plain else b"Rows") as run:
        return run[1]


def move(command):
    with started(command) as (terminal, _):
        drain(terminal, 0.5)
        moves = []
        for arrow in "CCB" * 14:  # a walk over the whole board
            began = time.perf_counter()
            terminal.type(f"\x1b[{arrow}")
            moves.append(drain(terminal, 0.06) - began)
        return 1000 * median(moves)


def memory(command):
    with started(command) as (terminal, _):
        drain(terminal, 0.5)
        return resident(terminal)


def resident(terminal):
    return int(subprocess.check_output(["ps", "-o", "rss=", str(terminal.process.pid)])) / 1024


def growth(moves):
    """The megabytes that this many moves add to a board that is full of notes."""
    with tempfile.TemporaryDirectory() as home:
        command = [NINEFOLD, "play", MASTER]
        with Terminal(command, XDG_CONFIG_HOME=home) as terminal:
            terminal.wait_for("Rows")
            terminal.type("an")
            drain(terminal, 0.5)
            before = resident(terminal)
            for _ in range(moves // 100):
                terminal.type("3578" * 25)
                drain(terminal, 0.1)
            terminal.type("q")
            terminal.wait_for("Give up")
            return resident(terminal) - before


if __name__ == "__main__":
    game, least = [NINEFOLD, "play", MASTER], [sys.executable, "-c", LEAST_APP]
    for measure, count in ((first_frame, 31), (first_prompt, 11), (move, 7), (memory, 3)):
        pairs = [(measure(game), measure(least)) for _ in range(count)]
        ours, bare = (median(side) for side in zip(*pairs, strict=True))
        ratio = median(a / b for a, b in pairs)
        print(f"{measure.__name__}: {ours:.1f} against {bare:.1f}; median ratio {ratio:.2f}")
    print(f"10,000 note keys add {growth(10_000):.1f} MB")
