"""What doors, senders, elevators and buttons refer to, through renames and erasures."""

import pytest

from beamwright.level.legend import piece_entry
from support.author import Author

DEVICES = {
    "door": "kind = 'door'",
    "sender": "kind = 'sender', color = 'red', facing = 'W'",
    "elevator": "kind = 'elevator', stops = [0, 1]",
}
LIFT = """map = ['e . b', '. . .', '. . .']
[legend]
e = { kind = 'elevator', stops = [0, 1], name = 'lift' }
b = { kind = 'button', calls = 'lift', stop = 1 }
"""


def wired(device="door", when="{ of = ['a', 'ab'], min = 2 }"):
    return Author(f"""map = ['d a b .', '. . . .']
[legend]
d = {{ {DEVICES[device]}, when = {when} }}
a = {{ kind = 'sensor', name = 'a' }}
b = {{ kind = 'sensor', name = 'ab' }}
""")


def entry(author, x=0):
    return piece_entry(author.board.pieces[x, 0, 0])


def erase(author, x):
    author.press("Erase")
    author.click(x, 0)


@pytest.mark.parametrize("device", DEVICES)
def test_a_rename_is_followed_though_it_passes_through_no_name_and_anothers(device):
    author = wired(device)
    author.edit(1, 0)
    author.type("write name", "")
    assert "It needs a name" in author.status
    for name in ("a", "ab", "abc"):
        author.type("write name", name)
    assert entry(author)["when"] == {"of": ["abc", "ab"], "min": 2}
    author.press("Undo")
    assert entry(author)["when"]["of"] == ["a", "ab"]


@pytest.mark.parametrize("device", DEVICES)
def test_an_erased_piece_is_no_longer_counted_and_the_bounds_follow(device):
    author = wired(device)
    erase(author, 1)
    assert entry(author)["when"] == {"of": ["ab"], "min": 1}
    erase(author, 2)
    assert ("when" in entry(author)) == (device == "door")


def test_a_door_that_has_lost_everything_is_mended_by_one_pick():
    author = wired()
    erase(author, 1)
    erase(author, 2)
    assert "Pick what this piece counts" in author.verdict
    author.paint("sensor", 3, 0)
    author.edit(0, 0)
    author.press("Sensor at row 1, column 4")
    assert entry(author)["when"] == {"of": ["sensor1"]}


@pytest.mark.parametrize("way", ["paint over", "shrink", "unpick"])
def test_every_way_of_losing_a_piece_is_followed(way):
    author = wired()
    if way == "paint over":
        author.paint("wall", 2, 0)
    elif way == "shrink":
        author.send("press", command="size 2 1 2")
    else:
        author.edit(0, 0)
        author.press("Sensor at row 1, column 3")
    assert entry(author)["when"] == {"of": ["a"], "min": 1}


def test_a_piece_that_is_dragged_or_cut_and_pasted_is_still_counted():
    author = wired()
    author.press("Select")
    author.drag((1, 0), (2, 0), (3, 0))
    author.key("x", ctrl=True)
    author.click(1, 0)
    author.key("v", ctrl=True)
    assert entry(author)["when"] == {"of": ["a", "ab"], "min": 2}


@pytest.mark.parametrize(
    ("when", "control", "mended"),
    [
        ("{ of = ['a'], min = 3 }", "It can never", {"of": ["a"], "min": 1}),
        ("{ of = ['a', 'gone'] }", "Stop counting", {"of": ["a"]}),
    ],
)
def test_a_typed_condition_that_cannot_work_has_a_control_to_mend_it(when, control, mended):
    author = wired(when=when)
    author.edit(0, 0)
    author.press(control)
    assert entry(author)["when"] == mended


def test_a_button_follows_its_elevators_name_and_stops():
    author = Author(LIFT)
    author.edit(0, 0)
    author.type("write name", "hoist")
    author.press("Layer 3")
    author.press("Layer 2")
    assert entry(author, 2) == {"kind": "button", "calls": "hoist", "stop": 0}
    author.edit(2, 0)
    author.press("Layer 3")
    assert entry(author, 2)["stop"] == 2
