"""The SVG picture, read back as XML."""

import os
import random
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from beamwright import svg
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.optics.colors import COLOR_NAMES, RED
from beamwright.optics.geometry import DIRECTIONS
from beamwright.pieces import KINDS, Sender
from beamwright.svg import draw_svg
from beamwright.svg.drawings import DRAWINGS
from beamwright.svg.markup import measure_ems, wrap
from beamwright.svg.palette import LIGHT
from beamwright.world.board import Board
from beamwright.world.state import Position, play, settle
from support.boards import level
from support.random_boards import random_state
from support.shipped import CHAMBERS, CLASSIC, ENIGMA
from support.sketches import OPEN, after, sketch

NS = "{http://www.w3.org/2000/svg}"
HARMLESS = {
    *("svg", "title", "desc", "defs", "g", "use", "path", "rect", "circle", "text"),
    *("linearGradient", "stop", "pattern", "filter", "feGaussianBlur"),
}
NAMES = {tone: name for name, tone in LIGHT.items()}


def drawn(shown, state=None):
    """The picture, which must be well-formed, harmless, and refer only to what it defines."""
    text = draw_svg(shown, settle(state or shown.opening))
    root = ElementTree.fromstring(text.encode())
    assert {each.tag.removeprefix(NS) for each in root.iter()} <= HARMLESS
    ids = [each.get("id") for each in root.iterfind(".//*[@id]")]
    assert len(ids) == len(set(ids))
    for each in root.iter():
        for name, value in each.items():
            assert not name.startswith("on")
            if name == "href" or "url(" in value:
                assert re.fullmatch(r"(?:url\()?#(\w+)\)?", value)[1] in ids
    return root


def bare(state):
    return Level(id="test", title="Test", opening=state)


def alone(piece):
    return bare(Position(Board((1, 1, 1), {(0, 0, 0): piece}), {}))


def words_in(root):
    return [each.text for each in root.iter(f"{NS}text")]


def strokes_in(root):
    """The layer, the colour and both ends of each beam's core."""
    for group in root.iterfind(".//*[@data-beams]"):
        for path in group:
            for stroke in path.get("d").split("M")[1:]:
                ends = map(float, stroke.split())
                yield int(group.get("data-beams")), NAMES[path.get("stroke")], *ends


def arrows_in(root):
    """The layer, the colour, the way and the place of each arrow."""
    for layer in root.iterfind(".//*[@data-layer]"):
        for holder in layer.iterfind("./*/*[@data-way]/.."):
            place = map(float, re.findall(r"[-\d.]+", holder.get("transform")))
            color, way = NAMES[holder[0].get("color")], int(holder[0].get("data-way"))
            yield int(layer.get("data-layer")), color, way, *place


def light_drawn(root):
    """The middle of each half step along the strokes."""
    points = set()
    for z, color, x1, y1, x2, y2 in strokes_in(root):
        # Each end is rounded alone, as a lane between two mirrors can fall short at both.
        steps = max(abs(round(b / 50) - round(a / 50)) for a, b in ((x1, x2), (y1, y2)))
        for part in ((n + 0.5) / steps for n in range(steps)):
            points.add((z, color, x1 + part * (x2 - x1), y1 + part * (y2 - y1)))
    return points


def light_traced(outcome):
    """The middle of each half step that light takes across a cell."""
    points = set()
    for start, end, (dx, dy, dz), color, late, early in outcome.light.segments:
        halves = 2 * max(abs(a - b) for a, b in zip(start, end, strict=True))
        for part in ((n + 0.5) / 2 for n in range(late, halves - early)):
            x, y, z = start[0] + part * dx, start[1] + part * dy, start[2] + part * dz
            if (dx or dy) and outcome.board.contains((round(x), round(y), round(z))):
                points.add((round(z), COLOR_NAMES[color], 100 * x + 50, 100 * y + 50))
    return points


def strays(points, others):
    """Beams that share a track lie a little to either side of it."""
    return [
        (z, color, x, y)
        for z, color, x, y in points
        if not any((z, color) == o[:2] and max(abs(x - o[2]), abs(y - o[3])) < 25 for o in others)
    ]


