"""Every chapter's place looks different, and none makes the light or the pieces harder to read."""

from functools import cache
from itertools import combinations

import pytest
from PIL import ImageChops, ImageColor, ImageStat

from beamwright import parse_level
from beamwright.app.editor.starters import make_starter
from beamwright.app.ui.places import PLACES
from beamwright.pieces import KINDS
from beamwright.scene.board import build_icon, build_scene
from beamwright.scene.looks import make_icon_look
from beamwright.world.state import settle
from support.gallery import CELL, Gallery
from support.player import PHONE, go, photo
from support.rest import wait_for_rest

NAMES = [place for chapters in PLACES.values() for place in chapters.values()]
COLORS = ("red", "green", "blue", "yellow", "cyan", "magenta", "white")
RED = "#ff4d6d"  # the dimmest light
LINEAR = [v / 255 / 12.92 if v < 11 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]


def weigh(color):
    red, green, blue = color
    return 0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue]


def find_luminance(image, share):
    """Return the luminance that this share of the pixels do not exceed."""
    pixels = image.width * image.height
    left = share * pixels
    for luminance, count in sorted((weigh(color), n) for n, color in image.getcolors(pixels)):
        left -= count
        if left <= 0:
            return luminance
    raise ValueError(share)


def contrast(lighter, darker):
    """Return the contrast ratio of two luminances, as WCAG defines it."""
    return (lighter + 0.05) / (darker + 0.05)


def measure_difference(first, second):
    """Return the root mean square of the difference, in levels out of 255."""
    return max(ImageStat.Stat(ImageChops.difference(first, second)).rms)


def find_lookalikes(images, least):
    pairs = combinations(images, 2)
    return [(a, b) for a, b in pairs if measure_difference(images[a], images[b]) < least]


@cache
def build_beams():
    """Return a scene in which each colour shines along a row, with an empty row under each."""
    rows = "".join(f"{letter} . . . .\n. . . . .\n" for letter in "ABCDEFG")
    legend = "".join(
        f'{letter} = {{ kind = "sender", color = "{color}", facing = "E" }}\n'
        for letter, color in zip("ABCDEFG", COLORS, strict=True)
    )
    last = 'z = { kind = "receiver", color = "red" }'
    level = parse_level(f"map = '''\n{rows}z . . . .\n'''\n[legend]\n{legend}{last}")
    return build_scene(settle(level.opening).outcome, patterns=False)


def make_bare_scene(columns, rows):
    return build_beams() | {"columns": columns, "rows": rows, "pieces": [], "beams": []}


def find_beam_luminance(image, y):
    """Return what three quarters of a beam reach. It looks across, since cyan winds about."""
    sections = (image.crop((x, y - 4, x + 1, y + 4)) for x in range(2 * CELL, 4 * CELL))
    return sorted(find_luminance(section, 1) for section in sections)[CELL // 2]


def measure_beams(gallery, place):
    """Return the contrast of each colour's beam with the lightest part of the bench."""
    lit = gallery.paint(build_beams(), place)
    bench = find_luminance(gallery.paint(make_bare_scene(4, 4), place), 0.99)
    middles = (round((2 * row + 0.5) * CELL) for row in range(len(COLORS)))
    return [contrast(find_beam_luminance(lit, y), bench) for y in middles]


def measure_pieces(gallery, place):
    """Return the contrast of the lightest twentieth of each kind's cell with the bare cell."""
    looks = [build_icon(make_icon_look(make_starter(kind)))["pieces"][0][2] for kind in KINDS]
    bare = make_bare_scene(len(looks), 1)
    pieces = [(column, 0, look) for column, look in enumerate(looks)]
    empty, full = gallery.paint(bare, place), gallery.paint(bare | {"pieces": pieces}, place)
    cells = [(column * CELL, 0, (column + 1) * CELL, CELL) for column in range(len(looks))]
    return [
        contrast(find_luminance(full.crop(cell), 0.95), find_luminance(empty.crop(cell), 0.5))
        for cell in cells
    ]


@pytest.fixture(scope="module")
def gallery(browser):
    with browser.new_page() as page:
        yield Gallery(page)


@pytest.fixture(scope="module")
def plain_beams(gallery):
    return measure_beams(gallery, None)


@pytest.fixture(scope="module")
def plain_pieces(gallery):
    return measure_pieces(gallery, None)


@pytest.mark.parametrize("place", NAMES)
def test_in_greyscale_every_beam_stands_out_as_on_the_plain_bench(gallery, plain_beams, place):
    for color, here, plain in zip(COLORS, measure_beams(gallery, place), plain_beams, strict=True):
        assert here >= max(4.5, 0.9 * plain), color


@pytest.mark.parametrize("place", NAMES)
def test_in_greyscale_every_piece_stands_out_as_on_the_plain_bench(gallery, plain_pieces, place):
    for kind, here, plain in zip(KINDS, measure_pieces(gallery, place), plain_pieces, strict=True):
        assert here >= 0.9 * plain, kind


@pytest.mark.parametrize("place", NAMES)
def test_the_dimmest_light_is_brighter_than_the_backdrop_and_the_3d_floor(gallery, place):
    red, backdrop = weigh(ImageColor.getrgb(RED)), gallery.photograph_backdrop(place)
    assert find_luminance(backdrop, 1) < 0.75 * red
    assert contrast(red, find_luminance(backdrop, 0.9)) >= 3
    assert contrast(red, find_luminance(gallery.pave(place), 0.99)) >= 3


def test_no_two_backdrops_look_alike_even_in_greyscale(gallery):
    backdrops = {place: gallery.photograph_backdrop(place) for place in NAMES}
    assert find_lookalikes(backdrops, 12) == []
    assert find_lookalikes({place: each.convert("L") for place, each in backdrops.items()}, 8) == []


def test_no_two_benches_look_alike(gallery):
    benches = {place: gallery.paint(make_bare_scene(4, 4), place) for place in (None, *NAMES)}
    assert find_lookalikes(benches, 4) == []


@pytest.mark.parametrize("device", [{}, PHONE], ids=["desktop", "phone"])
def test_in_play_the_place_shows_behind_the_board_and_under_it(resume, device):
    page = resume("#play/classic-04", **device)
    for route, is_warm in (("#play/classic-04", True), ("#play/classic-24", False)):
        go(page, route)
        wait_for_rest(page)
        for part in (photo(page).crop((0, 0, 8, 8)), photo(page.locator(".bench canvas"))):
            red, _, blue = ImageStat.Stat(part).median
            assert (red > blue) == is_warm


def test_with_forced_colours_there_is_no_backdrop(resume):
    page = resume("#play/classic-04", forced_colors="active")
    edge = photo(page).crop((0, 0, 8, page.viewport_size["height"]))
    assert len(edge.getcolors()) == 1
