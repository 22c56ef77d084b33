import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import from_line, to_line
from ninefold.core.solver import solve
from ninefold.formats.links.compressed import from_lz_string
from ninefold.formats.links.finding import read_packed, server_link
from ninefold.formats.puzzle import Puzzle, PuzzleError
from ninefold.formats.reader import is_literal
from tests.formats import packing as pack
from tests.formats import saved
from tests.formats.test_reader import read
from tests.puzzles import DIFFICULT, EASY, SOLVED

PAD = "https://sudokupad.app/"
LOAD = "https://www.f-puzzles.com/?load="
WIKI = "https://www.sudokuwiki.org/sudoku.htm?bd="
BOXES = [
    [[top + r, left + c] for r in range(3) for c in range(3)]
    for top in (0, 3, 6)
    for left in (0, 3, 6)
]
CODES = {
    "f-puzzles": (LOAD, pack.f_puzzles(DIFFICULT, killercage=[], antiknight=False)),
    "fpuz": (PAD, "fpuz" + pack.f_puzzles(DIFFICULT, {"region": 0})),
    "fpuzzles": (PAD + "?puzzleid=", "fpuzzles" + pack.f_puzzles(DIFFICULT)),
    "scl": (PAD, pack.scl(DIFFICULT, regions=BOXES, cages=[{"cells": BOXES[0]}])),
    "shorthand": (PAD, pack.shorthand(DIFFICULT, r",l:[],ca:[{v:'title: It\'s [,] t'}]")),
    "scf": (PAD, "scf" + pack.short(DIFFICULT)),
    "exchange": ("https://sudokuexchange.com/play/?d=3&s=", pack.short(DIFFICULT)),
    "coach": ("https://sudoku.coach/en/solver/", pack.coach(DIFFICULT, givenConstraints=[])),
    "whole": (
        "https://sudoku.coach/en/play/",
        saved.coach_whole_progress(DIFFICULT, DIFFICULT, [""] * 81),
    ),
    "wiki": (WIKI, pack.wiki(DIFFICULT)),
    "old wiki": (WIKI, pack.old_wiki(DIFFICULT)),
    "solo": ("https://example.org/solo.html#", "3x3:" + pack.solo(DIFFICULT)),
}


def boards(text):
    return [to_line(puzzle.grid) for puzzle in read_packed(text, 7)]


def refusal(text):
    (error,) = read_packed(text, 7)
    assert error.line == 7
    return error.cause


@pytest.mark.parametrize("kind", CODES)
def test_a_link_is_read_however_it_is_shared(kind):
    site, code = CODES[kind]
    link = site + code
    forms = [link, site + quote(code, safe=""), link.replace("+", " "), f"Try {link} and tell me."]
    forms += [f"[{link}]({link})", f"<{link}&x=1>", "https://example.org/?u=" + quote(link)]
    for form in forms:
        assert boards(form) == [DIFFICULT]
    assert boards(f"{link} {PAD}scf{pack.short(EASY)}") == [DIFFICULT, EASY]


@pytest.mark.parametrize("kind", sorted(set(CODES) - {"exchange"}))
def test_a_code_needs_no_link(kind):
    assert boards(CODES[kind][1]) == [DIFFICULT]
    assert is_literal(CODES[kind][1])


@pytest.mark.parametrize("kind", CODES)
@pytest.mark.parametrize("lost", [3, 10])
def test_a_link_cut_short_is_refused(kind, lost):
    assert "cut short" in refusal("".join(CODES[kind])[:-lost])


