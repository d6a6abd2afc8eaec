"""Placing, carrying and turning pieces on an open board, and pencil marks."""

import pytest

from support.gestures import drag, read_history, tap
from support.sketches import sketch
from support.tab import Tab, text_of

LEVEL = sketch(
    "....r R.... .#... ....g",
    'placement = "anywhere"',
    {"mirror": 2, "bender": 1, "splitter": 1, "brick": 1},
)


@pytest.fixture
def tab():
    return Tab(f"#play/{LEVEL.id}", levels=[LEVEL])


def choose(tab, tool):
    tap(tab, tab.find("data-tray", tool)[0][1])


def test_taps_place_turn_carry_and_take_and_only_the_pieces_on_the_board_count(tab):
    counts = []
    for tool, cell in ((None, (2, 1)), (None, (2, 1)), ("move", (2, 1)), (None, (3, 1))):
        if tool:
            choose(tab, tool)
        tab.click(*cell)
        counts.append(tab.moves)
    choose(tab, "take")
    tab.click(3, 1)
    assert read_history(tab) == "place mirror 2,1; turn 2,1; move 2,1 3,1; take 3,1"
    assert (*counts, tab.moves) == (1, 1, 1, 1, 0)
    assert "Pieces0" in tab.text


@pytest.mark.parametrize("tool", ["take", "mirror"])
def test_take_is_put_down_by_a_second_tap_or_by_an_item_even_if_none_is_left(tab, tool):
    tab.click(2, 1)
    tab.click(3, 3)
    choose(tab, "take")
    choose(tab, tool)
    tab.click(2, 1)
    assert read_history(tab).endswith("turn 2,1")


def test_a_tap_that_takes_a_piece_for_want_of_a_turn_says_so(tab):
    choose(tab, "brick")
    tab.click(2, 1)
    tab.click(2, 1)
    assert tab.moves == 0
    assert "The brick does not turn, so it is back in the tray." in tab.text


def test_a_drag_shows_the_light_and_carries_a_piece_at_its_angle(tab):
    untouched = tab.scene["beams"]
    drag(tab, "bender", 2, 1, lets_go=False)
    assert (tab.scene["beams"] != untouched, tab.moves) == (True, 0)
    drag(tab, "bender", 2, 1)
    tab.click(2, 1)
    turned = tab.app.screen.game.state.board.pieces[2, 1, 0]
    drag(tab, (2, 1), 3, 1)
    assert tab.reloaded().app.screen.game.state.board.pieces[3, 1, 0] == turned
    drag(tab, (3, 1), 3, 6)
    assert (tab.moves, tab.scene["beams"]) == (0, untouched)


def test_the_keyboard_does_the_same(tab):
    for key in ("2", "ArrowDown", "ArrowRight", "Enter", "e", "m", "ArrowRight", "m", "Delete"):
        tab.key(key)
    assert read_history(tab) == "place bender 1,1; turn 1,1; move 1,1 2,1; take 2,1"


def test_a_refused_placing_says_why(tab):
    tab.click(2, 1)
    tab.click(3, 3)
    for source, to, words in (
        ("brick", (1, 2), "The wall is in the way."),
        ((2, 1), (0, 1), "The sender is in the way."),
        ((2, 1), (3, 3), "The mirror is in the way."),
    ):
        drag(tab, source, *to)
        assert (tab.status, tab.moves) == (words, 2)
    tab.click(1, 2)
    assert tab.status.startswith("That wall is in the way.")
    choose(tab, "mirror")
    assert tab.status == "No mirror is left. Move one, or take it back."


def test_a_clear_counts_its_pieces_however_long_it_took(tab):
    tab.click(2, 0)
    drag(tab, (2, 0), 4, 1)
    drag(tab, "splitter", 3, 1)
    for _ in range(3):
        tab.click(3, 1)
    drag(tab, "brick", 3, 2)
    drag(tab, "mirror", 3, 3)
    tab.click(3, 3)
    assert tab.status.startswith("Cleared with 4 pieces")
    assert tab.record(1).best == 4


def test_pencil_marks_go_round_are_saved_and_are_no_moves(tab):
    tab.press("Pencil")
    for cell in ((2, 1), (3, 1), (3, 1), (4, 1), (4, 1), (4, 1), (1, 2)):
        tab.click(*cell)
    assert tab.status == "Only a free cell takes a pencil mark."
    again = tab.reloaded()
    labels = [again.cell(x, 1)["aria-label"].partition("marked: ")[2] for x in (2, 3, 4)]
    assert labels == ["no piece here", "a piece here", ""]
    assert (again.moves, len(again.find("class", "pencilled"))) == (0, 2)
    again.click(3, 1)
    assert (again.moves, len(again.find("class", "pencilled"))) == (1, 1)
    elsewhere = Tab(levels=[LEVEL])
    elsewhere.import_file(again.export())
    assert elsewhere.record(1).pencil_marks == ("cross 2,1", "ring 3,1")


def test_undo_puts_down_a_lifted_piece_that_it_removes(tab):
    tab.click(2, 1)
    choose(tab, "move")
    tab.click(2, 1)
    tab.press("Undo")
    tab.click(3, 1)
    assert (
        text_of(tab.find("class", "note")[0]) == "Only a piece that you have placed can be moved."
    )


def test_no_lesson_gives_away_a_cell_of_the_answer_but_the_tray_says_what_a_piece_does():
    tab = Tab("#play/aurora")
    assert not tab.find("data-lesson")
    choose(tab, "prism")
    assert tab.status.startswith("Prism: Splits")
