"""The end of a chapter, the ending of each game, and the title screen's first step."""

import pytest

from beamwright.app.finale.texts import ENDINGS, PARTING_LINES
from beamwright.app.play.celebration import PAUSE_SECONDS
from beamwright.app.play.sounds import arrange_notes
from beamwright.app.ui.places import PLACES
from beamwright.progress.campaign import GAMES
from beamwright.words.durations import format_duration
from support.progress import CAMPAIGN, make_storage
from support.tab import Tab, text_of, walk

FIRST, SECOND, *_ = CAMPAIGN.chapters["enigma"]
SIDE_LEVELS = [e for e in CAMPAIGN.games["enigma"] if e not in CAMPAIGN.main_paths["enigma"]]


def solve(tab, level_id):
    tab.solve(CAMPAIGN.ids.index(level_id) + 1)


def finish(level_ids, last=None):
    """Return a tab in which the last of these levels to be cleared has just been cleared."""
    last = last or level_ids[0]
    tab = Tab(storage=make_storage(each for each in level_ids if each != last))
    solve(tab, last)
    return tab


def list_parts(tab, tag):
    return [node for node in walk(tab.find("data-finale")[0]) if node[0] == tag]


def read_figures(tab):
    return dict(zip(*(map(text_of, list_parts(tab, tag)) for tag in ("dt", "dd")), strict=True))


def is_sound(effect, name):
    return effect["notes"] == [list(note) for note in arrange_notes([name])]


def test_the_clear_that_completes_a_main_path_brings_the_finale_after_a_pause():
    tab = finish(FIRST.main_path, FIRST.main_path[-1])
    assert "Chapter 1 complete." in tab.text
    assert not tab.find("data-finale")
    tab.idle(PAUSE_SECONDS)
    assert tab.find("data-finale")[0][1]["data-place"] == PLACES["enigma"][FIRST.title]
    assert is_sound(tab.effect("sound"), "chapter")
    assert tab.status.startswith("Cleared")
    assert f"Chapter 1 complete: {FIRST.title}" in tab.status
    titles = [CAMPAIGN.summaries[each].title for each in FIRST.main_path]
    assert list(map(text_of, list_parts(tab, "li"))) == titles
    assert len(list_parts(tab, "picture")) == len(titles)
    assert list(map(text_of, list_parts(tab, "a"))) == [f"Ahead {SECOND.title}"]


@pytest.mark.parametrize("seconds", [0, PAUSE_SECONDS])
def test_next_leads_to_the_next_level_before_the_finale_and_during_it(seconds):
    tab = finish(FIRST.main_path)
    tab.idle(seconds)
    assert tab.moves == CAMPAIGN.summaries[FIRST.main_path[0]].par
    tab.press("Next")
    tab.idle(PAUSE_SECONDS)
    assert tab.route == f"#play/{SECOND.main_path[0]}"
    assert not tab.find("data-finale")


@pytest.mark.parametrize(
    "skip",
    [
        lambda tab: tab.press("Back to the board"),
        lambda tab: tab.key("Escape"),
        lambda tab: tab.key("ArrowLeft"),
        lambda tab: (tab.press("Undo"), tab.press("Redo")),
    ],
)
def test_it_can_be_put_away_and_does_not_come_back(skip):
    tab = finish(FIRST.main_path)
    tab.idle(PAUSE_SECONDS)
    skip(tab)
    tab.idle(PAUSE_SECONDS)
    assert tab.route == f"#play/{FIRST.main_path[0]}"
    assert not tab.find("data-finale")
    assert tab.find("data-do", "next")


def test_no_finale_follows_an_undone_clear_a_second_clear_a_gap_or_a_side_level():
    undone = finish(FIRST.main_path)
    undone.press("Undo")
    again = Tab(storage=make_storage(FIRST.main_path))
    solve(again, FIRST.main_path[0])
    gap = finish(FIRST.main_path[1:], FIRST.main_path[-1])
    side = finish(FIRST.level_ids, SIDE_LEVELS[0])
    for tab in (undone, again, gap, side):
        tab.idle(PAUSE_SECONDS)
        assert not tab.find("data-finale")
        assert "complete" not in tab.text


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_own_ending_with_a_mark_for_every_level(game):
    path, everything = CAMPAIGN.main_paths[game], CAMPAIGN.games[game]
    tab = finish(path)
    tab.idle(PAUSE_SECONDS)
    assert is_sound(tab.effect("sound"), "ending")
    assert ENDINGS[game].title in tab.text
    marks = [node[1]["class"] for node in list_parts(tab, "polygon")]
    assert marks == ["mark par" if each in path else "mark unlit" for each in everything]

    tab.go(GAMES[game])
    tab.go(tab.find("class", "ending-link")[0][1]["href"])
    assert text_of(tab.find("id", "heading")[0]) == ENDINGS[game].title
    assert is_sound(tab.effect("sound"), "ending")
    tab.key("Escape")
    assert tab.route == GAMES[game]


