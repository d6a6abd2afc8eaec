"""No level can lock the tab. Work is counted, never timed."""

from unittest.mock import patch

import pytest

from beamwright import parse_level, trace
from beamwright.app.ui.task_screen import SECONDS_AT_ONCE
from beamwright.app.work.limits import MOST_WORK, NOT_MADE, try_to_open
from beamwright.budget import Budget
from beamwright.level.links.link import write_fragment
from beamwright.world.actions import parse_actions
from beamwright.world.state import settle
from support import heavy
from support.hostile_chambers import hostile_text
from support.sketches import sketch_text
from support.tab import Tab, walk

SECONDS_PER_WORK = 0.000_008  # about what the page takes
# A task's first turn, the tick that ends it, and the opening, the present and the next position.
MOST_IN_AN_EVENT = SECONDS_AT_ONCE / SECONDS_PER_WORK + 4 * MOST_WORK


class MeteredTab(Tab):
    """Its clock moves with the work that budgets spend, and no event may spend too much."""

    work = 0

    def _send(self, kind, **details):
        spend, before = Budget.spend, self.work

        def spend_time_too(budget, work):
            self.work += work
            self.now += work * SECONDS_PER_WORK
            spend(budget, work)

        with patch.object(Budget, "spend", spend_time_too):
            handled = super()._send(kind, **details)
        assert self.work - before < MOST_IN_AN_EVENT
        return handled

    def _search(self, effect):
        before = self.work
        super()._search(effect)
        self.work = before  # the worker's work does not hold up the page


def opened(text, run=None):
    return MeteredTab(write_fragment(parse_level(text), run and parse_actions(run)))


def long_names():
    return sketch_text("x" * 32, x="wall name=" + "n" * 3000)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (heavy.thicket, "more light"),
        (heavy.fuse, "more light"),
        (heavy.chain, "more light"),
        (lambda: heavy.clockwork(every=8), "512 pieces with a schedule"),
        (lambda: heavy.museum(1025), "1,024 different pieces"),
        (lambda: heavy.crowd("gravity pull=repel", 8), "512 gravity spheres"),
        (lambda: hostile_text("surfaces"), "512 portal surfaces"),
        (lambda: hostile_text("lifts"), "128 elevators and buttons"),
        (long_names, "characters of names"),
    ],
)
def test_a_level_past_the_pages_limits_is_refused_with_the_cause(text, cause):
    tab = opened(text())
    assert cause in tab.alerts
    assert (tab.scene, tab.storage) == (None, {})


def test_the_limit_is_the_pages_alone():
    opening = parse_level(heavy.chain(depth=6)).opening
    assert try_to_open(opening) is None
    assert settle(opening).outcome.settled


@pytest.mark.parametrize(("how", "key"), [("turn", "e"), ("schedule=turn,turn", "w")])
def test_a_move_that_sets_off_too_much_light_is_not_made(how, key):
    tab = opened(heavy.trap(how))
    scene = tab.scene
    tab.key(key)
    assert tab.status == NOT_MADE
    assert (tab.scene, tab.storage) == (scene, {})


def test_a_replay_stops_before_too_much_light():
    tab = opened(heavy.trap(), "wait; turn 0,0; wait")
    tab.key("End")
    assert tab.status.startswith("Step 1 of 3")
    assert "step 2 brings more light" in tab.status


def test_a_hint_gives_up_on_a_way_through_too_much_light():
    sender = "sender color=white facing=NE schedule=turn,wait"
    text = heavy.chain(6, W=sender, t="receiver color=white facing=N schedule=wait,turn")
    assert trace(parse_level(text), "wait; wait").cleared
    tab = opened(text)
    tab.press("Hint")
    assert "No way to clear this level was found." in tab.status


def test_an_ordinary_large_level_plays():
    tab = opened(heavy.hall())
    tab.click(16, 0)
    tab.act("turn 16,0")
    tab.act("turn 16,0")
    assert tab.status.startswith("Cleared in 2 moves")


def test_beam_patterns_do_not_treble_the_painting_of_very_much_light():
    tab = MeteredTab("#settings")
    tab.press("Beam patterns")
    layout = heavy.rows(lambda x, *_: "." if x else "W", t=(31, 31, 7))
    tab.go(write_fragment(parse_level(sketch_text(layout, **heavy.LEGEND))))
    assert len(tab.scene["beams"]) == 32 * 8


def test_thousands_of_receivers_make_a_short_list_and_few_elements():
    tab = opened(heavy.crowd())
    assert "And 8,166 more" in tab.text
    assert len(list(walk(tab.tree))) < 1500
    tab.click(5, 0)
    assert tab.moves == 1


def test_the_painter_is_given_few_looks_to_prepare():
    entry = 'kind="support",facing="NE",turn=true,tilt=true,swap=true,mirror="red"'
    (board,) = opened(heavy.museum(300, entry)).find("looks")
    assert 0 < len(board[1]["looks"]) <= 256


def test_a_long_walk_goes_in_stages():
    tab = opened(heavy.maze(height=1))
    tab.click(0, 30)
    assert "Pick it again" in tab.status
    for _ in range(3):
        tab.click(0, 30)
    assert "Exit has 1 of 8 walkers" in tab.text


def saved_game(waits):
    """On a level whose every tick takes a good part of a frame to settle."""
    tab = opened(heavy.chain(3, t="receiver color=red schedule=wait"))
    tab.press("Wait")
    (key,) = (key for key in tab.storage if ":level:" in key)
    tab.storage[key] = tab.storage[key].replace('"wait"', '"' + "; ".join(["wait"] * waits) + '"')
    again = MeteredTab(storage=tab.storage)
    again.hurried = False
    again.go(tab.route)
    return again


def test_a_long_saved_game_is_restored_over_frames():
    tab = saved_game(waits=12)
    assert "Restoring your game" in tab.text
    tab.send("press", command="wait")
    while tab.later:
        tab.advance()
    assert tab.app.screen.game.state.tick == 12


def test_giving_up_on_a_saved_game_keeps_it_until_the_next_move():
    tab = saved_game(waits=10_000)
    saved = dict(tab.storage)
    tab.press("Start afresh")
    tab.sync()
    assert (tab.app.screen.game.state.tick, tab.storage) == (0, saved)
    assert tab.find("data-action", "wait")
