"""Runs the real program on a pseudo-terminal, and keeps a picture of its screen with pyte."""

import fcntl
import os
import re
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
        self.take(data)
        return True

    def take(self, data):
        self.stream.feed(data)

    def wait_for(self, words):
        deadline = time.monotonic() + 20
        while words not in (text := "\n".join(self.screen.display)):
            assert time.monotonic() < deadline, f"no {words!r} in:\n{text}"
            self.read(0.1)

    def wait_for_line_editor(self):
        """Until a line editor takes over, the terminal would act on Backspace by itself."""
        deadline = time.monotonic() + 20
        while termios.tcgetattr(self.master)[3] & termios.ICANON:
            assert time.monotonic() < deadline, "no line editor has begun"
            self.read(0.02)

    def wait_for_exit(self):
        """The exit status, and what was written after the game's screen was put away."""
        deadline = time.monotonic() + 20
        while self.process.poll() is None or self.read(0):
            assert time.monotonic() < deadline, "it does not exit"
            self.read(0.02)
        return self.process.returncode, self.output.rpartition(b"\x1b[?1049l")[2].decode()


class ImageTerminal(Terminal):
    """Says that it shows images, by "kitty" or by "sixel". Its picture leaves them out."""

    def __init__(self, command, protocol, character=(10, 20), **options):
        super().__init__(command, **options)
        features = b"\x1b[?62;4c" if protocol == "sixel" else b"\x1b[?62c"
        kitty = b"\x1b_Gi=31;OK\x1b\\" if protocol == "kitty" else b""
        size = b"\x1b[6;%d;%dt" % character[::-1]
        self.answers = {b"\x1b[c": features, b"\x1b[16t": size, b"a=q,": kitty}
        self.is_answering = True
        self.answered = self.searched = 0  # how far into the output
        self.unparsed = b""

    def take(self, data):
        text = re.sub(rb"\x1b[P_][^\x1b]*\x1b\\", b"", self.unparsed + data)
        begun = re.search(rb"\x1b([P_][^\x1b]*\x1b?)?\Z", text)
        self.unparsed = begun[0] if begun else b""
        super().take(text.removesuffix(self.unparsed))
        questions = re.compile(b"|".join(map(re.escape, self.answers)))
        for question in questions.finditer(self.output, self.answered) if self.is_answering else ():
            self.type(self.answers[question[0]])
            self.answered = question.end()

    def wait_for_bytes(self, codes):
        """Wait until these come, after those that were last waited for."""
        deadline = time.monotonic() + 20
        while (found := self.output.find(codes, self.searched)) < 0:
            assert time.monotonic() < deadline, f"no {codes!r}"
            self.read(0.1)
        while self.read(0.05):
            pass
        self.searched = max(found + 1, self.output.rfind(codes) + 1)
