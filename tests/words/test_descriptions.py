"""All that a piece says of itself is borne out by the engine, in every state of every kind."""

import re
from dataclasses import fields, replace
from itertools import product

import pytest

from beamwright.optics.colors import BLACK, COLOR_NAMES, RED, WHITE
from beamwright.optics.geometry import opposite
from beamwright.pieces import KINDS, Door, Lever, Sensor
from beamwright.pieces.conditions import Condition
from beamwright.pieces.schedules import WAIT
from beamwright.pieces.wording import LETS_THROUGH, REFLECTS, REFLECTS_BACK, punctuate
from beamwright.scene.letters import assign_letters
from beamwright.words.explanations import describe_footing, describe_next_change, explain_state
from support.claims import is_open, is_true, list_free_moves
from support.piece_states import ALL_KINDS, list_states
from support.sketches import after as after_moves
from support.sketches import piece as make_piece
from support.sketches import sketch
from support.trials import SPOT, shine_every_beam, stage

# Fields that name or place a piece, or whose sentences have tests of their own below.
NOT_STATE = {"name", "bearing", "pair", "calls", "stop", "stops", "schedule", "when"}
UNUSED = {"sender": {"hold"}, "elevator": {"hold"}}  # inherited, but no file can set them


def list_sentences(piece):
    return [piece.description, piece.describe(), *piece.list_details(), describe_footing(piece)]


@pytest.mark.parametrize("kind", ALL_KINDS)
def test_every_sentence_is_true_in_every_state(kind):
    for piece in list_states(kind):
        if freedom := piece.describe_freedom():
            assert is_true(f"Can be {freedom}.", piece), piece
        else:
            assert not list_free_moves(piece), piece
        # Whether it can be aimed changes no other sentence, so those are tried only once.
        sentences = list_sentences(piece)
        if hasattr(piece, "bearing") and (piece.turn or piece.tilt):
            assert sentences == list_sentences(replace(piece, turn=False, tilt=False))
            continue
        assert [each for each in sentences if not is_true(each, piece)] == [], piece
        if piece.kind not in ("receiver", "portal", "concentrator", "mirror_block", "surface"):
            check_effects(piece)


def check_effects(piece):
    """Compare what it says of each beam with what leaves it. `test_effects.py` has the others."""
    for way, color, out in shine_every_beam(piece):
        effects = piece.list_effects(way, color)
        said = {phrase.replace("slip along its edge", "through"): part for phrase, part in effects}
        if any(phrase.startswith(("changes", "splits")) for phrase in said):
            (phrase,) = said
            names = [COLOR_NAMES[part] for part in sorted(out.values())]
            assert phrase.endswith(" and ".join(names) if len(out) < 6 else "six colours")
            continue
        aside = [part for heading, part in out.items() if heading not in (way, opposite(way))]
        assert said.get(LETS_THROUGH) == out.get(way)
        assert said.get(REFLECTS_BACK) == out.get(opposite(way))
        assert said.get(REFLECTS, BLACK) == sum(aside)
        stopped = sum(part for phrase, part in said.items() if phrase.startswith("stops"))
        assert stopped == color & ~(out.get(way, 0) | out.get(opposite(way), 0) | sum(aside))


@pytest.mark.parametrize("kind", KINDS)
def test_the_states_vary_all_that_a_piece_holds(kind):
    states, skipped = list_states(kind), NOT_STATE | UNUSED.get(kind, set())
    names = [field.name for field in fields(KINDS[kind]) if field.name not in skipped]
    assert [name for name in names if len({getattr(each, name) for each in states}) < 2] == []


def test_a_sentence_without_a_check_is_an_error():
    with pytest.raises(LookupError, match="no check"):
        is_true("Makes tea.", make_piece("wall"))


@pytest.mark.parametrize(
    ("sentence", "piece"),
    [
        ("Holds a white mirror and a portal gun.", make_piece("chest items=blocker")),
        ("Stops light.", make_piece("burnable color=red").burn_away()),
        ("Needs exactly white light.", make_piece("receiver color=any")),
        ("Needs exactly red light.", make_piece("receiver color=red goal=none")),
        ("Reflects light off both sides.", make_piece("support mirror=black facing=NE")),
        ("Lets red through, and stops green and blue.", make_piece("glass color=yellow")),
        ("Bends light towards itself.", make_piece("gravity pull=repel")),
        ("Can hold itself open.", make_piece("door when=a")),
        ("Has room for a mirror from your tray.", make_piece("filter_sphere")),
        ("A walker can climb it.", make_piece("pane color=red")),
    ],
    ids=lambda value: getattr(value, "kind", ""),
)
def test_a_false_sentence_is_caught(sentence, piece):
    assert not is_true(sentence, piece)


