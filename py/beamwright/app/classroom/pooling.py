"""Pools the files in an inbox a step at a time, and rates the page's levels by them."""

from collections.abc import Iterable

from beamwright.app.campaign import Campaign
from beamwright.app.classroom.pool import TOO_LARGE, Pool, belongs_in_pool
from beamwright.app.progress.transfer import MAX_BYTES
from beamwright.app.ui.inbox import Inbox, Offered, Received
from beamwright.jobs import Job
from beamwright.rating.score import Rating, ratings_of


class Pooling:
    def __init__(self, campaign: Campaign, inbox: Inbox) -> None:
        self._inbox = inbox
        self._statics = {key: each.static for key, each in campaign.summaries.items()}
        self.boards = {key: each.board for key, each in campaign.summaries.items()}
        self.pool = Pool(self.boards, campaign.find)
        self.ratings: list[Rating] | None = None  # none while there is work to do
        self.done = 0  # of the files given since it was last idle
        self.unread = 0  # because the last run was stopped
        self._job: Job[None] | None = None
        self._in_hand = 0  # files out of the inbox, and not yet in the pool

    @property
    def left(self) -> int:
        return len(self._inbox) + self._in_hand

    @property
    def can_step(self) -> bool:
        """False when all is done, and while the page is still reading the next files."""
        return self.ratings is None and bool(self._job or self._inbox.ready or not self._inbox)

    def add(self, files: Iterable[Offered]) -> None:
        wanted, others = list[Offered](), list[Offered]()
        for file in files:
            (wanted if "/" not in file.name or belongs_in_pool(file.name) else others).append(file)
        if not self.left:
            self._job, self.done, self.unread = None, 0, 0
        self.ratings = None
        self.pool.other_files += len(others)
        self._inbox.release(others)
        self._inbox.add(wanted)

    def stop(self) -> None:
        """Give up the files that are left. Those in the pool are still rated."""
        self.unread += self.left
        self._job, self._in_hand = None, 0
        self._inbox.clear()

    def step(self) -> None:
        if self._job is None:
            file = self._inbox.take()
            self._job = self._adding(file) if file else self._rating()
        if next(self._job, None) is None:
            self._job = None

    def _adding(self, file: Received) -> Job[None]:
        self._in_hand = 1
        if file.data is None:
            self.pool.skip(file.name, TOO_LARGE if file.size > MAX_BYTES else "it cannot be read")
        else:
            yield from self.pool.adding(file.name, file.data)
        self._in_hand, self.done = 0, self.done + 1

    def _rating(self) -> Job[None]:
        plays = yield from self.pool.averaging()
        self.ratings = ratings_of(self._statics, plays)
