import shutil

from playwright.sync_api import expect

from support import ONE_FILE, SITE
from support.player import button, cell, classic, clear, go, level_in_view, open_game, ready, reload
from support.shipped import ENIGMA, OPEN


def test_all_30_levels_clear_with_real_clicks_under_a_sub_path(new_context, server):
    context, requests = new_context(reduced_motion="reduce"), []
    context.on("request", lambda request: requests.append(request.url))
    page = open_game(context, server.url)
    button(page, "Play").click()
    for _ in range(30):
        clear(page, level_in_view(page))
        button(page, "Next").click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("Enigma 1")
    go(page, "#levels")
    expect(page.get_by_text("30 of 30 cleared")).to_be_visible()
    name = "30 Masterwork cleared at par with no hints Par 12 · Best 12"
    expect(page.get_by_role("link", name=name)).to_be_visible()
    go(page, "#")
    reload(page)
    total = sum(classic(number).par for number in range(1, 31))
    expect(page.locator("dd")).to_have_text([f"30 / {30 + len(ENIGMA) + len(OPEN)}", str(total)])
    assert {status for _, status in server.log} <= {200, 304}
    assert [
        url for url in requests if not url.removeprefix("blob:").startswith(server.origin)
    ] == []


def test_the_one_file_plays_offline_from_an_awkward_folder(new_context, tmp_path):
    (tmp_path / "a b#é").mkdir()
    file = shutil.copy(ONE_FILE, tmp_path / "a b#é" / "game.html")
    context, requests = new_context(offline=True), []
    context.on("request", lambda request: requests.append(request.url))
    page = open_game(context, file.as_uri())
    button(page, "Play").click()
    clear(page, 1)
    reload(page)
    expect(page.get_by_role("status")).to_contain_text("Cleared")
    assert {url.partition(":")[0] for url in requests} <= {"file", "blob", "data"}
    assert {url.partition("#")[0] for url in requests if url.startswith("file")} == {file.as_uri()}

    go(page, "#settings")
    with page.expect_download() as download:
        page.get_by_role("link", name="All licences").click()
    assert download.value.path().read_text("utf-8") == (SITE / "licences.txt").read_text("utf-8")


def test_the_sites_index_double_clicked_leads_to_the_one_file(new_context):
    page = new_context(offline=True).new_page()
    page.goto((SITE / "index.html").as_uri() + "#play/classic-02", wait_until="commit")
    page.wait_for_url("**/beamwright.html#play/classic-02")
    clear(ready(page), 2)


def test_back_and_forward(resume):
    page = resume()
    page.get_by_role("link", name="Levels").click()
    page.get_by_role("link", name="7 Stained glass").click()
    expect(page).to_have_title("Stained glass · Beamwright")
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Levels")
    page.go_forward()
    clear(page, 7)


def test_hints_alone_lead_out_of_a_muddle(resume):
    page, level = resume("#play/classic-21"), classic(21)
    for at in level.opening.board.open_cells():
        cell(page, at).click()
    for _ in range(30):
        if "Cleared" in page.get_by_role("status").inner_text():
            break
        for _ in range(3):
            button(page, "Hint").click()
            expect(page.locator("[data-hint-text]")).to_be_visible()
        hinted = page.locator("[data-hint]")
        expect(hinted).to_have_count(1)
        hinted.click()
    expect(page.get_by_role("status")).to_contain_text("Cleared")
