import json

import pytest

from beamwright import rate, write_level
from beamwright.app.classroom.results import MOST_NAMED
from beamwright.app.ui.inbox import FILES_A_BATCH
from beamwright.progress.classroom.ratings_file import read_ratings, write_ratings
from support import heavy
from support.packs import forged, own, pack_text, write_folder
from support.pupils import class_files, progress, win, write_files
from support.shipped import CLASSIC
from support.tab import Tab, text_of, walk

FIRST, SECOND = CLASSIC[:2]


def row(tab, level):
    return [text_of(cell) for cell in tab.find("data-level", level.id)[0][2:]]


def pupils(number, level=FIRST):
    return {f"{n:03}.json": progress(f"p{n}", win(level)) for n in range(number)}


def reading(files):
    """A tab that has pooled some of the files, and waits to be advanced."""
    tab = Tab("#class")
    tab.hurried = False
    tab.drop(files)
    while not tab.find("aria-label", "Files read")[0][1]["value"]:
        tab.advance()
    return tab


def run_out(tab):
    while tab.later:
        tab.advance()


def test_the_table_has_players_trimmed_means_and_a_total():
    tab = Tab("#class")
    results = [(1, 1), (60, 900), (70, 4), (110, 3), (9000, 6)]
    tab.pick({f"{n}.json": progress(f"p{n}", win(FIRST, *each)) for n, each in enumerate(results)})
    total = tab.app.context.campaign.summaries[FIRST.id].total
    assert row(tab, FIRST)[:4] == [FIRST.title, "5* provisional", "1:20", "4.3"]
    assert float(row(tab, FIRST)[4]) == pytest.approx(total, abs=0.5)
    assert row(tab, SECOND)[1:4] == ["0", "–", "–"]


def test_the_twentieth_player_ends_the_provisional_mark():
    tab = Tab("#class")
    tab.pick(pupils(19))
    assert row(tab, FIRST)[1] == "19* provisional"
    tab.pick(pupils(20))
    assert row(tab, FIRST)[1] == "20"
    assert "Ignored 19 repeated wins" in tab.text


@pytest.mark.parametrize("route", ["", "#players", "#settings", "#class"])
def test_a_drop_on_any_screen_is_pooled_and_leaves_the_save_alone(route):
    other, tab = Tab(), Tab()
    other.solve(2)
    tab.solve(1)
    tab.go(route)
    before = dict(tab.storage)
    tab.drop({"other.json": other.export()})
    assert (tab.route, row(tab, SECOND)[1]) == ("#class", "1* provisional")
    assert "Import it under Players" in tab.text
    assert tab.storage == before


def test_a_drop_during_play_keeps_the_game():
    tab = Tab("#play/classic-12")
    tab.make(CLASSIC[11].solution[0])
    tab.drop(pupils(1))
    tab.key("Escape")
    assert (tab.route, tab.moves) == ("#play/classic-12", 1)


def test_what_cannot_count_is_named():
    tab = Tab("#class")
    tab.drop(
        {
            "7b/good.JSON": progress("a", win(FIRST), win(SECOND, solution="wait")),
            "7b/cut\u202e.json": progress("b", win(FIRST))[:-9],
            "7b/locked.json": None,
            "7b/huge.json": b" " * (16 * 2**20 + 1),
            "7b/._good.json": b"\0\5",
            "7b/notes.txt": "",
            "photo.png": b"\x89PNG\0\0",
        }
    )
    for words in (
        f"7b/good.JSON {SECOND.title}: its solution does not clear the level.",
        "7b/cut\\u202e.json it is not JSON",
        "7b/locked.json it cannot be read.",
        "7b/huge.json it is over the limit of 16 MiB.",
        "photo.png this is not a text file",
        "Ignored 2 other files",
    ):
        assert words in tab.text
    assert tab.status == "1 win by 1 player. 4 files skipped, 1 win left out."
    assert tab.files == {}


