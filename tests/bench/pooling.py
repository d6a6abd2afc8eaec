"""Pooling 10,000 progress files against 1,000, natively and on the page."""

import json
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from beamwright.api.progress_files import add_file, progress_files
from beamwright.level.writer import fingerprint
from beamwright.progress.classroom.pool import Pool
from bench.figure import Figure
from support import ONE_FILE
from support.player import DESKTOP, button, drop, open_game
from support.pupils import class_files, write_files
from support.shipped import CLASSIC

FEW, MANY = 1_000, 10_000
ROUNDS = 3
WATCH = """addEventListener("drop", () => {
    const start = performance.now();
    let last = start;
    window.gaps = [];
    const tick = () => {
        const now = performance.now();
        gaps.push(now - last);
        last = now;
        if (document.querySelector(".class-totals")) window.took = now - start;
        else requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
})"""


def with_a_new_solution(text, number):
    """Spacing of its own makes the last, hardest win a miss in the cache of replays."""
    file = json.loads(text)
    file["first_wins"][-1]["solution"] += f"{number:b}".replace("0", " ").replace("1", "\t")
    return json.dumps(file)


def make_class(folder, pupils):
    files = class_files(CLASSIC, pupils).items()
    return write_files(folder, {k: with_a_new_solution(v, n) for n, (k, v) in enumerate(files)})


def natively(folder, pupils, runs):
    """All that `rate` does with the files, without the fixed cost of scoring the levels."""
    levels = {level.id: level for level in CLASSIC}
    boards = {key: fingerprint(level) for key, level in levels.items()}
    start = time.process_time()
    for _ in range(runs):
        pool = Pool(boards, levels.get)
        for file in progress_files(str(folder), pool):
            add_file(file, pool)
        list(pool.average())
        assert (len(pool.players), pool.left_out) == (pupils, [])
    return (time.process_time() - start) * 1000 / runs


def on_page(browser, folder, pupils):
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(WATCH)
        page = open_game(context, f"{ONE_FILE.as_uri()}#class")
        drop(page, folder)
        while not page.evaluate("window.took"):
            page.wait_for_timeout(500)
        assert f"by {pupils} players. 0 files skipped" in page.get_by_role("status").text_content()
        assert button(page, "Save ratings").is_visible()
        return page.evaluate("took"), max(page.evaluate("gaps"))


def measure(browser):
    with TemporaryDirectory() as scratch:
        folders = {n: make_class(Path(scratch, str(n)), n) for n in (FEW, MANY)}
        rounds = [[natively(folders[n], n, MANY // n) for n in (FEW, MANY)] for _ in range(ROUNDS)]
        pages = [on_page(browser, folders[n], n) for n in (FEW, MANY)]
    few, many = map(median, zip(*rounds, strict=True))
    (page_few, pause_few), (page_many, pause_many) = pages
    return [
        Figure("Rating 10,000 files, against 1,000", many, few, "ms", at_most=12),
        Figure("The same on the page", page_many, page_few, "ms", at_most=12),
        Figure("The page's longest pause, the same", pause_many, pause_few, "ms"),
    ]
