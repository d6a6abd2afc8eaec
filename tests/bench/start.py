"""First and return visits, against stock Pyodide doing nothing but starting."""

import gzip
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bench.figure import Figure
from support import ONE_FILE, ROOT, chromium
from support.player import DESKTOP, open_game
from support.server import Server
from support.visits import CONTROLLED, KEPT, until

ROUNDS = 9
STOCK = ROOT / "web" / "node_modules" / "pyodide"
STOCK_PAGE = b"""<!doctype html><p>Stock</p><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "";
</script>"""
# The game says that it is ready in the task that builds its first screen, so that is counted.
NOTE_THE_TIME = """new MutationObserver(() => window.readyAt ??= performance.now())
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
BROWSER_START_MILLISECONDS = 1000
CACHE_WRITING_MILLISECONDS = 500


class Visit(NamedTuple):
    ready: float
    visible: float


def visit(kind, profile, url, *kept):
    """In a browser started for it. It stays until all that is to be `kept` is."""
    options = chromium.launch_options(kind) | DESKTOP
    with kind.launch_persistent_context(profile, **options) as context:
        context.add_init_script(NOTE_THE_TIME)
        context.pages[0].wait_for_timeout(BROWSER_START_MILLISECONDS)
        page = open_game(context, url)
        for condition in (FIRST_PAINT, *kept):
            until(page, condition)
        page.wait_for_timeout(CACHE_WRITING_MILLISECONDS)
        return Visit(page.evaluate("readyAt"), page.evaluate(FIRST_PAINT))


def two_visits(kind, url, *kept):
    with TemporaryDirectory() as profile:
        return visit(kind, profile, url, *kept), visit(kind, profile, url)


def medians(rounds):
    """Of the first visits, and of the returns."""
    return [Visit(*map(median, zip(*each, strict=True))) for each in zip(*rounds, strict=True)]


def kilobytes_sent(server):
    """Each address that was answered with a body, once, gzipped as a host would send it."""
    names = {path.removeprefix(server.base) for path, status in server.log if status == 200}
    files = {server.folder / (name or "index.html") for name in names}
    contents = [file.read_bytes() for file in files if file.exists()]
    return sum(min(len(each), len(gzip.compress(each))) for each in contents) / 1000


def measure(browser):
    site, stock = Server(), Server(STOCK)
    stock.meddle = lambda name, *answer: (
        (200, "text/html", STOCK_PAGE) if name == "index.html" else answer
    )
    ways = ((stock.url,), (site.url, CONTROLLED, KEPT), (ONE_FILE.as_uri(), KEPT))
    rounds = [[two_visits(browser.browser_type, *way) for way in ways] for _ in range(ROUNDS)]
    (bare, cached), (first, back), (file, file_back) = map(medians, zip(*rounds, strict=True))
    sizes = kilobytes_sent(site), kilobytes_sent(stock)
    site.stop()
    stock.stop()
    return [
        Figure("First visit, ready, against bare Pyodide", first.ready, bare.ready, "ms", 0.6),
        Figure("Return visit, against bare Pyodide cached", back.ready, cached.ready, "ms", 0.35),
        Figure("Title visible on a first visit", first.visible, bare.ready, "ms", 0.1),
        Figure("Title visible on a return visit", back.visible, cached.ready, "ms", 0.1),
        Figure("Bytes for a first visit, gzipped, against stock", *sizes, "kB", 1.0),
        Figure("The one file, first opened", file.ready, bare.ready, "ms"),
        Figure("The one file, opened again", file_back.ready, cached.ready, "ms"),
    ]
