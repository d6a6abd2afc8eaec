import json

import pytest
from click.testing import CliRunner

import beamwright
from beamwright.cli.commands import main
from beamwright.progress.classroom.ratings_file import read_ratings
from support.boards import level_text
from support.pupils import class_files, progress, win, write_files
from support.shipped import CLASSIC, ENIGMA
from support.tab import Tab

SMALL = level_text("Ra .r", 'solution = "turn 1,0"')


def run(*words, **options):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False, **options)


def as_json(*words):
    return json.loads(run(*words, "--json").stdout)


@pytest.fixture
def levels(tmp_path):
    files = {"easy.toml": SMALL, "more/hard.TOML": beamwright.write_level(CLASSIC[-1]), "a.txt": ""}
    return write_files(tmp_path / "levels", files)


@pytest.fixture
def easy(levels):
    return beamwright.load_level(levels / "easy.toml")


@pytest.mark.parametrize("text", [SMALL, level_text("Ra .r")], ids=["replayed", "solved"])
def test_mechanics(text):
    names = ("sender.fixed", "sender.primary", "receiver.fixed", "receiver.same_color")
    expected = dict.fromkeys((*names, "support.white_face", "support.turn"), 1)
    printed = run("mechanics", "-", "--json", input=text).stdout
    assert json.loads(printed) == {"mechanics": expected, "static": 5 * 5 + 10}
    table = run("mechanics", "-", input=text).stdout
    assert "support.turn 1 10 " in " ".join(table.split())
    assert "Static score 35, from 6 mechanics." in table


def test_mechanics_needs_a_clear():
    result = run("mechanics", "-", input=level_text("R. .r"))
    assert result.exit_code == 2
    assert "cannot be cleared" in result.stderr


def test_with_no_players_levels_go_by_their_static_ranks(levels):
    first, second = as_json("rate", levels)["levels"]
    promised = {"id": "easy", "static": 35, "players": 0, "seconds": None, "actions": None}
    assert first.items() >= (promised | {"total": 25}).items()
    assert (second["id"], second["total"]) == ("classic-30", 75)
    assert "Observed" not in run("rate", levels).stdout


def test_thirty_players_can_turn_the_order_round(levels, easy, tmp_path):
    wins = win(easy, 600, 40), win(CLASSIC[-1], 30, 9)
    write_files(tmp_path, {f"7b/{n % 2}/{n}.json": progress(f"p{n}", *wins) for n in range(29)})
    write_files(tmp_path, {"late.txt": progress("late", *wins)})
    words = "rate", levels, tmp_path / "7b", tmp_path / "late.txt"
    # 0.4 * 75 + 0.6 * 25, and 0.4 * 25 + 0.6 * 75
    assert [(e["id"], e["players"], e["total"]) for e in as_json(*words)["levels"]] == [
        ("classic-30", 30, 45),
        ("easy", 30, 55),
    ]
    printed = run(*words).stdout
    assert "easy 35 30 10:00 40.0 55.0" in " ".join(printed.split())
    assert f"  75 |{' ' * 10}x{' ' * 19}.\n" in printed
    assert "Harder than it looks: easy (+50)" in printed


def test_what_cannot_count_is_named_in_the_json_and_on_stderr(levels, easy, tmp_path):
    files = {"[red]\x1b[2J.json": "{", "b.json": progress("b", win(easy, solution="wait"))}
    folder = write_files(tmp_path / "7b", files)
    (folder / "gone.json").symlink_to("nowhere")
    result = run("rate", levels, folder, "--json")
    printed = json.loads(result.stdout)
    assert result.exit_code == 0
    assert [each["file"].rpartition("/")[2] for each in printed["skipped"]] == [
        "[red]\x1b[2J.json",
        "gone.json",
    ]
    cause = "its solution does not clear the level"
    assert printed["left_out"] == [{"file": f"{folder}/b.json", "level": "easy", "cause": cause}]
    assert "[red]\\x1b[2J.json: it is not JSON" in result.stderr
    assert "gone.json: it cannot be read" in result.stderr
    assert f"b.json: easy: {cause}." in result.stderr


def test_a_title_and_an_id_are_never_markup(tmp_path):
    write_files(tmp_path, {"a.toml": level_text("Ra .r", 'title = "[b]:cat:"')})
    assert "[b]:cat:" in run("mechanics", tmp_path / "a.toml").stdout
    (tmp_path / "a.toml").rename(tmp_path / "[b]:cat:.toml")
    assert beamwright.load_level(tmp_path / "[b]:cat:.toml").id in run("rate", tmp_path).stdout


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("map = 3", "bad.toml"),
        (level_text("Ra .r", 'solution = "wait"'), 'bad.toml: The solution of "bad" does not'),
        (level_text("Ra .r", 'id = "easy"'), 'its id, "easy", is also that of'),
    ],
)
def test_a_broken_level_or_a_repeated_id_is_bad_input(levels, text, cause):
    result = run("rate", write_files(levels, {"bad.toml": text}))
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_mistyped_path_is_bad_input(levels, tmp_path):
    nowhere = tmp_path / "nowhere"
    for words in ([nowhere], [levels, nowhere], [levels, "-o", nowhere / "ratings.json"]):
        result = run("rate", *words)
        assert result.exit_code == 2
        assert "nowhere" in result.stderr


def test_the_saved_file_and_the_json_are_both_ratings_files(levels, easy, tmp_path):
    file = write_files(tmp_path, {"a.json": progress("a", win(easy))}) / "a.json"
    printed = run("rate", levels, file, "-o", tmp_path / "ratings.json", "--json").stdout_bytes
    boards = beamwright.rate(levels).boards
    for data in (printed, (tmp_path / "ratings.json").read_bytes()):
        assert read_ratings(data, boards) == {"easy": (1, 60, 5)}


def test_ratings_are_never_saved_over_a_progress_file(levels, easy, tmp_path):
    text = progress("a", win(easy))
    file = write_files(tmp_path, {"a.json": text}) / "a.json"
    assert run("rate", levels, "-o", file).exit_code == 2
    assert file.read_text() == text


def test_the_command_and_the_page_save_the_same_ratings(tmp_path):
    files, tab = class_files(CLASSIC[:9] + ENIGMA[:6], 33), Tab("#class")
    run("rate", "shipped", write_files(tmp_path / "7b", files), "-o", tmp_path / "ratings.json")
    tab.pick(files)
    tab.press("Save ratings")
    assert tab.effect("download")["text"] == (tmp_path / "ratings.json").read_text()


def test_the_api_reports_each_file_to_a_tracker(levels, easy, tmp_path):
    folder = write_files(tmp_path / "7b", {"a.json": progress("a", win(easy))})
    seen = {}
    result = beamwright.rate(levels, folder, track=lambda files, name: seen.setdefault(name, files))
    assert (len(seen["Scoring"]), seen["Pooling"]) == (2, [f"{folder}/a.json"])
    assert (result.levels[0].seconds, result.levels[0].static) == (60, 35)
