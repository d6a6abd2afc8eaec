"""A browser tab without the browser: it does for the app what the page's JavaScript does."""

import base64
import json
from collections import deque
from datetime import UTC, datetime
from itertools import pairwise, zip_longest

from beamwright import worker
from beamwright.app.app import App
from beamwright.app.context import Clock
from beamwright.app.page import Page
from beamwright.app.ui.delta import SAME
from beamwright.level.shipped import ShippedLevels, shipped_levels
from support import CLASSIC_KINDS

START = datetime.fromtimestamp(1_800_000_000, UTC)  # a Friday


def walk(node):
    if isinstance(node, list):
        yield node
        for child in node[2:]:
            yield from walk(child)


def text_of(node):
    return "".join(map(text_of, node[2:])) if isinstance(node, list) else node or ""


def patched(old, sent):
    if not isinstance(sent, list):
        return old if sent == SAME else sent
    olds = old if isinstance(old, list) else []
    return [patched(before, part) for part, before in zip_longest(sent, olds[: len(sent)])]


def encoded(data):
    return None if data is None else base64.b64encode(data).decode()


class Tab:
    def __init__(self, route="", storage=None, levels=None, size=(1280, 800), at=START, **start):
        """`at` is the time on the device, with its zone."""
        self.at = at
        self.clipboard, self.clipboard_refused = "", False
        self.alarm = None  # the value of `now` at which the page is to wake the app
        self.storage = {} if storage is None else storage
        self.levels = levels or shipped_levels()
        self.route, self.size = route, size
        self.room = None  # how many more writes succeed; None for all
        self.now = 0.0
        self.tree, self.writes, self.effects = None, [], []
        self.files, self.last_file = {}, 0  # what the page holds; `None` cannot be read
        self.later = deque()  # events that the page would send in a later frame
        self.has_worker, self.requests = start.pop("has_worker", True), []
        self.hears_progress = False  # off by default, as the worker reports by the real clock
        self.hurried = True  # whether later events follow at once, or wait for `advance`
        clock = Clock(
            steady=lambda: self.now, calendar=lambda: at.timestamp() + self.now, zone=at.tzinfo
        )
        by_id = {level.id: level for level in self.levels}
        self.app = App(ShippedLevels() if self.levels is shipped_levels() else by_id, clock)
        self.page = Page(self.app)
        window = {"width": size[0], "height": size[1], "reducedMotion": False, "visible": True}
        self.send("start", route=route, storage=self._ours(), **window | start)

    def reloaded(self, levels=None, at=None):
        return Tab(self.route, self.storage, levels or self.levels, self.size, at or self.at)

    def reloaded_in_place(self):
        """As `reloaded`, but as the same tab, which is hidden first and keeps its own memory."""
        self.send("visibility", visible=False)
        memory = self.effect("remember-tab")["text"]
        return Tab(self.route, self.storage, self.levels, self.size, self.at, tabMemory=memory)

    def idle(self, seconds):
        end = self.now + seconds
        while self.alarm is not None and self.alarm <= end:
            self.now, self.alarm = self.alarm, None
            self.send("wake")
        self.now = end

    def sync(self):
        self.send("storage", storage=self._ours())

    def send(self, kind, **details):
        handled, effects = self._send(kind, **details), self.effects
        while self.hurried and self.later:
            self.advance()
        self.effects = effects
        return handled

    def advance(self):
        self._send(**self.later.popleft())

    def _send(self, kind, **details):
        self.scene = json.loads(self.page.dispatch(json.dumps({"type": kind, **details})))
        assert "crash" not in (self.scene or {}), self.scene["crash"]
        frame = json.loads(self.page.frame())
        assert "crash" not in frame, frame["crash"]
        self.tree, self.effects = patched(self.tree, frame["tree"]), frame["effects"]
        effects = self.effects
        for effect in effects:
            self._perform(effect)
        self.effects = effects
        return frame["handled"]

    def go(self, route, scroll=0):
        """`scroll` is how far down the screen that is left had been scrolled."""
        self.route = route
        self.send("route", route=route, scroll=scroll)

    def key(self, key, **details):
        focused = self.find("id", "cursor")
        command = focused[0][1]["data-do"] if focused else None
        return self.send("key", key=key, focused=command, **details)

    def press(self, words):
        """Press the one button that has this name, or else that starts with it."""
        buttons = (node for node in walk(self.tree) if node[0] == "button")
        named = [(node[1].get("aria-label") or text_of(node), node[1]) for node in buttons]
        exact = [attrs for name, attrs in named if name == words]
        (attrs,) = exact or [attrs for name, attrs in named if name.startswith(words)]
        self.send("press", command=attrs["data-do"])

    def click(self, x, y, z=0):
        self.send("press", command=self.cell(x, y, z)["data-do"], pointer=True)

    def act(self, text):
        """Press the button for this action."""
        ((_, attrs, *_),) = self.find("data-action", text)
        self.send("press", command=attrs["data-do"], pointer=True)

    def make(self, action):
        target = self.cell(*action.cell) if action.cell else None
        if (
            target
            and target.get("data-kind") not in CLASSIC_KINDS
            and "aria-selected" not in target
        ):
            self.click(*action.cell)
        if self.find("data-action", str(action)):
            self.act(str(action))
            return
        if action.verb != "turn":
            ((_, tool, *_),) = self.find("data-tray", action.option or "take")
            self.send("press", command=tool["data-do"])
        self.click(*action.cell)

    def type(self, label, text):
        """Into the field, or choose from the list, whose command or name this is."""
        (attrs,) = (
            node[1]
            for node in self.find("data-input-do")
            if label in (node[1]["data-input-do"], node[1].get("aria-label"))
        )
        self.send("press", command=f"{attrs['data-input-do']} {text}")

    def drag(self, *cells):
        names = [self.cell(*cell)["data-cell"] for cell in cells]
        for last, name in pairwise(names):
            self.send("press", command=f"drag {last} {name}", pointer=True)
        self.send("press", command="drag-end", pointer=True)

    def submit(self, command, value):
        assert self.find("data-submit-do", command)
        self.send("press", command=command, value=value)

    def solve(self, number):
        level = self.levels[number - 1]
        self.go(f"#play/{level.id}")
        for action in level.solution:
            self.make(action)

    def export(self):
        self.go("#players")
        self.send("press", command="export")
        return self.effect("download")["text"]

    def back_up(self):
        self.go("#players")
        self.press("Back up")
        return self.effect("download")["text"]

    def import_file(self, content):
        self.go("#players")
        self.pick({"progress.json": content})

    def pick(self, files):
        assert self.find("type", "file")
        self._offer(files, dropped=False)

    def drop(self, files):
        """Contents by name. The name of a file in a folder has a slash."""
        self._offer(files, dropped=True)

    def _offer(self, files, dropped):
        listed = []
        for name, content in files.items():
            data = content.encode() if isinstance(content, str) else content
            self.last_file += 1
            self.files[self.last_file] = data
            listed.append([self.last_file, name, len(data or b"")])
        self.send("files", files=listed, dropped=dropped)

    def find(self, attribute, value=None):
        return [
            node
            for node in walk(self.tree)
            if attribute in (node[1] or {}) and value in (None, node[1][attribute])
        ]

    def cell(self, x, y, z=0):
        return self.find("data-cell", f"{x},{y},{z}")[0][1]

    def effect(self, kind):
        return next((effect for effect in self.effects if effect["type"] == kind), None)

    def record(self, number):
        context = self.app.context
        return context.campaign.record(context.store.records(), self.levels[number - 1])

    @property
    def time(self):
        return datetime.fromtimestamp(self.at.timestamp() + self.now, self.at.tzinfo)

    @property
    def text(self):
        return text_of(self.tree)

    @property
    def moves(self):
        return int(text_of(self.find("data-moves")[0]))

    @property
    def status(self):
        return text_of(self.find("role", "status")[0]).removesuffix("\u00a0")

    @property
    def alerts(self):
        return " ".join(map(text_of, self.find("role", "alert")))

    def _ours(self):
        return {k: v for k, v in self.storage.items() if k.startswith(Page.storage_prefix)}

    def _perform(self, effect):
        if effect["type"] == "go":
            self.go(effect["route"])
        elif effect["type"] == "next-frame":
            self.later.append({"kind": "work"})
        elif effect["type"] in ("search", "stop-search"):
            self._search(effect)
        elif effect["type"] == "wake":
            self.alarm = self.now + effect["seconds"]
        elif effect["type"] == "copy":
            done = not self.clipboard_refused
            self.clipboard = effect["text"] if done else self.clipboard
            self.later.append({"kind": "copied", "text": effect["text"], "done": done})
        elif effect["type"] == "read-files":
            contents = [[each, encoded(self.files[each])] for each in effect["ids"]]
            self.later.append({"kind": "file-contents", "contents": contents})
        elif effect["type"] == "release-files":
            for each in effect["ids"]:
                del self.files[each]
        elif effect["type"] == "store":
            self._store(effect)

    def _search(self, effect):
        """Stands in for the Web Worker, whose answers come in later frames."""
        self.later = deque(event for event in self.later if not event["kind"].startswith("search"))
        if effect["type"] == "stop-search":
            return
        self.requests.append(json.loads(effect["request"]))
        if not self.has_worker:
            self.later.append({"kind": "search-failed", "id": effect["id"]})
            return
        answer, progress = {"kind": "search-answer", "id": effect["id"]}, []
        result = worker.handle(effect["request"], progress.append)
        if self.hears_progress:
            self.later.extend(answer | {"message": each, "done": False} for each in progress)
        self.later.append(answer | {"message": result, "done": True})

    def _store(self, effect):
        made = effect["writes"][: self.room]
        self.room = self.room and self.room - len(made)
        self.writes = [key for key, _ in made]
        for key, text in made:
            self.storage.pop(key, None)
            self.storage.update({} if text is None else {key: text})
        if effect["confirm"] or len(made) < len(effect["writes"]):
            self.send("stored", made=len(made))
