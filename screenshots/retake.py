"""Retakes every picture here, by playing the real program on a pseudo-terminal.

From the project's root, with the DejaVu fonts installed:

    .venv/bin/python -m screenshots.retake
"""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from ninefold.core.grid import to_line
from ninefold.learn.drill import exercise_bank
from tests.puzzles import DIFFICULT
from tests.terminal.pty_terminal import NINEFOLD, Terminal

HERE = Path(__file__).parent  # where the pictures go
FONTS = {  # by whether they are bold
    bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 20) for bold in (False, True)
}
WIDTH, HEIGHT = 12, 22  # of a character in pixels: just tight enough for ruled lines to join
BORDER = 12  # pixels around the terminal
ENTER, DOWN = "\r", "\x1b[B"  # as a terminal sends them


def after(terminal: Terminal, keys: str) -> Image.Image:
    """What is on the screen after some keys, once the program has finished drawing."""
    terminal.type(keys)
    while terminal.read(0.4):
        pass
    screen = terminal.screen
    size = (screen.columns * WIDTH + 2 * BORDER, screen.lines * HEIGHT + 2 * BORDER)
    image = Image.new("RGB", size, f"#{screen.buffer[0][0].bg}")
    pen = ImageDraw.Draw(image)
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            colours = [f"#{c}" if c != "default" else "white" for c in (cell.fg, cell.bg)]
            ink, paper = reversed(colours) if cell.reverse else colours
            left, top = BORDER + x * WIDTH, BORDER + y * HEIGHT
            pen.rectangle((left, top, left + WIDTH - 1, top + HEIGHT - 1), paper)
            pen.text((left, top - 1), cell.data, ink, FONTS[cell.bold])
    return image


@contextmanager
def running(*words: str, size: tuple[int, int] = (80, 24)) -> Iterator[Terminal]:
    """The program, on its first screen, with settings of its own."""
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        colours = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        with Terminal([*NINEFOLD, *words], size, **folders, **colours) as terminal:
            terminal.wait_for("Help")
            yield terminal


def main() -> None:
    """Take all the pictures."""
    with running() as terminal:
        after(terminal, "").save(HERE / "menu.png")
        after(terminal, DOWN * 3 + ENTER + DOWN * 2 + ENTER + DIFFICULT).save(HERE / "editor.png")
    with running("play", DIFFICULT) as terminal:
        after(terminal, "s\ts\ts\tsagc2").save(HERE / "game.png")
        after(terminal, "ge52ge3").save(HERE / "conflict.png")
        after(terminal, "qy").save(HERE / "solution.png")
    # A position in which the next hint is worth looking at.
    wing = to_line(next(e for e in exercise_bank()["skyscraper"] if not e.struck).grid)
    with running("play", wing, size=(108, 34)) as terminal:
        after(terminal, "ahh").save(HERE / "large.png")
    with running("play", wing) as terminal:
        script = ["", wing.strip(".")[0], "u", "a", *"hhhhhh"]
        pauses = [1200, 1800, 700, 1400, 2000, 6000, 1400, 1200, 2400, 1600]  # milliseconds
        first, *rest = (after(terminal, keys) for keys in script)
        rest[4].save(HERE / "hint.png")
        first.save(HERE / "play.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    main()
