from itertools import combinations, pairwise
from math import dist

import pytest

from beamwright.app.menus.map_layout import lay_out_narrow, lay_out_wide
from beamwright.app.ui.places import PLACES
from beamwright.level.chapters import Chapter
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
    places = [node[1]["data-place"] for node in tab.find("data-place")]
    assert places == [PLACES["enigma"][chapter.title] for chapter in CHAPTERS]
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
    assert len(tab.find("class", "branch lit")) == 1
    assert text_of(tab.find("class", "summary")[0]).startswith(f"2 of {len(ENIGMA)} cleared")


def test_a_side_level_is_named_so_and_joined_to_the_level_before_it_on_its_branch():
    tab = Tab("#levels/enigma")
    for chapter, track in zip(CHAPTERS, tab.find("class", "track"), strict=True):
        stops = (node for node in walk(track) if node[0] == "li")
        spots = {node[2][1]["id"]: tuple(node[1]["style"].values()) for node in stops}
        drawn = [
            (ends["x1"], ends["y1"], ends["x2"], ends["y2"])
            for tag, ends, *_ in walk(track)
            if tag == "line" and ends.get("class") == "branch"
        ]
        assert drawn == [
            (*spots[f"level-{start}"], *spots[f"level-{end}"])
            for main, sides in chapter.branches.items()
            for start, end in pairwise((main, *sides))
        ]
        named = [each for each in chapter.level_ids if "side level" in stop(tab, each)]
        assert named == [each for each in chapter.level_ids if each not in chapter.main_path]


def make_chapter(*branch_lengths):
    branches = {str(n): [f"{n}-{e}" for e in range(size)] for n, size in enumerate(branch_lengths)}
    return Chapter("enigma", "Crowded", branches)


@pytest.mark.parametrize(
    "chapter",
    [*CHAPTERS, make_chapter(*[3] * 6), make_chapter(3, 0, 0, 2, 1, 0, 2, 1, 3, 0, 3)],
    ids=lambda chapter: chapter.title,
)
def test_no_two_levels_touch_on_the_narrowest_track_of_each_layout(chapter):
    for track, pixels in (
        (lay_out_narrow(chapter), 275),
        (lay_out_wide(chapter, leftwards=False), 510),
        (lay_out_wide(chapter, leftwards=True), 510),
    ):
        assert all(0 <= share <= 100 for spot in track.spots.values() for share in spot)
        points = [(x * pixels / 100, y * track.height * 16 / 100) for x, y in track.spots.values()]
        assert min(dist(*pair) for pair in combinations(points, 2)) >= 40


def test_the_key_has_only_the_signs_that_the_game_uses():
    def read_key(route):
        return list(map(text_of, Tab(route).find("class", "map-key")[0][2:]))

    assert read_key("#levels/open") == ["Next", "Cleared", "At par", "No hints"]
    assert {"Side level", "Bonus"} < set(read_key("#levels/enigma"))


def test_a_chapters_name_leads_to_its_cards():
    tab = Tab("#levels/enigma")
    tab.press("Chapter 4 ")
    target = tab.effect("focus")["id"]
    assert target == f"level-{CHAPTERS[3].level_ids[0]}"
    assert "Difficulty" in text_of(tab.find("id", target)[0])
