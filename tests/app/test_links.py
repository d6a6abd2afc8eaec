"""Levels that come and go as links."""

import json
from dataclasses import replace

import pytest

from beamwright import load_level
from beamwright.level.links.link import read_link, write_fragment
from beamwright.level.writer import fingerprint
from support import ROOT
from support.sketches import sketch
from support.tab import Tab, text_of, walk

FIRST = load_level("classic-01")
LINK = write_fragment(FIRST)
HOSTED = "https://example.org/game/"


def cleared(level, solution=None):
    tab = Tab(write_fragment(level))
    for action in solution or level.solution:
        tab.make(action)
    assert tab.status.startswith("Cleared")
    return tab


def copied(tab, what="copy-link"):
    tab.press("Share or edit")
    assert tab.find("data-do", what)
    tab.send("press", command=what)
    return tab.clipboard


def test_a_link_that_claims_a_shipped_id_shares_nothing_with_the_campaign():
    tab = cleared(FIRST)
    assert tab.record(1).best is None
    assert "Best1" in tab.reloaded().text
    tab.go("#")
    assert "Levels cleared0" in tab.text
    assert "Continue" not in tab.text
    assert json.loads(tab.export())["first_wins"] == []


def test_two_links_with_one_id_keep_their_own_games():
    tab = cleared(FIRST)
    tab.go(write_fragment(replace(load_level("classic-02"), id=FIRST.id)))
    assert (tab.moves, tab.alerts) == (0, "")
    tab.go(LINK)
    assert tab.moves == 1


@pytest.mark.parametrize(
    ("route", "cause"),
    [(LINK, ""), (LINK[:-9], "cut short"), ("#level/9" + LINK[8:], "newer"), ("#replay", "not a")],
    ids=["whole", "cut", "newer", "empty"],
)
def test_opening_or_refusing_a_link_writes_nothing(route, cause):
    tab = Tab()
    tab.go(route)
    assert cause in tab.alerts
    assert bool(tab.find("data-submit-do", "open-link")) == bool(cause) == (tab.scene is None)
    tab.idle(60)
    tab.go("#")
    assert tab.storage == {}


@pytest.mark.parametrize(
    ("par", "words"),
    [(1, "matches the author's par."), (5, "beats the author's par of 5."), (0, "par is 0.")],
)
def test_a_strangers_par_is_only_a_claim(par, words):
    text = cleared(replace(FIRST, par=par)).text
    assert words in text
    assert "be done in" not in text


def test_a_pasted_link_opens_however_the_mail_wrapped_it():
    tab = Tab("#open")
    tab.submit("open-link", "Hello")
    assert "not a Beamwright link" in tab.alerts
    tab.submit("open-link", f"Try <{HOSTED}{LINK[:60]}\n> {LINK[60:]}>!")
    assert tab.route == LINK
    assert FIRST.title in tab.text


@pytest.mark.parametrize("route", ["#play/classic-03", "#daily/2027-01-11", LINK])
def test_any_board_gives_its_link(route):
    tab = Tab(route, address=HOSTED)
    assert not tab.find("data-do", "copy-link")
    link = copied(tab)
    assert link.startswith(f"{HOSTED}#level/")
    assert fingerprint(read_link(link).level) == fingerprint(tab.app.screen.game.level)
    assert "Link copied" in tab.text
    assert not tab.find("data-do", "share-replay")
    tab.key("Escape")
    assert (tab.route, tab.find("data-do", "copy-link")) == (route, [])


def test_a_clear_is_shared_and_watched_without_its_undone_moves():
    tab = Tab("#play/classic-01")
    tab.make(FIRST.solution[0])
    tab.press("Reset")
    tab.make(FIRST.solution[0])
    assert read_link(copied(tab, "share-replay")).run == FIRST.solution
    tab.key("Escape")
    tab.press("Watch")
    assert "Step 0 of 1" in tab.text
    tab.key("Escape")
    assert (tab.route, tab.moves) == ("#play/classic-01", 1)


def test_a_copy_opens_in_the_editor():
    tab = Tab(LINK)
    tab.press("Share or edit")
    tab.press("Edit a copy")
    assert tab.route.startswith("#editor/")


def test_with_no_address_the_link_is_bare_and_says_what_takes_it():
    tab = Tab("#play/classic-01")
    tab.clipboard_refused = True
    copied(tab)
    assert tab.find("id", "to-copy")[0][1]["value"] == LINK
    assert "Open a link" in tab.alerts


def test_the_base_url_is_checked_kept_and_cleared():
    tab = Tab("#settings", address="http://localhost:8000/")
    tab.submit("set-base", "javascript:alert(1)")
    assert "not a web address" in tab.alerts
    assert tab.storage == {}
    tab.submit("set-base", f" {HOSTED}#play/classic-01 ")
    assert copied(Tab(LINK, tab.storage, address="http://localhost:8000/")) == HOSTED + LINK
    other = Tab("#settings", tab.storage)
    tab.submit("set-base", "")
    other.sync()
    other.solve(1)  # it must not take the removal for a wipe, and write the address back
    assert "beamwright:links" not in tab.storage


def test_a_stored_base_url_still_opens_and_a_damaged_one_counts_as_none():
    storage = json.loads((ROOT / "tests/data/format-1/links-setting.json").read_text("utf-8"))
    assert copied(Tab(LINK, storage)) == "https://example.org/light/" + LINK
    assert copied(Tab(LINK, dict.fromkeys(storage, "{"))) == LINK


def test_markup_stays_text_and_long_words_are_cut():
    markup = "<img src=x onerror=alert(1)>"
    level = sketch("R.x", x="receiver color=blue name=<b>")
    tab = Tab(write_fragment(replace(level, id="x" * 9999, title=markup * 3000, tip=markup * 3000)))
    tab.click(2, 0)
    (heading,) = tab.find("id", "heading")
    assert markup in text_of(heading)
    assert not {"img", "script"} & {node[0] for node in walk(tab.tree)}
    assert len(json.dumps([tab.tree, tab.scene])) < 10_000


def test_the_title_screen_leads_to_the_editor_packs_and_a_sites_own_levels():
    def routes(**start):
        return {node[1]["href"] for node in Tab(**start).find("href")}

    assert {"#editor", "#packs"} <= routes()
    assert routes(pack="{}") - routes() == {"#packs/site"}
