"""Worked examples. Each expected figure is done by hand from docs/difficulty.md."""

import pytest

from beamwright.rating.catalogue import MECHANICS, static_score
from beamwright.rating.score import Play, compare_ranks, percentile_ranks, rate_levels, trimmed_mean

STATICS = {"a": 10, "b": 20, "c": 30, "d": 40}  # base ranks: 12.5, 37.5, 62.5, 87.5


def totals(plays, statics=STATICS):
    return [(each.id, each.total) for each in rate_levels(statics, plays)]


def test_the_static_score_adds_learning_once_and_weight_for_each_repeat():
    assert len(MECHANICS) == 128
    assert static_score({}) == 0
    assert static_score({"sender.fixed": 1}) == 5
    assert static_score({"sender.fixed": 3, "prism.white": 2}) == (5 + 2 * 3) + (65 + 35)


@pytest.mark.parametrize(
    ("values", "mean"),
    [
        ([7], 7),
        ([1, 2, 3, 94], 25),  # a fifth of four rounds down to none
        ([900, 2, 3, 4, 0], 3),
        ([*[0] * 3, *[10] * 12, 23, *[999] * 3], 11),  # 19: three from each end
        ([*[0] * 4, *[10] * 11, 22, *[999] * 4], 11),  # 20: four
        ([*[0] * 5, *[10] * 14, 25, *[999] * 5], 11),  # 25: five
        ([*[0] * 6, *[10] * 17, 28, *[999] * 6], 11),  # 30: six
        ([*[0] * 6, *[10] * 18, 29, *[999] * 6], 11),  # 31: still six
    ],
)
def test_trimmed_mean(values, mean):
    assert trimmed_mean(values) == mean


def test_equal_values_share_a_rank():
    assert percentile_ranks({"a": 5, "b": 5, "c": 1, "d": 9}) == {
        "a": 50,
        "b": 50,
        "c": 12.5,
        "d": 87.5,
    }
    assert percentile_ranks({"a": 3}) == {"a": 50}
    assert percentile_ranks({}) == {}


# Among the rated a and c, a ranks 25 by score and 75 by time and by actions, and c the reverse.
# Combined: a = 10 + 26.25 + 18.75 = 55, and c = 30 + 8.75 + 6.25 = 45.
@pytest.mark.parametrize(
    ("players", "expected"),
    [
        (19, [("a", 12.5), ("b", 37.5), ("c", 62.5), ("d", 87.5)]),
        (20, [("a", 12.5), ("b", 37.5), ("c", 62.5), ("d", 87.5)]),
        (25, [("a", 33.75), ("b", 37.5), ("c", 53.75), ("d", 87.5)]),
        (30, [("c", 45), ("b", 37.5), ("a", 55), ("d", 87.5)]),
        (31, [("c", 45), ("b", 37.5), ("a", 55), ("d", 87.5)]),
    ],
)
def test_the_blend_and_the_order(players, expected):
    assert totals({"a": Play(players, 300, 40), "c": Play(players, 30, 4)}) == expected


def test_time_counts_for_more_than_actions():
    # a = 0.40 * 25 + 0.35 * 75 + 0.25 * 25, and b = 0.40 * 75 + 0.35 * 25 + 0.25 * 75
    found = dict(totals({"a": Play(30, 90, 2), "b": Play(30, 10, 8)}))
    assert (found["a"], found["b"]) == (42.5, 57.5)


@pytest.mark.parametrize(("players", "total"), [(19, 50), (20, 55)])
def test_a_level_joins_the_ranks_at_20_players_though_its_own_total_is_unmoved(players, total):
    found = dict(totals({"a": Play(30, 300, 40), "c": Play(players, 30, 4)}))
    assert (found["a"], found["c"]) == (total, 62.5)


def test_one_rated_level_ranks_50_and_keeps_its_place():
    assert totals({"d": Play(30, 1, 1)}) == [("a", 12.5), ("b", 37.5), ("c", 62.5), ("d", 50)]


def test_with_no_players_the_order_is_by_score_and_then_id():
    ratings = rate_levels({"z": 7, "m": 7, "q": 1, "a": 9}, {})
    assert [(r.id, r.total) for r in ratings] == [("q", 12.5), ("m", 50), ("z", 50), ("a", 87.5)]
    assert {(r.players, r.seconds, r.actions) for r in ratings} == {(0, None, None)}
    assert rate_levels({}, {}) == []


def test_rated_levels_that_tie_keep_their_order():
    same = Play(30, 12, 3)
    assert totals({"y": same, "x": same}, {"y": 5, "x": 5}) == [("x", 50), ("y", 50)]


def test_the_chart_ranks_only_the_levels_that_were_won():
    ratings = rate_levels(STATICS, {"a": Play(3, 300, 40), "c": Play(1, 30, 4)})
    assert compare_ranks(ratings) == {"a": (25, 75), "c": (75, 25)}
