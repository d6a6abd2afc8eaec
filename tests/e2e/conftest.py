import pytest
from playwright.sync_api import expect, sync_playwright

from support import SITE, chromium
from support.player import DESKTOP, button, open_game
from support.server import Server

expect.set_options(timeout=20_000)
# Most profiles are thrown away after one visit, so the snapshot for a second would be wasted.
NO_SNAPSHOT = "delete globalThis.indexedDB"


@pytest.fixture(scope="session")
def browser():
    assert SITE.is_dir(), "Run `make site` first."
    with sync_playwright() as playwright:
        yield chromium.launch(playwright, chromium.FRUGAL)


@pytest.fixture
def server():
    running = Server()
    yield running
    running.stop()


@pytest.fixture
def new_context(browser):
    """Fresh browser profiles. A test fails if a page in one throws or breaks its own policy."""
    contexts, troubles = [], []

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            troubles.append(message.text)

    def make(*, snapshots=False, **options):
        context = browser.new_context(**DESKTOP | options)
        if not snapshots:
            context.add_init_script(NO_SNAPSHOT)
        context.on("weberror", lambda error: troubles.append(str(error.error)))
        context.on("console", note_refusal)
        contexts.append(context)
        return context

    make.troubles = troubles
    yield make
    for context in contexts:
        context.close()
    assert troubles == []


@pytest.fixture
def crash():
    """Makes the engine raise, by garbling a press on its way there."""

    def press_garbled(page):
        page.evaluate("""() => {
            const plain = JSON.stringify;
            JSON.stringify = value => plain(value).replace('"type":"press"', '"type":"garbled"');
        }""")
        button(page, "Undo").click()

    return press_garbled


@pytest.fixture
def start(new_context, server):
    """Opens the hosted game, under a sub-path, at a route."""

    def opened(route="", script=None, **options):
        context = new_context(**options)
        if script:
            context.add_init_script(script)
        return open_game(context, server.url + route)

    return opened
