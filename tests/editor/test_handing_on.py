"""Verdicts in the list, and what happens before a link, a file or a pack is made."""

from dataclasses import replace

from beamwright import load_level, parse_level, unlink, write_level
from beamwright.level.packs.pack_file import read_pack
from support.author import Author
from support.packs import forged, own, pack_text
from support.tab import Tab, text_of

UNSOLVED = write_level(replace(load_level("classic-24"), par=None, solution=None))
PAR = load_level("classic-24").par
LEGEND = """
[legend]
R = { kind = "sender", color = "red", facing = "E" }
r = { kind = "receiver", color = "red" }
"""
FLAWED = {
    "walled.toml": f"map = 'R # r'{LEGEND}",
    "lit.toml": f"map = 'R . r'{LEGEND}",
    "blank.toml": "map = '. .'",
}


class Teacher(Author):
    """Remembers every download, in whichever frame it came."""

    def __init__(self, **options):
        self.downloads = []
        super().__init__(route="#editor/", **options)

    def _perform(self, effect):
        self.downloads += [effect["text"]] if effect["type"] == "download" else []
        super()._perform(effect)

    def pack_all(self):
        for node in self.find("data-do"):
            if node[1]["data-do"].startswith("pack "):
                self.send("press", command=node[1]["data-do"])


def before_the_verdict(text=UNSOLVED):
    teacher = Teacher()
    teacher.hurried = False
    teacher.pick({"mine.toml": text})
    while not teacher.find("data-verdict"):
        teacher.advance()
    assert teacher.verdict.startswith("Checking")
    return teacher


def order(tab):
    return [text_of(row[3][2]) for row in tab.find("aria-label", "Order of play")[0][2:]]


def test_the_list_has_each_verdict_and_stores_nothing():
    teacher = Teacher()
    teacher.pick(FLAWED | {"good.toml": UNSOLVED})
    before = dict(teacher.storage)
    again = teacher.reloaded()
    for words in ("Not solvable", "Already cleared", "Not a puzzle yet", f"Par {PAR}"):
        assert words in again.text
    assert again.storage == before


def test_a_pack_with_flawed_levels_names_them_and_is_saved_only_on_request():
    teacher = Teacher()
    teacher.pick(FLAWED)
    teacher.pack_all()
    teacher.submit("save-pack", "Flawed")
    for words in ('"walled": Not solvable', '"lit": Already cleared', '"blank": Not a puzzle'):
        assert words in teacher.alerts
    assert teacher.downloads == []
    teacher.press("Save anyway")
    assert len(read_pack(teacher.downloads[0]).levels) == 3


def test_a_pack_and_a_file_from_the_list_wait_for_the_par():
    teacher = before_the_verdict()
    teacher.go("#editor")
    teacher.pack_all()
    teacher.submit("save-pack", "Mine")
    teacher.press("Save file")
    assert teacher.downloads == []
    teacher.run_out()
    pack, file = teacher.downloads
    assert read_pack(pack).levels[0].par == parse_level(file).par == PAR


def test_a_link_and_a_file_from_the_editor_wait_for_the_par():
    teacher = before_the_verdict()
    teacher.panel("share")
    teacher.press("Copy link")
    teacher.press("Save file")
    assert (teacher.clipboard, teacher.downloads) == ("", [])
    teacher.run_out()
    assert unlink(teacher.clipboard).par == parse_level(teacher.downloads[0]).par == PAR


def test_a_file_that_waits_is_saved_on_leaving():
    teacher = before_the_verdict()
    teacher.key("s", ctrl=True)
    teacher.go("#")
    assert parse_level(teacher.downloads[0]).id == "classic-24"


def test_a_link_that_waited_for_a_bad_verdict_needs_another_press():
    teacher = before_the_verdict(FLAWED["walled.toml"])
    teacher.panel("share")
    teacher.press("Copy link")
    teacher.run_out()
    assert teacher.clipboard == ""
    assert "No link was made. Not solvable" in teacher.text
    teacher.press("Copy link anyway")
    assert unlink(teacher.clipboard).id == "mine"


def test_a_pack_opens_as_drafts_and_its_next_edition_keeps_the_ids():
    teacher = Teacher()
    teacher.drop({"mine.beampack": pack_text("Class 7b")})
    titles = [own(number).title for number in (1, 2, 3)]
    assert order(teacher) == titles
    teacher.pick({"mine.beampack": pack_text("Class 7b")})
    assert sum(":draft:" in key for key in teacher.storage) == 3
    teacher.submit("save-pack", "Class 7b")
    assert teacher.downloads == [pack_text("Class 7b")]


def test_a_packs_title_picks_and_order_survive_a_reload():
    teacher = Teacher()
    teacher.pick({"mine.beampack": pack_text()})
    teacher.type("pack-title", "Week 2")
    teacher.press(f"Play {own(3).title} earlier")
    teacher.press(f"Take {own(1).title} out")
    again = teacher.reloaded()
    assert order(again) == [own(3).title, own(2).title]
    assert again.find("id", "pack-title")[0][1]["value"] == "Week 2"


def test_an_opened_pack_does_not_undo_the_authors_picks_unasked():
    teacher = Teacher()
    teacher.pick({"one.beampack": pack_text("One", (1,))})
    teacher.pick({"two.beampack": pack_text("Two", (2,))})
    assert order(teacher) == [own(1).title]
    teacher.press("Gather that one instead")
    assert order(teacher) == [own(2).title]


def test_a_pack_with_a_faulty_level_gives_no_drafts():
    tab = Tab("#editor")
    tab.pick({"bad.beampack": forged([write_level(own(1)), "map = '?'"])})
    assert "bad.beampack: level 2" in tab.alerts
    assert tab.storage == {}


def test_an_unreadable_plan_is_set_aside():
    teacher = Teacher(storage={"beamwright:next-pack": '{"format": 2}'})
    teacher.pick({"mine.beampack": pack_text()})
    assert '{"format": 2}' in teacher.storage.values()
