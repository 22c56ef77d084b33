"""Runs the real program on a pseudo-terminal, and keeps a picture of its screen with pyte."""

import fcntl
import os
import select
import subprocess
import sys
import termios
import time

import pyte

NINEFOLD = [sys.executable, "-m", "ninefold"]


class Terminal:
    def __init__(self, command, size=(80, 24), stdin=None, **environment):
        self.master, self.tty = os.openpty()
        termios.tcsetwinsize(self.tty, size[::-1])
        self.modes = termios.tcgetattr(self.tty)
        self.screen = pyte.Screen(*size)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.process = subprocess.Popen(
            command,
            stdin=stdin or self.tty,
            stdout=self.tty,
            stderr=self.tty,
            env=os.environ | environment,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(2, termios.TIOCSCTTY, 0),
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.master)
        os.close(self.tty)

    def type(self, keys):
        os.write(self.master, keys if isinstance(keys, bytes) else keys.encode())

    def read(self, seconds):
        """Take what the program writes next, and say whether it wrote anything in time."""
        if not select.select([self.master], [], [], seconds)[0]:
            return False
        data = os.read(self.master, 1 << 16)
        self.output += data
        self.stream.feed(data)
        return True

    def wait_for(self, words):
        deadline = time.monotonic() + 20
        while words not in (text := "\n".join(self.screen.display)):
            assert time.monotonic() < deadline, f"no {words!r} in:\n{text}"
            self.read(0.1)

    def wait_for_exit(self):
        """The exit status, and what was written after the game's screen was put away."""
        deadline = time.monotonic() + 20
        while self.process.poll() is None or self.read(0):
            assert time.monotonic() < deadline, "it does not exit"
            self.read(0.02)
        return self.process.returncode, self.output.rpartition(b"\x1b[?1049l")[2].decode()
