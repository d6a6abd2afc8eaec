"""Looking at a board with height: its views, its camera and its grid."""

import json
import math
from itertools import combinations, pairwise, product, starmap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beamwright.optics.geometry import DIRECTIONS, add
from beamwright.scene.camera import Camera
from beamwright.scene.projection import measure_frame, project_centre
from beamwright.scene.view import View
from beamwright.scene.viewpoint import choose_opening_camera
from support.shipped import ENIGMA
from support.tab import Tab

SIZE = (5, 3, 4)
CELLS = list(product(*map(range, SIZE)))
each_quarter = pytest.mark.parametrize("quarter", range(4))


@each_quarter
def test_a_turned_view_places_cells_and_directions_alike(quarter):
    view = View.of(SIZE, quarter)
    for cell in CELLS:
        assert view.cell(*view.to_column_row(cell), cell[2]) == cell
        x, y = project_centre(view, cell)
        assert 0 < x < measure_frame(view).width
        assert 0 < y < measure_frame(view).height
    for way in DIRECTIONS.values():
        moved = add((*view.to_column_row((2, 1, 1)), 1), view.to_screen_direction(way))
        assert view.cell(*moved) == add((2, 1, 1), way)


def test_no_two_directions_look_alike():
    view, middle = View.of((3, 3, 3)), (1, 1, 1)
    x, y = project_centre(view, middle)
    ends = (project_centre(view, add(middle, way)) for way in DIRECTIONS.values())
    angles = sorted(math.degrees(math.atan2(b - y, a - x)) for a, b in ends)
    assert min(b - a for a, b in pairwise(angles)) > 5


@pytest.mark.parametrize("mode", ["top", "side"])
@each_quarter
def test_a_flat_view_draws_each_cell_in_the_middle_of_its_place_in_the_grid(mode, quarter):
    for cell in CELLS:
        view = Camera(mode, yaw=90 * quarter).make_view(SIZE, cell)
        across, down, slice_ = view.to_grid_cell(cell)
        assert (view.from_grid_cell(across, down, slice_), view.slice) == (cell, slice_)
        assert project_centre(view, cell) == (across + 0.5, down + 0.5)
        assert sum(map(view.shows, CELLS)) == len(CELLS) / view.grid_size[2]


@given(st.integers(0, 359), st.integers(5, 85))
def test_from_any_angle_the_arrow_keys_go_the_way_that_they_point(yaw, pitch):
    view = Camera("3d", yaw, pitch).make_view(SIZE, (0, 0, 0))
    x, y = project_centre(view, (2, 1, 1))
    assert project_centre(view, view.shift((2, 1, 1), 1, 0))[0] > x + 0.7
    assert project_centre(view, view.shift((2, 1, 1), 0, 1))[1] > y


@pytest.mark.parametrize(
    ("name", "view"), [("low-profile", "side"), ("cannonball", "side"), ("the-tower", "3d")]
)
def test_a_level_that_lies_in_one_plane_opens_in_that_plane(name, view):
    tab = Tab(f"#play/{name}")
    assert shown_view(tab) == view
    pieces = tab.app.screen.game.outcome.board.pieces
    assert all(map(tab.app.screen.view.shows, pieces))


def test_no_level_opens_with_one_piece_squarely_behind_another():
    for level in (each for each in ENIGMA if each.opening.board.size[2] > 1):
        board = level.opening.board
        view = choose_opening_camera(level.opening).make_view(board.size, (0, 0, 0))
        things = [at for at, piece in board.pieces.items() if piece.occupant.form != "block"]
        pairs = combinations([project_centre(view, at) for at in things], 2)
        assert min(starmap(math.dist, pairs)) > 0.35, level.id


def shown_view(tab):
    (pressed,) = (
        attrs for _, attrs, *_ in tab.find("data-view") if attrs["aria-pressed"] == "true"
    )
    return pressed["data-view"]


def camera(tab):
    return json.loads(tab.find("data-camera")[0][1]["data-camera"])


def layers(nodes):
    return {int(attrs["data-cell"].split(",")[2]) for _, attrs, *_ in nodes}


