"""The editor's camera, its three views, and building against the faces of blocks."""

import json

import pytest

from beamwright import load_level, write_level
from beamwright.app.editor.views.faces import MOST_FACES
from beamwright.scene.viewpoint import choose_opening_camera
from support.author import Author
from support.tab import text_of


@pytest.fixture
def author():
    author = Author(route="#editor/")
    author.hurried = False
    author.press("New with height")
    return author


def open_filled(symbol, side, layers=1):
    """The lowest layer is filled."""
    maps = ['"""\n' + (each * side + "\n") * side + '"""' for each in symbol + "." * (layers - 1)]
    return Author(f'format = 1\nid = "a"\ntitle = "A"\nmap = [{", ".join(maps)}]\n')


def camera(tab):
    return json.loads(tab.find("data-camera")[0][1]["data-camera"])


def cursor(author):
    return author.find("id", "cursor")[0][1]["data-cell"]


def shown_view(tab):
    (view,) = (a["data-view"] for _, a, *_ in tab.find("data-view") if a["aria-pressed"] == "true")
    return view


def faces(author):
    return {attrs["data-face"] for _, attrs, *_ in author.find("data-face")}


def tap_face(author, face):
    author.send("press", command=author.find("data-face", face)[0][1]["data-do"], pointer=True)


def send(author, *commands):
    for command in commands:
        author.send("press", command=command, pointer=True)


def test_a_brush_is_offered_the_free_faces_that_look_at_the_eye(author):
    author.paint("wall", 2, 2)
    author.click(3, 2)
    tops = {"2,2,0 0,0,1", "3,2,0 0,0,1"}
    assert faces(author) == tops | {"2,2,0 0,1,0", "3,2,0 0,1,0", "3,2,0 1,0,0"}
    send(author, "swing 2")
    assert faces(author) == tops | {"2,2,0 0,-1,0", "3,2,0 0,-1,0", "2,2,0 -1,0,0"}
    author.press("Select")
    assert faces(author) == set()


def test_blocks_stack_from_the_working_layer_and_another_piece_takes_it_along(author):
    author.paint("wall", 2, 2)
    tap_face(author, "2,2,0 0,0,1")
    assert author.status.startswith("Wall at row 3, column 3, layer 2.")
    assert author.scene["working_layer"] == 0
    author.brush("prism")
    tap_face(author, "2,2,1 1,0,0")
    assert author.board.pieces[3, 2, 1].kind == "prism"
    assert (author.scene["working_layer"], author.scene["selected"]) == (1, [3, 2, 1])
    assert not any(face.startswith("2,2,0") for face in faces(author))


def test_a_piece_is_moved_onto_a_block(author):
    author.paint("wall", 2, 2)
    author.paint("prism", 0, 0)
    author.press("Move")
    tap_face(author, "2,2,0 0,0,1")
    assert set(author.board.pieces) == {(2, 2, 0), (2, 2, 1)}


def test_faces_are_bounded_on_a_crowded_board():
    author = open_filled("#", 32, layers=2)
    author.brush("wall")
    assert len(faces(author)) == MOST_FACES


def test_a_stroke_keeps_to_its_layer_and_from_a_face_spares_what_is_there(author):
    author.paint("prism", 3, 2)
    author.paint("wall", 1, 2)
    send(author, "drag-from-face 2,2,0 1,2,1")
    assert {attrs["class"] for _, attrs, *_ in author.find("data-cell")} == {"tile"}
    assert faces(author) == set()
    send(author, "drag-from-face 1,2,1 4,2,0", "drag-end")
    kinds = {cell: piece.kind for cell, piece in author.board.pieces.items()}
    assert kinds == {(1, 2, 0): "wall", (2, 2, 0): "wall", (3, 2, 0): "prism", (4, 2, 0): "wall"}


def test_a_cancelled_stroke_leaves_the_draft_and_its_history_as_they_were(author):
    author.paint("prism", 0, 0)
    author.paint("wall", 1, 1)
    author.press("Undo")
    send(author, "drag 0,3,0 2,3,0", "drag 2,3,0 3,3,0", "drag-cancel")
    assert cursor(author) == "1,1,0"
    assert set(Author(route=author.route, storage=author.storage).board.pieces) == {(0, 0, 0)}
    author.press("Redo")
    assert set(author.board.pieces) == {(0, 0, 0), (1, 1, 0)}
    send(author, "tool select", "drag 3,3,0 4,4,0", "drag-cancel", "undo", "undo")
    assert not author.board.pieces


