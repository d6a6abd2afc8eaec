"""Where Next, Continue and the map lead."""

import json
from itertools import pairwise

import pytest

from beamwright.level.shipped import ShippedLevels
from beamwright.progress import campaign as campaign_module
from beamwright.progress.campaign import GAMES, Campaign
from beamwright.progress.records import Record
from beamwright.rating.progression import MOST_UNKNOWN, list_unknown_mechanics
from support.generated import endless_level
from support.packs import own, pack_text
from support.tab import Tab, text_of

CAMPAIGN = Campaign(ShippedLevels())
GENTLE = "#endless/classic/1/00000001"


def mark_cleared(tab, *level_ids):
    """Give the player these clears, and make the last of them the level last played."""
    store = tab.app.context.store
    for level_id in level_ids:
        store.save_record(CAMPAIGN.key(CAMPAIGN.summaries[level_id]), Record(best=99))
    store.save_player(store.player._replace(last_level=level_ids[-1]))
    tab.go("#")


def continue_from_title(tab):
    """Return the route that the title screen's main button leads to, after a reload."""
    again = Tab("#", tab.storage)
    again.press("Continue")
    return again.route


def main_path(game):
    return [CAMPAIGN.summaries[each] for each in CAMPAIGN.main_paths[game]]


@pytest.mark.parametrize("games", [["classic", "enigma", "open"], ["enigma"]])
def test_a_player_who_follows_next_follows_the_main_path_and_is_never_sent_aside(games):
    records, levels = {}, [level for game in games for level in main_path(game)]
    for level, following in pairwise(levels):
        records[CAMPAIGN.key(level)] = Record(best=level.par)
        assert CAMPAIGN.find_next_from(level, records, easiest_first=False) is following
        assert CAMPAIGN.find_teaching_level(following, records) is None


def test_the_clear_card_offers_a_branch_level_by_level_and_next_leads_back_to_the_main_path():
    tab = Tab()
    mark_cleared(tab, *CAMPAIGN.ids[: CAMPAIGN.ids.index("tartan")])
    for level_id, offers in [
        ("tartan", ["Side level Gatecrasher"]),
        ("gatecrasher", ["Side level Musical chairs"]),
        ("musical-chairs", []),
    ]:
        tab.solve(CAMPAIGN.ids.index(level_id) + 1)
        assert list(map(text_of, tab.find("class", "plain detour"))) == offers
        assert continue_from_title(tab) == "#play/second-thoughts"
        tab.press("Next")
        assert tab.route == "#play/second-thoughts"


def test_side_levels_come_next_once_the_main_path_is_cleared():
    tab = Tab()
    mark_cleared(tab, *CAMPAIGN.main_paths["enigma"])
    assert continue_from_title(tab) == "#play/classic-01"
    mark_cleared(tab, "gatecrasher")
    assert continue_from_title(tab) == "#play/musical-chairs"
    mark_cleared(tab, *CAMPAIGN.games["open"], *CAMPAIGN.games["classic"])
    assert continue_from_title(tab) == "#play/give-way"


def test_a_side_level_is_numbered_after_the_main_level_that_it_hangs_from():
    numbers = [CAMPAIGN.number(level) for level in CAMPAIGN.in_chapters("enigma")]
    assert numbers[:6] == ["1", "2", "3", "3a", "4", "5"]
    assert len(set(numbers)) == len(numbers)


def test_next_passes_over_cleared_levels_and_comes_back_for_skipped_ones():
    tab = Tab()
    mark_cleared(tab, "classic-01", "classic-05")
    for number, following in ((4, "classic-06"), (30, "classic-02")):
        tab.solve(number)
        tab.press("Next")
        assert tab.route == f"#play/{following}"


def test_after_any_jump_into_enigma_the_offer_is_a_gentle_level_that_teaches_what_is_ahead():
    classic = {CAMPAIGN.key(level): Record(best=99) for level in CAMPAIGN.in_chapters("classic")}
    levels, offers = main_path("enigma"), 0
    for level, following in pairwise(levels):
        records = classic | {CAMPAIGN.key(level): Record(best=99)}
        known = CAMPAIGN.list_known_mechanics(records)
        unknown = list_unknown_mechanics(following, known)
        teaching = CAMPAIGN.find_teaching_level(following, records)
        if len(unknown) <= MOST_UNKNOWN or following.id == "in-and-out":
            assert teaching is None
        else:
            offers += 1
            taught = list_unknown_mechanics(teaching, known)
            assert len(taught) <= MOST_UNKNOWN
            assert set(taught) & set(unknown)
    assert offers > 20


def test_the_offer_is_on_the_clear_card_and_next_still_follows_the_map():
    tab = Tab()
    tab.solve(1)
    assert "Learn first" not in tab.text
    tab.solve(CAMPAIGN.ids.index("front-door") + 1)
    (offer,) = tab.find("class", "plain detour")
    teaching = CAMPAIGN.summaries[offer[1]["href"].removeprefix("#play/")]
    assert text_of(offer) == f"Learn first {teaching.title}"
    assert CAMPAIGN.ids.index(teaching.id) < CAMPAIGN.ids.index("own-medicine")
    assert "new ideas" in tab.text
    tab.press("Next")
    assert tab.route == "#play/own-medicine"


