"""Renders the page that lists the author's drafts."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.drafts.draft import Draft
from beamwright.app.drafts.draft_store import DraftSummary
from beamwright.app.drafts.trash import deleted_drafts
from beamwright.app.editor.pack_builder import PackBuilder
from beamwright.app.editor.survey import ReviewQueue
from beamwright.app.editor.verdict import Verdict
from beamwright.app.editor.views.controls import chooser, icon_control, toggle_button, user_line
from beamwright.app.editor.views.pack_form import pack_form
from beamwright.app.editor.views.review_panel import verdict_badge
from beamwright.app.ui.elements import Child, Element, button, el, icon, link, page, section
from beamwright.app.ui.files import picker
from beamwright.app.ui.previews import preview
from beamwright.app.ui.thumbnails import Thumbnail, draw_thumbnails
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.level.reader import prepare_for_play
from beamwright.progress.campaign import GAMES
from beamwright.world.board import Board


def draft_list_page(
    context: Context, survey: ReviewQueue, builder: PackBuilder, question: Child
) -> Element:
    listed = {each.key: each for each in draft_store.list_latest_first(context)}
    places = {key: place for place, key in enumerate(builder.picks, 1)}
    with draw_thumbnails(context, preview) as thumbnail:
        cards = [
            _card(context, each, thumbnail, places.get(key, 0), survey.verdict(key))
            for key, each in listed.items()
        ]
    lead = "Draw a puzzle, and see at once whether it can be solved, and in how many ways."
    keeping = _storage_note(all_kept=all(draft_store.is_kept(context, key) for key in listed))
    deleted = deleted_drafts(context)
    return page(
        "shelf",
        "Your levels",
        "#",
        el("section", el("p.lead", lead), _new_draft_buttons(context)),
        section("Drafts", el("ul.cards.enigma", *cards), keeping) if cards else None,
        pack_form(builder, survey, listed) if cards else None,
        _deleted_section(deleted) if deleted else None,
        question,
    )


def _new_draft_buttons(context: Context) -> Element:
    campaign = context.campaign
    levels = (level for game in GAMES for level in campaign.in_chapters(game))
    chapters = (
        el(
            "optgroup",
            *(el("option", each.title, attrs={"value": each.id}) for each in chapter),
            attrs={"label": name},
        )
        for name, chapter in groupby(levels, campaign.chapter)
    )
    return el(
        "div.buttons.starts",
        button("primary", "new flat", icon("plus"), "New level"),
        button("plain", "new open", icon("grid"), "New open board"),
        button("plain", "new room", icon("pack"), "New with height"),
        picker("plain", icon("upload"), "Open files", attrs={"accept": None, "multiple": True}),
        chooser("Copy a level…", "from", "Copy", *chapters),
    )


def _card(
    context: Context, draft: DraftSummary, thumbnail: Thumbnail, place: int, verdict: Verdict
) -> Element:
    """Return a draft's card. `place` is its place in the pack, or 0."""
    route, key = draft_store.route_of(draft.key), draft.key
    picture = thumbnail(
        f"{route} {draft.changed_at}", lambda: _read_for_thumbnail(context, key), False
    )
    builder = toggle_button(
        f"pack {key}", f"Pack: {place}" if place else "Pack", chosen=bool(place)
    )
    return el(
        "li.card.draft",
        link(
            "open",
            route,
            picture,
            user_line("span.name", f"{draft.title} "),
            user_line("code.level-id", f"{draft.level_id} "),
            verdict_badge(verdict),
            attrs={"id": f"draft-{key}"},
        ),
        el(
            "div",
            el("span") if draft.damage else builder,
            icon_control(f"save {key}", "download", "Save file"),
            icon_control(f"ask-to-delete {key}", "trash", "Delete…"),
            attrs={"role": "group", "aria-label": draft.title},
        ),
        attrs={"key": key},
    )


def _storage_note(*, all_kept: bool) -> Element:
    words = (
        "Drafts are saved as you draw, and live only in this browser. Back them up to keep a copy."
        if all_kept
        else "This browser has no room for some of your changes, and drafts live only here. "
        "Back up before you leave."
    )
    return el("div.prompt", el("p", words), button("plain", "back-up", "Back up"))


def _deleted_section(deleted: list[DraftSummary]) -> Element:
    rows = (
        el(
            "li",
            el(
                "div",
                user_line("span.name", each.title),
                user_line("code.level-id", each.level_id),
            ),
            button("plain", f"bring-back {each.key}", "Bring back"),
            attrs={"key": each.key},
        )
        for each in deleted
    )
    erase = button(
        "plain.danger",
        "ask-to-empty-trash",
        icon("trash"),
        "Erase for good…",
        attrs={"id": "empty-trash"},
    )
    return section("Deleted drafts", el("ul.draft-rows", *rows), el("div.buttons", erase))


def _read_for_thumbnail(context: Context, key: str) -> Level:
    with suppress(BeamwrightError):
        draft = draft_store.read(draft_store.stored_text(context, key) or "")
        if not draft.faults:
            return prepare_for_play(draft.level)
        return replace(draft.level, opening=replace(draft.level.opening, walkers=()))
    return Draft.blank(Board((1, 1, 1), {})).level
