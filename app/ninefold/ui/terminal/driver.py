"""Textual's link to a Linux or macOS terminal, changed where the game needs more of it."""

import asyncio
import fcntl
import os
import select
import signal
import struct
import sys
import termios
import time
from contextlib import suppress
from functools import partial
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Size
from textual.message import Message

from ninefold.ui.messages import Answered, Connected
from ninefold.ui.terminal.image_link import (
    ASK_KITTY,
    DELETE_IMAGES,
    FEATURES,
    KITTY_WORKS,
    WHAT_ARE_YOU,
)
from ninefold.ui.terminal.keyboard import Keyboard

assert sys.platform != "win32"  # this tells mypy to skip the rest when it checks for Windows

IDLE_SECONDS = 0.05  # between two looks at whether the app has ended, while no key comes
HUNG_UP = 128 + signal.SIGHUP  # the exit status when the terminal has gone
LAST_ANSWER_SECONDS = 1.0  # to wait at the exit for answers that are still on their way

ASK_BACKGROUND = "\x1b]11;?\x1b\\"  # a terminal that knows this answers as if by keys
CLEAR_SCREEN = "\x1b[2J"  # which takes sixel images with it
# xterm sends Alt+1 as "±" unless it is told to send Esc first. Its own choice is put back later.
ALT_AS_ESCAPE, ALT_AS_BEFORE = "\x1b[?1036s\x1b[?1036h", "\x1b[?1036r"


class TerminalDriver(LinuxDriver):
    """Reads keys through `Keyboard`, asks the terminal about itself, and ends when it closes."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        """The options are Textual's."""
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()  # for the thread that reads input
        self._asked = 0  # how often the terminal was asked what it is
        self._answered = 0  # how often it has said
        self._has_kitty_images = False  # whether it has said that it shows them
        self._is_xterm = "XTERM_VERSION" in os.environ  # TERM cannot tell, as many use its name

    def start_application_mode(self) -> None:
        """Take the terminal over, and ask for its background. Nothing waits for the answer."""
        super().start_application_mode()  # type: ignore[no-untyped-call]
        kind = os.environ.get("TERM", "")
        if not kind.startswith("linux"):  # the console might print it
            self.write(ASK_BACKGROUND)
        if self._is_xterm:
            self.write(ALT_AS_ESCAPE)
        # tmux and screen answer for themselves, not for the terminal, and take kitty's for a title.
        if not (kind.startswith(("linux", "tmux", "screen")) or "TMUX" in os.environ):
            self.write(ASK_KITTY)  # before the first frame, which covers it if it is printed
            self.send_message(Connected(self.write, self._character_size))

    def disable_input(self) -> None:
        """Wait for the terminal's last answers, which the shell would take for keys."""
        deadline = time.monotonic() + LAST_ANSWER_SECONDS
        while 0 < self._answered < self._asked and time.monotonic() < deadline:
            time.sleep(0.005)
        self._asked = self._answered
        super().disable_input()

    def stop_application_mode(self) -> None:
        """Give the terminal back with no image on it: at the exit, and for a suspension."""
        if self._answered:
            self.write(DELETE_IMAGES if self._has_kitty_images else CLEAR_SCREEN)
        if self._is_xterm:
            self.write(ALT_AS_BEFORE)
        super().stop_application_mode()

    def write(self, data: str) -> None:
        """Write at once, on standard error, if the terminal is still there.

        Textual would leave it to a thread, which has to wait while the app is busy.
        """
        self._asked += data.endswith(WHAT_ARE_YOU)
        with suppress(OSError), open(2, "wb", closefd=False) as terminal:
            terminal.write(data.encode(errors="replace"))

    def _character_size(self) -> Size:
        """The size of a character in pixels, if the terminal has told the system."""
        with suppress(OSError, ZeroDivisionError):
            sizes = fcntl.ioctl(self.fileno, termios.TIOCGWINSZ, bytes(8))
            lines, columns, width, height = struct.unpack("4H", sizes)
            return Size(width // columns, height // lines)
        return Size(0, 0)

    def send_message(self, message: Message) -> None:
        """Hand a message to the app's thread. Textual would start a task for each."""
        self.loop.call_soon_threadsafe(self.app.post_message, message)

    def _get_terminal_size(self) -> tuple[int, int]:
        """Columns and lines. Textual would ask standard output, which may be a file.

        Textual has no public way to give it a size, so this overrides a private method.
        """
        try:
            columns, lines = os.get_terminal_size(self.fileno)
        except OSError:
            columns = lines = 0
        return columns or 80, lines or 24

    def run_input_thread(self) -> None:
        """Pass input on to the app, until the app or the input ends."""
        keyboard = Keyboard()
        while not self.exit_event.is_set():
            ready, _, _ = select.select([self.fileno], [], [], keyboard.patience or IDLE_SECONDS)
            if not ready:
                messages = keyboard.silence()
            elif data := self._read():
                messages = keyboard.feed(data)
            else:
                self.loop.call_soon_threadsafe(partial(self.app.exit, return_code=HUNG_UP))
                return
            for message in messages:
                if isinstance(message, Answered):
                    self._answered += bool(FEATURES.fullmatch(message.answer))
                    self._has_kitty_images |= message.answer == KITTY_WORKS
                self.process_message(message)

    def _read(self) -> bytes:
        """The bytes that are waiting, or none if the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