def test_a_long_list_of_faults_is_cut_short():
    tab = Tab("#class")
    tab.pick({f"{n}.json": "{" for n in range(MOST_NAMED + 7)})
    assert tab.text.count("it is not JSON") == MOST_NAMED
    assert "And 7 more" in tab.text
    assert "no wins to show" in tab.text
    assert "Save ratings" not in tab.text


@pytest.mark.parametrize("files", [{}, {"7b/notes.txt": ""}])
def test_a_folder_with_no_progress_files_says_so(files):
    tab = Tab()
    tab.drop(files)
    assert "no wins to show" in tab.text


def test_the_page_is_asked_for_a_few_files_at_a_time():
    tab = Tab("#class")
    tab.hurried = False
    tab.drop(pupils(900))
    shown = []
    while tab.later:
        bar = tab.find("aria-label", "Files read")[0][1]
        shown.append(bar["value"])
        assert bar["max"] == 900
        assert 900 - len(tab.files) - bar["value"] <= 2 * FILES_A_BATCH + 1
        tab.advance()
    assert shown == sorted(shown)
    assert len(set(shown)) > 5
    assert row(tab, FIRST)[1] == "900"


def test_stop_keeps_what_was_read_and_lets_go_of_the_rest():
    tab = reading(pupils(900))
    done = tab.find("aria-label", "Files read")[0][1]["value"]
    tab.press("Stop")
    run_out(tab)
    assert row(tab, FIRST)[1] == str(done)
    assert f"Stopped with {900 - done} files unread." in tab.text
    assert tab.files == {}
    tab.pick(pupils(900))
    run_out(tab)
    assert row(tab, FIRST)[1] == "900"
    assert "Stopped" not in tab.text


def test_reading_goes_on_after_a_visit_to_a_level_and_a_second_drop():
    tab = reading(pupils(300))
    tab.go("#play/classic-01")
    run_out(tab)
    tab.go("#class")
    tab.drop(pupils(25, SECOND))
    run_out(tab)
    assert (row(tab, FIRST)[1], row(tab, SECOND)[1]) == ("300", "25")


def test_saved_ratings_hold_the_table_and_no_player():
    tab = Tab("#class")
    tab.pick(pupils(21))
    tab.press("Save ratings")
    text = tab.effect("download")["text"]
    boards = {key: each.board for key, each in tab.app.context.campaign.summaries.items()}
    assert read_ratings(text.encode(), boards) == {FIRST.id: (21, 60, 5)}
    assert len(json.loads(text)["levels"]) == len(boards)
    assert "p20" not in text


def test_start_again_forgets_the_class():
    tab = Tab("#class")
    tab.pick(class_files(CLASSIC, 3))
    tab.press("Start again")
    assert not tab.find("data-level")
    tab.pick(pupils(1))
    assert tab.status.startswith("1 win by 1 player.")


def test_the_chart_puts_a_slow_easy_level_above_the_beam_and_says_so():
    tab = Tab("#class")
    hard = CLASSIC[-1]
    tab.pick({"a.json": progress("a", win(FIRST, 500, 90), win(hard, 20, 9))})
    dots = [node for node in walk(tab.tree) if node[0] == "g" and node[2][0] == "title"]
    assert [text_of(dot[2]) for dot in dots] == [
        f"{FIRST.title}: static 25, observed 75",
        f"{hard.title}: static 75, observed 25",
    ]
    slow, quick = (dot[3][1] for dot in dots)
    assert slow["cx"] < quick["cx"]
    assert slow["cy"] < quick["cy"]
    assert f"Harder than it looks1 {FIRST.title}" in tab.text
    assert f"{FIRST.title}2575" in text_of(tab.find("aria-label", "Ranks in the chart")[0])


