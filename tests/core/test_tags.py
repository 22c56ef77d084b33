"""Sentences with tags, written out to be seen or heard."""

import pytest

from ninefold.core.grid import UNITS, cell_tag
from ninefold.core.tags import Style, clock_face, either, name_tag, render, tag, time_tag

HEARD = Style(in_words=True, spoken=True)


def test_cells_and_rows_can_be_named_by_numbers_and_other_text_is_left_alone():
    text = f"In {UNITS[2]} of sheet-A4.txt, from row B, a 4 fits in {cell_tag(15)}."
    assert render(text) == "In row C of sheet-A4.txt, from row B, a 4 fits in B7."
    assert (
        render(text, Style(r1c1=True)) == "In row 3 of sheet-A4.txt, from row B, a 4 fits in r2c7."
    )


@pytest.mark.parametrize(
    ("seconds", "seen", "heard"),
    [
        (0, "0:00", "0 seconds"),
        (7.9, "0:07", "7 seconds"),
        (60, "1:00", "1 minute"),
        (3723, "1:02:03", "1 hour 2 minutes 3 seconds"),
    ],
)
def test_a_time_is_seen_on_a_clock_and_heard_in_words(seconds, seen, heard):
    assert render(time_tag(seconds)) == clock_face(seconds) == seen
    assert render(f"{time_tag(seconds)}, at 9:30", HEARD) == f"{heard}, at 9:30"


def test_a_voice_is_helped_with_initials_and_with_row_a():
    text = f"{name_tag('XY-Wing')}: {UNITS[0]} has it, not {UNITS[1]} or {UNITS[0]}."
    assert render(text, HEARD) == "X-Y-Wing: row A, has it, not row B or row A."


def test_tags_may_hold_tags():
    text = either(f"Press {tag('key', 'hint')}.", f"Type hint at {cell_tag(0)}.")
    assert render(text, Style(key_name={"hint": "h"}.get)) == "Press h."
    assert render(text, HEARD) == "Type hint at A1."
