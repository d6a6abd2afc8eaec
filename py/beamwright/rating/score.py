"""Rates how hard levels are, by blending their static scores with how players fared."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

RATED_FROM = 20  # players
TRUSTED_FROM = 30
_STATIC, _TIME, _ACTIONS = 40, 35, 25  # their shares of the combined rank, in percent

_Ranks = dict[str, Fraction]  # exact, so that levels which tie are never parted by rounding


class Play(NamedTuple):
    """Holds the number of a level's first wins, and their trimmed means."""

    players: int
    seconds: float
    actions: float


class Rating(NamedTuple):
    id: str
    static: int
    players: int
    seconds: float | None
    actions: float | None
    total: float  # from 0 to 100


def trimmed_mean(values: Collection[float]) -> float:
    """Return the mean without the lowest and the highest fifth."""
    dropped = len(values) // 5
    kept = sorted(values)[dropped : len(values) - dropped]
    return float(sum(map(Fraction, kept)) / len(kept))


def percentile_ranks(values: Mapping[str, float]) -> _Ranks:
    ordered = sorted(values.values())
    return {key: percentile_rank(value, ordered) for key, value in values.items()}


def percentile_rank(value: float, ordered: Sequence[float]) -> Fraction:
    return Fraction(50 * (bisect_left(ordered, value) + bisect_right(ordered, value)), len(ordered))


def rate_levels(statics: Mapping[str, int], plays: Mapping[str, Play]) -> list[Rating]:
    """Return the ratings, easiest first.

    Levels are sorted by static score. Those with enough players to be rated are then reordered
    among themselves by their totals, while the others keep their places.
    """
    rated = {key: plays[key] for key in statics if key in plays and is_rated(plays[key].players)}
    totals = percentile_ranks(statics)
    among_rated = percentile_ranks({key: statics[key] for key in rated})
    for key, fared in _weighted_play_ranks(rated).items():
        combined = (_STATIC * among_rated[key] + fared) / 100
        players = min(rated[key].players, TRUSTED_FROM)
        trust = Fraction(players - RATED_FROM, TRUSTED_FROM - RATED_FROM)
        totals[key] += trust * (combined - totals[key])

    order = sorted(statics, key=lambda key: (statics[key], key))
    by_total = iter(sorted((key for key in order if key in rated), key=totals.__getitem__))
    return [
        Rating(key, statics[key], *plays[key], total=float(totals[key]))
        if key in plays
        else Rating(key, statics[key], 0, None, None, float(totals[key]))
        for key in (next(by_total) if each in rated else each for each in order)
    ]


def is_rated(players: int) -> bool:
    return players >= RATED_FROM


def compare_ranks(ratings: Iterable[Rating]) -> dict[str, tuple[float, float]]:
    """Return the rank by static score and the rank by play of each level that has been won."""
    won = [each for each in ratings if each.players]
    expected = percentile_ranks({each.id: each.static for each in won})
    plays = {each.id: Play(each.players, each.seconds or 0, each.actions or 0) for each in won}
    return {
        key: (float(expected[key]), float(fared / (_TIME + _ACTIONS)))
        for key, fared in _weighted_play_ranks(plays).items()
    }


def _weighted_play_ranks(plays: Mapping[str, Play]) -> _Ranks:
    times = percentile_ranks({key: play.seconds for key, play in plays.items()})
    actions = percentile_ranks({key: play.actions for key, play in plays.items()})
    return {key: _TIME * times[key] + _ACTIONS * actions[key] for key in plays}