def pack_player():
    """The export of a pupil who has cleared the first level of a pack."""
    tab = Tab("#packs")
    tab.pick({"mine.beampack": pack_text()})
    tab.go(f"{tab.route}/own-1")
    tab.make(FIRST.solution[0])
    return tab.export()


def test_a_pack_in_this_browser_is_rated_as_the_command_rates_its_folder(tmp_path):
    tab, export = Tab("#packs"), pack_player()
    tab.pick({"mine.beampack": pack_text()})
    tab.go("#class")
    tab.pick({"ana.json": export})
    assert tab.status.startswith('1 win by 1 player in "Mine".')
    assert "no wins" not in tab.text
    tab.press("Save ratings")
    folder = write_folder(tmp_path / "mine", **{f"own-{n}": own(n) for n in (1, 2, 3)})
    rated = rate(folder, write_files(tmp_path / "class", {"ana.json": export}))
    assert rated.wins == 1
    assert tab.effect("download")["text"] == write_ratings(rated.levels, rated.boards)


@pytest.mark.parametrize("route", ["#class", "#packs"])
def test_wins_in_a_missing_pack_are_told_and_count_once_it_comes(route):
    tab = Tab("#class")
    tab.pick({"ana.json": pack_player()})
    assert "Add the pack's file" in tab.text
    assert "no wins" not in tab.text
    tab.go(route)
    tab.drop({"mine.beampack": pack_text()})
    tab.go("#class")
    assert row(tab, own(1))[1] == "1* provisional"


def test_a_folder_is_a_class_whatever_else_it_holds():
    tab = Tab("#class")
    others = {"7b/mine.beampack": pack_text(), "7b/a.toml": "map = '.'", "7b/cut.beampack": "{"}
    tab.drop({"7b/ana.json": pack_player(), "7b/bo.json": progress("b", win(SECOND))} | others)
    assert (tab.route, tab.storage, tab.files) == ("#class", {}, {})
    assert row(tab, SECOND)[1] == "1* provisional"
    assert "7b/cut.beampack this pack is cut short" in tab.text
    tab.press("Mine")
    assert row(tab, own(1))[1] == "1* provisional"


def test_a_packs_level_that_cannot_be_scored_is_named_and_the_rest_are_rated():
    tab = Tab("#class")
    wrong = own(2, title="Wrong", solution=FIRST.solution)
    pack = forged([write_level(own(1)), write_level(wrong), heavy.fuse()])
    tab.pick({"ana.json": pack_player(), "mine.beampack": pack})
    assert '2 levels had no solution that the page could rate: "Wrong"' in tab.text
    assert row(tab, own(1))[1] == "1* provisional"


def scoring_a_pack():
    """Return a tab that waits for the worker to score the first level of a pack."""
    tab = Tab("#class")
    tab.hurried = False
    tab.pick({"ana.json": pack_player(), "mine.beampack": pack_text()})
    while not tab.requests:
        tab.advance()
    return tab


def test_the_worker_scores_a_packs_levels_while_the_page_rests():
    tab = scoring_a_pack()
    assert [event["kind"] for event in tab.later] == ["search-answer"]
    tab.go("#help")
    tab.go("#class")
    run_out(tab)
    assert [each["kind"] for each in tab.requests] == ["mechanics"] * 4  # the first one twice
    assert row(tab, own(1))[1] == "1* provisional"


def test_stop_gives_up_the_scoring_and_more_files_take_it_up_again():
    tab = scoring_a_pack()
    tab.press("Stop")
    assert tab.effect("stop-search")
    run_out(tab)
    assert "Stopped before rating 1 win made in packs" in tab.text
    tab.pick({"bo.json": pack_player()})
    run_out(tab)
    assert row(tab, own(1))[1] == "2* provisional"


def test_a_pack_is_rated_without_a_worker():
    tab = Tab("#class", has_worker=False)
    tab.pick({"ana.json": pack_player(), "mine.beampack": pack_text()})
    assert row(tab, own(1))[1] == "1* provisional"
