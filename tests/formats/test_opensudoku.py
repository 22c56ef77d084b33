import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import to_line
from ninefold.formats.dialects.game_files import read_xml
from ninefold.formats.puzzle import PuzzleError
from tests.puzzles import DIFFICULT


def cells(blank, clue):
    return "".join(blank if c == "." else c + clue for c in DIFFICULT)


def test_open_sudoku_2():
    game = f'<game cells_data="version: 4&#10;{cells("0|0|0|1|", "|0|0|0|")}"/>'
    (puzzle,) = read_xml(f'<opensudoku2><folder folder_name="Mine">{game}</folder></opensudoku2>')
    assert (to_line(puzzle.grid), puzzle.title) == (DIFFICULT, "Mine")


def test_version_2_doubles_the_bar_after_notes():
    (puzzle,) = read_xml(f'<game data="version: 2&#10;{cells("0|5||1|", "|0|0|")}"/>')
    assert to_line(puzzle.grid) == DIFFICULT
    assert puzzle.progress.notes[:2] == ((0, 1), (0, 3))


@given(st.text("0159|-, ", max_size=9))
def test_any_fields_give_a_board_or_our_error(blank):
    (entry,) = read_xml(f'<game data="version: 2&#10;{cells(blank, "|0|0|")}"/>')
    assert isinstance(entry, PuzzleError) or len(entry.grid) == 81


@pytest.mark.parametrize("version", ["5", "4", "12", "4.1"])
def test_the_notes_of_an_unknown_form_are_left_out_with_a_note(version):
    data = cells("0|11|0|5|1|", "|0|0|0|0|").replace("0|11", "8|11", 1)
    (puzzle,) = read_xml(f'<game data="version: {version}&#10;{data}"/>')
    assert to_line(puzzle.grid) == DIFFICULT and puzzle.progress[:3] == (((0, 8),), (), ())
    assert f"(version '{version}'), so its notes were left out" in puzzle.progress.damage


def test_an_unknown_form_whose_last_field_is_no_flag_is_refused():
    (error,) = read_xml(f'<game data="version: 5&#10;{cells("0|0|1|0|", "|0|0|0|")}"/>')
    assert "unknown form of saved game (version '5')" in error.cause