@pytest.mark.parametrize(
    "text",
    [
        LOAD + pack.f_puzzles(EASY, **{"diagonal+": True}),
        LOAD + pack.f_puzzles(EASY, {"region": 5}),
        LOAD + pack.f_puzzles(EASY, cage=[{"cells": ["R1C1"]}]),
        pack.scl(EASY, cages=[{"cells": [[0, 0], [0, 1]], "value": 10}]),
        pack.scl(EASY, regions=[BOXES[0][1:] + BOXES[1][:1]]),
        pack.scl(EASY, metadata={"antiknight": True}),
        pack.scl(EASY, cages=[{"value": "antiking: true"}]),
        LOAD + pack.f_puzzles(EASY, killercage=[{"cells": ["R1C1", "R1C2"], "value": "7"}]),
        pack.shorthand(EASY, ",l:[{wp:[[0.5,0.5],[1,1]],c:#F}]"),
        PAD + "scf" + pack.short(EASY) + "x",
        PAD + "scf" + pack.short(EASY) + "w",
        PAD + "scf" + pack.short(EASY) + "*x",
        PAD + "scf" + pack.short(EASY) + "*tMine*w",
        "3x3k:zzzc,__aab_a___a_aa,12_9a7b",
        pack.coach(EASY, givenConstraints=[{"type": "thermo"}]),
        pack.coach(EASY, regions=[]),
        WIKI + "X" + pack.wiki(EASY)[1:],
        "3x3x:" + pack.solo(EASY),
        "9j:" + pack.solo(EASY) + ",abc",
    ],
    ids=lambda text: text[:30],
)
def test_a_variant_is_refused(text):
    assert "variant" in refusal(text)


OPEN = "." * 27 + SOLVED[27:]  # several solutions
CLASHING = "11" + "." * 78 + "2"
MAY_HAVE_RULES = {
    "rules": lambda line: LOAD + pack.f_puzzles(line, ruleset="Not a diagonal sudoku."),
    "other language": lambda line: pack.scl(line, metadata={"rules": "Springerzug verboten"}),
    "title": lambda line: LOAD + pack.f_puzzles(line, title="Windoku"),
    "rules in a cage": lambda line: pack.shorthand(line, ",ca:[{v:'rules: See the video'}]"),
    "words in a cage": lambda line: pack.scl(
        line, cages=[{"cells": [[0, 0]], "value": "I am odd"}]
    ),
    "shading": lambda line: LOAD + pack.f_puzzles(line, {"c": "#A8A8A8"}),
    "coach": lambda line: pack.coach(line, meta={"description": "Mind the knights"}),
    "scf": lambda line: PAD + "scf" + pack.short(line) + "*tKings",
    "page": lambda line: "sudokuwiki.org/SudokuX.aspx?bd=" + line,
    "any page": lambda line: "https://example.org/asterisk/" + line.replace(".", "_"),
    "commas": lambda line: "https://example.org/killer?p=" + ",".join(line.replace(".", "0")),
    "packed": lambda line: "https://www.sudokuwiki.org/jigsaw.aspx?bd=" + pack.old_wiki(line),
}


@pytest.mark.parametrize("kind", MAY_HAVE_RULES)
def test_where_rules_may_be_stated_the_givens_must_have_one_solution(kind):
    link = MAY_HAVE_RULES[kind]
    assert read(link(EASY)) == [EASY]
    assert "variant: its givens have several solutions" in read(link(OPEN))[0]
    assert "variant: its givens have no solution" in read(link(CLASHING))[0]


@pytest.mark.parametrize("line", [OPEN, CLASHING])
def test_a_faulty_board_is_read_where_no_rule_can_be_stated(line):
    links = [WIKI + line, LOAD + pack.f_puzzles(line, {"highlight": "#FF0"}), pack.coach(line)]
    assert [read(link) for link in links] == [[line]] * 3


@pytest.mark.parametrize("key", ["cage", "killercage"])
def test_a_cage_with_a_message_is_no_rule(key):
    cages = {key: [{"cells": ["R1C1"], "value": "msgcorrect: Well done"}]}
    assert boards(LOAD + pack.f_puzzles(OPEN, **cages)) == [OPEN]


