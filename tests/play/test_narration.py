"""What a game says of each command: on a screen, and to a listener."""

from datetime import date

import pytest

from ninefold.core.grid import EMPTY_GRID, from_line
from ninefold.core.phrases import joined
from ninefold.core.tags import Style, render
from ninefold.logic.levels import Level
from ninefold.plain.lines import command_in
from ninefold.play import narration
from ninefold.play.board_text import candidates_board, digits_board
from ninefold.play.commands import Command, Verb, told
from ninefold.play.dealing import daily_game
from ninefold.play.debouncing import Debouncer
from ninefold.play.position import Position
from tests.commands import Time, do, seen
from tests.play.test_game import start
from tests.play.test_hints import at_a_chain, found_hint
from tests.puzzles import EASY, SOLVED


def heard(lines, game=None):
    """What is said to the last of some lines: moves as plain mode takes them, or verbs."""
    game = game or start()
    for line in lines.split("; "):
        command = command_in(line) or Command(Verb(line))
        outcome = game.do(command)
    words = joined(narration.remark(outcome), narration.for_listener(command.verb, outcome, game))
    return render(words, Style(in_words=True))


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("a5 7", "7 in A5."),
        ("a5 7; a8 9", "9 in A8. That finishes row A."),
        ("a5 7; a5 0", "A5 is blank."),
        ("a5 7; undo", "Undone. A5 is blank."),
        ("a5 7; undo; redo", "Redone. 7 in A5."),
        ("undo", "There is nothing to undo."),
        ("a5 7; undo; a8 9; redo", "There is nothing to redo."),
        ("go_back", "No trial is under way."),
        ("c1 9", "9 in C1. Row C has 9 in C1 and C6. Box 1 has 9 in B2 and C1."),
        ("c1 9; c2 7", "7 in C2."),
        ("c1 9; c1 3", "3 in C1. No clash is left."),
        ("a1 5", "A1 is a given, and cannot be changed."),
        ("a5 7; note a5 1", "Erase A5 to write pencil marks there."),
        ("note c5 1", "C5 has the note 1."),
        ("note c5 1; note c5 1", "C5 has no notes."),
        ("mark c5 1", "C5 has the box mark 1."),
        ("mark c5 1 3", "C5 has the box marks 1 and 3."),
        ("mark c5 1; mark c5 1", "C5 has no box marks."),
        ("eliminate c5 9", "9 is already ruled out in C5."),
        ("fill_notes", f"The notes of {EASY.count('.')} cells have changed."),
        ("fill_notes; eliminate a5 7", "A5 has no notes left."),
        ("note c5 1; fill_notes; fill_notes", "Refilled 1 cell. Undo brings your notes back. C5"),
        (
            "note c5 1; clear_notes",
            "All notes are cleared. Type undo to bring them back. C5 has no",
        ),
        ("colour c5 1; colour c1 1; colour c2 3", "Colour 1: C1 and C5. Colour 3: C2."),
        ("colour c5 1; colour c5 1", "Nothing is coloured."),
        ("colour c5 5", "The colours are 1 to 4."),
        ("solve a5", "A5 is 7."),
        ("a5 7; solve a5", "A5 is already 7."),
        ("check", "There are no entries to check yet."),
        ("a5 7; check", "Every entry is right so far."),
        (
            "c5 3; a5 7; rewind",
            "Rewound to just before the mistake in C5. A5 is blank. C5 is blank.",
        ),
        ("trial", "A trial begins. Type trial again to keep it, or go back."),
        ("trial; a5 7; trial", "The trial is kept."),
        ("trial; a5 7; go_back", "The trial is taken back. A5 is blank."),
        ("pause; resume", "The clock runs again."),
        ("finish", "Not yet: Finish is for the last stretch of a game."),
    ],
)
def test_what_a_listener_hears(lines, expected):
    said = heard(lines)
    assert said == expected if expected.endswith(".") else said.startswith(expected)


def test_the_last_digit_is_a_win_or_else_the_board_is_full_but_wrong():
    assert heard("a1 4", start("." + SOLVED[1:])) == "4 in A1."
    assert heard("a1 5", start("." + SOLVED[1:])).endswith(narration.FULL_BUT_WRONG)


def test_a_wrong_digit_is_told_once_and_only_by_the_setting():
    game = start()
    game.use_settings(clear_notes=True, shows_wrong=True)
    assert heard("i2 8", game) == "8 in I2. I2 is wrong." and heard("a5 7", game) == "7 in A5."
    assert heard("i2 8") == "8 in I2." and game.has_shown_wrong


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("c5 3", "1 mistake: C5 is wrong. Rewind to just before it?"),
        ("c5 3; i2 8", "2 mistakes: C5 and I2 are wrong. Rewind to just before the earliest?"),
        (
            "c5 3; eliminate a5 7",
            "2 mistakes: C5 is wrong. The true digit is missing from the notes of A5. Rewind to "
            "just before the earliest?",
        ),
    ],
)
def test_a_check_names_its_mistakes_and_offers_to_rewind(lines, expected):
    game = start()
    heard(lines, game)
    says, yes = narration.rewind_question(game.do(Command(Verb.CHECK)))
    assert seen(f"{says.lead}: {says.text}") == expected and yes is Verb.REWIND


def test_a_hint_counts_its_frames_and_recalls_its_goal_after_the_first():
    game, said = at_a_chain(), []
    step = game.hint.step
    for _ in range(3):
        says = narration.hint_saying(game.hint)
        said.append((seen(says.title), says.text, bool(narration.hint_goal(game.hint))))
        do(game, Verb.HINT)
    assert said == [
        ("Hint", step.nudge, False),
        (f"Hint 1/{len(step.frames)}", step.frames[0].text, False),
        (f"Hint 2/{len(step.frames)}", step.frames[1].text, True),
    ]


def test_a_hint_on_a_mistake_has_no_technique_and_no_goal():
    game = start()
    heard("a5 4", game)
    hint = found_hint(game)
    assert narration.hint_saying(hint)[:2] == ("Hint", "Mistake") and not narration.hint_goal(hint)


def test_a_games_title():
    games = [start(), daily_game(Level.EASY, date(2027, 1, 1))]
    assert [narration.game_title(game) for game in games] == ["Custom", "Daily Easy"]


def test_a_board_in_text_has_its_labels_and_brackets_round_a_lone_candidate():
    position = Position(from_line(EASY))
    lines = [render(line) for line in digits_board(position)]
    assert lines[:3] == [
        "    1 2 3   4 5 6   7 8 9",
        "  +-------+-------+-------+",
        "A | 4 6 1 | 8 . 5 | 2 . 3 |",
    ]
    assert [n for n, line in enumerate(lines) if "+" in line] == [1, 5, 9, 13]
    noted = candidates_board(position)
    assert "(7)" in noted[2] and " 79 " in noted[2] and "in brackets" in noted[-1]
    assert "brackets" not in candidates_board(Position(EMPTY_GRID))[-1]


def test_a_held_key_repeats_but_another_key_or_a_later_press_does_not():
    keys, repeats = Debouncer(time := Time()), []
    for key, seconds in [("a", 0), ("a", 0.05), ("a", 0.05), ("b", 0.05), ("b", 5)]:
        time.now += seconds
        repeats.append(keys.is_repeat(key))
    assert repeats == [False, True, True, False, False]


def test_an_outcome_with_words_of_its_own_is_remarked_in_those():
    assert narration.remark(told("Look again.")) == "Look again."
