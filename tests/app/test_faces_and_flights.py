"""Firing at a tapped face, going into a portal, and foreseeing a fall or a flight."""

import pytest

from beamwright import load_level
from support.chambers import armed, plan, side
from support.gestures import hover, read_history, tap
from support.hint_follower import ask_for_the_move
from support.tab import Tab, text_of

WEST, EAST, SOUTH = "0,1,0 1,0,0", "4,1,0 -1,0,0", "2,3,0 0,-1,0"
HALL = armed(plan("....E S@..S ..... ..S.."))


def open_level(level, view=None):
    tab = Tab("#play/level", levels=[level])
    if view:
        tab.press(view)
    return tab


def find_face(tab, name):
    ((_, attrs, *_),) = tab.find("data-face", name)
    return attrs


def list_faces(tab):
    return {attrs["data-face"] for _, attrs, *_ in tab.find("data-face")}


def read_forecast(tab):
    return [cell and tuple(cell) for cell in tab.scene["chamber"].get("forecast", [])]


def test_taps_on_faces_fire_each_end_in_turn_unless_the_player_loads_the_other():
    tab = open_level(HALL)
    hover(tab, find_face(tab, WEST))
    assert (len(tab.scene["chamber"]["ends"]), tab.moves) == (1, 0)
    for name in (WEST, EAST, SOUTH):
        tap(tab, find_face(tab, name))
    tab.press("End b is loaded")
    tap(tab, find_face(tab, WEST))
    assert read_history(tab) == "fire a 0,1 E; fire b 4,1 W; fire a 2,3 N; fire a 0,1 E"
    assert not tab.find("aria-label", "Actions")
    tab = open_level(HALL)
    tab.press("End a is loaded")
    tap(tab, find_face(tab, WEST))
    tap(tab, find_face(tab, EAST))
    assert read_history(tab) == "fire b 0,1 E; fire a 4,1 W"


def test_a_tap_on_an_open_portal_goes_into_that_one_though_the_other_is_nearer():
    tab = open_level(HALL)
    tap(tab, find_face(tab, WEST))
    assert WEST not in list_faces(tab)
    tap(tab, find_face(tab, EAST))
    tap(tab, find_face(tab, EAST))
    assert read_history(tab).endswith("step E")
    assert tab.app.screen.game.walker.cell == (1, 1, 0)


def test_go_in_and_an_open_portal_show_the_way_through_beforehand():
    tab = open_level(HALL)
    tap(tab, find_face(tab, WEST))
    tap(tab, find_face(tab, EAST))
    tab.click(0, 1)
    for attrs in (tab.find("data-do", "enter 0,1,0")[0][1], find_face(tab, WEST)):
        hover(tab)
        hover(tab, attrs)
        assert read_forecast(tab) == [(1, 1, 0), (0, 1, 0), None, (4, 1, 0), (3, 1, 0)]


def test_a_hint_loads_its_own_end_and_marks_its_face():
    tab = Tab("#play/light-goes-too")
    for action in load_level("light-goes-too").solution[:2]:
        tab.make(action)
    tab.press("End a is loaded")
    assert ask_for_the_move(tab) == "Fire"
    (shot,) = tab.app.screen.game.hinter.revealed_moves[:1]
    (face,) = (node[1] for node in tab.find("data-face") if "hinted" in node[1]["class"])
    tap(tab, face)
    assert read_history(tab).endswith(str(shot))


def test_a_face_turned_from_the_eye_comes_after_an_orbit_and_a_ceiling_has_a_tab():
    tab = open_level(armed(side("..S.. ....E S.@.S")), "3D")
    ceiling, west, east = "2,0,2 0,0,-1", "0,0,0 1,0,0", "4,0,0 -1,0,0"
    tab.send("press", command="camera 30 30 1 0 0")
    assert list_faces(tab) == {ceiling, west}
    tab.send("press", command="camera -30 30 1 0 0")
    assert list_faces(tab) == {ceiling, east}
    tab.press("Side")
    assert list_faces(tab) == {ceiling, west, east}


def test_a_face_that_looks_along_the_eye_has_a_place_beside_its_cells_middle():
    tab = open_level(armed(side("..S.. ....E ..@.. ##S##")), "Top")
    places = [find_face(tab, "2,0,0 0,0,1")["style"]]
    tab.press("Layer above")
    places.append(find_face(tab, "2,0,3 0,0,-1")["style"])
    assert [(place["--x"] > 2.6, place["--y"] > 0.6) for place in places] == [
        (True, True),
        (False, True),
    ]


def test_a_drop_shows_before_the_step_on_the_board_and_on_its_button():
    tab = open_level(side("@... ##.. ##.E"), "3D")
    fall = [(1, 0, 2), (2, 0, 2), (2, 0, 1), (2, 0, 0)]
    assert read_forecast(tab) == []
    tab.send("press", command=f"preview {tab.cell(2, 0, 0)['data-do']}")
    assert (read_forecast(tab), read_history(tab)) == ([(0, 0, 2), *fall], "")
    hover(tab, tab.find("data-action", "step E")[0][1])
    assert read_forecast(tab) == [(0, 0, 2), (1, 0, 2)]
    tab.act("step E")
    (step,) = tab.find("data-action", "step E")
    assert (read_forecast(tab), step[1]["title"], text_of(step)) == (fall, "Drops 2 layers", "2")


@pytest.mark.parametrize("level_id", ["long-jump", "trampoline", "free-fall"])
def test_in_mid_air_the_forecast_is_the_path_that_waiting_takes_even_in_a_loop(level_id):
    tab, flights = Tab(f"#play/{level_id}"), 0
    tab.press("3D")
    game = tab.app.screen.game
    for action in load_level(level_id).solution:
        forecast, is_aloft = read_forecast(tab), game.walker.way is not None
        tab.make(action)
        if is_aloft and action.verb == "wait" and game.trails[0][1:]:
            assert forecast[: len(game.trails[0])] == list(game.trails[0])
            assert len(forecast) < 100
            flights += 1
    assert flights


def test_the_arrows_of_the_steps_follow_the_camera():
    tab = open_level(plan("@.E ...|... ..."), "3D")
    for camera, degrees in (("0 30", 0), ("45 30", 27), ("90 30", 90), ("200 30", -170)):
        tab.send("press", command=f"camera {camera} 1 0 0")
        arrow = tab.find("data-action", "step E")[0][2][2][1]["transform"]
        assert arrow == f"rotate({degrees})"
