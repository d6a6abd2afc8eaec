"""The order in which a pulse runs along the light."""

import json

import pytest

from support import ROOT
from support.bundles import add_bundle
from support.sketches import sketch
from support.tab import Tab

BACK = "mirror slant=backslash"


@pytest.fixture(scope="module")
def plan(browser):
    """Lists each stretch as the cells that the light runs before it, and its own length."""

    def list_stretches(scene, before=None):
        course = page.evaluate(
            "text => planCourse(...JSON.parse(text))", json.dumps([scene, before])
        )
        return [(round(each["start"], 1), round(each["length"], 1)) for each in course]

    with browser.new_page() as page:
        add_bundle(page, ROOT / "tests" / "support" / "courses.js")
        yield list_stretches


def show(rows, *moves, **legend):
    level = sketch(rows, **legend)
    tab = Tab(f"#play/{level.id}", levels=[level])
    for move in moves:
        tab.send("press", command=f"act {move}")
    return tab.scene


@pytest.mark.parametrize(
    ("rows", "stretches"),
    [
        pytest.param("R..b ....", [(0, 3), (3, 2)], id="a mirror"),
        pytest.param("R..z ....", [(0, 3), (3, 1), (3, 2)], id="a splitter"),
        pytest.param("R..M", [(0, 2.5), (2.5, 2.5)], id="a return"),
        pytest.param("R..o o...", [(0, 3), (3, 4)], id="a portal"),
        pytest.param("R... R...", [(0, 4), (0, 4)], id="two senders"),
        pytest.param("R.c..", [(0, 2), (2, 3)], id="a concentrator"),
        pytest.param(
            "R...b ..... R.b.m",
            [(0, 4), (0, 2), (4, 2), (2, 1), (6, 2), (8, 3)],
            id="both faces of a mirror",
        ),
    ],
)
def test_light_sets_off_when_the_light_that_feeds_it_has_arrived(plan, rows, stretches):
    scene = show(rows, b=BACK, z="splitter slant=backslash", c="concentrator facing=E")
    assert sorted(plan(scene)) == sorted(stretches)


def test_a_concentrator_that_feeds_itself_waits_only_for_the_light_from_outside(plan):
    scene = show("R.c.b ..b.m", b=BACK, c="concentrator facing=E")
    assert sorted(plan(scene)) == [(0, 2), (2, 2), (4, 1), (5, 2), (7, 1)]


def test_after_a_move_only_the_new_light_is_run(plan):
    rows = "R..b.. ...m.. ......"
    assert plan(show(rows, "turn 3,1", b=BACK), show(rows, b=BACK)) == [(0, 3)]


def test_a_beam_that_grows_is_run_from_where_it_ended_and_one_that_shrinks_is_not(plan):
    short, long = show("R.#..."), show("R.....")
    assert (plan(long, short), plan(short, long)) == ([(0, 4)], [])


def test_in_3d_light_is_followed_from_layer_to_layer(plan):
    scene = show("R.u ... ..G|... ... ...|..o o.. ...", u="support mirror=white facing=WU")
    assert "room" in scene
    assert sorted(plan(scene)) == [(0, 0.5), (0, 2), (2, 2), (4, 0.5)]
