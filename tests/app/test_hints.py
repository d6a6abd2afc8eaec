"""Hints are found in the page, by the worker, or without one."""

import json
from dataclasses import replace

import pytest

from beamwright import load_level, worker
from beamwright.app.play.hinter import Hinter
from beamwright.app.play.history import History
from beamwright.level.writer import write_level
from beamwright.scene.view import View, is_classic
from beamwright.words.speech import count
from beamwright.world.actions import count_moves, parse_actions
from beamwright.world.state import settle, step
from support.generated import daily_level
from support.hint_follower import follow_hints, read_hint
from support.positions import random_game
from support.shipped import CLASSIC, ENIGMA
from support.tab import Tab

# Its hint is too much work for the page. With no written nudge, the first press starts the search.
SLOW = replace(load_level("last-light"), nudge="")


def start_search(**options):
    tab = Tab(f"#play/{SLOW.id}", levels=[SLOW, load_level("classic-01")], **options)
    tab.send("press", command=f"act {SLOW.solution[0]}")
    tab.hurried = False
    tab.press("Hint")
    assert tab.effect("search")
    assert "Looking for a hint" in tab.text
    return tab


def count_presses_to_mark(level):
    is_plain = is_classic(level.opening.board) and not (level.nudge or level.opening.walkers)
    return 1 if is_plain else 2


def shows_hint(tab):
    return bool(read_hint(tab))


@pytest.mark.parametrize("level", CLASSIC + ENIGMA, ids=lambda level: level.id)
def test_without_a_worker_every_shipped_level_gives_a_hint(level):
    tab = Tab(f"#play/{level.id}", has_worker=False)
    for _ in range(count_presses_to_mark(level)):
        tab.press("Hint")
    assert tab.status.startswith("Hint:")
    assert tab.status.endswith(f"{count(level.par, 'move')} to go.")


def test_without_a_worker_a_very_long_game_is_not_played_through_again(monkeypatch):
    monkeypatch.setattr("beamwright.search.hints.REPLAY_WORK", 1000)
    level = load_level("classic-02")
    clicks = [str(level.solution[0])] * 1000
    request = worker.write_request("hint", level=write_level(level), clicks=clicks)
    assert worker.answer(request, print, worker.SHARE_IN_PAGE) == {}
    assert worker.answer(request, print)["moves"]


def test_without_a_worker_the_daily_is_made():
    tab = Tab("#daily", has_worker=False)
    tab.press("Play Classic")
    for action in daily_level(tab.time.date()).solution:
        tab.make(action)
    assert tab.status.startswith("Cleared")


def test_a_hint_found_in_the_page_is_as_good_as_the_workers():
    compared = 0
    for level in CLASSIC + ENIGMA:
        history = History(settle(level.opening))
        for action in random_game(level, 1):
            history.push([action], step(history.state, action))
        in_page = Hinter(level, history)
        for _ in range(count_presses_to_mark(level)):
            in_page.ask()
        if not in_page.request:
            request = worker.write_request("hint", level=write_level(level), clicks=history.clicks)
            result = json.loads(worker.handle(request, lambda _: None))
            moves = count(count_moves(parse_actions(result["moves"])), "move")
            ending = "needed." if moves == "0 moves" else f" {moves} to go."
            assert ending in in_page.describe(View.of(level.opening.board.size)), level.id
            compared += 1
    assert compared >= 30


def test_the_workers_answer_is_shown():
    tab = start_search()
    tab.advance()
    assert shows_hint(tab)
    assert "Looking for a hint" not in tab.text


@pytest.mark.parametrize("has_worker", [True, False])
@pytest.mark.parametrize(
    "command", ["hint", f"act {SLOW.solution[1]}", "undo", "reset", "go #play/classic-01"]
)
def test_stop_a_move_or_leaving_cancels_the_search_and_a_late_answer_is_ignored(
    command, has_worker
):
    tab = start_search(has_worker=has_worker)
    (late,) = tab.later
    tab.send("press", command=command)
    assert not tab.later  # the worker was told to stop
    text = tab.text
    tab.hurried = True
    tab.send(**late)
    assert (tab.text, shows_hint(tab)) == (text, False)
    assert "Looking for a hint" not in text


def test_a_late_answer_is_not_taken_for_that_of_the_next_search():
    tab = start_search()
    (late,) = tab.later
    tab.press("Undo")
    tab.press("Hint")
    tab.send(**late)
    assert "Looking for a hint" in tab.text
    tab.advance()
    assert shows_hint(tab)


@pytest.mark.parametrize("level_id", ["last-light", "a-leg-up", "merry-go-round"])
def test_a_player_who_keeps_to_a_hint_needs_no_second_search(level_id):
    tab = Tab(f"#play/{level_id}")
    follow_hints(tab)
    assert (len(tab.requests), tab.moves) == (1, load_level(level_id).par)
