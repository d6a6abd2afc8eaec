"""Renders the sounds offline at full volume. Run with `-s` to see their peaks."""

import math
from itertools import combinations, product

import pytest

from beamwright.app.play.cues import EFFECTS, MOST_EFFECTS
from beamwright.app.play.notes import SOUNDS
from beamwright.app.play.sounds import arrange_notes
from support import ROOT
from support.bundles import add_bundle
from support.player import PHONE, clear, go
from support.visits import until

ALL_LIT = 99
NAMES = [*SOUNDS, "chord", "clear"]
RESULTS = ("wrong", "chord", "clear")
ACTIONS = [name for name in NAMES if name not in (*EFFECTS, *RESULTS, "chapter", "ending")]
WATCH_DEVICE = """window.felt = []; window.peaks = [];
navigator.vibrate = (pattern) => felt.push(pattern);
const ramp = AudioParam.prototype.linearRampToValueAtTime;
AudioParam.prototype.linearRampToValueAtTime = function (value, time) {
    peaks.push(value);
    return ramp.call(this, value, time);
};"""


@pytest.fixture(scope="module")
def studio(browser):
    with browser.new_page() as page:
        add_bundle(page, ROOT / "tests" / "support" / "studio.js")
        yield lambda measure, notes: page.evaluate(f"notes => studio.{measure}(notes)", notes)


def arrange(*cues):
    return [list(note) for note in arrange_notes(cues, ALL_LIT)]


def test_every_sound_is_heard_and_is_soft(studio):
    peaks = {name: round(studio("measurePeak", arrange(name)), 3) for name in NAMES}
    print(peaks)
    assert {name: peak for name, peak in peaks.items() if not 0.03 < peak < 0.4} == {}


def test_no_move_can_clip_even_with_a_cadence_over_it(studio):
    """A mix is never louder than the sum of its sounds' peaks, so that sum bounds every move."""
    peaks = {name: studio("measurePeak", arrange(name)) for name in NAMES}
    parts = product(ACTIONS, combinations(EFFECTS, MOST_EFFECTS), RESULTS)
    moves = [(action, *effects, result) for action, effects, result in parts]
    loudest = max(moves, key=lambda cues: sum(map(peaks.get, cues)))
    bound, peak = sum(map(peaks.get, loudest)), studio("measurePeak", arrange(*loudest))
    with_cadence = max(
        studio("measurePeak", arrange(*loudest) + arrange(name)) for name in ("chapter", "ending")
    )
    print(loudest, f"bound {bound:.3f}, peak {peak:.3f}, with a cadence {with_cadence:.3f}")
    assert peak <= bound < 1
    assert with_cadence < 1


def test_any_two_sounds_differ_in_more_than_loudness(studio):
    spectra = {name: studio("measureSpectrum", arrange(name)) for name in NAMES}

    def likeness(pair):
        first, second = map(spectra.get, pair)
        overlap = sum(a * b for a, b in zip(first, second, strict=True))
        return overlap / math.hypot(*first) / math.hypot(*second)

    assert [pair for pair in combinations(NAMES, 2) if likeness(pair) >= 0.9] == []


def test_a_phone_plays_at_the_chosen_volume_and_vibrates(resume):
    page = resume("#settings", script=WATCH_DEVICE, **PHONE)
    page.get_by_role("slider", name="Volume").press("Home")
    go(page, "#play/classic-01")
    clear(page, 1)
    until(page, "felt.length > 0")
    assert max(page.evaluate("peaks")) < 0.002  # a hundredth of full volume
