"""Works out each shipped level's mechanics, score and place, so that the page need not."""

import sys
from pathlib import Path

from toolchain import ROOT, BuildError

sys.path.insert(0, str(ROOT / "py"))  # `pip install` builds the site before the package is there

from beamwright.errors import BeamwrightError
from beamwright.level.shipped import shipped_levels
from beamwright.level.writer import fingerprint
from beamwright.progress.classroom.ratings_file import read_ratings
from beamwright.rating.score import RATED_FROM, Play
from beamwright.rating.summarizer import summarize
from beamwright.rating.summary import BUILT_FILE, write_summaries


def write_summaries_file(levels_folder: Path, ratings: Path | None) -> None:
    summaries = summarize(shipped_levels(), _read_plays(ratings) if ratings else None).values()
    (levels_folder / BUILT_FILE).write_text(write_summaries(summaries), encoding="utf-8")
    if ratings:
        rated = sum(each.rated for each in summaries)
        print(f"Levels with {RATED_FROM} or more players in {ratings}: {rated} of {len(summaries)}")


def _read_plays(ratings: Path) -> dict[str, Play]:
    boards = {level.id: fingerprint(level) for level in shipped_levels()}
    try:
        return read_ratings(ratings.read_bytes(), boards)
    except OSError as error:
        raise BuildError(f"The ratings file {ratings} cannot be read: {error.strerror}.") from None
    except BeamwrightError as error:
        raise BuildError(f"The ratings file {ratings} cannot be used: {error}") from None
