"""Plays an installed `ninefold` from another folder. Takes the program and that folder."""

import os
import sys

from tests.terminal.pty_terminal import Terminal

if __name__ == "__main__":
    program, folder = sys.argv[1:]
    os.chdir(folder)
    home = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), folder)
    with Terminal([program], TERM="xterm-256color", PYTHONPATH="", **home) as terminal:
        for keys, words in (("", "New Game"), ("\t\t\r", "X-Wing"), ("q\t\t\t\t\t\t\r\r", "Rows")):
            terminal.type(keys)
            terminal.wait_for(words)
    print(f"{program} plays.")
