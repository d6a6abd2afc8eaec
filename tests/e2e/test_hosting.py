import gzip
import io
import time
import zipfile

import pytest
from playwright.sync_api import expect

from make_site import write_site
from pages import Parts, bundle
from support import ONE_FILE, SITE, chromium
from support.player import button, clear, go, open_game, reload, stored
from support.visits import CONTROLLED, KEPT, RESUMED, until, with_snapshots


def release(folder, word):
    """The built site again, with a word changed in its page, its Python and its 3D script."""
    assets = {path.name.split("-")[0]: path.read_bytes() for path in (SITE / "assets").iterdir()}
    runtime, space = assets.pop("runtime").decode(), assets.pop("space")
    wheel = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(gzip.decompress(assets["wheel"]))) as old,
        zipfile.ZipFile(wheel, "w") as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'"First light"', f'"{word}"'.encode()))
        version = next(name for name in old.namelist() if ".dist-info" in name).split(".dist")[0]
    parts = Parts(
        style=bundle("style/main.css"),
        script=bundle("src/main.js") + f'window.release="{word}";',
        runtime=runtime,
        assets=assets | {"wheel": gzip.compress(wheel.getvalue())},
        wheel_name=f"{version}-py3-none-any.whl",
        licences="",
        space=gzip.compress(gzip.decompress(space) + f'window.spaceRelease="{word}";'.encode()),
    )
    write_site(parts, folder / word)
    return folder / word


def running(page):
    """Which release the page's script is from, and which its Python."""
    return page.evaluate("window.release"), page.title().split(" · ")[0]


@pytest.mark.slow
def test_it_installs_as_an_app_and_plays_offline_after_one_visit(browser, server, tmp_path):
    # A private window cannot install anything.
    options = chromium.launch_options(browser.browser_type)
    with browser.browser_type.launch_persistent_context(tmp_path, **options) as context:
        page = open_game(context, server.url)
        until(page, CONTROLLED)
        devtools = context.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        devtools.send("Network.clearBrowserCache")
        page.close()
        server.stop()
        clear(open_game(context, server.url + "#play/classic-02"), 2)


def assert_both_downloads_are_whole(page):
    files = {"Download the one-file game": ONE_FILE, "All licences": SITE / "licences.txt"}
    for label, file in files.items():
        with page.expect_download() as download:
            page.get_by_role("link", name=label).click()
        assert download.value.suggested_filename == file.name
        assert download.value.path().read_bytes() == file.read_bytes()


def test_it_offers_the_one_file_and_the_licences_as_downloads(start):
    assert_both_downloads_are_whole(start("#settings", service_workers="block"))


def test_the_downloads_work_offline_and_a_first_visit_fetches_the_game_once(start, server):
    page = start("#settings")
    until(page, CONTROLLED)
    sent = [path.removeprefix(server.base) for path, status in server.log if status == 200]
    sizes = [(SITE / (name or "index.html")).stat().st_size for name in sent]
    assert sum(sizes) < 1.15 * sum(file.stat().st_size for file in (SITE / "assets").iterdir())
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    reload(page)
    assert_both_downloads_are_whole(page)


def add_to_pages(name, status, kind, body):
    """What hosts do: a comment, a script of their own, and pictures packed anew."""
    if name == "index.html":
        body = body.replace(b"<head>", b"<head><script>window.counted = true</script>")
        body += b"<!-- served at %d -->" % time.monotonic_ns()
    return status, kind, body + b"\0" * name.endswith(".png")


def test_it_plays_offline_when_the_host_adds_to_the_page(start, server):
    server.meddle = add_to_pages
    page = start("#play/classic-02")
    until(page, CONTROLLED)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    reload(page)
    clear(page, 2)
    go(page, "#settings")
    assert_both_downloads_are_whole(page)


