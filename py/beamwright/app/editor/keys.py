"""Maps keys to the editor's commands, using the board screen's keys wherever the two overlap."""

from collections.abc import Mapping
from typing import Any

from beamwright.app.play import keys

_WITH_CTRL = {"c": "clip copy", "x": "clip cut", "v": "paste", "a": "select-all", "s": "save"}
_PLAIN = {
    "s": "tool select",
    "x": "tool erase",
    "m": "pick-up move",
    "d": "pick-up copy",
    "b": "next-brush 1",
    "p": "test",
}
_AS_IN_PLAY = {
    "here take": "erase",
    "here turn,resize,use": "aim turn",
    "here turn,resize,use back": "aim turn back",
    "here tilt": "aim tilt",
    "here tilt back": "aim tilt back",
}
_ANYWHERE = ("undo", "redo", "escape")


def find_command(event: Mapping[str, Any]) -> str | None:
    """Return a key's command. Away from the board, most keys are left to the browser."""
    focused, letter = str(event.get("focused") or ""), keys.read_key(event)
    in_play = keys.find_command(event) or ""
    if event.get("alt"):
        return None
    if event.get("typing"):
        return "save" if letter == "s" and (event.get("ctrl") or event.get("meta")) else None
    if in_play in _ANYWHERE:
        return in_play
    on_board = focused.startswith("cell ")
    verb, _, rest = in_play.partition(" ")
    if verb == "cursor" and (on_board or focused.startswith("tool ")):
        return f"extend {rest}" if event.get("shift") else in_play
    if event.get("ctrl") or event.get("meta"):
        return _WITH_CTRL.get(letter) if on_board or letter == "s" else None
    if letter in _PLAIN:
        return "next-brush -1" if letter == "b" and event.get("shift") else _PLAIN[letter]
    if camera := "cut-above" if verb == "cut-here" else keys.find_camera_command(event):
        return f"from-board {camera}" if on_board else camera
    if verb == "climb" and on_board and event.get("shift"):
        return f"extend 0 0 {rest}"
    if verb in ("climb", "cell") and on_board:
        return f"layer {rest}" if verb == "climb" else in_play
    return _AS_IN_PLAY.get(in_play)
