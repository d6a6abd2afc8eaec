import json
import random
import re
import textwrap
import tracemalloc
from collections import Counter
from dataclasses import replace
from urllib.parse import quote

import pytest

from beamwright import BeamwrightError, LinkError, load_level, parse_level, write_level
from beamwright.level.links import base62
from beamwright.level.links.envelope import MAX_BODY, MAX_PASTED, REPLAY
from beamwright.level.links.link import (
    MAX_ACTIONS,
    clean_base,
    read_link,
    with_base,
    write_fragment,
)
from beamwright.level.reader import MAX_BYTES
from beamwright.level.shipped import shipped_levels
from beamwright.level.writer import fingerprint
from beamwright.world.actions import WAIT, actions_text
from support import ROOT
from support.link_fuzz import deflated, mutated_link, sealed

BASE = "https://example.org/game/"
LEVEL = replace(load_level("classic-01"), solution=None)
FILE = write_level(LEVEL).encode()
FRAGMENT = write_fragment(LEVEL)
URL = BASE + FRAGMENT
SAMPLES = json.loads((ROOT / "tests/data/format-1/links.json").read_text("utf-8"))


def refusal(text):
    with pytest.raises(LinkError) as caught:
        read_link(text)
    return str(caught.value)


def test_every_shipped_level_and_its_replay_fit_in_a_chat_message():
    for level in shipped_levels():
        for run in (None, level.solution):
            link = with_base(BASE.ljust(100, "x"), write_fragment(level, run))
            assert len(link) < 2000
            assert re.fullmatch(f"[^#]+#{'replay' if run else 'level'}/[0-9A-Za-z]+", link)
            shared = read_link(link)
            assert shared == (replace(level, solution=None, bonus_solution=None), run)
            assert fingerprint(shared.level) == fingerprint(level)


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda sample: sample["id"])
def test_links_of_version_1_still_open(sample):
    level, run = read_link(sample["link"])
    assert (level.id, level.title, level.par) == (sample["id"], sample["title"], sample["par"])
    assert fingerprint(level) == sample["fingerprint"]
    assert (run and actions_text(run)) == sample["run"]


def test_the_solutions_are_not_in_the_link_at_all():
    level = load_level("last-light")
    assert level.bonus_solution
    assert write_fragment(level) == write_fragment(
        replace(level, solution=None, bonus_solution=None)
    )


def test_a_smuggled_solution_is_dropped():
    assert read_link(sealed(deflated(b'solution = "wait"\n' + FILE))).level == LEVEL


@pytest.mark.parametrize("effort", [0, 1, 6])
def test_any_compressor_will_do(effort):
    assert read_link(sealed(deflated(FILE, effort))).level == LEVEL


@pytest.mark.parametrize("run", [(), (WAIT,) * MAX_ACTIONS], ids=["empty", "longest"])
def test_a_run_is_carried_without_being_played(run):
    assert read_link(write_fragment(LEVEL, run)).run == run


def test_base_62_holds_any_bytes():
    for size in range(70):
        for data in (bytes(size), b"\xff" * size, random.Random(size).randbytes(size)):
            assert base62.decode(base62.encode(data)) == data


@pytest.mark.parametrize(
    "text",
    [
        FRAGMENT,
        FRAGMENT[1:],
        f"<{URL}>",
        f"“{URL}”.",
        f"(see {URL})",
        f"[my level]({URL})",
        f"<{URL}|{URL[:50]}…>",
        f"_{URL}_",
        f"Level #3 is 100% hard: {URL} and tell me\nwhat you think",
        f"{URL}\n{write_fragment(load_level('classic-02'))}",
        "\r\n".join(textwrap.wrap(URL, 28)),
        "> " + "\n> > ".join(textwrap.wrap(URL, 72)),
        "\ufeff" + "\u200b".join(URL) + "\u200e",
        "\u00ad".join(textwrap.wrap(URL, 40)),
        "%20".join(textwrap.wrap(URL, 40)),
        URL.replace("#", "%23"),
        URL.replace("#", "?utm_source=chat&fbclid=a_b-c#"),
        f"https://example.com/redirect?url={quote(URL, safe='')}&data=05",
    ],
    ids=lambda text: text[:12],
)
def test_what_chats_and_mail_add_is_forgiven(text):
    assert read_link(text) == (LEVEL, None)


def test_every_cut_is_refused_as_one():
    for end in range(len(FRAGMENT)):
        for after in ("", "…", " is the one to try" * 30):
            assert re.search(
                "cut short|altered" if after else "cut short", refusal(FRAGMENT[:end] + after)
            )


