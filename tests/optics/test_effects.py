"""What each piece says that it does to a beam, and which pieces end a segment."""

import pytest

from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS
from support.sketches import light, piece, sketch


@pytest.mark.parametrize(
    ("words", "color", "effect"),
    [
        ("support mirror=red facing=NW", "yellow", "red reflected, green passes"),
        ("support mirror=red facing=W", "yellow", "red sent back, green passes"),
        ("support mirror=red facing=NW", "cyan", "cyan passes"),
        ("support mirror=black facing=NW", "red", "red reflected, red passes"),
        ("support mirror=red facing=N", "white", "red passes, cyan absorbed (along the edge)"),
        ("support mirror=red facing=N", "blue", "absorbed (along the edge)"),
        ("support facing=N", "blue", "blue passes"),
        ("mirror slant=slash", "white", "white reflected"),
        ("glass color=cyan", "yellow", "green passes, red absorbed"),
        ("filter_sphere mirror=black", "white", "absorbed"),
        ("reflect_sphere mirror=blue", "cyan", "blue sent back, green absorbed"),
        ("reflect_sphere", "cyan", "cyan passes"),
        ("mirror_block color=red", "yellow", "red reflected, green absorbed"),
        ("mirror_block color=white", "yellow", "yellow reflected"),
        ("mirror_block color=blue", "yellow", "absorbed"),
        ("prism", "red", "red passes"),
        ("prism", "magenta", "red 45° left, blue 45° right"),
        ("brick", "yellow", "cyan out"),
        ("portal pair=p", "red", "goes on from its twin"),
        ("concentrator facing=N", "red", "gathered"),
        ("receiver color=red through", "blue", "counted, passes on"),
        ("receiver color=red facing=E", "red", "misses the front"),
        ("door when=a", "red", "absorbed"),
        ("door when=a invert", "red", "red passes"),
        ("wire", "red", "red passes"),
        ("slot", "red", "red passes"),
    ],
)
def test_a_beam_heading_east(words, color, effect):
    assert piece(words).effect(DIRECTIONS["E"], LIGHT_COLORS[color]) == effect


@pytest.mark.parametrize(
    ("words", "segments"),
    [
        ("receiver color=blue through", 1),
        ("door when=a invert", 1),
        ("support facing=NW", 1),
        ("filter_sphere", 1),
        ("reflect_sphere", 1),
        ("burnable color=red", 1),
        ("concentrator facing=E", 1),  # its beam starts the count afresh
        ("support mirror=blue facing=NW", 2),
        ("filter_sphere mirror=red", 2),
        ("glass color=red", 2),
        ("pane color=red", 2),
        ("prism", 2),
        ("wire", 2),
        ("lever", None),
        ("sensor", None),
        ("gravity pull=repel", None),
        ("sender color=blue facing=N", None),
    ],
)
def test_the_segments_that_red_needs_to_get_past(words, segments):
    lit = [n for n in (1, 2, 3) if "2,0 E red" in light(sketch("Rx.s", f"segments={n}", x=words))]
    assert min(lit, default=None) == segments
