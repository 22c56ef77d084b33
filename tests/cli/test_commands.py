import json
import re

import pytest

from ninefold.cli.arguments import parse
from ninefold.cli.check import PROMPT
from ninefold.formats.writers import FORMATS
from tests.puzzles import DIFFICULT, EASY, EXAMPLES, INVALID, MASTER, SEVERAL, SOLVED, UNSOLVABLE

MIXED = "\n".join([EASY, INVALID, UNSOLVABLE, SEVERAL, DIFFICULT])


def records(done):
    return [json.loads(line) for line in done.out.splitlines()]


@pytest.mark.parametrize("expected", sorted(EXAMPLES.glob("*.out")), ids=lambda path: path.stem)
def test_the_example_boards(run, expected):
    done = run("solve" if "blocks" in expected.name else "check", expected.with_suffix(".txt"))
    text = expected.read_text()
    assert [
        line for line in done.out.splitlines() if not line.startswith("  ")
    ] == text.splitlines()
    assert done.status == ("is invalid" in text or "cannot be" in text)


def test_check_names_each_clash(run):
    assert run("check", EXAMPLES / "file2.txt").out.splitlines()[-3:] == [
        "  Row C has 9 in C2 and C3.",
        "  Column 3 has 9 in C3 and I3.",
        "  Box 1 has 9 in C2 and C3.",
    ]


def test_check_as_json(run):
    (record,) = records(run("check", "--json", INVALID))
    assert record == {
        "puzzle": INVALID,
        "valid": False,
        "rows": ["A"],
        "columns": [5],
        "boxes": [2],
        "cells": ["A1", "A5", "B6", "H5"],
    }


@pytest.mark.parametrize("end", ["quit\nnever read\n", ""])
def test_the_prompt_loop_goes_on_after_a_bad_file(run, end):
    done = run("check", stdin=f"missing\n'{EXAMPLES / 'file2.txt'}'\n{end}")
    assert done.status == 0 and done.out.count(PROMPT) == 3 and "board is invalid" in done.out
    assert done.err == "Cannot Open File! missing: No such file or directory\n"


def test_solve_as_json(run):
    done = run("solve", "-", "--json", stdin=MIXED)
    assert records(done)[0] == {"puzzle": EASY, "status": "unique", "solution": SOLVED}
    assert [r["status"] for r in records(done)] == ["unique", "none", "none", "multiple", "unique"]
    assert records(done)[1]["solution"] is None and done.status == 1


def test_solve_with_a_format_keeps_each_puzzles_place(run):
    done = run("solve", "--format", "line", "-", stdin=MIXED)
    assert done.out.splitlines()[:3] == [SOLVED, "no solution", "no solution"]
    assert "standard input: line 4: several solutions" in done.err


def test_what_solve_prints_reads_back(run):
    transcript = run("solve", EASY).out
    assert "Reading numbers" not in transcript
    assert run("convert", "-", "--format", "line", stdin=transcript).out.split() == [EASY]


def test_a_bad_line_is_reported_and_the_rest_is_done(run):
    done = run("solve", "-", "--format", "line", stdin=f"{EASY}\n{EASY[1:]}\n{INVALID}\n{EASY}")
    assert done.out.splitlines() == [SOLVED, "no solution", SOLVED] and done.status == 2
    assert "standard input: line 2: found 80 cells, expected 81" in done.err


def test_a_puzzle_that_starts_with_a_dash_is_no_flag(run):
    assert run("convert", MASTER.replace(".", "-"), "--format", "line", EASY).out.split() == [
        MASTER,
        EASY,
    ]


