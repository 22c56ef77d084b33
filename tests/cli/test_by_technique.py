from pathlib import Path

import pytest
from pypdf import PdfReader

import ninefold
from tests.puzzles import EASY


def test_a_seeded_series_needs_the_technique_and_repeats(run):
    done = run("generate", "--technique", "hidden_pair", "--count", 2, "--seed", 4)
    puzzles = done.out.split()
    assert done.status == 0 and len(set(puzzles)) == 2
    assert puzzles[0] == ninefold.generate(technique="Hidden Pair", seed=4)
    for puzzle in puzzles:
        assert "Hidden Pair" in {step.technique for step in ninefold.explain(puzzle).steps}


def test_sheets_have_the_puzzles_that_generate_makes(run):
    flags = ("--technique", "claiming", "--count", 1, "--seed", 4)
    run("print", *flags, "--output", "new.pdf")
    run("print", run("generate", *flags).out.strip(), "--output", "same.pdf")
    new, same = (PdfReader(name).pages[0].extract_text() for name in ("new.pdf", "same.pdf"))
    assert new == same and "Difficult" in new


@pytest.mark.parametrize("command", [["generate"], ["print", "--output", "out.pdf"]])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--technique reveal", "needs a Reveal"),
        ("--technique x-wing --level easy", "X-Wing is expert at least, not easy"),
        ("--technique hidden-triple --level expert --seed 1", "try its own level, difficult"),
    ],
)
def test_a_puzzle_that_cannot_be_had_is_refused(run, monkeypatch, command, flags, cause):
    monkeypatch.setattr("ninefold.puzzles.by_technique.DRAFTS_WITHOUT_SHELF", 3)
    done = run(*command, *flags.split())
    assert (done.status, done.out) == (2, "") and cause in done.err
    assert not Path("out.pdf").exists()


def test_a_technique_does_not_go_with_a_source(run):
    done = run("print", EASY, "--technique", "x-wing", "--output", "out.pdf")
    assert done.status == 2 and "does not go with a SOURCE" in done.err
