"""Renders a finale: solved boards or an emblem, the player's figures, and what lies ahead."""

from functools import cached_property, partial
from math import ceil

from beamwright.app.context import Context
from beamwright.app.finale.emblems import Mark, draw_emblem
from beamwright.app.finale.outlook import find_outlook
from beamwright.app.finale.texts import ENDINGS, PARTING_LINES
from beamwright.app.play.sounds import play_sounds
from beamwright.app.ui.cards import medal
from beamwright.app.ui.elements import Element, el, icon, link
from beamwright.app.ui.places import find_place
from beamwright.app.ui.thumbnails import Thumbnail, draw_thumbnails
from beamwright.progress.campaign import GAME_NAMES
from beamwright.progress.highlights import choose_highlights
from beamwright.progress.milestones import Milestone
from beamwright.progress.records import Record
from beamwright.rating.summary import Summary
from beamwright.words.durations import format_duration


class Finale:
    """Shows a milestone that has been reached, from the records as they were when it opened."""

    def __init__(self, context: Context, milestone: Milestone) -> None:
        self._context, self._milestone = context, milestone
        campaign, records, game = context.campaign, context.store.records(), milestone.game
        self._chapters = milestone.list_chapters(campaign)
        levels = [campaign.summaries[each] for part in self._chapters for each in part.level_ids]
        self._played = {level.id: (level, campaign.record(records, level)) for level in levels}
        self._totals = campaign.totals_of(records, levels)
        self._outlook = find_outlook(campaign, records, milestone)
        self._place = find_place(game, self._chapters[-1].title)
        if milestone.chapter:
            self.caption = f"Chapter {milestone.chapter} complete"
            self.title = self._chapters[0].title
            self._story = PARTING_LINES.get(self._place or "", "")
        else:
            self.caption = f"{GAME_NAMES[game]} complete"
            self.title, self._story = ENDINGS[game].title, ENDINGS[game].story

    def play_sound(self) -> None:
        play_sounds(self._context, "chapter" if self._milestone.chapter else "ending")

    def describe(self) -> str:
        figures = ", ".join(f"{name.lower()} {value}" for name, value in self._figures.items())
        return f"{self.caption}: {self.title}. {self._story} Your figures: {figures}."

    def render(self, selector: str, title: Element, way_out: Element) -> Element:
        with draw_thumbnails(self._context) as thumbnail:
            render = self._render_boards if self._milestone.chapter else self._render_ending
            middle = render(thumbnail)
        figures = (
            el("div", el("dt", name), el("dd", value)) for name, value in self._figures.items()
        )
        return el(
            selector + (".of-chapter" if self._milestone.chapter else ".of-game"),
            way_out,
            el(
                "div.finale-body",
                el("header", el("small", self.caption), title, el("p", self._story)),
                middle,
                el("dl.feats", *figures),
                self._render_outlook(),
            ),
            attrs={"data-place": self._place, "data-finale": "", "key": self._milestone.route},
        )

    @cached_property
    def _figures(self) -> dict[str, str]:
        totals, records = self._totals, [record for _, record in self._played.values()]
        unit = "Pieces" if self._milestone.game == "open" else "Moves"
        figures = {
            "Levels": _write_share(totals.cleared, totals.levels),
            "At par": str(totals.at_par),
            "No hints": str(totals.unaided),
            unit: str(sum(record.best or 0 for record in records)),
        }
        if totals.bonuses:
            figures["Bonuses"] = _write_share(totals.found, totals.bonuses)
        if seconds := round(sum(record.seconds_to_win for record in records)):
            figures["Time"] = format_duration(seconds)
        return figures

    @cached_property
    def _emblem(self) -> Element:
        marks = []
        for number, chapter in enumerate(self._chapters):
            for step, (main, sides) in enumerate(chapter.branches.items()):
                for depth, each in enumerate((main, *sides)):
                    level, record = self._played[each]
                    marks.append(
                        Mark(number, step, depth, record.best, record.is_at_par(level.par))
                    )
        game = self._milestone.game
        return el("figure", draw_emblem(game, marks), el("figcaption", ENDINGS[game].key))

    def _render_boards(self, thumbnail: Thumbnail) -> Element:
        path = self._chapters[0].main_path
        boards = (
            self._render_board(thumbnail, *self._played[each], turn=at / len(path))
            for at, each in enumerate(path)
        )
        # The style sheet picks the number of rows that suits the room.
        columns = {f"--columns-in-{rows}": str(ceil(len(path) / rows)) for rows in (2, 3, 4)}
        return el("div.gallery", el("ol", *boards, attrs={"style": columns}))

    def _render_ending(self, thumbnail: Thumbnail) -> Element:
        boards = (
            self._render_board(thumbnail, *self._played[each.level.id], turn=1, label=each.label)
            for each in choose_highlights(list(self._played.values()))
        )
        return el("div.tableau", self._emblem, el("ol.highlights", *boards))

    def _render_board(
        self, thumbnail: Thumbnail, level: Summary, record: Record, *, turn: float, label: str = ""
    ) -> Element:
        read = partial(self._context.campaign.level, level)
        above = el("small", f"{label} ") if label else None
        return el(
            "li",
            thumbnail(f"#play/{level.id}", read, record.cleared),
            None if label else medal(at_par=record.is_at_par(level.par)),
            el("span.board-name", above, level.title),
            attrs={"style": {"--turn": f"{turn:.2f}"}},
        )

    def _render_outlook(self) -> Element:
        outlook = self._outlook
        words = el("span", el("small", "Ahead "), outlook.name)
        return link(
            "ahead", outlook.route, words, icon("next"), attrs={"data-place": outlook.place}
        )


def _write_share(part: int, whole: int) -> str:
    return str(whole) if part == whole else f"{part}/{whole}"
