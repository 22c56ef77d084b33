"""An app that finishes with each key or click before it starts on the next.

Textual passes input through the message queues of several widgets, and meanwhile takes more. So a
key typed just after one that changes the screen can reach the old screen, and an Enter can overtake
the arrow before it. Here input waits in a line, and goes to Textual one event at a time. Nothing
else changes: bindings, focus and messages work as Textual's manual says.
"""

import asyncio
import time
from collections import deque
from collections.abc import Iterable
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget


class OrderedInputApp(App[None]):
    """Keeps fast input in order, also across changes of screen."""

    def __init__(self, **options: Any) -> None:
        """Start with an empty line. The options are Textual's."""
        super().__init__(**options)
        self.input_done = asyncio.Event()  # set while none is under way; slow work waits for it
        self.input_done.set()
        self.last_input = time.monotonic()  # when the latest came
        self._input_waiting = asyncio.Event()  # the opposite, for the worker to wait on
        self._line: deque[events.Event] = deque()  # the input that is waiting
        self._admitted: events.Event | None = None  # the event that has just left the line

    def accepts(self, event: events.Event) -> bool:
        """Whether an event should be handled, now that its turn has come."""
        return True

    def simulate_key(self, key: str) -> None:
        """Press a key for a button that was clicked, ahead of what was typed after the click."""
        self._line.appendleft(events.Key(key, None))
        self._wake()

    async def on_event(self, event: events.Event) -> None:
        """Put new input in the line. All else, and the event whose turn it is, goes to Textual."""
        is_input = isinstance(event, events.InputEvent | events.Paste)
        is_hover = isinstance(event, events.MouseMove) and not event.button
        if is_input and not (is_hover or event.is_forwarded or event is self._admitted):
            self._line.append(event)
            self._wake()
        else:
            await super().on_event(event)

    def on_mount(self) -> None:
        """Start the worker that goes through the line."""
        self.run_worker(self._feed(), group="input")

    def _wake(self) -> None:
        """Tell that worker that there is input."""
        self.last_input = time.monotonic()
        self.input_done.clear()
        self._input_waiting.set()

    async def _feed(self) -> None:
        """Deliver the events in turn. After an exit, the rest are dropped."""
        while True:
            await self._input_waiting.wait()
            while self._line and self.is_running and self.return_code is None:
                event = self._line.popleft()
                if self.accepts(event):
                    await self._deliver(event)
            self._input_waiting.clear()
            self.input_done.set()

    async def _deliver(self, event: events.Event) -> None:
        """Send an event on its way, and wait for it and for the messages that it causes."""
        route = self._route(event)
        self._admitted = event
        self.post_message(event)
        await _follow([self, *route])
        # Its action may have posted a message, and that may have opened another screen.
        followed = None
        while self.screen_stack and self.screen is not followed:
            followed = self.screen
            await _follow(self._route(None))

    def _route(self, event: events.Event | None) -> list[DOMNode]:
        """The way that an event bubbles: from under the mouse or from the focus, up to the app."""
        start = self.focused or self.screen
        if isinstance(event, events.MouseEvent):
            try:
                start = self.mouse_captured or self.get_widget_at(*event.screen_offset)[0]
            except NoWidget:
                start = self.screen
        return start.ancestors_with_self


async def _follow(route: Iterable[DOMNode]) -> None:
    """Wait until each node in turn has dealt with all that is in its queue."""
    for node in route:
        marker = _Marker()
        if not (node.is_running and node.post_message(events.Callback(marker.arrive))):
            continue
        if isinstance(node, App):
            await marker.arrived
        else:  # a widget that is being removed may end without getting that far
            await asyncio.wait([marker.arrived, node.task], return_when=asyncio.FIRST_COMPLETED)


class _Marker:
    """Put at the back of a queue, it tells when the front has reached it."""

    def __init__(self) -> None:
        """Start waiting."""
        self.arrived = asyncio.get_running_loop().create_future()  # done when it has

    def arrive(self) -> None:
        """Let whoever waits for the marker go on."""
        if not self.arrived.cancelled():  # as it is when the app ends meanwhile
            self.arrived.set_result(None)