@pytest.mark.parametrize("route", ["#settings", "#levels"])
def test_easiest_first_is_remembered_for_its_player_and_next_follows_it(route):
    tab = Tab(route)
    tab.press("Easiest first")
    tab = Tab("#levels/enigma", tab.storage)
    assert "By difficulty" in tab.text
    tab.solve(1)
    tab.solve(2)
    tab.press("Next")
    assert tab.route == "#play/classic-04"
    assert json.loads(tab.export())["settings"] == {"easiest_first": True}
    tab.go("#levels")
    tab.press("Chapters")
    assert continue_from_title(tab) == "#play/classic-03"


def test_a_game_built_with_ratings_goes_by_them_until_the_player_says_otherwise(monkeypatch):
    rated = {key: level._replace(rated=True) for key, level in CAMPAIGN.summaries.items()}
    rated = {"classic-02": rated["classic-02"], "classic-05": rated["classic-05"]} | rated
    monkeypatch.setattr(campaign_module, "shipped_summaries", lambda: rated)
    tab = Tab("#levels")
    assert "By how players fared" in tab.text
    mark_cleared(tab, "classic-01", "classic-03", "classic-02")
    assert continue_from_title(tab) == "#play/classic-05"
    tab.go("#levels")
    tab.press("Chapters")
    assert continue_from_title(tab) == "#play/classic-04"


@pytest.mark.parametrize("game", GAMES)
def test_the_map_opens_at_the_next_level_but_back_keeps_its_place(game):
    tab, ids = Tab(), CAMPAIGN.main_paths[game]
    mark_cleared(tab, ids[24])
    assert Tab(GAMES[game], tab.storage).effect("reveal")["id"] == f"level-{ids[25]}"
    tab.go(GAMES[game])
    assert tab.effect("reveal")["id"] == tab.effect("focus")["id"] == f"level-{ids[25]}"
    tab.send("window", width=800, height=600, reducedMotion=False)
    assert tab.effect("reveal") is None
    for scroll in (900, 0):
        tab.go(f"#play/{ids[1]}", scroll=scroll)
        tab.go(GAMES[game])
        assert (tab.effect("scroll")["top"], tab.effect("reveal")) == (scroll, None)
        assert tab.effect("focus")["id"] == f"level-{ids[1]}"


def test_a_game_keeps_its_next_level_while_the_other_is_played():
    tab = Tab()
    tab.solve(9)
    tab.solve(31)
    tab.go("#levels")
    assert tab.effect("reveal")["id"] == "level-classic-10"


def test_the_board_names_its_chapter():
    assert "Level 11 · Journeyman" in Tab("#play/classic-11").text
    assert "Enigma 3a · New Angles" in Tab("#play/give-way").text


def test_continue_resumes_classic_or_enigma_whichever_was_last_played():
    tab = Tab()
    tab.solve(1)
    tab.solve(31)
    assert continue_from_title(tab) == "#play/little-fish"
    tab.go("#play/classic-09")
    tab.make(tab.levels[8].solution[0])
    assert continue_from_title(tab) == "#play/classic-09"


@pytest.mark.parametrize("route", [GENTLE, "#daily/2027-01-11"])
def test_continue_resumes_a_generated_puzzle_until_it_is_cleared(route):
    tab = Tab()
    tab.solve(1)
    tab.go(route)
    assert continue_from_title(tab) == "#play/classic-02"
    first, *rest = tab.app.screen.game.level.solution
    tab.make(first)
    assert continue_from_title(tab) == route
    for action in rest:
        tab.make(action)
    assert continue_from_title(tab) == "#play/classic-02"


def test_a_move_in_the_campaign_takes_continue_back_and_an_export_carries_it():
    tab, other = Tab(GENTLE), Tab()
    tab.make(endless_level(GENTLE).solution[0])
    other.import_file(tab.export())
    assert continue_from_title(other) == GENTLE
    tab.solve(1)
    assert continue_from_title(tab) == "#play/classic-02"


def test_continue_leads_on_through_a_pack_unless_it_is_gone():
    tab = Tab()
    tab.solve(1)
    tab.drop({"mine.beampack": pack_text()})
    home = tab.route
    cards = [node[1]["href"] for node in tab.find("href") if "card" in node[1]["class"]]
    tab.go(cards[1])
    for action in own(2).solution:
        tab.make(action)
    assert continue_from_title(tab) == cards[2]
    tab.go(home)
    assert "cleared at par with no hints" in text_of(tab.find("href", cards[1])[-1])
    tab.send("press", command="remove")
    assert continue_from_title(tab) == "#play/classic-02"


@pytest.mark.parametrize(("level_id", "lessons"), [("the-tower", 1), ("busy-corner", 0)])
def test_no_lesson_gives_away_a_level_that_closes_a_chapter(level_id, lessons):
    assert len(Tab(f"#play/{level_id}").find("data-lesson", "")) == lessons
