"""What the editor says of a draft, and the author's own clear."""

from dataclasses import replace

import pytest

from beamwright import check, load_level, write_level
from beamwright.rating import review
from support import heavy
from support.author import Author
from support.tab import text_of

TWO_WAYS = """
map = '''
R a . b
. . . .
. c . r
'''
[legend]
R = { kind = "sender", color = "red", facing = "E" }
a = { kind = "mirror", slant = "/", turn = true }
b = { kind = "mirror", slant = "/", turn = true }
c = { kind = "mirror", slant = "\\\\" }
r = { kind = "receiver", color = "red" }
"""


def test_the_verdict_follows_the_drawing():
    author = Author()
    assert author.verdict.startswith("Not a puzzle yet")
    author.paint("sender", 0, 2)
    author.paint("receiver", 3, 2)
    assert author.verdict.startswith("Already cleared")
    author.press("Select")
    author.drag((3, 2), (3, 4))
    assert author.verdict.startswith("Not solvable")
    author.paint("slot", 3, 2)
    author.panel("level")
    author.press("Mirror: more")
    assert author.verdict == "Par 2 1 solution"
    assert author.status.endswith("Par 2. 1 solution")
    assert 'solution = "place mirror 3,2; turn 3,2"' in author.saved()
    assert check(author.level).faults == []


def test_each_solution_can_be_watched_and_spare_pieces_are_marked():
    author = Author()
    author.paint("sender", 0, 2)
    author.paint("mirror", 3, 2)
    author.paint("receiver", 3, 4)
    author.paint("sender", 7, 4)
    author.press("Face N")
    author.press("Can be turned")
    author.paint("prism", 0, 0)
    author.panel("check")
    assert text_of(author.find("data-solutions")[0]) == "2"
    assert "Prism at row 1, column 1" in author.text
    assert "unneeded" in author.cell(0, 0)["class"]
    assert "Difficulty" in author.text
    editor = author.route
    author.go(f"{editor}/solution/2")
    assert "Solution 2" in author.text
    author.key("End")
    assert "This run clears the level in 2 moves" in author.text
    author.go(editor)
    author.press("Undo")
    assert "empty" in author.cell(0, 0)["aria-label"]


def test_the_check_is_left_to_the_worker_and_an_edit_starts_it_afresh():
    author = Author(write_level(load_level("classic-24")))
    author.hurried = False
    author.paint("prism", 7, 5)
    author.press("Undo")
    assert author.verdict.startswith("Checking")
    author.paint("prism", 7, 5)
    author.press("Undo")
    assert author.verdict.startswith("Checking")
    assert [event["kind"] for event in author.later] == ["search-answer"]
    author.advance()
    assert author.verdict.startswith(f"Par {load_level('classic-24').par} 1 solution")


def test_when_search_gives_up_the_authors_clear_becomes_the_solution(monkeypatch):
    monkeypatch.setitem(review.STAGE_WORK, "solving", 4000)
    level = load_level("classic-30")
    author = Author(write_level(replace(level, par=None, solution=None)))
    assert author.verdict.startswith("Search gave up")
    assert "solution" not in author.saved()
    editor = author.route
    author.press("Test")
    for action in level.solution:
        author.make(action)
    assert "now the level's solution" in author.text
    author.press("Next")
    assert author.route == editor
    assert author.verdict.startswith("Solvable You cleared it in 12 moves")
    assert (author.level.par, check(author.level).solution_clears) == (None, True)
    assert not any(":level:" in key for key in author.storage)


def test_a_solution_that_an_edit_has_broken_is_not_saved_but_not_forgotten():
    author = Author(TWO_WAYS)
    author.paint("wall", 1, 1)
    assert (author.level.par, author.level.solution) == (None, None)
    author.press("Erase")
    author.click(1, 1)
    assert author.level.par == 1


def test_a_draft_with_a_fault_is_neither_tested_nor_shared():
    author = Author()
    author.paint("portal", 0, 0)
    editor = author.route
    for command in ("test", "share"):
        author.send("press", command=command)
        assert "Mend this first" in author.status
    assert (author.route, author.clipboard) == (editor, "")


@pytest.mark.parametrize("text", [heavy.fuse, heavy.trap])
def test_a_level_too_heavy_for_the_page_can_still_be_edited(text):
    author = Author(route="#editor/")
    author.hurried = False
    author.pick({"heavy.toml": text()})
    while author.later and not author.find("data-verdict"):
        author.advance()
    author.paint("brick", 3, 3)
    assert ": brick" in author.cell(3, 3)["aria-label"]
    assert author.verdict.startswith("Too heavy" if text is heavy.fuse else "Checking")


def test_a_clear_replaces_a_stored_solution_that_is_wrong():
    author = Author(route="#editor/")
    author.hurried = False
    author.pick({"mine.toml": f'solution = "wait"\n{TWO_WAYS}'})
    while not author.find("data-verdict"):
        author.advance()
    author.press("Test")
    author.click(1, 0)
    assert "now the level's solution" in author.text


def test_a_bonus_solution_is_saved_for_as_long_as_it_holds():
    walk = "step S; step E; step N; step E"
    legend = "[legend]\nb = { kind = 'bonus' }\nx = { kind = 'exit' }"
    author = Author(
        f"walkers = ['0,0']\nbonus_solution = '{walk}'\nmap = '''\n..x\nb..'''\n{legend}"
    )
    author.paint("wall", 2, 1)
    assert f'bonus_solution = "{walk}"' in author.saved()
    author.press("Select")
    author.drag((0, 1), (2, 1))
    assert "bonus_solution" not in author.saved()


def test_typing_keeps_a_clear_that_the_text_never_showed(monkeypatch):
    monkeypatch.setitem(review.STAGE_WORK, "solving", 4000)
    level = load_level("classic-30")
    text = write_level(replace(level, par=None, solution=None))
    author = Author(text)
    author.press("Test")
    for action in level.solution:
        author.make(action)
    author.press("Next")
    author.panel("text")
    for comment in ("#", "oops", "# mine"):
        author.type("text", f"{comment}\n{text}")
    assert author.level.solution == level.solution


def test_a_par_and_a_solution_that_the_check_refutes_are_not_saved():
    walled = TWO_WAYS.replace(". . . .", ". # . #")
    level = Author(f'par = 1\nsolution = "turn 1,0"\n{walled}').level
    assert (level.par, level.solution) == (None, None)


def test_a_test_play_outlasts_the_help_and_the_next_starts_afresh():
    author = Author(write_level(load_level("classic-02")))
    editor = author.route
    author.press("Test")
    author.make(load_level("classic-02").solution[0])
    author.go("#help")
    author.key("Escape")
    assert author.moves == 1
    author.go(editor)
    author.press("Test")
    assert author.moves == 0
