import os
import signal
from itertools import count
from types import SimpleNamespace

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("quick")

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the tests fill every core already

# A shell starts a background job with Ctrl+C ignored, which the programs under test would inherit.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test has a home folder of its own, and a terminal with true colour."""
    folder = tmp_path / "home"
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(folder / name.lower()))
    # The two displays would let a test reach the real clipboard.
    for name in ("NO_COLOR", "WAYLAND_DISPLAY", "DISPLAY", "TMUX", "XTERM_VERSION"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    return folder


@pytest.fixture
def tiny_slices(monkeypatch):
    """Slow work stops at every chance, as it would on a very slow machine."""
    monkeypatch.setattr("ninefold.core.slices.time", SimpleNamespace(monotonic=count().__next__))
