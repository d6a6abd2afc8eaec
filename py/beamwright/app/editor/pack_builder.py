"""Gathers drafts into a pack, and saves it once every one has been reviewed."""

from collections.abc import Callable
from typing import Literal

from beamwright.app.context import Context
from beamwright.app.drafts import draft_store
from beamwright.app.editor.pack_plan import DEFAULT_TITLE, PackPlan, load_plan, save_plan
from beamwright.app.editor.survey import ReviewQueue
from beamwright.app.ui.files import slug
from beamwright.errors import BeamwrightError, quote
from beamwright.level.files import PACK_SUFFIX
from beamwright.level.model import Level
from beamwright.level.packs.pack_file import write_pack
from beamwright.words.speech import count

ABOUT_ID, CANCEL_ID = "about-pack", "cancel-pack"


class PackBuilder:
    def __init__(self, context: Context, survey: ReviewQueue) -> None:
        self._context, self._survey = context, survey
        self.state: Literal["idle", "waiting", "warning"] = "idle"
        self.offered: PackPlan | None = None  # a pack opened while another was being gathered

    @property
    def plan(self) -> PackPlan:
        return load_plan(self._context)

    @property
    def picks(self) -> list[str]:
        return self.plan.picks(self._context)

    def commands(self) -> dict[str, Callable[[str], None]]:
        return {
            "pack": lambda key: self._change(self.plan.toggle(key)),
            "unpack": self._take_out,
            "pack-title": lambda title: self._change(self.plan._replace(title=title)),
            "pack-earlier": lambda key: self._shift(key, -1),
            "pack-later": lambda key: self._shift(key, 1),
            "take-offered-pack": self._take_offered,
            "save-pack": self._ask_to_save,
            "save-pack-anyway": self._save_anyway,
            "cancel-pack": self._cancel,
        }

    def offer(self, plan: PackPlan) -> None:
        """Adopt an opened pack's plan, or only offer it if the author has picked other drafts."""
        self.offered = plan if self.picks and (self.plan.title, tuple(self.picks)) != plan else None
        if self.offered is None:
            self._change(plan)

    def catch_up(self) -> None:
        """Save the pack that was asked for, or warn of it, once its levels have their verdicts."""
        if self.state != "idle" and self._survey.find_unreviewed(self.picks):
            self.state = "waiting"
        elif self.state == "waiting":
            self._save(anyway=False)

    def _change(self, plan: PackPlan) -> None:
        self.state = "idle"
        save_plan(self._context, plan)

    def _take_out(self, key: str) -> None:
        if key in self.plan.drafts:
            self._change(self.plan.toggle(key))
        self._context.focus(ABOUT_ID)

    def _shift(self, key: str, way: int) -> None:
        picks = self.picks
        if key in picks and 0 <= (place := picks.index(key) + way) < len(picks):
            self._change(self.plan.swap(key, picks[place]))
            self._context.status = f"Now level {place + 1} of {len(picks)}."
            self._context.focus(f"pack-{'later' if way > 0 else 'earlier'}-{key}")

    def _take_offered(self, _: str) -> None:
        self._change(self.offered or self.plan)
        self.offered = None
        self._context.focus(ABOUT_ID)

    def _ask_to_save(self, title: str) -> None:
        self._change(self.plan._replace(title=title))
        self._context.notice = draft_store.separate_ids(self._context)
        self.state, self._context.status = "waiting", "Checking the pack's levels."

    def _save_anyway(self, _: str) -> None:
        if self.state == "warning":
            self._save(anyway=True)
            self._context.focus(ABOUT_ID)

    def _cancel(self, _: str) -> None:
        self.state = "idle"
        self._context.focus(ABOUT_ID)

    def _save(self, *, anyway: bool) -> None:
        context, picks, self.state = self._context, self.picks, "idle"
        title = self.plan.title.strip() or DEFAULT_TITLE
        try:
            if not picks:
                raise BeamwrightError("Add some levels to the pack first.")
            text = write_pack(title, list(map(self._finished_level, picks)))
        except BeamwrightError as error:
            context.notice, context.status = str(error), ""
            return
        if anyway or all(self._survey.verdict(key).tone == "sound" for key in picks):
            context.status = f"Saved a pack of {count(len(picks), 'level')}."
            context.effect("download", name=slug(title) + PACK_SUFFIX, text=text)
        else:
            self.state, context.status = "warning", ""
            context.focus(CANCEL_ID)

    def _finished_level(self, key: str) -> Level:
        checked = self._survey.result(key)
        if checked is None or (draft := checked.draft) is None:
            raise BeamwrightError("A draft in the pack cannot be read. Take it out first.")
        if draft.faults or draft.find_text_error():
            raise BeamwrightError(f"{quote(draft.level.title)} is unfinished. Open it to see why.")
        return draft.to_finished_level()