def assert_light_is_true(shown, state):
    root, outcome = drawn(shown, state), state.outcome
    picture, trace = light_drawn(root), light_traced(outcome)
    assert not strays(picture, trace)
    assert not strays(trace, picture)
    arrows = list(arrows_in(root))
    for (x, y, z), (_, _, way), color in outcome.light.beams:
        near = (
            a[:3] for a in arrows if max(abs(a[3] - 100 * x - 50), abs(a[4] - 100 * y - 50)) < 85
        )
        assert not way or (z, COLOR_NAMES[color], way) in near


def test_a_beam_runs_from_its_sender_by_a_mirror_to_the_edge():
    root = drawn(level("R.b ..."))
    assert sorted(strokes_in(root)) == [(0, "red", 50, 50, 250, 50), (0, "red", 250, 50, 250, 200)]
    assert not list(arrows_in(root))


def test_a_beam_and_its_return_have_arrowheads_that_point_their_own_ways():
    root = drawn(sketch("R..M"))
    outlines = root.find(".//*[@data-arrowheads]")[0].get("d").replace("z", "").split("M")[1:]
    heads = [list(map(float, outline.split())) for outline in outlines]
    # Each outline begins at its tip, and goes on to a barb.
    ways = sorted((y > 50, tip > barb, round(tip, -2)) for tip, y, barb, *_ in heads)
    assert ways == [(is_out, is_out, x) for is_out in (False, True) for x in (100, 200)]


@pytest.mark.parametrize(("color", "threads"), [("green", 0), ("blue", 0), ("cyan", 2)])
def test_only_cyan_is_twined(color, threads):
    root = drawn(sketch("X..", X=f"sender color={color} facing=E"))
    twines = root.iterfind(".//*[@data-twine]/*")
    assert sum(each.get("d").count("M") for each in twines) == threads


def test_upright_light_has_an_arrow_in_each_layer_that_it_reaches():
    board = Board((1, 1, 3), {(0, 0, 1): Sender(RED, facing=DIRECTIONS["U"])})
    root = drawn(bare(Position(board, {})))
    assert [arrow[:3] for arrow in arrows_in(root)] == [(1, "red", 1), (2, "red", 1)]
    assert {"Layer 1", "Layer 3", "light going up"} <= set(words_in(root))
    assert "light going down" not in words_in(root)


def test_beams_on_one_track_lie_side_by_side():
    senders = {(0, 0, 0): Sender(1, facing=(1, 0, 0)), (2, 0, 0): Sender(4, facing=(-1, 0, 0))}
    red, blue = strokes_in(drawn(bare(Position(Board((3, 1, 1), senders), {}))))
    assert abs(red[3] - blue[3]) > 10


def test_every_shipped_level_is_drawn_with_the_light_of_its_trace():
    for shipped in (*CLASSIC, *ENIGMA):
        assert_light_is_true(shipped, play(shipped.opening, shipped.solution))


@pytest.mark.parametrize("size", [(6, 5, 1), (4, 4, 3)])
def test_random_boards_are_drawn_with_the_light_of_their_traces(size):
    for seed in range(40):
        state = random_state(random.Random(seed), size)
        assert_light_is_true(bare(state), state)


def test_every_kind_has_a_drawing_unlike_the_others():
    boards = [each.opening.board for each in (*CLASSIC, *ENIGMA)]
    boards += (random_state(random.Random(seed), (6, 5, 3)).board for seed in range(40))
    samples = {piece.kind: piece for board in boards for piece in board.pieces.values()}
    assert samples.keys() >= KINDS.keys()
    pictures = {ElementTree.tostring(drawn(alone(samples[k])).find(f"{NS}defs")) for k in KINDS}
    assert len(pictures) == len(KINDS)
    assert len(set(map(DRAWINGS.get, KINDS.keys() & DRAWINGS))) == len(KINDS.keys() & DRAWINGS)


def test_a_new_kind_gets_its_initial_and_its_colour():
    class Zapper(Sender):
        kind = "zapper"

    root = drawn(alone(Zapper(RED, facing=DIRECTIONS["S"])))
    assert "Z" in words_in(root)
    assert root.find(f".//*[@color='{LIGHT['red']}']/*[@transform='rotate(90)']") is not None


