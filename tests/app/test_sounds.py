import json

import pytest

from beamwright.app.play.notes import SOUNDS, make_chord
from beamwright.app.play.sounds import arrange_notes
from support.boards import level
from support.chambers import armed, plan, side
from support.sketches import OPEN, sketch
from support.tab import Tab

# Each has a dark receiver or an exit out of reach, so that no move clears it.
LEVER_DOOR = sketch("Ls.g RD..")
LOCKED = plan("K@X.E", K="key_chest key=red", X="lock keys=red")
GUNNED = armed(plan("S@..S#E"))
OPEN_BOARD = sketch("R... ...g", OPEN, {"mirror": 1})
LIFT = plan("V#E|.##", walkers=["0,0,0"], V="elevator stops=0,1")


def playing(board, moves="", **options):
    tab = Tab(f"#play/{board.id}", levels=[board], **options)
    for move in filter(None, moves.split(";")):
        tab.send("press", command=move if move == "undo" else f"act {move}")
    return tab


def heard(tab):
    return [tuple(note) for note in tab.effect("sound")["notes"]]


@pytest.mark.parametrize(
    ("board", "moves", "cues"),
    [
        (sketch("Rm.g"), "turn 1,0", "turn"),
        (sketch("Rm.g"), "turn 1,0;undo", "undo"),
        (OPEN_BOARD, "place mirror 1,0", "place"),
        (OPEN_BOARD, "place mirror 1,0;take 1,0", "take"),
        (sketch("Rm .g"), "turn 1,0", "turn wrong"),
        (LEVER_DOOR, "use 0,0", "use door-open"),
        (LEVER_DOOR, "use 0,0;use 0,0", "use door-shut"),
        (sketch("Rmg .F.", F="burnable color=red"), "turn 1,0", "turn fire"),
        (sketch("Rmg .F.", F="burnable color=red"), "turn 1,0;undo", "undo"),
        (sketch("Rmg .oo"), "turn 1,0", "turn portal"),
        (LOCKED, "use 0,0", "use key"),
        (LOCKED, "use 0,0;use 2,0", "use unlock"),
        (plan("C@.E"), "use 0,0", "use treasure"),
        (plan("@$.E"), "step E", "step treasure"),
        (plan("@..E"), "step E", "step"),
        (plan("@..E"), "wait", "wait"),
        (GUNNED, "fire a 0,0 E", "shot"),
        (GUNNED, "fire a 0,0 E;fire b 4,0 W;step W", "step portal"),
        (side("@.. #.. #.E"), "step E", "step fall"),
        (side("... @#E"), "step E", "step"),
        (LIFT, "use 0,0 up", "use ride"),
    ],
)
def test_each_event_is_heard_as_itself(board, moves, cues):
    assert heard(playing(board, moves)) == arrange_notes(cues.split())


def test_a_fall_is_heard_from_the_middle_of_a_walk():
    tab = playing(side("@.... #.... #...E"))
    tab.send("press", command="cell 3,0,0", pointer=True)
    assert heard(tab) == arrange_notes(["step", "fall"])


def test_each_receiver_that_lights_adds_a_note_to_the_chord():
    tab = playing(level("Ra. .r. .ar ..g"), "turn 1,0")
    assert heard(tab) == arrange_notes(["turn", "chord"], lit=1)
    tab.click(1, 2)
    assert heard(tab) == arrange_notes(["turn", "chord"], lit=2)
    assert (len(make_chord(2)), make_chord(2)[:1]) == (2, make_chord(1))


def test_a_clear_has_its_own_chord():
    assert heard(playing(sketch("Rm .r"), "turn 1,0")) == arrange_notes(["turn", "clear"], lit=1)


def test_the_sounds_of_play_are_over_within_a_second():
    lengths = {name: max(n.delay + n.length for n in notes) for name, notes in SOUNDS.items()}
    assert {name for name, length in lengths.items() if length > 1} == {"chapter", "ending"}


def test_the_volume_gives_a_sample_and_is_kept_even_through_a_silence():
    tab = Tab("#settings")
    tab.type("Volume", "30")
    assert tab.effect("sound")["gain"] == pytest.approx(0.09)
    tab.press("Sound")
    assert not tab.effect("sound")
    assert not tab.find("type", "range")
    tab = tab.reloaded()
    tab.press("Sound")
    tab.solve(1)
    assert tab.effect("sound")["gain"] == pytest.approx(0.09)


@pytest.mark.parametrize(
    ("settings", "gain"),
    [({"sound": False}, None), ({"sound": True}, 0.49), ({}, 0.49), ({"volume": 900}, 1)],
)
def test_stored_settings_need_no_volume_and_cannot_exceed_full(settings, gain):
    tab = Tab("#settings")
    tab.press("Motion")
    (key,) = (key for key in tab.storage if ":player:" in key)
    tab.storage[key] = json.dumps(json.loads(tab.storage[key]) | {"settings": settings})
    tab = tab.reloaded()
    tab.solve(1)
    assert (tab.effect("sound") or {}).get("gain") == pytest.approx(gain)
    assert not tab.alerts


def test_a_device_that_cannot_vibrate_has_no_switch_and_no_vibration():
    tab = Tab("#settings")
    assert "Vibration" not in tab.text
    tab.solve(1)
    assert not tab.effect("vibrate")


def test_vibration_has_its_own_switch():
    tab = Tab("#settings", canVibrate=True)
    tab.press("Sound")
    tab.solve(1)
    assert tab.effect("vibrate")
    tab.go("#settings")
    tab.press("Vibration")
    tab.solve(2)
    assert not tab.effect("vibrate")


def test_a_step_does_not_vibrate():
    assert not playing(plan("@..E"), "step E", canVibrate=True).effect("vibrate")
