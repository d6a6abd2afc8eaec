"""Holds what all screens share: the levels, the players, the device, and the frame being made."""

import time
from collections.abc import Callable
from datetime import datetime, timedelta, tzinfo
from typing import Any, NamedTuple, TypeVar

from beamwright.app.ui.announcement import Announcement
from beamwright.app.visits import Visits
from beamwright.app.work.tasks import TaskRunner
from beamwright.progress.campaign import Campaign
from beamwright.progress.store import Store

T = TypeVar("T")

_USUAL_VOLUME = 70


class RunningTask(NamedTuple):
    runner: TaskRunner
    title: str
    way_out: str  # the label of the button that gives it up


class Clock(NamedTuple):
    steady: Callable[[], float] = time.monotonic
    calendar: Callable[[], float] = time.time
    zone: tzinfo | None = None  # by default the device's own, which Pyodide takes from the browser

    def local(self) -> datetime:
        return datetime.fromtimestamp(self.calendar(), self.zone)

    def seconds_to_tomorrow(self) -> float:
        """Return the time until midnight. A day on which the clocks change has 23 or 25 hours."""
        today = self.local().replace(hour=0, minute=0, second=0, microsecond=0, fold=0)
        return (today + timedelta(days=1)).timestamp() - self.calendar()


class Context:
    def __init__(self, campaign: Campaign, clock: Clock) -> None:
        self.campaign = campaign
        self.clock = clock
        self.store = Store()
        self.window = (1.0, 1.0)
        self.prefers_stillness = False
        self.can_draw_3d = True  # until the page finds that WebGL is missing or lost
        self.can_vibrate = False
        self.last_input_was_key = False  # if so, the board shows its cursor
        self.task: RunningTask | None = None  # shown in front of the screen that it is for
        self.reopening = False  # set to have the screen for the present address made again
        self.address = ""  # the page's own, where it is hosted
        self.site_pack = ""  # the text of a pack that the site's owner has built in
        self.download = ""  # the address of the one-file version, where there is one
        self.licences = ""  # the address of the licences of all that is bundled
        self.way_back = "#"  # where Back leads from the help and the settings
        self.visits = Visits()
        self.spoken_notice = Announcement()
        self.spoken_status = Announcement()
        self.undo_notice: Callable[[], None] | None = None  # undoes what the notice tells of
        self.copied = ""  # the text that has just gone to the clipboard
        self.wants_frame = False
        self.effects: list[dict[str, object]] = []
        self._shared: dict[type, Any] = {}

    def shared(self, kind: type[T]) -> T:
        """Return the app's one object of a class, which is made from the context at first use.

        This is how a feature keeps something from one of its screens to the next.
        """
        if kind not in self._shared:
            make: Callable[[Context], T] = kind
            self._shared[kind] = make(self)
        found: T = self._shared[kind]
        return found

    @property
    def notice(self) -> str:
        """A message that is shown until it is dismissed or the screen changes."""
        return self.spoken_notice.text

    @notice.setter
    def notice(self, text: str) -> None:
        self.spoken_notice.say(text)
        self.undo_notice = None

    @property
    def status(self) -> str:
        """A message that only screen readers get."""
        return self.spoken_status.text

    @status.setter
    def status(self, text: str) -> None:
        self.spoken_status.say(text)

    def setting(self, name: str) -> bool:
        chosen: bool | None = getattr(self.store.player.settings, name)
        if chosen is not None:
            return chosen
        if name == "easiest_first":  # whoever builds the game with ratings wants their order
            return self.campaign.is_rated
        return not self.prefers_stillness if name == "motion" else name in ("sound", "vibration")

    @property
    def volume(self) -> int:
        """The loudness of all sounds, as a percentage. The `sound` setting silences them."""
        return self.store.player.settings.volume or _USUAL_VOLUME

    def toggle(self, name: str) -> None:
        self.change_settings(**{name: not self.setting(name)})

    def change_settings(self, **choices: Any) -> None:
        player = self.store.player
        self.store.save_player(player._replace(settings=player.settings._replace(**choices)))

    def effect(self, kind: str, **details: object) -> None:
        self.effects.append({"type": kind, **details})

    def focus(self, element_id: str) -> None:
        self.effect("focus", id=element_id)

    def next_frame(self) -> None:
        """Ask for one `work` event in the next animation frame, however often this is called."""
        self.wants_frame = True

    def wake_tomorrow(self) -> None:
        """Have the screen drawn again when the date changes."""
        self.effect("wake", seconds=max(1, self.clock.seconds_to_tomorrow()))

    def go(self, route: str) -> None:
        self.effect("go", route=route)
