import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events

from ninefold.ui.running import correct_environment
from ninefold.ui.terminal.keyboard import LONG_WAIT, SHORT_WAIT, Keyboard

SILENCE = None


def heard(*bursts):
    """What the app is told: keys by name, a paste in brackets, anything else by its class."""
    keyboard, messages = Keyboard(), []
    for burst in (*bursts, SILENCE):
        if burst is SILENCE:
            messages += keyboard.silence()
        else:
            messages += keyboard.feed(burst if isinstance(burst, bytes) else burst.encode())
    assert keyboard.patience is None
    return " ".join(map(name, messages))


def name(message):
    if isinstance(message, events.Paste):
        return f"({message.text})"
    return message.key if isinstance(message, events.Key) else type(message).__name__


CASES = [
    ("5Hé \r\x7f\x03", "5 H é space enter backspace ctrl+c"),
    (b"\xe95\xff\x80h", "5 h"),
    ("\x1b", "escape"),
    ("\x1b\x1b", "escape escape"),
    ("\x1bf\x1b7\x1b\t\x1b\x7f", "escape f alt+7 escape tab escape backspace"),
    ("\x1bP5\x1bO", "escape P 5 escape O"),
    ("\x1b\x1b[A\x1bOB\x1b[3~\x1b[[A\x1b[3$", "escape up down delete f1 shift+delete"),
    ("\x1b[1;2C\x1b[1;5D\x1b[Z\x1bOu", "shift+right ctrl+left shift+tab 5"),
    ("\x1b[<0;3;4M\x1b[<0;3;4m\x1b[I", "MouseDown MouseUp AppFocus"),
    ("\x1b[48;24;80;480;800t\x1b[?2026;2$y", "Resize TerminalSupportsSynchronizedOutput"),
    # Unknown and broken sequences
    ("\x1bO2Pa\x1bOzb\x1b[50~c\x1b[99Ad\x1b[>1;2ce", "a b c d e"),
    ("\x1b[M 12a\x1b[1;1:3Ab\x1b[201~c\x1b[9999999ud", "a b c d"),
    ("\x1b]11;rgb:12/34/56\x07a\x1bP>|kitty 1\x1b\\b", "Background a b"),
    ("\x1b[" + "1;" * 50 + "ma", "a"),
    ("\x1b[1;\x03\x1b[12\x1b[A\x1b[1;2", "ctrl+c up"),
    # Answers about images
    ("a\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;4cb", "a Answered Answered Answered b"),
    # Pastes
    ("a\x1b[200~1\r\x1b[A\x002\x1b[201~b", "a (1\r\x1b[A2) b"),
    ("\x1b[200~12\x1b[20", "(12)"),
    # Files that are dropped with no paste markers, and what only resembles them
    ("'/tmp/a 1.txt' ", "('/tmp/a 1.txt' )"),
    ('"/tmp/it\'s"\x1b[I5', '("/tmp/it\'s") AppFocus 5'),
    ("/tmp/Судоку\\ 1.png\x03", "(/tmp/Судоку\\ 1.png) ctrl+c"),
    ("~/a.txt '/b.txt'", "(~/a.txt '/b.txt')"),
    ("file:///a%20b\r\nfile:///c\r\n", "(file:///a%20b\r\nfile:///c\r\n)"),
    ("'a puzzle.txt'", "('a puzzle.txt')"),
    ("/tmp/a\r\r5", "(/tmp/a\r) enter 5"),
    ("f4fin.a", "f 4 f i n full_stop a"),
    ("5.x/07/1", "5 full_stop x slash 0 7 slash 1"),
    # Keys by number
    ("\x1b[53;2;37u\x1b[53;131u\x1b[38;2;49u\x1b[48;2;61u", "shift+5 alt+5 1 equals_sign"),
    ("\x1b[1;129C\x1b[1;133A\x1b[3;193~", "right ctrl+up delete"),
    ("\x1b[127;2u\x1b[32;2;32u\x1b[13;2u\x1b[27;2;13~", "backspace space enter enter"),
    ("\x1b[99;5;99u\x1b[1089;5u\x1b[1089::99;133u", "ctrl+c ctrl+c ctrl+c"),
    ("\x1b[57441;2u\x1b[57442;5u\x1b[57358u\x1b[53;1:3u", ""),
    ("\x1b[57404;129u\x1b[57400;129;49u\x1b[57414u", "5 1 enter"),
    ("\x1b[57419u\x1b[57418;2u\x1b[57426u\x1b[9;2u", "up shift+right delete shift+tab"),
    ("\x1b[104;2;72u\x1b[104;2u\x1b[104;65u\x1b[47:63;2u", "H H H question_mark"),
    ("\x1b[27u\x1b[53;5u\x1b[99;3u\x1b[99;9;99u\x1b[0;;233:97u", "escape é a"),
]


@pytest.mark.parametrize(("sent", "expected"), CASES)
def test_what_is_heard_whether_the_bytes_come_at_once_or_one_by_one(sent, expected):
    data = sent if isinstance(sent, bytes) else sent.encode()
    assert heard(data) == expected
    assert heard(*(bytes([byte]) for byte in data)) == expected


def test_a_silence_ends_what_was_begun():
    assert heard("\x1b[200~12", SILENCE, "\x03") == "(12) ctrl+c"
    assert heard("\x1b[1;", SILENCE, "5") == "5"
    assert heard("\x1b", SILENCE, "OA") == "escape O A"


@pytest.mark.parametrize(
    ("sent", "patience"),
    [
        *((keys, None) for keys in (b"a", b"5", b".", b" ", b"f4")),
        *((keys, SHORT_WAIT) for keys in (b"\x1b", b"f", b"/", b"'/tmp/a' ")),
        *((keys, LONG_WAIT) for keys in (b"\x1b[1", b"\x1b[200~\x1b", b"'/tmp/a ", b"/tmp/a")),
    ],
)
def test_only_what_is_plainly_unfinished_is_waited_for_long(sent, patience):
    keyboard = Keyboard()
    keyboard.feed(sent)
    assert keyboard.patience == patience


PARTS = [
    b"\x1b",
    b"\x1b[",
    b"\x1b[200~",
    b"\xe9",
    b"99",
    *(bytes([c]) for c in b"O;:12<~uMA]P$/'f"),
]


@given(st.lists(st.sampled_from(PARTS)).map(b"".join) | st.binary())
def test_no_input_deafens_the_keyboard(noise):
    assert heard(noise, SILENCE, "\x03").endswith("ctrl+c")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ({"COLUMNS": "9", "LINES": "9", "NO_COLOR": ""}, {}),
        ({"NO_COLOR": "1", "TERM": "xterm"}, {"NO_COLOR": "1", "TERM": "xterm"}),
        *(
            ({"TERM": term}, {"TERM": term, "COLORTERM": "truecolor"})
            for term in ("xterm-ghostty", "alacritty", "foot-extra", "xterm-direct")
        ),
    ],
)
def test_misleading_variables_are_corrected(before, after):
    correct_environment(before)
    assert before == after
