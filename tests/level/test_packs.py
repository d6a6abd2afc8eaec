import json
import random
from dataclasses import replace

import pytest

from beamwright.errors import BeamwrightError
from beamwright.level.packs.loading import load_pack, load_readable_levels
from beamwright.level.packs.pack_file import (
    MAX_BYTES,
    MAX_LEVELS,
    PackError,
    read_pack,
    unwrap,
    write_pack,
)
from beamwright.level.writer import fingerprint, write_level
from beamwright.world.state import play
from support import DATA, ROOT
from support.packs import MARKUP, forged, own, pack_text, write_folder

GOOD = pack_text()
TINY = 'map = "#"'


def test_a_pack_keeps_its_levels_whole_and_in_order():
    levels = (own(3, tip=MARKUP), own(1))
    assert read_pack(write_pack(MARKUP, levels)) == (MARKUP, levels, ())


def test_the_pinned_sample_opens():
    pack = load_pack(str(DATA / "format-1" / "pack.beampack"))
    assert pack.title == "Première lumière"
    assert [(each.id, fingerprint(each)) for each in pack.levels] == [("own-1", "525d964fb86d")]
    assert play(pack.levels[0].opening, pack.levels[0].solution).outcome.cleared


def test_the_manuals_example_opens():
    example = (ROOT / "docs" / "packs.md").read_text("utf-8").split("```json")[1].split("```")[0]
    assert [level.id for level in read_pack(example).levels] == ["one"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_saving_it_again_changes_nothing(encoding):
    text = pack_text("Café")
    laid_out = json.dumps(json.loads(text), indent=8, ensure_ascii=False, sort_keys=True)
    for each in (text, laid_out):
        assert read_pack(each.replace("\n", "\r\n").encode(encoding)) == read_pack(text)


REFUSALS = {
    "is empty": b" ",
    "cut short": GOOD[:-40],
    "checksum does not match": GOOD.replace("par = 1", "par = 2"),
    "format 2 is newer": '{"format": 2, "parts": ' + "[" * 99,
    "16 MiB at most": b"{" * (MAX_BYTES + 1),
    "too deeply nested": '{"levels": ' + "[" * 100_000,
    "compressed archive": b"PK\x03\x04" + bytes(99),
    "progress file": (DATA / "format-1" / "progress.json").read_bytes(),
    "not a text file": bytes(range(256))[::-1],
    "this is not a pack": TINY,
    "has a format of 1": forged([TINY], format=True),
    "500 levels at most": forged([TINY] * (MAX_LEVELS + 1)),
    "level 2 is over the limit of 256 KiB": forged(["", "#" * 300_000]),
    "list of texts": forged([], levels=[3]),
    "at least one level": forged([]),
    "200 characters at most": forged([TINY], "x" * 201),
    'level 2, line 2: "?" at 0,0': forged([TINY, '\nmap = "?"']),
    'level 2: its id, "a", is also that of level 1': forged([f'id = "a"\n{TINY}'] * 2),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_pack_is_refused_with_its_name_and_the_cause(cause):
    with pytest.raises(PackError, match=r"^gift\.beampack: ") as refusal:
        read_pack(REFUSALS[cause], "gift.beampack")
    assert cause in str(refusal.value)


@pytest.mark.parametrize("item", ['"",', "0,", "{},"])
def test_a_million_values_are_refused_before_any_is_built(item, monkeypatch):
    monkeypatch.setattr(json, "loads", lambda _: pytest.fail("It was parsed."))
    damage = '"\\q",'  # which would be the cause, if the scan went that far
    with pytest.raises(PackError, match=r"500 levels at most|too deeply nested"):
        unwrap('{"levels": [' + item * 3 * MAX_LEVELS + damage + item * 1_000_000)


def test_the_most_levels_fit_and_no_text_in_them_passes_for_a_key():
    texts = ['"first_wins": "format": 9 [[[{,'] * MAX_LEVELS
    assert unwrap(forged(texts, "first_wins")).texts == tuple(texts)


def test_what_could_not_be_read_is_not_written():
    for title, levels in (("", [own(1)]), ("T", []), ("T", [own(1), own(2, id="own-1")])):
        with pytest.raises(BeamwrightError):
            write_pack(title, levels)


def mutated(text, rng):
    start = rng.randrange(len(text))
    end = start + rng.choice((0, 1, 1, 9, len(text)))
    new = rng.choice(["", *'"\\[]{},:=\n\0\ud800é9', "9" * 5000, text[start:end] * 2, "null"])
    return text[:start] + new + text[end:]


def test_a_mutated_file_is_refused_or_is_the_same_pack():
    rng, good, refused = random.Random(1), unwrap(GOOD), 0
    for _ in range(1500):
        try:
            assert unwrap(mutated(GOOD, rng).encode(errors="surrogatepass")) == good
        except PackError:
            refused += 1
    assert refused > 1000


def test_mutated_contents_under_a_right_checksum_are_refused_or_make_a_sound_pack():
    rng, text, opened = random.Random(2), write_level(own(9)), 0
    for _ in range(400):
        try:
            pack = read_pack(forged([mutated(text, rng)], mutated("A title", rng)))
        except PackError:
            continue
        assert read_pack(write_pack(pack.title, pack.levels)) == pack
        opened += 1
    assert 10 < opened < 390


def test_a_folder_is_taken_in_the_order_of_its_names_without_hidden_files(tmp_path):
    files = {"10": own(1), "2": own(2), "._2": "\0", "B": own(3), "a": own(4)}
    pack = load_pack(write_folder(tmp_path / "Week one", **files))
    assert (pack.title, pack.levels) == ("Week one", (own(2), own(1), own(4), own(3)))


def test_a_faulty_file_is_left_out_only_if_that_is_asked_for(tmp_path):
    folder = write_folder(tmp_path, a=own(1), b='map = "?"', c=replace(own(2), id="own-1"))
    pack = load_readable_levels(folder)
    assert pack.levels == (own(1),)
    assert "b.toml, line 1" in pack.faults[0]
    assert "a.toml" in pack.faults[1]
    with pytest.raises(BeamwrightError, match=r"(?s)b\.toml.*c\.toml"):
        load_pack(folder)
