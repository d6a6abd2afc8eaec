"""Renders a level's card, and the small parts that other lists of puzzles share with it."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.ui.elements import Element, el, icon, link, user_text
from beamwright.app.ui.places import find_level_place
from beamwright.app.ui.thumbnails import Thumbnail
from beamwright.progress.campaign import GAME_NAMES, Totals
from beamwright.progress.records import Record
from beamwright.rating.catalogue import sort_hardest_first
from beamwright.rating.summary import Summary

_BARS = 5


class CardText(NamedTuple):
    """Holds what a card says about its level."""

    number: int | str
    title: str
    par: int | None
    bonuses: int
    difficulty: float | None = None
    new: Sequence[str] = ()
    place: str | None = None


def level_card(
    context: Context, level: Summary, thumbnail: Thumbnail, *, new: list[str], up_next: bool
) -> Element:
    campaign, route = context.campaign, f"#play/{level.id}"
    record = campaign.record(context.store.records(), level)
    picture = thumbnail(route, lambda: campaign.level(level), record.cleared)
    face = CardText(campaign.number(level), level.title, level.par, level.bonuses, level.total, new)
    place = find_level_place(campaign, level)
    return card(level.id, route, face._replace(place=place), record, picture, up_next=up_next)


def card(
    key: str, route: str, face: CardText, record: Record, picture: Element, *, up_next: bool
) -> Element:
    at_par = record.is_at_par(face.par)
    state = describe_medal(at_par=at_par, unaided=record.unaided)
    whole = link(
        "card" + (".cleared" if record.cleared else ".up-next" if up_next else ""),
        route,
        picture,
        medal(at_par=at_par, unaided=record.unaided) if record.cleared else None,
        el("span.name", el("b", f"{face.number} "), user_text(face.title), " "),
        el("span.unseen", f"{state} ") if record.cleared else None,
        _render_figures(face, record),
        _render_new_mechanics(face.new) if face.new else None,
        attrs={"id": f"level-{key}", "data-place": face.place},
    )
    return el("li", whole, attrs={"key": key})


def medal(*, at_par: bool, unaided: bool = False) -> Element:
    return el(
        "span.medal.par" if at_par else "span.medal",
        icon("star" if at_par else "check"),
        unaided_mark() if unaided else None,
    )


def describe_medal(*, at_par: bool, unaided: bool) -> str:
    return "cleared" + " at par" * at_par + " with no hints" * unaided


def unaided_mark() -> Element:
    """Return the mark of a clear without a hint, which is a bulb with a line through it."""
    return el("span.unaided", icon("hint"), attrs={"title": "No hints", "aria-hidden": "true"})


def game_tabs(routes: Mapping[str, str], chosen: str, label: str) -> Element:
    tabs = (
        link("plain", route, GAME_NAMES[game], attrs={"aria-current": game == chosen and "page"})
        for game, route in routes.items()
    )
    return el("nav.games", *tabs, attrs={"aria-label": label})


def meter_bars(filled: int) -> list[Element]:
    return [el("i.on" if bar < filled else "i") for bar in range(_BARS)]


def score_bars(out_of_100: float) -> list[Element]:
    return meter_bars(int(out_of_100 * _BARS / 100) + 1)


def tally(totals: Totals, *, spelt_out: bool = False) -> Element:
    def part(style: str, sign: Element, number: str, meaning: str) -> Element:
        words = f" {meaning} "
        return el(style, sign, number, el("span.meaning" if spelt_out else "span.unseen", words))

    return el(
        "p.summary",
        part("span", icon("check"), f"{totals.cleared} of {totals.levels}", "cleared"),
        part("span.par", icon("star"), str(totals.at_par), "at par"),
        part("span", unaided_mark(), str(totals.unaided), "with no hints")
        if totals.unaided
        else None,
        part("span.bonus", icon("bonus"), f"{totals.found} of {totals.bonuses}", "bonuses")
        if totals.bonuses
        else None,
    )


def _render_figures(level: CardText, record: Record) -> Element:
    found = el("span.bonuses", icon("bonus"), f"{len(record.bonuses)}/{level.bonuses} ")
    par = "" if level.par is None else f"Par {level.par}"
    progress = f"Best {record.best}" if record.cleared else "Begun" if record.history else ""
    return el(
        "span.figures",
        el("span", " · ".join(filter(None, (par, progress))) + " "),
        found if level.bonuses else None,
        None if level.difficulty is None else _render_meter(level.difficulty),
    )


def _render_meter(total: float) -> Element:
    words = f"Difficulty {total:.0f} of 100"
    return el(
        "span.meter",
        el("span.unseen", f"{words} "),
        *score_bars(total),
        attrs={"title": words},
    )


def _render_new_mechanics(new: Sequence[str]) -> Element:
    names = [mechanic.name for mechanic in sort_hardest_first(new)]
    return el(
        "span.news",
        el("b.new", "New "),
        el("span", names[0]),
        el("span.more", f" +{len(names) - 1}") if names[1:] else None,
        attrs={"title": ", ".join(names)},
    )
