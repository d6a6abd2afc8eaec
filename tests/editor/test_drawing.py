"""Painting, moving, copying and erasing, and the panels' fields."""

from random import Random

import pytest

from beamwright import load_level, parse_level, write_level
from beamwright.level.legend import piece_entry, properties_of
from beamwright.level.writer import fingerprint
from beamwright.pieces import KINDS
from beamwright.rating import review
from support.author import Author
from support.tab import text_of, walk


def kinds(author):
    return {cell: piece.kind for cell, piece in author.board.pieces.items()}


def entry(author, *cell):
    return piece_entry(author.board.pieces[(*cell, 0)[:3]])


def test_the_light_follows_each_edit():
    author = Author()
    author.paint("sender", 0, 2)
    assert "red light heading right" in author.cell(7, 2)["aria-label"]
    author.paint("mirror", 3, 2)
    assert "light" not in author.cell(7, 2)["aria-label"]
    assert "red light heading up" in author.cell(3, 0)["aria-label"]
    author.click(3, 2)  # a second click turns it
    assert "red light heading down" in author.cell(3, 5)["aria-label"]
    assert len(author.scene["beams"]) == 2


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_can_be_painted_and_each_of_its_properties_set(kind):
    author = Author()
    author.hurried = False
    author.panel("level")
    for _ in range(2):
        author.press("Layers: more")
    for place, other in enumerate(("sensor", "lock", "elevator")):
        author.paint(other, place, 5)
    author.paint(kind, 3, 3)
    changed, tried = set(), set()
    while commands := sorted(set(piece_commands(author)) - tried):
        tried.add(commands[0])
        before = entry(author, 3, 3)
        author.send("press", command=commands[0])
        after = entry(author, 3, 3)
        changed |= {key for key in {*before, *after} if before.get(key) != after.get(key)}
        if changed >= set(properties_of(KINDS[kind])) - {"name"}:
            break
    assert changed - {"name"} == set(properties_of(KINDS[kind])) - {"name"}


def piece_commands(author):
    (sheet,) = author.find("class", "sheet")
    for node in walk(sheet):
        attrs = node[1] or {}
        if attrs.get("data-do", "").startswith(("set ", "count ", "call ")):
            if not attrs["data-do"].endswith("null"):
                yield attrs["data-do"]
        elif node[0] == "input":
            yield f"{attrs['data-input-do']} other"
        elif node[0] == "option" and attrs["value"].endswith(" wait"):
            yield f"append {attrs['value']}"


def test_a_stroke_leaves_no_gaps_and_is_undone_as_one():
    author = Author()
    author.brush("wall")
    author.drag((0, 0), (1, 0), (5, 0), (5, 2))
    assert set(kinds(author)) == {*((x, 0, 0) for x in range(6)), (5, 1, 0), (5, 2, 0)}
    author.press("Erase")
    author.drag((1, 0), (3, 0))
    assert len(kinds(author)) == 5
    author.press("Undo")
    assert len(kinds(author)) == 8
    author.press("Undo")
    assert kinds(author) == {}
    author.press("Redo")
    assert len(kinds(author)) == 8


def test_a_dragged_piece_spares_what_it_passes_over():
    author = Author()
    author.paint("brick", 0, 0)
    author.paint("prism", 1, 0)
    author.press("Select")
    author.drag((0, 0), (1, 0), (2, 0))
    assert kinds(author) == {(1, 0, 0): "prism", (2, 0, 0): "brick"}


def test_a_framed_group_moves_and_copies_without_a_drag():
    author = Author()
    author.paint("brick", 1, 1)
    author.paint("walker", 2, 1)
    author.key("ArrowLeft", shift=True)
    author.press("Move")
    author.click(7, 0)
    assert "would not fit" in author.text
    author.click(4, 4)
    assert kinds(author) == {(4, 4, 0): "brick"}
    author.press("Copy")
    author.click(0, 0)
    assert set(kinds(author)) == {(0, 0, 0), (4, 4, 0)}
    assert [each.cell for each in author.level.opening.walkers] == [(5, 4, 0), (1, 0, 0)]
    author.press("Delete")
    assert set(kinds(author)) == {(4, 4, 0)}


def test_the_keyboard_alone_draws_a_puzzle():
    author = Author()
    for key in ("b", "Enter", "ArrowRight", "ArrowRight", "b", "b", "Enter"):
        assert author.key(key)
    author.key("b", shift=True)
    for key in ("ArrowDown", "Enter"):
        author.key(key)
    assert author.verdict == "Par 1 1 solution"
    author.key("c", ctrl=True)
    author.key("Delete")
    author.key("End")
    author.key("v", ctrl=True)
    assert kinds(author) == {(0, 0, 0): "sender", (2, 0, 0): "mirror", (7, 1, 0): "receiver"}
    author.key("z", ctrl=True)
    author.key("z", ctrl=True)
    assert kinds(author)[2, 1, 0] == "receiver"
    assert not author.key("r", ctrl=True)