def test_the_last_side_level_brings_the_ending_once_more():
    tab = finish(CAMPAIGN.games["enigma"], SIDE_LEVELS[0])
    tab.idle(PAUSE_SECONDS)
    assert read_figures(tab)["Levels"] == str(len(CAMPAIGN.games["enigma"]))


def test_the_figures_and_highlights_are_the_players_own():
    ids = CAMPAIGN.games["open"]
    hardest, runner_up = sorted(ids, key=lambda each: -CAMPAIGN.summaries[each].total)[:2]
    special = {
        ids[3]: {"day": 1, "over_par": 2},
        ids[5]: {"day": 3, "seconds": 660},
        hardest: {"day": 3, "hinted": True},
    }
    tab = Tab("#finale/open", make_storage(ids, special))
    assert read_figures(tab) == {
        "Levels": str(len(ids)),
        "At par": str(len(ids) - 1),
        "No hints": str(len(ids) - 1),
        "Pieces": str(sum(CAMPAIGN.summaries[each].par for each in ids) + 2),
        "Time": format_duration(60 * len(ids) + 600),
    }
    assert list(map(text_of, list_parts(tab, "li"))) == [
        f"First clear {CAMPAIGN.summaries[ids[3]].title}",
        f"Longest, 11:00 {CAMPAIGN.summaries[ids[5]].title}",
        f"Hardest, no hints {CAMPAIGN.summaries[runner_up].title}",
    ]


def test_what_lies_ahead_is_another_game_then_side_levels_then_the_daily():
    main_paths = [each for path in CAMPAIGN.main_paths.values() for each in path]
    for cleared, words, route in [
        (CAMPAIGN.games["classic"], f"Enigma: {FIRST.title}", f"#play/{FIRST.main_path[0]}"),
        (main_paths, f"{len(SIDE_LEVELS)} side levels in Enigma", "#levels/enigma"),
        (CAMPAIGN.ids, "A new puzzle every day", "#daily"),
    ]:
        (ahead,) = Tab("#finale/classic", make_storage(cleared)).find("class", "ahead")
        assert (text_of(ahead), ahead[1]["href"]) == (f"Ahead {words}", route)


@pytest.mark.parametrize("order", ["Map", "Chapters"])
def test_the_levels_link_only_to_the_finales_that_are_reached(order):
    tab = Tab("#levels/enigma", make_storage([*SECOND.main_path, *FIRST.level_ids[1:]]))
    tab.press(order)
    routes = [node[1]["href"] for node in tab.find("href")]
    assert [each for each in routes if each.startswith("#finale")] == ["#finale/enigma/2"]
    tab.go("#finale/enigma/2")
    assert read_figures(tab)["Levels"] == f"{len(SECOND.main_path)}/{len(SECOND.level_ids)}"


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("enigma", "Clear the main path of the game"),
        ("enigma/2", "Clear the main path of chapter 2"),
        *((each, "no such chapter") for each in ("", "enigma/0", "enigma/99", "chess", "open/x")),
    ],
)
def test_a_finale_that_is_not_reached_or_not_there_leads_to_the_levels(address, words):
    tab = Tab(f"#finale/{address}")
    assert words in tab.alerts
    assert tab.app.screen.title == "Levels"


def test_every_chapter_has_a_parting_line_of_its_own():
    lines = [
        PARTING_LINES[PLACES[game][chapter.title]]
        for game, chapters in CAMPAIGN.chapters.items()
        for chapter in chapters
    ]
    assert len(set(lines)) == len(lines)


def test_no_total_adds_pieces_to_moves():
    tab = Tab(storage=make_storage(["classic-01", CAMPAIGN.games["open"][0]]))
    assert text_of(tab.find("data-total-moves")[0]) == "1"
    tab.go("#players")
    assert any(text_of(node) == " 2 levels, 1 move" for node in walk(tab.tree))


def test_the_title_tells_a_new_player_where_to_start_and_lists_all_three_games():
    tab = Tab()
    assert text_of(tab.find("id", "first-step")[0]) == "Start here: Classic, level 1"
    assert [node[1]["href"] for node in tab.find("class", "plain game")] == list(GAMES.values())
    tab.press("Play")
    assert tab.route == "#play/classic-01"
    tab.solve(1)
    tab.go("#")
    assert "Start here" not in tab.text
