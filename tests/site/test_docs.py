"""The manual's examples work as written."""

import doctest
import re

import beamwright
from beamwright import check, load_level, parse_level
from beamwright.cli.commands import main
from beamwright.level.writer import fingerprint
from beamwright.progress.classroom.ratings_file import read_ratings
from make_reference import PAGE, write_reference_page
from support import ROOT
from support.tab import Tab


def example(page, language):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]


def test_the_level_file():
    result = check(parse_level(example("level-file.md", "toml")))
    assert (result.faults, result.par) == ([], "right")


def test_the_architectures_example():
    exec(example("architecture.md", "python"), names := {})
    assert names["state"].moves == 1


def python_examples():
    text = (ROOT / "docs" / "api.md").read_text("utf-8")
    return "\n".join(re.findall(r"```pycon\n(.*?)```", text, re.DOTALL))


def test_the_python_examples(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    session = doctest.DocTestParser().get_doctest(python_examples(), {}, "api.md", None, 0)
    failed, attempted = doctest.DocTestRunner(verbose=False).run(session)
    assert attempted
    assert not failed


def test_every_public_function_has_an_example():
    functions = {name for name in beamwright.__all__ if name.islower()}
    assert functions == set(re.findall(r"beamwright\.(\w+)\(", python_examples()))


def test_every_verb_is_in_the_table():
    text = (ROOT / "docs" / "command.md").read_text("utf-8")
    assert set(main.commands) <= set(re.findall(r"^\| `(\w+) ", text, re.MULTILINE))


def test_the_progress_file():
    tab = Tab()
    tab.import_file(example("progress.md", "json"))
    assert tab.record(1).best == 1


def test_the_ratings_file():
    boards = {"classic-01": fingerprint(load_level("classic-01"))}
    plays = read_ratings(example("ratings.md", "json").encode(), boards)
    assert plays == {"classic-01": (25, 42.5, 2.2)}


def test_the_reference_page_is_what_the_codex_says():
    assert PAGE.read_text("utf-8") == write_reference_page(), "Run `make reference`."


def test_every_link_leads_to_a_file():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).is_file(), f"{page.name}: {target}"
