"""Rates the levels of one pack, from the wins that do not belong to the game's own levels."""

from collections.abc import Mapping, Sequence
from typing import Any

from beamwright.app.classroom.rated_levels import RatedLevels
from beamwright.app.packs.addresses import route_to
from beamwright.app.packs.listing import Listing
from beamwright.app.ui.files import slug
from beamwright.app.work.limits import MOST_WORK, try_to_open
from beamwright.app.work.tasks import Task
from beamwright.errors import quote
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import read_level_at
from beamwright.progress.classroom.pool import Claim, Pool, Submission
from beamwright.rating.catalogue import static_score
from beamwright.rating.score import rate_levels
from beamwright.words.speech import count
from beamwright.worker import write_request


class Scorer:
    """Asks the worker for the mechanics of one level at a time, to give it a static score."""

    def __init__(self) -> None:
        self.request: str | None = None
        self._mechanics: dict[str, int] | None = None

    def score(self, level_text: str) -> Task[int | None]:
        """Wait for the worker, and return the score, or `None` if it found no clear to rate."""
        self.request = write_request("mechanics", level=level_text)
        while self.request:
            yield 0
        return None if self._mechanics is None else static_score(self._mechanics)

    def receive(self, result: Mapping[str, Any]) -> None:
        self.request, self._mechanics = None, result.get("mechanics")


class PackRating:
    """Rates one pack. It keeps its results so far, so its task can be abandoned and restarted."""

    def __init__(self, pack: Listing) -> None:
        self._pack = pack
        self._boards = {
            name: each.board for each in pack.entries for name in (each.name, each.key.level)
        }
        self._scores: list[tuple[Level, int | None]] = []  # in the pack's order
        self._pool: Pool | None = None
        self._pooled = 0  # how many submissions are in the pool

    def has_level(self, claim: Claim) -> bool:
        return claim.level in self._boards

    def has_board(self, claim: Claim) -> bool:
        return self.has_level(claim) and claim.board in ("", self._boards[claim.level])

    def rate(
        self, submissions: Sequence[Submission], pack_id: str | None, scorer: Scorer
    ) -> Task[RatedLevels]:
        """Rate the pack stored as `pack_id`. Between calls, `submissions` may only grow."""
        pack = self._pack
        for place in range(len(self._scores), len(pack.entries)):
            level = read_level_at(pack.contents, place)
            text = pack.contents.texts[place]
            score = (yield from scorer.score(text)) if try_to_open(level.opening) else None
            self._scores.append((level, score))
            yield 0
        statics = {level.id: static for level, static in self._scores if static is not None}
        levels = {level.id: level for level, _ in self._scores}
        entries = dict(zip(levels, pack.entries, strict=True))
        boards = {key: entries[key].board for key in statics}
        pool = self._pool = self._pool or Pool(boards, levels.get, most_per_tick=MOST_WORK)
        for submission in submissions[self._pooled :]:
            yield from pool.add_submission(submission)
            self._pooled += 1
            yield 0
        return RatedLevels(
            pack.title,
            f"{slug(pack.title, 'pack')}-ratings.json",
            pool,
            rate_levels(statics, dict(pool.average())),
            boards,
            {key: each.title for key, each in entries.items()},
            {key: route_to(pack_id, each.name) for key, each in entries.items() if pack_id},
            _describe_unscored([each.title for key, each in entries.items() if key not in statics]),
        )


def _describe_unscored(titles: list[str]) -> list[str]:
    if not titles:
        return []
    named = ", ".join(map(quote, titles[:3])) + (" and more" if titles[3:] else "")
    return [f"{count(len(titles), 'level')} had no solution that the page could rate: {named}."]
