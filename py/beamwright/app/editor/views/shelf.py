"""The page that lists the author's levels."""

from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from beamwright.app.campaign import GAMES
from beamwright.app.context import Context
from beamwright.app.editor import drafts
from beamwright.app.editor.draft import Draft
from beamwright.app.editor.drafts import Listed
from beamwright.app.editor.views.controls import chooser, control, option
from beamwright.app.ui.elements import Element, button, el, icon, link, page, section, text_form
from beamwright.app.ui.files import picker
from beamwright.app.ui.previews import preview
from beamwright.app.ui.thumbnails import Thumbnail, thumbnails
from beamwright.app.words.speech import count
from beamwright.errors import BeamwrightError
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import LONGEST_TITLE
from beamwright.level.reader import completed


def shelf_page(context: Context, listed: list[Listed], packed: list[str], doomed: str) -> Element:
    with thumbnails(context, preview) as thumbnail:
        cards = [_card(context, each, thumbnail, packed, doomed) for each in listed]
    lead = "Draw a puzzle, and see at once whether it can be solved, and in how many ways."
    kept = "Drafts are saved as you draw, in this browser only. Save a file to keep a copy."
    return page(
        "shelf",
        "Your levels",
        "#",
        el("section", el("p.lead", lead), _starts(context)),
        section("Drafts", el("ul.cards.enigma", *cards), el("p", kept)) if cards else None,
        _pack_form(len(packed)) if cards else None,
    )


def _starts(context: Context) -> Element:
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
        button("plain", "new room", icon("pack"), "New with height"),
        chooser("Copy a level…", "from", *chapters),
        picker("plain", icon("upload"), "Open files", attrs={"accept": None, "multiple": True}),
    )


def _card(
    context: Context, draft: Listed, thumbnail: Thumbnail, packed: list[str], doomed: str
) -> Element:
    route, place = (
        drafts.route_of(draft.id),
        packed.index(draft.id) + 1 if draft.id in packed else 0,
    )
    picture = thumbnail(f"{route} {draft.changed_at}", lambda: _shown(context, draft.id), False)
    if draft.id == doomed:
        actions = [
            button("plain", "ask-to-delete", "Keep", attrs={"id": "keep"}),
            button("plain.danger", "delete", "Delete"),
        ]
    else:
        packing = option(
            f"pack {draft.id}", f"Pack: {place}" if place else "Pack", chosen=bool(place)
        )
        actions = [
            el("span") if draft.damage else packing,
            control(f"save {draft.id}", "download", "Save file"),
            control(f"ask-to-delete {draft.id}", "trash", "Delete…"),
        ]
    return el(
        "li.card.draft",
        link("open", route, picture, el("span.name", draft.title)),
        el("div", *actions, attrs={"role": "group", "aria-label": draft.title}),
        attrs={"key": draft.id},
    )


def _shown(context: Context, draft_id: str) -> Level:
    with suppress(BeamwrightError):
        draft = drafts.read(drafts.stored_text(context, draft_id) or "")
        if not draft.faults:
            return completed(draft.level)
        return replace(draft.level, opening=replace(draft.level.opening, walkers=()))
    return Draft.blank((1, 1, 1)).level


def _pack_form(levels: int) -> Element:
    entry = {"maxlength": LONGEST_TITLE, "placeholder": "My levels"}
    state = (
        f"It has {count(levels, 'level')}."
        if levels
        else "Press Pack on each, in their order of play."
    )
    return section(
        "Pack",
        el("p", f"A pack is one file that others import, and play with their own records. {state}"),
        text_form("save-pack", "Pack title", "Save pack", entry, sign="download"),
    )
