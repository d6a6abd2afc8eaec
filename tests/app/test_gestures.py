"""Handles, second taps, drags, the wheel and previews."""

import pytest

from beamwright.optics.geometry import DIRECTIONS, opposite
from beamwright.world.actions import count_moves, parse_actions
from beamwright.world.state import play, settle
from support.gestures import drag, find_handles, hover, read_history, spin, tap
from support.shipped import ENIGMA
from support.sketches import sketch
from support.tab import Tab, text_of

PIECES = {
    "S": "sender color=red facing=E turn",
    "h": "support mirror=white facing=NW turn",
    "c": "support mirror=white facing=N turn schedule=turn",
    "f": "support mirror=red facing=N turn swap",
    "e": "filter_sphere swap",
    "v": "gravity pull=attract resize",
    "C": "chest items=blue_mirror",
    "x": "exit",
}
ROOM = "....... {} ....... ....... g......"


def playing(row, tray=None, head="", **options):
    level = sketch(ROOM.format(row), head, tray, **PIECES)
    return Tab(f"#play/{level.id}", levels=[level], **options)


def picture(tab):
    return tab.scene["pieces"], tab.scene["beams"]


@pytest.mark.parametrize(("row", "count"), [("R.S....", 8), ("R.h....", 4), ("R.v....", 0)])
def test_a_selected_piece_has_one_handle_for_each_aim_that_acts_differently(row, count):
    tab = playing(row)
    assert find_handles(tab) == {}
    tab.click(2, 1)
    assert (len(find_handles(tab)), tab.moves) == (count, 0)


@pytest.mark.parametrize(
    ("row", "aim", "history"),
    [
        ("R.S....", "N", "turn 2,1 back + turn 2,1 back"),
        ("R.S....", "SW", "turn 2,1 + turn 2,1 + turn 2,1"),
        ("R.S....", "E", ""),
        ("R.h....", "W", "turn 2,1 back"),
    ],
)
def test_a_handle_takes_the_fewest_turns_and_one_undo_takes_them_back(row, aim, history):
    tab = playing(row)
    tab.click(2, 1)
    tap(tab, find_handles(tab)[aim])
    assert (read_history(tab), tab.moves) == (history, history.count("turn"))
    assert find_handles(tab)[aim]["aria-pressed"] == "true"
    assert tab.reloaded().moves == tab.moves
    tab.press("Undo")
    assert tab.moves == 0


def test_the_handles_of_a_spinning_mirror_allow_for_its_spin():
    tab = playing("R.c....")
    tab.click(2, 1)
    assert set(find_handles(tab)) == {"N", "E"}
    tap(tab, find_handles(tab)["E"])
    assert (tab.moves, tab.app.screen.game.state.board.pieces[2, 1, 0].facing) == (1, (1, 0, 0))


FLAT = [level for level in ENIGMA if level.opening.board.size[2] == 1 and not level.opening.walkers]


@pytest.mark.parametrize("level", FLAT[::4], ids=lambda level: level.id)
def test_every_handle_previews_just_what_it_then_does_and_gives_the_facing_that_it_names(level):
    tab = Tab(f"#play/{level.id}", levels=[level], size=(390, 844))
    game, untouched = tab.app.screen.game, picture(tab)
    for cell, piece in level.opening.board.pieces.items():
        if not piece.changes() or piece.moves_on_click:
            continue
        tab.click(*cell)
        for name, handle in find_handles(tab).items():
            if handle["aria-pressed"] == "false":
                hover(tab, handle)
                previewed = picture(tab)
                assert tab.moves == 0
                tap(tab, handle)
                assert picture(tab) == previewed
                assert game.state.board.pieces[cell].facing == DIRECTIONS[name]
                assert game.state == play(
                    settle(level.opening), parse_actions(game.history.moves_text)
                )
                tab.press("Undo")
                assert picture(tab) == untouched


