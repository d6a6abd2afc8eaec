"""Each press of Hint tells a little more, and no more than that."""

from dataclasses import replace

import pytest

from beamwright import load_level
from beamwright.world.actions import actions_text
from support.chambers import plan
from support.hint_follower import (
    ask_for_the_move,
    find_highlighted,
    find_marked_cell,
    follow_one_hint,
    has_footprints,
    read_hint,
)
from support.shipped import CLASSIC
from support.sketches import sketch
from support.tab import Tab

NUDGE = "Think of the far corner."
TURNING = "sender color=red facing=E turn"
KEYS = {"k": "key_chest key=red", "l": "lock keys=red"}


def playing(level, moves="", size=(1280, 800)):
    tab = Tab(f"#play/{level.id}", levels=[level], size=size)
    for move in filter(None, moves.split(";")):
        tab.send("press", command=f"act {move}")
    return tab


def ask(tab, presses=1):
    for _ in range(presses):
        tab.press("Hint")
    return read_hint(tab)


def revealed(tab):
    return actions_text(tab.app.screen.game.hinter.revealed_moves)


@pytest.mark.parametrize("level", CLASSIC, ids=lambda level: level.id)
def test_the_first_two_presses_in_classic_mark_a_cell_and_give_no_move_away(level):
    tab = playing(level)
    tab.key("t")
    scene, tray = tab.scene, tab.find("data-tray")
    assert ask(tab).startswith("Look at the marked cell.")
    cell = find_marked_cell(tab)
    assert cell in level.opening.board.open_cells()
    assert (tab.scene, tab.find("data-tray"), revealed(tab)) == (scene, tray, "")
    assert "receiver" in ask(tab)
    assert (tab.scene, tab.find("data-tray"), revealed(tab)) == (scene, tray, "")
    assert (find_marked_cell(tab), find_highlighted(tab), tab.moves) == (cell, [], 0)


def test_the_third_press_in_classic_leads_through_all_the_moves_on_the_cell():
    tab = playing(sketch("R_ .r", tray={"mirror": 1}, _="slot"))
    assert ask(tab, 3) == "Put a mirror in the marked slot, then turn it. 2 moves to go."
    assert revealed(tab) == "place mirror 1,0; turn 1,0"
    tab.click(1, 0)
    assert read_hint(tab) == "Turn the marked mirror. 1 move to go."


def test_enigma_gives_a_nudge_then_the_piece_then_the_move():
    tab = playing(replace(sketch("..T ... r..", T=TURNING), nudge=NUDGE))
    assert (ask(tab), find_marked_cell(tab), revealed(tab)) == (NUDGE, None, "")
    assert ask(tab) == "The marked sender comes next. 3 moves to go."
    assert (find_marked_cell(tab), revealed(tab), find_highlighted(tab)) == ((2, 0, 0), "", [])
    for _ in range(2):  # a press too many takes nothing away
        assert ask(tab) == "Turn the marked sender 135° clockwise. 3 moves to go."
        assert revealed(tab) == "turn 2,0; turn 2,0; turn 2,0"
    tab.send("press", command="act turn 2,0")
    assert revealed(tab) == "turn 2,0; turn 2,0"
    tab.send("press", command="act turn 2,0 back")
    assert revealed(tab) == "turn 2,0; turn 2,0; turn 2,0"
    tab.send("press", command="act turn 2,0 back")
    assert (read_hint(tab), find_marked_cell(tab), revealed(tab)) == ("", None, "")


@pytest.mark.parametrize("nudge", [NUDGE, ""])
def test_the_nudge_comes_once_and_the_next_piece_is_not_revealed_unasked(nudge):
    level = sketch("T.U ... r.g", T=TURNING, U="sender color=green facing=E turn")
    level = replace(level, nudge=nudge)
    tab = playing(level)
    assert ask(tab)
    assert find_marked_cell(tab) is None
    ask(tab, 2)
    for move in revealed(tab).split(";"):
        tab.send("press", command=f"act {move}")
    assert read_hint(tab) == ""
    assert ask(tab) == "The marked sender comes next. 2 moves to go."


