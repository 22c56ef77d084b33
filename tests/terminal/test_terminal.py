import os
import re
import signal
import subprocess
import time

import pytest
from PIL import Image

termios = pytest.importorskip("termios")

from ninefold.storage.progress import progress_store  # noqa: E402
from ninefold.ui.terminal.keyboard import LONG_WAIT  # noqa: E402
from tests.puzzles import EASY, SOLVED  # noqa: E402
from tests.terminal.pty_terminal import NINEFOLD, Terminal  # noqa: E402
from tests.ui.test_game_screen import keys_to_fill  # noqa: E402

PLAY = [*NINEFOLD, "play", EASY]


def has_solution(text):
    return SOLVED in "".join(filter(str.isdigit, text.partition("Solution:")[2]))


def test_a_whole_game_in_one_burst_with_a_byte_that_is_not_utf8():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Rows")
        terminal.type(b"\xe9?qn?" + keys_to_fill(EASY, SOLVED).encode())
        terminal.wait_for("Solved")
        terminal.type("q")
        status, left = terminal.wait_for_exit()
        assert status == 0 and "Solution" not in left


def test_escape_and_the_next_key_in_one_burst_are_two_keys():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Rows")
        terminal.type("h\x1bf4h\x1bnn7h\x1b\tgc51h\x1b\x1b\x1by")
        terminal.wait_for("q Exit")  # the last line to be drawn
        assert "7✓" in terminal.screen.display[3] and "1✓" in terminal.screen.display[7]


@pytest.mark.parametrize("keys", ["qyq", "\x03\x03"])
def test_quitting_leaves_the_solution_in_the_scrollback(keys):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Rows")
        terminal.type(keys)
        status, left = terminal.wait_for_exit()
        assert status == 0 and has_solution(left)


def test_a_game_left_by_a_second_ctrl_c_is_recorded_as_seen():
    with Terminal([*NINEFOLD, "play", "--level", "easy"]) as terminal:
        terminal.wait_for("Rows")
        terminal.type("\x03\x03")
        assert terminal.wait_for_exit()[0] == 0
    assert progress_store().load().seen


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_restores_the_terminal_and_prints_the_solution(number):
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Rows")
        terminal.process.send_signal(number)
        status, left = terminal.wait_for_exit()
        assert status == 128 + number and has_solution(left)
        assert termios.tcgetattr(terminal.tty) == terminal.modes
        assert terminal.output.rfind(b"\x1b[?1000l") > terminal.output.rfind(b"\x1b[?1000h")


@pytest.mark.parametrize("parent", [[], ["sh", "-c", 'trap : HUP; "$@"; exit $?', "sh"]])
def test_closing_the_terminal_ends_the_game_with_or_without_a_signal(parent):
    with Terminal([*parent, *PLAY]) as terminal:
        terminal.wait_for("Rows")
        terminal.type("hhh" * 10)
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), terminal.master)
        assert terminal.process.wait(timeout=20) == 129


def test_a_paste_with_no_end_loses_no_later_key_and_kittys_keys_are_turned_off_again():
    with Terminal(PLAY) as terminal:
        terminal.wait_for("Rows")
        terminal.type("\x1b[200~ ")
        time.sleep(2 * LONG_WAIT)
        terminal.type("\x1b[99;5;99u\x03")
        status, left = terminal.wait_for_exit()
        assert status == 0 and has_solution(left)
        assert re.findall(rb"\x1b\[([<>])\d*u", terminal.output) == [b">", b"<"]


def test_the_size_and_the_colours_are_the_terminals_own():
    redirected = ["sh", "-c", 'exec "$@" >/dev/null', "sh", *PLAY]
    misleading = {"COLUMNS": "30", "LINES": "10", "NO_COLOR": "", "COLORTERM": ""}
    with Terminal(redirected, size=(120, 40), TERM="foot", **misleading) as terminal:
        terminal.wait_for("Rows")
        terminal.type("\x03\x03")
        terminal.wait_for_exit()
        lines_drawn = re.findall(rb"\x1b\[(\d+);\d+H", terminal.output)
        assert max(map(int, lines_drawn)) > 25 and b"38;2;" in terminal.output


