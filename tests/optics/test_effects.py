"""What each piece says that it does to a beam, and which pieces end a segment."""

import pytest

from beamwright.optics.colors import LIGHT_COLORS
from beamwright.optics.geometry import DIRECTIONS
from beamwright.words.explanations import describe_effects, explain_light
from support.sketches import after, light, piece, sketch


@pytest.mark.parametrize(
    ("words", "color", "effect"),
    [
        ("support mirror=red facing=NW", "yellow", "reflects red, and lets green through"),
        (
            "support mirror=red facing=W",
            "yellow",
            "reflects red straight back, and lets green through",
        ),
        ("support mirror=red facing=NW", "cyan", "lets cyan light through"),
        ("support mirror=black facing=NW", "red", "reflects red, and lets red through"),
        (
            "support mirror=red facing=N",
            "white",
            "lets red slip along its edge, and stops cyan at its edge",
        ),
        ("support mirror=red facing=N", "blue", "stops blue light at its edge"),
        ("support facing=N", "blue", "lets blue light through"),
        ("mirror slant=slash", "white", "reflects white light"),
        ("glass color=cyan", "yellow", "lets green through, and stops red"),
        ("filter_sphere mirror=black", "white", "stops white light"),
        ("reflect_sphere mirror=blue", "cyan", "reflects blue straight back, and stops green"),
        ("reflect_sphere", "cyan", "lets cyan light through"),
        ("prism", "red", "lets red light through"),
        ("prism", "magenta", "splits magenta light into red and blue"),
        ("brick", "yellow", "changes yellow light to cyan"),
        ("brick", "white", "lets white light through"),
        ("portal pair=p", "red", "sends red light out of its twin"),
        ("concentrator facing=N", "red", "gathers red light into its beam"),
        ("receiver color=red through", "blue", "gets blue light"),
        ("receiver color=red facing=E", "red", "cannot see red light from that side"),
        ("door when=a", "red", "stops red light"),
        ("door when=a invert", "red", "lets red light through"),
        ("wire", "red", "lets red light through"),
        ("slot", "red", "lets red light through"),
    ],
)
def test_a_beam_heading_east(words, color, effect):
    effects = piece(words).list_effects(DIRECTIONS["E"], LIGHT_COLORS[color])
    assert describe_effects(effects) == [effect]


@pytest.mark.parametrize(
    ("tint", "effect"),
    [
        ("red", "reflects red straight back, and stops green"),
        ("white", "reflects yellow light straight back"),
        ("blue", "stops yellow light"),
    ],
)
def test_a_yellow_beam_at_a_mirror_block(tint, effect):
    level = sketch("Y.x", Y="sender color=yellow facing=E", x=f"mirror_block color={tint}")
    assert explain_light(after(level).outcome, (2, 0, 0)) == [effect]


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
