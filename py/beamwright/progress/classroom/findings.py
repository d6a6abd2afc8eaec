"""Works out what a class's results show, in the terms that the page and the command share."""

from collections.abc import Sequence
from typing import NamedTuple

from beamwright.rating.score import RATED_FROM, Rating, compare_ranks, is_rated
from beamwright.words.durations import format_duration
from beamwright.words.speech import count

PROVISIONAL = f"Provisional: under {RATED_FROM} players, so the total is the static rank alone."
HEADINGS = {"harder": "Harder than it looks", "easier": "Easier than it looks"}
_SURPRISING_GAP = 15  # points of rank
_MOST_SURPRISES = 3  # each way


class Point(NamedTuple):
    """Places a level in the chart. Both ranks are from 0 to 100, among the levels with a win."""

    id: str
    static: float
    observed: float
    rated: bool

    @property
    def gap(self) -> float:
        return self.observed - self.static

    @property
    def verdict(self) -> str:
        if abs(self.gap) < _SURPRISING_GAP:
            return "expected"
        return "harder" if self.gap > 0 else "easier"


def make_chart_points(ratings: Sequence[Rating]) -> list[Point]:
    ranks = compare_ranks(ratings)
    return [Point(r.id, *ranks[r.id], is_rated(r.players)) for r in ratings if r.id in ranks]


def find_surprises(points: Sequence[Point], verdict: str) -> list[Point]:
    """Return the few levels that were furthest `harder`, or `easier`, than their scores say."""
    found = (point for point in points if point.verdict == verdict)
    return sorted(found, key=lambda point: -abs(point.gap))[:_MOST_SURPRISES]


def time_text(seconds: float | None) -> str:
    return "–" if seconds is None else format_duration(seconds)


def actions_text(actions: float | None) -> str:
    return "–" if actions is None else f"{actions:.1f}"


def describe_ignored(repeats: int, unrated_wins: int, other_files: int) -> list[str]:
    """Return sentences on what did not count, though nothing was wrong with it."""
    notes = (
        (repeats, "Ignored {}: each player's earliest counts.", "repeated win"),
        (unrated_wins, "Ignored {} of levels that are not being rated.", "win"),
        (other_files, "Ignored {} in folders, where only .json files are read.", "other file"),
    )
    return [text.format(count(number, noun)) for number, text, noun in notes if number]
