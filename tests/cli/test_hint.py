import json

import pytest

import ninefold
from ninefold.core.grid import cell_name, to_line
from ninefold.learn.exercises import exercises_for
from ninefold.logic.ladder import LADDER, technique_named
from tests.formats.saved import hodoku, sdk
from tests.puzzles import DIFFICULT, EASY, INVALID, SEVERAL, SOLVED, UNSOLVABLE, at


@pytest.fixture
def hint(run):
    """The JSON record for one position."""
    return lambda text, *flags: json.loads(run("hint", "--json", *flags, "-", stdin=text).out)


def exercise_line(technique):
    """A position whose easiest step is this technique, and only because of its eliminations."""
    exercise = next(e for e in exercises_for(technique) if e.eliminated)
    return hodoku(to_line(exercise.grid), to_line(exercise.grid), exercise.eliminated)


def techniques(record):
    return [step["technique"] for step in record["steps"]]


def test_the_steps_are_those_of_explain_up_to_the_next_digit(run, hint):
    explained = json.loads(run("explain", "--json", EASY).out)["steps"]
    assert hint(EASY) == {
        "puzzle": EASY,
        "position": EASY,
        "marks": [""] * 81,
        "status": "unique",
        "mistakes": [],
        "steps": explained[:1],
        "suspects": [],
    }


def test_hints_go_on_from_the_entries(hint):
    played = SOLVED[:9] + EASY[9:]
    record = hint(hodoku(EASY, played))
    assert (record["puzzle"], record["position"]) == (EASY, played)
    assert record["steps"] == hint(played)["steps"] != hint(EASY)["steps"]


def test_hints_go_on_from_the_candidates(hint):
    line = exercise_line("xy-wing")
    assert "XY-Wing" in techniques(hint(line, "--all"))
    assert "XY-Wing" not in techniques(hint(line.split(":")[3], "--all"))


def test_mistakes_take_the_place_of_the_steps(run, hint):
    line = hodoku(EASY, UNSOLVABLE[:12] + "9" + EASY[13:], [(at("A5"), 7)])
    record, done = hint(line), run("hint", line)
    assert record["mistakes"] == ["A5", "B1", "B4"]
    assert (record["status"], record["steps"], done.status, done.err) == ("unique", [], 1, "")
    assert "The 3 in B1 does not lead to a solution." in done.out
    assert "The 9 in B4 clashes with B2, C6 and G4." in done.out
    assert "The true digit of A5 is missing" in done.out and "()" in done.out


def test_partial_notes_are_neither_mistakes_nor_eliminations(hint):
    marks = ["57", *[""] * 80]
    assert hint(sdk(DIFFICULT, DIFFICULT, marks)) == hint(DIFFICULT) | {"marks": marks}


def test_there_is_a_record_for_every_board(run):
    done = run("hint", "--json", "-", stdin="\n".join([SOLVED, INVALID, UNSOLVABLE, SEVERAL]))
    records = [json.loads(line) for line in done.out.splitlines()]
    assert [(r["status"], len(r["steps"])) for r in records] == [
        ("unique", 0),
        ("none", 0),
        ("none", 0),
        ("multiple", 1),
    ]
    assert done.status == 1


@pytest.mark.parametrize("flags", [[], ["--all"], ["--technique", "x-wing"]])
@pytest.mark.parametrize(
    ("puzzle", "status", "words"),
    [
        (INVALID, 1, "Invalid: row A"),
        (UNSOLVABLE, 1, "No solution."),
        (SEVERAL, 0, "several solutions"),
        (SOLVED, 0, "is solved"),
    ],
)
def test_the_text_says_what_is_the_matter(run, flags, puzzle, status, words):
    done = run("hint", puzzle, *flags)
    assert done.status == status and words in done.out


def test_the_board_has_candidates_only_when_the_steps_need_them(run):
    assert "A | 4 6 1 | 8 . 5 | 2 . 3 |" in run("hint", EASY).out
    text = run("hint", EASY, "--technique", "pointing").out
    assert "A | 4 6 1 | 8 (7) 5 | 2 79 3 |" in " ".join(text.split())


def test_all_lists_the_easiest_level_and_no_other(hint):
    steps = hint(EASY, "--all")["steps"]
    assert {technique_named(step["technique"]).level.word for step in steps} == {"easy"}
    placed = {tuple(step["place"][0]) for step in steps}
    assert len(placed) > 5 and placed <= {(cell_name(c), int(SOLVED[c])) for c in range(81)}


def test_a_technique_is_listed_however_many_easier_steps_there_are(hint):
    record = hint(DIFFICULT, "--all", "--technique", "POINTING")
    assert len(record["steps"]) > 1 and set(techniques(record)) == {"Pointing"}
    assert record == hint(DIFFICULT, "--technique", "pointing")


def test_a_unique_rectangle_needs_digits_that_leave_one_solution(hint):
    flags = ("--technique", "unique rectangle 1")
    grids = [to_line(e.grid) for e in exercises_for("unique-rectangle-1") if not e.eliminated]
    grid = grids[0]
    assert hint(hodoku("." * 81, grid), *flags)["steps"]
    # With one digit fewer, and its cell narrowed by eliminations, the pattern is still there.
    loosened = [(c, g, g[:c] + "." + g[c + 1 :]) for g in grids for c in range(81) if g[c] != "."]
    several = [(c, g, less) for c, g, less in loosened if ninefold.solve(less).status == "multiple"]
    assert several
    for cell, whole, less in several:
        eliminated = [(cell, digit) for digit in range(1, 10) if str(digit) != whole[cell]]
        assert not hint(hodoku(less, less, eliminated), *flags)["steps"]


def test_a_technique_is_known_by_name_or_id_in_any_case_and_punctuation():
    for technique in LADDER.values():
        spellings = [technique.name, technique.id.upper(), technique.name.replace("-", "_ ")]
        assert {technique_named(spelling).id for spelling in spellings} == {technique.id}


@pytest.mark.parametrize(
    ("name", "help_"),
    [("sordfish", "did you mean Swordfish"), ("pair", "Naked Pair or Hidden Pair"), ("", "x-wing")],
)
def test_a_wrong_technique_is_refused_with_near_matches(run, name, help_):
    done = run("hint", EASY, "--technique", name)
    assert done.status == 2 and f"unknown technique {name!r}" in done.err and help_ in done.err
