"""Copying text by the system's own programs, since many terminals ignore a request to copy."""

import os
import shutil
import subprocess
from contextlib import suppress

PATIENCE = 1.0  # seconds for each program

# Each program, after the variable that says it has something to talk to.
_PROGRAMS = (
    ("TMUX", ["tmux", "load-buffer", "-w", "-"]),
    ("WAYLAND_DISPLAY", ["wl-copy"]),
    ("DISPLAY", ["xclip", "-selection", "clipboard"]),
    ("DISPLAY", ["xsel", "--input", "--clipboard"]),
    ("TERM_PROGRAM", ["pbcopy"]),
    ("WSL_DISTRO_NAME", ["clip.exe"]),
)


def copy_by_programs(text: str) -> None:
    """Hand the text to each such program that is there. One that fails is passed over."""
    for variable, command in _PROGRAMS:
        if os.environ.get(variable) and shutil.which(command[0]):
            with suppress(OSError, subprocess.TimeoutExpired):
                subprocess.run(
                    command,
                    input=text.encode(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    timeout=PATIENCE,
                    check=False,
                )
