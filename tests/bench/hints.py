"""Hints in the page, from random positions in every shipped level."""

import time
from itertools import accumulate, pairwise
from statistics import quantiles
from typing import NamedTuple

from beamwright.budget import Budget
from beamwright.level.shipped import shipped_levels
from beamwright.level.writer import fingerprint
from beamwright.progress.records import LevelKey, Record
from beamwright.progress.store import Store
from beamwright.search.hints import find_hint, make_past
from beamwright.world.actions import actions_text
from beamwright.world.state import play, settle, step
from bench.figure import Figure
from bench.frames import make_frame_figures
from bench.hand import FIND, LOOK_SECONDS, Hand
from support.player import DESKTOP
from support.positions import random_game
from support.server import Server
from support.shipped import CLASSIC, OPEN

POSITIONS_PER_LEVEL = 2
# Playwright's own navigation and locators take longer than the hints. This gives the move count.
OPEN_ROUTE = """async (route) => {
    location.hash = route;
    await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    while (!document.querySelector("[data-moves]")) await new Promise(requestAnimationFrame);
    return Number(document.querySelector("[data-moves]").textContent);
}"""
# Notes when each frame starts, from before the click until one has followed the hint's own.
WATCH = """() => {
    const status = () => document.querySelector("[role=status]").textContent;
    const frames = [], before = status();
    let clicked, shown;
    addEventListener("click", (event) => clicked = event.timeStamp, { capture: true, once: true });
    const watcher = new MutationObserver(() => {
        if (status() !== before && status().startsWith("Hint")) shown ??= performance.now();
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    window.watched = (async () => {
        while (!(frames.at(-2) > shown)) frames.push(await new Promise(requestAnimationFrame));
        watcher.disconnect();
        return [clicked, shown, frames];
    })();
    return new Promise(requestAnimationFrame);
}"""


class Wait(NamedTuple):
    milliseconds: float  # to the start of the first frame after the hint was put in the page
    level: str
    frames: list[float]  # their lengths


def saved(games):
    """A browser's storage with these games under way."""
    store = Store()
    store.load({})
    for level, actions in games:
        key = LevelKey(level.id, fingerprint(level))
        store.save_record(key, Record(history=actions_text(actions)))
    return [{"name": name, "value": text} for name, text in store.storage.texts.items()]


def wait_for_hint(hand, level, actions):
    page = hand.page
    assert page.evaluate(OPEN_ROUTE, f"#play/{level.id}") == play(level.opening, actions).moves, (
        level.id
    )
    time.sleep(LOOK_SECONDS)
    x, y, *_ = page.evaluate(FIND, "[data-do=hint]")
    if level.nudge and level not in CLASSIC:  # it is written, so it takes no search
        page.mouse.click(x, y)
        time.sleep(LOOK_SECONDS)
    page.evaluate(WATCH)
    page.mouse.click(x, y)
    clicked, shown, starts = page.evaluate("watched")
    frames = [end - start for start, end in pairwise(starts) if end > clicked]
    return Wait(next(each for each in starts if each > shown) - clicked, level.id, frames)


def waits_in_one_visit(browser, server, games):
    storage = {"origins": [{"origin": server.origin, "localStorage": saved(games)}]}
    with browser.new_context(**DESKTOP, storage_state=storage) as context:
        hand = Hand(context, server.url)
        return [wait_for_hint(hand, *game) for game in games], hand.frame


def falls_back(level, actions):
    """Work this out natively. A budget counts work and not time, so the hint is the same."""
    states = list(accumulate(actions, step, initial=settle(level.opening)))
    past = make_past([state.position for state in states])
    return not find_hint(level, states[-1], past, Budget()).nearest


def measure(browser):
    server, waits, fallen = Server(), [], 0
    for number in range(POSITIONS_PER_LEVEL):
        games = [(level, random_game(level, number)) for level in shipped_levels()]
        fallen += sum(falls_back(*game) for game in games if game[0] not in OPEN)
        more, frame = waits_in_one_visit(browser, server, games)
        waits += more
    open_ids = {level.id for level in OPEN}
    on_open = [each.milliseconds for each in waits if each.level in open_ids]
    waits = [each for each in waits if each.level not in open_ids]
    usual, slowest = quantiles((each.milliseconds for each in waits), n=20)[-1], max(waits)
    frames = [length for each in waits for length in each.frames]
    return [
        Figure("Wait for a hint, 95th percentile, against a frame", usual, frame, "ms", at_most=15),
        Figure(f"... and the slowest ({slowest.level})", slowest.milliseconds, frame, "ms"),
        *make_frame_figures("hints", frames, frame),
        Figure("Hints that fell back on the stored solution", fallen, len(waits), "hints"),
        Figure(
            "Wait for a hint in Open Bench, 95th percentile",
            quantiles(on_open, n=20)[-1],
            frame,
            "ms",
            at_most=30,
        ),
        Figure("... and the slowest", max(on_open), frame, "ms"),
    ]
