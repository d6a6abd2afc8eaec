from beamwright.rating.progression import mechanics_in, next_of, unknown_in
from beamwright.rating.summary import Summary


def level(mechanics):
    return Summary(mechanics, "", "", 1, 0, dict.fromkeys(mechanics, 1), 0, 0, False)


def test_next_is_the_easiest_with_at_most_three_unknown():
    levels = [level("abcd"), level("efg"), level("h")]
    assert next_of(levels, set()).id == "efg"
    assert next_of(levels, {"a"}).id == "abcd"


def test_failing_that_it_is_the_easiest_of_those_with_the_fewest():
    assert next_of([level("abcdef"), level("ghij"), level("klmn")], set()).id == "ghij"
    assert next_of([], set()) is None


def test_what_is_known_is_not_new():
    known = mechanics_in([level("ab"), level("bc")])
    assert unknown_in(level("cda"), known) == ["d"]
