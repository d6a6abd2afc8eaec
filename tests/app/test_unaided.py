"""The mark of a clear without a hint."""

import json
from datetime import timedelta

import pytest

from support import DATA
from support.tab import START, Tab, text_of

NUMBER, ROUTE = 4, "#play/classic-04"
DAILY = "#daily/2027-01-15"
NEXT_DAY = START + timedelta(days=1, minutes=1)


def play(tab, moves=slice(None)):
    for action in tab.app.screen.game.level.solution[moves]:
        tab.make(action)


def waste_two_moves(tab):
    turn = next(each for each in tab.app.screen.game.level.solution if each.verb == "turn")
    tab.make(turn)
    tab.make(turn)


def has_mark(tab):
    """Whether the clear card shows the mark."""
    assert tab.find("class", "panel clear")
    assert bool(tab.find("class", "unaided")) == ("No hints." in tab.text)
    return "No hints." in tab.text


def as_an_older_release_left_it(tab):
    for key, text in tab.storage.items():
        values = json.loads(text)
        for name in ("unaided_best", "unaided_from", "hinted_at"):
            values.pop(name, None)
        values.get("first_win", {}).pop("hinted", None)
        tab.storage[key] = json.dumps(values)
    return tab.reloaded()


def copy_result(tab):
    tab.press("Copy result")
    return tab.clipboard.splitlines()[1:]


def test_a_clear_without_a_hint_earns_it_whatever_was_undone_or_reloaded():
    tab = Tab(ROUTE)
    play(tab, slice(1))
    for name in ("Undo", "Redo", "Reset", "Undo"):
        tab.press(name)
    tab = tab.reloaded()
    play(tab, slice(1, None))
    assert has_mark(tab)
    tab.go("#levels")
    assert "cleared at par with no hints" in text_of(tab.find("href", ROUTE)[0])
    assert "1 with no hints" in tab.text


@pytest.mark.parametrize("button", ["Undo", "Reset"])
def test_going_back_to_the_opening_and_reloading_do_not_hide_a_hint(button):
    tab = Tab(ROUTE)
    play(tab, slice(1))
    tab.press("Hint")
    tab.press(button)
    tab = tab.reloaded()
    play(tab)
    assert not has_mark(tab)
    tab.press("Play again")
    play(tab)
    assert not has_mark(tab)
    assert (tab.record(NUMBER).unaided, tab.record(NUMBER).first_win.hinted) == (False, True)


def test_a_day_later_a_new_run_earns_it_but_the_hinted_run_never_does():
    tab = Tab(ROUTE)
    tab.press("Hint")
    play(tab, slice(-1))
    tab = tab.reloaded(at=NEXT_DAY)
    tab.press("Reset")
    play(tab, slice(1))
    tab.press("Undo")
    tab.press("Undo")
    play(tab, slice(-1, None))
    assert not has_mark(tab)
    tab.press("Play again")
    play(tab)
    assert has_mark(tab)


def test_a_later_hint_does_not_take_it_away():
    tab = Tab(ROUTE)
    play(tab)
    tab.press("Play again")
    tab.press("Hint")
    play(tab)
    assert not has_mark(tab)
    assert tab.record(NUMBER).unaided


def test_an_older_clear_keeps_its_star_and_earns_the_mark_only_by_a_new_run():
    tab = Tab(DAILY)
    play(tab)
    tab = as_an_older_release_left_it(tab)
    tab.press("Undo")
    tab.press("Redo")
    assert not has_mark(tab)
    score, week = copy_result(tab)
    assert ("hints" in score, "⭐" in week) == (False, True)
    tab.press("Reset")
    play(tab)
    assert has_mark(tab)


def test_an_older_game_in_progress_claims_nothing_either_way():
    tab = Tab(ROUTE)
    play(tab, slice(1))
    tab = as_an_older_release_left_it(tab)
    play(tab, slice(1, None))
    assert not has_mark(tab)
    assert tab.record(NUMBER).first_win.hinted is None


@pytest.mark.parametrize("name", ["progress.json", "progress-generated.json", "backup.json"])
def test_an_older_file_opens_with_its_clears_and_no_marks(name):
    tab = Tab()
    tab.import_file((DATA / "format-1" / name).read_text())
    records = tab.app.context.store.records().values()
    assert any(record.cleared for record in records)
    assert not any(record.unaided or record.hinted_at for record in records)


@pytest.mark.parametrize("order", [1, -1])
def test_an_import_keeps_the_mark_and_the_best_count_from_either_side(order):
    unaided = Tab(ROUTE)
    hinted = Tab(ROUTE)
    waste_two_moves(unaided)
    play(unaided)
    hinted.press("Hint")
    play(hinted)
    here, there = (unaided, hinted)[::order]
    own_id = json.loads(here.export())["player"]
    here.import_file(json.dumps(json.loads(there.export()) | {"player": own_id}))
    record, par = here.reloaded().record(NUMBER), here.levels[NUMBER - 1].par
    assert (record.best, record.unaided_best) == (par, par + 2)


def test_a_hint_goes_with_an_export_and_counts_against_the_game_here():
    here = Tab(ROUTE)
    play(here, slice(1))
    there = Tab(ROUTE, dict(here.storage))
    there.press("Hint")
    here.import_file(there.export())
    here.go(ROUTE)
    play(here, slice(1, None))
    assert not has_mark(here)


@pytest.mark.parametrize(
    ("name", "value"), [("unaided_best", 1), ("unaided_from", "0"), ("hinted_at", "noon")]
)
def test_a_file_with_a_bad_field_is_refused_by_name(name, value):
    tab, fresh = Tab(ROUTE), Tab()
    play(tab)
    file = json.loads(tab.export())
    file["levels"][0][name] = value
    fresh.import_file(json.dumps(file))
    assert f'"{name}" should be' in fresh.alerts
    assert not fresh.record(NUMBER).cleared


def test_a_daily_done_by_hints_says_so_and_shares_no_star():
    tab = Tab(DAILY)
    tab.press("Hint")
    play(tab)
    score, week = copy_result(tab)
    assert (score.endswith("par, in 0:00, with hints"), week) == (True, "⚫⚫⚫⚫💡 🔥 1")
    tab = tab.reloaded(at=NEXT_DAY)
    tab.press("Reset")
    play(tab)
    score, week = copy_result(tab)
    assert ("with hints; later" in score, score.endswith("no hints 🧠")) == (True, True)
    assert "⭐" not in week


def test_hints_do_not_turn_an_unaided_daily_into_a_star():
    tab = Tab(DAILY)
    waste_two_moves(tab)
    play(tab)
    tab.press("Reset")
    tab.press("Hint")
    play(tab)
    score, week = copy_result(tab)
    assert ("no hints 🧠; later" in score, score.endswith("par, with hints")) == (True, True)
    assert week == "⚫⚫⚫⚫🟢 🔥 1"
    tab.go("#daily")
    assert "Open Bench not played, Classic cleared at par with no hints" in tab.text
