"""Plain mode, with a script for its input."""

import io
import re
import signal
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.cli import main
from ninefold.core.grid import cell_name, from_line
from ninefold.core.slices import Job
from ninefold.logic.planning import plan
from ninefold.plain.console import Console, EndedError
from ninefold.plain.lines import NOT_NOW, NOT_UNDERSTOOD, answer_to, command_in, tidied
from ninefold.play.clock import Clock
from ninefold.play.commands import Command, Verb
from ninefold.play.position import Position
from ninefold.player.player import Player
from ninefold.storage.settings import settings_store
from tests.commands import Time
from tests.play.players import stalled
from tests.puzzles import DIFFICULT, EASY, MASTER, SEVERAL, SOLVED, WING

WINNING = [f"{cell_name(cell)} {SOLVED[cell]}" for cell in range(81) if EASY[cell] == "."]


@pytest.fixture
def talk(monkeypatch, capsys):
    def talk(*lines, words=("play", "--plain", EASY)):
        typed = b"".join((ln if isinstance(ln, bytes) else ln.encode()) + b"\n" for ln in lines)
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed)))
        assert main(list(words)) == 0
        said = capsys.readouterr().out
        assert "\x1b" not in said
        return said

    return talk


def answers(said):
    """The lines between a game's opening and its solution."""
    return said.partition("or type help.\n")[2].partition("Solution.")[0].splitlines()


@pytest.mark.parametrize("line", ["B7 5", "b75", "B7=5", "B7,5", " b7 = 5\r", "r2c7 5", "R2C7=5"])
def test_a_move_can_be_typed_in_several_ways(line):
    assert command_in(tidied(line)) == Command(Verb.WRITE, [5], 15)


def test_a_clash_is_told_at_once_and_so_is_its_end(talk):
    assert answers(talk("A5 4", "row a", "A5 0")) == [
        "4 in A5. Row A has 4 in A1 and A5. Column 5 has 4 in A5 and H5. Box 2 has 4 in A5 and B6.",
        "Row A: 4, 6, 1, 8, 4, 5, 2, blank, 3. It needs 7 and 9. Row A has 4 in A1 and A5.",
        "A5 is blank. No clash is left.",
    ]


def test_a_note_is_eliminated_in_the_words_of_the_lessons_too():
    assert command_in("eliminate 3 from c5") == command_in("eliminate c5 3") is not None


def test_notes_are_written_eliminated_and_read(talk):
    assert answers(talk("note c5 137", "strike c5 3", "c5", "undo", "note c5 1", "a1")) == [
        "C5 has the notes 1, 3 and 7.",
        "C5 has the notes 1 and 7.",
        "C5 has the notes 1 and 7.",
        "Undone. C5 has the notes 1, 3 and 7.",
        "C5 has the notes 3 and 7.",
        "A1 is 4, a given.",
    ]


def test_a_typed_win_has_a_review_and_stores_nothing(talk, home):
    said = talk(*WINNING, "review")
    assert re.search(r"Solved\. In \d+ seconds?, with no hints", said) and "no mistakes" in said
    assert "Solution" not in said and not home.exists()


@pytest.mark.parametrize("puzzle", [MASTER, SEVERAL])
def test_hints_alone_win(talk, puzzle):
    assert "Solved" in talk(*["hint"] * 500, words=("--plain", "play", puzzle))


@pytest.mark.parametrize("lines", [[], ["quit", "y", "quit"], ["pause"], ["quit", "what", "y"]])
def test_every_way_out_shows_the_solution(talk, lines):
    digits = "".join(filter(str.isdigit, talk(*lines).partition("Solution.")[2]))
    assert digits == "123456789" + SOLVED


def test_a_question_gives_way_to_a_move_and_a_pause_hides_the_board(talk):
    said = answers(talk("c5 3", "check", "a5 7", "y", "check", "y", "pause", "board", "", "c5"))
    assert said[2:4] == ["7 in A5.", NOT_UNDERSTOOD] and said[5].startswith("Rewound")
    assert "paused" in said[8] and said[-1] == "C5 is blank."


