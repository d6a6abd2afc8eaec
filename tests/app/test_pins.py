"""Pinning a piece as settled."""

import pytest

from support.gestures import drag, find_handles, spin
from support.sketches import sketch
from support.tab import Tab

LEVELS = {
    "classic": sketch("R.m.m ..... g...."),
    "enigma": sketch("R.m.m ..... g....", m="support mirror=white facing=NW turn"),
}


def pin(tab):
    if tab.app.screen.game.classic:
        tab.press("Pin")
        tab.click(2, 0)
    else:
        tab.click(0, 1)
        tab.click(2, 0)
        tab.press("Unpin" if is_pinned(tab) else "Pin")


def is_pinned(tab):
    return "pinned" in tab.cell(2, 0)["aria-label"]


@pytest.fixture(params=LEVELS)
def tab(request):
    level = LEVELS[request.param]
    return Tab(f"#play/{level.id}", levels=[level])


def test_no_gesture_or_key_changes_a_pinned_piece_until_it_is_unpinned(tab):
    pin(tab)
    tab.click(2, 0)
    tab.click(2, 0)
    drag(tab, (2, 0), 3, -1)
    spin(tab, (2, 0), 1)
    tab.key("e")
    assert (tab.moves, find_handles(tab), len(tab.find("class", "pin"))) == (0, {}, 1)
    assert "is pinned" in tab.status
    pin(tab)
    tab.key("e")
    assert (tab.moves, is_pinned(tab)) == (1, False)


def test_a_pin_is_saved_with_the_game_and_reaches_another_tab(tab):
    other = tab.reloaded()
    pin(tab)
    other.sync()
    assert is_pinned(tab.reloaded())
    assert is_pinned(other)
    assert tab.record(1).actions == 0


def test_a_pin_comes_out_only_when_undo_or_reset_changes_its_piece(tab):
    spin(tab, (2, 0), 1)
    spin(tab, (4, 0), 1)
    pin(tab)
    tab.press("Undo")
    assert is_pinned(tab)
    tab.press("Undo")
    assert not is_pinned(tab.reloaded())
    tab.press("Redo")
    pin(tab)
    tab.press("Reset")
    assert not is_pinned(tab.reloaded())


def test_the_keyboard_pins_the_piece_at_the_cursor_but_no_empty_cell(tab):
    tab.key("p")
    assert is_pinned(tab)
    tab.key("ArrowDown")
    tab.key("p")
    assert tab.status == "Only a piece that you can change takes a pin."
