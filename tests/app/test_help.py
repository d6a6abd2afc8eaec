"""The help keeps up with the pieces and with the editor's keys."""

import pytest

from beamwright.app.editor.keys import find_command
from beamwright.app.menus import examples
from beamwright.app.menus.help_texts import EDITOR_KEY_LIST
from beamwright.pieces import KINDS
from support.tab import Tab

KEY_NAMES = {
    "←": "ArrowLeft",
    "↑": "ArrowUp",
    "↓": "ArrowDown",
    "→": "ArrowRight",
    "Space": " ",
    "PgUp": "PageUp",
    "PgDn": "PageDown",
    "−": "-",
}


def test_a_piece_with_no_example_is_shown_by_its_own_description(monkeypatch):
    lever = KINDS["lever"].description
    assert lever not in Tab("#help").text
    monkeypatch.setattr(examples, "ENIGMA_IDEAS", ())
    assert Tab("#help").text.count(lever) == 1


@pytest.mark.parametrize("cap", [cap for caps, _ in EDITOR_KEY_LIST for cap in caps])
def test_the_editor_has_each_key_that_the_help_lists(cap):
    modifier, _, key = cap.rpartition(" ")
    event = {"key": KEY_NAMES.get(key, key), "ctrl": bool(modifier), "focused": "cell 0,0,0"}
    assert find_command(event)
