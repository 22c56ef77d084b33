"""From a file or a paste to the editor, by way of a list if it holds several puzzles."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from textual.geometry import Region
from textual.worker import Worker, WorkerCancelled

from ninefold import about
from ninefold.formats.puzzle import Puzzle, plain
from ninefold.opening.collection import Collection, EntryPage
from ninefold.opening.drafts import Draft, opened
from ninefold.opening.resuming import resumed_game
from ninefold.play.position import UnplayableError
from ninefold.ui import keys
from ninefold.ui.column import ListScreen
from ninefold.ui.dialogs import Dialog
from ninefold.ui.drawing.arrangement import Arrangement
from ninefold.ui.keys import bind
from ninefold.ui.messages import Chosen, Edit, Play
from ninefold.ui.page import Page
from ninefold.ui.themed_app import ThemedApp
from ninefold.words import Item, Saying

PATIENCE = 0.3  # seconds to wait for a page, before offering to cancel


async def open_collection(app: ThemedApp, collection: Collection) -> None:
    """Open the only puzzle, or show the list of several, or say why there is none."""

    def show(page: EntryPage) -> None:
        """Go on, now that the first page is read."""
        entry = page.only_entry
        if entry is None:
            app.push_screen(CollectionScreen(collection, page))
        elif isinstance(entry, Puzzle):
            app.post_message(_opening(entry))
        elif isinstance(app.screen, Page):
            # Only a few lines show, and a long path would leave none for the cause.
            entry.source = os.path.basename(entry.source)
            app.screen.tell(str(entry))

    await _read_page(app, collection, 0, show)


async def play_from(app: ThemedApp, collection: Collection, first: int) -> None:
    """Play the collection's first puzzle that can be played, from this index on."""

    def play(page: EntryPage) -> None:
        """Look through the page that has been read, and then through the next."""
        for index, entry in enumerate(page.entries, page.start):
            if index >= first and isinstance(entry, Puzzle):
                with suppress(UnplayableError):
                    game = None if entry.sighting else resumed_game(entry)
                    app.post_message(Play(game) if game else _opening(entry))
                    app.post_message(_chosen(collection, page, index, entry))
                    return
        if page.has_more and page.entries:
            app.call_later(play_from, app, collection, page.start + len(page.entries))
        elif isinstance(app.screen, Page):
            app.screen.tell(about.NO_NEXT_PUZZLE)

    await _read_page(app, collection, first // collection.page_size(), play)


def _chosen(collection: Collection, page: EntryPage, index: int, puzzle: Puzzle) -> Chosen:
    """The news that a puzzle of a page is opened."""
    is_last = not page.has_more and index == page.start + len(page.entries) - 1
    return Chosen(collection, index, puzzle.grid, is_last)


async def _read_page(
    app: ThemedApp, collection: Collection, number: int, then: Callable[[EntryPage], None]
) -> None:
    """Read a page in a worker, and pass it on. If that is slow, the player may call it off."""
    worker = app.run_worker(partial(collection.page, number), thread=True)
    reading = asyncio.create_task(_result_of(worker))
    await asyncio.wait([reading], timeout=PATIENCE)

    def go_on(wanted: bool | None) -> None:
        """Pass the page on, unless the reading was called off."""
        if wanted and (page := reading.result()):
            then(page)
        elif isinstance(app.screen, CollectionScreen) and app.screen.collection is collection:
            app.pop_screen()  # its list could go no further, and must not pass for the whole

    if reading.done():
        go_on(True)
    else:
        app.push_screen(ReadingDialog(collection, reading), go_on)


async def _result_of(worker: Worker[EntryPage]) -> EntryPage | None:
    """The worker's page, or None if the app ends first."""
    try:
        return await worker.wait()
    except WorkerCancelled:
        return None


def _opening(puzzle: Puzzle) -> Play | Edit:
    """The request to go on with a game, or to show a puzzle in the editor with its title."""
    found = opened(puzzle)
    return Edit(found.remark, found) if isinstance(found, Draft) else Play(found)


class ReadingDialog(Dialog):
    """What shows during slow reading. It is dismissed with True when the reading is done."""

    BINDINGS = [bind("cancel", "escape,q", "dismiss(False)", label="Back")]  # the only key

    def __init__(self, collection: Collection, reading: asyncio.Task[EntryPage | None]) -> None:
        """Wait for the reading of a collection."""
        super().__init__(Saying("Reading…", text=plain(os.path.basename(collection.name))))
        self._collection = collection  # the one that is being read
        self._reading = reading  # it ends with a page, or with None if the app ends first

    def place_card(self, arrangement: Arrangement) -> Region:
        """In the middle of the window, since there is no board."""
        return super().place_card(arrangement._replace(board=arrangement.window.region))

    def on_mount(self) -> None:
        """Wait in the background, so that keys are still taken."""
        self.run_worker(self._wait())

    async def _wait(self) -> None:
        """Go away when the reading is done."""
        await asyncio.wait([self._reading])
        if self.is_active:
            self.dismiss(True)

    def on_unmount(self) -> None:
        """However the dialog ends, no reading goes on behind it."""
        if not (self._reading.done() and self._reading.result()):
            self._collection.close()


class CollectionScreen(ListScreen):
    """The puzzles of a collection, and the errors among them, a page at a time."""

    ABOUT = about.OPEN  # for help
    IS_WORDY = False  # a long detail is only cut short
    BINDINGS = [  # the arrows have priority over the list's own, which would scroll sideways
        bind("left", "left", "turn(-1)", label="Earlier", help="earlier puzzles", priority=True),
        bind("right", "right", "turn(1)", label="Later", help="later puzzles", priority=True),
        keys.HELP,
        keys.BACK,
    ]

    def __init__(self, collection: Collection, page: EntryPage) -> None:
        """Show the first page."""
        super().__init__(plain(os.path.basename(collection.name)))
        self.collection = collection  # the controller
        self._page = page  # the one on show

    def items(self) -> list[Item]:
        """The entries of the page on show."""
        return self._page.menu()

    def choose(self, value: int) -> None:
        """Open the entry with this index in the page, if it is a puzzle."""
        page, entry = self._page, self._page.entries[value]
        if isinstance(entry, Puzzle):
            self.post_message(_chosen(self.collection, page, page.start + value, entry))
            self.post_message(_opening(entry))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        """The page turns only where there is another."""
        if action == "turn":
            return self._page.has_more if parameters == (1,) else self._page.start > 0
        return True

    async def action_turn(self, direction: int) -> None:
        """Go to the next page (1) or the one before (-1)."""
        number = self._page.start // self.collection.page_size() + direction
        await _read_page(self.app, self.collection, number, self._show)

    def _show(self, page: EntryPage) -> None:
        """Show a page that has been read."""
        self._page = page
        self.refill()
        self.refresh_bindings()