@pytest.mark.parametrize("source", [["-"], []])
def test_a_piped_puzzle_is_played_from_the_keyboard_without_colour(source):
    with Terminal([*NINEFOLD, "play", *source], stdin=subprocess.PIPE, NO_COLOR="1") as terminal:
        terminal.process.stdin.write(EASY.encode())
        terminal.process.stdin.close()
        terminal.wait_for("Rows")
        terminal.type("4")
        terminal.wait_for("░")
        assert not re.search(rb"\x1b\[[\d;]*[34]8;[25];", terminal.output)


def test_the_game_opens_before_a_long_pdf_is_read_and_escape_stops_the_reading(tmp_path):
    blank = Image.new("1", (60, 80), 1)
    blank.save(tmp_path / "book.pdf", save_all=True, append_images=[blank] * 500)
    with Terminal([*NINEFOLD, "play", str(tmp_path / "book.pdf")]) as terminal:
        terminal.wait_for("Reading")
        terminal.type("\x1b")
        terminal.read(LONG_WAIT + 0.2)
        terminal.type("q")
        assert terminal.wait_for_exit()[0] == 0


@pytest.mark.parametrize("keys", ["\x03", "\x04", "quit\ry\rquit\r"])
def test_a_dumb_terminal_gets_plain_mode_which_ends_with_the_solution(keys):
    with Terminal([*NINEFOLD, "play", "--level", "easy"], TERM="dumb") as terminal:
        terminal.wait_for("How should the board be given?")
        terminal.type("spoken\r")
        terminal.wait_for("Row I: ")
        terminal.type(keys + "\x04")
        status, said = terminal.wait_for_exit()
        assert status == 0 and "Solution." in said and "\x1b" not in said
    assert progress_store().load().seen


@pytest.mark.parametrize("parent", [[], ["sh", "-c", 'trap : HUP; "$@"; exit $?', "sh"]])
def test_a_lost_terminal_ends_plain_mode(parent):
    with Terminal([*parent, *PLAY, "--plain"]) as terminal:
        terminal.wait_for(">")
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), terminal.master)
        assert terminal.process.wait(timeout=20) == 0


def test_a_progress_bar_never_hides_the_cursor():
    with Terminal([*NINEFOLD, "generate", "--level", "master", "--count", "9999"]) as terminal:
        terminal.wait_for("/9999 puzzles")
        terminal.type("\x03")
        assert terminal.wait_for_exit()[0] == 130 and b"\x1b[?25l" not in terminal.output


def test_a_file_that_is_dropped_in_two_halves_with_no_paste_markers_opens(tmp_path):
    (tmp_path / "a quiz.txt").write_text(EASY)
    with Terminal(NINEFOLD) as terminal:
        terminal.wait_for("New Game")
        terminal.type(f"'{tmp_path}/a ")
        time.sleep(LONG_WAIT / 5)
        terminal.type("quiz.txt' ")
        terminal.wait_for("One solution")


def test_the_prompt_of_check_completes_edits_and_remembers(tmp_path, monkeypatch):
    pytest.importorskip("readline")
    monkeypatch.chdir(tmp_path)
    (tmp_path / "my boards").mkdir()
    (tmp_path / "my boards" / "1.txt").write_text(EASY)
    (tmp_path / "my boards" / "2.txt").write_text("9" + EASY[1:])
    with Terminal([*NINEFOLD, "check"], size=(80, 60), TERM="xterm") as terminal:
        terminal.wait_for("Type quit")
        terminal.wait_for_line_editor()
        terminal.type("my\t1\t\r")
        terminal.wait_for("board is valid")
        terminal.wait_for_line_editor()
        terminal.type("\x1b[A" + "\x1b[D" * 4 + "\x7f2\r")  # up, to the 1, and change it
        terminal.wait_for("board is invalid")
        terminal.type("quit\r")
        assert terminal.wait_for_exit()[0] == 0
