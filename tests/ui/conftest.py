import pytest


@pytest.fixture(autouse=True)
def no_races(monkeypatch):
    """Take real time out of two rules. The tests of those rules put it back.

    On a busy machine, even a small file takes long enough to bring up "Reading…". And a test
    types faster than a held key repeats.
    """
    monkeypatch.setattr("ninefold.ui.opening.collection.PATIENCE", 20)
    monkeypatch.setattr("ninefold.play.debouncing.FIRST_REPEAT", 0)
