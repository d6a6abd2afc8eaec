"""Holds the functions that JavaScript calls. Only strings are passed, so no proxy can leak."""

import gc
import json
from collections.abc import Callable

from beamwright import __version__
from beamwright.app.app import App
from beamwright.app.ui.delta import diff_tree
from beamwright.app.ui.elements import Element
from beamwright.level.shipped import ShippedLevels, shipped_chapters
from beamwright.progress.storage import PREFIX
from beamwright.progress.tab_memory import TAB_KEY
from beamwright.rating.shipped import shipped_summaries
from beamwright.scene.types import Scene
from beamwright.search.precomputed.facts import fact_rows

_LONGEST_EVENT_IN_REPORT = 500
_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Page:
    storage_prefix = PREFIX
    tab_key = TAB_KEY

    def __init__(self, app: App | None = None) -> None:
        self._app = app or App(ShippedLevels())
        self._shown: Element | None = None
        self._event = ""
        self._scene: Scene | None = None
        self._scene_text = "null"

    def dispatch(self, event: str) -> str:
        """Apply an event, and return the board's scene as JSON, or `null`. Call `frame` next."""
        self._event = event
        return self._guarded(self._dispatch)

    def frame(self) -> str:
        return self._guarded(self._frame)

    def _dispatch(self) -> str:
        scene = self._app.dispatch(json.loads(self._event))
        if scene is not self._scene:  # long work shows the same one in every frame
            self._scene, self._scene_text = scene, _ENCODER.encode(scene)
        return self._scene_text

    def _frame(self) -> str:
        frame = self._app.frame()
        self._shown, frame["tree"] = frame["tree"], diff_tree(self._shown, frame["tree"])
        return _ENCODER.encode(frame)

    def _guarded(self, answer: Callable[[], str]) -> str:
        """Return the answer or, if the engine raises, only a crash report, so nothing is saved."""
        try:
            return answer()
        except Exception:  # noqa: BLE001 - whatever it was, the player must be told
            from traceback import format_exc  # noqa: PLC0415 - kept out of start-up

            lines = (
                f"Beamwright {__version__}",
                self._app.screen.report(),
                f"event: {self._event[:_LONGEST_EVENT_IN_REPORT]}",
                format_exc(),
            )
            return _ENCODER.encode({"crash": "\n".join(lines)})


def prepare() -> None:
    """Read the data that every start needs.

    A snapshot of Python's memory is taken next, and later visits start from it. So nothing here, or
    at any module's top level, may depend on the player, the time or chance.
    """
    shipped_chapters()
    shipped_summaries()
    fact_rows()  # or the first hint would drop a frame


def start() -> Page:
    page = Page()
    gc.freeze()  # all that exists now is permanent, so the garbage collector can skip it
    gc.enable()
    return page
