"""The drawn board, on a pseudo-terminal that answers as kitty or a sixel terminal would."""

import base64
import io
import os
import re
import select
import signal
import time

import pytest
from PIL import Image, ImageChops
from textual.geometry import Offset, Size

from ninefold.core.grid import from_line
from ninefold.diagram.raster import picture
from ninefold.play.cursor import Cursor
from ninefold.play.position import Position
from ninefold.storage.settings import settings_store
from ninefold.ui.drawing.geometry import MEDIUM
from ninefold.ui.drawing.themes import DARK
from ninefold.ui.drawing.tiles import tiles_of
from ninefold.ui.messages import Connected
from ninefold.ui.terminal import image_link
from ninefold.ui.terminal.image_link import DELETE_IMAGES, KITTY_WORKS, ImageLink
from ninefold.ui.terminal.images import as_kitty, as_sixel
from ninefold.views.scenes import playing_scene
from tests.commands import Time
from tests.puzzles import EASY
from tests.terminal.pty_terminal import NINEFOLD, ImageTerminal

PLAY = [*NINEFOLD, "play", EASY]
KITTY_IMAGE, SIXEL_IMAGE = b"\x1b_Ga=T", b"\x1bP0;1q"
NO_SIXEL, SIXEL = "\x1b[?62;22c", "\x1b[?62;4c"


def tiles_at(cell, character=(10, 20)):
    scene = playing_scene(Position(from_line(EASY)), from_line(EASY), Cursor(cell))
    return tiles_of(scene, MEDIUM, Size(*character), DARK, Offset(0, 0))


def pixels_of(tile):
    return picture(tile.shapes, tile.area, tile.background)


def test_kitty_gets_only_the_tiles_that_changed_in_chunks_that_make_a_png():
    before, after = tiles_at(4, (40, 80)), tiles_at(7, (40, 80))
    _, *images = re.split(r"\x1b\[(\d+);(\d+)H", as_kitty(after, before))
    assert len(images) == 3 * 4  # two cells, and their columns' labels
    for line, column, codes in zip(*[iter(images)] * 3, strict=True):
        chunks = re.findall(r"m=([01]);([^\x1b]*)", codes)
        assert [more for more, _ in chunks] == ["1"] * (len(chunks) - 1) + ["0"]
        file = io.BytesIO(base64.b64decode("".join(text for _, text in chunks)))
        expected = pixels_of(after[Offset(int(column) - 1, int(line) - 1)])
        assert Image.open(file).tobytes() == expected.tobytes()


def from_sixel(text):
    """The picture, as the VT340's manual says to read it."""
    width, height, body = re.search(r'"1;1;(\d+);(\d+)([^\x1b]*)', text).groups()
    image, colours, x, y = Image.new("RGB", (int(width), int(height))), {}, 0, 0
    for number, rgb, count, sixel in re.findall(r"#(\d+)(?:;2;([\d;]+))?|(?:!(\d+))?(.)", body):
        if rgb:
            colours[number] = tuple(round(int(part) * 2.55) for part in rgb.split(";"))
        if number:
            colour = colours[number]
        elif sixel in "$-":
            x, y = 0, y + 6 * (sixel == "-")
        else:
            for bit in (bit for bit in range(6) if (ord(sixel) - 63) >> bit & 1):
                image.paste(colour, (x, y + bit, x + int(count or 1), y + bit + 1))
            x += int(count or 1)
    return image


def test_a_strip_of_sixel_reads_back_as_its_tiles_with_their_backgrounds_true():
    tiles = tiles_at(4)
    strips = as_sixel(tiles).split("\x1bP")[1:]
    strip, row = from_sixel(strips[1]), [tile for place, tile in tiles.items() if place.y == 2]
    assert len(strips) == 10 and strip.size == (560, 40)
    for tile in row:
        left, _, right, _ = tile.area
        error = ImageChops.difference(strip.crop((left + 20, 0, right + 20, 40)), pixels_of(tile))
        assert max(high for _, high in error.getextrema()) < 40 and max(error.getpixel((9, 9))) <= 2


def linked(*answers):
    link, sent = ImageLink(), []
    link.connect(Connected(sent.append, lambda: Size(10, 20)))
    for answer in answers:
        link.take(answer)
    return link, sent


