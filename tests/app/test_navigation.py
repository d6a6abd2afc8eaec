import pytest

from support import DATA
from support.tab import Tab, text_of, walk

TAILS = ["?utm_source=mail", "&fbclid=x", "%3Futm_source=mail", ".", ").", "%3E", "/", "#top", "…"]


@pytest.mark.parametrize("tail", TAILS)
@pytest.mark.parametrize(
    "route",
    ["#play/classic-05", "#levels/enigma", "#daily/2027-01-11", "#endless/classic/1/00000001"],
)
def test_an_address_with_a_tail_opens_the_same_thing(route, tail):
    assert Tab(route + tail).tree == Tab(route).tree


def back_arrow(tab):
    return next(node[1]["href"] for node in walk(tab.tree) if node[0] == "a")


@pytest.mark.parametrize(
    ("route", "away"), [("#levels/enigma", "#play/true-blue"), ("#codex", "#codex/prism.white")]
)
def test_back_to_a_long_list_returns_to_the_same_place(route, away):
    tab = Tab("#codex")
    tab.press("Show spoilers")
    tab.go(route)
    tab.go(away, scroll=900)
    assert tab.effect("scroll")["top"] == 0
    tab.go(back_arrow(tab))
    assert (tab.route, tab.effect("scroll")["top"]) == (route, 900)
    assert tab.effect("focus-link")["route"] == away
    tab.go("#", scroll=900)
    tab.go(route)
    assert tab.effect("scroll")["top"] == 0


@pytest.mark.parametrize("level", ["#play/classic-05", "#endless/classic/1/00000001"])
def test_the_codex_leads_back_to_the_level_that_it_was_reached_from(level):
    tab = Tab(level)
    tab.now += 5
    entry = "#codex/sender.fixed"
    tab.go(entry)
    tab.go("#help")
    tab.go(back_arrow(tab))
    assert (tab.route, back_arrow(tab)) == (entry, level)
    for route in ("#", "#codex", entry):
        tab.go(route)
    assert back_arrow(tab) == "#codex"


def test_a_message_that_is_said_again_changes_its_live_region():
    tab = Tab("#play/classic-01")
    said = []
    for _ in range(3):
        tab.click(*next(iter(tab.levels[0].opening.board.pieces)))
        said.append(text_of(tab.find("role", "status")[0]))
    assert said[0] != said[1] != said[2]
    assert len({each.strip() for each in said}) == 1
    tab.send("window", width=800, height=600, reducedMotion=False)
    assert text_of(tab.find("role", "status")[0]) == said[2]
    tab.go("#players")
    tab.submit("add", " ")
    first = tab.alerts
    tab.submit("add", " ")
    assert tab.alerts != first


@pytest.mark.parametrize("tail", TAILS)
def test_a_packs_address_with_a_tail_opens_the_same_thing(tail):
    pack = (DATA / "format-1" / "pack.beampack").read_text()
    listing = Tab("#packs/site", pack=pack)
    level = next(a[1]["href"] for a in listing.find("href") if "site/" in a[1]["href"])
    assert Tab("#packs/site" + tail, pack=pack).tree == listing.tree
    assert Tab(level + tail, pack=pack).tree == Tab(level, pack=pack).tree
