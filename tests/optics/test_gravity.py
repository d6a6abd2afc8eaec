import pytest

from beamwright import trace
from support.sketches import after, beams, light, seen, sketch

SPHERES = {"A": "gravity pull=attract resize", "P": "gravity pull=repel"}


def path(rows, head="", moves="", **legend):
    """The beams without their colour."""
    level = sketch(rows, head, **SPHERES | legend)
    return {beam.rpartition(" ")[0] for beam in light(level, moves)}


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        pytest.param("..... R.... ...A. .....", "1,1 E; 2,1 E; 3,2 SE", id="attracts"),
        pytest.param("..... R.... ...P. .....", "1,1 E; 2,1 E; 3,0 NE", id="repels"),
        pytest.param("R..A.", "1,0 E; 2,0 E; 3,0 E", id="head on is a tie"),
        pytest.param("Q... .... .... ...P", "1,1 SE; 2,2 SE; 3,3 SE", id="so is a diagonal"),
        pytest.param("Q... .... ...A ....", "1,1 SE; 2,2 SE; 3,2 E", id="slanted to straight"),
        pytest.param("R... .A..", "1,0 E; 2,0 E; 3,0 E", id="starting inside"),
        pytest.param("R... .... ..A.", "1,0 E; 2,0 E; 3,0 E", id="passing outside"),
        pytest.param("R... | ..A.", "1,0 E; 2,0,1 EU", id="upwards"),
        pytest.param("R... .... | .... ..A.", "1,0 E; 2,0 E; 3,0 E", id="up or south is a tie"),
        pytest.param("..A. R... ..A.", "1,1 E; 2,1 E; 3,1 E", id="two that cancel"),
        pytest.param("..P. R... ..A.", "1,1 E; 2,2 SE", id="two that agree"),
        pytest.param("Q... .... MMMA", "1,1 SE; 2,1 NE; 3,1 E", id="by a flat-wall bounce"),
    ],
)
def test_bends(rows, expected):
    assert path(rows) == beams(expected)


def test_fields_entered_at_once_add_their_vectors_and_are_no_vote():
    rows = "...b. ..... R.... ..A.. ....."
    assert path(rows, b="gravity pull=attract radius=2") == beams("1,2 E; 2,1 NE; 3,0 NE")


def test_a_field_that_the_beam_is_already_in_has_no_say():
    rows = ".b... ..... R.... ..A.. ....."
    assert path(rows, b="gravity pull=attract radius=2") == beams("1,2 E; 2,3 SE")


def test_it_bends_again_each_time_that_it_enters():
    # The empty lane runs past the sphere, off the mirror block, and into the field from behind.
    assert path("R.....M .A.....") == beams(
        "1,0 E; 2,0 E; 3,0 E; 4,0 E; 5,0 E; 5,0 W; 4,0 W; 3,0 W; 2,0 W; 1,1 SW"
    )


def test_a_jump_into_a_field_bends_nothing_but_a_step_from_the_twin_does():
    assert path("Ro... ..... ..o.. ...A.") == beams("1,0 E; 3,2 E; 4,2 E")
    assert path("Ro... ..... .o... ...A.") == beams("1,0 E; 2,2 E; 3,3 SE")


def test_the_piece_in_the_cell_meets_the_new_heading():
    # Heading east, the beam would run along this mirror's edge.
    assert path(".... Rx.. ..A.", x="support mirror=white facing=N") == beams("1,1 E; 2,0 NE")
    assert seen(sketch("Rx. ..A", x="receiver color=red facing=N", **SPHERES)) == ["red"]


def test_a_bend_ends_a_segment_and_a_piece_in_that_cell_ends_no_second():
    assert trace(sketch("R.. ..A", "segments = 1", **SPHERES)).cuts == [(1, 0, 0)]
    assert path("Rk. ..A", "segments = 2") == beams("1,0 E; 2,1 SE")


def test_resizing_goes_round_and_moves_the_bend():
    level = sketch("R..... .....A", **SPHERES)
    turns = ["", "resize 5,1", "resize 5,1 back", "resize 5,1; " * 3]
    assert [after(level, moves).board.pieces[5, 1, 0].radius for moves in turns] == [1, 2, 3, 1]
    assert "4,1 SE red" in light(level, "resize 5,1")
