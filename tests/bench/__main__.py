"""Run the named benchmarks, or all of them, and fail if a target is missed."""

import sys
from argparse import ArgumentParser
from importlib import import_module

from playwright.sync_api import sync_playwright

from support import chromium

IN_BROWSER = ("start", "clicks", "previews", "memory", "hints", "reviews", "generating", "pooling")
IN_BROWSER += ("generating_open", "space", "browsing")
NATIVE = ("solver", "open", "tracing", "endless", "endless_open")


def run(name, *arguments):
    figures = import_module(f"bench.{name}").measure(*arguments)
    print(*figures, sep="\n", flush=True)
    return figures


def main():
    parser = ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME")
    names = parser.parse_args().names or IN_BROWSER + NATIVE
    if unknown := set(names) - {*IN_BROWSER, *NATIVE}:
        parser.error(f"there is no {min(unknown)}. Choose from {', '.join(IN_BROWSER + NATIVE)}.")
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        print(f"Chromium {browser.version}, Python {sys.version.split()[0]}")
        figures = [figure for name in names if name in IN_BROWSER for figure in run(name, browser)]
    figures += [figure for name in names if name in NATIVE for figure in run(name)]
    return not all(figure.is_met for figure in figures)


sys.exit(main())