def test_the_grid_has_one_layer_and_the_keys_lead_through_all():
    tab = Tab("#play/the-tower")
    for _ in range(8):
        tab.key("PageDown")
    for layer in (*range(1, 8), 7):
        tab.key("PageUp")
        assert layers(tab.find("role", "gridcell")) == {layer}
        assert f"layer {layer + 1}:" in tab.find("id", "cursor")[0][1]["aria-label"]
    assert (tab.moves, len(tab.find("role", "gridcell"))) == (0, 16)


def test_layers_that_are_cut_away_cannot_be_hit_until_a_key_or_a_hint_needs_them():
    tab = Tab("#play/periscope")
    for _ in range(3):
        tab.press("Cut away")
    assert (tab.scene["room"]["top"], layers(tab.find("data-cell"))) == (0, {0})
    tab.key("PageUp")
    assert tab.scene["room"]["top"] == 1
    tab.key("c")
    assert tab.scene["room"]["top"] == 2
    for action in tab.app.screen.game.level.solution:
        tab.press("Cut away")
        tab.press("Cut away")
        tab.press("Hint")
        tab.press("Hint")
        assert len(tab.find("data-hint")) == 1
        tab.send("press", command=f"act {action}")


def test_keys_and_buttons_move_the_camera_within_its_limits_and_make_no_move():
    tab = Tab("#play/periscope")
    opening = camera(tab)
    tab.key("l")
    tab.press("Turn the view clockwise")
    assert camera(tab)["yaw"] == (opening["yaw"] + 45) % 360
    for _ in range(12):
        tab.key("i")
        tab.key("+")
    assert (camera(tab)["pitch"], camera(tab)["zoom"]) == (85, 4)
    tab.send("press", command="camera -10 -30 2 99 -99")
    width, height, _ = measure_frame(tab.app.screen.view)
    assert (camera(tab)["yaw"], camera(tab)["pitch"]) == (350, 5)
    assert camera(tab)["pan"] == pytest.approx([width / 4, -height / 4], abs=0.01)
    tab.press("Restore the view")
    assert (camera(tab), tab.moves, tab.storage) == (opening, 0, {})


def test_each_levels_camera_outlasts_the_help_and_a_reload():
    tab = Tab("#play/periscope")
    for key in "vc+o":
        tab.key(key)
    assert tab.effect("focus")["id"] == "cursor"
    chosen = (camera(tab), "top")
    tab.key("?")
    tab.key("Escape")
    assert (camera(tab), shown_view(tab)) == chosen
    tab = tab.reloaded_in_place()
    assert (camera(tab), shown_view(tab)) == chosen
    tab.go("#play/the-tower")
    assert shown_view(tab) == "3d"


@pytest.mark.parametrize("text", ["", "3d", "4d 1 1 1 0 0 0", "3d 1 1 nan nan inf 99", "3d x"])
def test_a_damaged_memory_of_the_camera_does_no_harm(text):
    memory = json.dumps({"format": 1, "cameras": {"periscope 6,3,3": text}})
    assert camera(Tab("#play/periscope", tabMemory=memory)) == camera(Tab("#play/periscope"))


def test_the_cursor_is_kept_in_view_while_zoomed_in():
    tab = Tab("#play/the-tower")
    for key in ("+", "+", "+", *["PageUp"] * 7):
        tab.key(key)
    view = tab.app.screen.view
    height, y = measure_frame(view).height, project_centre(view, tab.app.screen.game.cursor)[1]
    assert abs(y - height / 2 + camera(tab)["pan"][1]) < height / camera(tab)["zoom"] / 2 - 0.5


def test_without_webgl_a_flat_view_stands_in_until_it_is_back():
    tab = Tab("#play/periscope")
    tab.send("webgl", works=False)
    tab.press("3D")
    assert (shown_view(tab), "room" in tab.scene) == ("top", False)
    assert "cannot draw 3D" in tab.text
    tab.send("webgl", works=True)
    assert (shown_view(tab), "room" in tab.scene) == ("3d", True)


@pytest.mark.parametrize("name", ["stop-the-clock", "burning-bridges", "going-up"])
def test_the_painter_is_told_in_advance_of_each_look_that_a_solution_brings(name):
    tab = Tab(f"#play/{name}")
    ((_, board),) = tab.find("looks")
    known = {*board["looks"], *(piece[-1] for piece in tab.scene["pieces"])}
    for action in tab.app.screen.game.level.solution:
        tab.send("press", command=f"act {action}")
        assert {piece[-1] for piece in tab.scene["pieces"]} <= known
