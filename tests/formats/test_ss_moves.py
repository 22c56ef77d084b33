import pytest
from hypothesis import given
from hypothesis import strategies as st

from ninefold.core.grid import from_line
from ninefold.formats.puzzle import SavedPlay
from ninefold.formats.reader import read_text
from tests.formats.test_reader import rows_of
from tests.puzzles import DIFFICULT


def with_moves(moves):
    (puzzle,) = read_text("\n".join([*rows_of(DIFFICULT), *moves]))
    return puzzle


def test_moves_become_entries_and_eliminations():
    progress = with_moves(["E00003", "I007", "I008 ", "E80009"]).progress
    assert progress == SavedPlay(((0, 8),), eliminated=((80, 9),))


@pytest.mark.parametrize("move", ["I051", "I811", "I000", "E01123"])
def test_a_move_that_does_not_fit_leaves_them_all_out(move):
    progress = with_moves(["I008", move]).progress
    assert not progress.entries
    assert move in progress.damage


@given(st.lists(st.from_regex(r"[IE][0-9]{3,5}", fullmatch=True), max_size=3))
def test_no_move_changes_the_givens(moves):
    assert with_moves(moves).grid == from_line(DIFFICULT)
