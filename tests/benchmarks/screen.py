"""The game beside a bare Textual app on a pseudo-terminal: first frame, cursor move, memory."""

import os
import select
import subprocess
import sys
import tempfile
import time
from statistics import median
from typing import NamedTuple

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


class Feel(NamedTuple):
    first_frame: float  # milliseconds
    move: float  # milliseconds
    memory: float  # megabytes resident


def drain(terminal, quiet):
    """Read until there is a silence, without the cost of parsing. Returns when it began."""
    last = time.perf_counter()
    while select.select([terminal.master], [], [], quiet)[0]:
        os.read(terminal.master, 1 << 16)
        last = time.perf_counter()
    return last


def feel(*command):
    started, seen = time.perf_counter(), b""
    with tempfile.TemporaryDirectory() as home:
        environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "XDG_CONFIG_HOME": home}
        with Terminal(command, **environment) as terminal:
            while b"Rows" not in seen:
                seen += os.read(terminal.master, 1 << 16)
            first_frame, moves = time.perf_counter() - started, []
            drain(terminal, 0.5)
            for arrow in "CBDA" * 10:
                started = time.perf_counter()
                terminal.type(f"\x1b[{arrow}")
                moves.append(drain(terminal, 0.06) - started)
            return Feel(1000 * first_frame, 1000 * median(moves), resident(terminal))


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
    pairs = [
        (feel(NINEFOLD, "play", MASTER), feel(sys.executable, "-c", LEAST_APP)) for _ in range(11)
    ]
    for index, name in enumerate(Feel._fields):
        mine, least = (median(pair[side][index] for pair in pairs) for side in (0, 1))
        ratio = median(ours[index] / bare[index] for ours, bare in pairs)
        print(f"{name}: {mine:.1f} against {least:.1f}; median ratio {ratio:.2f}")
    print(f"10,000 note keys add {growth(10_000):.1f} MB")
