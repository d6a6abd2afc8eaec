"""Each chapter is set in a place of its own, which its boards and its cards show."""

from beamwright.app.ui.places import find_place
from support.tab import Tab, walk


def list_places(tab):
    return [node[1]["data-place"] for node in tab.find("data-place") if node[1]["data-place"]]


def list_pictured_places(element):
    return [node[1]["scene"].get("place") for node in walk(element) if node[0] == "picture"]


def test_every_chapter_is_played_in_a_place_of_its_own():
    tab, seen = Tab(), set()
    for game, chapters in tab.app.context.campaign.chapters.items():
        for chapter in chapters:
            tab.go(f"#play/{chapter.level_ids[0]}")
            place = tab.scene["place"]
            assert list_places(tab) == [place] == [find_place(game, chapter.title)]
            assert place not in seen
            seen.add(place)


def test_a_card_and_its_thumbnail_are_in_their_chapters_place():
    tab = Tab("#levels")
    tab.press("Chapters")
    (card,) = tab.find("id", "level-classic-11")
    assert [card[1]["data-place"]] == list_pictured_places(card) == ["rooftops"]


def test_boards_outside_the_campaign_keep_the_plain_bench():
    tab = Tab("#codex")
    tab.press("Show spoilers")
    assert set(list_pictured_places(tab.tree)) == {None}
    tab.go("#daily/open/2026-12-01")
    assert "place" not in tab.scene
    assert list_places(tab) == []
