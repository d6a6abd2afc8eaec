import sys

from playwright.sync_api import sync_playwright

from bench import clicks, endless, hints, pooling, solver, start_up, tracing
from support import chromium


def measured(figures):
    print(*figures, sep="\n", flush=True)
    return figures


with sync_playwright() as playwright:
    browser = chromium.launch(playwright)
    print(f"Chromium {browser.version}, Python {sys.version.split()[0]}")
    in_browser = (start_up, clicks, hints, pooling, endless)
    figures = [figure for part in in_browser for figure in measured(part.measure(browser))]
figures += [figure for part in (solver, tracing) for figure in measured(part.measure())]
sys.exit(not all(figure.met for figure in figures))
