"""What the benchmarks share. Run each from the project's root: python -m tests.benchmarks.NAME."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

NINEFOLD = str(Path(sys.executable).with_name("ninefold"))

# An installed package has its bytecode, even where Python is told to write none.
compileall.compile_dir(Path(__file__).parents[2] / "app", quiet=1)


class Cost(NamedTuple):
    wall: float  # seconds
    cpu: float  # seconds
    memory: float  # megabytes resident, at the peak


def cost(*command, stdin=os.devnull):
    """Run a whole process, with its output thrown away."""
    started = time.perf_counter()
    with open(stdin) as source:
        process = subprocess.Popen(list(map(str, command)), stdin=source, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{command} failed")
    wall = time.perf_counter() - started
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def in_turn(first, second, rounds=5):
    """The median costs of two things, measured in turn so that both meet the same noise."""
    pairs = [(first(), second()) for _ in range(rounds)]
    return [
        type(side[0])(*map(median, zip(*side, strict=True))) for side in zip(*pairs, strict=True)
    ]


@contextmanager
def own_home():
    """A game stores its result when it ends, and a benchmark's must not count as the player's."""
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home))
        yield