def test_a_preview_saves_nothing_and_ends_with_the_hover_or_with_escape():
    tab = playing("R.h....")
    tab.click(2, 1)
    before = picture(tab)
    for leave in (hover, lambda tab: tab.key("Escape")):
        hover(tab, tab.find("data-action", "turn 2,1")[0][1])
        assert picture(tab) != before
        assert "Preview · 1 move" in tab.text
        leave(tab)
        assert (picture(tab), tab.storage, len(find_handles(tab))) == (before, {}, 4)


def test_a_preview_of_the_winning_move_is_no_clear():
    tab = Tab("#play/classic-01")
    x, y, _ = tab.levels[0].solution[0].cell
    slant = tab.levels[0].opening.board.pieces[x, y, 0].turned().facing
    drag(tab, (x, y), x + slant[0], y + slant[1], lets_go=False)
    assert "Preview" in tab.text
    assert (tab.scene["cleared"], tab.record(1).cleared) == (False, False)
    drag(tab, (x, y), x + slant[0], y + slant[1])
    assert tab.record(1).best == 1


@pytest.mark.parametrize(
    ("row", "head", "history"),
    [
        ("R.h....", "", "turn 2,1"),
        ("R.v....", "", "resize 2,1"),
        ("R.L....", "", "use 2,1"),
        ("R.C...x", 'walkers = ["2,2"]', "use 2,1"),
        ("R.k..h.", "", ""),
    ],
)
def test_a_second_tap_makes_the_first_action(row, head, history):
    tab = playing(row, head=head)
    tab.click(2, 1)
    assert read_history(tab) == ""
    tab.click(2, 1)
    assert read_history(tab) == history


def test_a_second_tap_does_not_guess_which_mirror_to_place():
    tab = playing("R.e....", {"red_mirror": 1, "blue_mirror": 1})
    tab.click(2, 1)
    tab.click(2, 1)
    assert tab.moves == 0


@pytest.mark.parametrize(
    ("row", "to", "history"),
    [
        ("R.S....", (2.2, 3), "turn 2,1 + turn 2,1"),
        ("R.S....", (5, -2), "turn 2,1 back"),
        ("R.S....", (2.1, 1.1), ""),
        ("R.h....", (2, 3), "turn 2,1"),
        ("R.m....", (3, 0), "turn 2,1"),
        ("R.m....", (2, 3), ""),
    ],
)
def test_a_drag_round_a_piece_snaps_to_the_nearest_aim(row, to, history):
    tab = playing(row)
    drag(tab, (2, 1), *to)
    assert read_history(tab) == history


@pytest.mark.parametrize(
    ("grip", "history"),
    [((0.25, -0.25), "turn 2,1"), ((0, 0), "turn 2,1 back"), ((0.25, 0.25), "turn 2,1 back")],
    ids=["an end", "the middle", "the face"],
)
def test_a_mirror_held_by_an_end_lies_towards_the_pointer(grip, history):
    tab = playing("R.h....")
    drag(tab, (2, 1), 3, 1, grip=grip)
    assert read_history(tab) == history


def test_a_drag_aims_at_the_pointer_when_a_phone_has_turned_the_board():
    tab = playing("R.S....", size=(390, 844))
    drag(tab, (2, 1), 2, 3)
    assert tab.app.screen.game.state.board.pieces[2, 1, 0].facing == opposite(DIRECTIONS["N"])


def test_an_item_is_dragged_from_the_tray_between_slots_and_off_the_board():
    tab = playing("R._.._.", {"mirror": 1, "brick": 1})
    drag(tab, "mirror", 3, 3)
    assert tab.moves == 0
    drag(tab, "mirror", 2, 1, lets_go=False)
    assert (len(tab.find("class", "target")), len(tab.find("class", "carried landed"))) == (2, 1)
    drag(tab, "mirror", 2, 1)
    tab.click(2, 1)
    drag(tab, (2, 1), 4, 4)
    assert tab.status.startswith("It does not go there.")
    drag(tab, (2, 1), 5, 1)
    drag(tab, "brick", 5, 1)
    drag(tab, (5, 1), 8, 1)
    assert read_history(tab).split("; ") == [
        "place mirror 2,1",
        "turn 2,1",
        "take 2,1 + place mirror 5,1 + turn 5,1",
        "take 5,1 + place brick 5,1",
        "take 5,1",
    ]


