"""Rates the levels of one pack by the wins that the game's own levels had no use for."""

from collections.abc import Sequence

from beamwright.app.classroom.subject import Subject
from beamwright.app.packs.addresses import route_to
from beamwright.app.packs.listing import Listing
from beamwright.app.ui.files import slug
from beamwright.app.work.limits import MOST_WORK, try_to_open
from beamwright.app.work.tasks import Task
from beamwright.budget import Budget, BudgetSpentError
from beamwright.errors import BeamwrightError, quote
from beamwright.level.model import Level
from beamwright.level.packs.pack import level_at
from beamwright.progress.classroom.pool import Claim, Pool, Submission
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import count_mechanics
from beamwright.rating.score import ratings_of
from beamwright.words.speech import count

_MOST_STATES = 100_000  # to find one level's mechanics


class PackRating:
    """It keeps what it has worked out, so its job may be dropped and begun again."""

    def __init__(self, pack: Listing) -> None:
        self._pack = pack
        self._boards = {
            name: each.board for each in pack.entries for name in (each.name, each.key.level)
        }
        self._scores: list[tuple[Level, int | None]] = []  # in the pack's order
        self._pool: Pool | None = None
        self._pooled = 0  # submissions

    def has_level(self, claim: Claim) -> bool:
        return claim.level in self._boards

    def has_board(self, claim: Claim) -> bool:
        return self.has_level(claim) and claim.board in ("", self._boards[claim.level])

    def rate(self, submissions: Sequence[Submission], pack_id: str | None) -> Task[Subject]:
        """`submissions` may only have grown since last time. `pack_id` is its id under Packs."""
        pack = self._pack
        for place in range(len(self._scores), len(pack.entries)):
            level = level_at(pack.contents, place)
            self._scores.append((level, _score(level)))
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
        return Subject(
            pack.title,
            f"{slug(pack.title, 'pack')}-ratings.json",
            pool,
            ratings_of(statics, dict(pool.average())),
            boards,
            {key: each.title for key, each in entries.items()},
            {key: route_to(pack_id, each.name) for key, each in entries.items() if pack_id},
            _unscored_note([each.title for key, each in entries.items() if key not in statics]),
        )


def _score(level: Level) -> int | None:
    """Return the level's static score, or `None` if the page finds no clear to take it from."""
    try:
        if not try_to_open(level.opening):
            return None
        mechanics = count_mechanics(level, Budget(_MOST_STATES))
    except (BeamwrightError, BudgetSpentError):
        return None
    return None if mechanics is None else static_score(mechanics)


def _unscored_note(titles: list[str]) -> list[str]:
    if not titles:
        return []
    named = ", ".join(map(quote, titles[:3])) + (" and more" if titles[3:] else "")
    return [f"{count(len(titles), 'level')} had no solution that the page could rate: {named}."]
