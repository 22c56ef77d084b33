"""What people who live in a shell expect: pipes, help, completion, and every core."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from ninefold.cli import batch, workers
from ninefold.cli.arguments import COMMANDS, parse
from ninefold.cli.prompt import completions
from ninefold.logic.ladder import LADDER
from tests.puzzles import DIFFICULT, EASY


@pytest.mark.parametrize("command", ["solve", "rate", "explain", "hint", "convert", "trace"])
def test_with_no_source_a_command_reads_the_pipe(run, command):
    done = run(command, stdin=EASY)
    assert done.status == 0 and done == run(command, EASY)


def test_review_reads_the_pipe_too(run):
    assert '"won": false' in run("review", "--json", stdin=f"{EASY}\n1.0 undo\n").out


def test_at_a_terminal_a_missing_source_is_not_waited_for(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    with pytest.raises(SystemExit, match="2"):
        parse(["rate"])
    assert "a SOURCE is needed" in capsys.readouterr().err


def test_a_board_that_is_piped_to_the_prompt_gets_one_message(run):
    done = run("check", stdin=run("convert", EASY, "--format", "spaced").out)
    assert done.status == 2 and done.err.splitlines() == [done.err.strip()]
    assert done.err.endswith("ninefold check -\n")


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_what_the_flag_prints(run, command):
    done = run("help", *command.split())
    assert done.status == 0 and "examples:" in done.out and done == run(*command.split(), "--help")


def test_help_lists_the_techniques_and_teaches_each(run):
    listing = run("help", "techniques").out
    for id, technique in LADDER.items():
        assert f"  {technique.name} " in listing and f" {id}\n" in listing
        lesson = run("help", *technique.name.split()).out
        assert lesson.startswith(f"{technique.name} (") and lesson.replace("\n", "").isprintable()


@pytest.mark.parametrize(("topic", "advice"), [("rat", "mean rate?"), ("zzz", "help techniques")])
def test_an_unknown_topic_gets_advice(run, topic, advice):
    done = run("help", topic)
    assert (done.status, done.out) == (2, "") and advice in done.err


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish"])
def test_a_completion_script_knows_commands_flags_and_values(run, shell):
    script = run("completion", shell).out
    assert all(word in script for word in [*COMMANDS, "per-page", "expert", "xy-wing"])


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
@pytest.mark.parametrize(
    ("line", "offered"),
    [("ra", "rate"), ("generate --level ex", "expert"), ("solve puz", "puzzle.txt")],
)
def test_bash_completes_with_the_script(run, line, offered):
    Path("puzzle.txt").touch()
    ask = f"COMP_WORDS=(ninefold {line}); COMP_CWORD={len(line.split())}; _shtab_ninefold"
    script = f'{run("completion", "bash").out}\n{ask}; echo "${{COMPREPLY[@]}}"'
    said = subprocess.run(["bash"], input=script, text=True, capture_output=True).stdout
    assert said.split() == [offered]


def test_tab_offers_files_and_folders_whatever_their_names(run):
    Path("set [1]").mkdir()
    Path("set [1]/a b.txt").touch()
    assert completions("se") == [f"set [1]{os.sep}"]
    assert completions("set [1]/a ") == [os.path.join("set [1]", "a b.txt")]


@pytest.fixture
def pools(monkeypatch):
    """The size of each pool of processes that is started, on a machine with three cores."""
    sizes, start = [], workers.ProcessPoolExecutor

    def noting(jobs, **settings):
        sizes.append(jobs)
        return start(jobs, **settings)

    monkeypatch.setattr(workers, "ProcessPoolExecutor", noting)
    monkeypatch.setattr(batch, "_cores", lambda: 3)
    monkeypatch.setattr(batch, "ALONE_SECONDS", 1e-6)  # so two puzzles are a long run
    return sizes


@pytest.mark.parametrize(
    ("words", "sizes"),
    [
        ("rate many.txt", [3]),
        ("rate", [3]),  # standard input is a file here
        ("rate many.txt --jobs 2", [2]),
        ("rate many.txt --jobs 1", []),
        (f"rate {EASY}", []),
        ("generate --count 3 --level easy", [3]),
    ],
)
def test_a_long_run_uses_every_core_unless_told_otherwise(run, pools, words, sizes):
    Path("many.txt").write_text(text := f"{EASY}\n{DIFFICULT}\n" * 3)
    assert run(*words.split(), stdin=text).status == 0 and pools == sizes


def test_a_short_run_starts_no_process(run, pools, monkeypatch):
    monkeypatch.setattr(batch, "ALONE_SECONDS", 60)
    assert run("rate", "--jobs", 2, stdin=f"{EASY}\n" * 50).status == 0 and pools == []


@pytest.mark.skipif(os.name != "posix", reason="names a pipe by its number")
def test_a_pipe_is_not_read_ahead_unless_asked(run, pools):
    for flags, sizes in (([], []), (["--jobs", 2], [2])):
        out, into = os.pipe()
        os.write(into, f"{EASY}\n".encode() * 3)
        os.close(into)
        assert run("rate", f"/dev/fd/{out}", *flags).out.count(EASY) == 3 and pools == sizes
        os.close(out)


def test_where_no_pool_can_start_the_run_goes_on_alone(run, pools, monkeypatch):
    def refuse(*_, **__):
        raise OSError("no shared memory")

    monkeypatch.setattr(workers, "ProcessPoolExecutor", refuse)
    done = run("rate", stdin=f"{EASY}\n" * 4)
    assert (done.status, done.out.count(EASY)) == (0, 4)


@pytest.mark.parametrize("words", ["--level easy,medium --seed 1", "many.txt"])
def test_print_is_the_same_on_every_core(run, pools, words):
    Path("many.txt").write_text(f"{EASY}\n{EASY[3:]}\n{DIFFICULT}\n" * 5)
    results = []
    for jobs in (1, 3):
        done = run(
            "print", *words.split(), "--count=5", "--output=a.pdf", "--force", "--jobs", jobs
        )
        results.append((done, [page.extract_text() for page in PdfReader("a.pdf").pages]))
    assert results[0] == results[1] and pools == [3]


def test_a_board_in_block_order_at_the_prompt_gets_that_message_too(run):
    done = run("check", "--blocks", stdin=run("convert", EASY, "--format", "blocks").out)
    assert done.status == 2 and done.err.endswith("ninefold check -\n")


@pytest.mark.parametrize(("flags", "is_told"), [([], True), (["--level", "easy"], False)])
def test_print_says_that_it_has_not_read_a_pipe(tmp_path, flags, is_told):
    words = [sys.executable, "-m", "ninefold", "print", "--output", tmp_path / "a.svg", *flags]
    done = subprocess.run(words, input=EASY, text=True, capture_output=True, check=True)
    assert ("These are new puzzles" in done.stderr) == is_told