@pytest.mark.parametrize(
    "line",
    [b"\xff\xfe\x00\x1b[2J", b"A5 7" + b" " * (1 << 20), "Z9 1", "A5 12", "row J", "", "²"],
    ids=range(7),
)
def test_any_other_line_gets_one_sentence_and_changes_nothing(talk, line):
    assert answers(talk(line, "undo")) == [NOT_UNDERSTOOD, "There is nothing to undo."]


@given(st.text("abirc0159 =,notestrikwhx²", max_size=12))
def test_no_line_is_both_a_command_and_a_question(line):
    grid = from_line(EASY)
    assert not (command_in(tidied(line)) and answer_to(tidied(line), Position(grid), grid, True))


def test_the_spoken_board_has_no_frame_and_a_script_changes_no_stored_setting(talk):
    said = talk("settings", "spoken board", "back", "board").partition("Back in the game.")[2]
    assert "Row I: 2, blank, 4," in said and not set(said) & set("|+-")
    assert not settings_store().path.exists()


def test_a_voice_is_kept_from_misreading_row_a_and_initials(talk):
    settings_store().update(lambda document: document.update(spoken_board=True))
    assert "Row A, has 4 in A1 and A5." in talk("A5 4")
    assert "X-Y-Z-Wing" in talk("learn", "wings", words=["--plain"])


def test_the_setting_chooses_plain_mode_and_the_menus_lead_to_a_game(talk):
    settings_store().update(lambda document: document.update(plain=True))
    said = talk("nonsense", "progress", "", "2", "2001-02-03", "master", words=())
    assert "1. New Game." in said and "0 mastered" in said and "3 February 2001" in said
    assert "Daily Master puzzle." in said and "Solution." in said


def test_a_lesson_leads_to_its_drill(talk):
    said = talk(
        "learn", "fish", "x-wing", "", "drill", "skip", *["hint"] * 9, "", words=["--plain"]
    )
    assert "The idea." in said and "Find it. X-Wing." in said and "0 right of the last 1." in said


def test_a_pasted_grid_and_a_collection_open(talk, tmp_path):
    (tmp_path / "two.txt").write_text(f"{EASY}\n{DIFFICULT}\n")
    rows = [EASY[start : start + 9] for start in range(0, 81, 9)]
    assert "A | 4 6 1 |" in talk("4", *rows, words=["--plain"])
    assert "2. 2" in talk("4", str(tmp_path / "two.txt"), "1", words=["--plain"])
    assert "missing.txt: " in talk("4", "missing.txt", words=["--plain"])


def test_a_closed_pipe_ends_it_cleanly_and_textual_is_never_imported():
    script = (
        "import sys; from ninefold.cli import main; sys.exit(main() or 'textual' in sys.modules)"
    )
    command = [sys.executable, "-c", script, "play", "--plain", EASY]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"hint\n" * 9)
        process.stdin.flush()
        assert process.wait(timeout=20) == 0 and not process.stderr.read()


def test_the_review_is_read_out_and_a_crux_is_asked_before_it_is_shown(talk):
    table = stalled(from_line(WING))
    singles = [f"{cell_name(event.action.cell)} {event.action.digit}" for event in table.game.log]
    cell, digit = plan(table.board)[0].eliminate[0]
    name, right = cell_name(cell), table.solution[cell]
    lines = [*singles, f"{name} {digit}", "quit", "y", "review", "", "", f"{name} {digit}", "help"]
    lines += ["fill", f"strike {name} {right}", f"eliminate {name} {digit}", "3", "show"]
    said = talk(
        *lines, "away", "previous", "away", "1", "next move", "99", words=("play", "--plain", WING)
    )
    review = said.partition("Review.")[2]
    order = ["1 mistake", "cannot tell yet", "Opening.", "XY-Wing.", "You gave up there"]
    order += ["Try it again", "move is wrong", "are filled in", "Yes: it follows by an XY-Wing"]
    order += [f"Mistake. A wrong {digit} in {name}", f"The {digit} in {name} is wrong", NOT_NOW]
    order += ["nothing is learnt", "Move 1 of 26", NOT_UNDERSTOOD]
    assert [review.index(words) for words in order] == sorted(map(review.index, order))