def test_a_stored_solution_must_be_the_classic_one():
    right = to_line(solve(from_line(EASY)).solution)
    for stored in (right, list(map(int, right)), "?" * 9 + right[9:]):
        assert boards(LOAD + pack.f_puzzles(EASY, solution=stored)) == [EASY]
    wrong = right[1] + right[0] + right[2:]
    assert "stored solution" in refusal(LOAD + pack.f_puzzles(EASY, solution=list(map(int, wrong))))
    assert "stored solution" in refusal(pack.scl(EASY, cages=[{"value": f"solution: {wrong}"}]))


def test_a_mask_or_a_solution_beside_the_cells_of_a_link_is_no_variant():
    mask = re.sub("[1-9]", "1", EASY).replace(".", "0")
    assert read(f"https://example.org/?p={EASY}&given={mask}&s={SOLVED}") == [EASY]


def test_deep_nesting_is_damage():
    nested = '{"grid":' + "[" * 100_000
    assert "damaged" in refusal("SCv7_32_" + pack.zlib_base32(nested))
    assert "damaged" in refusal(LOAD + pack.lz(nested[:20_000]))


def test_a_last_x_may_be_a_nine_and_five_blanks():
    assert pack.short(DIFFICULT).endswith("x")
    assert boards(PAD + "scf" + pack.short(DIFFICULT)) == [DIFFICULT]


@pytest.mark.parametrize("form", ["scf{}*tExtra*aMax", "classic{}"])
def test_sudokupads_other_short_codes(form):
    assert boards(PAD + form.format(pack.short(EASY))) == [EASY]


def test_values_are_givens_where_none_is_marked_as_one():
    grid = pack.rows_of([{} if c == "." else {"value": int(c)} for c in EASY])
    assert boards(LOAD + pack.lz(json.dumps({"size": 9, "grid": grid}))) == [EASY]


@pytest.mark.parametrize("blank", ".0")
@pytest.mark.parametrize("form", ["Stuck on {}.", "**{}**", "Try _{}_.", "[{0}]({0})", "<{}>"])
def test_what_is_written_around_plain_cells_is_no_cell(form, blank):
    assert read(form.format(WIKI + EASY.replace(".", blank))) == [EASY]


@pytest.mark.parametrize("kept", [78, 80])
def test_dots_do_not_make_up_for_lost_digits(kept):
    link = WIKI + EASY.replace(".", "0")[:kept].ljust(81, ".")
    assert read(link) == [f"line 1: found {kept} cells, expected 81"]


def test_cells_joined_by_commas():
    assert read(CODES["exchange"][0] + ",".join(EASY.replace(".", "0"))) == [EASY]


@pytest.mark.parametrize("kind", CODES)
def test_a_wrapped_link_is_put_together_again(kind):
    pieces = re.findall(".{1,64}", "".join(CODES[kind]))
    assert read("\n".join(["Have a look:", *pieces, EASY])) == [DIFFICULT, EASY]


def test_a_seed_of_solo_is_named():
    assert "random seed" in refusal("https://example.org/solo.html#3x3db%23529619113385357")


def test_other_sizes_are_named():
    assert "4x4" in refusal(LOAD + pack.f_puzzles("1..2" * 4))
    assert "6x6" in refusal(pack.coach("1....6" * 6, gridSize=6))
    assert "6x6" in refusal("2x3:" + pack.solo("1....6" * 6))


def test_titles_and_progress():
    def puzzle_in(text):
        return read_packed(text, 1)[0]

    assert puzzle_in(CODES["shorthand"][1]).title == "It's [,] t"
    assert puzzle_in(LOAD + pack.f_puzzles(DIFFICULT, {"value": 8})).progress.entries == ((0, 8),)
    assert puzzle_in(pack.wiki(DIFFICULT, 18 + 0b101)).progress.notes[:2] == ((0, 1), (0, 3))
    assert puzzle_in(pack.wiki(DIFFICULT, 17)).progress.entries[0] == (0, 8)
    assert puzzle_in(WIKI + pack.old_wiki(DIFFICULT, 0b1010)).progress.notes[:2] == ((0, 1), (0, 3))
    code = pack.coach(DIFFICULT, userDigits="8" + "0" * 80, userCellCandidates="0-68" + "-0" * 79)
    assert puzzle_in(code).progress[:2] == (((0, 8),), ((1, 2), (1, 6)))


