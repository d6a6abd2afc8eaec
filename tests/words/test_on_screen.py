"""What the page says is short enough for a phone, and keeps to the glossary's words."""

import re
import textwrap
from functools import cache

import pytest

from beamwright.app.play.views.inspector import inspect_cell
from beamwright.optics.geometry import DIRECTION_NAMES, DIRECTIONS, STRAIGHT
from beamwright.pieces import KINDS, TRAY_ITEMS, item_name
from beamwright.rating.catalogue import MECHANICS
from beamwright.scene.view import View
from beamwright.words import speech
from beamwright.world.actions import Action
from beamwright.world.state import apply_action, settle, step
from beamwright.world.tray import OutOfStockError, RefusedError
from beamwright.world.walkers import STEPS
from support import ROOT
from support.author import Author
from support.piece_states import ALL_KINDS, list_states
from support.shipped import CLASSIC, ENIGMA
from support.sketches import piece, sketch, sketch_text
from support.tab import Tab, text_of, walk

LINE, LONGEST_LESSON = 48, 80
RETIRED = re.compile(
    r"\b(supports?|black|absorb\w*|swallow\w*|(back)?slash|turnable|tiltable|swappable|radius"
    r"|end [ab]|only allows|sent back|(up|down) (left|right))\b|\b\w+ in: |[a-z]_[a-z]",
    re.IGNORECASE,
)
CHANGES = [("turn", ""), ("tilt", ""), ("resize", ""), ("take", ""), ("use", ""), ("use", "up")]
CHANGES += [("place", "mirror"), ("place", "red_mirror")]
CHANGES += [("fire", f"a {DIRECTION_NAMES[face]}") for face in STRAIGHT]


def find_retired(texts):
    return sorted({text for text in texts if RETIRED.search(text)})


def is_too_long(text):
    return len(text) > speech.LONGEST_NOTE or len(textwrap.wrap(text, LINE)) > 2


@cache
def list_shipped_runs():
    runs = []
    for level in CLASSIC + ENIGMA:
        runs.append(states := [settle(level.opening)])
        for action in level.solution:
            states.append(step(states[-1], action))
    return runs


@cache
def list_shipped_inspections():
    return [
        inspect_cell(state, cell, View.of(state.board.size))
        for states in list_shipped_runs()
        for state in states
        for cell, each in state.outcome.board.pieces.items()
        if each.kind != "wall" or cell in state.outcome.light.colors or state is states[0]
    ]


def list_refusals(state):
    cells = {each: cell for cell, each in state.outcome.board.pieces.items()}.values()
    actions = [Action(*change, cell) for cell in cells for change in CHANGES]
    for action in actions + [Action("step", way) for way in STEPS]:
        try:
            apply_action(state, action)
        except OutOfStockError:
            continue  # the page has words of its own for this
        except RefusedError as refusal:
            yield speech.punctuate(refusal.cause)


def list_shown_texts(tab):
    """Return the text of each element, and what it tells a screen reader or shows on hover."""
    nodes = [node for node in walk(tab.tree) if node[0] not in ("textarea", "code")]
    texts = [child for node in nodes for child in node[2:] if isinstance(child, str)]
    return texts + [(node[1] or {}).get(k) or "" for node in nodes for k in ("aria-label", "title")]


def test_every_shipped_piece_is_summed_up_in_two_lines():
    lines = {f"{each.name}: {each.summary}" for each in list_shipped_inspections()}
    assert len(lines) > 300
    assert sorted(filter(is_too_long, lines)) == []


@pytest.mark.parametrize("kind", ALL_KINDS)
def test_any_piece_describes_itself_in_two_lines_and_in_the_glossarys_words(kind):
    states = list_states(kind)
    lines = {f"{each.label}: {each.describe()}" for each in states}
    assert sorted(filter(is_too_long, lines)) == []
    names = {speech.describe_piece(each, None, View(3, 3)) for each in states}
    details = {detail for each in states for detail in each.list_details()}
    assert find_retired(lines | names | details | {states[0].description}) == []
    assert len(states[0].description) <= LONGEST_LESSON


