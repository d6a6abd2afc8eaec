"""The hosted game inside another site's page, in a frame that may only run scripts."""

import pytest
from playwright.sync_api import expect

from support.player import button, clear, ready
from support.server import Server
from support.visits import until
from support.web_worker import WATCH_WORKERS, WORKER_ANSWERED


@pytest.fixture
def portal(server, tmp_path):
    (tmp_path / "index.html").write_text(
        f'<iframe sandbox="allow-scripts" width="1200" height="760" src="{server.url}#levels">'
        "</iframe>"
    )
    running = Server(tmp_path)
    yield running
    running.stop()


@pytest.mark.parametrize("shares_files", [True, False], ids=["as Pages", "no CORS header"])
def test_it_plays_navigates_takes_forms_and_runs_the_worker(
    new_context, server, portal, shares_files
):
    server.extra_headers = {"Access-Control-Allow-Origin": "*"} if shares_files else {}
    page = new_context(snapshots=True).new_page()
    page.add_init_script(WATCH_WORKERS)
    page.goto(portal.url)
    game = ready(page.frames[1])
    assert game.url == server.url + ("" if shares_files else "beamwright.html") + "#levels"

    game.get_by_role("link", name="1 First light").click()
    clear(game, 1)
    expect(game.get_by_role("alert").first).to_contain_text("can't save")
    button(game, "Next").click()
    clear(game, 2)

    game.get_by_role("link", name="Settings").click()
    game.get_by_role("link", name="Players and progress").click()
    form = game.locator("form").last
    form.get_by_role("textbox").fill("Ada")
    form.get_by_role("button").click()
    expect(game.locator(".row", has_text="Ada")).to_have_count(1)
    form.get_by_role("textbox").fill("Grace")
    form.get_by_role("textbox").press("Enter")
    expect(game.locator(".row", has_text="Grace")).to_have_count(1)

    game.evaluate("location.hash = '#play/periscope'")
    expect(game.locator(".stage canvas.space")).to_be_visible()

    game.evaluate("location.hash = '#daily'")
    until(game, WORKER_ANSWERED)
    expect(game.locator(".today.second")).to_contain_text("Par ")
