"""Each mechanic of chambers has a level that cannot be cleared without it."""

from collections import Counter
from functools import cache

import pytest

from beamwright import pieces as kinds
from beamwright.budget import Budget
from beamwright.level.reader import read_level_file
from beamwright.level.shipped import levels_folder
from beamwright.search import solver
from beamwright.world.state import play
from beamwright.world.walker_effects import find_bonuses
from beamwright.world.walkers import STEPS, UP
from support import forbidding

_LEVELS = map(read_level_file, sorted((levels_folder() / "enigma").glob("*.toml")))
CHAMBERS = {level.id: level for level in _LEVELS if level.opening.walkers}

# A mechanic's id, with a remark where it is forbidden in more than one way.
BANS = {
    "chest.mirrors": forbidding.keeping_in_chests(lambda item: item == kinds.GUN),
    "chest.portal_gun": forbidding.keeping_in_chests(lambda item: item != kinds.GUN),
    "portal.wall": forbidding.firing_at("NESW"),
    "portal.floor_ceiling": forbidding.firing_at("UD"),
    "portal.walk_through": forbidding.walking_between_walls,
    "portal.momentum, out of a wall": forbidding.speed_out_of(STEPS.values()),
    "portal.momentum, out of a floor": forbidding.speed_out_of([UP]),
    "portal.fall_loop": forbidding.second_fall,
    "portal.laser": forbidding.light_through_ends,
    "portal.stored_light": forbidding.storing_light,
    "portal.stored_light, split": forbidding.splitting,
    "portal.two_players, the first": forbidding.firing_by(0),
    "portal.two_players, the second": forbidding.firing_by(1),
    "surface.present": forbidding.changing(kinds.Surface, lambda _: kinds.Wall()),
    "lock.one_key": forbidding.opening_locks(lambda keys: len(keys) == 1),
    "lock.many_keys": forbidding.opening_locks(lambda keys: len(keys) > 1),
    "elevator.ride": forbidding.riding,
    "button.call": forbidding.calling,
    "sensor.powered": forbidding.powering_sensors,
}

NEEDS = [
    ("chest.mirrors", "hand-luggage"),
    ("chest.portal_gun", "in-and-out"),
    ("portal.wall", "in-and-out"),
    ("portal.floor_ceiling", "drop-in"),
    ("portal.walk_through", "in-and-out"),
    ("portal.momentum, out of a wall", "long-jump"),
    ("portal.momentum, out of a floor", "trampoline"),
    ("portal.fall_loop", "free-fall"),
    ("portal.laser", "light-goes-too"),
    ("portal.stored_light", "catch-the-light"),
    ("portal.stored_light", "everlasting"),
    ("portal.stored_light", "firefly-jar"),
    ("portal.stored_light, split", "everlasting"),
    ("portal.two_players, the first", "after-you"),
    ("portal.two_players, the second", "after-you"),
    ("surface.present", "in-and-out"),
    ("lock.one_key", "mind-the-drop"),
    ("lock.many_keys", "spare-key"),
    ("elevator.ride", "going-up"),
    ("button.call", "going-up"),
    ("sensor.powered", "turn-about"),
]

# Levels that come close to a mechanic but can do without it, to show that no ban goes too far.
SPARES = [
    ("chest.mirrors", "in-and-out"),
    ("portal.wall", "trampoline"),
    ("portal.floor_ceiling", "in-and-out"),
    ("portal.walk_through", "long-jump"),
    ("portal.momentum, out of a wall", "trampoline"),
    ("portal.momentum, out of a floor", "long-jump"),
    ("portal.fall_loop", "trampoline"),
    ("portal.laser", "trampoline"),
    ("portal.stored_light", "light-goes-too"),
    ("portal.two_players, the second", "in-and-out"),
    ("lock.many_keys", "mind-the-drop"),
]


def status(state):
    return solver.solve(state, Budget()).status


@cache
def status_as_shipped(level_id):
    return status(CHAMBERS[level_id].opening)


@pytest.mark.parametrize(("mechanic", "level_id"), NEEDS)
def test_the_level_cannot_be_cleared_without_the_mechanic(mechanic, level_id, monkeypatch):
    assert status_as_shipped(level_id) == "solved"
    assert status(BANS[mechanic](CHAMBERS[level_id].opening, monkeypatch)) == "unsolvable"


def test_every_mechanic_has_a_level():
    assert {mechanic for mechanic, _ in NEEDS} == BANS.keys()


@pytest.mark.parametrize(("mechanic", "level_id"), SPARES)
def test_a_ban_leaves_the_other_mechanics_alone(mechanic, level_id, monkeypatch):
    assert status(BANS[mechanic](CHAMBERS[level_id].opening, monkeypatch)) == "solved"


def test_one_pass_from_floor_to_ceiling_is_no_fall_loop(monkeypatch):
    opening = forbidding.firing_at("NESW")(CHAMBERS["drop-in"].opening, monkeypatch)
    assert status(forbidding.second_fall(opening, monkeypatch)) == "solved"


def opens_a_lock_with_optional_keys(level):
    pieces = play(level.opening, level.solution).outcome.board.pieces.values()
    chests = Counter(each.key for each in pieces if type(each) is kinds.KeyChest)
    opened = [each for each in pieces if type(each) is kinds.Lock and each.opened]
    return any(chests[key] > 1 for lock in opened for key in lock.keys)


def test_some_chamber_opens_a_lock_with_optional_keys():
    assert any(map(opens_a_lock_with_optional_keys, CHAMBERS.values()))


WITH_BONUSES = [level for level in CHAMBERS.values() if find_bonuses(level.opening.board)]


@pytest.mark.parametrize("level", WITH_BONUSES, ids=lambda level: level.id)
def test_every_bonus_can_be_picked_up_on_the_way_to_a_clear(level):
    end = play(level.opening, level.bonus_solution or level.solution).outcome
    assert end.cleared
    assert all(find_bonuses(end.board).values())


def test_some_bonus_lies_off_the_way_of_the_solution():
    ends = (play(level.opening, level.solution).outcome for level in WITH_BONUSES)
    assert not all(all(find_bonuses(end.board).values()) for end in ends)
