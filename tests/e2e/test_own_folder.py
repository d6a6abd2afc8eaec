import re
import subprocess
import sys

from playwright.sync_api import expect

from support.packs import MARKUP, own, write_folder
from support.player import clear, open_game, ready


def test_an_authors_folder_plays_past_the_service_worker_of_a_plain_visit(new_context, tmp_path):
    level = own(1, title=MARKUP)
    folder = write_folder(tmp_path, a='map = "?"')
    words = [sys.executable, "-m", "beamwright", "play", folder, "--no-browser", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as command:
        try:
            address = re.search(r"(http://[^/]+/)\S+#packs/site", command.stdout.readline())
            page = open_game(new_context(), address[1])
            page.evaluate("navigator.serviceWorker.ready")
            write_folder(tmp_path, b=level)
            page.goto(address[0])
            expect(ready(page).get_by_role("alert")).to_contain_text("a.toml, line 1")
            page.get_by_role("link", name=MARKUP).click()
            clear(page, level)
        finally:
            command.terminate()