def test_a_mirror_that_turns_and_comes_out_is_aimed_nearby_and_carried_further():
    tab = playing("R.f..e.")
    drag(tab, (2, 1), 3, 1)
    drag(tab, (2, 1), 5, 1)
    assert read_history(tab) == "turn 2,1 + turn 2,1; take 2,1 + place red_mirror 5,1"


def test_in_a_chamber_a_drag_walks_up_to_its_pieces_as_part_of_the_gesture():
    tab = playing("R.f..ex", head='walkers = ["2,4"]')
    drag(tab, (2, 1), 5, 1)
    actions = parse_actions(read_history(tab).replace("+", ";"))
    assert (count_moves(actions), actions[0].verb, tab.moves) == (2, "step", 2)
    tab.press("Undo")
    assert tab.app.screen.game.state.tick == 0


def test_a_drag_that_a_walker_cannot_finish_changes_nothing_and_says_why():
    level = sketch(".fRe x.Rg", 'walkers = ["0,0"]', **PIECES)
    tab = Tab(f"#play/{level.id}", levels=[level])
    drag(tab, (1, 0), 3, 0)
    assert (read_history(tab), "reach" in tab.status) == ("", True)


def test_one_spin_of_the_wheel_is_one_gesture_of_the_fewest_turns():
    tab = playing("R.S....")
    spin(tab, (2, 1), *[1] * 7)
    spin(tab, (2, 1), 1, -1)
    assert read_history(tab.reloaded()) == "turn 2,1 back"
    spin(tab, (2, 1), -1, -1)
    assert read_history(tab) == "turn 2,1 back; turn 2,1 back + turn 2,1 back"


@pytest.mark.parametrize(("row", "tool"), [("R._....", "take"), ("R.e....", "red_mirror")])
def test_escape_drops_a_tool_before_it_leaves_the_level(row, tool):
    tab = playing(row, {"mirror": 1} if tool == "take" else {"red_mirror": 1})
    route = tab.route
    tap(tab, tab.find("data-tray", tool)[0][1])
    tab.key("Escape")
    assert (tab.route, tab.find("data-tray", tool)[0][1]["aria-pressed"]) == (route, "false")
    tab.key("Escape")
    assert tab.route != route


def test_no_shot_moves_a_button_so_an_extra_tap_cannot_press_go_in():
    level = sketch(
        ".G.P ..x. P..g", 'walkers = ["0,0"]', G="chest items=portal_gun", P="surface", x="exit"
    )
    tab = Tab(f"#play/{level.id}", levels=[level])
    for action in parse_actions("use 1,0; fire a 3,0 W"):
        tab.make(action)
    tab.click(0, 2)
    (before,) = tab.find("aria-label", "Actions")
    tab.act("fire b 0,2 N")
    (after,) = tab.find("aria-label", "Actions")
    assert list(map(text_of, after[2:])) == list(map(text_of, before[2:]))
    assert [bar[-1][1]["aria-disabled"] for bar in (before, after)] == ["true", None]


def test_a_bender_has_a_handle_for_each_of_its_four_aims():
    level = sketch("..... R.b.. ...r.", b="bender facing=ESE turn")
    tab = Tab(f"#play/{level.id}", levels=[level])
    tab.click(2, 1)
    assert len(tab.find("data-aim")) == 4
    tap(tab, next(at for _, at, *_ in tab.find("data-aim") if at["data-aim"] in ("NNE", "SSW")))
    assert tab.status.startswith("Cleared")
