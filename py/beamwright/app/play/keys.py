"""Maps keys to the board screen's commands, and lists the keys for the help."""

from collections.abc import Mapping
from typing import Any

SCROLLING = "nothing"  # the command of an element that the arrow keys should scroll

FAR = 99  # further than any board reaches
_MOVEMENT = {
    "arrowleft": (-1, 0),
    "arrowright": (1, 0),
    "arrowup": (0, -1),
    "arrowdown": (0, 1),
    "home": (-FAR, 0),
    "end": (FAR, 0),
}
_WASD = {"KeyW": "arrowup", "KeyA": "arrowleft", "KeyS": "arrowdown", "KeyD": "arrowright"}
_PLAIN = {
    "z": "undo",
    "y": "redo",
    "r": "reset",
    "h": "hint",
    "n": "next",
    "t": "tool take",
    "p": "pin",
    "m": "lift-here",
    "x": "pencil-here",
    "w": "wait",
    ".": "wait",
    "c": "cut-here",
    "j": "orbit-here -15 0",
    "l": "orbit-here 15 0",
    "i": "orbit-here 0 10",
    "k": "orbit-here 0 -10",
    "o": "view-here",
    "+": "zoom 1",
    "=": "zoom 1",
    "-": "zoom -1",
    "0": "camera-reset",
    "delete": "here take",
    "backspace": "here take",
    "pageup": "climb 1",
    "pagedown": "climb -1",
    "escape": "escape",
    "?": "go #help",
}
# Each has one command, and another with Shift.
_SHIFTED = {
    "e": ("here turn,resize,use", "here tilt"),
    "q": ("here turn,resize,use back", "here tilt back"),
    "v": ("swing-here 1", "swing-here -1"),
}
_DIGITS = tuple("123456789")
_NO_CHARACTER = ("dead", "process", "unidentified")
_CAMERA_COMMANDS = ("swing", "orbit", "view", "zoom", "camera")
_REPEATING = ("undo", "redo", "cursor", "climb", "step", "orbit", "zoom")

KEY_LIST = (
    (("←", "↑", "↓", "→"), "Move about the board"),
    (("Home", "End"), "Go to either end of the row; with Ctrl, of the board"),
    (("Enter", "Space"), "Turn, place the chosen piece, or go to a piece's buttons"),
    (("E", "Q"), "Turn or resize a piece, one way or the other; with Shift, tilt it"),
    (("W", "."), "Wait a tick"),
    (("PgUp", "PgDn"), "Move between layers, or between rows in the side view"),
    (("O",), "Go to the next view of a board with height: 3D, top or side"),
    (("J", "L", "I", "K"), "Move the camera left, right, up or down"),
    (("V",), "Turn the view by a quarter"),
    (("+", "−", "0"), "Zoom in, zoom out, or restore the view"),
    (("C",), "Cut away the layers above, or bring them back"),
    (("1", "…", "9"), "Choose a piece in the tray"),
    (("Delete",), "Take the piece out of a slot or holder"),
    (("T",), "Choose the Take tool"),
    (("P",), "Pin the piece as settled, or unpin it"),
    (("M",), "On an open board, lift a piece, and put it down again"),
    (("X",), "On an open board, pencil a mark"),
    (("Z", "Ctrl Z"), "Undo"),
    (("Y", "Ctrl Y"), "Redo"),
    (("R",), "Reset"),
    (("H",), "Hint"),
    (("N",), "Next level, once this one is cleared"),
    (("Esc",), "Drop the tool or the selection, or else go to all levels"),
    (("?",), "How to play"),
)

CHAMBER_KEY_LIST = (
    (("←", "↑", "↓", "→"), "Walk; with Shift, look about the board"),
    (("W", "A", "S", "D"), "Walk, by the keys' places"),
    (("F",), "Select the next thing in reach, or in the gun's sight"),
    (("E", "Q"), "Use what is in reach; ride up or down"),
    ((".",), "Wait a tick"),
    (("X",), "Switch walker"),
)


def find_command(event: Mapping[str, Any], *, walking: bool = False) -> str | None:
    """Return the command for a key, or `None` to leave the key to the browser."""
    command = (
        None if event.get("alt") else (walking and _look_up_in_chamber(event)) or _look_up(event)
    )
    if command and event.get("repeat") and not command.startswith(_REPEATING):
        return "nothing"
    return command


def _look_up_in_chamber(event: Mapping[str, Any]) -> str | None:
    if event.get("ctrl") or event.get("meta") or event.get("shift"):
        return None
    key = read_key(event)
    is_arrow = key.startswith("arrow") and event.get("focused") != SCROLLING
    if way := key if is_arrow else _WASD.get(str(event.get("code"))):
        return "step {} {}".format(*_MOVEMENT[way])
    return {"f": "at-hand", "x": "switch-here"}.get(key)


def read_key(event: Mapping[str, Any]) -> str:
    """Return the key in lower case. A non-Latin key gives the QWERTY letter at its position."""
    key, code = str(event["key"]).lower(), str(event.get("code", ""))
    # A layout may put a named key, such as an arrow, or `.` or `?`, where QWERTY has a letter.
    is_known = key.isascii() and (key.isalnum() or key in _PLAIN) and key not in _NO_CHARACTER
    return code[-1].lower() if code.startswith("Key") and not is_known else key


def _look_up(event: Mapping[str, Any]) -> str | None:
    key, code = read_key(event), str(event.get("code", ""))
    if event.get("ctrl") or event.get("meta"):
        if key in ("home", "end") and str(event.get("focused")).startswith("cell "):
            return "cursor {0} {0}".format(FAR if key == "end" else -FAR)
        if key == "z":
            return "redo" if event.get("shift") else "undo"
        return "redo" if key == "y" and event.get("ctrl") and not event.get("shift") else None
    if event.get("focused") == SCROLLING and (key in _MOVEMENT or key.startswith("page")):
        return None
    if key in _MOVEMENT:
        return "cursor {} {}".format(*_MOVEMENT[key])
    if key in _SHIFTED:
        return _SHIFTED[key][bool(event.get("shift"))]
    if key in ("enter", " "):
        focused = str(event.get("focused") or "")
        return focused if focused.startswith("cell ") else None
    # AZERTY needs Shift for its digits, so the row's keys count by their place too.
    digit = code.removeprefix("Digit") if code.startswith("Digit") else key
    return f"tool-number {digit}" if digit in _DIGITS else _PLAIN.get("0" if digit == "0" else key)


def find_camera_command(event: Mapping[str, Any]) -> str | None:
    """Return the camera's command for a key, on a screen that has no cursor to give the focus."""
    command = (find_command(event) or "").replace("-here", "")
    return command if command.startswith(_CAMERA_COMMANDS) else None
