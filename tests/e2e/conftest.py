import pytest
from playwright.sync_api import expect, sync_playwright

from support import SITE, chromium
from support.player import DESKTOP, button, open_game, ready
from support.server import Server
from support.visits import KEPT, until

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


def watch_for_troubles(context, troubles):
    """Note each error that a page throws, and each breach of its content security policy."""

    def note_refusal(message):
        if "Content Security Policy" in message.text:
            troubles.append(message.text)

    context.on("weberror", lambda error: troubles.append(str(error.error)))
    context.on("console", note_refusal)


@pytest.fixture
def new_context(browser):
    """Makes fresh browser profiles. A test fails if a page in one has any trouble."""
    contexts, troubles = [], []

    def make(*, snapshots=False, **options):
        context = browser.new_context(**DESKTOP | options)
        if not snapshots:
            context.add_init_script(NO_SNAPSHOT)
        watch_for_troubles(context, troubles)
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
    """Opens the hosted game in a fresh profile, under a sub-path, at a route."""

    def opened(route="", script=None, **options):
        context = new_context(**options)
        if script:
            context.add_init_script(script)
        return open_game(context, server.url + route)

    return opened


class BootedProfiles:
    """Browser profiles in which the game has booted once, so that each later page resumes it."""

    def __init__(self, browser):
        self.server, self.troubles = Server(), []
        self._browser, self._contexts = browser, {}

    def new_page(self, **device):
        """Return a blank page in the profile for this kind of device, with no saved progress."""
        if (key := tuple(sorted(device.items()))) not in self._contexts:
            context = self._browser.new_context(service_workers="block", **device)
            watch_for_troubles(context, self.troubles)
            with open_game(context, self.server.url) as first:
                until(first, KEPT)
            self._contexts[key] = context
        context = self._contexts[key]
        assert not context.pages, "A second page would share the first one's storage. Use `start`."
        page = context.new_page()
        saved = {"origin": self.server.origin, "storageTypes": "local_storage"}
        context.new_cdp_session(page).send("Storage.clearDataForOrigin", saved)
        return page


@pytest.fixture(scope="session")
def booted_profiles(browser):
    profiles = BootedProfiles(browser)
    yield profiles
    profiles.server.stop()


@pytest.fixture
def resume(booted_profiles):
    """Opens the game as `start` does but sooner, from a boot that tests share."""
    contexts = []

    def open_page(
        route="", script=None, *, viewport=DESKTOP["viewport"], permissions=(), **options
    ):
        device = {key: options.pop(key) for key in ("has_touch", "is_mobile") if key in options}
        page = booted_profiles.new_page(**device)
        contexts.append(page.context)
        if permissions:
            page.context.grant_permissions(permissions)
        page.set_viewport_size(viewport)
        page.emulate_media(**options)
        if script:
            page.add_init_script(script)
        page.goto(booted_profiles.server.url + route)
        return ready(page)

    yield open_page
    for context in contexts:
        context.clear_permissions()
        for page in context.pages:
            page.close()
    troubles, booted_profiles.troubles[:] = list(booted_profiles.troubles), []
    assert troubles == []
