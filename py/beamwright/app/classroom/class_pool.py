"""Pools the files in an inbox a step at a time, and rates the game's levels and packs by them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from beamwright.app.classroom.pack_rating import PackRating, Scorer
from beamwright.app.classroom.rated_levels import RatedLevels
from beamwright.app.context import Context
from beamwright.app.packs.listing import Listing, read_listing
from beamwright.app.packs.pack_store import PackStore
from beamwright.app.ui.inbox import Inbox, OfferedFile, ReceivedFile
from beamwright.app.work.limits import MOST_WORK
from beamwright.app.work.tasks import Task, TaskRunner
from beamwright.errors import BeamwrightError
from beamwright.level.files import is_hidden, is_pack_file
from beamwright.level.packs.pack_file import Contents
from beamwright.progress.classroom.pool import TOO_LARGE, Claim, Pool, Submission, belongs_in_pool
from beamwright.progress.records import PACKED
from beamwright.progress.transfer import MAX_BYTES
from beamwright.rating.score import rate_levels

# Wins outside the game's levels are held whole, since their pack may be handed over later.
MOST_HELD = 50_000_000  # characters
_CHARACTERS_A_WIN = 250  # besides its texts


class ClassPool:
    def __init__(self, context: Context, inbox: Inbox) -> None:
        self._inbox, self._pack_store = inbox, context.shared(PackStore)
        self._summaries = context.campaign.summaries
        self._boards = {key: each.board for key, each in self._summaries.items()}
        self.pool = Pool(
            self._boards, context.campaign.find, from_packs=False, most_per_tick=MOST_WORK
        )
        self.rated_sets: list[RatedLevels] | None = (
            None  # sorted by most wins; `None` until all is done
        )
        self.packs: list[Listing] = []  # that were handed over with the progress files
        self.unrated_wins = 0  # that are neither the game's nor a pack's
        self.wins_without_pack = 0
        self.packs_stopped = False
        self._held: list[Submission] = []
        self._room = MOST_HELD
        self._pack_ratings: dict[Contents, PackRating] = {}
        self._known_packs: set[str] = set()  # the ids of this browser's packs when they were rated
        self.done = 0  # of the files given since it was last idle
        self.unread = 0  # because the last run was stopped
        self._files_in_progress = 0  # files out of the inbox, and not yet in the pool
        self._clock = context.clock.steady
        self._restart()

    @property
    def left(self) -> int:
        return len(self._inbox) + self._files_in_progress

    @property
    def request(self) -> str | None:
        """The request to the worker for the pack's level that is being scored, if any."""
        return self._scorer.request

    @property
    def can_advance(self) -> bool:
        """Whether there is work to do now, without waiting for files or for the worker."""
        waits_for_files = self._inbox and not (self._inbox.ready or self._files_in_progress)
        return self.rated_sets is None and not (waits_for_files or self.request)

    def advance(self) -> None:
        self._runner.advance()

    def receive(self, result: Mapping[str, Any]) -> None:
        self._scorer.receive(result)

    def add(self, files: Iterable[OfferedFile]) -> None:
        wanted, others = list[OfferedFile](), list[OfferedFile]()
        for file in files:
            (wanted if _should_read(file.name) else others).append(file)
        if not self.left:
            self.done, self.unread = 0, 0
            self._restart()
        self.rated_sets, self.packs_stopped = None, False
        self.pool.other_files += len(others)
        self._inbox.release(others)
        self._inbox.add(wanted)

    def stop(self) -> None:
        """Give up the files that are left. Those in the pool are still rated.

        With no file left, it gives up the packs instead, which may be slow to score.
        """
        self.packs_stopped = not self.left
        self.unread += self.left
        self._files_in_progress = 0
        self._inbox.clear()
        self._restart()

    def follow_pack_store(self) -> None:
        """Rate again if a pack has been imported or removed since the last time."""
        if self.rated_sets and self._held and self._known_packs != set(self._pack_store.texts()):
            self.rated_sets = None
            self._restart()

    def _restart(self) -> None:
        """Drop the task under way. The pool, and the packs' scores so far, are kept."""
        self._scorer = Scorer()
        self._runner = TaskRunner(self._pool_and_rate(), self._clock)

    def _pool_and_rate(self) -> Task[None]:
        while self._inbox:
            if file := self._inbox.take():
                yield from self._add_file(file)
            yield 0
        yield from self._rate_all()

    def _add_file(self, file: ReceivedFile) -> Task[None]:
        self._files_in_progress = 1
        if file.data is None:
            self.pool.skip(file.name, TOO_LARGE if file.size > MAX_BYTES else "it cannot be read")
        elif is_pack_file(file.name):
            try:
                self.packs.append((yield from read_listing(file.data)))
            except BeamwrightError as error:
                self.pool.skip(file.name, str(error))
        elif (rest := (yield from self.pool.add_file(file.name, file.data))) and rest.claims:
            self._hold(rest)
        self._files_in_progress, self.done = 0, self.done + 1

    def _hold(self, rest: Submission) -> None:
        texts = (each.level + each.board + each.win.solution for each in rest.claims)
        if (size := sum(len(text) + _CHARACTERS_A_WIN for text in texts)) > self._room:
            self.pool.skip(rest.file, "the page has no room left for its wins in packs")
        else:
            self._room -= size
            self._held.append(rest)

    def _rate_all(self) -> Task[None]:
        rated_sets, pack_ratings = [(yield from self._rate_game())], list[PackRating]()
        self._known_packs = set(self._pack_store.texts())
        if self._held and not self.packs_stopped:
            yield from self._pack_store.read_all()
            packs = (*self._pack_store.listings().values(), *self.packs)
            for pack in {each.contents: each for each in packs}.values():
                rating = self._pack_ratings.setdefault(pack.contents, PackRating(pack))
                if any(map(rating.has_board, self._held_claims())):
                    pack_id = self._pack_store.id_of(pack)
                    rated_sets.append((yield from rating.rate(self._held, pack_id, self._scorer)))
                    pack_ratings.append(rating)
                yield 0
        others = [c for c in self._held_claims() if not any(r.has_level(c) for r in pack_ratings)]
        self.wins_without_pack = sum(each.level.startswith(PACKED) for each in others)
        self.unrated_wins = len(others) - self.wins_without_pack
        played = [each for each in rated_sets if each.pool.wins or each.pool.left_out]
        self.rated_sets = sorted(played, key=lambda each: -each.pool.wins) or rated_sets[:1]

    def _held_claims(self) -> Iterator[Claim]:
        return (claim for each in self._held for claim in each.claims)

    def _rate_game(self) -> Task[RatedLevels]:
        summaries, plays = self._summaries, {}
        for key, play in self.pool.average():
            plays[key] = play
            yield 0
        return RatedLevels(
            "The game",
            "beamwright-ratings.json",
            self.pool,
            rate_levels({key: each.static for key, each in summaries.items()}, plays),
            self._boards,
            {key: each.title for key, each in summaries.items()},
            {key: f"#play/{key}" for key in summaries},
        )


def _should_read(name: str) -> bool:
    """Tell whether to read a file. In a folder, only progress files and packs are read."""
    return "/" not in name or belongs_in_pool(name) or (is_pack_file(name) and not is_hidden(name))
