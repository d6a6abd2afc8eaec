"""Times the editor's review of the slowest levels, against the first release."""

import io
import os
import subprocess
import sys
import tarfile
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.figure import Figure
from bench.frames import make_frame_figures
from bench.hand import FRAME_TIMES
from support import ROOT, SITE
from support.player import DESKTOP, go, open_game
from support.server import Server
from support.visits import KEPT, until

RELEASE = "58934f6"
SLOWEST_LEVELS = (
    "backdraught",
    "carry-the-flame",
    "airlock",
    "last-word",
    "doorstop",
    "cannonball",
    "low-profile",
    "classic-27",
    "merry-go-round",
    "classic-30",
)
# The first two frames after the panel opens lay out the editor, and are not the search's doing.
REVIEW = """async () => {
    const find = (selector) => document.querySelector(selector);
    const nextFrame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    find("[data-do=edit-copy]").click();
    while (!find("[data-verdict]")) await nextFrame();
    find("[data-verdict]").click();
    await nextFrame();
    await nextFrame();
    const starts = [await nextFrame()];
    const isMeasuring = () => find(".searching").textContent.includes("simulated");
    while (find("[data-do=stop]") && !isMeasuring()) starts.push(await nextFrame());
    const frames = starts.slice(1).map((time, i) => time - starts[i]);
    return [performance.now() - start, frames, find("[data-verdict]").textContent];
}"""


class Timing(NamedTuple):
    milliseconds: float
    frames: list[float]  # their lengths
    verdict: str


def time_review(page, name):
    """Copy a level into the editor, and wait until its review has done all that the release did."""
    go(page, f"#play/{name}")
    page.locator("[data-do=share-menu]").click()
    return Timing(*page.evaluate(REVIEW))


def build_release(folder):
    """Build the release from the repository's history, and return its site."""
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(archive)) as source:
        source.extractall(folder)
    build = [sys.executable, "build/make_site.py"]
    subprocess.run(build, cwd=folder, env=os.environ | {"PYTHONPATH": "py"}, check=True)
    return folder / "dist" / "site"


def time_visit(browser, site):
    with browser.new_context(**DESKTOP) as context:
        page = open_game(context, Server(site).url)
        until(page, KEPT)
        frame = median(page.evaluate(FRAME_TIMES))
        return [time_review(page, name) for name in SLOWEST_LEVELS], frame


def measure(browser):
    with TemporaryDirectory() as folder:
        released, _ = time_visit(browser, build_release(Path(folder)))
    ours, frame = time_visit(browser, SITE)
    for name, before, now in zip(SLOWEST_LEVELS, released, ours, strict=True):
        print(f"{name}: {now.milliseconds:.0f} ms, {now.verdict!r}", end="")
        print(f" against {before.milliseconds:.0f} ms, {before.verdict!r}")
    totals = [sum(each.milliseconds for each in visit) for visit in (ours, released)]
    frames = [length for each in ours for length in each.frames]
    return [
        Figure("The review of the ten slowest levels, against the release", *totals, "ms", 1 / 1.5),
        *make_frame_figures("reviews", frames, frame),
    ]
