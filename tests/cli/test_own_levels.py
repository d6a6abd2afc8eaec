"""`play FOLDER` and `make site PACK=`, up to the page that they make."""

import re
from http.client import HTTPConnection
from threading import Thread

import pytest

from beamwright.cli import server
from beamwright.cli.own_levels import OwnLevels
from beamwright.errors import BeamwrightError
from beamwright.level.packs.pack_file import read_pack
from beamwright.level.packs.site_pack import split_site_text, with_pack
from own_pack import read_own_pack as built_in
from pages import Parts, build_one_file
from support.packs import MARKUP, own, pack_text, write_folder
from toolchain import BuildError

PARTS = Parts("", "", "", {}, "", "")


def held_by(page):
    (text,) = re.findall(r'id="pack">(.*?)</script', page.decode(), re.DOTALL)
    assert "<" not in text
    pack, faults = split_site_text(text)
    return pack and read_pack(pack), faults


@pytest.fixture
def serving(tmp_path, monkeypatch):
    (tmp_path / "index.html").write_bytes(build_one_file(PARTS))
    monkeypatch.setattr(server, "site_folder", lambda: tmp_path)
    servers = []

    def start(folder):
        servers.append(running := server.bind(0, folder and OwnLevels(folder)))
        Thread(target=running.serve_forever, args=(0.01,), daemon=True).start()

        def get(path="/pack.html"):
            connection = HTTPConnection(*running.server_address)
            connection.request("GET", path)
            return connection.getresponse()

        return get

    yield start
    for running in servers:
        running.shutdown()
        running.server_close()


def test_each_reload_reads_the_folder_and_names_a_new_fault_once(serving, tmp_path, capsys):
    folder = tmp_path / "mine"
    get = serving(write_folder(folder, a=own(1, title=MARKUP)))
    assert held_by(get().read()) == (("mine", (own(1, title=MARKUP),), ()), [])
    write_folder(folder, a='map = "?"', b=own(2))
    for _ in range(2):
        pack, (fault,) = held_by(get().read())
        assert pack.levels == (own(2),)
    assert "a.toml, line 1" in fault
    assert capsys.readouterr().err == f"Left out {fault}\n"
    folder.rename(tmp_path / "gone")
    assert held_by(get().read()) == ("", [f"{folder}: there is no such file or folder."])


def test_the_page_that_a_service_worker_keeps_never_has_the_pack(serving, tmp_path):
    get = serving(write_folder(tmp_path / "mine", a=own(1)))
    assert get("/index.html?release").read() == get("/").read() == build_one_file(PARTS)
    assert serving(None)().getheader("Location") == "/"


def test_a_path_with_nothing_to_play_is_refused_before_anything_is_served(tmp_path):
    (tmp_path / "cut.beampack").write_text(pack_text()[:99])
    for name, cause in (("none", "no such"), ("", "no .toml"), ("cut.beampack", "cut short")):
        with pytest.raises(BeamwrightError, match=cause):
            server.serve(0, open_browser=False, folder=str(tmp_path / name))


def test_a_built_page_has_the_pack_and_another_takes_its_place(tmp_path):
    (tmp_path / "mine.beampack").write_text(pack_text(MARKUP))
    page = build_one_file(PARTS._replace(pack=built_in(str(tmp_path / "mine.beampack"))))
    assert held_by(page)[0].title == MARKUP
    assert held_by(with_pack(page, pack_text("Other")))[0].title == "Other"


def test_a_faulty_file_stops_the_build(tmp_path):
    with pytest.raises(BuildError, match=r"b\.toml, line 1"):
        built_in(write_folder(tmp_path, a=own(1), b='map = "?"'))