def test_the_cut_follows_the_working_layer(author):
    author.paint("wall", 2, 2)
    author.key("c")
    assert author.scene["room"]["top"] == 0
    tap_face(author, "2,2,0 0,0,1")
    assert author.scene["room"]["top"] == author.scene["working_layer"] == 1
    author.press("Cut away the layers above")
    assert author.scene["room"]["top"] == author.board.size[2] - 1


def test_the_side_view_paints_selects_and_moves_in_an_upright_row(author):
    author.press("Side")
    author.press("Row in front")
    assert author.status.startswith("Row 2 of")
    author.brush("wall")
    author.drag((1, 1, 0), (1, 1, 2))
    assert set(author.board.pieces) == {(1, 1, 0), (1, 1, 1), (1, 1, 2)}
    assert text_of(author.find("class", "of-row current")[0]) == "3"
    author.press("Select")
    author.drag((1, 1, 2), (3, 1, 1))
    assert author.cell(3, 1, 1)["aria-label"].startswith("Row 2, column 4, layer 2: wall")
    author.key("ArrowUp")
    assert cursor(author) == "3,1,2"
    author.key("a", ctrl=True)
    author.key("Delete")
    assert not author.board.pieces


@pytest.mark.parametrize("view", ["3D", "Top", "Side"])
def test_the_clipboard_and_faults_work_by_keyboard_in_each_view(author, view):
    author.press(view)
    author.key("v")
    author.brush("portal")
    author.key("Enter")
    assert "faulty" in author.cell(0, 0)["aria-label"]
    author.key("c", ctrl=True)
    author.key("ArrowLeft")
    author.key("v", ctrl=True)
    assert set(author.board.pieces) == {(0, 0, 0), (0, 1, 0)}


def test_a_selection_reaches_through_layers_and_a_fault_shows_from_another(author):
    author.paint("portal", 2, 2)
    author.press("Layer up")
    assert any(node[0] == "i" for node in author.find("class", "faulty"))
    author.paint("wall", 2, 2, 1)
    author.key("PageDown", shift=True)
    author.key("Delete")
    assert not author.board.pieces


def test_the_top_view_shows_one_layer_with_its_light():
    author = Author(write_level(load_level("chin-up")))
    author.press("Top")
    assert "room" not in author.scene
    assert author.scene["beams"]
    author.edit(0, 1)
    author.press("Face U")
    author.press("Layer up")
    assert author.scene["pieces"] == []
    assert "light heading" in author.cell(0, 1, 1)["aria-label"]


def test_flat_views_stand_in_while_there_is_no_webgl(author):
    author.send("webgl", works=False)
    assert shown_view(author) == "top"
    assert "room" not in author.scene
    author.paint("prism", 1, 1)
    author.send("webgl", works=True)
    assert shown_view(author) == "3d"
    assert author.cell(1, 1)["class"] == "piece"


def test_each_draft_keeps_its_own_camera(author):
    route, opening = author.route, camera(author)
    for key in "lli+":
        author.key(key)
    moved = camera(author)
    assert (moved["yaw"], moved["pitch"]) == (opening["yaw"] + 30, opening["pitch"] + 10)
    author.go("#editor")
    author.press("New with height")
    assert camera(author) == opening
    author.go(route)
    assert camera(author) == camera(author.reloaded_in_place()) == moved
    author.key("0")
    assert camera(author) == opening


def test_the_view_follows_the_cursor_and_a_board_that_shrinks():
    author = open_filled(".", 32)
    for key in "+++++":
        author.key(key)
    assert camera(author)["pan"] == [12, 12]
    author.key("End", ctrl=True)
    assert camera(author)["pan"] == [-12, -12]
    send(author, "size 8 8 1")
    assert camera(author)["pan"] == [-3, -3]


def test_a_test_play_opens_as_it_will_for_a_player():
    level = load_level("the-tower")
    author = Author(write_level(level))
    author.press("Top")
    author.key("+")
    author.press("Test")
    opening = choose_opening_camera(level.opening)
    assert shown_view(author) == opening.mode
    assert (camera(author)["yaw"], camera(author)["zoom"]) == (opening.yaw, 1)
