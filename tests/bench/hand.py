"""A hand that plays with real mouse events, and has the page time each of its clicks."""

import time
from statistics import median
from typing import NamedTuple

from support import CLASSIC_KINDS
from support.player import go, open_game

LOOK_SECONDS = 0.2  # at a level that has just opened
AIM_SECONDS = 0.01  # before each timed click, and after the frame that shows the last
# Times a click from before the game's own listener to after it.
TIME_CLICKS = """window.times = [];
let start;
addEventListener("click", (event) => {
    start = event.target.closest("[data-cell], [data-action], .body") && performance.now();
}, true);
addEventListener("click", () => start && times.push(performance.now() - start));"""
TIME_PREVIEWS = """window.previews = [];
let moved;
addEventListener("pointermove", () => { moved = performance.now(); }, true);
// Added last, so that it runs after the game's own listeners.
addEventListener("pointermove", () => {
    if (document.querySelector(".preview-label")) previews.push(performance.now() - moved);
});"""
PREVIEWABLE = """[...document.querySelectorAll("[data-preview]")].map(button => {
    const { left, top, width, height } = button.getBoundingClientRect();
    return [left + width / 2, top + height / 2];
})"""
FRAME_TIMES = """async () => {
    const times = [];
    while (times.length < 61) times.push(await new Promise(requestAnimationFrame));
    return times.slice(1).map((time, i) => time - times[i]);
}"""
# Playwright's own locators would take longer than all the rest, and leave garbage in the page.
FIND = """async (selector) => {
    const target = document.querySelector(selector);
    await new Promise(requestAnimationFrame);
    while (target.closest("[data-just-appeared]")) await new Promise(requestAnimationFrame);
    target.scrollIntoView({ block: "nearest" });
    const { left, top, width, height } = target.getBoundingClientRect();
    const chosen = (target.ariaSelected ?? target.ariaPressed) === "true";
    return [left + width / 2, top + height / 2, chosen, target.dataset.kind];
}"""
CAN_RESET = "!document.querySelector('[data-do=reset]').ariaDisabled"


class Target(NamedTuple):
    x: float
    y: float
    chosen: bool
    kind: str | None


class Hand:
    def __init__(self, context, url, *, slowed=1):
        context.add_init_script(TIME_CLICKS)
        self.page = open_game(context, url)
        self.page.evaluate(f"() => {{ {TIME_PREVIEWS} }}")
        self.devtools = context.new_cdp_session(self.page)
        self.frame = median(self.page.evaluate(FRAME_TIMES))
        self.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowed})

    def open(self, level):
        """Go to a level, unless it is open already, and wait until it can be seen."""
        if self.page.url.endswith(route := f"#play/{level.id}"):
            return
        go(self.page, route)
        if self.page.evaluate("document.querySelector('.stage.in-3d') !== null"):
            self.page.wait_for_selector(".stage canvas.space")
        time.sleep(LOOK_SECONDS)

    def play(self, level):
        """Walk to each far cell, then play the solution. Return each click's milliseconds."""
        self.open(level)
        for at in far_cells(level):
            self._reset()
            self._click(self._find(_selector(at)))
        self._reset()
        for action in level.solution:
            self._make(action)
        status = self.page.evaluate("document.querySelector('[role=status]').textContent")
        assert status.startswith("Cleared"), f"{level.id}: {status}"
        clicks = self.page.evaluate("times.splice(0)")
        assert len(clicks) >= len(level.solution), level.id
        return clicks

    def try_previews(self, level):
        """Play the solution, and hover over each piece's buttons. Return the milliseconds."""
        self.open(level)
        tried = set()
        for action in level.solution[:-1]:
            self._make(action)
            if action.cell and action.cell not in tried:
                tried.add(action.cell)
                for x, y in self.page.evaluate(PREVIEWABLE):
                    time.sleep(AIM_SECONDS)
                    self.devtools.send(
                        "Input.dispatchMouseEvent", {"type": "mouseMoved", "x": x, "y": y}
                    )
        return self.page.evaluate("previews.splice(0)")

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
