"""Plays an installed `ninefold` from another folder. Takes the program and that folder."""

import os
import sys

from tests.terminal.pty_terminal import Terminal

# Keys, and what they bring up. The lesson and the game each need a file from boards/.
TOUR = [
    ("", "New Game"),
    ("\t\t\r", "Singles"),
    ("\t\t\t\r", "Last Digit"),
    ("\r", "Drill"),
    ("qqq\t\t\t\t\t\t\r\r", "Give up"),
]

if __name__ == "__main__":
    program, folder = sys.argv[1:]
    os.chdir(folder)
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), folder)
    with Terminal([program], TERM="xterm-256color", PYTHONPATH="", **home) as terminal:
        for keys, words in TOUR:
            terminal.type(keys)
            terminal.wait_for(words)
    print(f"{program} plays.")
