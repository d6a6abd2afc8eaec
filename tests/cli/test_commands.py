import json
import socket

import pytest
from click.testing import CliRunner

import beamwright
from beamwright.cli.commands import main
from support import ROOT
from support.boards import level_text


def run(*words, **options):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)


def as_json(*words):
    return json.loads(run(*words, "--json").stdout)


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "small.toml"
    path.write_text(level_text("Ra .r", 'par = 1\nsolution = "turn 1,0"'))
    return path


def test_trace(file):
    assert as_json("trace", file)["receivers"][0]["sees"] is None
    assert as_json("trace", file, "--moves", "turn 1,0") == {
        "cleared": True,
        "settled": True,
        "moves": 1,
        "beams": [
            {"at": [1, 0, 0], "heading": "E", "color": "red"},
            {"at": [1, 1, 0], "heading": "S", "color": "red"},
        ],
        "receivers": [{"at": [1, 1, 0], "wants": "red", "sees": "red", "active": True}],
        "cuts": [],
    }
    assert "R> /m\n.  ro\n" in run("trace", file).stdout


def test_solve_and_hint(file):
    assert as_json("solve", file) == {"status": "solved", "par": 1, "solution": "turn 1,0"}
    assert as_json("hint", file) == {"at": [1, 0, 0], "undo": 0, "nearest": True}
    assert as_json("hint", file, "--moves", "turn 1,0")["at"] is None
    assert run("solve", "-", input=file.read_bytes()).stdout == "Par 1: turn 1,0\n"
    assert run("hint", file).stdout == "Change the cell at 1,0.\n"


def test_check_passes_the_classic_levels():
    result = run("check", ROOT / "levels" / "classic", "--quick")
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (0, "30 checked, 0 with faults.")


@pytest.mark.parametrize(
    ("rows", "head", "fault"),
    [
        ("Ra .r", "par = 2", "par of 2 is wrong: it takes 1"),
        ("Ra .r", 'solution = "turn 1,0; turn 1,0"', "does not clear"),
        ("Ra .r", 'solution = "turn 0,0"', "cannot be played"),
        ("Rr", "", "cleared at the start"),
        ("R.", "", "no receiver"),
        ("Rg", "", "cannot be cleared"),
        ("R?", "", "not in the legend"),
    ],
)
def test_check_finds_faults(file, rows, head, fault):
    file.write_text(level_text(rows, head))
    result = run("check", file.parent)
    assert result.exit_code == 1
    assert fault in result.stdout


def test_check_calls_a_par_unproven_when_time_runs_out():
    (result,) = as_json("check", "classic-30", "--seconds", "0")["levels"]
    assert (result["par"], result["faults"]) == ("unproven", [])


def test_generate_prints_a_level_that_checks():
    text = run("generate", "--seed", "5", "--difficulty", "12").stdout
    assert text == run("generate", "--seed", "5", "--difficulty", "12").stdout
    assert run("check", "-", input=text).exit_code == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["trace", "nowhere.toml"], "nowhere.toml: cannot be read"),
        (["solve", "classic-1"], 'Did you mean "classic-'),
        (["check", "x" * 5000], "no such file"),
        (["trace", ROOT], "cannot be read"),
        (["check", "nowhere"], "no such file or folder"),
        (["check", ROOT / ".ci"], "no .toml files"),
        (["solve", "classic-01", "--moves", "hop"], "is not a move"),
        (["hint", "classic-01", "--moves", "take 0,0"], "Cannot"),
        (["solve", "classic-01", "--seconds", "nan"], "time limit"),
        (["generate", "--seed", "1", "--difficulty", "31"], "31 is not in the range"),
    ],
)
def test_bad_input_exits_with_2_and_a_message(words, cause):
    result = run(*words)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_play_names_a_port_that_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = run("play", "--no-browser", "--port", taken.getsockname()[1])
    assert result.exit_code == 2
    assert "Cannot serve on port" in result.stderr


def test_a_title_stays_text_in_the_terminal(file):
    file.write_text(level_text("Ra .r", 'title = "[red]:smile:\\u001b[2J"'))
    assert run("trace", file).stdout.startswith("[red]:smile:\\x1b[2J\n")


def test_every_public_name_exists_and_is_documented():
    manual = (ROOT / "docs" / "api.md").read_text("utf-8")
    for name in beamwright.__all__:
        assert getattr(beamwright, name).__name__ == name
        assert f"`{name}" in manual


def test_check_gives_warnings_without_failing(file):
    assert beamwright.check(file).warnings == []
    content = b"# caf\xe9\n" + file.read_bytes()
    file.write_bytes(content)
    [warning] = beamwright.check(file).warnings
    for path in (file, file.parent, "-"):
        result = run("check", path, input=content)
        assert result.exit_code == 0
        assert warning in result.stdout
    assert as_json("check", file)["levels"][0]["warnings"] == [warning]


def test_generate_makes_an_open_puzzle_of_a_grade():
    text = run("generate", "--seed", "5", "--open-grade", "2").stdout
    assert 'id = "open-seed-5-2"' in text
    assert 'placement = "anywhere"' in text
