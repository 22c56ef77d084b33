from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Event
from types import SimpleNamespace

import pytest

from ninefold.core.grid import from_line
from ninefold.formats import stopping
from ninefold.formats.puzzle import Puzzle
from ninefold.formats.reader import read_text
from ninefold.opening.collection import PAGE_SIZE, Collection
from tests.puzzles import EASY

GRID = from_line(EASY)


def collection_of(size):
    return Collection("some", iter([Puzzle(GRID, line) for line in range(size)]))


def test_a_collection_is_read_only_as_far_as_it_is_looked_at():
    lines = count(1)
    collection = Collection("endless", (Puzzle(GRID, line) for line in lines))
    entries, start, has_more = collection.page(1)
    assert (entries[0].line, len(entries), start, has_more) == (101, PAGE_SIZE, 100, True)
    assert collection.page(0).entries[0].line == 1 and next(lines) == 2 * PAGE_SIZE + 2


def test_the_last_page_and_the_only_entry():
    assert not collection_of(PAGE_SIZE).page(0).has_more
    assert collection_of(1).page(0).only_entry == Puzzle(GRID, 0)
    assert collection_of(2).page(0).only_entry is None
    assert collection_of(PAGE_SIZE + 1).page(1).only_entry is None


@pytest.mark.parametrize(
    "text",
    [
        "a line of a log\n" * 50,
        "\n" * 50,
        "{\n" + '"key": "words", ' * 50 + '"last": null}',
        "<opensudoku>" + "<other/>" * 50 + "</opensudoku>",
    ],
    ids=["log", "blank", "json", "xml"],
)
def test_the_reader_can_be_stopped_in_the_middle_of_a_text(text):
    looks, finished = count(), []
    set_after_ten_looks = SimpleNamespace(is_set=lambda: next(looks) >= 10)
    with stopping.until(set_after_ten_looks):
        finished.append(list(read_text(text)))
    assert not finished


def test_closing_from_another_thread_stops_the_reader_between_two_entries():
    reading, closed = Event(), Event()

    def entries():
        yield Puzzle(GRID)
        reading.set()
        closed.wait(20)
        yield from read_text("a log")  # if read to its end, this gives an error

    collection = Collection("slow", entries())
    with ThreadPoolExecutor() as pool:
        future = pool.submit(collection.page, 0)
        reading.wait(20)
        collection.close()
        closed.set()
    page = future.result()
    assert page.entries == [Puzzle(GRID)] and page.only_entry is None
    assert collection.page(0) == page


def test_closing_lets_go_of_the_source():
    released = []

    def entries():
        try:
            yield from (Puzzle(GRID) for _ in count())
        finally:
            released.append(True)

    collection = Collection("endless", entries())
    collection.page(0)
    collection.close()
    assert released and len(collection.page(0).entries) == PAGE_SIZE
