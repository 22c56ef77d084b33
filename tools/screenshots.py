"""Retakes every picture in screenshots/, by playing the real program on a pseudo-terminal.

From the project's root, with the DejaVu fonts installed:

    .venv/bin/python -m tools.screenshots
"""

import base64
import io
import os
import re
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from functools import partial
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFont

import ninefold
from ninefold.core.grid import box_of, from_line, to_line
from ninefold.learn.exercises import exercises_for
from ninefold.logic.candidates import CandidateGrid
from ninefold.logic.levels import Level
from ninefold.logic.planning import plan
from ninefold.logic.step import Step
from ninefold.play.commands import Verb
from ninefold.play.moves import Place
from ninefold.player.player import Player
from ninefold.ui.drawing.big_digits import QUADRANTS
from ninefold.ui.running import run
from ninefold.ui.terminal.image_link import DELETE_IMAGES
from tests.play.players import Person, Table, reviewed
from tests.puzzles import DIFFICULT, EASY, MASTER, WING
from tests.terminal.pty_terminal import NINEFOLD, ImageTerminal, Terminal

HERE = Path(__file__).parents[1] / "screenshots"  # where the pictures go
FONTS = {  # by whether they are bold
    bold: ImageFont.truetype(f"DejaVuSansMono{'-Bold' * bold}.ttf", 20) for bold in (False, True)
}
WIDTH, HEIGHT = 12, 23  # of a character in pixels: just tight enough for ruled lines to join
BORDER = 12  # pixels around the terminal
ENTER, DOWN, RIGHT, END = "\r", "\x1b[B", "\x1b[C", "\x1b[F"  # as a terminal sends them
# A tile of the drawn board: its place, and its codes.
_KITTY_TILE = re.compile(rb"\x1b\[(\d+);(\d+)H((?:\x1b_G[^\x1b]*\x1b\\)+)")
_DELETED = DELETE_IMAGES.encode()  # the tiles before this are gone
_SIMULATED = "from tools.screenshots import show_simulated_game as show; show()"  # as a program
_FORTNIGHT = _SIMULATED.replace("simulated_game", "simulated_fortnight")  # likewise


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
            pen.text((left, top - 1), cell.data.strip(QUADRANTS), ink, FONTS[cell.bold])
            for place in range(4):  # a terminal draws blocks by itself, so that they join
                if max(0, QUADRANTS.find(cell.data)) >> place & 1:
                    x0, y0 = left + place % 2 * WIDTH // 2, top + place // 2 * (HEIGHT // 2)
                    pen.rectangle((x0, y0, x0 + WIDTH // 2 - 1, y0 + HEIGHT // 2), ink)
    for line, column, codes in _KITTY_TILE.findall(terminal.output.rpartition(_DELETED)[2]):
        png = base64.b64decode(b"".join(re.findall(rb";([^\x1b]*)", codes)))
        corner = BORDER + (int(column) - 1) * WIDTH, BORDER + (int(line) - 1) * HEIGHT
        image.paste(Image.open(io.BytesIO(png)), corner)
    return image


@contextmanager
def running(
    *words: str,
    size: tuple[int, int] = (80, 24),
    shows: str = "Help",
    program: Sequence[str] = NINEFOLD,
    images: str = "none",
    light: bool = False,
) -> Iterator[Terminal]:
    """The program, on its first screen, with settings of its own.

    With "kitty" for `images`, the board is drawn.
    """
    os.environ.pop("NO_COLOR", None)
    with tempfile.TemporaryDirectory() as home:
        folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), home)
        colours = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
        options = {"size": size, **folders, **colours}
        with ImageTerminal([*program, *words], images, (WIDTH, HEIGHT), **options) as terminal:
            terminal.answers[b"\x1b]11;?"] = b"\x1b]11;rgb:ff/ff/ff\x07" if light else b""
            terminal.wait_for(shows)
            yield terminal


def widest_chain() -> tuple[str, int]:
    """A position whose next hint is a short chain over many boxes, and that hint's frame count."""
    grids = (e.grid for name in ("x-chain", "xy-chain", "aic") for e in exercises_for(name))
    hints = ((grid, plan(CandidateGrid(grid))[0]) for grid in grids)
    chains = (h for h in hints if h[1].length_class and len(h[1].frames) <= 6)
    grid, step = max(chains, key=lambda hint: len(set(map(box_of, hint[1].cells))))
    return to_line(grid), len(step.frames)


