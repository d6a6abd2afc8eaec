"""A hand that plays with real mouse events, and has the page time each of its clicks."""

import time
from statistics import median
from typing import NamedTuple

from support import CLASSIC_KINDS
from support.player import go, open_game

LOOK_SECONDS = 0.2  # at a level that has just opened
AIM_SECONDS = 0.04  # before each timed click, so that the browser has shown the last
# From before the game's own listener: to its last drawing call, and to the listener's end.
TIME_CLICKS = """window.times = [];
let start, drawn;
console.timeStamp = () => drawn = performance.now();
addEventListener("click", (event) => {
    start = event.target.closest("[data-cell], [data-action], .body") && performance.now();
}, true);
addEventListener("click", () => {
    if (!start) return;
    // Reading a pixel makes the browser fill them all in now, rather than later in the frame.
    const canvas = window.flush && document.querySelector(".bench canvas");
    if (canvas) canvas.getContext("2d").getImageData(0, 0, 1, 1);
    times.push([drawn - start, performance.now() - start]);
});"""
FRAME_TIMES = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
}"""
# Playwright's own locators would take longer than all the rest, and leave garbage in the page.
FIND = """(selector) => {
    const target = document.querySelector(selector);
    target.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const chosen = (target.ariaSelected ?? target.ariaPressed) === "true";
    return [left + width / 2, top + height / 2, chosen, target.dataset.kind];
}"""
CAN_RESET = "!document.querySelector('[data-do=reset]').ariaDisabled"


class Click(NamedTuple):
    """Milliseconds from its start."""

    drawn: float
    handled: float  # with the panels patched and the save written


class Target(NamedTuple):
    x: float
    y: float
    chosen: bool
    kind: str | None


class Hand:
    def __init__(self, context, url, *, flush=False, slowed=1):
        context.add_init_script(f"{TIME_CLICKS} window.flush = {int(flush)};")
        self.page = open_game(context, url)
        self.devtools = context.new_cdp_session(self.page)
        self.frame = median(self.page.evaluate(FRAME_TIMES))
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})

    def play(self, level):
        """Its clicks: a walk from the opening to each far cell, and then its solution."""
        if not self.page.url.endswith(route := f"#play/{level.id}"):
            go(self.page, route)
            time.sleep(LOOK_SECONDS)
        for at in far_cells(level):
            self._reset()
            self._click(self._find(_selector(at)))
        self._reset()
        for action in level.solution:
            self._make(action)
        status = self.page.evaluate("document.querySelector('[role=status]').textContent")
        assert status.startswith("Cleared"), f"{level.id}: {status}"
        clicks = [Click(*each) for each in self.page.evaluate("times.splice(0)")]
        assert len(clicks) >= len(level.solution), level.id
        assert min(clicks).drawn > 0
        return clicks

    def _reset(self):
        if self.page.evaluate(CAN_RESET):
            self._press(self._find("[data-do=reset]"))

    def _make(self, action):
        """A Classic piece by its tool and a click, any other by its buttons."""
        if action.cell:
            piece = self._find(_selector(action.cell))
            if piece.kind in CLASSIC_KINDS:
                if action.verb != "turn":
                    self._pick_up(action.option or "take")
                self._click(piece)
                return
            if not piece.chosen:
                self._click(piece)
        self._click(self._find(f'[data-action="{action}"]'))

    def _find(self, selector):
        return Target(*self.page.evaluate(FIND, selector))

    def _pick_up(self, tool):
        if not (target := self._find(f"[data-tray={tool}]")).chosen:
            self._press(target)

    def _click(self, target):
        time.sleep(AIM_SECONDS)
        self._press(target)

    def _press(self, target):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": target.x, "y": target.y, "button": "left", "clickCount": 1}
            self.devtools.send("Input.dispatchMouseEvent", event)


def _selector(at):
    return '[data-cell="{},{},{}"]'.format(*at)


def far_cells(level):
    """In a chamber, the pieces and exits that a click may have to find a long way to."""
    pieces = level.opening.board.pieces.items() if level.opening.walkers else ()
    return [at for at, piece in pieces if piece.usable or piece.changes() or piece.kind == "exit"]
