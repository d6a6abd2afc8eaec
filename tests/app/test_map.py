import pytest

from beamwright.level.shipped import shipped_chapters
from support.shipped import ENIGMA
from support.tab import Tab, text_of, walk

CHAPTERS = [chapter for chapter in shipped_chapters() if chapter.game == "enigma"]


def stop(tab, level_id):
    return tab.find("id", f"level-{level_id}")[0][1]["aria-label"]


def play(tab, level, actions):
    tab.go(f"#play/{level.id}")
    for action in actions:
        tab.make(action)
    tab.go("#levels/enigma")


@pytest.mark.parametrize("size", [(360, 740), (1280, 800)])
def test_every_level_has_a_place_of_its_own_in_its_chapter(size):
    tab = Tab("#levels/enigma", size=size)
    tracks = tab.find("class", "track")
    for chapter, track in zip(CHAPTERS, tracks, strict=True):
        stops = [node for node in walk(track) if node[0] == "li"]
        assert [node[2][1]["href"] for node in stops] == [f"#play/{e}" for e in chapter.level_ids]
        assert len({str(node[1]["style"]) for node in stops}) == len(stops)
        assert chapter.title in tab.text


def test_it_shows_clears_pars_and_bonuses_and_lights_the_beam_past_them():
    tab, first = Tab("#levels/enigma"), ENIGMA[0]
    assert stop(tab, first.id) == f"1 {first.title}, next"
    assert len(tab.find("class", "lit")) == 1
    play(tab, first, first.solution)
    assert stop(tab, first.id).endswith("cleared at par with no hints")
    assert tab.effect("focus")["id"] == f"level-{first.id}"

    level = next(each for each in ENIGMA if each.id == "turn-about")
    assert stop(tab, level.id).endswith("0 of 1 bonuses")
    play(tab, level, level.bonus_solution or level.solution)
    assert "cleared" in stop(tab, level.id)
    assert stop(tab, level.id).endswith("1 of 1 bonuses")
    assert len(tab.find("class", "lit")) == 3
    assert text_of(tab.find("class", "summary")[0]).startswith(f"2 of {len(ENIGMA)} cleared")


def test_a_chapters_name_leads_to_its_cards():
    tab = Tab("#levels/enigma")
    tab.press("Chapter 4 ")
    target = tab.effect("focus")["id"]
    assert target == f"level-{CHAPTERS[3].level_ids[0]}"
    assert "Difficulty" in text_of(tab.find("id", target)[0])
