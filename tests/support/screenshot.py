"""Takes the README's picture."""

from playwright.sync_api import sync_playwright

from support import ONE_FILE, ROOT, chromium
from support.player import DESKTOP, classic, make, open_game
from support.rest import wait_for_rest

LEVEL = 18


def main():
    with sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        context = browser.new_context(**DESKTOP | {"viewport": {"width": 1280, "height": 720}})
        page = open_game(context, f"{ONE_FILE.as_uri()}#play/classic-{LEVEL}")
        for action in classic(LEVEL).solution[:-1]:
            make(page, action)
        page.mouse.move(0, 0)
        wait_for_rest(page)
        page.screenshot(path=ROOT / "docs" / "screenshot.png")


if __name__ == "__main__":
    main()
