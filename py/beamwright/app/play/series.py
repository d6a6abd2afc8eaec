"""Defines a series, which tells the board screen about the set of levels that it is playing."""

from typing import NamedTuple

from beamwright.app.context import Context
from beamwright.app.play.celebration import Celebration
from beamwright.app.play.lesson import Lesson, choose_lesson
from beamwright.app.play.recorder import Recorder
from beamwright.app.ui.elements import Element
from beamwright.app.ui.places import find_level_place
from beamwright.level.model import Level
from beamwright.progress.campaign import GAME_NAMES, GAMES
from beamwright.progress.generated import is_generated
from beamwright.progress.milestones import find_new_milestone
from beamwright.rating.progression import list_unknown_mechanics
from beamwright.rating.summary import Summary


class Destination(NamedTuple):
    route: str
    name: str
    remark: str = ""  # shown with it; after a clear, in place of the comparison with par
    sign: str = "back"


class Detour(NamedTuple):
    """Holds a link that the clear card offers beside Next."""

    label: str
    route: str
    name: str
    remark: str = ""  # shown in place of the comparison with par


class Series:
    """Tells the board screen about one level's place in a set, such as the campaign or a pack."""

    caption: str
    way_out: Destination
    lesson: Lesson | None = None
    place: str | None = None  # where the board is set
    shareable = True  # whether the board screen offers links, a copy to edit and the replay

    def __init__(self, context: Context, recorder: Recorder) -> None:
        self.context = context
        self.recorder = recorder
        self.celebration = Celebration(context)
        self.board_name = " ".join(recorder.key)  # each gets a canvas of its own
        if recorder.level.tip_cell:
            self.lesson = choose_lesson(recorder.level, (), is_cleared=recorder.record.cleared)

    @property
    def par_is_proved(self) -> bool:
        """Whether par is known to be the fewest moves. An author's par is only a claim."""
        return is_generated(self.recorder.key)

    def list_figures(self) -> dict[str, int | None]:
        """Return the figures to show beside the count of moves."""
        return {"Par": self.recorder.level.par, "Best": self.recorder.record.best}

    def render_banner(self) -> Element | None:
        """Return a strip to show above the board, if the series has one."""
        return None

    def note_first_clear(self) -> None:
        """Act on the level's first clear, which has just been saved."""

    def describe_reward(self) -> str:
        """Return a sentence on what the clear has earned, if anything."""
        return ""

    def describe_result(self) -> str:
        """Return a description of the clear for the player to copy, if the series has one."""
        return ""

    def write_message(self) -> str:
        """Return what Share sends after a clear, if that is not a link to the replay."""
        return ""

    def find_next(self) -> Destination:
        """Return where Next leads after a clear."""
        raise NotImplementedError

    def find_detour(self) -> Detour | None:
        """Return somewhere else to go after a clear, if there is anywhere."""
        return None


class CampaignSeries(Series):
    def __init__(self, context: Context, level: Level) -> None:
        campaign = context.campaign
        super().__init__(context, Recorder(context, context.store, level, campaign.key(level)))
        self.caption = f"{campaign.caption(level)} · {campaign.chapter(level).title}"
        self.place = find_level_place(campaign, level)
        self.way_out = Destination(GAMES[campaign.game(level)], "Levels", sign="grid")
        known = campaign.list_known_mechanics(context.store.records())
        new = list_unknown_mechanics(campaign.summaries[level.id], known)
        if campaign.is_closing_level(level):
            new = []  # a line on what is new there would give its idea away
        self.lesson = choose_lesson(level, new, is_cleared=self.recorder.record.cleared)

    @property
    def par_is_proved(self) -> bool:
        return True

    def note_first_clear(self) -> None:
        campaign, records = self.context.campaign, self.context.store.records()
        if milestone := find_new_milestone(campaign, records, self.recorder.level):
            self.celebration.begin(milestone)

    def describe_reward(self) -> str:
        milestone = self.celebration.milestone
        return f"Chapter {milestone.chapter} complete." if milestone and milestone.chapter else ""

    def find_next(self) -> Destination:
        campaign, level = self.context.campaign, self.recorder.level
        own, following = campaign.game(level), self._find_following_level()
        if following is None:
            remark = f"That is all {len(campaign.ids)} levels. The bench is yours."
            return Destination(self.way_out.route, "", remark)
        way = Destination(f"#play/{following.id}", following.title)
        if (other := campaign.game(following)) == own:
            return way
        done = f"That is all {len(campaign.games[own])} levels of {GAME_NAMES[own]}."
        if not campaign.has_cleared(self.context.store.records(), campaign.games[own]):
            done = f"That is the main path of {GAME_NAMES[own]}."
        return way._replace(remark=f"{done} {GAME_NAMES[other]} is next.")

    def find_detour(self) -> Detour | None:
        following = self._find_following_level()
        # Easiest first already chooses a level with as little that is unknown as can be.
        if following is None or self.context.setting("easiest_first"):
            return None
        return self._offer_teaching_level(following) or self._offer_side_level(following)

    def _offer_teaching_level(self, following: Summary) -> Detour | None:
        campaign, records = self.context.campaign, self.context.store.records()
        if (teaching := campaign.find_teaching_level(following, records)) is None:
            return None
        unknown = list_unknown_mechanics(following, campaign.list_known_mechanics(records))
        remark = f"Next has {len(unknown)} new ideas."
        return Detour("Learn first", f"#play/{teaching.id}", teaching.title, remark)

    def _offer_side_level(self, following: Summary) -> Detour | None:
        context = self.context
        side = context.campaign.find_side_level(self.recorder.level, context.store.records())
        if side is None or side is following:
            return None
        return Detour("Side level", f"#play/{side.id}", side.title)

    def _find_following_level(self) -> Summary | None:
        context = self.context
        return context.campaign.find_next_from(
            self.recorder.level,
            context.store.records(),
            easiest_first=context.setting("easiest_first"),
        )
