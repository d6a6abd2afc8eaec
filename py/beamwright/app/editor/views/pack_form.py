"""Renders the form for the pack being gathered, with its levels, their verdicts and its title."""

from collections.abc import Mapping

from beamwright.app.drafts.draft_store import DraftSummary
from beamwright.app.editor.pack_builder import ABOUT_ID, CANCEL_ID, PackBuilder
from beamwright.app.editor.pack_plan import DEFAULT_TITLE
from beamwright.app.editor.survey import ReviewQueue
from beamwright.app.editor.views.controls import icon_control, user_line
from beamwright.app.editor.views.review_panel import verdict_badge
from beamwright.app.ui.elements import Element, button, el, icon, section, text_form
from beamwright.app.ui.warning import warning
from beamwright.errors import quote
from beamwright.level.packs.pack_file import LONGEST_TITLE
from beamwright.words.speech import count

_ABOUT = "A pack is one file that others import, and play with their own records."


def pack_form(
    builder: PackBuilder, survey: ReviewQueue, listed: Mapping[str, DraftSummary]
) -> Element:
    picks = [listed[key] for key in builder.picks]
    entry = {
        "id": "pack-title",
        "value": builder.plan.title,
        "data-input-do": "pack-title",
        "maxlength": LONGEST_TITLE,
        "placeholder": DEFAULT_TITLE,
    }
    state = (
        f"It has {count(len(picks), 'level')}."
        if picks
        else "Press Pack on each draft, in their order of play."
    )
    rows = (_row(each, place, len(picks), survey) for place, each in enumerate(picks, 1))
    return section(
        "Pack",
        el("p", f"{_ABOUT} {state}", attrs={"id": ABOUT_ID, "tabindex": -1}),
        _offer_prompt(builder.offered.title) if builder.offered else None,
        el("ol.draft-rows", *rows, attrs={"aria-label": "Order of play"}) if picks else None,
        text_form("save-pack", "Pack title", "Save pack", entry, sign="download"),
        _waiting_prompt(picks, survey) if builder.state == "waiting" else None,
        _flaws_warning(picks, survey) if builder.state == "warning" else None,
    )


def _offer_prompt(title: str) -> Element:
    return el(
        "div.prompt",
        el("p", f"You opened {quote(title)} while gathering this pack."),
        button("plain", "take-offered-pack", "Gather that one instead"),
    )


def _row(draft: DraftSummary, place: int, places: int, survey: ReviewQueue) -> Element:
    def shift(way: str, *, enabled: bool) -> Element:
        attrs = {
            "id": f"pack-{way}-{draft.key}",
            "aria-label": f"Play {draft.title} {way}",
            "aria-disabled": None if enabled else "true",
        }
        return button(f"round.{way}", f"pack-{way} {draft.key}", icon("next"), attrs=attrs)

    return el(
        "li",
        el("b", str(place)),
        el("div", user_line("span.name", draft.title), verdict_badge(survey.verdict(draft.key))),
        shift("earlier", enabled=place > 1),
        shift("later", enabled=place < places),
        icon_control(f"unpack {draft.key}", "close", f"Take {draft.title} out"),
        attrs={"key": draft.key},
    )


def _waiting_prompt(picks: list[DraftSummary], survey: ReviewQueue) -> Element:
    left = sum(survey.result(each.key) is None for each in picks)
    words = f"The pack is saved when its check ends: {count(left, 'level')} to go."
    return el("div.prompt", el("p", words), _cancel_button(), attrs={"key": "waiting"})


def _flaws_warning(picks: list[DraftSummary], survey: ReviewQueue) -> Element:
    verdicts = ((each.title, survey.verdict(each.key)) for each in picks)
    causes = [
        f"Level {place}, {quote(title)}: {verdict.headline}. {verdict.detail}"
        for place, (title, verdict) in enumerate(verdicts, 1)
        if verdict.tone != "sound"
    ]
    return el(
        "div.prompt",
        warning("The pack is not saved yet. These levels may not be fit to play.", causes),
        _cancel_button(),
        button("plain", "save-pack-anyway", "Save anyway"),
        attrs={"key": "warning"},
    )


def _cancel_button() -> Element:
    return button("plain", "cancel-pack", "Cancel", attrs={"id": CANCEL_ID})
