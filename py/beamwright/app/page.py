"""What the page calls. Only strings cross, so no proxy can leak."""

import gc
import json
from collections.abc import Callable

from beamwright import __version__
from beamwright.app.app import App, Frame
from beamwright.app.progress.storage import PREFIX
from beamwright.app.ui.delta import delta
from beamwright.app.ui.elements import Element
from beamwright.level.shipped import ShippedLevels

_LONGEST_EVENT_IN_REPORT = 500
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Page:
    storage_prefix = PREFIX

    def __init__(self, app: App | None = None) -> None:
        self._app = app or App(ShippedLevels())
        self._shown: Element | None = None
        self._event = ""

    def dispatch(self, event: str) -> str:
        """The board's scene after this event, or `null`. Call `frame` next."""
        self._event = event
        return self._guarded(lambda: self._app.dispatch(json.loads(event)))

    def frame(self) -> str:
        return self._guarded(self._frame)

    def _frame(self) -> Frame:
        frame = self._app.frame()
        self._shown, frame["tree"] = frame["tree"], delta(self._shown, frame["tree"])
        return frame

    def _guarded(self, answer: Callable[[], object]) -> str:
        """If the engine raises, the page gets only a report, and so saves nothing."""
        try:
            return _ENCODER.encode(answer())
        except Exception:  # noqa: BLE001 - whatever it was, the player must be told
            from traceback import format_exc  # noqa: PLC0415 - kept out of start-up

            lines = (
                f"Beamwright {__version__}",
                self._app.screen.report(),
                f"event: {self._event[:_LONGEST_EVENT_IN_REPORT]}",
                format_exc(),
            )
            return _ENCODER.encode({"crash": "\n".join(lines)})


def start() -> Page:
    page = Page()
    gc.freeze()  # all that exists now is kept for good, so no click need pause to look it over
    return page
