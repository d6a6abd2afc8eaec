import sys

from playwright.sync_api import sync_playwright

from bench import clicks, endless, pooling, solver, start_up, tracing
from support import chromium

with sync_playwright() as playwright:
    browser = chromium.launch(playwright)
    print(f"Chromium {browser.version}, Python {sys.version.split()[0]}")
    figures = [*start_up.measure(browser), *clicks.measure(browser), *pooling.measure(browser)]
    figures += endless.measure(browser)
figures += [*solver.measure(), *tracing.measure()]
print(*figures, sep="\n")
sys.exit(not all(figure.met for figure in figures))
