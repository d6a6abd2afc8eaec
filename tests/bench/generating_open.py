"""Times the wait in the page for an open puzzle of the top grade."""

from statistics import median

from playwright.sync_api import expect

from beamwright.generator.open_v1.grades import GRADES
from bench.endless import p95
from bench.endless_open import list_ids
from bench.figure import Figure
from bench.frames import make_frame_figures
from bench.generating import OPEN
from bench.hand import FRAME_TIMES
from support.open_puzzles import make_open_level
from support.player import DESKTOP, open_game
from support.server import Server
from support.visits import KEPT, until

SEEDS = 40
MOST_FRAMES = 240


def measure(browser):
    waits, frames = [], []
    with browser.new_context(**DESKTOP) as context:
        page = open_game(context, Server().url + "#endless/open")
        until(page, KEPT)
        frame = median(page.evaluate(FRAME_TIMES))
        for puzzle_id in list_ids(GRADES[-1], SEEDS):
            wait, lengths = page.evaluate(OPEN, f"#{puzzle_id}")
            waits.append(wait)
            frames += lengths[2:-2]
            title = make_open_level(puzzle_id).title
            expect(page.get_by_role("heading", level=1)).to_contain_text(title)
            page.evaluate("location.hash = '#endless/open'")
            page.wait_for_selector(".grades")
    return [
        Figure("Wait for a top open puzzle, against a frame", p95(waits), frame, "ms", MOST_FRAMES),
        Figure("... in the median", median(waits), frame, "ms"),
        *make_frame_figures("generating an open puzzle", frames, frame),
    ]
