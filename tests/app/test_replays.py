"""Watching a run."""

import pytest

from beamwright import load_level
from beamwright.level.links.link import write_fragment
from beamwright.world.actions import parse_actions
from support import DATA
from support.chambers import side
from support.tab import Tab

LEVEL = load_level("classic-06")
LINK = write_fragment(LEVEL, LEVEL.solution)


def test_the_buttons_and_keys_wind_it_and_nothing_is_saved():
    tab = Tab(LINK)
    opening = tab.scene
    assert "This run clears the level in 3 moves." in tab.text
    tab.press("Step forward")
    assert tab.status.startswith("Step 1 of 3. Placed: mirror")
    tab.press("To the end")
    tab.key("ArrowRight")
    assert (tab.moves, tab.scene["cleared"]) == (3, True)
    tab.key("ArrowLeft")
    assert "Step 2 of 3" in tab.text
    tab.press("To the start")
    tab.press("Step back")
    assert tab.scene == opening
    tab.press("Play it yourself")
    assert (tab.route, tab.moves, tab.storage) == (write_fragment(LEVEL), 0, {})


def test_it_plays_by_itself_until_it_is_paused_or_over():
    tab = Tab(LINK)
    assert tab.alarm is None
    tab.key(" ")
    tab.idle(1)
    tab.press("Pause")
    tab.idle(60)
    assert (tab.moves, tab.alarm) == (2, None)
    tab.press("Play")
    tab.idle(60)
    assert (tab.moves, tab.alarm) == (3, None)
    tab.press("Play")
    assert tab.moves == 0


@pytest.mark.parametrize(
    ("more", "words", "last"),
    [("", "does not clear the level", 1), ("turn 99,0; wait", "step 2 is not a legal move", 1)],
)
def test_a_run_that_fails_is_said_to(more, words, last):
    tab = Tab(write_fragment(LEVEL, LEVEL.solution[:1] + parse_actions(more)))
    assert words in tab.status
    tab.key("End")
    assert tab.status.startswith(f"Step {last} of")
    assert words in tab.status


def test_a_run_of_no_steps():
    tab = Tab(write_fragment(LEVEL, ()))
    tab.press("Play")
    assert "does not clear" in tab.status
    assert tab.alarm is None


def test_a_chamber_shows_its_walker_and_its_view_turns():
    tab = Tab(write_fragment(side("... @.E"), parse_actions("step E; step E")))
    tab.press("3D")
    tab.press("Step forward")
    assert "The walker stepped right." in tab.status
    assert tab.scene["chamber"]["walkers"] == [[[1, 0, 0], False]]
    tab.press("Turn the view clockwise")
    assert "The walker stepped near." in tab.text


def test_the_longest_run_is_checked_over_frames_or_watched_unchecked():
    tab = Tab()
    tab.hurried = False
    tab.go(write_fragment(LEVEL, parse_actions("wait;" * 9997) + LEVEL.solution))
    tab.advance()
    assert 0 < tab.find("max", 100)[0][1]["value"] < 100
    tab.press("Watch it unchecked")
    tab.advance()
    assert not tab.later
    assert "This run" not in tab.text
    tab.hurried = True
    tab.press("To the end")
    assert tab.status.startswith("Step 10000 of 10000")
    assert tab.scene["cleared"]


def test_an_elevator_takes_its_letter_with_it():
    level = load_level("a-leg-up")
    played, watched = Tab(f"#play/{level.id}"), Tab(write_fragment(level, level.solution))
    places = []
    for action in level.solution:
        played.send("press", command=f"act {action}")
        watched.press("Step forward")
        places.append(letter_places(watched))
        assert places[-1] == letter_places(played)
    assert any(each != places[0] for each in places)


def letter_places(tab):
    return [node[1]["style"] for node in tab.find("class") if "letter" in node[1]["class"]]


def test_a_run_on_an_open_board_counts_pieces_and_follows_a_carried_one():
    level = load_level(DATA / "format-2" / "open.toml")
    tab = Tab(write_fragment(level, level.solution))
    assert "This run clears the level with 2 pieces." in tab.text
    assert "Pieces" in tab.text
    tab.press("Step forward")
    tab.press("Step forward")
    assert tab.status == "Step 2 of 3. Moved: bender, shallow, leaning left. Row 1, column 2."
    tab.press("Play it yourself")
    assert tab.cell(1, 1)["aria-label"] == "Row 2, column 2: empty"