def test_rate_says_what_is_wrong_and_goes_on(run):
    done = run("rate", "-", stdin=MIXED)
    assert [line[83:].split("  ")[0] for line in done.out.splitlines()] == [
        "easy",
        "invalid: row A has 4 in A1 and A5",
        "no solution",
        "several solutions",
        "difficult",
    ]
    assert done.status == 1
    assert records(run("rate", "--json", EASY, SEVERAL)) == [
        {
            "puzzle": EASY,
            "status": "unique",
            "level": "easy",
            "rating": 1.2,
            "hardest": "Hidden Single in a Box",
            "par": 201,
        },
        {"puzzle": SEVERAL, "status": "multiple"}
        | dict.fromkeys(["level", "rating", "hardest", "par"]),
    ]


def test_explain(run):
    good, bad = records(run("explain", "--json", EASY, SEVERAL))
    assert list(good["steps"][0]) == ["technique", "text", "cells", "place", "eliminate"]
    assert len(good["steps"]) == EASY.count(".") and ["A5", 7] in [
        s["place"][0] for s in good["steps"]
    ]
    assert bad == {"puzzle": SEVERAL, "status": "multiple", "steps": [], "suspects": []}
    done = run("explain", INVALID, MASTER)
    assert done.status == 1 and "Invalid: row A" in done.out and "Suppose" in done.out


@pytest.mark.parametrize("style", FORMATS)
def test_generate_repeats_for_a_seed_in_every_format(run, style):
    words = ["generate", "--level", "EASY", "--count", 3, "--seed", 4]
    puzzles = run(*words).out
    assert len(set(puzzles.split())) == 3
    assert (
        run("convert", "-", "--format", "line", stdin=run(*words, "--format", style).out).out
        == puzzles
    )


@pytest.mark.parametrize(
    "words", ["solve", "rate", "explain", "hint --json", "generate --seed 1 --count 30"]
)
def test_any_number_of_jobs_gives_the_same_output(run, monkeypatch, words):
    monkeypatch.setattr("ninefold.cli.batch.ALONE_SECONDS", 0.0001)
    text = f"{MIXED}\n{EASY[3:]}\n" * 3
    alone = run(*words.split(), "--jobs", 1, stdin=text)
    assert alone.out and run(*words.split(), "--jobs", 3, stdin=text) == alone


@pytest.mark.parametrize(
    ("words", "status", "reason"),
    [
        ((), 2, "terminal"),
        (("play", EASY), 2, "terminal"),
        (("play", INVALID), 1, "row A has 4 in A1 and A5"),
        (("play", UNSOLVABLE), 1, "no solution"),
        (("play", "missing"), 2, "Cannot Open File!"),
        (("play", EASY, "--level", "easy"), 2, "do not go with"),
        (("generate", "--level", "evil"), 2, "unknown level"),
        (("generate", "--count", "0"), 2, "expected a number"),
        (("solve", EASY, "--jso"), 2, "unrecognized"),
        (("solve", EASY, "--json", "--format", "line"), 2, "not both"),
    ],
)
def test_a_refusal_gives_the_reason(run, words, status, reason):
    done = run(*words)
    assert (done.status, done.out) == (status, "") and reason in done.err


def test_the_prompt_takes_a_dropped_file(run, tmp_path):
    path = tmp_path / "a b.txt"
    path.write_text(EASY)
    done = run("check", stdin=f'{path.as_uri()}\n"{path}" \n')
    assert done.out.count("Sudoku board is valid.") == 2


def test_help_and_exit_at_the_prompt_are_not_taken_for_files(run):
    status, out, err = run("check", stdin="help\nexit\nnever read\n")
    assert status == 0 and out.count("Please enter") == 2
    assert "Type the name of a file" in err and "never" not in err


def _words_of(example):
    return example.replace(" < ", " ").partition(" > ")[0].split()


def test_every_example_in_the_help_is_a_command_that_parses(run):
    commands = re.findall(r"^    (\w+)\s", run("--help").out, re.MULTILINE)
    assert len(commands) == 15
    for command in commands:
        examples = re.findall(r"^  ninefold (.*)", run(command, "--help").out, re.MULTILINE)
        assert examples and all(parse(_words_of(line)).command for line in examples)
