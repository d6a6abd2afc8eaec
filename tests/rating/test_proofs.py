"""Needs and twins, on boards small enough to judge by eye."""

import json
from dataclasses import replace

import pytest

from beamwright import LevelError, check_folder, load_level
from beamwright.budget import Budget
from beamwright.rating.proofs.needs import find_taught_mechanic, is_needed
from beamwright.rating.proofs.twins import make_twin_key
from beamwright.world.actions import parse_actions
from support.sketches import sketch, sketch_text

GLASS = {"p": "pane color=red"}
TURNING = {"W": "sender color=white facing=N turn", "r": "receiver color=red"}
OFF = {"x": "receiver color=red through goal=off", "R": "sender color=red facing=N turn"}


@pytest.mark.parametrize(
    ("rows", "legend", "mechanic", "needed"),
    [
        ("Wpr", TURNING | GLASS, "glass.from_white", True),
        # The edge of a red mirror tints the beam too, by the longer way round.
        (
            "Wpr e.. \\./",
            TURNING | GLASS | {"e": "support mirror=red facing=E"},
            "glass.from_white",
            False,
        ),
        # In every clear the beam crosses the glass, but only once its work is done.
        ("Rm .r .p", GLASS, "glass.same", False),
        ("Rm .p .r", GLASS, "glass.same", True),
        ("Rm .r", {}, "support.turn", True),
        ("Rm .r", {"m": "support mirror=white facing=N turn tilt"}, "support.turn_tilt", False),
        ("Rxr ... \\./", OFF, "receiver.off", True),
        ("R.r x.. \\./", OFF, "receiver.off", False),
        ("LsD ..r", {"D": "sender color=red facing=S when=a"}, "sensor.powered", True),
    ],
)
def test_a_mechanic_is_needed_only_if_it_works_and_cannot_be_skipped(
    rows, legend, mechanic, needed
):
    assert is_needed(sketch(rows, **legend), mechanic, Budget()) is needed


@pytest.mark.parametrize(
    ("level_id", "mechanic", "needed"),
    [
        ("in-and-out", "portal.walk_through", True),
        ("everlasting", "portal.walk_through", False),
        ("long-jump", "portal.momentum", True),
        ("in-and-out", "portal.momentum", False),
        ("free-fall", "portal.fall_loop", True),
        ("trampoline", "portal.fall_loop", False),
        ("drop-in", "portal.floor_ceiling", True),
        ("trampoline", "portal.wall", False),
        ("after-you", "portal.two_players", True),
        ("catch-the-light", "portal.stored_light", True),
        ("light-goes-too", "portal.stored_light", False),
        ("going-up", "button.call", True),
        ("going-up", "elevator.ride", True),
        ("spare-key", "lock.many_keys", True),
        ("mind-the-drop", "lock.many_keys", False),
    ],
)
def test_chambers_need_what_their_own_tests_say(level_id, mechanic, needed):
    assert is_needed(load_level(level_id), mechanic, Budget()) is needed


def test_a_level_teaches_its_hardest_new_mechanic():
    mechanics = ["bonus.collected", "sender.turn", "glass.same", "prism.primary"]
    assert (
        find_taught_mechanic(mechanics, [])
        == find_taught_mechanic(mechanics, mechanics)
        == "prism.primary"
    )
    assert find_taught_mechanic(mechanics, ["prism.primary"]) == "sender.turn"
    assert find_taught_mechanic([], []) is None


ORIGINAL = sketch("R.m ..p .\\r", tray={"red_mirror": 1, "blue_mirror": 2}, **GLASS)
BLUE = {
    "R": "sender color=blue facing=E",
    "r": "receiver color=blue through",
    "p": "pane color=blue",
}
LEFTWARD = {"R": "sender color=red facing=W", "m": "mirror slant=backslash turn"}
DOWNWARD = {"R": "sender color=red facing=S", "m": "mirror slant=backslash turn"}


@pytest.mark.parametrize(
    ("rows", "legend", "own", "spare", "twin"),
    [
        ("m.R p.. r/.", LEFTWARD, "red", "blue", True),
        ("..R /.. rpm", DOWNWARD, "red", "blue", True),
        (".... .R.m ...p ..\\r", {}, "red", "blue", True),
        ("R.m ..p .\\r", BLUE, "blue", "yellow", True),
        ("R.m ..p .\\r", BLUE, "yellow", "blue", False),
        ("R.m ..p ./r", {}, "red", "blue", False),
        ("R.m ..p .\\r", {"p": "pane color=yellow"}, "red", "blue", False),
        ("R..m ...p ..\\r", {}, "red", "blue", False),
    ],
)
def test_twins(rows, legend, own, spare, twin):
    other = sketch(rows, tray={f"{spare}_mirror": 2, f"{own}_mirror": 1}, **GLASS | legend)
    assert (make_twin_key(other) == make_twin_key(ORIGINAL)) is twin


def faults_in(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(text)
    return [" ".join(result.faults) for result in check_folder(folder).values()]


def test_a_twin_in_a_folder_is_a_fault_but_a_copy_is_not(tmp_path):
    first = sketch_text("Rm .r", 'id = "first"')
    files = {"a.toml": first, "b.toml": first, "c.toml": sketch_text("mR r.", **LEFTWARD)}
    original, copy, twin = faults_in(tmp_path, files)
    assert (original, copy) == ("", "")
    assert f"same puzzle as {tmp_path / 'a.toml'}" in twin


def test_an_idle_lesson_is_a_fault_only_in_a_campaign(tmp_path):
    files = {"g/two.toml": sketch_text("Rm .r .p", **GLASS), "g/zero.toml": sketch_text("Rm .r")}
    assert faults_in(tmp_path, files) == ["", ""]
    chapters = {"chapters.json": json.dumps({"g": {"One": ["zero", "two"]}})}
    assert faults_in(tmp_path, chapters) == ["", "It teaches glass.same, but does not need it."]
    assert faults_in(tmp_path / "g", {})[1]
    with pytest.raises(LevelError, match=r"chapters\.json: it must give"):
        faults_in(tmp_path, {"chapters.json": "[]"})


def test_a_roundabout_solution_does_not_make_a_hindrance_needed():
    idle = {"x": "receiver color=green through goal=off"}
    level = sketch("Rm .x .r", **idle)
    roundabout = replace(level, solution=parse_actions("turn 1,0; turn 1,0; turn 1,0"))
    assert is_needed(roundabout, "receiver.off", Budget()) is False


def test_one_layout_with_another_par_is_no_twin(tmp_path):
    def tinted(color):
        legend = {"W": f"sender color={color} facing=E", "p": "pane color=red"}
        return sketch_text("Wm .p .r", **legend)

    first, second = faults_in(tmp_path, {"a.toml": tinted("yellow"), "b.toml": tinted("green")})
    assert (first, second) == ("", "It cannot be cleared.")
