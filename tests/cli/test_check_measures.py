"""What `check` says of how much thought a level takes."""

import json

import pytest
from click.testing import CliRunner

from beamwright import check
from beamwright.cli.commands import main
from support.open_levels import HARD_TEXT, TWO_TURNS, TWO_TURNS_TEXT, TWO_WAYS_TEXT
from support.pupils import write_files
from support.sketches import OPEN, sketch, sketch_text


def run_check(*words, text=None):
    return CliRunner().invoke(main, ["check", *map(str, words)], text, catch_exceptions=False)


@pytest.mark.parametrize(
    ("text", "summary"),
    [
        (sketch_text("Rm .r"), "par 1, falls to following the light in 2 looks"),
        (TWO_WAYS_TEXT, "par 2 pieces, several solutions, falls to following the light in"),
        (TWO_TURNS_TEXT, "par 2 pieces, one solution, grade 1, falls to"),
    ],
)
def test_the_line_for_a_level(text, summary):
    result = run_check("-", text=text)
    assert (summary in result.stdout, result.exit_code) == (True, 0)


def test_a_file_gets_its_chain_of_deductions_in_text_and_in_json():
    lines = run_check("-", text=HARD_TEXT).stdout.splitlines()
    (found,) = json.loads(run_check("-", "--json", text=HARD_TEXT).stdout)["levels"]
    assert lines[0].endswith(f"par 5 pieces, one solution, grade {found['grade']}, resists")
    assert [line.partition(". ")[2] for line in lines[1:-1]] == found["deductions"]
    assert sum(each.count("So a piece goes at") for each in found["deductions"]) == 5
    keys = ("resists", "falls_to", "looks", "is_open", "unique", "fewest_moves")
    assert [found[key] for key in keys] == [True, None, None, True, True, 5]


def test_a_folder_asks_no_lesson_of_an_open_level_but_finds_its_twin(tmp_path):
    files = {
        "open/a.toml": TWO_TURNS_TEXT,
        "open/b.toml": TWO_WAYS_TEXT,
        "open/c.toml": sketch_text("#..r R..#", OPEN, {"mirror": 2}),
        "chapters.json": json.dumps({"open": {"One": ["a", "b", "c"]}}),
    }
    first, second, twin, total = run_check(write_files(tmp_path, files)).stdout.splitlines()
    assert [first[:2], second[:2], total] == ["ok", "ok", "3 checked, 1 with faults."]
    assert "need" not in first
    assert "same puzzle" in twin


def test_par_counts_pieces():
    result = run_check("-", text=f"par = 4\n{TWO_TURNS_TEXT}")
    assert "par of 4 is wrong: it takes 2 pieces." in result.stdout


def test_what_there_was_no_time_for_is_unknown_and_no_fault():
    found = check(TWO_TURNS, seconds=0)
    assert (found.faults, found.resists, found.unique, found.grade) == ([], None, None, None)


def test_a_quick_check_only_looks_for_faults(tmp_path):
    write_files(tmp_path, {"a.toml": HARD_TEXT})
    for path in (tmp_path, tmp_path / "a.toml", "-"):
        assert ": par 5 pieces\n1 checked" in run_check(path, "--quick", text=HARD_TEXT).stdout


def test_a_level_that_is_no_puzzle_is_not_measured():
    assert check(sketch("Rm .g")).resists is check(sketch("Rr")).resists is None
