"""The text of the actions that chambers add."""

import pytest

from beamwright import MalformedMoveError
from beamwright.world.actions import Action, count_moves, parse_action, parse_actions


@pytest.mark.parametrize(
    ("text", "action"),
    [
        ("step N", Action("step", "N")),
        ("switch", Action("switch")),
        ("use 3,2", Action("use", "", (3, 2, 0))),
        ("use 3,2,1 up", Action("use", "up", (3, 2, 1))),
        ("use 3,2 down", Action("use", "down", (3, 2, 0))),
        ("fire a 3,2 U", Action("fire", "a U", (3, 2, 0))),
        ("fire b 3,2,1 W", Action("fire", "b W", (3, 2, 1))),
    ],
)
def test_it_is_read_in_any_letter_case_and_written_one_way(text, action):
    assert parse_action(text) == parse_action(f" {text.swapcase().replace(',', ' , ')} ") == action
    assert str(action) == text


@pytest.mark.parametrize(
    ("text", "message"),
    [
        *((text, 'should look like "step N"') for text in ("step", "step U", "step NE")),
        *(
            (text, 'should look like "fire a 3,2 N"')
            for text in ("fire 3,2 N", "fire c 3,2 N", "fire a 3,2", "fire a 3,2 NE")
        ),
        ("use 3,2 back", 'should look like "use 3,2"'),
        ("switch 2", 'should look like "switch"'),
        ("swich", 'Did you mean "switch"?'),
    ],
)
def test_a_malformed_one_is_answered_with_an_example(text, message):
    with pytest.raises(MalformedMoveError) as caught:
        parse_action(text)
    assert message in str(caught.value)


def test_steps_waits_and_switches_are_not_counted():
    assert count_moves(parse_actions("step N; wait; switch; use 1,1 up; fire a 0,0 E")) == 2