def test_a_script_hears_par_but_no_strength_and_for_you_says_why(talk):
    said = talk(*WINNING, "menu", "new game", "for you", "expert", "play now")
    assert "Par " in said and "Strength" not in said.partition("Type review")[0]
    assert "counts for nothing" in said and "This puzzle needs an X-Wing" in said
    assert (
        "Expert puzzle. Expert, with one technique that you have yet to find here: X-Wing." in said
    )


def test_a_signal_at_the_end_of_a_game_does_not_cut_off_its_solution(talk, monkeypatch):
    monkeypatch.setattr(Player, "has_seen", lambda *_: signal.raise_signal(signal.SIGINT))
    said = talk("quit", "y", "review")
    assert "Solution." in said and "Review." not in said


def test_a_lesson_plays_its_search_and_guides_through_a_position(talk):
    lines = ["learn", "fish", "x-wing", *[""] * 14, *["hint"] * 9]
    said = talk(*lines, words=["--plain"])
    order = ["Look at one digit", "A false start", "Example", "Together 1 of 3", "So far", "3 of 3"]
    assert [said.index(words) for words in order] == sorted(map(said.index, order))


def test_wrong_digits_are_told_at_once_by_a_setting_and_notes_can_be_cleared(talk):
    settings_store().update(lambda document: document.update(show_wrong_digits=True))
    said = answers(talk("I2 8", "A5 7", "note B1 3 5", "clear notes", "B1"))
    assert said[:2] == ["8 in I2. I2 is wrong.", "7 in A5."]
    assert "3" not in said[-1].partition("andidate")[0]


def test_a_signal_during_idle_work_lets_that_step_end_and_then_ends_the_conversation(monkeypatch):
    monkeypatch.setattr("ninefold.plain.console._is_input_waiting", lambda: False)
    console, steps = Console(), []
    console.is_terminal = True

    def work():
        console.end()
        steps.append("whole")
        yield

    with pytest.raises(EndedError):
        console.hear(Job(work()))
    assert steps == ["whole"]


def test_a_listener_has_words_for_what_the_eye_would_do(talk):
    said = answers(talk("next", "a8 9", "repeat", "pairs", "left", "links 7", "A5 7"))
    assert said[:3] == ["A8 is blank.", "9 in A8.", "9 in A8."]
    assert (
        "B8, 7 and 8" in said[3]
        and said[4].startswith("Still to place")
        and "strong link" in said[5]
    )
    assert said[6] == "7 in A5. That finishes row A."


def test_the_clock_stands_in_the_settings(talk, monkeypatch):
    time = Time()

    def change_settings(session):
        time.now += 60

    monkeypatch.setattr("ninefold.play.game.Clock", lambda: Clock(time))
    monkeypatch.setattr("ninefold.plain.session.Session.change_settings", change_settings)
    assert answers(talk("settings", "time"))[-1] == "You have played for 0 seconds."


def test_a_title_is_said_as_it_was_written(talk, tmp_path):
    settings_store().update(lambda document: document.update(r1c1=True, spoken_board=True))
    title, rows = "Row A seat B4 at 7:45, XY 1/2", [EASY[n : n + 9] for n in range(0, 81, 9)]
    (tmp_path / "a.txt").write_text("\n".join([title, *rows]))
    assert title in talk(words=["play", "--plain", str(tmp_path / "a.txt")])
