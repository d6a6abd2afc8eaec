"""Works out where each level of a chapter stands on the map.

The main path zigzags, and each branch leaves it on the outside of a bend, so none crosses it.
"""

from typing import NamedTuple

from beamwright.level.chapters import Chapter

# Heights are in rem, and widths in percent of the track.
_MARGIN = 1.9
_WIDE_BEND, _WIDE_REACH, _WIDE_STEP = 2.2, 3.2, 8
_NARROW_ROW, _NARROW_BEND = 2.55, 12
_NARROW_STEP, _LEAST_NARROW_STEP = 20, 16.6
_TWO_ROWS = 3.6


class Spot(NamedTuple):
    x: float  # both in percent of a chapter's track
    y: float


class Track(NamedTuple):
    spots: dict[str, Spot]  # by level id
    height: float  # in rem


def lay_out_wide(chapter: Chapter, *, leftwards: bool) -> Track:
    """Run the main path across, with its branches in a lane above it and a lane below."""
    xs = dict(zip(chapter.main_path, _spread(len(chapter.main_path)), strict=True))
    points: dict[str, tuple[float, float]] = {}
    for mains, y, reach in (
        (chapter.main_path[::2], 0.0, -_WIDE_REACH),
        (chapter.main_path[1::2], _WIDE_BEND, _WIDE_REACH),
    ):
        points |= {main: (xs[main], y) for main in mains}
        wanted = {
            side: xs[main] + _WIDE_STEP / 2 for main in mains for side in chapter.branches[main]
        }
        placed = _space_out(wanted)
        for main in mains:
            lane = [placed[side] for side in chapter.branches[main]]
            if lane and abs(lane[-1] - xs[main]) < abs(lane[0] - xs[main]):
                lane.reverse()  # it was pushed back, so it runs the other way
            points |= {e: (x, y + reach) for e, x in zip(chapter.branches[main], lane, strict=True)}
    return _fit({each: (100 - x if leftwards else x, y) for each, (x, y) in points.items()})


def lay_out_narrow(chapter: Chapter) -> Track:
    """Run the main path down, with its branches to either side. Without any, two rows will do."""
    path = chapter.main_path
    if not any(chapter.branches.values()):
        there, back = _spread((len(path) + 1) // 2), _spread(len(path) // 2)[::-1]
        rows = [*((x, 0.0) for x in there), *((x, _TWO_ROWS) for x in back)]
        return _fit(dict(zip(path, rows, strict=True)))
    points = {}
    for row, (main, sides) in enumerate(chapter.branches.items()):
        outwards = 1 if row % 2 else -1
        # A long branch closes up, and then pushes its main level towards the middle.
        bend = min(_NARROW_BEND, 50 - _LEAST_NARROW_STEP * len(sides))
        step = min(_NARROW_STEP, (50 - bend) / max(len(sides), 1))
        for at, each in enumerate((main, *sides)):
            points[each] = (50 + outwards * (bend + at * step), row * _NARROW_ROW)
    return _fit(points)


def _spread(count: int) -> list[float]:
    return [100 * at / max(count - 1, 1) for at in range(count)]


def _space_out(wanted: dict[str, float]) -> dict[str, float]:
    """Move a lane's levels a step apart, and back from its end, where the beam leaves."""
    placed, least = {}, 0.0
    for each, x in wanted.items():
        placed[each] = max(x, least)
        least = placed[each] + _WIDE_STEP
    most = 100 - _WIDE_STEP * 0.6
    for each in reversed(placed):
        placed[each] = min(placed[each], most)
        most = placed[each] - _WIDE_STEP
    return placed


def _fit(points: dict[str, tuple[float, float]]) -> Track:
    """Return the lowest track that holds these points, whose `y` is in rem."""
    ys = [y for _, y in points.values()]
    top, height = min(ys) - _MARGIN, max(ys) - min(ys) + 2 * _MARGIN
    spots = {
        each: Spot(round(x, 1), round(100 * (y - top) / height, 1))
        for each, (x, y) in points.items()
    }
    return Track(spots, round(height, 2))