def show_simulated_game() -> None:
    """Show the result of a simulated player's game, which has a stall, a mistake and a hint."""

    def meddle(table: Table, steps: list[Step]) -> bool:
        """Before some digits, do something else. Returns whether that has placed a digit."""
        cell = steps[-1].place[0][0]
        if table.turn == 6:
            table.game.make(Place(cell, table.wrong_digit(cell)))
            table.time.now += 41
            table.ask(Verb.UNDO)
        if table.turn == 30:
            table.follow_hints()
            return True
        return False

    person = Person(pace=0.8, noise=0.4, slow_at={"xy-wing": 3})
    run(person.play(Level.EXPERT, from_line(WING), meddle))


def show_simulated_fortnight() -> None:
    """Show the main menu to a simulated player, after two weeks in which they got faster."""
    rng = Random(3)
    for number in range(14):
        person = Person(rng, pace=1.2 - 0.04 * number, noise=0.6)
        game = person.play(Level.EXPERT if number % 3 else Level.DIFFICULT)
        reviewed(game, Player(today=partial(date, 2027, 1, 1 + number)))
    run(None)


def main() -> None:
    """Take all the pictures."""
    with running() as terminal:
        after(terminal, "").save(HERE / "menu.png")
        after(terminal, DOWN * 3 + ENTER + DOWN * 3 + ENTER + DIFFICULT).save(HERE / "editor.png")
    with running("play", EASY) as terminal:
        after(terminal, "7\t9\tn38n\t").save(HERE / "first.png")
    with running("play", DIFFICULT) as terminal:
        after(terminal, "s\ts\ts\tsagc2").save(HERE / "game.png")
        after(terminal, "ge52ge3").save(HERE / "conflict.png")
        after(terminal, "qy").save(HERE / "solution.png")
    with running() as terminal:
        after(terminal, DOWN * 2 + ENTER)
        after(terminal, DOWN * 6 + ENTER + ENTER)
        after(terminal, "hhhhh").save(HERE / "lesson.png")
    with running() as terminal:
        after(terminal, DOWN * 2 + ENTER)
        after(terminal, DOWN + ENTER)
        after(terminal, ENTER + ".").save(HERE / "sprint.png")
    with running(program=[sys.executable, "-c", _SIMULATED], shows="Solved") as terminal:
        after(terminal, "").save(HERE / "result.png")
        after(terminal, "v").save(HERE / "review.png")
    with running(program=[sys.executable, "-c", _FORTNIGHT], shows="New Game") as terminal:
        after(terminal, DOWN * 4 + ENTER)
        after(terminal, RIGHT + DOWN * 2).save(HERE / "past-games.png")
    with running("watch", DIFFICULT) as terminal:
        after(terminal, "m" + END)
        after(terminal, "m" + RIGHT * 131).save(HERE / "watch.png")
    with running("play", MASTER) as terminal:
        after(terminal, "bga4vga54gb1vgb21bamf3dga11ga82gc82ge21").save(HERE / "tools.png")
    with running("play", str(HERE / "game.png"), shows="Verdict") as terminal:
        after(terminal, "").save(HERE / "picture.png")
    chain, frames = widest_chain()
    ninefold.draw(chain, step=1).save(HERE / "step.png", force=True)
    with running("play", DIFFICULT, size=(120, 40)) as terminal:
        after(terminal, "s\ts\ts\tsagc2").save(HERE / "large.png")
    with running("play", chain, images="kitty") as terminal:
        *_, whole_chain = (after(terminal, key) for key in "ah" + "h" * frames)
        whole_chain.save(HERE / "drawn.png")
    with running("play", DIFFICULT, size=(120, 40), images="kitty", light=True) as terminal:
        after(terminal, "s\ts\ts\tsagc2").save(HERE / "drawn-large.png")
    with running("play", chain) as terminal:
        script = ["", chain.strip(".")[0], "u", "a", "h", *"h" * frames, "h"]
        pauses = [1200, 1600, 600, 1200, 2000, *[3200] * frames, 2000]  # milliseconds
        first, *rest = (after(terminal, keys) for keys in script)
        rest[-3].save(HERE / "hint.png")
        first.save(HERE / "play.gif", save_all=True, append_images=rest, duration=pauses, loop=0)


if __name__ == "__main__":
    main()
