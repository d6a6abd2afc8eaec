"""Shows the solids of pieces in a browser, at the size of a phone's cell and without the game."""

import base64
import io
from pathlib import Path

from PIL import Image, ImageChops

from support.bundles import SOURCES, add_bundle

_PLAIN_DIFFERENCE = 40  # of a pixel's 255 levels of grey


class Showcase:
    def __init__(self, page, sources=SOURCES):
        add_bundle(page, Path(__file__).with_suffix(".js"), sources)
        self._page = page

    def draw(self, looks, *, is_faded=False):
        """Draw each look, and return its `calls` to the graphics card and if it `isOneMesh`."""
        script = "([looks, isFaded]) => looks.map(look => showcase.draw(look, isFaded))"
        return self._page.evaluate(script, [looks, is_faded])

    def photograph(self, look):
        address = self._page.evaluate("look => showcase.photograph(look)", look)
        return Image.open(io.BytesIO(base64.b64decode(address.partition(",")[2]))).convert("RGB")

    def release(self):
        self._page.evaluate("showcase.release()")

    def count_resources(self):
        """Return how many geometries, textures and programs the graphics card holds."""
        return self._page.evaluate("showcase.count()")


def count_differences(first, second):
    """Return how many pixels of two photographs plainly differ, even in greyscale."""
    difference = ImageChops.difference(first.convert("L"), second.convert("L"))
    return sum(difference.histogram()[_PLAIN_DIFFERENCE:])