def test_shrinking_says_what_fell_off_and_can_be_undone():
    author = Author()
    author.paint("brick", 7, 5)
    author.panel("level")
    author.press("Width: less")
    assert (author.board.size, kinds(author)) == ((7, 6, 1), {})
    assert "1 piece fell off" in author.status
    author.press("Undo")
    assert kinds(author) == {(7, 5, 0): "brick"}


def test_portals_pair_up_as_they_are_painted():
    author = Author()
    for x in range(3):
        author.paint("portal", x, 0)
    assert "needs exactly one twin" in author.verdict
    assert "faulty" in author.cell(2, 0)["class"]
    author.click(3, 0)
    assert author.level.opening.board.twins()[0, 0, 0] == (1, 0, 0)
    assert author.level.opening.board.twins()[2, 0, 0] == (3, 0, 0)


def test_a_door_is_wired_by_picking_what_it_counts():
    author = Author()
    author.paint("sender", 0, 0)
    author.paint("receiver", 1, 0)
    author.paint("sensor", 5, 5)
    author.paint("door", 2, 0)
    assert "Pick what this piece counts" in author.verdict
    author.press("Red receiver at row 1, column 2")
    assert "open door" in author.cell(2, 0)["aria-label"]
    author.press("Sensor at row 6, column 6")
    assert "shut door" in author.cell(2, 0)["aria-label"]
    author.press("At least: less")
    assert "open door" in author.cell(2, 0)["aria-label"]
    assert entry(author, 2, 0)["when"] == {"of": ["receiver1", "sensor1"], "min": 1}


def test_a_schedule_is_built_tick_by_tick():
    author = Author()
    author.paint("sender", 0, 0)
    for word in ("wait", "turn", "color blue"):
        author.choose("Add a tick…", word)
    author.press("Remove turn")
    assert entry(author, 0, 0)["schedule"] == ["wait", "color blue"]


def test_a_setting_that_a_file_could_not_have_is_refused_with_the_cause():
    author = Author()
    author.paint("receiver", 0, 0)
    author.press("Can be turned")
    assert 'needs a "facing"' in author.status
    assert "turn" not in entry(author, 0, 0)


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_presses_breaks_it_and_undo_leads_all_the_way_back(seed, monkeypatch):
    # Random presses can draw a board whose every review takes seconds.
    monkeypatch.setattr(review, "STAGE_WORK", dict.fromkeys(review.STAGE_WORK, 20_000))
    start = load_level(("the-tower", "chin-up", "classic-20", "keystone")[seed])
    author, random = Author(write_level(start)), Random(seed)
    author.hurried = False
    for _ in range(60):
        nodes = [each for each in author.find("data-do") if each[1]["data-do"] != "test"]
        cells = [each for each in nodes if "data-cell" in each[1]]
        if random.random() < 0.1:
            author.drag(*(map(int, c[1]["data-cell"].split(",")) for c in random.sample(cells, 3)))
        buttons = [each for each in nodes if "data-cell" not in each[1]]
        author.send("press", command=random.choice(random.choice((cells, buttons)))[1]["data-do"])
        for _ in range(min(len(author.later), 2)):
            author.advance()
    assert Author(route=author.route, storage=author.storage).board == author.board
    while author.app.screen.workspace.document.can_undo:
        author.press("Undo")
    assert fingerprint(parse_level(author.saved())) == fingerprint(start)


def test_a_tilt_goes_right_round():
    author = Author()
    author.paint("sender", 3, 3)
    facings = []
    for _ in range(8):
        author.key("e", shift=True)
        facings.append(entry(author, 3, 3)["facing"])
    assert facings == ["EU", "U", "WU", "W", "WD", "D", "ED", "E"]


def test_a_stroke_may_end_after_the_editor_has_been_left():
    author = Author()
    author.brush("wall")
    author.send("press", command="drag 0,0,0 1,0,0")
    author.key("p")
    assert author.route.endswith("/test")
    assert not author.send("press", command="drag-end")


@pytest.mark.parametrize("new", ["New level", "New with height"])
def test_rulers_panel_and_speech_count_places_alike(new):
    author = Author(route="#editor/")
    author.press(new)
    if new == "New with height":
        author.key("v")
    author.paint("prism", 2, 1)
    column, row = (
        text_of(author.find("class", f"of-{axis} current")[0]) for axis in ("column", "row")
    )
    assert (row, column) == (("2", "3") if new == "New level" else ("3", "4"))
    assert f"Prism at row {row}, column {column}" in author.text
    assert author.cell(2, 1)["aria-label"].startswith(f"Row {row}, column {column}")


def test_home_and_end_reach_the_edges_and_with_ctrl_the_corners():
    author = Author()
    for key, ctrl, cell in (("End", 0, "7,0,0"), ("End", 1, "7,5,0"), ("Home", 1, "0,0,0")):
        author.key(key, ctrl=bool(ctrl))
        assert author.find("id", "cursor")[0][1]["data-cell"] == cell
