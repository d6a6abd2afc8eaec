"""Times the preview of each aim and action, from a real mouse move to the patched page."""

from statistics import median

from beamwright.level.shipped import shipped_levels
from bench.clicks import percentile_99
from bench.figure import Figure
from bench.hand import Hand
from support.player import DESKTOP
from support.server import Server


def measure(browser):
    with browser.new_context(**DESKTOP) as context:
        hand = Hand(context, Server().url)
        times = [time for level in shipped_levels() for time in hand.try_previews(level)]
    return [
        Figure(f"A preview, of {len(times)}", percentile_99(times), hand.frame, "ms", at_most=1),
        Figure("... the median of those", median(times), hand.frame, "ms"),
    ]
