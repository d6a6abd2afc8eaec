"""Looking at a board with height, and picking its pieces."""

import math
import re
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from beamwright.optics.geometry import DIRECTIONS, add
from beamwright.pieces import Prism, Wall
from beamwright.scene.projection import measure_frame, project_centre
from beamwright.scene.picking import make_piece_targets
from beamwright.scene.view import View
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


def covers(style, point):
    numbers = [int(number) / 100 - 0.5 for number in re.findall(r"-?\d+", style["--outline"])]
    corners = list(zip(numbers[::2], numbers[1::2], strict=True))
    x, y = point[0] - style["--x"], point[1] - style["--y"]
    edges = zip(corners, corners[1:] + corners[:1], strict=True)
    return all((c - a) * (y - b) >= (d - b) * (x - a) for (a, b), (c, d) in edges)


@given(st.dictionaries(st.sampled_from(CELLS), st.sampled_from([Prism(), Wall()])), st.integers())
def test_every_piece_is_hit_at_its_centre_whatever_stands_before_it(pieces, quarter):
    view = View.of(SIZE, quarter)
    targets = make_piece_targets(pieces, view)
    prisms = {cell: style for cell, style in targets.items() if pieces[cell] == Prism()}
    walls = [style["zIndex"] for cell, style in targets.items() if cell not in prisms]
    for cell, style in prisms.items():
        assert [c for c in prisms if covers(prisms[c], project_centre(view, cell))] == [cell]
        assert style["zIndex"] > max(walls, default=0)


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


def test_four_quarter_turns_show_four_pictures_and_make_no_move():
    tab = Tab("#play/periscope")
    scenes = []
    for _ in range(5):
        scenes.append(str(tab.scene))
        tab.press("Turn the view clockwise")
    assert (len(set(scenes)), scenes[0], tab.storage) == (4, scenes[4], {})


def test_the_view_outlasts_a_look_at_the_help():
    tab = Tab("#play/periscope")
    tab.key("v")
    assert tab.effect("focus")["id"] == "cursor"
    tab.key("c")
    scene = tab.scene
    tab.key("?")
    tab.key("Escape")
    assert tab.scene == scene


@pytest.mark.parametrize("name", ["stop-the-clock", "burning-bridges", "going-up"])
def test_the_painter_is_told_in_advance_of_each_look_that_a_solution_brings(name):
    tab = Tab(f"#play/{name}")
    ((_, board),) = tab.find("looks")
    known = {*board["looks"], *(piece[-1] for piece in tab.scene["pieces"])}
    for action in tab.app.screen.game.level.solution:
        tab.send("press", command=f"act {action}")
        assert {piece[-1] for piece in tab.scene["pieces"]} <= known