def test_every_changed_lost_or_added_character_is_refused():
    for place, old in enumerate(FRAGMENT):
        before, after = FRAGMENT[:place], FRAGMENT[place + 1 :]
        changed = refusal(before + ("x" if old != "x" else "y") + after)
        assert "altered" in changed or place < len("#level/1000")
        if place:
            assert refusal(before + after)
            assert refusal(before + old + old + after)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a Beamwright link"),
        (BASE + "#play/classic-01", "not a Beamwright link"),
        (FRAGMENT[:-7], "cut short, by 7 of its characters"),
        (FRAGMENT.replace("level", "replay"), "altered"),
        (FRAGMENT[:11] + FRAGMENT[11:].lower(), "altered"),
        ("#level/classic-01", "altered"),
        ("#level/2anything", "version, 2, is newer"),
        ("#level/1zzz" + "a" * 20, "the limit is 60,000"),
        (FRAGMENT + " " * MAX_PASTED, "too long"),
        (sealed(deflated(FILE)[:-4]), "damaged"),
        (sealed(deflated(FILE) + b"more"), "damaged"),
        (sealed(deflated(FILE.replace(b"format = 1", b"format = 3"))), "format 3 is newer"),
        (sealed(deflated(b"map = '?'")), 'faulty level, line 1: "?" at 0,0'),
        (sealed(deflated(FILE + b"\0jump"), REPLAY), 'faulty replay: "jump" is not a move'),
        (sealed(deflated(FILE + b"\0" + b"wait\n" * 10_001), REPLAY), "10,000 actions at most"),
        (sealed(deflated(FILE.ljust(MAX_BYTES + 1))), "unpacks to over 256 KiB"),
        (sealed(deflated(FILE.ljust(MAX_BYTES + 1) + b"\0"), REPLAY), "256 KiB at most"),
    ],
    ids=lambda text: text[:24],
)
def test_a_refusal_names_its_cause(text, cause):
    assert cause in refusal(text)


def test_unpacking_stops_at_the_limit():
    bomb = sealed(deflated(bytes(20_000_000)))
    tracemalloc.start()
    message = refusal(bomb)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert "too large" in message
    assert peak < 4 * MAX_BYTES


def test_the_largest_board_gets_a_link():
    rng = random.Random(1)
    layers = ["\n".join("".join(rng.choices("./\\#_", k=32)) for _ in range(32)) for _ in range(8)]
    level = parse_level(f"map = {json.dumps(layers)}")
    assert read_link(write_fragment(level)).level == level


@pytest.mark.parametrize(
    ("changes", "run", "cause"),
    [
        ({"tip": random.Random(1).randbytes(MAX_BODY).hex()}, None, "Share it as a file"),
        ({"tip": "\x9b" * (MAX_BYTES // 3)}, None, "256 KiB at most"),
        ({}, [WAIT] * (MAX_ACTIONS + 1), "10,000 actions at most"),
    ],
)
def test_a_link_that_would_not_open_is_not_made(changes, run, cause):
    with pytest.raises(LinkError, match=cause):
        write_fragment(replace(LEVEL, **changes), run)


def test_mutated_contents_open_or_raise_a_link_error():
    rng, fates = random.Random(8), Counter()
    for _ in range(1000):
        try:
            level, run = read_link(mutated_link(rng.choice(shipped_levels()), rng))
        except LinkError as error:
            fates[re.search("damaged|faulty level|faulty replay", str(error))[0]] += 1
            fates["unsafe"] += not str(error).isprintable()
        else:
            assert read_link(write_fragment(level, run)) == (level, run)
            fates["opened"] += 1
    assert set(+fates) == {"damaged", "faulty level", "faulty replay", "opened"}


@pytest.mark.parametrize(
    ("text", "base"),
    [
        (" \n", ""),
        (f" {BASE}#play/classic-01\n", BASE),
        ("HTTP://127.0.0.1:8417/a b/?x=1", "HTTP://127.0.0.1:8417/a%20b/?x=1"),
    ],
)
def test_a_base_is_tidied(text, base):
    assert clean_base(text) == base
    assert with_base(text, FRAGMENT) == base + FRAGMENT


@pytest.mark.parametrize(
    "text",
    [
        *("example.org", "javascript:alert(1)", "file:///game.html", "https://", "http://[", "#x"),
        *("http://a:port/", "http://a b/", "http://a/\x1b[2J", 'http://a/"><b>', BASE * 50),
    ],
    ids=lambda text: text[:20],
)
def test_any_other_base_is_refused(text):
    with pytest.raises(BeamwrightError, match=r"not a web address|1,000 characters"):
        clean_base(text)
