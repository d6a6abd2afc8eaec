"""Renders the chart of static against observed difficulty, and the same in words and a table."""

from collections.abc import Mapping, Sequence

from beamwright.app.ui.elements import Element, el, user_text
from beamwright.app.ui.tables import fold, table
from beamwright.progress.classroom.findings import HEADINGS, Point, find_surprises
from beamwright.words.speech import count

_LEFT, _TOP, _SIDE = 44, 8, 300  # the plot, in the drawing's units
_VIEW_BOX = f"0 0 {_LEFT + _SIDE + 12} {_TOP + _SIDE + 42}"
_TICKS = (0, 25, 50, 75, 100)
_CAPTION = (
    "Each dot is a level, ranked from 0 to 100 among those with a win: across by its mechanics, "
    "and up by the time and actions that it took. On the beam, the two agree. "
    "A hollow dot is provisional."
)


def chart(points: Sequence[Point], titles: Mapping[str, str]) -> Element:
    named = {verdict: find_surprises(points, verdict) for verdict in HEADINGS}
    numbers = {p.id: n for n, p in enumerate((p for each in named.values() for p in each), 1)}
    lists = [_surprises(v, found, numbers, titles) for v, found in named.items() if found]
    rows = (_row(point, titles[point.id]) for point in points)
    ranks = table("Ranks in the chart", ("Level", "Static", "Observed"), rows)
    return el(
        "div.class-chart",
        _drawing(points, numbers, titles),
        el(
            "div.chart-notes",
            el("p.class-note", _CAPTION),
            *(lists or [el("p.lead", "No level is far from its static rank.")]),
        ),
        fold("The chart as a table", ranks),
    )


def _x(rank: float) -> float:
    return round(_LEFT + _SIDE * rank / 100, 1)


def _y(rank: float) -> float:
    return round(_TOP + _SIDE * (1 - rank / 100), 1)


def _path(style: str, *ranks: tuple[float, float]) -> Element:
    return el(f"path.{style}", attrs={"d": "M" + "L".join(f"{_x(x)} {_y(y)}" for x, y in ranks)})


def _text(style: str, words: str, x: float, y: float) -> Element:
    return el(f"text.{style}", words, attrs={"x": x, "y": y})


def _drawing(
    points: Sequence[Point], numbers: Mapping[str, int], titles: Mapping[str, str]
) -> Element:
    verdicts = [point.verdict for point in points]
    label = (
        f"Static against observed difficulty for {count(len(points), 'level')}: "
        f"{verdicts.count('harder')} harder than expected, {verdicts.count('easier')} easier."
    )
    stems = (
        _path(f"stem.{p.verdict}", (p.static, p.static), (p.static, p.observed)) for p in points
    )
    numbered_last = sorted(points, key=lambda point: point.id in numbers)
    return el(
        "svg.plot",
        *_axes(),
        *stems,
        *(_path(style, (0, 0), (100, 100)) for style in ("beam.glow", "beam")),
        *(_dot(point, numbers.get(point.id), titles[point.id]) for point in numbered_last),
        attrs={"viewBox": _VIEW_BOX, "role": "img", "aria-label": label},
    )


def _axes() -> list[Element]:
    upright = _text("axis", "Observed rank", -_y(50), 9)
    return [
        _path("half.harder", (0, 0), (0, 100), (100, 100)),
        _path("half.easier", (0, 0), (100, 0), (100, 100)),
        *(_path("rule", (tick, 0), (tick, 100)) for tick in _TICKS),
        *(_path("rule", (0, tick), (100, tick)) for tick in _TICKS),
        *(_text("tick", str(tick), _x(tick), _y(0) + 13) for tick in _TICKS),
        *(_text("tick.leftwards", str(tick), _LEFT - 7, _y(tick)) for tick in _TICKS),
        _text("corner.harder", "Harder", _x(3), _y(95)),
        _text("corner.easier.leftwards", "Easier", _x(97), _y(5)),
        _text("axis", "Static rank", _x(50), _y(0) + 33),
        el("g", upright, attrs={"transform": "rotate(-90)"}),
    ]


def _ranks_text(point: Point) -> str:
    return f"static {point.static:.0f}, observed {point.observed:.0f}"


def _dot(point: Point, number: int | None, title: str) -> Element:
    x, y = _x(point.static), _y(point.observed)
    return el(
        f"g.dot.{point.verdict}" + ("" if point.rated else ".hollow"),
        el("title", f"{title}: {_ranks_text(point)}"),
        el("circle", attrs={"cx": x, "cy": y, "r": 8 if number else 3.6}),
        _text("number", str(number), x, y) if number else None,
    )


def _surprises(
    verdict: str, points: Sequence[Point], numbers: Mapping[str, int], titles: Mapping[str, str]
) -> Element:
    items = (
        el(
            "li",
            el("span.badge", str(numbers[point.id])),
            el("b", " ", user_text(titles[point.id]), " "),
            el("small", _ranks_text(point) + ("" if point.rated else ", provisional")),
        )
        for point in points
    )
    return el(f"div.surprises.{verdict}", el("h3", HEADINGS[verdict]), el("ul", *items))


def _row(point: Point, title: str) -> Element:
    return el(
        "tr",
        el("th", user_text(title), attrs={"scope": "row"}),
        el("td", f"{point.static:.0f}"),
        el("td", f"{point.observed:.0f}"),
    )