@pytest.mark.parametrize("level", [sketch("Rm .r"), sketch("T r", T=TURNING)])
def test_a_hint_has_more_to_tell_until_it_has_shown_the_move(level):
    tab = playing(level)
    hinter = tab.app.screen.game.hinter
    assert not hinter.has_more
    assert [ask(tab) and hinter.has_more for _ in range(3)] == [True, True, False]


def test_a_clear_takes_the_nudge_away():
    tab = playing(replace(plan("@E"), nudge=NUDGE))
    assert ask(tab) == NUDGE
    tab.click(1, 0)
    assert tab.app.screen.game.hinter.describe(tab.app.screen.view) == ""


def test_a_written_nudge_is_shown_even_on_a_classic_board():
    assert ask(playing(replace(sketch("Rm .r"), nudge=NUDGE))) == NUDGE


def test_a_written_nudge_needs_no_search():
    tab = playing(replace(load_level("last-light"), nudge=NUDGE))
    assert (ask(tab), tab.requests) == (NUDGE, [])


def test_moves_are_revealed_only_up_to_one_that_burns():
    level = sketch("..T ... r.b", T=TURNING, b="burnable color=red")
    tab = playing(level)
    assert ask(tab, 3) == "Turn the marked sender 90° clockwise. 3 moves to go."
    assert revealed(tab) == "turn 2,0; turn 2,0"


def test_a_wait_is_named_only_with_the_move_and_counts_down():
    schedule = "sender color=blue facing=E schedule=wait,wait,wait,color_red"
    tab = playing(sketch("Tm .r", T=schedule))
    assert ask(tab, 2) == "The marked mirror comes next, but not just yet. 1 move to go."
    assert find_highlighted(tab) == []
    assert ask(tab) == "Wait 3 ticks, then turn the marked mirror. 1 move to go."
    tab.press("Wait")
    assert read_hint(tab) == "Wait 2 ticks, then turn the marked mirror. 1 move to go."
    assert revealed(tab) == ""
    tab.click(1, 0)
    assert ask(tab) == "No more moves are needed. Wait 2 ticks."


def test_advice_to_undo_counts_down_and_then_goes():
    level = replace(load_level("blink"), nudge="")
    tab = playing(level, "turn 3,1 back;turn 3,1 back;wait;wait")
    assert ask(tab) == "No clear can be reached from here. Undo 3 times."
    assert find_marked_cell(tab) is None
    for left in ("Undo twice.", "Undo once."):
        tab.press("Undo")
        assert read_hint(tab).endswith(left)
    tab.press("Undo")
    assert (read_hint(tab), find_highlighted(tab)) == ("", [])


def test_a_marked_piece_stays_marked_while_the_player_finds_their_own_way_to_it():
    tab = playing(plan("@...k l#### E....", **KEYS))
    assert ask(tab, 2) == "The marked key chest comes next. 2 moves to go."
    assert not has_footprints(tab)
    for command in ("act step E", "act step W"):
        tab.send("press", command=command)
        assert find_marked_cell(tab) == (4, 0, 0)
    assert ask(tab).startswith("Go to the footprints, then take the key from the marked key chest.")
    assert revealed(tab) == ""
    tab.click(3, 0)
    assert (has_footprints(tab), revealed(tab)) == (False, "use 4,0")


def test_footprints_stop_where_the_other_walker_has_to_take_over():
    tab = playing(load_level("doorstop"))
    orders = []
    while not tab.moves:
        orders.append(follow_one_hint(tab))
    assert "Switch walker" in orders
    assert orders[-2:] == ["Go to the footprints", "Take"]


def test_footprints_avoid_a_slot_since_a_tap_there_does_not_walk():
    tab = playing(plan("@_k l## E..", _="slot", **KEYS))
    assert ask_for_the_move(tab) == "Step"
    assert read_hint(tab).startswith("Step right, then take the key")


def test_a_step_is_named_as_it_looks_on_a_board_that_is_turned_for_a_phone():
    tab = playing(plan("@_k... l##### E.....", _="slot", **KEYS), size=(390, 720))
    ask_for_the_move(tab)
    assert read_hint(tab).startswith("Step down")
    assert [each["aria-label"] for each in find_highlighted(tab)] == ["Step down"]
