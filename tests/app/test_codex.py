import pytest

from beamwright.rating.catalogue import MECHANICS
from beamwright.rating.exhibits import load_exhibit
from beamwright.rating.shipped import shipped_summaries
from support.tab import Tab, text_of, walk


def links(tab, start):
    routes = (node[1].get("href", "") for node in walk(tab.tree) if node[0] == "a")
    return {route.removeprefix(start) for route in routes if route.startswith(start)}


@pytest.fixture(scope="module")
def spoiled():
    tab = Tab("#codex")
    tab.press("Show spoilers")
    return tab


def test_it_hides_what_has_not_been_met_and_counts_what_is_known():
    tab = Tab("#codex")
    assert links(tab, "#codex/") == set()
    assert "0 of 127 known" in tab.text
    assert "hides 127 mechanics" in tab.text
    tab.solve(1)
    tab.go("#play/classic-03")
    tab.now += 5
    tab.go("#codex")
    assert "6 of 127 known" in tab.text
    first, third = (shipped_summaries()[f"classic-0{number}"].mechanics for number in (1, 3))
    assert links(tab, "#codex/") == {*first, *third}
    assert "Rainbow" not in tab.text


def test_the_warning_is_lifted_and_put_back_and_that_is_remembered():
    tab = Tab("#codex/prism.white")
    assert "not met that mechanic" in tab.alerts
    assert "Rainbow" not in tab.text
    tab.press("Show spoilers")
    assert links(tab, "#codex/") == MECHANICS.keys()
    tab = tab.reloaded()
    assert tab.app.screen.title == "Rainbow"
    tab.go("#codex")
    tab.press("Hide spoilers")
    assert links(tab, "#codex/") == set()


def test_pictures_arrive_over_several_frames_and_then_the_page_rests():
    tab = Tab("#codex")
    tab.hurried = False
    tab.press("Show spoilers")
    assert 0 < len(tab.find("scene")) < len(MECHANICS)
    while tab.later:
        tab.advance()
    assert len(tab.find("scene")) == len(MECHANICS)


@pytest.mark.parametrize("mechanic", MECHANICS.values(), ids=MECHANICS)
def test_an_entry_has_its_words_figures_and_levels_and_plays_without_saving(spoiled, mechanic):
    tab, saved = spoiled, dict(spoiled.storage)
    tab.go(f"#codex/{mechanic.id}")
    assert mechanic.sentence in tab.text
    figures = [text_of(tab.find(name)[0]) for name in ("data-learning", "data-weight")]
    assert figures == [str(mechanic.learning), str(mechanic.weight)]
    users = {each.id for each in shipped_summaries().values() if mechanic.id in each.mechanics}
    assert links(tab, "#play/") == users
    assert "Cleared" not in tab.status
    for action in load_exhibit(mechanic.id).solution:
        tab.make(action)
    assert tab.status.startswith("Cleared")
    tab.press("Next")
    assert tab.route.startswith("#codex")
    assert tab.route != f"#codex/{mechanic.id}"
    assert tab.storage == saved


def test_an_unknown_entry_is_named():
    assert "no entry called 'nothing'" in Tab("#codex/nothing").alerts.replace('"', "'")


def test_what_a_generated_puzzle_introduces_is_no_spoiler():
    tab = Tab("#daily/2026-12-20")
    (introduced,) = links(tab, "#codex/")
    tab.go("#codex")
    assert introduced in links(tab, "#codex/")
    assert "0 of 127 known" in tab.text
