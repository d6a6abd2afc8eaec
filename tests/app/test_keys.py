import pytest

from beamwright.app.play.keys import SCROLLING, find_command
from support.tab import Tab


@pytest.mark.parametrize(
    ("event", "command"),
    [
        ({"key": "z", "code": "KeyW", "ctrl": True}, "undo"),  # AZERTY
        ({"key": "w", "code": "KeyZ", "ctrl": True}, None),
        ({"key": "z", "code": "KeyY", "meta": True}, "undo"),  # QWERTZ
        ({"key": "я", "code": "KeyZ", "ctrl": True}, "undo"),  # Russian
        ({"key": "ॆ", "code": "KeyZ"}, "undo"),  # Hindi, where it is a vowel sign
        ({"key": "Dead", "code": "KeyZ", "ctrl": True}, "undo"),
        ({"key": "/", "code": "KeyQ"}, "here turn,resize,use back"),  # Hebrew
        ({"key": ".", "code": "KeyE"}, "wait"),  # Dvorak
        ({"key": "End", "ctrl": True, "focused": "cell 1,2,0"}, "cursor 99 99"),
        ({"key": "Home", "ctrl": True, "focused": "cell 1,2,0"}, "cursor -99 -99"),
        ({"key": "End", "ctrl": True, "focused": None}, None),
        ({"key": "Z", "code": "KeyZ", "meta": True, "shift": True}, "redo"),
        ({"key": "&", "code": "Digit1"}, "tool-number 1"),
        ({"key": "r", "ctrl": True}, None),
        ({"key": "h", "meta": True}, None),
        ({"key": "1", "code": "Digit1", "ctrl": True}, None),
        ({"key": "ArrowLeft", "alt": True}, None),
        ({"key": "Tab"}, None),
        ({"key": "F5"}, None),
        ({"key": "Enter", "focused": "undo"}, None),
        ({"key": " ", "focused": "cell 1,2,0"}, "cell 1,2,0"),
        ({"key": " ", "focused": "cell 1,2,0", "repeat": True}, "nothing"),
    ],
)
def test_keys_go_by_their_letter_and_leave_the_browsers_alone(event, command):
    assert find_command(event) == command


def test_the_cursor_shows_from_a_key_until_a_pointer_is_used():
    tab = Tab("#play/classic-03")
    tab.key("Tab")
    tab.press("Hint")
    assert "keyed" in tab.tree[1]["class"]
    tab.send("press", command="undo", pointer=True)
    assert "keyed" not in tab.tree[1]["class"]


def test_escape_leads_back_to_the_level_from_the_help():
    tab = Tab("#play/classic-03")
    tab.key("?")
    assert "Undo" in tab.text
    tab.key("Escape")
    assert tab.route == "#play/classic-03"


def test_a_key_typed_in_a_field_goes_only_to_a_screen_that_asks_for_those():
    tab = Tab("#play/classic-01")
    tab.make(tab.app.screen.game.level.solution[0])
    assert not tab.key("z", ctrl=True, typing=True)
    assert tab.moves == 1
    tab.app.screen.hears_typing = True
    assert tab.key("z", ctrl=True, typing=True)
    assert tab.moves == 0


def test_a_walkers_letters_work_on_the_notes_and_in_any_layout():
    on_notes = {"focused": SCROLLING}
    assert find_command({"key": "w", "code": "KeyW"} | on_notes, walking=True) == "step 0 -1"
    assert find_command({"key": "ArrowUp"} | on_notes, walking=True) is None
    assert find_command({"key": "ч", "code": "KeyX"}, walking=True) == "switch-here"
