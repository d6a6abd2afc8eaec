"""What the page calls. Only strings cross, so no proxy can leak."""

import json

from beamwright import __version__
from beamwright.app.app import App
from beamwright.app.progress.storage import PREFIX
from beamwright.level.shipped import shipped_levels

_LONGEST_EVENT_IN_REPORT = 500


class Page:
    storage_prefix = PREFIX

    def __init__(self, app: App | None = None) -> None:
        self._app = app or App(shipped_levels())

    def dispatch(self, event: str) -> str:
        """The next frame; or, if the engine raised, only a report, so that nothing is saved."""
        try:
            frame = self._app.dispatch(json.loads(event))
        except Exception:  # noqa: BLE001 - whatever it was, the player must be told
            from traceback import format_exc  # noqa: PLC0415 - kept out of start-up

            lines = (
                f"Beamwright {__version__}",
                self._app.screen.report(),
                f"event: {event[:_LONGEST_EVENT_IN_REPORT]}",
                format_exc(),
            )
            frame = {"crash": "\n".join(lines)}
        return json.dumps(frame, separators=(",", ":"), check_circular=False)
