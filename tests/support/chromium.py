"""Finds a Chromium for the tests. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SETTING = "BEAMWRIGHT_CHROMIUM"
ADVICE = (
    "The tests need Chromium. Install it (Debian and Ubuntu: `apt install chromium`; "
    f"elsewhere: `.venv/bin/playwright install chromium`), or set {SETTING} to its path."
)
# Half of a start's processor time goes on optimising WebAssembly in the background, and on parts
# of the browser's own window. Tests open too many pages for that; benchmarks leave it on.
FRUGAL = (
    "--disable-gpu",
    "--js-flags=--liftoff-only",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,WebUIReloadButton,"
    "SpareRendererForSitePerProcess,PaintHolding,DestroyProfileOnBrowserClose,HttpsUpgrades",
)


def find(chromium):
    if chosen := os.environ.get(SETTING):
        return shutil.which(chosen)
    names = ("chromium", "chromium-browser", chromium.executable_path)
    return next(filter(None, map(shutil.which, names)), None)


def launch_options(chromium):
    if (path := find(chromium)) is None:
        raise RuntimeError(ADVICE)
    return {"executable_path": path}


def launch(playwright, flags=()):
    return playwright.chromium.launch(**launch_options(playwright.chromium), args=flags)


def apt_install(*packages):
    """Install Debian packages, if we are root and can."""
    if hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = os.environ | {"DEBIAN_FRONTEND": "noninteractive"}
        subprocess.run(["apt-get", "update", "-qq"], check=False)
        subprocess.run(["apt-get", "install", "-y", "-qq", *packages], env=quiet, check=False)


def main():
    with sync_playwright() as playwright:
        if not find(playwright.chromium) and SETTING not in os.environ:
            apt_install("chromium")
            if not find(playwright.chromium):
                tool = Path(sys.executable).with_name("playwright")
                subprocess.run([tool, "install", "chromium"], check=False)
        if not find(playwright.chromium):
            sys.exit(ADVICE)


if __name__ == "__main__":
    main()
