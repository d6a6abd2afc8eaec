from beamwright.rating.progression import (
    choose_next_level,
    choose_teaching_level,
    collect_mechanics,
    list_unknown_mechanics,
)
from beamwright.rating.summary import Summary


def level(mechanics):
    return Summary(mechanics, "", "", 1, 0, dict.fromkeys(mechanics, 1), 0, 0, False)


def test_next_is_the_easiest_with_at_most_three_unknown():
    levels = [level("abcd"), level("efg"), level("h")]
    assert choose_next_level(levels, set()).id == "efg"
    assert choose_next_level(levels, {"a"}).id == "abcd"


def test_failing_that_it_is_the_easiest_of_those_with_the_fewest():
    assert choose_next_level([level("abcdef"), level("ghij"), level("klmn")], set()).id == "ghij"
    assert choose_next_level([], set()) is None


def test_a_level_is_offered_first_only_if_over_three_mechanics_are_unknown():
    earlier = [level("a"), level("bc"), level("abc")]
    assert choose_teaching_level(level("abcd"), earlier, set()).id == "bc"
    assert choose_teaching_level(level("abcd"), earlier, {"a"}) is None
    assert choose_teaching_level(level("wxyz"), earlier, set()) is None


def test_the_level_that_is_offered_is_one_that_the_player_is_ready_for():
    assert choose_teaching_level(level("abcd"), [level("abxy"), level("c")], set()).id == "c"
    assert choose_teaching_level(level("abcd"), [level("xy"), level("abxyz")], set()).id == "xy"


def test_what_is_known_is_not_new():
    known = collect_mechanics([level("ab"), level("bc")])
    assert list_unknown_mechanics(level("cda"), known) == ["d"]
