"""The top and side views of a board with height, and the picture of all its slices overlaid."""

import json
from itertools import product

import pytest

from beamwright import load_level
from beamwright.level.shipped import shipped_levels
from beamwright.optics.colors import COLOR_NAMES
from beamwright.optics.geometry import DIRECTIONS, HALF_STEPS, add, opposite
from beamwright.pieces import Bender, Sender
from beamwright.scene.board import build_scene
from beamwright.scene.looks import LookCache, make_piece_look
from beamwright.scene.view import View
from beamwright.world.state import play
from support import CLASSIC_KINDS
from support.tab import Tab, text_of

TALL = [level for level in shipped_levels() if level.opening.board.size[2] > 1]
each_level = pytest.mark.parametrize("level", TALL, ids=lambda level: level.id)
SLICE_BUTTONS = {"top": ("Layer below", "Layer above"), "side": ("Row behind", "Row in front")}


def list_flat_views(size):
    ways = product(("top", "side"), range(4))
    return [View.of(size, quarter)._replace(mode=mode) for mode, quarter in ways]


def list_half_steps(outcome, view):
    """Each half step of light on the board: its cell in the grid, its heading, side and colour."""
    for start, end, heading, color, late, early in outcome.light.segments:
        cells = [start]
        while cells[-1] != end:
            cells.append(add(cells[-1], heading))
        halves = list(product(cells, (-1, 1)))[1 + late : -1 - early]
        for cell, side in halves:
            if outcome.board.contains(cell):
                way = view.to_grid_direction(heading)
                yield view.to_grid_cell(cell), way, side, COLOR_NAMES[color]


def read_strands(strands, scene):
    """The half steps on the board that these strands cover, whatever their lanes."""
    covered = set()
    for *ends, color, _, _ in strands:
        x, y, last_x, last_y = (round(n / 8) for n in ends)  # in half cells
        count = max(abs(last_x - x), abs(last_y - y))
        dx, dy = (last_x - x) // count, (last_y - y) // count
        middles = ((2 * x + (2 * n + 1) * dx, 2 * y + (2 * n + 1) * dy) for n in range(count))
        covered |= {
            (across, down, color)
            for across, down in middles
            if 0 < across < 4 * scene["columns"] and 0 < down < 4 * scene["rows"]
        }
    return covered


def place_half_steps(halves):
    return {
        (4 * x + 2 + side * dx, 4 * y + 2 + side * dy, color)
        for (x, y, _), (dx, dy, _), side, color in halves
        if dx or dy
    }


@each_level
def test_every_slice_shows_the_traced_light_and_its_own_pieces(level):
    outcome = play(level.opening, level.solution).outcome
    for whole in list_flat_views(outcome.board.size):
        halves = list(list_half_steps(outcome, whole))
        for number in range(whole.grid_size[2]):
            view = whole._replace(slice=number)
            scene = build_scene(outcome, LookCache(view))
            within = [half for half in halves if half[0][2] == number]
            for strands, expected in (
                (scene["beams"], within),
                (scene["slice"]["nearer_beams"], [h for h in halves if h[0][2] > number]),
                (scene["slice"]["further_beams"], [h for h in halves if h[0][2] < number]),
            ):
                assert read_strands(strands, scene) == place_half_steps(expected)
            assert {crossing[:4] for crossing in scene["slice"]["crossings"]} == {
                (x, y, way, color) for (x, y, _), way, _, color in within if way[2]
            }
            cells = {view.from_grid_cell(x, y, number) for x, y, _ in scene["pieces"]}
            assert cells == set(filter(view.shows, outcome.board.pieces))


def test_no_two_facings_have_one_look_in_any_view():
    benders = [Bender(facing=way) for way in HALF_STEPS.values() if way > opposite(way)]
    pieces = [*benders, *(Sender(1, facing=way) for way in DIRECTIONS.values())]
    for view in list_flat_views((3, 3, 3)):
        assert len({make_piece_look(piece, view) for piece in pieces}) == len(pieces)


