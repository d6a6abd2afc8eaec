"""Every piece and face of every shipped board with height takes a real tap in 3D."""

import pytest

from beamwright.app.ui.elements import cell_id
from beamwright.scene.surroundings import Surroundings
from beamwright.world.state import settle, step
from support.player import PHONE, go, make
from support.pointers import Pointer
from support.shipped import ENIGMA

TALL = [level for level in ENIGMA if level.opening.board.size[2] > 1]
SMALL_PHONE = PHONE | {"viewport": {"width": 375, "height": 553}}
# While `taps` is a list, it gets each pointer's command, and the game does not.
OVERHEAR = """
    const plain = JSON.stringify;
    JSON.stringify = (value) => {
        if (!globalThis.taps || !value?.pointer) return plain(value);
        taps.push(value.command);
        return plain({ ...value, command: "nothing" });
    };
"""
BOXES = """name => [...document.querySelectorAll(`[data-${name}]`)]
    .map(each => [each.dataset[name], each.getBoundingClientRect().toJSON()])"""
# In cells from an element's centre, which itself is kept for scripts.
NEAR_MIDDLE = [(0.12, -0.06)]
OVER_FACE = [*NEAR_MIDDLE, (-0.1, 0.2), (-0.1, -0.2)]
ALL_OVER = [*NEAR_MIDDLE, (0, -0.45), (-0.3, 0.25), (0.3, 0.25), (-0.45, -0.3), (0.45, -0.3)]


def find_missed(page, kind, names, places):
    """Tap each of these cells or faces, and return those that Python was never told of."""
    finger, boxes, missed = Pointer(page, "touch"), dict(page.evaluate(BOXES, kind)), set()

    def is_picked(name, across, down):
        box = boxes[name]
        page.evaluate("globalThis.taps = []")
        finger.tap(
            (box["x"] + (0.5 + across) * box["width"], box["y"] + (0.5 + down) * box["height"]),
            after_last=2,
        )
        return any(command.endswith(f" {name}") for command in page.evaluate("taps"))

    for name in sorted(names):
        if name not in boxes or not any(is_picked(name, *place) for place in places):
            missed.add(name)
    page.evaluate("globalThis.taps = null")
    return missed


def find_missed_after_one_orbit(page, kind, names, places):
    """Return those that are missed from the opening camera, and from seven others round it."""
    for keys in ("v", "v", "v", "vlll", "v", "v", "v", ""):
        if not (names := find_missed(page, kind, names, places)):
            break
        page.keyboard.type(keys)
    page.keyboard.press("0")
    page.locator('[data-view="3d"]').click()
    return names


def is_enclosed(board, cell):
    """Return whether a wall has other pieces on top and on every side, so that no eye sees it."""
    x, y, z = cell
    round_it = [(x + 1, y, z), (x - 1, y, z), (x, y + 1, z), (x, y - 1, z), (x, y, z + 1)]
    return all(each in board.pieces for each in round_it)


def check_level(page, level):
    go(page, f"#play/{level.id}")
    page.locator('[data-view="3d"]').tap()
    page.wait_for_selector("canvas.space")
    board, state, tried, missed = level.opening.board, settle(level.opening), set(), set()
    cubes = {at for at, piece in board.pieces.items() if piece.occupant.form == "block"}
    shown = {cell_id(at) for at in cubes if not is_enclosed(board, at)}
    others = {cell_id(at) for at in board.pieces.keys() - cubes}
    missed |= find_missed_after_one_orbit(page, "cell", others, NEAR_MIDDLE)
    missed |= find_missed_after_one_orbit(page, "cell", shown, ALL_OVER)
    has_faces = any(action.verb == "fire" for action in level.solution)
    for action in level.solution if has_faces else ():
        faces = {f"{cell_id(at)} {cell_id(face)}" for at, face in Surroundings.of(state).faces}
        if new := faces - tried:
            missed |= find_missed_after_one_orbit(page, "face", new, OVER_FACE)
            tried |= new
        make(page, action)
        state = step(state, action)
    return [f"{level.id}: {name}" for name in sorted(missed)]


@pytest.mark.parametrize(
    "levels",
    [
        pytest.param([each for each in TALL if each.id == "the-tower"], id="one"),
        *(pytest.param(TALL[n::2], marks=pytest.mark.slow, id=str(n)) for n in range(2)),
    ],
)
def test_every_piece_and_face_takes_a_tap_from_the_opening_camera_or_after_one_orbit(
    resume, levels
):
    page = resume(script=OVERHEAR, reduced_motion="reduce", **SMALL_PHONE)
    assert [miss for level in levels for miss in check_level(page, level)] == []
