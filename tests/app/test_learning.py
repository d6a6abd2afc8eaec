"""What the game says is new, and what it offers next."""

from beamwright.rating.shipped import shipped_summaries
from support.tab import Tab, text_of, walk

SUMMARIES = shipped_summaries()


def card(tab, level_id):
    return text_of(tab.find("href", f"#play/{level_id}")[0])


def listed(tab):
    links = (node[1].get("href", "") for node in walk(tab.tree) if node[0] == "a")
    return [route.removeprefix("#play/") for route in links if route.startswith("#play/")]


def test_next_goes_through_classic_by_difficulty_and_then_on_to_enigma():
    tab, played, known = Tab("#settings"), [], set()
    tab.press("Easiest first")
    tab.go("#")
    tab.press("Play")
    while (level_id := tab.route.removeprefix("#play/")).startswith("classic"):
        gentle = [
            each.id
            for each in sorted(SUMMARIES.values(), key=lambda each: (each.static, each.id))
            if each.id.startswith("classic")
            and each.id not in played
            and len(each.mechanics.keys() - known) <= 3
        ]
        assert level_id == (gentle[0] if played else "classic-01")
        tab.solve(int(level_id[-2:]))
        played.append(level_id)
        known |= SUMMARIES[level_id].mechanics.keys()
        tab.press("Next")
    assert len(played) == 30
    assert played != sorted(played)
    assert "Enigma 1" in tab.text


def test_the_clear_names_the_level_that_next_opens():
    tab = Tab()
    tab.solve(9)
    name = text_of(tab.find("id", "following")[0])
    tab.press("Next")
    assert tab.app.screen.title == name == "Cool blend"


def test_a_card_shows_difficulty_and_what_is_new_until_it_is_known():
    tab = Tab()
    tab.solve(1)
    tab.go("#levels")
    assert f"Difficulty {SUMMARIES['classic-03'].total:.0f} of 100" in card(tab, "classic-03")
    assert card(tab, "classic-03").endswith("New Splitting")
    assert "New" not in card(tab, "classic-02")
    tab.solve(3)
    tab.go("#levels")
    assert "Splitting" not in tab.text


def test_no_level_is_locked():
    tab = Tab("#levels")
    assert len(listed(tab)) == 30
    tab.solve(30)
    assert tab.record(30).cleared


def test_the_list_can_put_the_easiest_first():
    tab = Tab("#levels")
    assert listed(tab) == sorted(listed(tab))
    tab.press("Easiest first")
    scores = [SUMMARIES[each].static for each in listed(tab)]
    assert (len(scores), scores) == (30, sorted(scores))
