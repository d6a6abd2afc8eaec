"""Drawing, checking and handing on an open board."""

import pytest

from beamwright import check, load_level, parse_level, unlink, write_level
from beamwright.app.editor.placement import find_items_at
from beamwright.level.packs.pack_file import read_pack
from beamwright.pieces import OPEN_ITEMS, item_name
from beamwright.rating import review
from beamwright.search.answers import UNKNOWN
from beamwright.search.solver import solve
from support.author import Author
from support.open_levels import HARD, HARD_TEXT, TWO_TURNS, TWO_TURNS_TEXT, TWO_WAYS_TEXT
from support.sketches import OPEN, sketch, sketch_text
from support.tab import text_of


def begin_open_board():
    author = Author(route="#editor/")
    author.press("New open board")
    return author


def test_an_author_draws_the_answer_and_puts_it_in_the_tray():
    author = begin_open_board()
    author.paint("sender", 0, 2)
    author.paint("receiver", 3, 0)
    assert author.verdict == "Not solvable Fill the tray in Level."
    assert "To tray" not in author.text
    author.paint("mirror", 3, 2)
    assert author.verdict.startswith("Already cleared")
    author.press("To tray")
    assert author.verdict == "Par 1 piece 1 solution · grade 1"
    assert (author.level.opening.tray, author.level.par) == ({"mirror": 1}, 1)
    assert "format = 2" in author.saved()
    assert check(author.level).faults == []
    assert author.reloaded().app.screen.workspace.board == author.board
    author.press("Undo")
    assert author.verdict.startswith("Already cleared")


@pytest.mark.parametrize(
    ("words", "item"),
    [
        ("mirror slant=backslash", "mirror"),
        ("splitter slant=slash turn name=a", "splitter"),
        ("bender facing=WSW", "bender"),
        ("prism", "prism"),
        ("glass color=cyan", "cyan_glass"),
        ("support mirror=red facing=E", "red_mirror"),
        ("support mirror=red facing=E schedule=turn", None),
        ("pane color=red", None),
        ("sender color=red facing=E turn", None),
    ],
)
def test_only_what_a_player_could_put_back_goes_to_the_tray(words, item):
    cell = (0, 0, 0)
    assert find_items_at(sketch("p", OPEN, p=words), [cell]).get(cell) == item
    assert find_items_at(sketch("p", p=words), [cell]) == {}


def test_the_tray_offers_every_item_once_the_board_is_open():
    author = Author()
    author.panel("level")
    assert "Bender: more" not in str(author.find("aria-label"))
    author.press("Place anywhere")
    for item in OPEN_ITEMS:
        author.send("press", command=f"stock {item} 1")
        assert author.find("aria-label", f"{item_name(item).capitalize()}: less")
    assert len(author.find("class", "stepper")) == len(OPEN_ITEMS) + 4
    assert author.level.opening.tray.keys() == OPEN_ITEMS.keys()


@pytest.mark.parametrize(
    ("text", "command", "reason"),
    [
        (sketch_text("R.|.."), "placement anywhere", "An open board is flat."),
        (sketch_text("R.", 'walkers = ["1,0"]'), "placement anywhere", "has no walkers."),
        (sketch_text("R.", OPEN, {"prism": 1}), "placement slots", "No slot takes a prism."),
        (sketch_text("R.", OPEN), "size 2 1 2", "An open board is flat."),
        (sketch_text("R.", OPEN), "cell 1,0,0", "has no walkers."),
    ],
)
def test_what_an_open_board_cannot_have_is_refused_and_nothing_is_lost(text, command, reason):
    author = Author(text)
    author.brush("walker")
    before = author.level
    author.send("press", command=command)
    assert reason in author.status
    assert reason in author.text
    assert author.level == before


def test_a_board_that_is_closed_again_is_written_as_before():
    author = Author(write_level(load_level("classic-07")))
    before = author.saved()
    author.panel("level")
    author.press("Place anywhere")
    assert author.level.opening.board.is_open
    author.press("Place anywhere")
    assert author.level.opening == parse_level(before).opening
    assert "format = 1" in author.saved()


