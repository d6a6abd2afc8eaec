"""Renders a game's map, on which one beam joins all the levels and is lit past each cleared one."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.ui.cards import describe_medal, tally, unaided_mark
from beamwright.app.ui.elements import Element, button, el, icon, link
from beamwright.app.ui.thumbnails import Thumbnail
from beamwright.progress.campaign import Totals
from beamwright.progress.records import Record
from beamwright.rating.summary import Summary

Chapters = Sequence[tuple[str, list[Summary]]]

_WIDE_FROM = 960  # pixels: enough for a chapter in one row


class _Spot(NamedTuple):
    x: float  # both in percent of a chapter's track
    y: float


def render_chapter_map(
    context: Context, chapters: Chapters, thumbnail: Thumbnail, up_next: Summary | None
) -> Element:
    campaign, records = context.campaign, context.store.records()
    wide, lit, parts = context.window[0] >= _WIDE_FROM, True, []
    for number, (name, levels) in enumerate(chapters, 1):
        kept = [campaign.record(records, level) for level in levels]
        spots = (
            _lay_out_zigzag(len(levels), number % 2 == 0)
            if wide
            else _lay_out_two_rows(len(levels))
        )
        stops = (
            _render_stop(campaign.number(level), level, record, spot, level is up_next)
            for level, record, spot in zip(levels, kept, spots, strict=True)
        )
        lights = [lit, *(record.cleared for record in kept)]
        lit = lights[-1]
        place = next((at for at, record in enumerate(kept) if not record.cleared), -1)
        shown = levels[place]
        art = thumbnail(f"#play/{shown.id}", partial(campaign.level, shown), place == -1)
        parts.append(
            el(
                "li",
                _render_heading(number, name, art, campaign.totals_of(records, levels)),
                el("div.track", _render_beam(spots, lights), el("ol", *stops)),
            )
        )
    return el("ol.map.wide" if wide else "ol.map", *parts)


def _lay_out_zigzag(count: int, leftwards: bool) -> list[_Spot]:
    xs = _spread(count)
    return [_Spot(x, 68 if at % 2 else 32) for at, x in enumerate(xs[::-1] if leftwards else xs)]


def _lay_out_two_rows(count: int) -> list[_Spot]:
    there, back = _spread((count + 1) // 2), _spread(count // 2)[::-1]
    return [*(_Spot(x, 22) for x in there), *(_Spot(x, 70) for x in back)]


def _spread(count: int) -> list[float]:
    return [round(100 * at / max(count - 1, 1), 1) for at in range(count)]


def _render_heading(number: int, name: str, art: Element, totals: Totals) -> Element:
    words = el("span", el("small", f"Chapter {number} "), name)
    return el("header", art, el("h2", button("chapter", f"chapter {number}", words)), tally(totals))


def _render_beam(spots: list[_Spot], lights: list[bool]) -> Element:
    """Draw the beam from the chapter above, through this one's levels, to the chapter below."""
    way = [_Spot(spots[0].x, -100), *spots, _Spot(spots[-1].x, 100)]
    return el("svg", *_render_lines(way, lights), attrs={"aria-hidden": "true"})


def _render_lines(way: list[_Spot], lights: list[bool]) -> Iterator[Element]:
    for (start, end), lit in zip(pairwise(way), lights, strict=True):
        ends = {"x1": f"{start.x}%", "y1": f"{start.y}%", "x2": f"{end.x}%", "y2": f"{end.y}%"}
        yield el("line.lit" if lit else "line", attrs=ends)


def _render_stop(
    number: str, level: Summary, record: Record, spot: _Spot, up_next: bool
) -> Element:
    at_par, found = record.is_at_par(level.par), len(record.bonuses)
    facts = [
        f"{number} {level.title}",
        describe_medal(at_par=at_par, unaided=record.unaided)
        if record.cleared
        else "next" * up_next,
        f"{found} of {level.bonuses} bonuses" if level.bonuses else "",
    ]
    words = ", ".join(filter(None, facts))
    stop = link(
        "stop" + ".cleared" * record.cleared + ".up-next" * up_next,
        f"#play/{level.id}",
        str(number),
        icon("star") if at_par else None,
        unaided_mark() if record.unaided else None,
        el("span.found" if found == level.bonuses else "span", icon("bonus"))
        if level.bonuses
        else None,
        attrs={"id": f"level-{level.id}", "aria-label": words, "title": words},
    )
    return el("li.spot-on-map", stop, attrs={"style": {"left": f"{spot.x}%", "top": f"{spot.y}%"}})