def test_the_words_tell_the_position():
    shown = level("R._ ..e", 'title = "Hello"\ntip = "A tip."\npar = 2', mirror=2, brick=0)
    root = drawn(shown)
    assert words_in(root) == ["Hello", "0 of 1 receiver lit · par 2", "A tip.", "2 mirrors"]
    assert root.findtext(f"{NS}title") == "Hello"
    description = "A light puzzle of 3 × 2 cells, 0 of 1 receiver lit, par 2. A tip."
    assert root.findtext(f"{NS}desc") == description
    first = CLASSIC[0]
    assert "Cleared · 1 move · par 1" in words_in(drawn(first, play(first.opening, first.solution)))


def test_each_walker_is_drawn():
    for chamber in CHAMBERS:
        assert len(drawn(chamber).findall(".//*[@data-walker]")) == len(chamber.opening.walkers)


@pytest.mark.parametrize(
    "text", ["<script>x()</script>", '"><a href="//x">', "]]> &amp; &x; <!--", "é 光 🙂 שלום"]
)
def test_markup_stays_text(text):
    root = drawn(replace(level("R.r"), title=text, tip=text))
    assert root.findtext(f"{NS}title") == text
    assert text in words_in(root)


def test_what_xml_forbids_is_left_out():
    root = drawn(replace(level("R.r"), title="a\0\x1b\x9b\ud800\uffffb\r\nc", tip="\x07"))
    assert root.findtext(f"{NS}title") == words_in(root)[0] == "ab c"


@pytest.mark.parametrize("text", ["word " * 50_000, "W" * 250_000, "光" * 80_000], ids=len)
def test_long_text_is_wrapped_and_cut(text):
    lines = wrap(text, 20, 3)
    assert [line.endswith("…") for line in lines] == [False, False, True]
    assert max(map(measure_ems, lines)) <= 20
    root = drawn(replace(level("R.r"), title=text, tip=text))
    assert len("".join(root.itertext())) < 3000


def test_lines_break_between_words():
    assert wrap("one two three", 5, 3) == ["one two", "three"]


def test_the_bytes_do_not_depend_on_the_run():
    script = (
        "import sys; from beamwright.level.shipped import ShippedLevels as S;"
        "from beamwright.svg import draw_svg; level = S()['the-tower'];"
        "from beamwright.world.state import settle;"
        "sys.stdout.buffer.write(draw_svg(level, settle(level.opening)).encode())"
    )
    seeded = os.environ | {"PYTHONHASHSEED": "1"}
    tower = next(each for each in ENIGMA if each.id == "the-tower")
    output = subprocess.check_output([sys.executable, "-c", script], env=seeded)
    assert output == draw_svg(tower, settle(tower.opening)).encode()


def test_too_much_light_is_refused_with_the_limit(monkeypatch):
    monkeypatch.setattr(svg, "MOST_BEAMS", 3)
    with pytest.raises(BeamwrightError, match=r"too much light to draw.*the limit is 3\b"):
        drawn(level("R....r"))


def test_the_colours_of_light_are_the_games():
    palette = Path(__file__).parents[2] / "web/src/paint/palette.js"
    assert dict(re.findall(r'^  (\w+): "(#\w+)",$', palette.read_text(), re.MULTILINE)) == LIGHT


def test_an_open_board_draws_nothing_in_its_empty_cells():
    assert ElementTree.tostring(drawn(sketch("R.. ..r", OPEN))) == ElementTree.tostring(
        drawn(sketch("R.. ..r"))
    )


def test_an_open_board_counts_pieces_and_names_every_item():
    shown = sketch("R.. r..", OPEN, {"splitter": 1, "black_mirror": 1, "red_glass": 2, "bender": 1})
    root = drawn(shown, after(shown, "place bender 2,0; turn 2,0; move 2,0 1,0"))
    assert words_in(root)[1] == "Cleared · 1 piece"
    assert words_in(root)[2:] == ["1 splitter", "2 red glasses", "1 holder splitter"]
    assert root.find(".//*[@transform='rotate(-22.5)']") is not None
    assert_light_is_true(shown, after(shown, "place bender 1,0"))