def test_faults_and_refusals_fit_two_lines_and_keep_to_the_glossary():
    runs = list_shipped_runs()
    notes = {speech.describe_fault(state.outcome) for states in runs for state in states}
    for states in runs:
        notes.update(*map(list_refusals, (states[0], states[len(states) // 2])))
    assert len(notes) > 100
    assert sorted(filter(is_too_long, notes)) == []
    assert find_retired(notes) == []


def test_the_longest_fault_that_any_level_can_have_fits():
    level = sketch("Cx Cx Cx", C="sender color=cyan facing=E", x="receiver color=magenta")
    fault = speech.describe_fault(settle(level.opening).outcome)
    assert fault == "The magenta receiver lacks red, and must not get green. 2 more are wrong."
    assert not is_too_long(fault)


def test_a_mechanics_sentence_is_one_line():
    assert [m.id for m in MECHANICS.values() if len(m.sentence) > LONGEST_LESSON] == []


def test_no_retired_word_is_said_of_a_shipped_piece_an_item_or_a_mechanic():
    texts = {each.spoken for each in list_shipped_inspections()}
    texts |= {f"{each.name}. {each.sentence}" for each in MECHANICS.values()}
    texts |= {kind.noun for kind in KINDS.values()} | set(map(item_name, TRAY_ITEMS))
    texts |= {f"{level.title}. {level.tip}" for level in CLASSIC + ENIGMA}
    assert find_retired(texts) == []


@pytest.mark.parametrize("route", ["#help", "#codex", "#endless"])
def test_no_retired_word_is_on_a_menu(route):
    assert find_retired(list_shown_texts(Tab(route))) == []


def test_no_retired_word_is_on_the_board_screen_or_in_the_editor():
    pieces = {
        "k": "support mirror=black facing=NE turn swap",
        "e": "support facing=NE swap",
        "f": "filter_sphere mirror=black schedule=mirror_red,mirror_black",
        "v": "gravity pull=repel resize",
        "c": "chest items=black_mirror",
    }
    board = {"rows": "Rkefvcr", "tray": {"black_mirror": 1}, **pieces}
    texts = []
    tab = Tab("#play/level", levels=[sketch(**board)])
    for x in range(7):
        tab.click(x, 0)
        texts += list_shown_texts(tab)
    author = Author(sketch_text(**board))
    for x in range(7):
        author.click(x, 0)
        texts += list_shown_texts(author)
    assert "Holder" in texts
    assert find_retired(texts) == []


def test_the_glossary_lists_only_retired_words_as_retired():
    section = (ROOT / "docs" / "glossary.md").read_text("utf-8").split("## On screen")[1]
    rows = re.findall(r"^\| (.+) \| (.+) \|$", section.split("\n## ")[0], re.MULTILINE)[1:]
    assert len(rows) > 5
    assert find_retired(said for said, _ in rows) == []
    retired = [word for _, words in rows for word in words.split("; ")]
    assert find_retired(retired) == sorted(retired)


@pytest.mark.parametrize(
    ("facing", "view", "lie"),
    [
        ("NW", View(3, 3), "leaning right"),
        ("SE", View(3, 3), "leaning right"),
        ("NE", View(3, 3), "leaning left"),
        ("NE", View(3, 3, quarter=1), "leaning right"),
        ("NE", View(3, 3, swapped=True), "leaning left"),
        ("W", View(3, 3), "vertical"),
        ("W", View(3, 3, quarter=1), "horizontal"),
        ("NU", View(3, 3), "bottom edge raised"),
        ("N", View(3, 3, 2), "running left to right"),
        ("NW", View(3, 3, 2), "running near left to far right"),
        ("EU", View(3, 3, 2), "left edge raised"),
        ("WD", View(3, 3, 2), "left edge raised"),
        ("SU", View(3, 3, 2), "far edge raised"),
        ("D", View(3, 3, 2), "lying flat"),
    ],
)
def test_a_mirror_is_named_by_how_it_lies(facing, view, lie):
    assert speech.name_lie(view, DIRECTIONS[facing]) == lie


def test_a_classic_mirror_and_its_enigma_twin_have_one_name():
    twins = map(piece, ("mirror slant=slash", "support mirror=white facing=NW"))
    assert {speech.name_piece(each, View(3, 3)) for each in twins} == {"mirror, leaning right"}


def test_the_inspector_has_a_name_a_summary_and_more():
    tab = Tab("#play/level", levels=[sketch("Wxg", x="support mirror=red facing=N turn")])
    tab.click(1, 0)
    _, _, name, summary, more = tab.find("class", "inspector")[0]
    assert (name[0], text_of(name)) == ("h2", "Red mirror")
    assert (summary[1]["class"], more[1]["class"]) == ("gist", "more")
    assert text_of(summary) == "Lets red slip along its edge, and stops cyan at its edge."
    assert text_of(more).startswith("Reflects red, and lets green and blue through.")
    assert "Red mirror, horizontal. Lets red slip" in tab.status
