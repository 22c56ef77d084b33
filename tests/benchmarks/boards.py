"""The CPU time and bytes of a cursor move at 80x24: in characters, and by each image protocol."""

import os
import select
import tempfile
from pathlib import Path
from statistics import median

from tests.benchmarks.measure import NINEFOLD
from tests.puzzles import MASTER
from tests.terminal.pty_terminal import ImageTerminal

WALK = "CCB" * 27  # arrows, over the whole board


def settle(terminal, quiet):
    """Answer each image until there is a silence, without parsing. Returns the bytes read."""
    count = 0
    while select.select([terminal.master], [], [], quiet)[0]:
        data = os.read(terminal.master, 1 << 16)
        count += len(data)
        terminal.type(terminal.answers[b"\x1b[c"] * data.count(b"\x1b[c"))
    return count


def cpu_milliseconds(terminal):
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def move(protocol):
    """The mean over a first walk on a board full of notes, when nothing is cached yet."""
    with tempfile.TemporaryDirectory() as home:
        variables = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "XDG_CONFIG_HOME": home}
        with ImageTerminal([NINEFOLD, "play", MASTER], protocol, **variables) as terminal:
            terminal.wait_for("Rows")
            terminal.type("a")
            terminal.wait_for("0:02")
            while terminal.read(0.1):
                pass
            before, count = cpu_milliseconds(terminal), 0
            for arrow in WALK:
                terminal.type(f"\x1b[{arrow}")
                count += settle(terminal, 0.05)
            return (cpu_milliseconds(terminal) - before) / len(WALK), count / len(WALK) / 1000


if __name__ == "__main__":
    os.environ.pop("TMUX", None)
    rounds = [{name: move(name) for name in ("none", "kitty", "sixel")} for _ in range(3)]
    for name in rounds[0]:
        cpu, size = (median(each[name][part] for each in rounds) for part in (0, 1))
        ratio = median(each[name][0] / each["none"][0] for each in rounds)
        print(f"{name}: {cpu:.1f} ms, {size:.0f} kB; {ratio:.2f} times the characters")
