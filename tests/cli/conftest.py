from typing import NamedTuple

import pytest

from ninefold.cli import main


class Done(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs a command in this process, in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*words, stdin=""):
        (tmp_path / "stdin").write_text(stdin)
        with (tmp_path / "stdin").open() as file:
            monkeypatch.setattr("sys.stdin", file)
            try:
                status = main([str(word) for word in words])
            except SystemExit as stop:
                status = stop.code
        return Done(status, *capsys.readouterr())

    return run
