"""The manual's examples work as written."""

import re

from beamwright import check, load_level, parse_level
from beamwright.app.progress.ratings import read_ratings
from beamwright.level.writer import fingerprint
from make_reference import PAGE, reference_page
from support import ROOT
from support.tab import Tab


def example(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_level_file():
    result = check(parse_level(example("level-file.md", "toml")))
    assert (result.faults, result.par) == ([], "right")


def test_the_python_example():
    names = {}
    exec(example("command.md", "python"), names)
    assert names["found"].status == "solved"


def test_the_progress_file():
    tab = Tab()
    tab.import_file(example("progress.md", "json"))
    assert tab.record(1).best == 1


def test_the_ratings_file():
    boards = {"classic-01": fingerprint(load_level("classic-01"))}
    plays = read_ratings(example("ratings.md", "json").encode(), boards)
    assert plays == {"classic-01": (25, 42.5, 2.2)}


def test_the_reference_page_is_what_the_codex_says():
    assert PAGE.read_text("utf-8") == reference_page(), "Run `make reference`."


def test_every_link_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).is_file(), f"{page.name}: {target}"
