"""Time from navigation to `data-ready`, against stock Pyodide doing nothing but starting."""

from statistics import median

from bench.figure import Figure
from support import ONE_FILE, ROOT
from support.player import DESKTOP, open_game
from support.server import Server

ROUNDS = 7
STOCK_PAGE = b"""<!doctype html><p>Stock</p><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "";
</script>"""
NOTE_THE_TIME = """new MutationObserver(() => window.readyAt ??= performance.now())
    .observe(document, { subtree: true, attributeFilter: ["data-ready"] })"""


def cold_start(browser, url):
    with browser.new_context(**DESKTOP) as context:
        context.add_init_script(NOTE_THE_TIME)
        return open_game(context, url).evaluate("readyAt")


def measure(browser):
    site, stock = Server(), Server(ROOT / "web" / "node_modules" / "pyodide")
    stock.meddle = lambda name, *answer: (
        (200, "text/html", STOCK_PAGE) if name == "index.html" else answer
    )
    urls = (stock.url, site.url, ONE_FILE.as_uri())
    rounds = [[cold_start(browser, url) for url in urls] for _ in range(ROUNDS)]
    bare, hosted, one_file = map(median, zip(*rounds, strict=True))
    return [
        Figure("Ready to play, against bare Pyodide", hosted, bare, "ms", at_most=0.75),
        Figure("The same for the one file", one_file, bare, "ms"),
    ]
