"""Textual's link to a Linux or macOS terminal, changed where the game needs more of it."""

import asyncio
import os
import re
import select
import signal
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message

from ninefold.ui.terminal.keyboard import Keyboard

assert sys.platform != "win32"  # this tells mypy to skip the rest when it checks for Windows

IDLE_SECONDS = 0.05  # between two looks at whether the app has ended, while no key comes
HUNG_UP = 128 + signal.SIGHUP  # the exit status when the terminal has gone

ASK_BACKGROUND = "\x1b]11;?\x1b\\"  # a terminal that knows this answers as if by keys
_KITTY_SWITCH = re.compile(r"\x1b\[[<>]\d*u")  # turns kitty's keyboard protocol on or off


class TerminalDriver(LinuxDriver):
    """Reads keys through `Keyboard`, asks the terminal for its size, and ends when it closes."""

    def __init__(self, app: App[Any], **options: Any) -> None:
        """The options are Textual's."""
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()  # for the thread that reads input

    def start_application_mode(self) -> None:
        """Take the terminal over, and ask for its background. Nothing waits for the answer."""
        super().start_application_mode()  # type: ignore[no-untyped-call]
        if not os.environ.get("TERM", "").startswith("linux"):  # the console might print it
            self.write(ASK_BACKGROUND)

    def write(self, data: str) -> None:
        """Write at once, on standard error, if the terminal is still there.

        Textual would leave it to a thread, which has to wait while the app is busy. Kitty's
        protocol is left off, so that keys are the same in every terminal.
        """
        if not _KITTY_SWITCH.fullmatch(data):
            with suppress(OSError), open(2, "wb", closefd=False) as terminal:
                terminal.write(data.encode(errors="replace"))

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
                self.process_message(message)

    def _read(self) -> bytes:
        """The bytes that are waiting, or none if the terminal has gone."""
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
