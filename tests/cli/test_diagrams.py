"""`hint --output` and `explain --output`, and the API's drawings."""

import json
import re
from pathlib import Path

import pytest
from PIL import Image

import ninefold
from tests.cli.test_print import svg_texts, texts
from tests.puzzles import EASY, INVALID, MASTER, SEVERAL, SOLVED, WING


def words_of(lines):
    return " ".join(" ".join(lines).split())


@pytest.mark.parametrize("flags", [(), ("--technique", "pointing")])
def test_a_hint_is_drawn_with_its_reasoning_in_each_format(run, flags):
    step = json.loads(run("hint", WING, *flags, "--json").out)["steps"][0]
    for name in ("a.svg", "a.pdf", "a.png"):
        done = run("hint", WING, *flags, "--title", "<b>&", "--output", name)
        assert (done.status, done.out) == (0, "") and step["technique"] in done.err
    for shown in (svg_texts("a.svg"), texts()):
        assert f"<b>&: {step['technique']} {words_of([step['text']])}" in words_of(shown)
    assert Image.open("a.png").width > 800


def test_mistakes_are_drawn_in_place_of_a_step(run, monkeypatch):
    cell = EASY.index(".")
    wrong = int(ninefold.solve(EASY).solution[cell]) % 9 + 1
    position = f"{EASY[:cell]}+{wrong}{EASY[cell + 1 :]}"
    done = run("hint", position, "--output", "a.svg")
    assert done.status == 1 and "1 mistake to correct first:" in svg_texts("a.svg")


@pytest.mark.parametrize(
    ("words", "name", "status", "why"),
    [
        (("hint", EASY), "a.gif", 2, "ends in .gif, but here hint writes only .png, .svg or .pdf"),
        (("hint", EASY), "a", 2, "has no extension"),
        (("hint", EASY, WING), "a.png", 2, "several puzzles"),
        (("hint", EASY, "--json"), "a.png", 2, "does not go with --output"),
        (("hint", SOLVED), "a.png", 2, "is solved"),
        (("hint", INVALID), "a.png", 1, "invalid"),
        (("hint", "missing.txt"), "a.png", 2, "missing.txt"),
        (("hint", EASY, "--technique", "bug-plus-one"), "a.png", 2, "gives no step here"),
        (("explain", EASY), "a.png", 2, "writes only .pdf"),
        (("explain", SEVERAL), "a.pdf", 2, "several solutions"),
        (("explain", INVALID), "a.pdf", 1, "invalid"),
        (("explain", SOLVED), "a.pdf", 2, "already solved"),
        (("explain", EASY), "nowhere/a.pdf", 2, "Cannot write"),
    ],
)
def test_what_cannot_be_drawn_is_refused_and_leaves_no_file(run, words, name, status, why):
    done = run(*words, "--output", name)
    assert done.status == status and why in done.err
    assert [path.name for path in Path().iterdir()] == ["stdin"]


@pytest.mark.parametrize("command", ["hint", "explain"])
def test_a_file_is_replaced_only_with_force(run, command):
    Path("a.pdf").write_text("precious")
    assert "add --force" in run(command, EASY, "--output", "a.pdf").err
    assert Path("a.pdf").read_text() == "precious"
    assert run(command, EASY, "--output", "a.pdf", "--force").status == 0 and texts()
    assert "need an --output" in run(command, EASY, "--force").err


def test_an_explanation_has_every_step_and_a_diagram_for_each_beyond_singles(run):
    assert run("explain", MASTER, "--paper", "letter", "--output", "a.pdf").status == 0
    steps, text = ninefold.explain(MASTER).steps, words_of(texts())
    found = re.findall(r"(\d+)\. ([A-Z][A-Za-z+-]+)", text)
    for number, step in enumerate(steps, 1):
        assert (str(number), step.technique.split()[0]) in found and words_of([step.text]) in text
    drawn = sum("Single" not in s.technique and s.technique != "Last Digit" for s in steps)
    assert text.count("A B C D E F G H I") == drawn + 2


def test_a_drawing_shows_itself_in_a_notebook_and_is_saved_only_once(tmp_path):
    number = next(n for n, s in enumerate(ninefold.explain(WING).steps, 1) if s.eliminate)
    drawing, path = ninefold.draw(WING, number), tmp_path / "a.svg"
    drawing.save(path)
    assert path.read_text() == drawing._repr_svg_() and "XY-Wing" in svg_texts(path)
    with pytest.raises(FileExistsError):
        ninefold.draw(EASY).save(path)
    ninefold.draw(EASY).save(path, force=True)
    assert "XY-Wing" not in svg_texts(path) and drawing.png.startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("call", "why"),
    [
        (lambda: ninefold.draw(EASY, 0), "found step 0"),
        (lambda: ninefold.draw(SEVERAL, 1), "one solution"),
        (lambda: ninefold.draw(EASY, title="a\nb"), "the font lacks"),
        (lambda: ninefold.draw(EASY).save("a.gif"), "expected a .png"),
    ],
)
def test_a_drawing_that_cannot_be_made_says_why(call, why):
    with pytest.raises(ValueError, match=why):
        call()


def test_with_no_title_a_solution_takes_the_puzzles_own(run):
    Path("a.txt").write_text("Monday\n" + run("convert", EASY, "--format", "spaced").out)
    assert run("explain", "a.txt", "--output", "a.pdf").status == 0
    assert "Monday" in words_of(texts())
