"""A mouse, a finger and a pen, as the browser's own input events with exact times."""

from itertools import pairwise

_TOUCH = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
_MOUSE = {"down": "mousePressed", "move": "mouseMoved", "up": "mouseReleased"}


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Pointer:
    def __init__(self, page, kind):
        self.page, self.kind = page, kind
        self._devtools = page.context.new_cdp_session(page)
        self._at, self._time = (0, 0), 0

    def press(self, at, after_last=None):
        """`after_last` is the seconds since the last event, however slowly that was handled."""
        now = max(self._time, self.page.evaluate("Date.now() / 1000"))
        self._time = now if after_last is None else self._time + after_last
        self._send("down", at)

    def move_through(self, *points):
        for (x, y), (to_x, to_y) in pairwise((self._at, *points)):
            for part in (0.25, 0.5, 0.75, 1):
                self._send("move", (x + (to_x - x) * part, y + (to_y - y) * part))

    def release(self, after=0):
        self._time += after
        self._send("up", self._at)
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")

    def tap(self, at, after_last=None):
        self.press(at, after_last)
        self.release()

    def drag(self, start, *points):
        self.press(start)
        self.move_through(*points)
        self.release()

    def _send(self, phase, at):
        self._at, self._time = at, self._time + 0.02
        point, event = {"x": at[0], "y": at[1]}, {"timestamp": self._time}
        if self.kind == "touch":
            event |= {"type": _TOUCH[phase], "touchPoints": [] if phase == "up" else [point]}
            self._devtools.send("Input.dispatchTouchEvent", event)
        else:
            event |= {"type": _MOUSE[phase], "button": "left", "buttons": int(phase != "up")}
            event |= {"clickCount": int(phase != "move"), "pointerType": self.kind, **point}
            self._devtools.send("Input.dispatchMouseEvent", event)
