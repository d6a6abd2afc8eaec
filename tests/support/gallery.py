"""Shows benches and backdrops in any place, at the size of a phone's cell and without the game."""

import base64
import io
from pathlib import Path

from PIL import Image

from support import ROOT
from support.bundles import add_bundle
from support.player import photo

CELL = 40  # pixels

_SHOW_BACKDROP = """place => {
    gallery.addPlaceStyle(place);
    document.body.innerHTML = `<div data-place="${place}" style="width: 640px; height: 200px">`;
}"""


class Gallery:
    def __init__(self, page):
        add_bundle(page, Path(__file__).with_suffix(".js"))
        page.add_style_tag(path=ROOT / "web" / "style" / "places.css")
        self._page = page

    def paint(self, scene, place):
        """Return a flat board without its rim. With no place, its bench is the plain one."""
        sent = scene | {"place": place}
        return _read(self._page.evaluate("args => gallery.paint(...args)", [sent, CELL]))

    def pave(self, place):
        """Return the floor of a room in 3D, as seen from above."""
        return _read(self._page.evaluate("place => gallery.pave(place, 3, 3)", place))

    def photograph_backdrop(self, place):
        self._page.evaluate(_SHOW_BACKDROP, place)
        return photo(self._page.locator("[data-place]"))


def _read(address):
    return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")
