import json
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import beamwright
from beamwright.cli import commands
from beamwright.level.links.link import write_fragment
from beamwright.level.packs.loading import load_pack
from beamwright.world.actions import parse_actions
from support.boards import level_text

NASTY = "[bold]<b>&:smile:\x1b]0;x\x07\x9b2J\u202e"


def run(*words, **options):
    words = list(map(str, words))
    return CliRunner().invoke(commands.main, words, catch_exceptions=False, color=True, **options)


@pytest.fixture(autouse=True)
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "mine" / "small.toml"
    path.parent.mkdir()
    path.write_text(level_text("Ra .r", 'par = 1\nsolution = "turn 1,0"'))
    return path


def test_a_level_goes_through_a_link_without_its_solution(file):
    link = run("link", file, "--base", "https://example.org/#levels").stdout
    assert link == "https://example.org/" + run("link", "-", input=unlinked(link)).stdout
    assert "solution" not in unlinked(link)
    assert beamwright.check(beamwright.parse_level(unlinked(link))).par == "right"


def unlinked(link):
    return run("unlink", link).stdout


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unlink_reads_standard_input(file, encoding):
    link = beamwright.link(file)
    assert run("unlink", "-", input=f"“{link}”\r\n".encode(encoding)).stdout == unlinked(link)


def test_a_replay_that_clears_becomes_the_solution(file):
    result = run("unlink", run("link", file, "--moves", "turn 1,0").stdout)
    assert 'solution = "turn 1,0"' in result.stdout
    assert not result.stderr


@pytest.mark.parametrize("moves", ["turn 1,0; turn 1,0", "turn 9,9"])
def test_any_other_replay_is_only_mentioned(file, moves):
    result = run("unlink", write_fragment(beamwright.load_level(file), parse_actions(moves)))
    assert result.exit_code == 0
    assert "solution" not in result.stdout
    assert moves in result.stderr


def test_render_prints_or_saves_the_position(file, tmp_path):
    picture = run("render", file).stdout
    assert ElementTree.fromstring(picture).tag.endswith("svg")
    assert run("render", file, "-o", "-").stdout == picture
    assert run("render", file, "-o", "a.svg", "--moves", "turn 1,0").stdout == ""
    assert (tmp_path / "a.svg").read_text("utf-8") == beamwright.render(file, "turn 1,0") != picture


def test_pack(file):
    assert 'Packed 1 level as "mine"' in run("pack", "mine", "-o", "a.beampack").stdout
    result = run("pack", "mine", "-o", "a.beampack", "--title", "Best", "--json")
    assert json.loads(result.stdout) == {"path": "a.beampack", "title": "Best", "levels": ["small"]}
    assert load_pack("a.beampack")[:2] == ("Best", (beamwright.load_level(file),))


@pytest.mark.parametrize("folder", [[], ["mine"]])
def test_play_passes_its_folder_on(monkeypatch, folder):
    served = []
    monkeypatch.setattr(commands, "serve", lambda _, **options: served.append(options["folder"]))
    run("play", *folder)
    assert served == (folder or [None])


def test_every_verb_accepts_json():
    for verb in commands.main.commands.values():
        assert any("--json" in option.opts for option in verb.params), verb.name


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("link nothing.toml", "cannot be read"),
        ("link classic-01 --base example.org", "not a web address"),
        ("link classic-01 --moves jump", "not a move"),
        ("link classic-01 --moves switch", "walker"),
        ("unlink #level/1", "cut short"),
        ("unlink -", "too long"),
        ("render classic-01 -o no/folder.svg", "cannot be written"),
        ("render classic-01 -o mine/small.toml", "left alone"),
        ("render classic-01 -o a.svg --moves jump", "not a move"),
        ("pack nothing -o a.beampack", "no such file"),
        ("pack mine -o a.zip", "must end in .beampack"),
        ("pack mine -o a.beampack --title=", "needs a title"),
    ],
)
def test_bad_input_exits_with_2_and_writes_nothing(file, tmp_path, words, cause):
    before = file.read_bytes()
    result = run(*words.split(), input="x" * 1_000_000)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert (list(tmp_path.iterdir()), file.read_bytes()) == ([file.parent], before)


@pytest.mark.parametrize("flags", [[], ["--json"]])
@pytest.mark.parametrize(
    "verb", ["trace", "mechanics", "rate", "unlink", "render", "pack", "check", "solve", "hint"]
)
def test_a_strangers_words_stay_text(file, verb, flags):
    head = "".join(f"{key} = {json.dumps(NASTY)}\n" for key in ("id", "title", "tip"))
    file.write_text(level_text("Ra .r", head))
    words = {
        "rate": ["mine"],
        "check": ["mine"],
        "unlink": [beamwright.link(file)],
        "pack": ["mine", "-o", "a.beampack", "--title", NASTY],
    }
    result = run(verb, *words.get(verb, [file]), *flags, env={"COLUMNS": "200"})
    assert result.exit_code == 0
    assert result.output.replace("\n", "").isprintable()
    if verb == "render":
        assert "[bold]<b>&:smile:" in "".join(ElementTree.fromstring(result.stdout).itertext())
    elif verb not in {"check", "solve", "hint"} and not flags:
        assert "[bold]<b>&:smile:" in result.stdout


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("ada.json", '{"format": 1, "first_wins": []}'.encode("utf-16"), "progress"),
        ("level.txt", level_text("Ra .r").encode(), "level"),
        ("mine.beampack", b"{}", "pack"),
    ],
)
def test_somebodys_work_is_never_written_over(tmp_path, name, content, kind):
    (tmp_path / name).write_bytes(content)
    assert f"this is a {kind} file" in run("render", "classic-01", "-o", name).stderr
    assert (tmp_path / name).read_bytes() == content


def test_a_picture_and_a_pack_can_be_made_again():
    for words in ("render classic-01 -o a.svg", "pack mine -o a.beampack") * 2:
        assert run(*words.split()).exit_code == 0


@pytest.mark.parametrize("words", ["check mine", "rate mine", "pack mine -o a.beampack"])
def test_hidden_files_in_a_folder_are_passed_over(file, words):
    file.with_name("._small.toml").write_bytes(b"\0\5\26\7")
    assert run(*words.split()).exit_code == 0


def test_notepads_ending_is_no_part_of_an_id(file):
    assert beamwright.load_level(file.rename(file.with_name("small.toml.txt"))).id == "small"


def test_a_piped_level_that_cannot_be_read_is_a_fault_like_a_file():
    result = run("check", "-", input="map = 7")
    assert (result.exit_code, result.stdout.split()[0]) == (1, "fault")


def test_a_terminal_that_lacks_a_character_gets_a_question_mark(file):
    file.write_text(level_text("Ra .r", 'title = "光"'), encoding="utf-8")
    result = CliRunner(charset="cp1252").invoke(commands.main, ["trace", str(file)])
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, "?")
