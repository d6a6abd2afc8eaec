"""Times real clicks through all levels, from the click to the written save."""

import math
from statistics import median

from beamwright.level.shipped import shipped_levels
from bench.figure import Figure
from bench.hand import Hand
from support.player import DESKTOP, classic
from support.server import Server

SLOW_LEVEL_CLICKS = 100
MOST_REPLAYED_LEVELS = 8


def percentile_99(times):
    """Go by rank, so that of fewer than 100 clicks it is the slowest."""
    return sorted(times)[math.ceil(0.99 * len(times)) - 1]


def find_slowest_level(times):
    return max(times, key=lambda name: percentile_99(times[name]))


def measure_levels(browser, url):
    """Make one pass over all levels. Whichever is then the slowest is played on to 100 clicks."""
    levels = {level.id: level for level in shipped_levels()}
    with browser.new_context(**DESKTOP) as context:
        hand = Hand(context, url)
        times = {name: hand.play(level) for name, level in levels.items()}
        first_pass = [time for each in times.values() for time in each]
        for _ in range(MOST_REPLAYED_LEVELS):
            name = find_slowest_level(times)
            while len(times[name]) < SLOW_LEVEL_CLICKS:
                times[name] += hand.play(levels[name])
    name, frame = find_slowest_level(times), hand.frame
    worst = f"The whole click on the slowest level ({name}, {len(times[name])} clicks)"
    return [
        Figure(worst, percentile_99(times[name]), frame, "ms", at_most=1),
        Figure(
            f"... over all {len(first_pass)} first clicks", percentile_99(first_pass), frame, "ms"
        ),
        Figure("... the median of those", median(first_pass), frame, "ms"),
        Figure("... the slowest of those", max(first_pass), frame, "ms"),
    ]


def measure_throttled(browser, url):
    with browser.new_context(**DESKTOP) as context:
        hand = Hand(context, url, slowed=4)
        times = [time for number in range(1, 31) for time in hand.play(classic(number))]
    return Figure("The median click in Classic, throttled 4 times", median(times), hand.frame, "ms")


def measure(browser):
    url = Server().url
    return [*measure_levels(browser, url), measure_throttled(browser, url)]
