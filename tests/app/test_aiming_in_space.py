"""Handles, drags, the wheel, hints and guides on a board with height, in each of its views."""

import math
from itertools import combinations

import pytest

from beamwright import load_level
from beamwright.optics.geometry import DIRECTIONS
from beamwright.scene.projection import project_centre, project_step
from support.gestures import find_handles, hover, read_history, spin, tap
from support.hint_follower import ask_for_the_move, find_highlighted, read_hint
from support.sketches import sketch
from support.tab import Tab, text_of

MIDDLE = (2, 2, 1)
EMPTY = "..... " * 5
SENDER, MIRROR = "sender color=red facing=E", "support mirror=white facing=E"
VIEWS = ["3D", "Top", "Side"]


def open_room(piece, view="3D", *, selects=True):
    """A piece in the middle of a room, with a receiver far off its lines."""
    rows = f".g... {EMPTY[6:]}| ..... ..... ..X.. ..... ..... | {EMPTY}"
    tab = Tab("#play/level", levels=[sketch(rows, X=piece)], size=(390, 720))
    tab.press("3D")
    tab.click(*MIDDLE)
    tab.press(view)
    if not selects:
        tab.key("Escape")
    return tab


def read_facing(tab):
    return tab.app.screen.game.outcome.board.pieces[MIDDLE].facing


def locate_handles(tab):
    return {
        name: (attrs["style"]["--across"], attrs["style"]["--down"])
        for name, attrs in find_handles(tab).items()
    }


def read_sizes(tab):
    return tab.find("class", "handles gimbal")[0][1]["style"]


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize(
    ("piece", "count"),
    [(f"{SENDER} turn", 8), (f"{SENDER} tilt", 8), (f"{SENDER} turn tilt", 18),
     (f"{MIRROR} tilt", 4), (f"{MIRROR} turn tilt", 9)],
)  # fmt: skip
def test_every_aim_has_one_handle_that_gives_it_and_one_undo_takes_it_back(piece, count, view):
    tab = open_room(piece, view)
    handles = find_handles(tab)
    assert len(handles) == len(set(locate_handles(tab).values())) == count
    for name in handles.keys() - {"E"}:
        tap(tab, handles[name])
        assert read_facing(tab) == DIRECTIONS[name]
        assert f", {tab.moves} move" in handles[name]["aria-label"]
        tab.press("Undo")
        assert tab.moves == 0


def test_a_handle_mixes_turns_and_tilts_for_the_fewest_moves():
    tab = open_room(f"{SENDER} turn tilt")
    before = locate_handles(tab)
    hover(tab, find_handles(tab)["NU"])
    assert ("Preview · 2 moves" in tab.text, tab.moves) == (True, 0)
    tap(tab, find_handles(tab)["NU"])
    assert read_history(tab) == "tilt 2,2,1 + turn 2,2,1 back"
    assert locate_handles(tab) == before


@pytest.mark.parametrize("camera", ["20 30 1 0 0", "135 5 1 0 0", "270 85 1 0 0", "45 35 2 0 0"])
def test_handles_stand_where_the_piece_would_point_and_never_overlap(camera):
    tab = open_room(f"{SENDER} tilt")
    tab.send("press", command=f"camera {camera}")
    for name, (x, y) in locate_handles(tab).items():
        across, down = project_step(tab.app.screen.view, DIRECTIONS[name])
        assert math.hypot(across, down) < 0.8 or across * x + down * y > 0, name
    tab = open_room(f"{SENDER} turn tilt")
    tab.send("press", command=f"camera {camera}")
    gaps = (math.dist(*pair) for pair in combinations(locate_handles(tab).values(), 2))
    assert min(gaps) >= read_sizes(tab)["--size"]


@pytest.mark.parametrize("view", VIEWS)
def test_a_drag_shows_the_handles_and_snaps_to_the_nearest(view):
    shown = open_room(f"{SENDER} turn tilt", view)
    cell, tab = (
        read_sizes(shown)["--estimate"],
        open_room(f"{SENDER} turn tilt", view, selects=False),
    )
    x, y = project_centre(tab.app.screen.view, MIDDLE)
    for name, (across, down) in locate_handles(shown).items():
        report = f"{tab.cell(*MIDDLE)['data-grab']} {x + across / cell} {y + down / cell}"
        tab.send("press", command=f"drag {report}", pointer=True)
        assert "tried" in find_handles(tab)[name]["class"]
        tab.send("press", command=f"drop {report}", pointer=True)
        assert read_facing(tab) == DIRECTIONS[name]


def test_the_wheel_tilts_a_piece_that_cannot_turn():
    tab = open_room(f"{SENDER} tilt")
    spin(tab, MIDDLE, 1, 1)
    assert (read_facing(tab), tab.moves) == (DIRECTIONS["U"], 2)


def test_a_tilt_button_shows_the_sign_of_the_handle_that_it_leads_to():
    tab = open_room(f"{SENDER} tilt")
    for action, name in (("tilt 2,2,1", "EU"), ("tilt 2,2,1 back", "ED")):
        assert tab.find("data-action", action)[0][2] == tab.find("data-aim", name)[0][2]


@pytest.mark.parametrize(
    ("view", "name", "words"),
    [("3D", "NU", "up and far"), ("Side", "S", "near"), ("Top", "N", "up the screen"),
     ("Top", "ED", "to the floor and right")],
)  # fmt: skip
def test_a_handle_is_named_as_its_view_shows_it(view, name, words):
    tab = open_room(f"{SENDER} turn tilt", view)
    tab.send("press", command="camera 10 30 1 0 0")
    assert find_handles(tab)[name]["aria-label"].startswith(f"Aim: {words},")


@pytest.mark.parametrize("view", VIEWS)
@pytest.mark.parametrize("level_id", ["periscope", "the-tower", "low-profile"])
def test_hints_lead_to_par_by_handles_alone(level_id, view):
    tab = Tab(f"#play/{level_id}", size=(375, 553))
    tab.press(view)
    while not tab.status.startswith("Cleared"):
        ask_for_the_move(tab)
        (handle,) = find_highlighted(tab)
        assert "data-aim" in handle
        assert "the white handle" in read_hint(tab)
        tap(tab, handle)
    assert tab.moves == load_level(level_id).par


def test_only_the_selected_piece_has_its_layer_and_its_lines_to_what_it_could_reach():
    rows = "X.#g .... .... | .... .... .... | ..g. .... g..."
    tab = Tab("#play/level", levels=[sketch(rows, X=f"{SENDER} tilt")])
    tab.press("3D")
    assert ("guides" in tab.scene, tab.find("class", "height")) == (False, [])
    tab.click(0, 0, 0)
    assert tab.scene["guides"] == [[[0, 0, 0], [2, 0, 2]]]
    assert list(map(text_of, tab.find("class", "height"))) == ["1"]