def test_a_slot_or_a_holder_speaks_as_what_is_in_it():
    slot = stage(make_piece("slot"), "place splitter 2,2", tray={"splitter": 1}).board.pieces[SPOT]
    holder, splitter = map(make_piece, ("support mirror=black facing=NE", "splitter slant=slash"))
    assert {(each.noun, each.describe()) for each in (slot, holder, splitter)} == {
        ("splitter", "Reflects light, and lets it through too.")
    }
    mirrors = [replace(holder, mirror=color) for color in (None, WHITE, RED)]
    assert [each.label for each in mirrors] == ["empty holder", "mirror", "red mirror"]
    assert type(holder).noun == "holder"


def count_as_said(sentence, total):
    """Return the numbers of powered sensors for which the sentence says that a condition holds."""
    if total == 1 and "sensor A" in sentence:
        return {int("not" not in sentence)}
    amount = re.search(f"while (.+) of the {total} marked A (is|are) powered", sentence)[1]
    numbers = [int(each) for each in re.findall(r"\d", amount)]
    least, most = {
        "none": (0, 0),
        "all": (total, total),
        "exactly": numbers * 2,
        "at least": (*numbers, total),
        "at most": (0, *numbers),
        "to": numbers,
    }[re.sub(r"\d", "", amount).strip()]
    return set(range(least, most + 1))


@pytest.mark.parametrize(("total", "invert"), list(product((1, 3), (False, True))))
def test_a_door_does_what_its_condition_is_said_to_be(total, invert):
    for least, most in product((None, *range(total + 1)), repeat=2):
        if None not in (least, most) and least > most:
            continue
        door = Door(when=Condition(("b",), least, most), invert=invert)
        for powered in range(total + 1):
            wiring = {(2 * n, 4, 0): Sensor(name="b") for n in range(total)}
            wiring |= {(2 * n, 4, 1): Lever(n < powered) for n in range(total)}
            state = stage(door, "", wiring)
            sentence = explain_state(state.outcome, SPOT, assign_letters(state.board)[SPOT])
            holds = powered in count_as_said(sentence, total)
            assert is_open(state) == (holds == sentence.startswith("Opens")), sentence


def test_a_condition_on_several_letters_names_them_and_counts_those_that_hold():
    level = sketch("RtD ..u", D="door when=a,b min=1 max=1", u="receiver color=red name=b")
    outcome = after_moves(level).outcome
    sentence = explain_state(outcome, (2, 0, 0), assign_letters(outcome.board)[2, 0, 0])
    assert sentence == "Opens while exactly 1 of A and B is lit (now 1)"


def is_foretold(phrase, before, after):
    if found := re.fullmatch("(grows|shrinks) to size (.)", phrase):
        return after.radius == int(found[2]) and (after.radius > before.radius) == ("gr" in phrase)
    if found := re.fullmatch("(?:changes to|gets)(?: a)? (.+)", phrase):
        return found[1].replace("white mirror", "").split(" ")[0] in after.label
    if phrase.startswith("switches"):
        return bool(after.emit()) == phrase.endswith("on")
    if phrase in ("is emptied", "leaves its holder"):
        return after.label.startswith("empty")
    verb, _, back = phrase.partition("s")
    allowed = replace(before, schedule=(), **{verb: True})
    moved = stage(allowed, f"{verb} 2,2{back}").board.pieces[SPOT]
    return moved.facing == after.facing != before.facing


@pytest.mark.parametrize(
    "words",
    [
        "sender color=red facing=E",
        "receiver color=red facing=E",
        "support mirror=red facing=E",
        "support facing=E",
        "filter_sphere mirror=red",
        "reflect_sphere",
        "concentrator facing=E",
        "burnable color=red",
        "gravity pull=repel",
    ],
)
def test_a_schedule_does_what_is_foretold(words):
    plain = make_piece(words)
    entries = plain.properties["schedule"].entry
    for change in {entries.read(word) for word in entries.words} - {WAIT}:
        before = replace(plain, schedule=(WAIT, change))
        phrase, _, ticks = describe_next_change(before, 0).rpartition(" in ")
        assert ticks == "2 ticks"
        assert stage(before, "wait").board.pieces[SPOT] == before
        after = stage(before, "wait; wait").board.pieces[SPOT]
        assert is_foretold(phrase, before, after), punctuate(phrase)