@each_level
def test_the_overview_shows_all_the_light(level):
    outcome = play(level.opening, level.solution).outcome
    scene = build_scene(outcome)
    mode, quarter = scene["slice"]["view"].split()
    view = View.of(outcome.board.size, int(quarter))._replace(mode=mode)
    assert read_strands(scene["beams"], scene) == place_half_steps(list_half_steps(outcome, view))


@pytest.mark.parametrize("name", ["low-profile", "chimney", "chin-up"])
def test_the_overview_of_a_level_in_one_plane_hides_no_piece(name):
    opening = play(load_level(name).opening, ()).outcome
    assert len(build_scene(opening)["pieces"]) == len(opening.board.pieces)


def open_without_webgl(name, mode):
    tab = Tab(f"#play/{name}", size=(390, 720))
    tab.send("webgl", works=False)
    tab.press(mode.capitalize())
    return tab


def go_to_slice_of(tab, cell, mode):
    """Press the view bar's buttons until the cell is on screen: down to the end, and then up."""
    for label in SLICE_BUTTONS[mode]:
        while not tab.find("data-cell", "{},{},{}".format(*cell)):
            if tab.find("aria-label", label)[0][1].get("aria-disabled"):
                break
            tab.press(label)


@each_level
@pytest.mark.parametrize("mode", SLICE_BUTTONS)
def test_a_level_clears_through_its_slices(level, mode):
    tab = open_without_webgl(level.id, mode)
    for action in level.solution:
        if action.cell and not tab.find("data-action", str(action)):
            go_to_slice_of(tab, action.cell, mode)
            if tab.cell(*action.cell).get("data-kind") in CLASSIC_KINDS:
                tab.make(action)
                continue
            tab.click(*action.cell)
        tab.act(str(action))
        assert tab.scene["slice"]["is_side"] == (mode == "side")
    assert f"Cleared in {level.par} move" in tab.status


def test_a_tap_on_any_ghost_goes_to_its_slice_and_selects_it():
    tab = open_without_webgl("the-tower", "top")
    start, ghosts = tab.app.screen.game.cursor, tab.scene["slice"]["ghosts"]
    view = tab.app.screen.view
    assert len(ghosts) > 4
    for x, y, offset, look in ghosts:
        go_to_slice_of(tab, start, "top")
        tab.click(*view.from_grid_cell(x, y, start[2]))
        assert "aria-selected" in tab.cell(*view.from_grid_cell(x, y, start[2] + offset))
        assert [x, y, look] in tab.scene["pieces"]
    assert tab.moves == 0


def test_enter_on_an_empty_cell_stays_in_the_slice():
    tab = open_without_webgl("the-tower", "top")
    number, (x, y, *_) = tab.scene["slice"]["number"], tab.scene["slice"]["ghosts"][0]
    for key in ("Home", *["ArrowUp"] * 4, *["ArrowRight"] * x, *["ArrowDown"] * y, "Enter"):
        tab.key(key)
    assert tab.cell(*tab.app.screen.view.from_grid_cell(x, y, number))["id"] == "cursor"


def test_a_tap_on_a_drop_walks_to_the_floor_that_shows_through_it():
    tab = open_without_webgl("mind-the-drop", "top")
    assert [3, 0] in tab.scene["slice"]["floors"]
    assert [2, 2] in tab.scene["slice"]["drops"]
    tab.click(2, 2, 2)
    assert (tab.app.screen.game.walker.cell, tab.scene["slice"]["number"]) == ((2, 2, 0), 0)
    assert tab.scene["slice"]["drops"] == []


def test_from_the_side_a_tap_on_the_air_walks_to_the_floor_under_it():
    tab = open_without_webgl("going-up", "side")
    _, row, _ = tab.app.screen.game.walker.cell
    tab.click(4, row, 1)
    assert tab.app.screen.game.walker.cell == (4, row, 0)


def test_the_side_view_numbers_its_layers_and_stands_pieces_on_their_floors():
    tab = Tab("#play/cannonball")
    assert text_of(tab.find("class", "layer-numbers")[0]) == "54321"
    looks = (json.loads(look) for *_, look in tab.scene["pieces"])
    assert [look["side"] for look in looks if look["kind"] == "exit"] == [True]