def test_the_marks_in_sudokupads_shorthand_are_kept():
    text = from_lz_string(pack.shorthand(DIFFICULT).removeprefix("ctc"))
    text = text.replace("ce:[[", "ce:[[{centremarks:[1,8],pencilMarks:[6]}")
    (puzzle,) = read_packed("ctc" + pack.lz(text), 1)
    assert (puzzle.progress.notes, puzzle.progress.marks) == (((0, 1), (0, 8)), ((0, 6),))


@pytest.mark.parametrize("cell", [{"centremarks": ["A"]}, {"notes": 24}])
def test_marks_that_are_no_digits_are_left_out_with_a_note(cell):
    (puzzle,) = read_packed(LOAD + pack.f_puzzles(DIFFICULT, cell), 1)
    assert not puzzle.progress.notes and "left out" in puzzle.progress.damage


def test_unpacking_has_a_limit():
    assert "limit" in refusal(pack.coach(EASY, more=" " * 300_000))
    assert "limit" in refusal(LOAD + pack.f_puzzles(EASY, title="a" * 300_000))


@pytest.mark.parametrize(
    "text",
    [
        EASY,
        SOLVED + SOLVED,
        "3x3:" + EASY.replace(".", "_"),
        WIKI + EASY,
        "https://sudokuexchange.com/play/?s=" + EASY.replace(".", "0"),
        "https://example.org/?diagonal=false&p=" + EASY,
        "https://example.org/?s=internationalization",
        "scfg_internationalization N4aaaaaaaaaaaaaaaaaaaaaaaaaaaa " + "deadbeef1" * 18,
        PAD + "abcd123xyz",
        "32_" + "f1d2d2f924e986ac" * 4,
    ],
)
def test_other_text_is_left_alone(text):
    assert read_packed(text, 1) == []


def test_a_link_to_a_server():
    assert "never fetched" in server_link(f"Try {PAD}abcd123xyz today", 3).cause
    assert "never fetched" in server_link("https://tinyurl.com/abc", 3).cause
    assert "never fetched" in server_link("<https://tinyurl.com/abc>", 3).cause
    assert "never fetched" in server_link("sudokupad.app/abcd123xyz", 3).cause
    assert "packed" in server_link("https://sudokumaker.app/?puzzle=" + "Ab" * 20, 3).cause
    assert server_link("See https://example.org/licence for the terms", 3) is None


@given(st.text("ab{é€", min_size=1))
def test_lz_string_unpacks_what_was_packed(text):
    assert from_lz_string(pack.lz(text * 3)) == text * 3


@given(st.sampled_from(sorted(CODES)), st.integers(0, 400), st.integers(0, 3), st.text(pack.BASE64))
def test_a_damaged_link_gives_a_board_or_our_error(kind, at, lost, added):
    site, code = CODES[kind]
    at %= len(code)
    for entry in read_packed(site + code[:at] + added + code[at + lost :], 1):
        assert isinstance(entry, PuzzleError) or len(entry.grid) == 81


KEYS = ["grid", "cells", "cages", "cage", "regions", "metadata", "value", "givenDigits", "gridSize"]
VALUES = st.recursive(
    st.none() | st.integers() | st.floats() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
    max_leaves=6,
)


@given(
    st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2), st.text("{}[],:'\\vce1", max_size=9)
)
def test_any_document_gives_a_board_or_our_error(keys, tail):
    codes = [pack.scl(EASY, **keys), pack.coach(EASY, **keys), pack.shorthand(EASY, tail)]
    for code in [*codes, "scl" + pack.lz(json.dumps({"id": 1, **keys}))]:
        (entry,) = read_packed(code, 1)
        assert isinstance(entry, Puzzle | PuzzleError)
