"""`ninefold review`."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from ninefold.core.grid import cell_name, from_line, to_line
from ninefold.logic.levels import Level
from ninefold.plain.records import games_in
from tests.play.players import Person
from tests.puzzles import EASY, INVALID, SEVERAL, WING


def record_of(game):
    moves = [f"{e.seconds:.1f} {cell_name(e.action.cell)} {e.action.digit}" for e in game.log]
    return "\n".join([to_line(game.givens), *moves]) + "\n"


WON = record_of(Person(noise=0, slow_at={"xy-wing": 3}).play(Level.EXPERT, from_line(WING)))


def objects(done):
    return [json.loads(line) for line in done.out.splitlines()]


def test_games_are_reviewed_in_order_as_one_new_players_and_nothing_is_stored(run, home):
    done = run("review", "--json", "-", stdin=f"{WON}\n{EASY}\n2 C5 3\n9 undo\n\n{WON}")
    won, lost, again = objects(done)
    assert done.status == 0 and not home.exists()
    assert (won["puzzle"], won["won"], won["mistakes"], won["work_on"]) == (WING, True, 0, None)
    assert [split["technique"] for split in won["splits"]] == [None, "xy-wing", None]
    assert sum(split["seconds"] for split in won["splits"]) == pytest.approx(won["seconds"])
    assert won["losses"] == [{"cause": "crux", "seconds": pytest.approx(254, abs=2)}]
    assert (lost["won"], lost["seconds"], lost["mistakes"]) == (False, 9, 1)
    assert won["strength"] == lost["strength"] == again["strength"] < 1500


def test_the_text_has_the_table(run):
    lines = [" ".join(line.split()) for line in run("review", "-", stdin=WON).out.splitlines()]
    assert lines[2:5] == ["You Par", "Opening 4:40 4:40", "XY-Wing 6:21 2:07"]


@pytest.mark.parametrize(
    ("record", "line", "cause"),
    [
        (f"{EASY}\n2 A5 7\nA5 7\n3 A5 0", 3, "'A5 7', expected seconds and a move"),
        (f"{EASY}\n2 dance", 2, "'dance', expected a line of plain mode"),
        (f"{EASY}\n9 A5 7\n8.5 A5 0", 3, "the time 8.5, expected 9 or later"),
        (f"{EASY}\nnan A5 7", 2, "expected seconds"),
        (f"{EASY[:-1]}\n2 A5 7", 1, "expected a puzzle of 81 cells"),
        ("2 A5 7\n3 A5 0", 1, "expected a puzzle"),
        (f"{INVALID}\n2 A5 7", 1, "the board is invalid"),
        (f"{SEVERAL}\n2 A5 7", 1, "several solutions"),
    ],
    ids=range(8),
)
def test_a_bad_line_is_named_and_the_other_games_are_still_reviewed(run, record, line, cause):
    done = run("review", "--json", "-", stdin=f"{record}\n\n{WON}")
    (error,) = done.err.splitlines()
    assert error.startswith(f"standard input: line {line}: ") and cause in error
    assert done.status == 2 and [game["won"] for game in objects(done)] == [True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_as_people_save_it_reads_as_a_clean_one(run, encoding):
    text = f"# Tuesday’s games\n\n{WON}{WON}\n\n\n".replace(" ", "\t").replace("\n", "\r\n")
    Path("games.txt").write_bytes(text.encode(encoding))
    assert run("review", "games.txt") == run("review", "-", stdin=f"{WON}\n{WON}")


def test_questions_pauses_and_answers_are_played_as_plain_mode_would(run):
    lines = [
        "row b",
        "C5 3",
        "pause",
        "time",
        "resume",
        "check",
        "y",
        "steps",
        "1",
        "quit",
        "y",
        "A5 7",
    ]
    record = "\n".join([EASY, *(f"{10 * n} {line}" for n, line in enumerate(lines, 1))])
    (game,) = objects(run("review", "--json", "-", stdin=record))
    assert game["seconds"] == 90 and game["losses"] == [{"cause": "mistake", "seconds": 30}]


@pytest.mark.parametrize(
    ("content", "cause"), [(None, "Cannot Open"), (b"", "no game"), (b"%PDF-1", "text")]
)
def test_a_source_with_no_games_says_why(run, content, cause):
    if content is not None:
        Path("games").write_bytes(content)
    done = run("review", "games", "-", stdin=WON)
    assert done.status == 2 and cause in done.err and "Solved in" in done.out


def test_records_stream():
    command = [sys.executable, "-m", "ninefold", "review", "--json", "-"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        print(WON, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["won"]


def test_records_as_people_type_them():
    def read(*lines):
        return list(games_in(enumerate([EASY, *lines], 1)))

    (game,) = read("", "1:05 settings", "1:10.5 A5 7", "80 quit", "81 y", "90 menu")
    assert (game.log[0].seconds, game.clock.seconds) == (70.5, 81)
    (error,) = read("5 pause", "9 A3 4", "12 A4 5")
    assert (error.line, error.cause) == (3, "found 'a3 4' in a pause, expected resume")