def test_a_bender_is_aimed_by_its_pictures_or_by_a_second_click():
    author = Author()
    author.paint("bender", 2, 2)
    author.press("Face ESE")
    assert 'facing = "ESE"' in author.saved()
    author.click(2, 2)
    author.click(2, 2)
    assert 'facing = "SSW"' in author.saved()
    assert author.find("aria-label", "Face NNE")[0][1]["aria-pressed"] == "true"


def test_the_check_gives_the_grade_the_players_and_each_deduction_with_its_cells():
    author = Author(HARD_TEXT)
    found = check(HARD)
    assert author.verdict.startswith(f"Par 5 pieces 1 solution · grade {found.grade} · resists")
    author.panel("check")
    assert author.text.count("gives up") == 3
    assert author.text.count("So a piece goes at row") == 5
    assert "spot" not in author.text.lower()
    steps = [each for each in author.find("data-do") if each[1]["data-do"].startswith("deduction")]
    assert len(steps) == len(found.deductions)

    def list_lit():
        cells = author.find("data-cell")
        return {each[1]["data-cell"] for each in cells if "highlighted" in each[1].get("class", "")}

    author.send("press", command="deduction 0")
    marked = found.deductions[0].rpartition("Marked: ")[2].rstrip(".").split()
    assert list_lit() == {f"{cell},0" for cell in marked}
    author.panel("level")
    assert list_lit() == set()


def test_several_solutions_are_counted_in_pieces_and_get_no_grade():
    author = Author(TWO_WAYS_TEXT)
    author.panel("check")
    assert author.verdict == "Par 2 pieces 2 solutions · 1 spare"
    assert "Wall at row 2, column 1" in author.text
    assert "Does not resist" in author.text
    assert "Deductions" not in author.text
    ((_, attrs, *_),) = author.find("aria-label", "Watch solution 2: 2 pieces")
    author.go(attrs["href"])
    assert "Solution 2" in author.text


def test_without_a_worker_the_verdict_does_not_wait_for_the_players():
    author = Author(TWO_TURNS_TEXT, has_worker=False)
    author.panel("check")
    assert author.verdict.startswith("Par 2 pieces")
    assert "resist" not in author.text
    author.press("Search longer")
    assert "Does not resist" in author.text


def test_a_test_play_counts_only_the_pieces_that_stay(monkeypatch):
    monkeypatch.setattr(review, "try_to_solve", lambda *_: UNKNOWN)
    author = Author(TWO_TURNS_TEXT)
    assert author.verdict.startswith("Search gave up")
    author.press("Test")
    for cell in ((1, 0), (1, 0), (1, 0), (1, 0), (1, 2), (1, 2)):
        author.click(*cell)
    author.press("Next")
    assert author.verdict.startswith("Solvable You cleared it with 2 pieces.")


def test_a_clear_that_is_found_without_a_proof_becomes_the_solution_but_not_the_par(monkeypatch):
    def give_up(opening, budget):
        return UNKNOWN._replace(best_found=solve(opening, budget))

    monkeypatch.setattr(review, "try_to_solve", give_up)
    author = Author(f'solution = "wait"\n{TWO_TURNS_TEXT}')
    assert author.verdict.startswith("Solvable It can be cleared with 2 pieces. Par is not")
    assert (author.level.par, check(author.level).solution_clears) == (None, True)


def test_the_text_the_link_and_the_pack_all_keep_the_board_open():
    author = Author()
    author.panel("text")
    author.send("press", command=f"text {TWO_TURNS_TEXT}")
    assert author.verdict.startswith("Par 2 pieces")
    author.panel("share")
    author.press("Copy link")
    linked = unlink(author.effect("copy")["text"])
    assert (linked.opening, linked.par) == (TWO_TURNS.opening, 2)
    author.go("#editor")
    assert "Par 2 pieces" in text_of(author.find("class", "verdict-badge sound")[0])
    author.press("Pack")
    author.submit("save-pack", "Mine")
    (packed,) = read_pack(author.effect("download")["text"].encode()).levels
    assert (packed.opening, packed.par) == (TWO_TURNS.opening, 2)