@pytest.mark.parametrize(
    ("answers", "can_show"),
    [
        ([], False),
        ([NO_SIXEL], False),
        (["\x1b[?4;6c"], False),
        (["\x1b_Gi=31;ENOTSUPPORTED\x1b\\", NO_SIXEL], False),
        ([KITTY_WORKS], False),
        ([KITTY_WORKS, NO_SIXEL], True),
        ([KITTY_WORKS, "\x1b[6;0;0t", NO_SIXEL], False),
        ([SIXEL, SIXEL], True),
        ([SIXEL, "\x1b[?1;0;16S", SIXEL], False),
        ([SIXEL, "\x1b[?2;0;500;500S", SIXEL], False),
    ],
)
def test_images_are_sent_only_where_they_are_known_to_show(answers, can_show):
    assert linked(*answers)[0].can_show(56) == can_show


@pytest.mark.parametrize(
    ("delays", "can_show"), [([1, 1, 0.1, 1], True), ([1, 1, 1, 0.1], False), ([4], False)]
)
def test_a_link_that_is_too_slow_gets_no_more_images(monkeypatch, delays, can_show):
    monkeypatch.setattr(image_link.time, "monotonic", now := Time())
    link, _ = linked(KITTY_WORKS, NO_SIXEL)
    for cell, seconds in enumerate(delays):
        link.show(tiles_at(cell))
        now.now += seconds
        assert link.is_busy
        link.can_show(56)
        link.take(NO_SIXEL)
    assert link.can_show(56) == can_show and not link.is_busy


def test_kitty_loses_the_image_to_a_dialog_a_suspension_and_the_exit():
    gone = DELETE_IMAGES.encode()
    with ImageTerminal(PLAY, "kitty") as terminal:
        terminal.wait_for_bytes(KITTY_IMAGE)
        for away, back in (("p", "p"), ("?", "?")):
            terminal.type(away)
            terminal.wait_for_bytes(gone)
            terminal.type(back)
            terminal.wait_for_bytes(KITTY_IMAGE)
        terminal.process.send_signal(signal.SIGTSTP)
        terminal.wait_for_bytes(gone)
        time.sleep(0.3)
        terminal.process.send_signal(signal.SIGCONT)
        terminal.wait_for_bytes(KITTY_IMAGE)
        terminal.process.terminate()
        terminal.wait_for_exit()
        assert terminal.output.rindex(gone) > terminal.output.rindex(KITTY_IMAGE)


def test_a_held_key_builds_no_backlog_and_ctrl_l_draws_again():
    with ImageTerminal(PLAY, "sixel") as terminal:
        terminal.wait_for_bytes(SIXEL_IMAGE)
        terminal.is_answering = False
        terminal.type("\x1b[C" * 31 + "\x1b[B")
        terminal.wait_for("Cell B9")
        assert terminal.output.count(SIXEL_IMAGE) <= 30
        terminal.is_answering = True
        terminal.type("\x0c")
        terminal.wait_for_bytes(b"Give up")
        terminal.wait_for_bytes(SIXEL_IMAGE)


@pytest.mark.parametrize("why", ["setting", "NO_COLOR", "TMUX", "silence"])
def test_the_board_stays_in_characters(why):
    settings_store().update(lambda document: document.update(drawn_board=why != "setting"))
    with ImageTerminal(PLAY, "kitty", **({why: "1"} if why.isupper() else {})) as terminal:
        terminal.is_answering = why != "silence"
        terminal.wait_for("0:01")
        terminal.type("7")
        terminal.wait_for("Undo")
        assert "7" in terminal.screen.display[3][:56] and KITTY_IMAGE not in terminal.output


def test_sixel_is_not_sent_again_as_the_clock_ticks():
    with ImageTerminal(PLAY, "sixel") as terminal:
        terminal.wait_for_bytes(SIXEL_IMAGE)
        terminal.wait_for("0:02")
        sent = terminal.output.count(SIXEL_IMAGE)
        terminal.wait_for("0:04")
        assert terminal.output.count(SIXEL_IMAGE) == sent


def test_xterm_is_told_to_send_alt_as_escape_and_is_then_put_back():
    with ImageTerminal(PLAY, "none", XTERM_VERSION="XTerm(379)") as terminal:
        terminal.wait_for("Rows")
        terminal.process.terminate()
        output = b""
        while select.select([terminal.master], [], [], 10)[0] and b"\x1b[?1049l" not in output:
            output += os.read(terminal.master, 1 << 16)  # the emulator does not know the last code
        assert b"\x1b[?1036s\x1b[?1036h" in terminal.output and b"\x1b[?1036r" in output
