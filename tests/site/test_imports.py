"""What the shipped runtime imports to play, and that it has all that may be imported later.
`make test-runtime` goes further, and runs the engine's tests there."""

import json

from runtime.shipped import command_for
from support import ROOT
from toolchain import run

LATE = (
    "app.editor",
    "app.generated",
    "app.classroom",
    "endless",
    "search.generator",
    "rating.finder",
    "rating.summarizer",
    "rating.score",
)


def late_ones_in(modules):
    return tuple(name for name in LATE if f"beamwright.{name}" in modules)


def test_the_editor_generator_and_rating_wait_until_needed_and_no_import_is_missing(tmp_path):
    run(*command_for(ROOT / "tests" / "runtime" / "imports.py", tmp_path))
    report = json.loads((tmp_path / "report.json").read_text())
    assert "First light" in json.loads(report["answers"][-1])["title"]
    assert not any(answer.startswith('{"crash"') for answer in report["answers"])
    assert late_ones_in(report["to play"]) == ()
    assert late_ones_in(report["in all"]) == LATE
    assert report["missing"] == ["beamwright.api"]  # which the package names for type checkers
