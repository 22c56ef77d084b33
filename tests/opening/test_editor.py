from ninefold.core.grid import from_line, to_line
from ninefold.logic.levels import Level
from ninefold.opening.drafts import Marks
from ninefold.opening.editor import Editor
from ninefold.play.commands import Verb
from tests.commands import do, finish
from tests.puzzles import DIFFICULT, EASY, MASTER, UNSOLVABLE


def test_81_keys_type_a_puzzle_and_the_verdict_follows():
    editor, verdicts = Editor(), []
    for digit in from_line(DIFFICULT):
        do(editor, Verb.WRITE, digit)
        verdicts.append(editor.status)
    finish(editor)
    assert to_line(editor.position.grid) == DIFFICULT and editor.grade.level is Level.DIFFICULT
    assert (verdicts[0], verdicts[-1]) == ("multiple", "unique")


def test_backspace_takes_back_the_last_key_even_in_the_last_cell():
    editor = Editor()
    for digit in from_line(EASY):
        do(editor, Verb.WRITE, digit)
    do(editor, Verb.GO_BACK)
    do(editor, Verb.GO_BACK)
    assert to_line(editor.position.grid) == EASY[:79] + ".." and editor.cursor.cell == 79


def test_loading_and_clearing_can_be_undone():
    editor = Editor(from_line(EASY))
    editor.load(from_line(UNSOLVABLE))
    assert editor.status == "none"
    do(editor, Verb.RESTART)
    do(editor, Verb.UNDO)
    do(editor, Verb.UNDO)
    assert to_line(editor.position.grid) == EASY and editor.status == "unique"


def test_a_doubt_lasts_until_its_cell_is_typed_in_and_undo_leaves_the_picture_behind():
    editor = Editor(from_line(MASTER))
    editor.load(from_line(EASY), Marks(entries=frozenset({0}), doubtful=frozenset({2, 7})))
    assert editor.cursor.cell == 2 and editor.givens == from_line("." + EASY[1:])
    do(editor, Verb.WRITE, int(EASY[2]))
    assert editor.marks.doubtful == {7} and editor.cursor.cell == 7
    do(editor, Verb.UNDO)
    assert editor.marks.doubtful == {2, 7}
    do(editor, Verb.UNDO)
    assert editor.givens == from_line(MASTER) and not editor.marks.doubtful


def test_switching_a_given_is_one_undo_step():
    editor = Editor()
    editor.load(from_line(EASY))
    do(editor, Verb.SWITCH)
    assert editor.givens == from_line("." + EASY[1:])
    do(editor, Verb.UNDO)
    assert editor.givens == from_line(EASY)
