"""Renders a game's map: a beam along each chapter's main path, lit past each cleared level."""

from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise

from beamwright.app.context import Context
from beamwright.app.menus.map_layout import Spot, Track, lay_out_narrow, lay_out_wide
from beamwright.app.menus.milestone_links import render_chapter_link
from beamwright.app.ui.cards import describe_medal, tally, unaided_mark
from beamwright.app.ui.elements import Element, button, el, icon, link
from beamwright.app.ui.places import find_place
from beamwright.app.ui.thumbnails import Thumbnail
from beamwright.level.chapters import Chapter
from beamwright.progress.campaign import Campaign
from beamwright.progress.milestones import Milestone
from beamwright.progress.records import Record
from beamwright.rating.summary import Summary

_WIDE_FROM = 960  # pixels: enough for a chapter in one row


def render_chapter_map(
    context: Context, game: str, thumbnail: Thumbnail, up_next: Summary | None
) -> Element:
    campaign, records = context.campaign, context.store.records()
    wide, is_entry_lit, parts = context.window[0] >= _WIDE_FROM, True, []
    for number, chapter in enumerate(campaign.chapters[game], 1):
        levels = [campaign.summaries[each] for each in chapter.level_ids]
        kept = {level.id: campaign.record(records, level) for level in levels}
        track = (
            lay_out_wide(chapter, leftwards=number % 2 == 0) if wide else lay_out_narrow(chapter)
        )
        stops = (
            _render_stop(
                campaign,
                chapter,
                each,
                kept[each.id],
                track.spots[each.id],
                up_next=each is up_next,
            )
            for each in levels
        )
        lines = _render_lines(chapter, track, kept, is_entry_lit=is_entry_lit)
        is_entry_lit = kept[chapter.main_path[-1]].cleared
        uncleared = [each for each in chapter.main_path if not kept[each].cleared]
        shown = campaign.summaries[uncleared[0] if uncleared else chapter.main_path[-1]]
        name = el("span", el("small", f"Chapter {number} "), chapter.title)
        parts.append(
            el(
                "li",
                el(
                    "header",
                    thumbnail(f"#play/{shown.id}", partial(campaign.level, shown), not uncleared),
                    el("h2", button("chapter", f"chapter {number}", name)),
                    tally(campaign.totals_of(records, levels)),
                    render_chapter_link(context, Milestone(game, number)),
                ),
                el(
                    "div.track",
                    el("svg", *lines, attrs={"aria-hidden": "true"}),
                    el("ol", *stops),
                    attrs={"style": {"height": f"{track.height}rem"}},
                ),
                attrs={"data-place": find_place(game, chapter.title)},
            )
        )
    return el("ol.map.wide" if wide else "ol.map", *parts)


def _render_lines(
    chapter: Chapter, track: Track, kept: Mapping[str, Record], *, is_entry_lit: bool
) -> Iterator[Element]:
    """Draw the branches, then the beam from the chapter above to the chapter below."""
    spots, path = track.spots, chapter.main_path
    for main, sides in chapter.branches.items():
        for start, end in pairwise((main, *sides)):
            yield _render_line("line.branch", spots[start], spots[end], lit=kept[start].cleared)
    first, last = spots[path[0]], spots[path[-1]]
    yield _render_line("line", first._replace(y=-50), first, lit=is_entry_lit)
    for start, end in pairwise(path):
        yield _render_line("line", spots[start], spots[end], lit=kept[start].cleared)
    yield _render_line("line", last, last._replace(y=150), lit=kept[path[-1]].cleared)


def _render_line(style: str, start: Spot, end: Spot, *, lit: bool) -> Element:
    ends = {"x1": f"{start.x}%", "y1": f"{start.y}%", "x2": f"{end.x}%", "y2": f"{end.y}%"}
    return el(style + ".lit" * lit, attrs=ends)


def _render_stop(
    campaign: Campaign,
    chapter: Chapter,
    level: Summary,
    record: Record,
    spot: Spot,
    *,
    up_next: bool,
) -> Element:
    number, is_side = campaign.number(level), level.id not in chapter.branches
    at_par, found = record.is_at_par(level.par), len(record.bonuses)
    facts = [
        f"{number} {level.title}",
        "side level" * is_side,
        describe_medal(at_par=at_par, unaided=record.unaided)
        if record.cleared
        else "next" * up_next,
        f"{found} of {level.bonuses} bonuses" if level.bonuses else "",
    ]
    words = ", ".join(filter(None, facts))
    stop = link(
        "stop" + ".cleared" * record.cleared + ".up-next" * up_next,
        f"#play/{level.id}",
        number,
        icon("star") if at_par else None,
        unaided_mark() if record.unaided else None,
        el("span.found" if found == level.bonuses else "span", icon("bonus"))
        if level.bonuses
        else None,
        attrs={"id": f"level-{level.id}", "aria-label": words, "title": words},
    )
    is_last = level.id == chapter.main_path[-1]
    style = "li.spot-on-map" + ".side-level" * is_side + ".last" * is_last
    return el(style, stop, attrs={"style": {"left": f"{spot.x}%", "top": f"{spot.y}%"}})
