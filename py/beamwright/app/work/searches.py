"""Keeps the Web Worker on whatever search the screen in view is waiting for."""

import json

from beamwright import worker
from beamwright.app.context import Context
from beamwright.app.ui.screen import Screen

_MOST_FAILURES = 2  # in a row; after those the worker is not started again


class Searches:
    """Runs one search at a time, and cancels it as soon as the screen no longer wants it."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._request: str | None = None
        self._id = 0  # answers to an earlier request may still be on their way
        self._failures = 0
        self._is_left_to_page = False

    def follow(self, screen: Screen) -> None:
        """Start, replace or stop the search. This is done once for each frame."""
        if (request := screen.wanted_search()) != self._request:
            self._request, self._id = request, self._id + 1
            self._is_left_to_page = request is not None and self._failures >= _MOST_FAILURES
            if request is None:
                self._context.effect("stop-search")
            elif not self._is_left_to_page:
                self._context.effect("search", id=self._id, request=request)
        if self._is_left_to_page:
            self._context.next_frame()

    def receive(self, screen: Screen, search_id: int, message: str, *, done: bool) -> None:
        if search_id == self._id:
            self._failures = 0
            self._deliver(screen, json.loads(message), done=done)

    def note_failure(self, search_id: int) -> None:
        """Note that the worker could not start or has died, and leave its search to the page."""
        self._failures += 1
        self._is_left_to_page |= search_id == self._id and self._request is not None

    def work(self, screen: Screen) -> None:
        """Run a search that was left to the page, all at once and on a small budget."""
        if self._is_left_to_page and self._request:
            result = worker.answer(self._request, lambda _: None, worker.SHARE_IN_PAGE)
            self._deliver(screen, result, done=True)

    def _deliver(self, screen: Screen, message: worker.Message, *, done: bool) -> None:
        if done:
            self._request, self._is_left_to_page = None, False
        screen.receive_search(message, done=done)
