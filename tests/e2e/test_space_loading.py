"""The script that draws in 3D arrives when a board first needs it, however the game is opened."""

import pytest
from playwright.sync_api import expect

from support import ONE_FILE
from support.player import go, open_game
from support.visits import CONTROLLED, until

HAS_RUN = "globalThis.beamwrightSpace !== undefined"


def assert_it_draws_in_3d(page, level="periscope"):
    go(page, f"#play/{level}")
    expect(page.locator(".stage canvas.space")).to_be_visible()


def count_requests(server):
    return sum("/assets/space-" in path for path, _ in server.log)


def test_it_is_fetched_by_the_first_board_with_height_and_only_once(start, server):
    page = start("#play/classic-01", service_workers="block")
    go(page, "#levels/enigma")
    assert (count_requests(server), page.evaluate(HAS_RUN)) == (0, False)
    assert_it_draws_in_3d(page)
    page.evaluate("beamwrightSpace.isFirstRun = true")
    assert_it_draws_in_3d(page, "stepladder")
    assert (count_requests(server), page.evaluate("beamwrightSpace.isFirstRun")) == (1, True)


def test_it_is_kept_for_offline_play_before_any_board_needs_it(start, server):
    page = start()
    until(page, CONTROLLED)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    server.stop()
    assert_it_draws_in_3d(page)


def test_the_one_file_holds_it_and_runs_it_only_when_needed(new_context):
    page = open_game(new_context(offline=True), ONE_FILE.as_uri())
    assert not page.evaluate(HAS_RUN)
    assert_it_draws_in_3d(page)


@pytest.mark.parametrize(
    "spoil",
    [lambda _: (404, "text/html", b"<h1>Gone</h1>"), lambda body: (200, "text/plain", body[::-1])],
    ids=["missing", "damaged"],
)
def test_without_it_a_board_is_shown_from_the_top_and_the_next_one_tries_again(
    resume, booted_profiles, monkeypatch, spoil
):
    def meddle(name, status, kind, body):
        return spoil(body) if name.startswith("assets/space-") else (status, kind, body)

    page = resume()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    with monkeypatch.context() as patch:
        patch.setattr(booted_profiles.server, "meddle", meddle)
        go(page, "#play/periscope")
        expect(page.locator("[data-view=top]")).to_have_attribute("aria-pressed", "true")
    assert not page.evaluate(HAS_RUN)
    assert_it_draws_in_3d(page, "stepladder")
