"""Every beam colour at every mirror colour. The tables are written out, and never computed.

A row is a beam and a column a mirror, by initial: K is black, and a dot is no light.
"""

import pytest

from beamwright import trace
from support.sketches import sketch

NAMES = dict(R="red", G="green", B="blue", Y="yellow", C="cyan", M="magenta", W="white", K="black")  # noqa: C408

# What goes on or comes back from glass, a sphere or a block.
TINTED = """
    R G B Y C M W K
R   R . . R . R R .
G   . G . G G . G .
B   . . B . B B B .
Y   R G . Y G R Y .
C   . G B G C B C .
M   R . B R B M M .
W   R G B Y C M W .
"""

# Reflected, then passed.
FACE = """
    R  G  B  Y  C  M  W  K
R   R. .R .R R. .R R. R. RR
G   .G G. .G G. G. .G G. GG
B   .B .B B. .B B. B. B. BB
Y   RG GR .Y Y. GR RG Y. YY
C   .C GB BG GB C. BG C. CC
M   RB .M BR RB BR M. M. MM
W   RC GM BY YB CR MG W. WW
"""

EDGE = """
    R G B Y C M W K
R   R . . R . R R R
G   . G . G G . G G
B   . . B . B B B B
Y   R G . Y G R Y Y
C   . G B G C B C C
M   R . B R B M M M
W   R G B Y C M W W
"""

NORTH, EAST, WEST = ((2, 0, 0), "N"), ((3, 1, 0), "E"), ((1, 1, 0), "W")


def leaving(beam, words, ways):
    """The colour that leaves the piece by each way. No light may leave by another."""
    level = sketch(".... S.x. ....", S=f"sender color={NAMES[beam]} facing=E", x=words)
    on_the_way = {((1, 1, 0), "E"), ((2, 1, 0), "E"), ((0, 1, 0), "W")}
    found = [each for each in trace(level).beams if (each.at, each.heading) not in on_the_way]
    assert {(each.at, each.heading) for each in found} <= set(ways)
    return "".join(
        "".join(each.color[0].upper() for each in found if (each.at, each.heading) == way) or "."
        for way in ways
    )


@pytest.mark.parametrize(
    ("words", "ways", "table", "mirrors"),
    [
        ("support facing=NW mirror=", [NORTH, EAST], FACE, 8),
        ("support facing=SE mirror=", [NORTH, EAST], FACE, 8),
        ("support facing=W mirror=", [WEST, EAST], FACE, 8),
        ("support facing=N mirror=", [EAST], EDGE, 8),
        ("support facing=SU mirror=", [EAST], EDGE, 8),
        ("filter_sphere mirror=", [EAST], TINTED, 8),
        ("reflect_sphere mirror=", [WEST], TINTED, 8),
        ("glass color=", [EAST], TINTED, 7),
        ("pane color=", [EAST], TINTED, 7),
        ("mirror_block color=", [WEST], TINTED, 7),
    ],
    ids=lambda value: value if str(value).endswith("=") else "",
)
def test_every_beam_at_every_mirror(words, ways, table, mirrors):
    columns, *rows = (line.split() for line in table.strip().splitlines())
    expected = {beam: cells[:mirrors] for beam, *cells in rows}
    assert list(expected) == list("RGBYCMW")
    assert expected == {
        beam: [leaving(beam, words + NAMES[mirror], ways) for mirror in columns[:mirrors]]
        for beam in expected
    }


@pytest.mark.parametrize("words", ["support facing=NW", "filter_sphere", "reflect_sphere"])
def test_an_empty_holder_lets_every_colour_by(words):
    assert [leaving(beam, words, [EAST]) for beam in "RGBYCMW"] == list("RGBYCMW")
