"""Finds levels' mechanics, and rates levels."""

import os
from dataclasses import dataclass
from os import PathLike

from beamwright.api.levels import LevelLike, Tracker, load_level
from beamwright.api.limits import DEFAULT_SECONDS, make_replay_budget
from beamwright.api.progress_files import add_file, progress_files
from beamwright.errors import LevelError, printable, quote
from beamwright.level.folders import level_files
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import UniqueIds
from beamwright.level.shipped import shipped_files
from beamwright.level.writer import fingerprint
from beamwright.progress.classroom.pool import LeftOutWin, Pool, SkippedFile
from beamwright.rating.catalogue import static_score
from beamwright.rating.finder import count_mechanics
from beamwright.rating.score import Rating, rate_levels

SHIPPED = "shipped"  # as a folder, the levels that come with the game


@dataclass(frozen=True)
class Mechanics:
    mechanics: dict[str, int]  # occurrences, by id
    static: int


@dataclass(frozen=True)
class Ratings:
    levels: list[Rating]  # easiest first
    boards: dict[str, str]  # each level's fingerprint
    files: int
    players: int
    wins: int
    skipped: list[SkippedFile]
    left_out: list[LeftOutWin]
    repeats: int  # further wins of one level by one player
    unrated_wins: int  # of levels that are not in the folder
    other_files: int  # in folders, and not taken for progress files


def mechanics(level: LevelLike, *, seconds: float = DEFAULT_SECONDS) -> Mechanics:
    """Find a level's mechanics from its solution or, without one, by solving it."""
    level = load_level(level)
    budget = make_replay_budget(seconds)
    counts = budget.attempt(lambda: count_mechanics(level, budget))
    if counts is None:
        verb = "solved" if level.solution is None else "replayed"
        raise LevelError(f"{quote(level.id)} could not be {verb} in the time allowed.")
    return Mechanics(counts, static_score(counts))


def rate(
    folder: str | PathLike[str],
    *progress: str | PathLike[str],
    seconds: float = DEFAULT_SECONDS,
    track: Tracker = lambda files, _: files,
) -> Ratings:
    """Rate a folder's levels by their mechanics, and by the wins in progress files and folders.

    Each list of files is passed through `track` with a caption, as for a progress bar.
    """
    sources = _load_levels(os.fspath(folder))
    levels = {level.id: level for level in sources.values()}
    boards = {key: fingerprint(level) for key, level in levels.items()}
    pool = Pool(boards, levels.get, from_packs=not _means_shipped(os.fspath(folder)))
    files = [file for path in progress for file in progress_files(os.fspath(path), pool)]
    statics = {}
    for source in track(list(sources), "Scoring"):
        level = sources[source]
        try:
            statics[level.id] = mechanics(level, seconds=seconds).static
        except LevelError as error:
            raise LevelError(f"{printable(source)}: {error}") from None
    for file in track(files, "Pooling"):
        add_file(file, pool)
    return Ratings(
        levels=rate_levels(statics, dict(pool.average())),
        boards=boards,
        files=pool.files,
        players=len(pool.players),
        wins=pool.wins,
        skipped=pool.skipped,
        left_out=pool.left_out,
        repeats=pool.repeats,
        unrated_wins=pool.unrated_wins,
        other_files=pool.other_files,
    )


def _means_shipped(folder: str) -> bool:
    return folder == SHIPPED and not os.path.exists(folder)  # noqa: PTH110 - it never raises


def _load_levels(folder: str) -> dict[str, Level]:
    """Return a folder's levels by their files."""
    shipped = _means_shipped(folder)
    files, unique_ids = (
        map(str, shipped_files().values() if shipped else level_files(folder)),
        UniqueIds(),
    )
    return {file: unique_ids.add(load_level(file), file) for file in files}