@pytest.mark.parametrize("offline", [False, True])
@pytest.mark.slow
def test_a_new_release_runs_whole_by_the_second_reload(start, server, tmp_path, offline):
    server.folder = release(tmp_path, "Old")
    page = start("#play/classic-01", snapshots=True)
    page.locator(".open").click()
    until(page, CONTROLLED)
    until(page, KEPT)
    page.evaluate(
        "localStorage.setItem('neighbour', 'kept'), caches.open('neighbour').then(() => 0)"
    )

    server.folder = release(tmp_path, "New")
    reload(page)
    assert running(page) in [("Old", "Old"), ("New", "New")]
    until(page, "caches.keys().then(names => names.length === 3)")
    until(page, "navigator.serviceWorker.ready.then(r => !r.installing && !r.waiting)")
    if offline:
        server.stop()
    reload(page)
    assert running(page) == ("New", "New")
    assert not page.evaluate(RESUMED)
    until(page, KEPT)
    assert page.evaluate(with_snapshots("return await ask(store().getAllKeys())")) == [server.base]
    expect(page.get_by_role("status")).to_contain_text("Cleared")

    go(page, "#players")
    button(page, "Erase…").click()
    button(page, "Erase for good").click()
    assert sorted(stored(page)) == ["beamwright:device", "neighbour"]
    assert page.evaluate("caches.has('neighbour')")


@pytest.mark.slow
def test_a_page_left_open_over_a_release_loads_its_own_3d_script(start, server, tmp_path):
    server.folder = release(tmp_path, "Old")
    page = start()
    until(page, CONTROLLED)
    server.folder = release(tmp_path, "New")
    page.evaluate("navigator.serviceWorker.ready.then(r => r.update()).then(() => 0)")
    until(page, "caches.keys().then(names => names.length === 2)")
    until(page, "navigator.serviceWorker.ready.then(r => !r.installing && !r.waiting)")
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    go(page, "#play/periscope")
    expect(page.locator(".stage canvas.space")).to_be_visible()
    assert page.evaluate("[window.release, window.spaceRelease]") == ["Old", "Old"]
    reload(page)
    expect(page.locator(".stage canvas.space")).to_be_visible()
    assert page.evaluate("[window.release, window.spaceRelease]") == ["New", "New"]


@pytest.mark.slow
def test_a_half_published_release_is_not_taken_and_old_ones_are_cleared_away(
    start, server, tmp_path
):
    server.folder = release(tmp_path, "Old")
    page = start("#play/classic-01")
    until(page, CONTROLLED)
    page.evaluate("caches.open('neighbour').then(() => 0)")
    first_cache = page.evaluate("caches.keys()")[0]
    stale_page = (server.folder / "index.html").read_bytes()
    update = """async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing;
        while (worker && !["activated", "redundant"].includes(worker.state)) {
            await new Promise(done => worker.onstatechange = done);
        }
    }"""

    server.folder = release(tmp_path, "New")
    cut_page = (server.folder / "index.html").read_bytes()[:-2000]
    for wrong in (stale_page, stale_page + b"<!-- added -->", cut_page, b"<h1>Please log in</h1>"):
        server.meddle = lambda name, status, kind, body, wrong=wrong: (
            (status, kind, wrong if name == "index.html" else body)
        )
        page.evaluate(update)
        assert page.evaluate("caches.keys()") == [first_cache, "neighbour"]

    server.meddle = add_to_pages
    page.evaluate(update)
    server.folder = release(tmp_path, "Newest")
    page.evaluate(update)
    names = page.evaluate("caches.keys()")
    assert (first_cache in names, "neighbour" in names, len(names)) == (False, True, 3)


@pytest.mark.slow
def test_without_a_service_worker_a_cached_page_never_meets_new_files(start, server, tmp_path):
    server.folder = release(tmp_path, "Old")
    first = start("#play/classic-01", service_workers="block")
    server.folder = release(tmp_path, "New")
    page = open_game(first.context, first.url)
    assert running(page) in [("Old", "Old"), ("New", "New")]
    reload(page)
    assert running(page) == ("New", "New")
